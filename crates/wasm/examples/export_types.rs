//! Writes the TypeScript types of all that crosses the bindings or the API into the folder given as argument.

use asobiba_local::{MatchConfig, Standing};
use asobiba_puyo as puyo;
use asobiba_puyo_engine::Question;
use asobiba_wasm::Scene;
use ts_rs::{Config, ExportError, TS};

fn main() -> Result<(), ExportError> {
    let folder = std::env::args().nth(1).expect("usage: export_types FOLDER");
    let config = Config::new().with_out_dir(folder).with_large_int("number");
    asobiba_api::export_types(&config)?;
    asobiba_netplay::OnlineScene::<puyo::View, puyo::Event>::export_all(&config)?;
    asobiba_games::ReplayScene::<puyo::View, puyo::Event>::export_all(&config)?;
    asobiba_wasm_online::Overview::export_all(&config)?;
    Scene::<puyo::View, puyo::Event, Question>::export_all(&config)?;
    MatchConfig::<puyo::Rules, puyo::Seat>::export_all(&config)?;
    Standing::<puyo::Stats>::export_all(&config)?;
    puyo::Key::export_all(&config)
}
