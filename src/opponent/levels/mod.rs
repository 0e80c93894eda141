//! The computer's levels, a file each.

mod adaptive;
mod bear;
mod beginner;
mod crab;
mod easy;
mod elephant;
mod expert;
mod fox;
mod hard;
mod medium;
mod octopus;
mod owl;
mod puppy;
mod squirrel;
mod tortoise;
mod wolf;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::Profile;

macro_rules! levels {
    ($($(#[$attribute:meta])* $level:ident => $file:ident,)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
        #[derive(Display, EnumCount, EnumString, IntoStaticStr)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Level {
            $($(#[$attribute])* $level),+
        }

        impl Level {
            /// In the order of the list. For the order of strength, see `LADDER`.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$level),+];

            pub fn profile(self) -> &'static Profile {
                match self {
                    $(Self::$level => &$file::PROFILE),+
                }
            }
        }
    };
}

// Games are stored under these names, and programs read `/stats` by position. So never rename a
// level, and add a new one at the end.
levels! {
    Beginner => beginner,
    #[default]
    Easy => easy,
    Medium => medium,
    Hard => hard,
    Expert => expert,
    /// Follows a player's results, so it exists only in stored games.
    Adaptive => adaptive,
    Puppy => puppy,
    Squirrel => squirrel,
    Tortoise => tortoise,
    Crab => crab,
    Fox => fox,
    Bear => bear,
    Owl => owl,
    Wolf => wolf,
    Elephant => elephant,
    Octopus => octopus,
}

impl Level {
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}
