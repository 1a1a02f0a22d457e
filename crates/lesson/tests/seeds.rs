//! What a seed gives, which scripts/test-wasm also checks as WASM.

use gridproof_lesson::{LessonState, Reply, Request, pack};

/// Outputs are graded against a pack that was made elsewhere, perhaps by an older release.
#[test]
fn a_seed_always_gives_the_same_pack() {
    for (name, expected) in [
        ("36-full-1", 18192394057318871310),
        ("36-full-18446744073709551615", 15498668393648971546),
        ("37-short-1", 2686310829799225172),
        ("37-full-1", 6545264722577423417),
    ] {
        let id = name.parse().unwrap();
        let Reply::Pack(cases, _) = LessonState::default().answer(Request::Pack(id)) else {
            panic!("no pack");
        };
        let text = pack::write(id, &cases, None);
        let fingerprint = text.bytes().fold(0u64, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        });
        assert_eq!(fingerprint, expected, "{name}");
    }
}
