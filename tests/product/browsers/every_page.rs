//! What holds for every page: it is accessible, and it fits the narrowest phone in any language.

use std::{cell::RefCell, fs};

use fantoccini::Locator;
use serde_json::json;

use crate::support::*;

/// Pages that an address alone leads to, once [`furnish`] has run.
pub const PAGES: &str = "/ /games/1/review /games /games?words=nobody /games/1 /games/1/delete /position?moves=f5
    /new /new?moves=f5 /import /stats /stats/reset /settings /players /players/delete /link /api /nowhere
    /practice /practice/mistakes/1 /practice/endgame/new?empties=5 /practice/puzzles/next
    /practice/puzzles/next?theme=corner /learn /learn/wedge?step=1 /learn/exercises/wedge-1?answer=a3
    /learn/directions /learn/passes /learn/corners /learn/mobility /learn/stable
    /learn/questions
    /analysis /games/1?at=22&numbers=true /games/1?at=50 /games/1?at=9&values=false /analysis/set-up
    /analysis?moves=f5f6e6f4e3&from=4&line=g7 /analysis/save?moves=f5 /analysis/sheet?game=1 /openings
    /openings?moves=f5d6 /games/1/review?full=false /games/1/moments /games/1/guess?side=black&guesses=d3
    /games/mine /games/delete?words=zoe /stats/games?phase=opening /players/family /practice/rounds/1
    /practice/rounds/1?step=20 /studies /studies/import /studies/1?at=2 /studies/1/note /studies/1/details
    /studies/1/drill /collections /analysis?moves=f5&by=zoe";

/// Gives the browser's player a lost game, and something on every other page.
pub async fn furnish(server: &Server, browser: &Browser) {
    browser.lose_a_game(server).await;
    let game = |day| pgn("Zoë", "Kai", &format!("2024.03.0{day}"), "f5d6c3d3c4f4c5b3b2", "0-1");
    let games: String = (1..=5).map(game).collect();
    let furnish = |zoe: &mut Visitor| {
        zoe.import(&games, b"").submit("Import all 5 games", &[("me", "Zoë")]).upload_to(
            "/collections",
            "Club",
            &[games.as_bytes()],
        );
        zoe.upload_to("/studies/import", "1. f5 d6 {Across} (1... f6 2. e6) 2. c3", &[]);
        zoe.follow("Title")
            .submit("Save", &[("repertoire", "white")])
            .get("/practice")
            .press("Practise now");
        wait_until("the games are reviewed", || server.count("reviews") == 6);
    };
    browser.behind_its_back(server, furnish).await;
}

const OPEN_ALL: &str = "document.querySelectorAll('details').forEach(it => it.open = true)";
const LONG_NAME: &str = "'W'.repeat(document.querySelector('#name').maxLength)";

async fn visit_addresses(
    browser: &Browser,
    pages: impl Iterator<Item = &str>,
    check: impl AsyncFn(),
) {
    for page in pages {
        browser.go(page).await;
        let is_error = "performance.getEntriesByType('navigation')[0].responseStatus >= 400";
        assert_eq!(browser.eval(is_error).await, page == "/nowhere", "{page}");
        check().await;
    }
}

/// The pages that only a press leads to.
async fn visit_answers(server: &Server, browser: &Browser, check: impl AsyncFn()) {
    let take_a_long_name =
        format!("{OPEN_ALL}, document.querySelector('#name').value = {LONG_NAME}");
    for (page, fill, button) in [
        ("/players", "", "[action*=code] button"),
        ("/players", &take_a_long_name, "#name + button"),
        ("/players", "another.value = 'Bo'", "#another + button"),
        ("/settings", "", "[action*=token] button"),
        ("/import", "text.value = 'f5d6\\nf5f6'", "button"),
        ("/import", "text.value = 'a1'", "button"),
        ("/", "", "#pause"),
        ("/", "", "#resume"),
        ("/games/7", "", "[href*=analyse]"),
        (
            "/",
            "overlays.open = true, overlays.querySelectorAll('input').forEach(it => it.checked = true)",
            "#apply",
        ),
        ("/", "", "#hint"),
        ("/", "", "#show-square"),
        ("/", "", "[href*=resign]"),
        ("/resign", "", "button"),
        (
            "/new?level=two",
            "guest.value = 'M'.repeat(guest.maxLength), handicap.value = 2, document.forms[0].minutes.value = 5",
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

async fn choose_language(browser: &Browser, tag: &str) {
    browser.go("/settings").await;
    browser.click(Locator::Css(&format!("[name=language][value={tag}]"))).await;
    assert_eq!(browser.eval("document.documentElement.lang").await, tag);
}

/// Nothing sticks out of the window, unless it is inside a box that scrolls or clips.
async fn assert_fits(browser: &Browser) {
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
    let browser = Browser::chromium(&server, true, &[]).await;
    furnish(&server, &browser).await;
    choose_language(&browser, language).await;

    let prepare = format!("{axe}; {OPEN_ALL}");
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
    visit_addresses(&browser, PAGES.split_whitespace(), &audit).await;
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
    if is_full_run() {
        audit_every_page("ja", &[("light", 320, 568)]).await;
    }
}

/// Text is half as large again as usual, as people with poor sight set it.
#[tokio::test]
#[ignore = "needs Chromium"]
async fn no_text_is_cut_or_overlaps_on_the_narrowest_phone_in_any_language_or_size() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    browser.resize(320, 568).await;
    furnish(&server, &browser).await;
    let (script, faults) = (
        format!("{}; {OPEN_ALL}; return unreadableText()", include_str!("layout.js")),
        RefCell::new(Vec::new()),
    );
    let check = async || {
        for size in [16, 24] {
            browser.dev_tools("Page.setFontSizes", json!({"fontSizes": {"standard": size}})).await;
            let found = browser.client.execute(&script, Vec::new()).await.unwrap();
            if found != json!([]) {
                let address = browser.client.current_url().await.unwrap();
                faults.borrow_mut().push(format!("{address} at {size} px: {found}"));
            }
            assert_fits(&browser).await;
        }
        browser.dev_tools("Page.setFontSizes", json!({"fontSizes": {"standard": 16}})).await;
    };
    for (index, language) in ["en", "ja", "zh-Hans", "es", "fr", "de"].into_iter().enumerate() {
        choose_language(&browser, language).await;
        // German has the longest words. In a sample, the other languages share the pages between them.
        let (first, step) = if is_full_run() || language == "de" { (0, 1) } else { (index, 5) };
        visit_addresses(&browser, PAGES.split_whitespace().skip(first).step_by(step), &check).await;
    }
    visit_answers(&server, &browser, &check).await;
    assert!(faults.borrow().is_empty(), "{}", faults.borrow().join("\n"));
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_check_of_text_finds_each_kind_of_fault() {
    let server = Server::start();
    let browser = Browser::chromium(&server, true, &[]).await;
    let page = "<p style='width: 2em; overflow: hidden'>Reversi</p><p style='width: 2em; word-break: break-all'>Puppy</p>\
        <p>One <span style='margin-left: -2em'>Two</span></p>";
    let script = format!(
        "{}; document.body.innerHTML = {page:?}; return unreadableText()",
        include_str!("layout.js")
    );
    let found = browser.client.execute(&script, Vec::new()).await.unwrap();
    assert_eq!(found, json!(["cut: Reversi", "broken: Puppy", "Two lies over One"]));
}
