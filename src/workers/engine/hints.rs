use gridproof_hints::{HintService, Path, Reply, Request, generate, words::Teller};
use gridproof_workers::server::Job;

pub fn answer(request: Request, job: &Job<HintService>) {
    match request {
        Request::Hint(sheet, ruled_out) => job.reply(&match Path::resume(&sheet) {
            Ok(path) if path.is_solved() => Reply::Solved,
            Ok(path) => {
                let (teller, lead) = (
                    Teller::new(sheet.clues()),
                    path.without(&ruled_out).next_lead(),
                );
                Reply::Lead(lead.into_iter().map(|hint| teller.tell(hint)).collect())
            }
            Err(obstacle) => Reply::Obstacle(obstacle),
        }),
        Request::Path(sheet, ruled_out) => match Path::resume(&sheet) {
            Ok(path) => {
                let (teller, mut path) = (Teller::new(sheet.clues()), path.without(&ruled_out));
                while let Some(hint) = path.next_hint() {
                    job.reply(&Reply::Step(teller.tell(hint).into()));
                }
                job.reply(&Reply::Solved);
            }
            Err(obstacle) => job.reply(&Reply::Obstacle(obstacle)),
        },
        Request::Rate(board) => job.reply(&match gridproof_hints::rate(&board) {
            Ok(mut rated) => {
                rated.hardest = (rated.hardest).map(|hint| Teller::new(&board).tell(*hint).into());
                Reply::Rated(rated)
            }
            Err(obstacle) => Reply::Obstacle(obstacle),
        }),
        Request::Generate { recipe, count } => {
            for index in 0..count {
                let Ok(puzzle) = generate::puzzle(recipe, index) else {
                    return job.reply(&Reply::GaveUp);
                };
                job.reply(&Reply::Puzzle(puzzle));
            }
        }
    }
}
