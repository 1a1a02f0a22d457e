# The view
title:
  en: "LeetCode 36 and 37, on your own board"
  vi: "LeetCode 36 và 37 trên chính bảng của bạn"
  zh-Hans: "用你自己的盘面学 LeetCode 36 和 37"
  zh-Hant: "用你自己的盤面學 LeetCode 36 和 37"
chapters:
  en: "Lessons"
  vi: "Các bài học"
  zh-Hans: "课程"
  zh-Hant: "課程"
chapter_validator:
  en: "36 · Validate"
  vi: "36 · Kiểm tra"
  zh-Hans: "36 · 验证"
  zh-Hant: "36 · 驗證"
chapter_boxes:
  en: "Box index"
  vi: "Chỉ số khối"
  zh-Hans: "宫的下标"
  zh-Hant: "宮的索引"
chapter_search:
  en: "37 · Backtrack"
  vi: "37 · Quay lui"
  zh-Hans: "37 · 回溯"
  zh-Hant: "37 · 回溯"
chapter_solutions:
  en: "Solutions"
  vi: "Mã lời giải"
  zh-Hans: "题解代码"
  zh-Hant: "題解程式碼"
chapter_pack:
  en: "Test my solution"
  vi: "Kiểm thử bài của tôi"
  zh-Hans: "测试我的代码"
  zh-Hant: "測試我的程式"
your_board:
  en: "Your board: *{shape}, *{clues}."
  vi: "Bảng của bạn: *{shape}, *{clues}."
  zh-Hans: "你的盘面：*{shape}，*{clues}。"
  zh-Hant: "你的盤面：*{shape}，*{clues}。"
stand_in:
  en: "Your board is empty, so this is LeetCode's first example."
  vi: "Bảng của bạn đang trống, nên đây là ví dụ 1 của LeetCode."
  zh-Hans: "你的盘面是空的，这里先用 LeetCode 的示例 1。"
  zh-Hant: "你的盤面是空的，這裡先用 LeetCode 的範例 1。"
other_geometry:
  en: "These lessons are for plain boards with 3×3 boxes, so this is LeetCode's first example."
  vi: "Các bài học này dành cho bảng thường với khối 3×3, nên đây là ví dụ đầu tiên của LeetCode."
  zh-Hans: "这些课程只适用于 3×3 宫的普通盘面，所以这里用的是 LeetCode 的第一个示例。"
  zh-Hant: "這些課程只適用於 3×3 宮的普通盤面，所以這裡用的是 LeetCode 的第一個範例。"
example_one:
  en: "Example 1"
  vi: "Ví dụ 1"
  zh-Hans: "示例 1"
  zh-Hant: "範例 1"
example_two:
  en: "Example 2"
  vi: "Ví dụ 2"
  zh-Hans: "示例 2"
  zh-Hant: "範例 2"
example_unsolvable:
  en: "Valid, yet unsolvable"
  vi: "Hợp lệ nhưng vô nghiệm"
  zh-Hans: "有效却无解"
  zh-Hant: "有效卻無解"
example_guesses:
  en: "Needs guesses"
  vi: "Phải đoán"
  zh-Hans: "需要猜测"
  zh-Hant: "需要猜測"
example_slow:
  en: "Slow row by row"
  vi: "Chậm khi đi từng hàng"
  zh-Hans: "逐行搜索很慢"
  zh-Hant: "逐列搜尋很慢"
edit_board:
  en: "Edit the board"
  vi: "Sửa bảng"
  zh-Hans: "编辑盘面"
  zh-Hant: "編輯盤面"
engine_failed:
  en: "The engine could not run. Check your connection."
  vi: "Không chạy được bộ máy. Hãy kiểm tra kết nối."
  zh-Hans: "引擎未能运行，请检查网络连接。"
  zh-Hant: "引擎未能執行，請檢查網路連線。"
board:
  en: "Board"
  vi: "Bảng"
  zh-Hans: "盘面"
  zh-Hant: "盤面"
code:
  en: "Code"
  vi: "Mã"
  zh-Hans: "代码"
  zh-Hant: "程式碼"
code_language:
  en: "Programming language"
  vi: "Ngôn ngữ lập trình"
  zh-Hans: "编程语言"
  zh-Hant: "程式語言"
copy:
  en: "Copy"
  vi: "Sao chép"
  zh-Hans: "复制"
  zh-Hant: "複製"
copied:
  en: "Copied"
  vi: "Đã sao chép"
  zh-Hans: "已复制"
  zh-Hant: "已複製"
copy_failed:
  en: "Select the text and copy it"
  vi: "Hãy bôi đen rồi sao chép"
  zh-Hans: "请选中文本后复制"
  zh-Hant: "請選取文字後複製"
other_shape:
  en: "The code is LeetCode's, for a 9×9. This run uses *{rows} rows, *{columns} columns and `(i/3)**{stacks} + j/3`."
  vi: "Mã này viết cho bảng 9×9 của LeetCode. Lần chạy này dùng *{rows} hàng, *{columns} cột và `(i/3)**{stacks} + j/3`."
  zh-Hans: "代码按 LeetCode 的 9×9 编写。本次运行使用 *{rows} 行、*{columns} 列和 `(i/3)**{stacks} + j/3`。"
  zh-Hant: "程式碼依 LeetCode 的 9×9 撰寫。這次執行使用 *{rows} 橫列、*{columns} 直行和 `(i/3)**{stacks} + j/3`。"
digit_group_separator:
  en: ","
  vi: "."
  zh-Hans: ","
  zh-Hant: ","

# The player
playback:
  en: "Playback"
  vi: "Điều khiển phát"
  zh-Hans: "播放控制"
  zh-Hant: "播放控制"
first_step:
  en: "First step"
  vi: "Bước đầu"
  zh-Hans: "第一步"
  zh-Hant: "第一步"
step_back:
  en: "Step back"
  vi: "Lùi một bước"
  zh-Hans: "后退一步"
  zh-Hant: "後退一步"
play:
  en: "Play"
  vi: "Chạy"
  zh-Hans: "播放"
  zh-Hant: "播放"
pause:
  en: "Pause"
  vi: "Tạm dừng"
  zh-Hans: "暂停"
  zh-Hant: "暫停"
step_forward:
  en: "Step forward"
  vi: "Tiến một bước"
  zh-Hans: "前进一步"
  zh-Hant: "前進一步"
last_step:
  en: "Last step"
  vi: "Bước cuối"
  zh-Hans: "最后一步"
  zh-Hant: "最後一步"
timeline:
  en: "Timeline"
  vi: "Dòng thời gian"
  zh-Hans: "时间轴"
  zh-Hant: "時間軸"
step_of:
  en: "Step *{step} of *{last}"
  vi: "Bước *{step} / *{last}"
  zh-Hans: "第 *{step} 步，共 *{last} 步"
  zh-Hant: "第 *{step} 步，共 *{last} 步"
speed:
  en: "Speed"
  vi: "Tốc độ"
  zh-Hans: "速度"
  zh-Hant: "速度"
per_second:
  en: "*{steps}/s"
  vi: "*{steps} bước/giây"
  zh-Hans: "*{steps} 步/秒"
  zh-Hant: "*{steps} 步/秒"
keys:
  en: "Keys in this panel: `←` `→` step, `Space` plays, `Home` `End` jump, `-` `+` set the speed."
  vi: "Phím trong khung này: `←` `→` đi từng bước, `Space` chạy, `Home` `End` về đầu hay cuối, `-` `+` đổi tốc độ."
  zh-Hans: "此面板内的按键：`←` `→` 单步，`Space` 播放，`Home` `End` 跳到首尾，`-` `+` 调速。"
  zh-Hant: "此面板內的按鍵：`←` `→` 單步，`Space` 播放，`Home` `End` 跳到首尾，`-` `+` 調速。"

# The validator
validator_idea:
  en: "Walk the board once. Each row, column and box remembers the digits that it has seen. The first digit that one of them has seen before ends the walk."
  vi: "Duyệt bảng một lượt. Mỗi hàng, cột và khối ghi nhớ các số đã gặp. Hễ gặp lại một số đã nhớ thì dừng."
  zh-Hans: "把盘面遍历一遍。每行、每列、每宫都记住自己见过的数字，一旦再次遇到就立即结束。"
  zh-Hant: "把盤面走訪一遍。每個橫列、直行和宮都記住自己見過的數字，一旦再次遇到就立即結束。"
remember_with:
  en: "Remember digits in"
  vi: "Ghi nhớ các số bằng"
  zh-Hans: "记录数字的方式"
  zh-Hant: "記錄數字的方式"
sets:
  en: "Hash sets"
  vi: "Tập băm"
  zh-Hans: "哈希集合"
  zh-Hant: "雜湊集合"
arrays:
  en: "Arrays"
  vi: "Mảng"
  zh-Hans: "数组"
  zh-Hant: "陣列"
masks:
  en: "Bit masks"
  vi: "Mặt nạ bit"
  zh-Hans: "位掩码"
  zh-Hant: "位元遮罩"
sets_idea:
  en: "A set for each row, column and box holds the digits themselves. It is the easiest to get right."
  vi: "Mỗi hàng, cột, khối có một tập chứa chính các số. Cách này dễ viết đúng nhất."
  zh-Hans: "每行、每列、每宫各用一个集合直接存放数字，最不容易写错。"
  zh-Hant: "每個橫列、直行和宮各用一個集合直接存放數字，最不容易寫錯。"
arrays_idea:
  en: "There are only nine digits, so nine flags replace a set. Digit `d` has slot `d - 1`."
  vi: "Chỉ có chín chữ số, nên chín cờ thay được một tập. Số `d` nằm ở vị trí `d - 1`."
  zh-Hans: "数字只有九个，九个标志就能代替集合。数字 `d` 对应下标 `d - 1`。"
  zh-Hant: "數字只有九個，九個旗標就能取代集合。數字 `d` 對應索引 `d - 1`。"
masks_idea:
  en: "The nine flags fit in one integer: `&` asks and `|` adds. Digit 1 is the rightmost bit."
  vi: "Chín cờ nằm gọn trong một số nguyên: `&` để hỏi, `|` để thêm. Số 1 là bit ngoài cùng bên phải."
  zh-Hans: "九个标志可以装进一个整数：`&` 查询，`|` 加入。数字 1 是最右边的一位。"
  zh-Hant: "九個旗標可以裝進一個整數：`&` 查詢，`|` 加入。數字 1 是最右邊的位元。"
scan_start:
  en: "All *{count} stores start empty. Press Play, or step forward."
  vi: "Cả *{count} bộ nhớ ban đầu đều rỗng. Hãy bấm Chạy hoặc tiến từng bước."
  zh-Hans: "*{count} 份记录起初都是空的。请按“播放”，或单步前进。"
  zh-Hant: "*{count} 份紀錄起初都是空的。請按「播放」，或單步前進。"
scan_skip:
  en: "*{cell} is `.`, and an empty cell breaks no rule. Skip it."
  vi: "*{cell} là `.`, mà ô trống thì không phạm luật nào. Bỏ qua."
  zh-Hans: "*{cell} 是 `.`，空格不违反任何规则，跳过。"
  zh-Hant: "*{cell} 是 `.`，空格不違反任何規則，跳過。"
scan_read:
  en: "*{cell} holds *{digit}."
  vi: "*{cell} chứa số *{digit}."
  zh-Hans: "*{cell} 是 *{digit}。"
  zh-Hant: "*{cell} 是 *{digit}。"
scan_read_slot:
  en: "*{cell} holds *{digit}, whose slot is `*{sum}`."
  vi: "*{cell} chứa số *{digit}, ở vị trí `*{sum}`."
  zh-Hans: "*{cell} 是 *{digit}，对应下标 `*{sum}`。"
  zh-Hant: "*{cell} 是 *{digit}，對應索引 `*{sum}`。"
scan_read_bit:
  en: "*{cell} holds *{digit}, whose bit is `*{sum}`."
  vi: "*{cell} chứa số *{digit}, ứng với bit `*{sum}`."
  zh-Hans: "*{cell} 是 *{digit}，对应的位是 `*{sum}`。"
  zh-Hant: "*{cell} 是 *{digit}，對應的位元是 `*{sum}`。"
scan_box:
  en: "Which box is that? Dividing by 3 drops the remainder: `*{sum}`."
  vi: "Ô này thuộc khối nào? Chia cho 3 và bỏ phần dư: `*{sum}`."
  zh-Hans: "它在哪一宫？除以 3 并舍去余数：`*{sum}`。"
  zh-Hant: "它在哪一宮？除以 3 並捨去餘數：`*{sum}`。"
scan_new:
  en: "Has *{digit} been seen in *{stores}? No, in none of them."
  vi: "Số *{digit} đã có trong *{stores} chưa? Chưa có ở đâu cả."
  zh-Hans: "*{stores} 见过 *{digit} 吗？都没有。"
  zh-Hant: "*{stores} 見過 *{digit} 嗎？都沒有。"
scan_seen:
  en: "Has *{digit} been seen? Yes: it is already in *{stores}."
  vi: "Đã gặp số *{digit} chưa? Rồi: nó đã có trong *{stores}."
  zh-Hans: "见过 *{digit} 吗？见过：它已经在 *{stores} 里了。"
  zh-Hant: "見過 *{digit} 嗎？見過：它已經在 *{stores} 裡了。"
scan_store:
  en: "Remember *{digit} in *{stores}."
  vi: "Ghi số *{digit} vào *{stores}."
  zh-Hans: "把 *{digit} 记入 *{stores}。"
  zh-Hant: "把 *{digit} 記入 *{stores}。"
scan_false:
  en: "Return `false`: the *{digit} at *{cell} repeats the one at *{earlier}, in *{units}."
  vi: "Trả về `false`: số *{digit} ở *{cell} trùng với ô *{earlier}, trong *{units}."
  zh-Hans: "返回 `false`：*{cell} 的 *{digit} 与 *{earlier} 在*{units}重复。"
  zh-Hant: "回傳 `false`：*{cell} 的 *{digit} 與 *{earlier} 在*{units}重複。"
scan_true:
  en: "Return `true`: every cell was read and no digit repeats."
  vi: "Trả về `true`: đã đọc hết các ô và không có số nào trùng."
  zh-Hans: "返回 `true`：所有格子都已读完，没有数字重复。"
  zh-Hant: "回傳 `true`：所有格子都已讀完，沒有數字重複。"
cell_stores:
  en: "This cell's three stores"
  vi: "Ba bộ nhớ của ô này"
  zh-Hans: "这一格的三份记录"
  zh-Hant: "這一格的三份紀錄"
all_stores:
  en: "All *{count} stores"
  vi: "Tất cả *{count} bộ nhớ"
  zh-Hans: "全部 *{count} 份记录"
  zh-Hant: "全部 *{count} 份紀錄"
valid_title:
  en: "Valid is not solvable"
  vi: "Hợp lệ chưa chắc đã giải được"
  zh-Hans: "有效不等于有解"
  zh-Hant: "有效不等於有解"
valid_idea:
  en: "Problem 36 asks only whether the digits already on the board repeat. It never fills a cell, so a board that nobody can finish may still be `true`."
  vi: "Bài 36 chỉ hỏi các số đã có trên bảng có trùng nhau không. Nó không điền ô nào, nên một bảng không ai giải nổi vẫn có thể là `true`."
  zh-Hans: "第 36 题只问盘面上已有的数字是否重复。它从不填数，所以谁也填不完的盘面仍可能是 `true`。"
  zh-Hant: "第 36 題只問盤面上已有的數字是否重複。它從不填數，所以誰也填不完的盤面仍可能是 `true`。"
is_valid:
  en: "Is this board valid? (36)"
  vi: "Bảng này có hợp lệ không? (36)"
  zh-Hans: "这个盘面有效吗？（36）"
  zh-Hant: "這個盤面有效嗎？（36）"
is_solvable:
  en: "Can it be completed? (37)"
  vi: "Có điền hết được không? (37)"
  zh-Hans: "它能填完吗？（37）"
  zh-Hant: "它能填完嗎？（37）"
working:
  en: "Working…"
  vi: "Đang tính…"
  zh-Hans: "计算中…"
  zh-Hant: "計算中…"

# The box index
boxes_idea:
  en: "Point at a cell. Dividing by 3 says which box it is in; the remainder says where it sits inside that box."
  vi: "Hãy chỉ vào một ô. Phép chia cho 3 cho biết ô thuộc khối nào; phần dư cho biết nó nằm ở đâu trong khối."
  zh-Hans: "指向任意一格。除以 3 的商说明它在哪一宫，余数说明它在宫内的位置。"
  zh-Hant: "指向任意一格。除以 3 的商說明它在哪一宮，餘數說明它在宮內的位置。"
row_index:
  en: "Row `i`"
  vi: "Hàng `i`"
  zh-Hans: "行 `i`"
  zh-Hant: "橫列 `i`"
column_index:
  en: "Column `j`"
  vi: "Cột `j`"
  zh-Hans: "列 `j`"
  zh-Hant: "直行 `j`"
boxes_above:
  en: "Boxes above it"
  vi: "Số khối ở phía trên"
  zh-Hans: "上方有几层宫"
  zh-Hant: "上方有幾層宮"
boxes_left:
  en: "Boxes to its left"
  vi: "Số khối ở bên trái"
  zh-Hans: "左边有几个宫"
  zh-Hant: "左邊有幾個宮"
box_index:
  en: "Box index: each band above holds *{stacks}"
  vi: "Chỉ số khối: mỗi dải phía trên có *{stacks} khối"
  zh-Hans: "宫的下标：上方每层有 *{stacks} 个宫"
  zh-Hant: "宮的索引：上方每層有 *{stacks} 個宮"
slot_index:
  en: "Slot inside the box"
  vi: "Vị trí trong khối"
  zh-Hans: "宫内位置"
  zh-Hant: "宮內位置"
way_back:
  en: "And back, from box `b` and slot `k`"
  vi: "Tính ngược từ khối `b` và vị trí `k`"
  zh-Hans: "由宫 `b` 和位置 `k` 反推"
  zh-Hant: "由宮 `b` 和位置 `k` 反推"
as_rows:
  en: "Each box as a row"
  vi: "Mỗi khối thành một hàng"
  zh-Hans: "把每一宫摊成一行"
  zh-Hant: "把每一宮攤成一列"
as_rows_idea:
  en: "Laid out like this, checking a box is just checking a row."
  vi: "Xếp như thế này thì kiểm tra một khối chỉ là kiểm tra một hàng."
  zh-Hans: "这样排开之后，检查一宫就和检查一行一样。"
  zh-Hant: "這樣排開之後，檢查一宮就和檢查一列一樣。"
formulas_title:
  en: "Where formulas go wrong"
  vi: "Công thức sai ở đâu"
  zh-Hans: "公式错在哪里"
  zh-Hant: "公式錯在哪裡"
formulas_idea:
  en: "Each cell shows the index that the formula gives it. A right formula gives one number to the nine cells of a box, and to no others. `n` is the number of columns."
  vi: "Mỗi ô hiện chỉ số mà công thức gán cho nó. Công thức đúng gán một số cho chín ô của một khối và không cho ô nào khác. `n` là số cột."
  zh-Hans: "每格显示公式算出的下标。正确的公式让同一宫的九格得到同一个数，且与别的格都不同。`n` 是列数。"
  zh-Hant: "每格顯示公式算出的索引。正確的公式讓同一宮的九格得到同一個數，且與別的格都不同。`n` 是直行數。"
formula:
  en: "Formula"
  vi: "Công thức"
  zh-Hans: "公式"
  zh-Hant: "公式"
try_wide:
  en: "Try it on 12 columns"
  vi: "Thử với 12 cột"
  zh-Hans: "换成 12 列试试"
  zh-Hant: "換成 12 直行試試"
formula_right:
  en: "Right on this board: every box has an index of its own."
  vi: "Đúng trên bảng này: mỗi khối có một chỉ số riêng."
  zh-Hans: "在这个盘面上正确：每一宫都有自己的下标。"
  zh-Hant: "在這個盤面上正確：每一宮都有自己的索引。"
formula_gaps:
  en: "Every box has an index of its own, but some numbers are skipped, so an array of *{count} stores is too short."
  vi: "Mỗi khối có một chỉ số riêng nhưng có số bị bỏ qua, nên mảng *{count} phần tử là không đủ."
  zh-Hans: "每一宫都有自己的下标，但中间跳过了一些数，所以长度为 *{count} 的数组不够用。"
  zh-Hant: "每一宮都有自己的索引，但中間跳過了一些數，所以長度為 *{count} 的陣列不夠用。"
formula_merges:
  en: "Wrong: *{first} and *{second} are in different boxes, yet both get *{index}. The same digit in both would be called a repeat."
  vi: "Sai: *{first} và *{second} ở hai khối khác nhau nhưng cùng nhận chỉ số *{index}. Một số đặt ở cả hai ô sẽ bị coi là trùng."
  zh-Hans: "错误：*{first} 和 *{second} 不在同一宫，下标却都是 *{index}。两格填同一个数字会被误判为重复。"
  zh-Hant: "錯誤：*{first} 和 *{second} 不在同一宮，索引卻都是 *{index}。兩格填同一個數字會被誤判為重複。"
formula_splits:
  en: "Wrong: it gives the cells of one box different indices, so repeats in a box slip through."
  vi: "Sai: các ô của cùng một khối nhận chỉ số khác nhau, nên số trùng trong khối bị bỏ sót."
  zh-Hans: "错误：同一宫的格子得到了不同的下标，宫内的重复会被漏掉。"
  zh-Hant: "錯誤：同一宮的格子得到了不同的索引，宮內的重複會被漏掉。"
formula_too_narrow:
  en: "The `*3` stands for three boxes in a band. This board has *{stacks}, so each band runs into the next."
  vi: "`*3` nghĩa là mỗi dải có ba khối. Bảng này có *{stacks}, nên dải này lấn sang dải sau."
  zh-Hans: "`*3` 表示每层有三个宫。这个盘面每层有 *{stacks} 个，于是上一层撞进了下一层。"
  zh-Hant: "`*3` 表示每層有三個宮。這個盤面每層有 *{stacks} 個，於是上一層撞進了下一層。"
formula_fractions:
  en: "This is what `/` does in JavaScript and Python. Use `Math.floor` or `//`."
  vi: "Đây là cách `/` hoạt động trong JavaScript và Python. Hãy dùng `Math.floor` hoặc `//`."
  zh-Hans: "JavaScript 和 Python 的 `/` 就是这样。请用 `Math.floor` 或 `//`。"
  zh-Hant: "JavaScript 和 Python 的 `/` 就是這樣。請用 `Math.floor` 或 `//`。"

# Backtracking
search_idea:
  en: "Pick an empty cell, try a digit that fits, and go on. At a dead end, take the last digit back and try the next. The three differ only in which cell they pick."
  vi: "Chọn một ô trống, thử một số hợp lệ rồi đi tiếp. Gặp ngõ cụt thì xóa số vừa điền và thử số kế. Ba cách chỉ khác nhau ở việc chọn ô nào."
  zh-Hans: "选一个空格，试填一个可行的数字，然后继续。走进死路就撤回上一个数字，改试下一个。三种做法只在选哪一格上不同。"
  zh-Hant: "選一個空格，試填一個可行的數字，然後繼續。走進死路就撤回上一個數字，改試下一個。三種做法只在選哪一格上不同。"
strategy:
  en: "Way to pick the cell"
  vi: "Cách chọn ô"
  zh-Hans: "选格方式"
  zh-Hant: "選格方式"
row_by_row:
  en: "Row by row"
  vi: "Từng hàng"
  zh-Hans: "逐行"
  zh-Hant: "逐列"
fewest:
  en: "Fewest candidates first"
  vi: "Ít ứng viên nhất trước"
  zh-Hans: "候选数最少优先"
  zh-Hant: "候選數最少優先"
propagation:
  en: "With propagation"
  vi: "Có lan truyền"
  zh-Hans: "加上约束传播"
  zh-Hant: "加上約束傳播"
row_by_row_idea:
  en: "Takes the first empty cell. It is the shortest to write, but an early wrong guess may show only many cells later."
  vi: "Lấy ô trống đầu tiên. Viết ngắn nhất, nhưng một lần đoán sai từ sớm có thể rất lâu sau mới lộ ra."
  zh-Hans: "总是取第一个空格。代码最短，但早早猜错的一步可能很久之后才暴露。"
  zh-Hant: "總是取第一個空格。程式最短，但早早猜錯的一步可能很久之後才顯現。"
fewest_idea:
  en: "Takes the cell with the fewest candidates. Forced cells come first, and a dead end shows at once."
  vi: "Lấy ô có ít ứng viên nhất. Ô bị ép được điền trước, và ngõ cụt lộ ra ngay."
  zh-Hans: "总是取候选数最少的格。别无选择的格先填，死路也立刻暴露。"
  zh-Hant: "總是取候選數最少的格。別無選擇的格先填，死路也立刻顯現。"
propagation_idea:
  en: "Before any guess, also looks for a digit with one place left in a row, column or box. Each forced digit forces more."
  vi: "Trước khi đoán, còn tìm số chỉ còn một chỗ trong một hàng, cột hay khối. Mỗi số bị ép lại kéo theo số khác."
  zh-Hans: "猜之前，先找在某行、某列或某宫只剩一个位置的数字。每确定一个，又会带出更多。"
  zh-Hant: "猜之前，先找在某橫列、直行或宮只剩一個位置的數字。每確定一個，又會帶出更多。"
steps:
  en: "*{count} steps"
  vi: "*{count} bước"
  zh-Hans: "*{count} 步"
  zh-Hant: "*{count} 步"
steps_so_far:
  en: "Over *{count} steps"
  vi: "Hơn *{count} bước"
  zh-Hans: "超过 *{count} 步"
  zh-Hant: "超過 *{count} 步"
placed_and_undone:
  en: "*{placements} placed, *{retreats} taken back"
  vi: "Điền *{placements}, xóa *{retreats}"
  zh-Hans: "填入 *{placements} 次，撤回 *{retreats} 次"
  zh-Hant: "填入 *{placements} 次，撤回 *{retreats} 次"
counting:
  en: "Still counting. You can play what is recorded so far."
  vi: "Vẫn đang đếm. Bạn có thể xem phần đã ghi."
  zh-Hans: "仍在计数，已记录的部分可以先看。"
  zh-Hant: "仍在計數，已記錄的部分可以先看。"
counting_paused:
  en: "Counting has paused: a search has not ended yet."
  vi: "Đã tạm dừng đếm: có lượt tìm kiếm chưa kết thúc."
  zh-Hans: "计数已暂停：还有搜索没有结束。"
  zh-Hant: "計數已暫停：還有搜尋沒有結束。"
keep_counting:
  en: "Keep counting"
  vi: "Đếm tiếp"
  zh-Hans: "继续计数"
  zh-Hant: "繼續計數"
stop_counting:
  en: "Stop counting"
  vi: "Dừng đếm"
  zh-Hans: "停止计数"
  zh-Hant: "停止計數"
move_start:
  en: "Empty cells to fill: *{count}. Press Play, or step forward."
  vi: "Số ô trống cần điền: *{count}. Hãy bấm Chạy hoặc tiến từng bước."
  zh-Hans: "要填的空格有 *{count} 个。请按“播放”，或单步前进。"
  zh-Hant: "要填的空格有 *{count} 個。請按「播放」，或單步前進。"
move_forced:
  en: "Only *{digit} fits *{cell}. Place it and go deeper."
  vi: "Chỉ có số *{digit} hợp với *{cell}. Điền vào rồi đi sâu hơn."
  zh-Hans: "*{cell} 只能填 *{digit}。填入后继续深入。"
  zh-Hant: "*{cell} 只能填 *{digit}。填入後繼續深入。"
move_guess:
  en: "*{cell} can take *{options}. Guess *{digit} and go deeper."
  vi: "*{cell} có thể nhận *{options}. Đoán *{digit} rồi đi sâu hơn."
  zh-Hans: "*{cell} 可以填 *{options}。先猜 *{digit}，继续深入。"
  zh-Hant: "*{cell} 可以填 *{options}。先猜 *{digit}，繼續深入。"
move_only_place:
  en: "In *{unit}, the only place for *{digit} is *{cell}. No guess is needed."
  vi: "Trong *{unit}, số *{digit} chỉ còn một chỗ là *{cell}. Không cần đoán."
  zh-Hans: "在*{unit}，*{digit} 只能放在 *{cell}，不用猜。"
  zh-Hant: "在*{unit}，*{digit} 只能放在 *{cell}，不用猜。"
move_stuck:
  en: "Dead end: no digit fits *{cell}. Return `false`."
  vi: "Ngõ cụt: không số nào hợp với *{cell}. Trả về `false`."
  zh-Hans: "死路：*{cell} 填不了任何数字。返回 `false`。"
  zh-Hant: "死路：*{cell} 填不了任何數字。回傳 `false`。"
move_homeless:
  en: "Dead end: *{unit} needs a *{digit} and has no place for one. Return `false`."
  vi: "Ngõ cụt: *{unit} cần số *{digit} nhưng không còn chỗ. Trả về `false`."
  zh-Hans: "死路：*{unit}还缺 *{digit}，却无处可放。返回 `false`。"
  zh-Hant: "死路：*{unit}還缺 *{digit}，卻無處可放。回傳 `false`。"
move_retreat:
  en: "Take the *{digit} back from *{cell}: it led nowhere. Still to try there: *{options}."
  vi: "Xóa số *{digit} khỏi *{cell} vì nó dẫn vào ngõ cụt. Còn phải thử: *{options}."
  zh-Hans: "从 *{cell} 撤回 *{digit}，此路不通。这一格还可以试：*{options}。"
  zh-Hant: "從 *{cell} 撤回 *{digit}，此路不通。這一格還可以試：*{options}。"
move_retreat_again:
  en: "Take the *{digit} back from *{cell}. Nothing is left to try there, so return `false` once more."
  vi: "Xóa số *{digit} khỏi *{cell}. Ô này hết số để thử, nên lại trả về `false`."
  zh-Hans: "从 *{cell} 撤回 *{digit}。这一格已无数可试，于是再次返回 `false`。"
  zh-Hant: "從 *{cell} 撤回 *{digit}。這一格已無數可試，於是再次回傳 `false`。"
end_solved:
  en: "Solved: no empty cell is left. Every call returns `true`, so nothing is undone."
  vi: "Đã giải xong: không còn ô trống. Mọi lời gọi đều trả về `true`, nên không số nào bị xóa."
  zh-Hans: "解出来了：没有空格了。每层调用都返回 `true`，所以不再撤回。"
  zh-Hant: "解出來了：沒有空格了。每層呼叫都回傳 `true`，所以不再撤回。"
end_exhausted:
  en: "No solution: every choice failed. The board is valid, yet it cannot be completed."
  vi: "Vô nghiệm: mọi lựa chọn đều thất bại. Bảng hợp lệ nhưng không thể điền hết."
  zh-Hans: "无解：所有选择都失败了。盘面有效，却填不完。"
  zh-Hant: "無解：所有選擇都失敗了。盤面有效，卻填不完。"
end_invalid:
  en: "The clues already repeat a digit, so there is nothing to search. Problem 37 never gives such a board."
  vi: "Các số cho sẵn đã trùng nhau, nên không có gì để tìm. Bài 37 không bao giờ cho bảng như vậy."
  zh-Hans: "已知数本身就有重复，无需搜索。第 37 题不会给出这样的盘面。"
  zh-Hant: "已知數本身就有重複，無需搜尋。第 37 題不會給出這樣的盤面。"
legend_clue:
  en: "clue"
  vi: "số cho sẵn"
  zh-Hans: "已知数"
  zh-Hant: "已知數"
legend_forced:
  en: "forced"
  vi: "bị ép"
  zh-Hans: "唯一选择"
  zh-Hant: "唯一選擇"
legend_guess:
  en: "guess"
  vi: "đoán"
  zh-Hans: "猜测"
  zh-Hant: "猜測"
legend_undone:
  en: "taken back"
  vi: "đã xóa"
  zh-Hans: "已撤回"
  zh-Hant: "已撤回"
heat_title:
  en: "Visits so far"
  vi: "Số lần ghé mỗi ô"
  zh-Hans: "各格的访问次数"
  zh-Hant: "各格的造訪次數"
heat_idea:
  en: "How often each cell has been filled. Hot cells pay for a wrong guess made before them."
  vi: "Số lần mỗi ô đã được điền. Ô càng nóng càng phải trả giá cho một lần đoán sai trước đó."
  zh-Hans: "每格被填过多少次。热的格子在为之前猜错的一步付出代价。"
  zh-Hant: "每格被填過多少次。熱的格子在為之前猜錯的一步付出代價。"
depth_title:
  en: "Depth over time"
  vi: "Độ sâu theo thời gian"
  zh-Hans: "深度随时间的变化"
  zh-Hant: "深度隨時間的變化"
depth_idea:
  en: "Depth is how many digits stand placed. Each fall is a retreat."
  vi: "Độ sâu là số chữ số đang được điền. Mỗi đoạn đi xuống là một lần quay lui."
  zh-Hans: "深度是当前已填入的数字个数。每次下降都是一次回退。"
  zh-Hant: "深度是目前已填入的數字個數。每次下降都是一次回退。"
depth_now:
  en: "Depth *{depth} of *{blanks}"
  vi: "Độ sâu *{depth} / *{blanks}"
  zh-Hans: "深度 *{depth} / *{blanks}"
  zh-Hant: "深度 *{depth} / *{blanks}"

# Solutions
solutions_idea:
  en: "Ready to paste into LeetCode. Each one is compiled and run against the test packs."
  vi: "Dán thẳng vào LeetCode được. Mỗi bài đều được biên dịch và chạy với các bộ kiểm thử."
  zh-Hans: "可以直接粘贴到 LeetCode。每份代码都经过编译，并用测试包运行过。"
  zh-Hant: "可以直接貼到 LeetCode。每份程式碼都經過編譯，並用測試包執行過。"
problem_36:
  en: "36 · Valid Sudoku"
  vi: "36 · Sudoku hợp lệ"
  zh-Hans: "36 · 有效的数独"
  zh-Hant: "36 · 有效的數獨"
problem_37:
  en: "37 · Sudoku Solver"
  vi: "37 · Giải Sudoku"
  zh-Hans: "37 · 解数独"
  zh-Hant: "37 · 解數獨"
cost_of_stores:
  en: "Time `O(n²)` and space `O(n²)` for a side of `n`. At 9×9 both are constant: 81 cells and 27 stores."
  vi: "Thời gian `O(n²)`, bộ nhớ `O(n²)` với cạnh `n`. Ở 9×9 cả hai là hằng số: 81 ô và 27 bộ nhớ."
  zh-Hans: "边长为 `n` 时，时间 `O(n²)`，空间 `O(n²)`。9×9 时都是常数：81 格、27 份记录。"
  zh-Hant: "邊長為 `n` 時，時間 `O(n²)`，空間 `O(n²)`。9×9 時都是常數：81 格、27 份紀錄。"
cost_of_masks:
  en: "Time `O(n²)` and space `O(n)` for a side of `n`. At 9×9 both are constant: 81 cells and 27 integers."
  vi: "Thời gian `O(n²)`, bộ nhớ `O(n)` với cạnh `n`. Ở 9×9 cả hai là hằng số: 81 ô và 27 số nguyên."
  zh-Hans: "边长为 `n` 时，时间 `O(n²)`，空间 `O(n)`。9×9 时都是常数：81 格、27 个整数。"
  zh-Hant: "邊長為 `n` 時，時間 `O(n²)`，空間 `O(n)`。9×9 時都是常數：81 格、27 個整數。"
cost_of_row_by_row:
  en: "Time `O(9^m)` for `m` empty cells; the recursion is at most 81 deep. It times out on the last board of our pack."
  vi: "Thời gian `O(9^m)` với `m` ô trống; đệ quy sâu tối đa 81. Nó quá thời gian ở bảng cuối của bộ kiểm thử."
  zh-Hans: "有 `m` 个空格时，时间 `O(9^m)`；递归最深 81 层。它会在测试包的最后一个盘面上超时。"
  zh-Hant: "有 `m` 個空格時，時間 `O(9^m)`；遞迴最深 81 層。它會在測試包的最後一個盤面上逾時。"
cost_of_choosing:
  en: "Time `O(m·9^m)` at worst and space `O(m)` for `m` empty cells. Each step costs more, and there are far fewer."
  vi: "Thời gian xấu nhất `O(m·9^m)`, bộ nhớ `O(m)` với `m` ô trống. Mỗi bước tốn hơn nhưng số bước ít hơn hẳn."
  zh-Hans: "有 `m` 个空格时，最坏时间 `O(m·9^m)`，空间 `O(m)`。每一步更贵，但步数少得多。"
  zh-Hant: "有 `m` 個空格時，最壞時間 `O(m·9^m)`，空間 `O(m)`。每一步更貴，但步數少得多。"

# isSolvable
problem_solvable:
  en: "isSolvable · Any shape"
  vi: "isSolvable · Mọi kích thước"
  zh-Hans: "isSolvable · 任意尺寸"
  zh-Hant: "isSolvable · 任意尺寸"
solvability:
  en: "Check the clues, then backtrack"
  vi: "Kiểm tra số cho sẵn, rồi quay lui"
  zh-Hans: "先查已知数，再回溯"
  zh-Hant: "先查已知數，再回溯"
solvable_task:
  en: "`isSolvable(Integer[][] board)` is true when the board has no repeat and can be completed. Both sides are multiples of 3, boxes are 3×3, digits are 1 to 9, and `null` is an empty cell. A line shorter than nine need not hold every digit."
  vi: "`isSolvable(Integer[][] board)` trả về true khi bảng không có số trùng và điền hết được. Hai cạnh đều là bội của 3, khối là 3×3, các số từ 1 đến 9, và `null` là ô trống. Hàng hay cột ngắn hơn chín ô không cần chứa đủ mọi số."
  zh-Hans: "盘面没有重复且可以填完时，`isSolvable(Integer[][] board)` 为 true。两边长度都是 3 的倍数，宫是 3×3，数字为 1 到 9，`null` 表示空格。不足九格的行或列不必包含所有数字。"
  zh-Hant: "盤面沒有重複且可以填完時，`isSolvable(Integer[][] board)` 為 true。兩邊長度都是 3 的倍數，宮是 3×3，數字為 1 到 9，`null` 表示空格。不足九格的橫列或直行不必包含所有數字。"
solvable_steps:
  en: "First check the clues, as in problem 36: a search never tests them against each other. Then backtrack, as in problem 37, and return whether it got to the end."
  vi: "Trước hết kiểm tra các số cho sẵn như bài 36: phép tìm kiếm không bao giờ so chúng với nhau. Sau đó quay lui như bài 37, và trả về việc nó có đi đến cuối hay không."
  zh-Hans: "先像第 36 题那样检查已知数，因为搜索不会拿它们互相比较。再像第 37 题那样回溯，并返回是否填到了最后。"
  zh-Hant: "先像第 36 題那樣檢查已知數，因為搜尋不會拿它們互相比較。再像第 37 題那樣回溯，並回傳是否填到了最後。"
solvable_boxes:
  en: "A band has `columns/3` boxes, so the box of a cell is `(i/3) * (columns/3) + j/3`. The familiar `i/3*3 + j/3` assumes three: with `(rows/3) * (columns/3)` boxes it passes on 3×6 and 9×9, and crashes on 6×6."
  vi: "Mỗi dải có `columns/3` khối, nên khối của một ô là `(i/3) * (columns/3) + j/3`. Công thức quen thuộc `i/3*3 + j/3` giả định có ba khối: với `(rows/3) * (columns/3)` khối, nó chạy đúng trên 3×6 và 9×9 nhưng lỗi trên 6×6."
  zh-Hans: "每三行有 `columns/3` 个宫，所以一格所在的宫是 `(i/3) * (columns/3) + j/3`。常见的 `i/3*3 + j/3` 假定有三个：只分配 `(rows/3) * (columns/3)` 个宫时，它在 3×6 和 9×9 上没问题，在 6×6 上会崩溃。"
  zh-Hant: "每三個橫列有 `columns/3` 個宮，所以一格所在的宮是 `(i/3) * (columns/3) + j/3`。常見的 `i/3*3 + j/3` 假定有三個：只配置 `(rows/3) * (columns/3)` 個宮時，它在 3×6 和 9×9 上沒問題，在 6×6 上會出錯。"
textbook_fits:
  en: "On a *{shape}, `i/3*3 + j/3` stays within the boxes."
  vi: "Trên bảng *{shape}, `i/3*3 + j/3` không vượt quá số khối."
  zh-Hans: "在 *{shape} 上，`i/3*3 + j/3` 不会超出宫的数量。"
  zh-Hant: "在 *{shape} 上，`i/3*3 + j/3` 不會超出宮的數量。"
textbook_overruns:
  en: "A *{shape} has boxes 0 to *{last}, but for *{cell}, `i/3*3 + j/3` gives *{index}."
  vi: "Bảng *{shape} có các khối từ 0 đến *{last}, nhưng với *{cell}, `i/3*3 + j/3` cho *{index}."
  zh-Hans: "*{shape} 的宫编号是 0 到 *{last}，但对 *{cell}，`i/3*3 + j/3` 得到 *{index}。"
  zh-Hant: "*{shape} 的宮編號是 0 到 *{last}，但對 *{cell}，`i/3*3 + j/3` 得到 *{index}。"
