//! The server under load, and what it uses.

use std::{fs, net::Ipv4Addr, process::Command, time::Duration};

use asobiba_test_support::{ApiClient, Node};
use serde_json::json;

const TICKS_PER_SECOND: f64 = 100.0;

pub(crate) struct Server {
    pub(crate) node: Node,
    _data: tempfile::TempDir,
}

impl Server {
    /// `LOAD_SERVER` names another binary to measure.
    pub(crate) fn start(max_rooms: usize) -> Self {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let own = std::process::id().to_string();
        assert!(
            Command::new("taskset").args(["-acp", "1", &own]).output().unwrap().status.success()
        );
        // The data is kept beside the build, because a temporary folder may be in memory.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let binary = std::env::var("LOAD_SERVER").unwrap_or(env!("CARGO_BIN_EXE_asobiba").into());
        let mut command = Command::new("taskset");
        command.args(["-c", "0", &binary, "--trusted-proxies", "127.0.0.1", "--max-rooms"]);
        command.arg(max_rooms.to_string()).arg("--data").arg(data.path());
        Self { node: Node::start(&mut command), _data: data }
    }

    /// Each client claims its own address, so that the limits apply as they do to real players.
    pub(crate) fn anonymous(&self, number: usize) -> ApiClient {
        let mut client = self.node.anonymous();
        let address = Ipv4Addr::from_bits((10 << 24) + number as u32);
        client.headers.push(("x-forwarded-for", address.to_string()));
        client
    }

    pub(crate) async fn guest(&self, number: usize) -> ApiClient {
        let mut client = self.anonymous(number);
        client.ok("POST guests", json!({ "name": format!("Load {number}") })).await;
        client
    }

    pub(crate) fn megabytes(&self) -> f64 {
        self.node.megabytes("VmRSS")
    }

    pub(crate) fn processor_time(&self) -> Duration {
        processor_time(self.node.id())
    }
}

pub(crate) fn own_processor_time() -> Duration {
    processor_time(std::process::id())
}

/// Returns the sum of user and system time.
fn processor_time(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    let ticks: f64 = fields.skip(11).take(2).map(|field| field.parse::<f64>().unwrap()).sum();
    Duration::from_secs_f64(ticks / TICKS_PER_SECOND)
}
