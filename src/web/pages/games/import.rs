//! Bringing in games from elsewhere. One game is saved at once, and several are offered first.

use std::sync::Arc;

use axum::{body::Bytes, response::IntoResponse};

use crate::{
    notation::{self, Cause, MAX_GAMES, RecordList},
    play::Name,
    service::{self, Error, Imported, Strictness},
    web::{
        body::BodyLimit,
        failure::Failure,
        pages::{
            prelude::*,
            request::{ImportNews, Upload, error_page::describe},
            routes::UploadView,
        },
    },
};

/// A refused paste comes back in the form up to this size. Escaping can make it five times as large.
const MOST_ECHOED: usize = 1 << 20;

#[derive(Template)]
#[template(path = "games/import.html")]
struct ImportPage<'a> {
    frame: &'a Frame,
    text: String,
    error: Option<Vec<Message>>,
}

impl ImportPage<'_> {
    fn file_label() -> Message {
        Message::ImportFile { limit: BodyLimit::RECORD_MIB.into() }
    }
}

pub async fn show(_: routes::Import, visit: Visit) -> Answer {
    visit.frame.render(&ImportPage { frame: &visit.frame, text: String::new(), error: None })
}

pub async fn read(Post { visit, form, .. }: Post<routes::Import, Upload>) -> Answer {
    let Upload { text, files, file_names } = form;
    let attempt = async {
        let (files, records) = (
            Some(files?).filter(|it| !it.is_empty()).unwrap_or(vec![text.clone()]),
            &visit.service.records,
        );
        let (first, strictness) = (files[0].clone(), Strictness::KeepTheRest(MAX_GAMES));
        let list = records.read(files, visit.language(), strictness).await?;
        if list.len() == 1 && list.left_out_count() == 0 {
            return import_one(&visit, list, first).await;
        }
        let upload = service::Upload { list: Arc::new(list), files: file_names.into() };
        let id = records.uploads.keep(&visit.visitor.browser, upload);
        visit.redirect(routes::ImportChoice.with(UploadView::first_page(id)))
    };
    // Whatever went wrong, the pasted text comes back with the reason.
    attempt.await.or_else(|error: PageError| {
        let (frame, text) = (&visit.frame, echo(&visit, &text));
        let page = ImportPage { frame, text, error: Some(cause(&error, frame)) };
        Ok((error.status(), frame.render(&page)?).into_response())
    })
}

/// A refused paste, for its form.
pub fn echo(visit: &Visit, pasted: &[u8]) -> String {
    notation::decode(if pasted.len() > MOST_ECHOED { &[] } else { pasted }, visit.language())
}

fn cause(error: &PageError, frame: &Frame) -> Vec<Message> {
    let is_too_many = matches!(error, PageError::Failed(Failure::Service(Error::Record(it))) if matches!(it.cause, Cause::TooManyGames(_)));
    let advice =
        is_too_many.then(|| Message::MakeItACollection { link: frame.url(routes::Collections) });
    describe(error, frame).1.into_iter().chain(advice).collect()
}

/// Games holds no comments or variations, so a game that has any is also kept as a study.
async fn import_one(visit: &Visit, list: RecordList, bytes: Bytes) -> Answer {
    let (service, has_study) = (&visit.service, list.has_annotations());
    let studies =
        if has_study { service.studies.read(bytes, visit.language()).await? } else { Vec::new() };
    service.studies.add_all(service.players.enrol(&visit.visitor).await?, studies).await?;
    let imported =
        save(visit, Arc::new(list), vec![0], service.claims.own_names(visit.visitor.id()).await?)
            .await?;
    let news = Notice::Imported(ImportNews { has_study, ..news_of(&imported) });
    visit.announce(news, page_of(&imported))
}

pub async fn save(
    visit: &Visit,
    list: Arc<RecordList>,
    chosen: Vec<usize>,
    own_names: Vec<Name>,
) -> Result<Imported, PageError> {
    let actor = visit.service.players.enrol(&visit.visitor).await?;
    Ok(visit.service.imports.import(actor, list, chosen, own_names).await?)
}

pub fn news_of(&Imported { added, known, repeated, claimed, .. }: &Imported) -> ImportNews {
    ImportNews { added, known, repeated, claimed, has_study: false }
}

/// The page of the one game, or else the list of games.
pub fn page_of(imported: &Imported) -> Address {
    match imported.last.filter(|_| imported.added + imported.known == 1) {
        Some(game) => routes::Game(game).address(),
        None => routes::Games.address(),
    }
}
