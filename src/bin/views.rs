//! The views. `web/boot.ts` calls the exported `views::mount`.

use gridproof as _;

fn main() {}
