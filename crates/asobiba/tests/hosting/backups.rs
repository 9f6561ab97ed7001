//! Backups, and what is kept.

use std::{
    fs,
    io::{Read, Write},
};

use asobiba_test_support::{PASSWORD, eventually};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::{Value, json};
use sqlx::{Connection, Executor};

use crate::support::{Data, forfeit, records, upload};

fn back_up(data: &Data) -> String {
    data.run("admin backup backup.gz").unwrap();
    let mut text = String::new();
    GzDecoder::new(fs::File::open(data.file("backup.gz")).unwrap())
        .read_to_string(&mut text)
        .unwrap();
    text
}

fn restore(data: &Data, backup: impl AsRef<[u8]>) -> Result<String, String> {
    fs::write(data.file("given"), backup).unwrap();
    data.run("admin restore given")
}

/// A gzip file in which `start` is followed by a line of 4 GiB.
fn endless_line(start: &str) -> Vec<u8> {
    let gzip = |bytes: &[u8]| {
        let mut out = GzEncoder::new(Vec::new(), Compression::fast());
        out.write_all(bytes).and_then(|()| out.finish()).unwrap()
    };
    [gzip(start.as_bytes()), gzip(&vec![b' '; 1 << 20]).repeat(1 << 12)].concat()
}

#[tokio::test]
async fn a_serving_site_moves_to_postgresql_and_back_unchanged() {
    let sites = [Data::sqlite(), Data::postgres(), Data::sqlite()];
    let node = sites[0].serve("");
    let (mut a, b) = (node.player("あおい").await, node.player("B").await);
    forfeit([&a, &b], "puyo").await;
    upload(&mut a, 1).await;
    a.ok("POST tickets", json!({ "game": "puyo", "trial": "attack" })).await;
    let (export, first) = (a.get("me/export").await, back_up(&sites[0]));
    assert!(sites[0].run("admin backup backup.gz").unwrap_err().contains("overwrites nothing"));

    for pair in sites.windows(2) {
        let output = restore(&pair[1], fs::read(pair[0].file("backup.gz")).unwrap());
        let used = match pair[1].postgres {
            Some(_) => "Using the database \"postgres\" on 127.0.0.1:",
            None => "Using a new database in ",
        };
        let output = output.unwrap();
        assert!(
            output.starts_with(used) && output.ends_with("\nRestored 2 users and 2 records.\n"),
            "{output}"
        );
        let node = pair[1].serve("");
        assert_eq!(back_up(&pair[1]), first);
        let mut a = node.with_session_of(&a);
        assert_eq!(a.get("me/export").await, export);
        node.anonymous().ok("POST session", json!({ "name": "B", "password": PASSWORD })).await;
        upload(&mut node.player("C").await, 2).await;
        assert_eq!(records(&mut a, "").await.len(), 3);
    }
}

#[tokio::test]
async fn a_bad_backup_loads_nothing_and_no_site_is_overwritten() {
    let (site, empty) = (Data::sqlite(), Data::sqlite());
    upload(&mut site.serve("").player("A").await, 1).await;
    let whole = back_up(&site);
    let packed = fs::read(site.file("backup.gz")).unwrap();
    let without_a_row = whole.replacen(whole.lines().nth(2).unwrap(), "", 1);
    for (bad, cause) in [
        (&whole.as_bytes()[..whole.len() - 40], "cut short"),
        (&packed[..packed.len() - 30], "line "),
        (whole.replacen("\"version\":1", "\"version\":2", 1).as_bytes(), "a newer Asobiba"),
        (without_a_row.as_bytes(), "damaged"),
        (b"", "not a backup"),
        (&endless_line(""), "not a backup"),
        (&endless_line(&whole[..=whole.find('\n').unwrap()]), "line 2: it is longer than 24 MiB"),
    ] {
        let output = restore(&empty, bad).unwrap_err();
        assert!(output.contains(cause), "{cause}: {output}");
    }
    restore(&empty, format!("\u{feff}{}", whole.replace('\n', "\r\n"))).unwrap();
    assert!(restore(&site, &whole).unwrap_err().contains("only into an empty database"));
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    for data in [Data::sqlite(), Data::postgres()] {
        data.serve("").player("A").await;
        let mut other = data.connect().await;
        other.execute("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").await.unwrap();
        other.close().await.unwrap();
        let file = || fs::read(data.file("asobiba.sqlite")).ok();
        let before = file();
        for line in ["--listen 127.0.0.1:0", "admin ban A", "admin restore -"] {
            assert!(data.run(line).unwrap_err().contains("written by a newer Asobiba"), "{line}");
        }
        assert!(before == file());
        let count =
            sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM _sqlx_migrations WHERE version = 2");
        assert_eq!(count.fetch_one(&mut data.connect().await).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn only_guests_old_records_are_deleted_and_only_when_the_host_says_so() {
    for data in [Data::sqlite(), Data::postgres()] {
        let node = data.serve("");
        let (mut player, mut guest, other) =
            (node.player("A").await, node.guest("G").await, node.guest("H").await);
        let played = async |pair| forfeit(pair, "puyo").await.rounds.remove(0).record.unwrap();
        let mut kept = vec![upload(&mut player, 1).await];
        upload(&mut guest, 2).await;
        let newcomer = node.guest("I").await;
        played([&other, &newcomer]).await;
        kept.push(played([&player, &other]).await);
        let age = "UPDATE records SET stored_at = stored_at - 31 * CAST(86400000 AS BIGINT)";
        data.connect().await.execute(age).await.unwrap();
        kept.push(upload(&mut guest, 3).await);
        drop(node);

        assert_eq!(records(&mut data.serve("").anonymous(), "").await.len(), 5);
        let node = data.serve("--keep-guest-records 30");
        eventually("it deletes", async || node.log().contains("deleted guests' old records")).await;
        let left = records(&mut node.anonymous(), "").await;
        let ids = Vec::from_iter(left.iter().rev().map(|record| record["id"].clone()));
        assert_eq!(Value::from(ids), json!(kept));
    }
}

#[tokio::test]
async fn expired_sessions_are_deleted_and_others_stay() {
    for data in [Data::sqlite(), Data::postgres()] {
        let node = data.serve("");
        node.player("A").await;
        let mut db = data.connect().await;
        db.execute("UPDATE sessions SET expires_at = 1; UPDATE devices SET expires_at = 1")
            .await
            .unwrap();
        let b = node.player("B").await;
        let node = data.serve("");
        let count = "SELECT (SELECT COUNT(*) FROM sessions) + (SELECT COUNT(*) FROM devices)";
        let mut rows =
            async || sqlx::query_scalar::<_, i64>(count).fetch_one(&mut db).await.unwrap();
        eventually("only one player's are left", async || rows().await == 2).await;
        assert_eq!(node.with_session_of(&b).get("me").await["user"]["name"], "B");
    }
}

#[tokio::test]
async fn importing_a_site_s_own_export_adds_nothing() {
    let data = Data::sqlite();
    let node = data.serve("");
    let (mut a, b) = (node.player("A").await, node.player("B").await);
    forfeit([&a, &b], "puyo").await;
    let record: Value =
        serde_json::from_str(include_str!("../../../games/puyo/rules/tests/records/tsu.json"))
            .unwrap();
    a.ok("POST records", json!({ "record": record, "share": true })).await;
    data.run("admin export out --to kifu").unwrap();
    data.run("admin export out --to json").unwrap();
    assert_eq!(fs::read_dir(data.file("out")).unwrap().count(), 4);
    data.run("admin rename A Aoi").unwrap();
    data.run("admin import out").unwrap();
    assert_eq!(records(&mut a, "").await.len(), 2);
}
