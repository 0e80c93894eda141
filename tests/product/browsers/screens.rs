//! The board page on screens of every shape.

use fantoccini::Locator;

use crate::support::*;

/// Whether all of the first element that `css` selects is on the screen, with nothing over its middle.
async fn is_in_view(browser: &Browser, css: &str) -> bool {
    let check = "element => {
        const box = element.getBoundingClientRect();
        return box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth
            && document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2).includes(element);
    }";
    browser.settle().await;
    browser.eval(&format!("({check})(document.querySelector({css:?}))")).await == true
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_score_the_status_and_the_board_fit_every_screen() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.go("/").await;
    for (width, height) in
        [(320, 568), (360, 640), (667, 375), (844, 390), (820, 1180), (1366, 768)]
    {
        browser.resize(width, height).await;
        for _ in 0..2 {
            for part in [".score", "#status", ".board"] {
                assert!(is_in_view(&browser, part).await, "{part} at {width} by {height}");
            }
            assert_eq!(
                browser.eval("document.documentElement.scrollWidth <= innerWidth").await,
                true
            );
            browser.click(Locator::Css(".board input")).await;
        }
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn larger_squares_open_on_the_play_and_keep_the_score_and_coordinates_in_view() {
    for scripts in [false, true] {
        let server = Server::start();
        let browser = Browser::chromium(&server, scripts, &[]).await;
        browser.resize(360, 640).await;
        browser.go("/settings").await;
        browser.eval("document.querySelector('[name=large_squares]').checked = true").await;
        browser.eval("document.querySelector('[name=auto_pause]').checked = false").await;
        browser.click(Locator::Css("button.primary")).await;
        browser.go("/new?level=two&moves=f5f6e6f4g5e7f7h5").await;
        browser.click(Locator::Css("button.primary")).await;
        browser.click(Locator::Css("[name=e8]")).await;
        let coordinates = ["th:nth-child(6)", "tr:last-child th"];
        for part in [".score", "#status", "[data-square=e8]"].into_iter().chain(coordinates) {
            assert!(is_in_view(&browser, part).await, "{part}, with scripts {scripts}");
        }
        assert!(
            !is_in_view(&browser, "[data-square=a1]").await,
            "the board is larger than its window"
        );

        for page in ["/learn", "/learn/wedge", "/practice/puzzles/today", "/analysis"] {
            browser.go(page).await;
            let width = browser.eval("document.querySelector('[data-square]').offsetWidth").await;
            assert!(width.as_u64() > Some(60), "{page}");
        }

        browser.go("/").await;
        browser.resize(1366, 768).await;
        assert_eq!(browser.eval("board.scrollWidth <= board.clientWidth").await, true);
    }
}
