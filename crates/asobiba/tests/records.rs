//! `asobiba record` and `asobiba admin`, on real files and a real database.

use std::{fs, path::Path, process::Command};

use asobiba_store::{Filter, Location, Name, Store};
use serde_json::{Value, json};

const SHORT: &str = include_str!("../../games/puyo/rules/tests/cases/kifu/20240105-213407.txt");
const LONG: &str = include_str!("../../games/puyo/rules/tests/cases/kifu/20240105-213922.txt");
const RECORD: &str = include_str!("../../games/puyo/rules/tests/records/tsu.json");

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, content) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        folder
    }

    /// Whether it succeeded, and its standard output and error.
    fn run(&self, line: &str) -> (bool, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_asobiba"));
        let output = command
            .args(line.split(' '))
            .env("ASOBIBA_DATA", "data")
            .current_dir(&self.0)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.success(), text(output.stdout), text(output.stderr))
    }

    fn ok(&self, line: &str) -> String {
        let (succeeded, out, error) = self.run(line);
        assert!(succeeded, "{line}: {error}");
        out
    }

    fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    async fn store(&self) -> Store {
        Store::open(&Location::Folder(self.0.path().join("data"))).await.unwrap()
    }
}

#[test]
fn a_kifu_in_any_encoding_shows_the_same_and_converts_to_a_clean_one() {
    let windows = SHORT.replace('\n', "\r\n");
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for saved in [
        SHORT.into(),
        format!("\u{feff}{windows}").into_bytes(),
        utf_16(&format!("\u{feff}{windows}")),
        encoding_rs::SHIFT_JIS.encode(&windows).0.into_owned(),
    ] {
        let folder = Folder::with(&[("kifu.txt", &saved)]);
        assert_eq!(
            serde_json::from_str::<Value>(&folder.ok("record show kifu.txt --json")).unwrap(),
            json!({ "game": "puyo", "players": ["名無しさん", "<b>Blue</b>"], "winner": 0, "places": [1, 2], "scores": [1260, 0], "positions": 43 })
        );
        fs::write(
            folder.0.path().join("kifu.json"),
            folder.ok("record convert kifu.txt --to json"),
        )
        .unwrap();
        assert_eq!(folder.ok("record convert kifu.json --to kifu"), SHORT);
    }
}

#[test]
fn verify_passes_a_true_record_and_names_what_is_wrong_with_others() {
    let forged = RECORD.replacen("\"left\"", "\"right\"", 2);
    let folder = Folder::with(&[
        ("true.json", RECORD.as_bytes()),
        ("forged.json", forged.as_bytes()),
        ("cut.txt", &SHORT.as_bytes()[..300]),
        ("huge.txt", &vec![b'0'; 17 << 20]),
    ]);
    assert!(folder.ok("record verify true.json").starts_with("ok: "));
    for (file, cause) in [
        ("forged.json", "the inputs lead to position"),
        ("cut.txt", "line 16: expected"),
        ("huge.txt", "16 MiB"),
    ] {
        let (succeeded, out, error) = folder.run(&format!("record verify {file}"));
        assert!(
            !succeeded && out.is_empty() && error.contains(file) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_review_says_the_same_in_text_and_json_on_any_number_of_threads() {
    let folder = Folder::with(&[("kifu.txt", SHORT.as_bytes())]);
    let json = folder.ok("record review kifu.txt --json --seat 1");
    assert_eq!(json, folder.ok("record review kifu.txt --json --seat 1 --threads 2"));
    let review: Value = serde_json::from_str(&json).unwrap();
    let [seat] = &review["seats"].as_array().unwrap()[..] else { panic!("{json}") };
    let (moves, text) =
        (seat["moves"].as_array().unwrap(), folder.ok("record review kifu.txt --seat 1"));
    assert!(moves.len() > 3 && text.lines().count() == 1 + moves.len(), "{text}");
    for (line, one) in text.lines().skip(1).zip(moves) {
        let grade = one["verdict"]["grade"].as_str().unwrap_or("skipped");
        assert!(line.contains(grade) && line.contains(one["text"].as_str().unwrap_or("")));
    }
    let (succeeded, _, error) = folder.run("record review kifu.txt --seat 2");
    assert!(!succeeded && error.contains("no seat 2"), "{error}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let folder = Folder::with(&[("kifu.txt", "\u{1b}[2J\u{9b}\u{202e}\tあおい\t1\n".as_bytes())]);
    for line in ["record show kifu.txt", "record show kifu.txt --json", "record review kifu.txt"] {
        let shown = folder.ok(line);
        assert!(
            shown.contains("あおい") && !shown.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{shown:?}"
        );
    }
    let shown: Value = serde_json::from_str(&folder.ok("record show kifu.txt --json")).unwrap();
    assert_eq!(shown["players"][0], "\u{1b}[2J\u{9b}\u{202e}");
}

#[tokio::test]
async fn a_folder_is_imported_by_its_file_names_and_exported_the_same() {
    let windows = SHORT.replace('\n', "\r\n");
    let folder = Folder::with(&[
        ("in/20240105-213407.txt", SHORT.as_bytes()),
        ("in/20240105-213407-2.txt", LONG.as_bytes()),
        ("in/old/20240105-213407 - Copy.txt", windows.as_bytes()),
        ("in/20240106-000000.txt", &SHORT.as_bytes()[..300]),
        ("in/.DS_Store", b"\0"),
    ]);
    let (succeeded, out, _) = folder.run("admin import in --time-zone Asia/Tokyo");
    assert!(
        !succeeded && out.starts_with("Imported 2, skipped 1 already there, could not read 1.\n"),
        "{out}"
    );
    assert!(out.contains("20240106-000000.txt\": line 16"), "{out}");
    assert!(folder.run("admin import in").1.starts_with("Imported 0, skipped 3"));
    let records = folder.store().await.records(&Filter::default(), 9, None).await.unwrap().records;
    assert_eq!(
        records.iter().map(|entry| entry.played_at).collect::<Vec<_>>(),
        [1_704_458_047_000; 2]
    );

    assert!(folder.ok("admin export out --time-zone +09:00").starts_with("Exported 2, skipped 0"));
    assert_eq!(
        [folder.read("out/20240105-213407.txt"), folder.read("out/20240105-213407-2.txt")],
        [SHORT, LONG]
    );
    assert!(folder.ok("admin export out --time-zone +09:00").starts_with("Exported 0, skipped 2"));
    folder.ok("admin export out --time-zone -05:00 --to json");
    assert!(folder.read("out/20240105-073407.json").contains("\"date\":\"2024-01-05T12:34:07Z\""));

    folder.ok(&format!("admin remove-record {}", records[0].id));
    assert!(folder.ok("admin --data data export other").starts_with("Exported 1,"));
    assert!(
        folder.run("admin export other --data typo").2.contains("there is no database in \"typo\"")
    );
}

#[tokio::test]
async fn a_host_resets_renames_and_bans() {
    let folder = Folder::with(&[]);
    let store = folder.store().await;
    store.register(None, &Name::new("あおい").unwrap(), "forgotten").await.unwrap();
    let password = folder.ok("admin reset-password あおい");
    folder.ok("admin rename あおい Aoi");
    assert_eq!(store.check_password("aoi", password.trim()).await.unwrap().user.name, "Aoi");
    folder.ok("admin ban AOI");
    assert!(store.check_password("aoi", password.trim()).await.is_err());
    folder.ok("admin unban AOI");
    assert!(store.check_password("aoi", password.trim()).await.is_ok());
    for (line, message) in [
        ("admin ban あおい", "there is no such user"),
        ("admin remove-score Aoi puyo attack", "there is no such score"),
        ("admin import nowhere", "there is no folder"),
        ("admin ban Aoi --data data/asobiba.sqlite", "takes a folder"),
        ("admin backup nowhere/site.gz", "there is no folder"),
        ("admin ban Aoi --database postgres://a:secret@127.0.0.1:0/b", "\"b\" on 127.0.0.1:0"),
        ("admin ban Aoi --database postgres://127.0.0.1:0/secret@b/c", "at --database"),
        ("admin ban Aoi --database mysql://a:secret@b", "begins with postgres://"),
    ] {
        let (succeeded, _, error) = folder.run(line);
        assert!(!succeeded && error.contains(message) && !error.contains("secret"), "{error}");
    }
}
