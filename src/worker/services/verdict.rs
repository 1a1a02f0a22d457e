use crate::{
    board::Board,
    report::VerdictService,
    solve,
    worker::server::{Handler, Job},
};

pub struct VerdictHandler;

impl Handler for VerdictHandler {
    type Service = VerdictService;

    fn handle(&mut self, (board, limit): (Board, u64), job: &Job<VerdictService>) {
        job.reply(&(
            solve::check(&board, limit),
            solve::kernel::instruction_set().to_owned(),
        ));
    }
}
