checking:
  en: "Checking…"
  vi: "Đang kiểm tra…"
  zh-Hans: "正在检查…"
  zh-Hant: "正在檢查…"
cancelled:
  en: "Check cancelled"
  vi: "Đã hủy kiểm tra"
  zh-Hans: "已取消检查"
  zh-Hant: "已取消檢查"
solver_failed:
  en: "The solver is not running"
  vi: "Bộ giải không chạy"
  zh-Hans: "求解器没有运行"
  zh-Hant: "求解器沒有執行"
complete:
  en: "Complete and correct"
  vi: "Đã điền đủ và đúng"
  zh-Hans: "已填满且正确"
  zh-Hant: "已填滿且正確"
empty_board:
  en: "Waiting for a board"
  vi: "Đang chờ bảng"
  zh-Hans: "等待输入盘面"
  zh-Hant: "等待輸入盤面"
one_conflict:
  en: "1 conflict, so no solution"
  vi: "1 chỗ trùng, nên vô nghiệm"
  zh-Hans: "1 处冲突，因此无解"
  zh-Hant: "1 處衝突，因此無解"
conflicts:
  en: "*{count} conflicts, so no solution"
  vi: "*{count} chỗ trùng, nên vô nghiệm"
  zh-Hans: "*{count} 处冲突，因此无解"
  zh-Hant: "*{count} 處衝突，因此無解"
cells_left:
  en: "Cells left: *{count}"
  vi: "Số ô còn lại: *{count}"
  zh-Hans: "还剩 *{count} 格"
  zh-Hant: "還剩 *{count} 格"
answer_wrong:
  en: "The answer is wrong"
  vi: "Đáp án sai"
  zh-Hans: "答案有误"
  zh-Hant: "答案有誤"
one_entry_wrong:
  en: "One entry is wrong"
  vi: "Có một ô điền sai"
  zh-Hans: "有一格填错了"
  zh-Hant: "有一格填錯了"
entries_wrong:
  en: "*{count} entries are wrong"
  vi: "Có *{count} ô điền sai"
  zh-Hans: "有 *{count} 格填错了"
  zh-Hant: "有 *{count} 格填錯了"
some_entry_wrong:
  en: "At least one entry is wrong"
  vi: "Có ít nhất một ô điền sai"
  zh-Hans: "至少有一格填错了"
  zh-Hant: "至少有一格填錯了"
answer_changes_clue:
  en: "The answer is wrong: it changes a clue"
  vi: "Đáp án sai: đã đổi số cho sẵn"
  zh-Hans: "答案有误：改动了已知数"
  zh-Hant: "答案有誤：改動了已知數"
answer_hopeless:
  en: "No answer to this puzzle can be right"
  vi: "Đề này không thể có đáp án đúng"
  zh-Hans: "这道题不可能有正确答案"
  zh-Hant: "這道題不可能有正確答案"
answer_incomplete:
  en: "The answer is right so far"
  vi: "Đáp án đến giờ vẫn đúng"
  zh-Hans: "答案目前正确"
  zh-Hant: "答案目前正確"
puzzle_alone:
  en: "the puzzle"
  vi: "riêng đề bài"
  zh-Hans: "题目本身"
  zh-Hant: "題目本身"
answer_undecided:
  en: "The answer cannot be judged"
  vi: "Không thể chấm bài làm"
  zh-Hans: "无法评判这份答案"
  zh-Hant: "無法評判這份答案"
rules_failed:
  en: "The rules did not load, so the puzzle is not shown"
  vi: "Không tải được luật nên đề không được hiển thị"
  zh-Hans: "规则未能加载，因此不显示题目"
  zh-Hant: "規則未能載入，因此不顯示題目"
if_read_rightly:
  en: "If the picture was read rightly"
  vi: "Nếu ảnh được đọc đúng"
  zh-Hans: "前提是图片识别无误"
  zh-Hant: "前提是圖片辨識無誤"
