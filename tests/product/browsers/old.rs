//! Chromium made to stand in for older browsers, by taking features away from it.

use fantoccini::Locator;
use serde_json::json;

use super::every_page::{PAGES, furnish};
use crate::support::*;

/// From the newest to the oldest. Each step goes without these and all that came before.
const CSS_FEATURES: [&str; 6] = [
    "focus-visible|accent-color|forced-color-adjust|scroll-snap|prefers-",
    "(?<!-)grid|contents|sticky",
    r"var\(",
    r"flex|calc\(|supports|gradient|v[wh]\b",
    "media|transform|radius|shadow|animation",
    "[a-z]",
];

/// Misspells the features in the page's stylesheet, so that the browser drops them as unknown.
async fn restyle(browser: &Browser, css: &str, features: &str) {
    let script = "const sheet = new CSSStyleSheet();
        sheet.replaceSync(arguments[0].replace(new RegExp(arguments[1], 'g'), 'unknown'));
        document.styleSheets[0].disabled = true;
        document.adoptedStyleSheets = [sheet];";
    browser.client.execute(script, vec![json!(css), json!(features)]).await.unwrap();
}

/// Each square that is too small for its disc or button, is out of line, or holds a disc that is neither drawn nor written.
const BAD_SQUARES: &str = "Array.from(document.querySelectorAll('[data-square]')).filter(cell => {
    const [box, style] = [cell.getBoundingClientRect(), getComputedStyle(cell.children[0])];
    const head = cell.closest('table').rows[0].cells[cell.cellIndex].getBoundingClientRect();
    const isShown = parseFloat(style.fontSize) >= 10 || style.backgroundImage !== 'none' && cell.children[0].offsetWidth >= 8;
    const isSmall = box.width < 8 || box.height < 8;
    return isSmall && cell.matches('[data-disc], :has(input)') || Math.abs(box.x - head.x) > 1 || cell.dataset.disc && !isShown;
}).map(cell => cell.dataset.square)";

/// Each link or button that something else lies over.
const COVERED_CONTROLS: &str = "Array.from(document.querySelectorAll('main a, button, [type=submit]'))
    .filter(control => control.checkVisibility() && !control.closest('svg')).filter(control => {
        control.scrollIntoView({block: 'center', inline: 'center'});
        const box = control.getClientRects()[0];
        return !control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    }).map(control => control.outerHTML)";

#[tokio::test]
#[ignore = "needs Chromium"]
async fn every_page_stays_playable_as_css_is_taken_away() {
    let server = Server::start();
    let browser = Browser::chromium(&server, false, &[]).await;
    browser.resize(768, 1024).await;
    furnish(&server, &browser).await;
    let sheet =
        browser.eval("document.querySelector('[rel=stylesheet]').getAttribute('href')").await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let sheet = client.get(format!("{}{}", server.origin, sheet.as_str().unwrap())).send();
    let css = sheet.await.unwrap().text().await.unwrap();
    // Presses are ignored while a page settles.
    let steps =
        (1..=CSS_FEATURES.len()).map(|count| format!("settle|{}", CSS_FEATURES[..count].join("|")));
    let css = css.replace("@keyframes settle", "@keyframes unused");

    for page in PAGES.split_whitespace() {
        browser.go(page).await;
        for features in steps.clone() {
            restyle(&browser, &css, &features).await;
            let faults = browser.eval(&format!("[...{BAD_SQUARES}, ...{COVERED_CONTROLS}]")).await;
            assert_eq!(faults, json!([]), "{page} without {features}");
        }
    }

    browser.go("/new?level=two").await;
    browser.click(Locator::Css("button.primary")).await;
    for (moves, features) in (1..).zip(steps) {
        restyle(&browser, &css, &features).await;
        assert_eq!(browser.eval(BAD_SQUARES).await, json!([]), "without {features}");
        browser.click(Locator::Css(".board input")).await;
        assert_eq!(browser.eval("document.querySelectorAll('.moves i').length").await, moves);
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_scripts_step_aside_where_they_cannot_run() {
    for missing in ["fetch", "AbortController"] {
        let server = Server::start();
        let browser = Browser::chromium(&server, true, &[]).await;
        let source = format!("delete window.{missing}");
        browser.dev_tools("Page.addScriptToEvaluateOnNewDocument", json!({"source": source})).await;
        for (page, said) in [("/", "You played d3"), ("/analysis", "Black played d3")] {
            browser.go(page).await;
            assert!(!browser.has(".announcer").await, "{page} without {missing}");
            browser.click(Locator::Css(".board input")).await;
            assert!(browser.text("#status").await.contains(said), "{page} without {missing}");
        }
    }
}
