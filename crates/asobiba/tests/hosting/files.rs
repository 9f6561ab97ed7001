//! Which database a command uses, and the files that it leaves.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Output, Stdio},
};

use sqlx::{AnyConnection, Connection};

use crate::support::{BINARY, Data};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/v1/asobiba.sqlite");

fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Returns the first release's site, with the permissions that it had in an existing folder.
fn released_site() -> Data {
    let data = Data::sqlite();
    fs::copy(RELEASED, data.file("asobiba.sqlite")).unwrap();
    set_mode(data.file("asobiba.sqlite"), 0o644);
    data
}

async fn schema(file: &Path) -> i64 {
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(&format!("sqlite:{}", file.display())).await.unwrap();
    sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
        .fetch_one(&mut db)
        .await
        .unwrap()
}

#[tokio::test]
async fn the_database_s_files_are_their_owner_s_alone() {
    for data in [Data::sqlite(), released_site()] {
        let node = data.serve("");
        node.guest("A").await;
        let modes = Vec::from_iter(
            fs::read_dir(&data.folder).unwrap().map(|file| mode(file.unwrap().path())),
        );
        assert!(modes.len() >= 3 && modes.iter().all(|&mode| mode == 0o600), "{modes:?}");
    }
}

#[tokio::test]
async fn a_backup_migrates_nothing_and_a_migration_keeps_a_copy() {
    let data = released_site();
    data.run("admin backup backup.gz").unwrap();
    assert_eq!(schema(&data.file("asobiba.sqlite")).await, 2);
    let unpack =
        |file| std::io::read_to_string(flate2::read::GzDecoder::new(File::open(file).unwrap()));
    let backup = unpack(data.file("backup.gz")).unwrap();
    assert!(backup.starts_with(r#"{"format":"asobiba-backup","version":1,"schema":2}"#));
    assert!(!backup.contains("skeleton") && !backup.contains(r#""table":"site""#));

    assert!(data.run("admin ban Aoi").unwrap().contains("asobiba.sqlite.schema-2"));
    assert_eq!(schema(&data.file("asobiba.sqlite")).await, 9);
    let going_back = Data::sqlite();
    fs::copy(data.file("asobiba.sqlite.schema-2"), going_back.file("asobiba.sqlite")).unwrap();
    going_back.run("admin backup backup.gz").unwrap();
    assert_eq!(unpack(going_back.file("backup.gz")).unwrap(), backup);
}

#[test]
fn a_backup_to_standard_output_is_private_and_fails_if_no_one_reads_it() {
    let data = released_site();
    let back_up =
        |out: Stdio| data.command(BINARY).args(["admin", "backup", "-"]).stdout(out).status();
    let file = File::create(data.file("site.gz")).unwrap();
    set_mode(data.file("site.gz"), 0o644);
    assert!(back_up(file.into()).unwrap().success());
    assert_eq!(mode(data.file("site.gz")), 0o600);
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(back_up(closed.into()).unwrap().code(), Some(1));
}

#[test]
fn a_typed_folder_beats_a_database_in_the_environment() {
    let data = released_site();
    let used = |line: &str| {
        let mut command = data.command(BINARY);
        command.env("ASOBIBA_DATABASE", "postgres://127.0.0.1:1/other").args(line.split(' '));
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    for line in ["admin --data . ban Aoi", "admin ban Aoi --data ."] {
        assert!(used(line).starts_with("Using the database in \".\""), "{line}");
    }
    assert!(used("admin ban Aoi").contains("\"other\" on 127.0.0.1:1"));
    assert!(used("--listen 127.0.0.1:0 --data asobiba.sqlite").contains("--data takes a folder"));
}

/// Runs the package's script with these settings and this program, as the user who runs the tests.
fn run_script(data: &Data, settings: &str, program: &str, line: &str) -> Output {
    fs::write(data.file("settings"), settings).unwrap();
    let script = include_str!("../../../../packaging/asobiba-admin")
        .replace("/etc/default/asobiba", "settings")
        .replace("runuser -u asobiba -- /usr/bin/asobiba", program);
    let mut command = Command::new("sh");
    command.current_dir(&data.folder).args(["-c", &script, "asobiba-admin"]).args(line.split(' '));
    command.env("ASOBIBA_DATABASE", "the caller's").output().unwrap()
}

#[test]
fn the_package_s_script_reads_settings_as_systemd_does() {
    let (data, url) = (Data::sqlite(), "postgres://a:$b&c=d@host/name");
    for (settings, database) in [
        (format!("ASOBIBA_DATABASE={url}"), url),
        (format!("  ASOBIBA_DATABASE = {url} \r\n"), url),
        (format!("ASOBIBA_DATABASE=first\nASOBIBA_DATABASE\t= \"{url}\"\n"), url),
        (format!("ASOBIBA_DATABASE='{url}'\n#ASOBIBA_DATABASE=old\n; ASOBIBA_DATABASE=old"), url),
        ("ASOBIBA_DATABASE=a\\ b".into(), "a b"),
        ("ASOBIBA_DATABASE_OLD=old\n".into(), ""),
    ] {
        let output =
            run_script(&data, &settings, "printenv ASOBIBA_DATA ASOBIBA_DATABASE; :", "ban A");
        assert_eq!(
            String::from_utf8(output.stdout).unwrap(),
            format!("/var/lib/asobiba\n{database}\n")
        );
    }
}

#[test]
fn the_package_s_script_writes_a_backup_whole_and_private_or_not_at_all() {
    let data = released_site();
    let succeeds = |folder, line| {
        run_script(&data, &format!("ASOBIBA_DATA = {folder}"), BINARY, line).status.success()
    };
    let files = || fs::read_dir(&data.folder).unwrap().count();
    assert!(succeeds(".", "backup site.gz"));
    let (backup, count) = (fs::read(data.file("site.gz")).unwrap(), files());
    assert_eq!(mode(data.file("site.gz")), 0o600);
    assert!(!succeeds(".", "backup site.gz") && !succeeds("missing", "backup other.gz"));
    assert_eq!((fs::read(data.file("site.gz")).unwrap(), files()), (backup, count));
    assert!(succeeds("new", "restore site.gz"));
}
