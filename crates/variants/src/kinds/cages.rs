//! Cages: a number or a count for the cells inside an outline.

use super::*;

kinds!(cages: KillerCage = KILLER_CAGE, SumCage = SUM_CAGE, LookAndSay = LOOK_AND_SAY, WeightedSum = WEIGHTED_SUM);

const BLUE: Paint = Paint::Colour("#2f8fe0");

/// The digits in a cage differ, and add up to its number if it has one.
const KILLER_CAGE: Spec = Spec {
    key: "killercage",
    words: (Text::killer_cage, Text::killer_cage_means),
    form: Form::Area,
    value: Value::Optional,
    lower: |cage, _| {
        let cells = cage.cells.clone();
        let sum = (cage.number()).map(|total| Constraint::sum(cells.clone(), total as i32));
        [Constraint::Different { cells }]
            .into_iter()
            .chain(sum)
            .collect()
    },
    draw: |cage, _, pen| pen.cage(Paint::Ink, &cage.cells, &cage.value()),
    measure: |digits| Some(digits.iter().sum()),
    sample: "12",
    ..SHARED
};

/// The digits add up to the number, and may repeat.
const SUM_CAGE: Spec = Spec {
    key: "sumcage",
    words: (Text::sum_cage, Text::sum_cage_means),
    form: Form::Set,
    value: Value::Total,
    lower: |cage, _| sum_of(&cage.cells, cage),
    draw: |cage, _, pen| pen.cage(BLUE, &cage.cells, &format!("Σ{}", cage.value())),
    measure: |digits| Some(digits.iter().sum()),
    sample: "12",
    ..PLAIN
};

/// Its numbers are pairs: how often a digit is in the cage, and that digit.
const LOOK_AND_SAY: Spec = Spec {
    key: "lookandsay",
    words: (Text::look_and_say, Text::look_and_say_means),
    form: Form::Set,
    value: Value::Counts,
    lower: |cage, layout| {
        let mut times = vec![!0; layout.side()];
        for pair in cage.numbers.chunks_exact(2) {
            times[pair[1] as usize - 1] &= 1 << pair[0];
        }
        let cells = cage.cells.clone();
        vec![Constraint::Counts { cells, times }]
    },
    draw: |cage, _, pen| {
        let label = format!("“{}”", cage.value());
        pen.cage(Paint::Colour("#d9730d"), &cage.cells, &label);
    },
    sample: "15",
    ..PLAIN
};

/// Its numbers are the total, then each cell's weight. They are stored as 0, 1, 2, 3, 4… for 0, −1,
/// 1, −2, 2…
const WEIGHTED_SUM: Spec = Spec {
    key: "weightedsum",
    words: (Text::weighted_sum, Text::weighted_sum_means),
    form: Form::Set,
    value: Value::Data,
    is_sound: |sum, _| {
        let is_small =
            |(at, &number): (usize, &u32)| number <= if at == 0 { 200_000 } else { 2000 };
        sum.numbers.len() == sum.cells.len() + 1 && sum.numbers.iter().enumerate().all(is_small)
    },
    lower: |sum, _| {
        let (terms, total) = (terms(sum).collect(), signed(sum.numbers[0]));
        vec![Constraint::Sum { terms, total }]
    },
    draw: |sum, _, pen| {
        pen.cage(BLUE, &sum.cells, &format!("Σ{}", signed(sum.numbers[0])));
        for (cell, weight) in terms(sum).filter(|term| term.1 != 1) {
            pen.tag(BLUE, cell, &format!("×{weight}"));
        }
    },
    ..PLAIN
};

impl Marking {
    /// The digits, each times its weight, add up to the total. A cell may be in several terms.
    pub fn weighted_sum(terms: &[(Cell, i32)], total: i32) -> Self {
        let cells = distinct(terms.iter().map(|term| &term.0));
        let weight = |cell: &Cell| {
            let own = terms.iter().filter(|term| term.0 == *cell);
            own.fold(0i32, |weight, term| weight.saturating_add(term.1))
        };
        let numbers = [total].into_iter().chain(cells.iter().map(weight));
        let stored = numbers.map(|number| ((number << 1) ^ (number >> 31)) as u32);
        Self::on(Kind::WeightedSum, cells.clone()).with(stored)
    }
}

fn signed(stored: u32) -> i32 {
    (stored >> 1) as i32 ^ -((stored & 1) as i32)
}

fn terms(sum: &Marking) -> impl Iterator<Item = (Cell, i32)> {
    let weights = sum.numbers[1..].iter().map(|&weight| signed(weight));
    (sum.cells.iter().copied().zip(weights)).filter(|term| term.1 != 0)
}
