//! The CPU's hands: it steers by the same keys as a person, at its own pace.

use asobiba_core::{Cpu, FRAMES_PER_SECOND, Frame, KeyChange, Rng, Seed, Stream};
use asobiba_stacker::{Handling, Key, Move, Player, PlayerOptions, Pose, SoftDropTap, Spin, View};
use serde::{Deserialize, Serialize};

use crate::{Level, Position, SearchOptions, think};

/// A mistake is one of this many moves after the best.
const NEAR_MISSES: u32 = 4;
/// With this much of the lock delay spent, in hundredths, it stops taking its time.
const HURRY_AT: u8 = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    /// Which of the round's turns this is about.
    pub turn: u32,
    pub level: Level,
    /// Which move to play, counted from the best.
    #[serde(rename = "slip")]
    pub rank: u32,
    pub position: Position,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub turn: u32,
    /// Best first.
    pub moves: Vec<Move>,
}

pub struct Bot {
    level: Level,
    frames_a_piece: Frame,
    rng: Rng,
    turn: u32,
    plan: Vec<Move>,
    /// No key is pressed before this frame.
    next_key: Frame,
    /// When the piece is to lock.
    deadline: Frame,
}

impl Cpu for Bot {
    type Game = Player;
    type Question = Question;
    type Answer = Answer;

    const LEVELS: u8 = Level::TOP.number();

    fn new(level: u8, seed: Seed) -> Option<Self> {
        let (level, rng) = (Level::try_from(level).ok()?, Rng::new(seed, Stream::Cpu));
        let frames_a_piece = level.style().frames_a_piece;
        Some(Self {
            level,
            frames_a_piece,
            rng,
            turn: 0,
            plan: Vec::new(),
            next_key: 0,
            deadline: 0,
        })
    }

    fn seat() -> PlayerOptions {
        let handling =
            Handling { instant_soft_drop: true, drop_guard: false, ..Handling::default() };
        PlayerOptions { handling, ..PlayerOptions::default() }
    }

    fn set_pace(&mut self, pieces_a_minute: u16) {
        let pieces = Frame::from(pieces_a_minute.max(1));
        self.frames_a_piece = ((60 * FRAMES_PER_SECOND + pieces / 2) / pieces).max(1);
    }

    fn act(
        &mut self,
        own: &View,
        _: Option<&View>,
        keys: &mut Vec<KeyChange<Key>>,
    ) -> Option<Question> {
        let piece = own.piece?;
        if own.turn != self.turn {
            self.turn = own.turn;
            self.plan.clear();
            // The turn began in the frame that has just run.
            let began = own.frame - 1;
            // Time that a hurried piece saved goes to this one, so that the pace holds.
            self.deadline =
                self.deadline.clamp(began, began + self.frames_a_piece) + self.frames_a_piece;
            self.next_key = own.frame + self.frames_a_piece / 3;
            let errs = self.rng.chance(self.level.style().mistakes);
            let rank = if errs { 1 + self.rng.below(NEAR_MISSES) } else { 0 };
            let position = Position::from_view(own, self.frames_a_piece)?;
            return Some(Question { turn: self.turn, level: self.level, rank, position });
        }
        if piece.locking >= HURRY_AT {
            self.steer(own, 0, keys);
        } else if own.frame >= self.next_key {
            self.steer(own, self.deadline.saturating_sub(own.frame), keys);
        }
        None
    }

    fn hear(&mut self, answer: Answer) {
        if answer.turn == self.turn {
            self.plan = answer.moves;
        }
    }

    fn think(question: &Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
        let options = SearchOptions { out_of_time, ..question.level.search_options() };
        let mut moves = think(&question.position, &options).moves;
        if (question.rank as usize) < moves.len() {
            moves.swap(0, question.rank as usize);
        }
        Answer { turn: question.turn, moves }
    }
}

impl Bot {
    /// Presses the next key toward the best move that is still in reach, spreading the keys over
    /// the time that is left. With none left, it presses them all.
    fn steer(&mut self, own: &View, time: Frame, keys: &mut Vec<KeyChange<Key>>) {
        let Some(route) =
            self.plan.iter().find_map(|&goal| keys_for(own, goal, SoftDropTap::ToTheFloor))
        else {
            return;
        };
        let count = match (time, route.len()) {
            (0, all) => all,
            (_, 1) => 0,
            _ => 1,
        };
        keys.extend(route[..count].iter().flat_map(|&key| KeyChange::tap(key)));
        self.next_key = own.frame + time / (route.len() as Frame - 1).max(1);
    }
}

/// The taps that play a move from there, a hold included. `None` if it is out of reach.
pub fn keys_for(view: &View, goal: Move, soft: SoftDropTap) -> Option<Vec<Key>> {
    let (in_hand, board) = (view.piece?.at, view.board.board());
    if goal.pose.piece == in_hand.pose.piece {
        return board.route(in_hand, goal, view.rules.kicks, soft);
    }
    let incoming = view.hold.or(view.next.first().copied());
    let spawn = Pose::spawn(incoming.filter(|&piece| view.can_hold && piece == goal.pose.piece)?);
    let pose = board.fits(spawn).then(|| spawn.entered(board))?;
    let route = board.route(Move { pose, spin: Spin::None }, goal, view.rules.kicks, soft)?;
    Some([&[Key::Hold], &route[..]].concat())
}
