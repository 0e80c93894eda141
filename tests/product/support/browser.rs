//! A real Chromium or WebKit, driven over WebDriver.

use std::{
    net::TcpStream,
    os::unix::{fs::MetadataExt, process::CommandExt},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use fantoccini::{Client, ClientBuilder, Locator, error::CmdError, wd::WebDriverCompatibleCommand};
use hyper_util::client::legacy::connect::HttpConnector;
use reqwest::{Method, Url};
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};

use super::{SKIP_SETTLING, Server, Visitor, free_port, wait_until};

pub struct Browser {
    pub client: Client,
    /// For Chromium, the server under a name that is not loopback, as a household would reach it.
    pub origin: String,
    driver: Child,
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(self.0.to_string()))
    }
}

impl Browser {
    async fn driven_by(mut driver: Command, capabilities: Value, origin: String) -> Self {
        let port = free_port();
        driver.arg(format!("--port={port}")).stdout(Stdio::null()).process_group(0);
        let driver = driver.spawn().unwrap();
        wait_until("the driver listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).unwrap());
        let client = builder.connect(&format!("http://127.0.0.1:{port}")).await.unwrap();
        Self { client, origin, driver }
    }

    /// WebKit has no headless mode, so it gets a screen that nobody sees.
    pub async fn webkit(server: &Server) -> Self {
        let mut driver = Command::new("xvfb-run");
        driver
            .args(["--auto-servernum", "WebKitWebDriver"])
            .env("HOME", server.folder.path())
            .stderr(Stdio::null());
        let capabilities = json!({"proxy": {"proxyType": "direct"}});
        Self::driven_by(driver, capabilities, server.origin.clone()).await
    }

    pub async fn chromium(server: &Server, scripts: bool, flags: &[&str]) -> Self {
        let mut arguments = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            // Chromium drops presses while it still shows the picture of the page before.
            "--disable-features=PaintHolding",
            "--window-size=1366,900",
            "--host-resolver-rules=MAP reversi.test 127.0.0.1, MAP * ~NOTFOUND",
        ];
        arguments.extend(flags);
        // Chromium will not start as root with its sandbox on.
        arguments.extend(
            (server.folder.path().metadata().unwrap().uid() == 0).then_some("--no-sandbox"),
        );
        let prefs = json!({"profile.managed_default_content_settings.javascript": if scripts { 1 } else { 2 }});
        let capabilities = json!({"goog:chromeOptions": {"args": arguments, "prefs": prefs}});
        let origin = server.origin.replace("127.0.0.1", "reversi.test");
        Self::driven_by(Command::new("chromedriver"), capabilities, origin).await
    }

    pub async fn go(&self, path: &str) {
        self.client.goto(&format!("{}{path}", self.origin)).await.unwrap();
    }

    /// Sets the size of the page itself. A window cannot be made as narrow as a phone.
    pub async fn resize(&self, width: u32, height: u32) {
        let params =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.dev_tools("Emulation.setDeviceMetricsOverride", params).await;
    }

    pub async fn dev_tools(&self, command: &str, params: Value) {
        self.try_dev_tools(command, params).await.unwrap();
    }

    pub async fn try_dev_tools(&self, command: &str, params: Value) -> Result<Value, CmdError> {
        self.client.issue_cmd(DevTools(json!({"cmd": command, "params": params}))).await
    }

    /// Works with the page's own scripts off, too.
    pub async fn eval(&self, expression: &str) -> Value {
        self.client.execute(&format!("return {expression}"), Vec::new()).await.unwrap()
    }

    pub async fn text(&self, css: &str) -> String {
        self.eval(&format!("document.querySelector({css:?})?.textContent ?? ''"))
            .await
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub async fn has(&self, css: &str) -> bool {
        self.eval(&format!("document.querySelector({css:?}) !== null")).await == true
    }

    pub async fn wait_for(&self, condition: &str) {
        for _ in 0..1500 {
            if self
                .client
                .execute(&format!("return {condition}"), Vec::new())
                .await
                .is_ok_and(|it| it == true)
            {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("gave up waiting for {condition}: {}", self.text("main").await);
    }

    /// Runs `action`, and waits until the page's content has been loaded anew or replaced.
    pub async fn changing(&self, action: impl Future<Output = ()>) {
        self.eval("document.querySelector('main > *').dataset.old = 1").await;
        action.await;
        self.wait_for(
            "!document.querySelector('[data-old]') && document.readyState === 'complete'",
        )
        .await;
    }

    /// A page ignores presses for its first 0.4 s. This skips that time and does not wait for it.
    pub async fn click(&self, locator: Locator<'_>) {
        // A page that has loaded can still lose a press until it has painted.
        self.wait_for("performance.getEntriesByName('first-contentful-paint').length > 0").await;
        self.eval(SKIP_SETTLING).await;
        let element = self.client.find(locator).await.unwrap();
        // WebDriver scrolls only to an element that is wholly out of view, and can miss one at the edge.
        self.client
            .execute("arguments[0].scrollIntoView({block: 'nearest'})", vec![json!(element)])
            .await
            .unwrap();
        self.changing(async { element.click().await.unwrap() }).await;
    }

    /// Waits out the time for which a page that has just arrived ignores presses and keys.
    pub async fn settle(&self) {
        self.wait_for("document.getAnimations().every(it => it.animationName !== 'settle')").await;
        // The script times keys by itself, and may end a moment after the animation.
        tokio::time::sleep(Duration::from_millis(50)).await;
    }

    /// Starts a game against Hard that is the same in every run, so that its review is too.
    pub async fn start_the_lost_game(&self, server: &Server) {
        self.go("/new?level=hard").await;
        self.click(Locator::Css("button.primary")).await;
        server.sql("UPDATE seats SET seed = 1 WHERE level NOT NULL");
    }

    /// Acts for this browser's player without the browser, which would take far longer over it.
    pub async fn behind_its_back(&self, server: &Server, act: impl FnOnce(&mut Visitor) + Send) {
        let cookie = self.client.get_named_cookie("reversi_browser").await.unwrap();
        let act = || {
            let mut visitor = Visitor::new(server);
            visitor.cookies.insert(cookie.name().into(), cookie.value().into());
            act(visitor.get("/"));
        };
        // A blocking client cannot run on an async test's own thread.
        thread::scope(|scope| scope.spawn(act).join()).unwrap();
    }

    /// Shows the end of a lost and reviewed game.
    pub async fn lose_a_game(&self, server: &Server) {
        self.start_the_lost_game(server).await;
        self.behind_its_back(server, |visitor| {
            visitor.play_to_the_end().says("you lost").get("/games/1/review");
            wait_until("the game is reviewed", || server.count("reviews") == 1);
        })
        .await;
        self.go("/").await;
    }

    pub async fn keys(&self, keys: &str) {
        self.client.active_element().await.unwrap().send_keys(keys).await.unwrap();
    }
}

impl Drop for Browser {
    /// Ends the whole process group, so that a failed test leaves no browser behind.
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.driver), Signal::KILL).unwrap();
        self.driver.wait().unwrap();
    }
}
