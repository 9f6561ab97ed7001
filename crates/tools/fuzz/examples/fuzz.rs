//! Runs the target that `FUZZ_TARGET` names under libFuzzer, after writing its generated seeds into
//! `FUZZ_CORPUS`.

#![no_main]

use std::{env, fs, path::PathBuf, sync::LazyLock};

use asobiba_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).expect("there is such a target")
});

libfuzzer_sys::fuzz_target!(
    init: {
        if let Some(corpus) = env::var_os("FUZZ_CORPUS").map(PathBuf::from) {
            for (number, seed) in (TARGET.seeds)().into_iter().enumerate() {
                fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
            }
        }
    },
    |input: &[u8]| {
        (TARGET.run)(input);
    }
);
