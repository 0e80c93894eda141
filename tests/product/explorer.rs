//! Collections of games, and what the explorer counts in them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::*;

/// Three games reach the Tiger: as written, turned about, and with two moves transposed in the last.
fn club() -> String {
    [
        pgn("Zoë Roy", "Kai", "2020.01.01", "f5d6c3d3c4f4", "1-0"),
        pgn("Bo", "Zoë Roy", "2022.01.01", "c4e3f6e6f5c5", "0-1"),
        pgn("Zoë Roy", "Bo", "2024.01.01", "f5d6c4d3c3b3", "0-1"),
        pgn("Kai", "Bo", "2024.01.01", "f5f6", "1-0"),
    ]
    .concat()
}

fn rows(page: &Visitor) -> Vec<String> {
    let counts = page.texts(".explorer .played b");
    page.texts(".explorer dt")
        .iter()
        .zip(counts)
        .map(|(square, games)| format!("{square} {games}"))
        .collect()
}

#[test]
fn a_collection_is_counted_beside_the_board_filtered_and_deleted() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.get("/analysis").follow("See what strong players chose").says("ffothello.org");
    ann.upload_to("/collections", "<b>Club", &[club().as_bytes()]).says("holds 4 games");
    assert_eq!(server.count("games"), 0);
    assert_eq!(rows(ann.get("/analysis?moves=f5")), ["d6 3", "f6 1"]);
    assert_eq!(rows(ann.get("/analysis?moves=f5d6c3d3c4")), ["f4 2", "b3 1"]);
    assert_eq!(ann.texts(".outcomes title")[0], "Black won 1, White won 1, and 0 drawn");
    for example in ann.attributes("#examples a", "href") {
        let discs = |page: &Visitor| page.attributes(".board [data-disc=black]", "data-square");
        assert_eq!(
            discs(ann.clone().get(&example).follow("Back").follow("Next").says("Zoë Roy")),
            discs(&ann)
        );
    }

    for (filter, expected) in [
        (&[("by", "roy zoe")][..], &["f4 2", "b3 1"][..]),
        (&[("by", "Zoë Roy"), ("side", "white")], &["f4 1"]),
        (&[("since", "2021"), ("until", "2023")], &["f4 1"]),
        (&[("source", "own")], &[]),
    ] {
        assert_eq!(rows(ann.clone().submit("Apply", filter)), expected, "{filter:?}");
    }
    assert!(rows(Visitor::new(&server).get("/analysis?moves=f5&source=1")).is_empty());

    ann.get("/studies").says("<b>Club").follow("Delete").press("Delete the collection");
    assert_eq!(server.count("collections") + server.count("collected_games"), 0);
}

#[test]
fn the_computer_draws_its_replies_from_the_games_and_then_plays_on_by_itself() {
    let server = Server::start();
    let mut ann = Visitor::new(&server);
    ann.upload_to(
        "/collections",
        "",
        &[pgn("Kai", "Bo", "2024.01.01", "f5f4e3f2", "1-0").as_bytes()],
    );
    ann.follow("Play against these moves")
        .submit("Start the game", &[("level", "hard"), ("color", "black")]);
    assert_eq!(ann.press("f5").press("e3").moves(), ["1. f5", "2. f4", "3. e3", "4. f2"]);
    assert_eq!(ann.step().moves().len(), 6);
}

#[test]
fn a_program_adds_explores_and_deletes_a_collection_that_nobody_else_can_see() {
    let server = Server::start();
    let (api, other) = (Api::new_player(&server), Api::new_player(&server));
    let (status, added) = api.send("/collections?name=Club", club());
    assert_eq!((status, &added["games"]), (201, &json!(4)));
    assert_eq!(api.send("/collections?name=Club", club()).1["id"], added["id"]);
    assert_eq!(api.send("/collections?name=Club", club().replace("Kai", "Kay")).1["id"], "2");
    assert_eq!(api.ok("/explorer", json!({}))["games"], 6, "the two games without Kai count once");
    assert_eq!(api.delete("/collections/2"), 204);
    let asked = json!({"moves": "f5", "collection": added["id"], "player": "Bo", "color": "white"});
    let moves = api.ok("/explorer", asked.clone())["moves"].take();
    assert!(
        moves
            .as_array()
            .unwrap()
            .contains(&json!({"move": "f6", "games": 1, "black": 1, "draws": 0, "white": 0}))
    );
    assert_eq!((other.post("/explorer", asked).0, other.delete("/collections/1")), (404, 404));
    assert_eq!(
        (api.delete("/collections/1"), api.get("/collections")),
        (204, json!({"collections": []}))
    );
}

/// A board of 1 for Black, -1 for White and 0 for empty, and the side to move. It shares no code
/// with the product.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plain([[i8; 8]; 8], i8);

impl Plain {
    fn start() -> Self {
        let mut board = [[0; 8]; 8];
        (board[3][3], board[4][4], board[3][4], board[4][3]) = (-1, -1, 1, 1);
        Self(board, 1)
    }

    fn placing(self, row: usize, column: usize) -> Option<Self> {
        let Self(mut board, side) = self;
        for (down, right) in
            (-1_isize..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)))
        {
            let step = |&(row, column): &(usize, usize)| {
                row.checked_add_signed(down)
                    .zip(column.checked_add_signed(right))
                    .filter(|it| it.0 < 8 && it.1 < 8)
            };
            let ray: Vec<(usize, usize)> =
                std::iter::successors(step(&(row, column)), step).take(7).collect();
            let theirs = ray.iter().take_while(|it| self.0[it.0][it.1] == -side).count();
            if ray.get(theirs).is_some_and(|it| self.0[it.0][it.1] == side) {
                ray[..theirs].iter().for_each(|it| board[it.0][it.1] = side);
            }
        }
        let is_legal = self.0[row][column] == 0 && board != self.0;
        board[row][column] = side;
        is_legal.then_some(Self(board, -side))
    }

    fn after(self, square: &[u8]) -> Self {
        let next = self.placing((square[1] - b'1').into(), (square[0] - b'a').into()).unwrap();
        if (0..64).any(|it| next.placing(it / 8, it % 8).is_some()) {
            next
        } else {
            Self(next.0, -next.1)
        }
    }

    fn least_of_its_images(self) -> Self {
        let image = |way: usize| {
            let cell = |row: usize, column: usize| {
                let (row, column) = if way & 4 == 0 { (row, column) } else { (column, row) };
                self.0[if way & 2 == 0 { row } else { 7 - row }]
                    [if way & 1 == 0 { column } else { 7 - column }]
            };
            Self(std::array::from_fn(|row| std::array::from_fn(|column| cell(row, column))), self.1)
        };
        (0..8).map(image).min().unwrap()
    }
}

#[test]
#[ignore = "needs the reference data"]
fn its_counts_equal_a_plain_count_over_the_tournament_games() {
    let server = Server::start();
    let (api, text) =
        (Api::new_player(&server), String::from_utf8(reference("tournament-games.txt")).unwrap());
    let games: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let transcripts = games.iter().map(|game| game[0]).collect::<Vec<_>>().join("\n");
    assert_eq!(api.send("/collections?name=All", transcripts).1["games"], games.len());

    // For each position and each that follows it: Black's wins, the draws and White's wins.
    let mut counts = BTreeMap::<Plain, BTreeMap<Plain, [u32; 3]>>::new();
    for game in &games {
        let [black, white] = [game[1], game[2]].map(|discs| discs.parse::<u8>().unwrap());
        let mut position = Plain::start();
        for square in game[0].as_bytes().chunks(2).take(40) {
            let next = position.after(square);
            let results = counts
                .entry(position.least_of_its_images())
                .or_default()
                .entry(next.least_of_its_images());
            results.or_default()[usize::from(white >= black) + usize::from(white > black)] += 1;
            position = next;
        }
    }
    for game in games.iter().step_by(if is_full_run() { 1 } else { 100 }) {
        let mut position = Plain::start();
        for (index, square) in game[0].as_bytes().chunks(2).take(40).enumerate() {
            let moves = &game[0][..2 * index];
            let row = |row: &Value| {
                let results = ["black", "draws", "white"]
                    .map(|it| row[it].as_u64().unwrap().try_into().unwrap());
                (
                    position.after(row["move"].as_str().unwrap().as_bytes()).least_of_its_images(),
                    results,
                )
            };
            let found = api.ok("/explorer", json!({"moves": moves}))["moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(row)
                .collect();
            assert!(counts[&position.least_of_its_images()] == found, "after {moves}");
            position = position.after(square);
        }
    }
}
