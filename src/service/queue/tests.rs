use std::{num::NonZero, sync::mpsc, thread};

use super::{scheduler::*, *};
use crate::{engine::Limits, rules::Position, service::Client};

fn person(number: u8) -> Caller {
    Caller::Person(Client([10, 0, 0, number].into()))
}

fn program(number: u8) -> Caller {
    Caller::Program(Client([10, 0, 0, number].into()))
}

fn cores(count: usize) -> Cores {
    Cores::new(NonZero::new(count).unwrap())
}

fn places(count: usize, callers: &[Caller]) -> Vec<Ticket> {
    let scheduler = Arc::new(Scheduler::new(cores(count)));
    callers.iter().map(|&caller| scheduler.join(caller).unwrap()).collect()
}

fn running(places: &[Ticket]) -> Vec<usize> {
    (0..places.len()).filter(|&index| places[index].job().is_running()).collect()
}

/// Offers up the job's core as a search would. The deadline has passed, so it does not wait.
fn offer_core(ticket: &Ticket) {
    assert!(ticket.job().may_go_on(Some(Instant::now())));
}

/// The order in which the jobs run on one core, if each runs to its end.
fn order(callers: &[Caller]) -> Vec<usize> {
    let mut places: Vec<_> = places(1, callers).into_iter().enumerate().collect();
    let mut finish_one = |_| {
        let index = places.iter().position(|(_, ticket)| ticket.job().is_running()).unwrap();
        places.remove(index).0
    };
    callers.iter().map(&mut finish_one).collect()
}

#[test]
fn people_go_before_programs_and_programs_before_background_work() {
    let callers = [Caller::Background, Caller::Background, program(1), person(1)];
    assert_eq!(order(&callers), [0, 3, 2, 1]);
}

#[test]
fn clients_take_turns() {
    let callers = [person(1), person(1), person(1), person(1), person(2), person(2), person(3)];
    assert_eq!(order(&callers), [0, 4, 6, 1, 5, 2, 3]);
}

#[test]
fn a_running_search_gives_its_core_to_a_person_and_gets_it_back() {
    let mut places = places(2, &[program(1), program(1), person(1)]);
    assert_eq!(running(&places), [0, 1]);
    offer_core(&places[1]);
    assert_eq!(running(&places), [0, 2]);
    places.pop();
    assert_eq!(running(&places), [0, 1]);
}

#[test]
fn a_client_with_every_core_gives_one_to_a_newcomer_and_keeps_the_other() {
    let places = places(2, &[person(1), person(1), person(2), person(2)]);
    for index in [1, 0, 2] {
        offer_core(&places[index]);
        let running = running(&places);
        assert!(running[0] < 2 && running[1] >= 2, "{running:?}");
    }
}

#[test]
fn a_timed_search_makes_way_after_its_slice_and_an_untimed_one_does_not() {
    let places = places(1, &[person(1), person(1)]);
    thread::sleep(SLICE);
    assert!(places[0].job().may_go_on(None));
    assert_eq!(running(&places), [0]);
    offer_core(&places[0]);
    assert_eq!(running(&places), [1]);
}

#[test]
fn a_client_at_its_limit_is_refused_and_others_are_not() {
    let scheduler = Arc::new(Scheduler::new(cores(1)));
    let mut places: Vec<_> =
        (0..MOST_JOBS_EACH).map(|_| scheduler.join(program(1)).unwrap()).collect();
    assert!(matches!(scheduler.join(program(1)), Err(Error::Busy)));
    assert!(scheduler.join(program(2)).is_ok() && scheduler.join(person(1)).is_ok());
    places.pop();
    assert!(scheduler.join(program(1)).is_ok());
}

#[test]
fn programs_cannot_take_the_last_places_from_people() {
    let scheduler = Arc::new(Scheduler::new(cores(1)));
    let flood = (0..5).flat_map(|client| [program(client); MOST_JOBS_EACH]);
    let _tickets: Vec<_> = flood.filter_map(|caller| scheduler.join(caller).ok()).collect();
    assert!(scheduler.join(program(9)).is_err() && scheduler.join(person(9)).is_ok());
}

#[test]
fn programs_stand_back_for_a_persons_short_job_but_not_for_a_timed_search() {
    let tickets = places(2, &[person(1), program(2)]);
    assert_eq!(running(&tickets), [0]);
    tickets[0].job().may_go_on(Some(Instant::now()));
    assert_eq!(running(&tickets), [0, 1]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_endless_search_holds_up_no_person_and_ends_when_its_caller_leaves() {
    let (queue, (sender, events)) = (Queue::new(cores(1)), mpsc::channel());
    let solve_the_game = move |engines: &Engines| {
        sender.send("began").unwrap();
        engines.parallel(Memory::Small).best_move(Position::START.board(), &Limits::default());
        sender.send("ended").unwrap();
    };
    let other = queue.clone();
    let request = tokio::spawn(program(1).making(async move { other.run(solve_the_game).await }));
    assert_eq!(events.recv(), Ok("began"));
    assert_eq!(person(1).making(queue.run(|_| 7)).await.unwrap(), 7);
    assert!(events.try_recv().is_err());
    request.abort();
    assert_eq!(events.recv(), Ok("ended"));
}

#[tokio::test]
async fn a_panic_fails_its_own_job_and_frees_the_core() {
    let queue = Queue::new(cores(1));
    assert!(matches!(queue.run(|_| panic!("on purpose")).await, Err(Error::Internal)));
    assert_eq!(queue.run(|_| 7).await.unwrap(), 7);
}

#[tokio::test]
async fn time_spent_waiting_comes_off_a_search_but_leaves_it_enough_for_a_move() {
    let (queue, time) = (Queue::new(cores(1)), 3 * LEAST_THINKING);
    let (_, left) = tokio::join!(
        biased;
        queue.run(move |_| thread::sleep(4 * time)),
        queue.run_timed(time, |_, left| left)
    );
    assert_eq!(left.unwrap(), LEAST_THINKING);
}
