//! Finding groups and running chains: the inner loop of every CPU.
//!
//! All colours are handled at once. Comparing the bit planes with their own shifts gives the
//! connections between equal neighbours, and groups of four are found from those without flood
//! filling.

use crate::{Bits, Cell, Field, RuleSet, score};

/// Which puyos are connected to a neighbour of their own colour.
#[derive(Clone, Copy, Debug)]
pub struct Connections {
    /// Puyos connected to the one above.
    up: Bits,
    /// Puyos connected to the one on their right.
    right: Bits,
}

impl Connections {
    /// Returns the connections within a set of puyos of one colour.
    #[inline]
    pub fn within(puyos: Bits) -> Self {
        Self { up: puyos & puyos.down(), right: puyos & puyos.left() }
    }

    /// Returns the puyos that are connected to the one below, and those connected sideways.
    #[inline]
    pub fn directions(self) -> [Bits; 2] {
        [self.up.up(), self.right | self.right.right()]
    }

    /// Returns the puyos with at least one, two and three connections.
    #[inline]
    pub fn degrees(self) -> [Bits; 3] {
        let (down, left) = (self.up.up(), self.right.right());
        let (any_vertical, both_vertical) = (self.up | down, self.up & down);
        let (any_sideways, both_sideways) = (self.right | left, self.right & left);
        [
            any_vertical | any_sideways,
            both_vertical | both_sideways | (any_vertical & any_sideways),
            (both_vertical & any_sideways) | (both_sideways & any_vertical),
        ]
    }

    /// Returns these puyos and all that are directly connected to one of them.
    #[inline]
    pub fn grow(self, puyos: Bits) -> Bits {
        let vertical = (puyos & self.up).up() | (puyos.down() & self.up);
        let sideways = (puyos & self.right).right() | (puyos.left() & self.right);
        puyos | vertical | sideways
    }

    /// Returns the puyos in groups of four or more, or `None` if there is no such group.
    #[inline]
    pub fn popping(self) -> Option<Bits> {
        // A group has four or more puyos exactly if one has three connections, or two neighbours
        // have two each. Every other puyo of such a group is a leaf beside one of those.
        let [_, twos, threes] = self.degrees();
        let lower = twos & twos.down() & self.up;
        let left = twos & twos.left() & self.right;
        let core = threes | lower | left;
        (!core.is_empty()).then(|| self.grow(core | lower.up() | left.right()))
    }

    /// Splits these puyos into their groups.
    #[inline]
    pub fn groups(self, mut puyos: Bits) -> impl Iterator<Item = Bits> {
        std::iter::from_fn(move || {
            let group = self.group_of(Bits::only(puyos.spots().next()?));
            puyos = puyos.without(group);
            Some(group)
        })
    }

    fn group_of(self, mut group: Bits) -> Bits {
        loop {
            let grown = self.grow(group);
            if grown == group {
                return group;
            }
            group = grown;
        }
    }
}

/// One step of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The coloured puyos that pop.
    pub popped: Bits,
    /// The popped puyos, and the garbage beside them.
    pub cleared: Bits,
    /// The hard puyos that turn into garbage.
    pub softened: Bits,
    /// How many coloured puyos pop.
    pub puyos: u32,
    /// The sum of the chain, colour and group bonuses, from 1 to 999.
    pub multiplier: u32,
}

impl Link {
    /// Returns the points that the link scores.
    #[inline]
    pub fn points(&self) -> u32 {
        10 * self.puyos * self.multiplier
    }
}

/// The result of a whole chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    /// Its length, or 0 if nothing popped.
    pub links: u8,
    /// The points of all its links.
    pub score: u32,
}

/// Returns the cells that have at least two of these as neighbours.
#[cold]
fn beside_two(cells: Bits) -> Bits {
    let (up, down, left, right) = (cells.up(), cells.down(), cells.left(), cells.right());
    (up & down) | (left & right) | ((up | down) & (left | right))
}

impl Field {
    /// Returns the connections between puyos of one colour, in the rows that can pop.
    #[inline]
    pub fn connections(&self, set: RuleSet) -> Connections {
        let [a, b, c] = self.planes;
        let coloured = self.occupied().without(self.garbage()) & set.popping_zone();
        let unlike_above = (a ^ a.down()) | (b ^ b.down()) | (c ^ c.down());
        let unlike_right = (a ^ a.left()) | (b ^ b.left()) | (c ^ c.left());
        Connections {
            up: (coloured & coloured.down()).without(unlike_above),
            right: coloured.without(unlike_right),
        }
    }

    /// Returns what pops now, scored as link `number` of a chain, counted from 1.
    #[inline(always)]
    pub fn link(&self, set: RuleSet, number: u8) -> Option<Link> {
        let connections = self.connections(set);
        let popped = connections.popping()?;
        let hit = popped.neighbours() & self.garbage() & set.popping_zone();
        let hard = hit & self.planes[0];
        let softened = if hard.is_empty() { hard } else { hard.without(beside_two(popped)) };
        let cleared = popped | hit.without(softened);
        let puyos = popped.count();
        // Fewer than eight puyos cannot be two groups.
        let (colours, group_bonus) = if puyos < 8 {
            (1, score::group_bonus(puyos))
        } else {
            self.colours_and_group_bonus(connections, popped)
        };
        Some(Link {
            popped,
            cleared,
            softened,
            puyos,
            multiplier: score::multiplier(number, colours, group_bonus),
        })
    }

    /// Clears what the link clears, and lets the rest fall.
    #[inline]
    pub fn pop(&mut self, link: &Link) {
        self.planes[0] = self.planes[0].without(link.softened);
        self.remove(link.cleared);
    }

    /// Runs the chain: pops groups and drops what is above them until nothing more pops.
    // Each inlined copy would add to the page's size.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn simulate(&mut self, set: RuleSet) -> Chain {
        let (mut field, mut chain) = (*self, Chain::default());
        while let Some(link) = field.link(set, chain.links + 1) {
            chain = Chain { links: chain.links + 1, score: chain.score + link.points() };
            field.pop(&link);
        }
        *self = field;
        chain
    }

    /// Returns how many colours pop, and the sum of their groups' bonuses.
    #[cold]
    fn colours_and_group_bonus(self, connections: Connections, mut popped: Bits) -> (u32, u32) {
        let (mut colours, mut group_bonus) = (0_u8, 0);
        while let Some(spot) = popped.spots().next() {
            let group = connections.group_of(Bits::only(spot));
            colours |= 1 << Cell::code(self.get(spot));
            group_bonus += score::group_bonus(group.count());
            popped = popped.without(group);
        }
        (colours.count_ones(), group_bonus)
    }
}
