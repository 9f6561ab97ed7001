//! Builds the site, so that a plain `cargo build` gives a binary with the site inside.
//!
//! `ASOBIBA_SITE` names the folder of a site that is already built, and skips that.

use std::{env, path::PathBuf, process::ExitCode};

use xtask::site::Profile;

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed=ASOBIBA_SITE");
    let site = match env::var_os("ASOBIBA_SITE") {
        Some(built) => {
            println!("cargo::rerun-if-changed={}", built.display());
            PathBuf::from(built)
        }
        None => {
            for source in xtask::site::sources() {
                println!("cargo::rerun-if-changed={}", source.display());
            }
            let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
            let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
            let profile = if is_release { Profile::Release } else { Profile::Debug };
            if let Err(error) = xtask::site::build(&out.join("site"), profile) {
                println!("cargo::error={error:#}");
                return ExitCode::FAILURE;
            }
            out.join("site")
        }
    };
    println!("cargo::rustc-env=SITE_FOLDER={}", site.display());
    ExitCode::SUCCESS
}
