//! The numbers by which stored things are known. None is ever used twice.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )+};
}

ids!(
    PlayerId,
    GameId,
    PuzzleId,
    StudyId,
    CollectionId,
    RoundId,
    /// The games that one import added.
    ImportId,
    /// The tie between one browser and one player.
    LinkId
);
