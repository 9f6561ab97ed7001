//! Finding groups and running chains: the inner loop of every CPU.
//!
//! All colours are handled at once. Comparing the planes with their own shifts gives the bonds
//! between equal neighbours, and groups of four are read off the bonds without flood filling.

use crate::{Bits, Cell, Field, RuleSet, score};

/// Which puyos are joined to a neighbour of their colour.
#[derive(Clone, Copy, Debug)]
pub struct Connections {
    /// Puyos joined to the one above.
    up: Bits,
    /// Puyos joined to the one on their right.
    right: Bits,
}

impl Connections {
    /// The bonds within a set of puyos of one colour.
    #[inline]
    pub fn within(puyos: Bits) -> Self {
        Self { up: puyos & puyos.down(), right: puyos & puyos.left() }
    }

    /// The puyos with at least one, two and three bonds.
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

    /// These puyos and all that are bonded to one of them.
    #[inline]
    pub fn grow(self, puyos: Bits) -> Bits {
        let vertical = (puyos & self.up).up() | (puyos.down() & self.up);
        let sideways = (puyos & self.right).right() | (puyos.left() & self.right);
        puyos | vertical | sideways
    }

    /// The puyos in groups of four or more.
    #[inline]
    pub fn popping(self) -> Option<Bits> {
        // A group has four puyos exactly if one has three bonds, or two with two bonds are joined.
        // Every other puyo of such a group is a leaf beside one of those.
        let [_, twos, threes] = self.degrees();
        let lower = twos & twos.down() & self.up;
        let left = twos & twos.left() & self.right;
        let core = threes | lower | left;
        (!core.is_empty()).then(|| self.grow(core | lower.up() | left.right()))
    }

    /// The groups that these puyos fall into.
    #[inline]
    pub(crate) fn groups(self, mut puyos: Bits) -> impl Iterator<Item = Bits> {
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
    /// Those, and the garbage that goes with them.
    pub cleared: Bits,
    /// How many coloured puyos pop.
    pub puyos: u32,
    pub multiplier: u32,
}

impl Link {
    #[inline]
    pub fn points(&self) -> u32 {
        10 * self.puyos * self.multiplier
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub links: u8,
    pub score: u32,
}

impl Field {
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

    /// What pops now, scored as link `number` of a chain, counted from 1.
    #[inline(always)]
    pub fn link(&self, set: RuleSet, number: u8) -> Option<Link> {
        let connections = self.connections(set);
        let popped = connections.popping()?;
        let cleared = popped | (popped.neighbours() & self.garbage() & set.popping_zone());
        let puyos = popped.count();
        // Fewer than eight puyos cannot be two groups.
        let (colours, group_bonus) = if puyos < 8 {
            (1, score::group_bonus(puyos))
        } else {
            self.survey(connections, popped)
        };
        Some(Link {
            popped,
            cleared,
            puyos,
            multiplier: score::multiplier(number, colours, group_bonus),
        })
    }

    /// Pops and drops until nothing more pops.
    #[inline]
    pub fn simulate(&mut self, set: RuleSet) -> Chain {
        let (mut field, mut chain) = (*self, Chain::default());
        while let Some(link) = field.link(set, chain.links + 1) {
            chain = Chain { links: chain.links + 1, score: chain.score + link.points() };
            field.remove(link.cleared);
        }
        *self = field;
        chain
    }

    /// How many colours pop, and the sum of their groups' bonuses.
    #[cold]
    fn survey(self, connections: Connections, mut popped: Bits) -> (u32, u32) {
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
