//! The board's page.

use jiff::Timestamp;

use super::{advice::Coaching, clocks::ClockFace, ending::Ending, welcome::Welcome};
use crate::{
    coach,
    opponent::Level,
    play::{Advice, Occupant, Settings, Table},
    rules::{Color, IllegalMove, Square},
    service::{SavedGame, SeenBoard},
    web::{
        pages::{
            parts::{Asset, Portrait, Summary, signed},
            prelude::*,
            request::BoardNews,
            settings::Shown,
        },
        words::{OpeningName, game as words},
    },
};

#[derive(Template)]
#[template(path = "play/board.html")]
struct BoardPage<'a> {
    frame: &'a Frame,
    table: &'a Table,
    seen: SeenBoard,
    pauses_on_leaving: bool,
    /// Changes with all that a form can change, so that the script can tell whether a post arrived.
    state: String,
    status: Vec<Message>,
    news: Option<&'a BoardNews>,
    /// `None` while the game is paused.
    diagram: Option<Diagram>,
    coaching: Option<Coaching>,
    opening: Option<OpeningName>,
    ending: Option<Ending<'a>>,
    welcome: Option<Welcome<'a>>,
    now: Timestamp,
}

/// A game between two players, at a browser that only one of them is on.
#[derive(Template)]
#[template(path = "play/away.html")]
struct AwayPage<'a> {
    frame: &'a Frame,
    game: &'a SavedGame,
}

impl BoardPage<'_> {
    /// The reader's side first.
    fn sides(&self) -> [Color; 2] {
        let first = self.table.lone_person().unwrap_or_default();
        [first, !first]
    }

    /// During a blunder stop, the counts are those of the board on show.
    fn count(&self, side: Color) -> u8 {
        self.diagram.as_ref().map_or(self.table.game.position(), |it| it.position).count(side)
    }

    fn clocks(&self) -> Vec<ClockFace> {
        ClockFace::both(self.table, self.sides(), self.now)
    }

    /// The first game is not saved yet, so its seat does not know who the reader is.
    fn portrait(&self, side: Color) -> Portrait {
        match self.table.lone_person() {
            Some(person) if person == side => self.frame.face(),
            _ => Portrait::of_occupant(&self.table.seats[side].occupant),
        }
    }

    /// The side to move, or at the end the winner.
    fn is_lit(&self, side: Color) -> bool {
        self.table.turn().or(self.table.winner()) == Some(side)
    }

    fn level(&self) -> Option<Message> {
        self.table.computer().map(|it| match it.level {
            Level::Adaptive => Message::LevelAtDial { dial: it.dial.setting().into() },
            level => Message::OpponentIs { level },
        })
    }

    /// What has just happened, for the stylesheet's motion and the script's sounds.
    fn moods(&self) -> impl Iterator<Item = &'static str> {
        let has_moved = self.news == Some(&BoardNews::Moved);
        let moods = [
            // The page is the one that the person's finger expects.
            (has_moved && self.ending.is_none(), "steady"),
            (self.ending.is_some(), "over"),
            (has_moved && !self.table.last_turn().1.is_empty(), "answered"),
            (has_moved && self.ending.as_ref().is_some_and(|it| it.is_won), "celebrating"),
            (matches!(self.news, Some(BoardNews::Illegal(_))), "beckoning"),
        ];
        moods.into_iter().filter_map(|(holds, mood)| holds.then_some(mood))
    }

    /// A mistyped move, put back in its box to be mended.
    fn typed(&self) -> &str {
        if let Some(BoardNews::NotASquare(text)) = self.news { text } else { "" }
    }

    fn waiting(&self) -> Message {
        if self.table.computer().is_some() { Message::Thinking } else { Message::OneMoment }
    }

    fn resume(&self) -> Address {
        routes::Resume.with(self.seen).with([("on_board", true)])
    }

    /// The first press asks for the idea, and the next for the square.
    fn hint(&self) -> Address {
        routes::Hint.with(self.seen).with([("clue", self.coaching.is_none().then_some(true))])
    }

    fn stopped(&self) -> Option<Square> {
        self.coaching.as_ref()?.stopped()
    }

    fn anyway(&self, square: Square) -> Address {
        routes::Move
            .with(self.by(self.table.turn()))
            .with([("anyway", true)])
            .with([("move", square)])
    }

    /// A move is for the seat to move, and an undo for the one that chose last.
    fn by(&self, seat: Option<Color>) -> SeenBoard {
        SeenBoard { seat, ..self.seen }
    }
}

pub async fn show(_: routes::Board, visit: Visit) -> Answer {
    let (frame, settings, saved) =
        (&visit.frame, visit.frame.settings, visit.visitor.game.as_ref());
    let first = Table::first(Occupant::Guest(None), 0);
    let table = saved.map_or(&first, |game| &game.table);
    let news = match &visit.notice {
        Some(Notice::Board(news)) => Some(news),
        _ => None,
    };
    // A refused move comes from an open board, so its explanation is not hidden by a pause.
    let is_refusal = matches!(news, Some(BoardNews::Illegal(_) | BoardNews::NotASquare(_)));
    let is_paused = visit.visitor.is_paused(visit.was_away) && !is_refusal;

    if let Some(game) = saved.filter(|_| table.is_open())
        && !visit.service.current_game.can_play_here(&visit.visitor).await?
    {
        return frame.render(&AwayPage { frame, game });
    }

    let advice = saved.and_then(|game| game.advice).filter(|_| !is_paused && table.is_open());
    let coaching = match advice {
        Some(advice) => Coaching::on(&visit, table, advice).await?,
        None => None,
    };
    // A turn is played out once, as it arrives. The computer's first move arrives with the game.
    let is_animated =
        advice.is_none() && matches!(news, Some(BoardNews::Started | BoardNews::Moved));
    let mut diagram = diagram(table, settings, is_animated);
    if table.shows_values && table.is_open() && !is_paused {
        // The game can go on without its overlay when the engine is busy.
        diagram.values =
            visit.service.coach.assess(diagram.position).await.unwrap_or_default().moves().to_vec();
    }
    let diagram = coaching.iter().fold(diagram, |diagram, coaching| coaching.drawn_on(diagram));
    let ending = match saved.filter(|game| !game.table.is_open()) {
        Some(game) => Some(Ending::of(&visit, game).await?),
        None => None,
    };
    let welcome = match news {
        None if visit.visitor.is_returning(visit.was_away) => Some(Welcome::of(&visit).await?),
        _ => None,
    };
    let now = visit.visitor.arrived;
    frame.render(&BoardPage {
        frame,
        table,
        seen: saved.map(SeenBoard::of).unwrap_or_default(),
        pauses_on_leaving: visit.visitor.pauses_on_leaving(),
        state: {
            let overlays = [table.shows_values, settings.show_stable, settings.show_corner_gifts];
            let said = [Advice::Idea, Advice::Square].map(|step| advice == Some(step));
            let flags = [is_paused, advice.is_some()].into_iter().chain(said).chain(overlays);
            let flags = String::from_iter(flags.map(|on| if on { '1' } else { '0' }));
            format!("{}-{flags}", saved.map_or(-1, |game| game.revision))
        },
        status: if is_paused {
            paused_status(news)
        } else if table.overdue(now).is_some() {
            vec![Message::TimeIsUp]
        } else {
            status(table, news, coaching.as_ref(), settings)
        },
        news,
        diagram: (!is_paused).then_some(diagram),
        coaching,
        opening: coach::opening_name(&table.game).map(OpeningName),
        ending,
        welcome,
        now,
    })
}

fn paused_status(news: Option<&BoardNews>) -> Vec<Message> {
    let stale = (news == Some(&BoardNews::Stale)).then_some(Message::PageWasStale);
    stale.into_iter().chain([Message::GameIsPaused]).collect()
}

/// What just happened, and what comes next.
fn status(
    table: &Table,
    news: Option<&BoardNews>,
    coaching: Option<&Coaching>,
    settings: Settings,
) -> Vec<Message> {
    let happened = match (news, coaching) {
        (Some(&BoardNews::Illegal(square)), _) => return refusal(table, square, settings),
        (Some(BoardNews::NotASquare(text)), _) => return not_a_square(text),
        (Some(BoardNews::Stale), _) => vec![Message::PageWasStale],
        (Some(BoardNews::NothingToUndo), _) => vec![Message::NothingToUndo],
        (Some(BoardNews::Undone), _) => vec![Message::TakenBack],
        (Some(BoardNews::FirstHelp { is_undo: true }), _) => {
            vec![Message::TakenBack, Message::HelpCostsStar]
        }
        (Some(BoardNews::FirstHelp { .. }), Some(coaching)) => {
            return vec![coaching.status(), Message::HelpCostsStar];
        }
        (_, Some(coaching)) if coaching.stopped().is_some() || table.lone_person().is_some() => {
            return vec![coaching.status()];
        }
        (_, Some(coaching)) => vec![coaching.status()],
        (_, None) => words::last_turn(table),
    };
    [happened, words::what_is_next(table, settings.legal_marks)].concat()
}

fn refusal(table: &Table, square: Square, settings: Settings) -> Vec<Message> {
    let position = table.game.position();
    let Err(error) = position.play(square) else { return vec![Message::PageWasStale] };
    let advice = match error {
        IllegalMove::GameOver(_) => return vec![Message::PageWasStale],
        _ if settings.legal_marks => Message::ChooseMarked,
        IllegalMove::Taken(_) => Message::ChooseEmpty,
        IllegalMove::BracketsNothing(_) => {
            Message::MustTrap { color: position.turn().unwrap_or_default().into() }
        }
    };
    vec![words::illegal(error), advice]
}

fn not_a_square(text: &str) -> Vec<Message> {
    match text {
        "" => vec![Message::HowToType],
        _ if text.eq_ignore_ascii_case("pass") => vec![Message::CannotPass],
        _ => vec![Message::NotASquare { text: Text::of(text) }, Message::HowToType],
    }
}

fn diagram(table: &Table, settings: Settings, is_animated: bool) -> Diagram {
    let (position, (own, replies)) = (table.game.position(), table.last_turn());
    let own = own.map_or(&[][..], std::slice::from_ref);
    let mut diagram = Diagram::of(position).showing(if replies.is_empty() { own } else { replies });
    diagram.person = table.lone_person().filter(|_| settings.letters);
    if is_animated && table.forfeited().is_none() {
        diagram = diagram.animating(own, replies);
    }
    if settings.show_stable {
        diagram.stable = position.stable();
    }
    if table.is_open() {
        diagram =
            if settings.legal_marks { diagram.playable() } else { diagram.playable_unmarked() };
        if settings.show_corner_gifts {
            diagram.corner_gifts = crate::patterns::corner_gifts(position.board());
        }
    }
    diagram
}
