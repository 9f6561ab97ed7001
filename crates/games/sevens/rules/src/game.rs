//! One game, from the deal to the ranks.

use asobiba_core::{Digest, Rng, Seed, Stream, TurnGame, Versioned};

use crate::{Card, Cards, Entry, Move, MoveError, Position, Rules, RulesError, Suit, View};

const STARTER: Card = Card::new(Suit::Diamonds, 7);

/// A whole game, with every hand. It is played through [`TurnGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// The 7s that each seat was dealt.
    sevens: Vec<Cards>,
    history: Vec<Entry>,
}

impl Game {
    /// Starts a game from these hands as they are dealt, 7s included. Each needs a card that is no
    /// 7.
    pub fn with_hands(rules: Rules, dealt: Vec<Cards>) -> Result<Self, RulesError> {
        let all = dealt.iter().fold(Cards::default(), |all, &hand| all | hand);
        let hands: Vec<_> = dealt.iter().map(|&hand| hand - Cards::SEVENS).collect();
        if dealt.len() != Self::seats(&rules)?
            || all != rules.deck()
            || dealt.iter().map(|hand| hand.len()).sum::<usize>() != all.len()
            || hands.iter().any(|hand| hand.is_empty())
        {
            return Err(RulesError::Hands);
        }
        let turn = dealt.iter().position(|hand| hand.has(STARTER));
        Ok(Self {
            position: Position::new(rules, &hands, Cards::SEVENS, turn),
            sevens: dealt.iter().map(|&hand| hand & Cards::SEVENS).collect(),
            history: Vec::new(),
        })
    }
}

/// The rules have had only one version.
impl Versioned for Rules {}

impl TurnGame for Game {
    const NAME: &'static str = "sevens";
    const RULES_VERSION: u16 = 1;

    type Rules = Rules;
    type Move = Move;
    type View = View;
    type RulesError = RulesError;
    type Refusal = MoveError;

    fn seats(rules: &Rules) -> Result<usize, RulesError> {
        rules.check().map(|()| rules.seats.into())
    }

    /// The seed also decides where the dealing begins, and so who gets an extra card.
    fn deal(rules: Rules, seed: Seed) -> Result<Self, RulesError> {
        let seats = Self::seats(&rules)?;
        let (mut rng, mut cards) = (Rng::new(seed, Stream::Pieces), Vec::from(rules.deck()));
        rng.shuffle(&mut cards);
        let hand = |seat| cards.iter().copied().skip(seat).step_by(seats).collect();
        let mut hands: Vec<_> = (0..seats).map(hand).collect();
        hands.rotate_right(rng.below(rules.seats.into()) as usize);
        Self::with_hands(rules, hands)
    }

    fn moves(view: &View) -> Vec<Move> {
        view.moves()
    }

    fn turn(&self) -> Option<usize> {
        self.position.turn()
    }

    fn play(&mut self, seat: usize, played: Move) -> Result<(), MoveError> {
        if let Some(turn) = self.turn().filter(|&turn| turn != seat) {
            return Err(MoveError::Turn(turn));
        }
        let before = self.position;
        self.position.play(played)?;
        let goes_out = played == Move::Pass && before.passes_left(seat) == 0;
        let laid = goes_out.then(|| self.position.table() - before.table());
        let holder = if let Move::Joker(place) = played { before.holder(place) } else { None };
        self.history.push(Entry { seat, played, laid, holder });
        Ok(())
    }

    fn redeal(&mut self, seat: usize, rng: &mut Rng) {
        // Once the joker has been played, everyone knows where it went.
        let is_known = self.history.iter().any(|entry| matches!(entry.played, Move::Joker(_)));
        self.position.redeal(
            seat,
            if is_known { Cards::DECK } else { Cards::DECK | Card::JOKER },
            rng,
        );
    }

    fn view(&self, seat: Option<usize>) -> View {
        let Self { position, sevens, history } = self;
        let seat = seat.filter(|&seat| seat < sevens.len());
        View {
            seat,
            hand: seat.map(|seat| position.hand(seat)).unwrap_or_default(),
            table: position.table(),
            players: (0..).zip(sevens).map(|(seat, &own)| position.player(seat, own)).collect(),
            history: history.clone(),
            rules: position.rules(),
            turn: position.turn(),
        }
    }

    fn ranking(&self) -> Option<Vec<usize>> {
        self.turn().is_none().then(|| {
            let mut seats = Vec::from_iter(0..self.sevens.len());
            seats.sort_by_key(|&seat| self.position.rank(seat));
            seats
        })
    }

    fn show_ms(&self) -> u32 {
        match self.history.last() {
            None => 2600,
            Some(Entry { holder: Some(_), .. }) => 1900,
            Some(Entry { laid: Some(_), .. }) => 1500,
            Some(_) => 400,
        }
    }

    fn digest(&self, digest: &mut Digest) {
        let position = &self.position;
        for seat in 0..self.sevens.len() {
            for card in position.hand(seat).iter() {
                digest.add(card.0);
            }
            digest.add(position.passes_left(seat));
            digest.add(position.rank(seat).map_or(u8::MAX, |rank| rank as u8));
        }
        // Most games end with nearly the same table, so the moves are hashed too.
        for Entry { seat, played, .. } in &self.history {
            digest.add(*seat as u8);
            for letter in played.to_string().bytes() {
                digest.add(letter);
            }
        }
    }
}
