//! A real text browser.

use std::{fs, process::Command};

use crate::support::*;

const ENTER: &str = "key ^J\n";

fn typed(text: &str) -> String {
    text.chars()
        .map(|key| if key == ' ' { "key <space>\n".into() } else { format!("key {key}\n") })
        .collect()
}

/// Runs lynx from `path` through a script of keys, with the cookie of the released household's
/// tablet.
fn run(server: &Server, path: &str, keys: &str) {
    let file = |name: &str| server.folder.path().join(name);
    fs::write(file("keys"), format!("{keys}key Q\n")).unwrap();
    let cookie =
        format!("127.0.0.1\tFALSE\t/\tFALSE\t4102444800\treversi_browser\t{}\n", "a".repeat(64));
    fs::write(file("cookies"), cookie).unwrap();
    fs::write(file("lynx.cfg"), "PERSISTENT_COOKIES:TRUE\nCOOKIE_FILE:cookies\n").unwrap();
    let mut lynx = Command::new("timeout");
    lynx.args([
        "120",
        "lynx",
        "-cfg=lynx.cfg",
        "-accept_all_cookies",
        "-nopause",
        "-term=vt100",
        "-cmd_script=keys",
    ]);
    lynx.arg(format!("{}{path}", server.origin))
        .current_dir(server.folder.path())
        .env("LINES", "90");
    assert!(lynx.output().unwrap().status.success());
}

fn find(label: &str) -> String {
    format!("key /\nkey ^U\n{}{ENTER}", typed(label))
}

fn press(label: &str) -> String {
    find(label) + ENTER
}

/// The page that `keys` lead to. `p` and Enter print it to a file.
fn printed(server: &Server, path: &str, keys: &str) -> String {
    run(server, path, &format!("{keys}key p\n{ENTER}key ^U\n{}{ENTER}", typed("page")));
    String::from_utf8_lossy(&fs::read(server.folder.path().join("page")).unwrap()).into_owned()
}

/// The page's board, whose squares must stand under their letters.
fn aligned_board(page: &str) -> String {
    let board: Vec<_> =
        page.lines().skip_while(|line| !line.contains("a b c d e f g h")).take(9).collect();
    let columns = |line: &str| line.match_indices(|c| c != ' ').map(|it| it.0).collect::<Vec<_>>();
    assert!(
        board.len() == 9 && board[1..].iter().all(|row| columns(row)[1..] == columns(board[0])),
        "{page}"
    );
    board.concat()
}

#[test]
#[ignore = "needs lynx"]
fn lynx_plays_moves_on_an_aligned_board() {
    let server = Server::start();
    // Eight links come before the board's first legal square.
    let turn = format!("{}{ENTER}", "key Down Arrow\n".repeat(8));
    let page = printed(&server, "/", &turn.repeat(2));
    assert_eq!(server.count("games WHERE length(moves) = 8"), 1);
    assert_eq!(aligned_board(&page).matches(['X', 'O']).count(), 8);
}

#[test]
#[ignore = "needs lynx"]
fn lynx_posts_the_forms_that_have_nothing_to_fill_in() {
    let server = Server::on_released("format-1-household");
    server.sql("UPDATE players SET api_token_hash = NULL, settings = '{}'; DELETE FROM link_codes");
    for (path, keys, changed) in [
        ("/stats/reset", press("Reset the statistics"), "seats WHERE cleared AND game_id = 2"),
        // A sentence has this button's words too, so it is reached from its neighbour.
        ("/players", find("Enter a code") + "key Up Arrow\n" + ENTER, "link_codes"),
        ("/settings", press("Issue a token"), "players WHERE api_token_hash NOT NULL"),
        // With every overlay unticked. Only a save writes the settings out in full.
        (
            "/",
            [press("Resume"), press("Apply")].concat(),
            "players WHERE id = 1 AND settings != '{}'",
        ),
    ] {
        run(&server, path, &keys);
        assert_eq!(server.count(changed), 1, "{path}");
    }
}

#[test]
#[ignore = "needs lynx"]
fn lynx_steps_through_a_game_and_branches() {
    let server = Server::start();
    // The board's first legal square follows the masthead's seven links.
    let first_square = format!("{}{ENTER}", "key Down Arrow\n".repeat(7));
    let keys = [press("Next"), press("Next"), first_square].concat();
    let page = printed(&server, "/analysis?moves=f5d6c5f4&at=0", &keys);
    assert!(page.contains("Variation, move 3. Black played c3"), "{page}");
    assert!(page.contains("Return to the main line") && page.contains("best move is"), "{page}");
    assert_eq!(aligned_board(&page).matches(['X', 'O']).count(), 7);
}
