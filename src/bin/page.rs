//! The page. `web/boot.ts` calls the exported `ui::start`.

use gridproof as _;

fn main() {}
