//! One tab's state: the game on screen, the games before it, and the view. It knows no browser.

use std::mem;

use gridproof_core::{
    board::{Board, Operation, Shape, Sheet},
    link::{self, Link, field},
};

use super::{Library, ReadRules, Store, View, game::Game, library::BOARD_PREFIX, step::Unopened};

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub fragment: String,
    /// Names the game and the tab; empty for a link from outside. The fragment of an older entry
    /// holds an older sheet, so Back and a reload go by this.
    pub ticket: String,
}

/// What the user should hear of an address that they came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Plain,
    /// A bare puzzle opened as the game that was saved on it.
    Resumed,
    /// The link opened as it was, and this other work on its puzzle is saved.
    AlsoSaved(Sheet),
    /// The rest are as in [`Link`].
    CluesOnly,
    Unreadable(String),
    Damaged,
    /// Nothing was opened. Ask again once the code for rules has arrived.
    NeedsRules,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unsaved {
    Nothing,
    /// The game was only looked at: its time, view or lock has changed, or it is the latest now.
    Visit,
    Work,
}

pub struct Session<S> {
    library: Library<S>,
    clock: fn() -> u64,
    last_moment: u64,
    tab: String,
    game: Game,
    /// The games that undo and redo go on to, once this one's own steps run out.
    earlier: Vec<Game>,
    /// Each with how many steps the game before it had, when it was left for this one.
    later: Vec<(usize, Game)>,
    view: View,
    places: [String; View::ALL.len()],
    visits: u32,
    unsaved: Unsaved,
    is_refused: bool,
    /// Whether the last edit made a step, which [`Self::amend`] takes back.
    has_stepped: bool,
}

impl<S: Store> Session<S> {
    /// `clock` gives milliseconds since 1970. The first [`Self::arrive`] opens a game.
    pub fn new(store: S, clock: fn() -> u64, read_rules: ReadRules) -> Self {
        Self {
            library: Library::new(store, read_rules),
            clock,
            last_moment: 0,
            tab: String::new(),
            game: Game::default(),
            earlier: Vec::new(),
            later: Vec::new(),
            view: View::Check,
            places: Default::default(),
            visits: 0,
            unsaved: Unsaved::Nothing,
            is_refused: false,
            has_stepped: false,
        }
    }

    pub fn library(&self) -> &Library<S> {
        &self.library
    }

    pub fn sheet(&self) -> &Sheet {
        &self.game.sheet
    }

    pub fn view(&self) -> View {
        self.view
    }

    /// Where each of [`View::ALL`] has got to, in its own words.
    pub fn places(&self) -> &[String; View::ALL.len()] {
        &self.places
    }

    pub fn milliseconds_played(&self) -> u64 {
        self.game.milliseconds
    }

    pub fn is_game(&self) -> bool {
        self.view == View::Play && self.sheet().is_locked() && self.sheet().has_puzzle()
    }

    /// Goes up with each change of game or view: those deserve an entry for Back.
    pub fn visits(&self) -> u32 {
        self.visits
    }

    /// What a selection and a choice of pen belong to, and must not outlive.
    pub fn outline(&self) -> (u32, Shape) {
        (self.visits, self.sheet().shape())
    }

    /// Whether storage refused the last save.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    /// Whether the board on screen has work that its owner would miss.
    pub fn has_work(&self) -> bool {
        !self.game.past.is_empty() || self.sheet().has_work()
    }

    /// A game's undo stops at its start: short of the typing of its clues, and of the board before.
    pub fn can_undo(&self) -> bool {
        (self.can_shift(true)).unwrap_or(!self.earlier.is_empty() && !self.game.was_played)
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty() || self.can_shift(false) == Some(true)
    }

    /// `None` if there is no step that way. In a game, none may change the clues or the rules.
    fn can_shift(&self, is_back: bool) -> Option<bool> {
        let puzzle = |sheet: &Sheet| sheet.clues().taken_as_whole();
        match self.game.shifted(is_back, &self.library.read_rules) {
            Ok(shifted) => Some(!self.is_game() || puzzle(&shifted) == puzzle(self.sheet())),
            Err(Unopened::NeedsRules) => Some(false),
            Err(Unopened::Unreadable) => None,
        }
    }

    /// One step of undo.
    pub fn apply(&mut self, operations: &[Operation]) {
        let mut sheet = self.sheet().clone();
        operations.iter().for_each(|each| sheet.apply(each));
        self.advance(sheet, operations.contains(&Operation::Restart));
    }

    /// Takes the place of the last edit, as the second figure of a number does.
    pub fn amend(&mut self, operations: &[Operation]) {
        if self.has_stepped && self.game.shift(true, &self.library.read_rules) {
            self.game.future.clear();
            self.unsaved = Unsaved::Work;
        }
        self.apply(operations);
    }

    /// Returns to just before the first mistake, as a step that undo reverses.
    pub fn go_back(&mut self, solution: &Board) {
        let mut clues = self.sheet().clues().clues();
        if solution.shape() == self.sheet().shape()
            && clues.all(|(cell, digit)| solution[cell] == Some(digit))
        {
            drop(clues);
            self.advance(self.game.before_mistakes(solution), false);
        }
    }

    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if self.game.shift(true, &self.library.read_rules) {
            self.unsaved = Unsaved::Work;
        } else if let Some(game) = self.earlier.pop() {
            let left = self.replace(game);
            self.later.push((self.game.past.len(), left));
            self.turn_to_game();
        }
    }

    pub fn redo(&mut self) {
        let steps = self.game.past.len();
        if let Some((_, game)) = self.later.pop_if(|(left_at, _)| *left_at <= steps) {
            let left = self.replace(game);
            self.earlier.push(left);
            self.turn_to_game();
        } else if self.can_shift(false) == Some(true)
            && self.game.shift(false, &self.library.read_rules)
        {
            self.unsaved = Unsaved::Work;
        }
    }

    pub fn spend(&mut self, milliseconds: u32) {
        self.game.milliseconds = self.game.milliseconds.saturating_add(milliseconds.into());
        self.note(Unsaved::Visit);
    }

    /// Entering Play locks the clues.
    pub fn show(&mut self, view: View) {
        self.turn_to(view);
        if view == View::Play && self.sheet().has_puzzle() {
            self.apply(&[Operation::Lock(true)]);
        }
    }

    pub fn set_place(&mut self, view: View, place: String) {
        self.places[view as usize] = place;
    }

    /// Opens exactly this sheet, where it can be seen. Undo leads back to the game before it.
    pub fn open(&mut self, mut sheet: Sheet) {
        if self.view == View::Play && sheet.has_puzzle() {
            sheet.set_locked(true);
        }
        self.take_exactly(sheet);
        self.turn_to(match self.view {
            // Check would give away a wrong entry.
            _ if self.game.view == View::Play && self.sheet().has_work() => View::Play,
            view if view.shows_board() => view,
            _ => View::Check,
        });
    }

    /// The game that it replaces keeps its own view.
    pub fn open_in_check(&mut self, sheet: Sheet) {
        self.take_exactly(sheet);
        self.turn_to(View::Check);
    }

    /// Starts a game on the puzzle, or goes on with the one that is saved.
    pub fn play(&mut self, clues: Board) {
        let mut sheet = Sheet::new(clues);
        sheet.set_locked(true);
        self.take_up(sheet);
        self.show(View::Play);
    }

    /// Goes on with the game that is saved under this key, in its own view.
    pub fn resume(&mut self, key: &str) -> Arrival {
        self.save();
        match self.library.game(key) {
            Ok(game) => {
                let view = game.view;
                self.switch(game);
                self.turn_to(view);
            }
            Err(Unopened::NeedsRules) => return Arrival::NeedsRules,
            Err(Unopened::Unreadable) => {}
        }
        Arrival::Plain
    }

    /// Follows the browser: at start-up, on Back and Forward, and to a link.
    pub fn arrive(&mut self, at: &Address, formats: &dyn Fn(&str) -> Option<Board>) -> Arrival {
        let (key, tab) = at.ticket.split_once(' ').unwrap_or_default();
        if self.tab.is_empty() {
            self.tab = if tab.is_empty() {
                self.moment().to_string()
            } else {
                tab.into()
            };
        }
        self.save();
        let is_start = self.game.key.is_empty();
        let linked = link::read(&at.fragment, formats, &self.library.read_rules);
        let arrival = match (self.ticketed(key, tab), linked) {
            (Ok(game), _) => {
                self.switch(game);
                Arrival::Plain
            }
            (Err(Unopened::NeedsRules), _) | (_, Link::NeedsRules) => return Arrival::NeedsRules,
            // Its game has been forgotten since. It can be looked at, and only a move saves it anew.
            (_, Link::Whole(sheet)) if !tab.is_empty() && self.library.store.get(key).is_none() => {
                let mut game = Game::new(key.into(), sheet);
                game.record = Some(String::new());
                self.switch(game);
                Arrival::Plain
            }
            (_, Link::Whole(sheet)) => self.take_up(sheet),
            (_, Link::CluesOnly(sheet)) => {
                self.start(None, sheet);
                Arrival::CluesOnly
            }
            (_, without_board) => {
                if is_start {
                    match (self.library.latest(), &without_board) {
                        (Err(Unopened::NeedsRules), Link::NoBoard) => return Arrival::NeedsRules,
                        (latest, _) => {
                            let game = latest.ok().map(|game| self.own_instead_of(game));
                            self.start(game, Sheet::default());
                        }
                    }
                } else if at.fragment.is_empty() {
                    self.start(None, Sheet::default());
                }
                match without_board {
                    Link::Unreadable(board) => Arrival::Unreadable(board),
                    Link::Damaged => Arrival::Damaged,
                    _ => Arrival::Plain,
                }
            }
        };
        let named = View::named_in(&at.fragment);
        if at.ticket.is_empty() {
            self.show(named.unwrap_or(self.game.view));
        } else if self.sheet().has_work() {
            // Back may lead to Play from where the clues were unlocked.
            self.show(named.unwrap_or_default());
        } else {
            self.turn_to(named.unwrap_or_default());
        }
        if let Some(place) = field(&at.fragment, "at") {
            self.set_place(self.view, place);
        }
        if is_start && self.sheet().is_blank() {
            self.unsaved = Unsaved::Nothing;
        }
        arrival
    }

    /// Ask after [`Self::save`], which may move the game.
    pub fn address(&self) -> Address {
        let place = &self.places[self.view as usize];
        let fragment = match *self.sheet() == Sheet::default() {
            true => self.view.fields(place).replacen('&', "", 1),
            false => self.view.link(self.sheet(), place),
        };
        let ticket = self.ticket();
        Address { fragment, ticket }
    }

    pub fn ticket(&self) -> String {
        // What storage holds of a game that it has since refused is older than the fragment.
        let tab = if self.is_refused { "" } else { &self.tab };
        format!("{} {tab}", self.game.key)
    }

    /// Overwrites only what this tab last saw under the key. If another tab has changed that, or it
    /// has been forgotten, new work takes a new key; a mere visit is not worth a copy.
    pub fn save(&mut self) {
        let unsaved = mem::replace(&mut self.unsaved, Unsaved::Nothing);
        if unsaved == Unsaved::Nothing {
            return;
        }
        if self.game.key.is_empty() || self.library.store.get(&self.game.key) != self.game.record {
            if unsaved == Unsaved::Visit {
                return;
            }
            (self.game.key, self.game.record) = (self.unused_key(), None);
        }
        let now = self.moment();
        self.is_refused = ![true, false].into_iter().any(|with_history| {
            let record = self.game.write(now, &self.tab, with_history);
            let is_stored = self.library.store.set(&self.game.key, &record);
            if is_stored {
                self.game.record = Some(record);
            }
            is_stored
        });
    }

    fn note(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }

    fn advance(&mut self, sheet: Sheet, resets_time: bool) {
        if sheet != *self.sheet() || resets_time {
            self.note(Unsaved::Visit);
        }
        self.has_stepped = self.game.advance(sheet, resets_time);
        if self.has_stepped {
            self.unsaved = Unsaved::Work;
            self.later.clear();
        }
    }

    /// A game that undo or redo comes to is shown as it was left: Check would betray its entries.
    fn turn_to_game(&mut self) {
        self.turn_to(match self.view.is_panel() {
            true => self.game.view,
            false => self.view,
        });
    }

    fn turn_to(&mut self, view: View) {
        self.visits += u32::from(mem::replace(&mut self.view, view) != view);
        if view.is_panel() && mem::replace(&mut self.game.view, view) != view {
            self.note(Unsaved::Visit);
        }
        self.game.was_played |= view == View::Play && self.sheet().has_puzzle();
    }

    fn take_exactly(&mut self, sheet: Sheet) {
        if sheet != *self.sheet() {
            // How the same clues once came to be typed must not stand between undo and this game.
            let is_fresh = |game: &Game| game.past.is_empty() && game.future.is_empty();
            let [twin, _] = self.saved_like(&sheet);
            let twin = twin.filter(|twin| sheet.has_work() || is_fresh(twin));
            self.start(twin, sheet);
        } else if self.library.store.get(&self.game.key).is_none() {
            // It was forgotten, and is wanted again.
            self.unsaved = Unsaved::Work;
        }
    }

    /// Someone else's work gives way to the user's own on that puzzle.
    fn own_instead_of(&mut self, game: Game) -> Game {
        if game.received.is_none() || game.own_progress().is_some() {
            return game;
        }
        let [_, own] = self.saved_like(&game.sheet);
        own.unwrap_or(game)
    }

    /// Opens a sheet as the game that is saved of it. An unlocked one may come from a script that
    /// wants a verdict on just those clues, so only a locked one takes on saved work.
    fn take_up(&mut self, sheet: Sheet) -> Arrival {
        let [twin, worked] = self.saved_like(&sheet);
        let (game, arrival) = match worked {
            Some(game) if game.sheet == sheet => (Some(game), Arrival::Plain),
            Some(game) if sheet.is_locked() && !sheet.has_work() => (Some(game), Arrival::Resumed),
            Some(game) => (twin, Arrival::AlsoSaved(game.sheet)),
            None => (twin, Arrival::Plain),
        };
        self.start(game, sheet);
        arrival
    }

    /// The latest game with just this sheet, and the user's own furthest one on its puzzle.
    fn saved_like(&mut self, sheet: &Sheet) -> [Option<Game>; 2] {
        self.save();
        let (clues, puzzle) = (sheet.clues(), link::puzzle(sheet.clues()));
        // The sheet's own rules need no reading, so its game is found before their code arrives.
        let read_rules = |digits: &Board, record: &str| {
            if clues.rules().is_none() {
                None
            } else if digits.geometry() == clues.geometry()
                && link::rule_fields(record).eq(link::rule_fields(&puzzle))
            {
                Some(digits.with_rules(clues.rules().clone()))
            } else {
                (self.library.read_rules)(digits, record)
            }
        };
        let saved = (self.library.records(&format!("b={clues}&")))
            .filter_map(|(key, record)| Game::read(key, record, &read_rules).ok());
        let unsaved = self.is_refused.then(|| self.game.clone());
        let [mut twin, mut furthest] = [None, None];
        for game in unsaved.into_iter().chain(saved) {
            if twin.is_none() && game.sheet == *sheet {
                twin = Some(game.clone());
            }
            if game.own_progress() > furthest.as_ref().and_then(Game::own_progress)
                && link::puzzle(game.sheet.clues()) == puzzle
            {
                furthest = Some(game);
            }
        }
        [twin, furthest]
    }

    /// The game as this tab left it, unless another tab has taken it over.
    fn ticketed(&self, key: &str, tab: &str) -> Result<Game, Unopened> {
        let writer = || field(&self.library.store.get(key)?, "tab");
        match self.known(key) {
            Some(game) => Ok(game.clone()),
            None if writer().is_some_and(|writer| writer == tab) => self.library.game(key),
            None => Err(Unopened::Unreadable),
        }
    }

    fn known(&self, key: &str) -> Option<&Game> {
        let later = self.later.iter().map(|(_, game)| game);
        let mut games = self.earlier.iter().chain(later).chain([&self.game]);
        games.find(|game| game.key == key && !key.is_empty())
    }

    fn start(&mut self, saved: Option<Game>, sheet: Sheet) {
        let game = saved.unwrap_or_else(|| Game::new(self.unused_key(), sheet));
        self.switch(game);
    }

    fn switch(&mut self, saved: Game) {
        // The copy in memory may hold more than storage had room for.
        let known = self
            .known(&saved.key)
            .filter(|known| known.record == saved.record);
        let game = known.cloned().unwrap_or(saved);
        if game.key == self.game.key {
            self.game = game;
            return;
        }
        self.earlier.retain(|earlier| earlier.key != game.key);
        self.later.clear();
        let left = self.replace(game);
        // Before start-up there was no game.
        if !left.key.is_empty() {
            self.earlier.push(left);
        }
    }

    fn replace(&mut self, game: Game) -> Game {
        self.save();
        self.visits += 1;
        self.unsaved = Unsaved::Visit;
        mem::replace(&mut self.game, game)
    }

    fn unused_key(&mut self) -> String {
        loop {
            let key = format!("{BOARD_PREFIX}{}", self.moment());
            if self.library.store.get(&key).is_none() {
                return key;
            }
        }
    }

    /// The time, never the same twice.
    fn moment(&mut self) -> u64 {
        self.last_moment = (self.clock)().max(self.last_moment + 1);
        self.last_moment
    }
}
