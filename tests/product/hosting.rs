//! Serving under a path, and behind a proxy.

use crate::support::*;

#[test]
fn a_public_path_prefixes_every_route_and_link() {
    let server = Server::with(&["--public-url", "https://example.org/games/reversi/"]);
    let mut ann = Visitor::at(&server.origin, "/games/reversi");
    let cookie = ann.headers["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.contains("Path=/games/reversi; HttpOnly; Secure"), "{cookie}");
    ann.press("f5").follow("Resign").press("Resign");
    for page in [
        "/",
        "/new",
        "/games",
        "/games/1",
        "/games/1/review",
        "/stats",
        "/learn",
        "/practice",
        "/settings",
        "/players",
        "/api",
        "/nowhere",
    ] {
        ann.get(&format!("/games/reversi{page}"));
        for link in ["href", "action", "src"].map(|name| ann.attributes("*", name)).concat() {
            assert!(
                link.starts_with("/games/reversi/") || link.starts_with('#'),
                "{link} on {page}"
            );
        }
    }
    for (path, status) in [
        ("/games/reversi/healthz", 200),
        ("/games/reversi/api/v1/openapi.json", 200),
        ("/healthz", 404),
    ] {
        assert_eq!(ann.get(path).status, status);
    }
}

#[test]
fn a_request_that_has_lost_the_prefix_is_told_why() {
    let server = Server::with(&["--public-url", "https://example.org/reversi"]);
    let mut ann = Visitor::new(&server);
    assert!(ann.path.starts_with("/reversi/") && ann.status == 200);
    // Such a proxy would turn the redirect that she has just followed into this.
    for path in [&ann.path.replace("/reversi", ""), "/games"] {
        assert!(ann.get(path).status == 404 && ann.body.contains("a proxy is removing it"));
    }
}

#[test]
fn a_forged_address_dodges_the_limit_on_codes_only_through_a_trusted_proxy() {
    let public = ["--public-url", "http://example.org"];
    for (proxies, last) in [("192.0.2.0/24", 429), ("192.0.2.0/24,127.0.0.1", 422)] {
        let server = Server::with(&[public, ["--trusted-proxy", proxies]].concat());
        let mut eve = Visitor::new(&server);
        for guess in 0..11 {
            let request = eve
                .client
                .post(format!("{}/link", server.origin))
                .form(&[("code", "0"), ("page_of", "")]);
            eve.send(request.header("x-forwarded-for", format!("198.51.100.{guess}")));
        }
        assert_eq!(eve.status, last, "{proxies}");
    }
}
