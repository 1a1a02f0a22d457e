//! One token, as our rules.

use gridproof_core::{board::Cell, rules::Rules};

use super::{automata, layout::Layout, pattern};
use crate::{
    Kind, Marking, Refusal,
    kinds::all_pairs,
    regions,
    spot::{SQUARE, adjoin, cell_at, distinct, sorted, spot, under},
};

/// The rules that a token's arguments make, or `None` if they are not as that program writes them.
type Reading = fn(Arguments) -> Option<Vec<Marking>>;

pub(super) struct Token<'a> {
    text: &'a str,
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
}

impl<'a> Token<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut parts = text.split('~');
        let name = parts.next().unwrap_or_default();
        Self {
            text,
            name,
            arguments: parts.collect(),
        }
    }

    pub(super) fn is_known(&self) -> bool {
        matches!(self.name, "Or" | "And" | "End") || self.reading().is_some()
    }

    /// Such a token cannot be one of several choices.
    pub(super) fn is_for_the_grid(&self) -> bool {
        of_grid(self.name).is_some()
    }

    pub(super) fn rules(&self, layout: &Layout) -> Option<Vec<Marking>> {
        self.reading()?(Arguments {
            words: &self.arguments,
            layout,
        })
    }

    pub(super) fn excerpt(&self) -> String {
        let cut = self.text.chars().nth(40).map(|_| '…');
        self.text.chars().take(40).chain(cut).collect()
    }

    pub(super) fn damaged(&self) -> Refusal {
        Refusal::DamagedToken(self.excerpt())
    }

    fn reading(&self) -> Option<Reading> {
        of_grid(self.name).or_else(|| of_cells(self.name))
    }
}

fn of_grid(name: &str) -> Option<Reading> {
    fn switches(kinds: &[Kind]) -> Option<Vec<Marking>> {
        Some(kinds.iter().copied().map(Marking::switch).collect())
    }
    Some(match name {
        // The layout has read the first three, and the last only steers that program's search.
        "Shape" | "NoBoxes" | "Jigsaw" | "SearchPriority" => |_| switches(&[]),
        "AntiKnight" => |_| switches(&[Kind::AntiKnight]),
        "AntiKing" => |_| switches(&[Kind::AntiKing]),
        "AntiConsecutive" => |_| switches(&[Kind::NonConsecutive]),
        "StrictKropki" => |_| switches(&[Kind::NonConsecutive, Kind::AllRatios]),
        "StrictXV" => |_| switches(&[Kind::AllXv]),
        "GlobalEntropy" => |_| switches(&[Kind::GlobalEntropy]),
        "GlobalMod" => |it| switches(&[Kind::GlobalModulo]).filter(|_| it.words.is_empty()),
        "DutchFlatmates" => |_| switches(&[Kind::DutchFlatmates]),
        "Windoku" => |it| Some(it.layout.windows()),
        "DisjointSets" => |it| Some(it.layout.disjoint_groups()),
        "Diagonal" => |it| match it.words {
            ["1"] => switches(&[Kind::RisingDiagonal]),
            ["-1"] => switches(&[Kind::FallingDiagonal]),
            _ => None,
        },
        _ => return None,
    })
}

fn of_cells(name: &str) -> Option<Reading> {
    Some(match name {
        "" | "Given" => |it| it.words.iter().map(|given| it.given(given)).collect(),
        "Cage" => cage,
        "Sum" => sum,
        "AllDifferent" => |it| one(Marking::on(Kind::ExtraRegion, distinct(&it.cells()?))),
        "CountingCircles" => |it| one(Marking::on(Kind::CountingCircles, it.cells()?)),
        "LookAndSay" => |mut it| {
            let counts = Kind::LookAndSay.numbers(it.word()?, it.side()).ok()?;
            one(Marking::on(Kind::LookAndSay, it.cells()?).with(counts))
        },
        "ContainExact" => |mut it| {
            let digits = it.word().and_then(|digits| it.digits(digits.split('_')))?;
            let count = |digit| digits.iter().filter(|&&other| other == digit).count() as u32;
            let counts = (1..=it.side() as u32)
                .map(|digit| [count(digit), digit])
                .filter(|pair| pair[0] > 0);
            one(Marking::on(Kind::LookAndSay, it.cells()?).with(counts.flatten()))
        },
        "Quad" => |mut it| {
            let corner = it.word().and_then(|corner| it.cell(corner))?;
            let cells = Some(under(SQUARE, spot(corner), it.side())).filter(|it| it.len() == 4)?;
            one(Marking::on(Kind::Quadruple, cells).with(it.digits(it.words.iter().copied())?))
        },
        "SameValues" => |mut it| {
            let (count, cells) = (it.number()? as usize, it.cells()?);
            let size = cells
                .len()
                .checked_div(count)
                .filter(|size| size * count == cells.len())?;
            one(Marking::along(
                Kind::SameValues,
                cells.chunks(size).map(<[_]>::to_vec).collect(),
            ))
        },
        "EqualSum" => |it| {
            one(Marking::along(
                Kind::EqualSums,
                it.parted(|word| word == "-")?,
            ))
        },
        "Indexing" => |mut it| {
            let kind = match it.word()? {
                "R" => Kind::RowIndexer,
                "C" => Kind::ColumnIndexer,
                _ => return None,
            };
            let indexer = |cell| Marking::on(kind, vec![cell]);
            Some(it.cells()?.into_iter().map(indexer).collect())
        },
        "WhiteDot" => |it| it.marks(Kind::Difference, None),
        "BlackDot" => |it| it.marks(Kind::Ratio, None),
        "X" => |it| it.marks(Kind::Xv, Some(10)),
        "V" => |it| it.marks(Kind::Xv, Some(5)),
        "GreaterThan" => |it| it.marks(Kind::GreaterThan, None),
        "Thermo" => |it| it.line(Kind::Thermometer),
        "Palindrome" => |it| it.line(Kind::Palindrome),
        "Between" => |it| it.line(Kind::BetweenLine),
        "Entropic" => |it| it.line(Kind::EntropicLine),
        "Zipper" => |it| it.line(Kind::ZipperLine),
        "DoubleArrow" => |it| it.line(Kind::DoubleArrow),
        // Ours counts a cell once however often the line crosses it.
        "Renban" => |it| {
            it.line(Kind::Renban)
                .filter(|line| line[0].covered() == line[0].lines[0])
        },
        "Whisper" => |mut it| {
            let gap = if it.cell(it.words.first()?).is_some() {
                5
            } else {
                it.number()?
            };
            it.numbered_line(Kind::Whispers, gap)
        },
        "Lockout" => |mut it| {
            it.number()
                .and_then(|gap| it.numbered_line(Kind::Lockout, gap))
        },
        "Modular" => |mut it| match it.number()? {
            2 => it.line(Kind::ParityLine),
            divisor => it.numbered_line(Kind::ModularLine, divisor),
        },
        "SumLine" => sum_line,
        "RegionSumLine" => region_sum_line,
        "Arrow" => |it| arrow(it, 1),
        "PillArrow" => |mut it| {
            let length = it.number().filter(|length| matches!(length, 2 | 3))?;
            arrow(it, length as usize)
        },
        "LittleKiller" => little_killer,
        "Sandwich" => |mut it| {
            let total = it.number()?;
            one(it
                .outside(Kind::Sandwich, it.words.first()?, -1)?
                .with([total]))
        },
        "XSum" => |it| it.both_ends(Kind::XSum),
        "Skyscraper" => |it| it.both_ends(Kind::Skyscraper),
        "NumberedRoom" => |it| it.both_ends(Kind::NumberedRoom),
        "Pair" => |it| tables(it, false, false),
        "PairX" => |it| tables(it, true, false),
        "Binary" => |it| tables(it, false, true),
        "BinaryX" => |it| tables(it, true, true),
        "Regex" => |mut it| {
            let steps = pattern::steps(it.word()?, it.side())?;
            it.automata(steps)
        },
        "NFA" => |mut it| {
            let steps = automata::steps(it.word()?, it.side())?;
            it.automata(steps)
        },
        _ => return None,
    })
}

fn one(rule: Marking) -> Option<Vec<Marking>> {
    Some(vec![rule])
}

/// A sum of 0 is none. A cell that is listed twice counts twice, and does not differ from itself.
fn cage(mut it: Arguments) -> Option<Vec<Marking>> {
    let total = match it.word()? {
        "" | "0" => None,
        total => Some(total.parse::<u16>().ok()?),
    };
    let cells = it.cells()?;
    let area = distinct(&cells);
    let terms = Vec::from_iter(cells.iter().map(|&cell| (cell, 1)));
    match total {
        Some(total) if area != cells => Some(vec![
            Marking::cage(area, None),
            Marking::weighted_sum(&terms, total.into()),
        ]),
        _ => one(Marking::cage(area, total.map(u32::from))),
    }
}

/// Its first argument is a total, or one with a weight for each cell: `10_=_1_-2`.
fn sum(mut it: Arguments) -> Option<Vec<Marking>> {
    let (head, cells) = (it.word()?, it.cells()?);
    let number = |word: &str| word.parse::<i16>().ok().map(i32::from);
    let (total, weights) = match head.split_once("_=_") {
        Some((total, weights)) => (
            number(total)?,
            weights.split('_').map(number).collect::<Option<_>>()?,
        ),
        None => (number(head)?, vec![1; cells.len()]),
    };
    if weights.len() != cells.len() {
        None
    } else if total >= 0 && distinct(&cells) == cells && weights.iter().all(|&weight| weight == 1) {
        one(Marking::on(Kind::SumCage, cells).with([total as u32]))
    } else {
        one(Marking::weighted_sum(
            &Vec::from_iter(cells.into_iter().zip(weights)),
            total,
        ))
    }
}

/// A loop says so in its last argument, and does not repeat its first cell.
fn sum_line(mut it: Arguments) -> Option<Vec<Marking>> {
    let total = it.number()?;
    let looped = it.words.strip_suffix(&["LOOP"]);
    it.words = looped.unwrap_or(it.words);
    let mut cells = it.cells()?;
    match looped {
        Some(_) => cells.push(cells[0]),
        None => (cells.len() == 1 || cells.first() != cells.last()).then_some(())?,
    }
    one(Marking::along(Kind::SumLine, vec![cells]).with([total]))
}

fn region_sum_line(it: Arguments) -> Option<Vec<Marking>> {
    let (cells, geometry) = (it.cells()?, &it.layout.geometry);
    (!regions::is_latin(geometry)).then_some(())?;
    if cells.first() != cells.last() {
        return it.line(Kind::RegionSumLine);
    }
    // There, the two ends of a loop are not joined.
    let stretches = cells.chunk_by(|&one, &other| geometry.box_of(one) == geometry.box_of(other));
    one(Marking::along(
        Kind::EqualSums,
        stretches.map(<[_]>::to_vec).collect(),
    ))
}

/// There, each cell of a pill but the first holds one decimal digit.
fn arrow(it: Arguments, circle_length: usize) -> Option<Vec<Marking>> {
    let cells = it.cells().filter(|cells| cells.len() > circle_length)?;
    let circle = sorted(&cells[..circle_length]);
    let decimal = |&cell: &Cell| Marking::on(Kind::PencilMarks, vec![cell]).with(1..=9);
    let mut rules = Vec::from_iter(circle[1..].iter().filter(|_| it.side() > 9).map(decimal));
    rules.push(
        Marking::on(Kind::Arrow, circle).with_lines(vec![cells[circle_length - 1..].to_vec()]),
    );
    Some(rules)
}

/// The diagonal goes by its first cell, and each edge has one direction.
fn little_killer(mut it: Arguments) -> Option<Vec<Marking>> {
    let (total, last) = (it.number()?, it.side() as i32 - 1);
    let (row, column) = spot(it.cell(it.words.first()?)?);
    let step = match (row, column) {
        (_, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        _ if column == last && row < last => (-1, -1),
        _ if row == last && (1..last).contains(&column) => (-1, 1),
        _ => return None,
    };
    let outside = (row - step.0, column - step.1);
    one(Marking::facing(Kind::LittleKiller, outside, step, it.side()).with([total]))
}

/// A relation between each cell of a line and the next, or else each later one.
fn tables(mut it: Arguments, is_for_all: bool, is_old: bool) -> Option<Vec<Marking>> {
    let (side, mut room) = (it.side(), Rules::MOST);
    let relation = automata::relation(it.word()?, is_old, side)?;
    let nabner = Marking::table(vec![vec![Cell::new(0, 0); 2]], side, |pair| {
        pair[0].abs_diff(pair[1]) > 1
    });
    let mut tables = Vec::new();
    for line in it.named_lines()?.iter().filter(|line| line.len() > 1) {
        // That program has no name for this common line.
        if is_for_all && relation == nabner.numbers && distinct(line) == *line {
            tables.push(Marking::along(Kind::Nabner, vec![line.clone()]));
            continue;
        }
        let pairs: Vec<Vec<Cell>> = match is_for_all {
            true => all_pairs(line).map(Vec::from).collect(),
            false => line.windows(2).map(Vec::from).collect(),
        };
        let left = room.checked_sub(pairs.len());
        tables.push(Marking::along(Kind::Table, pairs).with(relation.iter().copied()));
        // These are enough for the puzzle to be refused.
        let Some(left) = left else { break };
        room = left;
    }
    Some(tables)
}

/// Those that have not been taken yet.
#[derive(Clone, Copy)]
struct Arguments<'a> {
    words: &'a [&'a str],
    layout: &'a Layout,
}

impl<'a> Arguments<'a> {
    fn side(self) -> usize {
        self.layout.side()
    }

    fn word(&mut self) -> Option<&'a str> {
        self.words.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u32> {
        self.word()?.parse().ok()
    }

    /// `R1Ca` is the tenth of the first row.
    fn cell(self, name: &str) -> Option<Cell> {
        let &[b'R' | b'r', row, b'C' | b'c', column] = name.as_bytes() else {
            return None;
        };
        let line = |symbol| Some(char::from(symbol).to_digit(36)? as i32 - 1);
        cell_at((line(row)?, line(column)?), self.side())
    }

    /// At least one.
    fn cells(self) -> Option<Vec<Cell>> {
        (1..=self.side().pow(2))
            .contains(&self.words.len())
            .then_some(())?;
        self.words.iter().map(|name| self.cell(name)).collect()
    }

    fn parted(self, is_gap: fn(&str) -> bool) -> Option<Vec<Vec<Cell>>> {
        let parts = self
            .words
            .split(|word| is_gap(word))
            .filter(|words| !words.is_empty());
        parts.map(|words| Self { words, ..self }.cells()).collect()
    }

    /// Lines that are parted by an empty argument, or by their `_name`.
    fn named_lines(self) -> Option<Vec<Vec<Cell>>> {
        self.parted(|word| word.is_empty() || word.starts_with('_'))
    }

    /// `R1C1_5`, or with several digits to choose from.
    fn given(self, given: &str) -> Option<Marking> {
        let (cell, digits) = given.split_once('_')?;
        let digits = self.digits(digits.split('_'))?;
        Some(Marking::on(Kind::PencilMarks, vec![self.cell(cell)?]).with(digits))
    }

    fn digits<'b>(self, words: impl Iterator<Item = &'b str>) -> Option<Vec<u32>> {
        let digit = |word: &str| {
            word.parse()
                .ok()
                .filter(|it| (1..=self.side() as u32).contains(it))
        };
        words.map(digit).collect()
    }

    fn line(self, kind: Kind) -> Option<Vec<Marking>> {
        one(Marking::along(kind, vec![self.cells()?]))
    }

    fn numbered_line(self, kind: Kind, number: u32) -> Option<Vec<Marking>> {
        one(Marking::along(kind, vec![self.cells()?]).numbered(number, self.side()))
    }

    /// A mark between each two of the cells that share a side, from the earlier to the later.
    fn marks(self, kind: Kind, number: Option<u32>) -> Option<Vec<Marking>> {
        let cells = distinct(&self.cells()?);
        let pairs = all_pairs(&cells).filter(|&[one, other]| adjoin(one, other));
        let marks = Vec::from_iter(pairs.map(|pair| Marking::on(kind, pair.into()).with(number)));
        (!marks.is_empty()).then_some(marks)
    }

    /// At one end of a row or column, such as `R3`.
    fn outside(self, kind: Kind, line: &str, end: i32) -> Option<Marking> {
        let (direction, number) = line.split_at_checked(1)?;
        let at = i32::from(number.parse::<u8>().ok()?) - 1;
        match direction {
            "R" => Some(Marking::beside(kind, (at, end), self.side())),
            "C" => Some(Marking::beside(kind, (end, at), self.side())),
            _ => None,
        }
    }

    /// A row or column, then the numbers before and after it, of which either may be empty.
    fn both_ends(mut self, kind: Kind) -> Option<Vec<Marking>> {
        let line = self.word().filter(|_| self.words.len() <= 2)?;
        let clues =
            (self.words.iter().zip([-1, self.side() as i32])).filter(|clue| !clue.0.is_empty());
        clues
            .map(|(number, end)| Some(self.outside(kind, line, end)?.with([number.parse().ok()?])))
            .collect()
    }

    /// Each line is a rule of its own, unless that would repeat a large automaton.
    fn automata(self, steps: Vec<u32>) -> Option<Vec<Marking>> {
        let lines = self.named_lines()?;
        let together = if steps.len() * lines.len() > 20_000 {
            lines.len()
        } else {
            1
        };
        let rule = |lines: &[Vec<Cell>]| {
            Marking::along(Kind::Automaton, lines.to_vec()).with(steps.iter().copied())
        };
        Some(lines.chunks(together).map(rule).collect())
    }
}
