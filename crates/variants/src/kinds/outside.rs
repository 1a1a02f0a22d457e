//! Clues outside the grid. Their cells run from the clue to the far edge.

use super::*;

kinds!(outside:
    LittleKiller = LITTLE_KILLER,
    Sandwich = SANDWICH,
    XSum = X_SUM,
    Skyscraper = SKYSCRAPER,
    NumberedRoom = NUMBERED_ROOM,
    FrameSum = FRAME_SUM,
    OutsideDigits = OUTSIDE_DIGITS,
);

/// The digits along a diagonal add up to the number outside it. They may repeat.
const LITTLE_KILLER: Spec = Spec {
    key: "littlekillersum",
    words: (Text::little_killer, Text::little_killer_means),
    form: Form::Slanted,
    value: Value::Total,
    lower: |clue, _| sum_of(&clue.cells, clue),
    draw: draw_slanted,
    measure: |digits| Some(digits.iter().sum()),
    sample: "14",
    ..SHARED
};

fn draw_slanted(clue: &Marking, _: &Layout, pen: &mut Pen) {
    let at = pen.reach(clue.outside.unwrap_or_default());
    let target = pen::centre(clue.cells[0]);
    let (tail, tip) = (pen::towards(at, target, 21), pen::towards(at, target, 37));
    pen.stamp(
        Paint::Ink,
        Paint::Ink,
        &(pen::stroke(&[tail, tip], 2) + &pen::barbs(tail, tip, 6, 2)),
    );
    pen.write(Paint::Ink, at, 24, &clue.value());
}

/// The digits between the lowest and the highest in a row or column add up to the number outside it.
const SANDWICH: Spec = Spec {
    key: "sandwichsum",
    words: (Text::sandwich, Text::sandwich_means),
    form: Form::Straight,
    value: Value::Total,
    lower: |clue, layout| Vec::from_iter(sandwich(clue, layout)),
    more_size: |clue, side| match side {
        ..=9 => side * side * (1 << (side - 2)),
        _ => side * side * u64::from(clue.number().unwrap_or(0)).min(side * side / 2),
    },
    draw: |clue, _, pen| draw_framed(clue, pen, 26, |_| String::new()),
    measure: |digits| {
        let is_crust = |&digit: &u32| digit == 1 || digit as usize == digits.len();
        Some(digits.split(is_crust).nth(1)?.iter().sum())
    },
    sample: "5",
    sketch: "...159...",
    ..SHARED
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Crust {
    Before,
    /// `seen` has a bit for each digit of the filling. That prunes more than its sum alone, and
    /// is kept only up to nine digits, where the sets are few.
    Inside {
        sum: u32,
        seen: u32,
    },
    After,
}

fn sandwich(clue: &Marking, layout: &Layout) -> Option<Constraint> {
    let (total, side) = (clue.number()?, layout.side());
    let most = total.min((side * side / 2) as u32);
    let step = |&place: &Crust, digit: u8| match (place, digit == 1 || usize::from(digit) == side) {
        (Crust::Before, true) => Some(Crust::Inside { sum: 0, seen: 0 }),
        (Crust::Inside { sum, .. }, true) => (sum == total).then_some(Crust::After),
        (Crust::Inside { sum, seen }, false) => {
            let (sum, bit) = (sum + u32::from(digit), u32::from(side <= 9) << digit);
            (sum <= most && seen & bit == 0).then_some(Crust::Inside {
                sum,
                seen: seen | bit,
            })
        }
        (Crust::After, true) => None,
        (_, false) => Some(place),
    };
    Some(layout.line(&clue.cells, Crust::Before, step, |&place| {
        place == Crust::After
    }))
}

/// The first X digits add up to the number, where X is the first of them.
const X_SUM: Spec = Spec {
    key: "xsum",
    words: (Text::x_sum, Text::x_sum_means),
    form: Form::Straight,
    value: Value::Total,
    lower: |clue, layout| {
        // The state is how many digits are still to be added, and what they owe.
        let step = |&(left, owed): &(Option<u8>, u32), digit: u8| match left.unwrap_or(digit) {
            0 => (owed == 0).then_some((left, owed)),
            left => Some((Some(left - 1), owed.checked_sub(digit.into())?)),
        };
        let line =
            |total| layout.line(&clue.cells, (None, total), step, |&end| end == (Some(0), 0));
        Vec::from_iter(clue.number().map(line))
    },
    more_size: |_, side| side.pow(5) / 16,
    draw: |clue, _, pen| draw_framed(clue, pen, 21, |at| pen::disc(at, 21)),
    measure: |digits| Some(digits[..digits[0] as usize].iter().sum()),
    twin: Some(("X Sum", Twin::Text("◯"))),
    sample: "9",
    sketch: "...27....",
    ..SHARED
};

/// The number counts the digits that are higher than all before them.
const SKYSCRAPER: Spec = Spec {
    key: "skyscraper",
    words: (Text::skyscraper, Text::skyscraper_means),
    form: Form::Straight,
    value: Value::Number,
    lower: |clue, layout| {
        // The state is the highest digit so far, and how many more are to be seen.
        let step = |&(highest, left): &(u8, u32), digit: u8| match digit > highest {
            true => Some((digit, left.checked_sub(1)?)),
            false => (digit < highest).then_some((highest, left)),
        };
        let end = (layout.side() as u8, 0);
        let line = |seen| layout.line(&clue.cells, (0, seen), step, |&state| state == end);
        Vec::from_iter(clue.number().map(line))
    },
    more_size: |_, side| side.pow(4) / 6,
    draw: |clue, _, pen| draw_framed(clue, pen, 21, |at| pen::rectangle(at, 30, 44, 0)),
    measure: |digits| {
        let is_seen = |&at: &usize| digits[..at].iter().all(|&before| before < digits[at]);
        Some((0..digits.len()).filter(is_seen).count() as u32)
    },
    twin: Some(("Skyscraper", Twin::Text("▯"))),
    sample: "2",
    sketch: "...529...",
    ..SHARED
};

/// The first digit says which cell holds the number.
const NUMBERED_ROOM: Spec = Spec {
    key: "numberedroom",
    words: (Text::numbered_room, Text::numbered_room_means),
    form: Form::Straight,
    value: Value::Number,
    lower: |clue, layout| {
        let indexed = |digit| layout.indexed(clue.cells[0], &clue.cells, digit);
        clue.number().map(indexed).unwrap_or_default()
    },
    draw: |clue, _, pen| draw_framed(clue, pen, 21, |at| pen::diamond(at, 25)),
    measure: |digits| Some(digits[digits[0] as usize - 1]),
    sample: "7",
    sketch: "...3.7...",
    ..PLAIN
};

const FRAME_SUM: Spec = Spec {
    key: "framesum",
    words: (Text::frame_sum, Text::frame_sum_means),
    form: Form::Straight,
    value: Value::Total,
    lower: |clue, layout| sum_of(nearest(clue, layout), clue),
    draw: |clue, _, pen| {
        let at = pen.reach(clue.outside.unwrap_or_default());
        pen.write(Paint::Ink, at, 21, &format!("Σ{}", clue.value()));
    },
    sample: "9",
    sketch: "...234...",
    ..PLAIN
};

const OUTSIDE_DIGITS: Spec = Spec {
    key: "outsidedigits",
    words: (Text::outside_digits, Text::outside_digits_means),
    form: Form::Straight,
    value: Value::Digits,
    lower: |clue, layout| {
        let (cells, digits) = (nearest(clue, layout).to_vec(), clue.digits().collect());
        vec![Constraint::Contains { cells, digits }]
    },
    draw: |clue, _, pen| {
        let at = pen.reach(clue.outside.unwrap_or_default());
        let digits: String = clue.digits().map(|digit| digit.to_char()).collect();
        pen.write(Paint::Ink, at, 17, &format!("{{{digits}}}"));
    },
    sample: "4 7",
    sketch: "...7.4...",
    ..PLAIN
};

/// The clue's cells as far as its first box reaches, or three where there are no boxes.
fn nearest<'a>(clue: &'a Marking, layout: &Layout) -> &'a [Cell] {
    let is_across = clue.cells[0].row() == clue.cells[1].row();
    let depth = match layout.geometry.boxes().filter(|boxes| boxes.rows > 1) {
        Some(boxes) if is_across => boxes.columns,
        Some(boxes) => boxes.rows,
        None => 3,
    };
    &clue.cells[..depth.into()]
}

/// A frame tells each kind's numbers from the others'.
fn draw_framed(clue: &Marking, pen: &mut Pen, size: i32, frame: fn(pen::Point) -> String) {
    let at = pen.reach(clue.outside.unwrap_or_default());
    pen.wash(Paint::Grey, 70, &pen::hollow(&frame(at), 2));
    pen.write(Paint::Ink, at, size, &clue.value());
}
