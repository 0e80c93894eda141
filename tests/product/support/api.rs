//! A program's view of the server.

use reqwest::blocking::{Client, RequestBuilder};
use serde_json::{Value, json};

use super::{PATIENCE, Server};

#[derive(Clone)]
pub struct Api {
    client: Client,
    pub origin: String,
    pub token: String,
}

impl Api {
    pub fn anonymous(server: &Server) -> Self {
        let client = Client::builder().no_proxy().timeout(PATIENCE).build().unwrap();
        Self { client, origin: server.origin.clone(), token: String::new() }
    }

    pub fn with_token(server: &Server, token: &str) -> Self {
        Self { token: token.to_owned(), ..Self::anonymous(server) }
    }

    pub fn new_player(server: &Server) -> Self {
        Self::with_token(
            server,
            Self::anonymous(server).ok("/players", json!({}))["token"].as_str().unwrap(),
        )
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        self.client
            .request(method.parse().unwrap(), format!("{}/api/v1{path}", self.origin))
            .bearer_auth(&self.token)
    }

    /// Also checks that any error is a well-formed problem.
    pub fn answer(request: RequestBuilder) -> (u16, Value) {
        let response = request.send().unwrap();
        let (status, kind) =
            (response.status().as_u16(), response.headers()["content-type"].clone());
        let body: Value = response.json().unwrap();
        if status >= 400 {
            assert_eq!(kind, "application/problem+json");
            assert!(
                body["status"] == status && body["code"].is_string() && body["detail"].is_string()
            );
        }
        (status, body)
    }

    pub fn get(&self, path: &str) -> Value {
        let (status, body) = Self::answer(self.request("GET", path));
        assert_eq!(status, 200, "{path}: {body}");
        body
    }

    pub fn post(&self, path: &str, body: Value) -> (u16, Value) {
        Self::answer(self.request("POST", path).json(&body))
    }

    pub fn ok(&self, path: &str, body: Value) -> Value {
        let (status, body) = self.post(path, body);
        assert!(status < 300, "{path}: {body}");
        body
    }

    /// Posts a record as the whole body.
    pub fn send(&self, path: &str, record: impl Into<Vec<u8>>) -> (u16, Value) {
        Self::answer(self.request("POST", path).body(record.into()))
    }

    pub fn delete(&self, path: &str) -> u16 {
        self.request("DELETE", path).send().unwrap().status().as_u16()
    }

    /// Posts to one of a game's routes.
    pub fn act(&self, game: &Value, action: &str, body: Value) -> (u16, Value) {
        self.post(&format!("/games/{}/{action}", game["id"].as_str().unwrap()), body)
    }

    pub fn first_move(game: &Value) -> Value {
        json!({"move": game["position"]["legal_moves"][0], "revision": game["revision"]})
    }

    /// Plays the first legal move.
    pub fn step(&self, game: &Value) -> Value {
        let (status, game) = self.act(game, "moves", Self::first_move(game));
        assert_eq!(status, 200, "{game}");
        game
    }
}
