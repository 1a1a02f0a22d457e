//! Picking cells with a mouse or a finger.
//!
//! A finger that lands on the grid may be about to scroll the page. So it counts only once the
//! browser has taken it for a tap, and sent `mousedown`, or once it has been held still.

use gridproof_interface::drag::{self, Drag};
use gridproof_kit::prelude::*;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::{
    selection::{self, cell_of},
    state::App,
    typing,
};

const LONG_PRESS_MS: f64 = 500.0;

#[derive(Clone, Copy)]
enum Gesture {
    Idle,
    /// A finger has been on this cell since this time.
    Resting(Cell, f64),
    /// With the selected cell that it began on, which a mere tap takes out.
    Dragging(Drag, Option<Cell>),
}

#[derive(Clone, Copy)]
pub struct Pointer {
    app: App,
    gesture: StoredValue<Gesture>,
    is_finger_down: StoredValue<bool>,
}

impl Pointer {
    pub fn new(app: App) -> Self {
        Self {
            app,
            gesture: StoredValue::new(Gesture::Idle),
            is_finger_down: StoredValue::new(false),
        }
    }

    pub fn on_pointer_down(self, event: &PointerEvent) {
        let is_finger = event.pointer_type() != "mouse";
        self.is_finger_down.set_value(is_finger);
        match cell_of(event).filter(|_| is_finger) {
            // Nothing scrolls while a rule is drawn. Preventing it leaves out the `mousedown`.
            Some(cell) if self.app.is_drawing_rule.get_untracked() => {
                event.prevent_default();
                self.begin(cell, true);
            }
            Some(cell) => (self.gesture).set_value(Gesture::Resting(cell, event.time_stamp())),
            None => {}
        }
    }

    /// With Ctrl or Shift, a press adds its cell to the selection or takes it out.
    pub fn on_mouse_down(self, event: &MouseEvent) {
        if let Some(cell) = cell_of(event).filter(|_| event.button() == 0) {
            // A drag must not select text.
            event.prevent_default();
            self.begin(
                cell,
                event.ctrl_key() || event.meta_key() || event.shift_key(),
            );
        }
    }

    pub fn on_move(self, event: &PointerEvent) -> Option<()> {
        if let Gesture::Resting(cell, since) = self.gesture.get_value()
            && event.time_stamp() - since >= LONG_PRESS_MS
        {
            self.begin(cell, false);
        }
        let Gesture::Dragging(mut drag, _) = self.gesture.get_value() else {
            return None;
        };
        let grid: Element = event.current_target()?.unchecked_into();
        let area = grid.get_bounding_client_rect();
        let shape = self.app.session.read_untracked().sheet().shape();
        let side = area.width() / shape.columns() as f64;
        let x = (f64::from(event.client_x()) - area.left()) / side;
        let y = (f64::from(event.client_y()) - area.top()) / side;
        let cell = drag::cell_at(shape, x, y).filter(|&cell| cell != drag.at)?;
        let mut cells = self.app.selection.get_untracked();
        drag.move_to(cell, &mut cells);
        self.gesture.set_value(Gesture::Dragging(drag, None));
        selection::set(self.app, cells);
        Some(())
    }

    /// Keeps a finger that draws from scrolling.
    pub fn on_touch_move(self, event: &Event) {
        if matches!(self.gesture.get_value(), Gesture::Dragging(..)) && event.cancelable() {
            event.prevent_default();
        }
    }

    /// A long press selects its cell, instead of opening the input's menu.
    pub fn on_context_menu(self, event: &Event) {
        if self.is_finger_down.get_value() {
            event.prevent_default();
        }
        if let Gesture::Resting(cell, _) = self.gesture.get_value() {
            self.begin(cell, false);
        }
    }

    pub fn on_release(self) {
        match self.gesture.get_value() {
            Gesture::Dragging(_, Some(tapped)) => selection::drop_cell(self.app, tapped),
            Gesture::Dragging(..) => typing::put_held_key(self.app),
            _ => {}
        }
        self.cancel();
    }

    pub fn cancel(self) {
        self.gesture.set_value(Gesture::Idle);
    }

    fn begin(self, cell: Cell, adds: bool) {
        let was_selected = adds && self.app.selection.read_untracked().contains(&cell);
        if !was_selected {
            selection::pick(self.app, cell, adds);
        }
        let drag = Drag::new(cell, &self.app.selection.read_untracked());
        (self.gesture).set_value(Gesture::Dragging(drag, was_selected.then_some(cell)));
    }
}
