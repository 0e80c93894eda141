//! Static files, embedded and served under names that change when their content does.

use std::{borrow::Cow, sync::OnceLock};

use axum::{http::header, response::IntoResponse};
use serde_json::json;
use sha2::{Digest, Sha256};
use strum::VariantArray;

use crate::web::{
    failure::Failure,
    pages::{
        error::{Answer, PageError},
        routes,
    },
};

#[derive(Clone, Copy, VariantArray)]
pub enum Asset {
    Style,
    PlayScript,
    SoundScript,
    AnalysisScript,
    PendingScript,
    Icon,
    TouchIcon,
    LargeIcon,
    Manifest,
}

struct File {
    route: routes::Asset,
    content_type: &'static str,
    content: Cow<'static, [u8]>,
}

macro_rules! text {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../../../static/", $name))),+).as_bytes()
    };
}

impl File {
    fn new(
        (extension, content_type): (&str, &'static str),
        content: impl Into<Cow<'static, [u8]>>,
    ) -> Self {
        let content = content.into();
        let name = format!("{}.{extension}", hex::encode(&Sha256::digest(&content)[..6]));
        Self { route: routes::Asset(name), content_type, content }
    }
}

impl Asset {
    pub fn route(self) -> &'static routes::Asset {
        &self.file().route
    }

    fn file(self) -> &'static File {
        static FILES: [OnceLock<File>; Asset::VARIANTS.len()] = [const { OnceLock::new() }; _];
        FILES[self as usize].get_or_init(|| self.build())
    }

    fn build(self) -> File {
        const SCRIPT: (&str, &str) = ("js", "text/javascript; charset=utf-8");
        const PNG: (&str, &str) = ("png", "image/png");
        match self {
            Self::Style => File::new(
                ("css", "text/css; charset=utf-8"),
                text!(
                    "parts/base.css",
                    "parts/masthead.css",
                    "parts/diagram.css",
                    "parts/stage.css",
                    "parts/page.css",
                    "parts/chart.css",
                    "parts/explanation.css",
                    "play.css",
                    "new_game.css",
                    "games.css",
                    "players.css",
                    "settings.css",
                    "analysis.css",
                    "study.css",
                    "learn.css",
                    "practice.css",
                    "stats.css"
                ),
            ),
            Self::PlayScript => {
                File::new(SCRIPT, text!("parts/swap.js", "parts/clock.js", "play.js"))
            }
            Self::SoundScript => File::new(SCRIPT, text!("sound.js")),
            Self::AnalysisScript => File::new(SCRIPT, text!("parts/swap.js", "analysis.js")),
            Self::PendingScript => File::new(SCRIPT, text!("parts/swap.js", "parts/pending.js")),
            Self::Icon => File::new(("svg", "image/svg+xml"), text!("icon.svg")),
            Self::TouchIcon => File::new(PNG, include_bytes!("../../../../static/icon-192.png")),
            Self::LargeIcon => File::new(PNG, include_bytes!("../../../../static/icon-512.png")),
            Self::Manifest => File::new(("webmanifest", "application/manifest+json"), manifest()),
        }
    }
}

/// Its addresses are relative to its own, so it serves a site under any path.
fn manifest() -> Vec<u8> {
    let icons = [(Asset::TouchIcon, "192x192"), (Asset::LargeIcon, "512x512")].map(|(icon, sizes)| {
        json!({"src": icon.route().0, "sizes": sizes, "type": "image/png", "purpose": "any maskable"})
    });
    let manifest = json!({
        "name": "Reversi",
        "start_url": "../",
        "scope": "../",
        // A standalone app on iOS has cookies of its own, and so would not know its players.
        "display": "minimal-ui",
        "theme_color": "#16402d",
        "background_color": "#f3eee4",
        "icons": icons,
    });
    manifest.to_string().into_bytes()
}

pub async fn serve(routes::Asset(name): routes::Asset) -> Answer {
    let file = Asset::VARIANTS.iter().map(|asset| asset.file()).find(|file| file.route.0 == name);
    let file = file.ok_or_else(|| PageError::from(Failure::NoSuchRoute))?;
    let headers = [
        (header::CONTENT_TYPE, file.content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
    ];
    Ok((headers, &*file.content).into_response())
}
