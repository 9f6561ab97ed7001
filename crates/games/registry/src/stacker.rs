//! The stacker's entry.

use asobiba_core::FrameGame;
use asobiba_review::Study;
use asobiba_stacker::{
    Player, Stats,
    fumen::{Fumen, FumenError},
};
use ts_rs::{Config, ExportError, TS};

use crate::{
    Figures, Game, GameInfo, LinkKind, Participant, Race, Replay, Selection,
    format::Format,
    realtime::{self, InParty, InputReplay, Replayable},
};

pub(crate) static GAME: Game = Game {
    info: GameInfo {
        trials: &["sprint", "marathon", "endless", "ultra", "dig10", "dig18", "dig100"],
        snapshot_changes: 1,
        best_chain_name: Some("most clears in a row"),
        ..realtime::info::<Player>()
    },
    rooms: Some(realtime::rooms::<asobiba_stacker_engine::Bot>()),
    client: Some(realtime::client::<Player>),
    open: realtime::open::<Player>,
    formats: &[FUMEN],
    importer: None,
    links: &[
        LinkKind {
            id: "fumen",
            markers: Fumen::MARKERS,
            advice: &"this is a fumen, which `asobiba stacker fumen` reads",
        },
        LinkKind { id: "oldFumen", markers: Fumen::OLD_MARKERS, advice: &FumenError::OldFumen },
    ],
};

const FUMEN: Format = Format {
    name: "fumen",
    is_of_one_seat: true,
    requirement: "only a stacker game can be written as a fumen",
};

pub(crate) static RACES: &[Race] = &[
    Race::of_trial("sprint", true),
    Race::of_trial("ultra", false),
    Race::of_trial("dig10", true),
    Race::of_trial("dig18", true),
];

pub(crate) static STUDY: Option<&Study> = Some(&asobiba_stacker_study::STUDY);

pub(crate) fn export_types(config: &Config) -> Result<(), ExportError> {
    asobiba_stacker_study::export_types(config)?;
    realtime::export_types::<Player>(config)?;
    FumenError::export_all(config)
}

pub(crate) fn figures(side: &Player) -> Figures {
    let Stats { millis, pieces, attack, faults, .. } = side.stats();
    let seconds = f64::from(millis) / 1000.0;
    Figures::default()
        .ratio("piecesPerSecond", pieces, seconds)
        .ratio("attackPerMinute", attack, seconds / 60.0)
        .ratio("finessePercent", pieces.saturating_sub(faults), f64::from(pieces) / 100.0)
}

impl InParty for Player {
    fn party_rules(&stacker: &Self::Rules) -> asobiba_party::Rules {
        asobiba_party::Rules { stacker, ..Default::default() }
    }
}

impl Replayable for Player {
    fn figures(replay: &InputReplay<Self>, side: &Self) -> Figures {
        let sprint = replay.achievement("sprint", replay.record.setup.seed);
        figures(side).count("sprintMillis", sprint.and(side.race_time()))
    }

    fn formats(_: &InputReplay<Self>) -> &'static [&'static str] {
        &[FUMEN.name]
    }

    fn export(
        replay: &InputReplay<Self>,
        _format: &str,
        _players: &[Participant],
        Selection { seat, frame }: Selection,
    ) -> Option<String> {
        let fumen = match frame {
            Some(frame) => Fumen::of_position(&replay.state_at(frame).side(seat).view().position()),
            None => Fumen::of_game(&replay.record, seat),
        };
        Some(fumen.to_string())
    }
}

#[test]
fn the_entry_lists_the_trials_of_the_rules() {
    assert_eq!(GAME.info.trials, realtime::trial_names::<Player>());
}
