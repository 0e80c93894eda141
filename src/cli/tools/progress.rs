//! The bar that a long command shows.

use indicatif::{ProgressBar, ProgressStyle};

pub fn progress(label: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    ProgressBar::no_length()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(label)
}
