//! The first page of Study, and deleting a study.

use crate::{
    service::{Collection, ListedStudy, StudyDrill},
    web::pages::{prelude::*, request::Pressed},
};

#[derive(Template)]
#[template(path = "study/home.html")]
struct StudyPage<'a> {
    frame: &'a Frame,
    /// Each with how many of its positions are due, if it is a repertoire.
    studies: Vec<(ListedStudy, usize)>,
    collections: Vec<Collection>,
}

impl StudyPage<'_> {
    fn facts(study: &ListedStudy) -> impl Iterator<Item = Message> {
        let side = study
            .repertoire
            .map(|it| it.pick(Message::RepertoireForBlack, Message::RepertoireForWhite));
        side.into_iter().chain([
            Message::MoveCount { count: study.moves.into() },
            Message::ChangedOn { date: study.updated_at.date() },
        ])
    }
}

pub async fn show(_: routes::Studies, visit: Visit) -> Answer {
    let (service, player) = (&visit.service, visit.visitor.id());
    let drills = service.drills.all(player).await?;
    let with_due = |study: ListedStudy| {
        let due = |it: &StudyDrill| it.drill.due(visit.visitor.now);
        let due = drills.iter().find(|it| it.study == study.id).map_or(0, due);
        (study, due)
    };
    let studies = service.studies.list(player).await?.into_iter().map(with_due).collect();
    visit.frame.render(&StudyPage {
        frame: &visit.frame,
        studies,
        collections: service.collections.list(player).await?,
    })
}

pub async fn confirm_delete(route: routes::DeleteStudy, visit: Visit) -> Answer {
    let saved = visit.study(route.0).await?;
    let heading =
        Message::AskDeleteNamed { text: Text(saved.study.content.title.unwrap_or_default()) };
    let link = visit.frame.url(routes::DownloadStudy(saved.id));
    Confirmation::new(&visit.frame, heading, vec![Message::DeleteStudyLoses { link }])
        .answer(Message::DeleteThisStudy, route)
        .or(Message::KeepIt, routes::Study(saved.id))
}

pub async fn delete(Post { route, visit, .. }: Post<routes::DeleteStudy, Pressed>) -> Answer {
    visit.service.studies.delete(visit.visitor.owner()?, route.0).await?;
    visit.announce(Notice::StudyDeleted, routes::Studies)
}
