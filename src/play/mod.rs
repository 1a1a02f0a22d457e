//! The half of playing that needs no browser.
