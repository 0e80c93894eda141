//! The card under a finished game: its result, and what it leads on to.

use crate::{
    play::{Handicap, NoStar},
    service::{NewGame, Result, SavedGame, Start},
    web::{
        pages::{
            new_game::{Choices, NextStep},
            prelude::*,
        },
        words::game as words,
    },
};

#[derive(Template)]
#[template(path = "play/ending.html")]
pub struct Ending<'a> {
    frame: &'a Frame,
    result: Message,
    /// By someone at this board, and not by the computer.
    pub is_won: bool,
    /// Why a win earned no star.
    no_star: Option<Message>,
    head_to_head: Option<Message>,
    again: Address,
    review: Address,
    next_step: Option<NextStep<'a>>,
    /// Why a handicap is offered, the words on its button, and the game that it starts.
    offer: Option<(Message, Message, Address)>,
}

impl askama::filters::HtmlSafe for Ending<'_> {}

impl<'a> Ending<'a> {
    pub async fn of(visit: &'a Visit, game: &SavedGame) -> Result<Self> {
        let (player, table) = (visit.visitor.owner()?, &game.table);
        let (rivalry, again) =
            (visit.service.statistics.rivalry(player, game).await?, NewGame::like(table, player));
        let form = |new: &NewGame| routes::NewGame.with(Choices::asking_for(new, Some(game.id)));
        let offer = |handicap: Handicap| {
            let why = Message::OneSided { count: usize::from(Handicap::RUN).into() };
            let count = handicap.corners().into();
            let button = match handicap.receiver(again.seat).map(|it| words::seat(table, it)) {
                None => Message::OfferEven,
                _ if handicap.corners() < table.handicap(again.seat).corners() => {
                    Message::OfferFewerCorners
                }
                Some(Who::You) => Message::OfferCornersToYou { count },
                Some(Who::Computer) => Message::OfferCornersToComputer { count },
                Some(who) => Message::OfferCorners { who, count },
            };
            (why, button, form(&NewGame { start: Start::Standard(handicap), ..again.clone() }))
        };
        let own = visit.visitor.name().cloned().map_or(Who::You, Who::Named);
        let is_won = table.winner().is_some_and(|side| table.seats[side].computer().is_none());
        let no_star =
            table.star().and_then(|star| star.err()).filter(|_| is_won).map(|why| match why {
                NoStar::Helped => Message::NoStarHelped,
                NoStar::Handicap => Message::NoStarHandicap,
                NoStar::SetPosition => Message::NoStarSetPosition,
            });
        let next_step = NextStep::after(visit, game).await?;
        let is_offered = next_step.as_ref().is_some_and(NextStep::offers_a_handicap);
        Ok(Self {
            frame: &visit.frame,
            result: words::result(table),
            is_won,
            no_star,
            head_to_head: rivalry.head_to_head.map(|series| words::head_to_head(own, &series)),
            again: form(&again),
            review: routes::Review(game.id).address(),
            next_step,
            offer: rivalry.handicap_offer.filter(|_| !is_offered).map(offer),
        })
    }

    fn step_up(&self) -> Option<&NextStep<'a>> {
        self.next_step.as_ref().filter(|step| step.leads_up)
    }
}
