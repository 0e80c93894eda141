//! The ideas that teachers use, a module each. `answer` and `flips` hold what several of them share.

mod anchor_disc;
mod answer;
mod breaking_a_wall;
mod c_square;
mod corner;
mod corner_sacrifice;
mod counting;
mod diagonal;
mod flips;
mod forced_pass;
mod frontier;
mod key_square;
mod mobility;
mod parity;
mod poisoned_move;
mod quiet_move;
mod stable_discs;
mod stoner_trap;
mod tempo;
mod too_many_discs;
mod unbalanced_edge;
mod wedge;
mod x_square;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};
use utoipa::ToSchema;

pub(super) use self::{
    answer::{corner_can_wait, threat_to},
    flips::small_move,
};
use super::Idea;

macro_rules! ideas {
    ($($concept:ident => $file:ident,)+) => {
        /// The names are stable: programs read them, and each is the address of a lesson.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, IntoStaticStr, ToSchema)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Concept {
            $($concept),+
        }

        impl Concept {
            pub const ALL: &[Self] = &[$(Self::$concept),+];

            pub fn idea(self) -> &'static Idea {
                match self {
                    $(Self::$concept => &$file::IDEA),+
                }
            }

            /// Checks a sentence by the tests' own rules. `None` if it is not one of this idea's.
            #[cfg(test)]
            pub(super) fn is_true(self, said: &super::Sentence, evidence: &super::tests::Evidence) -> Option<bool> {
                match self {
                    $(Self::$concept => $file::tests::is_true(said, evidence)),+
                }
            }
        }
    };
}

ideas! {
    TooManyDiscs => too_many_discs,
    Mobility => mobility,
    Frontier => frontier,
    QuietMove => quiet_move,
    BreakingAWall => breaking_a_wall,
    KeySquare => key_square,
    PoisonedMove => poisoned_move,
    Tempo => tempo,
    XSquare => x_square,
    CSquare => c_square,
    Corner => corner,
    Wedge => wedge,
    UnbalancedEdge => unbalanced_edge,
    CornerSacrifice => corner_sacrifice,
    StonerTrap => stoner_trap,
    AnchorDisc => anchor_disc,
    Diagonal => diagonal,
    StableDiscs => stable_discs,
    Parity => parity,
    ForcedPass => forced_pass,
    Counting => counting,
}

impl Concept {
    /// Whether praise by the one idea would only repeat praise by the other.
    pub(super) fn is_akin_to(self, other: Self) -> bool {
        let opening_little = [Self::Frontier, Self::QuietMove, Self::Tempo];
        let wanted_by_both = [Self::KeySquare, Self::Parity, Self::QuietMove];
        let holds_both = |kin: [Self; 3]| kin.contains(&self) && kin.contains(&other);
        self == other || holds_both(opening_little) || holds_both(wanted_by_both)
    }
}
