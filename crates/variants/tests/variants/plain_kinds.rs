//! A plain checker of the kinds that f-puzzles itself lacks. It shares no code with the rules or the
//! solver.

use serde_json::Value;

use crate::plain::{At, Grid, all_cells, region};

#[derive(Clone, Default)]
pub struct Rule {
    pub key: &'static str,
    /// An outside clue's run from its end of the row or column.
    pub cells: Vec<At>,
    pub lines: Vec<Vec<At>>,
    pub numbers: Vec<i32>,
    /// For an expression, its place in [`EXPRESSIONS`].
    pub expression: usize,
    pub options: Vec<Vec<Rule>>,
}

/// Whether the digits and the number fit.
type Meaning = fn(&[i32], i32) -> bool;

/// Each with how many cells it takes.
pub const EXPRESSIONS: [(&str, usize, Meaning); 5] = [
    ("a % 3 == n % 3", 1, |d, n| d[0] % 3 == n % 3),
    ("a - b > 1 or a * 2 = b", 2, |d, _| {
        d[0] - d[1] > 1 || d[0] * 2 == d[1]
    }),
    ("max(cells) == n", 4, |d, n| d.iter().max() == Some(&n)),
    ("abs(a - b) == c", 3, |d, _| (d[0] - d[1]).abs() == d[2]),
    ("odd(a) + odd(b) + odd(c) == 2", 3, |d, _| {
        d.iter().filter(|d| *d % 2 == 1).count() == 2
    }),
];

/// The puzzle has the size and the regions.
pub fn holds(rule: &Rule, puzzle: &Value, grid: &Grid) -> bool {
    let side = grid.len() as i32;
    let at = |(row, column): At| grid[row as usize][column as usize];
    let read = |cells: &[At]| Vec::from_iter(cells.iter().map(|&cell| at(cell)));
    let (digits, numbers) = (read(&rule.cells), &rule.numbers[..]);
    let (parts, number) = (
        Vec::from_iter(rule.lines.iter().map(|line| read(line))),
        numbers.first().copied(),
    );
    let sum = |digits: &[i32]| digits.iter().sum::<i32>();
    let count = |digit: i32| digits.iter().filter(|&&other| other == digit).count() as i32;
    let cells_where = |is_in: &dyn Fn(At) -> bool| {
        Vec::from_iter(all_cells(grid.len()).filter(|&cell| is_in(cell)))
    };
    let indexes = |is_with: &dyn Fn(At, At) -> bool| {
        rule.cells.iter().all(|&cell| {
            let unit = cells_where(&|other| is_with(cell, other));
            unit[at(unit[at(cell) as usize - 1]) as usize - 1] == cell
        })
    };
    let neighbours_are_not = |makes: fn(i32, i32, i32) -> bool| {
        all_cells(grid.len()).all(|one| {
            let beside =
                cells_where(&|other| (one.0 - other.0).abs() + (one.1 - other.1).abs() == 1);
            beside.iter().all(|&other| {
                numbers
                    .iter()
                    .all(|&number| !makes(at(one), at(other), number))
            })
        })
    };
    let squares_have = |group: &dyn Fn(i32) -> i32, count: i32| {
        all_cells(grid.len() - 1).all(|(row, column)| {
            let square = read(&[
                (row, column),
                (row, column + 1),
                (row + 1, column),
                (row + 1, column + 1),
            ]);
            (0..count).all(|wanted| square.iter().any(|&digit| group(digit) == wanted))
        })
    };
    let nearest = || {
        let is_irregular = puzzle["grid"].to_string().contains("region");
        let boxed = rule
            .cells
            .iter()
            .take_while(|&&cell| region(puzzle, cell) == region(puzzle, rule.cells[0]));
        &digits[..if is_irregular { 3 } else { boxed.count() }]
    };
    match rule.key {
        "sumcage" => Some(sum(&digits)) == number,
        "lookandsay" => numbers.chunks(2).all(|pair| count(pair[1]) == pair[0]),
        "weightedsum" => {
            Some(
                digits
                    .iter()
                    .zip(&numbers[1..])
                    .map(|(digit, weight)| digit * weight)
                    .sum(),
            ) == number
        }
        "countingcircles" => digits.iter().all(|&digit| count(digit) == digit),
        "greaterthan" => digits[0] > digits[1],
        "xsum" => Some(sum(&digits[..digits[0] as usize])) == number,
        "skyscraper" => {
            let mut highest: Vec<_> = (1..=digits.len())
                .map(|seen| digits[..seen].iter().max())
                .collect();
            highest.dedup();
            Some(highest.len() as i32) == number
        }
        "numberedroom" => Some(digits[digits[0] as usize - 1]) == number,
        "framesum" => Some(sum(nearest())) == number,
        "outsidedigits" => numbers.iter().all(|digit| nearest().contains(digit)),
        "rowindexer" => indexes(&|one, other| one.1 == other.1),
        "columnindexer" => indexes(&|one, other| one.0 == other.0),
        "boxindexer" => indexes(&|one, other| region(puzzle, one) == region(puzzle, other)),
        "barreddifferences" => neighbours_are_not(|one, other, gap| one - other == gap),
        "barredratios" => neighbours_are_not(|one, other, ratio| one == other * ratio),
        "barredsums" => neighbours_are_not(|one, other, sum| one + other == sum),
        "globalentropy" => squares_have(&|digit| third(digit, side), 3),
        "globalmodulo" => squares_have(&|digit| digit % 3, 3),
        "globalgroups" => squares_have(&|digit| listed_group(digit, numbers), numbers.len() as i32),
        "dutchflatmates" => {
            cells_where(&|cell| at(cell) == (side + 1) / 2)
                .iter()
                .all(|&(row, column)| {
                    row > 0 && at((row - 1, column)) == 1
                        || row + 1 < side && at((row + 1, column)) == side
                })
        }
        "equalsums" => parts.iter().all(|part| sum(part) == sum(&parts[0])),
        "samevalues" => parts.iter().all(|part| sorted(part) == sorted(&parts[0])),
        "regiontotalline" => rule.lines.iter().all(|line| {
            let total = |cell: &At| {
                let same =
                    |other| line.contains(&other) && region(puzzle, other) == region(puzzle, *cell);
                sum(&read(&cells_where(&same)))
            };
            line.iter().all(|cell| total(cell) == total(&line[0]))
        }),
        "expression" => EXPRESSIONS[rule.expression].2(&digits, numbers[0]),
        "anyof" => {
            (rule.options.iter()).any(|rules| rules.iter().all(|rule| holds(rule, puzzle, grid)))
        }
        _ => (rule.lines.iter().zip(&parts))
            .all(|(cells, digits)| line_holds(rule, digits, cells.first() == cells.last(), side)),
    }
}

fn line_holds(rule: &Rule, digits: &[i32], is_loop: bool, side: i32) -> bool {
    let (numbers, number) = (&rule.numbers[..], rule.numbers.first().copied());
    let (first, inner, last) = (
        digits[0],
        digits.get(1..digits.len() - 1).unwrap_or_default(),
        digits[digits.len() - 1],
    );
    let steps = Vec::from_iter(digits.windows(2).map(|pair| pair[1] - pair[0]));
    let goes_round = |group: &dyn Fn(i32) -> i32, count: usize| {
        digits.windows(count.min(digits.len())).all(|run| {
            let groups = sorted(&Vec::from_iter(run.iter().map(|&digit| group(digit))));
            groups[0] >= 0 && groups.windows(2).all(|pair| pair[0] != pair[1])
        })
    };
    match rule.key {
        "doublearrow" => first + last == inner.iter().sum::<i32>(),
        "slowthermometer" => digits.is_sorted(),
        "samedifference" => steps.iter().all(|step| step.abs() == steps[0].abs()),
        "sequenceline" => steps.iter().all(|&step| step == steps[0]),
        "nabner" => sorted(&digits[usize::from(is_loop)..])
            .windows(2)
            .all(|pair| pair[1] - pair[0] > 1),
        "lockout" => {
            (first - last).abs() >= number.unwrap_or(side / 2)
                && inner
                    .iter()
                    .all(|digit| !(first.min(last)..=first.max(last)).contains(digit))
        }
        "zipperline" => {
            let (length, middle) = (digits.len(), digits[digits.len() / 2]);
            let wanted = if length % 2 == 1 {
                middle
            } else {
                first + last
            };
            (0..length / 2).all(|at| digits[at] + digits[length - 1 - at] == wanted)
        }
        "sumline" => {
            let falls_apart = |digits: &[i32]| {
                let mut sum = 0;
                for digit in digits {
                    sum = if sum + digit == number.unwrap_or(10) {
                        0
                    } else {
                        sum + digit
                    };
                }
                sum == 0
            };
            match is_loop {
                true => (1..digits.len())
                    .any(|cut| falls_apart(&[&digits[cut..], &digits[1..cut]].concat())),
                false => falls_apart(digits),
            }
        }
        "entropicline" => goes_round(&|digit| third(digit, side), 3),
        "modularline" => goes_round(
            &|digit| digit % number.unwrap_or(3),
            number.unwrap_or(3) as usize,
        ),
        "parityline" => steps.iter().all(|step| step % 2 != 0),
        "groupline" => goes_round(&|digit| listed_group(digit, numbers), numbers.len()),
        "table" => numbers.chunks(digits.len()).any(|row| row == digits),
        "automaton" => accepts(numbers, 0, digits),
        key => panic!("{key}"),
    }
}

fn accepts(steps: &[i32], state: i32, digits: &[i32]) -> bool {
    (steps.chunks(3).filter(|step| step[0] == state)).any(|step| match digits {
        [] => step[1] == 0,
        [digit, rest @ ..] => step[1] & 1 << (digit - 1) != 0 && accepts(steps, step[2], rest),
    })
}

fn third(digit: i32, side: i32) -> i32 {
    let groups = match side {
        4 => "0112",
        6 => "001122",
        9 => "000111222",
        _ => "0001111222",
    };
    i32::from(groups.as_bytes()[digit as usize - 1] - b'0')
}

/// −1 if it is in none.
fn listed_group(digit: i32, groups: &[i32]) -> i32 {
    (groups
        .iter()
        .position(|group| group & 1 << (digit - 1) != 0))
    .map_or(-1, |at| at as i32)
}

fn sorted(digits: &[i32]) -> Vec<i32> {
    let mut digits = digits.to_vec();
    digits.sort_unstable();
    digits
}
