//! How the computer chooses its move: the ladder of levels, and Match me.

mod animal;
mod balanced_opening;
mod chance;
mod computer;
mod dial;
mod ladder;
mod levels;
mod profile;
#[cfg(test)]
mod tests;

use animal::Animal;
pub use balanced_opening::balanced_opening;
pub use computer::Opponent;
pub use dial::{Dial, DialChange};
pub use ladder::{LADDER, Rung};
pub use levels::Level;
use profile::{Context, Profile, Style, portrait};
