//! What holds for every page: it is accessible, and it fits the narrowest phone in any language.

use std::fs;

use fantoccini::Locator;
use serde_json::json;

use crate::support::*;

/// Pages that an address alone leads to, once a game has been lost.
pub const PAGES: &str = "/ /games/1/review /games /games?name=nobody /games/1 /games/1/delete /position?moves=f5
    /new /new?moves=f5 /import /stats /stats/reset /settings /players /players/delete /link /api /nowhere
    /practice /practice/mistakes/1 /practice/endgame/new?empties=5 /practice/puzzles/next
    /practice/puzzles/next?theme=corner /learn /learn/wedge?step=1 /learn/exercises/wedge-1?answer=a3
    /learn/directions /learn/passes /learn/corners /learn/mobility /learn/stable
    /learn/questions
    /analysis /games/1?at=22&numbers=true /games/1?at=50 /games/1?at=9&values=false /analysis/set-up
    /analysis?moves=f5f6e6f4e3&from=4&line=g7 /analysis/save?moves=f5 /analysis/sheet?game=1 /openings
    /openings?moves=f5d6";

const LONG_NAME: &str = "'W'.repeat(document.querySelector('#name').maxLength)";

async fn visit_addresses(browser: &Chromium, check: impl AsyncFn()) {
    for page in PAGES.split_whitespace() {
        browser.go(page).await;
        let is_error = "performance.getEntriesByType('navigation')[0].responseStatus >= 400";
        assert_eq!(browser.eval(is_error).await, page == "/nowhere", "{page}");
        check().await;
    }
}

/// The pages that only a press leads to.
async fn visit_answers(server: &Server, browser: &Chromium, check: impl AsyncFn()) {
    let take_a_long_name = format!("document.querySelector('#name').value = {LONG_NAME}");
    for (page, fill, button) in [
        ("/players", "", "[action*=code] button"),
        ("/players", &take_a_long_name, "#name + button"),
        ("/players", "another.value = 'Bo'", "#another + button"),
        ("/settings", "", "[action*=token] button"),
        ("/import", "text.value = 'f5d6\\nf5f6'", "button"),
        ("/import", "text.value = 'a1'", "button"),
        ("/", "", "#pause"),
        ("/", "", "#resume"),
        ("/games/2", "", "[href*=analyse]"),
        (
            "/",
            "overlays.open = true, overlays.querySelectorAll('input').forEach(it => it.checked = true)",
            "#apply",
        ),
        ("/", "", "#hint"),
        ("/", "", "#hint"),
        ("/", "", "[href*=resign]"),
        ("/resign", "", "button"),
        (
            "/new?level=two",
            "guest.value = 'M'.repeat(guest.maxLength), handicap.value = 2",
            "button.primary",
        ),
        ("/", "", ".board input"),
        ("/resign", "", "button"),
        ("/", "", ".to-stats"),
        (
            "/settings",
            "document.querySelector('[name=stop_at_blunders]').checked = true",
            "button.primary",
        ),
        ("/new?level=easy&color=black&moves=f5d6c3d3c4f4c5b3", "", "button.primary"),
        ("/", "", "[name=b2]"),
        ("/new?level=easy&color=black&handicap=0", "", "button.primary"),
    ] {
        browser.go(page).await;
        browser.eval(fill).await;
        browser.click(Locator::Css(button)).await;
        check().await;
    }

    let (most, last) = SHORTEST_GAME.split_at(SHORTEST_GAME.len() - 2);
    let all_but_won =
        format!("UPDATE games SET moves = '{most}' WHERE id = (SELECT max(id) FROM games)");
    server.sql(&all_but_won);
    browser.go("/").await;
    browser.click(Locator::Css(&format!("[name={last}]"))).await;
    assert!(browser.has(".won .next-step").await);
    check().await;
}

async fn choose_language(browser: &Chromium, tag: &str) {
    browser.go("/settings").await;
    browser.click(Locator::Css(&format!("[name=language][value={tag}]"))).await;
    assert_eq!(browser.eval("document.documentElement.lang").await, tag);
}

/// Nothing sticks out of the window, unless it is inside a box that scrolls or clips.
async fn assert_fits(browser: &Chromium) {
    let too_wide = "document.documentElement.scrollWidth > innerWidth
        && Array.from(document.querySelectorAll('main *'))
            .filter(it => it.getBoundingClientRect().left + it.scrollWidth > innerWidth).pop().outerHTML";
    let address = browser.client.current_url().await.unwrap();
    assert_eq!(browser.eval(too_wide).await, false, "{address}");
}

/// A colour scheme, a width and a height.
type Screen = (&'static str, u32, u32);

/// Each page is loaded once, and audited on each of the screens in turn.
async fn audit_every_page(language: &str, screens: &[Screen]) {
    let axe = fs::read_to_string(".ci/node_modules/axe-core/axe.min.js").unwrap();
    let server = Server::start();
    let browser = Chromium::open(&server, true, &[]).await;
    browser.lose_a_game(&server).await;
    choose_language(&browser, language).await;

    let prepare =
        format!("{axe}; document.querySelectorAll('details').forEach(it => it.open = true)");
    let tags = "['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']";
    let run = format!("axe.run({{runOnly: {tags}, resultTypes: ['violations']}})
        .then(it => it.violations.map(it => [it.id, it.nodes[0].html, it.nodes[0].failureSummary]))");
    let audit = async || {
        browser.client.execute(&prepare, Vec::new()).await.unwrap();
        let address = browser.client.current_url().await.unwrap();
        for &(scheme, width, height) in screens {
            let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
            browser.dev_tools("Emulation.setEmulatedMedia", json!({"features": features})).await;
            browser.resize(width, height).await;
            let is_dark = browser.eval("matchMedia('(prefers-color-scheme: dark)').matches").await;
            assert_eq!(is_dark, scheme == "dark");
            assert_eq!(browser.eval(&run).await, json!([]), "{address}, {scheme}, {width} wide");
            assert_fits(&browser).await;
        }
    };
    visit_addresses(&browser, &audit).await;
    visit_answers(&server, &browser, &audit).await;
    for color in ["green", "blue", "wood", "plum", "contrast"] {
        browser.go("/settings").await;
        browser.eval(&format!("document.querySelectorAll('[value={color}], [type=checkbox]').forEach(it => it.checked = true)")).await;
        browser.click(Locator::Css("button.primary")).await;
        browser.go("/").await;
        audit().await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and axe-core"]
async fn every_page_meets_wcag_on_a_light_desktop_and_a_dark_phone() {
    audit_every_page("en", &[("light", 1366, 768), ("dark", 360, 640)]).await;
}

#[tokio::test]
#[ignore = "needs Chromium and axe-core"]
async fn every_page_meets_wcag_in_japanese_on_the_narrowest_phone() {
    audit_every_page("ja", &[("light", 320, 568)]).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn long_words_and_long_names_fit_the_narrowest_phone() {
    let server = Server::start();
    let browser = Chromium::open(&server, true, &[]).await;
    browser.resize(320, 568).await;
    browser.lose_a_game(&server).await;
    browser.go("/players").await;
    browser.eval(&format!("document.querySelector('#name').value = {LONG_NAME}")).await;
    browser.click(Locator::Css("#name + button")).await;
    for language in ["es", "fr", "de"] {
        choose_language(&browser, language).await;
        visit_addresses(&browser, async || assert_fits(&browser).await).await;
    }
    visit_answers(&server, &browser, async || assert_fits(&browser).await).await;
}
