//! The load generator. It starts the server on loopback, held to one core, and runs on another.
//!
//! `matches N [SECONDS]` plays N matches, each with a spectator. `overload N [SECONDS]` asks for
//! that many in a minute, and goes on asking at that rate. `relay N [SECONDS]` plays N matches whose
//! sockets all arrive at a second node. `logins N [SECONDS]` does so
//! while a class logs in, and `heavy N [SECONDS]` while the longest records are sent and fetched
//! too. `cpus N [SECONDS]` does so beside rooms with all the CPUs that the server allows.
//! `parties N [SECONDS]` plays N rooms of sixteen people. `event N [SECONDS]` runs an arena of N
//! players with N watchers. `bots N [SECONDS]` plays N matches between bots.
//! `idle N` holds N sockets.
//! Linux only, since it reads `/proc` and uses `taskset`.

mod background;
mod bots;
mod event;
mod keyboard;
mod matches;
mod parties;
mod server;
mod stats;

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use futures_util::StreamExt;
use tokio::{
    task::{LocalSet, spawn_local},
    time::{sleep, timeout},
};

use self::{server::Server, stats::Stats};

const LONGEST_RUN: u64 = 3600;
/// The time for the first rounds to start and to drift out of step.
const WARM_UP: Duration = Duration::from_secs(15);
const STORING_LIMIT: Duration = Duration::from_secs(30);
/// A measured latency may be too long by this much.
const NAP: Duration = Duration::from_micros(250);
const WINDOW: u64 = 120;
const SOCKETS_PER_ROOM: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Load {
    None,
    /// More matches are asked for than the server takes.
    Overload,
    Relay,
    LogIns,
    LogInsAndRecords,
    Cpus,
    /// The rooms themselves are parties, and not duels.
    Parties,
    /// The rooms are an event's, and their number is that of its players.
    Event,
    /// The matches are between bots, and the time is from a move to its reply.
    Bots,
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|one| !one.starts_with('-')));
    let number = |at: usize| arguments.get(at).map(|text| text.parse::<u64>().expect("a number"));
    let (count, seconds) = (number(1).unwrap_or(500) as usize, number(2).unwrap_or(60));
    assert!(seconds <= LONGEST_RUN, "a run lasts at most {LONGEST_RUN} s");
    let run = async {
        match arguments.first().map_or("matches", String::as_str) {
            "matches" => play(count, seconds, Load::None).await,
            "overload" => play(count, seconds, Load::Overload).await,
            "relay" => play(count, seconds, Load::Relay).await,
            "logins" => play(count, seconds, Load::LogIns).await,
            "heavy" => play(count, seconds, Load::LogInsAndRecords).await,
            "cpus" => play(count, seconds, Load::Cpus).await,
            "parties" => play(count, seconds, Load::Parties).await,
            "event" => play(count, seconds, Load::Event).await,
            "bots" => play(count, seconds, Load::Bots).await,
            "idle" => idle(count).await,
            other => {
                panic!(
                    "{other} is not matches, overload, relay, logins, heavy, cpus, parties, event, bots or idle"
                )
            }
        }
    };
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    // HTTP requests run on threads of their own, which must not delay the players on this core.
    runtime.enable_all().on_thread_start(|| _ = rustix::process::nice(19));
    // Over loopback a sender pays for waking the receiver's core, which a real server does not. So
    // the generator naps when idle, in place of waiting on its sockets.
    runtime.on_thread_park(|| std::thread::sleep(NAP));
    LocalSet::new().block_on(&runtime.build().unwrap(), run);
}

async fn play(count: usize, seconds: u64, load: Load) {
    let (server, stats) =
        (Rc::new(Server::start(load == Load::Relay).await), Rc::new(Stats::default()));
    let unit = if load == Load::Event { "players" } else { "matches" };
    println!("{count} {unit}, from {:.0} MB at rest", server.megabytes());
    let start_records = match load {
        Load::LogInsAndRecords => Some(background::prepare_records(&server).await),
        _ => None,
    };
    for number in 0..count {
        match load {
            Load::Parties => parties::start_with_people(&server, number, &stats).await,
            Load::Bots => bots::start(&server, number, &stats).await,
            Load::Event | Load::Overload => break,
            _ => matches::start_when_taken(&server, number, &stats).await,
        }
    }
    match load {
        Load::None | Load::Relay | Load::Parties | Load::Bots => {}
        Load::Event => event::start(&server, count, &stats).await,
        Load::Cpus => parties::start_with_cpus(&server, &stats).await,
        Load::Overload => matches::keep_asking(&server, count, &stats).await,
        Load::LogIns | Load::LogInsAndRecords => background::log_in(&server, &stats).await,
    }
    sleep(WARM_UP).await;
    stats.take();
    if let Some(start) = start_records {
        start(&stats);
    }
    for start in (0..seconds).step_by(WINDOW as usize) {
        let (began, before) =
            (Instant::now(), [server.processor_time(), server::own_processor_time()]);
        let relay_before = server.relay_times();
        sleep(Duration::from_secs(WINDOW.min(seconds - start))).await;
        let share = |time: Duration| 100.0 * time.as_secs_f64() / began.elapsed().as_secs_f64();
        println!(
            "{}; server {:.1}% of a core, {:.0} MB and at most {:.0}; generator {:.0}%",
            stats.take(),
            share(server.processor_time() - before[0]),
            server.megabytes(),
            server.node.megabytes("VmHWM"),
            share(server::own_processor_time() - before[1]),
        );
        let [lag, utilization] = ["asobiba_lag_seconds", "asobiba_utilization_ratio"];
        let (lag, utilization) =
            (server.node.metric(lag).await, server.node.metric(utilization).await);
        println!("lag {:.1} ms, utilization {:.0}%", 1000.0 * lag, 100.0 * utilization);
        if let Some((before, after)) = relay_before.zip(server.relay_times()) {
            let [node, nats] = [0, 1].map(|at| share(after[at] - before[at]));
            println!("the relaying node {node:.1}%, NATS {nats:.1}%");
        }
    }
    for name in ["rooms", "playing", "cpus", "rounds_total", "desyncs_total"] {
        println!("{name}: {}", server.node.metric(&format!("asobiba_{name}")).await);
    }
    match timeout(STORING_LIMIT, every_round_stored(&server)).await {
        Ok(()) => println!("every finished round is stored"),
        Err(_) => println!("storing did not catch up within {STORING_LIMIT:?}"),
    }
}

/// Waits for a moment when no finished round is missing from the database. The matches go on.
async fn every_round_stored(server: &Server) {
    let finished = || server.node.metric("asobiba_rounds_total");
    while finished().await > 0.0
        && server.node.metric("asobiba_store_seconds_count").await < finished().await
    {
        sleep(Duration::from_millis(50)).await;
    }
}

/// Measures guests who wait in rooms where nothing happens, and who only answer pings.
async fn idle(count: usize) {
    let server = Server::start(false).await;
    let before = server.megabytes();
    for number in 0..count.div_ceil(SOCKETS_PER_ROOM) {
        let mut guest = server.guest(number).await;
        let code = guest.open_room(1).await;
        let host = guest.join_room(&code).await;
        let guest = server.guest(count + number).await;
        let mut sockets = vec![host];
        while sockets.len() < SOCKETS_PER_ROOM.min(count - number * SOCKETS_PER_ROOM) {
            sockets.push(guest.join_room(&code).await);
        }
        for mut socket in sockets {
            spawn_local(async move { while socket.stream.next().await.is_some() {} });
        }
    }
    // This is long enough for a socket that does not answer pings to be dropped.
    let (wait, time) = (Duration::from_secs(45), server.processor_time());
    sleep(wait).await;
    let (open, after) = (server.node.metric("asobiba_sockets").await, server.megabytes());
    println!(
        "{open} idle sockets: {after:.0} MB, {:.1} KB each, {:.1}% of a core",
        1000.0 * (after - before) / open,
        100.0 * (server.processor_time() - time).as_secs_f64() / wait.as_secs_f64(),
    );
}
