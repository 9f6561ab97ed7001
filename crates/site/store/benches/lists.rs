//! How large a three-minute round is, and how quick lists are among a million records.

use std::time::Instant;

use asobiba_core::{Act, Cpu, FrameGame, KeyChange, Record, Rng, Round, Seed, Setup, Stream};
use asobiba_games::Opened;
use asobiba_puyo::{Player, PlayerOptions, Rules};
use asobiba_puyo_engine::Bot;
use asobiba_store::{Filter, Location, NewRecord, Scope, Store};

const THREE_MINUTES: u32 = 3 * 60 * 60;
const RUNS: usize = 200;

/// 50,000 players, of whom the first is in one round of twenty. A record in ten is private, and
/// each three in a row are a match.
const FILL: &str = "
    CREATE TABLE numbers AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000000)
        SELECT CAST(n AS BIGINT) AS n FROM up;
    INSERT INTO users (id, name, name_key, created_at)
        SELECT n, 'p' || n, 'p' || n, 0 FROM numbers WHERE n <= 50000;
    INSERT INTO records (seq, id, fingerprint, game, source, mode, played_at, frames, winner,
            by_forfeit, is_listed, owner_id, size, content, match_id, match_scoring)
        SELECT n, 'r' || n, 'f' || n, 'puyo', 'online', 'rated', n * 30000, 9000, 0, 0,
            CASE WHEN n % 10 = 1 THEN 0 ELSE 1 END, CASE WHEN n % 10 = 1 THEN 1 + n % 49999 END, 5000,
            'f' || n, 'm' || (n / 3), 'wins'
        FROM numbers;
    INSERT INTO matches (id, last_round) SELECT match_id, seq FROM records WHERE seq % 3 = 2;
    INSERT INTO seats (seq, seat, user_id, name, name_key, score, best_chain, game, played_at,
            is_listed, place, match_seat, match_wins, match_points, match_place)
        SELECT seq, seat, player, 'p' || player, 'p' || player, 9000, 5, game, played_at, is_listed,
            seat + 1, seat, 1 - seat, 1 - seat, seat + 1
        FROM (SELECT seq, seat, game, played_at, is_listed,
                  CASE WHEN seat = 0 AND seq % 20 = 0 THEN 1 ELSE 1 + (seq * 7919 + seat) % 49999 END AS player
              FROM records, (SELECT 0 AS seat UNION SELECT 1) two) sat;
    INSERT INTO standings
        SELECT id, 'puyo', 9, 9, 5, 9, 800 + id * 7919 % 1400, 80, 0.06, 1790000000000 FROM users;
    INSERT INTO rating_changes SELECT 1, 'puyo', n, 'r' || n, n, 1500, 1 FROM numbers WHERE n <= 20000;
    INSERT INTO scores SELECT id, 'puyo', 'attack', id * 7919 % 200000, id, id FROM users;
    DROP TABLE numbers";

/// The fastest CPUs, with each key at a random millisecond like a person's.
fn three_minute_round() -> (Opened, usize) {
    let play = |seed| {
        let seed = Seed::from(seed);
        let mut round = Round::<Player>::new(Setup::new(
            Rules::default(),
            vec![PlayerOptions::default(); 2],
            seed,
        ));
        let (mut bots, mut rng) =
            ([10, 10].map(|level| Bot::new(level, seed).unwrap()), Rng::new(seed, Stream::Cpu));
        while round.outcome().is_none() && round.frame() < THREE_MINUTES {
            round.step(&mut Vec::new());
            for (seat, bot) in bots.iter_mut().enumerate() {
                let mut keys = Vec::new();
                if let Some(question) = bot.act(&round.side(seat).view(), None, &mut keys) {
                    bot.hear(Bot::think(&question, &|| true));
                }
                keys.into_iter().for_each(|key| {
                    round.input(seat, KeyChange { ms: rng.below(17) as u8, ..key })
                });
            }
        }
        round
    };
    let record = Record::of(&(0..).map(play).find(|round| round.frame() == THREE_MINUTES).unwrap());
    let keys =
        record.inputs.concat().iter().filter(|input| matches!(input.act, Act::Key(_))).count();
    (Opened::from_json(&serde_json::json!(record).to_string()).unwrap(), keys)
}

async fn time(label: &str, query: impl AsyncFn() -> usize) {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let began = Instant::now();
        std::hint::black_box(query().await);
        times.push(began.elapsed());
    }
    times.sort();
    println!(
        "  {label:<40} {:>4} rows  median {:>8.2?}  p99 {:>8.2?}",
        query().await,
        times[RUNS / 2],
        times[RUNS * 99 / 100]
    );
}

async fn measure(name: &str, url: String) {
    let store = Store::open(&Location::Url(url.clone())).await.unwrap();
    let filler = sqlx::AnyPool::connect(&url).await.unwrap();
    sqlx::raw_sql(FILL).execute(&filler).await.unwrap();
    if url.starts_with("postgres") {
        // As its own daemon would have by then.
        sqlx::raw_sql("VACUUM ANALYZE").execute(&filler).await.unwrap();
    }
    println!("{name}, 1,000,000 records:");
    let all = Filter::default();
    let (busiest, day) = (Scope::Named("p1".into()), 86_400_000);
    for (label, filter) in [
        ("latest", all.clone()),
        (
            "one game, a page far back",
            Filter { game: Some("puyo"), before: "90000000_3000".parse().ok(), ..all.clone() },
        ),
        ("one day", Filter { from: Some(100 * day), until: Some(101 * day), ..all.clone() }),
        ("a game that no one plays", Filter { game: Some("other"), ..all.clone() }),
        ("a player", Filter { scope: Scope::Named("p777".into()), ..all.clone() }),
        (
            "the busiest player",
            Filter { scope: busiest.clone(), game: Some("puyo"), ..all.clone() },
        ),
        (
            "the same, in a game that they never play",
            Filter { scope: busiest, game: Some("other"), ..all.clone() },
        ),
        ("their profile's history", Filter { scope: Scope::User(1), ..all.clone() }),
        ("their own list", Filter { scope: Scope::Own(1), ..all.clone() }),
    ] {
        time(label, async || store.records(&filter, 20, None).await.unwrap().records.len()).await;
        let matches = async || store.matches(&filter, 20, None).await.unwrap().rows.len();
        time("  as matches", matches).await;
    }
    time("their opponents", async || store.opponents("p1", None).await.unwrap().opponents.len())
        .await;
    time("their profile", async || store.profile("p1").await.unwrap().games[0].history.len()).await;
    time("rating leaderboard", async || {
        store.rating_leaderboard("puyo", false).await.unwrap().entries.len()
    })
    .await;
    time("score leaderboard", async || {
        store.trial_leaderboard("puyo", "attack", false).await.unwrap().entries.len()
    })
    .await;
}

#[tokio::main]
async fn main() {
    let (round, keys) = three_minute_round();
    println!(
        "A three-minute round with {keys} key changes is stored in {} bytes.",
        NewRecord::imported(&round, 0).size()
    );
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/three-minutes.json"), round.to_json())
        .unwrap();
    let folder = tempfile::tempdir().unwrap();
    measure("SQLite", format!("sqlite:{}?mode=rwc", folder.path().join("bench.sqlite").display()))
        .await;
    let postgres = xtask::postgres::Postgres::start().unwrap();
    measure("PostgreSQL", postgres.url()).await;
}
