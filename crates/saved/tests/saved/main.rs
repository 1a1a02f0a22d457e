mod games;
mod links;
mod model;
mod ownership;
mod rules;
mod storage;

use std::{cell::RefCell, collections::BTreeMap};

use gridproof_core::{
    board::{Board, Cell, Digit, Operation, Sheet},
    examples,
    verdict::Status,
};
use gridproof_saved::{Address, Library, Session, Store};
use gridproof_testkit::reference;

#[derive(Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    /// The longest value that there is room for.
    room: RefCell<Option<usize>>,
    scans: RefCell<usize>,
}

impl Store for &Memory {
    fn keys(&self) -> Vec<String> {
        *self.scans.borrow_mut() += 1;
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = self.room.borrow().is_none_or(|room| value.len() <= room);
        if fits {
            self.values.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn puzzle() -> Sheet {
    let mut sheet = Sheet::new(examples::with_status(Status::Unique));
    sheet.set_locked(true);
    sheet
}

fn solution() -> Board {
    reference::solutions(puzzle().clues(), 1).remove(0)
}

fn entry(name: &str, digit: u8) -> Operation {
    Operation::Entry(cell(name), Digit::new(digit))
}

fn with(sheet: &Sheet, operations: &[Operation]) -> Sheet {
    let mut changed = sheet.clone();
    operations.iter().for_each(|each| changed.apply(each));
    changed
}

/// Goes on through every tab of a test, as time does.
fn clock() -> u64 {
    thread_local!(static NOW: RefCell<u64> = const { RefCell::new(1_800_000_000_000) });
    NOW.with_borrow_mut(|now| {
        *now += 10;
        *now
    })
}

fn read_rules(digits: &Board, fragment: &str) -> Option<Board> {
    Some(gridproof_variants::with_link_rules(digits, fragment))
}

/// A sample is what a release wrote. It must never be edited: a new format gets a new sample.
fn sample(json: &str) -> Memory {
    Memory {
        values: serde_json::from_str(json).unwrap(),
        ..Memory::default()
    }
}

fn link_to(fragment: &str) -> Address {
    Address {
        fragment: fragment.into(),
        ticket: String::new(),
    }
}

/// A page that has just loaded.
fn tab<'a>(store: &'a Memory, address: &Address) -> Session<&'a Memory> {
    let mut session = Session::new(store, clock, read_rules);
    session.arrive(address, &|_| None);
    session.save();
    session
}

fn make(session: &mut Session<&Memory>, operation: Operation) {
    session.apply(&[operation]);
    session.save();
}

/// The latest first.
fn sheets(store: &Memory) -> Vec<Sheet> {
    let boards = Library::new(store, read_rules).boards().into_iter();
    boards.map(|saved| saved.sheet.unwrap()).collect()
}
