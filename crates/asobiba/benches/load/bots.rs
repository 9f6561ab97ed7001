//! Matches between bots that answer at once, and so play at the top speed.

use std::{rc::Rc, time::Instant};

use asobiba_api::BotMessage;
use asobiba_test_support::{BotSocket, PASSWORD, Turn};
use serde_json::json;
use tokio::task::spawn_local;

use crate::{server::Server, stats::Stats};

/// Half of the matches are Puyo, and half are the stacker.
pub(crate) async fn start(server: &Server, number: usize, stats: &Rc<Stats>) {
    let game = ["puyo", "stacker"][number % 2];
    let mut owner = server.anonymous(number);
    owner
        .ok("POST users", json!({ "name": format!("Owner {number}"), "password": PASSWORD }))
        .await;
    let mut code = None;
    for seat in ["A", "B"] {
        let mut bot = server.node.bot(&mut owner, &format!("Bot {number} {seat}")).await;
        bot.headers.extend(owner.headers.clone());
        if code.is_none() {
            let room =
                bot.ok("POST rooms", json!({ "game": game, "options": { "firstTo": 30 } })).await;
            code = room["code"].as_str().map(String::from);
        }
        let path = format!("rooms/{}/bot-socket?game={game}", code.as_ref().unwrap());
        spawn_local(play(bot.connect_bot(&path).await, stats.clone()));
    }
}

async fn play(mut socket: BotSocket, stats: Rc<Stats>) {
    let mut sent_at = Instant::now();
    loop {
        match socket.next().await {
            BotMessage::Turn { id, view, legal } => {
                let played = Turn { id, view, legal }.lowest().clone();
                sent_at = Instant::now();
                socket.send_move(id, &played).await;
            }
            BotMessage::Accepted { .. } => {
                stats.record(|counts| counts.relays.push(sent_at.elapsed()))
            }
            BotMessage::Refused { .. } => stats.record(|counts| counts.corrections += 1),
            BotMessage::Closed { .. } => return stats.record(|counts| counts.lost_sockets += 1),
            BotMessage::Waiting | BotMessage::Room { .. } => {}
        }
    }
}
