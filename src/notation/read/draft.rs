//! Putting games together from the pieces of a pasted text, and deciding where each ends.

use super::{
    fields::{self, Field},
    intake::Intake,
    layout,
    lines::Lines,
    move_line::MoveLine,
};
use crate::{
    notation::{
        error::{Cause, RecordError},
        moves::{self, Token},
        record::Record,
        replay::Replay,
    },
    rules::Position,
};

/// The game being read.
#[derive(Default)]
struct Draft {
    record: Record,
    replay: Option<Replay>,
    /// Its players were named above its moves, so the next names belong to the next game.
    is_headed: bool,
    /// Fields such as `Black: Ann` have followed its moves.
    has_fields: bool,
    /// Its lines have begun with numbers.
    is_numbered: bool,
    /// Its last line had one move or two, so a short line may be one more.
    has_short_lines: bool,
    /// No more moves can be added.
    is_closed: bool,
    /// The error for a lone word that might be a mistyped move. It is dropped if the word turns
    /// out to be the title of another game.
    doubt: Option<RecordError>,
}

/// Builds one draft after another, and adds each finished game to `games`.
pub struct Drafts<'a, 'b> {
    games: &'a mut Intake<'b>,
    /// Each line of moves is a game of its own.
    is_list: bool,
    /// Lines end in each move's time or value.
    is_annotated: bool,
    draft: Draft,
}

impl<'a, 'b> Drafts<'a, 'b> {
    pub fn new(lines: &Lines, games: &'a mut Intake<'b>) -> Self {
        let (is_list, is_annotated) =
            (layout::is_list(lines.clone()), layout::is_annotated(lines.clone()));
        Self { games, is_list, is_annotated, draft: Draft::default() }
    }

    pub fn position(&self) -> Option<Position> {
        self.draft.replay.as_ref().map(|replay| replay.game.position())
    }

    /// Whether fields have followed a line of moves, so that `White: d3` is one more of them.
    pub fn is_among_fields(&self) -> bool {
        self.draft.has_fields && (self.draft.is_closed || !self.draft.has_short_lines)
    }

    /// Whether the last line of moves was too long for one turn or two to be the next line.
    pub fn follows_long_line(&self) -> bool {
        self.draft.replay.as_ref().is_some_and(|it| it.game.len() > 0)
            && !self.draft.has_short_lines
    }

    pub fn is_closed(&self) -> bool {
        self.draft.is_closed
    }

    pub fn close(&mut self) {
        self.draft.is_closed = true;
    }

    pub fn finish(mut self) -> Result<(), RecordError> {
        self.draft.doubt.take().map_or(Ok(()), Err)?;
        self.finish_game()
    }

    pub fn add_field(&mut self, field: Field, value: &str) -> Result<(), RecordError> {
        let is_player = matches!(field, Field::Player(_));
        let is_taken = field.is_set_in(&self.draft.record) || (is_player && self.draft.is_headed);
        if self.draft.replay.is_some() && is_taken {
            self.finish_game()?;
        }
        field.set(&mut self.draft.record, value);
        if self.draft.replay.is_some() {
            self.draft.has_fields = true;
            self.draft.is_closed |= is_player;
        } else {
            self.draft.is_headed |= is_player;
        }
        Ok(())
    }

    pub fn finish_game(&mut self) -> Result<(), RecordError> {
        let Some(Replay { game, .. }) = self.draft.replay.take() else { return Ok(()) };
        self.games.add(Ok(Record { game, ..std::mem::take(&mut self.draft).record }))
    }

    /// Begins the next game from a start of its own, once the last has been finished.
    pub fn begin(&mut self, replay: Replay, moves: &str) -> Result<(), RecordError> {
        self.is_list = false;
        self.draft.replay.insert(replay).apply_all(&MoveLine::parse(moves).tokens)
    }

    pub fn add_line(&mut self, text: &str) -> Result<(), RecordError> {
        let line = MoveLine::parse(text);
        if line.stands_alone && !self.is_list && self.draft.replay.is_some() && !self.is_closed() {
            // It may be another game, or a remark on this one.
            return Err(Cause::Unused(text.into()).into());
        } else if line.has_moves() {
            self.add_moves(line)?;
        } else if let Some(Err(error)) =
            self.draft.replay.as_mut().map(|it| it.apply_all(&line.tokens))
        {
            let is_one_word = moves::words(text).nth(1).is_none();
            let is_prose = text.len() > 1 && text.chars().all(char::is_alphabetic);
            if is_one_word && (self.draft.has_short_lines || !is_prose) {
                self.draft.doubt.get_or_insert(error);
            } else if self.draft.has_short_lines {
                return Err(error);
            }
        }
        if self.draft.replay.is_some()
            && let Some(loss) = fields::loss(text)
        {
            self.draft.record.set_loss(Some(loss));
        }
        Ok(())
    }

    pub fn add_moves(&mut self, mut line: MoveLine) -> Result<(), RecordError> {
        let has_moves = self.draft.replay.as_ref().is_some_and(|it| it.game.len() > 0);
        if has_moves && !self.draft.is_numbered {
            line.distrust_numbers();
        }
        if self.is_annotated {
            line.tokens.retain(|token| !matches!(token, Token::Stray(stray) if stray.is_number));
        }
        self.continue_or_begin(&line)?;
        self.draft.has_short_lines = line.squares <= 2;
        self.draft.is_numbered |= line.number.is_some();
        Ok(())
    }

    /// A line that cannot continue the game begins another, if it gets further from the start.
    fn continue_or_begin(&mut self, line: &MoveLine) -> Result<(), RecordError> {
        let is_under_way = self.draft.replay.as_ref().is_some_and(|it| it.game.len() > 1);
        let counts_again = is_under_way
            && line.pair_number() == Some(1)
            && Replay::default().apply_all(&line.tokens).is_ok();
        if self.is_list || self.draft.is_closed || counts_again {
            self.finish_game()?;
        }
        let Some(current) = &self.draft.replay else {
            return self.draft.replay.insert(Replay::default()).apply_all(&line.tokens);
        };
        let mut continued = current.clone();
        let Err(error) = continued.apply_all(&line.tokens) else {
            (self.draft.replay, self.draft.has_fields) = (Some(continued), false);
            return self.draft.doubt.take().map_or(Ok(()), Err);
        };
        let mut another = Replay::default();
        let result = another.apply_all(&line.tokens);
        let progress = continued.game.len() - current.game.len();
        let begins = match result {
            Ok(()) => another.game.len() > 1,
            Err(_) => another.game.len() > progress + usize::from(current.due().is_some()),
        };
        if !begins || (line.is_later_pair() && current.due().is_some()) {
            return Err(self.draft.doubt.take().unwrap_or(error));
        }
        self.finish_game()?;
        self.draft.replay = Some(another);
        result
    }
}
