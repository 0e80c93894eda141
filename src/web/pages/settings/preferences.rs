//! A player's settings, and the coach's overlays.

use strum::VariantArray;

use crate::{
    play::{BoardColor, GameId, LanguageTag, Settings},
    service::{ApiToken, Error, Salt},
    web::{
        pages::{
            prelude::*,
            request::{BoardNews, Both},
            routes::WhichToken,
        },
        words::Language,
    },
};

/// Browsers send a checkbox only when it is ticked.
type Checkbox = Option<String>;

#[derive(Template)]
#[template(path = "settings/preferences.html")]
struct SettingsPage<'a> {
    frame: &'a Frame,
    token: Option<ApiToken>,
}

impl SettingsPage<'_> {
    fn colors() -> impl Iterator<Item = (BoardColor, Message)> {
        BoardColor::VARIANTS.iter().map(|&color| {
            let name = match color {
                BoardColor::Green => Message::FeltGreen,
                BoardColor::Blue => Message::FeltBlue,
                BoardColor::Wood => Message::FeltWood,
                BoardColor::Plum => Message::FeltPlum,
                BoardColor::Contrast => Message::FeltContrast,
            };
            (color, name)
        })
    }

    fn is_picked(&self, language: Option<&Language>) -> bool {
        Language::picked_in(self.frame.settings).map(|it| it.tag) == language.map(|it| it.tag)
    }

    fn first_token() -> Address {
        routes::Token.with(WhichToken { replaces: Some(Salt::default()) })
    }
}

pub async fn show(_: routes::Settings, visit: Visit) -> Answer {
    let token = visit.service.secrets.api_token(&visit.visitor, &visit.key).await?;
    visit.frame.render(&SettingsPage { frame: &visit.frame, token })
}

/// The settings that a form showed, as JSON.
#[derive(Serialize, Deserialize)]
pub struct Shown {
    shown: Option<String>,
}

impl Shown {
    pub fn on(frame: &Frame) -> Self {
        Self { shown: serde_json::to_string(&frame.settings).ok() }
    }

    /// The visitor's settings, with whatever `change` changes of those that were shown.
    fn changed(
        self,
        visit: &Visit,
        change: impl FnOnce(Settings) -> Settings,
    ) -> Result<Settings, PageError> {
        let now = visit.visitor.settings();
        let shown = self.shown.map_or(Ok(now), |json| serde_json::from_str(&json));
        let shown = shown.map_err(|_| PageError::Unreadable(Some("shown".into())))?;
        Ok(now.with_changes(shown, change(shown)))
    }
}

#[derive(Deserialize)]
pub struct SettingsForm {
    /// Sent by a language's own button. If it is empty, the browser's language decides again.
    language: Option<LanguageTag>,
    #[serde(default)]
    board: BoardColor,
    large_squares: Checkbox,
    letters: Checkbox,
    legal_marks: Checkbox,
    motion: Checkbox,
    sound: Checkbox,
    auto_pause: Checkbox,
    stop_at_blunders: Checkbox,
}

pub async fn save(
    Post { route, visit, form: Both(shown, form), .. }: Post<
        routes::Settings,
        Both<Shown, SettingsForm>,
    >,
) -> Answer {
    let mut settings = shown.changed(&visit, |shown| Settings {
        board: form.board,
        large_squares: form.large_squares.is_some(),
        letters: form.letters.is_some(),
        legal_marks: form.legal_marks.is_some(),
        motion: form.motion.is_some(),
        sound: form.sound.is_some(),
        auto_pause: form.auto_pause.is_some(),
        stop_at_blunders: form.stop_at_blunders.is_some(),
        ..shown
    })?;
    match form.language {
        Some(tag) if tag.is_empty() => settings.language = None,
        Some(tag) if Language::tagged(&tag).is_some() => settings.language = Some(tag),
        Some(_) => return Err(PageError::Unreadable(Some("language".into()))),
        None => {}
    }
    visit.service.players.save_settings(&visit.visitor, settings).await?;
    visit.announce(Notice::SettingsSaved, route)
}

#[derive(Deserialize)]
pub struct OverlayForm {
    /// The game that was on the board. Values are help, and must not reach another.
    game: Option<GameId>,
    values: Checkbox,
    stable: Checkbox,
    corner_gifts: Checkbox,
}

pub async fn save_overlays(
    Post { visit, form: Both(shown, form), .. }: Post<routes::Overlays, Both<Shown, OverlayForm>>,
) -> Answer {
    let settings = shown.changed(&visit, |shown| Settings {
        show_stable: form.stable.is_some(),
        show_corner_gifts: form.corner_gifts.is_some(),
        ..shown
    })?;
    let (board, values) = (&visit.service.current_game, form.values.is_some());
    let news = match board.show_overlays(&visit.visitor, form.game, values, settings).await {
        Err(Error::Stale) => BoardNews::Stale,
        result => result.map(|()| BoardNews::Resumed)?,
    };
    visit.announce(Notice::Board(news), routes::Board)
}
