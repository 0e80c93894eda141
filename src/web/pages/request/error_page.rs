//! An error as a person gets it: what happened, and the one thing to do next.

use std::sync::Arc;

use askama::Template;
use axum::{
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::language::LanguageChoice;
use crate::{
    play::{Name, NameFault, Player, Refusal},
    service::{Acquaintance, Error, LINK_CODE_MINUTES, MOST_COLLECTED_GAMES, MOST_STUDIES},
    web::{
        app::App,
        body::{BodyError, BodyLimit},
        failure::Failure,
        pages::{
            error::PageError,
            parts::{Frame, Icon},
            routes::{self, Address, Destination, WhichPlayer},
        },
        words::{self, Link, Message, Text, filters},
    },
};

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    frame: &'a Frame,
    heading: Message,
    explanation: Vec<Message>,
    /// If trying again may work, the script keeps the board and says only this.
    brief: Option<Message>,
    /// The switch to the page's own player, if this browser still has them.
    way_back: Option<(Message, Address)>,
    board: Link,
}

/// Gives an error its page.
pub async fn render(State(app): State<App>, request: Request, next: Next) -> Response {
    let is_post = !request.method().is_safe();
    let reader = LanguageChoice::of(request.headers());
    let mut response = next.run(request).await;
    if let Some(error) = response.extensions_mut().remove::<Arc<PageError>>() {
        let frame = Frame::plain(Arc::clone(&app.site), reader.language(&app.service).await);
        let (heading, explanation) = describe(&error, &frame);
        let way_back = match &*error {
            PageError::OtherPlayer(Some(Acquaintance::Here(player))) => {
                let switch = routes::Switch.with(WhichPlayer { player: player.id });
                Some((Message::SwitchBack { who: player.into() }, switch))
            }
            _ => None,
        };
        let board = match *error {
            PageError::NotThePublicAddress => frame.public_url(routes::Board),
            _ => frame.url(routes::Board),
        };
        let page = ErrorPage {
            frame: &frame,
            heading,
            explanation,
            brief: brief(&error),
            way_back,
            board,
        };
        response = (response.into_parts().0, frame.render(&page)).into_response();
    }
    // Unless a page that answered a post may be kept, Back to it is the browser's own error page.
    if is_post && !response.status().is_redirection() {
        response
            .headers_mut()
            .insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
    }
    response
}

/// A heading, and the sentences that go under it.
pub fn describe(error: &PageError, frame: &Frame) -> (Message, Vec<Message>) {
    let (heading, sentence) = match error {
        PageError::Failed(failure) => return describe_failure(failure),
        PageError::Unreadable(None) => return did_not_work(vec![Message::ErrorUnreadable]),
        PageError::Unreadable(Some(value)) => {
            return did_not_work(vec![Message::ErrorUnreadableValue { text: Text::of(value) }]);
        }
        PageError::NoCookie => (Message::ErrorNoCookie, Message::ErrorNoCookieAdvice),
        PageError::NotThePublicAddress => {
            let link = frame.public_url(routes::Board);
            (Message::ErrorWrongAddress, Message::ErrorWrongAddressAdvice { link })
        }
        PageError::OtherPlayer(None) => {
            (Message::ErrorNobodysPage, Message::ErrorOtherPlayerAdvice)
        }
        PageError::OtherPlayer(Some(Acquaintance::Here(player))) => {
            (whose_page(player), Message::ErrorOtherPlayerAdvice)
        }
        PageError::OtherPlayer(Some(Acquaintance::SignedOut(player))) => {
            let link = frame.url(routes::EnterCode);
            (whose_page(player), Message::ErrorSignedOutAdvice { link })
        }
        PageError::OtherPlayer(Some(Acquaintance::Unknown)) => {
            (Message::ErrorOtherPlayer, Message::ErrorPlayerGoneAdvice)
        }
        PageError::TooManyVariations => (Message::ErrorDidNotWork, Message::ErrorTooManyVariations),
        PageError::UploadGone => {
            let link = frame.url(routes::Import);
            (Message::ErrorUploadGone, Message::ErrorUploadGoneAdvice { link })
        }
    };
    (heading, vec![sentence])
}

fn brief(error: &PageError) -> Option<Message> {
    match error {
        PageError::Failed(Failure::Service(Error::Busy)) => Some(Message::BriefBusy),
        PageError::Failed(Failure::Service(Error::DatabaseLocked | Error::CannotSave)) => {
            Some(Message::BriefNotSaved)
        }
        _ => None,
    }
}

fn whose_page(player: &Player) -> Message {
    player.name.clone().map_or(Message::ErrorOtherPlayer, |name| Message::ErrorPageOf { name })
}

fn did_not_work(cause: Vec<Message>) -> (Message, Vec<Message>) {
    (Message::ErrorDidNotWork, cause)
}

fn describe_failure(failure: &Failure) -> (Message, Vec<Message>) {
    let cause = match failure {
        Failure::Service(error) => return describe_service_error(error),
        Failure::CrossSite => {
            return (Message::ErrorCrossSite, vec![Message::ErrorCrossSiteAdvice]);
        }
        Failure::Body(BodyError::NoRoom) => {
            return (Message::ErrorBusy, vec![Message::ErrorNoRoomAdvice]);
        }
        Failure::NoSuchRoute | Failure::WrongMethod => {
            return describe_service_error(&Error::NotFound);
        }
        Failure::BadValue { name, .. } => Message::ErrorUnreadableValue { text: Text::of(name) },
        Failure::Body(BodyError::TooLarge(BodyLimit::Ordinary)) => {
            Message::ErrorFormTooLarge { limit: BodyLimit::ORDINARY_KIB.into() }
        }
        Failure::Body(BodyError::TooLarge(BodyLimit::Record)) => {
            Message::RecordTooLarge { limit: BodyLimit::RECORD_MIB.into() }
        }
        Failure::Body(BodyError::TooSlow | BodyError::CutShort) => Message::ErrorCutShort,
    };
    did_not_work(vec![cause])
}

fn describe_service_error(error: &Error) -> (Message, Vec<Message>) {
    let (heading, sentence) = match error {
        Error::NotFound => (Message::ErrorNotFound, Message::ErrorNotFoundAdvice),
        Error::NoSuchPuzzle | Error::NoPuzzleLeft => {
            (Message::ErrorNotFound, Message::ErrorNoPuzzleAdvice)
        }
        Error::Stale | Error::PuzzleOver => (Message::ErrorDidNotWork, Message::PageWasStale),
        Error::Refused(refusal) => return did_not_work(vec![refusal_cause(*refusal)]),
        Error::Record(error) => return did_not_work(words::records::error(error)),
        Error::Name(fault) => (Message::ErrorDidNotWork, name_fault(fault)),
        Error::WrongCode => {
            (Message::ErrorDidNotWork, Message::CodeWrong { count: LINK_CODE_MINUTES.into() })
        }
        Error::RivalAway(name) => {
            let heading = name.clone().map(|name| Message::ErrorNamedRivalAway { name });
            (heading.unwrap_or(Message::ErrorRivalAway), Message::ErrorRivalAwayAdvice)
        }
        Error::TooManyStudies => {
            (Message::ErrorDidNotWork, Message::ErrorTooManyStudies { limit: MOST_STUDIES.into() })
        }
        Error::TooManyCollectedGames => (
            Message::ErrorDidNotWork,
            Message::ErrorTooManyCollected { limit: (MOST_COLLECTED_GAMES / 1000).into() },
        ),
        Error::Unfinished => (Message::ErrorUnfinished, Message::ErrorUnfinishedAdvice),
        Error::TooOften(wait) => {
            let count = (wait.as_secs_f64() / 60.0).ceil().into();
            (Message::ErrorTooOften, Message::ErrorTooOftenAdvice { count })
        }
        Error::Busy => (Message::ErrorBusy, Message::ErrorBusyAdvice),
        Error::DatabaseLocked => (Message::ErrorLocked, Message::ErrorLockedAdvice),
        Error::CannotSave => (Message::ErrorCannotSave, Message::ErrorCannotSaveAdvice),
        Error::DatabaseLost => (Message::ErrorCannotSave, Message::ErrorDatabaseLostAdvice),
        Error::Internal => (Message::ErrorInternal, Message::ErrorInternalAdvice),
    };
    (heading, vec![sentence])
}

fn refusal_cause(refusal: Refusal) -> Message {
    match refusal {
        Refusal::GameOver => Message::GameIsOver,
        Refusal::ReadOnly => Message::ErrorReadOnly,
        Refusal::NothingToUndo => Message::NothingToUndo,
        Refusal::WrongSeat(side) => Message::ErrorWrongSeat { side },
        Refusal::Illegal(error) => words::game::illegal(error),
    }
}

pub fn name_fault(fault: &NameFault) -> Message {
    match fault {
        NameFault::Blank => Message::NameBlank,
        NameFault::TooLong => Message::NameTooLong { limit: Name::MAX_CHARS.into() },
        NameFault::Taken(name) => Message::NameTaken { name: name.clone() },
    }
}
