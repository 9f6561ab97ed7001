//! Runs each target on its committed corpus and on its generated seeds.

use std::{fs, path::Path};

use asobiba_fuzz::TARGETS;

/// A file's name says what must happen to it. See the crate's documentation.
#[test]
fn each_target_accepts_and_refuses_its_corpus_as_the_file_names_say() {
    let mut wrong = Vec::new();
    for target in TARGETS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target.name);
        let files = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
        let (mut to_accept, mut to_refuse) = (0, 0);
        for file in files {
            let file = file.unwrap();
            let (path, name) = (file.path(), file.file_name().into_string().unwrap());
            // If the target panics, the last line of the test's output names the input.
            eprintln!("{}", path.display());
            let is_accepted = (target.run)(&fs::read(&path).unwrap());
            let is_right = match name.split('-').next() {
                Some("accept") => {
                    to_accept += 1;
                    is_accepted
                }
                Some("refuse") => {
                    to_refuse += 1;
                    !is_accepted
                }
                Some("found") => true,
                _ => panic!("the name of {path:?} must begin with accept-, refuse- or found-"),
            };
            if !is_right {
                wrong.push(format!("{}/{name}", target.name));
            }
        }
        assert!(to_accept > 0 && to_refuse > 0, "{folder:?} needs accept- and refuse- files");
    }
    assert!(wrong.is_empty(), "these had the opposite result: {wrong:#?}");
}

#[test]
fn each_target_accepts_its_generated_seeds() {
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(seeds.len() > 2, "{}", target.name);
        for seed in seeds {
            assert!((target.run)(&seed), "{}: {}", target.name, String::from_utf8_lossy(&seed));
        }
    }
}
