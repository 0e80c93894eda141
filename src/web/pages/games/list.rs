//! The list of a player's games, and searching it.

use crate::{
    opponent::{LADDER, Level},
    play::{Against, AsColor, GameId, Search, Whose, WithResult},
    rules::Position,
    service::{HistoryPage, Import, Listing, SavedGame, SeenBoard},
    web::pages::{
        parts::{Asset, Reviewing, Summary, Thumbnail},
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
    imports: Vec<Import>,
    reviewing: Reviewing,
}

impl GamesPage<'_> {
    fn is_searching(&self) -> bool {
        *self.search != Search::default()
    }

    fn is_filtering(&self) -> bool {
        Search { words: String::new(), ..self.search.clone() } != Search::default()
    }

    fn owners() -> [(Whose, Message); 4] {
        [
            (Whose::All, Message::FindAllGames),
            (Whose::Here, Message::FindPlayedHere),
            (Whose::Claimed, Message::FindClaimed),
            (Whose::Others, Message::FindOthers),
        ]
    }

    fn colors() -> [(AsColor, Message); 3] {
        [
            (AsColor::Either, Message::EitherColor),
            (AsColor::Black, Message::AsBlack),
            (AsColor::White, Message::AsWhite),
        ]
    }

    /// What it was, and the search that finds its games.
    fn import(&Import { id, games, at }: &Import) -> (Message, Search) {
        let words =
            Message::ImportedAt { count: games.into(), date: at.date(), time: Text(at.of_day()) };
        (words, Search { import: Some(id), ..Search::default() })
    }

    fn opponents() -> impl Iterator<Item = (Against, Message)> {
        let levels = LADDER.iter().map(|rung| rung.level).chain([Level::Adaptive]);
        let kinds =
            [(Against::Anyone, Message::FindAnyOpponent), (Against::People, Message::TwoPlayers)];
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
    let imports = match visit.visitor.id() {
        Some(player) => visit.service.history.imports(player).await?,
        None => Vec::new(),
    };
    let newest = route.with(Some(&search).filter(|&it| *it != Search::default()));
    visit.frame.render(&GamesPage {
        frame: &visit.frame,
        games,
        search: &search,
        older: older.map(|game| newest.with(Paging { before: Some(game) })),
        imports,
        reviewing: Reviewing::on(&visit, route).await?,
        newest: before.map(|_| newest),
    })
}
