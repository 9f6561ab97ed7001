//! For the browser tests: `services` runs PostgreSQL and NATS until its input ends, and stops
//! PostgreSQL at a line of it. `package BINARY FOLDER` packs a binary. Each prints one line of JSON.

use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;
use xtask::{install, nats::Nats, package, postgres::Postgres};

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args());
    match &Vec::from_iter(arguments.iter().map(String::as_str))[1..] {
        ["services"] => {
            let (postgres, nats) = (Postgres::start()?, Nats::start()?);
            let (nginx, openssl) =
                (install::NGINX.find_or_install()?, install::OPENSSL.find_or_install()?);
            let (database, nats) = (postgres.url(), nats.url());
            println!(
                "{}",
                json!({ "database": database, "nats": nats, "nginx": nginx, "openssl": openssl })
            );
            for _ in std::io::stdin().lines() {
                postgres.stop()?;
                println!("{{}}");
            }
        }
        ["package", binary, folder] => {
            let (binary, folder) = (Path::new(binary), Path::new(folder));
            let (archive, debian) =
                (package::archive(binary, folder)?, package::debian(binary, folder)?);
            println!("{}", json!({ "archive": archive, "debian": debian }));
        }
        _ => bail!("expected `services` or `package BINARY FOLDER`"),
    }
    Ok(())
}
