//! `asobiba admin` acting on a site while it is served.

use asobiba_api::CloseReason;
use asobiba_test_support::{ApiClient, Endpoint, eventually, is_stored, start_match};
use serde_json::{Value, json};

use crate::support::{BINARY, Data};

/// Returns the standard output of a command that must succeed.
fn admin(data: &Data, words: &[&str]) -> String {
    let output = data.command(BINARY).arg("admin").args(words).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The room runs on the first node, and the rude guest is connected to the second.
pub(crate) async fn assert_commands_reach_open_rooms(data: &Data, nodes: [&Endpoint; 2]) {
    let (mut host, mut rude) = (nodes[0].player("Host").await, nodes[1].guest("Rude").await);
    let code = host.open_room(3).await;
    let [mut first, mut second] = start_match([&host, &rude], &code).await;
    let listed = format!("#2\tRude\tguest, online, in room {code}\n");
    eventually("they are listed", async || admin(data, &["users", "--online", "rud"]) == listed)
        .await;
    rude.ok("POST reports", json!({ "type": "room", "code": code, "seat": 0 })).await;
    assert!(admin(data, &["reports"]).ends_with("\treported by 1 as \"Host\"\n"));
    admin(data, &["dismiss", "host"]);
    assert_eq!(admin(data, &["reports"]), "");

    assert!(data.run("admin ban Rude").unwrap_err().contains("name a guest by the id"));
    admin(data, &["rename", "#2", "Nice"]);
    second.wait_for_room(|room| room.seats[1].as_ref().unwrap().name == "Nice").await;
    admin(data, &["ban", "#2"]);
    assert_eq!(second.wait_for_close().await, CloseReason::NotLoggedIn);
    assert!(first.wait_for_room(is_stored).await.0.rounds[0].by_forfeit);
    assert!(data.run("admin close-room x").unwrap_err().contains("6 letters and digits"));
    admin(data, &["close-room", &code]);
    assert_eq!(first.wait_for_close().await, CloseReason::ClosedByAdmin);

    admin(data, &["grant", "Host"]);
    assert!(data.run("admin revoke Host").unwrap_err().contains("last admin"));
    let settings = admin(data, &["settings", "--name", "Club", "--invite-only", "on"]);
    let key = settings.lines().find_map(|line| line.strip_prefix("invitation\t")).unwrap();
    for mut stranger in nodes.map(Endpoint::anonymous) {
        let is_shut_out =
            async |client: &mut ApiClient| client.request("GET lobby", Value::Null).await.0 == 403;
        eventually("the door closes", async || is_shut_out(&mut stranger).await).await;
        stranger.ok("POST invitation", json!({ "key": key })).await;
        assert!(!is_shut_out(&mut stranger).await);
    }
    let log = admin(data, &["log"]);
    let actions = Vec::from_iter(log.lines().map(|line| line.split('\t').nth(2).unwrap()));
    assert_eq!(
        actions,
        ["dismissReports", "rename", "ban", "closeRoom", "grant", "setName", "inviteOnlyOn"]
    );
    assert!(log.contains("\t(command line)\trename\t#2 Rude\tNice\n"), "{log}");
}

#[tokio::test]
async fn commands_reach_the_open_rooms_of_a_running_server() {
    let data = Data::sqlite();
    let node = data.serve("");
    assert_commands_reach_open_rooms(&data, [&node, &node]).await;
}
