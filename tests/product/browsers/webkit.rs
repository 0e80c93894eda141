//! WebKit, which most tablets use.

use fantoccini::Locator;

use crate::support::*;

#[tokio::test]
#[ignore = "needs WebKit"]
async fn webkit_plays_a_game_solves_a_puzzle_and_edits_a_study() {
    let server = Server::start();
    let browser = Browser::webkit(&server).await;
    browser.go("/").await;
    assert!(browser.has("[role=grid]").await, "scripts run");
    while browser.has(".board input").await {
        browser.click(Locator::Css(".board input")).await;
    }
    assert!(browser.text("#status").await.contains("Game over"));

    browser.go("/practice/endgame/new?empties=3").await;
    while browser.has(".board input").await {
        browser.click(Locator::Css(".onward button")).await;
        browser.click(Locator::Css(".suggested input")).await;
    }
    assert!(browser.text(".status").await.contains("you won"));

    browser.go("/studies").await;
    for part in ["#studies button", "[name=f5]", "[name=d6]", "#step-back", "[name=f6]", ".note a"]
    {
        browser.click(Locator::Css(part)).await;
    }
    browser.client.find(Locator::Id("note")).await.unwrap().send_keys("Diagonal").await.unwrap();
    browser.click(Locator::Css("button.primary")).await;
    assert!(server.sql("SELECT pgn FROM studies")[0].contains("d6 (1... f6 {Diagonal})"));
}
