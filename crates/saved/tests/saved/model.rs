//! Random moves, undos, links, reloads, Back and changes of view, against a model that keeps whole
//! sheets in lists and has no storage to get wrong.

use gridproof_core::{
    board::{Board, Digit, Geometry, Operation, Pen, Sheet},
    link,
};
use gridproof_saved::{Address, Session, View};
use gridproof_testkit::boards;
use rand::{Rng, seq::IndexedRandom};

use crate::{Memory, link_to, puzzle, tab};

#[derive(Default)]
struct Game {
    /// Every position, with the present one at `at`.
    sheets: Vec<Sheet>,
    at: usize,
    milliseconds: u64,
    /// The positions that Start again led to, each with the time on the other side of that step.
    restarts: Vec<(usize, u64)>,
    /// The panel that showed it last.
    view: View,
}

impl Game {
    fn cross_step(&mut self) {
        if let Some((_, time)) = self.restarts.iter_mut().find(|(at, _)| *at == self.at) {
            std::mem::swap(time, &mut self.milliseconds);
        }
    }
}

struct World<'a> {
    session: Session<&'a Memory>,
    games: Vec<Game>,
    /// The browser's history, each entry with the game and view that it must bring back.
    entries: Vec<(Address, usize, View)>,
    at: usize,
}

fn puzzles() -> [Sheet; 3] {
    let square = |side| {
        let geometry = Geometry::square(side).unwrap();
        let mut sheet = Sheet::new(Board::empty(geometry).with(crate::cell("r1c1"), Digit::new(2)));
        sheet.set_locked(true);
        sheet
    };
    [puzzle(), square(4), square(12)]
}

fn any_move(sheet: &Sheet, rng: &mut impl Rng) -> Operation {
    // In one corner, so that moves meet.
    let mut any_cell =
        || gridproof_core::board::Cell::new(rng.random_range(0..4), rng.random_range(0..4));
    let cells = vec![any_cell(), any_cell()];
    let digit = Digit::new(rng.random_range(1..=sheet.geometry().digit_count() as u8)).unwrap();
    match rng.random_range(0..20) {
        0 => Operation::FillCandidates,
        1 => Operation::ClearMarks,
        2 => Operation::Restart,
        3..6 => Operation::Erase(cells),
        6..9 => Operation::Write(Pen::Corner, cells, digit),
        9..12 => Operation::Write(Pen::Centre, cells, digit),
        _ => Operation::Write(Pen::Digit, cells[..1].to_vec(), digit),
    }
}

impl<'a> World<'a> {
    fn game(&mut self) -> &mut Game {
        &mut self.games[self.entries[self.at].1]
    }

    fn visit(&mut self, game: usize, view: View) {
        self.entries.truncate(self.at + 1);
        self.entries.push((self.session.address(), game, view));
        self.at += 1;
    }

    fn act(&mut self, store: &'a Memory, rng: &mut impl Rng) {
        let (address, index, view) = self.entries[self.at].clone();
        let game = &mut self.games[index];
        match rng.random_range(0..20) {
            0..8 => {
                let mut sheet = game.sheets[game.at].clone();
                let operation = any_move(&sheet, rng);
                sheet.apply(&operation);
                let is_restart = operation == Operation::Restart;
                let time = is_restart.then(|| std::mem::take(&mut game.milliseconds));
                self.session.apply(&[operation]);
                if sheet != game.sheets[game.at] {
                    game.at += 1;
                    game.sheets.truncate(game.at);
                    game.sheets.push(sheet);
                    game.restarts.retain(|&(at, _)| at < game.at);
                    game.restarts.extend(time.map(|time| (game.at, time)));
                }
            }
            8..11 if game.at > 0 => {
                game.cross_step();
                game.at -= 1;
                self.session.undo();
            }
            11..13 if game.at + 1 < game.sheets.len() => {
                game.at += 1;
                game.cross_step();
                self.session.redo();
            }
            13 => {
                game.milliseconds += 1000;
                self.session.spend(1000);
            }
            14 => {
                let other = *View::ALL.choose(rng).unwrap();
                self.session.show(other);
                self.visit(index, other);
            }
            15 => {
                let other = rng.random_range(0..self.games.len());
                let address = link_to(&link::write(&self.games[other].sheets[0]));
                self.session.arrive(&address, &|_| None);
                self.visit(other, self.games[other].view);
            }
            16 | 17 => {
                self.at = rng.random_range(0..self.entries.len());
                self.session.arrive(&self.entries[self.at].0, &|_| None);
            }
            18 => {
                self.session.save();
                self.session = tab(store, &address);
            }
            // A new visit, in a tab without a history.
            19 if view.is_panel() => {
                self.session.save();
                self.session = tab(store, &Address::default());
                (self.entries, self.at) = (vec![(self.session.address(), index, view)], 0);
            }
            _ => {}
        }
        // Saving waits for a frame, and the browser may drop a change of address.
        if rng.random() {
            self.session.save();
            self.entries[self.at].0 = self.session.address();
        }
    }
}

#[test]
fn no_move_time_or_view_is_ever_lost() {
    for seed in 0..12 {
        let (store, mut rng) = (Memory::default(), boards::rng(seed));
        let session = tab(&store, &link_to(&link::write(&puzzle())));
        let game = |sheet| Game {
            sheets: vec![sheet],
            ..Game::default()
        };
        let mut world = World {
            entries: vec![(session.address(), 0, View::Check)],
            at: 0,
            games: puzzles().map(game).into(),
            session,
        };
        for turn in 0..250 {
            world.act(&store, &mut rng);
            let (view, place) = (
                world.entries[world.at].2,
                format!("seed {seed}, turn {turn}"),
            );
            if view.is_panel() {
                world.game().view = view;
            }
            let (game, session) = (&world.games[world.entries[world.at].1], &world.session);
            assert_eq!(session.sheet(), &game.sheets[game.at], "{place}");
            assert_eq!(session.view(), view, "{place}");
            assert_eq!(session.milliseconds_played(), game.milliseconds, "{place}");
            assert!(session.can_undo() || game.at == 0, "{place}");
            assert!(store.values.borrow().len() <= world.games.len(), "{place}");
        }
    }
}
