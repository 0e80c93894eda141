//! Searching a record of many games, and choosing which of them to import.

use std::sync::Arc;

use axum::response::IntoResponse;

use super::import;
use crate::{
    notation::RecordList,
    play::Table,
    rules::Square,
    service::UploadId,
    web::pages::{parts::Summary, prelude::*, request::error_page::describe, routes::UploadView},
};

const PAGE_SIZE: usize = 50;
/// This many first moves are enough to tell apart games that have no names.
const MOVES_SHOWN: usize = 6;

struct Row {
    /// The game's place in the upload.
    index: usize,
    summary: Summary,
    opening: Vec<Square>,
}

#[derive(Template)]
#[template(path = "games/import_choice.html")]
struct ChoicePage<'a> {
    frame: &'a Frame,
    view: UploadView,
    total: usize,
    found: usize,
    rows: Vec<Row>,
    stopped: Option<Stopped>,
}

/// What to say about an import that failed part way.
struct Stopped {
    how_far: Message,
    cause: Vec<Message>,
}

impl ChoicePage<'_> {
    fn count(&self) -> Vec<Message> {
        let found =
            (self.found < self.total).then(|| Message::ImportFound { count: self.found.into() });
        [Message::ImportHolds { count: self.total.into() }].into_iter().chain(found).collect()
    }

    fn all_label(&self) -> Message {
        let count = self.found.into();
        if self.found < self.total {
            Message::ImportAllFound { count }
        } else {
            Message::ImportAll { count }
        }
    }

    fn search(&self) -> Address {
        routes::ImportChoice.with(UploadView::first_page(self.view.upload))
    }

    /// The other pages of the list, with the words on their links.
    fn neighbours(&self) -> impl Iterator<Item = (Message, Address)> {
        let skip = self.view.skip.unwrap_or_default();
        let earlier = (skip > 0).then(|| (Message::ImportEarlier, skip.saturating_sub(PAGE_SIZE)));
        let later = skip
            .checked_add(PAGE_SIZE)
            .filter(|&it| it < self.found)
            .map(|it| (Message::ImportLater, it));
        let page =
            |skip| routes::ImportChoice.with(UploadView { skip: Some(skip), ..self.view.clone() });
        earlier.into_iter().chain(later).map(move |(label, skip)| (label, page(skip)))
    }
}

fn uploaded_games(visit: &Visit, upload: UploadId) -> Result<Arc<RecordList>, PageError> {
    visit.service.records.uploads.get(&visit.visitor.browser, upload).ok_or(PageError::UploadGone)
}

async fn found_in(
    visit: &Visit,
    list: &Arc<RecordList>,
    view: &UploadView,
) -> Result<Vec<usize>, PageError> {
    Ok(visit.service.records.search(list, view.search.as_deref().unwrap_or_default()).await?)
}

async fn render(
    visit: &Visit,
    list: &Arc<RecordList>,
    view: UploadView,
    stopped: Option<Stopped>,
) -> Answer {
    let found = found_in(visit, list, &view).await?;
    let row = |&index: &usize| {
        let table = Table::imported(list.get(index));
        let opening = table.game.plies().iter().take(MOVES_SHOWN).map(|ply| ply.square).collect();
        Row { index, opening, summary: Summary::of_record(&table) }
    };
    let rows = found.iter().skip(view.skip.unwrap_or_default()).take(PAGE_SIZE).map(row).collect();
    let (frame, total, found) = (&visit.frame, list.len(), found.len());
    frame.render(&ChoicePage { frame, view, total, found, rows, stopped })
}

pub async fn show(_: routes::ImportChoice, visit: Visit, Query(view): Query<UploadView>) -> Answer {
    render(&visit, &uploaded_games(&visit, view.upload)?, view, None).await
}

/// After a failure part way, the choice is shown again, so that one press imports the rest.
async fn import_chosen(
    visit: &Visit,
    list: Arc<RecordList>,
    view: UploadView,
    chosen: Vec<usize>,
) -> Answer {
    let mut imported = import::save(visit, Arc::clone(&list), chosen).await?;
    let Some(failure) = imported.failure.take().map(PageError::from) else {
        return import::announce(visit, &imported);
    };
    let how_far = Message::ImportStopped { count: imported.added.into() };
    let stopped = Stopped { how_far, cause: describe(&failure, &visit.frame).1 };
    Ok((failure.status(), render(visit, &list, view, Some(stopped)).await?).into_response())
}

pub async fn import_found(
    Post { visit, form: view, .. }: Post<routes::ImportFound, UploadView>,
) -> Answer {
    let list = uploaded_games(&visit, view.upload)?;
    let found = found_in(&visit, &list, &view).await?;
    import_chosen(&visit, list, view, found).await
}

/// The form holds `upload` once, and `record` for each box that is ticked.
pub async fn import_ticked(
    Post { route, visit, form, .. }: Post<routes::ImportChoice, Vec<(String, String)>>,
) -> Answer {
    let values = |name: &'static str| form.iter().filter(move |it| it.0 == name).map(|it| &it.1);
    let unreadable = |name: &str| PageError::Unreadable(Some(name.into()));
    let upload = values("upload").find_map(|id| id.parse().ok()).ok_or(unreadable("upload"))?;
    let view = UploadView::first_page(UploadId(upload));
    let list = uploaded_games(&visit, view.upload)?;
    let index = |value: &String| value.parse().ok().filter(|&index| index < list.len());
    let ticked: Vec<_> =
        values("record").map(index).collect::<Option<_>>().ok_or(unreadable("record"))?;
    if ticked.is_empty() {
        return visit.announce(Notice::NoneTicked, route.with(view));
    }
    import_chosen(&visit, list, view, ticked).await
}
