//! The games and positions behind one row of the insights.

use super::insights::{color_name, period_name, phase_name};
use crate::{
    coach::Concept,
    practice::{
        Losses, Phase,
        insights::{Group, OpeningGroup, OwnGame},
    },
    rules::Color,
    service::{Error, SavedGame},
    web::{
        pages::{
            parts::{Summary, Thumbnail, lesson_on},
            prelude::*,
        },
        position::Flag,
        words::OpeningName,
    },
};

const LISTED: usize = 40;

/// Which row is asked for.
#[derive(Default, Serialize, Deserialize)]
pub struct Evidence {
    pub phase: Option<Phase>,
    pub idea: Option<Concept>,
    pub color: Option<Color>,
    /// By its English name, together with `color`.
    pub opening: Option<String>,
    pub period: Option<usize>,
    pub let_go: Option<Flag>,
}

impl Evidence {
    pub fn of_phase(phase: Phase) -> Self {
        Self { phase: Some(phase), ..Self::default() }
    }

    pub fn of_opening(group: &OpeningGroup) -> Self {
        Self { opening: Some(group.name.into()), color: Some(group.color), ..Self::default() }
    }

    /// Its heading and its games. `None` if the insights have no such row.
    fn pick<'a>(&self, all: Group<'a>) -> Option<(Message, Group<'a>)> {
        Some(match *self {
            Self { phase: Some(phase), .. } => (phase_name(phase), all),
            Self { idea: Some(concept), .. } => {
                (Message::PuzzleOnTheme { concept }, all.hurt_by(concept))
            }
            Self { opening: Some(ref name), color, .. } => {
                let group = all
                    .by_opening()
                    .into_iter()
                    .find(|it| it.name == name && Some(it.color) == color)?;
                (
                    Message::OpeningAs { line: OpeningName(group.name), color: group.color.into() },
                    group.games,
                )
            }
            Self { color: Some(color), .. } => (color_name(color), all.with_color(color)),
            Self { period: Some(index), .. } => {
                let period = all.periods().ok()?.into_iter().nth(index)?;
                (period_name(&period)?, period)
            }
            Self { let_go, .. } => {
                (let_go.map(|_| Message::WonPositionsLetGo)?, all.with_wins_let_go())
            }
        })
    }

    fn phase(&self) -> Option<Phase> {
        self.phase.or(self.opening.as_ref().map(|_| Phase::Opening))
    }

    /// The discs that the row counts.
    fn discs(&self, losses: &Losses) -> f64 {
        match (self.phase(), self.idea) {
            (Some(phase), _) => losses.in_phase(phase),
            (_, Some(idea)) => losses.to_idea(idea),
            _ => losses.total(),
        }
    }

    /// The index of the move that best shows it.
    fn move_in(&self, game: &OwnGame) -> Option<usize> {
        match (self.phase(), self.idea) {
            (Some(phase), _) => game.losses.as_ref()?.worst_move_in(phase),
            (_, Some(idea)) => game.losses.as_ref()?.worst_move_for(idea),
            _ => self.let_go.and(game.let_go()),
        }
    }
}

struct Row {
    game: SavedGame,
    at_move: Option<usize>,
    discs: Option<f64>,
}

impl Row {
    fn thumbnail(&self) -> Thumbnail {
        Thumbnail(self.game.table.game.position_at(self.at_move.unwrap_or(usize::MAX)))
    }

    /// Just after its move, where the analysis board says what was wrong with it.
    fn address(&self) -> Address {
        self.at_move.map_or(routes::Review(self.game.id).with([("full", true)]), |index| {
            routes::Game(self.game.id).at(index + 1)
        })
    }

    fn facts(&self) -> Vec<Message> {
        let discs = self.discs.map(|discs| Message::DiscsLost { count: discs.round().into() });
        discs
            .into_iter()
            .chain(self.at_move.map(|index| Message::SeeMove { number: (index + 1).into() }))
            .collect()
    }
}

#[derive(Template)]
#[template(path = "stats/evidence.html")]
struct EvidencePage<'a> {
    frame: &'a Frame,
    heading: Message,
    count: Message,
    idea: Option<Concept>,
    rows: Vec<Row>,
}

pub async fn show(
    _: routes::InsightGames,
    visit: Visit,
    Query(evidence): Query<Evidence>,
) -> Answer {
    let player = visit.visitor.owner()?;
    let all = visit.service.statistics.own_games(player).await?;
    let (heading, Group(mut games)) =
        evidence.pick(Group(all.iter().collect())).ok_or(Error::NotFound)?;
    let discs = |game: &OwnGame| game.losses.as_ref().map(|it| evidence.discs(it));
    games.sort_by(|one, other| discs(other).unwrap_or(-1.0).total_cmp(&discs(one).unwrap_or(-1.0)));
    let total = games.len().into();
    let count = if games.len() > LISTED {
        Message::CostliestOfTotal { count: LISTED.into(), total }
    } else {
        Message::CostliestFirst
    };
    games.truncate(LISTED);
    let mut saved =
        visit.service.history.games(player, &Vec::from_iter(games.iter().map(|it| it.id))).await?;
    let row = |own: &OwnGame| {
        let game = saved.swap_remove(saved.iter().position(|it| it.id == own.id)?);
        Some(Row { game, at_move: evidence.move_in(own), discs: discs(own) })
    };
    let rows = games.into_iter().filter_map(row).collect();
    visit.frame.render(&EvidencePage {
        frame: &visit.frame,
        heading,
        count,
        idea: evidence.idea,
        rows,
    })
}
