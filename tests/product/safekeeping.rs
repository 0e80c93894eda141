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

use tempfile::TempDir;

use crate::{
    one_file::{SERVE, files_in},
    support::*,
};

fn backups_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder).into_iter().filter(|it| it.extension().is_some_and(|it| it == "db")).collect()
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

fn players(database: &Path) -> String {
    output_of(&mut on(database, &["players"]))
}

/// A server that was killed with its one game only in the log. It made no backup.
fn killed_during_play() -> (Server, Visitor) {
    let mut server = Server::with(&["--keep-backups", "0"]);
    let (mut ann, reader) = (Visitor::new(&server), OtherProgram::reading(&server));
    ann.press("f5");
    server.kill();
    reader.finish();
    (server, ann)
}

/// A backup of another database, whose one player is called Ann.
fn backup_with_ann(folder: &TempDir) -> String {
    let (server, backup) = (Server::start(), folder.path().join("ann.db").display().to_string());
    Visitor::new(&server).get("/players").submit("Save", &[("name", "Ann")]);
    output_of(&mut on(&server.database(), &["backup", &backup]));
    backup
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

    output_of(&mut on(&link, &["restore", &backup_with_ann(&elsewhere)]));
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
    let elsewhere = TempDir::new().unwrap();
    let backup = &backup_with_ann(&elsewhere);
    let (old, finished) = (players(&copy_of(&server).path().join("reversi.db")), copy_of(&server));
    let finished = finished.path().join("reversi.db");
    output_of(&mut on(&finished, &["restore", backup]));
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
            restore.args([env!("CARGO_BIN_EXE_reversi"), "restore", backup, "--db"]);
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
            output_of(&mut on(&database, &["restore", backup]));
        }
    }
    assert!(old != new && outcomes.contains(&old) && outcomes.contains(&new), "{outcomes:#?}");
}

#[test]
fn backups_happen_by_themselves_and_one_that_fails_does_not_stop_play() {
    let (mut server, mut ann) = killed_during_play();
    let stick = server.folder.path().join("on a stick");
    fs::write(&stick, "not a folder").unwrap();
    server.restart_with(&["--backup-dir", "on a stick"]);
    server.wait_for_log("cannot back up");
    ann.origin.clone_from(&server.origin);
    assert_eq!(ann.get("/").step().moves().len(), 4);

    fs::remove_file(&stick).unwrap();
    server.restart_with(&["--backup-dir", "on a stick"]);
    server.wait_for_log("backed up to");
    let [backup] = &backups_in(&stick)[..] else { panic!("one backup was due") };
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
fn a_dash_stands_for_standard_output_and_input() {
    let (server, _) = killed_during_play();
    let folder = TempDir::new().unwrap();
    let (copy, other) = (folder.path().join("copy.db"), folder.path().join("other.db"));
    let mut backup = on(&server.database(), &["backup", "-"]);
    output_of(backup.current_dir(&folder).stdout(fs::File::create(&copy).unwrap()));
    assert_eq!(files_in(folder.path()), std::slice::from_ref(&copy));
    output_of(on(&other, &["restore", "-"]).stdin(fs::File::open(copy).unwrap()));
    assert_eq!(players(&other), players(&server.database()));
    assert_refuses(&mut on(&other, &["restore", "-"]), "it is empty");
    let refusal = on(Path::new("-"), &SERVE).output().unwrap();
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("must be a path"));
}

/// Root could write in a read-only folder, so the test shows instead that nothing is written there.
#[test]
fn a_restore_only_reads_the_folder_of_a_plain_copy_and_takes_its_log_too() {
    let (server, _) = killed_during_play();
    let (stick, other) = (copy_of(&server), TempDir::new().unwrap());
    fs::remove_file(stick.path().join("reversi.db-shm")).unwrap();
    let (before, database) = (files_in(stick.path()), other.path().join("reversi.db"));
    output_of(&mut on(&database, &["restore", stick.path().join("reversi.db").to_str().unwrap()]));
    assert_eq!(files_in(stick.path()), before);
    assert_eq!(players(&database), players(&server.database()));
}
