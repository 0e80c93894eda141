//! Serving under a path, such as `/reversi`.

use axum::{
    Router,
    http::{StatusCode, Uri},
    response::{IntoResponse, Redirect},
};

/// Marks the redirect from `/` to the prefix. It can only come back to `/` through a proxy that
/// removes the prefix, and redirecting it again would never end.
const REDIRECTED: &str = "redirected";

/// Puts `routes` under `root`. Any other path gets a plain answer, since it is the host who must
/// act on it, and a page's styles would not load either.
pub fn under(root: &str, routes: Router) -> Router {
    if root.is_empty() {
        return routes;
    }
    let prefix = root.to_owned();
    Router::new().nest_service(root, routes).fallback(async move |uri: Uri| {
        if uri.path() == "/" && uri.query() != Some(REDIRECTED) {
            return Redirect::temporary(&format!("{prefix}/?{REDIRECTED}")).into_response();
        }
        let cause = format!(
            "Reversi is served under {prefix}/, and this request arrived without that prefix.\n\n\
             If {prefix}/ is in the address that you opened, a proxy is removing it. Make the proxy \
             pass the path on unchanged: in nginx, put no slash after the port in proxy_pass; in \
             Caddy, use handle and not handle_path.\n"
        );
        (StatusCode::NOT_FOUND, cause).into_response()
    })
}
