//! A real Firefox, driven over its own Marionette protocol, since Debian has no WebDriver for it.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};

use super::{SKIP_SETTLING, Server, free_port, wait_until};

pub struct Firefox {
    connection: BufReader<TcpStream>,
    process: Child,
}

impl Firefox {
    /// Opens the board.
    pub fn open(server: &Server, scripts: bool) -> Self {
        let (port, profile) = (free_port(), server.folder.path().join("firefox"));
        let preferences = [
            ("marionette.port", json!(port)),
            ("javascript.enabled", json!(scripts)),
            // Every name leads to loopback, so the browser's own services reach nothing.
            ("network.dns.forceResolve", json!("127.0.0.1")),
            ("network.proxy.type", json!(0)),
        ];
        let preferences =
            preferences.map(|(name, value)| format!("user_pref({name:?}, {value});\n"));
        fs::create_dir(&profile).unwrap();
        fs::write(profile.join("user.js"), preferences.concat()).unwrap();
        let mut firefox = Command::new("firefox-esr");
        firefox
            .args(["--headless", "--marionette", "--profile"])
            .arg(&profile)
            .env("HOME", &profile);
        let process =
            firefox.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0).spawn().unwrap();
        let connect = || TcpStream::connect(("127.0.0.1", port));
        wait_until("Firefox listens", || connect().is_ok());

        let mut browser = Self { connection: BufReader::new(connect().unwrap()), process };
        let _greeting = browser.receive();
        browser.ask("NewSession", json!({})).unwrap();
        browser.ask("Navigate", json!({"url": server.origin})).unwrap();
        browser
    }

    /// A message is its length, a colon and JSON.
    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let length = str::from_utf8(&length).unwrap().trim_end_matches(':').parse().unwrap();
        serde_json::from_reader(self.connection.by_ref().take(length)).unwrap()
    }

    fn ask(&mut self, command: &str, parameters: Value) -> Result<Value, Value> {
        let message = json!([0, 0, format!("WebDriver:{command}"), parameters]).to_string();
        self.connection
            .get_mut()
            .write_all(format!("{}:{message}", message.len()).as_bytes())
            .unwrap();
        let mut answer = self.receive();
        if answer[2].is_null() { Ok(answer[3]["value"].take()) } else { Err(answer[2].take()) }
    }

    /// Null while one page gives way to the next.
    pub fn eval(&mut self, expression: &str) -> Value {
        self.ask("ExecuteScript", json!({"script": format!("return {expression}")}))
            .unwrap_or_default()
    }

    /// Presses an element, and waits until the page's content has been replaced.
    pub fn click(&mut self, css: &str) {
        self.eval(SKIP_SETTLING);
        self.eval("document.querySelector('main > *').dataset.old = 1");
        let found =
            self.ask("FindElement", json!({"using": "css selector", "value": css})).unwrap();
        let id = found.as_object().unwrap().values().next();
        self.ask("ElementClick", json!({"id": id})).unwrap();
        let is_new = "!document.querySelector('[data-old]') && document.readyState === 'complete'";
        wait_until("the page changes", || self.eval(is_new) == true);
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.process), Signal::KILL).unwrap();
        self.process.wait().unwrap();
    }
}
