//! Which parts each verdict gets, and in what order.

use gridproof_core::{
    board::{Board, Sheet},
    rules,
    solve::{self, Premise, Premises, Probe},
    verdict::{Check, Status},
};

use crate::{
    Editor, Explanation, Gap, Part, Repair, SpareRules, Typo, additions, ambiguity, core, editing,
    repair, review, spares,
    typos::{self, Trouble},
};

type Deliver<'a> = &'a mut dyn FnMut(Part);

pub fn explain(sheet: &Sheet, editor: Editor) -> Explanation {
    explain_verdict(sheet, &solve::check(sheet.clues(), 2), editor)
}

/// [`explain`], for one who already has the verdict on the clues.
pub fn explain_verdict(sheet: &Sheet, check: &Check, editor: Editor) -> Explanation {
    let mut explanation = Explanation::default();
    deliver_parts(sheet, check, editor, &mut |part| explanation.absorb(part));
    explanation
}

/// Hands over each part as it is found, the quick ones first.
pub fn explain_in_parts(sheet: &Sheet, editor: Editor, deliver: Deliver) {
    deliver_parts(sheet, &solve::check(sheet.clues(), 2), editor, deliver);
}

/// A partly read puzzle gets the proof of its result by the rules read, and no remedy: what is
/// missing may be a rule, not a clue.
fn deliver_parts(sheet: &Sheet, check: &Check, editor: Editor, deliver: Deliver) {
    if sheet.entries().clue_count() > 0 && check.status != Status::Undecided {
        deliver(review(sheet, check).map_or(Part::Undecided(Gap::Answer), Part::Review));
    }
    match (check.by_rules_read(), &check.solution) {
        (Status::Invalid | Status::Unsolvable, _) => no_solution(sheet, editor, deliver),
        (Status::Multiple, Some(solution)) => several_solutions(sheet, solution, editor, deliver),
        (Status::Unique, Some(solution)) if check.status == Status::Unique => {
            one_solution(sheet.clues(), solution, editor, deliver);
        }
        _ => {}
    }
}

fn no_solution(sheet: &Sheet, editor: Editor, deliver: Deliver) {
    let board = sheet.clues();
    let is_fillable = board.geometry().is_fillable();
    let found = match is_fillable {
        true => core::find(board),
        false => core::of_repeat(board).unwrap_or_default(),
    };
    let core = Premises {
        clues: (found.cells.iter().copied().filter(|_| is_fillable)).collect(),
        rules: found.rules.clone(),
    };
    admit(Gap::Core, found.may_have_spares, deliver);
    deliver(Part::Core(found));
    if board.is_partly_read() {
        return;
    } else if core.is_empty() {
        return deliver(Part::Typos(Vec::new()));
    }

    let [culprits, suspects] = repair::culprits(board, &core);
    let trouble = Trouble::NoSolution {
        core: &core,
        culprits: culprits.iter().chain(suspects.iter()).collect(),
    };
    let (typos, tried_all) = typos::find(sheet, &trouble, editor);
    let doubted = typos.first().map(touched).unwrap_or_default();
    admit(Gap::Typos, !tried_all, deliver);
    deliver(Part::Typos(typos));

    let single = (culprits.iter()).max_by_key(|&premise| doubted.contains(premise));
    let removal = (single.map(|premise| (Premises::from_iter([premise]), true)))
        .or_else(|| repair::find(board, Premises::default(), &doubted));
    match removal {
        Some((removed, minimum)) => {
            deliver(Part::Repair(to_repair(board, removed, minimum, editor)))
        }
        None => deliver(Part::Undecided(Gap::Repair)),
    }
}

fn touched(Typo { change, .. }: &Typo) -> Premises {
    let clues = change.edits().map(|(cell, _)| Premise::Clue(cell));
    clues
        .chain(change.rule_edit().map(|(place, _)| Premise::Rule(place)))
        .collect()
}

fn to_repair(board: &Board, removed: Premises, minimum: bool, editor: Editor) -> Repair {
    let rest = Premises::of(board).less(&removed).alone_on(board);
    let rules_left = editing::without(board, &removed.rules, editor).filter(|rules| {
        let edited = rest.with_rules(rules.clone());
        Probe::new(board).is_solvable(&edited) == Some(true)
    });
    Repair {
        remove: removed.clues.iter().collect(),
        rules: removed.rules,
        rules_left,
        minimum,
    }
}

fn one_solution(puzzle: &Board, solution: &Board, editor: Editor, deliver: Deliver) {
    let (spare, tried_all) = spares::find(puzzle, &mut Probe::new(puzzle).near(solution));
    let rules = SpareRules {
        keep_exemptions: editing::without(puzzle, &spare.rules, editor)
            .is_some_and(|left| !rules::is_valid(&solution.with_rules(left))),
        places: spare.rules,
    };
    admit(Gap::Redundant, !tried_all, deliver);
    deliver(Part::Redundant(spare.clues.iter().collect(), rules));
}

fn several_solutions(sheet: &Sheet, solution: &Board, editor: Editor, deliver: Deliver) {
    let Some(ambiguity) = ambiguity::find(sheet.clues(), solution) else {
        admit(Gap::Forced, true, deliver);
        return admit(Gap::Typos, !sheet.clues().is_partly_read(), deliver);
    };
    admit(Gap::Forced, !ambiguity.has_candidates(), deliver);
    deliver(Part::Ambiguity(ambiguity.clone()));
    if sheet.clues().is_partly_read() {
        return;
    }

    let (typos, tried_all) = typos::find(sheet, &Trouble::Several(&ambiguity), editor);
    let single = typos.iter().find_map(|typo| typo.change.addition());
    admit(Gap::Typos, !tried_all, deliver);
    deliver(Part::Typos(typos));

    let (additions, is_lean) = match single {
        Some(clue) => (vec![clue], true),
        None => additions::find(sheet, solution),
    };
    admit(Gap::Add, !is_lean, deliver);
    deliver(Part::Additions(additions));
}

fn admit(gap: Gap, is_there: bool, deliver: Deliver) {
    if is_there {
        deliver(Part::Undecided(gap));
    }
}
