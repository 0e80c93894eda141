use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    iter::repeat,
    path::Path,
};

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use scraper::Html;
use strum::VariantNames;

use super::{
    catalogue::{Phrase, Voice},
    *,
};
use crate::{
    coach::{Concept, Verdict},
    course::{Fact, LESSONS, Stage, Task},
    opponent::Level,
    play::{LanguageTag, Name},
    rules::Color,
};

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

fn english() -> &'static Language {
    Language::tagged("en").unwrap()
}

fn templates() -> Vec<(String, String)> {
    sources("templates".as_ref(), "html")
}

/// What a translation must keep of a message.
#[derive(Debug, Default)]
struct Shape<'a> {
    shown: BTreeSet<&'a str>,
    selectors: BTreeSet<&'a str>,
    /// The names of its HTML tags.
    tags: BTreeSet<&'a str>,
}

impl<'a> Shape<'a> {
    fn add(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let tags = value.split('<').skip(1);
                    self.tags.extend(tags.filter_map(|tag| tag.split([' ', '>']).next()));
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.shown.extend(variable(inline));
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.selectors.extend(variable(selector));
                    variants.iter().for_each(|variant| self.add(&variant.value));
                }
            }
        }
    }
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    let InlineExpression::VariableReference { id } = expression else { return None };
    Some(id.name)
}

fn shapes(source: &str) -> BTreeMap<&str, Shape<'_>> {
    let shape = |entry| {
        let Entry::Message(message) = entry else { return None };
        let mut shape = Shape::default();
        shape.add(&message.value?);
        Some((message.id.name, shape))
    };
    fluent_syntax::parser::parse(source).unwrap().body.into_iter().filter_map(shape).collect()
}

/// A translation may choose among variants as its own grammar needs, but must say all that the
/// English says, and can use only what the English is given.
fn mismatches(english: &str, translation: &str) -> Vec<String> {
    let (english, translation) = (shapes(english), shapes(translation));
    let unknown = translation.keys().filter(|&id| !english.contains_key(id));
    let mut faults: Vec<_> = unknown.map(|id| format!("{id} is not in English")).collect();
    for (id, model) in &english {
        let Some(copy) = translation.get(id) else { continue };
        let (given, used) = (&model.shown | &model.selectors, &copy.shown | &copy.selectors);
        faults.extend(used.difference(&given).map(|name| format!("{id} is given no ${name}")));
        faults.extend(model.shown.difference(&used).map(|name| format!("{id} leaves out ${name}")));
        faults.extend((model.tags != copy.tags).then(|| format!("{id} has other markup")));
    }
    faults
}

#[test]
fn every_translation_keeps_its_messages_variables_and_markup() {
    for language in Language::all() {
        let faults = mismatches(english().source, language.source);
        assert_eq!(faults, [""; 0], "{}", language.tag);
        assert!(LanguageTag::from(language.tag).is_ok(), "{} is too long a tag", language.tag);
    }
}

/// The product works without these messages, but readers get them in English.
#[test]
fn every_message_is_translated() {
    let missing = |language: &Language| {
        let translated = shapes(language.source);
        let ids = Message::INDEX.iter().map(|it| it.0).filter(|id| !translated.contains_key(id));
        Vec::from_iter(ids.map(|id| format!("{} lacks {id}", language.tag)))
    };
    let missing = Vec::from_iter(Language::all().iter().flat_map(missing));
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}

#[test]
fn a_missing_translation_is_said_in_english_with_english_plurals_and_variables() {
    let catalogue = Catalogue::new("ja", "black = 黒", ["black"].into_iter()).unwrap();
    let japanese: &Catalogue = Box::leak(Box::new(catalogue));
    assert_eq!(japanese.plain(Color::Black), "黒");
    assert_eq!(japanese.plain(Level::Fox), "Fox");
    assert_eq!(japanese.plain(Message::MoveCount { count: 1.into() }), "1 move");
    assert_eq!(japanese.plain(Message::YouAre { side: Color::Black }), "You are Black.");
}

#[test]
fn each_kind_of_mismatch_is_named() {
    let english = "one = A\ntwo = { $count }\nthree = <b>C</b>";
    assert_eq!(
        mismatches(english, "two = { $total }\nthree = C\nfour = D"),
        [
            "four is not in English",
            "three has other markup",
            "two is given no $total",
            "two leaves out $count"
        ]
    );
}

#[test]
fn every_message_renders_as_sound_markup_in_every_variant() {
    let samples = (0..=12).map(FluentValue::from).chain(["black", "white"].map(FluentValue::from));
    let languages = Vec::from_iter(Language::all().iter().map(|it| (it, shapes(it.source))));
    for (sample, (language, translated)) in samples.flat_map(|it| repeat(it).zip(&languages)) {
        for &(id, variables) in Message::INDEX.iter().filter(|it| translated.contains_key(it.0)) {
            let arguments: FluentArgs = variables.iter().map(|&it| (it, sample.clone())).collect();
            let text = language.catalogue().format(id, Some(&arguments));
            let text = text.unwrap_or_else(|| panic!("{id} cannot be said in {}", language.tag));
            assert!(Html::parse_fragment(&text).errors.is_empty(), "{id}: {text}");
            assert!(!text.is_empty() || id == "between-sentences", "{id} in {}", language.tag);
        }
    }
    let english = english().catalogue();
    assert_eq!(english.format("no-such-message", None), None);
    assert_eq!(english.format("you-played", None), None, "it needs its square");
}

/// The ids that are made from names, each with the variables that its message is offered.
fn named_ids() -> BTreeMap<String, &'static str> {
    fn names(all: impl IntoIterator<Item: ToString>) -> Vec<String> {
        all.into_iter().map(|it| it.to_string()).collect()
    }
    let exercises = LESSONS.iter().flat_map(|lesson| &lesson.exercises);
    let unmet = exercises.flat_map(|exercise| exercise.requirement());
    let kinds = [
        (names(Concept::ALL), "idea-* clue-* check-*", ""),
        (names(Verdict::VARIANTS), "verdict-*", ""),
        (names(Level::ALL), "level-* about-*", "dial"),
        (names(LESSONS.iter().map(|it| it.name)), "lesson-* lesson-*-intro lesson-*-tip", ""),
        (names(unmet), "not-*", "square target"),
        (names(Stage::VARIANTS), "stage-*", ""),
        (names(Task::VARIANTS), "task-*", "count target"),
        (
            names(Fact::VARIANTS),
            "fact-*",
            "square squares count corner anchor target own theirs score",
        ),
    ];
    let mut ids = BTreeMap::new();
    for (names, forms, variables) in kinds {
        for form in forms.split(' ') {
            ids.extend(names.iter().map(|name| (form.replace('*', name), variables)));
        }
    }
    ids
}

/// The compiler itself warns of an unused sentence of the coach's.
#[test]
fn english_has_every_message_that_is_used_and_no_other() {
    let files = [sources("src/web".as_ref(), "rs"), templates()].concat();
    let mentions = files
        .iter()
        .filter(|it| !it.0.ends_with("tests.rs"))
        .flat_map(|(_, text)| text.split("Message::").skip(1));
    let variants = mentions.filter_map(|it| it.split(|c: char| !c.is_alphanumeric()).next());
    let variants = BTreeSet::from_iter(variants.map(str::to_lowercase));

    let (mut named, mut faults) = (named_ids(), Vec::new());
    for &(id, variables) in Message::INDEX {
        if let Some(offered) = named.remove(id) {
            let unknown = variables.iter().filter(|&&it| offered.split(' ').all(|name| name != it));
            faults.extend(unknown.map(|name| format!("{id} is given no ${name}")));
        } else if !id.starts_with("reason-") && !variants.contains(&id.replace('-', "")) {
            faults.push(format!("{id} is never used"));
        }
    }
    faults.extend(named.keys().map(|id| format!("{id} is missing from English")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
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
    let english = english().catalogue();
    assert!(message.say(Voice::Html(english)).contains("“<bdi>&#60;i&#62;{ $x }&#38;</bdi>”"));
    assert!(message.say(Voice::Plain(english)).contains("“<i>{ $x }&”"));
}

#[test]
fn dates_and_plurals_come_from_the_catalogue() {
    let voice = Voice::Plain(english().catalogue());
    assert_eq!(jiff::civil::date(2027, 3, 9).say(voice), "9 Mar 2027");
    let moves = |count: u8| Message::MoveCount { count: count.into() }.say(voice);
    assert_eq!([moves(1), moves(2)], ["1 move", "2 moves"]);
}
