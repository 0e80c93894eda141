//! Finding games in the list.

use crate::support::*;

/// Ann has one game of each kind. Their results, newest first, are in [`ALL`].
fn with_games(server: &Server) -> Visitor {
    let mut ann = Visitor::new(server);
    ann.get("/players").submit("Save", &[("name", "Ann")]);
    ann.new_game(&[("level", "two"), ("guest", "Émile 100%")]).play(SHORTEST_GAME);
    ann.new_game(&[("level", "fox")]).step().follow("Resign").press("Resign");
    let record =
        format!("[Event \"Paris Open\"]\n[Black \"Zoë\"]\n[White \"Kai\"]\n\n{SHORTEST_GAME}");
    ann.get("/import").import(&record, b"");
    ann.new_game(&[("level", "easy")]).step();
    ann
}

const ALL: [&str; 4] = ["Unfinished", "Zoë won 13–0", "You resigned", "Ann won 13–0"];

#[test]
fn games_are_found_by_opponent_result_and_name() {
    let server = Server::start();
    let mut ann = with_games(&server);
    let [open, imported, lost, won] = ALL;
    for (choices, expected) in [
        (&[][..], &ALL[..]),
        (&[("against", "fox")], &[lost]),
        (&[("against", "people")], &[won]),
        (&[("whose", "others")], &[imported]),
        (&[("against", "hard")], &[]),
        (&[("result", "won")], &[won]),
        (&[("result", "lost")], &[lost]),
        (&[("result", "drawn")], &[]),
        (&[("result", "unfinished")], &[open]),
        (&[("words", " éMILE ")], &[won]),
        (&[("words", "zoe")], &[imported]),
        (&[("words", "paris")], &[imported]),
        (&[("words", "kai, zoe")], &[imported]),
        (&[("words", "100%")], &[won]),
        (&[("words", "e6 f4 paris")], &[imported]),
        (&[("words", "perpendicular kai")], &[imported]),
        (&[("against", "fox"), ("result", "won")], &[]),
    ] {
        ann.get("/games").submit("Search", choices);
        assert_eq!(ann.texts(".game-list strong"), expected, "{choices:?}");
        assert_eq!(ann.texts(".rows .thumbnail").len(), expected.len());
        assert_eq!(
            ann.press("Search").texts(".game-list strong"),
            expected,
            "the form keeps {choices:?}"
        );
    }
    assert_eq!(ann.follow("Show all").texts(".game-list strong"), ALL);
    assert_eq!(ann.get("/games?against=nobody").says("“against”").status, 400);

    let mut eve = Visitor::new(&server);
    assert!(eve.step().get("/games?words=paris").texts(".game-list li").is_empty());
}

#[test]
fn a_search_holds_from_page_to_page() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for level in ["beginner", "easy"].repeat(21) {
        ann.new_game(&[("level", level)]).step().follow("Resign").press("Resign");
    }
    assert_eq!(ann.get("/games?against=easy").texts(".game-list li").len(), 20);
    assert_eq!(ann.follow("Older").texts(".game-list li").len(), 1);
    assert!(!ann.follow("Newest").text(".rows").contains("Beginner"));
}
