//! Which language a page is in.

use serde_json::json;

use crate::support::*;

fn language(page: &mut Visitor) -> String {
    page.attributes("html", "lang").remove(0)
}

#[test]
fn the_browser_decides_at_first() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    for (accepted, expected) in [
        ("ja", "ja"),
        ("de-CH,de;q=0.9,en;q=0.8", "de"),
        ("en;q=0.5, FR-ca", "fr"),
        ("pt-BR,pt;q=0.9,es;q=0.8,en;q=0.7", "es"),
        ("es-419", "es"),
        ("zh", "zh-Hans"),
        ("zh-CN,zh;q=0.9", "zh-Hans"),
        ("zh-Hans-CN", "zh-Hans"),
        ("zh-Hant-TW", "zh-Hans"),
        ("en-GB,de;q=0.9", "en"),
        ("de;q=0, ja;q=0.1", "ja"),
        ("fi", "en"),
        ("*", "en"),
        (";;q=,=<b>", "en"),
        ("", "en"),
    ] {
        ann.languages = accepted;
        assert_eq!(language(ann.get("/")), expected, "{accepted}");
        assert_eq!(language(ann.get("/nowhere")), expected, "{accepted}");
    }
}

#[test]
fn each_player_picks_a_language_by_its_own_name() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet.get("/players").submit("Save", &[("name", "Ann")]).submit("Add", &[("name", "Bo")]);
    let names = ["English", "Deutsch", "Español", "Français", "日本語", "简体中文"];
    assert_eq!(tablet.follow("Language").texts("[name=language][lang]"), names);
    assert_eq!(language(tablet.press("日本語")), "ja");
    assert_eq!(tablet.texts("[name=language][lang]"), names);
    for page in ["/", "/api", "/nowhere", "/games/abc", "/move", "/position?moves=a1"] {
        assert_eq!(language(tablet.get(page)), "ja", "{page}");
    }
    assert_eq!(language(tablet.post("/move", &[("move", &"a".repeat(9000))])), "ja");

    assert_eq!(language(tablet.switch_to("Ann")), "en");
    tablet.switch_to("Bo").get("/settings").submit("保存", &[("board", "blue")]);
    assert_eq!(language(&mut tablet), "ja", "saving the other settings keeps it");
    assert_eq!(tablet.get("/settings").submit("English", &[("language", "xx")]).status, 400);

    tablet.languages = "fr";
    let like_the_browser = tablet.get("/settings").text("#language button:last-child");
    assert_eq!(language(tablet.press(&like_the_browser)), "fr");
}

#[test]
fn the_apis_sentences_follow_the_caller_but_its_problems_stay_as_released() {
    let server = Server::start();
    let api = Api::anonymous(&server);
    let ask = |language, method, path, body| {
        Api::answer(api.request(method, path).header("accept-language", language).json(&body)).1
    };
    let [english, japanese] =
        ["en", "ja"].map(|it| ask(it, "POST", "/position", json!({"moves": "a1"})));
    assert!(english["detail"].as_str().unwrap().contains("a1 brackets nothing"), "{english}");
    assert_eq!(japanese, english);

    let [english, japanese] =
        ["en", "ja"].map(|it| ask(it, "GET", "/levels", json!(null)).to_string());
    assert!(english.contains("Fox") && japanese.contains("キツネ") && japanese.contains("\"fox\""));
}

#[test]
fn a_player_who_is_added_starts_in_the_language_on_the_screen() {
    let server = Server::start();
    let mut tablet = Visitor::new(&server);
    tablet
        .get("/settings")
        .press("Deutsch")
        .get("/players")
        .submit("Speichern", &[("name", "Oma")]);
    tablet.submit("Hinzufügen", &[("name", "Bo")]);
    assert_eq!((tablet.text(".who bdi"), language(&mut tablet)), ("Bo".into(), "de".into()));
}
