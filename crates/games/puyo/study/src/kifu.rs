//! A kifu's moves, inferred from its positions.
//!
//! A snapshot shows a pair in mid-air like any other puyos, and one that touches the stacks may
//! still slide on. So a placement counts only once a later snapshot builds on what it left.

use asobiba_core::Frame;
use asobiba_puyo::{
    COLUMNS, Cell, Colour, ColourCount, Field, Pair, Placement, RuleSet, Rules, Spot, View,
    kifu::{Snapshot, times},
    timing,
};
use asobiba_puyo_engine::{MoveContext, Opponent, Position};

use crate::{
    history::{History, PairTurn, SeatHistory},
    placement_between,
};

/// A snapshot as one seat sees it, and the frame at which it begins.
struct SeatSnapshot {
    frame: Frame,
    own: View,
    other: View,
}

/// What was added to a field: first any garbage, and then up to two puyos.
struct Growth {
    /// The field with only the garbage added.
    base: Field,
    puyos: Vec<Colour>,
}

/// Two puyos that rest on a known field.
struct Landing {
    turn: PairTurn,
    pair: Pair,
    /// The field after their chain has run.
    after: Field,
}

impl History {
    /// A kifu does not name its rules, so this picks the rule set that leaves fewer moves unclear.
    pub(crate) fn from_kifu(snapshots: &[Snapshot]) -> Self {
        let seats = [0, 1].map(|seat| {
            let for_seat = |(Snapshot { sides, .. }, frame): (&Snapshot, Frame)| SeatSnapshot {
                frame,
                own: sides[seat].view(frame, frame),
                other: sides[1 - seat].view(frame, frame),
            };
            Vec::from_iter(snapshots.iter().zip(times(snapshots)).map(for_seat))
        });
        let has =
            |colour| seats[0].iter().any(|snapshot| !snapshot.own.field.puyos(colour).is_empty());
        let colours =
            ColourCount::try_from(if has(Colour::Purple) { 5 } else { 4 }).unwrap_or_default();
        let [classic, tsu] = [RuleSet::Classic, RuleSet::Tsu].map(|set| {
            let rules = Rules { set, colours };
            Self {
                rules,
                seats: seats.iter().map(|snapshots| infer_turns(snapshots, rules)).collect(),
            }
        });
        let mut history = if tsu.count_unclear() < classic.count_unclear() { tsu } else { classic };
        history.count_placed();
        history
    }

    fn count_unclear(&self) -> usize {
        self.seats
            .iter()
            .flat_map(|side| &side.turns)
            .filter(|turn| turn.position.is_none())
            .count()
    }

    fn count_placed(&mut self) {
        let ends = |side: &SeatHistory| -> Vec<Frame> {
            side.turns.iter().filter(|turn| turn.position.is_some()).map(|turn| turn.ends).collect()
        };
        let ends = [0, 1].map(|seat| ends(&self.seats[seat]));
        for turn in self.seats.iter_mut().flat_map(|side| &mut side.turns) {
            turn.placed =
                ends.each_ref().map(|ends| ends.partition_point(|&end| end <= turn.begins));
        }
    }
}

fn infer_turns(snapshots: &[SeatSnapshot], rules: Rules) -> SeatHistory {
    let (mut side, mut known) = (SeatHistory::default(), Field::default());
    // The snapshot since which the field has been as it is known.
    let mut since = 0;
    let mut landing: Option<Landing> = None;
    for (at, snapshot) in snapshots.iter().enumerate() {
        let field = &snapshot.own.field;
        let is_calm = snapshot.own.popping.is_none() && count_floating(&snapshot.own) <= 2;
        let has_settled = |one: &mut Landing| {
            let has_popped = one.after.occupied().count() < known.occupied().count();
            growth(&one.after, field).is_some_and(|growth| {
                let is_new = growth.base != one.after || !growth.puyos.is_empty();
                is_calm && (has_popped || is_new || count_floating(&snapshot.own) == 2)
            })
        };
        if let Some(Landing { turn, pair, after }) = landing.take_if(has_settled) {
            let landed = snapshots.partition_point(|snapshot| snapshot.frame < turn.ends);
            let has_popped = after.occupied().count() < known.occupied().count();
            since = if has_popped { at } else { landed };
            side.pairs.push(pair);
            side.turns.push(turn);
            known = after;
        }
        match growth(&known, field) {
            Some(growth) => {
                if growth.base != known && landing.is_none() {
                    (known, since) = (growth.base, at);
                }
                let is_same = |one: &Landing| one.turn.leads_to(field);
                if growth.puyos.len() == 2 && !landing.as_ref().is_some_and(is_same) {
                    let before = &snapshots[since.min(at.saturating_sub(1))];
                    landing = infer_landing(&growth, before, snapshot, rules, side.turns.len())
                        .or(landing);
                }
            }
            None if is_unexplained(snapshot, landing.as_ref(), rules.set) => {
                side.turns
                    .push(PairTurn::unclear(snapshots[at.saturating_sub(1)].frame, snapshot.frame));
                (known, since, landing) = (*field, at, None);
            }
            None => {}
        }
    }
    // Nothing builds on the last pair, so it counts if it has popped, or still lies where it landed.
    if let Some((Landing { turn, pair, after }, last)) = landing.zip(snapshots.last()) {
        if !turn.leads_to(&after) || growth(&after, &last.own.field).is_some() {
            side.pairs.push(pair);
            side.turns.push(turn);
        } else {
            side.turns.push(PairTurn::unclear(turn.begins, turn.ends));
        }
    }
    let last = side.turns.iter().rev().find_map(|turn| turn.position.as_ref());
    side.pairs.extend(last.iter().flat_map(|position| &position.pairs[1..]));
    side
}

fn count_floating(view: &View) -> usize {
    view.floating.iter().filter(|&&(_, letter)| letter != Cell::Garbage.letter()).count()
}

/// Tells whether the field is at rest, and no chain that is known to run would pass through it.
fn is_unexplained(snapshot: &SeatSnapshot, landing: Option<&Landing>, set: RuleSet) -> bool {
    let View { field, popping, .. } = &snapshot.own;
    let is_in_chain = landing.is_some_and(|landing| {
        let mut now = landing.turn.placed_field().unwrap_or_default();
        std::iter::from_fn(|| {
            now.pop(&now.link(set, 1)?);
            Some(now)
        })
        .any(|between| field.occupied().spots().all(|spot| field.get(spot) == between.get(spot)))
    });
    let is_at_rest = popping.is_none() && field.connections(set).popping().is_none();
    is_at_rest && matches!(count_floating(&snapshot.own), 0 | 2) && !is_in_chain
}

fn growth(from: &Field, to: &Field) -> Option<Growth> {
    let (mut base, mut puyos) = (*from, Vec::new());
    if from.occupied().spots().any(|spot| from.get(spot) != to.get(spot)) {
        return None;
    }
    for column in 0..COLUMNS {
        for row in from.height(column)..to.height(column) {
            match to.get(Spot { column, row }) {
                Cell::Puyo(colour) => puyos.push(colour),
                _ if base.height(column) == row => _ = base.drop(column, Cell::Garbage),
                _ => return None,
            }
        }
    }
    (puyos.len() <= 2).then_some(Growth { base, puyos })
}

/// Returns `None` if no pair could have come down like that.
fn infer_landing(
    growth: &Growth,
    before: &SeatSnapshot,
    snapshot: &SeatSnapshot,
    rules: Rules,
    number: usize,
) -> Option<Landing> {
    let found = Pair { pivot: growth.puyos[0], other: growth.puyos[1] };
    let turned = Pair { pivot: found.other, other: found.pivot };
    let pair = if before.own.next.first() == Some(&turned) { turned } else { found };
    let played = placement_between(&growth.base, pair, &snapshot.own.field)?;
    let mut after = snapshot.own.field;
    after.simulate(rules.set);
    // Once the next pair is out, the previews have moved on to one that the player had not seen.
    let previews = if count_floating(&snapshot.own) == 0 { &snapshot.own.next[..] } else { &[] };
    let pairs = [&[pair], previews].concat();
    let position =
        Position { rules: rules.set, colours: rules.colours, ..Position::solo(growth.base, pairs) };
    let [first, later] =
        [before, snapshot].map(|snapshot| with_opponent(position.clone(), snapshot));
    let turn = PairTurn {
        begins: before.frame,
        ends: snapshot.frame,
        later: (later.garbage > first.garbage).then_some(later),
        position: Some(first).filter(|position| !position.field.is_topped_out()),
        played: Some(played),
        context: MoveContext {
            frames_per_pair: snapshot.frame / (number as u32 + 1),
            pairs_left: None,
        },
        placed: [0; 2],
    };
    Some(Landing { turn, pair, after })
}

/// Adds that snapshot's opponent and garbage trays to a position.
fn with_opponent(
    position: Position,
    SeatSnapshot { frame, own, other }: &SeatSnapshot,
) -> Position {
    let mut field = other.field;
    if count_floating(other) > 2 {
        for &(spot, letter) in &other.floating {
            field.drop(spot.column, Cell::from_letter(letter).unwrap_or(Cell::Garbage));
        }
    }
    // A link that is shown popping is in the trays already.
    let shown = other.popping.as_ref().map_or(0, |popping| popping.link);
    let (mut rest, mut links, mut points) = (field, shown.saturating_sub(1), 0);
    while let Some(link) = rest.link(position.rules, links.saturating_add(1)) {
        links = links.saturating_add(1);
        points += if links > shown { link.points() } else { 0 };
        rest.pop(&link);
    }
    let chain_frames = Frame::from(links - shown.saturating_sub(1)) * timing::link(2);
    let attack = position.attack(points, false);
    Position {
        frame: *frame,
        garbage: own.tray.saturating_add(attack.saturating_sub(other.tray)),
        settled_garbage: if chain_frames == 0 { own.tray } else { 0 },
        garbage_frames: chain_frames,
        opponent: Some(Opponent {
            field,
            pairs: other.next.clone(),
            all_clear: false,
            garbage: other.tray.saturating_sub(attack),
            chain_frames,
        }),
        ..position
    }
}

impl PairTurn {
    fn unclear(begins: Frame, ends: Frame) -> Self {
        let context = MoveContext::default();
        Self { begins, ends, position: None, later: None, played: None, context, placed: [0; 2] }
    }

    fn placed_field(&self) -> Option<Field> {
        let (position, played): (&Position, Placement) = (self.position.as_ref()?, self.played?);
        let mut field = position.field;
        field.place(position.pairs[0], played);
        Some(field)
    }

    fn leads_to(&self, field: &Field) -> bool {
        self.placed_field() == Some(*field)
    }
}
