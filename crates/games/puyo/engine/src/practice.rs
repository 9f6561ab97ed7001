//! Games that the network plays alone, to learn from.
//!
//! A beam is played to the end of a random game. Each field in it should have been valued at its best
//! child's worth: partly what the network says of that child, and partly what came of it.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::{Colour, ColumnOrder, Field, Pair, RuleSet};

use crate::{
    beam::SPENT_LINKS,
    features::Features,
    moves::{for_later_moves, play},
    network::Network,
};

const SET: RuleSet = RuleSet::Tsu;
const PALETTE: &[Colour] = Colour::ALL.split_at(4).0;
const MOST_PAIRS: usize = 55;
/// What is left of a field's worth after each pair.
const PATIENCE: f32 = 0.995;
/// In a thousand pairs: how often garbage falls, and how often a random move alone is kept.
const GARBAGE_RATE: u32 = 6;
const BLUNDER_RATE: u32 = 4;

#[derive(Clone, Copy)]
pub struct Lesson {
    pub features: Features,
    pub points: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Practice {
    /// The beam has from 1 to this many fields.
    pub width: u32,
    /// How far what came of a child counts, from 0 to 1.
    pub hindsight: f32,
    /// What is left of a field's worth after each link that pops on the way. Near 1 from the start,
    /// the network would learn to pop for ever on the strength of its own errors.
    pub thrift: f32,
}

#[derive(Clone, Copy)]
struct Child {
    field: Field,
    /// An index into the lessons, unless garbage has come between.
    parent: Option<usize>,
    discount: f32,
    worth: f32,
}

impl Practice {
    pub fn play(&self, network: &Network, seed: Seed) -> Vec<Lesson> {
        let mut rng = Rng::new(seed, Stream::Cpu);
        let width = 1 + rng.below(self.width) as usize;
        let mut beam =
            vec![Child { field: Field::default(), parent: None, discount: 1.0, worth: 0.0 }];
        let (mut lessons, mut followed) = (Vec::new(), Vec::new());
        for _ in 0..MOST_PAIRS {
            let pair = Pair { pivot: rng.pick(PALETTE), other: rng.pick(PALETTE) };
            let mut children = Vec::new();
            for node in &beam {
                let points = self.expand(network, node.field, pair, lessons.len(), &mut children);
                lessons.push(Lesson { features: Features::of(&node.field, SET, PALETTE), points });
            }
            followed.append(&mut beam);
            if children.is_empty() {
                break;
            }
            beam = choose(&mut children, width, &mut rng);
            for child in &children {
                raise(&mut lessons, child.parent, child.worth);
            }
        }
        for child in beam {
            raise(&mut lessons, child.parent, child.worth);
        }
        for (at, child) in followed.iter().enumerate().rev() {
            lessons[at].points *= PATIENCE;
            let surprise = child.discount * lessons[at].points - child.worth;
            raise(&mut lessons, child.parent, child.worth + self.hindsight * surprise);
        }
        lessons
    }

    /// Returns the best chain that the pair fires.
    fn expand(
        &self,
        network: &Network,
        field: Field,
        pair: Pair,
        parent: usize,
        children: &mut Vec<Child>,
    ) -> f32 {
        let mut fired = 0;
        for_later_moves(&field, pair, |placement| match play(field, pair, placement, SET) {
            Some((_, chain)) if chain.links >= SPENT_LINKS => fired = chain.score.max(fired),
            Some((field, chain)) => {
                let discount = (0..chain.links).fold(1.0, |left, _| left * self.thrift);
                let worth = discount * network.value(&Features::of(&field, SET, PALETTE)) as f32;
                children.push(Child { field, parent: Some(parent), discount, worth });
            }
            None => {}
        });
        fired as f32
    }
}

fn raise(lessons: &mut [Lesson], at: Option<usize>, points: f32) {
    if let Some(at) = at {
        lessons[at].points = points.max(lessons[at].points);
    }
}

/// Takes the next beam out of the children. A search also meets poor fields, so some are among it.
fn choose(children: &mut Vec<Child>, width: usize, rng: &mut Rng) -> Vec<Child> {
    children.sort_unstable_by(|a, b| b.worth.total_cmp(&a.worth));
    let any = Child { parent: None, ..rng.pick(children) };
    let lot = rng.below(1000);
    if lot < BLUNDER_RATE {
        return vec![any];
    }
    if lot < BLUNDER_RATE + GARBAGE_RATE {
        let (mut field, amount) = (children[0].field, rng.pick(&[2, 4, 6, 9, 12, 18, 24]));
        field.drop_garbage(SET, amount, ColumnOrder::random(rng));
        return Vec::from_iter((!field.is_topped_out()).then_some(Child { field, ..any }));
    }
    let mut beam: Vec<Child> = Vec::new();
    children.retain(|child| {
        let is_taken =
            beam.len() < width && beam.last().is_none_or(|last| last.field != child.field);
        beam.extend(is_taken.then_some(*child));
        !is_taken
    });
    beam.extend(rng.chance(12).then_some(any));
    beam
}
