//! Hosts treat the database as one file: they copy it, replace it and fill its disk.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::support::*;

pub const SERVE: [&str; 2] = ["--listen", "127.0.0.1:0"];

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()).collect()
}

fn log_size(server: &Server) -> u64 {
    fs::metadata(server.database().with_extension("db-wal")).map_or(0, |it| it.len())
}

fn wait_for_empty_log(server: &Server) {
    wait_until("the log is empty", || log_size(server) == 0);
}

/// A server that makes no backups of its own, and a player who has had one turn.
fn after_one_turn() -> (Server, Visitor) {
    let server = Server::with(&["--keep-backups", "0"]);
    let mut ann = Visitor::new(&server);
    ann.press("f5");
    (server, ann)
}

fn back_up(server: &Server) -> PathBuf {
    let backup = server.folder.path().join("backup.db");
    output_of(&mut on(&server.database(), &["backup", backup.to_str().unwrap()]));
    backup
}

fn moves_after_restart(server: &mut Server, visitor: &mut Visitor) -> usize {
    server.restart();
    visitor.origin.clone_from(&server.origin);
    visitor.get("/").moves().len()
}

fn is_readable(server: &Server, text: &str) -> bool {
    let holds = |file| fs::read(file).is_ok_and(|it| String::from_utf8_lossy(&it).contains(text));
    files_in(server.folder.path()).into_iter().any(holds)
}

#[test]
fn a_plain_copy_of_the_live_file_holds_every_turn_once_play_pauses() {
    let (server, mut ann) = after_one_turn();
    let moves = ann.step().moves();
    wait_for_empty_log(&server);
    let folder = tempfile::tempdir().unwrap();
    fs::copy(server.database(), folder.path().join("reversi.db")).unwrap();
    let copy = Server::in_folder(reversi(), folder);
    ann.origin.clone_from(&copy.origin);
    assert_eq!(ann.get("/").moves(), moves);
}

#[test]
fn every_way_of_stopping_leaves_one_file() {
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
        // Whoever runs the tests may be under `nohup`, which the server would inherit.
        let mut command = Command::new("env");
        command.args(["--default-signal", env!("CARGO_BIN_EXE_reversi"), "--keep-backups", "0"]);
        let mut server = Server::from_command(command);
        Visitor::new(&server).press("f5");
        kill_process(Pid::from_child(&server.process), signal).unwrap();
        assert!(server.process.wait().unwrap().success(), "{signal:?}");
        let mut files = files_in(server.folder.path());
        files.sort();
        assert_eq!(files, ["db", "db.lock"].map(|it| server.database().with_extension(it)));
        assert_eq!(server.count("games WHERE length(moves) = 4"), 1);
    }
}

#[test]
fn a_server_under_nohup_outlives_its_terminal() {
    let mut command = Command::new("nohup");
    command.arg(env!("CARGO_BIN_EXE_reversi"));
    let server = Server::from_command(command);
    kill_process(Pid::from_child(&server.process), Signal::HUP).unwrap();
    Visitor::new(&server).press("f5").step().says("Your move");
}

#[test]
fn a_file_put_in_the_place_of_a_live_database_starts_whole() {
    type Replace = fn(&Server, &Path) -> io::Result<()>;
    let moved: Replace = |server, file| fs::rename(file, server.database());
    let copied: Replace = |server, file| fs::copy(file, server.database()).map(drop);
    let copied_slowly: Replace = |server, file| {
        let mut database = fs::File::create(server.database())?;
        server.wait_for_log("takes no more changes");
        database.write_all(&fs::read(file)?)
    };
    // How the file arrives, whether `backup` made it, and whether the log holds turns just then.
    let cases = [
        (moved, true, true),
        (moved, false, false),
        (copied, true, false),
        (copied, false, false),
        (copied, false, true),
        (copied_slowly, true, true),
    ];
    for (case, (replace, is_backup, has_log)) in cases.into_iter().enumerate() {
        let (mut server, mut ann) = after_one_turn();
        let earlier = back_up(&server);
        if !is_backup {
            wait_for_empty_log(&server);
            fs::copy(server.database(), &earlier).unwrap();
        }
        let bytes = fs::read(&earlier).unwrap();
        ann.step();
        wait_for_empty_log(&server);
        if has_log {
            ann.step();
        }

        replace(&server, &earlier).unwrap();
        // The first turn comes before the server has looked at the file by itself.
        ann.clone().step();
        server.wait_for_log("takes no more changes");
        assert_eq!(ann.step().says("deleted or damaged").status, 503, "case {case}");
        assert!(ann.get("/readyz").status == 503 && ann.body.contains("deleted or damaged"));
        server.stop();
        assert!(fs::read(server.database()).unwrap() == bytes && log_size(&server) == 0);
        assert_eq!(moves_after_restart(&mut server, &mut ann), 2, "case {case}");
    }
}

#[test]
fn another_program_that_closes_last_does_not_spoil_a_file_that_was_copied_in() {
    let (mut server, mut ann) = after_one_turn();
    let backup = back_up(&server);
    let other = OtherProgram::idle(&server);
    wait_for_empty_log(&server);
    ann.step();
    fs::copy(&backup, server.database()).unwrap();
    server.wait_for_log("takes no more changes");
    server.stop();
    other.finish();
    assert_eq!(fs::read(server.database()).unwrap(), fs::read(backup).unwrap());
}

#[test]
fn a_crashs_log_is_not_applied_to_a_file_that_has_replaced_its_database() {
    let (mut server, mut ann) = after_one_turn();
    wait_for_empty_log(&server);
    let earlier = fs::read(server.database()).unwrap();
    let many = format!("[Black \"A\"]\n[Event \"NUMBER\"]\n{SHORTEST_GAME}\n\n");
    let many: String = (0..300).map(|it| many.replace("NUMBER", &it.to_string())).collect();
    let import_all = ann.get("/import").import(&many, b"").text("button.primary");
    ann.press(&import_all);
    wait_for_empty_log(&server);
    let reader = OtherProgram::reading(&server);
    ann.get("/new?level=two").press("Start the game");
    server.kill();
    reader.finish();

    fs::write(server.database(), earlier).unwrap();
    assert_eq!(moves_after_restart(&mut server, &mut ann), 2);
    server.wait_for_log("overwritten-log");
}

#[test]
fn a_new_date_or_another_programs_change_is_no_loss() {
    let (server, mut ann) = after_one_turn();
    Api::new_player(&server);
    output_of(&mut on(&server.database(), &["remove", "2"]));
    server.sql("VACUUM");
    fs::File::open(server.database()).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(ann.step().moves().len(), 4);
}

#[test]
fn a_backup_copied_over_a_killed_servers_database_is_not_mixed_with_its_log() {
    let (mut server, mut ann) = after_one_turn();
    let (backup, reader) = (back_up(&server), OtherProgram::reading(&server));
    ann.step();
    server.kill();
    reader.finish();
    assert!(log_size(&server) > 0);
    fs::copy(backup, server.database()).unwrap();
    assert_eq!(moves_after_restart(&mut server, &mut ann), 2);
    server.wait_for_log("reversi.db.overwritten-log");
}

#[test]
fn a_database_that_is_lost_under_the_server_refuses_turns_and_is_rescued() {
    type Mistake = fn(&Path) -> io::Result<()>;
    let mistakes: [(Mistake, &str); 2] = [
        (|database| fs::remove_file(database), "it was deleted"),
        (|database| fs::remove_file(database.with_extension("db-wal")), "its -wal file"),
    ];
    for (mistake, cause) in mistakes {
        let folder = tempfile::Builder::new().prefix("Ann's games").tempdir().unwrap();
        let mut server = Server::in_folder(reversi(), folder);
        let mut ann = Visitor::new(&server);
        ann.press("f5");
        mistake(&server.database()).unwrap();
        assert_eq!(ann.step().says("deleted or damaged").status, 503, "{cause}");
        assert_eq!(["/readyz", "/healthz"].map(|path| ann.get(path).status), [503, 200]);
        assert_eq!(Api::anonymous(&server).post("/players", json!({})).1["code"], "database_lost");
        server.wait_for_log(cause);
        server.stop();

        let logged = server.log().split('`').nth(1).unwrap().to_owned();
        let script = format!("reversi() {{ \"$0\" \"$@\"; }}; {logged}");
        output_of(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_reversi")]));
        assert_eq!(moves_after_restart(&mut server, &mut ann), 2);
    }
}

#[test]
fn a_damaged_file_is_never_served() {
    let index_that_disagrees = "PRAGMA writable_schema = ON; UPDATE sqlite_schema
        SET sql = replace(sql, '(player_id)', '(choice + 1)') WHERE name = 'browser_players_by_player'";
    for damage in [index_that_disagrees, "PRAGMA foreign_keys = OFF; DELETE FROM games"] {
        let (mut server, _) = after_one_turn();
        server.stop();
        server.sql(damage);
        assert_refuses(&mut on(&server.database(), &SERVE), "corrupt");
    }
}

#[test]
fn only_one_server_uses_a_database() {
    let server = Server::start();
    assert_refuses(&mut on(&server.database(), &SERVE), "a server is using");
}

#[test]
fn the_commands_about_players_upgrade_nothing_and_leave_a_backup_as_it_is() {
    let (server, _) = after_one_turn();
    let (backup, old) = (back_up(&server), server.folder.path().join("old.db"));
    fs::copy("tests/released/format-1.db", &old).unwrap();
    let state = || {
        let files = files_in(server.folder.path()).len();
        (files, fs::read(&backup).unwrap(), fs::read(&old).unwrap())
    };
    let before = state();
    for command in [&["players"][..], &["code", "1"], &["remove", "1"]] {
        assert_refuses(&mut on(&old, command), "it has format 1");
    }
    output_of(&mut on(&backup, &["players"]));
    assert!(state() == before);
}

#[test]
fn a_removed_player_cannot_be_read_in_the_files() {
    for is_being_read in [false, true] {
        let (mut server, mut ann) = after_one_turn();
        let mut gran = Visitor::new(&server);
        gran.import(SHORTEST_GAME, b"").get("/players").submit("Save", &[("name", "Wilhelmina")]);
        assert!(is_readable(&server, "Wilhelmina") && is_readable(&server, SHORTEST_GAME));
        assert_refuses(&mut on(&server.database(), &["remove", "Nobody"]), "there is no player");

        let reader = is_being_read.then(|| OtherProgram::reading(&server));
        let removal = on(&server.database(), &["remove", "wilhelmina"]).output().unwrap();
        let warning = String::from_utf8(removal.stderr).unwrap();
        assert_eq!(warning.contains("another program is reading"), is_being_read, "{warning}");
        if let Some(reader) = reader {
            reader.finish();
            wait_for_empty_log(&server);
        }
        assert!(!is_readable(&server, "Wilhelmina") && !is_readable(&server, SHORTEST_GAME));
        assert_eq!(ann.step().moves().len(), 4);

        server.restart();
        wait_until("the file is rewritten", || server.count("scrubs_due") == 0);
    }
}

#[test]
fn the_log_of_a_busy_database_stays_small() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    // Each writes three pages or more, which comes to over 2 MB.
    for _ in 0..200 {
        api.ok("/players", json!({}));
        assert!(log_size(&server) < 700_000);
    }
}

/// Runs the test named again, with a temporary folder that holds 12 MB. True in that second run.
fn is_on_a_small_disk(test: &str) -> bool {
    if env::var_os("ON_A_SMALL_DISK").is_some() {
        return true;
    }
    let disk = tempfile::tempdir().unwrap();
    let mut again = Command::new("unshare");
    again.args([
        "-rm",
        "sh",
        "-c",
        r#"mount -t tmpfs -o size=12m none "$TMPDIR" && "$@" >&2"#,
        "sh",
    ]);
    again.arg(env::current_exe().unwrap()).args(["--ignored", test]);
    let run = again.env("ON_A_SMALL_DISK", "1").env("TMPDIR", disk.path()).output().unwrap();
    let report = String::from_utf8_lossy(&run.stderr);
    assert!(report.contains("ok. 1 passed"), "{report}");
    false
}

/// Fills the disk until only `free` bytes are left. They come back when the file is dropped.
fn fill_disk(free: u64) -> fs::File {
    let mut filler = tempfile::tempfile().unwrap();
    io::copy(&mut io::repeat(1), &mut filler).unwrap_err();
    filler.set_len(filler.metadata().unwrap().len() - free).unwrap();
    filler
}

#[test]
#[ignore = "needs unshare"]
fn a_large_player_is_deleted_on_a_nearly_full_disk_and_a_full_one_is_reported() {
    if !is_on_a_small_disk("a_large_player_is_deleted") {
        return;
    }
    let (mut server, mut ann) = after_one_turn();
    let mut gran = Visitor::new(&server);
    gran.get("/players").submit("Save", &[("name", "Wilhelmina")]);
    server.sql(
        "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
         INSERT INTO games (id, origin, moves, given_moves, created_at, updated_at, touched, event)
         SELECT i, 'imported', 'f5', 0, 0, 0, 1, 'Wilhelmina' || hex(zeroblob(400)) FROM n;
         INSERT INTO histories (player_id, game_id, always_listed) SELECT 2, id, 1 FROM games WHERE id >= 100",
    );
    wait_for_empty_log(&server);
    assert!(fs::metadata(server.database()).unwrap().len() > 5_000_000);

    let nearly_all = fill_disk(1_000_000);
    gran.get("/players/delete").press("Delete everything").says("is deleted");
    assert_eq!((ann.step().moves().len(), ann.clone().get("/readyz").status), (4, 200));
    assert!(!is_readable(&server, "Wilhelmina"));

    wait_for_empty_log(&server);
    let the_rest = fill_disk(0);
    assert_eq!(ann.step().says("disk is full").status, 503);
    assert_eq!(ann.get("/readyz").status, 503);
    server.stop();
    let _freed_by_the_stop = fill_disk(0);
    assert_refuses(&mut on(&server.database(), &SERVE), "the disk is full");
    drop((nearly_all, the_rest));
    assert_eq!(moves_after_restart(&mut server, &mut ann), 4);
    wait_until("the file is rewritten", || server.count("scrubs_due") == 0);
}
