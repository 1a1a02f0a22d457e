//! A later module's window on the page: its state as signals, and what may be asked of it.

use gridproof_core::verdict::Check;
use gridproof_formats::Claim;
use gridproof_interface::verdict::Verdict;
use gridproof_workers::wire;
use wasm_bindgen::closure::Closure;
use web_sys::Blob;

use crate::{
    bridge::{self, Snapshot},
    language,
    prelude::*,
};

#[derive(Clone, Copy)]
pub struct Host {
    pub sheet: Memo<Sheet>,
    /// The entries laid over the clues.
    pub board: Memo<Board>,
    pub verdict: Memo<Verdict>,
    /// The verdict on `board`, counted up to 2; `None` while it is being checked.
    pub check: Memo<Option<Check>>,
    pub claim: Memo<Option<Claim>>,
    /// While the page shows the solution, it hides any overlay.
    pub solution_shown: Memo<bool>,
    /// In the order picked.
    pub selection: Memo<Vec<Cell>>,
    pub view: Memo<View>,
    /// Whether Play is showing locked clues.
    pub is_game: Memo<bool>,
    pub edits_rules: Memo<bool>,
    pub seconds_played: Memo<u64>,
    pub hides_timer: Memo<bool>,
    pub dialog: Memo<Option<Dialog>>,
    /// The last file or long paste that the page was given, for the batch view to read.
    pub file: RwSignal<Option<Blob>, LocalStorage>,
    /// What the views last drew.
    pub overlay: RwSignal<Overlay>,
    snapshot: RwSignal<Snapshot>,
    slots: StoredValue<js_sys::Array, LocalStorage>,
    page: StoredValue<js_sys::Function, LocalStorage>,
}

impl Host {
    /// Starts a module. `start` fills the slots, and gives what takes the files that the page hands
    /// on. `page` takes commands; the function returned takes the page's snapshots.
    pub fn mount(
        slots: js_sys::Array,
        page: js_sys::Function,
        start: fn(Self) -> Box<dyn Fn(Blob)>,
    ) -> JsValue {
        language::install();
        let receiver = StoredValue::new_local(JsValue::UNDEFINED);
        let main_slot = slots.get(Slot::View as u32).unchecked_into();
        leptos::mount::mount_to(main_slot, move || {
            let host = Self::new(RwSignal::default(), slots, page);
            provide_context(host);
            let take_file = start(host);
            let receive = move |message: JsValue| {
                let (bytes, file) = wire::unpack(&message);
                let (latest, _): (Snapshot, _) = wire::decode(&bytes);
                language::speak(latest.language);
                Digit::word_as_numbers(latest.sheet.is_in_numbers() && latest.view.is_panel());
                host.snapshot.set(latest);
                if let Ok(file) = file.dyn_into::<Blob>() {
                    take_file(file);
                }
            };
            receiver.set_value(Closure::<dyn Fn(JsValue)>::new(receive).into_js_value());
        })
        .forget();
        receiver.get_value()
    }

    fn new(snapshot: RwSignal<Snapshot>, slots: js_sys::Array, page: js_sys::Function) -> Self {
        Self {
            snapshot,
            sheet: Memo::new(move |_| snapshot.read().sheet.clone()),
            board: Memo::new(move |_| snapshot.read().sheet.board()),
            verdict: Memo::new(move |_| snapshot.read().verdict.clone()),
            check: Memo::new(move |_| snapshot.read().verdict.together.clone().ok()),
            claim: Memo::new(move |_| snapshot.read().claim),
            solution_shown: Memo::new(move |_| snapshot.read().solution_shown),
            selection: Memo::new(move |_| snapshot.read().selection.clone()),
            edits_rules: Memo::new(move |_| snapshot.with(|now| now.edits_rules && !now.is_game)),
            is_game: Memo::new(move |_| snapshot.read().is_game),
            seconds_played: Memo::new(move |_| snapshot.read().milliseconds_played / 1000),
            hides_timer: Memo::new(move |_| snapshot.read().hides_timer),
            view: Memo::new(move |_| snapshot.read().view),
            dialog: Memo::new(move |_| snapshot.read().dialog),
            file: RwSignal::new_local(None),
            overlay: RwSignal::default(),
            slots: StoredValue::new_local(slots),
            page: StoredValue::new_local(page),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Fetches a further module, which gets the same slots and commands the page itself.
    pub fn load_module(self, name: &str) -> js_sys::Promise {
        bridge::load_module(name, &self.slots.get_value(), &self.page.get_value())
    }

    /// Tells that module the page's state. In an effect, it does so at each change.
    pub fn pass_on(self, receiver: &js_sys::Function, file: &JsValue) {
        bridge::send(receiver, &self.snapshot.get(), file);
    }

    /// Changes the sheet, as one step of undo. The signals follow a moment later.
    pub fn apply(self, operations: Vec<Operation>) {
        self.send(Command::Apply(operations));
    }

    /// Loads another board. The old one stays among the recent boards, and undo brings it back.
    pub fn open(self, sheet: Sheet) {
        self.send(Command::Open(sheet));
    }

    /// Where a view has got to, in its own words. The address keeps it for a reload and for Back.
    pub fn place(self, view: View) -> Memo<String> {
        Memo::new(move |_| self.snapshot.read().places[view as usize].clone())
    }

    pub fn set_place(self, view: View, place: String) {
        self.send(Command::Place(view, place));
    }

    /// Adds a view to one of the page's slots, for as long as the caller's owner lasts.
    pub fn fill(self, slot: Slot, view: &dyn Fn() -> AnyView) {
        let element = self.slots.read_value().get(slot as u32).unchecked_into();
        let view = view();
        StoredValue::new_local(leptos::mount::mount_to(element, move || view));
    }

    /// Keeps the page's layout in this mode while `is_on` holds and the caller's owner lasts.
    pub fn mode(self, mode: Mode, is_on: impl Fn() -> bool + 'static) {
        Effect::new(move || self.send(Command::Mode(mode, is_on())));
        on_cleanup(move || self.send(Command::Mode(mode, false)));
    }

    pub fn select(self, cell: Cell) {
        self.select_cells(vec![cell]);
    }

    pub fn select_cells(self, cells: Vec<Cell>) {
        self.send(Command::Select(cells));
    }

    pub fn show(self, view: View) {
        self.send(Command::Show(view));
    }

    pub fn close_dialog(self) {
        self.send(Command::CloseDialog);
    }

    /// Says something under the paste field. Opening a board clears it, so call this after.
    pub fn tell(self, notice: Notice) {
        self.send(Command::Notify(notice));
    }

    /// Hands a file to the page, which checks its size and then sets `file`.
    pub fn read_file(self, file: &Blob) {
        self.page
            .with_value(|page| bridge::send(page, &Command::ReadFile, file));
    }

    /// Keeps the main grid showing this overlay. One call for each panel: switching to another
    /// view clears it.
    pub fn draw(self, overlay: impl Fn() -> Overlay + 'static) {
        Effect::new(move || self.overlay.set(overlay()));
        on_cleanup(move || self.overlay.set(Overlay::default()));
    }

    pub fn send(self, command: Command) {
        self.page
            .with_value(|page| bridge::send(page, &command, &JsValue::UNDEFINED));
    }
}
