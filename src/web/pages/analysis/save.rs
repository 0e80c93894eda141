//! Saving a line to the player's games, as an imported record would be.

use axum::{http::StatusCode, response::IntoResponse};

use crate::{
    notation::{GameDate, Record, clean_name},
    rules::Game,
    web::{
        pages::{games::import, prelude::*},
        position::Where,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Details {
    #[serde(flatten)]
    line: Where,
    black: String,
    white: String,
    event: String,
    date: String,
}

#[derive(Template)]
#[template(path = "analysis/save.html")]
struct SavePage<'a> {
    frame: &'a Frame,
    game: &'a Game,
    typed: &'a Details,
    fault: Option<Message>,
}

pub async fn show(_: routes::SaveLine, visit: Visit, Query(asked): Query<Where>) -> Answer {
    let typed = &Details { date: visit.visitor.now.date().to_string(), ..Details::default() };
    visit.frame.render(&SavePage { frame: &visit.frame, game: &asked.game()?, typed, fault: None })
}

pub async fn save(Post { visit, form, .. }: Post<routes::SaveLine, Details>) -> Answer {
    let game = form.line.game()?;
    // A record's date keeps whatever is certain. A typed one is taken whole or not at all.
    let written = form.date.trim();
    let date = GameDate::parse(written).filter(|date| date.to_string() == written);
    if date.is_none() && !written.is_empty() {
        let fault = Some(Message::NotADate { text: Text::of(written) });
        let page = SavePage { frame: &visit.frame, game: &game, typed: &form, fault };
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, visit.frame.render(&page)?).into_response());
    }
    let [black, white, event] = [&form.black, &form.white, &form.event].map(|it| clean_name(it));
    let record = Record { game, black, white, event, date, ..Record::default() };
    import::save_one(&visit, record).await
}
