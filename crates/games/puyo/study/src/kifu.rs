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

use super::{
    course::{Course, Hand, Side},
    placement_between,
};

/// A side of a snapshot, and when it came on.
struct Shot {
    frame: Frame,
    own: View,
    other: View,
}

/// A field that has grown from another by garbage, and then by puyos.
struct Growth {
    /// With the garbage only.
    base: Field,
    puyos: Vec<Colour>,
}

/// Two puyos that rest on a known field.
struct Landing {
    hand: Hand,
    pair: Pair,
    /// Once their chain has run.
    after: Field,
}

impl Course {
    /// A kifu does not name its rules, so it gets those under which more of it makes sense.
    pub(crate) fn of_kifu(snapshots: &[Snapshot]) -> Self {
        let shots = [0, 1].map(|seat| {
            let shot = |(Snapshot { sides, .. }, frame): (&Snapshot, Frame)| Shot {
                frame,
                own: sides[seat].view(frame, frame),
                other: sides[1 - seat].view(frame, frame),
            };
            Vec::from_iter(snapshots.iter().zip(times(snapshots)).map(shot))
        });
        let has = |colour| shots[0].iter().any(|shot| !shot.own.field.puyos(colour).is_empty());
        let colours =
            ColourCount::try_from(if has(Colour::Purple) { 5 } else { 4 }).unwrap_or_default();
        let [classic, tsu] = [RuleSet::Classic, RuleSet::Tsu].map(|set| {
            let rules = Rules { set, colours };
            Self { rules, seats: shots.iter().map(|shots| follow(shots, rules)).collect() }
        });
        let mut course = if tsu.unclear() < classic.unclear() { tsu } else { classic };
        course.count_placed();
        course
    }

    fn unclear(&self) -> usize {
        self.seats.iter().flat_map(|side| &side.hands).filter(|hand| hand.seen.is_none()).count()
    }

    fn count_placed(&mut self) {
        let ends = |side: &Side| -> Vec<Frame> {
            side.hands.iter().filter(|hand| hand.seen.is_some()).map(|hand| hand.ends).collect()
        };
        let ends = [0, 1].map(|seat| ends(&self.seats[seat]));
        for hand in self.seats.iter_mut().flat_map(|side| &mut side.hands) {
            hand.placed =
                ends.each_ref().map(|ends| ends.partition_point(|&end| end <= hand.begins));
        }
    }
}

fn follow(shots: &[Shot], rules: Rules) -> Side {
    let (mut side, mut known) = (Side::default(), Field::default());
    // The snapshot since which the field has been as it is known.
    let mut since = 0;
    let mut landing: Option<Landing> = None;
    for (at, shot) in shots.iter().enumerate() {
        let field = &shot.own.field;
        let is_calm = shot.own.popping.is_none() && floating(&shot.own) <= 2;
        let has_settled = |one: &mut Landing| {
            let has_popped = one.after.occupied().count() < known.occupied().count();
            growth(&one.after, field).is_some_and(|growth| {
                let is_new = growth.base != one.after || !growth.puyos.is_empty();
                is_calm && (has_popped || is_new || floating(&shot.own) == 2)
            })
        };
        if let Some(Landing { hand, pair, after }) = landing.take_if(has_settled) {
            let landed = shots.partition_point(|shot| shot.frame < hand.ends);
            let has_popped = after.occupied().count() < known.occupied().count();
            since = if has_popped { at } else { landed };
            side.pairs.push(pair);
            side.hands.push(hand);
            known = after;
        }
        match growth(&known, field) {
            Some(growth) => {
                if growth.base != known && landing.is_none() {
                    (known, since) = (growth.base, at);
                }
                let is_same = |one: &Landing| one.hand.leads_to(field);
                if growth.puyos.len() == 2 && !landing.as_ref().is_some_and(is_same) {
                    let before = &shots[since.min(at.saturating_sub(1))];
                    landing = land(&growth, before, shot, rules, side.hands.len()).or(landing);
                }
            }
            None if is_unexplained(shot, landing.as_ref(), rules.set) => {
                side.hands.push(Hand::unclear(shots[at.saturating_sub(1)].frame, shot.frame));
                (known, since, landing) = (*field, at, None);
            }
            None => {}
        }
    }
    if let Some(Landing { hand, pair, .. }) = landing {
        side.pairs.push(pair);
        side.hands.push(hand);
    }
    let last = side.hands.iter().rev().find_map(|hand| hand.seen.as_ref());
    side.pairs.extend(last.iter().flat_map(|seen| &seen.pairs[1..]));
    side
}

fn floating(view: &View) -> usize {
    view.floating.iter().filter(|&&(_, letter)| letter != Cell::Garbage.letter()).count()
}

/// The field is at rest, and no chain that is known to run would pass through it.
fn is_unexplained(shot: &Shot, landing: Option<&Landing>, set: RuleSet) -> bool {
    let View { field, popping, .. } = &shot.own;
    let is_in_chain = landing.is_some_and(|landing| {
        let mut now = landing.hand.placed_field().unwrap_or_default();
        std::iter::from_fn(|| {
            now.remove(now.link(set, 1)?.cleared);
            Some(now)
        })
        .any(|between| field.occupied().spots().all(|spot| field.get(spot) == between.get(spot)))
    });
    let is_at_rest = popping.is_none() && field.connections(set).popping().is_none();
    is_at_rest && matches!(floating(&shot.own), 0 | 2) && !is_in_chain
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

/// `None` if no pair could have come down like that.
fn land(
    growth: &Growth,
    before: &Shot,
    shot: &Shot,
    rules: Rules,
    number: usize,
) -> Option<Landing> {
    let found = Pair { pivot: growth.puyos[0], other: growth.puyos[1] };
    let turned = Pair { pivot: found.other, other: found.pivot };
    let pair = if before.own.next.first() == Some(&turned) { turned } else { found };
    let played = placement_between(&growth.base, pair, &shot.own.field)?;
    let mut after = shot.own.field;
    after.simulate(rules.set);
    // Once the next pair is out, the previews have moved on to one that the player had not seen.
    let previews = if floating(&shot.own) == 0 { &shot.own.next[..] } else { &[] };
    let pairs = [&[pair], previews].concat();
    let position =
        Position { rules: rules.set, colours: rules.colours, ..Position::solo(growth.base, pairs) };
    let [seen, later] = [before, shot].map(|shot| facing(position.clone(), shot));
    let hand = Hand {
        begins: before.frame,
        ends: shot.frame,
        later: (later.garbage > seen.garbage).then_some(later),
        seen: Some(seen).filter(|seen| !seen.field.is_topped_out()),
        played: Some(played),
        circumstances: MoveContext {
            frames_per_pair: shot.frame / (number as u32 + 1),
            pairs_left: None,
        },
        placed: [0; 2],
    };
    Some(Landing { hand, pair, after })
}

/// With the opponent and the trays of that snapshot.
fn facing(position: Position, Shot { frame, own, other }: &Shot) -> Position {
    let mut field = other.field;
    if floating(other) > 2 {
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
        rest.remove(link.cleared);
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

impl Hand {
    fn unclear(begins: Frame, ends: Frame) -> Self {
        let circumstances = MoveContext::default();
        Self { begins, ends, seen: None, later: None, played: None, circumstances, placed: [0; 2] }
    }

    fn placed_field(&self) -> Option<Field> {
        let (seen, played): (&Position, Placement) = (self.seen.as_ref()?, self.played?);
        let mut field = seen.field;
        field.place(seen.pairs[0], played);
        Some(field)
    }

    fn leads_to(&self, field: &Field) -> bool {
        self.placed_field() == Some(*field)
    }
}
