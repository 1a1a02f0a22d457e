//! Our solutions, to read and copy.

use gridproof_lesson::{Algorithm, Problem, Strategy, words, words::text};
use leptos::prelude::*;

use super::{
    code,
    parts::{choice, heading, paragraph, prose},
    study::Study,
    validator,
};

pub fn lesson(study: Study) -> AnyView {
    let name = |strategy| prose(move || words::about(Algorithm::Solver(strategy)).name);
    let strategies = choice(
        "strategy",
        || text().strategy(),
        study.chosen.strategy,
        &Strategy::ALL,
        name,
    );
    let validator = Signal::derive(move || Algorithm::Validator(study.chosen.store.get()));
    let solver = Signal::derive(move || Algorithm::Solver(study.chosen.strategy.get()));
    view! {
        {paragraph("", || text().solutions_idea())}
        {solution(study, Problem::ValidSudoku, validator::store_choice(study), validator)}
        {solution(study, Problem::SudokuSolver, strategies, solver)}
        {solution(study, Problem::Solvable, ().into_any(), Signal::stored(Algorithm::Solvability))}
    }
    .into_any()
}

fn solution(
    study: Study,
    problem: Problem,
    options: AnyView,
    algorithm: Signal<Algorithm>,
) -> AnyView {
    view! {
        <div class="card learn-stage learn-solution">
            <div class="stack">
                {heading(move || words::problem(problem))}
                {options}
                {paragraph("", move || words::about(algorithm.get()).idea)}
                {paragraph("muted", move || words::about(algorithm.get()).cost)}
            </div>
            {code::listing(study, algorithm, Signal::stored(None))}
        </div>
    }
    .into_any()
}
