//! Writes the TypeScript types of all that crosses the bindings or the API.

use asobiba_core::FrameGame;
use asobiba_local::{MatchConfig, SeriesConfig, SeriesScene, Standing};
use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use asobiba_wasm::Scene;
use ts_rs::{Config, ExportError, TS};

/// Writes them into `folder`, with a subfolder for each game.
pub fn export(folder: &str) -> Result<(), ExportError> {
    let into = |part: &str| {
        Config::new().with_out_dir(format!("{folder}/{part}")).with_large_int("number")
    };
    let shared = into("");
    asobiba_api::export_types(&shared)?;
    asobiba_netplay::OnlineScene::<(), ()>::export_all(&shared)?;
    asobiba_games::ReplayScene::<(), ()>::export_all(&shared)?;
    asobiba_wasm_online::Overview::export_all(&shared)?;
    Scene::<(), ()>::export_all(&shared)?;
    MatchConfig::<(), ()>::export_all(&shared)?;
    Standing::<()>::export_all(&shared)?;
    SeriesConfig::<()>::export_all(&shared)?;
    SeriesScene::<()>::export_all(&shared)?;
    asobiba_netplay::TurnClientPacket::<()>::export_all(&shared)?;
    asobiba_netplay::TurnHostPacket::<()>::export_all(&shared)?;

    asobiba_sevens::View::export_all(&into("sevens"))?;
    asobiba_sevens::Affordances::export_all(&into("sevens"))?;
    asobiba_wasm_study::Calls::export_all(&into("study"))?;
    asobiba_wasm_study::Refusal::export_all(&into("study"))?;
    asobiba_wasm_study::Start::export_all(&into("study"))?;
    export_pentomino(&into("pentomino"))?;
    export_game::<puyo::Player>(&into("puyo"))?;
    export_game::<stacker::Player>(&into("stacker"))?;
    stacker::fumen::Sheet::export_all(&into("stacker"))?;
    stacker::fumen::FumenError::export_all(&into("stacker"))
}

fn export_pentomino(config: &Config) -> Result<(), ExportError> {
    use asobiba_pentomino::*;
    let exports = [
        Act::export_all,
        Advice::export_all,
        Count::export_all,
        Gesture::export_all,
        Layout::export_all,
        Orientation::export_all,
        Progress::export_all,
        Setup::export_all,
        View::export_all,
    ];
    exports.into_iter().try_for_each(|export| export(config))
}

fn export_game<G>(config: &Config) -> Result<(), ExportError>
where
    G: FrameGame<View: TS, Event: TS + 'static, Rules: TS, PlayerOptions: TS, Stats: TS, Key: TS>,
    G::View: 'static,
{
    G::View::export_all(config)?;
    G::Event::export_all(config)?;
    G::Rules::export_all(config)?;
    G::PlayerOptions::export_all(config)?;
    G::Stats::export_all(config)?;
    G::Key::export_all(config)
}
