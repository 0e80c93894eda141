//! The form for a study's title, its names and its use as a repertoire.

use axum::{http::StatusCode, response::IntoResponse};

use super::particulars::Particulars;
use crate::{
    notation::clean_name,
    study::{Change, Details, Study},
    web::pages::{prelude::*, request::Both},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Form {
    title: String,
    /// A colour, or anything else for none.
    repertoire: String,
    #[serde(flatten)]
    particulars: Particulars,
}

/// What the form showed at first, as JSON. Only what differs from that is saved, so that an old tab
/// undoes no newer choice.
#[derive(Serialize, Deserialize)]
pub struct Shown {
    shown: String,
}

impl Form {
    fn of(study: &Study) -> Self {
        let repertoire = study.repertoire.map_or("none".into(), |side| side.to_string());
        Self {
            title: study.content.title.clone().unwrap_or_default(),
            repertoire,
            particulars: Particulars::of(&study.content),
        }
    }

    fn fields(&mut self) -> Vec<&mut String> {
        [&mut self.title, &mut self.repertoire]
            .into_iter()
            .chain(self.particulars.fields())
            .collect()
    }
}

#[derive(Template)]
#[template(path = "analysis/study_details.html")]
struct DetailsPage<'a> {
    frame: &'a Frame,
    route: routes::StudyDetails,
    shown: Shown,
    form: Form,
    fault: Option<Message>,
}

impl DetailsPage<'_> {
    fn post(&self) -> Address {
        self.route.with(&self.shown)
    }

    fn uses() -> [(&'static str, Message); 3] {
        [
            ("none", Message::NotARepertoire),
            ("black", Message::RepertoireForBlack),
            ("white", Message::RepertoireForWhite),
        ]
    }
}

pub async fn show(route: routes::StudyDetails, visit: Visit) -> Answer {
    let mut form = Form::of(&visit.study(route.0).await?.study);
    let shown = Shown { shown: serde_json::json!(form.fields()).to_string() };
    visit.frame.render(&DetailsPage { frame: &visit.frame, route, shown, form, fault: None })
}

pub async fn save(
    Post { route, visit, form: Both(shown, mut form), .. }: Post<
        routes::StudyDetails,
        Both<Shown, Form>,
    >,
) -> Answer {
    let saved = visit.study(route.0).await?;
    let before: Vec<String> = serde_json::from_str(&shown.shown)
        .map_err(|_| PageError::Unreadable(Some("shown".into())))?;
    let mut merged = Form::of(&saved.study);
    for ((field, typed), before) in merged.fields().into_iter().zip(form.fields()).zip(before) {
        if *typed != before {
            field.clone_from(typed);
        }
    }
    let date = match merged.particulars.date() {
        Ok(date) => date,
        Err(fault) => {
            let page = DetailsPage { frame: &visit.frame, route, shown, form, fault: Some(fault) };
            return Ok(
                (StatusCode::UNPROCESSABLE_ENTITY, visit.frame.render(&page)?).into_response()
            );
        }
    };
    let ([black, white, event], repertoire) =
        (merged.particulars.names(), merged.repertoire.parse().ok());
    let change = Change::Describe(Details {
        title: clean_name(&merged.title),
        black,
        white,
        event,
        date,
        repertoire,
    });
    visit.service.studies.change(visit.visitor.actor()?, saved.id, saved.revision, change).await?;
    visit.redirect(routes::Study(saved.id))
}
