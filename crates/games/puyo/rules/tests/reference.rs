//! The bitboard simulator against a plain one that is written straight from the rules.

use std::collections::BTreeSet;

use asobiba_puyo::{Cell, Colour, Field, RuleSet};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

/// The cells of each column, from the floor up.
type Columns = Vec<Vec<Cell>>;
type Place = (usize, usize);

fn neighbours(columns: &Columns, (x, y): Place, rows: usize) -> Vec<Place> {
    let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    around.into_iter().filter(|&(x, y)| x < 6 && y < rows && y < columns[x].len()).collect()
}

fn group(columns: &Columns, start: Place, rows: usize) -> BTreeSet<Place> {
    let (mut group, mut open) = (BTreeSet::new(), vec![start]);
    while let Some((x, y)) = open.pop() {
        if columns[x][y] == columns[start.0][start.1] && group.insert((x, y)) {
            open.extend(neighbours(columns, (x, y), rows));
        }
    }
    group
}

fn simulate(columns: &mut Columns, rows: usize) -> (u8, u32) {
    let (mut links, mut score) = (0, 0);
    loop {
        let places = (0..6).flat_map(|x| (0..columns[x].len().min(rows)).map(move |y| (x, y)));
        let coloured = places.filter(|&(x, y)| matches!(columns[x][y], Cell::Puyo(_)));
        let groups: BTreeSet<_> =
            coloured.map(|place| group(columns, place, rows)).filter(|g| g.len() >= 4).collect();
        if groups.is_empty() {
            return (links, score);
        }
        links += 1;
        let popped: BTreeSet<Place> = groups.iter().flatten().copied().collect();
        let colours: BTreeSet<_> = popped.iter().map(|&(x, y)| columns[x][y].letter()).collect();
        let chain_bonus =
            if links < 4 { [0, 8, 16][links as usize - 1] } else { 32 * (links as usize - 3) };
        let group_bonus = |size| match size {
            4 => 0,
            5..=10 => size - 3,
            _ => 10,
        };
        let bonus = chain_bonus
            + [0, 3, 6, 12, 24][colours.len() - 1]
            + groups.iter().map(|group| group_bonus(group.len())).sum::<usize>();
        score += (10 * popped.len() * bonus.clamp(1, 999)) as u32;

        // Each popped neighbour takes a hard puyo one step nearer to being cleared.
        let beside =
            Vec::from_iter(popped.iter().flat_map(|&place| neighbours(columns, place, rows)));
        let mut garbage = BTreeSet::new();
        for (x, y) in beside {
            match columns[x][y] {
                Cell::Hard => columns[x][y] = Cell::Garbage,
                Cell::Garbage => _ = garbage.insert((x, y)),
                _ => {}
            }
        }
        for &(x, y) in (&popped | &garbage).iter().rev() {
            columns[x].remove(y);
        }
    }
}

fn field_of(columns: &Columns) -> Field {
    let mut field = Field::default();
    for (x, column) in (0..).zip(columns) {
        for &cell in column {
            field.drop(x, cell);
        }
    }
    field
}

/// Generates fields of one to five colours, with both kinds of garbage, that often reach row 13. One colour makes
/// huge groups.
fn columns() -> impl Strategy<Value = Columns> {
    (1..=5_usize, 0..=13_usize).prop_flat_map(|(colours, lowest)| {
        let mut cells: Vec<_> =
            Colour::ALL[..colours].repeat(2).into_iter().map(Cell::from).collect();
        cells.extend([Cell::Garbage, Cell::Hard]);
        vec(vec(select(cells), lowest..=13), 6)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn bitboards_agree_with_the_reference(start in columns()) {
        for (set, rows) in [(RuleSet::Tsu, 12), (RuleSet::Classic, 13)] {
            let (mut field, mut columns) = (field_of(&start), start.clone());
            let chain = field.simulate(set);
            prop_assert_eq!((chain.links, chain.score), simulate(&mut columns, rows));
            prop_assert_eq!(field, field_of(&columns));
        }
    }

    #[test]
    fn a_field_reads_its_own_text(columns in columns()) {
        let field = field_of(&columns);
        prop_assert_eq!(field.rows().join("\n").parse(), Ok(field));
    }
}
