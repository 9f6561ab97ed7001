//! Solo self-play, which generates the field network's training samples.
//!
//! A beam is played to the end of a random game. Each field's target is the value of its best
//! child: a TD(λ) mix of the network's prediction for that child and the child's own target.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::{Colour, ColumnOrder, Field, Pair, RuleSet};

use crate::{
    beam::MAIN_CHAIN_LINKS,
    features::{ACTIVE, Features},
    moves::{for_later_moves, play},
    network::Network,
};

const SET: RuleSet = RuleSet::Tsu;
const PALETTE: &[Colour] = Colour::ALL.split_at(4).0;
const MAX_PAIRS: usize = 55;
/// The discount factor for each pair.
const DISCOUNT: f32 = 0.995;
/// Out of 1,000 pairs: how often garbage falls, and how often only a random move is kept.
const GARBAGE_RATE: u32 = 6;
const RANDOM_MOVE_RATE: u32 = 4;

type Sample = asobiba_network::Sample<ACTIVE>;

/// The settings of solo self-play.
#[derive(Clone, Copy, Debug)]
pub struct SoloSelfPlay {
    /// The beam has from 1 to this many fields.
    pub width: u32,
    /// The λ of TD(λ), from 0 to 1: how much a child's outcome counts against its prediction.
    pub lambda: f32,
    /// The discount factor for each link that pops on the way. If it were near 1 from the start,
    /// the network would learn from its own errors to keep popping for ever.
    pub link_discount: f32,
}

#[derive(Clone, Copy)]
struct Child {
    field: Field,
    /// An index into the samples, or `None` if garbage or a random move came between.
    parent: Option<usize>,
    discount: f32,
    value: f32,
}

impl SoloSelfPlay {
    /// Plays one game, and returns a sample for each field that was in the beam.
    pub fn play(&self, network: &Network, seed: Seed) -> Vec<Sample> {
        let mut rng = Rng::new(seed, Stream::Cpu);
        let width = 1 + rng.below(self.width) as usize;
        let mut beam =
            vec![Child { field: Field::default(), parent: None, discount: 1.0, value: 0.0 }];
        let (mut samples, mut visited) = (Vec::new(), Vec::new());
        for _ in 0..MAX_PAIRS {
            let pair = Pair { pivot: rng.pick(PALETTE), other: rng.pick(PALETTE) };
            let mut children = Vec::new();
            for node in &beam {
                let value = self.expand(network, node.field, pair, samples.len(), &mut children);
                let features = Features::of(&node.field, SET, PALETTE).input;
                samples.push(Sample { features, value });
            }
            visited.append(&mut beam);
            if children.is_empty() {
                break;
            }
            beam = choose(&mut children, width, &mut rng);
            for child in &children {
                raise(&mut samples, child.parent, child.value);
            }
        }
        for child in beam {
            raise(&mut samples, child.parent, child.value);
        }
        for (at, child) in visited.iter().enumerate().rev() {
            samples[at].value *= DISCOUNT;
            let td_error = child.discount * samples[at].value - child.value;
            raise(&mut samples, child.parent, child.value + self.lambda * td_error);
        }
        samples
    }

    /// Adds the field's children, and returns the points of the best main chain that the pair
    /// fires.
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
            Some((_, chain)) if chain.links >= MAIN_CHAIN_LINKS => fired = chain.score.max(fired),
            Some((field, chain)) => {
                let discount = (0..chain.links).fold(1.0, |left, _| left * self.link_discount);
                let value =
                    discount * network.value(&Features::of(&field, SET, PALETTE).input) as f32;
                children.push(Child { field, parent: Some(parent), discount, value });
            }
            None => {}
        });
        fired as f32
    }
}

fn raise(samples: &mut [Sample], at: Option<usize>, points: f32) {
    if let Some(at) = at {
        samples[at].value = points.max(samples[at].value);
    }
}

/// Takes the next beam out of the children. It has some poor fields, since a search meets those
/// too.
fn choose(children: &mut Vec<Child>, width: usize, rng: &mut Rng) -> Vec<Child> {
    children.sort_unstable_by(|a, b| b.value.total_cmp(&a.value));
    let any = Child { parent: None, ..rng.pick(children) };
    let roll = rng.below(1000);
    if roll < RANDOM_MOVE_RATE {
        return vec![any];
    }
    if roll < RANDOM_MOVE_RATE + GARBAGE_RATE {
        let (mut field, amount) = (children[0].field, rng.pick(&[2, 4, 6, 9, 12, 18, 24]));
        field.drop_garbage(SET, amount, ColumnOrder::random(rng));
        return Vec::from_iter((!field.is_topped_out()).then_some(Child { field, ..any }));
    }
    let mut beam: Vec<Child> = Vec::new();
    children.retain(|child| {
        let is_taken =
            beam.len() < width && beam.last().is_none_or(|last| last.field != child.field);
        if is_taken {
            beam.push(*child);
        }
        !is_taken
    });
    if rng.chance(12) {
        beam.push(any);
    }
    beam
}
