//! The servers and programs that the browser tests of several nodes need.

use anyhow::Result;
use serde_json::json;

use crate::{
    install::{NGINX, OPENSSL},
    nats::Nats,
    postgres::Postgres,
};

/// Starts PostgreSQL and NATS, prints their addresses as a line of JSON, and runs until standard
/// input ends. A line of input stops PostgreSQL, and is answered with a line.
pub(super) fn serve() -> Result<()> {
    let postgres = Postgres::start()?;
    let nats = Nats::start()?;
    let services = json!({
        "database": postgres.url(),
        "nats": nats.url(),
        "nginx": NGINX.find_or_install()?,
        "openssl": OPENSSL.find_or_install()?,
    });
    println!("{services}");
    for _ in std::io::stdin().lines() {
        postgres.stop()?;
        println!("{{}}");
    }
    Ok(())
}
