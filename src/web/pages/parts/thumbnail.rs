//! A board too small for coordinates, by which a game is known in a list.

use askama::Template;

use crate::rules::{Color, Position};

#[derive(Template)]
#[template(path = "parts/thumbnail.svg")]
pub struct Thumbnail(pub Position);

impl askama::filters::HtmlSafe for Thumbnail {}
