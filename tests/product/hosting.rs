//! Under a path, behind a proxy, and the examples in the hosting manual.

use std::{
    fs,
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use serde_json::Value;

use crate::support::*;

/// The blocks of that language in one section of the hosting manual.
fn documented(section: &str, language: &str) -> String {
    let manual = fs::read_to_string("docs/self-hosting.md").unwrap();
    let section = manual.split("\n## ").find(|it| it.starts_with(section)).unwrap();
    let blocks = section.split("```").filter_map(|it| it.strip_prefix(&format!("{language}\n")));
    blocks.collect()
}

struct Proxy(Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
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
    let location =
        documented("Behind a proxy", "nginx").replace("http://127.0.0.1:8080", &server.origin);
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"))
        .concat();
    let config = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}}
         http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    );
    fs::write(server.folder.path().join("nginx.conf"), config).unwrap();
    let mut nginx = Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(server.folder.path());
    let _nginx = Proxy(nginx.spawn().unwrap());

    wait_until("nginx listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    let mut ann = Visitor::at(&origin, "/reversi/");
    ann.play_to_the_end().says("Game over").follow("Replay");
    let link = ann.attributes("#link", "value").remove(0);
    assert!(link.starts_with(&format!("{origin}/reversi/position?moves=")));
    let largest = format!("f5d6{}", " ".repeat((16 << 20) - 4));
    assert_eq!(
        Api::answer(ann.client.post(format!("{origin}/reversi/api/v1/records")).body(largest)).0,
        200
    );
}

#[test]
#[ignore = "needs caddy and curl"]
fn a_game_is_played_over_https_through_the_documented_caddy() {
    let origin = format!("https://localhost:{}", free_port());
    let server = Server::with(&["--public-url", &format!("{origin}/reversi")]);
    let folder = server.folder.path();
    let site = documented("Behind a proxy", "caddyfile")
        .replace("example.org {", &format!("{origin} {{\nbind 127.0.0.1\ntls internal"))
        .replace("127.0.0.1:8080", server.address());
    let keeping_to_itself = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n";
    fs::write(folder.join("Caddyfile"), format!("{keeping_to_itself}{site}")).unwrap();
    let caddy = |command: &str| {
        let mut caddy = Command::new("caddy");
        caddy.arg(command).current_dir(folder).stderr(Stdio::null());
        caddy.envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder)));
        caddy
    };
    let config: Value = output_of(&mut caddy("adapt")).parse().unwrap();
    let proxy = "/apps/http/servers/srv0/routes/0/handle/0/routes/0/handle/0";
    let idle = config.pointer(&format!("{proxy}/transport/keep_alive/idle_timeout"));
    assert!(idle.and_then(Value::as_u64).is_some_and(|nanos| nanos < 10_000_000_000), "{config}");
    let _caddy = Proxy(caddy("run").spawn().unwrap());

    let curl = |path: &str| {
        let mut curl = Command::new("curl");
        curl.args(["-fsSL", "--noproxy", "*", "--cacert", "caddy/pki/authorities/local/root.crt"]);
        curl.args(["-b", "jar", "-c", "jar", "-H", &format!("Origin: {origin}")]);
        curl.arg(format!("{origin}/reversi{path}")).current_dir(folder);
        curl
    };
    wait_until("Caddy has a certificate", || curl("/readyz").output().unwrap().status.success());
    let mut page = Visitor::at(&server.origin, "/reversi/");
    page.body = output_of(&mut curl("/"));
    while let Some(square) = page.legal_moves().first() {
        let hidden = |what| page.attributes("#board [type=hidden]", what);
        let fields = hidden("name").into_iter().zip(hidden("value"));
        let fields: String = fields.map(|(name, value)| format!("&{name}={value}")).collect();
        let next = output_of(curl("/move").arg("-d").arg(format!("{square}=1{fields}")));
        let before = page.moves().len();
        page.body = next;
        assert!(page.moves().len() > before);
    }
    page.says("Game over");
}

/// In a folder that stands for `/`, as a user who has just run `cargo install`.
#[test]
#[ignore = "needs bash"]
fn the_documented_steps_install_a_service_and_reach_its_database() {
    const STAND_INS: &str = r#"
        set -eu
        sudo() { "$@"; }
        systemctl() {
            if [ "$1" = stop ]; then kill "$service"; wait "$service"; fi
            if [ "$1" = start ] || [ "$1" = restart ]; then
                $(sed -n 's/^ExecStart=//p' etc/systemd/system/reversi.service) >/dev/null &
                service=$!
                for _ in $(seq 300); do reversi health 2>/dev/null && return; sleep 0.1; done
                false
            fi
        }
        trap 'kill "$service"' EXIT
        mkdir -p usr/local/bin etc/systemd/system
    "#;
    let (root, listen) = (tempfile::tempdir().unwrap(), format!("127.0.0.1:{}", free_port()));
    let here = |text: String| {
        let text = text.replace(" /", " ./").replace("=/", "=./");
        text.replace("0.0.0.0:8080", &listen)
    };
    fs::write(root.path().join("reversi.service"), here(documented("systemd", "ini"))).unwrap();
    let installed = std::path::Path::new(env!("CARGO_BIN_EXE_reversi")).parent().unwrap();
    let mut shell = Command::new("bash");
    shell.arg("-c").arg(format!("{STAND_INS}{}", here(documented("systemd", "sh"))));
    shell.env("PATH", format!("{}:/usr/bin:/bin", installed.display()));
    let said = output_of(shell.env("REVERSI_LISTEN", &listen).current_dir(&root));
    assert!(said.contains("Last played") && said.contains("Restored"), "{said}");
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_documented_systemd_unit_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let unit = folder.path().join("reversi.service");
    fs::write(
        &unit,
        documented("systemd", "ini")
            .replace("/usr/local/bin/reversi", env!("CARGO_BIN_EXE_reversi")),
    )
    .unwrap();
    let output = Command::new("systemd-analyze").arg("verify").arg(unit).output().unwrap();
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !remarks.contains("reversi.service"), "{remarks}");
}
