//! A browser with no script: it keeps cookies, follows redirects, and uses only what a page offers.

use std::collections::BTreeMap;

use reqwest::{
    blocking::{Client, RequestBuilder, multipart},
    header::HeaderMap,
    redirect::Policy,
};
use scraper::{ElementRef, Html, Selector};

use super::{PATIENCE, SHORTEST_GAME, Server};

/// Clone it to keep a page open in another tab.
#[derive(Clone)]
pub struct Visitor {
    pub client: Client,
    pub origin: String,
    pub cookies: BTreeMap<String, String>,
    /// What it sends as `Accept-Language`.
    pub languages: &'static str,
    pub path: String,
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    /// The path that the last form was sent to.
    pub last_post: String,
    /// Whether it goes on from a page that says that its work is not ready.
    pub is_patient: bool,
}

fn selector(css: &str) -> Selector {
    Selector::parse(css).unwrap()
}

fn text_of(element: ElementRef) -> String {
    element.text().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Visitor {
    pub fn new(server: &Server) -> Self {
        Self::at(&server.origin, "/")
    }

    /// A browser of a released database. Their cookies are one letter, repeated.
    pub fn with_cookie(server: &Server, letter: &str) -> Self {
        let mut visitor = Self::new(server);
        visitor.cookies.insert("reversi_browser".into(), letter.repeat(64));
        visitor
    }

    pub fn at(origin: &str, path: &str) -> Self {
        let client = Client::builder()
            .no_proxy()
            .redirect(Policy::none())
            .timeout(PATIENCE)
            .build()
            .unwrap();
        let (cookies, headers, body, last_post) = Default::default();
        let mut visitor = Self {
            client,
            origin: origin.into(),
            cookies,
            languages: "en",
            path: path.into(),
            status: 0,
            headers,
            body,
            last_post,
            is_patient: true,
        };
        visitor.get(path);
        visitor
    }

    pub fn send(&mut self, request: RequestBuilder) -> &mut Self {
        let cookies: Vec<_> =
            self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let request = request.header("accept-language", self.languages);
        let response = request.header("cookie", cookies.join("; ")).send().unwrap();
        self.path = response.url().as_str()[self.origin.len()..].to_owned();
        (self.status, self.headers) = (response.status().as_u16(), response.headers().clone());
        for cookie in self.headers.get_all("set-cookie") {
            let (name, value) =
                cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        self.body = response.text().unwrap();
        match self.headers.get("location").cloned() {
            Some(location) => self.get(location.to_str().unwrap()),
            // A review that is not ready links to a page that waits for it.
            None if self.status == 202 && self.is_patient => {
                self.get(&self.attributes("#again", "href")[0])
            }
            None => self,
        }
    }

    pub fn get(&mut self, path: &str) -> &mut Self {
        self.send(self.client.get(format!("{}{path}", self.origin)))
    }

    pub fn reload(&mut self) -> &mut Self {
        self.get(&self.path.clone())
    }

    /// Sends `fields` as a form on this page would.
    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> &mut Self {
        let page_of = self.page_of();
        self.post_exactly(path, &[fields, &[("page_of", &page_of)]].concat())
    }

    /// The player that this page's forms name, or else the one that the settings' form does.
    fn page_of(&self) -> String {
        let on = |page: &Self| page.attributes("[name=page_of]", "value").pop();
        on(self).or_else(|| on(self.clone().get("/settings"))).unwrap()
    }

    pub fn post_exactly(&mut self, path: &str, fields: &[(&str, &str)]) -> &mut Self {
        path.clone_into(&mut self.last_post);
        self.send(
            self.client
                .post(format!("{}{path}", self.origin))
                .header("origin", &self.origin)
                .form(fields),
        )
    }

    pub fn import(&mut self, text: &str, file: &[u8]) -> &mut Self {
        self.upload(text, &[file])
    }

    pub fn upload(&mut self, text: &str, files: &[&[u8]]) -> &mut Self {
        self.upload_to("/import", text, files)
    }

    pub fn upload_to(&mut self, path: &str, text: &str, files: &[&[u8]]) -> &mut Self {
        let form = files.iter().fold(
            multipart::Form::new().text("text", text.to_owned()),
            |form, file| {
                form.part("file", multipart::Part::bytes(file.to_vec()).file_name("games"))
            },
        );
        let form = form.text("page_of", self.page_of());
        self.last_post = path.into();
        self.send(self.client.post(format!("{}{path}", self.origin)).multipart(form))
    }

    pub fn texts(&self, css: &str) -> Vec<String> {
        Html::parse_document(&self.body).select(&selector(css)).map(text_of).collect()
    }

    pub fn text(&self, css: &str) -> String {
        self.texts(css).join(" ")
    }

    pub fn attributes(&self, css: &str, name: &str) -> Vec<String> {
        let page = Html::parse_document(&self.body);
        page.select(&selector(css)).filter_map(|it| it.attr(name)).map(str::to_owned).collect()
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        assert!(
            self.text("main").contains(words),
            "{} does not say {words:?}: {}",
            self.path,
            self.text("main")
        );
        self
    }

    #[track_caller]
    pub fn follow(&mut self, label: &str) -> &mut Self {
        let page = Html::parse_document(&self.body);
        let link = page.select(&selector("a")).find(|&link| text_of(link).starts_with(label));
        self.get(
            link.unwrap_or_else(|| panic!("no link {label:?} in {}", self.text("main")))
                .attr("href")
                .unwrap(),
        )
    }

    /// Presses the button with this label, or the square with this name.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        self.submit(label, &[])
    }

    /// As `press`, for a button whose label goes on after `start`.
    #[track_caller]
    pub fn press_starting(&mut self, start: &str) -> &mut Self {
        let label = self.texts("button").into_iter().find(|it| it.starts_with(start));
        self.press(label.as_deref().unwrap_or(start))
    }

    /// As `press`, after filling in `changes`. An empty value unticks a box.
    #[track_caller]
    pub fn submit(&mut self, label: &str, changes: &[(&str, &str)]) -> &mut Self {
        let page = Html::parse_document(&self.body);
        let is_it = |it: &ElementRef| text_of(*it) == label || it.attr("name") == Some(label);
        let button = page.select(&selector("button:not([disabled]), [type=submit]")).find(is_it);
        let button =
            button.unwrap_or_else(|| panic!("no button {label:?} in {}", self.text("main")));
        let form = button
            .ancestors()
            .filter_map(ElementRef::wrap)
            .find(|it| it.value().name() == "form")
            .unwrap();

        let sent = selector("[checked], input:not([type]), [type=hidden]");
        let chosen = selector("[selected]");
        let lists = selector("select");
        let lists = form
            .select(&lists)
            .filter_map(|it| Some((it.attr("name")?, it.select(&chosen).next()?.attr("value")?)));
        let pairs = form
            .select(&sent)
            .chain([button])
            .filter_map(|it| Some((it.attr("name")?, it.attr("value").unwrap_or("on"))))
            .chain(lists);
        let mut fields: Vec<_> =
            pairs.filter(|field| changes.iter().all(|change| change.0 != field.0)).collect();
        fields.extend(changes.iter().filter(|change| !change.1.is_empty()));
        let action = form.attr("action").unwrap_or(&self.path).to_owned();
        match form.attr("method") {
            Some(_) => self.post_exactly(&action, &fields),
            None => self.get(&format!("{action}?{}", serde_urlencoded::to_string(fields).unwrap())),
        }
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.attributes(".board [type=submit]:not([name^=at-])", "name")
    }

    pub fn moves(&self) -> Vec<String> {
        self.texts(".moves > *")
    }

    /// Plays the first legal move.
    pub fn step(&mut self) -> &mut Self {
        self.press(&self.legal_moves()[0])
    }

    /// Presses each square of a transcript, in a game for two.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        (0..moves.len()).step_by(2).fold(self, |visitor, at| visitor.press(&moves[at..at + 2]))
    }

    pub fn switch_to(&mut self, name: &str) -> &mut Self {
        self.get("/players").press(name)
    }

    pub fn play_to_the_end(&mut self) -> &mut Self {
        while !self.legal_moves().is_empty() {
            self.step();
        }
        self
    }

    /// Wins the game on the board for Black, by setting all but the last move of the shortest game.
    pub fn win(&mut self, server: &Server, help: &[&str]) -> &mut Self {
        let (most, last) = SHORTEST_GAME.split_at(SHORTEST_GAME.len() - 2);
        server.sql(&format!(
            "UPDATE games SET start = NULL, moves = '{most}' WHERE id = {}",
            self.game_id()
        ));
        help.iter().fold(self.get("/"), |it, button| it.press(button)).press(last).says("won")
    }

    /// Plays one move, so that the game counts, and resigns.
    pub fn lose(&mut self) -> &mut Self {
        self.step().get("/resign").press("Resign")
    }

    /// The move that the puzzle on show has given away.
    pub fn shown_answer(&self) -> String {
        self.attributes(".play .suggested", "data-square").remove(0)
    }

    pub fn new_game(&mut self, choices: &[(&str, &str)]) -> &mut Self {
        self.get("/new").submit("Start the game", choices)
    }

    pub fn game_id(&mut self) -> String {
        self.get("/").attributes("[name=game]", "value").remove(0)
    }

    /// The results against each rival in one section of the statistics.
    pub fn scores(&mut self, section: &str) -> Vec<String> {
        self.get("/stats").texts(&format!("#{section} li"))
    }
}
