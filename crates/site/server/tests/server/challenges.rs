//! Challenging a player or a bot.

use asobiba_api::{BotMessage, ChallengeStatus, CloseReason, RoomState};
use asobiba_test_support::{ApiClient, Socket, eventually, is_playing, play_until, room_ms};
use serde_json::{Value, json};

use crate::{
    bots::{bot, is_over},
    support::Site,
};

async fn wait_until_listed(viewer: &mut ApiClient, list: &str, count: usize) {
    let is_listed = async || viewer.get("online").await[list].as_array().unwrap().len() == count;
    eventually("the list of who is online follows", is_listed).await;
}

async fn challenge(from: &mut ApiClient, name: &str) -> (String, Socket) {
    let room = from.ok("POST challenges", json!({ "name": name, "game": "puyo" })).await;
    assert_eq!(room["challenge"], "pending");
    let code = room["code"].as_str().unwrap();
    (code.into(), from.join_room(code).await)
}

async fn wait_for_challenges(player: &mut ApiClient, expected: Value) {
    eventually("the challenges follow", async || {
        player.get("challenges").await["challenges"] == expected
    })
    .await;
}

fn has_status(status: ChallengeStatus) -> impl Fn(&RoomState) -> bool {
    move |room| room.challenge == Some(status) && room.seats[1].is_none()
}

#[tokio::test]
async fn a_player_declines_one_challenge_sees_another_withdrawn_and_accepts_a_third() {
    let site = Site::start().await;
    let (mut aoi, mut ren) = (site.guest("Aoi").await, site.player("Ren").await);
    wait_until_listed(&mut aoi, "people", 1).await;
    assert_eq!(site.anonymous().get("online").await["people"], json!([]));
    let listed = |code: &str| json!([{ "code": code, "game": "puyo", "from": "Aoi" }]);

    let (code, mut socket) = challenge(&mut aoi, "ren").await;
    wait_for_challenges(&mut ren, listed(&code)).await;
    ren.ok(&format!("DELETE challenges/{code}"), Value::Null).await;
    socket.wait_for_room(has_status(ChallengeStatus::Declined)).await;

    let (code, mut socket) = challenge(&mut aoi, "Ren").await;
    wait_for_challenges(&mut ren, listed(&code)).await;
    socket.leave().await;
    wait_for_challenges(&mut ren, json!([])).await;

    let (code, mut socket) = challenge(&mut aoi, "Ren").await;
    site.guest("Other").await.ok(&format!("DELETE challenges/{code}"), Value::Null).await;
    socket.ready("reset").await;
    let mut accepted = ren.join_room(&code).await;
    accepted.ready("reset").await;
    let (room, _) = socket.wait_for_room(is_playing).await;
    assert_eq!((room.challenge, room.is_rated), (None, false));
}

#[tokio::test]
async fn a_challenge_expires_and_a_block_looks_like_being_offline() {
    let site = Site::with_timeouts(&format!("challenge={}", room_ms(200))).await;
    let (mut aoi, mut ren) = (site.player("Aoi").await, site.player("Ren").await);
    wait_until_listed(&mut aoi, "people", 1).await;
    challenge(&mut aoi, "Ren").await.1.wait_for_room(has_status(ChallengeStatus::Expired)).await;

    ren.ok("POST me/blocks", json!({ "type": "profile", "name": "Aoi" })).await;
    wait_until_listed(&mut aoi, "people", 0).await;
    for name in ["Ren", "Aoi"] {
        let (status, ..) =
            aoi.request("POST challenges", json!({ "name": name, "game": "puyo" })).await;
        assert_eq!(status, 409);
    }
}

#[tokio::test]
async fn a_bot_takes_its_challenges_one_after_the_other() {
    let site = Site::start().await;
    let (mut aoi, mut ren) = (site.guest("Aoi").await, site.guest("Ren").await);
    let client = bot(&site, "Robo").await;
    let mut older = client.connect_bot("bots/socket?game=puyo").await;
    assert_eq!(older.next().await, BotMessage::Waiting);
    let mut bot = client.connect_bot("bots/socket?game=puyo").await;
    assert_eq!(older.wait_for_close().await, CloseReason::Replaced);
    wait_until_listed(&mut aoi, "bots", 1).await;
    let other_game = json!({ "name": "Robo", "game": "stacker" });
    assert_eq!(aoi.request("POST challenges", other_game).await.0, 409);

    let (first_code, mut first) = challenge(&mut aoi, "Robo").await;
    first.wait_for_room(|room| room.challenge.is_none()).await;
    assert_eq!(aoi.get("online").await["bots"][0]["isBusy"], true);
    let (second_code, mut second) = challenge(&mut ren, "Robo").await;
    second.ready("reset").await;
    first.ready("reset").await;
    let (_, room) = tokio::join!(play_until(&mut first, true, is_over), bot.play_until(is_over));
    assert_eq!(room.code, first_code);
    assert_eq!(bot.play_until(is_playing).await.code, second_code);

    second.leave().await;
    bot.wait_for(|message| (message == BotMessage::Waiting).then_some(())).await;
    drop(bot);
    wait_until_listed(&mut aoi, "bots", 0).await;
}

#[tokio::test]
async fn a_bot_leaves_a_challenger_who_never_gets_ready() {
    let site = Site::with_timeouts("bot_patience=200").await;
    let mut aoi = site.guest("Aoi").await;
    let _bot = bot(&site, "Robo").await.connect_bot("bots/socket?game=puyo").await;
    wait_until_listed(&mut aoi, "bots", 1).await;
    let (room, _) =
        challenge(&mut aoi, "Robo").await.1.wait_for_room(|room| room.seats[1].is_none()).await;
    assert_eq!(room.challenge, None);
}
