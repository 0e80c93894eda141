//! The posts that make a study and change its tree. Each names its place by the whole line.

use axum::{http::StatusCode, response::IntoResponse};

use super::viewing::Viewing;
use crate::{
    notation::MAX_NOTE_CHARS,
    service::Error,
    study::{Change, Cursor},
    web::pages::{
        prelude::*,
        request::{Both, Tapped, error_page::describe},
        routes::{AtRevision, View},
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Add,
    Promote,
    Delete,
    Undo,
}

impl Edit {
    pub fn leads_to(self, cursor: &Cursor) -> Cursor {
        match self {
            Self::Promote => cursor.promoted(),
            Self::Delete => cursor.without_last_move(),
            Self::Add | Self::Undo => cursor.clone(),
        }
    }
}

/// Any game or position can become a study, with the variations that are on the board.
pub async fn keep_as_study(Post { visit, form, .. }: Post<routes::Studies, View>) -> Answer {
    let viewing = Viewing::open(&visit, &form).await?;
    let actor = visit.service.players.enrol(&visit.visitor).await?;
    let id = visit.service.studies.add(actor, viewing.annotated()).await?;
    let line = Some(viewing.cursor.line().transcript());
    let view = View {
        study: Some(id),
        from: Some(0),
        line,
        at: Some(viewing.cursor.at()),
        ..View::default()
    };
    visit.announce(Notice::StudiesAdded(1), view.page())
}

/// A square was tapped, or else a button pressed.
#[derive(Deserialize)]
pub struct EditForm {
    revision: i64,
    edit: Option<Edit>,
    #[serde(flatten)]
    tapped: Tapped,
}

pub async fn edit(
    Post { route, visit, form: Both(view, form), .. }: Post<routes::Study, Both<View, EditForm>>,
) -> Answer {
    let viewing = Viewing::open(&visit, &View { game: None, study: Some(route.0), ..view }).await?;
    let (cursor, edit) = match form.tapped.0 {
        Some(square) => (viewing.after_tap(square)?, Edit::Add),
        None => (viewing.cursor.clone(), form.edit.ok_or(PageError::Unreadable(None))?),
    };
    let change = match edit {
        Edit::Add => Change::Add(viewing.unturned(cursor.line())),
        Edit::Promote => Change::Promote(viewing.unturned(cursor.line())),
        Edit::Delete => Change::Delete(viewing.unturned(&cursor.shown())),
        Edit::Undo => Change::UndoDeletion,
    };
    match visit.service.studies.change(visit.visitor.actor()?, route.0, form.revision, change).await
    {
        Ok(()) => visit.redirect(viewing.address_of(&edit.leads_to(&cursor))),
        // The line stays on the board, where one press adds it.
        Err(Error::Stale) => visit.announce(Notice::StudyWasStale, viewing.address_of(&cursor)),
        Err(error) => Err(error.into()),
    }
}

/// A note has a page of its own, so that no step of the board can drop what is being typed.
#[derive(Template)]
#[template(path = "analysis/note.html")]
struct NotePage<'a> {
    frame: &'a Frame,
    viewing: &'a Viewing,
    post: Address,
    text: &'a str,
    fault: Vec<Message>,
}

impl<'a> NotePage<'a> {
    fn of(
        frame: &'a Frame,
        viewing: &'a Viewing,
        route: &routes::StudyNote,
        text: &'a str,
    ) -> Self {
        let revision = viewing.study.as_ref().map_or(0, |saved| saved.revision);
        Self {
            frame,
            viewing,
            post: route.with(viewing.view()).with(AtRevision { revision }),
            text,
            fault: Vec::new(),
        }
    }

    fn heading(&self) -> Message {
        match self.viewing.cursor.shown().plies().last() {
            Some(ply) => {
                Message::NoteOnMove { number: self.viewing.cursor.at().into(), square: ply.square }
            }
            None => Message::NoteOnStart,
        }
    }

    fn diagram(&self) -> Diagram {
        let shown = self.viewing.cursor.shown();
        Diagram::of(shown.position()).showing(&shown.plies()[shown.len().saturating_sub(1)..])
    }
}

fn note_of(viewing: &Viewing) -> Option<&str> {
    viewing.cursor.note_at(viewing.cursor.at())
}

pub async fn show_note(route: routes::StudyNote, visit: Visit, Query(view): Query<View>) -> Answer {
    let viewing =
        &Viewing::open(&visit, &View { game: None, study: Some(route.0), ..view }).await?;
    visit.frame.render(&NotePage::of(
        &visit.frame,
        viewing,
        &route,
        note_of(viewing).unwrap_or_default(),
    ))
}

#[derive(Deserialize)]
pub struct NoteForm {
    revision: i64,
    #[serde(default)]
    note: String,
}

pub async fn save_note(
    Post { route, visit, form: Both(view, form), .. }: Post<
        routes::StudyNote,
        Both<View, NoteForm>,
    >,
) -> Answer {
    let viewing =
        &Viewing::open(&visit, &View { game: None, study: Some(route.0), ..view }).await?;
    let change = Change::Note(viewing.unturned(&viewing.cursor.shown()), form.note.clone());
    // Whatever goes wrong, the text comes back, in a form that is up to date.
    let (status, fault) = match visit
        .service
        .studies
        .change(visit.visitor.actor()?, route.0, form.revision, change)
        .await
    {
        Ok(()) => return visit.redirect(viewing.view().page()),
        Err(Error::Stale) => {
            let now = note_of(viewing).map(|note| Message::NoteIsNow { text: Text::of(note) });
            (StatusCode::CONFLICT, [Message::NoteWasStale].into_iter().chain(now).collect())
        }
        Err(error) => {
            let error = PageError::from(error);
            (error.status(), describe(&error, &visit.frame).1)
        }
    };
    let page = NotePage { fault, ..NotePage::of(&visit.frame, viewing, &route, &form.note) };
    Ok((status, visit.frame.render(&page)?).into_response())
}
