//! The figures that describe one player's field to the odds network.

use asobiba_puyo::{Colour, Field, RuleSet, SPAWN};

use crate::{
    features::{Features, Triggers},
    network::Network,
};

#[derive(Clone, Copy)]
pub(super) struct FieldSummary {
    /// The points that the field is predicted to fire if no garbage arrives.
    pub(super) value: i32,
    pub(super) triggers: Triggers,
    pub(super) cells: u32,
    pub(super) garbage: u32,
    pub(super) spawn_height: u8,
    pub(super) lowest: u8,
    pub(super) all_clear: bool,
}

impl FieldSummary {
    // Each inlined copy would add to the page's size.
    #[inline(never)]
    pub(super) fn of(
        field: &Field,
        all_clear: bool,
        set: RuleSet,
        palette: &[Colour],
        network: &Network,
    ) -> Self {
        let features = Features::of(field, set, palette);
        Self {
            value: network.value(&features.input),
            triggers: features.triggers,
            cells: field.occupied().count(),
            garbage: field.garbage().count(),
            spawn_height: field.height(SPAWN.column),
            lowest: field.heights().into_iter().min().unwrap_or(0),
            all_clear,
        }
    }
}
