use asobiba_puyo::{Event, Field, Key::Left};

use crate::{
    support::{Harness, field, towers},
    turns::TWO_CHAIN,
};

fn fallen(game: &Harness) -> u32 {
    game.garbage_by_column().iter().sum()
}

#[test]
fn at_most_30_fall_a_turn_in_full_rows_then_distinct_columns() {
    let mut game = Harness::tsu(Field::default(), "");
    game.receive(34, 0);
    game.play(&[Left]);
    assert_eq!((game.garbage_by_column(), game.view().tray), ([5; 6], 4));
    game.play(&[Left]);
    assert_eq!(game.garbage_by_column().iter().filter(|&&count| count == 6).count(), 4);
    assert_eq!((fallen(&game), game.view().tray), (34, 0));
    assert!(game.events.contains(&Event::GarbageLanded { amount: 4 }));
}

#[test]
fn garbage_waits_for_the_end_of_the_senders_chain() {
    let mut game = Harness::tsu(Field::default(), "");
    game.receive(6, 60);
    game.play(&[]);
    assert_eq!((fallen(&game), game.view().tray), (0, 6));
    game.play(&[]);
    assert_eq!((fallen(&game), game.view().tray), (6, 0));
}

#[test]
fn a_chain_offsets_the_tray_first_and_the_rest_falls_after_it() {
    for (waiting, offset, sent, falls) in [(8, 5, 0, 3), (3, 3, 2, 0)] {
        let mut game = Harness::tsu(field(TWO_CHAIN), "RG");
        game.receive(waiting, 0);
        game.play(&[Left, Left]);
        let last_link = game.events.iter().find_map(|event| match event {
            Event::Burst { link: 2, offset, sent, .. } => Some((*offset, *sent)),
            _ => None,
        });
        assert_eq!((last_link, fallen(&game), game.view().tray), (Some((offset, sent)), falls, 0));
    }
}

#[test]
fn what_would_rest_above_row_13_is_lost() {
    let mut game = Harness::tsu(towers([12, 0, 0, 0, 0, 13]), "");
    game.receive(18, 0);
    game.play(&[]);
    assert_eq!((game.garbage_by_column(), game.view().tray), ([13, 3, 3, 3, 3, 13], 0));
}

#[test]
fn garbage_on_the_spawn_cell_loses_before_a_pair_appears() {
    let mut game = Harness::tsu(towers([0, 0, 11, 0, 0, 0]), "");
    game.receive(6, 0);
    game.play(&[Left]);
    assert_eq!((game.view().has_lost, game.view().spawned), (true, 1));
}

#[test]
fn the_tray_shows_at_most_six_symbols_largest_first() {
    for (waiting, symbols) in
        [(0, &[][..]), (38, &[30, 6, 1, 1]), (2737, &[1440, 720, 360, 180, 30, 6])]
    {
        let mut game = Harness::tsu(Field::default(), "");
        game.receive(waiting, 0);
        assert_eq!((game.view().tray, &game.view().tray_symbols[..]), (waiting, symbols));
    }
}

#[test]
fn classic_garbage_waits_one_more_pair() {
    let drop = |amount| {
        let mut game = Harness::classic(Field::default(), "");
        game.receive(amount, 0);
        game.play(&[]);
        assert_eq!((fallen(&game), game.view().tray), (0, amount));
        game.play(&[]);
        game.garbage_by_column()
    };
    assert_eq!(drop(8), [2, 2, 1, 1, 1, 1]);
    assert_ne!(drop(2), [1, 1, 0, 0, 0, 0]);
    assert_eq!(drop(2).iter().filter(|&&count| count == 1).count(), 2);
}
