//! What is said of a game: who plays, what just happened, and how it ended.

use std::{cmp::Ordering, time::Duration};

use super::{DiscScore, Message, Text, Who};
use crate::{
    play::{self, Handicap, Origin, Series, Standing, Table},
    rules::{Color, IllegalMove, Ply, Position},
};

pub fn seat(table: &Table, color: Color) -> Who {
    let is_named_player =
        |color: Color| table.seats[color].player().and(table.seats[color].name()).is_some();
    match (table.own_seat(), table.seats[color].name()) {
        (Some(own), _) if own == color => Who::You,
        _ if !table.seats[color].is_person() => Who::Computer,
        (_, Some(name)) => Who::Named(name.clone()),
        (None, None) if table.seats[color].player().is_none() && is_named_player(!color) => {
            Who::Guest
        }
        (_, None) => Who::Side(color),
    }
}

pub fn rival(rival: &play::Rival) -> Who {
    match rival {
        play::Rival::Computer(level) => Who::Level(*level),
        play::Rival::Player(player) => player.into(),
        play::Rival::Deleted => Who::Deleted,
        play::Rival::Guest(name) => name.clone().map_or(Who::Guest, Who::Named),
    }
}

/// The side whose discs are counted first: the reader's, or else the winner's.
fn foremost(table: &Table) -> Color {
    table.own_seat().or(table.winner()).unwrap_or_default()
}

/// A heading, such as "You won 40–24".
pub fn result(table: &Table) -> Message {
    let (first, end) = (foremost(table), table.game.position());
    let score = DiscScore::of(end, first);
    let is_on_time = table.out_of_time.is_some();
    match (
        table.forfeited().map(|loser| seat(table, loser)),
        table.standing(first),
        seat(table, first),
    ) {
        (Some(Who::You), ..) if is_on_time => Message::ResultYouLostOnTime,
        (Some(Who::You), ..) => Message::ResultYouResigned,
        (Some(_), _, Who::You) if is_on_time => Message::ResultYouWonOnTime,
        (Some(_), _, Who::You) => Message::ResultYouWonByResignation,
        (Some(_), _, who) if is_on_time => Message::ResultWonOnTime { who },
        (Some(_), _, who) => Message::ResultWonByResignation { who },
        (_, None, _) => Message::ResultUnfinished,
        (_, Some(Standing::Drawn), _) => Message::ResultDrawn { score },
        (_, Some(Standing::Lost), _) => Message::ResultYouLost { score },
        (_, Some(Standing::Won), Who::You) => Message::ResultYouWon { score },
        (_, Some(Standing::Won), who) => Message::ResultWon { who, score },
    }
}

pub fn pairing(table: &Table) -> Message {
    let is_named = table.seats.iter().any(|seat| seat.name().is_some());
    match table.level().zip(table.lone_person()) {
        Some((level, side)) => Message::PairingComputer { level, side },
        None if let Some(side) = table.claimed() => {
            Message::PairingClaimed { rival: seat(table, !side), side }
        }
        None if is_named || table.origin == Origin::Imported => Message::PairingPeople {
            who: seat(table, Color::Black),
            rival: seat(table, Color::White),
        },
        None => Message::TwoPlayers,
    }
}

/// Describes the reader's handicap against `rival`.
pub fn handicap(handicap: Handicap, rival: Who) -> Message {
    let count = handicap.corners().into();
    match (handicap.cmp(&Handicap::NONE), rival) {
        (Ordering::Equal, _) => Message::HandicapNone,
        (Ordering::Greater, _) => Message::HandicapYours { count },
        (Ordering::Less, Who::Computer) => Message::HandicapComputers { count },
        (Ordering::Less, who) => Message::HandicapTheirs { who, count },
    }
}

/// What sets a game apart from an even one that was played here unaided.
pub fn remarks(table: &Table) -> Vec<Message> {
    let mut remarks = Vec::new();
    match table.origin {
        Origin::Imported => remarks.push(Message::RemarkElsewhere),
        Origin::Continued => remarks.push(Message::RemarkContinued),
        Origin::Played => {}
    }
    if table.first_own_move() > 0 && table.origin != Origin::Continued {
        remarks.push(Message::RemarkXot);
    }
    if let Some(receiver) = table.handicap(Color::Black).receiver(Color::Black) {
        let (who, corners) = (seat(table, receiver), table.handicap(receiver));
        remarks.push(handicap(if who == Who::You { corners } else { -corners }, who));
    }
    let is_one_sided = table.seats.black.helped != table.seats.white.helped;
    remarks.extend(table.seats.find(|seat| seat.helped).map(|helped| match seat(table, helped) {
        who if who != Who::You && is_one_sided => Message::RemarkHelpedOne { who },
        _ => Message::RemarkHelped,
    }));
    remarks
}

pub fn head_to_head(who: Who, series: &Series) -> Message {
    let (own, theirs) = (series.tally.won().into(), series.tally.lost.into());
    let (rival, drawn) = (rival(&series.rival), series.tally.drawn.into());
    if series.handicap == Handicap::NONE {
        Message::HeadToHead { who, own, rival, theirs, drawn }
    } else {
        Message::HeadToHeadAtHandicap { who, own, rival, theirs, drawn }
    }
}

/// One person's move, and the pass that it forced.
pub fn ply(ply: &Ply, name: impl Fn(Color) -> Who) -> Vec<Message> {
    let (square, count) = (ply.square, ply.flipped.len().into());
    let pass = ply.forces_pass().then(|| Message::Passes { who: name(!ply.color) });
    [Message::Played { who: name(ply.color), square, count }].into_iter().chain(pass).collect()
}

/// The computer's answer to `own`, in the order in which it happened.
pub fn replies(own: Option<&Ply>, replies: &[Ply]) -> Vec<Message> {
    let Some((first, later)) = replies.split_first() else {
        return own
            .filter(|ply| ply.forces_pass())
            .map(|_| Message::ComputerPassed)
            .into_iter()
            .collect();
    };
    let squares = later.iter().map(|ply| ply.square).collect();
    let again = (!later.is_empty()).then_some(Message::ComputerPlayedAgain { squares });
    let first = Message::ComputerPlayed { square: first.square, count: first.flipped.len().into() };
    [first].into_iter().chain(again).collect()
}

pub fn last_turn(table: &Table) -> Vec<Message> {
    let (own, answers) = table.last_turn();
    match (table.lone_person(), own) {
        _ if table.forfeited().is_some() => Vec::new(),
        (None, own) => own.map(|own| ply(own, |color| seat(table, color))).unwrap_or_default(),
        (Some(_), own) => {
            let played = own.map(|ply| Message::YouPlayed { square: ply.square });
            played.into_iter().chain(replies(own, answers)).collect()
        }
    }
}

/// `marks` says that legal squares are marked.
pub fn what_is_next(table: &Table, marks: bool) -> Vec<Message> {
    let Some(side) = table.turn() else { return ending(table) };
    match seat(table, side) {
        Who::You if table.person_has_moved() => vec![Message::YourMove],
        Who::You if marks => vec![Message::YouAre { side }, Message::YourMoveByMarks],
        Who::You => vec![Message::YouAre { side }, Message::YourMove],
        who @ Who::Side(_) => vec![Message::ToMove { who }],
        who => vec![Message::ToMoveAs { who, side }],
    }
}

fn ending(table: &Table) -> Vec<Message> {
    let (first, end) = (foremost(table), table.game.position());
    let score = DiscScore::of(end, first);
    let verdict = match (table.forfeited(), table.standing(first), seat(table, first)) {
        (Some(_), _, Who::You) if table.out_of_time.is_some() => {
            return vec![Message::YouRanOutOfTime];
        }
        (Some(color), _, rival) if table.out_of_time.is_some() => {
            return vec![Message::RanOutOfTime { who: seat(table, color), rival }];
        }
        (Some(_), _, Who::You) => return vec![Message::YouResigned],
        (Some(color), _, rival) => {
            return vec![Message::Resigned { who: seat(table, color), rival }];
        }
        (_, Some(Standing::Won), Who::You) => Message::OverYouWon { score },
        (_, Some(Standing::Won), who) => Message::OverWon { who, score },
        (_, Some(Standing::Lost), _) => Message::OverYouLost { score },
        _ => Message::OverDrawn { score },
    };
    let stuck = (!end.empty_squares().is_empty()).then_some(Message::NeitherCanMove);
    stuck.into_iter().chain([verdict]).collect()
}

/// Such as `4:05`. Part of a second counts as one, so that `0:00` means that the time is up.
pub fn minutes_and_seconds(time: Duration) -> Text {
    let seconds = time.as_millis().div_ceil(1000);
    Text(format!("{}:{:02}", seconds / 60, seconds % 60))
}

/// A lead in discs, with its sign.
pub fn signed(lead: i32) -> Message {
    let count = lead.abs().into();
    match lead {
        0 => Message::SignedZero,
        1.. => Message::SignedPlus { count },
        _ => Message::SignedMinus { count },
    }
}

pub fn turn_in(position: Position) -> Message {
    position.turn().map_or(Message::GameIsOver, |side| Message::ToMove { who: Who::Side(side) })
}

pub fn illegal(error: IllegalMove) -> Message {
    match error {
        IllegalMove::Taken(square) => Message::SquareTaken { square },
        IllegalMove::BracketsNothing(square) => Message::BracketsNothing { square },
        IllegalMove::GameOver(square) => Message::AfterTheEnd { square },
    }
}
