//! What can be done with the position on the analysis board: turn it, play on, save, share or print.

use super::{opinion::Opinion, set_up, viewing::Viewing};
use crate::{
    notation::{Format, Record},
    rules::{Color, Game, Position, Symmetry},
    service::SavedGame,
    web::{
        pages::{prelude::*, routes::View},
        position::{Flag, Where},
    },
};

#[derive(Template)]
#[template(path = "analysis/tools.html")]
pub struct Tools<'a> {
    frame: &'a Frame,
    viewing: &'a Viewing,
    /// The line as far as it is on the board.
    shown: Game,
    link_to_position: Link,
    link_to_view: Link,
}

impl askama::filters::HtmlSafe for Tools<'_> {}

impl<'a> Tools<'a> {
    pub fn of(visit: &'a Visit, viewing: &'a Viewing) -> Self {
        let shown = viewing.cursor.shown();
        Self {
            frame: &visit.frame,
            viewing,
            link_to_position: visit.full_url(routes::Position.with(Where::of(&shown))),
            link_to_view: visit.full_url(viewing.public_view(&viewing.cursor).page()),
            shown,
        }
    }

    /// Other ways to draw this same position, each with its link's id.
    fn looks(&self) -> [(&'static str, Icon, Message, Address); 3] {
        let viewing = self.viewing;
        let (numbers, numbers_label) = if viewing.wants_numbers {
            (None, Message::HideNumbers)
        } else {
            (Some(Flag::On), Message::ShowNumbers)
        };
        // A quarter turn would swap the colours of the standard start, which no real board does.
        let is_standard = viewing.cursor.main().start() == Position::START;
        let turn = if is_standard { Symmetry::HALF_TURN } else { Symmetry::QUARTER_TURN };
        [
            ("turn", Icon::Again, Message::TurnBoard, viewing.address_turned(turn)),
            (
                "mirror",
                Icon::Mirror,
                Message::MirrorBoard,
                viewing.address_turned(Symmetry::MIRROR),
            ),
            ("numbers", Icon::Numbers, numbers_label, View { numbers, ..viewing.view() }.page()),
        ]
    }

    /// Whether there is a game that only the address holds.
    fn can_be_saved(&self) -> bool {
        let Viewing { saved, study, cursor, .. } = self.viewing;
        cursor.line().len() > 0 && saved.is_none() && study.is_none()
    }

    /// A study would show the values of a game that is still in play.
    fn can_become_a_study(&self) -> bool {
        self.viewing.study.is_none()
            && !self.viewing.saved.as_ref().is_some_and(|it| it.table.is_open())
    }

    /// What its keeper can say of a finished game, each with its post.
    fn corrections(SavedGame { id, table, .. }: &SavedGame) -> Vec<(Message, Address)> {
        let release =
            table.claimed().map(|_| (Message::NotMyGame, routes::ClaimGame(*id).address()));
        let is_xot = table.occasion.given > 0;
        let label = if is_xot { Message::UnmarkXot } else { Message::MarkXot };
        let xot = table
            .can_be_marked_xot()
            .then(|| (label, routes::MarkXot(*id).with([("xot", !is_xot)])));
        release.into_iter().chain(xot).collect()
    }

    fn picture(&self) -> Address {
        let numbers = self.viewing.wants_numbers.then_some(true);
        routes::Picture.with(Where::of(&self.shown)).with([("numbers", numbers)])
    }

    fn transcript(&self) -> String {
        Format::Txt.write(&Record { game: self.viewing.cursor.line().clone(), ..Record::default() })
    }

    fn downloads(&self, saved: &SavedGame) -> [(Message, Address); Format::ALL.len()] {
        Format::ALL.map(|format| {
            let label = Message::DownloadAs { text: Text(format.extension().to_uppercase()) };
            (label, routes::Download(saved.id).with([("format", format.extension())]))
        })
    }
}
