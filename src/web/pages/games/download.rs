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
    let game = visit.game(id).await?;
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
    is_in_parts: bool,
}

/// Every file can be imported again, so a history that is too long for one comes as a list of parts.
/// Studies are a file of their own.
pub async fn download_all(
    route: routes::DownloadAll,
    visit: Visit,
    Query(asked): Query<WhichPart>,
) -> Answer {
    let (Some(player), records) = (visit.visitor.id(), &visit.service.records) else {
        return visit.announce(Notice::NothingToDownload, routes::Games);
    };
    let file = |label: &str, part| {
        Ok(download(label, Format::Pgn, Body::from_stream(records.export(player, part))))
    };
    if let WhichPart { part: Some(number), first: Some(first), last: Some(last) } = asked {
        return file(&format!("games-{number}"), Part { first, last });
    }
    let parts = records.parts(player).await?;
    let has_studies = !visit.service.studies.list(Some(player)).await?.is_empty();
    match (&parts[..], has_studies) {
        ([], false) => return visit.announce(Notice::NothingToDownload, routes::Games),
        (&[whole], false) => return file("games", whole),
        _ => {}
    }
    let is_in_parts = parts.len() > 1;
    let link = |(number, Part { first, last }): (usize, _)| {
        let which = WhichPart { part: Some(number), first: Some(first), last: Some(last) };
        let label = if is_in_parts {
            Message::DownloadPart { number: number.into() }
        } else {
            Message::YourGames
        };
        (label, route.with(which))
    };
    let studies = has_studies.then(|| (Message::YourStudies, routes::DownloadStudies.address()));
    let parts = (1..).zip(parts).map(link).chain(studies).collect();
    visit.frame.render(&PartsPage { frame: &visit.frame, parts, is_in_parts })
}
