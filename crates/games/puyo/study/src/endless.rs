//! Endless practice on a numbered deal.

use asobiba_core::{FrameGame, Midgame, Record, Seed, Setup};
use asobiba_puyo::{Cell, Colour, Pair, Player, PlayerOptions, Resumed, Rules, numbered_deal};
use asobiba_puyo_engine::best_trigger;
use asobiba_review::Error;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::history::position_of;

const DEAL_PAIRS: u32 = 128;

/// How a round of endless practice begins.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Endless {
    /// The deal's number.
    pub deal: u16,
    /// The garbage that falls after the next pair.
    pub garbage: u16,
    /// Whether a CPU plays the same pairs, from the same field.
    pub has_rival: bool,
}

impl Endless {
    /// With a `record`, the round goes on from the field and the pair at which that one stopped.
    pub fn setup(
        self,
        record: Option<&Record<Player>>,
        player: PlayerOptions,
    ) -> Result<Setup<Player>, Error> {
        let mut start = PlayerOptions::default();
        let mut resumed = Resumed { deal: Some((self.deal, 0)), ..Resumed::default() };
        let mut garbage = self.garbage;
        if let Some(record) = record {
            let end = record.replay()?;
            let (position, side) = (position_of(&end, 0), end.side(0));
            let first = record.setup.seats[0].resumed.as_ref().and_then(|resumed| resumed.deal);
            let used = first.map_or(0, |(_, skipped)| skipped.into()) + side.placed();
            start.field = position.field;
            start.field.simulate(position.rules);
            let deal = Some((self.deal, (used % DEAL_PAIRS) as u8));
            resumed =
                Resumed { deal, all_clear: position.all_clear, row_14: position.row_14, ..resumed };
            garbage = garbage.saturating_add(side.tray().try_into().unwrap_or(u16::MAX));
        }
        let waiting = Vec::from_iter((garbage > 0).then_some((garbage, 0, self.deal as u8 % 6)));
        let mut own =
            Resumed { midgame: Midgame { waiting, ..Midgame::default() }, ..resumed.clone() };
        if self.has_rival {
            own.midgame.face(&mut resumed.midgame);
        }
        let own = PlayerOptions { field: start.field, resumed: Some(own), ..player };
        let rival = self.has_rival.then_some(PlayerOptions { resumed: Some(resumed), ..start });
        Ok(Setup::new(
            Rules::default(),
            [own].into_iter().chain(rival).collect(),
            Seed::from(u64::from(self.deal)),
        ))
    }
}

/// Returns the first deal after that number, going round, which begins with those pairs.
///
/// Letters stand for any colours, equal ones for the same, so `AAAB` and `RR RG` mean the same.
/// The order within a pair is free.
pub fn deal_with_opening(opening: &str, after: u16) -> Option<u16> {
    let letters =
        Vec::from_iter(opening.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()));
    if letters.is_empty() || !letters.len().is_multiple_of(2) {
        return None;
    }
    (0..=u16::MAX)
        .map(|step| after.wrapping_add(step).wrapping_add(1))
        .find(|&number| fits(&letters, &numbered_deal(number), &[]))
}

fn fits(letters: &[char], pairs: &[Pair], known: &[(char, Colour)]) -> bool {
    let ([first, second, rest @ ..], [pair, later @ ..]) = (letters, pairs) else {
        return letters.is_empty();
    };
    [[pair.pivot, pair.other], [pair.other, pair.pivot]].into_iter().any(|[one, two]| {
        let known = [known, &[(*first, one), (*second, two)]].concat();
        let agrees = |a: &(char, Colour)| known.iter().all(|b| (a.0 == b.0) == (a.1 == b.1));
        known.iter().rev().take(2).all(agrees) && fits(rest, later, &known)
    })
}

/// The longest chain that a field holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Potential {
    pub links: u8,
    pub points: u32,
    /// The puyos that fire it: each one's column, row and letter.
    pub trigger: Vec<(u8, u8, char)>,
}

/// Returns the first seat's potential chain at the end of the round so far.
pub fn potential(record: &Record<Player>) -> Result<Option<Potential>, Error> {
    let position = position_of(&record.replay()?, 0);
    Ok(best_trigger(&position.field, &position).map(|found| {
        let (height, letter) =
            (position.field.height(found.column), Cell::from(found.colour).letter());
        let trigger =
            (height..height + found.needed).map(|row| (found.column, row, letter)).collect();
        Potential { links: found.chain.links, points: found.chain.score, trigger }
    }))
}
