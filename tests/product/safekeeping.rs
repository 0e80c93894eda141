//! The household's games, through backups, restores and the host's mistakes.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown, symlink},
        process::ExitStatusExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/format-1.db");
const SERVE: [&str; 2] = ["--listen", "127.0.0.1:0"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()).collect()
}

fn backups_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder).into_iter().filter(|it| it.extension().is_some_and(|it| it == "db")).collect()
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

fn players(database: &Path) -> String {
    output_of(&mut on(database, &["players", "--log", "off"]))
}

/// A server that was killed with its one game only in the log. It made no backup.
fn killed_during_play() -> (Server, Visitor) {
    let mut server = Server::with(&["--keep-backups", "0"]);
    let mut ann = Visitor::new(&server);
    ann.press("f5");
    server.kill();
    (server, ann)
}

fn copy_of(server: &Server) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files_in(server.folder.path()) {
        fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    folder
}

#[test]
fn a_live_backup_restores_and_what_it_replaces_is_kept() {
    let mut server = Server::start();
    let mut ann = Visitor::new(&server);
    let moves = ann.press("f5").moves();
    let (database, copy) = (server.database(), server.folder.path().join("it's a copy.db"));
    let (backup, restore) =
        (["backup", copy.to_str().unwrap()], ["restore", copy.to_str().unwrap()]);
    output_of(&mut on(&database, &backup));
    assert_eq!([mode(&database), mode(&copy)], [0o600; 2]);
    assert_refuses(&mut on(&database, &backup), "already exists");
    assert_refuses(&mut on(&database, &restore), "a server is using");

    let later_moves = ann.step().moves();
    server.kill();
    // Another database's log would corrupt a copy that took its name.
    fs::write(server.folder.path().join("reversi.db.replaced-wal"), "left over").unwrap();
    let replaced = server.folder.path().join("reversi.db.replaced-2");
    for (file, expected) in [(&copy, moves), (&replaced, later_moves)] {
        output_of(&mut on(&database, &["restore", file.to_str().unwrap()]));
        server.restart();
        ann.origin.clone_from(&server.origin);
        assert_eq!(ann.get("/").moves(), expected);
        server.kill();
    }
}

#[test]
fn a_file_that_the_server_would_refuse_is_not_restored() {
    let (server, _) = killed_during_play();
    let before = players(&server.database());
    let restore = |file: &Path| on(&server.database(), &["restore", file.to_str().unwrap()]);
    assert_refuses(&mut restore(&fs::canonicalize("Cargo.toml").unwrap()), "not a database");
    for damage in ["UPDATE _sqlx_migrations SET checksum = x'00'", "DROP TABLE link_codes"] {
        let (other, _) = killed_during_play();
        other.sql(damage);
        assert_refuses(&mut restore(&other.database()), "the server would refuse it");
    }
    assert_eq!(players(&server.database()), before);
}

#[test]
fn a_restore_keeps_the_owner_the_mode_and_a_symbolic_link() {
    let (server, _) = killed_during_play();
    let (database, elsewhere) = (server.database(), TempDir::new().unwrap());
    let link = elsewhere.path().join("link.db");
    symlink(&database, &link).unwrap();
    fs::set_permissions(&database, Permissions::from_mode(0o640)).unwrap();
    fs::remove_file(server.folder.path().join("reversi.db.lock")).unwrap();
    // Only root can give files away, and only root's restore could take them.
    if rustix::process::geteuid().is_root() {
        for file in files_in(server.folder.path()) {
            chown(file, Some(61_234), Some(61_234)).unwrap();
        }
    }
    let owner = |path: &Path| fs::metadata(path).map(|it| (it.uid(), it.gid())).unwrap();
    let expected = owner(&database);

    output_of(&mut on(&link, &["restore", RELEASED]));
    assert!(players(&link).contains("Ann") && link.is_symlink());
    assert_eq!(mode(&database), 0o640);
    for file in files_in(server.folder.path()) {
        assert_eq!(owner(&file), expected, "{}", file.display());
    }
}

/// Kills at the first call of each kind that changes a file, then at the second, and so on.
#[test]
#[ignore = "needs strace"]
fn a_restore_that_is_killed_at_any_step_leaves_the_old_database_or_the_new() {
    let (server, _) = killed_during_play();
    let (old, finished) = (players(&copy_of(&server).path().join("reversi.db")), copy_of(&server));
    let finished = finished.path().join("reversi.db");
    output_of(&mut on(&finished, &["restore", RELEASED]));
    let new = players(&finished);

    let mut outcomes = Vec::new();
    let own =
        ["/^rename", "/^unlink", "/^mkdir", "fsync", "fchown", "copy_file_range", "getdents64"];
    let sqlites = ["pwrite64", "fsync", "ftruncate", "/^unlink"];
    let calls = own.map(|it| (it, false)).into_iter().chain(sqlites.map(|it| (it, true)));
    for (call, is_sqlites) in calls {
        for count in 1.. {
            let folder = copy_of(&server);
            let database = folder.path().join("reversi.db");
            let mut restore = Command::new("strace");
            // Calls are counted for each thread, and SQLite has threads of its own.
            if is_sqlites {
                restore.args(["-f", "-P"]).arg(&database);
                restore.arg("-P").arg(database.with_extension("db-wal"));
            }
            restore.args(["-o", "/dev/null", "-e", &format!("trace={call}"), "-e"]);
            restore.arg(format!("inject={call}:signal=KILL:when={count}"));
            restore.args([env!("CARGO_BIN_EXE_reversi"), "restore", RELEASED, "--db"]);
            let output = restore.arg(&database).output().unwrap();
            if output.status.success() {
                assert!(count > 1, "no {call} was made");
                break;
            }
            assert_eq!(output.status.signal(), Some(9), "{output:?}");

            let found = players(&database);
            let kept = folder.path().join("reversi.db.replaced");
            assert!(found == old || found == new && players(&kept) == old, "{call} {count}");
            outcomes.push(found);
            output_of(&mut on(&database, &["restore", RELEASED]));
        }
    }
    assert!(old != new && outcomes.contains(&old) && outcomes.contains(&new), "{outcomes:#?}");
}

#[test]
fn backups_happen_by_themselves_and_one_that_fails_does_not_stop_play() {
    let (mut server, mut ann) = killed_during_play();
    let shelf = server.folder.path().join("on a stick");
    fs::write(&shelf, "not a folder").unwrap();
    server.restart_with(&["--backup-dir", "on a stick"]);
    server.wait_for_log("cannot back up");
    ann.origin.clone_from(&server.origin);
    assert_eq!(ann.get("/").step().moves().len(), 4);

    fs::remove_file(&shelf).unwrap();
    server.restart_with(&["--backup-dir", "on a stick"]);
    server.wait_for_log("backed up to");
    let [backup] = &backups_in(&shelf)[..] else { panic!("one backup was due") };
    assert_eq!(mode(backup), 0o600);
    assert_eq!(players(backup), players(&server.database()));
}

#[test]
fn a_lost_database_is_not_taken_for_a_new_one() {
    let (mut server, _) = killed_during_play();
    let (database, log) = (server.database(), server.folder.path().join("reversi.db-wal"));
    server.restart();
    server.wait_for_log("backed up to");
    server.kill();
    let backup = backups_in(&server.folder.path().join("reversi.db.backups")).remove(0);
    let (backup, turns) = (backup.to_str().unwrap(), b"the only copy of some turns");

    fs::write(&database, "").and_then(|()| fs::write(&log, turns)).unwrap();
    for command in [&SERVE[..], &["players"]] {
        assert_refuses(&mut on(&database, command), "has been emptied");
    }
    assert_refuses(&mut on(&database, &["backup", &format!("{backup}.copy")]), "it is empty");
    assert_eq!(fs::read(&log).unwrap(), turns);
    output_of(&mut on(&database, &["restore", backup]));
    assert_eq!(fs::read(server.folder.path().join("reversi.db.replaced-wal")).unwrap(), turns);

    fs::remove_file(&database).unwrap();
    assert_refuses(&mut on(&database, &SERVE), backup);
}

#[test]
fn a_database_that_is_lost_under_the_server_refuses_turns_and_is_rescued() {
    type Mistake = fn(&Path) -> std::io::Result<()>;
    let mistakes: [(Mistake, &str); 4] = [
        (|database| fs::remove_file(database), "it was deleted"),
        (|database| fs::remove_file(database).and_then(|()| fs::write(database, "x")), "replaced"),
        (|database| fs::remove_file(database.with_extension("db-wal")), "its -wal file"),
        (|database| fs::write(database, ""), "it was emptied"),
    ];
    for (mistake, cause) in mistakes {
        let mut server = Server::with(&["--keep-backups", "0"]);
        let mut ann = Visitor::new(&server);
        ann.press("f5");
        mistake(&server.database()).unwrap();
        assert_eq!(ann.step().says("deleted or damaged").status, 503, "{cause}");
        assert_eq!(["/readyz", "/healthz"].map(|path| ann.get(path).status), [503, 200]);
        assert_eq!(Api::anonymous(&server).post("/players", json!({})).1["code"], "database_lost");
        server.wait_for_log(cause);

        server.stop();
        if cause == "it was emptied" {
            assert_refuses(&mut on(&server.database(), &SERVE), "reversi.db-wal");
            continue;
        }
        let rescued = backups_in(&server.folder.path().join("reversi.db.backups")).remove(0);
        server.wait_for_log(rescued.to_str().unwrap());
        output_of(&mut on(&server.database(), &["restore", rescued.to_str().unwrap()]));
        server.restart();
        ann.origin.clone_from(&server.origin);
        assert_eq!(ann.get("/").moves().len(), 2);
    }
}

#[test]
fn a_database_that_is_overwritten_under_the_server_refuses_turns_and_is_left_as_it_was_put() {
    // Removing a player rewrites the file from another process, which is no loss. Nor is a new date.
    let checkpoint = |server: &Server| {
        Api::new_player(server);
        let newest = server.sql("SELECT format('%d', max(id)) FROM players").remove(0);
        output_of(&mut on(&server.database(), &["remove", &newest]));
    };
    for is_backup in [true, false] {
        let mut server = Server::with(&["--keep-backups", "0"]);
        let mut ann = Visitor::new(&server);
        let (database, earlier) = (server.database(), server.folder.path().join("earlier.db"));
        ann.press("f5");
        checkpoint(&server);
        if is_backup {
            output_of(&mut on(&database, &["backup", earlier.to_str().unwrap()]));
        } else {
            fs::copy(&database, &earlier).unwrap();
        }
        ann.step();
        checkpoint(&server);
        ann.step().step();
        fs::File::open(&database).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        assert_eq!(ann.step().moves().len(), 10);

        fs::copy(&earlier, &database).unwrap();
        assert_eq!(ann.step().says("deleted or damaged").status, 503);
        assert_eq!(ann.get("/readyz").status, 503);
        server.wait_for_log("reversi.db.overwritten-log");
        server.stop();
        assert!(fs::read(&database).unwrap() == fs::read(&earlier).unwrap());
        server.restart();
        ann.origin.clone_from(&server.origin);
        assert_eq!(ann.get("/").moves().len(), 2);
    }
}

#[test]
fn a_removed_player_cannot_be_read_in_the_files() {
    let server = Server::with(&["--keep-backups", "0"]);
    let is_readable = |text: &str| {
        let holds = |file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text);
        files_in(server.folder.path()).into_iter().any(holds)
    };
    let mut gran = Visitor::new(&server);
    gran.import(SHORTEST_GAME, b"").get("/players").submit("Save", &[("name", "Wilhelmina")]);
    let mut ann = Visitor::new(&server);
    ann.press("f5");
    assert!(is_readable("Wilhelmina") && is_readable(SHORTEST_GAME));

    assert_refuses(&mut on(&server.database(), &["remove", "Nobody"]), "there is no player");
    output_of(&mut on(&server.database(), &["remove", "wilhelmina"]));
    assert!(!is_readable("Wilhelmina") && !is_readable(SHORTEST_GAME));
    assert_eq!(ann.step().moves().len(), 4);
}

#[test]
fn the_log_of_a_small_database_stays_small() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    // Each writes three pages or more, which comes to over 2 MB.
    (0..200).for_each(|_| drop(api.ok("/players", json!({}))));
    assert!(fs::metadata(server.folder.path().join("reversi.db-wal")).unwrap().len() < 700_000);
}
