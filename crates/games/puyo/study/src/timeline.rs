//! A drawing played through, link by link.

use asobiba_puyo::{
    Cause, Diagram, Field, Move, POINTS_PER_GARBAGE, Pair, Placement, Pose, Space, Spot, Tally,
};
use asobiba_puyo_engine::{MoveContext, Position, evaluate_move};
use serde::Serialize;
use ts_rs::TS;

use crate::{Drawing, play_pair, solver::RULE_SET};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    /// There is always at least one.
    pub scenes: Vec<Scene>,
    pub faults: Vec<Fault>,
    pub is_solved: bool,
}

/// A field at rest, or as a link is about to pop.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub field: Field,
    /// How many of the moves are made.
    pub made: usize,
    pub popping: Vec<Spot>,
    /// The number of the link that is popping, or else of the last one. The next four fields
    /// describe the same link.
    pub link: u8,
    pub puyos: u32,
    pub multiplier: u32,
    pub points: u32,
    pub garbage: u32,
    /// The chain's points so far.
    pub chain_points: u32,
    pub chain_garbage: u32,
    /// Where the next pair can go, if it is its turn.
    pub landings: Vec<Landing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Landing {
    pub placement: Placement,
    pub cells: Vec<(u8, u8, char)>,
}

/// Something that could not happen in a game. The simulator goes on all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fault {
    Floating,
    /// Moves count from 1.
    ToppedOut {
        before: usize,
    },
    OutOfReach {
        number: usize,
    },
}

impl Drawing {
    /// Plays the drawing up to the first pair that is not placed.
    pub fn timeline(&self) -> Result<Timeline, Cause> {
        let Diagram { mut field, moves, goal } = self.diagram()?;
        let faults = Vec::from_iter(self.floats(&field).then_some(Fault::Floating));
        let mut timeline = Timeline { scenes: Vec::new(), faults, is_solved: false };
        let mut tally = Tally::default();
        // In a puzzle nothing pops before the first pair.
        timeline.add_chain(&mut field, 0, goal.is_none());
        for (made, next) in (1..).zip(moves) {
            match next {
                Move::Garbage(amounts) => field.drop_columns(amounts),
                Move::Pair(pair, placement) => {
                    timeline.add_landings(pair, placement, made);
                    let Some(placement) = placement else { break };
                    field.place(pair, placement);
                    timeline.is_solved |=
                        goal.is_some_and(|goal| goal.run(&mut { field }, RULE_SET, &mut tally));
                }
            }
            timeline.add_chain(&mut field, made, true);
        }
        Ok(timeline)
    }

    /// Returns the engine's placement for the pair after `made` moves, with two previews. Returns
    /// `None` if there is no such pair, or no room for it.
    pub fn suggest(&self, made: usize) -> Option<Placement> {
        let field = self.timeline().ok()?.scenes.iter().rfind(|scene| scene.made == made)?.field;
        let pair = |next: &Move| if let Move::Pair(pair, _) = *next { Some(pair) } else { None };
        let pairs = self.moves.get(made..)?.iter().map_while(pair).take(3).collect();
        let position = Position::solo(field, pairs).checked().ok()?;
        Some(evaluate_move(&position, None, MoveContext::default()).best)
    }
}

impl Timeline {
    fn add_chain(&mut self, field: &mut Field, made: usize, pops: bool) {
        let mut scene = Scene { made, ..Scene::default() };
        while let Some(link) = field.link(RULE_SET, scene.link + 1).filter(|_| pops) {
            let chain_points = scene.chain_points + link.points();
            let chain_garbage = chain_points / POINTS_PER_GARBAGE;
            scene = Scene {
                field: *field,
                popping: link.cleared.spots().collect(),
                link: scene.link + 1,
                puyos: link.puyos,
                multiplier: link.multiplier,
                points: link.points(),
                garbage: chain_garbage - scene.chain_garbage,
                chain_points,
                chain_garbage,
                ..scene
            };
            self.scenes.push(scene.clone());
            field.pop(&link);
        }
        self.scenes.push(Scene { field: *field, popping: Vec::new(), ..scene });
    }

    fn add_landings(&mut self, pair: Pair, placement: Option<Placement>, number: usize) {
        let Some(Scene { field, landings, .. }) = self.scenes.last_mut() else { return };
        let landing = |placement| Landing {
            placement,
            cells: play_pair(&mut { *field }, pair, placement, RULE_SET).cells,
        };
        *landings = Placement::all().map(landing).collect();
        let routes = Space::new(field, 0, RULE_SET).routes(Pose::SPAWN);
        let is_reached = |to: Placement| {
            let is_twin = |other: Placement| pair.pivot == pair.other && other == to.swapped();
            routes.iter().any(|route| route.placement == to || is_twin(route.placement))
        };
        let fault = match placement {
            _ if field.is_topped_out() => Fault::ToppedOut { before: number },
            Some(to) if !is_reached(to) => Fault::OutOfReach { number },
            _ => return,
        };
        if self.faults.iter().all(|&earlier| earlier == Fault::Floating) {
            self.faults.push(fault);
        }
    }
}
