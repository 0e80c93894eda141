//! The form that asks for a game.

use std::fmt;

use crate::{
    opponent::Level,
    play::{
        ExplorerFilter, GameId, Handicap, Name, NameFault, Player, PlayerId, Refusal, Rival,
        TimeControl,
    },
    rules::{Color, Game},
    service::{Error, NewGame, Start},
    web::{
        pages::{prelude::*, request::name_fault},
        position::Where,
    },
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
    pub(super) level: Option<Pick>,
    /// The guest's name, if they want one.
    pub(super) guest: Option<String>,
    pub(super) color: Option<Color>,
    pub(super) handicap: Option<Handicap>,
    pub(super) random_opening: Option<String>,
    /// Each side's time. With none or zero, there is no clock.
    pub(super) minutes: Option<u8>,
    pub(super) increment: Option<u8>,
    /// With a `source`, the computer draws its replies from these games.
    #[serde(flatten)]
    pub(super) drawn_from: ExplorerFilter,
    /// The form was sent only to feature the guest, with all that has been chosen so far.
    #[serde(skip_serializing)]
    pub(super) naming_a_guest: Option<String>,
    /// The position to play on from.
    #[serde(flatten)]
    pub(super) position: Where,
    /// The unfinished game that the person has agreed to set aside.
    pub(super) replaces: Option<GameId>,
    /// The game that was on the board when the form was shown.
    pub(super) follows: Option<GameId>,
}

impl Choices {
    pub fn asking_for(new: &NewGame, follows: Option<GameId>) -> Self {
        let (level, guest) = match &new.rival {
            Rival::Computer(level) => (Pick::Level(*level), None),
            Rival::Player(player) => (Pick::Player(player.id), None),
            Rival::Deleted => (Pick::Guest, None),
            Rival::Guest(name) => (Pick::Guest, name.as_ref().map(Name::to_string)),
        };
        let common = Self {
            level: Some(level),
            guest,
            color: Some(new.seat),
            minutes: new.clock.map(|clock| clock.minutes),
            increment: new.clock.map(|clock| clock.increment_seconds),
            drawn_from: new.drawn_from.clone().unwrap_or_default(),
            follows,
            ..Self::default()
        };
        match &new.start {
            &Start::Standard(handicap) => Self { handicap: Some(handicap), ..common },
            &Start::BalancedOpening(handicap) => {
                Self { handicap: Some(handicap), random_opening: Some("on".into()), ..common }
            }
            Start::From(game) => Self { position: Where::of(game), ..common },
        }
    }

    pub(super) fn game(&self) -> Result<Option<Game>, PageError> {
        if self.position == Where::default() {
            return Ok(None);
        }
        let game = self.position.game()?;
        game.position().turn().map(|_| Some(game)).ok_or(Error::from(Refusal::GameOver).into())
    }

    fn guest_name(&self) -> Result<Option<Name>, NameFault> {
        let typed = self.guest.as_deref().filter(|name| !name.trim().is_empty());
        typed.filter(|_| self.level == Some(Pick::Guest)).map(Name::typed).transpose()
    }

    /// A guest who had a player's name could not be told from them at the board.
    pub(super) async fn guest_fault(&self, visit: &Visit) -> Result<Option<Message>, Error> {
        Ok(match self.guest_name() {
            Ok(Some(name)) => {
                let players = visit.service.players.on(&visit.visitor.browser).await?;
                players
                    .iter()
                    .any(|player| player.is_called(&name))
                    .then_some(Message::GuestNameTaken { name })
            }
            result => result.err().as_ref().map(name_fault),
        })
    }

    fn clock(&self) -> Result<Option<TimeControl>, PageError> {
        match (self.minutes.unwrap_or_default(), self.increment.unwrap_or_default()) {
            (0, _) => Ok(None),
            (minutes, _) if minutes > TimeControl::MOST_MINUTES => {
                Err(PageError::Unreadable(Some("minutes".into())))
            }
            (_, seconds) if seconds > TimeControl::MOST_INCREMENT => {
                Err(PageError::Unreadable(Some("increment".into())))
            }
            (minutes, increment_seconds) => Ok(Some(TimeControl { minutes, increment_seconds })),
        }
    }

    pub(super) fn new_game(&self) -> Result<NewGame, PageError> {
        let rival = match self.level.unwrap_or(Pick::Level(Level::default())) {
            Pick::Level(level) => Rival::Computer(level),
            Pick::Player(id) => Rival::Player(Player::with_id(id)),
            Pick::Guest => Rival::Guest(self.guest_name().map_err(Error::from)?),
        };
        let handicap = self.handicap.unwrap_or_default();
        let start = match self.game()? {
            Some(_) if handicap != Handicap::NONE => {
                return Err(PageError::Unreadable(Some("handicap".into())));
            }
            Some(game) => Start::From(game),
            None if self.random_opening.is_some() => Start::BalancedOpening(handicap),
            None => Start::Standard(handicap),
        };
        // Only a game from a position, which counts nowhere, may have an opponent that is not all itself.
        let is_drawn = self.drawn_from.source.is_some()
            && matches!((&rival, &start), (Rival::Computer(_), Start::From(_)));
        let drawn_from = is_drawn.then(|| self.drawn_from.clone());
        Ok(NewGame {
            rival,
            seat: self.color.unwrap_or_default(),
            start,
            clock: self.clock()?,
            drawn_from,
        })
    }
}
