//! Static files, embedded and served under names that change when their content does.

use std::sync::LazyLock;

use axum::{http::header, response::IntoResponse};
use sha2::{Digest, Sha256};

use super::{
    error::{Answer, PageError},
    routes,
};
use crate::web::failure::Failure;

pub struct Asset {
    pub route: routes::Asset,
    content_type: &'static str,
    content: &'static str,
}

impl Asset {
    fn new(extension: &str, content_type: &'static str, content: &'static str) -> Self {
        let file = format!("{}.{extension}", hex::encode(&Sha256::digest(content)[..6]));
        Self { route: routes::Asset(file), content_type, content }
    }
}

pub static STYLE: LazyLock<Asset> = LazyLock::new(|| {
    let sheets = concat!(
        include_str!("../../../static/base.css"),
        include_str!("../../../static/board.css"),
        include_str!("../../../static/pages.css"),
        include_str!("../../../static/analysis.css"),
        include_str!("../../../static/coach.css"),
        include_str!("../../../static/learn.css"),
        include_str!("../../../static/levels.css"),
        include_str!("../../../static/practice.css"),
    );
    Asset::new("css", "text/css; charset=utf-8", sheets)
});
pub static SCRIPT: LazyLock<Asset> = LazyLock::new(|| {
    Asset::new("js", "text/javascript; charset=utf-8", include_str!("../../../static/board.js"))
});
pub static ANALYSIS_SCRIPT: LazyLock<Asset> = LazyLock::new(|| {
    Asset::new("js", "text/javascript; charset=utf-8", include_str!("../../../static/analysis.js"))
});
pub static ICON: LazyLock<Asset> =
    LazyLock::new(|| Asset::new("svg", "image/svg+xml", include_str!("../../../static/icon.svg")));

pub async fn serve(routes::Asset(file): routes::Asset) -> Answer {
    let asset =
        [&STYLE, &SCRIPT, &ANALYSIS_SCRIPT, &ICON].into_iter().find(|it| it.route.0 == file);
    let asset = asset.ok_or_else(|| PageError::from(Failure::NoSuchRoute))?;
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
    ];
    Ok((headers, asset.content).into_response())
}
