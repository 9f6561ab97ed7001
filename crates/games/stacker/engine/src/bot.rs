//! The CPU player, which presses the same keys as a person, at its level's pace.

use asobiba_core::{
    Cpu, FRAMES_PER_SECOND, Frame, KeyChange, MIRRORED_MISTAKE_PERCENT, Rng, Seed, Steering, Stream,
};
use asobiba_stacker::{
    Handling, Key, Move, PieceView, Player, PlayerOptions, Pose, RuleSet, SoftDropTap, Spin, View,
};
use serde::{Deserialize, Serialize};

use crate::{
    Level, Position, SearchOptions,
    network::NetworkOf,
    tbp::{OnlineView, ProtocolMove},
    think, trained_network,
};

/// A mistake plays one of this many moves after the best.
const MISTAKE_RANKS: u32 = 4;
/// Two different players may place this many pieces alike.
const ALIKE_BY_CHANCE: u32 = 6;
/// Once this much of the lock delay has passed, the bot presses all its remaining keys at once.
const HURRY_AT_PERCENT: u8 = 50;
/// Above a stack of this height, a new piece can turn and move freely.
const LOW_STACK: u32 = 16;
/// The bot's delayed auto shift, in frames. After that, a held direction repeats in every frame.
const DAS: Frame = 5;

/// A request for a search, which may run on another thread or in a Web Worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    /// The [`View::turn`] that the request is for.
    pub turn: u32,
    /// The level whose search is used.
    pub level: Level,
    /// Which move to play, where 0 is the best. Any other is a deliberate mistake.
    #[serde(rename = "slip")]
    pub rank: u32,
    /// The position to search.
    pub position: Position,
}

impl Question {
    /// Returns the rule set whose network the search needs, if its level uses one.
    pub fn network_needed(&self) -> Option<RuleSet> {
        self.level.settings().style.is_none().then_some(self.position.set)
    }

    /// Searches with these networks. A program that calls only this does not contain the trained
    /// ones.
    pub fn answer(&self, network_of: NetworkOf, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
        let options = SearchOptions { out_of_time, ..self.level.search_options_with(network_of) };
        let mut moves = think(&self.position, &options).moves;
        if (self.rank as usize) < moves.len() {
            moves.swap(0, self.rank as usize);
        }
        Answer { turn: self.turn, moves }
    }
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    /// The question's turn. The bot ignores an answer that arrives in a later one.
    pub turn: u32,
    /// The moves in order of preference. The bot plays the first that it can reach.
    pub moves: Vec<Move>,
}

/// A CPU player. It is used through its [`Cpu`] methods.
pub struct Bot {
    level: Level,
    frames_per_piece: Frame,
    rng: Rng,
    turn: u32,
    plan: Vec<Move>,
    /// No key is pressed before this frame.
    next_key: Frame,
    /// When the piece is to lock.
    deadline: Frame,
    /// The direction that it holds until the piece is at the wall.
    held: Option<Key>,
}

impl Cpu for Bot {
    type Game = Player;
    type Question = Question;
    type Answer = Answer;

    const LEVELS: u8 = Level::TOP.number();

    fn new(level: u8, seed: Seed) -> Option<Self> {
        let (level, rng) = (Level::try_from(level).ok()?, Rng::new(seed, Stream::Cpu));
        let frames_per_piece = level.settings().frames_per_piece;
        Some(Self {
            level,
            frames_per_piece,
            rng,
            turn: 0,
            plan: Vec::new(),
            next_key: 0,
            deadline: 0,
            held: None,
        })
    }

    fn seat() -> PlayerOptions {
        // The repeats come in the middle of their frames, well clear of the bot's other keys.
        let [das, arr] = [2 * DAS - 1, 2].map(|halves| (500 * halves / FRAMES_PER_SECOND) as u16);
        let handling = Handling {
            das,
            arr,
            instant_soft_drop: true,
            drop_guard: false,
            ..Handling::default()
        };
        PlayerOptions { handling, ..PlayerOptions::default() }
    }

    fn set_pace(&mut self, pieces_a_minute: u16) {
        let pieces = Frame::from(pieces_a_minute.max(1));
        self.frames_per_piece = ((60 * FRAMES_PER_SECOND + pieces / 2) / pieces).max(1);
    }

    fn act(
        &mut self,
        own: &View,
        opponent: Option<&View>,
        keys: &mut Vec<KeyChange<Key>>,
    ) -> Option<Question> {
        if let Some(key) = self.held {
            let is_sliding = own.turn == self.turn && room_toward(own, key) > 0;
            if is_sliding && own.frame < self.deadline {
                return None;
            }
            keys.extend(self.held.take().map(KeyChange::release));
        }
        let piece = own.piece?;
        if own.turn != self.turn {
            self.turn = own.turn;
            self.plan.clear();
            // The turn began in the frame that has just run.
            let began = own.frame - 1;
            // Time that a hurried piece saved goes to this one, so that the pace holds.
            self.deadline =
                self.deadline.clamp(began, began + self.frames_per_piece) + self.frames_per_piece;
            self.next_key = own.frame + self.frames_per_piece / 3;
            let is_mirrored = own.turn > ALIKE_BY_CHANCE
                && opponent.is_some_and(|it| it.board == own.board && it.piece == own.piece);
            let usual = self.level.settings().mistake_percent;
            let is_mistake =
                self.rng.chance(if is_mirrored { MIRRORED_MISTAKE_PERCENT } else { usual });
            let rank = if is_mistake { 1 + self.rng.below(MISTAKE_RANKS) } else { 0 };
            let position = Position::from_view(own, self.frames_per_piece)?;
            return Some(Question { turn: self.turn, level: self.level, rank, position });
        }
        if piece.locking >= HURRY_AT_PERCENT {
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
        question.answer(trained_network, out_of_time)
    }
}

impl Steering for Bot {
    type Shown = OnlineView;
    type Move = ProtocolMove;

    fn show(
        Question { position, .. }: Question,
        own: &View,
        opponent: Option<&View>,
    ) -> (OnlineView, Vec<ProtocolMove>) {
        let Position { board, piece, .. } = position;
        let after_hold = own.hold.or(own.next.first().copied());
        let pieces =
            [piece].into_iter().chain(after_hold.filter(|&it| own.can_hold && it != piece));
        // Finding a route is slow, and a plain drop needs none.
        let is_drop = |one: &Move| {
            let is_open = |(x, y)| board.columns()[x as usize] >> y == 0;
            board.height() <= LOW_STACK
                && one.spin == Spin::None
                && one.pose.cells().into_iter().all(is_open)
        };
        let legal = pieces
            .flat_map(|piece| board.moves(piece, position.movement()))
            .filter(|one| is_drop(one) || keys_for(own, *one, SoftDropTap::ToTheFloor).is_some());
        (OnlineView::new(&position, own, opponent), legal.map(Into::into).collect())
    }

    fn follow(&mut self, own: &View, played: ProtocolMove) -> bool {
        let is_reachable = |&goal: &Move| keys_for(own, goal, SoftDropTap::ToTheFloor).is_some();
        self.plan = Vec::from_iter(played.on_board().filter(is_reachable));
        !self.plan.is_empty()
    }
}

impl Bot {
    /// Presses the next key towards the best move that is still in reach, spreading the keys over
    /// the `time` that is left. If no time is left, it presses them all. A direction that leads to
    /// the wall is held, unless the pace is too quick for that.
    fn steer(&mut self, own: &View, time: Frame, keys: &mut Vec<KeyChange<Key>>) {
        let Some(route) =
            self.plan.iter().find_map(|&goal| keys_for(own, goal, SoftDropTap::ToTheFloor))
        else {
            return;
        };
        let shifts = route.iter().take_while(|&&key| key == route[0]).count() as Frame;
        let has_time = time >= DAS + route.len() as Frame;
        if shifts >= 2 && shifts == room_toward(own, route[0]) && has_time {
            self.held = Some(route[0]);
            return keys.push(KeyChange::press(route[0]));
        }
        let count = match (time, route.len()) {
            (0, all) => all,
            (_, 1) => 0,
            _ => 1,
        };
        keys.extend(route[..count].iter().flat_map(|&key| KeyChange::tap(key)));
        self.next_key = own.frame + time / (route.len() as Frame - 1).max(1);
    }
}

/// Returns how many columns the piece can shift with that key, which is 0 for any but a direction.
fn room_toward(view: &View, key: Key) -> Frame {
    let room = |(piece, direction): (PieceView, i8)| {
        piece.at.pose.slid(view.board.board(), direction, 0).x.abs_diff(piece.at.pose.x)
    };
    view.piece.zip(key.direction()).map_or(0, room).into()
}

/// Returns the taps that play `goal` from the current position, including a hold if one is needed.
/// Returns `None` if the move is out of reach.
pub fn keys_for(view: &View, goal: Move, soft: SoftDropTap) -> Option<Vec<Key>> {
    let (current, board) = (view.piece?.at, view.board.board());
    if goal.pose.piece == current.pose.piece {
        return board.route(current, goal, view.rules.movement(), soft);
    }
    let incoming = view.hold.or(view.next.first().copied());
    let spawn = Pose::spawn(incoming.filter(|&piece| view.can_hold && piece == goal.pose.piece)?);
    let pose = board.fits(spawn).then(|| spawn.entered(board))?;
    let route = board.route(Move { pose, spin: Spin::None }, goal, view.rules.movement(), soft)?;
    Some([&[Key::Hold], &route[..]].concat())
}
