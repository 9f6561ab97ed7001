//! Tests the moves that the CPU chooses, and that its key presses carry them out.

use std::num::NonZero;

use asobiba_core::{Cpu, FrameGame, KeyChange, Rng, Seed, Stream};
use asobiba_puyo::{
    Cell, Chain, Colour, Field, Key, Pair, Placement, Player, PlayerOptions, Pose, Rotation, Route,
    RuleSet, Rules, Space,
};
use asobiba_puyo_engine::{Answer, Bot, Level, Opponent, Position, Question, SearchOptions, think};

/// A red beside the reds fires a plain 4-chain: 32 garbage.
const STAIRS: &str = ".GBY.. .RGBY. .RGBY. .RGBY.";

fn field(rows: &str) -> Field {
    rows.replace(' ', "\n").parse().unwrap()
}

fn versus(rows: &str, pairs: &str, opponent: Field) -> Position {
    let pairs = pairs.split(' ').map(|pair| pair.parse().unwrap()).collect();
    let opponent = Some(Opponent { field: opponent, ..Opponent::default() });
    Position { opponent, ..Position::solo(field(rows), pairs) }
}

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

fn seeded_chain(position: &Position, level: Level, seed: u32) -> Chain {
    let question = Question {
        turn: 1,
        level,
        seed,
        position: position.clone(),
        is_against_another_game: false,
        is_mirrored: false,
    };
    let mut field = position.field;
    field.place(position.pairs[0], Bot::think(&question, &|| false).placements[0]);
    field.simulate(position.rules)
}

/// Returns the chain of the level's usual move. It is a median, since lower levels sometimes err.
fn chain_of(position: &Position, level: Level) -> Chain {
    let mut chains = [1, 2, 3, 4, 5].map(|seed| seeded_chain(position, level, seed));
    chains.sort_by_key(|chain| chain.links);
    chains[2]
}

#[test]
fn the_top_level_keeps_building_a_small_chain_when_no_garbage_is_coming() {
    assert!(chain_of(&versus(STAIRS, "RG BY YB", field(STAIRS)), Level::TOP).links < 4);
}

#[test]
fn the_cpu_counters_garbage_that_is_about_to_fall() {
    let position = Position { garbage: 24, ..versus(STAIRS, "RG BY YB", field(STAIRS)) };
    assert_eq!(chain_of(&position, Level::TOP).links, 4);
    assert_eq!(chain_of(&position, level(6)).links, 4);
}

#[test]
fn the_cpu_extends_while_a_bigger_chain_is_still_running() {
    let position = Position {
        garbage: 300,
        garbage_frames: 700,
        ..versus(STAIRS, "RG BY YB", Field::default())
    };
    assert!(chain_of(&position, Level::TOP).links < 4);
}

#[test]
fn the_cpu_takes_a_little_garbage_rather_than_spend_its_chain() {
    let position = Position { garbage: 2, ..versus(STAIRS, "RG BY YB", field(STAIRS)) };
    assert!(chain_of(&position, Level::TOP).links < 4);
}

/// Lets the level place all visible pairs. Returns the garbage sent and the final field.
fn play_out(mut position: Position, level: Level) -> (u32, Field) {
    let mut points = 0;
    while !position.pairs.is_empty() {
        let placement = think(&position, level, &SearchOptions::default()).moves[0];
        position.field.place(position.pairs.remove(0), placement);
        points += position.field.simulate(position.rules).score;
    }
    (points / position.points_per_garbage, position.field)
}

#[test]
fn only_a_level_that_watches_the_opponent_finishes_a_buried_one() {
    let position = versus(STAIRS, "RG BY YB", field(&"###### ".repeat(10)));
    assert_eq!(chain_of(&position, Level::TOP).links, 4);
    assert_eq!(play_out(position, level(7)).0, 0);
}

#[test]
fn the_cpu_takes_an_all_clear_in_the_opening() {
    let position = versus("RR....", "RR GB YG", field("GB...."));
    assert_eq!(chain_of(&position, Level::TOP).links, 1);
}

#[test]
fn the_cpu_digs_out_from_under_garbage() {
    let buried = format!("RR.... {}", "###### ".repeat(9));
    let cleared = |pairs, level| {
        let position = versus(&buried, pairs, field(STAIRS));
        position.field.garbage().count() - play_out(position, level).1.garbage().count()
    };
    assert!(cleared("RG RG GG", level(9)) >= 6);
    // The top level sees far enough to build a chain up there first.
    assert!(cleared("RG RG GG BY RB YG GB RR YB GY BB RY", Level::TOP) >= 12);
}

#[test]
fn a_search_that_is_short_of_time_or_memory_still_ranks_every_move() {
    let position = versus(STAIRS, "GB RY YB", field(STAIRS));
    for position in [Position { opponent: None, ..position.clone() }, position] {
        let full = think(&position, Level::TOP, &SearchOptions::default());
        for options in [
            SearchOptions { out_of_time: &|| true, ..SearchOptions::default() },
            SearchOptions { memory_bytes: 20_000, ..SearchOptions::default() },
        ] {
            let result = think(&position, Level::TOP, &options);
            assert!(result.nodes < full.nodes && result.moves.len() == 22, "{result:?}");
        }
    }
}

#[test]
fn a_beginner_sometimes_sees_a_pop_but_mostly_misses_it() {
    let position = versus("R#.... R#.... R#....", "RG", Field::default());
    let pops = (0..200).filter(|&seed| seeded_chain(&position, Level::EASIEST, seed).links > 0);
    // It errs in 95% of its moves, and here nearly every error misses the pop.
    let pops = pops.count();
    assert!((5..25).contains(&pops), "{pops}");
}

#[test]
fn the_same_position_gets_the_same_move_on_any_number_of_threads() {
    let position = versus(STAIRS, "GB RY YB", Field::default());
    for position in [Position { opponent: None, ..position.clone() }, position] {
        let moves = [1, 2, 3].map(|threads| {
            let threads = NonZero::new(threads).unwrap();
            think(&position, Level::TOP, &SearchOptions { threads, ..SearchOptions::default() })
        });
        assert!(moves.iter().all(|result| *result == moves[0]));
    }
}

fn random_position(rng: &mut Rng) -> Option<Position> {
    let mut random_field = || {
        let (mut field, floor) = (Field::default(), rng.below(12));
        for column in 0..6 {
            for _ in 0..floor + rng.below(4) {
                let cell =
                    if rng.chance(20) { Cell::Garbage } else { rng.pick(&Colour::ALL).into() };
                field.drop(column, cell);
            }
        }
        field
    };
    let (own, theirs) = (random_field(), random_field());
    let pairs = (0..=rng.below(3))
        .map(|_| Pair { pivot: rng.pick(&Colour::ALL), other: rng.pick(&Colour::ALL) });
    let position = Position::solo(own, pairs.collect());
    let mut amount = || rng.pick(&[0, 0, 3, 40, 900, u32::MAX]);
    let [garbage, chain_frames] = [amount(), amount()];
    let pairs = position.pairs[1..].into();
    let opponent = Some(Opponent { field: theirs, pairs, garbage, chain_frames, all_clear: true });
    let [garbage, settled_garbage, garbage_frames, frame, rate] = [(); 5].map(|()| amount());
    let position = Position { settled_garbage, frame, points_per_garbage: rate.max(1), ..position };
    let rules = rng.pick(&[RuleSet::Tsu, RuleSet::Classic]);
    Position { opponent, garbage, garbage_frames, rules, ..position }.checked().ok()
}

#[test]
fn every_level_plays_a_reachable_move_and_survives_if_it_can() {
    let mut rng = Rng::new(Seed::from(1), Stream::Cpu);
    let positions: Vec<_> = (0..600).filter_map(|_| random_position(&mut rng)).collect();
    assert!(positions.len() > 400);
    for (position, level) in
        positions.iter().zip(Level::all().collect::<Vec<_>>().into_iter().cycle())
    {
        let survives = |placement: Placement| {
            let mut field = position.field;
            field.place(position.pairs[0], placement);
            field.simulate(position.rules);
            !field.is_topped_out()
        };
        let routes = Space::new(&position.field, 0, position.rules).routes(Pose::SPAWN);
        let chosen = think(position, level, &SearchOptions::default()).moves[0];
        assert!(routes.iter().any(|route| route.placement == chosen), "{position:?}");
        assert_eq!(
            survives(chosen),
            routes.iter().any(|route| survives(route.placement)),
            "{position:?}"
        );
    }
}

/// Returns the field after the bot has followed `plan` and locked its pair.
fn steer(level: u8, set: RuleSet, start: Field, plan: &[Placement]) -> Field {
    keys_of(level, set, start, plan).0
}

/// Returns that field, and the keys that led to it.
fn keys_of(
    level: u8,
    set: RuleSet,
    start: Field,
    plan: &[Placement],
) -> (Field, Vec<KeyChange<Key>>) {
    let mut all_keys = Vec::new();
    let mut player = Player::new(
        &Rules { set, ..Rules::default() },
        &PlayerOptions { field: start, ..PlayerOptions::default() },
    );
    player.feed("RG".parse().unwrap());
    let mut bot = Bot::new(level, Seed::from(1)).unwrap();
    while player.placed() == 0 {
        let mut keys = Vec::new();
        if let Some(question) = bot.act(&player.view(), None, &mut keys) {
            bot.hear(Answer { turn: question.turn, placements: plan.to_vec() });
        }
        player.step(&keys, false, &mut Vec::new());
        all_keys.extend(keys);
    }
    (player.view().field, all_keys)
}

fn placed(mut field: Field, placement: Placement) -> Field {
    field.place("RG".parse().unwrap(), placement);
    field
}

#[test]
fn the_bot_reaches_every_placement_by_keys() {
    for (level, set) in [(1, RuleSet::Tsu), (10, RuleSet::Tsu), (5, RuleSet::Classic)] {
        for placement in Placement::all() {
            assert_eq!(
                steer(level, set, Field::default(), &[placement]),
                placed(Field::default(), placement)
            );
        }
    }
}

#[test]
fn the_top_level_reaches_every_legal_placement_among_high_stacks() {
    let mut rng = Rng::new(Seed::from(1), Stream::Cpu);
    for set in [RuleSet::Tsu, RuleSet::Classic].repeat(150) {
        let mut start = Field::default();
        for column in 0..6 {
            let height =
                rng.pick(&[2, 9, 10, 11, 11, 12, 13]).min(if column == 2 { 11 } else { 13 });
            (0..height).for_each(|_| _ = start.drop(column, Cell::Garbage));
        }
        for Route { placement, .. } in Space::new(&start, 0, set).routes(Pose::SPAWN) {
            let reached = steer(10, set, start, &[placement]);
            assert_eq!(
                reached,
                placed(start, placement),
                "{set:?} {placement:?} {:?}",
                start.heights()
            );
        }
    }
}

#[test]
fn a_level_that_is_too_slow_for_a_climb_takes_its_next_choice() {
    let plan = [0, 3].map(|column| Placement { column, rotation: Rotation::Up });
    let far_step = field(&format!("#..... {}", "#....# ".repeat(11)));
    assert_eq!(steer(10, RuleSet::Tsu, far_step, &plan), placed(far_step, plan[0]));
    assert_eq!(steer(9, RuleSet::Tsu, far_step, &plan), placed(far_step, plan[0]));
    assert_eq!(steer(8, RuleSet::Tsu, far_step, &plan), placed(far_step, plan[1]));
}

#[test]
fn the_bot_holds_a_direction_to_the_wall_and_taps_a_single_step() {
    for level in [1, 10] {
        for (column, rotation) in [(5, Rotation::Up), (0, Rotation::Down), (3, Rotation::Up)] {
            let (_, keys) =
                keys_of(level, RuleSet::Tsu, Field::default(), &[Placement { column, rotation }]);
            let is_shift = |change: &&KeyChange<Key>| {
                change.down && matches!(change.key, Key::Left | Key::Right)
            };
            assert_eq!(keys.iter().filter(is_shift).count(), 1, "{keys:?}");
        }
    }
}

#[test]
fn only_the_digger_spends_a_single_link_on_its_garbage() {
    let position = versus("R#.... R#.... R#.... ######", "RG BY YB", Field::default());
    let left = [5, 6].map(|number| play_out(position.clone(), level(number)).1.garbage().count());
    assert!(left[0] < 9 && left[1] == 9, "{left:?}");
}

#[test]
fn the_bot_climbs_a_wall_or_else_takes_its_next_choice() {
    let plan = [5, 0].map(|column| Placement { column, rotation: Rotation::Up });
    let step_and_wall = field(&format!("...#.. {}", "..##.. ".repeat(11)));
    assert_eq!(steer(10, RuleSet::Tsu, step_and_wall, &plan), placed(step_and_wall, plan[0]));
    let wall = field(&"...#.. ".repeat(12));
    assert_eq!(steer(10, RuleSet::Tsu, wall, &plan), placed(wall, plan[1]));
}
