//! A round that begins in the middle of another.

use asobiba_core::{
    Cpu, Deck, FrameGame, MAX_QUEUE, Midgame, Record, Rng, RoundState, Seed, Setup, Stream,
};
use asobiba_review::{Error, TakeOverOptions, TakeOvers, read_record};
use asobiba_stacker::{
    GameMode, PREVIEWS, Piece, Player, PlayerOptions, Position, Resumed, View, fumen::Fumen,
};
use asobiba_stacker_engine::Bot;

use crate::{StackerReview, history::piece_turns};

/// The record's own pieces last about this long, and fresh ones follow.
const MAX_PIECES: usize = 700;
/// A position from a record comes to the editor with this many pieces.
const PIECES_SHOWN: usize = 14;

impl TakeOvers for StackerReview {
    type Game = Player;

    fn take_over(
        record: &str,
        options: TakeOverOptions,
        player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        take_over(&read_record(record)?, options, player, seed)
    }

    fn notation(PlayerOptions { start, .. }: &PlayerOptions) -> String {
        let queue = start.queue.iter().copied().take(PIECES_SHOWN.max(1 + PREVIEWS)).collect();
        Fumen::of_position(&Position { queue, ..start.clone() }).to_string()
    }
}

fn take_over(
    record: &Record<Player>,
    TakeOverOptions { frame, seat, is_fresh, has_rival }: TakeOverOptions,
    player: &PlayerOptions,
    seed: Seed,
) -> Result<Setup<Player>, Error> {
    let seats = piece_turns(record);
    let mut known =
        seats.get(seat).ok_or(Error::NoSuchSeat(seat))?.iter().filter(|turn| turn.view.is_some());
    let last = known.clone().next_back();
    let turn = known.find(|turn| turn.ends > frame).or(last).ok_or(Error::NoTurn)?;
    let own = turn.view.as_ref().ok_or(Error::NoTurn)?;

    let mut state = RoundState::first(&record.setup);
    while state.frame() < turn.begins {
        state.step(&record.inputs, &mut Vec::new());
    }
    let mut deck = Deck::<Player>::new(&record.setup.rules, record.setup.seed);
    let dealt =
        (state.side(seat).spawned() as usize + MAX_PIECES).next_multiple_of(Piece::ALL.len());
    let mut start = |seat: usize, view: &View| {
        let mut rng = Rng::new(seed, Stream::SoloSetup);
        let Position { hold, queue, .. } = &record.setup.seats[seat].start;
        let used = view.stats.pieces as usize + usize::from(view.hold.is_some())
            - usize::from(hold.is_some() && view.hold.is_some());
        let mut start = view.position();
        if is_fresh {
            let mut rest = Vec::from_iter(view.bag.pieces());
            rng.shuffle(&mut rest);
            start.queue.extend(rest);
        } else {
            start.queue = queue
                .iter()
                .take(MAX_QUEUE)
                .chain(deck.pieces(dealt))
                .skip(used)
                .copied()
                .collect();
        }
        let saturate = |number: u32| number.try_into().unwrap_or(u16::MAX);
        let waiting = view.meter.iter().filter(|_| has_rival).map(|incoming| {
            (
                saturate(incoming.lines),
                saturate(incoming.frames.saturating_sub(1)),
                Player::draw_pattern(&mut rng),
            )
        });
        let elapsed = if view.mode == GameMode::Versus { view.frame } else { 0 };
        let midgame = Midgame { elapsed, waiting: waiting.collect(), ..Midgame::default() };
        (
            start,
            Resumed {
                streak: (view.streak.clears, view.streak.difficult),
                midgame,
                ..Resumed::default()
            },
        )
    };

    let (own_start, mut resumed) = start(seat, own);
    let rival = has_rival.then(|| {
        let other = if seats.len() > 1 { 1 - seat } else { seat };
        let (start, mut theirs) = start(other, &state.side(other).view());
        resumed.midgame.face(&mut theirs.midgame);
        PlayerOptions { start, resumed: Some(theirs), ..Bot::seat() }
    });
    let mode = if has_rival { GameMode::Versus } else { player.mode };
    let own = PlayerOptions { mode, start: own_start, resumed: Some(resumed), ..player.clone() };
    Ok(Setup::new(record.setup.rules, [own].into_iter().chain(rival).collect(), seed))
}
