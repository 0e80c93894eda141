//! The files in `docs/deploy`, and the manual's commands that use them.

use std::{
    fs,
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::Value;

use crate::support::*;

fn deploy_file(name: &str) -> String {
    fs::read_to_string(Path::new("docs/deploy").join(name)).unwrap()
}

struct Proxy(Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs nginx"]
fn a_game_is_played_through_nginx() {
    let port = free_port();
    let origin = format!("http://localhost:{port}");
    let server = Server::with(&["--public-url", &format!("{origin}/reversi")]);
    let location = deploy_file("nginx.conf").replace("http://127.0.0.1:8080", &server.origin);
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
fn a_game_is_played_over_https_through_caddy() {
    let origin = format!("https://localhost:{}", free_port());
    let server = Server::with(&["--public-url", &format!("{origin}/reversi")]);
    let folder = server.folder.path();
    let site = deploy_file("Caddyfile")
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

/// The shell commands in one section of a page of the manual.
fn documented(page: &str, section: &str) -> String {
    let page = fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let section =
        page.split("\n#").find(|it| it.trim_start_matches(['#', ' ']).starts_with(section));
    section.unwrap().split("```").filter_map(|it| it.strip_prefix("sh\n")).collect()
}

/// A temporary folder stands for `/`, and shell functions for `sudo` and `systemctl`.
#[test]
#[ignore = "needs bash"]
fn the_manuals_steps_install_the_service_back_it_up_and_restore_it() {
    const STAND_INS: &str = r#"
        set -eu
        sudo() { "$@"; }
        unit() { sed -n "s/^$1=//p" etc/systemd/system/reversi.service; }
        systemctl() {
            if [ "$1" = stop ]; then kill "$service"; wait "$service"; fi
            if [ "$1" = start ] || [ "$1" = restart ]; then
                env $(unit Environment) $(unit ExecStart) >/dev/null &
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
    fs::write(root.path().join("reversi.service"), here(deploy_file("reversi.service"))).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_reversi"), root.path().join("reversi")).unwrap();
    let steps = ["From an archive", "Make a backup", "Restore a backup"];
    let steps = steps.map(|section| documented("self-hosting", section)).concat();
    let mut shell = Command::new("bash");
    shell.arg("-c").arg(format!("{STAND_INS}{}", here(steps)));
    shell.env("PATH", "./usr/local/bin:/usr/bin:/bin");
    let said = output_of(shell.env("REVERSI_LISTEN", &listen).current_dir(&root));
    assert!(said.contains("checked the copy") && said.contains("Restored"), "{said}");
}

/// No container engine is needed to show that the binary suits what these two files give it.
#[test]
fn the_server_is_healthy_in_the_environment_that_compose_gives_the_image() {
    let (dockerfile, compose) = (deploy_file("Dockerfile"), deploy_file("compose.yaml"));
    let image = dockerfile.lines().find_map(|line| line.strip_prefix("ENV ")).unwrap();
    let image = image.split(' ').filter_map(|it| it.split_once('='));
    let unset = compose.lines().filter(|line| line.ends_with(":-}"));
    let unset: Vec<_> =
        unset.filter_map(|line| Some((line.trim().split_once(':')?.0, ""))).collect();
    assert!(unset.contains(&("REVERSI_PUBLIC_URL", "")));
    let in_container = || {
        let mut command = reversi();
        command.env_clear().envs(image.clone()).envs(unset.iter().copied());
        command
    };
    let server = Server::from_command(in_container());
    let check = dockerfile.lines().find_map(|line| line.strip_prefix("HEALTHCHECK CMD ")).unwrap();
    let check: Vec<String> = serde_json::from_str(check).unwrap();
    output_of(in_container().args(&check[1..]).env("REVERSI_LISTEN", server.address()));
}

#[test]
#[ignore = "needs systemd-analyze"]
fn the_systemd_unit_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let unit = folder.path().join("reversi.service");
    fs::write(
        &unit,
        deploy_file("reversi.service")
            .replace("/usr/local/bin/reversi", env!("CARGO_BIN_EXE_reversi")),
    )
    .unwrap();
    let output = Command::new("systemd-analyze").arg("verify").arg(unit).output().unwrap();
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !remarks.contains("reversi.service"), "{remarks}");
}
