//! The steps to the next digit. A scout takes the easiest steps until one places a digit, and then
//! every step is left out that the digit can do without.

use std::cell::OnceCell;

use gridproof_core::{board::Board, limit};

use super::{
    Conclusion, Reasoning, Structure, View,
    classic::Classic,
    ladder::{self, Context, Reasonings},
};
use crate::{
    Candidate, Rating, Step, Technique,
    logic::{ladder as classic_ladder, position::Position},
    step::by_cell,
};

/// The most that an easy step is worth. Among cages and lines, a naked single is one, and so are
/// the direct forms before it.
const EASY: Rating = Rating(15);

enum Rung {
    /// With the most that its step is worth.
    Classic(&'static classic_ladder::Rung, Rating),
    Variant(&'static ladder::Rung),
}

type Found<'a> = (Rating, Box<dyn Reasoning + 'a>);

struct Scout<'a, 'b> {
    board: &'a Board,
    context: &'a Context<'b>,
    position: Position,
    view: View,
    trail: Vec<Found<'a>>,
}

/// The last step places a digit, and needs all the others. If the techniques come to no digit,
/// there are no steps under rules, and without them all that were found.
pub fn lead(board: &Board, position: &Position, structure: &Structure) -> Vec<Step> {
    let start = View::new(board, |cell| position.digits(cell));
    let totals = OnceCell::new();
    let context = Context { structure, totals };
    let rungs = rungs(board, structure);
    let new_scout = || Scout {
        board,
        context: &context,
        position: position.clone(),
        view: start.clone(),
        trail: Vec::new(),
    };
    let mut scout = new_scout();
    let has_digit = scout.run(&rungs).is_some();
    let mut trail = Vec::from_iter(&scout.trail);
    if !has_digit {
        // A search starts from the digits alone, but a forcing chain needs the candidates.
        trail.retain(|_| board.rules().is_empty());
        return steps(&trail, start);
    }
    shorten(&mut trail, &start);
    // The rule of 45 is taken where it is shorter, unless that would make an easy puzzle harder.
    if trail.len() > 1
        && let mut innies = ladder::lone_innies(&context, &start).into_iter()
        && let Some(innie) = innies.find(|it| it.conclude(&start).is_some())
        && !structure
            .is_easy
            .get_or_init(|| new_scout().solves_easily(&rungs))
    {
        let rating = Technique::InniesAndOuties.base_rating();
        return steps(&[&(rating, innie)], start.clone());
    }
    steps(&trail, start)
}

/// The easiest first. Forcing chains, which follow no rule and need every candidate, are left out.
fn rungs(board: &Board, structure: &Structure) -> Vec<(Rating, Rung)> {
    let classic = (classic_ladder::LADDER.iter())
        .filter(|rung| rung.technique < Technique::Nishio)
        .filter(|rung| !rung.needs_no_rule || board.rules().is_empty())
        .map(|rung| {
            let is_easy =
                rung.technique <= Technique::NakedSingle && !structure.wholes().is_empty();
            let most = if is_easy { EASY } else { Rating::SEARCH };
            let rating = rung.technique.base_rating().min(most);
            (rating, Rung::Classic(rung, most))
        });
    let variant = (ladder::LADDER.iter()).map(|rung| (rung.rating, Rung::Variant(rung)));
    let mut rungs = Vec::from_iter(classic.chain(variant));
    let is_direct = |rung: &Rung| {
        let direct = Technique::DirectPointing..Technique::NakedSingle;
        matches!(rung, Rung::Classic(rung, _) if direct.contains(&rung.technique))
    };
    rungs.sort_by_key(|(rating, rung)| (*rating, is_direct(rung)));
    rungs
}

impl<'a> Scout<'a, '_> {
    fn solves_easily(mut self, rungs: &[(Rating, Rung)]) -> bool {
        let easy = &rungs[..rungs.partition_point(|rung| rung.0 <= EASY)];
        let mut board = self.board.clone();
        while let Some(placed) = self.run(easy) {
            board.set(placed.cell, Some(placed.digit));
            self.position.place(placed);
            self.view = View::new(&board, |cell| self.position.digits(cell));
        }
        board.is_complete()
    }

    /// Goes on until a step places a digit.
    fn run(&mut self, rungs: &[(Rating, Rung)]) -> Option<Candidate> {
        let is_classic = |rung: &&(Rating, Rung)| matches!(rung.1, Rung::Classic(..));
        let singles = &rungs[..=rungs.iter().take_while(is_classic).count()];
        while let Some((rating, found)) = self.easiest(rungs) {
            for reasoning in found {
                let Some(conclusion) = reasoning.conclude(&self.view) else {
                    continue;
                };
                self.trail.push((rating, reasoning));
                let lost = match conclusion {
                    Conclusion::Place(placed) => return Some(placed),
                    Conclusion::Eliminate(lost) => lost,
                };
                self.view.eliminate(&lost);
                lost.iter().for_each(|&it| self.position.eliminate(it));
                if self.easiest(singles).is_some() {
                    break;
                }
            }
        }
        None
    }

    fn easiest(&self, rungs: &[(Rating, Rung)]) -> Option<(Rating, Reasonings<'a>)> {
        let mut in_time = rungs.iter().take_while(|_| !limit::spend(50));
        in_time.find_map(|(rating, rung)| match rung {
            Rung::Classic(rung, most) => {
                let step = self.position.find(rung)?;
                let rating = step.rating.min(*most);
                let classic = Classic::new(step, self.board.geometry(), &self.view);
                Some((rating, vec![Box::new(classic) as _]))
            }
            Rung::Variant(rung) => {
                let found = self.fruitful((rung.list)(self.context, &self.view));
                (!found.is_empty()).then_some((*rating, found))
            }
        })
    }

    /// Those that conclude something, by how near they bring a cell to its digit.
    fn fruitful(&self, reasonings: Reasonings<'a>) -> Reasonings<'a> {
        let mut ranked = Vec::new();
        for reasoning in reasonings {
            match reasoning.conclude(&self.view) {
                Some(Conclusion::Place(_)) => return vec![reasoning],
                Some(Conclusion::Eliminate(lost)) => {
                    let left = by_cell(&lost).map(|(cell, lost)| (self.view[cell] - lost).len());
                    ranked.push((left.min(), reasoning));
                }
                None => {}
            }
        }
        ranked.sort_by_key(|it| it.0);
        ranked.into_iter().map(|it| it.1).collect()
    }
}

/// Those of the trail that conclude something on the way to a digit, if it comes to one.
fn replay<'t, 'a>(trail: &[&'t Found<'a>], mut view: View) -> Option<Vec<&'t Found<'a>>> {
    let mut fruitful = Vec::new();
    for &found in trail {
        match found.1.conclude(&view) {
            Some(Conclusion::Place(_)) => return Some([fruitful, vec![found]].concat()),
            Some(Conclusion::Eliminate(lost)) => view.eliminate(&lost),
            None => continue,
        }
        fruitful.push(found);
    }
    None
}

/// Leaves out runs of steps, of half the length each time, until no step is spare.
fn shorten(trail: &mut Vec<&Found>, start: &View) {
    let mut run = trail.len() / 2;
    while run > 0 && !limit::is_reached() {
        let (before, mut end) = (trail.len(), trail.len() - 1);
        while end > 0 {
            let from = end.saturating_sub(run);
            if let Some(shorter) = replay(&[&trail[..from], &trail[end..]].concat(), start.clone())
            {
                *trail = shorter;
            }
            end = from.min(trail.len() - 1);
        }
        // Leaving out one step may have made another spare.
        run = (run / 2).max(usize::from(run == 1 && trail.len() < before));
    }
}

fn steps(trail: &[&Found], mut view: View) -> Vec<Step> {
    let step = |found: &&Found| {
        let (rating, reasoning) = *found;
        let mut step = reasoning.explain(&view, &reasoning.conclude(&view)?);
        step.rating = *rating;
        view.eliminate(&step.eliminate);
        Some(step)
    };
    trail.iter().filter_map(step).collect()
}
