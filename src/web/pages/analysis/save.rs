//! Saving a game that was entered on the board, as an imported record would be.

use std::sync::Arc;

use axum::{http::StatusCode, response::IntoResponse};

use super::{particulars::Particulars, viewing::Viewing};
use crate::{
    notation::{Record, RecordError, RecordList},
    rules::Game,
    study::Cursor,
    web::{
        pages::{games::import, prelude::*, request::Both, routes::View},
        position::Where,
    },
};

#[derive(Template)]
#[template(path = "analysis/save.html")]
struct SavePage<'a> {
    frame: &'a Frame,
    viewing: &'a Viewing,
    lines: Vec<Cursor>,
    chosen: usize,
    typed: &'a Particulars,
    fault: Option<Message>,
}

impl SavePage<'_> {
    fn game(&self) -> &Game {
        self.lines[self.chosen].line()
    }

    fn label(line: &Cursor) -> Message {
        let count = line.line().len().into();
        match line.fork() {
            None => Message::SaveMainLine { count },
            Some(fork) => Message::SaveVariation {
                count,
                number: (fork + 1).into(),
                square: line.line().plies()[fork].square,
            },
        }
    }
}

/// Every line that could be the game, the main line first.
fn lines(cursor: &Cursor) -> Vec<Cursor> {
    let variations = cursor.variations().into_iter().map(|squares| cursor.exploring(0, &squares));
    [cursor.return_to(usize::MAX)].into_iter().chain(variations).collect()
}

/// The longest line is offered first, since a slip that was corrected leaves the main line short.
pub async fn show(_: routes::SaveLine, visit: Visit, Query(view): Query<View>) -> Answer {
    let viewing = &Viewing::open(&visit, &view).await?;
    let mut typed = Particulars::of(&viewing.annotated());
    if view.about.is_none() {
        typed.date = visit.visitor.now.date().to_string();
    }
    let lines = lines(&viewing.cursor);
    let chosen =
        (0..lines.len()).rev().max_by_key(|&index| lines[index].line().len()).unwrap_or_default();
    visit.frame.render(&SavePage {
        frame: &visit.frame,
        viewing,
        lines,
        chosen,
        typed: &typed,
        fault: None,
    })
}

#[derive(Deserialize)]
pub struct SaveForm {
    /// The index of the line to save.
    #[serde(default)]
    chosen: usize,
    #[serde(flatten)]
    typed: Particulars,
}

pub async fn save(
    Post { visit, form: Both(view, SaveForm { chosen, typed }), .. }: Post<
        routes::SaveLine,
        Both<View, SaveForm>,
    >,
) -> Answer {
    let viewing = &Viewing::open(&visit, &view).await?;
    let lines = lines(&viewing.cursor);
    let line = lines.get(chosen).ok_or(PageError::Unreadable(Some("chosen".into())))?.promoted();
    let date = match typed.date() {
        Ok(date) => date,
        Err(fault) => {
            let page = SavePage {
                frame: &visit.frame,
                viewing,
                lines,
                chosen,
                typed: &typed,
                fault: Some(fault),
            };
            return Ok(
                (StatusCode::UNPROCESSABLE_ENTITY, visit.frame.render(&page)?).into_response()
            );
        }
    };
    let ([black, white, event], mut list) = (typed.names(), RecordList::default());
    list.push(Record { game: line.main().clone(), black, white, event, date, ..Record::default() })
        .map_err(RecordError::from)?;
    let own_names = visit.service.claims.own_names(visit.visitor.id()).await?;
    let imported = import::save(&visit, Arc::new(list), vec![0], own_names).await?;
    // The other lines stay on the board, as variations of the saved game.
    let view = View {
        game: imported.last,
        main: Where::default(),
        at: None,
        ..viewing.public_view(&line)
    };
    visit.announce(Notice::Imported(import::news_of(&imported)), view.page())
}
