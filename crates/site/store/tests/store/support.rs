use asobiba_api::Rating;
use asobiba_core::{Cpu, FrameGame, KeyChange, Record, Round, Seed, Setup, Trial};
use asobiba_games::{Document, Opened, Participant};
use asobiba_puyo::{Key, Player, PlayerOptions, Rules};
use asobiba_store::{Filter, Location, Name, Quota, Scope, Store, UNRATED, VerifiedUser};

pub(crate) const PASSWORD: &str = "correct horse";
/// The ratings for a round that ends a match between two new players.
pub(crate) const RATED: &[Option<Rating>] = &[Some(UNRATED); 2];
pub(crate) const ROOMY: Quota = Quota { records: 1000, bytes: 1 << 30 };

/// Declares a test for each database, each with an empty one of its own.
macro_rules! on_both {
    ($(async fn $name:ident($store:ident) $body:block)*) => {$(
        mod $name {
            use super::*;

            async fn test($store: asobiba_store::Store) $body

            #[tokio::test]
            async fn sqlite() {
                let parent = tempfile::tempdir().unwrap();
                test(open(Location::Folder(parent.path().join("データ ?#%"))).await).await;
            }

            #[tokio::test]
            async fn postgres() {
                let server = xtask::postgres::Postgres::start().unwrap();
                test(open(Location::Url(server.url())).await).await;
            }
        }
    )*};
}
pub(crate) use on_both;

/// Opens the database twice, as after a restart.
pub(crate) async fn open(location: Location) -> Store {
    Store::open(&location).await.unwrap().close().await;
    Store::open(&location).await.unwrap().with_insecure_password_hashing()
}

pub(crate) async fn register(store: &Store, name: &str) -> i64 {
    store.register(None, &Name::new(name).unwrap(), PASSWORD).await.unwrap().0.user.id
}

pub(crate) async fn verify(store: &Store, name: &str) -> VerifiedUser {
    store.check_password(name, PASSWORD).await.unwrap()
}

pub(crate) async fn guest(store: &Store, name: &str) -> i64 {
    store.add_guest(&Name::of_guest(name)).await.unwrap().user.id
}

/// The `dropper` holds Down from frame `from` on, and so soon tops out.
fn play(setup: Setup<Player>, dropper: usize, from: u32, names: &[&str]) -> Opened {
    let mut round = Round::new(setup);
    while round.outcome().is_none() {
        if round.frame() == from {
            round.input(dropper, KeyChange::press(Key::Down));
        }
        round.step(&mut Vec::new());
    }
    opened(&round, names)
}

fn opened<G: FrameGame>(round: &Round<G>, names: &[&str]) -> Opened {
    let players = names.iter().map(|&name| Participant { name: name.into(), cpu: None }).collect();
    let body = serde_json::to_string(&Record::of(round)).unwrap();
    Document { players, date: None, body }.open().unwrap()
}

pub(crate) fn round(seed: u64, winner: usize, names: [&str; 2]) -> Opened {
    let setup = Setup::new(Rules::default(), vec![PlayerOptions::default(); 2], Seed::from(seed));
    play(setup, 1 - winner, 0, &names)
}

/// Plays a party round, whose seats each have a game and a team. The `losers` drop their pieces at
/// once, and so soon top out.
pub(crate) fn party(seed: u64, seats: &[(&str, u8)], losers: u8) -> Opened {
    use asobiba_party::{Key, Player};
    let options = |&(game, team)| serde_json::json!({ "game": game, "team": team });
    let options = serde_json::from_value(seats.iter().map(options).collect()).unwrap();
    let mut round = Round::<Player>::new(Setup::new(Default::default(), options, Seed::from(seed)));
    for (seat, _) in seats.iter().enumerate().filter(|(_, (_, team))| *team == losers) {
        for key in [Key::Down, Key::SoftDrop] {
            round.input(seat, KeyChange::press(key));
        }
    }
    while round.outcome().is_none() {
        round.step(&mut Vec::new());
    }
    opened(&round, &vec![""; seats.len()])
}

/// Plays a score attack, which earns points only if it `drops`.
pub(crate) fn score_attack(seed: &str, drops: bool) -> Opened {
    let Trial { rules, seat, .. } = Player::trial("attack", &PlayerOptions::default()).unwrap();
    play(
        Setup::new(rules, vec![seat], seed.parse().unwrap()),
        0,
        if drops { 0 } else { u32::MAX },
        &[""],
    )
}

/// Plays forty lines at `pace` pieces a minute. With no pace, the pieces pile up untouched.
pub(crate) fn sprint(seed: &str, pace: Option<u16>) -> Opened {
    use asobiba_stacker_engine::Bot;
    let Trial { rules, seat, .. } = asobiba_stacker::Player::trial("sprint", &Bot::seat()).unwrap();
    let seed = seed.parse().unwrap();
    let mut round = Round::<asobiba_stacker::Player>::new(Setup::new(rules, vec![seat], seed));
    let mut bot = Bot::new(8, seed).unwrap();
    while round.outcome().is_none() {
        round.step(&mut Vec::new());
        let Some(pace) = pace else { continue };
        bot.set_pace(pace);
        let mut keys = Vec::new();
        if let Some(question) = bot.act(&round.side(0).view(), None, &mut keys) {
            bot.hear(Bot::think(&question, &|| false));
        }
        keys.into_iter().for_each(|key| round.input(0, key));
    }
    opened(&round, &[""])
}

/// Returns the names in each record, latest first.
pub(crate) async fn names(store: &Store, scope: Scope) -> Vec<Vec<String>> {
    let page = store.records(&Filter { scope, ..Filter::default() }, 1000, None).await.unwrap();
    page.records
        .into_iter()
        .map(|entry| entry.seats.into_iter().map(|seat| seat.name).collect())
        .collect()
}
