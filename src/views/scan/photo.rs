//! One picture: its traffic with the worker, and what is left to review.

use gridproof_kit::{prelude::*, task::Event};
use gridproof_scan::{Corners, Reading, Refusal, Request, ScanService, Scanned, words};
use js_sys::{Array, Uint8Array};
use web_sys::{Blob, Url};

use super::{decoding, text};

const FIRST_CORNERS: Corners = Corners([[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]]);

#[derive(Clone, Copy)]
pub struct Photo {
    pub host: Host,
    pub task: Task<ScanService>,
    /// The addresses of the whole picture and of its grid.
    pub overview: RwSignal<Option<String>>,
    pub straightened: RwSignal<Option<String>>,
    pub corners: RwSignal<Corners>,
    pub is_placing: RwSignal<bool>,
    /// The doubts that the user has not yet ruled on, in the reader's order.
    pub doubts: Memo<Vec<Cell>>,
    pub chosen: RwSignal<Option<Cell>>,
    pub wants_attention: RwSignal<bool>,
    reading: RwSignal<Option<Reading>>,
    is_on_the_board: Memo<bool>,
    recast: RwSignal<Option<Sheet>>,
    file: StoredValue<Blob, LocalStorage>,
    /// The puzzle that was open when the picture came.
    open: StoredValue<Option<Board>>,
}

impl Photo {
    pub fn start(host: Host, file: Blob, recast: RwSignal<Option<Sheet>>) -> Self {
        let reading = RwSignal::new(None::<Reading>);
        let open = Some(host.sheet.get_untracked()).filter(Sheet::has_puzzle);
        let photo = Self {
            host,
            task: Task::default(),
            overview: RwSignal::new(None),
            straightened: RwSignal::new(None),
            corners: RwSignal::new(FIRST_CORNERS),
            is_placing: RwSignal::new(false),
            doubts: Memo::new(move |_| {
                let mut cells =
                    reading.with(|it| it.as_ref().map_or(Vec::new(), Reading::doubtful));
                cells.retain(|&cell| host.sheet.read().is_doubtful(cell));
                cells
            }),
            chosen: RwSignal::new(None),
            wants_attention: RwSignal::new(false),
            is_on_the_board: Memo::new(move |_| {
                reading.with(|it| it.as_ref().is_some_and(|it| it.is_of(&host.sheet.read())))
            }),
            reading,
            recast,
            file: StoredValue::new_local(file),
            // Its own doubts would be passed off as sure clues.
            open: StoredValue::new(
                open.filter(|open| open.without_work().doubts().is_empty())
                    .map(|open| open.clues().clone()),
            ),
        };
        Effect::new(move || untrack(|| photo.read()));
        // The next doubt follows the one that was ruled on, and so does one that Undo brings back.
        Effect::new(move || {
            if let Some(&next) = photo.doubts.read().first() {
                photo.chosen.set(Some(next));
            }
        });
        // Whoever turns to the main grid wants its pad.
        Effect::new(move |had_run: Option<()>| {
            if !host.selection.read().is_empty() && had_run.is_some() {
                photo.chosen.set(None);
            }
        });
        Effect::new(move || {
            if photo.task.progress.get() == Progress::Cancelled {
                host.tell(Notice::news(|| text().cancelled()));
            }
        });
        on_cleanup(move || {
            free(photo.overview);
            free(photo.straightened);
        });
        photo
    }

    pub fn read(self) {
        let request = Request {
            corners: untrack(|| self.is_placing.get().then(|| self.corners.get())),
            open: self.open.get_value(),
        };
        self.task.abandon();
        self.host.tell(Notice::news(|| text().reading()));
        let take = move |event| match event {
            Event::Reply(Ok(scanned), _) => self.receive(scanned),
            Event::Reply(Err(Refusal::UnknownFormat), _) => spawn_local(self.decode_and_read()),
            Event::Reply(Err(refusal), _) => self.refuse(refusal),
            Event::Failed => self.report(Notice::problem(|| text().failed())),
            Event::Done => {}
        };
        self.task.send(&request, &self.file.get_value(), take);
    }

    /// False once another board has been opened, and true again if that is undone.
    pub fn is_on_the_board(self) -> bool {
        self.is_on_the_board.get()
    }

    pub fn has_keys(self) -> bool {
        let is_elsewhere = self.is_placing.get() || self.host.edits_rules.get();
        self.is_on_the_board() && self.chosen.read().is_some() && !is_elsewhere
    }

    /// The doubtful cells in which the rules overruled the likeliest reading.
    pub fn settled(self) -> Vec<Cell> {
        let mut cells = (self.reading).with(|it| it.as_ref().map_or(Vec::new(), Reading::settled));
        cells.retain(|cell| self.doubts.read().contains(cell));
        cells
    }

    /// It also settles any doubt there.
    pub fn write(self, cell: Cell, digit: Option<Digit>, is_entry: bool) {
        self.host.apply(match is_entry && digit.is_some() {
            true => vec![Operation::Clue(cell, None), Operation::Entry(cell, digit)],
            false => vec![Operation::Clue(cell, digit)],
        });
    }

    async fn decode_and_read(self) {
        let png = decoding::as_png(&self.file.get_value()).await;
        // Another picture may have come meanwhile.
        match png.map(|png| self.file.try_set_value(png).is_none()) {
            Ok(true) => self.read(),
            Err(refusal) if !self.file.is_disposed() => self.refuse(refusal),
            _ => {}
        }
    }

    fn receive(self, scanned: Scanned) {
        show(self.overview, &scanned.overview);
        self.is_placing.set(scanned.grid.is_none());
        let Some((reading, straightened)) = scanned.grid else {
            return self.report(Notice::problem(|| Refusal::NoGrid.to_string()));
        };
        show(self.straightened, &straightened);
        self.corners.set(reading.corners);
        self.chosen.set(reading.doubtful().first().copied());
        // The question of which digits are clues stands with the verdict.
        (self.wants_attention).set(!reading.doubts.is_empty() && reading.recast.is_none());
        self.recast.set(reading.recast.clone());
        self.host.send(Command::OpenInCheck(reading.sheet.clone()));
        self.host.tell(Notice::news(|| summary(&reading)));
        self.reading.set(Some(reading));
    }

    fn refuse(self, refusal: Refusal) {
        self.host.tell(Notice::problem(|| refusal.to_string()));
    }

    fn report(self, problem: Notice) {
        if !self.host.view.get_untracked().is_panel() {
            self.host.show(View::Check);
        }
        self.host.tell(problem);
        self.wants_attention.set(true);
    }
}

fn summary(reading: &Reading) -> String {
    match reading.doubts.len() {
        0 => words::summary(reading),
        count => text().with_doubts(&words::summary(reading), &count),
    }
}

/// Gives a JPEG file an address, in place of the one before.
fn show(address: RwSignal<Option<String>>, jpeg: &[u8]) {
    let file = transfer::blob(&Array::of1(&Uint8Array::from(jpeg)), "image/jpeg");
    free(address);
    address.set(Url::create_object_url_with_blob(&file).ok());
}

fn free(address: RwSignal<Option<String>>) {
    if let Some(Some(address)) = address.try_get_untracked() {
        _ = Url::revoke_object_url(&address);
    }
}
