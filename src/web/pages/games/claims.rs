//! What a player says of their imported games: which side was theirs, and which began with given moves.

use crate::{
    play::Name,
    rules::Color,
    service::NameCount,
    web::{pages::prelude::*, position::Flag},
};

/// So many of the commonest names are offered. Any other can be typed.
const NAMES_OFFERED: usize = 8;

#[derive(Deserialize)]
pub struct ClaimForm {
    /// With none, the game is released.
    side: Option<Color>,
}

pub async fn claim_one(
    Post { route, visit, form, .. }: Post<routes::ClaimGame, ClaimForm>,
) -> Answer {
    let game = visit.game(route.0).await?;
    visit.service.claims.set_one(visit.visitor.owner()?, &game, form.side).await?;
    visit.announce(
        if form.side.is_some() { Notice::Claimed(1) } else { Notice::Released(1) },
        routes::Game(game.id),
    )
}

#[derive(Deserialize)]
pub struct XotForm {
    xot: Flag,
}

pub async fn mark_xot(Post { route, visit, form, .. }: Post<routes::MarkXot, XotForm>) -> Answer {
    let is_xot = form.xot == Flag::On;
    visit.service.reviews.mark_xot(&visit.game(route.0).await?, is_xot).await?;
    visit.announce(Notice::MarkedXot(is_xot), routes::Game(route.0))
}

#[derive(Template)]
#[template(path = "games/own_names.html")]
struct NamesPage<'a> {
    frame: &'a Frame,
    own: Vec<NameCount>,
    others: Vec<NameCount>,
}

#[derive(Serialize, Deserialize)]
pub struct NameForm {
    name: Name,
    is_own: Flag,
}

impl NamesPage<'_> {
    fn change(counted: &NameCount, &is_own: &Flag) -> Address {
        routes::OwnNames.with(NameForm { name: counted.name.clone(), is_own })
    }
}

pub async fn show_names(_: routes::OwnNames, visit: Visit) -> Answer {
    let [own, mut others] = match visit.visitor.id() {
        Some(player) => visit.service.claims.names(player).await?,
        None => Default::default(),
    };
    others.truncate(NAMES_OFFERED);
    visit.frame.render(&NamesPage { frame: &visit.frame, own, others })
}

pub async fn claim_by_name(
    Post { route, visit, form, .. }: Post<routes::OwnNames, NameForm>,
) -> Answer {
    let is_own = form.is_own == Flag::On;
    let changed =
        visit.service.claims.set_by_name(visit.visitor.owner()?, &form.name, is_own).await?;
    visit.announce(if is_own { Notice::Claimed(changed) } else { Notice::Released(changed) }, route)
}
