//! What the analysis board is showing: read from an address, and written to the next ones.

use crate::{
    notation::play_on,
    rules::{Color, Game, Square, Symmetry},
    service::{Error, SavedGame},
    study::Study,
    web::{
        pages::{prelude::*, routes::View},
        position::{Flag, Where},
        words::game as words,
    },
};

pub struct Viewing {
    pub saved: Option<SavedGame>,
    /// As it is turned on the screen.
    pub study: Study,
    turned: Symmetry,
    pub wants_values: bool,
    pub wants_numbers: bool,
    pub wants_deeper: bool,
}

/// The variation that `view` describes, whole.
fn variation(main: &Game, view: &View) -> Result<Option<Game>, PageError> {
    let Some(line) = &view.line else { return Ok(None) };
    let fork = view.from.unwrap_or(main.len());
    if fork > main.len() {
        return Err(PageError::Unreadable(Some("from".into())));
    }
    Ok(Some(play_on(main.truncated(fork), line)?))
}

impl Viewing {
    pub async fn open(visit: &Visit, view: &View) -> Result<Self, PageError> {
        let saved = match view.game {
            Some(id) => Some(visit.service.history.game(visit.visitor.owner()?, id).await?),
            None => None,
        };
        let turned = view.turned.unwrap_or_default();
        let mut study = Study::of(turned.game(&match &saved {
            Some(saved) => saved.table.game.clone(),
            None => view.main.game()?,
        }));
        if let Some(variation) = variation(study.main(), view)? {
            study = study.following(variation);
        }
        Ok(Self {
            saved,
            study: study.step_to(view.at.unwrap_or(study.at())),
            turned,
            wants_values: view.values != Some(Flag::Off),
            wants_numbers: view.numbers == Some(Flag::On),
            wants_deeper: view.deeper == Some(Flag::On),
        })
    }

    pub fn name(&self, color: Color) -> Who {
        self.saved.as_ref().map_or(Who::Side(color), |saved| words::seat(&saved.table, color))
    }

    /// A saved game's moves are fixed, and any other main line grows as moves are tapped in.
    pub fn after_tap(&self, square: Square) -> Result<Study, Error> {
        let study = &self.study;
        Ok(if self.saved.is_some() { study.playing(square)? } else { study.entering(square)? })
    }

    /// `study`, shown as the present one is, for anyone: it names no saved game.
    pub fn public_view(&self, study: &Study) -> View {
        let line = |fork| study.line().plies()[fork..].iter().map(|it| it.square.to_string());
        View {
            main: Where::of(study.main()),
            from: study.fork(),
            line: study.fork().map(|fork| line(fork).collect()),
            at: Some(study.at()),
            values: (!self.wants_values).then_some(Flag::Off),
            numbers: self.wants_numbers.then_some(Flag::On),
            ..View::default()
        }
    }

    fn view_turned(&self, study: &Study, turned: Symmetry) -> View {
        let view = self.public_view(study);
        let Some(saved) = &self.saved else { return view };
        let turned = Some(turned).filter(|&turned| turned != Symmetry::default());
        View { game: Some(saved.id), main: Where::default(), turned, ..view }
    }

    pub fn view(&self) -> View {
        self.view_turned(&self.study, self.turned)
    }

    /// Where `study` is shown as the present one is.
    pub fn address_of(&self, study: &Study) -> Address {
        self.view_turned(study, self.turned).page()
    }

    pub fn address_turned(&self, symmetry: Symmetry) -> Address {
        self.view_turned(&self.study.turned(symmetry), self.turned.then(symmetry)).page()
    }
}

impl View {
    /// The page that shows this.
    pub fn page(self) -> Address {
        match self.game {
            Some(id) => routes::Game(id).with(Self { game: None, ..self }),
            None => routes::Analysis.with(self),
        }
    }
}
