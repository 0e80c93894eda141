//! Under a path, behind a proxy, and the examples in the hosting manual.

use std::{fs, net::TcpStream, process::Command};

use crate::support::*;

/// The first block of that language in the hosting manual.
fn documented(language: &str) -> String {
    let manual = fs::read_to_string("docs/self-hosting.md").unwrap();
    manual
        .split(&format!("```{language}\n"))
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
        .to_owned()
}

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
#[ignore = "needs nginx"]
fn a_game_is_played_through_the_documented_nginx() {
    let port = free_port();
    let origin = format!("http://localhost:{port}");
    let server = Server::with(&["--public-url", &format!("{origin}/reversi")]);
    let location = documented("nginx").replace("http://127.0.0.1:8080", &server.origin);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"))
        .concat();
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    );
    fs::write(server.folder.path().join("nginx.conf"), config).unwrap();
    let mut nginx = Command::new("nginx")
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(server.folder.path())
        .spawn()
        .unwrap();

    let played = std::panic::catch_unwind(|| {
        wait_until("nginx listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        let mut ann = Visitor::at(&origin, "/reversi/");
        ann.play_to_the_end().says("Game over").follow("Replay");
        ann.attributes("#link", "value").remove(0)
    });
    nginx.kill().and_then(|()| nginx.wait()).unwrap();
    assert!(played.unwrap().starts_with(&format!("{origin}/reversi/position?moves=")));
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_documented_systemd_unit_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let unit = folder.path().join("reversi.service");
    fs::write(
        &unit,
        documented("ini").replace("/usr/local/bin/reversi", env!("CARGO_BIN_EXE_reversi")),
    )
    .unwrap();
    let output = Command::new("systemd-analyze").arg("verify").arg(unit).output().unwrap();
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !remarks.contains("reversi.service"), "{remarks}");
}
