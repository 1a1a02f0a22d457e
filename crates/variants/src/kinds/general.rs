//! The three kinds in which any other rule can be said: a table, an automaton and a choice of rules.

use gridproof_core::rules::StoredRule;

use super::*;
use crate::Refusal;

kinds!(general: Table = TABLE, Automaton = AUTOMATON, AnyOf = ANY_OF);

/// The most numbers of a table or an automaton.
const MOST_NUMBERS: usize = 100_000;
/// The most rules in a choice.
const MOST_CHOICES: usize = 256;
const VIOLET: Paint = Paint::Colour("#9b59d0");

/// Its lines are equally long, and each holds one of the rows. Its numbers are the rows, end to end.
const TABLE: Spec = Spec {
    key: "table",
    words: (Text::table, Text::table_means),
    form: Form::Lines,
    value: Value::Data,
    is_sound: |table, side| {
        let (width, numbers) = (table.lines.first().map_or(0, Vec::len), &table.numbers);
        width > 0
            && table.lines.iter().all(|line| line.len() == width)
            && numbers.len() <= MOST_NUMBERS
            && numbers.len().is_multiple_of(width)
            && numbers
                .iter()
                .all(|&digit| (1..=side).contains(&(digit as usize)))
    },
    more_size: |table, _| (table.lines.len() * table.numbers.len()) as u64,
    build: |table, layout, room| {
        let width = table.lines[0].len();
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(|&digit| digit as u8));
        let rows = Vec::from_iter(table.numbers.chunks(width).map(row));
        if width <= 2 {
            let is_listed = |digits: &[u8]| rows.iter().any(|row| row == digits);
            return Ok(layout.small_table(&table.lines, &is_listed));
        }
        room.take(table.numbers.len() * layout.side())?;
        let automaton = Automaton::of_rows(layout.side(), width, &rows)?;
        Ok(each_line(table.lines.clone(), &automaton))
    },
    draw: |table, _, pen| draw_dotted(table, pen, 0),
    ..PLAIN
};

/// Its numbers are steps of three: a state, the digits that leave it, as bits, and the next state.
/// A step with no digits marks its state as accepting. State 0 is the start, and a digit may have
/// several steps.
const AUTOMATON: Spec = Spec {
    key: "automaton",
    words: (Text::automaton, Text::automaton_means),
    form: Form::Lines,
    value: Value::Data,
    is_sound: |rule, side| {
        let is_step = |step: &[u32]| {
            step.len() == 3 && step[1] >> side == 0 && step[0].max(step[2]) < 1 << 16
        };
        rule.numbers.len() <= MOST_NUMBERS && rule.numbers.chunks(3).all(is_step)
    },
    build: |rule, layout, room| {
        let line = |cells: &Vec<Cell>| {
            let automaton = determined(&rule.numbers, cells.len(), layout, room)?;
            let cells = cells.clone();
            Ok(Constraint::Line { cells, automaton })
        };
        rule.lines.iter().map(line).collect()
    },
    draw: |rule, _, pen| draw_dotted(rule, pen, 9),
    ..PLAIN
};

/// A state of the line is all the states that the digits so far can lead to. Those that cannot end
/// in the cells that are left would only tell like sets apart.
fn determined(
    numbers: &[u32],
    length: usize,
    layout: &Layout,
    room: &Room,
) -> Result<Automaton, TooLarge> {
    let steps = numbers.as_chunks::<3>().0;
    let count = 1 + steps
        .iter()
        .map(|step| step[0].max(step[2]))
        .max()
        .unwrap_or(0) as usize;
    room.take(length * (steps.len() + count) / 16)?;
    let (mut leaving, mut accepts) = (vec![Vec::new(); count], vec![false; count]);
    for &[from, digits, to] in steps {
        match digits {
            0 => accepts[from as usize] = true,
            _ => leaving[from as usize].push((digits, to as u16)),
        }
    }
    // By how many cells are left, the states that can end.
    let mut can_end = vec![accepts];
    for left in 0..length {
        let leads_on =
            |steps: &Vec<(u32, u16)>| steps.iter().any(|step| can_end[left][usize::from(step.1)]);
        can_end.push(leaving.iter().map(leads_on).collect());
    }
    let step = |states: &Vec<u16>, position: usize, digit: u8| {
        let (can_end, mut next, mut tried) = (&can_end[length - 1 - position], Vec::new(), 0);
        for &state in states {
            for &(digits, to) in &leaving[usize::from(state)] {
                tried += 1;
                if digits >> (digit - 1) & 1 == 1 && can_end[usize::from(to)] {
                    next.push(to);
                }
            }
        }
        room.take(tried / 4).ok()?;
        next.sort_unstable();
        next.dedup();
        (!next.is_empty()).then_some(next)
    };
    room.automaton(layout, length, vec![0], step, |_| true)
}

/// All the rules of at least one of its options hold.
const ANY_OF: Spec = Spec {
    key: "anyof",
    words: (Text::any_of, Text::any_of_means),
    form: Form::Choice,
    value: Value::Data,
    is_sound: |choice, side| {
        let is_local = |rule: &Marking| {
            !rule.kind.is_switch() && rule.kind != Kind::AnyOf && rule.label.is_none()
        };
        choice.numbers.is_empty()
            && choice.options.len().max(choice.chosen().count()) <= MOST_CHOICES
            && choice
                .chosen()
                .all(|rule| is_local(rule) && rule.is_sound(side))
    },
    more_size: |choice, side| choice.chosen().map(|rule| rule.size(side as usize)).sum(),
    build: |choice, layout, room| {
        let mut options = vec![Vec::new(); choice.options.len()];
        for (constraints, rules) in options.iter_mut().zip(&choice.options) {
            for rule in rules {
                constraints.extend(rule.lowered(layout, room)?);
            }
        }
        Ok(vec![room.any_of(layout, &options)?])
    },
    draw: |choice, layout, pen| {
        pen.faintly(&|pen| {
            (choice.chosen()).for_each(|rule| (rule.kind.spec().draw)(rule, layout, pen))
        });
        let firsts = choice
            .chosen()
            .flat_map(|rule| rule.covered().into_iter().next());
        firsts.for_each(|cell| pen.tag(VIOLET, cell, "?"));
    },
    ..PLAIN
};

/// Thin lines, with a dot on each cell and one of this radius on the first.
fn draw_dotted(rule: &Marking, pen: &mut Pen, first: i32) {
    let dotted = |line: &Vec<Cell>| {
        let points = pen::centres(line);
        let dots: String = points.iter().map(|&at| pen::disc(at, 5)).collect();
        pen::stroke(&points, 3) + &dots + &pen::disc(points[0], first)
    };
    pen.wash(
        VIOLET,
        45,
        &rule.lines.iter().map(dotted).collect::<String>(),
    );
}

impl Marking {
    /// The digits of each line are a row that `allows` does. It is unsound if its rows are too many.
    pub fn table(lines: Vec<Vec<Cell>>, side: usize, allows: impl Fn(&[u32]) -> bool) -> Self {
        let width = lines.first().map_or(0, Vec::len);
        if !Automaton::table_fits(side, width) {
            return Self::along(Kind::Table, lines).with([0]);
        }
        let row = |index: usize| {
            let places = (0..width as u32).rev().map(|place| side.pow(place));
            Vec::from_iter(places.map(|place| (index / place % side) as u32 + 1))
        };
        let rows = (0..side.pow(width as u32))
            .map(row)
            .filter(|row| allows(row));
        Self::along(Kind::Table, lines).with(rows.flatten())
    }

    pub fn any_of(options: Vec<Vec<Self>>) -> Self {
        Self {
            options,
            ..Self::switch(Kind::AnyOf)
        }
    }

    /// The rules of all its options.
    pub(super) fn chosen(&self) -> impl Iterator<Item = &Self> {
        self.options.iter().flatten()
    }

    /// In JSON: a list of options, each a list of stored rules.
    pub(super) fn write_options(&self) -> String {
        let option =
            |rules: &Vec<Self>| Vec::from_iter(rules.iter().map(|rule| rule.stored().to_string()));
        serde_json::Value::from_iter(self.options.iter().map(option)).to_string()
    }

    pub(super) fn read_options(text: &str, side: usize) -> Result<Vec<Vec<Self>>, Refusal> {
        let options: Vec<Vec<String>> = serde_json::from_str(text).or(Err(Refusal::DamagedLink))?;
        let rule = |text: &String| match text.parse::<StoredRule>() {
            Ok(rule) if rule.kind != ANY_OF.key => Self::from_stored(&rule, side),
            _ => Err(Refusal::DamagedLink),
        };
        (options.iter().map(|rules| rules.iter().map(rule).collect())).collect()
    }
}
