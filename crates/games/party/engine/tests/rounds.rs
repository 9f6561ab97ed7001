//! Whole party rounds between CPUs.

use asobiba_core::{
    Act, Cpu, FrameGame, Input, MAX_SEATS, Record, ReplayError, Rng, Round, RoundState, Seed,
    Setup, SetupError, Stream, Targeting, conformance,
};
use asobiba_local::{Match, MatchConfig, Mode, Table, headless};
use asobiba_party::{Event, Game, Handicap, Player, PlayerOptions, SeatRecord, View, excerpt};
use asobiba_party_engine::Bot;
use serde_json::json;

fn seat(game: Game) -> PlayerOptions {
    Bot::seat_from(&PlayerOptions { game, ..PlayerOptions::default() })
}

fn setup(seats: Vec<PlayerOptions>, seed: u64) -> Setup<Player> {
    Setup::new(Default::default(), seats, Seed::from(seed))
}

/// Random games, teams and handicaps.
fn random_table(seats: usize) -> Table<Bot> {
    let mut rng = Rng::new(Seed::from(seats as u64), Stream::Cpu);
    let teams = 2 + rng.below(3) as u8;
    let has_teams = seats.is_multiple_of(2);
    let options = |number: u8| PlayerOptions {
        team: has_teams.then_some(number % teams),
        handicap: Handicap {
            speed: rng.below(4) as u8,
            attack: rng.pick(&[150, 400]),
            colours: rng.pick(&[None, Some(3), Some(5)]),
            garbage: rng.below(7) as u8,
        },
        ..seat(rng.pick(&[Game::Puyo, Game::Stacker]))
    };
    let setup = setup((0..seats as u8).map(options).collect(), seats as u64);
    Table::new(setup, &vec![Some(5); seats]).unwrap()
}

fn play_out(mut table: Table<Bot>) -> Record<Player> {
    while table.round().outcome().is_none() {
        headless::step(&mut table);
    }
    serde_json::from_str(&serde_json::to_string(&Record::of(table.round())).unwrap()).unwrap()
}

#[test]
fn it_keeps_the_promises_of_a_real_time_game() {
    conformance::check::<Player>(&Default::default(), 4);
}

#[test]
fn two_cpus_of_one_level_do_not_mirror_each_other() {
    // These levels make no mistakes of their own, and both seats get the same pieces.
    for (game, level) in [(Game::Puyo, 7), (Game::Stacker, 9)] {
        for seed in 0..4 {
            let seats = setup(vec![seat(game); 2], seed);
            let mut table = Table::<Bot>::new(seats, &[Some(level); 2]).unwrap();
            while table.round().outcome().is_none() && table.round().side(0).placed() < 18 {
                headless::step(&mut table);
            }
            match [0, 1].map(|seat| table.round().side(seat).view()) {
                [View::Puyo(left), View::Puyo(right)] => assert_ne!(left.field, right.field),
                [View::Stacker(left), View::Stacker(right)] => assert_ne!(left.board, right.board),
                _ => panic!("both seats play one game"),
            }
        }
    }
}

#[test]
fn places_follow_survival_and_no_one_attacks_a_team_mate() {
    for seats in 2..=MAX_SEATS {
        let record = play_out(random_table(seats));
        let end = record.replay().unwrap();
        let (outcome, crowd) = (end.outcome().unwrap(), end.crowd());
        let are_mates = |a: usize, b: usize| {
            a == b || crowd[a].team.is_some() && crowd[a].team == crowd[b].team
        };
        let lasted = |seat: usize| {
            let team = end.seated().iter().filter(|side| are_mates(seat, side.seat()));
            team.map(|side| side.frame() + u32::from(!side.is_out())).max()
        };
        for (a, &place) in outcome.places.iter().enumerate() {
            assert!(place == 1 || outcome.places.contains(&(place - 1)), "a place is skipped");
            assert_eq!(crowd[a].place, Some(place));
            assert!(crowd[a].knocked_out_by.is_none_or(|b| !are_mates(a, b)));
            for (b, &other) in outcome.places.iter().enumerate() {
                assert_eq!(place == other, are_mates(a, b));
                assert!(lasted(a) <= lasted(b) || place < other);
            }
            for input in &record.inputs[a] {
                if let Act::Seen { rival, .. } = input.act {
                    assert!(!are_mates(a, (a + 1 + usize::from(rival)) % seats));
                }
            }
        }
        let first = Vec::from_iter((0..seats).filter(|&seat| outcome.places[seat] == 1));
        assert_eq!(outcome.winner, (first.len() == 1).then_some(first[0]));
    }
}

/// The games' own events account for every line. Lines are lost only on the way to a seat that is
/// out or that is reached after the end, and where two attacks cross in one frame.
#[test]
fn every_line_that_stackers_send_is_cancelled_enters_or_still_waits() {
    for seats in [2, 3, 7, MAX_SEATS] {
        let setup = setup(vec![seat(Game::Stacker); seats], seats as u64);
        let mut table = Table::<Bot>::new(setup, &vec![Some(6); seats]).unwrap();
        (0..2400).for_each(|_| headless::step(&mut table));
        let record = Record::of(table.round());
        let mut state = RoundState::first(&record.setup);
        let (mut owed, mut on_the_way, mut total) =
            (vec![0; seats], Vec::<(usize, usize, u32)>::new(), 0);
        while state.frame() < record.frames {
            let amount = |from, to| {
                on_the_way
                    .iter()
                    .filter(|&&(a, b, _)| (a, b) == (from, to))
                    .map(|&(.., lines)| lines)
                    .sum::<u32>()
            };
            for &(from, to, lines) in
                on_the_way.iter().filter(|one| !state.seated()[one.1].is_out())
            {
                owed[to] += u32::saturating_sub(lines, amount(to, from));
            }
            on_the_way.clear();
            let mut events = Vec::new();
            state.step(&record.inputs, &mut events);
            for one in events {
                match one.event {
                    Event::Stacker(asobiba_stacker::Event::Locked { cancelled, sent, .. }) => {
                        owed[one.seat] -= cancelled;
                        total += sent;
                        on_the_way.push((one.seat, state.crowd()[one.seat].target.unwrap(), sent));
                    }
                    Event::Stacker(asobiba_stacker::Event::Raised { lines, .. }) => {
                        owed[one.seat] -= lines
                    }
                    _ => {}
                }
            }
            assert_eq!(Vec::from_iter(state.sides().map(Player::tray)), owed);
        }
        assert!(total > 5 * seats as u32, "{total}");
    }
}

#[test]
fn an_excerpt_ends_as_its_seat_did() {
    let record = play_out(random_table(5));
    let end = record.replay().unwrap();
    let mut attacks = 0;
    for seat in 0..5 {
        let solo = match excerpt(&record, seat) {
            SeatRecord::Puyo(solo) => {
                attacks += solo.setup.outside.len();
                Player::Puyo(solo.replay().unwrap().side(0).clone())
            }
            SeatRecord::Stacker(solo) => {
                attacks += solo.setup.outside.len();
                Player::Stacker(solo.replay().unwrap().side(0).clone())
            }
        };
        assert_eq!(&solo, end.side(seat));
    }
    assert!(attacks > 5);
}

#[test]
fn a_handicap_changes_only_its_own_seat() {
    let handicap = Handicap { speed: 3, attack: 50, colours: Some(3), garbage: 2 };
    let seats = [Game::Puyo, Game::Stacker]
        .map(|game| [seat(game), PlayerOptions { handicap, ..seat(game) }]);
    let mut round = Round::new(setup(seats.concat(), 1));
    (0..60).for_each(|_| round.step(&mut Vec::new()));
    let views = Vec::from_iter(round.sides().map(Player::view));
    let [View::Puyo(plain), View::Puyo(puyo), View::Stacker(usual), View::Stacker(stacker)] =
        &views[..]
    else {
        panic!("{views:?}")
    };
    assert_eq!(
        [plain, puyo].map(|view| (view.field.heights(), view.rules.colours.colours().len())),
        [([0; 6], 4), ([2; 6], 3)]
    );
    assert!(puyo.pair.as_ref().unwrap().pose.row < plain.pair.as_ref().unwrap().pose.row);
    assert_eq!(
        [usual, stacker].map(|view| (view.board.rows().len(), view.level)),
        [(0, 1), (2, 4)]
    );
}

#[test]
fn each_way_of_targeting_finds_its_seat() {
    let buried = PlayerOptions {
        handicap: Handicap { garbage: 6, ..Handicap::default() },
        ..seat(Game::Puyo)
    };
    let seats = vec![seat(Game::Puyo), seat(Game::Stacker), buried, seat(Game::Stacker)];
    let mut table = Table::<Bot>::new(setup(seats, 1), &[None, None, None, Some(10)]).unwrap();
    let mut target = |seat: usize, targeting| {
        table.aim(seat, targeting);
        (0..2).for_each(|_| headless::step(&mut table));
        table.round().crowd()[seat].target
    };
    assert_eq!(target(0, Targeting::Seat(3)), Some(3));
    assert_eq!(target(0, Targeting::Weakest), Some(2));
    assert_eq!(target(0, Targeting::Auto), None);
    assert!(target(1, Targeting::Auto).is_some_and(|other| other != 1));
    assert!(target(1, Targeting::Seat(99)).is_some_and(|other| other != 1));

    table.aim(2, Targeting::Seat(1));
    while table.round().side(2).tray() == 0 {
        assert!(!table.round().side(2).has_lost(), "the CPU goes for the weakest");
        headless::step(&mut table);
    }
    table.aim(2, Targeting::Payback);
    (0..2).for_each(|_| headless::step(&mut table));
    assert_eq!(table.round().crowd()[2].target, Some(3));
}

#[test]
fn strong_cpus_do_not_all_go_for_the_weakest_or_waver() {
    let mut seats = vec![seat(Game::Stacker); 12];
    seats[0].handicap.garbage = 6;
    let levels = Vec::from_iter((0..12).map(|seat| (seat > 0).then_some(7)));
    let mut table = Table::<Bot>::new(setup(seats, 1), &levels).unwrap();
    (0..30).for_each(|_| headless::step(&mut table));
    let attackers = table.round().crowd().iter().filter(|seat| seat.target == Some(0)).count();
    assert!((2..=4).contains(&attackers), "{attackers}");
    let record = Record::of(table.round());
    let aims = record.inputs.iter().flatten().filter(|input| matches!(input.act, Act::Target(_)));
    assert!(aims.map(|input| input.frame).max() < Some(5));
}

#[test]
fn a_local_match_gives_each_of_a_team_the_win() {
    let seats = [0, 1, 0].map(|team| PlayerOptions { team: Some(team), ..seat(Game::Puyo) });
    let mode = Mode::Party { levels: vec![None, None, Some(5)], first_to: 2 };
    let (rules, seat) = Default::default();
    let config = MatchConfig { mode, rules, seat, seats: Some(seats.into()), pace: None };
    let mut game = Match::<Bot>::new(config, Seed::from(1)).unwrap();
    while !game.standing().is_over {
        headless::step(game.table_mut());
        game.next_round();
    }
    let scores = game.standing().seats.into_iter().map(|seat| (seat.wins, seat.points));
    assert_eq!(Vec::from_iter(scores), [(2, 2), (0, 0), (2, 2)]);
}

#[test]
fn a_record_with_impossible_seats_is_refused_with_the_cause() {
    let record = Record::of(&Round::new(setup(vec![seat(Game::Puyo); 3], 1)));
    let with_seats = |seats: Vec<PlayerOptions>| {
        let inputs = vec![Vec::<Input<_>>::new(); seats.len()];
        Record { setup: setup(seats, 1), inputs, ..record.clone() }.replay().unwrap_err()
    };
    for seats in [0, 1, 17] {
        let error = SetupError::Seats { seats, min: 2, max: 16 };
        assert_eq!(with_seats(vec![seat(Game::Puyo); seats]), ReplayError::Setup(error));
    }
    let mate = PlayerOptions { team: Some(1), ..seat(Game::Puyo) };
    assert_eq!(with_seats(vec![mate; 3]), ReplayError::Setup(SetupError::OneTeam));
    let error = serde_json::from_value::<PlayerOptions>(json!({ "handicap": { "attack": 9000 } }));
    assert_eq!(
        error.unwrap_err().to_string(),
        "a handicap's attack is between 25 and 400, not 9000"
    );
}

#[test]
fn the_golden_record_replays_to_its_hash() {
    let text = include_str!("../../rules/tests/records/crowd.json");
    let end = serde_json::from_str::<Record<Player>>(text).unwrap().replay().unwrap();
    assert_eq!(end.outcome().unwrap().places, [2, 4, 1, 3]);
}
