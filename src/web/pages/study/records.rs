//! Studies coming in from records, and going out as PGN.

use axum::{body::Body, response::IntoResponse};

use crate::{
    notation::{Format, write_annotated},
    web::{
        pages::{
            games::import::echo,
            prelude::*,
            request::{Upload, error_page::describe},
        },
        records::download,
    },
};

#[derive(Template)]
#[template(path = "study/import.html")]
struct ImportPage<'a> {
    frame: &'a Frame,
    text: String,
    error: Option<Vec<Message>>,
}

pub async fn show_import(_: routes::ImportStudy, visit: Visit) -> Answer {
    visit.frame.render(&ImportPage { frame: &visit.frame, text: String::new(), error: None })
}

pub async fn import(
    Post { visit, form: Upload { text, files, .. }, .. }: Post<routes::ImportStudy, Upload>,
) -> Answer {
    let (service, frame) = (&visit.service, &visit.frame);
    let attempt = async {
        let studies =
            service.studies.read(files?.pop().unwrap_or(text.clone()), visit.language()).await?;
        let ids =
            service.studies.add_all(service.players.enrol(&visit.visitor).await?, studies).await?;
        let page = if let &[id] = &ids[..] {
            routes::Study(id).address()
        } else {
            routes::Studies.address()
        };
        visit.announce(Notice::StudiesAdded(ids.len()), page)
    };
    attempt.await.or_else(|error: PageError| {
        let page =
            ImportPage { frame, text: echo(&visit, &text), error: Some(describe(&error, frame).1) };
        Ok((error.status(), frame.render(&page)?).into_response())
    })
}

pub async fn download_one(
    routes::DownloadStudy(id): routes::DownloadStudy,
    visit: Visit,
) -> Answer {
    Ok(download(
        format!("study-{id}"),
        Format::Pgn,
        write_annotated(&visit.study(id).await?.study.content),
    ))
}

pub async fn download_all(_: routes::DownloadStudies, visit: Visit) -> Answer {
    let pgn = visit.service.studies.export(visit.visitor.owner()?).await?;
    Ok(download("studies", Format::Pgn, Body::from_stream(pgn)))
}
