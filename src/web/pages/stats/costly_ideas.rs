//! The ideas that have cost a player most of late.

use crate::{
    coach::{IdeaCost, Trend},
    service::CostlyIdeas,
    web::pages::{parts::lesson_on, prelude::*},
};

const SHOWN: usize = 5;

/// Renders as nothing until a review has found something.
#[derive(Template)]
#[template(path = "stats/costly_ideas.html")]
pub struct CostlyIdeasCard<'a> {
    pub frame: &'a Frame,
    pub costs: CostlyIdeas,
}

impl askama::filters::HtmlSafe for CostlyIdeasCard<'_> {}

impl CostlyIdeasCard<'_> {
    fn about(&self) -> Message {
        Message::CostlyIdeasAbout { count: self.costs.games.into() }
    }

    fn size(cost: &IdeaCost) -> Message {
        Message::DiscsAGame { count: cost.discs_a_game.round().into() }
    }

    fn trend(cost: &IdeaCost) -> Option<Message> {
        cost.trend.map(|trend| match trend {
            Trend::Improving => Message::TrendImproving,
            Trend::Steady => Message::TrendSteady,
            Trend::Worsening => Message::TrendWorsening,
        })
    }
}
