//! How the board answers a finger: the preview of a move, a wrong tap, and sound.

use fantoccini::Locator;
use serde_json::{Value, json};

use crate::support::*;

async fn middle_of(browser: &Browser, square: &str) -> Value {
    let middle = "box => ({x: box.x + box.width / 2, y: box.y + box.height / 2})";
    let cell = format!("document.querySelector('[data-square={square}]')");
    browser.eval(&format!("({middle})({cell}.getBoundingClientRect())")).await
}

/// `kind` is `mouseMoved`, `mousePressed` or `mouseReleased`.
async fn point(browser: &Browser, kind: &str, square: &str) {
    let at = middle_of(browser, square).await;
    let button = if kind == "mouseMoved" { "none" } else { "left" };
    let event =
        json!({"type": kind, "button": button, "clickCount": 1, "x": at["x"], "y": at["y"]});
    browser.dev_tools("Input.dispatchMouseEvent", event).await;
}

async fn tap(browser: &Browser, square: &str) {
    browser.settle().await;
    point(browser, "mousePressed", square).await;
    point(browser, "mouseReleased", square).await;
}

/// The squares whose middles lie under a preview.
async fn previewed(browser: &Browser) -> Value {
    let covered = "(document.querySelectorAll('.sweep').forEach(it => it.style.pointerEvents = 'auto'),
        Array.from(document.querySelectorAll('[data-square]')).filter(cell => {
            const box = cell.getBoundingClientRect();
            return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).matches('.sweep');
        }).map(cell => cell.dataset.square))";
    browser.eval(covered).await
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_legal_square_that_is_pointed_at_focused_or_held_shows_just_what_it_would_flip() {
    const MOVES: &str = "f5d6c3d3c4f4f6f3e6e7d7g6g5c5c6f7";
    let server = Server::start();
    let mouse = ["--blink-settings=primaryHoverType=2,availableHoverTypes=2"];
    let browser = Browser::chromium(&server, false, &mouse).await;
    browser.go(&format!("/new?level=two&moves={MOVES}")).await;
    browser.click(Locator::Css("button.primary")).await;
    browser.settle().await;
    let legal =
        browser.eval("Array.from(document.querySelectorAll('.board input'), it => it.name)").await;
    let legal: Vec<String> = serde_json::from_value(legal).unwrap();
    let (origin, squares) = (server.origin.clone(), legal.clone());
    let flips = tokio::task::spawn_blocking(move || {
        let after =
            |square| Visitor::at(&origin, &format!("/analysis?moves={MOVES}{square}&values=false"));
        Vec::from_iter(
            squares.iter().map(|it| json!(after(it).attributes("td.flipped", "data-square"))),
        )
    });
    let flips = flips.await.unwrap();
    assert!(legal.len() > 8);
    for (square, flips) in legal.iter().zip(&flips) {
        point(&browser, "mouseMoved", square).await;
        assert_eq!(&previewed(&browser).await, flips, "{square}");
    }

    point(&browser, "mouseMoved", "a1").await;
    assert_eq!(previewed(&browser).await, json!([]));
    browser.eval("document.querySelector('.board input').focus()").await;
    assert_eq!(previewed(&browser).await, flips[0]);
    point(&browser, "mousePressed", &legal[1]).await;
    assert_eq!(previewed(&browser).await, flips[1]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_finger_sees_the_preview_until_it_leaves() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.dev_tools("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
    browser.go("/").await;
    browser.settle().await;
    let finger = middle_of(&browser, "f5").await;
    for (kind, points, shown) in
        [("touchStart", json!([finger]), json!(["e5"])), ("touchCancel", json!([]), json!([]))]
    {
        browser
            .dev_tools("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}))
            .await;
        browser
            .wait_for(&format!("document.querySelectorAll('.held').length === {points}.length"))
            .await;
        assert_eq!(previewed(&browser).await, shown);
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_wrong_tap_is_answered_by_the_legal_squares_and_in_words() {
    let ringed = "Array.from(document.querySelectorAll('[data-square]'))
        .filter(it => getComputedStyle(it, '::before').content !== 'none').map(it => it.dataset.square).join()";
    let said =
        "document.title + getComputedStyle(document.querySelector('.board'), '::after').content";
    for scripts in [false, true] {
        let server = Server::start();
        let browser = Browser::chromium(&server, scripts, &[]).await;
        browser.go("/").await;
        assert_eq!(browser.eval(ringed).await, "");
        tap(&browser, "a1").await;
        browser.wait_for(&format!("({said}).includes('Try a square with a +')")).await;
        assert_eq!(browser.eval(ringed).await, "d3,c4,f5,e6");
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_move_makes_a_sound_only_once_sound_is_switched_on() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    let notes_of_a_move = async || {
        browser.go("/new").await;
        browser.click(Locator::Css("button.primary")).await;
        browser.eval("(window.notes = 0, OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++)").await;
        browser.click(Locator::Css(".board input")).await;
        browser.eval("notes").await.as_u64().unwrap()
    };
    assert_eq!(notes_of_a_move().await, 0);
    browser.go("/settings").await;
    browser.eval("document.querySelector('[name=sound]').checked = true").await;
    browser.click(Locator::Css("button.primary")).await;
    assert!(notes_of_a_move().await > 0);
}
