//! A throw-away NATS server on loopback, for tests.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};

use crate::install::NATS;

/// It has a character that a URL must escape.
pub const PASSWORD: &str = "bus@secret";

/// Stops the server when dropped.
pub struct Nats {
    child: Child,
    port: String,
}

impl Nats {
    pub fn start() -> Result<Self> {
        Self::on("-1")
    }

    pub fn url(&self) -> String {
        format!("nats://asobiba:{}@127.0.0.1:{}", PASSWORD.replace('@', "%40"), self.port)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    /// Starts the server again on the same port.
    pub fn start_again(&mut self) -> Result<()> {
        *self = Self::on(&self.port)?;
        Ok(())
    }

    fn on(port: &str) -> Result<Self> {
        let mut child = Command::new(NATS.find_or_install()?)
            .args(["--addr", "127.0.0.1", "--port", port, "--user", "asobiba", "--pass", PASSWORD])
            .stderr(Stdio::piped())
            .spawn()?;
        let mut log = BufReader::new(child.stderr.take().expect("it is piped")).lines();
        let port = log.by_ref().map_while(Result::ok).find_map(|line| {
            Some(line.split_once("client connections on 127.0.0.1:")?.1.to_owned())
        });
        std::thread::spawn(move || log.count());
        Ok(Self { child, port: port.context("nats-server did not start")? })
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.stop();
    }
}
