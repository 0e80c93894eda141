//! `reversi coach sample`: the coach's words beside their boards, for a reader to grade.

use std::fmt::Write;

use fastrand::Rng;

use crate::{
    coach::{Assessment, Concept, Critique, Hint, Judgement, review::Review},
    engine::Engines,
    rules::{Color, Game, Position, Square, SquareSet},
    web::words::{Language, Message, Who, coach as words},
};

const MOMENTS: usize = 40;
const HINTS: usize = 20;
const LEGEND: &str = "X is Black and O is White. [ ] is a square that the page marks, ? the move played and * the \
    better one. A safe move is one that is no X-square and gives no corner. Players do not see the engine's lines.";

/// Everything that the coach has said of some games.
#[derive(Default)]
pub struct Sample {
    moments: Vec<(Position, Judgement)>,
    /// Only where some move is wrong, since no other hint needs a reason.
    hints: Vec<(Position, Assessment)>,
}

impl Sample {
    pub fn add_game(&mut self, game: &Game) {
        let positions = (0..game.len()).map(|index| game.position_at(index));
        let assess = |it: Position| Assessment::of(it.board(), &Engines::default());
        let assessments = Vec::from_iter(positions.clone().map(assess));
        let review = Review::from_assessments(game, 0, &assessments);
        let moments = Color::BOTH.into_iter().flat_map(|side| review.moments_to_show(&[side]));
        self.moments.extend(moments.map(|it| (game.position_at(it), review.plies[it].clone())));
        let hints = positions.zip(assessments);
        self.hints
            .extend(hints.filter(|(position, it)| it.wrong_moves(*position).next().is_some()));
    }

    pub fn print(mut self, rng: &mut Rng) {
        rng.shuffle(&mut self.moments);
        rng.shuffle(&mut self.hints);
        println!("{LEGEND}");
        for (number, (position, judgement)) in (1..=MOMENTS).zip(&self.moments) {
            println!("\nMoment {number}. {}", turn(*position));
            print_moment(*position, judgement);
        }
        for (number, (position, assessment)) in (1..=HINTS).zip(&self.hints) {
            println!("\nHint {number}. {}", turn(*position));
            print_hint(*position, assessment);
        }
    }
}

fn turn(position: Position) -> String {
    let side = position.turn().map_or("Nobody", |it| it.pick("Black", "White"));
    format!("{side} is to move, with {} empty squares.", position.empty_squares().len())
}

fn print_moment(position: Position, judgement: &Judgement) {
    let (critique, Judgement { played, best, .. }) = (Critique::of(position, judgement), judgement);
    let tags = [(played.square, '?'), (best.square, '*')];
    let mut boards = vec![diagram("Before", position, critique.marks(), &tags)];
    for scored in [played, best] {
        let (moves, marks) = critique.illustration(scored.square);
        let later =
            moves.iter().fold(position, |it, &square| it.play(square).map_or(it, |it| it.0));
        boards.push(diagram(&format!("After {}", names(&moves)), later, marks, &[]));
    }
    println!(
        "{} was played, and {} was better: {}.",
        played.square,
        best.square,
        judgement.verdict()
    );
    print_side_by_side(&boards);
    print_words(critique.concept, words::critique(&critique, &Who::You));
    for scored in [played, best] {
        let outlook = say(vec![words::outlook(scored, &Who::You)]);
        println!("{outlook}. The engine's line: {}", names(&scored.line));
    }
}

fn print_hint(position: Position, assessment: &Assessment) {
    let Some(hint) = Hint::with_any_trap(position, assessment, &Engines::default()) else { return };
    print_side_by_side(&[diagram("Now", position, hint.marks(), &[(hint.square, '*')])]);
    if let Some(concept) = hint.concept() {
        let candidates = names(&Vec::from_iter(hint.candidates));
        println!("First step, marking {candidates}: {}", say(vec![words::clue(concept)]));
    }
    let named = vec![Message::HintIs { square: hint.square }];
    print_words(hint.concept(), [named, words::hint(&hint, &Who::You)].concat());
    let values =
        assessment.moves().iter().map(|it| format!("{} {:+}", it.square, it.score.whole_discs()));
    let line = assessment.of_move(hint.square).map(|it| names(&it.line)).unwrap_or_default();
    println!("Values: {}. The engine's line: {line}", Vec::from_iter(values).join(", "));
}

fn print_words(concept: Option<Concept>, sentences: Vec<Message>) {
    let idea = concept.map_or_else(|| "no idea".to_owned(), |it| it.to_string());
    println!("Coach ({idea}): {}", say(sentences));
}

fn say(sentences: Vec<Message>) -> String {
    Language::all()[0].catalogue().plain(sentences)
}

fn names(squares: &[Square]) -> String {
    Vec::from_iter(squares.iter().map(Square::to_string)).join(" ")
}

/// Its lines of text.
fn diagram(
    title: &str,
    position: Position,
    marks: SquareSet,
    tags: &[(Square, char)],
) -> Vec<String> {
    let mut rows = Vec::from_iter((1..=8).map(|row| format!("{row} ")));
    for square in Square::all() {
        let disc = position.disc_at(square).map_or('.', |it| it.pick('X', 'O'));
        let sign = tags.iter().find(|it| it.0 == square).map_or(disc, |it| it.1);
        let [open, close] = if marks.contains(square) { ['[', ']'] } else { [' '; 2] };
        _ = write!(rows[usize::from(square.row())], "{open}{sign}{close}");
    }
    [vec![title.to_owned(), "   a  b  c  d  e  f  g  h".to_owned()], rows].concat()
}

fn print_side_by_side(boards: &[Vec<String>]) {
    for row in 0..boards[0].len() {
        let line = Vec::from_iter(boards.iter().map(|board| format!("{:<32}", board[row])));
        println!("{}", line.concat().trim_end());
    }
}
