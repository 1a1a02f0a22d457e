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
        let rows = table.numbers.chunks(table.lines[0].len());
        if table.lines[0].len() <= 2 {
            let is_listed = |digits: &[u32]| rows.clone().any(|row| row == digits);
            return Ok(layout.small_table(&table.lines, &is_listed));
        }
        room.take(table.numbers.len() * layout.side())?;
        let rows = Vec::from_iter(rows.map(|row| row.iter().map(|&digit| digit as u8).collect()));
        let automaton = Automaton::of_rows(layout.side(), table.lines[0].len(), &rows)?;
        let line = |cells: &Vec<Cell>| Constraint::Line {
            cells: cells.clone(),
            automaton: automaton.clone(),
        };
        Ok(table.lines.iter().map(line).collect())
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
        let mut steps = Vec::from_iter(rule.numbers.chunks(3));
        steps.sort_unstable();
        let leaving = |&state: &u32| {
            let from = steps.partition_point(|step| step[0] < state);
            steps[from..]
                .iter()
                .take_while(move |step| step[0] == state)
        };
        // A state of the line is all the states that the digits so far can lead to.
        let step = |states: &Vec<u32>, digit: u8| {
            room.take(states.iter().flat_map(leaving).count() / 4)
                .ok()?;
            let open =
                (states.iter().flat_map(leaving)).filter(|step| step[1] >> (digit - 1) & 1 == 1);
            let mut next = Vec::from_iter(open.map(|step| step[2]));
            next.sort_unstable();
            next.dedup();
            (!next.is_empty()).then_some(next)
        };
        // A state's mark sorts before its steps.
        let is_end = |state: &u32| leaving(state).next().is_some_and(|step| step[1] == 0);
        let accepts = |states: &Vec<u32>| states.iter().any(is_end);
        let line = |cells: &Vec<Cell>| room.line(layout, cells, vec![0], step, accepts);
        rule.lines.iter().map(line).collect()
    },
    draw: |rule, _, pen| draw_dotted(rule, pen, 9),
    ..PLAIN
};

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
        for rule in choice.chosen() {
            rule.covered()
                .first()
                .inspect(|&&cell| pen.tag(VIOLET, cell, "?"));
        }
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
