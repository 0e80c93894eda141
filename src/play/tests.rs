use super::*;
use crate::{
    opponent::{DialChange, Level, Opponent},
    rules::{
        ByColor,
        Color::{self, Black, White},
        Game, IllegalMove, Position, Square,
        testing::game,
    },
};

const ANN: PlayerId = PlayerId(1);
/// Black wins 13-0.
const SHORTEST_GAME: &str = "e6f4e3f6g5d6e7f5c5";

fn ann() -> Occupant {
    Occupant::Player(Player::with_id(ANN))
}

fn computer(level: Level) -> Occupant {
    Occupant::Computer(Opponent::new(level, 0))
}

fn table(black: Occupant, white: Occupant, given: &str) -> Table {
    Table::new(game(given), ByColor { black, white }, Origin::Played)
}

fn for_two(given: &str) -> Table {
    table(ann(), Occupant::Guest(None), given)
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn place(name: &str) -> Action {
    Action::Move(square(name))
}

fn helped(table: &Table) -> [bool; 2] {
    Color::BOTH.map(|color| table.seats[color].helped)
}

#[test]
fn only_the_seat_to_move_moves_and_a_refusal_changes_nothing() {
    let mut table = for_two("");
    let before = table.clone();
    assert_eq!(table.act(White, place("f5")), Err(Refusal::WrongSeat(White)));
    assert_eq!(table.act(Black, place("d4")), Err(IllegalMove::Taken(square("d4")).into()));
    assert_eq!(table.act(Black, Action::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(table, before);
    table.act(Black, place("f5")).unwrap();
    assert_eq!((table.turn(), table.seat_due(Action::Undo)), (Some(White), Black));
}

#[test]
fn nobody_acts_for_the_computer_or_changes_an_imported_game() {
    let mut table = table(ann(), computer(Level::Easy), "f5");
    for action in [place("d6"), Action::Undo, Action::Resign] {
        assert_eq!(table.act(White, action), Err(Refusal::WrongSeat(White)));
        let mut imported = Table { origin: Origin::Imported, ..for_two("f5") };
        assert_eq!(imported.act(White, action), Err(Refusal::ReadOnly));
    }
}

#[test]
fn the_computer_replies_until_a_person_can_move_and_an_undo_takes_it_all_back() {
    let mut table = table(ann(), computer(Level::Easy), "d3c3b3b2f5a3");
    table.act(Black, place("a1")).unwrap();
    let mut replies = ["c1", "e3"].into_iter().map(square);
    table.reply(|_, _| replies.next());
    let (own, replies) = table.last_turn();
    assert_eq!((own.unwrap().square, replies.len(), table.turn()), (square("a1"), 2, Some(Black)));

    table.act(Black, Action::Undo).unwrap();
    assert_eq!((table.game.len(), helped(&table)), (6, [true, false]));
    assert_eq!(table.act(Black, Action::Undo), Err(Refusal::NothingToUndo), "given moves stay");
}

#[test]
fn an_undo_goes_back_to_the_seats_own_move_and_helps_that_seat_alone() {
    let mut table = for_two("");
    table.act(Black, place("f5")).and_then(|()| table.act(White, place("d6"))).unwrap();
    for (seat, moves_left, help) in [(White, 1, [false, true]), (Black, 0, [true, false])] {
        let mut table = table.clone();
        table.act(seat, Action::Undo).unwrap();
        assert_eq!(
            (table.game.len(), table.turn(), helped(&table)),
            (moves_left, Some(seat), help)
        );
    }
}

#[test]
fn either_seat_resigns_and_only_it_can_take_that_back() {
    let mut table = for_two("");
    table.act(Black, place("f5")).and_then(|()| table.act(Black, Action::Resign)).unwrap();
    assert_eq!(Color::BOTH.map(|it| table.standing(it)), [Standing::Lost, Standing::Won].map(Some));
    assert_eq!((table.unaided_winner(), table.final_lead(Black)), (Some(White), 0));
    assert_eq!(table.act(White, place("d6")), Err(Refusal::GameOver));
    assert_eq!(table.act(White, Action::Undo), Err(Refusal::WrongSeat(White)));
    table.act(Black, Action::Undo).unwrap();
    assert_eq!((table.game.len(), table.turn()), (1, Some(White)));
}

#[test]
fn the_last_action_is_told_from_the_one_before() {
    let actions = [place("f5"), place("d6"), Action::Undo, Action::Resign];
    let mut table = for_two("");
    for action in actions {
        table.act(table.seat_due(action), action).unwrap();
        assert_eq!(actions.map(|it| table.ends_with(it)), actions.map(|it| it == action));
    }
}

#[test]
fn advice_helps_the_person_to_move_and_nobody_once_the_game_is_over() {
    for (mut table, expected) in [
        (for_two("f5"), [false, true]),
        (for_two(SHORTEST_GAME), [false, false]),
        (table(ann(), computer(Level::Easy), "f5"), [false, false]),
    ] {
        table.receive(Help::Advice);
        assert_eq!(helped(&table), expected);
    }
}

#[test]
fn only_a_result_with_no_help_outweighs_an_earlier_loss() {
    let won = Some(Standing::Won);
    assert_eq!(dial_change(won, false, true), Some(DialChange::Up));
    assert_eq!(dial_change(won, true, true), Some(DialChange::Down));
    assert_eq!(dial_change(None, true, true), Some(DialChange::Down));
    assert_eq!(dial_change(won, true, false), None);
    assert_eq!(dial_change(Some(Standing::Drawn), false, true), None);
}

#[test]
fn a_handicap_gives_the_corners_in_order_and_is_read_back_from_the_start() {
    let corners = ["a1", "h8", "h1", "a8"].map(square);
    for handicap in Handicap::all() {
        let start = handicap.start(White);
        for (index, corner) in (0..).zip(corners) {
            let owner = handicap.receiver(White).filter(|_| index < handicap.corners());
            assert_eq!(start.disc_at(corner), owner);
        }
        assert_eq!(start.legal_moves(), Position::START.legal_moves());
        let table = Table { game: Game::starting_at(start), ..for_two("") };
        assert_eq!((table.handicap(White), table.handicap(Black)), (handicap, -handicap));
    }
    assert_eq!(Handicap::try_from(1).unwrap().receiver(White), Some(White));
}

#[test]
fn a_corner_is_offered_after_three_games_with_one_rival_and_one_winner() {
    let ended = |rival: Occupant, corners: i8, loser| {
        let start = Handicap::try_from(corners).unwrap().start(Black);
        let game = Game::starting_at(start).after_transcript("f5d6").unwrap();
        Table { game, resigned: Some(loser), ..table(ann(), rival, "") }
    };
    let offer = |tables: &[&Table]| Handicap::offer(ANN, tables.iter().copied()).map(i8::from);
    let guest = || Occupant::Guest(None);
    let (lost, won) = (ended(guest(), 0, Black), ended(guest(), 2, White));
    assert_eq!((offer(&[&lost; 3]), offer(&[&won; 3])), (Some(1), Some(1)));
    assert_eq!(offer(&[&lost; 2]), None);
    assert_eq!(offer(&[&lost, &ended(guest(), 0, White), &lost]), None);
    assert_eq!(offer(&[&lost, &lost, &ended(computer(Level::Hard), 0, Black)]), None);
    assert_eq!(offer(&[&ended(guest(), 4, Black); 3]), None);
    assert_eq!(offer(&[&ended(computer(Level::Adaptive), 0, Black); 3]), None);
}
