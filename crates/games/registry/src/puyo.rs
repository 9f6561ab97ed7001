//! Puyo's entry.

mod kifu;

use asobiba_core::{FRAMES_PER_SECOND, FrameGame};
use asobiba_puyo::{Diagram, Player, Stats, kifu::snapshots};
use asobiba_review::Study;
use ts_rs::{Config, ExportError};

use crate::{
    Figures, Game, GameInfo, LinkKind, Participant, Race, Selection,
    realtime::{self, InParty, InputReplay, Replayable},
};

pub(crate) static GAME: Game = Game {
    info: GameInfo {
        trials: &["attack"],
        best_chain_name: Some("best chain"),
        ..realtime::info::<Player>()
    },
    rooms: Some(realtime::rooms::<asobiba_puyo_engine::Bot>()),
    client: Some(realtime::client::<Player>),
    open: realtime::open::<Player>,
    formats: &[kifu::FORMAT],
    importer: Some(kifu::IMPORTER),
    links: &[LinkKind {
        id: "puyoLink",
        markers: Diagram::LINK_MARKERS,
        advice: &"this is a Puyo simulator's link, which `asobiba puyo simulate` reads",
    }],
};

pub(crate) static RACES: &[Race] = &[Race::of_trial("attack", false)];

pub(crate) static STUDY: Option<&Study> = Some(&asobiba_puyo_study::STUDY);

pub(crate) fn export_types(config: &Config) -> Result<(), ExportError> {
    asobiba_puyo_study::export_types(config)?;
    realtime::export_types::<Player>(config)
}

pub(crate) fn figures(side: &Player) -> Figures {
    let Stats { best_chain, garbage, .. } = side.stats();
    let minutes = f64::from(side.view().frame) / f64::from(60 * FRAMES_PER_SECOND);
    let figures = Figures::default().count("bestChain", Some(best_chain.into()));
    figures.ratio("attackPerMinute", garbage, minutes)
}

impl InParty for Player {
    fn party_rules(&puyo: &Self::Rules) -> asobiba_party::Rules {
        asobiba_party::Rules { puyo, ..Default::default() }
    }
}

impl Replayable for Player {
    /// Counts the snapshots that the round's kifu would have.
    fn positions(replay: &InputReplay<Self>) -> usize {
        snapshots(&replay.record).len()
    }

    fn figures(_: &InputReplay<Self>, side: &Self) -> Figures {
        figures(side)
    }

    fn formats(replay: &InputReplay<Self>) -> &'static [&'static str] {
        if replay.winner().is_some() { &[kifu::FORMAT.name] } else { &[] }
    }

    fn export(
        replay: &InputReplay<Self>,
        _format: &str,
        players: &[Participant],
        _: Selection,
    ) -> Option<String> {
        kifu::of_record(&replay.record, players, replay.winner()?)
    }
}

#[test]
fn the_entry_lists_the_trials_of_the_rules() {
    assert_eq!(GAME.info.trials, realtime::trial_names::<Player>());
}
