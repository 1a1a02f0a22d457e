//! The page's state as signals, and the ways in which it changes.

use gridproof_core::board::Pen;
use gridproof_formats::DescribedSheet;
use gridproof_interface::typing::Typist;
use gridproof_kit::{
    prelude::*,
    storage::{self, LocalStore},
};
use gridproof_picture::Layers;
use gridproof_saved::{Address, Settings};
use web_sys::{Blob, HtmlElement};

use crate::{reader::Reader, selection};

type Session = gridproof_saved::Session<LocalStore>;

const TYPING_PAUSE_MS: u32 = 500;

#[derive(Clone, Copy)]
pub struct App {
    pub session: RwSignal<Session, LocalStorage>,
    /// From the second of a quick run of keys until a pause. Proofs wait for that.
    pub is_typing: RwSignal<bool>,
    /// Runs from each key until the pause.
    pause: StoredValue<Option<Timeout>, LocalStorage>,
    pub sheet: Memo<Sheet>,
    pub board: Memo<Board>,
    /// How the download of the views stands.
    pub views: RwSignal<Progress>,
    /// And that of the module that reads, draws and edits rules.
    pub rules: RwSignal<Progress>,
    /// An address whose rules wait for that module.
    pub awaited: RwSignal<Option<Address>>,
    /// A puzzle that is more than digits is drawn by that module, and is not shown without it.
    pub is_drawn: Memo<bool>,
    pub view: Memo<View>,
    /// Whether Play is showing locked clues.
    pub is_game: Memo<bool>,
    pub unsaved: Memo<bool>,
    /// In the order picked; the last has the keyboard.
    pub selection: RwSignal<Vec<Cell>>,
    pub typist: StoredValue<Typist>,
    /// Whether the keys and the pad go to the rules editor.
    pub is_drawing_rule: RwSignal<bool>,
    pub is_paused: RwSignal<bool>,
    pub pen: RwSignal<Pen>,
    /// Whether the pad's keys are held, to be put into cell after cell. `Some(None)` holds Erase.
    pub is_digit_first: RwSignal<bool>,
    pub held_key: RwSignal<Option<Option<Digit>>>,
    pub solution_shown: RwSignal<bool>,
    pub overlay: RwSignal<Overlay>,
    pub layers: RwSignal<Layers>,
    pub edits_rules: RwSignal<bool>,
    /// The tickets of the games that the editor has been open on.
    edited: StoredValue<Vec<String>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub notice: RwSignal<Option<Notice>>,
    pub reader: Reader,
    /// The record that was last opened.
    pub opened: RwSignal<Option<DescribedSheet>>,
    /// A file on its way to the views.
    pub file: RwSignal<Option<Blob>, LocalStorage>,
    pub settings: RwSignal<Settings>,
    pub slots: StoredValue<[NodeRef<html::Div>; Slot::COUNT]>,
    root: StoredValue<HtmlElement, LocalStorage>,
    timer_moved: RwSignal<bool>,
    has_asked_to_keep: StoredValue<bool>,
}

impl App {
    pub fn new(root: HtmlElement) -> Self {
        let clock = || js_sys::Date::now() as u64;
        let session = Session::new(
            LocalStore::default(),
            clock,
            gridproof_kit::rules::with_link_rules,
        );
        let settings = RwSignal::new(session.library().settings());
        let session = RwSignal::new_local(session);
        let sheet = Memo::new(move |_| session.read().sheet().clone());
        let board = Memo::new(move |_| sheet.read().board());
        let (rules, awaited) = (RwSignal::new(Progress::Idle), RwSignal::new(None));
        Self {
            session,
            is_typing: RwSignal::default(),
            pause: StoredValue::new_local(None),
            sheet,
            board,
            views: RwSignal::new(Progress::Idle),
            rules,
            awaited,
            is_drawn: Memo::new(move |_| {
                awaited.read().is_none()
                    && (sheet.read().clues().is_bare() || rules.get() == Progress::Done)
            }),
            view: Memo::new(move |_| session.read().view()),
            is_game: Memo::new(move |_| session.read().is_game()),
            unsaved: Memo::new(move |_| session.read().is_refused()),
            selection: RwSignal::default(),
            typist: StoredValue::default(),
            is_drawing_rule: RwSignal::default(),
            is_paused: RwSignal::default(),
            pen: RwSignal::default(),
            is_digit_first: RwSignal::default(),
            held_key: RwSignal::default(),
            solution_shown: RwSignal::default(),
            overlay: RwSignal::default(),
            layers: RwSignal::default(),
            edits_rules: RwSignal::default(),
            edited: StoredValue::default(),
            dialog: RwSignal::default(),
            notice: RwSignal::default(),
            reader: Reader::default(),
            opened: RwSignal::default(),
            file: RwSignal::new_local(None),
            settings,
            slots: StoredValue::default(),
            root: StoredValue::new_local(root),
            timer_moved: RwSignal::default(),
            has_asked_to_keep: StoredValue::default(),
        }
    }

    /// Tells the style sheets of a state.
    pub fn mark(self, attribute: &str, is_on: bool) {
        _ = (self.root.read_value()).toggle_attribute_with_force(attribute, is_on);
    }

    pub fn set_mode(self, mode: Mode, is_on: bool) {
        match mode {
            Mode::Paused => self.is_paused.set(is_on),
            Mode::DrawingRule => self.is_drawing_rule.set(is_on),
            _ => {}
        }
        self.mark(mode.attribute(), is_on);
    }

    /// Whether a key's change would be seen.
    pub fn shows_grid(self) -> bool {
        untrack(|| self.view.get().is_panel() && self.is_drawn.get() && !self.is_paused.get())
    }

    pub fn slot(self, slot: Slot, class: &'static str) -> AnyView {
        view! { <div class=class node_ref=self.slots.get_value()[slot as usize] /> }.into_any()
    }

    /// Tries again for the modules that did not load.
    pub fn load_again(self) {
        for progress in [self.views, self.rules] {
            if progress.get_untracked() == Progress::Failed {
                progress.set(Progress::Idle);
            }
        }
    }

    /// Changes the session, saves it and tells all that follows it. Gives the sheet as it was.
    pub fn change(self, change: &dyn Fn(&mut Session)) -> Sheet {
        let outline = self.session.read_untracked().outline();
        let ticket = || self.session.read_untracked().ticket();
        let was_edited = || self.edited.read_value().contains(&ticket());
        if self.edits_rules.get_untracked() && !was_edited() {
            self.edited.write_value().push(ticket());
        }
        let before = self.change_quietly(change);
        // The editor would give another puzzle's solution away, and keep its proof out of sight.
        if self.session.read_untracked().sheet().has_puzzle() && !was_edited() {
            self.edits_rules.maybe_update(std::mem::take);
        }
        self.typist.set_value(Typist::default());
        self.end_typing();
        if self.session.read_untracked().outline() != outline {
            self.selection.set(Vec::new());
            self.pen.set(Pen::Digit);
            self.held_key.set(None);
        }
        self.settle();
        before
    }

    /// A key's change.
    pub fn type_in(self, operation: Operation, amends: bool) {
        let edit = if amends {
            Session::amend
        } else {
            Session::apply
        };
        self.change_quietly(&|session| edit(session, std::slice::from_ref(&operation)));
        if self.follows_a_key() && !self.is_typing.get_untracked() {
            self.is_typing.set(true);
        }
        let pause = Timeout::new(TYPING_PAUSE_MS, move || self.end_typing());
        self.pause.set_value(Some(pause));
        self.settle();
    }

    /// Whether the last change was a key's, a moment ago.
    pub fn follows_a_key(self) -> bool {
        self.pause.read_value().is_some()
    }

    fn end_typing(self) {
        self.pause.set_value(None);
        self.is_typing.maybe_update(std::mem::take);
    }

    pub fn settle(self) {
        self.session.write().save();
        if !self.has_asked_to_keep.get_value() && self.session.read_untracked().has_work() {
            self.has_asked_to_keep.set_value(true);
            storage::ask_to_keep();
        }
    }

    fn change_quietly(self, change: &dyn Fn(&mut Session)) -> Sheet {
        let mut session = self.session.write_untracked();
        let (before, view) = (session.sheet().clone(), session.view());
        change(&mut session);
        Digit::word_as_numbers(session.sheet().is_in_numbers() && session.view().is_panel());
        // A notice and a solution speak of the board as it was.
        if (session.sheet(), session.view()) != (&before, view) {
            self.notice.maybe_update(|notice| notice.take().is_some());
            self.solution_shown.maybe_update(std::mem::take);
        }
        before
    }

    /// One step of undo.
    pub fn apply(self, operations: &[Operation]) {
        self.change(&|session| session.apply(operations));
    }

    /// Loads another board where it can be seen, as a new entry of the browser's history.
    pub fn open(self, sheet: Sheet) {
        self.open_with(Session::open, sheet);
    }

    pub fn open_in_check(self, sheet: Sheet) {
        self.open_with(Session::open_in_check, sheet);
    }

    fn open_with(self, open: fn(&mut Session, Sheet), sheet: Sheet) {
        self.reader.cancel();
        self.notice.set(None);
        self.opened.set(None);
        self.awaited.set(None);
        self.change(&|session| open(session, sheet.clone()));
    }

    pub fn show(self, view: View) {
        self.notice.set(None);
        self.change(&|session| session.show(view));
    }

    pub fn undo(self) {
        self.shift(true);
    }

    pub fn redo(self) {
        self.shift(false);
    }

    fn shift(self, is_undo: bool) {
        let step = if is_undo {
            Session::undo
        } else {
            Session::redo
        };
        let before = self.change(&step);
        let (mut cells, mut typist) = (self.selection.get_untracked(), Typist::default());
        typist.follow([&before, &self.sheet.read_untracked()], is_undo, &mut cells);
        match document().active_element() {
            Some(active) if is_within(&active, "[data-cell]") => selection::set(self, cells),
            _ => self.selection.set(cells),
        }
        self.typist.set_value(typist);
    }

    /// The time is saved with the next move, or when the page is left.
    pub fn spend(self, milliseconds: u32) {
        self.session.write_untracked().spend(milliseconds);
        self.timer_moved.notify();
    }

    pub fn milliseconds_played(self) -> u64 {
        self.timer_moved.track();
        self.session.read().milliseconds_played()
    }

    pub fn toggle_pen(self, pen: Pen) {
        (self.pen).update(|held| *held = if *held == pen { Pen::Digit } else { pen });
    }

    /// While someone plays, the verdict must not betray a wrong entry before they ask about it.
    pub fn is_mid_game(self) -> bool {
        let is_played = self.is_game.get() || self.sheet.read().entries().clue_count() > 0;
        self.view.get() == View::Play && is_played && !self.board.read().is_complete()
    }

    pub fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings.write());
        let session = self.session.read_untracked();
        session
            .library()
            .save_settings(self.settings.get_untracked());
    }

    pub fn tell(self, notice: Notice) {
        self.notice.set(Some(notice));
    }
}
