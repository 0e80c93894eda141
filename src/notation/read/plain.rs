//! Pasted text: transcripts, boards, diagrams, score sheets, links and fields, with titles between.
//! Each has its own reader, and this file hands it the lines that it recognises.

use std::borrow::Cow;

use super::{
    board_line, diagram,
    draft::Drafts,
    fen,
    fields::{self, Field},
    intake::Intake,
    layout,
    lines::{self, Lines},
    link,
    move_line::{self, MoveLine},
    properties, score_sheet, transcript,
};
use crate::notation::{
    error::{Cause, RecordError},
    moves::{self, Token, starts_with_square},
};

pub fn read(text: &str, games: &mut Intake) -> Result<(), RecordError> {
    let text = clean(text)?;
    if let Some(stray) = properties::find_move(&text) {
        return Err(Cause::Unused(stray.into()).into());
    }
    let (mut lines, checkpoint) = (Lines::new(&text), games.checkpoint());
    match read_together(lines.clone(), games) {
        Err(error) if games.may_skip(&error) && layout::has_game_a_line(lines.clone()) => {
            games.rewind(checkpoint);
            lines.try_for_each(|line| {
                read_together(Lines::new(line), games).or_else(|error| games.add(Err(error)))
            })
        }
        result => result,
    }
}

fn read_together(mut lines: Lines, games: &mut Intake) -> Result<(), RecordError> {
    let (mut drafts, mut previous) = (Drafts::new(&lines, games), "");
    while let Some(line) = lines.next() {
        read_line(&mut drafts, previous, line, &mut lines)?;
        previous = line;
    }
    drafts.finish()
}

/// Each copy of the text is dropped as soon as the next is made, because the text may be large.
fn clean(text: &str) -> Result<Cow<'_, str>, Cause> {
    let mut text = moves::normalise(text);
    if let Cow::Owned(kept) = lines::without_comments(&text)? {
        text = kept.into();
    }
    let mended = moves::mend_wrapped(&text, |before| before.is_ascii_digit());
    Ok(if mended == text { text } else { mended.into() })
}

fn read_line<'a>(
    drafts: &mut Drafts,
    previous: &str,
    line: &'a str,
    lines: &mut Lines<'a>,
) -> Result<(), RecordError> {
    if let Some((field, name)) = first_of_two_players(drafts, line, lines) {
        drafts.add_field(field, name)
    } else if let Some(square) = logged_move(drafts, previous, line, lines) {
        drafts.add_moves(MoveLine { tokens: transcript::only_moves(square), ..MoveLine::default() })
    } else if let Some((field, value)) = field(drafts, line) {
        check_value(field, value)?;
        drafts.add_field(field, value)
    } else if let Some(link) = link::find(line) {
        drafts.add_line(link.before)?;
        drafts.finish_game()?;
        let (replay, moves) = link.read()?;
        drafts.begin(replay, &moves)?;
        drafts.close();
        Ok(())
    } else if score_sheet::recognise(line, lines) {
        drafts.finish_game()?;
        drafts.begin(score_sheet::read(line, lines)?, "")
    } else if diagram::recognise(line, lines) {
        drafts.finish_game()?;
        let (replay, rest) = diagram::read(previous, line, lines)?;
        drafts.begin(replay, &board_line::moves_after(rest)?)
    } else if let Some(offset) = board_line::find(line) {
        read_board_line(drafts, line, offset, lines)
    } else if fen::recognise(line) {
        drafts.finish_game()?;
        drafts.begin(fen::read(line)?, "")
    } else {
        drafts.add_line(line)
    }
}

fn read_board_line<'a>(
    drafts: &mut Drafts,
    line: &'a str,
    offset: usize,
    lines: &mut Lines<'a>,
) -> Result<(), RecordError> {
    drafts.finish_game()?;
    let label = &line[..offset];
    if moves::squares_in(label).nth(1).is_none() {
        let (replay, rest) = board_line::read(line, offset, lines)?;
        return drafts.begin(replay, &board_line::moves_after(rest)?);
    }
    // After moves, the only board that adds nothing is the one that they lead to.
    drafts.add_line(label)?;
    let reached = drafts.position();
    if !reached.is_some_and(|position| board_line::shows(&line[offset..], position)) {
        return Err(Cause::Unused(line[offset..].into()).into());
    }
    Ok(())
}

/// After a whole line of moves, "Black: d3" names a player if "White: Bo" follows it.
fn first_of_two_players<'a>(
    drafts: &Drafts,
    line: &'a str,
    lines: &Lines,
) -> Option<(Field, &'a str)> {
    let (field, name) = player(line).filter(|it| it.1.len() == 2 && drafts.follows_long_line())?;
    let (other, others_name) = player(lines.peek()?)?;
    (other != field && !is_turn(others_name)).then_some((field, name))
}

fn player(line: &str) -> Option<(Field, &str)> {
    let (label, value) = fields::split(line)?;
    Field::labelled(label).filter(|it| matches!(it, Field::Player(_))).zip(Some(value))
}

/// The square in a line such as "Ann: d3". A line such as "Best move: d3" is a remark, unless
/// others like it are beside it.
fn logged_move<'a>(
    drafts: &Drafts,
    previous: &str,
    line: &'a str,
    lines: &Lines,
) -> Option<&'a str> {
    let (name, square) = move_line::named_move(line)?;
    let is_sound = |line: &str| {
        move_line::named_move(line).is_some_and(|(_, square)| starts_with_square(square))
    };
    let is_log = is_sound(previous) || (is_sound(line) && lines.peek().is_some_and(is_sound));
    let is_move = match Field::labelled(name) {
        None | Some(Field::Player(_)) => is_log || (!name.contains(' ') && is_sound(line)),
        Some(_) => false,
    };
    (is_move && !drafts.is_among_fields()).then_some(square)
}

/// Among the fields after a game, a label that we do not know is one more of them.
fn field<'a>(drafts: &Drafts, line: &'a str) -> Option<(Field, &'a str)> {
    let (label, value) = fields::split(line)?;
    let is_play = || transcript::is_game(value) || link::find(line).is_some();
    match Field::labelled(label) {
        Some(Field::Player(_)) if !drafts.is_among_fields() && is_turn(value) => None,
        Some(Field::Other) if !drafts.is_among_fields() && is_play() => None,
        Some(Field::Player(_))
            if !drafts.is_among_fields() && starts_with_square(value) && value.contains(':') =>
        {
            None
        }
        Some(Field::Player(_)) if value.contains(':') => Some((Field::Other, value)),
        None if drafts.is_closed() && drafts.is_among_fields() && label.len() > 1 => {
            (!is_play() && board_line::find(value).is_none()).then_some((Field::Note, value))
        }
        field => Some((field?, value)),
    }
}

/// Only a note may quote a run of moves. In any other field, a line break has been lost.
fn check_value(field: Field, value: &str) -> Result<(), Cause> {
    let run = value.split(' ').find(|word| moves::squares_in(word).nth(3).is_some());
    run.filter(|_| field != Field::Note).map_or(Ok(()), |run| Err(Cause::Unused(run.into())))
}

/// "Black: f5 White: d6" is play. "Black: ed3" names a player, and so does "Black: d3c4", since a
/// turn is one move.
fn is_turn(value: &str) -> bool {
    starts_with_square(value)
        && !moves::words(value).any(|word| word.is_run())
        && MoveLine::parse(value).tokens.iter().all(|it| !matches!(it, Token::Unreadable(_)))
}
