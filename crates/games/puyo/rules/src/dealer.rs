//! Generates the sequence of pairs.

use asobiba_core::Rng;

use crate::{Colour, Pair, PlayerOptions, RuleSet, Rules, numbered_deal};

const POOL_PUYOS: usize = 256;
const POOL_PAIRS: usize = POOL_PUYOS / 2;

pub(crate) fn deal(rules: &Rules, seat: &PlayerOptions, rng: &mut Rng, dealt: &mut Vec<Pair>) {
    if let Some((number, skipped)) = seat.resumed.as_ref().and_then(|resumed| resumed.deal) {
        let pairs = numbered_deal(number);
        return dealt.extend(pairs.iter().cycle().skip(skipped.into()).take(pairs.len()));
    }
    let colours = rules.colours.colours();
    match rules.set {
        RuleSet::Classic => dealt.push(Pair { pivot: rng.pick(colours), other: rng.pick(colours) }),
        RuleSet::Tsu if dealt.is_empty() => {
            dealt.extend(
                pool(colours, rng).chunks(2).map(|two| Pair { pivot: two[0], other: two[1] }),
            );
        }
        RuleSet::Tsu => dealt.push(dealt[dealt.len() - POOL_PAIRS]),
    }
}

fn pool(colours: &[Colour], rng: &mut Rng) -> Vec<Colour> {
    let mut pool: Vec<_> = colours.iter().copied().cycle().take(POOL_PUYOS).collect();
    // Reshuffling until the first two pairs have at most three colours keeps the shares equal, and
    // favours no opening.
    loop {
        rng.shuffle(&mut pool);
        if colours.iter().filter(|colour| pool[..4].contains(colour)).count() <= 3 {
            return pool;
        }
    }
}
