//! The targets on their seeds, and on all that has ever broken one.

use std::{fs, path::Path};

use asobiba_fuzz::TARGETS;

/// A target panics on what it finds wrong.
#[test]
fn each_target_takes_its_seeds_and_survives_its_findings() {
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(seeds.len() > 2, "{}", target.name);
        for seed in seeds {
            assert!((target.run)(&seed), "{}: {}", target.name, String::from_utf8_lossy(&seed));
        }
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("findings").join(target.name);
        for file in fs::read_dir(folder).into_iter().flatten() {
            let path = file.unwrap().path();
            eprintln!("{}", path.display());
            (target.run)(&fs::read(path).unwrap());
        }
    }
}
