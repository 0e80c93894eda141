//! What happens outside the page: a hidden tab, files from the disk, a printer, and time passing.

use std::fs;

use fantoccini::Locator;
use serde_json::json;

use crate::support::*;

async fn on_the_clock(server: &Server) -> Browser {
    let browser = Browser::chromium(server, true, &[]).await;
    browser.go("/new?level=easy&minutes=5").await;
    browser.click(Locator::Css("button.primary")).await;
    browser.click(Locator::Css(".board input")).await;
    browser
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_tab_that_is_hidden_pauses_its_game_and_stops_its_clock_while_still_hidden() {
    let server = Server::start();
    let browser = on_the_clock(&server).await;
    let (board_tab, other_tab) =
        (browser.client.window().await.unwrap(), browser.client.new_window(true).await.unwrap());
    browser.client.switch_to_window(other_tab.handle).await.unwrap();
    wait_until("the game is paused", || {
        server.count("games WHERE paused AND clock ->> 'running_since' IS NULL") == 1
    });

    browser.client.switch_to_window(board_tab).await.unwrap();
    browser.wait_for("document.title.includes('paused')").await;
    browser.click(Locator::Id("resume")).await;
    assert_eq!(
        browser.eval("document.activeElement.id").await,
        "status",
        "no square shows its flips unasked"
    );
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_clock_ticks_and_ends_the_game_by_itself() {
    let server = Server::start();
    let browser = on_the_clock(&server).await;
    browser.click(Locator::Id("pause")).await;
    server.sql("UPDATE games SET clock = json_set(clock, '$.this_turn', 297000)");
    browser.click(Locator::Id("resume")).await;
    browser
        .wait_for("document.querySelector('#status').textContent.includes('ran out of time')")
        .await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn several_files_are_uploaded_together() {
    let server = Server::start();
    let browser = Browser::chromium(&server, false, &[]).await;
    let files = [("club.pgn", "1. f5 d6 *"), ("Zoë.txt", "f5f6"), ("bad.txt", "f5a1")].map(
        |(name, text)| {
            let path = server.folder.path().join(name);
            fs::write(&path, text).unwrap();
            path.display().to_string()
        },
    );
    browser.go("/import").await;
    browser
        .client
        .find(Locator::Id("file"))
        .await
        .unwrap()
        .send_keys(&files.join("\n"))
        .await
        .unwrap();
    browser.click(Locator::Css("button.primary")).await;
    assert!(browser.text("#left-out li").await.starts_with("bad.txt"));
    browser.click(Locator::Css("[name=all]")).await;
    assert_eq!(server.sql("SELECT moves FROM games ORDER BY id"), ["f5d6", "f5f6"]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_score_sheet_prints_alone_on_one_page() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.lose_a_game(&server).await;
    browser.go("/analysis/sheet?game=1").await;
    // Chromium refuses a range that begins past the last page.
    let print = |pages| browser.try_dev_tools("Page.printToPDF", json!({"pageRanges": pages}));
    assert!(print("1").await.is_ok() && print("2").await.is_err());
    browser.dev_tools("Emulation.setEmulatedMedia", json!({"media": "print"})).await;
    let shown = "['.masthead', 'footer', '#print', '.numbered'].map(it => document.querySelector(it).checkVisibility())";
    assert_eq!(browser.eval(shown).await, json!([false, false, false, true]));
}
