//! Double taps, Back, lost answers and second tabs, in a real browser.

use fantoccini::{Locator, key::Key};
use serde_json::json;

use crate::support::*;

async fn after_two_turns(server: &Server, scripts: bool) -> Browser {
    let browser = Browser::chromium(server, scripts, &[]).await;
    browser.go("/").await;
    for _ in 0..2 {
        browser.click(Locator::Css(".board input")).await;
    }
    browser
}

async fn moves(browser: &Browser) -> serde_json::Value {
    browser.eval("document.querySelectorAll('.moves > *').length").await
}

/// Taps the middle of an element, as a finger would: whatever is there gets it.
async fn tap(browser: &Browser, css: &str) {
    let middle = format!(
        "(it => [it.x + it.width / 2, it.y + it.height / 2])(document.querySelector({css:?}).getBoundingClientRect())"
    );
    let middle = browser.eval(&middle).await;
    for kind in ["mousePressed", "mouseReleased"] {
        let event = json!({"type": kind, "x": middle[0], "y": middle[1], "button": "left", "clickCount": 1});
        browser.dev_tools("Input.dispatchMouseEvent", event).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_second_tap_on_pause_resume_or_undo_does_nothing() {
    for scripts in [false, true] {
        let server = Server::start();
        let browser = after_two_turns(&server, scripts).await;
        let taps =
            [("#pause", ".actions a", 0), ("#resume", ".board input", 4), ("#undo", "#undo", 2)];
        for (first, second, moves_left) in taps {
            browser.settle().await;
            // Time stands still, so the second tap is as quick on a slow machine as on any.
            browser.dev_tools("Animation.setPlaybackRate", json!({"playbackRate": 0})).await;
            browser.changing(tap(&browser, first)).await;
            tap(&browser, second).await;
            browser.dev_tools("Animation.setPlaybackRate", json!({"playbackRate": 1})).await;
            browser.settle().await;
            assert!(browser.has("#stage").await);
            browser.go("/").await;
            assert_eq!(moves(&browser).await, moves_left, "{first} with scripts {scripts}");
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn enter_twice_resumes_and_plays_nothing() {
    let server = Server::start();
    let browser = after_two_turns(&server, true).await;
    browser.changing(browser.keys(&Key::Escape)).await;
    browser.settle().await;
    browser.eval("(now => performance.now = () => now)(performance.now())").await;
    browser.changing(browser.keys(&Key::Enter)).await;
    browser.keys(&Key::Enter).await;
    browser.settle().await;
    assert!(browser.text("#status").await.contains("Your move"));
    browser.go("/").await;
    assert_eq!(moves(&browser).await, 4);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn back_shows_a_true_page_and_never_the_browsers_error() {
    let server = Server::start();
    let browser = after_two_turns(&server, false).await;
    browser.click(Locator::Id("undo")).await;
    browser.click(Locator::Css(".board input")).await;
    browser.changing(async { browser.client.back().await.unwrap() }).await;
    assert!(browser.text("#status").await.starts_with("You played"));

    for (page, fill, button, shown) in [
        ("/settings", "", "[action*=token] button", "input#token"),
        ("/players", "", "[action*=code] button", "#code"),
        ("/import", "text.value = 'f5d6\\nf5f6'", "button", ".ticks"),
        ("/import", "text.value = 'a1'", "button", "#error"),
        ("/link", "code.value = 'wrong'", "button", ".notice.bad"),
    ] {
        browser.go(page).await;
        browser.eval(fill).await;
        browser.click(Locator::Css(button)).await;
        let html = format!("document.querySelector({shown:?})?.outerHTML");
        let before = browser.eval(&html).await;
        browser.click(Locator::LinkText("Learn")).await;
        browser.client.back().await.unwrap();
        assert!(before.is_string() && browser.eval(&html).await == before, "{page}: {shown}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_script_fetches_the_truth_when_a_post_or_its_answer_is_lost() {
    let server = Server::start();
    let browser = after_two_turns(&server, true).await;
    browser.click(Locator::Css(".board input")).await;
    browser.click(Locator::Id("undo")).await;
    for (arrives, moves_then, status) in [(false, 4, "did not reach"), (true, 6, "Computer played")]
    {
        let lose_one = format!(
            "(real => window.fetch = async (...request) => {{
                window.fetch = real;
                if ({arrives}) await real(...request);
                throw new TypeError('lost');
            }})(window.fetch) && true"
        );
        browser.eval(&lose_one).await;
        browser.click(Locator::Css(".board input")).await;
        assert_eq!(moves(&browser).await, moves_then);
        assert!(browser.text("#status").await.contains(status));
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_script_shows_whose_page_it_was_in_place_of_the_board() {
    let server = Server::on_released("format-1-household");
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go("/").await;
    let cookie = json!({"name": "reversi_browser", "value": "a".repeat(64), "url": browser.origin});
    browser.dev_tools("Network.setCookie", cookie).await;
    browser.go("/").await;
    browser.eval("fetch('/players/switch', {method: 'POST', body: new URLSearchParams({player: 2, page_of: 1})}).then(it => it.ok)").await;
    browser.click(Locator::Id("resume")).await;
    assert_eq!(browser.text("h1").await, "That page was Ann’s");
    assert!(!browser.has("#status, .board").await);
    browser.click(Locator::Css("#problem button")).await;
    assert_eq!(browser.text(".who").await.trim(), "Ann · switch");
}
