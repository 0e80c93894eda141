//! What a post has done, for the next page to say once.
//!
//! It travels in a cookie. In the address it would be said again after Back or a reload, when it
//! may no longer be true.

use serde::{Deserialize, Serialize};

use crate::{
    play::Name,
    rules::Square,
    web::words::{Message, Who},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    /// These belong in the board's status line.
    Board(BoardNews),
    SettingsSaved,
    NameSaved,
    Imported(ImportNews),
    NoneTicked,
    NothingToDownload,
    GamesDeleted(u64),
    Claimed(usize),
    Released(usize),
    MarkedXot(bool),
    /// The answer was the first at a puzzle of the bank, and moved the player's rating.
    Rated,
    LessonFinished,
    RoundIsOver,
    StudiesAdded(usize),
    StudyWasStale,
    StudyDeleted,
    NothingToDrill,
    CollectionAdded {
        games: u32,
        left_out: usize,
    },
    CollectionDeleted,
    StatisticsReset,
    TokenRevoked,
    TokenIsElsewhere,
    TokenIsNewer,
    CodeSpent,
    PlayerDeleted(Option<Name>),
    PlayerAlreadyGone,
    LastBrowserStays,
    SignedOutHere(Option<Name>),
    SignedOutThere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardNews {
    Started,
    Moved,
    Undone,
    /// A hint or an undo has just cost the game its star.
    FirstHelp {
        is_undo: bool,
    },
    Resumed,
    Stale,
    NothingToUndo,
    Illegal(Square),
    NotASquare(String),
}

/// The counts of a [`crate::service::Imported`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ImportNews {
    pub added: usize,
    pub known: usize,
    pub repeated: usize,
    pub claimed: usize,
    /// The game's comments and variations were kept as a study.
    pub has_study: bool,
}

impl ImportNews {
    fn sentences(&self) -> Vec<Message> {
        let &Self { added, known, repeated, claimed, has_study } = self;
        let first = match (added, known) {
            (1, 0) => Message::DoneImport,
            // A double click sends the games twice, and it is the second answer that is shown.
            (0, 1) => Message::DoneImportBefore,
            (0, _) => Message::DoneImportAllKnown { count: known.into() },
            _ => Message::DoneImportMany { count: added.into() },
        };
        let others = [
            (added > 0 && known > 0, Message::DoneImportKnown { count: known.into() }),
            (repeated > 0, Message::DoneImportRepeated { count: repeated.into() }),
            (claimed > 0, Message::DoneClaim { count: claimed.into() }),
            (has_study, Message::DoneImportStudy),
        ];
        [first]
            .into_iter()
            .chain(others.into_iter().filter_map(|(holds, it)| holds.then_some(it)))
            .collect()
    }
}

impl Notice {
    pub fn encode(&self) -> String {
        hex::encode(serde_json::to_vec(self).unwrap_or_default())
    }

    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_slice(&hex::decode(text).ok()?).ok()
    }

    /// What to say at the top of the page.
    pub fn banner(&self) -> Vec<Message> {
        let who = |name: &Option<Name>| name.clone().map_or(Who::Unnamed, Who::Named);
        let sentence = match self {
            Self::Board(_) | Self::Rated | Self::LessonFinished => return Vec::new(),
            Self::SettingsSaved => Message::DoneSettings,
            Self::NameSaved => Message::DoneName,
            Self::Imported(news) => return news.sentences(),
            Self::NoneTicked => Message::ImportNoneTicked,
            Self::NothingToDownload => Message::NothingToDownload,
            Self::GamesDeleted(0) => Message::DoneDeleteGameBefore,
            Self::GamesDeleted(1) => Message::DoneDeleteGame,
            &Self::GamesDeleted(count) => Message::DoneDeleteGames { count: count.into() },
            &Self::Claimed(count) => Message::DoneClaim { count: count.into() },
            &Self::Released(count) => Message::DoneRelease { count: count.into() },
            Self::MarkedXot(true) => Message::DoneMarkXot,
            Self::MarkedXot(false) => Message::DoneUnmarkXot,
            Self::RoundIsOver => Message::RoundIsOver,
            &Self::StudiesAdded(count) => Message::DoneAddStudies { count: count.into() },
            Self::StudyWasStale => Message::StudyWasStale,
            Self::StudyDeleted => Message::DoneDeleteStudy,
            Self::NothingToDrill => Message::NothingToDrill,
            &Self::CollectionAdded { games, left_out } => {
                let left_out =
                    (left_out > 0).then_some(Message::LeftOut { count: left_out.into() });
                return [Message::DoneAddCollection { count: games.into() }]
                    .into_iter()
                    .chain(left_out)
                    .collect();
            }
            Self::CollectionDeleted => Message::DoneDeleteCollection,
            Self::StatisticsReset => Message::DoneReset,
            Self::TokenRevoked => Message::DoneRevoke,
            Self::TokenIsElsewhere => Message::TokenIsElsewhere,
            Self::TokenIsNewer => Message::TokenIsNewer,
            Self::CodeSpent => Message::CodeSpent,
            Self::PlayerDeleted(Some(name)) => Message::DoneDeletePlayer { name: name.clone() },
            Self::PlayerDeleted(None) => Message::DoneDeleteUnnamed,
            Self::PlayerAlreadyGone => Message::DoneDeletePlayerBefore,
            Self::LastBrowserStays => Message::LastBrowserStays,
            Self::SignedOutHere(name) => Message::DoneSignOutHere { who: who(name) },
            Self::SignedOutThere => Message::DoneSignOutThere,
        };
        vec![sentence]
    }
}
