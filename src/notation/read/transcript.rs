//! Moves as people write them on a line, with numbers, a label before them or a note after them.

use super::lines::is_comment;
use crate::notation::{
    moves::{self, Kind, MOST_STEPS, Scrap, Step, Word, squares_in},
    replay::Replay,
};

/// Words that may stand among moves without being a label or a note.
const FILLERS: [&str; 20] = [
    "black",
    "white",
    "move",
    "moves",
    "plays",
    "played",
    "then",
    "黒",
    "白",
    "黑",
    "흑",
    "백",
    "黒番",
    "白番",
    "先手",
    "後手",
    "手",
    "手目",
    "手目黒",
    "手目白",
];

fn is_filler(word: &Word) -> bool {
    FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word.text))
}

/// Prose that one slip could not have made out of moves.
pub fn is_real_word(word: &Word) -> bool {
    let letters = word.text.chars().take_while(|c| c.is_alphabetic());
    word.kind == Kind::Prose
        && letters.take(3).map(|c| 1 + usize::from(moves::is_east_asian(c))).sum::<usize>() >= 3
}

/// A number that stands by itself, unlike `7.`, `7)`, `+2`, `0.5` or `33-31`.
fn is_bare_number(word: &Word, follows_number: bool) -> bool {
    let mut after = word.after.chars();
    let is_joined = match (after.next(), after.next()) {
        (Some('.' | ')' | ':'), _) => true,
        (Some('-' | '/'), Some(next)) => next.is_ascii_digit(),
        _ => false,
    };
    let continues = follows_number && [".", "-", "/", ":"].contains(&word.gap);
    word.kind == Kind::Number && !is_joined && !continues && !word.gap.ends_with(" +")
}

/// The steps of a line, with a scrap for each number that might be what is left of a move.
#[derive(Default)]
struct Steps {
    steps: Vec<Step>,
    /// How many words held moves, and how many moves the last one held.
    runs: usize,
    last_run: usize,
    follows_number: bool,
    begins_with_bare_number: bool,
    words: usize,
    /// Bare numbers: all of them, those straight after a run, and those since the last run.
    numbers: usize,
    annotations: usize,
    trailing: usize,
}

impl Steps {
    fn push(&mut self, step: Step) {
        // No game is this long, so play will have failed before the rest matters.
        if self.steps.len() < MOST_STEPS {
            self.steps.push(step);
        } else if !matches!(step, Step::Scrap(_)) {
            self.steps[MOST_STEPS - 1] = Step::not_a_move("…");
        }
    }

    /// Where moves are run together, only what touches them can have been one.
    fn is_room_for_move(&self, word: &Word) -> bool {
        let width = word.gap.chars().count() + word.text.chars().count();
        self.last_run <= 1 || (width <= 2 && !self.follows_number)
    }

    fn number(&mut self, word: &Word) {
        if is_bare_number(word, self.follows_number) {
            self.begins_with_bare_number |= self.words == 0;
            self.annotations += usize::from(self.runs > 0 && self.trailing == 0);
            (self.numbers, self.trailing) = (self.numbers + 1, self.trailing + 1);
            if self.is_room_for_move(word) {
                self.push(Step::Scrap(Scrap::new(word.text)));
            }
        }
        (self.follows_number, self.words) = (true, self.words + 1);
    }

    fn run(&mut self, word: &Word, run: &[Step]) {
        let is_numbered = !word.digits().is_empty();
        if is_numbered {
            self.push(Step::Scrap(Scrap::new(word.digits())));
        }
        // Where a line does not number its moves, the right number may be chance.
        self.begins_with_bare_number |= self.words == 0 && run.len() == 1 && is_numbered;
        if let Some(Step::Scrap(scrap)) = self.steps.last_mut()
            && self.begins_with_bare_number
        {
            scrap.move_number = scrap.text.to_string().parse().ok();
        }
        run.iter().for_each(|step| self.push(step.clone()));
        (self.runs, self.last_run) = (self.runs + 1, run.len());
        (self.trailing, self.follows_number, self.words) = (0, false, self.words + 1);
    }

    fn finish(mut self) -> Vec<Step> {
        let is_scrap = |step: &Step| matches!(step, Step::Scrap(_));
        if self.annotations > 1 && (!self.begins_with_bare_number || self.numbers >= 2 * self.runs)
        {
            // Numbers are the line's habit: each move's time or value, or the next one's number.
            self.steps.retain(|step| !is_scrap(step));
        } else if self.trailing == 2 && !self.begins_with_bare_number {
            // The two sides' discs.
            while self.steps.pop_if(|step| is_scrap(step)).is_some() {}
        }
        self.steps
    }
}

/// The steps of text that may hold nothing but moves and numbers.
pub fn only_moves(text: &str) -> Vec<Step> {
    let mut steps = Steps::default();
    for word in moves::words(text) {
        match &word.kind {
            Kind::Moves(run) => steps.run(&word, run),
            Kind::Number => steps.number(&word),
            Kind::Prose => steps.push(Step::not_a_move(word.text)),
        }
    }
    steps.finish()
}

/// Whether `text` is two or more moves that are legal from the start, and nothing else.
pub fn is_game(text: &str) -> bool {
    let mut replay = Replay::default();
    squares_in(text).nth(1).is_some() && replay.steps(&only_moves(text)).is_ok()
}

#[derive(Default)]
pub struct MoveLine {
    /// Empty for a title. Only scraps, for a line such as a lone number.
    pub steps: Vec<Step>,
    /// The number before the first move.
    pub number: Option<u8>,
    pub squares: usize,
    /// Words follow the moves: a note, or an opening's name.
    pub has_note: bool,
    pub ends_in_number: bool,
}

impl MoveLine {
    pub fn parse(line: &str) -> Self {
        let line = without_asides(line);
        let mut steps = Steps::default();
        let (mut is_labelled, mut number, mut squares) = (false, None, 0);
        // The first word after the moves, and whether there is room for it to be a mistyped one.
        let mut note: Option<(&str, bool)> = None;
        let mut note_words = 0;
        for word in moves::words(&line) {
            if steps.runs == 0 && word.kind != Kind::Prose {
                number = word.digits().parse().ok().or(number);
            }
            match &word.kind {
                Kind::Number if note.is_some() => {}
                Kind::Number => steps.number(&word),
                Kind::Prose if is_filler(&word) => {}
                Kind::Prose if steps.runs > 0 => {
                    note = note.or(Some((word.text, steps.is_room_for_move(&word))));
                    note_words += 1;
                }
                Kind::Prose
                    if is_real_word(&word)
                        || (word.text.len() > 1 && word.after.starts_with(':')) =>
                {
                    (is_labelled, steps) = (true, Steps::default());
                }
                Kind::Prose => steps.push(Step::Scrap(Scrap::new(word.text))),
                Kind::Moves(run) => {
                    // A label such as "Table B2:" can hold what looks like a move.
                    if is_labelled && (steps.runs, steps.last_run) == (1, 1) && run.len() > 1 {
                        (steps, note, squares) = (Steps::default(), None, 0);
                    }
                    if let Some((text, _)) = note.take() {
                        steps.push(Step::not_a_move(text));
                    }
                    squares += squares_meant(word.text, run);
                    steps.run(&word, run);
                    note_words = 0;
                }
            }
        }
        // Words with at most one square among them are a title, and so are words after a code
        // that is no square, as in "U16 final".
        let is_title = (is_labelled && squares <= 1) || (note.is_some() && squares == 0);
        match note {
            Some((text, _)) if note_words == 1 && is_mistyped(text, steps.last_run) => {
                steps.push(Step::not_a_move(text));
            }
            Some((text, true)) => steps.push(Step::Scrap(Scrap::new(text))),
            _ => {}
        }
        Self {
            ends_in_number: steps.last_run == 1 && steps.trailing > 0,
            steps: if is_title { Vec::new() } else { steps.finish() },
            number,
            squares,
            has_note: note.is_some(),
        }
    }

    /// In a game whose moves have had no numbers, the right one may be chance.
    pub fn distrust_numbers(&mut self) {
        for step in &mut self.steps {
            if let Step::Scrap(scrap) = step {
                scrap.move_number = None;
            }
        }
    }

    /// The number of a line of one or two moves, such as `7. f5 d6`.
    pub fn pair_number(&self) -> Option<u8> {
        self.number.filter(|_| self.squares <= 2)
    }

    pub fn is_later_pair(&self) -> bool {
        self.pair_number() > Some(1)
    }

    pub fn has_moves(&self) -> bool {
        self.steps.iter().any(|step| !matches!(step, Step::Scrap(_)))
    }
}

fn squares_meant(word: &str, run: &[Step]) -> usize {
    match squares_in(word).count() {
        1 if moves::is_mistyped_pair(word) => 2,
        // A name such as "ed3".
        1 => usize::from(run.iter().any(|step| matches!(step, Step::Place(_)))),
        count => count,
    }
}

/// After moves that stand apart, a last word this short is more likely another than a note.
fn is_mistyped(word: &str, last_run: usize) -> bool {
    last_run == 1 && word.len() <= 2
}

/// The name and the square of a line such as `Bo Lin: d6` or `Ann played c3`.
pub fn named_move(line: &str) -> Option<(&str, &str)> {
    let (name, square) = [":", " plays ", " played "].iter().find_map(|it| line.rsplit_once(it))?;
    let square = square.trim().trim_end_matches('.');
    let has_moves = |name| {
        moves::words(name).any(|word| moves::starts_with_square(&word.text[word.digits().len()..]))
    };
    let is_move = square.chars().count() <= 2 || square.eq_ignore_ascii_case("pass");
    (is_move && !square.is_empty() && !name.contains(':') && !has_moves(name))
        .then(|| (name.trim(), square))
}

/// Drops a comment at the end, and variations in brackets after the line's first word.
fn without_asides(line: &str) -> String {
    let mut marks = line.match_indices([' ', '\t']).map(|(offset, _)| offset + 1);
    let comment = marks.find(|&offset| is_comment(&line[offset..]));
    let line = &line[..comment.unwrap_or(line.len())];
    let (mut depth, closes) = (0_usize, line.matches('(').count() <= line.matches(')').count());
    let keep = |(index, symbol): (usize, char)| {
        match symbol {
            '(' if index > 0 && closes => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth == 0).then_some(symbol)
    };
    line.char_indices().filter_map(keep).collect()
}
