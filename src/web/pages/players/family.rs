//! The players of this browser, side by side.

use crate::{
    course::LESSONS,
    opponent::{LADDER, Level, Rung},
    play::Player,
    service::Activity,
    web::pages::{parts::Portrait, prelude::*},
};

struct Member {
    player: Player,
    /// The rungs that they have beaten, weakest first.
    beaten: Vec<Level>,
    lessons: usize,
    week: Activity,
}

#[derive(Template)]
#[template(path = "players/family.html")]
struct FamilyPage<'a> {
    frame: &'a Frame,
    members: Vec<Member>,
}

impl Member {
    fn who(&self) -> Who {
        Who::from(&self.player)
    }

    fn stars(&self) -> Message {
        Message::FamilyStars { count: self.beaten.len().into(), total: LADDER.len().into() }
    }

    fn course(&self) -> Message {
        Message::ProgressLessons { count: self.lessons.into(), total: LESSONS.len().into() }
    }

    fn this_week(&self) -> [Message; 2] {
        let Activity { games, wins, puzzles } = self.week;
        [
            Message::FamilyGames { count: games.into(), own: wins.into() },
            Message::FamilyPuzzles { count: puzzles.into() },
        ]
    }
}

pub async fn show(_: routes::Family, visit: Visit) -> Answer {
    let (service, mut members) = (&visit.service, Vec::new());
    for player in service.players.on(&visit.visitor.browser).await? {
        let beaten = service.statistics.beaten_levels(player.id).await?;
        members.push(Member {
            beaten: LADDER
                .iter()
                .map(|&Rung { level, .. }| level)
                .filter(|it| beaten.contains(it))
                .collect(),
            lessons: service.course.progress_of(player.id).await?.lessons_finished(),
            week: service.statistics.last_week(player.id, visit.visitor.now).await?,
            player,
        });
    }
    visit.frame.render(&FamilyPage { frame: &visit.frame, members })
}
