//! Solo self-play under random garbage, which generates a network's training samples.
//!
//! A beam is played through a random game. Each position's target is the value of its best child:
//! a TD(λ) mix of the network's prediction for that child and the child's own target.

use asobiba_core::{Deck, Rng, Seed, Stream};
use asobiba_stacker::{
    Bag, COLUMNS, Kicks, Move, Movement, PREVIEWS, Piece, Player, RuleSet, Rules,
};

use crate::{
    features::{self, ACTIVE, Upcoming},
    network::{DISCOUNT, Network},
    node::Node,
    seen_set::SeenSet,
};

const PIECES: usize = 150;
/// The value of topping out.
const LOSS: f32 = -20_000.0;
/// The sizes of incoming attacks, whose mean is 4.5.
const ATTACKS: [u32; 14] = [1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 7, 8, 10];
/// The range of a game's percentage of pieces that bring an attack.
const PRESSURE: [u32; 2] = [3, 17];
/// The percentage of attacks that another follows with the next piece, as in a combo.
const FOLLOW_UPS: u32 = 35;
/// The percentage of attacks that cannot enter after the first lock.
const DELAYED: u32 = 30;
/// The percentage of pieces after which the beam gains a random position, and after which it is
/// replaced by one. A search meets poor positions too, and so does a review.
const STRAYS: u32 = 40;
const BLUNDERS: u32 = 1;

type Sample = asobiba_network::Sample<ACTIVE>;

/// The settings of self-play.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    /// The rule set.
    pub set: RuleSet,
    /// The beam has from 1 to this many positions.
    pub width: u32,
    /// The λ of TD(λ), from 0 to 1: how much a child's outcome counts against its prediction.
    pub lambda: f32,
}

/// A position in the beam.
struct Kept {
    node: Node,
    /// The rewards on its way here, less those of the beam's best.
    lead: f32,
}

/// A move from the beam.
#[derive(Clone, Copy)]
struct Child {
    /// An index into the beam.
    parent: usize,
    step: Move,
    reward: f32,
    /// The reward, plus the discounted prediction for the position after it.
    value: f32,
}

/// What is the same for the whole beam while it plays one piece.
struct Turn {
    piece: Piece,
    upcoming: Upcoming,
    not_due: u32,
}

impl SelfPlay {
    /// Plays one game, and returns a sample for each position that was in the beam.
    pub fn play(&self, network: &Network, seed: Seed) -> Vec<Sample> {
        let mut rng = Rng::new(seed, Stream::Cpu);
        let mut deck = Deck::<Player>::new(&Rules::default(), seed);
        let pieces = deck.pieces(PIECES + 1 + PREVIEWS);
        let width = 1 + rng.below(self.width) as usize;
        let pressure = PRESSURE[0] + rng.below(PRESSURE[1] - PRESSURE[0]);
        let mut beam = vec![Kept { node: Node::empty(self.set, pieces[0]), lead: 0.0 }];
        let mut upcoming = look_ahead(pieces, 1, &mut rng);
        // Each sample's parent and the move from it. The first position has neither.
        let (mut samples, mut origins) = (Vec::new(), vec![None]);
        let mut attack = 0;
        for number in 1..PIECES {
            let first = samples.len();
            let sample =
                |kept: &Kept| Sample { features: features::of(&kept.node, &upcoming), value: LOSS };
            samples.extend(beam.iter().map(sample));
            let is_attacked = rng.chance(if attack > 0 { FOLLOW_UPS } else { pressure });
            attack = if is_attacked { rng.pick(&ATTACKS) } else { 0 };
            let hole = rng.below(COLUMNS as u32) as usize;
            beam.iter_mut().for_each(|kept| kept.node.take_garbage(hole, attack));
            upcoming = look_ahead(pieces, number + 1, &mut rng);
            let not_due = if rng.chance(DELAYED) { attack } else { 0 };
            let turn = Turn { piece: pieces[number], upcoming, not_due };

            let mut children = self.expand(network, &beam, &turn);
            let is_last = number + 1 == PIECES;
            let chosen =
                choose(&mut children, &beam, &turn, if is_last { 0 } else { width }, &mut rng);
            for child in children {
                raise(&mut samples[first + child.parent], child.value);
            }
            origins.extend(chosen.iter().map(|&(child, _)| Some((first + child.parent, child))));
            beam = next_beam(&beam, &chosen);
            if beam.is_empty() {
                break;
            }
        }
        for (at, origin) in origins.into_iter().enumerate().rev() {
            if let Some((parent, Child { reward, value, .. })) = origin {
                let outcome = reward + discount() * samples[at].value;
                raise(&mut samples[parent], value + self.lambda * (outcome - value));
            }
        }
        samples
    }

    /// Returns every move from the beam that does not top out.
    fn expand(&self, network: &Network, beam: &[Kept], turn: &Turn) -> Vec<Child> {
        let table = self.set.table();
        let movement = Movement { kicks: table.kicks.unwrap_or(Kicks::Srs), spins: table.spins };
        let mut children = Vec::new();
        for (parent, Kept { node, .. }) in beam.iter().enumerate() {
            let other = node.reserve.filter(|&reserve| reserve != turn.piece);
            for piece in [turn.piece].into_iter().chain(other) {
                node.board.for_each_move(piece, movement, |step| {
                    let (after, clear) = node.after(Some(turn.piece), step, turn.not_due);
                    if !after.is_lost(step) {
                        let reward = node.earnings(&after, clear) as f32;
                        let predicted = network.value(&features::of(&after, &turn.upcoming));
                        let value = reward + discount() * predicted as f32;
                        children.push(Child { parent, step, reward, value });
                    }
                });
            }
        }
        children
    }
}

fn discount() -> f32 {
    DISCOUNT as f32 / 1024.0
}

fn raise(sample: &mut Sample, value: f32) {
    sample.value = value.max(sample.value);
}

/// Returns what is known of the pieces from `first` on. As in a search, any number of the previews
/// may be left, and most often none.
fn look_ahead(pieces: &[Piece], first: usize, rng: &mut Rng) -> Upcoming {
    let end = first + (rng.below(PREVIEWS as u32 + 3) as usize).saturating_sub(2);
    let dealt = &pieces[end - end % Piece::ALL.len()..end];
    Upcoming::new(&pieces[first..end], dealt.iter().copied().fold(Bag::default(), Bag::after))
}

/// Takes the next beam out of the children.
fn choose(
    children: &mut Vec<Child>,
    beam: &[Kept],
    turn: &Turn,
    width: usize,
    rng: &mut Rng,
) -> Vec<(Child, Node)> {
    if children.is_empty() || width == 0 {
        return Vec::new();
    }
    let played = |child: Child| {
        (child, beam[child.parent].node.after(Some(turn.piece), child.step, turn.not_due).0)
    };
    let mut any =
        |rng: &mut Rng| played(children.swap_remove(rng.below(children.len() as u32) as usize));
    if rng.chance(BLUNDERS) {
        return vec![any(rng)];
    }
    let mut chosen = Vec::from_iter(rng.chance(STRAYS).then(|| any(rng)));

    let rank = |child: &Child| beam[child.parent].lead + child.value;
    let best_first = |a: &Child, b: &Child| rank(b).total_cmp(&rank(a));
    let shortlist = children.len().min(3 * width);
    if shortlist < children.len() {
        children.select_nth_unstable_by(shortlist, best_first);
    }
    children[..shortlist].sort_unstable_by(best_first);
    let (mut seen, full) = (SeenSet::new(width), chosen.len() + width);
    let is_taken = |child: &mut Child| {
        let taken = (chosen.len() < full).then(|| played(*child));
        let taken = taken.filter(|(_, node)| seen.insert(node.key()));
        chosen.extend(taken);
        taken.is_some()
    };
    children.extract_if(..shortlist, is_taken).for_each(drop);
    chosen
}

fn next_beam(beam: &[Kept], chosen: &[(Child, Node)]) -> Vec<Kept> {
    let sum = |child: &Child| (beam[child.parent].lead + child.reward) / discount();
    let best = chosen.iter().map(|(child, _)| sum(child)).fold(f32::MIN, f32::max);
    chosen.iter().map(|(child, node)| Kept { node: *node, lead: sum(child) - best }).collect()
}
