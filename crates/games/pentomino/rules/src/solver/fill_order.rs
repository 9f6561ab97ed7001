//! One order in which to fill the cells, and the lookup tables that make a step in it cheap.
//!
//! A *variant* is one orientation of one piece. A step always covers the first free cell, so the
//! variant alone determines the placement.

use std::cmp::Reverse;

use super::{
    bits::Bits,
    exact_cover::{CellSet, ExactCover},
    openings::Opening,
};
use crate::Transform;

/// The cells after the first free one are looked up in `CHUNKS` groups of `CHUNK_CELLS`.
const CHUNKS: usize = 4;
const CHUNK_CELLS: usize = 6;
/// The number of bit shifts with which a step looks for isolated cells. Each tests the neighbours
/// at one distance in the fill order.
const LINKS: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Node<const C: usize, const S: usize> {
    pub(super) free: Bits<C>,
    /// The variants of the pieces that are left.
    pub(super) variants: Bits<S>,
    /// The variants that may fit the first free cell, and have not been tried there yet.
    pub(super) untried: Bits<S>,
}

/// A numbering of the open cells, with its tables. A set of cells takes `C` words, and a set of
/// variants `S`.
pub(super) struct FillOrder<const C: usize, const S: usize> {
    /// Each board cell's number in this order, or `usize::MAX` if it is not open.
    numbers: Vec<usize>,
    /// Each variant's kind, which piece of that kind it is, and its orientation.
    pub(super) variants: Vec<[usize; 3]>,
    /// For each variant, the variants that placing it removes and adds. It removes its piece's own,
    /// and adds those of the next piece of its kind.
    changes: Vec<[Bits<S>; 2]>,
    /// The cells that a step covers, indexed by its first cell and its variant.
    areas: Vec<Bits<C>>,
    /// The variants that fit, indexed by the first cell, the chunk, and which of the chunk's cells
    /// are free.
    fitting: Vec<[[Bits<S>; 1 << CHUNK_CELLS]; CHUNKS]>,
    /// Each is a distance in this order, and the cells that have a neighbour that far ahead.
    links: [(u32, Bits<C>); LINKS],
    /// The cells that have a neighbour at another distance, so that `links` cannot prove them
    /// isolated.
    unchecked: Bits<C>,
}

impl<const C: usize, const S: usize> FillOrder<C, S> {
    /// Numbers the transformed board row by row, beginning with its smallest region.
    pub(super) fn new(cover: &ExactCover, transform: Transform) -> Self {
        let order = cover.puzzle.board().order(transform);
        let mut parts: Vec<Vec<_>> =
            cover.parts(cover.open_cells).map(|part| part.iter().collect()).collect();
        parts.sort_by_key(Vec::len);
        parts.iter_mut().for_each(|part| part.sort_by_key(|&cell| order[cell]));
        let mut numbers = vec![usize::MAX; order.len()];
        parts.into_iter().flatten().enumerate().for_each(|(number, cell)| numbers[cell] = number);

        let variants = cover.kinds.iter().enumerate().flat_map(|(kind, of)| {
            (0..of.pieces.len())
                .flat_map(move |copy| (0..of.orientations.len()).map(move |o| [kind, copy, o]))
        });
        let (cells, variant_count) = (Bits::<C>::CAPACITY, Bits::<S>::CAPACITY);
        let mut fill_order = Self {
            numbers,
            variants: variants.collect(),
            changes: vec![[Bits::EMPTY; 2]; variant_count],
            areas: vec![Bits::EMPTY; cells * variant_count],
            fitting: vec![[[Bits::EMPTY; 1 << CHUNK_CELLS]; CHUNKS]; cells],
            links: [(0, Bits::EMPTY); LINKS],
            unchecked: !Bits::EMPTY,
        };
        for (variant, &[kind, copy, _]) in fill_order.variants.iter().enumerate() {
            fill_order.changes[variant] = [copy, copy + 1]
                .map(|copy| fill_order.variants_where(|[k, c, _]| [k, c] == [kind, copy]));
        }
        let mut neighbours = vec![Bits::EMPTY; cells];
        for cell in cover.open_cells.iter() {
            neighbours[fill_order.numbers[cell]] = fill_order.numbered(cover.neighbours[cell]);
        }
        fill_order.index_candidates(cover);
        // Only a piece of one cell could fill an isolated cell.
        if cover.kinds.iter().all(|kind| kind.orientations[0].area() > 1) {
            fill_order.link_cells(&neighbours);
            fill_order.exclude_isolating_variants(&neighbours);
        }
        fill_order
    }

    pub(super) fn start(&self, cover: &ExactCover, opening: &Opening) -> Node<C, S> {
        let Opening { candidate, excluded, .. } = opening;
        let free = self.numbered(
            cover.open_cells - candidate.map_or(CellSet::EMPTY, |candidate| candidate.area),
        );
        let variants = self.variants_where(|[kind, copy, orientation]| {
            copy == 0
                && candidate.is_none_or(|candidate| candidate.kind != kind)
                && !excluded.contains(&(kind, orientation))
        });
        self.tables().node(free, variants)
    }

    /// Returns the cells that a step covers, both by their number here and by their index in the
    /// board.
    pub(super) fn area(&self, free: Bits<C>, variant: usize) -> (Bits<C>, CellSet) {
        let area = self.areas[free.first() * Bits::<S>::CAPACITY + variant];
        (
            area,
            (0..self.numbers.len())
                .filter(|&cell| self.numbers[cell] != usize::MAX)
                .filter(|&cell| area.has(self.numbers[cell]))
                .collect(),
        )
    }

    /// Returns the tables as slices whose lengths the compiler knows, so that a step needs no
    /// bounds checks.
    #[inline(always)]
    pub(super) fn tables(&self) -> Tables<'_, C, S> {
        let (cells, variants) = (Bits::<C>::CAPACITY, Bits::<S>::CAPACITY);
        Tables {
            changes: &self.changes[..variants],
            areas: &self.areas[..cells * variants],
            fitting: &self.fitting[..cells],
            links: self.links,
            unchecked: self.unchecked,
        }
    }

    fn numbered(&self, area: CellSet) -> Bits<C> {
        area.iter().map(|cell| self.numbers[cell]).collect()
    }

    fn variants_where(&self, holds: impl Fn([usize; 3]) -> bool) -> Bits<S> {
        (0..self.variants.len()).filter(|&variant| holds(self.variants[variant])).collect()
    }

    fn index_candidates(&mut self, cover: &ExactCover) {
        let mut possible = vec![Bits::EMPTY; self.numbers.len()];
        let mut needing = vec![[Bits::EMPTY; CHUNKS * CHUNK_CELLS]; self.numbers.len()];
        for alike in
            cover.candidates.chunk_by(|a, b| (a.kind, a.orientation) == (b.kind, b.orientation))
        {
            let variants = self
                .variants_where(|[kind, _, o]| (kind, o) == (alike[0].kind, alike[0].orientation));
            for candidate in alike {
                let area = self.numbered(candidate.area);
                let first = area.first();
                variants
                    .iter()
                    .for_each(|variant| self.areas[first * Bits::<S>::CAPACITY + variant] = area);
                possible[first] = possible[first] | variants;
                for cell in area.without_first().iter() {
                    if let Some(needing) = needing[first].get_mut(cell - first - 1) {
                        *needing = *needing | variants;
                    }
                }
            }
        }
        for ((chunks, possible), needing) in self.fitting.iter_mut().zip(possible).zip(needing) {
            for (table, needing) in chunks.iter_mut().zip(needing.chunks(CHUNK_CELLS)) {
                table[0] = possible;
                // Each cell doubles the table. The half in which it is taken loses the variants
                // that need it.
                for (cell, &needing) in needing.iter().enumerate() {
                    let (taken, free) = table.split_at_mut(1 << cell);
                    for (taken, free) in taken.iter_mut().zip(free) {
                        (*free, *taken) = (*taken, *taken - needing);
                    }
                }
            }
        }
    }

    /// Removes a variant from a table wherever that chunk alone shows that it would isolate a cell.
    fn exclude_isolating_variants(&mut self, neighbours: &[Bits<C>]) {
        let mut later = !Bits::<C>::EMPTY;
        for (first, areas) in self.areas.chunks(Bits::<S>::CAPACITY).enumerate() {
            later = later.without_first();
            for (variant, &area) in areas.iter().enumerate() {
                let border =
                    area.iter().fold(Bits::EMPTY, |border, cell| border | neighbours[cell]);
                for cell in ((border & later) - area).iter() {
                    let (chunk, own) =
                        ((cell - first - 1) / CHUNK_CELLS, 1 << ((cell - first - 1) % CHUNK_CELLS));
                    let exits = (neighbours[cell] & later) - area;
                    let seen =
                        exits.window(first + 1 + chunk * CHUNK_CELLS) as usize % (1 << CHUNK_CELLS);
                    if chunk < CHUNKS && seen.count_ones() as usize == exits.len() {
                        for (free, variants) in self.fitting[first][chunk].iter_mut().enumerate() {
                            if free & (seen | own) == own {
                                *variants = *variants - Bits::one(variant);
                            }
                        }
                    }
                }
            }
        }
    }

    fn link_cells(&mut self, neighbours: &[Bits<C>]) {
        let mut by_distance = vec![Bits::<C>::EMPTY; neighbours.len()];
        for (number, others) in neighbours.iter().enumerate() {
            for distance in others.iter().filter_map(|other| other.checked_sub(number)) {
                by_distance[distance] = by_distance[distance] | Bits::one(number);
            }
        }
        let mut distances = Vec::from_iter(0..by_distance.len().min(64));
        distances.sort_by_key(|&distance| Reverse(by_distance[distance].len()));
        for (link, distance) in self.links.iter_mut().zip(distances) {
            *link = (distance as u32, std::mem::replace(&mut by_distance[distance], Bits::EMPTY));
        }
        let ends = |(distance, cells): (usize, Bits<C>)| {
            cells.iter().flat_map(move |cell| [cell, cell + distance])
        };
        self.unchecked = by_distance.into_iter().enumerate().flat_map(ends).collect();
    }
}

pub(super) struct Tables<'a, const C: usize, const S: usize> {
    changes: &'a [[Bits<S>; 2]],
    areas: &'a [Bits<C>],
    fitting: &'a [[[Bits<S>; 1 << CHUNK_CELLS]; CHUNKS]],
    links: [(u32, Bits<C>); LINKS],
    unchecked: Bits<C>,
}

impl<const C: usize, const S: usize> Tables<'_, C, S> {
    /// Tries the node's first untried variant. Returns the free cells, the remaining variants, and
    /// whether the piece fitted without isolating a cell.
    #[inline(always)]
    pub(super) fn step(&self, node: Node<C, S>) -> (Bits<C>, Bits<S>, bool) {
        let variant = node.untried.first();
        let area = self.areas[node.free.first() * Bits::<S>::CAPACITY + variant];
        let free = node.free - area;
        let mut linked = self.unchecked;
        for (distance, cells) in self.links {
            let pairs = free & free.shifted_down(distance) & cells;
            linked = linked | pairs | pairs.shifted_up(distance);
        }
        let [spent, next] = self.changes[variant];
        let variants = (node.variants - spent) | next;
        (free, variants, ((area - node.free) | (free - linked)).is_empty())
    }

    #[inline(always)]
    pub(super) fn node(&self, free: Bits<C>, variants: Bits<S>) -> Node<C, S> {
        let first = free.first();
        let (mut untried, mut window) = (variants, free.window(first) >> 1);
        for table in &self.fitting[first] {
            untried = untried & table[window as usize % table.len()];
            window >>= CHUNK_CELLS;
        }
        Node { free, variants, untried }
    }
}

impl<const C: usize, const S: usize> Node<C, S> {
    pub(super) const EMPTY: Self =
        Self { free: Bits::EMPTY, variants: Bits::EMPTY, untried: Bits::EMPTY };

    /// Returns a copy of the node for each untried variant, with only that one untried.
    pub(super) fn single_tries(self) -> impl Iterator<Item = Self> {
        self.untried.iter().map(move |variant| Self { untried: Bits::one(variant), ..self })
    }
}
