//! One order in which to fill the cells, and the tables that make a step in it cheap.
//!
//! A *slot* is one orientation of one piece. A step covers the first free cell with a slot, so the
//! two say all there is to a placement.

use std::cmp::Reverse;

use super::{
    bits::Bits,
    cover::{Area, Cover},
    openings::Opening,
};
use crate::Transform;

/// The cells after the first free one are looked up in this many chunks of this many.
const CHUNKS: usize = 4;
const CHUNK_CELLS: usize = 6;
/// How many distances between the numbers of neighbours are used to find walled-in cells.
const LINKS: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Node<const C: usize, const S: usize> {
    pub(super) free: Bits<C>,
    /// Of the pieces that are left.
    pub(super) slots: Bits<S>,
    /// Those that may fit the first free cell, and have yet to be tried there.
    pub(super) untried: Bits<S>,
}

/// `C` words hold the cells, and `S` the slots.
pub(super) struct Scan<const C: usize, const S: usize> {
    /// By a cell's index in the board, its number here, if it is to be covered.
    numbers: Vec<usize>,
    /// By slot: its kind, which of that kind's pieces, and its orientation.
    pub(super) slots: Vec<[usize; 3]>,
    /// By slot. A piece takes away its own slots, and brings in those of the next of its kind.
    changes: Vec<[Bits<S>; 2]>,
    /// By first cell and slot.
    areas: Vec<Bits<C>>,
    /// By first cell, chunk, and which of the chunk's cells are free: the slots that fit.
    fitting: Vec<[[Bits<S>; 1 << CHUNK_CELLS]; CHUNKS]>,
    /// A distance, and the cells whose neighbour is that far on.
    links: [(u32, Bits<C>); LINKS],
    /// Cells that `links` cannot prove to be walled in.
    unwatched: Bits<C>,
}

impl<const C: usize, const S: usize> Scan<C, S> {
    /// Reads the turned board row by row, and its smaller parts first.
    pub(super) fn new(cover: &Cover, transform: Transform) -> Self {
        let order = cover.puzzle.board().order(transform);
        let mut parts: Vec<Vec<_>> =
            cover.parts(cover.whole).map(|part| part.iter().collect()).collect();
        parts.sort_by_key(Vec::len);
        parts.iter_mut().for_each(|part| part.sort_by_key(|&cell| order[cell]));
        let mut numbers = vec![usize::MAX; order.len()];
        parts.into_iter().flatten().enumerate().for_each(|(number, cell)| numbers[cell] = number);

        let slots = cover.kinds.iter().enumerate().flat_map(|(kind, of)| {
            (0..of.pieces.len())
                .flat_map(move |copy| (0..of.orientations.len()).map(move |o| [kind, copy, o]))
        });
        let (cells, slot_count) = (Bits::<C>::CAPACITY, Bits::<S>::CAPACITY);
        let mut scan = Self {
            numbers,
            slots: slots.collect(),
            changes: vec![[Bits::EMPTY; 2]; slot_count],
            areas: vec![Bits::EMPTY; cells * slot_count],
            fitting: vec![[[Bits::EMPTY; 1 << CHUNK_CELLS]; CHUNKS]; cells],
            links: [(0, Bits::EMPTY); LINKS],
            unwatched: !Bits::EMPTY,
        };
        for (slot, &[kind, copy, _]) in scan.slots.iter().enumerate() {
            scan.changes[slot] =
                [copy, copy + 1].map(|copy| scan.slots_where(|[k, c, _]| [k, c] == [kind, copy]));
        }
        let mut neighbours = vec![Bits::EMPTY; cells];
        for cell in cover.whole.iter() {
            neighbours[scan.numbers[cell]] = scan.numbered(cover.neighbours[cell]);
        }
        scan.index_spots(cover);
        // Only a piece of one cell could fill a cell that is walled in.
        if cover.kinds.iter().all(|kind| kind.orientations[0].area() > 1) {
            scan.link_cells(&neighbours);
            scan.foresee_walls(&neighbours);
        }
        scan
    }

    pub(super) fn start(&self, cover: &Cover, opening: &Opening) -> Node<C, S> {
        let Opening { spot, barred, .. } = opening;
        let free = self.numbered(cover.whole - spot.map_or(Area::EMPTY, |spot| spot.area));
        let slots = self.slots_where(|[kind, copy, orientation]| {
            copy == 0
                && spot.is_none_or(|spot| spot.kind != kind)
                && !barred.contains(&(kind, orientation))
        });
        self.tables().node(free, slots)
    }

    /// The cells that a step covers, by their index in the board.
    pub(super) fn area(&self, free: Bits<C>, slot: usize) -> (Bits<C>, Area) {
        let area = self.areas[free.first() * Bits::<S>::CAPACITY + slot];
        (
            area,
            (0..self.numbers.len())
                .filter(|&cell| self.numbers[cell] != usize::MAX)
                .filter(|&cell| area.has(self.numbers[cell]))
                .collect(),
        )
    }

    /// With lengths that the compiler knows, so that a step checks no index.
    #[inline(always)]
    pub(super) fn tables(&self) -> Tables<'_, C, S> {
        let (cells, slots) = (Bits::<C>::CAPACITY, Bits::<S>::CAPACITY);
        Tables {
            changes: &self.changes[..slots],
            areas: &self.areas[..cells * slots],
            fitting: &self.fitting[..cells],
            links: self.links,
            unwatched: self.unwatched,
        }
    }

    fn numbered(&self, area: Area) -> Bits<C> {
        area.iter().map(|cell| self.numbers[cell]).collect()
    }

    fn slots_where(&self, holds: impl Fn([usize; 3]) -> bool) -> Bits<S> {
        (0..self.slots.len()).filter(|&slot| holds(self.slots[slot])).collect()
    }

    fn index_spots(&mut self, cover: &Cover) {
        let mut possible = vec![Bits::EMPTY; self.numbers.len()];
        let mut needing = vec![[Bits::EMPTY; CHUNKS * CHUNK_CELLS]; self.numbers.len()];
        for alike in cover.spots.chunk_by(|a, b| (a.kind, a.orientation) == (b.kind, b.orientation))
        {
            let slots =
                self.slots_where(|[kind, _, o]| (kind, o) == (alike[0].kind, alike[0].orientation));
            for spot in alike {
                let area = self.numbered(spot.area);
                let first = area.first();
                slots.iter().for_each(|slot| self.areas[first * Bits::<S>::CAPACITY + slot] = area);
                possible[first] = possible[first] | slots;
                for cell in area.without_first().iter() {
                    if let Some(needing) = needing[first].get_mut(cell - first - 1) {
                        *needing = *needing | slots;
                    }
                }
            }
        }
        for ((chunks, possible), needing) in self.fitting.iter_mut().zip(possible).zip(needing) {
            for (table, needing) in chunks.iter_mut().zip(needing.chunks(CHUNK_CELLS)) {
                table[0] = possible;
                // Each cell doubles the table: the half in which it is taken loses those that need it.
                for (cell, &needing) in needing.iter().enumerate() {
                    let (taken, free) = table.split_at_mut(1 << cell);
                    for (taken, free) in taken.iter_mut().zip(free) {
                        (*free, *taken) = (*taken, *taken - needing);
                    }
                }
            }
        }
    }

    /// Takes a slot out of a table wherever that chunk alone shows that it would wall a cell in.
    fn foresee_walls(&mut self, neighbours: &[Bits<C>]) {
        let mut later = !Bits::<C>::EMPTY;
        for (first, areas) in self.areas.chunks(Bits::<S>::CAPACITY).enumerate() {
            later = later.without_first();
            for (slot, &area) in areas.iter().enumerate() {
                let rim = area.iter().fold(Bits::EMPTY, |rim, cell| rim | neighbours[cell]);
                for cell in ((rim & later) - area).iter() {
                    let (chunk, own) =
                        ((cell - first - 1) / CHUNK_CELLS, 1 << ((cell - first - 1) % CHUNK_CELLS));
                    let exits = (neighbours[cell] & later) - area;
                    let seen =
                        exits.window(first + 1 + chunk * CHUNK_CELLS) as usize % (1 << CHUNK_CELLS);
                    if chunk < CHUNKS && seen.count_ones() as usize == exits.len() {
                        for (free, slots) in self.fitting[first][chunk].iter_mut().enumerate() {
                            if free & (seen | own) == own {
                                *slots = *slots - Bits::one(slot);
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
        self.unwatched = by_distance.into_iter().enumerate().flat_map(ends).collect();
    }
}

pub(super) struct Tables<'a, const C: usize, const S: usize> {
    changes: &'a [[Bits<S>; 2]],
    areas: &'a [Bits<C>],
    fitting: &'a [[[Bits<S>; 1 << CHUNK_CELLS]; CHUNKS]],
    links: [(u32, Bits<C>); LINKS],
    unwatched: Bits<C>,
}

impl<const C: usize, const S: usize> Tables<'_, C, S> {
    /// Tries the node's first untried slot. Returns what is then free and left, and whether that
    /// is worth going on from.
    #[inline(always)]
    pub(super) fn step(&self, node: Node<C, S>) -> (Bits<C>, Bits<S>, bool) {
        let slot = node.untried.first();
        let area = self.areas[node.free.first() * Bits::<S>::CAPACITY + slot];
        let free = node.free - area;
        let mut linked = self.unwatched;
        for (distance, cells) in self.links {
            let pairs = free & free.lowered(distance) & cells;
            linked = linked | pairs | pairs.raised(distance);
        }
        let [spent, next] = self.changes[slot];
        let slots = (node.slots - spent) | next;
        (free, slots, ((area - node.free) | (free - linked)).is_empty())
    }

    #[inline(always)]
    pub(super) fn node(&self, free: Bits<C>, slots: Bits<S>) -> Node<C, S> {
        let first = free.first();
        let (mut untried, mut window) = (slots, free.window(first) >> 1);
        for table in &self.fitting[first] {
            untried = untried & table[window as usize % table.len()];
            window >>= CHUNK_CELLS;
        }
        Node { free, slots, untried }
    }
}

impl<const C: usize, const S: usize> Node<C, S> {
    pub(super) const DEAD: Self =
        Self { free: Bits::EMPTY, slots: Bits::EMPTY, untried: Bits::EMPTY };

    /// Itself, with each of its untried slots alone.
    pub(super) fn each_try(self) -> impl Iterator<Item = Self> {
        self.untried.iter().map(move |slot| Self { untried: Bits::one(slot), ..self })
    }
}
