//! A position with every hand open, and an exact solver for it.

use std::{collections::HashMap, fmt, str::FromStr};

use asobiba_sevens::{Card, Cards, Entry, Move, MoveError, Player, Position, Rules, Status, View};

/// The free passes of an endgame's rules.
const PASSES: u8 = 3;
const MAX_SEATS: usize = 6;

/// A game without a joker in which every hand is known, and seat 0 moves first. Seat 0 tries to
/// finish first, and all the others work together against that.
///
/// Its text has each seat's cards and free passes, such as `H8.S5-1_S6.H9-0_DK-3`. All other cards
/// are on the table.
#[derive(Clone, Debug)]
pub struct Endgame {
    position: Position,
    history: Vec<Entry>,
}

/// A text is not an [`Endgame`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("an endgame has 3 to 6 hands without 7s or a joker, written like H8.S5-1_S6.H9-0_DK-3")]
pub struct EndgameError;

impl Endgame {
    /// Starts from each seat's cards and free passes.
    pub fn new(seats: &[(Cards, u8)]) -> Result<Self, EndgameError> {
        let hands = Vec::from_iter(seats.iter().map(|&(hand, _)| hand));
        let held = hands.iter().fold(Cards::default(), |all, &hand| all | hand);
        if !(3..=MAX_SEATS).contains(&seats.len())
            || seats.iter().any(|&(hand, passes)| hand.is_empty() || passes > PASSES)
            || hands.iter().map(|hand| hand.len()).sum::<usize>() != held.len()
            || !(held - (Cards::DECK - Cards::SEVENS)).is_empty()
        {
            return Err(EndgameError);
        }
        let player = |&(hand, left): &(Cards, u8)| Player {
            cards: hand.len(),
            passes: PASSES - left,
            status: Status::Playing,
            rank: None,
            sevens: Cards::default(),
        };
        let view = View {
            seat: Some(0),
            hand: hands[0],
            table: Cards::DECK - held,
            players: seats.iter().map(player).collect(),
            history: Vec::new(),
            rules: Rules {
                seats: seats.len() as u8,
                passes: PASSES,
                joker: false,
                ..Rules::default()
            },
            turn: Some(0),
        };
        Ok(Self { position: Position::determinize(&view, &hands), history: Vec::new() })
    }

    /// Returns every seat's cards.
    pub fn hands(&self) -> Vec<Cards> {
        seats(&self.position).map(|seat| self.position.hand(seat)).collect()
    }

    /// Returns the view of seat 0. No one has the turn once the endgame is decided.
    pub fn view(&self) -> View {
        let position = &self.position;
        View {
            seat: Some(0),
            hand: position.hand(0),
            table: position.table(),
            players: seats(position).map(|seat| position.player(seat, Cards::default())).collect(),
            history: self.history.clone(),
            rules: position.rules(),
            turn: self.turn(),
        }
    }

    /// Returns the seat to move, or `None` once the endgame is decided.
    pub fn turn(&self) -> Option<usize> {
        self.position.turn().filter(|_| result(&self.position).is_none())
    }

    /// Returns whether seat 0 has finished first, once that is decided.
    pub fn is_won(&self) -> Option<bool> {
        result(&self.position)
    }

    /// Plays a move for the seat whose turn it is.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        let seat = self.turn().ok_or(MoveError::Over)?;
        let before = self.position;
        self.position.play(played)?;
        let goes_out = played == Move::Pass && before.passes_left(seat) == 0;
        let laid = goes_out.then(|| self.position.table() - before.table());
        self.history.push(Entry { seat, played, laid, holder: None });
        Ok(())
    }

    /// Returns each legal move, with the number of moves in which seat 0 then wins against the best
    /// defence, or `None` if it cannot. The time that this takes grows quickly with the cards held.
    pub fn outcomes(&self) -> Vec<(Move, Option<u8>)> {
        let mut solver = Solver::default();
        let all = self.turn().into_iter().flat_map(|seat| successors(&self.position, seat));
        all.map(|(played, after)| (played, solver.moves_to_win(&after))).collect()
    }

    /// Returns the quickest win of seat 0, or another seat's most stubborn defence.
    pub fn best_move(&self) -> Option<Move> {
        let length = |&(_, moves): &(Move, Option<u8>)| moves.unwrap_or(u8::MAX);
        let outcomes = self.outcomes().into_iter();
        // Of equal moves, a card is preferred to a pass.
        let best = match self.turn()? {
            0 => outcomes.min_by_key(length),
            _ => outcomes.rev().max_by_key(length),
        };
        best.map(|(played, _)| played)
    }
}

fn seats(position: &Position) -> std::ops::Range<usize> {
    0..position.rules().seats.into()
}

fn result(position: &Position) -> Option<bool> {
    match position.rank(0) {
        Some(rank) => Some(rank == 0),
        None => seats(position).any(|seat| position.rank(seat) == Some(0)).then_some(false),
    }
}

fn successors(position: &Position, seat: usize) -> impl Iterator<Item = (Move, Position)> {
    let cards = (position.hand(seat) & position.places()).iter().map(Move::Card);
    cards.chain([Move::Pass]).filter_map(|played| {
        let mut after = *position;
        after.play(played).ok().map(|()| (played, after))
    })
}

/// A minimax search that remembers its positions.
#[derive(Default)]
struct Solver {
    /// The table says what each hand still holds.
    known: HashMap<(Cards, [u8; MAX_SEATS], usize), Option<u8>>,
}

impl Solver {
    fn moves_to_win(&mut self, position: &Position) -> Option<u8> {
        if let Some(is_won) = result(position) {
            return is_won.then_some(0);
        }
        let seat = position.turn()?;
        let key = (position.table(), std::array::from_fn(|seat| position.passes_left(seat)), seat);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut lengths = successors(position, seat).map(|(_, after)| self.moves_to_win(&after));
        let length = match seat {
            0 => lengths.flatten().min().map(|moves| moves + 1),
            _ => lengths.try_fold(0, |longest, moves| Some(moves?.max(longest))),
        };
        self.known.insert(key, length);
        length
    }
}

impl FromStr for Endgame {
    type Err = EndgameError;

    fn from_str(text: &str) -> Result<Self, EndgameError> {
        let seat = |text: &str| {
            let (cards, passes) = text.split_once('-')?;
            Some((cards.replace('.', " ").parse().ok()?, passes.parse().ok()?))
        };
        Self::new(
            &text.trim().split('_').map(seat).collect::<Option<Vec<_>>>().ok_or(EndgameError)?,
        )
    }
}

impl fmt::Display for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seat = |seat| {
            let cards = self.position.hand(seat).iter().map(|card: Card| card.to_string());
            format!("{}-{}", Vec::from_iter(cards).join("."), self.position.passes_left(seat))
        };
        f.write_str(&Vec::from_iter(seats(&self.position).map(seat)).join("_"))
    }
}
