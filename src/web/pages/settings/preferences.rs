//! A player's settings, and the coach's overlays.

use strum::VariantArray;

use crate::{
    play::{BoardColor, GameId, LanguageTag, Settings},
    service::{ApiToken, Error, Salt},
    web::{
        pages::{prelude::*, request::BoardNews, routes::WhichToken},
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

#[derive(Deserialize)]
pub struct SettingsForm {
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

pub async fn save(Post { route, visit, form, .. }: Post<routes::Settings, SettingsForm>) -> Answer {
    let settings = Settings {
        board: form.board,
        large_squares: form.large_squares.is_some(),
        letters: form.letters.is_some(),
        legal_marks: form.legal_marks.is_some(),
        motion: form.motion.is_some(),
        sound: form.sound.is_some(),
        auto_pause: form.auto_pause.is_some(),
        stop_at_blunders: form.stop_at_blunders.is_some(),
        ..visit.visitor.settings()
    };
    visit.service.players.save_settings(&visit.visitor, settings).await?;
    visit.announce(Notice::SettingsSaved, route)
}

#[derive(Deserialize)]
pub struct LanguageForm {
    /// With none, the browser's language decides again.
    language: Option<LanguageTag>,
}

pub async fn pick_language(
    Post { visit, form, .. }: Post<routes::PickLanguage, LanguageForm>,
) -> Answer {
    if form.language.is_some_and(|tag| Language::tagged(&tag).is_none()) {
        return Err(PageError::Unreadable(Some("language".into())));
    }
    let settings = Settings { language: form.language, ..visit.visitor.settings() };
    visit.service.players.save_settings(&visit.visitor, settings).await?;
    visit.announce(Notice::SettingsSaved, routes::Settings)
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
    Post { visit, form, .. }: Post<routes::Overlays, OverlayForm>,
) -> Answer {
    let settings = Settings {
        show_stable: form.stable.is_some(),
        show_corner_gifts: form.corner_gifts.is_some(),
        ..visit.visitor.settings()
    };
    let (board, values) = (&visit.service.current_game, form.values.is_some());
    let news = match board.show_overlays(&visit.visitor, form.game, values, settings).await {
        Err(Error::Stale) => BoardNews::Stale,
        result => result.map(|()| BoardNews::Resumed)?,
    };
    visit.announce(Notice::Board(news), routes::Board)
}
