use asobiba_puyo::{Event, Field, Key::Left};

use crate::{
    rig::{Rig, field, towers},
    turns::TWO_CHAIN,
};

fn fallen(rig: &Rig) -> u32 {
    rig.garbage_by_column().iter().sum()
}

#[test]
fn at_most_30_fall_a_turn_in_full_rows_then_distinct_columns() {
    let mut rig = Rig::tsu(Field::default(), "");
    rig.receive(34, 0);
    rig.play(&[Left]);
    assert_eq!((rig.garbage_by_column(), rig.view().tray), ([5; 6], 4));
    rig.play(&[Left]);
    assert_eq!(rig.garbage_by_column().iter().filter(|&&count| count == 6).count(), 4);
    assert_eq!((fallen(&rig), rig.view().tray), (34, 0));
    assert!(rig.events.contains(&Event::GarbageLanded { amount: 4 }));
}

#[test]
fn garbage_waits_for_the_end_of_the_senders_chain() {
    let mut rig = Rig::tsu(Field::default(), "");
    rig.receive(6, 60);
    rig.play(&[]);
    assert_eq!((fallen(&rig), rig.view().tray), (0, 6));
    rig.play(&[]);
    assert_eq!((fallen(&rig), rig.view().tray), (6, 0));
}

#[test]
fn a_chain_offsets_the_tray_first_and_the_rest_falls_after_it() {
    for (waiting, offset, sent, falls) in [(8, 5, 0, 3), (3, 3, 2, 0)] {
        let mut rig = Rig::tsu(field(TWO_CHAIN), "RG");
        rig.receive(waiting, 0);
        rig.play(&[Left, Left]);
        let last_link = rig.events.iter().find_map(|event| match event {
            Event::Burst { link: 2, offset, sent, .. } => Some((*offset, *sent)),
            _ => None,
        });
        assert_eq!((last_link, fallen(&rig), rig.view().tray), (Some((offset, sent)), falls, 0));
    }
}

#[test]
fn what_would_rest_above_row_13_is_lost() {
    let mut rig = Rig::tsu(towers([12, 0, 0, 0, 0, 13]), "");
    rig.receive(18, 0);
    rig.play(&[]);
    assert_eq!((rig.garbage_by_column(), rig.view().tray), ([13, 3, 3, 3, 3, 13], 0));
}

#[test]
fn garbage_on_the_spawn_cell_loses_before_a_pair_appears() {
    let mut rig = Rig::tsu(towers([0, 0, 11, 0, 0, 0]), "");
    rig.receive(6, 0);
    rig.play(&[Left]);
    assert_eq!((rig.view().has_lost, rig.view().spawned), (true, 1));
}

#[test]
fn the_tray_shows_at_most_six_symbols_largest_first() {
    for (waiting, symbols) in
        [(0, &[][..]), (38, &[30, 6, 1, 1]), (2737, &[1440, 720, 360, 180, 30, 6])]
    {
        let mut rig = Rig::tsu(Field::default(), "");
        rig.receive(waiting, 0);
        assert_eq!((rig.view().tray, &rig.view().tray_symbols[..]), (waiting, symbols));
    }
}

#[test]
fn classic_garbage_waits_one_more_pair() {
    let drop = |amount| {
        let mut rig = Rig::classic(Field::default(), "");
        rig.receive(amount, 0);
        rig.play(&[]);
        assert_eq!((fallen(&rig), rig.view().tray), (0, amount));
        rig.play(&[]);
        rig.garbage_by_column()
    };
    assert_eq!(drop(8), [2, 2, 1, 1, 1, 1]);
    assert_ne!(drop(2), [1, 1, 0, 0, 0, 0]);
    assert_eq!(drop(2).iter().filter(|&&count| count == 1).count(), 2);
}
