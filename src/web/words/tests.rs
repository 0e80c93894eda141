use std::{fs, path::Path};

use fluent_bundle::{FluentArgs, FluentValue};
use scraper::Html;

use super::{
    catalogue::{Phrase, Voice},
    *,
};
use crate::play::Name;

/// The path and text of every file below `folder` with this extension.
fn sources(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path, extension),
        path if path.extension().is_some_and(|it| it == extension) => {
            vec![(path.display().to_string(), fs::read_to_string(path).unwrap())]
        }
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

fn templates() -> Vec<(String, String)> {
    sources("templates".as_ref(), "html")
}

#[test]
fn every_message_renders_as_sound_markup_in_every_variant() {
    let samples = (0..=12).map(FluentValue::from).chain(["black", "white"].map(FluentValue::from));
    for sample in samples {
        for &(id, variables) in Message::INDEX {
            let arguments: FluentArgs = variables.iter().map(|&it| (it, sample.clone())).collect();
            let text = Catalogue::english().format(id, Some(&arguments));
            let text = text.unwrap_or_else(|| panic!("{id} cannot be rendered"));
            assert!(
                !text.is_empty() && Html::parse_fragment(&text).errors.is_empty(),
                "{id}: {text}"
            );
        }
    }
    assert_eq!(Catalogue::english().format("no-such-message", None), None);
    assert_eq!(Catalogue::english().format("you-played", None), None, "it needs its square");
}

#[test]
fn every_message_is_used() {
    let files = [sources("src/web".as_ref(), "rs"), templates()].concat();
    let mentions = files
        .iter()
        .filter(|it| !it.0.ends_with("tests.rs"))
        .flat_map(|(_, text)| text.split("Message::").skip(1));
    let used: Vec<_> =
        mentions.filter_map(|it| it.split(|c: char| !c.is_alphanumeric()).next()).collect();
    let is_used =
        |id: &str| used.iter().any(|variant| variant.eq_ignore_ascii_case(&id.replace('-', "")));
    let unused: Vec<_> = Message::INDEX.iter().map(|it| it.0).filter(|id| !is_used(id)).collect();
    assert_eq!(unused, [""; 0]);
}

/// `text` with everything from each `open` to its `close` taken out.
fn without(text: &str, (open, close): (&str, &str)) -> String {
    let mut parts = text.split(open);
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |kept, part| kept + " " + part.split_once(close).unwrap().1)
}

#[test]
fn templates_hold_no_words_and_no_addresses() {
    for (path, text) in templates() {
        // A page's section is part of a class name.
        let section = ("{% block section %}", "{% endblock %}");
        let code = [section, ("{#", "#}"), ("{%", "%}"), ("{{", "}}"), ("<pre>", "</pre>")];
        let html = code.into_iter().fold(text.clone(), |text, marks| without(&text, marks));
        let spoken = ["aria-label=\"", "placeholder=\"", "title=\"", "alt=\""]
            .into_iter()
            .flat_map(|attribute| html.split(attribute).skip(1))
            .filter_map(|rest| rest.split('"').next());
        let shown = without(&without(&html, ("<", ">")), ("&", ";")) + &spoken.collect::<String>();
        let words: Vec<_> =
            shown.split(|c: char| !c.is_alphabetic()).filter(|it| it.len() > 1).collect();
        assert_eq!(words, [""; 0], "{path}");
        assert!(
            !text.replace("/>", ">").contains("\"/") && !text.contains("}}/"),
            "{path} spells out an address"
        );
        assert!(
            !text.contains("method=") || path.ends_with("forms.html"),
            "{path} makes its own form"
        );
    }
}

#[test]
fn a_persons_text_stays_text() {
    let message = Message::NameTaken { name: Name::typed("<i>{ $x }&").unwrap() };
    let english = Catalogue::english();
    assert!(message.say(Voice::Html(english)).contains("“<bdi>&#60;i&#62;{ $x }&#38;</bdi>”"));
    assert!(message.say(Voice::Plain(english)).contains("“<i>{ $x }&”"));
}

#[test]
fn dates_and_plurals_come_from_the_catalogue() {
    let voice = Voice::Plain(Catalogue::english());
    assert_eq!(jiff::civil::date(2027, 3, 9).say(voice), "9 Mar 2027");
    let moves = |count: u8| Message::MoveCount { count: count.into() }.say(voice);
    assert_eq!([moves(1), moves(2)], ["1 move", "2 moves"]);
}
