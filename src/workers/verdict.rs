//! The verdict on a board, with solutions counted up to two. Each reply also names the instruction
//! set that did the work.

use gridproof_core::{
    board::Board,
    solve::{classic::Solutions, kernel},
    verdict::Check,
};
use gridproof_service::{Service, ServiceId};

use crate::server::Job;

/// For the 81 cells of a classic 9x9. Its worker is in the first load, and cannot carry boards.
pub struct KernelService;

impl Service for KernelService {
    const ID: ServiceId = ServiceId::Kernel;
    type Request = Vec<u8>;
    /// `None` if the board stalls the kernel.
    type Reply = (Option<Solutions>, String);
}

/// For any board.
pub struct VerdictService;

impl Service for VerdictService {
    const ID: ServiceId = ServiceId::Verdict;
    type Request = Board;
    type Reply = (Check, String);
}

pub fn answer_with_kernel(cells: Vec<u8>, job: &Job<KernelService>) {
    let solutions = cells.first_chunk().and_then(Solutions::of);
    job.reply(&(solutions, kernel::instruction_set().to_owned()));
}
