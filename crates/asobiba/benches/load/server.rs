//! The server under load, and what it uses.

use std::{fs, net::Ipv4Addr, process::Command, time::Duration};

use asobiba_test_support::{ApiClient, Node, eventually};
use serde_json::json;
use xtask::{nats::Nats, postgres::Postgres};

const TICKS_PER_SECOND: f64 = 100.0;

pub(crate) struct Server {
    pub(crate) node: Node,
    relay: Option<Relay>,
    _data: tempfile::TempDir,
}

/// A second node on the same core, with what the two share.
struct Relay {
    node: Node,
    nats: Nats,
    _database: Postgres,
}

impl Server {
    /// `LOAD_SERVER` names another binary to measure.
    pub(crate) async fn start(has_relay: bool) -> Self {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        let own = std::process::id().to_string();
        assert!(
            Command::new("taskset").args(["-acp", "1", &own]).output().unwrap().status.success()
        );
        // The data is kept beside the build, because a temporary folder may be in memory.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let binary = std::env::var("LOAD_SERVER").unwrap_or(env!("CARGO_BIN_EXE_asobiba").into());
        let shared = has_relay.then(|| (Nats::start().unwrap(), Postgres::start().unwrap()));
        let start = |folder: &str| {
            let mut command = Command::new("taskset");
            command.args(["-c", "0", &binary, "--trusted-proxies", "127.0.0.1"]);
            command.env("ASOBIBA_DATA", data.path().join(folder));
            if let Some((nats, database)) = &shared {
                command.args(["--nats", &nats.url(), "--database", &database.url()]);
            }
            Node::start(&mut command)
        };
        let (node, second) = (start("first"), has_relay.then(|| start("second")));
        if let Some(second) = &second {
            eventually("the nodes meet", async || second.metric("asobiba_peers").await == 1.0)
                .await;
        }
        let relay =
            second.zip(shared).map(|(node, (nats, _database))| Relay { node, nats, _database });
        Self { node, relay, _data: data }
    }

    /// Returns that client at the node which takes the sockets.
    pub(crate) fn for_sockets(&self, client: &ApiClient) -> ApiClient {
        self.relay.as_ref().map_or(&self.node, |relay| &relay.node).with_session_of(client)
    }

    /// Returns the processor time of the relaying node, and of NATS.
    pub(crate) fn relay_times(&self) -> Option<[Duration; 2]> {
        self.relay.as_ref().map(|relay| [relay.node.id(), relay.nats.id()].map(processor_time))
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
