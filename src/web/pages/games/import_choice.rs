//! Searching a record of many games, and choosing which of them to import. The page is one form, so
//! that every button carries the ticks and the player's name along.

use std::{collections::BTreeSet, sync::Arc};

use axum::response::IntoResponse;

use super::import;
use crate::{
    notation::LeftOut,
    play::{Name, Table},
    rules::Square,
    service::{NameCount, Upload},
    web::{
        pages::{
            parts::Summary,
            prelude::*,
            request::{Both, error_page::describe},
            routes::UploadView,
            study::collections,
        },
        words,
    },
};

const PAGE_SIZE: usize = 50;
/// This many first moves are enough to tell apart games that have no names.
const MOVES_SHOWN: usize = 6;
const NAMES_OFFERED: usize = 4;
/// A file of this many games that are not the player's own is better kept as a collection.
const COLLECTION_GAMES: usize = 200;

struct Row {
    /// The game's place in the upload.
    index: usize,
    is_ticked: bool,
    summary: Summary,
    opening: Vec<Square>,
}

#[derive(Template)]
#[template(path = "games/import_choice.html")]
struct ChoicePage<'a> {
    frame: &'a Frame,
    upload: &'a Upload,
    /// Its ticks are those on other pages.
    view: UploadView,
    ticks_elsewhere: usize,
    found: usize,
    rows: Vec<Row>,
    names: Vec<NameCount>,
    me: Option<Name>,
    stopped: Option<Stopped>,
}

/// What to say about an import that failed part way.
struct Stopped {
    how_far: Message,
    cause: Vec<Message>,
}

impl ChoicePage<'_> {
    fn is_narrowed(&self) -> bool {
        self.found < self.upload.list.len()
    }

    fn count(&self) -> Vec<Message> {
        let found = self.is_narrowed().then(|| Message::ImportFound { count: self.found.into() });
        [Message::ImportHolds { count: self.upload.list.len().into() }]
            .into_iter()
            .chain(found)
            .collect()
    }

    fn all_label(&self) -> Message {
        let count = self.found.into();
        if self.is_narrowed() || self.found == 1 {
            Message::ImportAllFound { count }
        } else {
            Message::ImportAll { count }
        }
    }

    fn offers_a_collection(&self) -> bool {
        self.upload.list.len() >= COLLECTION_GAMES && self.me.is_none() && !self.is_narrowed()
    }

    /// The file, if it has a name, and what was wrong.
    fn left_out(
        &self,
        LeftOut { file, error, is_whole_file }: &LeftOut,
    ) -> (Option<Text>, Vec<Message>) {
        let mut causes = words::records::error(error);
        causes.extend(is_whole_file.then_some(Message::WholeFileLeftOut));
        (self.upload.files.get(*file).map(Text::of), causes)
    }

    /// The other pages of the list, each as the words on its button and the games that it skips.
    fn neighbours(&self) -> impl Iterator<Item = (Message, usize)> {
        let skip = self.view.skip.unwrap_or_default();
        let earlier = (skip > 0).then(|| (Message::ImportEarlier, skip.saturating_sub(PAGE_SIZE)));
        let later = skip.checked_add(PAGE_SIZE).filter(|&it| it < self.found);
        earlier.into_iter().chain(later.map(|it| (Message::ImportLater, it)))
    }
}

fn uploaded(visit: &Visit, view: &UploadView) -> Result<Upload, PageError> {
    visit
        .service
        .records
        .uploads
        .get(&visit.visitor.browser, view.upload)
        .ok_or(PageError::UploadGone)
}

async fn found_in(
    visit: &Visit,
    upload: &Upload,
    view: &UploadView,
) -> Result<Vec<usize>, PageError> {
    Ok(visit
        .service
        .records
        .search(&upload.list, view.search.as_deref().unwrap_or_default())
        .await?)
}

fn read_ticks<'a>(
    ticks: impl Iterator<Item = &'a str>,
    upload: &Upload,
) -> Result<BTreeSet<usize>, PageError> {
    let index = |tick: &str| tick.parse().ok().filter(|&index| index < upload.list.len());
    let ticks = ticks.flat_map(|it| it.split('.')).filter(|it| !it.is_empty()).map(index);
    ticks.collect::<Option<_>>().ok_or(PageError::Unreadable(Some("ticked".into())))
}

fn write_ticks(ticks: &BTreeSet<usize>) -> Option<String> {
    ticks.iter().map(usize::to_string).reduce(|all, next| format!("{all}.{next}"))
}

/// The names to offer, and the one to tick: the one already chosen, one that the player has used
/// before, or the commonest if it plays in most of the games.
async fn names_to_offer(
    visit: &Visit,
    upload: &Upload,
    found: &[usize],
    view: &UploadView,
) -> Result<(Vec<NameCount>, Option<Name>), PageError> {
    let players = found
        .iter()
        .map(|&index| upload.list.summary(index))
        .flat_map(|game| [game.black, game.white]);
    let (mut all, own) = (
        NameCount::of(players.flatten()),
        visit.service.claims.own_names(visit.visitor.id()).await?,
    );
    // A name that was chosen stays on offer, even if this search finds none of its games.
    let missing =
        view.me.clone().filter(|me| !me.is_empty() && all.iter().all(|it| it.name.as_str() != me));
    all.extend(missing.map(|me| NameCount { name: Name::recorded(me), games: 0 }));
    let commonest = match &all[..] {
        [first, rest @ ..]
            if 2 * first.games > found.len()
                && rest.first().is_none_or(|it| it.games < first.games) =>
        {
            Some(first)
        }
        _ => None,
    };
    let me = match &view.me {
        Some(chosen) => all.iter().find(|it| it.name.as_str() == chosen),
        None => {
            all.iter().find(|it| own.iter().any(|name| name.reads_like(&it.name))).or(commonest)
        }
    };
    let me = me.map(|it| it.name.clone());
    let offered = all
        .into_iter()
        .enumerate()
        .filter(|(rank, it)| *rank < NAMES_OFFERED || Some(&it.name) == me.as_ref());
    Ok((offered.map(|(_, counted)| counted).collect(), me))
}

async fn render(
    visit: &Visit,
    upload: &Upload,
    view: UploadView,
    stopped: Option<Stopped>,
) -> Answer {
    let found = found_in(visit, upload, &view).await?;
    let mut ticks = read_ticks(view.ticked.as_deref().into_iter(), upload)?;
    let row = |&index: &usize| {
        let table = Table::imported(upload.list.get(index));
        let opening = table.game.squares().take(MOVES_SHOWN).collect();
        Row { index, is_ticked: ticks.remove(&index), opening, summary: Summary::of_record(&table) }
    };
    let rows = found.iter().skip(view.skip.unwrap_or_default()).take(PAGE_SIZE).map(row).collect();
    let (names, me) = names_to_offer(visit, upload, &found, &view).await?;
    let view = UploadView { ticked: write_ticks(&ticks), me: None, ..view };
    let (frame, found, ticks_elsewhere) = (&visit.frame, found.len(), ticks.len());
    frame.render(&ChoicePage {
        frame,
        upload,
        view,
        ticks_elsewhere,
        found,
        rows,
        names,
        me,
        stopped,
    })
}

pub async fn show(_: routes::ImportChoice, visit: Visit, Query(view): Query<UploadView>) -> Answer {
    render(&visit, &uploaded(&visit, &view)?, view, None).await
}

/// After a failure part way, the choice is shown again, so that one press imports the rest.
async fn import_chosen(
    visit: &Visit,
    upload: &Upload,
    view: UploadView,
    chosen: Vec<usize>,
) -> Answer {
    let me = view.me.clone().filter(|name| !name.is_empty()).map(Name::recorded);
    let mut imported =
        import::save(visit, Arc::clone(&upload.list), chosen, me.into_iter().collect()).await?;
    let Some(failure) = imported.failure.take().map(PageError::from) else {
        return visit
            .announce(Notice::Imported(import::news_of(&imported)), import::page_of(&imported));
    };
    let how_far = Message::ImportStopped { count: imported.added.into() };
    let stopped = Stopped { how_far, cause: describe(&failure, &visit.frame).1 };
    Ok((failure.status(), render(visit, upload, view, Some(stopped)).await?).into_response())
}

/// Besides the view, the form holds `record` for each box that is ticked, `words` from the search
/// box, and the name of the button that was pressed.
pub async fn choose(
    Post { route, visit, form: Both(view, fields), .. }: Post<
        routes::ImportChoice,
        Both<UploadView, Vec<(String, String)>>,
    >,
) -> Answer {
    let upload = &uploaded(&visit, &view)?;
    let values =
        |name: &'static str| fields.iter().filter(move |it| it.0 == name).map(|it| it.1.as_str());
    let value = |name| values(name).next();
    let ticks = read_ticks(values("record").chain(view.ticked.as_deref()), upload)?;
    let view = UploadView { ticked: write_ticks(&ticks), ..view };
    if value("all").is_some() {
        let chosen: BTreeSet<_> =
            found_in(&visit, upload, &view).await?.into_iter().chain(ticks).collect();
        import_chosen(&visit, upload, view, chosen.into_iter().collect()).await
    } else if value("only_ticked").is_some() {
        if ticks.is_empty() {
            return visit.announce(Notice::NoneTicked, route.with(view));
        }
        import_chosen(&visit, upload, view, ticks.into_iter().collect()).await
    } else if value("collection").is_some() {
        collections::add(&visit, "", upload).await
    } else if let Some(skip) = value("page") {
        visit.redirect(route.with(UploadView { skip: skip.parse().ok(), ..view }))
    } else {
        visit.redirect(route.with(UploadView {
            search: value("words").map(str::to_owned),
            skip: None,
            ..view
        }))
    }
}
