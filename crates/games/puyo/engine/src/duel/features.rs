//! The input features of the odds network: both fields, both trays, and each side's time.

use asobiba_core::{FRAMES_PER_SECOND, Frame};
use asobiba_puyo::{ALL_CLEAR_GARBAGE, COLUMNS, POINTS_PER_GARBAGE, VISIBLE_ROWS};

use super::{
    odds::ONE,
    opponent::{MAX_ROWS, OpponentAnalysis},
    summary::FieldSummary,
    variation::Variation,
};
use crate::{Position, position::MAX_PAIRS};

/// How many features there are.
pub const DUEL_FEATURES: usize = 64;
/// The index of the feature that sums all points built and sent, ours less theirs.
pub const MATERIAL: usize = 1;
/// The time that a quick opponent takes for a pair.
const FRAMES_PER_PAIR: Frame = 44;
const ROW: i32 = COLUMNS as i32;
const MAIN_CHAIN: i32 = 1 << 16;
/// Points are capped here, so that their sums cannot overflow.
const MAX_POINTS: u32 = 1 << 19;

/// The values are in units of [`ONE`], and mostly between -1 and 1.
pub(super) type DuelFeatures = [i16; DUEL_FEATURES];

#[inline]
pub(super) fn of(
    variation: &Variation,
    own: &FieldSummary,
    opponent: &OpponentAnalysis,
    position: &Position,
) -> DuelFeatures {
    let rate = position.rate_after(variation.clock).min(POINTS_PER_GARBAGE);
    let points = |garbage: u32| (garbage * rate).min(MAX_POINTS) as i32;
    let attack = |points: u32, all_clear: bool| {
        (points / rate + if all_clear && points > 0 { ALL_CLEAR_GARBAGE } else { 0 }) as i32
    };
    let (incoming, outgoing, theirs) =
        (variation.incoming as i32, variation.outgoing as i32, &opponent.under_rows[0]);
    let hit =
        &opponent.under_rows[((variation.outgoing as usize + 2) / ROW as usize).min(MAX_ROWS)];

    // Garbage falls after the first pair that ends once it is due.
    let lead = variation.clock as i32 - opponent.free_at as i32;
    let own_time =
        if variation.incoming > 0 { variation.due.saturating_sub(variation.clock) } else { 0 };
    let their_time = variation.outgoing_due.saturating_sub(opponent.free_at);
    let their_pairs = match variation.outgoing_due < opponent.free_at {
        _ if variation.outgoing == 0 => MAX_PAIRS,
        true => 0,
        false => (1 + (their_time / FRAMES_PER_PAIR) as usize).min(MAX_PAIRS),
    };
    let [reply, short_reply] = opponent.replies[their_pairs];
    let material =
        own.value - theirs.value + points(variation.outgoing) - points(variation.incoming);
    let room = |side: &FieldSummary| ROW * (i32::from(VISIBLE_ROWS) - i32::from(side.spawn_height));

    let mut writer = FeatureWriter { features: [0; DUEL_FEATURES], count: 0 };
    writer.ratio(1, 1);
    writer.scaled(material / 16, MAIN_CHAIN / 16);
    writer.signed_sqrt(material);
    writer.ratio(rate as i32, POINTS_PER_GARBAGE as i32);
    writer.scaled((position.frame / FRAMES_PER_SECOND).min(300) as i32, 128);
    for side in [own, theirs] {
        writer.summary(side, attack(side.triggers.short_points, side.all_clear));
    }
    for (garbage, time, side) in [(incoming, own_time, own), (outgoing, their_time, theirs)] {
        writer.signed_sqrt(points(garbage as u32));
        for full in [ROW, 5 * ROW, 15 * ROW] {
            writer.ratio(garbage, full);
        }
        writer.ratio(garbage - room(side), 4 * ROW);
        for full in [256, 1024] {
            writer.ratio(time as i32, full);
        }
        writer.signed_sqrt(side.triggers.points as i32 - points(garbage as u32));
    }
    writer.ratio(variation.settled as i32, 2 * ROW);
    writer.ratio(variation.remainder as i32, ROW);
    writer.ratio(opponent.garbage as i32, 5 * ROW);
    writer.scaled(lead, 1024);
    writer.ratio(lead, 256);
    writer.ratio(opponent.free_at as i32, 512);
    writer.scaled((theirs.value - hit.value) / 16, MAIN_CHAIN / 16);
    writer.signed_sqrt(hit.triggers.points as i32);
    writer.signed_sqrt(reply as i32);
    writer.signed_sqrt(opponent.replies[1][0] as i32);
    writer.signed_sqrt(reply as i32 - points(variation.outgoing));
    writer.ratio(outgoing - attack(reply, theirs.all_clear), 5 * ROW);
    writer.ratio(outgoing - attack(short_reply, theirs.all_clear), 3 * ROW);
    writer.signed_sqrt(points(variation.outgoing) - theirs.value);
    writer.signed_sqrt(points(variation.incoming) - own.value);
    debug_assert_eq!(writer.count, DUEL_FEATURES);
    writer.features
}

struct FeatureWriter {
    features: DuelFeatures,
    count: usize,
}

impl FeatureWriter {
    #[inline(always)]
    fn scaled(&mut self, value: i32, one: i32) {
        self.features[self.count] = (value * ONE / one).clamp(-4 * ONE, 4 * ONE) as i16;
        self.count += 1;
    }

    /// Adds `value / full`, clamped to between -1 and 1.
    #[inline(always)]
    fn ratio(&mut self, value: i32, full: i32) {
        self.scaled(value.clamp(-full, full), full);
    }

    /// Adds the signed square root, since a chain's points grow about as the square of its building
    /// time.
    #[inline(always)]
    fn signed_sqrt(&mut self, points: i32) {
        let root = f64::from(points.abs()).sqrt() as i32;
        self.scaled(points.signum() * root, MAIN_CHAIN.isqrt());
    }

    #[inline(always)]
    fn summary(&mut self, side: &FieldSummary, short_attack: i32) {
        let FieldSummary { value, triggers, cells, garbage, spawn_height, lowest, all_clear } =
            *side;
        self.scaled(value / 16, MAIN_CHAIN / 16);
        self.signed_sqrt(triggers.points as i32);
        self.signed_sqrt(triggers.one_puyo_points as i32);
        self.ratio(short_attack, 5 * ROW);
        self.ratio(triggers.links.into(), 16);
        self.ratio(triggers.height.into(), 12);
        self.ratio(triggers.needed.into(), 4);
        self.ratio(cells as i32, 78);
        self.ratio(garbage as i32, 60);
        self.ratio(garbage as i32, 2 * ROW);
        self.ratio(spawn_height.into(), 12);
        self.ratio(spawn_height.saturating_sub(8).into(), 4);
        self.ratio(lowest.into(), 12);
        self.ratio(all_clear.into(), 1);
    }
}
