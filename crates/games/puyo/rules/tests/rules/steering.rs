use asobiba_core::KeyChange;
use asobiba_puyo::{
    Field,
    Key::{Down, Left, Right, TurnLeft, TurnRight},
    PlayerOptions, Pose, Rotation as Other, RuleSet, Space, Spot,
};

use crate::support::{Harness, field, towers};

fn empty() -> Harness {
    Harness::tsu(Field::default(), "RG")
}

#[test]
fn a_pair_spawns_in_column_3_row_12_and_falls_a_row_in_16_frames() {
    let mut game = empty();
    game.wait(15);
    assert_eq!(game.pose(), (2, 11, Other::Up));
    game.wait(1);
    assert_eq!(game.pose(), (2, 10, Other::Up));
}

#[test]
fn without_gravity_a_pair_waits() {
    let mut game =
        Harness::new(RuleSet::Tsu, &PlayerOptions { gravity: 0, ..PlayerOptions::default() }, "RG");
    game.wait(1000);
    assert_eq!(game.pose(), (2, 11, Other::Up));
}

#[test]
fn a_held_direction_repeats_after_8_frames_then_every_2() {
    let mut game = empty();
    game.step(&[KeyChange::press(Right)]);
    let frames = [4, 5]
        .map(|column| game.wait_until(|view| view.pair.as_ref().unwrap().pose.column == column));
    assert_eq!(frames, [8, 2]);
}

#[test]
fn taps_within_one_frame_all_count_in_order() {
    let mut game = empty();
    game.tap(&[Left, Left, Left, TurnLeft, Right]);
    assert_eq!(game.pose(), (2, 11, Other::Left));
}

#[test]
fn the_later_direction_wins_and_the_earlier_resumes() {
    let mut game = empty();
    game.step(&[KeyChange::press(Left), KeyChange::press(Right)]);
    game.wait(10);
    assert_eq!(game.pose().0, 4);
    game.step(&[KeyChange::release(Right)]);
    game.wait(8);
    assert_eq!(game.pose().0, 3);
}

#[test]
fn a_direction_pressed_between_pairs_moves_the_next_one_at_once() {
    let mut game = empty();
    game.lock(&[]);
    game.wait(14);
    game.step(&[KeyChange::press(Left)]);
    game.wait(2);
    assert_eq!(game.pose().0, 1);
}

#[test]
fn soft_drop_takes_2_frames_and_scores_1_a_row_but_yields_to_a_move() {
    let mut game = empty();
    game.step(&[KeyChange::press(Down)]);
    game.wait(5);
    assert_eq!((game.pose().1, game.view().score), (8, 3));
    game.tap(&[Left]);
    game.tap(&[Right]);
    assert_eq!(game.pose().1, 8);
}

#[test]
fn a_blocked_side_pushes_the_pivot_away() {
    let mut at_wall = empty();
    at_wall.tap(&[Right, Right, Right, TurnRight]);
    assert_eq!(at_wall.pose(), (4, 11, Other::Right));
    let mut at_stack = Harness::tsu(towers([0, 12, 0, 0, 0, 0]), "RG");
    at_stack.tap(&[TurnLeft]);
    assert_eq!(at_stack.pose(), (3, 11, Other::Left));
}

#[test]
fn a_blocked_floor_lifts_the_pair_but_never_the_pivot_into_row_14() {
    let mut game = Harness::tsu(towers([0, 0, 11, 0, 12, 0]), "RG");
    game.tap(&[TurnRight, TurnRight]);
    assert_eq!(game.pose(), (2, 12, Other::Down));
    game.tap(&[TurnLeft, Right, Right]);
    assert_eq!(game.pose(), (4, 12, Other::Right));
    game.tap(&[TurnRight]);
    assert_eq!(game.pose(), (4, 12, Other::Right));
}

#[test]
fn between_two_walls_the_second_press_swaps_the_puyos() {
    let mut game = Harness::tsu(towers([0, 13, 0, 13, 0, 0]), "RG");
    game.tap(&[TurnRight]);
    assert_eq!(game.pose(), (2, 11, Other::Up));
    game.tap(&[TurnRight]);
    assert_eq!(game.pose(), (2, 12, Other::Down));
    game.tap(&[TurnLeft, TurnLeft]);
    assert_eq!(game.pose(), (2, 11, Other::Up));
}

#[test]
fn a_pair_has_32_frames_on_the_ground_in_total() {
    let mut game = Harness::tsu(towers([0, 0, 11, 10, 0, 0]), "RG");
    // It touches down in the 8th frame, so 20 frames are used up.
    game.wait(27);
    game.tap(&[Right]);
    // It takes 14 more frames to fall to the lower stack, and then the 12 that are left.
    assert_eq!(game.wait_until(|view| view.pair.is_none()), 14 + 12);
}

#[test]
fn down_locks_a_grounded_pair_at_once() {
    let mut game = Harness::tsu(towers([0, 0, 11, 0, 0, 0]), "RG");
    game.tap(&[Down]);
    assert_eq!(game.view().pair, None);
}

#[test]
fn the_8th_touchdown_locks() {
    let mut game = Harness::tsu(towers([10; 6]), "RG");
    game.tap(&[TurnRight]);
    let mut kicks = 0;
    while game.view().pair.is_some() {
        game.wait_until(|view| view.pair.as_ref().unwrap().pose.row == 10);
        game.tap(&[TurnRight]);
        kicks += 1;
        game.tap(&[TurnLeft]);
    }
    assert_eq!(kicks, 8);
}

#[test]
fn a_puyo_locked_in_row_14_stays_and_blocks() {
    let mut game = Harness::tsu(towers([0, 12, 0, 12, 0, 0]), "RG BB");
    let climb = [TurnRight, TurnRight, TurnRight, TurnRight];
    game.play(&[&climb[..], &[Right]].concat());
    assert_eq!((game.view().row_14, game.view().field.height(3)), (1 << 3, 13));

    let space = Space::new(&towers([0, 0, 0, 5, 0, 0]), 1 << 3, RuleSet::Tsu);
    let high = Pose { row: 12, ..Pose::SPAWN };
    assert_eq!(space.press(high, Right), None);
    assert!(space.press(Pose { rotation: Other::Down, ..high }, Right).is_some());
}

#[test]
fn routes_climb_only_where_the_rules_allow() {
    let reaches_the_right = |heights, set| {
        let routes = Space::new(&towers(heights), 0, set).routes(Pose::SPAWN);
        routes.iter().any(|route| route.placement.column == 5)
    };
    assert_eq!(Space::new(&Field::default(), 0, RuleSet::Tsu).routes(Pose::SPAWN).len(), 22);
    assert!(!reaches_the_right([0, 0, 0, 12, 0, 0], RuleSet::Tsu));
    assert!(reaches_the_right([0, 11, 0, 12, 0, 0], RuleSet::Tsu));
    assert!(!reaches_the_right([0, 11, 0, 12, 0, 0], RuleSet::Classic));
    assert!(!reaches_the_right([0, 11, 0, 13, 0, 0], RuleSet::Tsu));
}

#[test]
fn the_guide_counts_row_13_only_where_it_pops() {
    let rows = format!("..R... ..R... {}", "..#... ".repeat(9));
    let tsu = Harness::tsu(field(&rows), "RR").view().pair.unwrap();
    assert_eq!(tsu.landing, [11, 12].map(|row| Some(Spot { column: 2, row })));
    assert_eq!(tsu.would_pop, []);
    assert_eq!(Harness::classic(field(&rows), "RR").view().pair.unwrap().would_pop.len(), 4);
}

#[test]
fn classic_has_no_kicks_and_no_quick_turn() {
    let mut at_wall = Harness::classic(Field::default(), "RG");
    at_wall.tap(&[Left, Left, TurnLeft]);
    assert_eq!(at_wall.pose(), (0, 11, Other::Up));
    let mut in_well = Harness::classic(towers([0, 13, 0, 13, 0, 0]), "RG");
    in_well.tap(&[TurnRight, TurnRight]);
    assert_eq!(in_well.pose(), (2, 11, Other::Up));
    let mut on_floor = Harness::classic(towers([0, 0, 11, 0, 0, 0]), "RG");
    on_floor.tap(&[TurnRight, TurnRight]);
    assert_eq!(on_floor.pose(), (2, 11, Other::Right));
}

#[test]
fn classic_locks_on_the_first_blocked_step() {
    let mut game = Harness::classic(towers([0, 0, 11, 0, 0, 0]), "RG");
    assert_eq!(game.wait_until(|view| view.pair.is_none()), 16);
}

#[test]
fn classic_down_goes_all_the_way_unsteered_and_unscored() {
    let mut game = Harness::classic(Field::default(), "RG");
    game.tap(&[Down, Left]);
    game.tap(&[TurnLeft]);
    assert_eq!(2 + game.wait_until(|view| view.pair.is_none()), 12 * 3);
    assert_eq!(
        (game.view().field.rows(), game.view().score),
        (vec!["..G...".into(), "..R...".into()], 0)
    );
}

#[test]
fn a_release_never_takes_back_what_the_held_key_did_in_that_frame() {
    for (key, frames_held) in
        [Left, Down].into_iter().flat_map(|key| (0..25).map(move |n| (key, n)))
    {
        let [held, released] = [&[][..], &[KeyChange::release(key)]].map(|last_frame| {
            let mut game = empty();
            game.step(&[KeyChange::press(key)]);
            game.wait(frames_held);
            game.step(last_frame);
            game.view()
        });
        assert_eq!(held, released);
    }
}
