//! Choosing an opponent and starting a game, from the beginning or from any position.

use std::fmt;

use askama::Template;
use serde::{Deserialize, Serialize};

use super::{
    address::{Address, Destination},
    diagram::Diagram,
    error::{Answer, PageError},
    error_page::name_fault,
    extract::{Post, Query},
    frame::Frame,
    routes::{self, Moves},
    summary::Summary,
    visit::Visit,
};
use crate::{
    opponent::{Dial, LADDER, Level},
    play::{GameId, Handicap, Name, NameFault, Player, PlayerId, Refusal, Rival},
    rules::{Color, Game},
    service::{Error, NewGame, SavedGame, Start},
    web::words::{Message, Who, filters, game as words},
};

/// The form's `level`: a level's name, `two` for a guest, or `player-N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Pick {
    Level(Level),
    Player(PlayerId),
    Guest,
}

impl fmt::Display for Pick {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(formatter),
            Self::Player(id) => write!(formatter, "player-{id}"),
            Self::Guest => formatter.write_str("two"),
        }
    }
}

impl From<Pick> for String {
    fn from(pick: Pick) -> Self {
        pick.to_string()
    }
}

impl TryFrom<String> for Pick {
    type Error = strum::ParseError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.strip_prefix("player-").and_then(|id| id.parse().ok()) {
            Some(id) => Ok(Self::Player(PlayerId(id))),
            None if text == "two" => Ok(Self::Guest),
            None => text.parse().map(Self::Level),
        }
    }
}

/// The form. As a query, it is what the page starts out showing.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choices {
    level: Option<Pick>,
    /// The guest's name, if they want one.
    guest: Option<String>,
    color: Option<Color>,
    handicap: Option<Handicap>,
    random_opening: Option<String>,
    /// The position to play on from.
    start: Option<String>,
    moves: Option<String>,
    /// The unfinished game that the person has agreed to set aside.
    replaces: Option<GameId>,
    /// The game that was on the board when the form was shown.
    follows: Option<GameId>,
}

impl Choices {
    pub fn asking_for(new: &NewGame, follows: Option<GameId>) -> Self {
        let (level, guest) = match &new.rival {
            Rival::Computer(level) => (Pick::Level(*level), None),
            Rival::Player(player) => (Pick::Player(player.id), None),
            Rival::Deleted => (Pick::Guest, None),
            Rival::Guest(name) => (Pick::Guest, name.as_ref().map(Name::to_string)),
        };
        let common =
            Self { level: Some(level), guest, color: Some(new.seat), follows, ..Self::default() };
        match &new.start {
            &Start::Standard(handicap) => Self { handicap: Some(handicap), ..common },
            &Start::BalancedOpening(handicap) => {
                Self { handicap: Some(handicap), random_opening: Some("on".into()), ..common }
            }
            Start::From(game) => {
                let Moves { start, moves } = Moves::of(game);
                Self { start, moves, ..common }
            }
        }
    }

    fn position(&self) -> Result<Option<Game>, PageError> {
        if self.start.is_none() && self.moves.is_none() {
            return Ok(None);
        }
        let game = Moves { start: self.start.clone(), moves: self.moves.clone() }.game()?;
        game.position().turn().map(|_| Some(game)).ok_or(Error::from(Refusal::GameOver).into())
    }

    fn guest_name(&self) -> Result<Option<Name>, NameFault> {
        let typed = self.guest.as_deref().filter(|name| !name.trim().is_empty());
        typed.filter(|_| self.level == Some(Pick::Guest)).map(Name::typed).transpose()
    }

    /// A guest who had a player's name could not be told from them at the board.
    async fn guest_fault(&self, visit: &Visit) -> Result<Option<Message>, Error> {
        Ok(match self.guest_name() {
            Ok(Some(name)) => {
                let players = visit.service.players_on(&visit.visitor.browser).await?;
                players
                    .iter()
                    .any(|player| player.is_called(&name))
                    .then_some(Message::GuestNameTaken { name })
            }
            result => result.err().as_ref().map(name_fault),
        })
    }

    fn new_game(&self) -> Result<NewGame, PageError> {
        let rival = match self.level.unwrap_or(Pick::Level(Level::default())) {
            Pick::Level(level) => Rival::Computer(level),
            Pick::Player(id) => Rival::Player(Player { id, name: None }),
            Pick::Guest => Rival::Guest(self.guest_name().map_err(Error::from)?),
        };
        let handicap = self.handicap.unwrap_or_default();
        let start = match self.position()? {
            Some(_) if handicap != Handicap::NONE => {
                return Err(PageError::Unreadable(Some("handicap".into())));
            }
            Some(game) => Start::From(game),
            None if self.random_opening.is_some() => Start::BalancedOpening(handicap),
            None => Start::Standard(handicap),
        };
        Ok(NewGame { rival, seat: self.color.unwrap_or_default(), start })
    }
}

#[derive(Template)]
#[template(path = "new_game.html")]
struct NewGamePage<'a> {
    frame: &'a Frame,
    /// Where the form posts, with what it carries unseen.
    post: Address,
    rivals: Vec<(Pick, Who, Message)>,
    picked: Pick,
    guest: &'a str,
    guest_fault: Option<Message>,
    color: Color,
    handicap: Handicap,
    is_random: bool,
    unfinished: Option<&'a SavedGame>,
    from: Option<Diagram>,
}

impl NewGamePage<'_> {
    fn handicaps() -> impl Iterator<Item = (Handicap, Message)> {
        Handicap::all().into_iter().map(|handicap| match handicap.corners().into() {
            count if handicap < Handicap::NONE => (handicap, Message::HandicapOpponents { count }),
            _ => (handicap, words::handicap(handicap, Who::Guest)),
        })
    }
}

fn describe(level: Level, dial: Dial) -> Message {
    match level {
        Level::Beginner => Message::AboutBeginner,
        Level::Easy => Message::AboutEasy,
        Level::Medium => Message::AboutMedium,
        Level::Hard => Message::AboutHard,
        Level::Expert => Message::AboutExpert,
        Level::Puppy => Message::AboutPuppy,
        Level::Squirrel => Message::AboutSquirrel,
        Level::Tortoise => Message::AboutTortoise,
        Level::Crab => Message::AboutCrab,
        Level::Fox => Message::AboutFox,
        Level::Bear => Message::AboutBear,
        Level::Owl => Message::AboutOwl,
        Level::Adaptive => Message::AboutAdaptive { dial: dial.setting().into() },
    }
}

fn unfinished(visit: &Visit) -> Option<&SavedGame> {
    visit.visitor.game.as_ref().filter(|game| game.table.is_open() && game.table.person_has_moved())
}

pub async fn show(route: routes::NewGame, visit: Visit, Query(choices): Query<Choices>) -> Answer {
    let dial = match visit.visitor.id() {
        Some(player) => visit.service.dial(player).await?,
        None => Dial::default(),
    };
    let levels = LADDER.iter().map(|rung| rung.level).chain([Level::Adaptive]);
    let levels = levels.map(|level| (Pick::Level(level), Who::Level(level), describe(level, dial)));
    let company = visit.service.company(&visit.visitor).await?;
    let people = company.iter().map(|it| (Pick::Player(it.id), it.into(), Message::AboutPlayer));
    let guest = (Pick::Guest, Who::Guest, Message::AboutGuest);
    let rivals: Vec<_> = levels.chain(people).chain([guest]).collect();

    let last =
        visit.visitor.last_setup().map(|last| Choices::asking_for(&last, None)).unwrap_or_default();
    let is_offered = |pick: &Pick| rivals.iter().any(|it| it.0 == *pick);
    let picked =
        choices.level.or(last.level).filter(is_offered).unwrap_or(Pick::Level(Level::default()));
    let from = choices.position()?;
    let mover = from.as_ref().and_then(|game| game.position().turn());
    let unseen = Choices {
        start: choices.start.clone(),
        moves: choices.moves.clone(),
        replaces: unfinished(&visit).map(|game| game.id),
        follows: visit.visitor.game.as_ref().map(|game| game.id),
        ..Choices::default()
    };
    visit.frame.render(&NewGamePage {
        frame: &visit.frame,
        post: route.with(unseen),
        rivals,
        picked,
        guest: choices.guest.as_ref().or(last.guest.as_ref()).map_or("", String::as_str),
        guest_fault: choices.guest_fault(&visit).await?,
        color: choices.color.or(mover).or(last.color).unwrap_or_default(),
        handicap: choices.handicap.unwrap_or_default(),
        is_random: choices.random_opening.is_some(),
        unfinished: unfinished(&visit),
        from: from.map(|game| Diagram::of(game.position())),
    })
}

pub async fn start(Post { route, visit, form, .. }: Post<routes::NewGame, Choices>) -> Answer {
    // The form may have been sent from a page that knew of no unfinished game.
    let must_ask = unfinished(&visit).is_some_and(|game| form.replaces != Some(game.id));
    if must_ask || form.guest_fault(&visit).await?.is_some() {
        return visit.redirect(route.with(form));
    }
    visit.service.start_game(&visit.visitor, form.new_game()?, form.follows).await?;
    visit.redirect(routes::Board)
}
