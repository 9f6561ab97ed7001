//! The entry of Sevens.

use asobiba_review::Study;
use asobiba_sevens::{Affordances, View};
use asobiba_sevens_engine::Style;
use ts_rs::{Config, ExportError, TS};

use crate::{Game, Race, turn_based};

pub(crate) static GAME: Game = Game {
    info: turn_based::info::<asobiba_sevens::Game>(3..=6),
    rooms: Some(turn_based::rooms::<Style>()),
    client: None,
    open: turn_based::open::<asobiba_sevens::Game>,
    formats: &[],
    importer: None,
    links: &[],
};

pub(crate) static RACES: &[Race] = &[];

pub(crate) static STUDY: Option<&Study> = Some(&asobiba_sevens_study::STUDY);

pub(crate) fn export_types(config: &Config) -> Result<(), ExportError> {
    asobiba_sevens_study::export_types(config)?;
    View::export_all(config)?;
    Affordances::export_all(config)
}
