//! A player's preferences.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// A language's tag, such as `de` or `zh-Hans`.
pub type LanguageTag = ArrayString<16>;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum BoardColor {
    #[default]
    Green,
    Blue,
    Wood,
    Plum,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// If this is `None`, the browser's language decides.
    pub language: Option<LanguageTag>,
    pub board: BoardColor,
    pub large_squares: bool,
    pub letters: bool,
    pub legal_marks: bool,
    pub motion: bool,
    pub sound: bool,
    pub auto_pause: bool,
    pub stop_at_blunders: bool,
    pub show_stable: bool,
    pub show_corner_gifts: bool,
}

impl Settings {
    /// These settings, with only what a person changed between `shown` and `sent`. So a page that has
    /// been open for a while undoes nothing that was chosen elsewhere since.
    pub fn with_changes(self, shown: Self, sent: Self) -> Self {
        macro_rules! merged {
            ($($field:ident),+) => {
                Self { $($field: if sent.$field == shown.$field { self.$field } else { sent.$field }),+ }
            };
        }
        merged!(
            language,
            board,
            large_squares,
            letters,
            legal_marks,
            motion,
            sound,
            auto_pause,
            stop_at_blunders,
            show_stable,
            show_corner_gifts
        )
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            board: BoardColor::default(),
            large_squares: false,
            letters: false,
            legal_marks: true,
            motion: true,
            sound: false,
            auto_pause: true,
            stop_at_blunders: false,
            show_stable: false,
            show_corner_gifts: false,
        }
    }
}
