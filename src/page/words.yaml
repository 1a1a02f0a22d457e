title:
  en: "Gridproof: a Sudoku checker with proof"
  vi: "Gridproof: kiểm tra Sudoku kèm chứng minh"
  zh-Hans: "Gridproof：给出证明的数独检查器"
  zh-Hant: "Gridproof：提出證明的數獨檢查器"
views:
  en: "Views"
  vi: "Các mục"
  zh-Hans: "视图"
  zh-Hant: "檢視"
tab_check:
  en: "Check"
  vi: "Kiểm tra"
  zh-Hans: "检查"
  zh-Hant: "檢查"
tab_play:
  en: "Play"
  vi: "Chơi"
  zh-Hans: "解题"
  zh-Hant: "解題"
tab_learn:
  en: "Learn"
  vi: "Học"
  zh-Hans: "学习"
  zh-Hant: "學習"
tab_generate:
  en: "Generate"
  vi: "Tạo đề"
  zh-Hans: "出题"
  zh-Hant: "出題"
tab_batch:
  en: "Batch"
  vi: "Hàng loạt"
  zh-Hans: "批量"
  zh-Hant: "批次"
settings:
  en: "Language and theme"
  vi: "Ngôn ngữ và giao diện"
  zh-Hans: "语言和主题"
  zh-Hant: "語言與主題"
language:
  en: "Language"
  vi: "Ngôn ngữ"
  zh-Hans: "语言"
  zh-Hant: "語言"
theme:
  en: "Theme"
  vi: "Giao diện"
  zh-Hans: "主题"
  zh-Hant: "主題"
theme_system:
  en: "Like the system"
  vi: "Theo hệ thống"
  zh-Hans: "跟随系统"
  zh-Hant: "跟隨系統"
theme_light:
  en: "Light"
  vi: "Sáng"
  zh-Hans: "浅色"
  zh-Hant: "淺色"
theme_dark:
  en: "Dark"
  vi: "Tối"
  zh-Hans: "深色"
  zh-Hant: "深色"
paste_here:
  en: "Paste a board here"
  vi: "Dán bảng vào đây"
  zh-Hans: "在此粘贴盘面"
  zh-Hant: "在此貼上盤面"
paste:
  en: "Paste"
  vi: "Dán"
  zh-Hans: "粘贴"
  zh-Hant: "貼上"
open_file:
  en: "Open file"
  vi: "Mở tệp"
  zh-Hans: "打开文件"
  zh-Hant: "開啟檔案"
examples:
  en: "Examples"
  vi: "Ví dụ"
  zh-Hans: "示例"
  zh-Hant: "範例"
example_unique:
  en: "One solution"
  vi: "Một lời giải"
  zh-Hans: "唯一解"
  zh-Hant: "唯一解"
example_multiple:
  en: "Several solutions"
  vi: "Nhiều lời giải"
  zh-Hans: "多个解"
  zh-Hant: "多個解"
example_unsolvable:
  en: "Unsolvable"
  vi: "Vô nghiệm"
  zh-Hans: "解不出"
  zh-Hant: "解不出"
example_invalid:
  en: "Repeated digit"
  vi: "Số bị trùng"
  zh-Hans: "重复数字"
  zh-Hant: "重複數字"
clipboard_refused:
  en: "The browser did not let us read the clipboard. Paste into the field above instead."
  vi: "Trình duyệt không cho đọc bộ nhớ tạm. Hãy dán vào ô phía trên."
  zh-Hans: "浏览器不允许读取剪贴板。请直接粘贴到上面的输入框。"
  zh-Hant: "瀏覽器不允許讀取剪貼簿。請直接貼到上面的輸入框。"
paste_too_large:
  en: "Pasted text may be at most *{limit} MiB. Save it as a file and open that."
  vi: "Văn bản dán vào tối đa *{limit} MiB. Hãy lưu thành tệp rồi mở tệp đó."
  zh-Hans: "粘贴的文本最多 *{limit} MiB。请存为文件后再打开。"
  zh-Hant: "貼上的文字最多 *{limit} MiB。請存成檔案後再開啟。"
file_too_large:
  en: "A file may be at most *{limit} MiB."
  vi: "Tệp tối đa *{limit} MiB."
  zh-Hans: "文件最大 *{limit} MiB。"
  zh-Hant: "檔案最大 *{limit} MiB。"
camera:
  en: "Camera"
  vi: "Máy ảnh"
  zh-Hans: "拍照"
  zh-Hant: "拍照"
read_as_answer:
  en: "*{reading}. Taken as your answer to the puzzle before it."
  vi: "*{reading}. Được xem là bài làm của bạn cho đề trước đó."
  zh-Hans: "*{reading}。已当作上一道题的答案。"
  zh-Hant: "*{reading}。已當作上一道題的答案。"
open_as_own_board:
  en: "Open it as its own board"
  vi: "Mở như một bảng riêng"
  zh-Hans: "作为独立盘面打开"
  zh-Hant: "當作獨立盤面開啟"
open_as_answer:
  en: "Check it as an answer to the puzzle before it"
  vi: "Kiểm tra như bài làm cho đề trước đó"
  zh-Hans: "作为上一道题的答案来检查"
  zh-Hant: "當作上一道題的答案來檢查"
link_unreadable:
  en: "The link's board cannot be read. *{problem}"
  vi: "Không đọc được bảng trong liên kết. *{problem}"
  zh-Hans: "无法读取链接中的盘面。*{problem}"
  zh-Hant: "無法讀取連結中的盤面。*{problem}"
link_work_damaged:
  en: "The link's entries or marks are damaged or cut off, so only its clues were opened."
  vi: "Số đã điền hoặc ghi chú trong liên kết bị hỏng hoặc bị cắt, nên chỉ mở các số cho sẵn."
  zh-Hans: "链接中的填数或笔记已损坏或被截断，所以只打开了已知数。"
  zh-Hant: "連結中的填數或筆記已損壞或被截斷，所以只開啟了已知數。"
grid:
  en: "Sudoku board, *{shape}"
  vi: "Bảng Sudoku, *{shape}"
  zh-Hans: "数独盘面，*{shape}"
  zh-Hant: "數獨盤面，*{shape}"
place:
  en: "Row *{row}, column *{column}"
  vi: "Hàng *{row}, cột *{column}"
  zh-Hans: "第 *{row} 行第 *{column} 列"
  zh-Hant: "第 *{row} 橫列第 *{column} 直行"
empty_cell:
  en: "empty"
  vi: "trống"
  zh-Hans: "空"
  zh-Hant: "空"
clue_digit:
  en: "clue *{digit}"
  vi: "số cho sẵn *{digit}"
  zh-Hans: "已知数 *{digit}"
  zh-Hant: "已知數 *{digit}"
entry_digit:
  en: "your entry *{digit}"
  vi: "bạn điền *{digit}"
  zh-Hans: "你填的 *{digit}"
  zh-Hant: "你填的 *{digit}"
solved_digit:
  en: "solved digit *{digit}"
  vi: "số đã giải *{digit}"
  zh-Hans: "解出的 *{digit}"
  zh-Hant: "解出的 *{digit}"
marked:
  en: "pencil marks *{digits}"
  vi: "ghi chú *{digits}"
  zh-Hans: "笔记 *{digits}"
  zh-Hant: "筆記 *{digits}"
highlighted:
  en: "highlighted"
  vi: "được tô sáng"
  zh-Hans: "已突出显示"
  zh-Hant: "已醒目標示"
flagged:
  en: "flagged"
  vi: "bị đánh dấu sai"
  zh-Hans: "已标为有问题"
  zh-Hant: "已標為有問題"
doubtful:
  en: "may be misread"
  vi: "có thể đọc sai"
  zh-Hans: "可能识别有误"
  zh-Hant: "可能辨識有誤"
suggested:
  en: "suggested"
  vi: "được gợi ý"
  zh-Hans: "建议"
  zh-Hant: "建議"
clue_is_locked:
  en: "*{cell} is a clue. Unlock the clues to change it."
  vi: "*{cell} là số cho sẵn. Hãy mở khóa để sửa."
  zh-Hans: "*{cell} 是已知数。解锁后才能修改。"
  zh-Hant: "*{cell} 是已知數。解鎖後才能修改。"
game_stays_locked:
  en: "A game's clues stay locked. You can unlock them in Check."
  vi: "Đề luôn được khóa khi chơi. Bạn có thể mở khóa trong Kiểm tra."
  zh-Hans: "游戏中已知数保持锁定。可在“检查”中解锁。"
  zh-Hant: "遊戲中已知數保持鎖定。可在「檢查」中解鎖。"
digit_pad:
  en: "Digit pad"
  vi: "Bàn phím số"
  zh-Hans: "数字键盘"
  zh-Hant: "數字鍵盤"
erase:
  en: "Erase"
  vi: "Xóa ô"
  zh-Hans: "擦除"
  zh-Hant: "擦除"
pencil:
  en: "Pencil"
  vi: "Ghi chú"
  zh-Hans: "笔记"
  zh-Hant: "筆記"
lock:
  en: "Lock"
  vi: "Khóa đề"
  zh-Hans: "锁定"
  zh-Hant: "鎖定"
size:
  en: "Size"
  vi: "Cỡ bảng"
  zh-Hans: "尺寸"
  zh-Hant: "尺寸"
copy:
  en: "Copy"
  vi: "Sao chép"
  zh-Hans: "复制"
  zh-Hant: "複製"
share:
  en: "Share"
  vi: "Chia sẻ"
  zh-Hans: "分享"
  zh-Hant: "分享"
clear:
  en: "Clear"
  vi: "Xóa hết"
  zh-Hans: "清空"
  zh-Hant: "清空"
leetcode_answers:
  en: "LeetCode 36: *{answer}"
  vi: "LeetCode 36: *{answer}"
  zh-Hans: "LeetCode 36：*{answer}"
  zh-Hant: "LeetCode 36：*{answer}"
solver_failed_detail:
  en: "The solver did not load, or stopped. Repeats are still checked as you type."
  vi: "Bộ giải không tải được hoặc đã dừng. Số trùng vẫn được kiểm tra khi bạn gõ."
  zh-Hans: "求解器未能加载或已停止。输入时仍会检查重复。"
  zh-Hant: "求解器未能載入或已停止。輸入時仍會檢查重複。"
more_conflicts:
  en: "*{count} more"
  vi: "Còn *{count} chỗ nữa"
  zh-Hans: "还有 *{count} 处"
  zh-Hant: "還有 *{count} 處"
show_solution:
  en: "Show solution"
  vi: "Xem lời giải"
  zh-Hans: "显示答案"
  zh-Hant: "顯示答案"
show_one_solution:
  en: "Show a solution"
  vi: "Xem một lời giải"
  zh-Hans: "显示一个解"
  zh-Hant: "顯示一個解"
hide_solution:
  en: "Hide solution"
  vi: "Ẩn lời giải"
  zh-Hans: "隐藏答案"
  zh-Hant: "隱藏答案"
unsaved:
  en: "This browser's storage is full or blocked, so the board is not being saved. The address still holds it: bookmark the page to keep it."
  vi: "Bộ nhớ của trình duyệt đã đầy hoặc bị chặn nên bảng không được lưu. Địa chỉ trang vẫn chứa bảng: hãy đánh dấu trang để giữ lại."
  zh-Hans: "浏览器存储已满或被禁用，盘面没有保存。网址中仍含有盘面：收藏此页即可保留。"
  zh-Hant: "瀏覽器儲存空間已滿或被封鎖，盤面沒有儲存。網址中仍含有盤面：將此頁加入書籤即可保留。"
pitch:
  en: "Check any Sudoku: is it valid, solvable, unique? See the proof."
  vi: "Kiểm tra mọi đề Sudoku: có hợp lệ, giải được, duy nhất? Kèm chứng minh."
  zh-Hans: "检查任何数独：是否合法、有解、唯一？并给出证明。"
  zh-Hant: "檢查任何數獨：是否合法、有解、唯一？並提出證明。"
way_type:
  en: "Paste or type"
  vi: "Dán hoặc gõ"
  zh-Hans: "粘贴或输入"
  zh-Hant: "貼上或輸入"
way_type_detail:
  en: "A LeetCode board, a line of digits, a forum grid or a link"
  vi: "Bảng LeetCode, dòng chữ số, bảng trên diễn đàn hoặc liên kết"
  zh-Hans: "LeetCode 盘面、一行数字、论坛里的盘面或链接"
  zh-Hant: "LeetCode 盤面、一行數字、論壇裡的盤面或連結"
way_photo:
  en: "A photo"
  vi: "Ảnh chụp"
  zh-Hans: "照片"
  zh-Hant: "照片"
way_photo_detail:
  en: "From a newspaper or a screen, with your answers or without"
  vi: "Từ báo hoặc màn hình, đã điền hay chưa đều được"
  zh-Hans: "报纸或屏幕上的题，填没填都可以"
  zh-Hant: "報紙或螢幕上的題目，填沒填都可以"
way_code:
  en: "Your code"
  vi: "Mã của bạn"
  zh-Hans: "你的代码"
  zh-Hant: "你的程式碼"
way_code_detail:
  en: "Run your solution to LeetCode 36 or 37, and see its bug"
  vi: "Chạy lời giải LeetCode 36 hay 37 của bạn để thấy lỗi"
  zh-Hans: "运行你的 LeetCode 36 或 37 题解，看看错在哪里"
  zh-Hant: "執行你的 LeetCode 36 或 37 題解，看看錯在哪裡"
way_example:
  en: "An example"
  vi: "Một ví dụ"
  zh-Hans: "看个例子"
  zh-Hant: "看個例子"
way_example_detail:
  en: "A puzzle that looks fine, and why it has no solution"
  vi: "Một đề trông ổn, và vì sao nó vô nghiệm"
  zh-Hans: "一道看似正常的题，以及它为什么无解"
  zh-Hant: "一道看似正常的題目，以及它為什麼無解"
privacy:
  en: "It all runs in your browser. Nothing is uploaded."
  vi: "Mọi thứ chạy trong trình duyệt của bạn. Không có gì được tải lên."
  zh-Hans: "一切都在你的浏览器中运行，不会上传任何内容。"
  zh-Hant: "一切都在你的瀏覽器中執行，不會上傳任何內容。"
loading:
  en: "Loading…"
  vi: "Đang tải…"
  zh-Hans: "正在加载…"
  zh-Hant: "正在載入…"
views_failed:
  en: "Proofs, hints and the other views did not load."
  vi: "Phần chứng minh, gợi ý và các mục khác không tải được."
  zh-Hans: "证明、提示和其他视图未能加载。"
  zh-Hant: "證明、提示和其他檢視未能載入。"
load_again:
  en: "Load them again"
  vi: "Tải lại"
  zh-Hans: "重新加载"
  zh-Hant: "重新載入"
possible:
  en: "candidates *{digits}"
  vi: "ứng viên *{digits}"
  zh-Hans: "候选数 *{digits}"
  zh-Hant: "候選數 *{digits}"
candidates:
  en: "centre pencil marks *{digits}"
  vi: "ghi chú giữa ô *{digits}"
  zh-Hans: "中央笔记 *{digits}"
  zh-Hant: "中央筆記 *{digits}"
centre:
  en: "Centre"
  vi: "Giữa ô"
  zh-Hans: "中央"
  zh-Hant: "中央"
digit_first:
  en: "Digit first"
  vi: "Số trước"
  zh-Hans: "先选数字"
  zh-Hant: "先選數字"
game_saved:
  en: "You have a saved game of this puzzle."
  vi: "Bạn có một ván đã lưu của đề này."
  zh-Hans: "这道题有已保存的进度。"
  zh-Hant: "這道題有已儲存的進度。"
start_afresh:
  en: "Start afresh"
  vi: "Bắt đầu lại"
  zh-Hans: "重新开始"
  zh-Hant: "重新開始"
go_on:
  en: "Go on with it"
  vi: "Chơi tiếp"
  zh-Hans: "继续"
  zh-Hant: "繼續"
reader_failed:
  en: "The reader for this kind of text did not load."
  vi: "Không tải được bộ đọc cho loại văn bản này."
  zh-Hans: "这类文本的读取器未能加载。"
  zh-Hant: "這類文字的讀取器未能載入。"
reading:
  en: "Reading…"
  vi: "Đang đọc…"
  zh-Hans: "正在读取…"
  zh-Hant: "正在讀取…"
look_up:
  en: "Ask sudokupad.app for it"
  vi: "Hỏi sudokupad.app"
  zh-Hans: "向 sudokupad.app 获取"
  zh-Hant: "向 sudokupad.app 取得"
mend_it:
  en: "*{problem} Mend it above, and press Enter."
  vi: "*{problem} Hãy sửa ở trên rồi nhấn Enter."
  zh-Hans: "*{problem}请在上方修改后按 Enter。"
  zh-Hant: "*{problem}請在上方修改後按 Enter。"
read_as_pair:
  en: "Two grids, taken as a puzzle and its answer."
  vi: "Hai bảng, được hiểu là đề và bài làm."
  zh-Hans: "两个盘面，已当作题目和它的答案。"
  zh-Hant: "兩個盤面，已當作題目和它的答案。"
open_first:
  en: "Open only the first"
  vi: "Chỉ mở bảng thứ nhất"
  zh-Hans: "只打开第一个"
  zh-Hant: "只開啟第一個"
open_second:
  en: "Open only the second"
  vi: "Chỉ mở bảng thứ hai"
  zh-Hans: "只打开第二个"
  zh-Hant: "只開啟第二個"
