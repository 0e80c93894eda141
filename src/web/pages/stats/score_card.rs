//! A player's results against one rival: a bar, and only the counts that are not zero.

use crate::{
    play::{Handicap, Rival, Series},
    web::{
        pages::{parts::Portrait, prelude::*},
        words::game as words,
    },
};

#[derive(Template)]
#[template(path = "stats/score_card.html")]
pub struct ScoreCard<'a> {
    pub series: &'a Series,
}

impl askama::filters::HtmlSafe for ScoreCard<'_> {}

/// The games that ended in one way. Its place in the bar is in percent.
struct Share {
    class: &'static str,
    words: Message,
    start: f64,
    width: f64,
}

impl ScoreCard<'_> {
    fn shares(&self) -> Vec<Share> {
        let tally = self.series.tally;
        let counted = |games: u32, say: fn(_) -> Message| (games, say(games.into()));
        let kinds = [
            ("won", counted(tally.won_unaided, |count| Message::TallyWon { count })),
            ("helped", counted(tally.won_with_help, |count| Message::TallyWonWithHelp { count })),
            ("drawn", counted(tally.drawn, |count| Message::TallyDrawn { count })),
            ("lost", counted(tally.lost, |count| Message::TallyLost { count })),
            ("unfinished", counted(tally.unfinished, |count| Message::TallyUnfinished { count })),
        ];
        let mut end = 0.0;
        let share = |(class, (games, words)): (_, (u32, _))| {
            let (start, width) = (end, 100.0 * f64::from(games) / f64::from(tally.played()));
            end += width;
            (games > 0).then_some(Share { class, words, start, width })
        };
        kinds.into_iter().filter_map(share).collect()
    }

    fn corners(&self) -> Option<Message> {
        let Series { rival, handicap, .. } = self.series;
        let who = if let Rival::Computer(_) = rival { Who::Computer } else { words::rival(rival) };
        (*handicap != Handicap::NONE).then(|| words::handicap(*handicap, who))
    }

    fn played(&self) -> Message {
        Message::TallyPlayed { count: self.series.tally.played().into() }
    }

    fn best_win(&self) -> Option<Message> {
        self.series.tally.best_win.map(|lead| Message::TallyBestWin { count: lead.into() })
    }
}
