//! A round that begins in the middle of another.

use asobiba_core::{FrameGame, Midgame, Seed, Setup};
use asobiba_puyo::{Player, PlayerOptions, Resumed};
use asobiba_puyo_engine::Opponent;

use super::Course;
use crate::{Error, TakeOver};

/// The same pieces last this long, and fresh ones follow.
const MOST_PAIRS: usize = 300;

fn short(number: u32) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

impl Course {
    pub(crate) fn take_over(
        &self,
        TakeOver { frame, seat, is_fresh, has_rival }: TakeOver,
        options: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        let hands = &self.seats.get(seat).ok_or(Error::Seat(seat))?.hands;
        let mut clear = hands.iter().filter_map(|hand| Some((hand, hand.seen.as_ref()?)));
        let last = clear.clone().next_back();
        let (hand, seen) =
            clear.find(|(hand, _)| hand.ends > frame).or(last).ok_or(Error::NoTurn)?;

        // Both queues end with the same pair of the deal, so that the seats stay in step after it.
        let left =
            |seat: usize| self.seats[seat].pairs.get(hand.placed[seat]..).unwrap_or_default();
        let surplus = (0..self.seats.len()).map(|seat| left(seat).len()).min().unwrap_or(0);
        let surplus = surplus.saturating_sub(MOST_PAIRS);
        let queue = |seat| {
            let count = if is_fresh { 1 + Player::PREVIEWS } else { left(seat).len() - surplus };
            left(seat).iter().copied().take(count).collect()
        };
        let midgame = Midgame { elapsed: seen.frame, ..Midgame::default() };
        let (all_clear, row_14) = (seen.all_clear, seen.row_14);
        let mut own = Resumed { queue: queue(seat), all_clear, row_14, midgame };
        let seated = |field, resumed, options: &PlayerOptions| PlayerOptions {
            field,
            resumed: Some(resumed),
            ..options.clone()
        };

        let rival = has_rival.then(|| match seen.opponent {
            None => seated(seen.field, own.clone(), &PlayerOptions::default()),
            Some(Opponent { mut field, all_clear, garbage, chain_frames, .. }) => {
                let has_popped = field.simulate(self.rules.set).links > 0;
                let all_clear =
                    if has_popped { self.rules.set.earns_all_clear(&field) } else { all_clear };
                let waiting = vec![(short(garbage), 0, 0)];
                let mut midgame =
                    Midgame { busy: short(chain_frames), waiting, ..own.midgame.clone() };
                let running = seen.garbage.saturating_sub(seen.settled_garbage);
                own.midgame.waiting = vec![
                    (short(seen.settled_garbage), 0, 2),
                    (short(running), short(seen.garbage_frames), 4),
                ];
                own.midgame.face(&mut midgame);
                let resumed = Resumed { queue: queue(1 - seat), all_clear, row_14: 0, midgame };
                seated(field, resumed, &PlayerOptions::default())
            }
        });
        let seats = [seated(seen.field, own, options)].into_iter().chain(rival).collect();
        Ok(Setup { rules: self.rules, seats, seed })
    }
}
