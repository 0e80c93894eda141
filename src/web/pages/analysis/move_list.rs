//! The main line with its verdicts, and the variation where it branches off.

use super::viewing::Viewing;
use crate::{
    coach::{Verdict, review::Review},
    rules::Ply,
    study::Study,
    web::{pages::prelude::*, words::coach},
};

pub struct ListedMove {
    pub number: usize,
    pub ply: Ply,
    pub link: Link,
    pub is_current: bool,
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

pub struct MoveList {
    /// The main line, up to the move that the variation replaces.
    before: Vec<ListedMove>,
    variation: Vec<ListedMove>,
    after: Vec<ListedMove>,
    /// A change that can be made to the main line.
    pub change: Option<(Message, Link)>,
}

/// Only a main line that the address carries can be changed.
fn change(viewing: &Viewing) -> Option<(Message, Study)> {
    let study = Some(&viewing.study).filter(|_| viewing.saved.is_none())?;
    let promoted = study.promoted().map(|study| (Message::MakeMainLine, study));
    promoted.or_else(|| Some((Message::EndLineHere, study.ended_here()?)))
}

impl MoveList {
    pub fn of(frame: &Frame, viewing: &Viewing, review: Option<&Review>) -> Self {
        let (study, end) = (&viewing.study, viewing.study.main().len());
        let link = |study: &Study| frame.url(viewing.address_of(study));
        let in_line = |index: usize| ListedMove {
            number: index + 1,
            ply: study.line().plies()[index],
            link: link(&study.step_to(index + 1)),
            is_current: index + 1 == study.at(),
            mark: None,
        };
        let in_main = |index: usize| ListedMove {
            number: index + 1,
            ply: study.main().plies()[index],
            link: link(&study.return_to(index + 1)),
            is_current: index + 1 == study.at() && !study.is_in_variation(),
            mark: review.and_then(|review| Mark::of(review.plies.get(index)?.verdict())),
        };
        let branch = study.fork().map_or(0..0, |fork| fork..study.line().len());
        let split = study.fork().map_or(end, |fork| end.min(fork + 1));
        Self {
            before: (0..split).map(in_main).collect(),
            variation: branch.map(in_line).collect(),
            after: (split..end).map(in_main).collect(),
            change: change(viewing).map(|(label, to)| (label, link(&to))),
        }
    }

    /// The runs of moves in order, and whether each is the variation.
    pub fn parts(&self) -> impl Iterator<Item = (&[ListedMove], bool)> {
        let parts = [(&self.before, false), (&self.variation, true), (&self.after, false)];
        parts.into_iter().filter(|it| !it.0.is_empty()).map(|(moves, is_it)| (&moves[..], is_it))
    }
}
