//! Bots: their accounts, their turns, and where they play.

mod accounts;
mod places;
mod turns;

use asobiba_api::{RoomPhase, RoomState};
use asobiba_test_support::{ApiClient, BotSocket};
use serde_json::{Value, json};

use crate::support::Site;

pub(crate) fn is_over(room: &RoomState) -> bool {
    room.phase == RoomPhase::Over
}

/// Makes a bot, and an owner for it.
pub(crate) async fn bot(site: &Site, name: &str) -> ApiClient {
    site.bot(&mut site.player(&format!("{name}'s owner")).await, name).await
}

async fn open_room(host: &mut ApiClient, game: &str, options: Value) -> String {
    let room = host.ok("POST rooms", json!({ "game": game, "options": options })).await;
    room["code"].as_str().unwrap().into()
}

async fn enter(bot: &ApiClient, code: &str, game: &str) -> BotSocket {
    bot.connect_bot(&format!("rooms/{code}/bot-socket?game={game}")).await
}
