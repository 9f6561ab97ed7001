use asobiba_api::{BotMessage, CloseReason};
use asobiba_store::{Actor::CommandLine, MAX_BOTS, Name, SQLITE_FILE};
use asobiba_test_support::ApiClient;
use serde_json::{Value, json};

use crate::support::{PASSWORD, Site, id_of};

async fn is_known(client: &mut ApiClient) -> bool {
    !client.get("me").await["user"].is_null()
}

#[tokio::test]
async fn a_token_is_stored_hashed_and_ends_when_it_is_replaced_or_revoked() {
    let site = Site::start().await;
    let mut owner = site.player("Aoi").await;
    let token = owner.add_bot("Robo").await;
    let mut bot = site.with_token(&token);
    let id = id_of(&mut bot).await;
    let user = json!({ "id": id, "name": "Robo", "isGuest": false, "isBot": true, "avatar": 1 });
    assert_eq!(bot.get("me").await["user"], user);
    assert_eq!(bot.get("users/robo").await["owner"], "Aoi");
    let secret = &token.as_bytes()[token.len() - 32..];
    for file in [SQLITE_FILE.into(), format!("{SQLITE_FILE}-wal")] {
        let bytes = std::fs::read(site.folder.path().join(file)).unwrap();
        assert!(!bytes.windows(secret.len()).any(|window| window == secret));
    }

    let mut socket = bot.connect_bot("bots/socket?game=puyo").await;
    assert_eq!(socket.next().await, BotMessage::Waiting);
    let new = owner.ok(&format!("POST me/bots/{id}/token"), Value::Null).await;
    let mut renewed = site.with_token(new["token"].as_str().unwrap());
    assert_eq!(socket.wait_for_close().await, CloseReason::NotLoggedIn);
    assert_eq!((is_known(&mut bot).await, is_known(&mut renewed).await), (false, true));

    owner.ok(&format!("DELETE me/bots/{id}/token"), Value::Null).await;
    assert!(!is_known(&mut renewed).await);
    let listed = json!([{ "id": id, "name": "Robo", "hasToken": false }]);
    assert_eq!(owner.get("me/bots").await["bots"], listed);
    assert_eq!(owner.get("me/export").await["bots"], listed);
}

#[tokio::test]
async fn a_bot_cannot_log_in_make_accounts_or_be_an_admin() {
    let site = Site::start().await;
    let mut owner = site.player("Aoi").await;
    let mut bot = site.bot(&mut owner, "Robo").await;
    for password in ["", PASSWORD] {
        let login = json!({ "name": "Robo", "password": password });
        assert_eq!(site.anonymous().problem("POST session", login).await, "401 wrongCredentials");
    }
    for (line, name) in
        [("POST me/bots", "Child"), ("POST users", "Person"), ("POST session", "Aoi")]
    {
        let body = json!({ "name": name, "password": PASSWORD });
        assert_eq!(bot.problem(line, body).await, "403 forbidden", "{line}");
    }
    assert!(site.store.set_admin(CommandLine, id_of(&mut bot).await, true).await.is_err());

    assert_eq!(owner.problem("POST me/bots", json!({ "name": "aoi" })).await, "409 nameTaken");
    for number in 1..MAX_BOTS {
        owner.add_bot(&format!("Robo {number}")).await;
    }
    assert_eq!(owner.problem("POST me/bots", json!({ "name": "More" })).await, "403 tooManyBots");
}

#[tokio::test]
async fn a_bot_is_banned_and_deleted_with_its_owner() {
    let site = Site::start().await;
    let mut owner = site.player("Aoi").await;
    let (mut bot, id) = (site.bot(&mut owner, "Robo").await, id_of(&mut owner).await);
    let mut socket = bot.connect_bot("bots/socket?game=sevens").await;
    site.store.set_banned(CommandLine, id, true).await.unwrap();
    assert_eq!(socket.wait_for_close().await, CloseReason::NotLoggedIn);
    site.store.set_banned(CommandLine, id, false).await.unwrap();
    assert!(is_known(&mut bot).await);

    owner.ok("DELETE me", json!({ "password": PASSWORD })).await;
    assert!(!is_known(&mut bot).await);
    assert_eq!(bot.problem("GET users/Robo", Value::Null).await, "404 notFound");
}

#[tokio::test]
async fn a_host_s_bot_passes_the_door_and_gets_a_new_token_in_place_of_a_password() {
    let site = Site::start().await;
    let mut admin = site.admin().await;
    let token = site.store.add_bot(CommandLine, &Name::new("House").unwrap()).await.unwrap().token;
    admin.ok("POST admin/settings", json!({ "isInviteOnly": true })).await;
    let mut bot = site.with_token(&token);
    bot.get("lobby").await;
    assert_eq!(bot.get("me").await["site"]["invitation"], Value::Null);
    let line = format!("POST admin/users/{}/password", id_of(&mut bot).await);
    let new = admin.ok(&line, Value::Null).await;
    assert_eq!(bot.problem("GET lobby", Value::Null).await, "403 notInvited");
    site.with_token(new["password"].as_str().unwrap()).get("lobby").await;
}
