//! Downloading one game, or all of a player's.

use askama::Template;
use serde::{Deserialize, Serialize};

use crate::{
    notation::Format,
    play::GameId,
    web::{
        pages::{
            error::Answer,
            parts::{Frame, Icon},
            request::{Query, Visit},
            routes::{self, Address, Destination},
        },
        records::download,
        words::{Message, filters},
    },
};

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    format: Format,
}

pub async fn download_one(
    routes::Download(id): routes::Download,
    visit: Visit,
    Query(Wanted { format }): Query<Wanted>,
) -> Answer {
    let game = visit.service.history.game(visit.visitor.owner()?, id).await?;
    Ok(download(id, format, format.write(&game.record())))
}

/// One of the files that a long history is downloaded in.
#[derive(Serialize, Deserialize)]
pub struct Part {
    part: Option<usize>,
    before: Option<GameId>,
}

#[derive(Template)]
#[template(path = "games/download.html")]
struct PartsPage<'a> {
    frame: &'a Frame,
    parts: Vec<(Message, Address)>,
}

/// Every file can be imported again, so a history that is too long for one comes as a list of parts.
pub async fn download_all(
    route: routes::DownloadAll,
    visit: Visit,
    Query(asked): Query<Part>,
) -> Answer {
    let player = visit.visitor.owner()?;
    let export = visit.service.records.export(player, asked.before).await?;
    let mut starts = match (asked.part, export.older) {
        (Some(part), _) => {
            return Ok(download(format_args!("games-{part}"), Format::Pgn, export.text));
        }
        (None, None) => return Ok(download("games", Format::Pgn, export.text)),
        (None, older) => vec![None, older],
    };
    while let Some(older) =
        visit.service.records.export(player, starts[starts.len() - 1]).await?.older
    {
        starts.push(Some(older));
    }
    let part = |(number, before): (usize, _)| {
        (
            Message::DownloadPart { number: number.into() },
            route.with(Part { part: Some(number), before }),
        )
    };
    visit.frame.render(&PartsPage {
        frame: &visit.frame,
        parts: (1..).zip(starts.into_iter().rev()).map(part).collect(),
    })
}
