//! The modes, played with real Puyo rounds.

use asobiba_core::{Cpu, FrameGame, KeyChange, Seed};
use asobiba_local::{Addressed, Match, MatchConfig, Mode, ModeError};
use asobiba_puyo::{Key, PlayerOptions, Pose, Rules};
use asobiba_puyo_engine::Bot;

fn start(mode: Mode) -> Result<Match<Bot>, ModeError> {
    Match::new(
        MatchConfig {
            mode,
            rules: Rules::default(),
            seat: PlayerOptions::default(),
            seats: None,
            pace: None,
        },
        Seed::from(1),
    )
}

/// A CPU that gets no answers lets its pairs fall down the middle.
fn run_until(game: &mut Match<Bot>, cpus_think: bool, should_stop: impl Fn(&Match<Bot>) -> bool) {
    while !should_stop(game) {
        for Addressed { seat, body } in game.table_mut().step(&mut Vec::new()) {
            if cpus_think {
                game.table_mut().answer(Addressed { seat, body: Bot::think(&body, &|| true) });
            }
        }
    }
}

fn has_ended(game: &Match<Bot>) -> bool {
    game.standing().outcome.is_some()
}

/// A CPU presses the person's keys, against an opponent that gets no answers.
fn win_round(game: &mut Match<Bot>) {
    let mut bot = Bot::new(6, Seed::from(1)).unwrap();
    while !has_ended(game) {
        let mut keys = Vec::new();
        if let Some(question) = bot.act(&game.table().round().side(0).view(), None, &mut keys) {
            bot.hear(Bot::think(&question, &|| false));
        }
        keys.into_iter().for_each(|key| game.table_mut().input(0, key));
        game.table_mut().step(&mut Vec::new());
    }
}

#[test]
fn stages_climb_the_levels_carry_the_score_then_speed_up_until_a_loss() {
    let mut game = start(Mode::Stages { skipped: 0 }).unwrap();
    let mut total = 0;
    for stage in 1..=12_u8 {
        assert!(!game.next_round());
        let standing = game.standing();
        assert_eq!((standing.round, standing.seats[1].level), (stage.into(), Some(stage.min(10))));
        assert_eq!((standing.seats[0].score, standing.seats[1].score), (total, 0));
        let gravity: Vec<_> =
            game.table().round().setup().seats.iter().map(|seat| seat.gravity).collect();
        assert_eq!(gravity, [1 + stage.saturating_sub(10), 1]);
        win_round(&mut game);
        total += game.table().round().side(0).score();
        assert!(game.next_round());
    }
    run_until(&mut game, true, has_ended);
    assert!(game.standing().is_over && !game.next_round());
    assert!(total > 0 && game.standing().seats[0].score >= total);
}

#[test]
fn a_match_ends_when_someone_has_enough_wins() {
    let mut game = start(Mode::Watch { levels: [1, 6], first_to: 3 }).unwrap();
    run_until(&mut game, true, has_ended);
    let first_round = game.standing();
    while game.next_round() {
        run_until(&mut game, true, has_ended);
    }
    let standing = game.standing();
    assert_eq!((standing.round, standing.seats[0].wins, standing.seats[1].wins), (3, 0, 3));
    assert!(standing.seats[1].stats.pairs > first_round.seats[1].stats.pairs);
    assert_eq!(standing.seats[1].carried, 0);
}

#[test]
fn a_person_cannot_press_a_cpus_keys_or_undo_against_it() {
    let mut game = start(Mode::Free { level: 1, first_to: 1 }).unwrap();
    (0..2).for_each(|seat| game.table_mut().input(seat, KeyChange::press(Key::Down)));
    run_until(&mut game, false, |game| game.table().round().side(0).placed() == 1);
    assert_eq!(game.table().round().side(1).score(), 0);
    assert!(!game.undo());
}

#[test]
fn undo_returns_to_each_spawn_even_after_topping_out() {
    let mut game = start(Mode::Practice).unwrap();
    assert!(!game.undo());
    game.table_mut().input(0, KeyChange::press(Key::Down));
    let view = |game: &Match<Bot>| game.table().round().side(0).view();
    let mut spawns = Vec::new();
    while !has_ended(&game) {
        game.table_mut().step(&mut Vec::new());
        if view(&game).spawned as usize > spawns.len() {
            spawns.push(view(&game));
        }
    }
    while let Some(spawn) = spawns.pop() {
        assert!(game.undo());
        assert_eq!(view(&game), spawn);
    }
    assert!(!game.undo());
}

#[test]
fn keys_that_were_held_at_the_spawn_do_nothing_after_an_undo() {
    let mut game = start(Mode::Practice).unwrap();
    [Key::Down, Key::Left]
        .into_iter()
        .for_each(|key| game.table_mut().input(0, KeyChange::press(key)));
    run_until(&mut game, false, |game| game.table().round().side(0).placed() == 2);
    assert!(game.undo());
    let then = game.table().round().frame();
    run_until(&mut game, false, |game| game.table().round().frame() == then + 15);
    assert_eq!(game.table().round().side(0).view().pair.unwrap().pose, Pose::SPAWN);
}

#[test]
fn interrupted_practice_resumes_with_every_piece_and_no_key_down() {
    let mut game = start(Mode::Practice).unwrap();
    let placed = |game: &Match<Bot>| game.table().round().side(0).placed();
    assert!(!game.standing().can_undo);
    game.table_mut().input(0, KeyChange::press(Key::Down));
    run_until(&mut game, false, |game| placed(game) == 2);
    assert!(game.standing().can_undo);
    game.take_up();
    let then = game.table().round().frame();
    run_until(&mut game, false, |game| game.table().round().frame() == then + 15);
    assert_eq!(placed(&game), 2);
    assert_eq!(game.table().round().side(0).view().pair.unwrap().pose, Pose::SPAWN);

    run_until(&mut game, false, has_ended);
    let all = placed(&game);
    game.take_up();
    assert_eq!((placed(&game), has_ended(&game)), (all - 1, false));
}

#[test]
fn impossible_modes_are_refused() {
    let level = start(Mode::Free { level: 11, first_to: 1 }).err();
    assert_eq!(level, Some(ModeError::Level { level: 11, top: 10 }));
    assert_eq!(start(Mode::Duo { first_to: 0 }).err(), Some(ModeError::FirstTo(0)));
}

#[test]
fn stages_continue_from_a_later_rival_with_no_score() {
    let standing = start(Mode::Stages { skipped: 3 }).unwrap().standing();
    assert_eq!(
        (standing.round, standing.seats[1].level, standing.next_level),
        (4, Some(4), Some(5))
    );
    assert_eq!(standing.seats[0].score, 0);
}
