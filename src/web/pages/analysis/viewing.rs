//! What the analysis board is showing: read from an address, and written to the next ones.

use crate::{
    notation::{Annotated, GameDate, Record, clean_name, play_on},
    play::ExplorerFilter,
    rules::{Color, Game, Square, Symmetry, Tree},
    service::{Error, SavedGame, SavedStudy},
    study::Cursor,
    web::{
        pages::{prelude::*, routes::View},
        position::{Flag, Where},
        words::game as words,
    },
};

/// From this many characters of variations on, the board suggests keeping them as a study.
const CROWDED: usize = 1000;
/// Proxies refuse an address of more than 8 KiB.
const MOST_CHARACTERS: usize = 6000;

/// It has a saved game, or a study, or neither.
pub struct Viewing {
    pub saved: Option<SavedGame>,
    pub study: Option<SavedStudy>,
    /// The names and the date of whichever it has. Its tree is empty.
    about: Annotated,
    /// As it is turned on the screen.
    pub cursor: Cursor,
    turned: Symmetry,
    pub wants_values: bool,
    pub wants_numbers: bool,
    pub wants_deeper: bool,
    pub explorer: ExplorerFilter,
    /// Its address is getting long.
    pub is_crowded: bool,
}

/// `line`, played after so many moves of `game`. `name` is the value that gave the number.
fn branch(game: &Game, moves: usize, line: &str, name: &str) -> Result<Game, PageError> {
    if moves > game.len() {
        return Err(PageError::Unreadable(Some(name.into())));
    }
    Ok(play_on(game.truncated(moves), line)?)
}

/// Reads [`View::others`].
fn tree_of(main: &Game, others: &str) -> Result<Tree, PageError> {
    if others.len() > MOST_CHARACTERS {
        return Err(PageError::TooManyVariations);
    }
    let (mut tree, mut previous) = (Tree::of(main), main.clone());
    for other in others.split('_').filter(|it| !it.is_empty()) {
        let parts =
            other.split_once('.').and_then(|(shared, line)| Some((shared.parse().ok()?, line)));
        let (shared, line) = parts.ok_or(PageError::Unreadable(Some("others".into())))?;
        previous = branch(&previous, shared, line, "others")?;
        tree.add(&previous);
    }
    Ok(tree)
}

/// Writes [`View::others`]. The last variation is left out if the line on show has it all.
fn others(cursor: &Cursor) -> Option<String> {
    let mut variations = cursor.variations();
    variations.pop_if(|last| cursor.line().squares().take(last.len()).eq(last.iter().copied()));
    let mut previous: Vec<_> = cursor.main().squares().collect();
    let spell = |line: Vec<Square>| {
        let shared = previous.iter().zip(&line).take_while(|(one, other)| one == other).count();
        previous = line;
        format!("{shared}.{}", String::from_iter(previous[shared..].iter().map(Square::to_string)))
    };
    variations.into_iter().map(spell).reduce(|all, next| format!("{all}_{next}"))
}

/// Reads [`View::about`].
fn read_about(text: &str) -> Annotated {
    let mut parts = text.split('|').map(clean_name);
    let [black, white, event, date] = [(); 4].map(|()| parts.next().flatten());
    Annotated {
        black,
        white,
        event,
        date: date.and_then(|it| GameDate::parse(&it)),
        ..Annotated::default()
    }
}

/// Writes [`View::about`].
pub fn write_about(
    [black, white, event]: [&Option<String>; 3],
    date: Option<GameDate>,
) -> Option<String> {
    let parts = [black, white, event, &date.map(|it| it.to_string())]
        .map(|it| it.as_deref().unwrap_or_default().replace('|', "/"));
    parts.iter().any(|it| !it.is_empty()).then(|| parts.join("|"))
}

impl Viewing {
    pub async fn open(visit: &Visit, view: &View) -> Result<Self, PageError> {
        let (saved, study) = match (view.game, view.study) {
            (Some(id), _) => (Some(visit.game(id).await?), None),
            (_, Some(id)) => (None, Some(visit.study(id).await?)),
            _ => (None, None),
        };
        let (turned, others) =
            (view.turned.unwrap_or_default(), view.others.as_deref().unwrap_or_default());
        let (main, mut tree) = match &study {
            Some(SavedStudy { study, .. }) => {
                let tree = study.content.tree.turned(turned);
                (tree.main_line(), tree)
            }
            None => {
                let main = saved
                    .as_ref()
                    .map_or_else(|| view.main.game(), |it| Ok(it.table.game.clone()))?;
                let main = turned.game(&main);
                (main.clone(), tree_of(&main, others)?)
            }
        };
        let line = view
            .line
            .as_ref()
            .map(|line| branch(&main, view.from.unwrap_or(main.len()), line, "from"));
        let line = line.transpose()?.unwrap_or_else(|| main.clone());
        // A study's tree changes only by a post. Any other keeps whatever has been on the board.
        if study.is_none() {
            tree.add(&line);
        }
        let cursor = Cursor::new(main, tree).following(&line);
        let about = match (&saved, &study) {
            (Some(saved), _) => {
                let Record { black, white, event, date, .. } = saved.record();
                Annotated { black, white, event, date, ..Annotated::default() }
            }
            (_, Some(SavedStudy { study, .. })) => {
                let Annotated { title, black, white, event, date, .. } = &study.content;
                let [title, black, white, event] = [title, black, white, event].map(Clone::clone);
                Annotated { title, black, white, event, date: *date, tree: Tree::default() }
            }
            _ => read_about(view.about.as_deref().unwrap_or_default()),
        };
        Ok(Self {
            about,
            saved,
            study,
            cursor: cursor.step_to(view.at.unwrap_or(cursor.at())),
            turned,
            wants_values: view.values != Some(Flag::Off),
            wants_numbers: view.numbers == Some(Flag::On),
            wants_deeper: view.deeper == Some(Flag::On),
            explorer: view.explorer.clone(),
            is_crowded: others.len() >= CROWDED,
        })
    }

    /// The names and the date, with the tree as it is on the screen.
    pub fn annotated(&self) -> Annotated {
        Annotated { tree: self.cursor.tree().clone(), ..self.about.clone() }
    }

    pub fn name(&self, color: Color) -> Who {
        let named = || {
            color
                .pick(&self.about.black, &self.about.white)
                .clone()
                .map(|name| Who::Named(name.into()))
        };
        self.saved
            .as_ref()
            .map(|saved| words::seat(&saved.table, color))
            .or_else(named)
            .unwrap_or(Who::Side(color))
    }

    /// Only a main line that the address carries grows as moves are tapped in.
    pub fn after_tap(&self, square: Square) -> Result<Cursor, Error> {
        let is_fixed = self.saved.is_some() || self.study.is_some();
        Ok(if is_fixed { self.cursor.playing(square)? } else { self.cursor.entering(square)? })
    }

    /// A line of the screen's, as the saved game or the study has it.
    pub fn unturned(&self, line: &Game) -> Game {
        self.turned.inverse().game(line)
    }

    /// `cursor`, shown as the present one is, for anyone: it names nothing that is saved. Of a study
    /// it has the main line and the line on show.
    pub fn public_view(&self, cursor: &Cursor) -> View {
        View {
            main: Where::of(cursor.main()),
            others: self.study.is_none().then(|| others(cursor)).flatten(),
            from: cursor.fork(),
            line: cursor
                .fork()
                .map(|fork| cursor.line().squares().skip(fork).map(|it| it.to_string()).collect()),
            at: Some(cursor.at()),
            values: (!self.wants_values).then_some(Flag::Off),
            numbers: self.wants_numbers.then_some(Flag::On),
            ..View::default()
        }
    }

    fn view_turned(&self, cursor: &Cursor, turned: Symmetry) -> View {
        let view = View { explorer: self.explorer.clone(), ..self.public_view(cursor) };
        let (main, turned) =
            (Where::default(), Some(turned).filter(|&it| it != Symmetry::default()));
        match (&self.saved, &self.study) {
            (Some(saved), _) => View { game: Some(saved.id), main, turned, ..view },
            // A study's main line can change, so the line is spelled out whole.
            (_, Some(study)) => {
                let line = Some(cursor.line().transcript());
                View { study: Some(study.id), main, turned, from: Some(0), line, ..view }
            }
            _ => {
                let Annotated { black, white, event, date, .. } = &self.about;
                View { about: write_about([black, white, event], *date), ..view }
            }
        }
    }

    pub fn view(&self) -> View {
        self.view_of(&self.cursor)
    }

    /// `cursor`, shown as the present one is.
    pub fn view_of(&self, cursor: &Cursor) -> View {
        self.view_turned(cursor, self.turned)
    }

    pub fn address_of(&self, cursor: &Cursor) -> Address {
        self.view_of(cursor).page()
    }

    pub fn address_turned(&self, symmetry: Symmetry) -> Address {
        self.view_turned(&self.cursor.turned(symmetry), self.turned.then(symmetry)).page()
    }

    /// Where a form posts that changes the study. `None` if there is none.
    pub fn editing(&self) -> Option<Address> {
        Some(
            self.view().page().with(routes::AtRevision { revision: self.study.as_ref()?.revision }),
        )
    }
}

impl View {
    /// The page that shows this.
    pub fn page(self) -> Address {
        match (self.game, self.study) {
            (Some(id), _) => routes::Game(id).with(Self { game: None, ..self }),
            (_, Some(id)) => routes::Study(id).with(Self { study: None, ..self }),
            _ => routes::Analysis.with(self),
        }
    }
}
