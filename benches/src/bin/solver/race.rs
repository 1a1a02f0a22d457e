//! Rounds in which every contender takes a turn at the same freshly disguised boards.

use gridproof_bench::{
    boards::{self, Cells},
    timed,
};

use crate::{
    contender::{Answer, Contender},
    sets::Set,
};

const ROUNDS: usize = 21;
/// When a slow contender's turn ends.
const SECONDS_A_TURN: f64 = 0.04;

#[derive(Clone, Default)]
pub struct Times {
    /// For a board, in each round.
    pub microseconds: Vec<f64>,
    /// If so, the times are lower bounds.
    pub gave_up: bool,
}

/// Panics if any contender's answer differs from the first one's.
pub fn run(set: &Set, contenders: &[Contender]) -> Vec<Times> {
    let mut rng = boards::rng(2);
    let mut supply = set.boards.iter().cycle();
    let mut results = vec![Times::default(); contenders.len()];
    // Round 0 is not recorded: it lets the browser optimise.
    for round in 0..=ROUNDS {
        let boards: Vec<Cells> = (supply.by_ref().take(set.boards_a_round))
            .map(|cells| boards::disguised(cells, &mut rng))
            .collect();
        let (expected, _) = turn(&contenders[0], &boards);
        for place in 0..contenders.len() {
            let index = (round + place) % contenders.len();
            let (contender, times) = (&contenders[index], &mut results[index]);
            if !contender.stops_at_two && expected.contains(&Answer::Multiple) {
                continue;
            }
            let (answers, seconds) = turn(contender, &boards);
            for ((answer, expected), cells) in answers.iter().zip(&expected).zip(&boards) {
                if *answer == Answer::GaveUp {
                    times.gave_up = true;
                } else {
                    assert_eq!(answer, expected, "{} on {cells:?}", contender.name);
                }
            }
            if round > 0 {
                times
                    .microseconds
                    .push(seconds * 1e6 / answers.len() as f64);
            }
        }
    }
    results
}

fn turn(contender: &Contender, boards: &[Cells]) -> (Vec<Answer>, f64) {
    // Filled first, so that nobody pays for fresh pages of memory.
    let mut answers = vec![Answer::GaveUp; boards.len()];
    answers.clear();
    let mut seconds = 0.0;
    for helping in boards.chunks(contender.helping.unwrap_or(boards.len())) {
        let before = answers.len();
        seconds += timed(|| (contender.solve)(helping, &mut answers)).1;
        assert_eq!(answers.len() - before, helping.len(), "{}", contender.name);
        if seconds > SECONDS_A_TURN {
            break;
        }
    }
    (answers, seconds)
}
