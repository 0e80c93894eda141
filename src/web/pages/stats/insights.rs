//! What costs a player most: three sentences, and the charts behind them.

use super::evidence::Evidence;
use crate::{
    coach::{IdeaCost, Trend},
    play::Tally,
    practice::{
        Losses, Phase,
        insights::{Group, OpeningGroup},
    },
    rules::Color,
    web::{
        pages::{
            parts::{Reviewing, lesson_on},
            prelude::*,
        },
        position::Flag,
        words::OpeningName,
    },
};

/// A chart shows at most this many rows.
const ROWS: usize = 6;

struct Row {
    label: Message,
    link: Link,
    /// Discs lost a game, if there are enough games to say.
    discs: Option<f64>,
    remarks: Vec<Message>,
}

struct Bars {
    id: &'static str,
    heading: Message,
    rows: Vec<Row>,
    note: Option<Message>,
}

impl Bars {
    fn longest(&self) -> f64 {
        self.rows.iter().filter_map(|row| row.discs).fold(1.0, f64::max)
    }
}

#[derive(Template)]
#[template(path = "stats/insights.html")]
pub struct Insights<'a> {
    pub frame: &'a Frame,
    pub games: Group<'a>,
    pub reviewing: Reviewing,
}

impl askama::filters::HtmlSafe for Insights<'_> {}

pub fn phase_name(phase: Phase) -> Message {
    match phase {
        Phase::Opening => Message::PhaseOpening,
        Phase::Midgame => Message::PhaseMidgame,
        Phase::Endgame => Message::PhaseEndgame,
    }
}

pub fn color_name(color: Color) -> Message {
    color.pick(Message::AsBlack, Message::AsWhite)
}

/// `None` unless the games are in order and have dates.
pub fn period_name(period: &Group) -> Option<Message> {
    let (since, until) = (period.0.first()?.date?, period.0.last()?.date?);
    Some(if since == until {
        Message::PeriodOn { since }
    } else {
        Message::Period { since, until }
    })
}

fn results(tally: &Tally) -> Message {
    Message::RecentTally {
        own: tally.won().into(),
        theirs: tally.lost.into(),
        drawn: tally.drawn.into(),
    }
}

fn trend(trend: Trend) -> Message {
    match trend {
        Trend::Improving => Message::TrendImproving,
        Trend::Steady => Message::TrendSteady,
        Trend::Worsening => Message::TrendWorsening,
    }
}

impl Insights<'_> {
    fn link(&self, evidence: Evidence) -> Link {
        self.frame.url(routes::InsightGames.with(evidence))
    }

    /// The phase, the opening and the habit that cost most.
    fn sentences(&self) -> Vec<Message> {
        let Some((phase, discs)) = self.games.costliest_phase() else { return Vec::new() };
        let (count, link) = (discs.round().into(), self.link(Evidence::of_phase(phase)));
        let phase = match phase {
            _ if discs < 1.0 => Message::NoCostlyPhase,
            Phase::Opening => Message::CostliestIsOpening { count, link },
            Phase::Midgame => Message::CostliestIsMidgame { count, link },
            Phase::Endgame => Message::CostliestIsEndgame { count, link },
        };
        let opening = match self.games.costliest_opening() {
            Ok((_, discs)) if discs < 1.0 => Message::NoCostlyOpening,
            Ok((group, discs)) => Message::CostliestOpening {
                line: OpeningName(group.name),
                color: group.color.into(),
                count: discs.round().into(),
                total: group.games.reviewed().into(),
                link: self.link(Evidence::of_opening(&group)),
            },
            Err(lacking) => Message::OpeningsNeedMore { count: lacking.into() },
        };
        let habit = self.games.costliest_idea().map_or(
            Message::NoCostlyHabit,
            |IdeaCost { concept, discs_a_game, .. }| Message::CostliestHabit {
                concept,
                count: discs_a_game.round().max(1.0).into(),
                link: self.frame.url(lesson_on(concept)),
            },
        );
        vec![phase, opening, habit]
    }

    fn row(
        &self,
        label: Message,
        evidence: Evidence,
        games: &Group,
        discs: impl Fn(&Losses) -> f64,
    ) -> Row {
        let lacking = (games.lacking() > 0)
            .then(|| Message::NeedsMoreGames { count: games.lacking().into() });
        let remarks = [results(&games.tally())].into_iter().chain(lacking).collect();
        Row { label, link: self.link(evidence), discs: games.sound_mean(discs), remarks }
    }

    fn charts(&self) -> Vec<Bars> {
        let all = &self.games;
        let phase = |phase| Row {
            remarks: Vec::new(),
            ..self.row(phase_name(phase), Evidence::of_phase(phase), all, |it| it.in_phase(phase))
        };
        let habit = |cost: IdeaCost| Row {
            label: Message::PuzzleOnTheme { concept: cost.concept },
            link: self.link(Evidence { idea: Some(cost.concept), ..Evidence::default() }),
            discs: Some(cost.discs_a_game),
            remarks: cost.trend.map(trend).into_iter().collect(),
        };
        let color = |color| {
            let evidence = Evidence { color: Some(color), ..Evidence::default() };
            self.row(color_name(color), evidence, &all.with_color(color), Losses::total)
        };
        let opening = |group: OpeningGroup| {
            let label =
                Message::OpeningAs { line: OpeningName(group.name), color: group.color.into() };
            self.row(label, Evidence::of_opening(&group), &group.games, |it| {
                it.in_phase(Phase::Opening)
            })
        };
        let period = |(index, games): (usize, &Group)| {
            Some(self.row(
                period_name(games)?,
                Evidence { period: Some(index), ..Evidence::default() },
                games,
                Losses::total,
            ))
        };
        let (periods, trend_note) = match all.periods() {
            Ok(periods) => (periods.iter().enumerate().filter_map(period).collect(), None),
            Err(lacking) => (Vec::new(), Some(Message::TrendNeedsMore { count: lacking.into() })),
        };
        let bars = |id, heading, rows, note| Bars { id, heading, rows, note };
        let mut charts = vec![
            bars("phases", Message::ByPhase, Phase::ALL.map(phase).into(), None),
            bars(
                "habits",
                Message::ByHabit,
                all.ideas().into_iter().take(ROWS).map(habit).collect(),
                None,
            ),
            bars("colors", Message::ByColor, Color::BOTH.map(color).into(), None),
            bars(
                "openings",
                Message::ByOpening,
                all.by_opening().into_iter().take(ROWS).map(opening).collect(),
                None,
            ),
            bars("trend", Message::ByDate, periods, trend_note),
        ];
        charts.retain(|chart| !chart.rows.is_empty() || chart.note.is_some());
        charts
    }

    fn wins_let_go(&self) -> Message {
        let link = self.link(Evidence { let_go: Some(Flag::On), ..Evidence::default() });
        Message::WinsLetGo { count: self.games.with_wins_let_go().0.len().into(), link }
    }
}
