//! The guide. Its diagrams are played out by the rules from lists of moves.

use askama::Template;
use strum::VariantArray;

use crate::{
    rules::{BadTranscript, Color, Game},
    web::{
        failure::Failure,
        pages::{
            address::{Address, Destination},
            diagram::Diagram,
            error::Answer,
            frame::Frame,
            routes,
            visit::Visit,
        },
        words::{Message, filters},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Chapter {
    Rules,
    Example,
    Directions,
    Passes,
    Corners,
    Mobility,
    Stable,
    Questions,
}

impl Destination for Chapter {
    fn address(&self) -> Address {
        routes::Chapter(self.to_string()).address()
    }
}

impl Chapter {
    fn title(self) -> Message {
        match self {
            Self::Rules => Message::ChapterRules,
            Self::Example => Message::ChapterExample,
            Self::Directions => Message::ChapterDirections,
            Self::Passes => Message::ChapterPasses,
            Self::Corners => Message::ChapterCorners,
            Self::Mobility => Message::ChapterMobility,
            Self::Stable => Message::ChapterStable,
            Self::Questions => Message::ChapterQuestions,
        }
    }
}

#[derive(Template)]
#[template(path = "guide/page.html")]
struct ChapterPage<'a> {
    frame: &'a Frame,
    chapter: Chapter,
}

impl ChapterPage<'_> {
    fn next(&self) -> Option<Chapter> {
        Chapter::VARIANTS.get(self.chapter as usize + 1).copied()
    }
}

/// The board after `moves`, with the last of them marked.
fn after(moves: &str) -> Result<Diagram, BadTranscript> {
    let game = Game::default().after_transcript(moves)?;
    Ok(Diagram::of(game.position()).showing(&game.plies()[game.len().saturating_sub(1)..]))
}

/// The board after `moves`, with the next side's choices marked.
fn choices(moves: &str) -> Result<Diagram, BadTranscript> {
    Ok(Diagram::of(after(moves)?.position).with_marks())
}

/// The board after `moves`, with the stable discs marked.
fn stable(moves: &str) -> Result<Diagram, BadTranscript> {
    let position = after(moves)?.position;
    Ok(Diagram { stable: position.stable(), ..Diagram::of(position) })
}

fn disc_counts(diagram: &Diagram) -> Message {
    let [own, theirs] = Color::BOTH.map(|color| diagram.position.count(color).into());
    Message::DiscCounts { own, theirs }
}

fn mobility_caption(diagram: &Diagram) -> Message {
    let [own, theirs] = Color::BOTH.map(|color| diagram.position.moves_for(color).len().into());
    Message::MobilityFigure { own, theirs }
}

pub async fn first_chapter(_: routes::Learn, visit: Visit) -> Answer {
    visit.frame.render(&ChapterPage { frame: &visit.frame, chapter: Chapter::Rules })
}

pub async fn chapter(routes::Chapter(name): routes::Chapter, visit: Visit) -> Answer {
    let chapter = name.parse().map_err(|_| Failure::NoSuchRoute)?;
    visit.frame.render(&ChapterPage { frame: &visit.frame, chapter })
}
