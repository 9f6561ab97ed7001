//! `export-types FOLDER`. Its code is in `crates/tools/export-types`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: export-types FOLDER")?;
    Ok(asobiba_export_types::export(&folder)?)
}
