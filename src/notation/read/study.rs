//! Growing one tree from the games, variations and comments of a file.

use crate::{
    notation::{
        annotated::Annotated,
        error::{Cause, RecordError},
        limits::{MAX_NESTING, MAX_NOTE_CHARS, MAX_STUDY_MOVES},
        moves::Token,
        record::Record,
        replay::Replay,
    },
    rules::{Color, Game, Node, Tree},
};

#[derive(Default)]
pub struct Study {
    /// The studies that the file held before this one.
    earlier: Vec<Annotated>,
    annotated: Annotated,
    has_game: bool,
    /// The moves in the tree, which would be slow to count again after each line.
    moves: usize,
}

impl Study {
    /// The first game gives the start, the names and the main line.
    pub fn add(&mut self, record: &Record) -> Result<(), Cause> {
        if !std::mem::replace(&mut self.has_game, true) {
            let Record { game, black, white, event, date, .. } = record.clone();
            let tree = Tree::of(&game.truncated(0));
            let title = self.annotated.title.take();
            self.annotated = Annotated { title, black, white, event, date, tree };
        }
        if record.game.start() != self.annotated.tree.start() {
            return Err(Cause::DifferentStarts);
        }
        self.reach(&record.game).map(drop)
    }

    /// Makes the next game the first of a new study.
    pub fn begin(&mut self, title: String) {
        let earlier = std::mem::take(self).finish();
        *self = Self { earlier, ..Self::default() };
        self.annotated.title = Some(title);
    }

    pub fn finish(mut self) -> Vec<Annotated> {
        self.earlier.extend(self.has_game.then_some(self.annotated));
        self.earlier
    }

    /// Adds whatever the tree lacks of `line`, and returns the line's end.
    fn reach(&mut self, line: &Game) -> Result<&mut Node, Cause> {
        let known = line.plies().iter().scan(self.annotated.tree.root(), |node, ply| {
            *node = &node.branches().iter().find(|branch| branch.0 == ply.square)?.1;
            Some(())
        });
        self.moves += line.len() - known.count();
        if self.moves > MAX_STUDY_MOVES {
            return Err(Cause::TooManyMoves);
        }
        Ok(self.annotated.tree.add(line))
    }
}

/// A reader's place among the variations of a game whose main line is already in the study.
pub struct Cursor<'a> {
    study: &'a mut Study,
    line: Line,
    /// The lines that the open variations interrupt.
    outer: Vec<Line>,
}

struct Line {
    replay: Replay,
    /// This is `Some` until a variation's first move, which gets any comments that came before it.
    preface: Option<String>,
}

impl<'a> Cursor<'a> {
    pub fn new(study: &'a mut Study, start: Replay) -> Self {
        Self { study, line: Line { replay: start, preface: None }, outer: Vec::new() }
    }

    pub fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub fn play(&mut self, token: &Token, color: Option<Color>) -> Result<(), RecordError> {
        self.line.replay.apply(token, color)?;
        if matches!(token, Token::Place(_)) { self.end_preface() } else { Ok(()) }
    }

    /// Adds to the note on the last move, or on the start.
    pub fn note(&mut self, text: &str) -> Result<(), RecordError> {
        let game = &self.line.replay.game;
        let note = match &mut self.line.preface {
            _ if text.is_empty() => return Ok(()),
            Some(preface) => preface,
            None => &mut self.study.reach(game)?.note,
        };
        // Games that share their first moves often repeat the comments on them.
        if note != text {
            note.extend([if note.is_empty() { "" } else { "\n\n" }, text]);
        }
        if note.chars().count() > MAX_NOTE_CHARS {
            let move_number = Some(game.len()).filter(|&number| number > 0);
            return Err(RecordError { move_number, ..Cause::NoteTooLong.into() });
        }
        Ok(())
    }

    /// Opens a variation that goes on from here, as in SGF.
    pub fn open_after(&mut self) -> Result<(), RecordError> {
        self.open(self.line.replay.clone())
    }

    /// Opens a variation that replaces the last move, as in PGN.
    pub fn open_instead(&mut self) -> Result<(), RecordError> {
        match self.line.preface {
            Some(_) => self.open_after(),
            None => self.open(self.line.replay.before_last_move()),
        }
    }

    pub fn close(&mut self) -> Result<(), RecordError> {
        self.end_preface()?;
        self.study.reach(&self.line.replay.game)?;
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
        Ok(())
    }

    fn open(&mut self, replay: Replay) -> Result<(), RecordError> {
        if self.outer.len() == MAX_NESTING {
            return Err(Cause::TooDeep.into());
        }
        // The interrupted line goes in first, so that it stays ahead of its variations.
        self.study.reach(&self.line.replay.game)?;
        let variation = Line { replay, preface: Some(String::new()) };
        self.outer.push(std::mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_preface(&mut self) -> Result<(), RecordError> {
        self.line.preface.take().map_or(Ok(()), |preface| self.note(&preface))
    }
}
