//! Writes the TypeScript types of every value that crosses the bindings or the API.

use asobiba_local::{MatchConfig, SeriesConfig, SeriesScene, Standing};
use asobiba_wasm::Scene;
use ts_rs::{Config, ExportError, TS};

/// Writes the types into `folder`, with a subfolder for each game.
pub fn export(folder: &str) -> Result<(), ExportError> {
    let config_for = |part: &str| {
        Config::new().with_out_dir(format!("{folder}/{part}")).with_large_int("number")
    };
    let shared = config_for("");
    asobiba_api::export_types(&shared)?;
    asobiba_core::WithEnglish::<()>::export_all(&shared)?;
    asobiba_core::Targeting::export_all(&shared)?;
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

    asobiba_wasm_study::Calls::export_all(&config_for("study"))?;
    asobiba_wasm_study::CallError::export_all(&config_for("study"))?;
    asobiba_games::export_types(&config_for)
}
