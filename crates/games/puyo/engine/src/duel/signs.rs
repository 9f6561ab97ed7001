//! What the odds are judged by: both fields, both trays, and who has how much time.

use asobiba_core::{FRAMES_PER_SECOND, Frame};
use asobiba_puyo::{ALL_CLEAR_GARBAGE, COLUMNS, POINTS_PER_GARBAGE, VISIBLE_ROWS};

use super::{
    line::Line,
    odds::ONE,
    reading::{MOST_ROWS, Reading},
    standing::Standing,
};
use crate::{Position, position::MAX_PAIRS};

pub const SIGNS: usize = 64;
/// The sign that counts all points in hand and to come, ours less theirs.
pub const MATERIAL: usize = 1;
/// For a quick opponent.
const FRAMES_A_PAIR: Frame = 44;
const ROW: i32 = COLUMNS as i32;
const MAIN_CHAIN: i32 = 1 << 16;
/// So that a sum of points cannot overflow.
const MOST_POINTS: u32 = 1 << 19;

/// In units of [`ONE`], and mostly between -1 and 1.
pub(super) type Signs = [i16; SIGNS];

#[inline]
pub(super) fn of(line: &Line, own: &Standing, reading: &Reading, position: &Position) -> Signs {
    let rate = position.rate_after(line.clock).min(POINTS_PER_GARBAGE);
    let points = |garbage: u32| (garbage * rate).min(MOST_POINTS) as i32;
    let attack = |points: u32, all_clear: bool| {
        (points / rate + if all_clear && points > 0 { ALL_CLEAR_GARBAGE } else { 0 }) as i32
    };
    let (owed, sent, theirs) = (line.owed as i32, line.sent as i32, &reading.under_rows[0]);
    let hit = &reading.under_rows[((line.sent as usize + 2) / ROW as usize).min(MOST_ROWS)];

    // Garbage falls after the first pair that ends once it is due.
    let lead = line.clock as i32 - reading.free_at as i32;
    let own_time = if line.owed > 0 { line.due.saturating_sub(line.clock) } else { 0 };
    let their_time = line.lands.saturating_sub(reading.free_at);
    let their_pairs = match line.lands < reading.free_at {
        _ if line.sent == 0 => MAX_PAIRS,
        true => 0,
        false => (1 + (their_time / FRAMES_A_PAIR) as usize).min(MAX_PAIRS),
    };
    let [reply, short_reply] = reading.replies[their_pairs];
    let material = own.worth - theirs.worth + points(line.sent) - points(line.owed);
    let room = |side: &Standing| ROW * (i32::from(VISIBLE_ROWS) - i32::from(side.spawn_height));

    let mut sheet = Sheet { signs: [0; SIGNS], noted: 0 };
    sheet.share(1, 1);
    sheet.scaled(material / 16, MAIN_CHAIN / 16);
    sheet.root(material);
    sheet.share(rate as i32, POINTS_PER_GARBAGE as i32);
    sheet.scaled((position.frame / FRAMES_PER_SECOND).min(300) as i32, 128);
    for side in [own, theirs] {
        sheet.standing(side, attack(side.triggers.short_points, side.all_clear));
    }
    for (garbage, time, side) in [(owed, own_time, own), (sent, their_time, theirs)] {
        sheet.root(points(garbage as u32));
        [ROW, 5 * ROW, 15 * ROW].into_iter().for_each(|full| sheet.share(garbage, full));
        sheet.share(garbage - room(side), 4 * ROW);
        [256, 1024].into_iter().for_each(|full| sheet.share(time as i32, full));
        sheet.root(side.triggers.points as i32 - points(garbage as u32));
    }
    sheet.share(line.settled as i32, 2 * ROW);
    sheet.share(line.stray as i32, ROW);
    sheet.share(reading.garbage as i32, 5 * ROW);
    sheet.scaled(lead, 1024);
    sheet.share(lead, 256);
    sheet.share(reading.free_at as i32, 512);
    sheet.scaled((theirs.worth - hit.worth) / 16, MAIN_CHAIN / 16);
    sheet.root(hit.triggers.points as i32);
    sheet.root(reply as i32);
    sheet.root(reading.replies[1][0] as i32);
    sheet.root(reply as i32 - points(line.sent));
    sheet.share(sent - attack(reply, theirs.all_clear), 5 * ROW);
    sheet.share(sent - attack(short_reply, theirs.all_clear), 3 * ROW);
    sheet.root(points(line.sent) - theirs.worth);
    sheet.root(points(line.owed) - own.worth);
    debug_assert_eq!(sheet.noted, SIGNS);
    sheet.signs
}

struct Sheet {
    signs: Signs,
    noted: usize,
}

impl Sheet {
    #[inline(always)]
    fn scaled(&mut self, value: i32, one: i32) {
        self.signs[self.noted] = (value * ONE / one).clamp(-4 * ONE, 4 * ONE) as i16;
        self.noted += 1;
    }

    /// More than `full` counts for no more.
    #[inline(always)]
    fn share(&mut self, value: i32, full: i32) {
        self.scaled(value.clamp(-full, full), full);
    }

    /// A chain's points grow about as the square of the time that it takes to build.
    #[inline(always)]
    fn root(&mut self, points: i32) {
        let root = f64::from(points.abs()).sqrt() as i32;
        self.scaled(points.signum() * root, MAIN_CHAIN.isqrt());
    }

    #[inline(always)]
    fn standing(&mut self, side: &Standing, short_attack: i32) {
        let Standing { worth, triggers, cells, garbage, spawn_height, lowest, all_clear } = *side;
        self.scaled(worth / 16, MAIN_CHAIN / 16);
        self.root(triggers.points as i32);
        self.root(triggers.one_puyo_points as i32);
        self.share(short_attack, 5 * ROW);
        self.share(triggers.links.into(), 16);
        self.share(triggers.height.into(), 12);
        self.share(triggers.needed.into(), 4);
        self.share(cells as i32, 78);
        self.share(garbage as i32, 60);
        self.share(garbage as i32, 2 * ROW);
        self.share(spawn_height.into(), 12);
        self.share(spawn_height.saturating_sub(8).into(), 4);
        self.share(lowest.into(), 12);
        self.share(all_clear.into(), 1);
    }
}
