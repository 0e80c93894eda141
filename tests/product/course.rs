//! The course.

use fantoccini::Locator;
use tokio::task::block_in_place;

use crate::support::*;

const IDEAS: &str = "too-many-discs mobility frontier quiet-move breaking-a-wall key-square poisoned-move
    tempo x-square c-square corner wedge unbalanced-edge corner-sacrifice stoner-trap anchor-disc diagonal
    stable-discs parity forced-pass counting";

/// Plays whatever "Show the answer" shows, until the puzzle is solved, and returns those moves.
fn solve(visitor: &mut Visitor) -> Vec<String> {
    let mut moves = Vec::new();
    while visitor.texts(".puzzle.solved").is_empty() {
        let answer =
            visitor.press_starting("Show the answer").attributes(".suggested", "data-square");
        visitor.press(&answer[0]);
        moves.extend(answer);
    }
    moves
}

fn follow_the_big_button(visitor: &mut Visitor) -> &mut Visitor {
    let links = visitor.attributes("a.primary", "href");
    assert_eq!(links.len(), 1, "{}", visitor.path);
    visitor.get(&links[0])
}

#[test]
fn one_button_leads_from_the_first_disc_to_the_end_of_the_course() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let lessons = ann.get("/learn").texts(".syllabus li").len();
    let mut finished = 0;
    while follow_the_big_button(&mut ann).path != "/learn" {
        if ann.path.contains("/exercises/") {
            solve(&mut ann);
            assert!(!ann.text(".why").is_empty(), "{} says why", ann.path);
            finished += usize::from(ann.text(".why").contains("finishes the lesson"));
        }
    }
    ann.says("You have finished the course!");
    assert_eq!([finished, ann.texts(".syllabus .finished").len()], [lessons; 2]);
    assert_eq!(server.count("games"), 0);
}

#[test]
fn learn_opens_on_a_board_and_then_continues_where_the_player_left_off() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.follow("Learn").says("begins with an example").follow("Start the course").follow("Next");
    ann.says("You play f5. The line runs from f5 to d5");
    assert_eq!(ann.attributes(".highlighted", "data-square"), ["d5"]);
    assert_eq!(server.count("players"), 0, "looking is free");

    let mut second_tap = ann.get("/learn/exercises/rules-1").clone();
    ann.press("c4").says("Right!").says("The line runs from c4 to e4");
    second_tap.press("d3").says("Right!");
    assert_eq!(server.count("solved_exercises"), 1);
    ann.get("/learn").says("1 of 5 solved").follow("Continue").says("2 of 5");

    solve(ann.get("/learn/exercises/wedge-4"));
    assert!(ann.clone().follow("More puzzles").path.ends_with("theme=wedge"));
    ann.follow("Next exercise").says("1 of 4");
    assert_eq!(ann.get("/learn").follow("Continue").path, "/learn/exercises/wedge-1");
}

#[test]
fn a_wrong_answer_is_refuted_and_nothing_is_recorded() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/learn/exercises/directions-3").press("f3").says("Not quite");
    ann.says("e5 lies between two black discs, but it stays white");
    ann.get("/learn/exercises/x-square-2").press("g2");
    assert_eq!(ann.texts(".puzzle.missed").len(), 1);
    ann.says("g2 lets White take h1");
    assert_eq!(ann.attributes(".board .highlighted", "data-square"), ["h1"]);
    ann.get("/learn/exercises/c-square-2?answer=a7").says("Why not");
    ann.get("/learn/exercises/x-square-2?answer=d2").says("Right!");
    assert_eq!(server.count("solved_exercises"), 0);
    for path in ["/learn/nothing", "/learn/wedge?step=9", "/learn/exercises/wedge-0"] {
        assert_eq!(ann.get(path).status, 404, "{path}");
    }
    assert_eq!(ann.post("/learn/exercises/wedge-9", &[("a3", "+")]).status, 404);
}

#[test]
fn every_answer_is_told_how_it_stands_to_the_task_and_has_the_marks_that_it_speaks_of() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    let mut taught = Vec::new();
    for lesson in ann.get("/learn").attributes(".syllabus a", "href") {
        let title = ann.get(&lesson).text("h1");
        taught.push(title);
        for exercise in ann.attributes(".dots a", "href") {
            for answer in ann.get(&exercise).legal_moves() {
                let page = ann.get(&format!("{exercise}?answer={answer}"));
                let (said, marks) = (page.text(".why"), page.texts(".board .highlighted"));
                assert!(!said.contains("highlighted") || !marks.is_empty(), "{}", page.path);
                assert!(
                    marks.is_empty() || !said.is_empty() || page.texts(".puzzle.open").len() == 1
                );
                if page.texts(".puzzle.missed").is_empty() {
                    continue;
                }
                let verdict = page.text(".side .card > .why:first-child");
                assert!(!verdict.is_empty() && page.texts(".outlook").is_empty(), "{}", page.path);
                for idea in page.attributes(".idea", "href") {
                    assert!(taught.contains(&page.clone().get(&idea).text("h1")), "{}", page.path);
                }
            }
        }
    }
    assert!(taught.len() > 20);
}

#[test]
fn progress_is_each_players_own_and_goes_with_them() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet
        .get("/learn/exercises/rules-1")
        .press("f5")
        .get("/players")
        .submit("Save", &[("name", "Ann")]);
    let mut anns_tab = tablet.get("/learn").clone();
    tablet.get("/players").submit("Add", &[("name", "Bo")]).get("/learn").says("Start the course");
    anns_tab.press("c7");
    assert_eq!(server.count("solved_exercises"), 1, "Ann's page does not act for Bo");

    tablet.switch_to("Ann").get("/learn").says("1 of 5 solved");
    tablet.get("/players/delete").press("Delete everything");
    assert_eq!(server.count("solved_exercises"), 0);
}

#[test]
fn every_idea_and_every_question_leads_to_a_lesson() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for name in
        IDEAS.split_whitespace().chain(["rules", "directions", "passes", "corners", "stable"])
    {
        assert_eq!(ann.get(&format!("/learn/{name}")).texts(".lesson .board").len(), 1, "{name}");
    }
    assert_eq!(ann.get("/learn/frontier").text("h1"), "Quiet moves");
    ann.get("/learn/questions")
        .says("Is this multiplayer?")
        .follow("passes")
        .says("Passes and the end");
    assert!(
        ann.get("/learn/questions")
            .attributes("a", "href")
            .contains(&"/learn/too-many-discs".into())
    );
    ann.get("/learn/exercises/rules-4")
        .press("at-a1")
        .says("A disc on a1 would flip nothing")
        .press("e6")
        .says("Right!");
    ann.get("/learn/exercises/corners-3?a6=x")
        .says("a6 lets White take a8")
        .follow("Try again")
        .press("d3")
        .says("Right!");
}

/// Taps the answers that somebody else finds, since looking at them would count as a miss.
async fn solve_unaided(browser: &Browser, server: &Server) {
    let page = browser.client.current_url().await.unwrap();
    for square in block_in_place(|| solve(Visitor::new(server).get(page.path()))) {
        browser.click(Locator::Css(&format!(".board [name={square}]"))).await;
    }
    assert!(browser.has(".puzzle.solved").await, "{page}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Chromium"]
async fn without_scripts_a_lesson_and_a_rated_puzzle_outlast_a_restart() {
    let mut server = Server::start();
    let mut browser = Browser::chromium(&server, false, &[]).await;
    browser.resize(360, 640).await;
    browser.go("/learn/mobility").await;
    let fits = "document.querySelector('a.primary').getBoundingClientRect().bottom <= innerHeight";
    while browser.has(".lesson").await {
        assert_eq!(browser.eval(fits).await, true, "the caption, the board and the button fit");
        browser.click(Locator::Css("a.primary")).await;
    }
    while browser.has(".puzzle").await {
        solve_unaided(&browser, &server).await;
        browser.click(Locator::Css("a.primary")).await;
    }
    browser.go("/practice").await;
    browser.click(Locator::Css(".up-next .button")).await;
    solve_unaided(&browser, &server).await;
    browser.go("/practice").await;
    let rating = browser.text(".up-next .quiet").await;
    assert!(rating.contains("you have solved 1 puzzle"), "{rating}");

    server.restart();
    browser.origin = server.origin.replace("127.0.0.1", "reversi.test");
    browser.go("/learn").await;
    assert_eq!(browser.text(".finished strong").await, "Count the moves");
    assert_eq!(browser.text("h1").await, "Quiet moves");
    browser.go("/practice").await;
    assert_eq!(browser.text(".up-next .quiet").await, rating);
}
