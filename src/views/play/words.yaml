# A board that cannot be played
empty_title:
  en: "Pick a puzzle"
  vi: "Chọn một đề"
  zh-Hans: "选一道题"
  zh-Hant: "選一道題"
empty:
  en: "Paste or type the puzzle that you are stuck on, or start a new one."
  vi: "Dán hoặc gõ đề bạn đang bí, hoặc bắt đầu một đề mới."
  zh-Hans: "粘贴或输入难住你的题目，或者开始一道新题。"
  zh-Hant: "貼上或輸入難住你的題目，或者開始一道新題。"
not_unique_title:
  en: "Not a puzzle yet"
  vi: "Chưa thành một đề"
  zh-Hans: "还不是一道题"
  zh-Hant: "還不是一道題"
clues_repeat:
  en: "A digit repeats among the clues, so there is nothing to hint at."
  vi: "Các số cho sẵn bị trùng, nên chưa thể gợi ý."
  zh-Hans: "已知数中有重复，所以无法提示。"
  zh-Hant: "已知數中有重複，所以無法提示。"
clues_unsolvable:
  en: "These clues have no solution, so there is nothing to hint at."
  vi: "Các số cho sẵn này không có lời giải, nên chưa thể gợi ý."
  zh-Hans: "这些已知数无解，所以无法提示。"
  zh-Hant: "這些已知數無解，所以無法提示。"
rules_unsolvable:
  en: "This puzzle has no solution under its rules, so there is nothing to hint at."
  vi: "Đề này không có lời giải theo các luật của nó, nên chưa thể gợi ý."
  zh-Hans: "按它的规则，这道题无解，所以无法提示。"
  zh-Hant: "依它的規則，這道題無解，所以無法提示。"
clues_multiple:
  en: "These clues allow more than one solution, so logic alone cannot finish the grid. A clue may be missing."
  vi: "Các số cho sẵn này có nhiều lời giải, nên chỉ suy luận thì không điền hết được. Có thể đề còn thiếu số."
  zh-Hans: "这些已知数不止一个解，光靠推理填不完。也许漏了一个已知数。"
  zh-Hant: "這些已知數不只一個解，光靠推理填不完。也許漏了一個已知數。"
typed_as_clues:
  en: "Were you solving? Digits count as clues until you lock the puzzle: undo yours, then lock it."
  vi: "Bạn đang giải dở? Khi chưa khóa đề, số bạn gõ được tính là số cho sẵn: hãy hoàn tác rồi khóa đề."
  zh-Hans: "正在解题吗？锁定之前，输入的数字都算已知数：请先撤销，再锁定。"
  zh-Hant: "正在解題嗎？鎖定之前，輸入的數字都算已知數：請先復原，再鎖定。"
see_why:
  en: "See why"
  vi: "Xem lý do"
  zh-Hans: "查看原因"
  zh-Hant: "查看原因"
new_puzzle:
  en: "New puzzle"
  vi: "Đề mới"
  zh-Hans: "新题目"
  zh-Hant: "新題目"
more_choices:
  en: "More choices"
  vi: "Thêm lựa chọn"
  zh-Hans: "更多选项"
  zh-Hant: "更多選項"
# Playing
unlocked:
  en: "Lock the clues before you start, so that your digits are kept apart from them."
  vi: "Hãy khóa đề trước khi giải, để số bạn điền được tách khỏi số cho sẵn."
  zh-Hans: "开始前请锁定已知数，把它们和你填的数字分开。"
  zh-Hant: "開始前請鎖定已知數，把它們和你填的數字分開。"
lock_clues:
  en: "Lock the clues"
  vi: "Khóa các số cho sẵn"
  zh-Hans: "锁定已知数"
  zh-Hant: "鎖定已知數"
solved_title:
  en: "Solved"
  vi: "Đã giải xong"
  zh-Hans: "解出来了"
  zh-Hant: "解出來了"
solved:
  en: "Every digit is in its place."
  vi: "Mọi số đều đã đúng chỗ."
  zh-Hans: "每个数字都各就各位。"
  zh-Hant: "每個數字都各就各位。"
fill_candidates:
  en: "Fill candidates"
  vi: "Điền ứng viên"
  zh-Hans: "填入候选数"
  zh-Hant: "填入候選數"
clear_marks:
  en: "Clear marks"
  vi: "Xóa ghi chú"
  zh-Hans: "清除笔记"
  zh-Hant: "清除筆記"
solution_hides:
  en: "The solution is covering the grid. Hide it to see this drawn."
  vi: "Lời giải đang che bảng. Hãy ẩn nó để xem hình minh họa."
  zh-Hans: "答案正盖在盘面上。隐藏答案即可看到图示。"
  zh-Hant: "答案正蓋在盤面上。隱藏答案即可看到圖示。"
# Hints
idle_title:
  en: "Stuck?"
  vi: "Bạn đang bí?"
  zh-Hans: "卡住了？"
  zh-Hant: "卡住了？"
idle:
  en: "A hint starts with where to look. You choose how much more to see."
  vi: "Gợi ý bắt đầu bằng chỗ cần nhìn. Xem thêm bao nhiêu là tùy bạn."
  zh-Hans: "提示先告诉你看哪里，再看多少由你决定。"
  zh-Hant: "提示先告訴你看哪裡，再看多少由你決定。"
hint:
  en: "Hint"
  vi: "Gợi ý"
  zh-Hans: "提示"
  zh-Hant: "提示"
hint_stage:
  en: "Hint, *{stage} of 3"
  vi: "Gợi ý, *{stage}/3"
  zh-Hans: "提示 *{stage}/3"
  zh-Hant: "提示 *{stage}/3"
name_technique:
  en: "Which technique?"
  vi: "Kỹ thuật nào?"
  zh-Hans: "用什么技巧？"
  zh-Hant: "用什麼技巧？"
show_step:
  en: "Show the step"
  vi: "Xem bước giải"
  zh-Hans: "显示这一步"
  zh-Hant: "顯示這一步"
apply:
  en: "Apply it"
  vi: "Áp dụng"
  zh-Hans: "应用这一步"
  zh-Hant: "套用這一步"
applied_title:
  en: "Step applied"
  vi: "Đã áp dụng"
  zh-Hans: "已应用"
  zh-Hant: "已套用"
found_title:
  en: "You found it"
  vi: "Bạn đã tìm ra"
  zh-Hans: "你找到了"
  zh-Hant: "你找到了"
seeking:
  en: "Looking for the easiest step…"
  vi: "Đang tìm bước dễ nhất…"
  zh-Hans: "正在寻找最简单的一步…"
  zh-Hant: "正在尋找最簡單的一步…"
link_by_link:
  en: "Link by link"
  vi: "Từng mắt xích"
  zh-Hans: "逐步推导"
  zh-Hant: "逐步推導"
case:
  en: "Case *{number}"
  vi: "Trường hợp *{number}"
  zh-Hans: "情况 *{number}"
  zh-Hant: "情況 *{number}"
strong_link:
  en: "so this is right"
  vi: "nên số này đúng"
  zh-Hans: "推出成立"
  zh-Hant: "推出成立"
weak_link:
  en: "so this is wrong"
  vi: "nên số này sai"
  zh-Hans: "推出不成立"
  zh-Hant: "推出不成立"
# The whole path
walk:
  en: "Walk the whole path"
  vi: "Xem toàn bộ cách giải"
  zh-Hans: "查看完整解法"
  zh-Hant: "查看完整解法"
step_of:
  en: "Step *{number} of *{count}"
  vi: "Bước *{number}/*{count}"
  zh-Hans: "第 *{number} 步，共 *{count} 步"
  zh-Hant: "第 *{number} 步，共 *{count} 步"
step:
  en: "Step"
  vi: "Bước"
  zh-Hans: "步骤"
  zh-Hant: "步驟"
next_step:
  en: "Next"
  vi: "Tiếp"
  zh-Hans: "下一步"
  zh-Hant: "下一步"
previous_step:
  en: "Previous"
  vi: "Trước"
  zh-Hans: "上一步"
  zh-Hant: "上一步"
hardest_step:
  en: "Hardest"
  vi: "Khó nhất"
  zh-Hans: "最难一步"
  zh-Hant: "最難一步"
apply_so_far:
  en: "Apply so far"
  vi: "Áp dụng đến đây"
  zh-Hans: "应用到这里"
  zh-Hant: "套用到這裡"
seeking_more:
  en: "Finding further steps…"
  vi: "Đang tìm các bước tiếp theo…"
  zh-Hans: "正在寻找后续步骤…"
  zh-Hant: "正在尋找後續步驟…"
# Checking and revealing
check_work:
  en: "Check my work"
  vi: "Kiểm tra bài làm"
  zh-Hans: "检查我的作答"
  zh-Hant: "檢查我的作答"
all_right_title:
  en: "All right so far"
  vi: "Đến giờ đều đúng"
  zh-Hans: "目前全对"
  zh-Hant: "目前全對"
no_mistakes:
  en: "There is no mistake on the grid."
  vi: "Trên bảng không có lỗi nào."
  zh-Hans: "盘面上没有错误。"
  zh-Hant: "盤面上沒有錯誤。"
nothing_title:
  en: "Nothing to check yet"
  vi: "Chưa có gì để kiểm tra"
  zh-Hans: "还没有可检查的内容"
  zh-Hant: "還沒有可檢查的內容"
nothing_to_check:
  en: "The grid holds only clues, and they have exactly one solution."
  vi: "Bảng mới chỉ có các số cho sẵn, và chúng có đúng một lời giải."
  zh-Hans: "盘面上只有已知数，它们恰有一个解。"
  zh-Hant: "盤面上只有已知數，它們恰有一個解。"
one_cell_left:
  en: "1 cell to go."
  vi: "Còn 1 ô."
  zh-Hans: "还剩 1 格。"
  zh-Hant: "還剩 1 格。"
cells_left:
  en: "*{count} cells to go."
  vi: "Còn *{count} ô."
  zh-Hans: "还剩 *{count} 格。"
  zh-Hant: "還剩 *{count} 格。"
mistake_title:
  en: "Something is off"
  vi: "Có chỗ chưa đúng"
  zh-Hans: "有地方不对"
  zh-Hant: "有地方不對"
mistake_blocks:
  en: "There is a mistake on the grid, and a hint built on it would mislead you. Look for it yourself, or ask."
  vi: "Trên bảng có lỗi, và gợi ý dựa trên đó sẽ khiến bạn lạc hướng. Bạn có thể tự tìm hoặc nhờ chỉ chỗ."
  zh-Hans: "盘面上有错，在此基础上的提示会误导你。可以自己找，也可以让我指出来。"
  zh-Hant: "盤面上有錯，在此基礎上的提示會誤導你。可以自己找，也可以讓我指出來。"
show_mistake:
  en: "Show me where"
  vi: "Chỉ chỗ sai"
  zh-Hans: "指出位置"
  zh-Hant: "指出位置"
wrong_entry:
  en: "The *{digit} in *{cell} is wrong."
  vi: "Số *{digit} ở *{cell} bị sai."
  zh-Hans: "*{cell} 的 *{digit} 填错了。"
  zh-Hant: "*{cell} 的 *{digit} 填錯了。"
lost_candidate:
  en: "The right digit has been removed from the candidates of *{cell}."
  vi: "Số đúng đã bị loại khỏi các ứng viên của *{cell}."
  zh-Hans: "*{cell} 的正确数字被从候选数中删掉了。"
  zh-Hant: "*{cell} 的正確數字被從候選數中刪掉了。"
short_marks:
  en: "The marks in *{cell} leave out its digit. That is fine if you have not finished marking it."
  vi: "Ghi chú ở *{cell} chưa có số đúng. Không sao nếu bạn chưa ghi xong ô này."
  zh-Hans: "*{cell} 的笔记里没有正确的数字。如果还没记完，那就没关系。"
  zh-Hant: "*{cell} 的筆記裡沒有正確的數字。如果還沒記完，那就沒關係。"
one_more_mistake:
  en: "1 more cell is like it."
  vi: "Còn 1 ô nữa như vậy."
  zh-Hans: "还有 1 格也是如此。"
  zh-Hant: "還有 1 格也是如此。"
more_mistakes:
  en: "*{count} more cells are like it."
  vi: "Còn *{count} ô nữa như vậy."
  zh-Hans: "还有 *{count} 格也是如此。"
  zh-Hant: "還有 *{count} 格也是如此。"
erase_entry:
  en: "Erase it"
  vi: "Xóa số này"
  zh-Hans: "擦掉它"
  zh-Hant: "擦掉它"
restore_candidates:
  en: "Restore its candidates"
  vi: "Khôi phục ứng viên"
  zh-Hans: "恢复候选数"
  zh-Hant: "恢復候選數"
go_back:
  en: "Go back to before the first mistake"
  vi: "Quay về trước lỗi đầu tiên"
  zh-Hans: "回到第一个错误之前"
  zh-Hant: "回到第一個錯誤之前"
went_back_title:
  en: "Back on track"
  vi: "Đã trở lại đúng hướng"
  zh-Hans: "回到正轨"
  zh-Hant: "回到正軌"
reveal:
  en: "Reveal a cell"
  vi: "Mở một ô"
  zh-Hans: "揭示一格"
  zh-Hant: "揭示一格"
reveal_cell:
  en: "Reveal *{cell}"
  vi: "Mở *{cell}"
  zh-Hans: "揭示 *{cell}"
  zh-Hant: "揭示 *{cell}"
select_a_cell:
  en: "Select an empty cell on the grid, then reveal it."
  vi: "Hãy chọn một ô trống trên bảng rồi mở nó."
  zh-Hans: "先在盘面上选一个空格，再揭示它。"
  zh-Hant: "先在盤面上選一個空格，再揭示它。"
revealed:
  en: "*{cell} is *{digit}."
  vi: "*{cell} là *{digit}."
  zh-Hans: "*{cell} 是 *{digit}。"
  zh-Hant: "*{cell} 是 *{digit}。"
# The rating
difficulty:
  en: "Difficulty"
  vi: "Độ khó"
  zh-Hans: "难度"
  zh-Hant: "難度"
rating_scale:
  en: "*{rating} on the Sudoku Explainer scale"
  vi: "*{rating} theo thang Sudoku Explainer"
  zh-Hans: "Sudoku Explainer 难度 *{rating}"
  zh-Hant: "Sudoku Explainer 難度 *{rating}"
hardest:
  en: "Hardest technique: *{technique}"
  vi: "Kỹ thuật khó nhất: *{technique}"
  zh-Hans: "最难的技巧：*{technique}"
  zh-Hant: "最難的技巧：*{technique}"
rating_underway:
  en: "Rating the puzzle…"
  vi: "Đang đánh giá độ khó…"
  zh-Hans: "正在评定难度…"
  zh-Hant: "正在評定難度…"
plot:
  en: "Difficulty along the path. It peaks at *{rating}, in step *{number} of *{count}."
  vi: "Độ khó qua từng bước. Cao nhất là *{rating}, ở bước *{number}/*{count}."
  zh-Hans: "各步的难度。最高为 *{rating}，在第 *{number} 步，共 *{count} 步。"
  zh-Hant: "各步的難度。最高為 *{rating}，在第 *{number} 步，共 *{count} 步。"
techniques_used:
  en: "Steps by technique (*{count})"
  vi: "Các bước theo kỹ thuật (*{count})"
  zh-Hans: "各技巧的步数（*{count}）"
  zh-Hant: "各技巧的步數（*{count}）"
# Waiting for a worker
checking_clues:
  en: "Checking the clues…"
  vi: "Đang kiểm tra đề…"
  zh-Hans: "正在检查已知数…"
  zh-Hant: "正在檢查已知數…"
# Generate
generate_title:
  en: "Make new puzzles"
  vi: "Tạo đề mới"
  zh-Hans: "生成新题"
  zh-Hant: "產生新題"
generate_intro:
  en: "Each has exactly one solution, and is made on your device."
  vi: "Mỗi đề có đúng một lời giải và được tạo ngay trên máy của bạn."
  zh-Hans: "每道题都恰有一个解，在你的设备上生成。"
  zh-Hant: "每道題都恰有一個解，在你的裝置上產生。"
by_technique:
  en: "By technique…"
  vi: "Theo kỹ thuật…"
  zh-Hans: "按技巧…"
  zh-Hant: "依技巧…"
symmetry:
  en: "Symmetry"
  vi: "Đối xứng"
  zh-Hans: "对称"
  zh-Hant: "對稱"
no_symmetry:
  en: "None"
  vi: "Không"
  zh-Hans: "无"
  zh-Hant: "無"
half_turn:
  en: "Half turn"
  vi: "Xoay 180°"
  zh-Hans: "旋转 180°"
  zh-Hant: "旋轉 180°"
quarter_turn:
  en: "Quarter turn"
  vi: "Xoay 90°"
  zh-Hans: "旋转 90°"
  zh-Hant: "旋轉 90°"
mirror:
  en: "Mirror"
  vi: "Trái phải"
  zh-Hans: "左右镜像"
  zh-Hant: "左右鏡像"
diagonal:
  en: "Diagonal"
  vi: "Đường chéo"
  zh-Hans: "对角线"
  zh-Hant: "對角線"
how_many:
  en: "How many"
  vi: "Số lượng"
  zh-Hans: "数量"
  zh-Hant: "數量"
seed:
  en: "Seed"
  vi: "Số hạt giống"
  zh-Hans: "种子"
  zh-Hant: "種子"
random_seed:
  en: "Random"
  vi: "Ngẫu nhiên"
  zh-Hans: "随机"
  zh-Hant: "隨機"
bad_seed:
  en: "A seed is a whole number from 0 to *{largest}. Leave it empty for a random one."
  vi: "Số hạt giống là số nguyên từ 0 đến *{largest}. Để trống nếu muốn ngẫu nhiên."
  zh-Hans: "种子是 0 到 *{largest} 的整数。留空则随机。"
  zh-Hant: "種子是 0 到 *{largest} 的整數。留空則隨機。"
generate:
  en: "Make puzzles"
  vi: "Tạo các đề"
  zh-Hans: "生成题目"
  zh-Hant: "產生題目"
generating:
  en: "Making puzzle *{number} of *{count}…"
  vi: "Đang tạo đề *{number}/*{count}…"
  zh-Hans: "正在生成第 *{number} 题，共 *{count} 题…"
  zh-Hant: "正在產生第 *{number} 題，共 *{count} 題…"
gave_up:
  en: "No more such puzzles turned up. Try another symmetry or seed."
  vi: "Không tìm thêm được đề như vậy. Hãy thử kiểu đối xứng hoặc số hạt giống khác."
  zh-Hans: "没能再找到这样的题目。请换一种对称或种子。"
  zh-Hant: "沒能再找到這樣的題目。請換一種對稱或種子。"
series:
  en: "*{target} · seed *{seed}"
  vi: "*{target} · hạt giống *{seed}"
  zh-Hans: "*{target} · 种子 *{seed}"
  zh-Hant: "*{target} · 種子 *{seed}"
any_level:
  en: "Any difficulty"
  vi: "Độ khó bất kỳ"
  zh-Hans: "难度不限"
  zh-Hant: "難度不限"
play:
  en: "Play"
  vi: "Chơi"
  zh-Hans: "开始"
  zh-Hant: "開始"
play_puzzle:
  en: "Play puzzle *{number}"
  vi: "Chơi đề *{number}"
  zh-Hans: "开始第 *{number} 题"
  zh-Hant: "開始第 *{number} 題"
same_in_cli:
  en: "The same puzzles on the command line:"
  vi: "Tạo đúng các đề này bằng dòng lệnh:"
  zh-Hans: "在命令行生成同样的题目："
  zh-Hant: "在命令列產生同樣的題目："
pause:
  en: "Pause"
  vi: "Tạm dừng"
  zh-Hans: "暂停"
  zh-Hant: "暫停"
resume:
  en: "Resume"
  vi: "Chơi tiếp"
  zh-Hans: "继续"
  zh-Hant: "繼續"
hide_timer:
  en: "Hide the timer"
  vi: "Ẩn đồng hồ"
  zh-Hans: "隐藏计时"
  zh-Hant: "隱藏計時"
show_timer:
  en: "Show the timer"
  vi: "Hiện đồng hồ"
  zh-Hans: "显示计时"
  zh-Hant: "顯示計時"
time_played:
  en: "Time played"
  vi: "Thời gian chơi"
  zh-Hans: "用时"
  zh-Hant: "用時"
solved_in:
  en: "Every digit is in its place. Your time: *{time}."
  vi: "Mọi chữ số đều đúng chỗ. Thời gian của bạn: *{time}."
  zh-Hans: "每个数字都已就位。用时 *{time}。"
  zh-Hant: "每個數字都已就位。用時 *{time}。"
next_puzzle:
  en: "Next puzzle"
  vi: "Đề tiếp theo"
  zh-Hans: "下一题"
  zh-Hant: "下一題"
restart:
  en: "Start again"
  vi: "Làm lại từ đầu"
  zh-Hans: "从头再来"
  zh-Hant: "從頭再來"
size_digits:
  en: "Digits"
  vi: "Chữ số"
  zh-Hans: "数字"
  zh-Hant: "數字"
size_board:
  en: "Board"
  vi: "Bảng"
  zh-Hans: "盘面"
  zh-Hant: "盤面"
size_boxes:
  en: "Boxes"
  vi: "Khối"
  zh-Hans: "宫"
  zh-Hant: "宮"
size_rows:
  en: "Rows"
  vi: "Số hàng"
  zh-Hans: "行数"
  zh-Hant: "橫列數"
size_columns:
  en: "Columns"
  vi: "Số cột"
  zh-Hans: "列数"
  zh-Hant: "直行數"
size_common:
  en: "Common"
  vi: "Thông dụng"
  zh-Hans: "常见"
  zh-Hant: "常見"
size_other:
  en: "Other"
  vi: "Khác"
  zh-Hans: "其他"
  zh-Hant: "其他"
size_rectangle:
  en: "Rectangle of 3×3 boxes"
  vi: "Hình chữ nhật gồm các khối 3×3"
  zh-Hans: "由 3×3 宫组成的矩形"
  zh-Hant: "由 3×3 宮組成的矩形"
size_irregular:
  en: "Irregular"
  vi: "Không đều"
  zh-Hans: "不规则"
  zh-Hant: "不規則"
size_no_boxes:
  en: "None"
  vi: "Không có"
  zh-Hans: "无"
  zh-Hant: "無"
dropped_digits:
  en: "Digits that no longer fit: *{count}. Undo brings them back."
  vi: "Số chữ số không còn vừa bảng: *{count}. Hoàn tác để lấy lại."
  zh-Hans: "有 *{count} 个数字已放不下。撤销可以找回。"
  zh-Hant: "有 *{count} 個數字已放不下。復原可以找回。"
dropped_regions:
  en: "The irregular regions were taken off. Undo brings them back."
  vi: "Các vùng bất quy tắc đã bị bỏ. Hoàn tác để lấy lại."
  zh-Hans: "不规则区域已被移除。撤销可以找回。"
  zh-Hant: "不規則區域已被移除。復原可以找回。"
dropped_rules:
  en: "The rules do not fit the new size, and were taken off. Undo brings them back."
  vi: "Các luật không hợp với kích thước mới nên đã bị bỏ. Hoàn tác để lấy lại."
  zh-Hans: "规则不适用于新的大小，已被移除。撤销可以找回。"
  zh-Hant: "規則不適用於新的大小，已被移除。復原可以找回。"
technique:
  en: "Technique"
  vi: "Kỹ thuật"
  zh-Hans: "技巧"
  zh-Hant: "技巧"
no_offline_copy:
  en: "A download failed, so there is no offline copy yet. The page will try again."
  vi: "Một tệp tải không được nên chưa có bản ngoại tuyến. Trang sẽ thử lại."
  zh-Hans: "有文件下载失败，因此还没有离线副本。页面会再试。"
  zh-Hant: "有檔案下載失敗，因此還沒有離線副本。頁面會再試。"
kind:
  en: "Kind"
  vi: "Loại"
  zh-Hans: "类型"
  zh-Hant: "類型"
undecided:
  en: "Parts of this puzzle were not read, and the rules that were read do not settle it. You can play it, but hints, checks and a level need all of its rules."
  vi: "Một số phần của đề này chưa đọc được, và các luật đã đọc chưa đủ để kết luận. Bạn vẫn chơi được, nhưng gợi ý, kiểm tra và độ khó cần đủ mọi luật."
  zh-Hans: "这道题有些部分未能读取，而已读取的规则不足以判定它。你仍然可以玩，但提示、检查和难度需要全部规则。"
  zh-Hant: "這道題有些部分未能讀取，而已讀取的規則不足以判定它。你仍然可以玩，但提示、檢查和難度需要全部規則。"
