//! The analysis board in Chromium.

use fantoccini::{Locator, key::Key};
use serde_json::json;

use crate::support::*;

/// All that looking must leave alone.
async fn live_game_and_statistics(browser: &Browser) -> [String; 3] {
    let mut pages = [const { String::new() }; 3];
    for (text, page) in pages.iter_mut().zip(["/", "/stats", "/games"]) {
        browser.go(page).await;
        *text = browser.text("main").await;
    }
    pages
}

async fn status(browser: &Browser) -> String {
    browser.text("#status").await
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn without_scripts_a_better_line_is_stepped_through_and_no_game_is_touched() {
    let server = Server::start();
    let browser = Browser::chromium(&server, false, &[]).await;
    browser.resize(360, 640).await;
    browser.lose_a_game(&server).await;
    browser.go("/games/1/review").await;
    browser.go("/new").await;
    browser.click(Locator::Css("button.primary")).await;
    browser.click(Locator::Css(".board input")).await;
    let before = live_game_and_statistics(&browser).await;

    browser.go("/games/1/review").await;
    browser.eval("document.querySelector('.moment details').open = true").await;
    // A moment shows the line that was played, and then the better one.
    browser.click(Locator::Css(".moment .line:last-child a")).await;
    let fork = status(&browser).await;
    for _ in 0..2 {
        browser.click(Locator::Id("step-next")).await;
        let fits =
            "document.querySelector('.viewer-steps').getBoundingClientRect().bottom <= innerHeight
            && document.documentElement.scrollWidth <= innerWidth";
        assert_eq!(browser.eval(fits).await, true);
    }
    assert!(status(&browser).await.starts_with("Variation"));
    assert!(browser.has(".chart .current").await);

    let variation =
        "Array.from(document.querySelectorAll('.variation'), it => it.textContent).join()";
    let better_line = browser.eval(variation).await;
    browser.click(Locator::Id("step-back")).await;
    browser.click(Locator::Css(".board td:not(.suggested) input")).await;
    assert_ne!(browser.eval(variation).await, better_line);

    browser.click(Locator::LinkText("Return to the game")).await;
    assert_eq!((status(&browser).await, browser.has(".variation").await), (fork, false));
    assert_eq!(live_game_and_statistics(&browser).await, before);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn without_scripts_a_position_is_set_up_and_solved() {
    let server = Server::start();
    let browser = Browser::chromium(&server, false, &[]).await;
    browser.resize(360, 640).await;
    browser.go("/analysis/set-up").await;
    browser.click(Locator::Id("clear")).await;
    for (brush, square) in [("white", "a1"), ("black", "b1"), ("black", "a2")] {
        browser.eval(&format!("document.querySelector('#brush-{brush}').click()")).await;
        browser.click(Locator::Css(&format!("[data-square={square}] input"))).await;
    }
    browser.eval("document.querySelector('#turn-white').click()").await;
    browser.click(Locator::Id("analyse")).await;
    assert_eq!(browser.text(".opinion h2").await, "White can win by 64");
    assert!(browser.has("[data-square=c1].exact[data-value='+64']").await);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn with_scripts_stepping_needs_no_page_load_and_back_works() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go("/position?moves=f5d6c3d3c4").await;
    browser.eval("window.neverReloaded = true").await;
    let title_becomes = async |title: &str| {
        browser.wait_for(&format!("document.title.startsWith({title:?})")).await
    };

    // Keys that come faster than the answers all count.
    browser.keys(&Key::Left.repeat(3)).await;
    title_becomes("Move 2 of 5").await;
    browser.click(Locator::Css("[name=c5]")).await;
    assert_eq!(browser.eval("location.search").await, "?moves=f5d6c3d3c4&from=2&line=c5&at=3");
    assert!(browser.text("[role=status]").await.starts_with("Variation, move 3."));

    browser.client.back().await.unwrap();
    title_becomes("Move 2 of 5").await;
    browser.keys(&Key::End).await;
    title_becomes("Move 5 of 5").await;
    browser.click(Locator::Id("step-back")).await;
    let state = browser.eval("[window.neverReloaded, document.activeElement.id]").await;
    assert_eq!(state, json!([true, "step-back"]));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn with_scripts_a_deeper_look_shows_its_depth_and_can_be_stopped() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go("/analysis?moves=f5f4e3f6&at=4").await;
    // The post's answer is held back, so that the search is under way however slow the machine.
    let hold = "(real => void (window.fetch = (address, options = {}) => {
        const answer = real(address, options);
        return options.method ? answer.then(() => new Promise(() => {})) : answer;
    }))(fetch.bind(window))";
    browser.eval(hold).await;
    browser.eval("document.querySelector('#look-deeper').click()").await;
    browser.wait_for("document.querySelector('#certainty').textContent.includes('deep')").await;
    assert_eq!(browser.text("#look-deeper").await, "Stop");
    browser.eval("document.querySelector('#look-deeper').click()").await;
    browser.wait_for("location.search.endsWith('deeper=true')").await;
    assert_eq!(browser.text("#look-deeper").await, "Look deeper");
    assert!(browser.text("#certainty").await.contains("moves deep"));
}
