use serde_json::{Value, json};

use crate::support::{PASSWORD, Site};

#[tokio::test]
async fn an_account_from_guest_to_deletion() {
    let site = Site::start().await;
    let mut aoi = site.guest("あお").await;
    let (guest, guest_cookie) = (aoi.get("me").await["user"].take(), aoi.clone());
    let registered = aoi.ok("POST users", json!({ "name": "あおい", "password": PASSWORD })).await;
    assert_eq!(
        registered["user"],
        json!({ "id": guest["id"], "name": "あおい", "isGuest": false, "avatar": 0 })
    );
    assert_eq!(guest_cookie.clone().get("me").await["user"], Value::Null);
    assert_eq!(aoi.get("users/%E3%81%82%E3%81%8A%E3%81%84").await["name"], "あおい");

    let mut elsewhere = site.anonymous();
    elsewhere.ok("POST session", json!({ "name": "あおい", "password": PASSWORD })).await;
    let change = |old| json!({ "password": old, "newPassword": "second password" });
    assert_eq!(aoi.problem("POST me/password", change("wrong")).await, "401 wrongCredentials");
    aoi.ok("POST me/password", change(PASSWORD)).await;
    assert_eq!(elsewhere.get("me").await["user"], Value::Null);

    let code = aoi.ok("POST me/recovery-code", json!({ "password": "second password" })).await["recoveryCode"].take();
    let stolen = aoi.clone();
    aoi.ok("DELETE session", Value::Null).await;
    assert_eq!(stolen.clone().problem("GET me/export", Value::Null).await, "401 notLoggedIn");
    let reset = |code| json!({ "name": "あおい", "recoveryCode": code, "newPassword": PASSWORD });
    assert_eq!(
        aoi.problem("POST recovery", reset(&registered["recoveryCode"])).await,
        "401 wrongCredentials"
    );
    aoi.ok("POST recovery", reset(&code)).await;

    assert_eq!(aoi.problem("DELETE me", json!({})).await, "401 wrongCredentials");
    aoi.ok("DELETE me", json!({ "password": PASSWORD })).await;
    assert_eq!(
        aoi.problem("GET users/%E3%81%82%E3%81%8A%E3%81%84", Value::Null).await,
        "404 notFound"
    );
}

#[tokio::test]
async fn no_secret_is_stored_and_the_cookie_is_guarded() {
    let site = Site::start().await;
    let (_, headers, body) =
        site.anonymous().request("POST users", json!({ "name": "A", "password": PASSWORD })).await;
    let cookie = headers["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("HttpOnly; SameSite=Lax; Path=/;"), "{cookie}");
    let files = std::fs::read_dir(site.folder.path())
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    let code = serde_json::from_str::<Value>(&body).unwrap()["recoveryCode"].take();
    assert!(stored.contains("$argon2id$"));
    for secret in [PASSWORD, &cookie[16..48], code.as_str().unwrap()] {
        assert!(!stored.contains(secret));
    }

    let site =
        Site::with(|config| config.public_url = "https://example.org/games".parse().ok()).await;
    let (_, headers, _) = site.anonymous().request("POST guests", json!({})).await;
    assert!(headers["set-cookie"].to_str().unwrap().contains("Secure; Path=/games/;"));
}

#[tokio::test]
async fn other_sites_can_neither_write_nor_open_sockets() {
    let site =
        Site::with(|config| config.public_url = "https://example.org:443/games".parse().ok()).await;
    let mut client = site.guest("A").await;
    for origin in ["https://example.com", "null", "http://example.org", "http://127.0.0.1"] {
        client.headers = vec![("origin", origin.into())];
        assert_eq!(client.problem("DELETE me", json!({})).await, "403 otherOrigin", "{origin}");
        assert!(client.try_connect("queues/puyo/socket?version=1.1").await.is_err());
    }
    client.headers = vec![("origin", "https://example.org".into())];
    client.join_queue().await;
    client.ok("DELETE me", json!({})).await;
}

#[tokio::test]
async fn a_closed_site_still_takes_guests() {
    let site = Site::with(|config| config.is_registration_closed = true).await;
    let mut guest = site.guest("A").await;
    assert_eq!(guest.get("me").await["canRegister"], false);
    assert_eq!(
        guest.problem("POST users", json!({ "name": "A", "password": PASSWORD })).await,
        "403 registrationClosed"
    );
}

#[tokio::test]
async fn a_class_of_40_gets_in_from_one_address_but_a_guesser_is_stopped() {
    let site = Site::start().await;
    let credentials =
        |pupil: u32, password| json!({ "name": format!("pupil {pupil}"), "password": password });
    for pupil in 0..40 {
        let mut client = site.guest("").await;
        assert_eq!(
            client.problem("POST users", credentials(pupil, "short")).await,
            "400 badPassword"
        );
        client.ok("POST users", credentials(pupil, PASSWORD)).await;
        assert_eq!(
            client.problem("POST session", credentials(pupil, "a slip")).await,
            "401 wrongCredentials"
        );
        client.ok("POST session", credentials(pupil, PASSWORD)).await;
    }
    let mut answers = Vec::new();
    for _ in 0..14 {
        answers.push(site.anonymous().problem("POST session", credentials(39, "a guess")).await);
    }
    assert_eq!(answers[13], "429 tooOften");
    site.anonymous().ok("POST session", credentials(1, PASSWORD)).await;
}

#[tokio::test]
async fn others_guesses_never_lock_out_a_browser_that_has_logged_in_before() {
    let site = Site::start().await;
    let credentials = |name: &str, password| json!({ "name": name, "password": password });
    let (mut phone, mut laptop) = (site.player("A").await, site.anonymous());
    let mut neighbour = site.player("B").await;
    laptop.ok("POST session", credentials("A", PASSWORD)).await;
    for browser in [&mut phone, &mut laptop, &mut neighbour] {
        browser.ok("DELETE session", Value::Null).await;
    }
    for guesser in [&mut neighbour, &mut laptop] {
        let mut tries = 0;
        while guesser.problem("POST session", credentials("A", "a guess")).await != "429 tooOften" {
            tries += 1;
            assert!(tries < 15, "a guesser is never stopped");
        }
    }
    // This uses up the whole address's quota too.
    while neighbour.problem("POST session", credentials("?", "a guess")).await != "429 tooOften" {}
    assert_eq!(
        site.anonymous().problem("POST session", credentials("A", PASSWORD)).await,
        "429 tooOften"
    );
    phone.ok("POST session", credentials("A", PASSWORD)).await;
}

#[tokio::test]
async fn the_description_covers_the_routes_and_refusals_have_one_shape() {
    let site = Site::start().await;
    let mut client = site.anonymous();
    let description = client.get("openapi.json").await;
    assert!(
        description["paths"]["/records"]["post"].is_object()
            && description["paths"]["/session"]["delete"].is_object()
    );
    for reference in description.to_string().split("\"$ref\":\"#").skip(1) {
        assert!(
            description.pointer(reference.split('"').next().unwrap()).is_some(),
            "{reference:.60}"
        );
    }
    for (line, body, expected) in [
        ("GET nothing", Value::Null, "404 notFound"),
        ("GET records?from=yesterday", Value::Null, "400 badRequest"),
        ("DELETE lobby", Value::Null, "405 wrongMethod"),
        ("GET rooms/ABCDE/socket?version=1.1", Value::Null, "400 badRequest"),
        ("GET queues/puyo/socket?version=1.1", Value::Null, "400 badRequest"),
        ("GET records?limit=0", Value::Null, "400 badRequest"),
        ("GET records?limit=101", Value::Null, "400 badRequest"),
        ("GET records?before=x", Value::Null, "400 badRequest"),
        ("GET records?game=chess", Value::Null, "404 notFound"),
        ("GET users/%FF", Value::Null, "400 badRequest"),
        ("POST session", json!({ "name": 1 }), "400 badRequest"),
        ("POST guests", json!({ "name": "a".repeat(17_000) }), "413 tooLarge"),
    ] {
        assert_eq!(client.problem(line, body).await, expected, "{line}");
    }
}
