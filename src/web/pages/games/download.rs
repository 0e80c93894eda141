//! Downloading one game, or all of a player's.

use axum::body::Body;

use crate::{
    notation::Format,
    play::GameId,
    service::Part,
    web::{pages::prelude::*, records::download},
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

/// Which of the files of a long history is asked for. With none, it is the whole history.
#[derive(Serialize, Deserialize)]
pub struct WhichPart {
    part: Option<usize>,
    first: Option<GameId>,
    last: Option<GameId>,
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
    Query(asked): Query<WhichPart>,
) -> Answer {
    let (player, records) = (visit.visitor.owner()?, &visit.service.records);
    let file = |label: &str, part| {
        Ok(download(label, Format::Pgn, Body::from_stream(records.export(player, part))))
    };
    if let WhichPart { part: Some(number), first: Some(first), last: Some(last) } = asked {
        return file(&format!("games-{number}"), Part { first, last });
    }
    let parts = records.parts(player).await?;
    if parts.len() <= 1 {
        return file("games", parts.first().copied().unwrap_or(Part::WHOLE));
    }
    let link = |(number, Part { first, last }): (usize, _)| {
        let which = WhichPart { part: Some(number), first: Some(first), last: Some(last) };
        (Message::DownloadPart { number: number.into() }, route.with(which))
    };
    let parts = (1..).zip(parts).map(link).collect();
    visit.frame.render(&PartsPage { frame: &visit.frame, parts })
}
