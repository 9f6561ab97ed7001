//! The server, over real sockets.

use std::process::Command;

use asobiba_test_support::Node;
use ureq::{Body, http::Response};

struct Server {
    node: Node,
    _data: tempfile::TempDir,
}

impl Server {
    /// Runs the binary without a command, from an empty folder.
    fn start(variables: &[(&str, &str)]) -> Self {
        let data = tempfile::tempdir().unwrap();
        let node = Node::start(
            Command::new(env!("CARGO_BIN_EXE_asobiba"))
                .env("ASOBIBA_DATA", data.path())
                .envs(variables.iter().copied())
                .current_dir(env!("CARGO_TARGET_TMPDIR")),
        );
        Self { node, _data: data }
    }

    fn get(&self, path: &str, headers: &[(&str, &str)]) -> Response<Body> {
        let request = ureq::get(format!("{}{path}", self.node.url));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        request.config().http_status_as_error(false).proxy(None).build().call().unwrap()
    }

    fn text(&self, path: &str) -> (u16, String) {
        let mut response = self.get(path, &[]);
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }
}

#[test]
fn serves_its_pages_and_its_health() {
    let server = Server::start(&[]);
    assert_eq!(server.text("healthz"), (200, "ok\n".into()));
    let (_, page) = server.text("");
    assert!(page.contains("<title>Asobiba</title>"));
    for (path, status) in [
        ("", 200),
        ("puyo", 200),
        ("puyo/?mode=free", 200),
        ("chess", 404),
        ("records", 200),
        ("u/%E3%81%82", 200),
        ("r/a/b", 404),
        ("room", 404),
    ] {
        assert_eq!(server.text(path), (status, page.clone()), "{path}");
    }
    assert_eq!(server.text("assets/../../Cargo.toml"), (404, String::new()));
    assert!(
        server.get("", &[]).headers()["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("default-src 'self'")
    );
}

#[test]
fn the_embedded_page_and_its_script_are_not_sent_twice() {
    let server = Server::start(&[]);
    let (_, page) = server.text("");
    let script =
        page.split('"').find(|part| part.ends_with(".js")).unwrap().trim_start_matches("./");
    assert_eq!(server.get(script, &[]).headers()["content-type"], "text/javascript");
    for path in ["", script] {
        let response = server.get(path, &[]);
        let etag = response.headers()["etag"].to_str().unwrap();
        assert_eq!(server.get(path, &[("if-none-match", etag)]).status(), 304, "{path}");
    }
}

#[test]
fn a_public_url_moves_the_site_under_its_path() {
    let server = Server::start(&[("ASOBIBA_PUBLIC_URL", "https://example.org/club/games/")]);
    for path in ["club/games", "club/games/", "club/games/puyo", "puyo"] {
        let (status, page) = server.text(path);
        assert!(status == 200 && page.contains("<base href=\"/club/games/\""), "{path}");
    }
    assert_eq!(server.text("club/games/healthz"), (200, "ok\n".into()));
}

#[test]
fn an_empty_variable_is_an_unset_one() {
    let names = ["ASOBIBA_PUBLIC_URL", "ASOBIBA_DATABASE", "ASOBIBA_NATS", "ASOBIBA_MAX_ROOMS"];
    assert_eq!(Server::start(&names.map(|name| (name, ""))).text("readyz"), (200, "ok\n".into()));
}

#[test]
fn a_taken_port_is_one_clear_line() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let output = Command::new(env!("CARGO_BIN_EXE_asobiba"))
        .args(["serve", "--listen", &address])
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
    assert!(message.starts_with(&format!("asobiba: {address} is already in use")), "{message}");
}
