//! Trees of variations and notes, read and written.

use proptest::{prelude::*, sample::Index};

use super::support::*;
use crate::{
    notation::{
        Annotated, Cause, GameDate, MAX_NOTE_CHARS, MAX_STUDY_MOVES, clean_name, parse_annotated,
        read_files, read_studies, write_annotated,
    },
    rules::{
        Game, Tree,
        testing::{game, random_game, seeded},
    },
};

/// The end of each line and each place with a note, main lines first.
fn outline(text: &str) -> Vec<String> {
    let study =
        read_studies(text.as_bytes(), "").unwrap_or_else(|it| panic!("{text}: {it}")).remove(0);
    let mut places = Vec::new();
    study.tree.visit(|line, node| {
        if node.branches().is_empty() || !node.note.is_empty() {
            places.push(format!("{} {}", line.transcript(), node.note).trim().to_owned());
        }
    });
    places
}

fn has_annotations(text: &str) -> bool {
    read_files(&[text.as_bytes()], "").unwrap().has_annotations()
}

#[test]
fn pgn_and_sgf_give_every_variation_and_comment() {
    for text in [
        "[Event \"?\"]\n{Begin} 1. f5 d6 {Solid} (1... f6 2. e6 (2. d3 $2)) ({Rare} 1... f4) 2. c3 *",
        "[Event \"?\"]\n; Begin\n1. f5 d6 ; Solid\n(f6 e6 (d3) (e6)) (f4 {Rare}) c3 {} 1-0",
        "{Begin} 1. f5 d6 {Solid} (1... f6 2. e6 (2. d3)) (1... f4 {Rare}) 2. c3",
        "(;GM[2]C[Begin];B[fe](;C[Solid]W[df];B[cc])(;W[ff](;B[ef])(;B[dc]))(;C[Rare];W[fd]))",
    ] {
        let expected = ["Begin", "f5d6 Solid", "f5d6c3", "f5f6e6", "f5f6d3", "f5f4 Rare"];
        assert_eq!(outline(text), expected, "{text}");
        assert_eq!(transcripts(text), ["f5d6c3"]);
        assert!(has_annotations(text));
    }
    assert!(!has_annotations("(;GM[2]C[](;B[fe]))"));
    assert!(!has_annotations("[Black \"A\"]\n1. f5 {} $1 d6 *"));
}

#[test]
fn a_variation_after_a_pass_may_write_the_pass_again() {
    let passed = "d3c3b3b2f5a3a1c1";
    for variation in ["(5... f6)", "(5. -- f6)"] {
        let text = format!("[Event \"?\"]\n{passed} 5. -- e3 {variation} {{Last}} * {{Over}}");
        assert_eq!(outline(&text), [format!("{passed}e3 Last\n\nOver"), format!("{passed}f6")]);
    }
}

#[test]
fn the_games_of_a_file_become_one_tree_with_the_first_games_headers() {
    assert_eq!(outline("f5d6c3 Cat\nf5f6 Dog\nf5d6c5 Eel"), ["f5d6c3", "f5d6c5", "f5f6"]);
    let chapter =
        |name: &str, moves: &str| format!("[Black \"{name}\"]\n1. f5 {{Usual}} {moves} *\n");
    let games = chapter("Ann", "d6 {One}") + &chapter("Bo", "f6") + &chapter("Cy", "d6 {Two}");
    let text = format!("[StudyName \"Ann lines\"]\n{games}");
    assert_eq!(
        read_studies(text.repeat(2).as_bytes(), "").unwrap(),
        vec![parse_annotated(&text).unwrap(); 2]
    );
    assert_eq!(outline(&text), ["f5 Usual", "f5d6 One\n\nTwo", "f5f6"]);
    let Annotated { title, black, .. } = parse_annotated(&text).unwrap();
    assert_eq!((title.as_deref(), black.as_deref()), (Some("Ann lines"), Some("Ann")));
    assert_eq!(parse_annotated("(;GM[2]GN[Traps];B[fe])").unwrap().title.as_deref(), Some("Traps"));
}

#[test]
fn a_study_that_cannot_be_read_whole_is_refused() {
    let pgn = |moves: &str| format!("[Event \"?\"]\n{moves}");
    for (text, expected) in [
        (pgn("1. f5 d6 (1... f6 2. a1) *"), "game 1, move 3: a1 brackets nothing"),
        (pgn("1. f5 d6 (worse) *"), "move 2: \"worse\" is not a move"),
        ("f5\n(;GM[2];B[fe](;W[df])(;W[aa]))".to_owned(), "game 2, move 2: a1 brackets nothing"),
        ("(;GM[2](;B[fe])(;AB[aa];B[fe]))".to_owned(), "different positions"),
        (format!("f5d6\n{AFTER_F5} O d6"), "game 2: the games begin from different positions"),
        (pgn(&format!("f5 {}{}", "(d3 ".repeat(201), ")".repeat(201))), "limit of 200"),
        (pgn(&format!("f5 {{{}}}", "é".repeat(MAX_NOTE_CHARS + 1))), "move 1: a note is longer"),
        ("No moves here".to_owned(), "no game was found"),
    ] {
        let error = parse_annotated(&text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
    assert!(parse_annotated(&pgn(&format!("f5 {{{}}}", "é".repeat(MAX_NOTE_CHARS)))).is_ok());
}

#[test]
fn a_study_may_hold_exactly_the_limit_of_moves() {
    let mut study = Annotated::default();
    let mut last = Game::default();
    for seed in 0.. {
        last = random_game(seed, 0);
        study.tree.add(&last);
        if study.tree.root().moves() > MAX_STUDY_MOVES {
            break;
        }
    }
    assert_eq!(parse_annotated(&write_annotated(&study)), Err(Cause::TooManyMoves.into()));
    let excess = study.tree.root().moves() - MAX_STUDY_MOVES;
    study.tree.remove(&last.truncated(last.len() + 1 - excess));
    assert_eq!(study.tree.root().moves(), MAX_STUDY_MOVES);
    assert!(parse_annotated(&write_annotated(&study)) == Ok(study));
}

#[test]
fn a_study_is_written_as_other_programs_expect() {
    let mut tree = Tree::of(&game("f5d6c3"));
    tree.add(&game("f5")).note = "Say {why}".to_owned();
    tree.add(&game("f5f6e6"));
    let text =
        write_annotated(&Annotated { title: Some("Mine".into()), tree, ..Annotated::default() });
    let end = "[StudyName \"Mine\"]\n\n1. f5 {Say \\u007bwhy\\u007d} 1... d6 (1... f6 2. e6) 2. c3\n*\n\n";
    assert!(text.ends_with(end), "{text}");
}

/// Text made of whatever means something to a reader.
fn awkward_text() -> impl Strategy<Value = String> {
    const PARTS: &str = "{|}|\\|\\u007d|u|[|]|(|)|;|%|#|$1|\"|”|:|\n|\n\n| |\r|\0|\u{feff}|\u{200b}|1-0|*|\
        f5d6|1. a1|[Event \"x\"]|(;GM[2];B[fe])|\"moves\":|\"m\":|CA[GBK]|Ｆ５|—|é|定石";
    let part = prop::sample::select(Vec::from_iter(PARTS.split('|').map(str::to_owned)));
    prop::collection::vec(prop_oneof![5 => part, 1 => "(?s).{0,4}"], 0..8)
        .prop_map(|parts| parts.concat().trim().to_owned())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_study_comes_back_unchanged_whatever_its_notes_hold(
        seed: u64,
        skipped in prop_oneof![Just(0), 0..61_usize],
        branches in prop::collection::vec((any::<(Index, Index)>(), 0..12_usize, awkward_text()), 0..20),
        [first_note, title, black] in [awkward_text(), awkward_text(), awkward_text()],
    ) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut lines = vec![game_from_later_start(seed, skipped, rng.u8(..20))];
        let mut tree = Tree::of(&lines[0]);
        tree.add(&lines[0].truncated(0)).note = first_note;
        for ((line, at), length, note) in branches {
            let line = line.get(&lines);
            let mut line = line.truncated(at.index(line.len() + 1));
            for _ in 0..length {
                let moves = Vec::from_iter(line.position().legal_moves());
                let Some(square) = rng.choice(moves) else { break };
                line.play(square).unwrap();
            }
            tree.add(&line).note = note;
            lines.push(line);
        }
        let (title, black, date) = (clean_name(&title), clean_name(&black), GameDate::year(2024));
        let study = Annotated { title, black, date, tree, ..Annotated::default() };

        let text = write_annotated(&study);
        prop_assert_eq!(&read_studies(text.as_bytes(), "ja"), &Ok(vec![study.clone()]), "{}", text);
        prop_assert_eq!(&parse_annotated(&text), &Ok(study.clone()));
        prop_assert_eq!(only(&text).game, study.tree.main_line());
    }
}
