//! A game as tournaments record it on paper: each move's number, written on its square. A
//! variation never happened, so the sheet is always of the main line.

use super::viewing::Viewing;
use crate::{
    notation::GameDate,
    rules::{Color, Game, Square},
    web::pages::{prelude::*, routes::View},
};

#[derive(Template)]
#[template(path = "analysis/score_sheet.html")]
struct ScoreSheet<'a> {
    frame: &'a Frame,
    viewing: &'a Viewing,
    game: &'a Game,
    /// What is not known is left blank, for a pen.
    date: Option<GameDate>,
    event: Option<String>,
}

impl ScoreSheet<'_> {
    fn name(&self, color: Color) -> Option<Who> {
        let Some(saved) = &self.viewing.saved else {
            return Some(self.viewing.name(color)).filter(|who| matches!(who, Who::Named(_)));
        };
        let seat = &saved.table.seats[color];
        seat.name().cloned().map(Who::Named).or(seat.computer().map(|it| Who::Level(it.level)))
    }

    fn final_count(&self, color: Color) -> Option<u8> {
        let end = self.game.position();
        end.turn().is_none().then(|| end.count(color))
    }

    /// The disc as it was placed, and the number of its move unless it was there at the start.
    fn entry(&self, square: Square) -> Option<(Color, Option<usize>)> {
        let placed = (1..).zip(self.game.plies()).find(|(_, ply)| ply.square == square);
        let given = || self.game.start().disc_at(square).map(|color| (color, None));
        placed.map(|(number, ply)| (ply.color, Some(number))).or_else(given)
    }
}

pub async fn show(_: routes::ScoreSheet, visit: Visit, Query(view): Query<View>) -> Answer {
    let viewing = &Viewing::open(&visit, &view).await?;
    let record = viewing.annotated();
    visit.frame.render(&ScoreSheet {
        frame: &visit.frame,
        viewing,
        game: viewing.cursor.main(),
        date: record.date,
        event: record.event,
    })
}
