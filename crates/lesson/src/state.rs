use gridproof_core::board::Board;

use crate::{
    Case, CodeLanguage, Grade, PackId, Recording, Reply, Request, SearchQuery, SearchReport,
    Strategy,
    judge::{Entry, Inquiry, Machine, Order, Progress},
    pack, scan,
};

/// Answers the Learn view. It keeps the searches of the last board, the last pack and inquiry.
#[derive(Default)]
pub struct LessonState {
    searches: Option<(Board, [Recording; 3])>,
    pack: Option<(PackId, Vec<Case>)>,
    inquiry: Option<Inquiry>,
}

impl LessonState {
    pub fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Scan(board) => Reply::Scan(scan(&board)),
            Request::Search(query) => Reply::Search(self.search(query)),
            Request::Pack(id) => {
                let cases = self.pack(id);
                Reply::Pack(cases.to_vec(), pack::leetcode_text(cases))
            }
            Request::Grade(id, pasted) => {
                let Some((id, outputs)) = pack::last_run(&pasted, id) else {
                    return Reply::Grade(id, Grade::Outdated);
                };
                Reply::Grade(id, pack::grade(id.problem, self.pack(id), outputs))
            }
            Request::Judge(code) => {
                let machine = Machine {
                    // The page takes seconds to compile C++.
                    edits: match code.language {
                        CodeLanguage::Cpp => 0,
                        _ => 700,
                    },
                    edits_at_once: 60,
                    // QuickJS may lack what Node has.
                    is_old: code.language.is_script(),
                };
                self.inquiry = Some(Inquiry::new(code, machine));
                self.resume(Vec::new())
            }
            Request::Order(code, board) => Reply::Run(Order::new(&code, &[board]).to_json()),
            Request::Ran(entries) => {
                self.resume(serde_json::from_str(&entries).unwrap_or_default())
            }
        }
    }

    fn resume(&mut self, entries: Vec<Entry>) -> Reply {
        let inquiry = self.inquiry.as_mut().expect("entries answer an order");
        match inquiry.resume(entries) {
            Progress::Run(order) => Reply::Run(order.to_json()),
            Progress::Done(judgement) => Reply::Judged(judgement),
        }
    }

    fn pack(&mut self, id: PackId) -> &[Case] {
        self.pack.take_if(|(made, _)| *made != id);
        &self.pack.get_or_insert_with(|| (id, pack::cases(id))).1
    }

    fn search(&mut self, query: SearchQuery) -> SearchReport {
        self.searches.take_if(|(board, _)| *board != query.board);
        let (_, recordings) = self.searches.get_or_insert_with(|| {
            let recordings = Strategy::ALL.map(|strategy| Recording::new(&query.board, strategy));
            (query.board, recordings)
        });
        if query.record {
            for (recording, strategy) in recordings.iter_mut().zip(Strategy::ALL) {
                recording.extend(slice(strategy));
            }
        }
        let totals = recordings.each_ref().map(Recording::total);
        let shown = &mut recordings[query.strategy as usize];
        SearchReport {
            frame: shown.frame(query.step),
            depths: shown.depths(),
            totals,
        }
    }
}

/// Steps that take some milliseconds. A busy worker reads no message, so it records in slices.
const fn slice(strategy: Strategy) -> u64 {
    match strategy {
        Strategy::RowByRow => 1_000_000,
        Strategy::FewestCandidates => 100_000,
        Strategy::Propagation => 40_000,
    }
}
