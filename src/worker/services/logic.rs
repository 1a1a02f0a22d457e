use crate::{
    generate, logic,
    report::logic::{LogicService, Obstacle, Reply, Request},
    worker::server::{Handler, Job},
};

#[derive(Default)]
pub struct LogicHandler;

impl Handler for LogicHandler {
    type Service = LogicService;

    fn handle(&mut self, request: Request, job: &Job<LogicService>) {
        match request {
            Request::Hint(sheet) => job.reply(&match logic::Path::resume(&sheet) {
                Ok(mut path) => next_reply(&mut path),
                Err(obstacle) => Reply::Obstacle(obstacle),
            }),
            Request::Path(sheet) => match logic::Path::resume(&sheet) {
                Ok(mut path) => loop {
                    let reply = next_reply(&mut path);
                    job.reply(&reply);
                    if reply == Reply::Solved {
                        break;
                    }
                },
                Err(obstacle) => job.reply(&Reply::Obstacle(obstacle)),
            },
            Request::Rate(board) => job.reply(&match logic::rate(&board) {
                Ok(rated) => Reply::Rated(rated),
                Err(status) => Reply::Obstacle(Obstacle::NotUnique(status)),
            }),
            Request::Generate { order, count } => {
                for index in 0..count {
                    let Some(puzzle) = generate::puzzle(order, index) else {
                        return job.reply(&Reply::GaveUp);
                    };
                    job.reply(&Reply::Puzzle(puzzle));
                }
            }
        }
    }
}

fn next_reply(path: &mut logic::Path) -> Reply {
    (path.next_hint()).map_or(Reply::Solved, |hint| Reply::Step(Box::new(hint)))
}
