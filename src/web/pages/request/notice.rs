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
    Imported,
    AlreadyImported,
    ImportedMany {
        added: usize,
        known: usize,
    },
    NoneTicked,
    GameDeleted,
    GameAlreadyGone,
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
    Resumed,
    Stale,
    NothingToUndo,
    Illegal(Square),
    NotASquare(String),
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
            Self::Board(_) => return Vec::new(),
            Self::SettingsSaved => Message::DoneSettings,
            Self::NameSaved => Message::DoneName,
            Self::Imported => Message::DoneImport,
            Self::AlreadyImported => Message::DoneImportBefore,
            // A double click sends the games twice, and it is the second answer that is shown.
            &Self::ImportedMany { added: 0, known } => {
                Message::DoneImportAllKnown { count: known.into() }
            }
            &Self::ImportedMany { added, known } => {
                let known = (known > 0).then_some(Message::DoneImportKnown { count: known.into() });
                return [Message::DoneImportMany { count: added.into() }]
                    .into_iter()
                    .chain(known)
                    .collect();
            }
            Self::NoneTicked => Message::ImportNoneTicked,
            Self::GameDeleted => Message::DoneDeleteGame,
            Self::GameAlreadyGone => Message::DoneDeleteGameBefore,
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
