//! Adding a collection of games for the explorer, and deleting one.

use std::{path::Path, sync::Arc};

use axum::response::IntoResponse;

use crate::{
    notation::{MAX_COLLECTION_GAMES, clean_name},
    play::Name,
    service::{self, Error, Strictness},
    web::{
        body::BodyLimit,
        pages::{
            games::import::echo,
            prelude::*,
            request::{Pressed, Upload, error_page::describe},
        },
    },
};

#[derive(Template)]
#[template(path = "study/collection.html")]
struct UploadPage<'a> {
    frame: &'a Frame,
    name: String,
    error: Option<Vec<Message>>,
}

impl UploadPage<'_> {
    fn files_label() -> Message {
        Message::CollectionFiles { limit: BodyLimit::RECORD_MIB.into() }
    }
}

pub async fn show(_: routes::Collections, visit: Visit) -> Answer {
    visit.frame.render(&UploadPage { frame: &visit.frame, name: String::new(), error: None })
}

/// With no `name`, the collection is called after its first file, or else today.
pub async fn add(
    visit: &Visit,
    name: &str,
    service::Upload { list, files }: &service::Upload,
) -> Answer {
    let file = || clean_name(Path::new(files.first()?).file_stem()?.to_str()?);
    let name =
        clean_name(name).or_else(file).unwrap_or_else(|| visit.visitor.now.date().to_string());
    let player = visit.service.players.enrol(&visit.visitor).await?.player;
    let added =
        visit.service.collections.add(player, Name::recorded(name), Arc::clone(list)).await?;
    let notice = Notice::CollectionAdded { games: added.games, left_out: list.left_out_count() };
    visit.announce(notice, routes::Analysis.with([("source", added.id)]))
}

pub async fn upload(
    Post { visit, form: Upload { text, files, file_names }, .. }: Post<routes::Collections, Upload>,
) -> Answer {
    let (frame, name) = (&visit.frame, echo(&visit, &text));
    let attempt = async {
        let strictness = Strictness::KeepTheRest(MAX_COLLECTION_GAMES);
        let list = visit.service.records.read(files?, visit.language(), strictness).await?;
        add(&visit, &name, &service::Upload { list: Arc::new(list), files: file_names.into() })
            .await
    };
    attempt.await.or_else(|error: PageError| {
        let page = UploadPage { frame, name, error: Some(describe(&error, frame).1) };
        Ok((error.status(), frame.render(&page)?).into_response())
    })
}

pub async fn confirm_delete(route: routes::DeleteCollection, visit: Visit) -> Answer {
    let collections = visit.service.collections.list(visit.visitor.id()).await?;
    let collection = collections.iter().find(|it| it.id == route.0).ok_or(Error::NotFound)?;
    let loss = Message::DeleteCollectionLoses { count: collection.games.into() };
    Confirmation::new(
        &visit.frame,
        Message::AskDeleteNamed { text: Text::of(&collection.name) },
        vec![loss],
    )
    .answer(Message::DeleteTheCollection, route)
    .or(Message::KeepIt, routes::Studies)
}

pub async fn delete(Post { route, visit, .. }: Post<routes::DeleteCollection, Pressed>) -> Answer {
    visit.service.collections.delete(visit.visitor.owner()?, route.0).await?;
    visit.announce(Notice::CollectionDeleted, routes::Studies)
}
