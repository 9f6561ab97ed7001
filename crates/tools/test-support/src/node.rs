//! A server in a process of its own.

use std::{
    io::{BufRead, BufReader},
    ops::Deref,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
};

use crate::{Endpoint, client::fetch, eventually};

/// Kills the server when dropped.
pub struct Node {
    child: Child,
    endpoint: Endpoint,
    metrics_url: String,
    log: Arc<Mutex<String>>,
}

impl Node {
    /// Starts the server that `command` runs, on free ports on loopback.
    pub fn start(command: &mut Command) -> Self {
        command.env("ASOBIBA_LISTEN", "127.0.0.1:0").env("ASOBIBA_METRICS_LISTEN", "127.0.0.1:0");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (log, errors) = (Arc::<Mutex<String>>::default(), child.stderr.take().unwrap());
        let kept = log.clone();
        std::thread::spawn(move || {
            for line in BufReader::new(errors).lines().map_while(Result::ok) {
                if !line.contains("INFO") {
                    eprintln!("{line}");
                }
                *kept.lock().unwrap() += &(line + "\n");
            }
        });
        let mut urls = BufReader::new(child.stdout.take().unwrap()).lines().map(|line| {
            let line = line.unwrap();
            line[line.rfind("http://").unwrap()..].trim_end_matches(')').to_owned()
        });
        let (url, metrics_url) = urls.next().zip(urls.next()).expect("the server starts");
        Self { child, endpoint: Endpoint { url }, metrics_url, log }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Returns the sum of the series with that name.
    pub async fn metric(&self, name: &str) -> f64 {
        let (_, text) = fetch(&self.metrics_url).await;
        let series = text.lines().filter(|line| {
            line.strip_prefix(name).is_some_and(|rest| rest.starts_with([' ', '{']))
        });
        let values = series.map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap());
        values.reduce(|sum, value| sum + value).unwrap_or_else(|| panic!("no {name} in {text}"))
    }

    /// Returns the resident memory (`VmRSS`) or its peak (`VmHWM`), without the kernel's socket
    /// buffers. It works only on Linux.
    pub fn megabytes(&self, which: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(which)).unwrap();
        line.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// Sends the signal with that name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -s {name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the server exits", async || self.child.try_wait().unwrap().is_some()).await;
        self.child.wait().unwrap()
    }
}

impl Deref for Node {
    type Target = Endpoint;

    fn deref(&self) -> &Endpoint {
        &self.endpoint
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
    }
}
