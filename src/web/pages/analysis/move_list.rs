//! The line on the board with its verdicts, and the other lines where they branch off.

use super::{editing::Edit, viewing::Viewing};
use crate::{
    coach::{Verdict, review::Review},
    rules::{Ply, Square},
    study::Cursor,
    web::{pages::prelude::*, words::coach},
};

/// So many moves of another line are spelled out.
const PREVIEW_MOVES: usize = 4;

pub struct ListedMove {
    pub number: usize,
    pub ply: Ply,
    pub link: Link,
    pub is_current: bool,
    pub has_note: bool,
    /// Only a move that lost something is marked.
    pub mark: Option<Mark>,
}

pub struct Mark {
    pub class: &'static str,
    pub sign: Message,
    pub name: Message,
}

impl Mark {
    fn of(verdict: Verdict) -> Option<Self> {
        let (class, sign) = match verdict {
            Verdict::Forced | Verdict::Best | Verdict::Good => return None,
            Verdict::Inaccuracy => ("inaccuracy", Message::SignInaccuracy),
            Verdict::Mistake => ("mistake", Message::SignMistake),
            Verdict::Blunder => ("blunder", Message::SignBlunder),
        };
        Some(Self { class, sign, name: coach::verdict(verdict) })
    }
}

/// A line that the tree has in place of one of the listed moves.
pub struct OtherLine {
    pub number: usize,
    pub first_moves: Vec<Square>,
    pub goes_on: bool,
    pub is_main: bool,
    pub link: Link,
}

/// Moves with nothing between them, and then the other lines that could replace the last one.
pub struct Run {
    pub moves: Vec<ListedMove>,
    pub is_variation: bool,
    pub others: Vec<OtherLine>,
}

pub fn runs(frame: &Frame, viewing: &Viewing, review: Option<&Review>) -> Vec<Run> {
    let (cursor, length) = (&viewing.cursor, viewing.cursor.line().len());
    let (forks, shared) = (cursor.forks(), cursor.fork().unwrap_or(length));
    let link = |cursor: &Cursor| frame.url(viewing.address_of(cursor));
    let listed = |index: usize| ListedMove {
        number: index + 1,
        ply: cursor.line().plies()[index],
        link: link(&cursor.step_to(index + 1)),
        is_current: index + 1 == cursor.at(),
        has_note: cursor.note_at(index + 1).is_some(),
        mark: review
            .filter(|_| index < shared)
            .and_then(|it| Mark::of(it.plies.get(index)?.verdict())),
    };
    let other = |other: &Cursor| OtherLine {
        number: other.at(),
        first_moves: other.line().squares().skip(other.at() - 1).take(PREVIEW_MOVES).collect(),
        goes_on: other.line().len() >= other.at() + PREVIEW_MOVES,
        is_main: other.fork().is_none(),
        link: link(other),
    };
    let mut ends: Vec<_> =
        forks.iter().map(|fork| length.min(fork.index + 1)).chain([0, shared, length]).collect();
    ends.sort_unstable();
    ends.dedup();
    let run = |&[first, end]: &[usize; 2]| Run {
        moves: (first..end).map(listed).collect(),
        is_variation: first >= shared,
        others: forks
            .iter()
            .filter(|it| length.min(it.index + 1) == end)
            .flat_map(|it| &it.others)
            .map(other)
            .collect(),
    };
    ends.array_windows().map(run).collect()
}

/// A change that can be made to the tree. A study's is a post, and any other's a link.
pub enum Offer {
    Post(Address),
    Link(Link),
}

pub fn offers(frame: &Frame, viewing: &Viewing) -> Vec<(Message, Offer)> {
    let cursor = &viewing.cursor;
    let (is_game, is_new) = (viewing.saved.is_some(), cursor.has_new_moves());
    let last = cursor.at().checked_sub(1).map(|index| cursor.line().plies()[index].square);
    let deletable = last.filter(|_| !is_new && (!is_game || cursor.is_in_variation()));
    let can_undo = viewing.study.as_ref().is_some_and(|it| it.study.before_deletion.is_some());
    let edits = [
        is_new.then_some((Message::AddToStudy, Edit::Add)),
        (cursor.fork().is_some() && !is_game).then_some((Message::MakeMainLine, Edit::Promote)),
        deletable.map(|square| (Message::DeleteFromMove { square }, Edit::Delete)),
        can_undo.then_some((Message::UndoDeletion, Edit::Undo)),
    ];
    let offer = |edit: Edit| match viewing.editing() {
        Some(post) => Offer::Post(post.with([("edit", edit)])),
        None => Offer::Link(frame.url(viewing.address_of(&edit.leads_to(cursor)))),
    };
    edits.into_iter().flatten().map(|(label, edit)| (label, offer(edit))).collect()
}
