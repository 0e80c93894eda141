//! The list of a player's games, and searching it.

use crate::{
    opponent::{LADDER, Level},
    play::{Against, GameId, Search, WithResult},
    rules::Position,
    service::{HistoryPage, Listing, SavedGame, SeenBoard},
    web::pages::{
        parts::{Summary, Thumbnail},
        prelude::*,
    },
};

const PAGE_SIZE: u8 = 20;

#[derive(Serialize, Deserialize)]
pub struct Paging {
    before: Option<GameId>,
}

#[derive(Template)]
#[template(path = "games/list.html")]
struct GamesPage<'a> {
    frame: &'a Frame,
    games: Vec<SavedGame>,
    search: &'a Search,
    newest: Option<Address>,
    older: Option<Address>,
}

impl GamesPage<'_> {
    fn is_searching(&self) -> bool {
        *self.search != Search::default()
    }

    fn opponents() -> impl Iterator<Item = (Against, Message)> {
        let levels = LADDER.iter().map(|rung| rung.level).chain([Level::Adaptive]);
        let kinds = [
            (Against::Anyone, Message::FindAnyOpponent),
            (Against::People, Message::TwoPlayers),
            (Against::Imported, Message::FindImported),
        ];
        kinds
            .into_iter()
            .chain(levels.map(|level| (Against::Level(level), Message::OpponentIs { level })))
    }

    fn results() -> [(WithResult, Message); 5] {
        [
            (WithResult::Any, Message::FindAnyResult),
            (WithResult::Won, Message::Won),
            (WithResult::Lost, Message::Lost),
            (WithResult::Drawn, Message::Drawn),
            (WithResult::Unfinished, Message::ResultUnfinished),
        ]
    }
}

pub async fn list(
    route: routes::Games,
    visit: Visit,
    Query(Paging { before }): Query<Paging>,
    Query(search): Query<Search>,
) -> Answer {
    let HistoryPage { games, older } = match visit.visitor.id() {
        Some(player) => {
            visit.service.history.page(player, Listing::Played, &search, before, PAGE_SIZE).await?
        }
        None => HistoryPage::default(),
    };
    let newest = route.with(Some(&search).filter(|&it| *it != Search::default()));
    visit.frame.render(&GamesPage {
        frame: &visit.frame,
        games,
        search: &search,
        older: older.map(|game| newest.with(Paging { before: Some(game) })),
        newest: before.map(|_| newest),
    })
}
