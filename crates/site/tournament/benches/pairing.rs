//! Times the pairing of 500 entrants in each format.
//!
//! With `SWISS_PEER` set to the path of a program that takes the arguments of bbpPairings, it also
//! compares Swiss rounds with that program's. The peer pairs whole events, and each of its positions is
//! paired here too.

use std::{
    fmt::Write,
    fs,
    process::Command,
    time::{Duration, Instant},
};

use asobiba_api::{Decision, EventFormat};
use asobiba_core::{Rng, Seed, Stream};
use asobiba_tournament::{Context, Entrant, Pairing, Plan, Tournament};

/// The players, the rounds and the number of events of each comparison.
const FIELDS: [(usize, u32, u64); 5] =
    [(8, 5, 40), (15, 5, 40), (40, 7, 40), (101, 9, 10), (500, 9, 1)];

fn main() {
    for (name, format, table_size, players, rounds) in [
        ("Swiss", EventFormat::Swiss, None, 500, 20),
        ("Swiss, odd", EventFormat::Swiss, None, 499, 20),
        ("Swiss, nearly all play all", EventFormat::Swiss, None, 22, 20),
        ("Swiss at tables", EventFormat::Swiss, Some(4), 500, 20),
        ("knockout", EventFormat::Knockout, None, 500, 9),
        ("arena", EventFormat::Arena, None, 500, 20),
        ("round robin", EventFormat::RoundRobin, None, 64, 63),
    ] {
        let plan = Plan {
            table_size,
            rounds: (format == EventFormat::Swiss).then_some(rounds),
            ..Plan::of(format)
        };
        let slowest = slowest_round(started(plan, players), rounds);
        println!("{name}, {players} entrants: the slowest of {rounds} rounds takes {slowest:.1?}");
    }
    if let Ok(peer) = std::env::var("SWISS_PEER") {
        FIELDS
            .into_iter()
            .for_each(|(players, rounds, events)| compare(&peer, players, rounds, events));
    }
}

fn started(plan: Plan, players: usize) -> Tournament {
    let mut event = Tournament::new(plan);
    for seed in 0..players {
        event.add(Entrant::person(2500 - seed as i64)).unwrap();
    }
    event.start(&Context::default()).unwrap();
    event
}

/// The better seed wins two matches in three.
fn draw_places(players: &[usize], rng: &mut Rng) -> Vec<Option<usize>> {
    let mut places = Vec::from_iter((1..=players.len()).map(Some));
    match players {
        [one, other] if (one < other) != rng.chance(67) => places.reverse(),
        [_, _] => {}
        _ => rng.shuffle(&mut places),
    }
    places
}

fn slowest_round(mut event: Tournament, rounds: u32) -> Duration {
    let mut rng = Rng::new(Seed::from(1), Stream::Tiebreak);
    let mut round = || {
        let began = Instant::now();
        event.advance(&Context::default());
        let time = began.elapsed();
        for pairing in Vec::from_iter(event.open_pairings().cloned()) {
            event.report_result(pairing.id, draw_places(&pairing.players, &mut rng), 0);
        }
        time
    };
    (0..rounds).map(|_| round()).max().unwrap()
}

#[derive(Debug, Default)]
struct Totals {
    rematches: usize,
    second_byes: usize,
    /// The sum of the differences in points between opponents.
    gaps: u32,
    widest_gap: u32,
    time: Duration,
}

impl Totals {
    fn add(&mut self, before: &Tournament, round: &[Vec<usize>], time: Duration) {
        let points = points(before);
        for players in round {
            let is_same = |old: &Pairing| {
                old.players.len() == players.len()
                    && players.iter().all(|one| old.players.contains(one))
            };
            let repeats =
                if players.len() == 2 { &mut self.rematches } else { &mut self.second_byes };
            *repeats += usize::from(before.pairings.iter().any(is_same));
            let gap = points[players[0]].abs_diff(points[players[players.len() - 1]]);
            (self.gaps, self.widest_gap) = (self.gaps + gap, self.widest_gap.max(gap));
        }
        self.time += time;
    }
}

fn points(event: &Tournament) -> Vec<u32> {
    let mut points = vec![0; event.entrants.len()];
    event.standings().iter().for_each(|row| points[row.entrant] = row.points);
    points
}

fn compare(peer: &str, players: usize, rounds: u32, events: u64) {
    let (mut ours, mut theirs, mut stuck) = (Totals::default(), Totals::default(), 0);
    for seed in 0..events {
        let mut rng = Rng::new(Seed::from(seed), Stream::Tiebreak);
        let mut event =
            started(Plan { rounds: Some(rounds), ..Plan::of(EventFormat::Swiss) }, players);
        for round in 1..=rounds {
            let began = Instant::now();
            let Some(paired) = ask(peer, &event, rounds) else {
                stuck += 1;
                break;
            };
            theirs.add(&event, &paired, began.elapsed());
            let (mut own, began) = (event.clone(), Instant::now());
            own.advance(&Context::default());
            let own =
                own.pairings.into_iter().filter(|one| one.round == round).map(|one| one.players);
            ours.add(&event, &Vec::from_iter(own), began.elapsed());
            for players in paired {
                let decided =
                    Some((if players.len() == 2 { Decision::Played } else { Decision::Bye }, 0));
                let places = draw_places(&players, &mut rng);
                event.pairings.push(Pairing {
                    round,
                    players,
                    seats: 2,
                    decided,
                    places,
                    ..Pairing::default()
                });
            }
        }
    }
    println!(
        "{events} events of {players} players and {rounds} rounds; the peer could not finish {stuck}"
    );
    println!("  ours: {ours:.1?}\n  peer: {theirs:.1?}");
}

/// Gives the peer the event as a FIDE tournament report, and returns its next round with White first.
fn ask(peer: &str, event: &Tournament, rounds: u32) -> Option<Vec<Vec<usize>>> {
    let mut report = format!("XXR {rounds}\nXXC white1\n");
    for (player, points) in points(event).into_iter().enumerate() {
        write!(report, "001 {:4}{:72}{points:2}.0{:5}", player + 1, "", "").unwrap();
        for pairing in event.pairings.iter().filter(|pairing| pairing.players.contains(&player)) {
            let at = usize::from(pairing.players[0] != player);
            match pairing.players.get(1 - at) {
                Some(other) => write!(
                    report,
                    "  {:4} {} {}",
                    other + 1,
                    ["w", "b"][at],
                    u8::from(pairing.winner() == Some(at))
                ),
                None => write!(report, "  0000 - U"),
            }
            .unwrap();
        }
        report.push('\n');
    }
    let file = format!("{}/swiss.trf", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&file, report).unwrap();
    let output = Command::new(peer).args(["--dutch", &file, "-p"]).output().unwrap();
    // The code 1 means that no round is possible.
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let players = |line: &str| {
        line.split(' ').filter_map(|id| id.parse::<usize>().ok()?.checked_sub(1)).collect()
    };
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).lines().skip(1).map(players).collect())
}
