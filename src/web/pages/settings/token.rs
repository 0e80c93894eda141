//! A player's API token.

use crate::{
    service::Key,
    web::pages::{prelude::*, routes::WhichToken},
};

#[derive(Template)]
#[template(path = "settings/token.html")]
struct TokenPage<'a> {
    frame: &'a Frame,
    token: Key,
    games: Link,
}

pub async fn show(_: routes::Token, visit: Visit) -> Answer {
    let token = visit.service.secrets.api_token(&visit.visitor, &visit.key).await?;
    match token.map(|token| token.secret) {
        Some(Some(token)) => {
            let games = visit.full_url(routes::ApiGames);
            visit.frame.render(&TokenPage { frame: &visit.frame, token, games })
        }
        Some(None) => visit.announce(Notice::TokenIsElsewhere, routes::Settings),
        None => visit.redirect(routes::Settings),
    }
}

pub async fn issue(Post { route, visit, form, .. }: Post<routes::Token, WhichToken>) -> Answer {
    let player = visit.service.players.enrol(&visit.visitor).await?.player;
    visit.service.secrets.issue_api_token(player, &visit.key, form.replaces).await?;
    visit.redirect(route)
}

pub async fn revoke(Post { visit, form, .. }: Post<routes::RevokeToken, WhichToken>) -> Answer {
    visit.service.secrets.revoke_api_token(visit.visitor.owner()?, form.replaces).await?;
    let is_gone = visit.service.secrets.api_token(&visit.visitor, &visit.key).await?.is_none();
    visit.announce(
        if is_gone { Notice::TokenRevoked } else { Notice::TokenIsNewer },
        routes::Settings,
    )
}

pub async fn confirm_replace(_: routes::ReplaceToken, visit: Visit) -> Answer {
    let Some(token) = visit.service.secrets.api_token(&visit.visitor, &visit.key).await? else {
        return visit.redirect(routes::Settings);
    };
    Confirmation::new(&visit.frame, Message::AskReplaceToken, vec![Message::TokenLoses])
        .answer(
            Message::ReplaceToken,
            routes::Token.with(WhichToken { replaces: Some(token.salt) }),
        )
        .or(Message::KeepIt, routes::Settings.at_anchor("token"))
}

pub async fn confirm_revoke(route: routes::RevokeToken, visit: Visit) -> Answer {
    let Some(token) = visit.service.secrets.api_token(&visit.visitor, &visit.key).await? else {
        return visit.redirect(routes::Settings);
    };
    Confirmation::new(&visit.frame, Message::AskRevokeToken, vec![Message::TokenLoses])
        .answer(Message::RevokeToken, route.with(WhichToken { replaces: Some(token.salt) }))
        .or(Message::KeepIt, routes::Settings.at_anchor("token"))
}
