use asobiba_core::{AttackStep, FrameGame};
use asobiba_puyo::{
    Event, Field,
    Key::{Left, Right, TurnRight},
    PlayerOptions, RuleSet,
};

use crate::support::{Harness, field, towers};

/// With `RG` upright in column 1, this is a plain 2-chain that clears the field.
pub(crate) const TWO_CHAIN: &str = ".G.... RG.... RRG...";

fn generated(game: &Harness) -> u32 {
    game.player.stats().garbage
}

#[test]
fn a_landing_bounces_for_16_frames() {
    assert_eq!(Harness::tsu(Field::default(), "RG").play(&[]), 16);
}

#[test]
fn a_level_pair_splits_and_each_half_lands_in_its_own_time() {
    let mut game = Harness::tsu(towers([0, 0, 3, 0, 0, 0]), "RG");
    assert_eq!(game.play(&[TurnRight]), 19 + 16);
    assert_eq!(game.view().field, field("..R... ..#... ..#... ..#G.."));
    assert_eq!(game.events.iter().filter(|&event| *event == Event::Landed).count(), 2);
}

#[test]
fn a_link_takes_55_frames_or_78_and_2_a_row() {
    let mut game = Harness::tsu(field(TWO_CHAIN), "RG");
    assert_eq!(game.play(&[Left, Left]), 16 + (78 + 2 * 3) + 55);
}

#[test]
fn a_chain_is_announced_at_the_lock_and_then_runs_as_announced() {
    let mut game = Harness::tsu(field(TWO_CHAIN), "RG");
    game.lock(&[Left, Left]);
    let lock = game.view().frame - 1;
    let schedule = game.announced[0].clone();
    // Nine points of soft drop and 40 make no garbage yet; with 320 more they make 5.
    assert_eq!(schedule.steps, [AttackStep { frame: lock + 16 + 84 + 32, total: 5 }]);
    game.wait_until(|view| view.score == 369);
    assert_eq!(game.view().frame - 1, schedule.steps[0].frame);
    game.wait_until(|view| view.pair.is_some());
    assert_eq!(game.view().frame - 1, schedule.due);
}

#[test]
fn left_over_points_carry_into_the_next_attack() {
    let mut game = Harness::classic(field("R....G R.#..G"), "RR GG");
    game.play(&[Left, Left]);
    assert_eq!(generated(&game), 0);
    game.play(&[Right, Right, Right]);
    assert_eq!((game.view().score, generated(&game)), (80, 1));
}

#[test]
fn an_all_clear_adds_30_to_the_next_chain_under_tsu_only() {
    for (start, bonus) in [(Harness::tsu as fn(_, _) -> _, 30), (Harness::classic, 0)] {
        let mut game: Harness = start(field(TWO_CHAIN), "RG BB BB");
        game.play(&[Left, Left]);
        assert_eq!((game.view().all_clear, generated(&game)), (bonus > 0, 5));
        game.play(&[]);
        game.play(&[]);
        assert_eq!(generated(&game), game.view().score / 70 + bonus);
    }
}

#[test]
fn garbage_left_on_the_field_is_no_all_clear() {
    let mut game = Harness::tsu(field("..RR.#"), "RR");
    game.play(&[]);
    assert_eq!((game.view().field, game.view().all_clear), (field(".....#"), false));
}

#[test]
fn margin_time_starts_at_96_seconds_and_steps_every_16() {
    let hovering = |set| {
        Harness::new(
            set,
            &PlayerOptions { gravity: 0, field: field("..RR.#"), ..PlayerOptions::default() },
            "RR",
        )
    };
    let (mut game, mut classic) = (hovering(RuleSet::Tsu), hovering(RuleSet::Classic));
    game.wait(96 * 60 - 2);
    assert_eq!(game.view().points_per_garbage, 70);
    game.wait(1);
    for rate in [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1] {
        assert_eq!(game.view().points_per_garbage, rate);
        game.wait(16 * 60);
    }
    game.play(&[]);
    assert_eq!(generated(&game), game.view().score);
    classic.wait(200 * 60);
    assert_eq!(classic.view().points_per_garbage, 70);
}

#[test]
fn only_the_spawn_cell_loses_and_only_after_the_chain() {
    let mut beside = Harness::tsu(towers([0, 0, 0, 11, 0, 0]), "RG");
    beside.play(&[Right]);
    assert!(!beside.view().has_lost);

    let mut on_it = Harness::tsu(towers([0, 0, 10, 0, 0, 0]), "RG");
    on_it.play(&[]);
    assert!(on_it.view().has_lost);

    let mut popped_away =
        Harness::tsu(field(&format!("..R... ..R... {}", "..#... ".repeat(8))), "RR");
    popped_away.play(&[]);
    assert!(!popped_away.view().has_lost);
}
