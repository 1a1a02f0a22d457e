//! Random rules of every kind of constraint, and a plain judge that shares nothing with the solver.

use std::rc::Rc;

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry},
    rules::{Automaton, Constraint, Relation, Rule, Rules},
    solve::Search,
};
use rand::{Rng, seq::IndexedRandom, seq::SliceRandom};

type Holds = Rc<dyn Fn(&[i32]) -> bool>;

/// Cells, and what must be true of their digits.
#[derive(Clone)]
struct Test(Vec<Cell>, Holds);

pub struct Variant {
    pub board: Board,
    /// One for each rule.
    tests: Vec<Test>,
}

impl Variant {
    /// Rules and clues that mostly fit one hidden grid.
    pub fn random(geometry: Geometry, blanks: usize, rng: &mut impl Rng) -> Self {
        let empty = Board::empty(geometry);
        let hidden = Search::new(&empty)
            .seed(rng.random())
            .collect(1)
            .0
            .remove(0);
        let (mut rules, mut tests) = (Vec::new(), Vec::new());
        let wanted = rng.random_range(1..12);
        while rules.len() < wanted {
            let (constraints, test) = random_rule(&hidden, rng);
            if passes(&hidden, &test) || rng.random_ratio(1, 12) {
                tests.push(test);
                rules.push(Rule {
                    name: "random".to_owned(),
                    index: Some(rules.len() + 1),
                    constraints,
                });
            }
        }
        let mut board = hidden.with_rules(Rules::new(rules, String::new(), Vec::new()));
        let mut cells: Vec<Cell> = board.shape().cells().collect();
        cells.shuffle(rng);
        cells[..blanks]
            .iter()
            .for_each(|&cell| board.set(cell, None));
        Self { board, tests }
    }

    /// The places of the rules in force that a full board breaks.
    pub fn broken_by(&self, board: &Board) -> Vec<usize> {
        let places = board.rules().in_force().map(|(place, _)| place);
        places
            .filter(|&place| !passes(board, &self.tests[place]))
            .collect()
    }

    /// Up to `limit` solutions of this variant's board, or of one with less on it.
    pub fn solutions(&self, board: &Board, limit: usize) -> Vec<Board> {
        let mut found = Vec::new();
        self.fill(&mut board.clone(), limit, &mut found);
        found
    }

    fn fill(&self, board: &mut Board, limit: usize, found: &mut Vec<Board>) {
        if found.len() == limit || !self.broken_by(board).is_empty() {
            return;
        }
        let geometry = board.geometry().clone();
        let free = |cell| {
            let units = geometry.units_of(cell).into_iter();
            let seen = units.flat_map(|unit| geometry.cells_of(unit));
            geometry.digits() - seen.filter_map(|peer| board[peer]).collect()
        };
        let blanks = board.shape().cells().filter(|&cell| board[cell].is_none());
        let Some((cell, digits)) = blanks
            .map(|cell| (cell, free(cell)))
            .min_by_key(|b| b.1.len())
        else {
            return found.push(board.clone());
        };
        for digit in digits.iter() {
            board.set(cell, Some(digit));
            self.fill(board, limit, found);
        }
        board.set(cell, None);
    }
}

fn values(board: &Board, cells: &[Cell]) -> Option<Vec<i32>> {
    (cells.iter().map(|&cell| Some(board[cell]?.get().into()))).collect()
}

/// True while a cell is empty.
fn passes(board: &Board, test: &Test) -> bool {
    values(board, &test.0).is_none_or(|digits| test.1(&digits))
}

fn all_differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|position| !digits[..position].contains(&digits[position]))
}

/// A king's walk, which now and then crosses itself.
fn walk(board: &Board, length: usize, rng: &mut impl Rng) -> Vec<Cell> {
    let all: Vec<Cell> = board.shape().cells().collect();
    let mut cells = vec![*all.choose(rng).unwrap()];
    while cells.len() < length {
        let (last, next) = (cells[cells.len() - 1], *all.choose(rng).unwrap());
        let distance = (last.row().abs_diff(next.row())).max(last.column().abs_diff(next.column()));
        if distance <= 1 && (!cells.contains(&next) || rng.random_ratio(1, 30)) {
            cells.push(next);
        }
    }
    cells
}

fn random_rule(hidden: &Board, rng: &mut impl Rng) -> (Vec<Constraint>, Test) {
    let count = hidden.geometry().digit_count();
    let line = walk(hidden, rng.random_range(2..=count.min(6)), rng);
    let (cells, digits) = (line.clone(), values(hidden, &line).unwrap());
    let slip = i32::from(rng.random_ratio(1, 25));
    let total = digits.iter().sum::<i32>() + slip;
    let (constraints, test): (_, Holds) = match rng.random_range(0..17) {
        0 => {
            let (cell, bits) = (cells[0], rng.random::<u32>());
            let digits = DigitSet::from_bits(bits);
            let test = move |d: &[i32]| bits >> (d[0] - 1) & 1 == 1;
            (vec![Constraint::Allowed { cell, digits }], Rc::new(test))
        }
        1 => (vec![Constraint::Different { cells }], Rc::new(all_differ)),
        2..=4 => (
            vec![
                Constraint::sum(line.clone(), total),
                Constraint::Different { cells },
            ],
            Rc::new(move |d| all_differ(d) && d.iter().sum::<i32>() == total),
        ),
        5 | 6 => {
            let mut weight = |_| *[1, 1, 1, 1, -1, -1, 2, -10].choose(rng).unwrap();
            let weights: Vec<i32> = cells.iter().map(&mut weight).collect();
            let terms = cells.into_iter().zip(weights.clone()).collect();
            let weigh = move |d: &[i32]| d.iter().zip(&weights).map(|(d, w)| d * w).sum::<i32>();
            let total = weigh(&digits) + slip;
            (
                vec![Constraint::Sum { terms, total }],
                Rc::new(move |d| weigh(d) == total),
            )
        }
        7 => {
            let relations: [fn(i32, i32) -> bool; 5] = [
                |a, b| a != b,
                |a, b| a < b,
                |a, b| a <= b,
                |a, b| (a - b).abs() != 1,
                |a, b| (a + b) % 2 == 0,
            ];
            let holds = *relations.choose(rng).unwrap();
            let pairs = cells.windows(2).map(|pair| [pair[0], pair[1]]).collect();
            let relation = Relation::new(count, |a, b| holds(a.into(), b.into()));
            let test = move |d: &[i32]| d.windows(2).all(|pair| holds(pair[0], pair[1]));
            (vec![Constraint::Pairs { pairs, relation }], Rc::new(test))
        }
        8 => {
            let run = |start| DigitSet::from_bits(((1u32 << line.len()) - 1) << start);
            let sets = (0..=count - line.len()).map(run).collect();
            let is_near = |d: &[i32], a: &i32| d.iter().all(|b| a - b < d.len() as i32);
            let test = move |d: &[i32]| all_differ(d) && d.iter().all(|a| is_near(d, a));
            (vec![Constraint::OneSet { cells, sets }], Rc::new(test))
        }
        9 => {
            let listed = digits[rng.random_range(0..digits.len())..].to_vec();
            let digits = listed.iter().filter_map(|&d| Digit::new(d as u8)).collect();
            let times = |d: &[i32], digit| d.iter().filter(|&&other| other == digit).count();
            let test = move |d: &[i32]| listed.iter().all(|&l| times(d, l) >= times(&listed, l));
            (vec![Constraint::Contains { cells, digits }], Rc::new(test))
        }
        10 => {
            let times = Vec::from_iter(
                (rng.random_range(0..2)..count).map(|_| rng.random::<u32>() | rng.random::<u32>()),
            );
            let allowed = times.clone();
            let test = move |d: &[i32]| {
                let comes = |digit| d.iter().filter(|&&other| other == digit).count();
                (1..)
                    .zip(&allowed)
                    .all(|(digit, times)| times >> comes(digit) & 1 == 1)
            };
            (vec![Constraint::Counts { cells, times }], Rc::new(test))
        }
        11 => {
            let (length, mut rows) = (cells.len().min(3), Vec::new());
            let holds = |d: &[i32]| d.iter().fold(0, |mix, digit| mix * mix + digit) % 3 > 0;
            let table = Automaton::table(count, length, |row| {
                let is_allowed = holds(&Vec::from_iter(row.iter().map(|&digit| digit.into())));
                rows.extend(is_allowed.then(|| row.to_vec()));
                is_allowed
            });
            let both = [table, Automaton::of_rows(count, length, &rows)].map(Result::unwrap);
            assert_eq!(both[0].size(), both[1].size());
            let (cells, automaton) = (cells[..length].to_vec(), both.choose(rng).unwrap().clone());
            (
                vec![Constraint::Line { cells, automaton }],
                Rc::new(move |d| holds(&d[..length])),
            )
        }
        12 if count <= 9 => return random_choice(hidden, rng),
        13 => {
            let pairs = (0..cells.len()).flat_map(|at| (0..at).map(move |other| [at, other]));
            let places = Vec::from_iter(pairs);
            let pairs = Vec::from_iter(places.iter().map(|pair| pair.map(|at| cells[at])));
            let relation = Relation::new(count, |a, b| a.abs_diff(b) > 1);
            let test = move |d: &[i32]| places.iter().all(|&[a, b]| (d[a] - d[b]).abs() > 1);
            (vec![Constraint::Pairs { pairs, relation }], Rc::new(test))
        }
        14 => return long_sum(hidden, line, slip),
        _ => {
            // The larger makes a wide automaton.
            let modulus = *[5, 41].choose(rng).unwrap();
            let step = |sum: &i32, digit| Some((7 * sum + i32::from(digit)) % modulus);
            let automaton = Automaton::new(count, 0, step, |&sum| sum < modulus / 2);
            let test = move |d: &[i32]| {
                d.iter().fold(0, |sum, digit| 7 * sum + digit) % modulus < modulus / 2
            };
            (vec![Constraint::Line { cells, automaton }], Rc::new(test))
        }
    };
    (constraints, Test(line, test))
}

fn random_choice(hidden: &Board, rng: &mut impl Rng) -> (Vec<Constraint>, Test) {
    let (alternatives, tests): (Vec<_>, Vec<_>) = (0..2).map(|_| random_rule(hidden, rng)).unzip();
    let choice =
        Constraint::any_of(hidden.geometry().digit_count(), &alternatives, &mut 400_000).unwrap();
    let [Test(first, one), Test(second, other)] = [0, 1].map(|at| tests[at].clone());
    let split = first.len();
    let test = move |d: &[i32]| one(&d[..split]) || other(&d[split..]);
    (vec![choice], Test([first, second].concat(), Rc::new(test)))
}

/// Some cells, with all but one of a row.
fn long_sum(hidden: &Board, mut cells: Vec<Cell>, slip: i32) -> (Vec<Constraint>, Test) {
    let row = (cells[0].row() + 2) % hidden.shape().rows();
    cells.extend((1..hidden.shape().columns()).map(|column| Cell::new(row, column)));
    let total = values(hidden, &cells).unwrap().iter().sum::<i32>() + slip;
    let test = move |d: &[i32]| d.iter().sum::<i32>() == total;
    (
        vec![Constraint::sum(cells.clone(), total)],
        Test(cells, Rc::new(test)),
    )
}
