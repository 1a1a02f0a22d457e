//! The diagnosis of LeetCode 37.

use gridproof_core::{
    board::{Board, Cell, Shape},
    rules,
};

use super::{
    boards::{self, ONE},
    experiments,
    inquiry::{Lab, Ran},
};
use crate::{
    Case, Finding, Mistake, Output,
    naming::{self, Comparisons, Trial, failures, smallest},
    pack::grids::{self, NINE, is_inside, with_clues},
};

/// Empty if the code is right. The screen's puzzles with a few blanks come first.
pub(super) async fn findings(lab: &Lab, screen: &[Case]) -> Ran<Vec<Finding>> {
    let (small, large) =
        screen.split_at(screen.partition_point(|case| case.board.clue_count() >= 77));
    let mut trials = experiments::screen(lab, small).await?;
    let mut guesses = None;
    if !trials.iter().any(Trial::failed) {
        guesses = lab.probe(&[boards::guess_probe()]).await?.pop();
        trials.extend(experiments::screen(lab, large).await?);
    }
    let Some(failure) = smallest(failures(&trials)) else {
        return Ok(Vec::new());
    };
    rule_out_overwriting(lab, &trials).await?;
    let evidence = Evidence {
        lab,
        witness: experiments::shrink(lab, failure, |_| true).await?,
        trials,
        large,
        guesses,
    };
    evidence.findings().await
}

/// Ends the inquiry if a clue was changed.
async fn rule_out_overwriting(lab: &Lab, trials: &[Trial]) -> Ran<()> {
    let Some(trial) = trials.iter().find(|trial| trial.changed_a_clue()) else {
        return Ok(());
    };
    let witness = experiments::shrink(lab, trial, Trial::changed_a_clue).await?;
    Err(witness.finding(Some(Mistake::OverwritesClues)).into())
}

struct Evidence<'a> {
    lab: &'a Lab,
    trials: Vec<Trial>,
    witness: Trial,
    large: &'a [Case],
    /// The guess probe, which is run once the small puzzles have passed.
    guesses: Option<Trial>,
}

impl Evidence<'_> {
    async fn findings(&self) -> Ran<Vec<Finding>> {
        let named = |mistake| Ok(vec![self.witness.finding(mistake)]);
        let edges = self.unreached_edges();
        if !edges.is_empty() {
            return Ok(edges);
        }
        match &self.witness.output {
            Output::Grid(_) | Output::Error(_) if self.crashes_in_some_cells() => {
                return named(Some(Mistake::WrongBoxIndex));
            }
            Output::Grid(_) => {}
            Output::Timeout if self.never_guesses() => return named(Some(Mistake::SinglesOnly)),
            Output::Timeout => {
                // A search that compares too few cells has more to try.
                if self.guesses.is_some()
                    && let Some(pairs) = self.comparisons().await?
                    && pairs.iter().any(Trial::failed)
                {
                    return Ok(self.confusions(&pairs));
                }
                return named(Some(Mistake::TimesOut));
            }
            Output::Error(_) if !self.witness.overran() => {
                return named(self.crashes_on_nine().await?.then_some(Mistake::DigitNine));
            }
            Output::NotADigit(_, value)
                if matches!(&**value, "'0'" | "\"0\"") && self.fails_most_boards() =>
            {
                return named(Some(Mistake::DigitNine));
            }
            _ => return named(None),
        }

        // A solver that fills every small puzzle and repeats no digit has the rules right.
        let keeps_the_rules = self.guesses.is_some()
            && (self.trials.iter().filter_map(Trial::left)).all(rules::is_valid);
        let compared = match keeps_the_rules {
            true => None,
            false => self.comparisons().await?,
        };
        if let Some(pairs) = &compared
            && pairs.iter().any(Trial::failed)
        {
            return Ok(self.confusions(pairs));
        }
        if self.trials.iter().all(Trial::left_unchanged) {
            // A solver that does not skip clues finds no other digit for one on a board this full.
            let roomier = self.lab.probe(self.large).await?;
            rule_out_overwriting(self.lab, &roomier).await?;
            return named(self.why_unchanged().await?);
        }
        if let Some(kind) = naming::unchecked_kind(&self.trials) {
            // If it was seen to compare all that it should, it forgets something else.
            return named(compared.is_none().then_some(Mistake::missing_check(kind)));
        }
        named(self.why_the_search_fails().await?)
    }

    /// The digit or the lines on which exactly the boards with one blank fail.
    fn unreached_edges(&self) -> Vec<Finding> {
        use Mistake::{DigitNine, LastRow};
        let is_at = |edge, trial: &Trial| {
            trial.blanks().any(|cell| match edge {
                DigitNine => trial.case.needed(cell) == Some(NINE),
                LastRow => cell.row() == 8 && !trial.crashed(),
                _ => cell.column() == 8 && !trial.crashed(),
            })
        };
        let fits = |edges: &&[Mistake]| {
            let is_at_one = |trial| edges.iter().any(|&edge| is_at(edge, trial));
            self.singles().count() > 81
                && self
                    .singles()
                    .all(|trial| trial.failed() == is_at_one(trial))
        };
        let finding = |&edge| {
            let trial = self.singles().find(|trial| is_at(edge, trial))?;
            Some(trial.finding(Some(edge)))
        };
        let edges = naming::EDGES.into_iter().find(fits).unwrap_or_default();
        edges.iter().filter_map(finding).collect()
    }

    /// The trials of boards with one blank.
    fn singles(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.size() == 1)
    }

    /// Where the one blank lies decides whether it crashes, and not only at the board's last lines.
    /// On another board, a false clash may come before the crash.
    fn crashes_in_some_cells(&self) -> bool {
        let singles: Vec<_> = self.singles().collect();
        let (first, second) = singles.split_at(singles.len() / 2);

        first.len() == 81
            && !first[0].failed()
            && first.iter().zip(second).all(|(one, other)| {
                !(one.crashed() || other.crashed()) || one.failed() && other.failed()
            })
            && (first.iter()).any(|trial| trial.crashed() && trial.blanks().all(is_inside))
    }

    fn fails_most_boards(&self) -> bool {
        2 * failures(&self.trials).count() > self.trials.len()
    }

    fn never_guesses(&self) -> bool {
        (self.guesses.as_ref())
            .is_some_and(|probe| probe.left_unchanged() || probe.output == Output::Timeout)
    }

    async fn crashes_on_nine(&self) -> Ran<bool> {
        let probes = self.lab.probe(&boards::nine_probes()).await?;
        let is_filled = |trial: &Trial| trial.left().is_some_and(Board::is_complete);
        Ok(matches!(&probes[..], [without, with] if is_filled(without) && with.crashed()))
    }

    fn anchor(&self) -> Cell {
        self.witness.blanks().next().expect("a puzzle has a blank")
    }

    /// Which cells the solver compares, as the trials of a validator that compares the same ones.
    /// `None` if it does not fill the probes as a backtracker does.
    async fn comparisons(&self) -> Ran<Option<Vec<Trial>>> {
        let wrote_one = |trial: &Trial| Some(trial.left()?[trial.blanks().next()?] == Some(ONE));
        let controls = boards::comparison_probes(Shape::CLASSIC.cells().map(|cell| (cell, None)));
        let controls = self.lab.probe(&controls).await?;
        if !controls.iter().all(|trial| wrote_one(trial) == Some(true)) {
            return Ok(None);
        }
        // Either cell may be the blank. The witness's always is, so that its view can be painted.
        let anchor = self.anchor();
        let turned = |(at, (a, b))| {
            if a == anchor || (b != anchor && at % 2 == 0) {
                (a, b)
            } else {
                (b, a)
            }
        };
        let pairs: Vec<_> = grids::pairs().enumerate().map(turned).collect();
        let probes = boards::comparison_probes(pairs.iter().map(|&(a, b)| (a, Some(b))));
        let probes = self.lab.probe(&probes).await?;
        let as_validator = |(&(a, b), probe)| {
            let case = Case::validating(with_clues([(a, ONE), (b, ONE)]));
            Some(Trial::new(case, Output::Valid(wrote_one(probe)?)))
        };
        let trials = Vec::from_iter(pairs.iter().zip(&probes).map_while(as_validator));
        Ok((trials.len() == pairs.len()).then_some(trials))
    }

    fn confusions(&self, pairs: &[Trial]) -> Vec<Finding> {
        let (compared, anchor) = (Comparisons::of(pairs), self.anchor());
        let case = &self.witness.case;
        let finding = |found: Finding| {
            let boxes =
                (compared.as_ref()).filter(|_| found.mistake == Some(Mistake::WrongBoxIndex));
            let blocks = |&cell: &Cell| {
                case.board[cell] == case.needed(anchor)
                    && boxes.is_some_and(|boxes| boxes.sees(anchor, cell))
            };
            let made_for_it = |trial: &&Trial| Some(trial.case.catches) == found.mistake;
            let shown = failures(&self.trials).find(made_for_it);
            Finding {
                formula: found.formula,
                joined: (Shape::CLASSIC.cells().find(blocks)).map(|cell| [anchor, cell]),
                painting: boxes.and_then(|boxes| boxes.painting(anchor)),
                ..shown.unwrap_or(&self.witness).finding(found.mistake)
            }
        };
        naming::validator(pairs).into_iter().map(finding).collect()
    }

    /// Only its writes tell a solver that undoes its own solution from one that finds none.
    async fn why_unchanged(&self) -> Ran<Option<Mistake>> {
        let watched = self.lab.watch(&boards::two_blanks()).await?;
        let placed = watched.writes.iter().filter(|(_, digit)| digit.is_some());
        let solved_it = (placed.clone()).all(|&(cell, digit)| digit == watched.case.needed(cell))
            && (watched.blanks()).all(|blank| placed.clone().any(|&(cell, _)| cell == blank));
        Ok(solved_it.then_some(Mistake::MissingReturn))
    }

    /// For a solver that keeps the rules and fills what is forced.
    async fn why_the_search_fails(&self) -> Ran<Option<Mistake>> {
        let failures = || failures(&self.trials);
        if self.never_guesses() {
            let is_sound = failures().all(Trial::wrote_only_right_digits);
            return Ok(is_sound.then_some(Mistake::SinglesOnly));
        }
        if self.guesses.is_none()
            || failures().any(|trial| trial.case.catches == Mistake::BoardUnchanged)
        {
            return Ok(None);
        }
        // The edits have yet to confirm it.
        let keeps_the_rules = failures().filter_map(Trial::left).all(rules::is_valid);
        Ok((keeps_the_rules || !self.witness.wrote_only_right_digits())
            .then_some(Mistake::ForgetsUndo))
    }
}
