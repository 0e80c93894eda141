//! One game of a PGN file: where it ends, its main line, and its variations.

use super::{
    pieces::{Piece, Pieces},
    tags::Tags,
};
use crate::notation::{
    comment,
    error::{Cause, RecordError},
    moves::{self, Token, squares_in},
    read::{intake::Intake, plain, study::Cursor, transcript},
    record::Record,
};

pub struct PgnGame<'a> {
    pieces: Pieces<'a>,
    outline: Outline,
}

/// What a first pass over a game finds.
#[derive(Default)]
struct Outline {
    tags: Option<Tags>,
    /// The text since the tags, less comments and variations.
    main_line: String,
    has_text: bool,
    result: Option<String>,
    is_annotated: bool,
    /// The first thing found wrong. The pass goes on, to find where the game ends.
    fault: Option<Cause>,
}

impl<'a> PgnGame<'a> {
    /// Takes the pieces up to the next game. It fails if damage hides where that begins.
    pub fn take(pieces: &mut Pieces<'a>) -> Result<Self, Cause> {
        let (first, mut outline) = (pieces.clone(), Outline::default());
        let mut is_skipped_in_part = false;
        while let mut ahead = pieces.clone()
            && let Some(piece) = ahead.next()
            && !outline.ends_before(&piece)
        {
            *pieces = ahead;
            match piece {
                Ok(piece) => outline.take(piece, pieces.is_on_main_line()),
                // This may be a slip among the moves, or the first tag of the next game.
                Err(cause @ Cause::BadTag(_)) if outline.has_text => return Err(cause),
                Err(cause @ Cause::BadTag(_)) => outline.spoil(cause),
                Err(cause) => {
                    outline.spoil(cause);
                    outline.has_text |= squares_in(pieces.skip_to_next_tag()).next().is_some();
                    is_skipped_in_part = true;
                }
            }
        }
        let pieces = first.up_to(pieces);
        match outline.fault {
            // Games with no tags of their own may have been skipped too.
            Some(cause) if is_skipped_in_part && first_moves(pieces.rest()) > 1 => Err(cause),
            _ => Ok(Self { pieces, outline }),
        }
    }

    /// Text with no tags is PGN only if it is one game, numbered from 1, with annotations to keep.
    pub fn is_pgn(&self) -> bool {
        let Outline { tags, main_line, is_annotated, .. } = &self.outline;
        tags.is_some()
            || (*is_annotated
                && main_line.trim_start().starts_with("1.")
                && first_moves(main_line) == 1
                && !moves::words(main_line).any(|word| word.is_run())
                && transcript::is_game(main_line))
    }

    pub fn add_to(mut self, games: &mut Intake) -> Result<(), RecordError> {
        if let Some(cause) = self.outline.fault.take() {
            return games.add(Err(cause.into()));
        }
        if !self.is_pgn() {
            // What follows a result is a note, or more games in another form.
            return plain::read(&self.outline.main_line, games);
        }
        let Outline { tags, main_line, result, is_annotated, .. } = self.outline;
        let tags = tags.unwrap_or_default();
        let (mut replay, loss) = (tags.start.clone(), tags.loss(result.as_deref()));
        if let Err(error) = replay.apply_all(&tokens(&main_line)) {
            return games.add(Err(error));
        }
        let mut record = Record { game: replay.game, ..tags.record };
        record.set_loss(loss);
        games.entitle(tags.title);
        games.add(Ok(record))?;
        if is_annotated {
            games.annotate(tags.start, |cursor| annotate(self.pieces, cursor))?;
        }
        Ok(())
    }
}

impl Outline {
    /// A result ends a game, though comments may follow it. So does a tag after the moves.
    fn ends_before(&self, piece: &Result<Piece, Cause>) -> bool {
        let has_result = self.result.is_some();
        match piece {
            Ok(Piece::Tag { name, .. }) => {
                has_result
                    || (self.has_text && self.broken_tag().is_none())
                    || self.tags.as_ref().is_some_and(|tags| tags.is_repeat(name))
            }
            Ok(Piece::Text(text)) => has_result && !text.trim().is_empty(),
            Ok(Piece::Comment(_) | Piece::LineComment(_)) => false,
            Ok(Piece::Result(_) | Piece::Open | Piece::Close) | Err(_) => has_result,
        }
    }

    /// The last line of text, if it is a tag that has lost its opening bracket.
    fn broken_tag(&self) -> Option<&str> {
        self.main_line.trim_end().lines().next_back().filter(|line| line.ends_with("\"]"))
    }

    fn take(&mut self, piece: Piece, is_on_main_line: bool) {
        match piece {
            Piece::Tag { name, value } => {
                let broken = self.broken_tag().map(|line| Cause::BadTag(line.into()));
                let refused = self.tags.get_or_insert_default().take(&name, &value).err();
                self.fault = self.fault.take().or(broken).or(refused);
                self.main_line.clear();
                self.has_text = false;
            }
            Piece::Text(text) if is_on_main_line => {
                self.main_line += text;
                self.has_text |= !text.trim().is_empty();
            }
            Piece::Text(_) => self.is_annotated = true,
            Piece::Result(result) => self.result = Some(result.into_owned()),
            Piece::Comment(text) | Piece::LineComment(text) => {
                self.is_annotated |= !text.trim().is_empty();
                self.main_line.push(' ');
            }
            Piece::Open | Piece::Close => self.main_line.push(' '),
        }
    }

    fn spoil(&mut self, cause: Cause) {
        self.fault.get_or_insert(cause);
    }
}

/// How many times the moves are numbered from 1. `1...` numbers White's reply.
fn first_moves(text: &str) -> usize {
    let is_first =
        |after: &str| after.starts_with('.') && !after[1..].trim_start().starts_with('.');
    moves::words(text).filter(|word| word.text == "1" && is_first(word.after)).count()
}

fn tokens(text: &str) -> Vec<Token> {
    transcript::only_moves(&moves::mend_wrapped(&moves::normalise(text), |c| !c.is_alphabetic()))
}

fn annotate(pieces: Pieces, cursor: &mut Cursor) -> Result<(), RecordError> {
    for piece in pieces {
        match piece? {
            Piece::Text(text) => tokens(text).iter().try_for_each(|it| cursor.play(it, None))?,
            Piece::Comment(text) => cursor.note(&comment::unescape(text.trim()))?,
            Piece::LineComment(text) => cursor.note(text.trim())?,
            Piece::Open => cursor.open_instead()?,
            Piece::Close => cursor.close()?,
            Piece::Tag { .. } | Piece::Result(_) => {}
        }
    }
    Ok(())
}
