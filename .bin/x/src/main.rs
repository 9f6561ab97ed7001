//! `./x`. Its code is in `crates/tools/xtask`.

fn main() -> std::process::ExitCode {
    xtask::tasks::main()
}
