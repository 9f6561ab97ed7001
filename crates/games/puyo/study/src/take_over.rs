//! A round that begins in the middle of another.

use asobiba_core::{FrameGame, Midgame, Seed, Setup};
use asobiba_puyo::{Player, PlayerOptions, Resumed};
use asobiba_puyo_engine::Opponent;
use asobiba_review::{Error, TakeOverOptions, TakeOvers};

use crate::{Drawing, PuyoReview, history::History};

/// The record's own pairs last this long, and fresh ones follow.
const MAX_PAIRS: usize = 300;

fn saturate(number: u32) -> u16 {
    number.try_into().unwrap_or(u16::MAX)
}

impl TakeOvers for PuyoReview {
    type Game = Player;

    fn take_over(
        record: &str,
        options: TakeOverOptions,
        player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        History::read(record)?.take_over(options, player, seed)
    }

    fn notation(start: &PlayerOptions) -> String {
        Drawing::from_start(start).code()
    }
}

impl History {
    fn take_over(
        &self,
        TakeOverOptions { frame, seat, is_fresh, has_rival }: TakeOverOptions,
        player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        let turns = &self.seats.get(seat).ok_or(Error::NoSuchSeat(seat))?.turns;
        let mut known = turns.iter().filter_map(|turn| Some((turn, turn.position.as_ref()?)));
        let last = known.clone().next_back();
        let (turn, position) =
            known.find(|(turn, _)| turn.ends > frame).or(last).ok_or(Error::NoTurn)?;

        // Both queues end with the same pair of the deal, so that the seats stay in step after it.
        let pairs_left =
            |seat: usize| self.seats[seat].pairs.get(turn.placed[seat]..).unwrap_or_default();
        let surplus = (0..self.seats.len()).map(|seat| pairs_left(seat).len()).min().unwrap_or(0);
        let surplus = surplus.saturating_sub(MAX_PAIRS);
        let queue = |seat| {
            let count =
                if is_fresh { 1 + Player::PREVIEWS } else { pairs_left(seat).len() - surplus };
            pairs_left(seat).iter().copied().take(count).collect()
        };
        let midgame = Midgame { elapsed: position.frame, ..Midgame::default() };
        let (all_clear, row_14) = (position.all_clear, position.row_14);
        let mut own = Resumed { queue: queue(seat), deal: None, all_clear, row_14, midgame };
        let seated = |field, resumed, options: &PlayerOptions| PlayerOptions {
            field,
            resumed: Some(resumed),
            ..options.clone()
        };

        let rival = has_rival.then(|| match position.opponent {
            None => seated(position.field, own.clone(), &PlayerOptions::default()),
            Some(Opponent { mut field, all_clear, garbage, chain_frames, .. }) => {
                let has_popped = field.simulate(self.rules.set).links > 0;
                let all_clear =
                    if has_popped { self.rules.set.earns_all_clear(&field) } else { all_clear };
                let waiting = vec![(saturate(garbage), 0, 0)];
                let mut midgame =
                    Midgame { busy: saturate(chain_frames), waiting, ..own.midgame.clone() };
                let running = position.garbage.saturating_sub(position.settled_garbage);
                own.midgame.waiting = vec![
                    (saturate(position.settled_garbage), 0, 2),
                    (saturate(running), saturate(position.garbage_frames), 4),
                ];
                own.midgame.face(&mut midgame);
                let resumed =
                    Resumed { queue: queue(1 - seat), deal: None, all_clear, row_14: 0, midgame };
                seated(field, resumed, &PlayerOptions::default())
            }
        });
        let seats = [seated(position.field, own, player)].into_iter().chain(rival).collect();
        Ok(Setup::new(self.rules, seats, seed))
    }
}
