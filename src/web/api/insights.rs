//! What costs a player most.

use axum::Json;
use serde::Serialize;
use utoipa::ToSchema;

use super::{error::Answer, extract::Call};
use crate::{
    coach::Concept,
    practice::{Phase, insights::Group},
    rules::Color,
};

#[derive(Serialize, ToSchema)]
pub struct ColorResults {
    color: Color,
    won: u32,
    drawn: u32,
    lost: u32,
}

impl ColorResults {
    fn of(color: Color, games: &Group) -> Self {
        let tally = games.tally();
        Self { color, won: tally.won(), drawn: tally.drawn, lost: tally.lost }
    }
}

#[derive(Serialize, ToSchema)]
pub struct PhaseLoss {
    phase: Phase,
    discs_lost: f64,
}

#[derive(Serialize, ToSchema)]
pub struct OpeningResults {
    /// The name that the first five moves have.
    opening: &'static str,
    #[serde(flatten)]
    results: ColorResults,
    games: usize,
    reviewed: usize,
    /// In the first 20 moves.
    discs_lost: f64,
}

#[derive(Serialize, ToSchema)]
pub struct IdeaLoss {
    concept: Concept,
    discs_lost: f64,
}

/// Each `discs_lost` is a mean over reviewed games, however few, and zero if there are none.
#[derive(Serialize, ToSchema)]
pub struct Insights {
    /// Your own: those finished here from their beginning, and those claimed.
    games: usize,
    /// The rest are being reviewed in the background.
    reviewed: usize,
    colors: Vec<ColorResults>,
    phases: Vec<PhaseLoss>,
    /// The most played first.
    openings: Vec<OpeningResults>,
    /// The costliest first.
    ideas: Vec<IdeaLoss>,
}

/// Get what costs you most
#[utoipa::path(get, path = "/insights", security(("token" = [])), responses((status = OK, description = "The insights", body = Insights)))]
pub async fn insights(call: Call) -> Answer<Insights> {
    let games = call.service.statistics.own_games(call.player).await?;
    let all = Group(games.iter().collect());
    let lost_in = |games: &Group, phase| games.mean(|it| it.in_phase(phase)).unwrap_or_default();
    let openings = all.by_opening().into_iter().map(|it| OpeningResults {
        opening: it.name,
        results: ColorResults::of(it.color, &it.games),
        games: it.games.0.len(),
        reviewed: it.games.reviewed(),
        discs_lost: lost_in(&it.games, Phase::Opening),
    });
    Ok(Json(Insights {
        games: games.len(),
        reviewed: all.reviewed(),
        colors: Color::BOTH.map(|color| ColorResults::of(color, &all.with_color(color))).into(),
        phases: Phase::ALL
            .map(|phase| PhaseLoss { phase, discs_lost: lost_in(&all, phase) })
            .into(),
        openings: openings.collect(),
        ideas: all
            .ideas()
            .iter()
            .map(|it| IdeaLoss { concept: it.concept, discs_lost: it.discs_a_game })
            .collect(),
    }))
}
