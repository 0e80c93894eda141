//! Whole games in real browsers.

mod answers;
mod every_page;
mod old;
mod outside;
mod screens;
mod webkit;

use fantoccini::{Locator, key::Key};

use crate::support::*;

#[tokio::test]
#[ignore = "needs Chromium"]
async fn without_scripts_a_game_is_lost_reviewed_and_practised() {
    let server = Server::start();
    let browser = Browser::chromium(&server, false, &[]).await;
    browser.start_the_lost_game(&server).await;
    while browser.has(".board input").await {
        browser.click(Locator::Css(".board input")).await;
    }
    assert!(browser.text("#status").await.contains("you lost"));
    assert!(!browser.has("[role=grid]").await, "scripts are off");
    browser.click(Locator::LinkText("Review")).await;
    while browser.has("#pending").await {
        browser.click(Locator::Id("again")).await;
    }
    browser.click(Locator::LinkText("Find the better move")).await;
    browser.click(Locator::Css(".onward button")).await;
    browser.click(Locator::Css(".suggested input")).await;
    assert!(browser.text(".status").await.contains("Right!"));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_review_that_is_not_ready_fills_in() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go(&format!("/analysis/save?moves={SHORTEST_GAME}")).await;
    browser.click(Locator::Css("main button.primary")).await;
    let other = OtherProgram::writing(&server);
    browser.go("/games/1/review").await;
    assert!(browser.has("#pending").await);
    browser.changing(async { other.finish() }).await;
    assert!(browser.text("main").await.contains("accuracy"));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn with_scripts_a_game_is_played_by_keyboard_alone() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go("/").await;
    browser.eval("window.neverReloaded = true").await;
    let focus = || browser.eval("document.activeElement.dataset.square ?? null");
    while focus().await.is_null() {
        browser.keys(&Key::Tab).await;
    }
    let mut turn = 0;
    while let Some(square) =
        browser.eval("document.querySelector('.board input')?.name ?? null").await.as_str()
    {
        let [column, row] =
            [square.as_bytes()[0] - b'a', square.as_bytes()[1] - b'1'].map(usize::from);
        let path = [
            Key::Up.repeat(7),
            Key::Down.repeat(row),
            Key::End.repeat(1),
            Key::Home.repeat(1),
            Key::Right.repeat(column),
        ];
        browser.keys(&path.concat()).await;
        browser.changing(browser.keys(if turn % 2 == 0 { &Key::Enter } else { " " })).await;
        assert_eq!(focus().await, square, "focus stays put");
        assert_eq!(browser.text("[role=status]").await, browser.text("#status").await);
        turn += 1;
        if turn == 2 {
            browser.changing(browser.keys(&Key::Escape)).await;
            assert!(!browser.has(".board").await);
            browser.settle().await;
            browser.changing(browser.keys(&Key::Enter)).await;
        }
    }
    assert!(browser.text("#status").await.contains("Game over"));
    assert_eq!(browser.eval("window.neverReloaded").await, true);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn with_scripts_waiting_and_a_lost_server_are_handled() {
    let mut server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go("/new?level=expert").await;
    browser.click(Locator::Css("button.primary")).await;
    // The book answers at once, so the first answer is held back until the wait has been seen.
    let hold = "(real => void (window.fetch = (...request) => new Promise(answer => {
        window.fetch = real;
        window.release = () => answer(real(...request));
    })))(fetch.bind(window))";
    browser.eval(hold).await;
    let at_once =
        "(cell => (cell.click(), cell.dataset.disc))(document.querySelector('[data-square=f5]'))";
    assert_eq!(browser.eval(at_once).await, "black");
    browser.wait_for("document.querySelector('#status').textContent.includes('thinking')").await;
    browser.eval("release()").await;
    browser.wait_for("document.title.includes('Computer played')").await;

    server.kill();
    browser.eval("document.querySelector('.board input').click()").await;
    browser
        .wait_for("document.querySelector('#status').textContent.includes('cannot be reached')")
        .await;
    assert_eq!(browser.eval("document.querySelectorAll('[data-disc]').length").await, 6);
}

#[test]
#[ignore = "needs Firefox"]
fn firefox_plays_a_whole_game_with_scripts_on_and_off() {
    for scripts in [true, false] {
        let server = Server::start();
        let mut browser = Firefox::open(&server, scripts);
        assert_eq!(browser.eval("document.querySelector('[role=grid]') !== null"), scripts);
        while browser.eval("document.querySelector('.board input') !== null") == true {
            browser.click(".board input");
        }
        assert_eq!(browser.eval("document.title.includes('Game over')"), true);
        assert_eq!(server.count("seats WHERE player_id = 1 AND standing NOT NULL"), 1);
    }
}
