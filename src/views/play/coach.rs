//! What the panel is telling the player, and every way in which that changes.

use gridproof_hints::{
    Hint, HintService, Obstacle, Rating, Reply, Request, Step, drawing,
    history::{self, History},
    mistakes,
    mistakes::Mistake,
    moves,
};
use gridproof_kit::prelude::*;
use gridproof_picture::Tint;

use super::words::mistake;

/// How much of a hint has been asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Where = 1,
    Technique,
    Step,
}

#[derive(Clone, PartialEq)]
pub enum Topic {
    Idle,
    Hint(Box<Hint>, Stage),
    /// The step at this index of [`Coach::path`].
    Walk(usize),
    Applied(Box<Step>),
    /// The player made the hinted move alone.
    Found(Box<Hint>),
    /// A hint was asked for on top of a mistake, which the player may prefer to find alone.
    Blocked,
    Mistake {
        first: Mistake,
        others: usize,
    },
    AllRight,
    NothingToCheck,
    WentBack,
    SelectACell,
    Revealed(Cell, Digit),
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub host: Host,
    pub topic: RwSignal<Topic>,
    pub search: Task<HintService>,
    pub path: RwSignal<Vec<Hint>>,
    pub main_button: NodeRef<html::Button>,
    solution: StoredValue<Board>,
    /// The sheet that the topic is about; `None` while the page is going back to one.
    subject: StoredValue<Option<Sheet>>,
    wants_path: StoredValue<bool>,
    history: StoredValue<History>,
    /// The sheet on which the last hint was asked for.
    asked_on: StoredValue<Sheet>,
}

impl Coach {
    pub fn new(host: Host, solution: Board) -> Self {
        let sheet = host.sheet.get_untracked();
        let clues = sheet.clues().clone();
        let coach = Self {
            host,
            topic: RwSignal::new(Topic::Idle),
            search: Task::default(),
            path: RwSignal::default(),
            main_button: NodeRef::new(),
            solution: StoredValue::new(solution),
            history: StoredValue::default(),
            asked_on: StoredValue::new(sheet.clone()),
            subject: StoredValue::new(Some(sheet)),
            wants_path: StoredValue::new(false),
        };
        // A coach outlives its puzzle by a moment, and must not look at the next one.
        let own_sheet = move || Some(host.sheet.get()).filter(|sheet| *sheet.clues() == clues);
        let followed = own_sheet.clone();
        Effect::new(move || {
            if let Some(sheet) = followed() {
                coach.follow(sheet);
            }
        });
        Effect::new(move || {
            if let Topic::Hint(hint, Stage::Step) = &*coach.topic.read() {
                coach.remember(&hint.step);
            }
        });
        host.draw(move || own_sheet().map_or_else(Overlay::default, |sheet| coach.overlay(&sheet)));
        coach
    }

    pub fn say(self, topic: Topic) {
        self.search.abandon();
        self.topic.set(topic);
    }

    pub fn hint(self) {
        self.wants_path.set_value(false);
        self.seek();
    }

    pub fn walk(self) {
        self.wants_path.set_value(true);
        self.seek();
    }

    /// Asks for a hint or the path, whichever was wanted last.
    pub fn seek(self) {
        let (sheet, wants_path) = (self.host.sheet.get_untracked(), self.wants_path.get_value());
        self.asked_on.set_value(sheet.clone());
        let planned = self.history.read_value().next(&sheet).cloned();
        if let Some(hint) = planned.filter(|_| !wants_path) {
            return self.say(Topic::Hint(hint.into(), Stage::Where));
        }
        let ruled_out = self.history.read_value().ruled_out(&sheet);
        let request = match wants_path {
            true => Request::Path(sheet, ruled_out),
            false => Request::Hint(sheet, ruled_out),
        };
        self.topic.set(Topic::Idle);
        self.path.write().clear();
        self.search.start(&request, move |reply| match reply {
            Reply::Step(hint) => {
                self.path.write().push(*hint);
                if self.path.read_untracked().len() == 1 {
                    self.topic.set(Topic::Walk(0));
                }
            }
            Reply::Lead(lead) => {
                let first = lead.first().cloned();
                self.history.write_value().plan(lead);
                (self.topic)
                    .set(first.map_or(Topic::Idle, |it| Topic::Hint(it.into(), Stage::Where)));
            }
            Reply::Obstacle(Obstacle::Mistakes(_)) => self.topic.set(Topic::Blocked),
            _ => {}
        });
    }

    pub fn steps_after(self, step: &Step) -> usize {
        self.history.read_value().steps_after(step)
    }

    fn remember(self, step: &Step) {
        self.history
            .write_value()
            .see(self.asked_on.get_value(), step);
    }

    /// Whether the player has made the hinted step since asking.
    fn is_found(self, sheet: &Sheet, step: &Step) -> bool {
        let then = self.asked_on.read_value();
        moves::is_made(sheet, step)
            || history::is_followed(&then, sheet, step) && !history::is_followed(&then, &then, step)
    }

    /// Of each step of the path.
    pub fn ratings(self) -> Vec<Rating> {
        Vec::from_iter(self.path.read().iter().map(|hint| hint.step.rating))
    }

    pub fn apply(self, hints: &[Hint]) {
        self.edit(hints.iter().flat_map(moves::of).collect());
        if let Some(last) = hints.last() {
            self.say(Topic::Applied(Box::new(last.step.clone())));
        }
    }

    pub fn check(self) {
        let sheet = self.host.sheet.get_untracked();
        self.say(if sheet.has_work() {
            self.review(&sheet)
        } else {
            Topic::NothingToCheck
        });
    }

    pub fn mend(self, mistake: Mistake) {
        let mended = self.edit(vec![mistake.mend()]);
        self.say(self.review(&mended));
    }

    pub fn go_back(self) {
        self.subject.set_value(None);
        let solution = self.solution.get_value();
        self.host.send(Command::GoBack { solution });
    }

    /// The selected cell, unless it shows its clue.
    pub fn cell_to_reveal(self) -> Option<Cell> {
        let sheet = self.host.sheet.read();
        self.host.selection.get().pop().filter(|&cell| {
            sheet.shape().contains(cell)
                && (sheet.clues()[cell].is_none() || sheet.entries()[cell].is_some())
        })
    }

    pub fn reveal(self) {
        let cell = untrack(|| self.cell_to_reveal());
        let Some((cell, digit)) =
            cell.and_then(|cell| Some((cell, self.solution.read_value()[cell]?)))
        else {
            return self.say(Topic::SelectACell);
        };
        self.edit(vec![Operation::Entry(cell, Some(digit))]);
        self.say(Topic::Revealed(cell, digit));
    }

    pub fn made_the_last_move(self) -> bool {
        matches!(
            *self.topic.read_untracked(),
            Topic::Applied(_) | Topic::Revealed(..)
        )
    }

    /// For after a press on a button that goes away.
    pub fn take_focus(self) {
        if let Some(button) = self.main_button.get_untracked() {
            _ = button.focus();
        }
    }

    /// Gives the sheet that will follow, so that the coach knows the change for its own.
    fn edit(self, mut operations: Vec<Operation>) -> Sheet {
        operations.push(Operation::Lock(true));
        let mut edited = self.host.sheet.get_untracked();
        operations.iter().for_each(|each| edited.apply(each));
        self.subject.set_value(Some(edited.clone()));
        self.host.apply(operations);
        edited
    }

    fn review(self, sheet: &Sheet) -> Topic {
        match mistakes::find(sheet, &self.solution.read_value()).split_first() {
            Some((&first, others)) => Topic::Mistake {
                first,
                others: others.len(),
            },
            None => Topic::AllRight,
        }
    }

    /// A hint stays up while the player pencils around it. Anything else is dropped at the next
    /// change, or an open check would judge each digit as it is typed.
    fn follow(self, sheet: Sheet) {
        let subject = self.subject.write_value().replace(sheet.clone());
        match (subject, self.topic.get_untracked()) {
            // Going back leaves the candidates of that time, which may hold a mistake of their own.
            (None, _) => self.say(match self.review(&sheet) {
                Topic::AllRight => Topic::WentBack,
                mistake => mistake,
            }),
            (Some(subject), _) if subject == sheet => {}
            (_, Topic::Hint(hint, _)) if self.is_found(&sheet, &hint.step) => {
                self.remember(&hint.step);
                self.say(Topic::Found(hint));
            }
            (_, Topic::Hint(hint, _)) if hint.board == sheet.board() => {}
            _ => self.say(Topic::Idle),
        }
    }

    fn overlay(self, sheet: &Sheet) -> Overlay {
        let pointing = |cell, tint, caption| Overlay {
            tints: vec![(cell, tint)],
            caption,
            ..Overlay::default()
        };
        match &*self.topic.read() {
            Topic::Hint(hint, Stage::Step) => drawing::step(hint, sheet),
            Topic::Hint(hint, _) => drawing::nudge(hint),
            Topic::Walk(at) => drawing::step(&self.path.read_untracked()[*at], sheet),
            &Topic::Mistake { first, others } => {
                pointing(first.cell(), Tint::Bad, mistake(first, others))
            }
            Topic::Revealed(cell, _) => pointing(*cell, Tint::Good, String::new()),
            _ => Overlay::default(),
        }
    }
}
