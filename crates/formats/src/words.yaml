reading:
  en: "*{format}, *{shape}, *{clues}"
  vi: "*{format}, *{shape}, *{clues}"
  zh-Hans: "*{format}，*{shape}，*{clues}"
  zh-Hant: "*{format}，*{shape}，*{clues}"
with_answer:
  en: "*{reading}, with an answer"
  vi: "*{reading}, kèm lời giải"
  zh-Hans: "*{reading}，附有答案"
  zh-Hant: "*{reading}，附有答案"
solved_cells_only:
  en: "*{reading} (only solved cells count as clues)"
  vi: "*{reading} (chỉ tính các ô đã giải là số cho sẵn)"
  zh-Hans: "*{reading}（只把已确定的格子算作已知数）"
  zh-Hant: "*{reading}（只把已確定的格子算作已知數）"
array:
  en: "Array"
  vi: "Mảng"
  zh-Hans: "数组"
  zh-Hant: "陣列"
array_of:
  en: "*{language} array"
  vi: "Mảng *{language}"
  zh-Hans: "*{language} 数组"
  zh-Hant: "*{language} 陣列"
line:
  en: "One line"
  vi: "Một dòng"
  zh-Hans: "单行"
  zh-Hant: "單行"
notation:
  en: "Rows with slashes"
  vi: "Các hàng cách bằng dấu /"
  zh-Hans: "斜杠分行"
  zh-Hant: "斜線分隔"
grid:
  en: "Text grid"
  vi: "Lưới văn bản"
  zh-Hans: "文本网格"
  zh-Hant: "文字網格"
pencil_marks:
  en: "Pencil marks"
  vi: "Số nháp"
  zh-Hans: "候选数"
  zh-Hant: "候選數"
spreadsheet:
  en: "Spreadsheet range"
  vi: "Vùng bảng tính"
  zh-Hans: "电子表格区域"
  zh-Hant: "試算表範圍"
table:
  en: "Table"
  vi: "Bảng"
  zh-Hans: "表格"
  zh-Hant: "表格"
link:
  en: "Link"
  vi: "Liên kết"
  zh-Hans: "链接"
  zh-Hant: "連結"
at_line:
  en: "Line *{line}: *{cause}"
  vi: "Dòng *{line}: *{cause}"
  zh-Hans: "文本第 *{line} 行：*{cause}"
  zh-Hant: "文字第 *{line} 行：*{cause}"
no_board:
  en: "Found no board. Give an array, a grid, 81 cells on a line, or a link that holds the digits."
  vi: "Không thấy bảng nào. Hãy đưa vào một mảng, một lưới, 81 ô trên một dòng, hoặc liên kết có các chữ số."
  zh-Hans: "没有找到盘面。请提供数组、网格、一行 81 格，或带有数字的链接。"
  zh-Hant: "找不到盤面。請提供陣列、網格、一行 81 格，或帶有數字的連結。"
opaque_link:
  en: "no board, as this link does not show its digits. Copy the puzzle from that site as text."
  vi: "không có bảng, vì liên kết này không hiện các chữ số. Hãy sao chép đề từ trang đó dưới dạng văn bản."
  zh-Hans: "链接中没有明文数字。请从该网站以文本形式复制题目。"
  zh-Hant: "連結中沒有明文數字。請從該網站以文字形式複製題目。"
cell_count:
  en: "*{count} cells, but a 9×9 on one line has exactly 81."
  vi: "có *{count} ô, nhưng bảng 9×9 viết trên một dòng phải có đúng 81 ô."
  zh-Hans: "有 *{count} 格，但写成一行的 9×9 盘面必须正好 81 格。"
  zh-Hant: "有 *{count} 格，但寫成一行的 9×9 盤面必須正好 81 格。"
row_too_long:
  en: "*{count} cells, but a line holds a whole board, such as the 81 of a 9×9, or a row of at most *{limit}."
  vi: "có *{count} ô, nhưng một dòng phải là cả bảng, như 81 ô của bảng 9×9, hoặc một hàng tối đa *{limit} ô."
  zh-Hans: "有 *{count} 格，但一行应是整个盘面（如 9×9 的 81 格），或最多 *{limit} 格的一行。"
  zh-Hant: "有 *{count} 格，但一行應是整個盤面（如 9×9 的 81 格），或最多 *{limit} 格的一個橫列。"
bad_cell:
  en: "*{cell} holds *{text}, but a cell takes a digit from 1 to *{highest}, or . or 0 if it is empty."
  vi: "ô *{cell} chứa *{text}, nhưng mỗi ô chỉ nhận một số từ 1 đến *{highest}, hoặc . hay 0 nếu trống."
  zh-Hans: "*{cell} 是 *{text}，但每格只能是 1 到 *{highest}，空格用 . 或 0。"
  zh-Hant: "*{cell} 是 *{text}，但每格只能是 1 到 *{highest}，空格用 . 或 0。"
ragged:
  en: "row *{row} has *{cells} cells, but other rows have *{expected}."
  vi: "hàng *{row} có *{cells} ô, nhưng các hàng khác có *{expected} ô."
  zh-Hans: "盘面第 *{row} 行有 *{cells} 格，而其他行有 *{expected} 格。"
  zh-Hant: "第 *{row} 橫列有 *{cells} 格，而其他橫列有 *{expected} 格。"
rows:
  en: "*{count} rows"
  vi: "*{count} hàng"
  zh-Hans: "*{count} 行"
  zh-Hant: "*{count} 橫列"
columns:
  en: "*{count} columns"
  vi: "*{count} cột"
  zh-Hans: "*{count} 列"
  zh-Hant: "*{count} 直行"
not_in_threes:
  en: "the board has *{side}, and *{length} is no multiple of 3. Nor is it a square with boxes, from 4×4 to 25×25."
  vi: "bảng có *{side}, mà *{length} không phải bội của 3. Nó cũng không phải bảng vuông chia được thành khối, từ 4×4 đến 25×25."
  zh-Hans: "盘面有 *{side}，而 *{length} 不是 3 的倍数；它也不是 4×4 到 25×25 之间能分宫的正方形。"
  zh-Hant: "盤面有 *{side}，而 *{length} 不是 3 的倍數；它也不是 4×4 到 25×25 之間能分宮的正方形。"
too_long:
  en: "the board has *{side}, but a side is at most *{limit}."
  vi: "bảng có *{side}, nhưng mỗi cạnh tối đa là *{limit}."
  zh-Hans: "盘面有 *{side}，但边长最多为 *{limit}。"
  zh-Hant: "盤面有 *{side}，但邊長最多為 *{limit}。"
ends_early:
  en: "the array ends early: a bracket is never closed."
  vi: "mảng kết thúc sớm: có dấu ngoặc chưa đóng."
  zh-Hans: "数组提前结束：有括号没有闭合。"
  zh-Hant: "陣列提前結束：有括號沒有閉合。"
cells_outside_rows:
  en: "some cells stand outside any row: a bracket is missing."
  vi: "có ô nằm ngoài mọi hàng: thiếu một dấu ngoặc."
  zh-Hans: "有些格子不在任何一行里：缺少括号。"
  zh-Hant: "有些格子不在任何橫列裡：缺少括號。"
too_deep:
  en: "bracket nesting is at most *{limit} deep."
  vi: "dấu ngoặc chỉ được lồng tối đa *{limit} cấp."
  zh-Hans: "括号最多嵌套 *{limit} 层。"
  zh-Hant: "括號最多巢狀 *{limit} 層。"
rounded:
  en: "a spreadsheet rounded this puzzle to the number *{text}. Import the original with that column as text."
  vi: "bảng tính đã làm tròn đề này thành số *{text}. Hãy nhập lại tệp gốc với cột đó ở dạng văn bản."
  zh-Hans: "电子表格把题目舍入成了数字 *{text}。请重新导入原文件，并把该列设为文本。"
  zh-Hant: "試算表把題目捨入成了數字 *{text}。請重新匯入原檔，並把該欄設為文字。"
not_a_puzzle:
  en: "the puzzle field holds “*{text}”, which is no board."
  vi: "trường đề chứa “*{text}”, không phải một bảng."
  zh-Hans: "题目字段的内容是“*{text}”，不是盘面。"
  zh-Hant: "題目欄位的內容是「*{text}」，不是盤面。"
unbroken:
  en: "over 64 KiB without a space or a line break, which is no board."
  vi: "hơn 64 KiB không có dấu cách hay xuống dòng, không phải một bảng."
  zh-Hans: "超过 64 KiB 没有空格或换行，不是盘面。"
  zh-Hant: "超過 64 KiB 沒有空格或換行，不是盤面。"
not_text:
  en: "This is not a text file. Save it as text or CSV, in UTF-8."
  vi: "Đây không phải tệp văn bản. Hãy lưu thành văn bản hoặc CSV, mã UTF-8."
  zh-Hans: "这不是文本文件。请另存为 UTF-8 的文本或 CSV。"
  zh-Hant: "這不是文字檔。請另存為 UTF-8 的文字或 CSV。"
only_nine_by_nine:
  en: "This format holds only 9×9 boards, and this one is *{shape}."
  vi: "Định dạng này chỉ chứa bảng 9×9, còn bảng này là *{shape}."
  zh-Hans: "这种格式只能保存 9×9 盘面，而这个是 *{shape}。"
  zh-Hant: "這種格式只能儲存 9×9 盤面，而這個是 *{shape}。"
groups_in_nines:
  en: "In this format, a *{shape} board would read back as several 9×9 boards."
  vi: "Ở định dạng này, bảng *{shape} sẽ bị đọc lại thành nhiều bảng 9×9."
  zh-Hans: "用这种格式，*{shape} 的盘面会被读成多个 9×9 盘面。"
  zh-Hant: "用這種格式，*{shape} 的盤面會被讀成多個 9×9 盤面。"
with_note:
  en: "*{reading}; *{note}"
  vi: "*{reading}; *{note}"
  zh-Hans: "*{reading}；*{note}"
  zh-Hant: "*{reading}；*{note}"
with_boxes:
  en: "*{shape} with *{boxes} boxes"
  vi: "*{shape} với khối *{boxes}"
  zh-Hans: "*{shape}（*{boxes} 宫）"
  zh-Hant: "*{shape}（*{boxes} 宮）"
digits_then_letters:
  en: "digits read as 1 to 9, then A to *{last}"
  vi: "các số được đọc là 1 đến 9, rồi A đến *{last}"
  zh-Hans: "数字按 1 到 9、A 到 *{last} 读取"
  zh-Hant: "數字按 1 到 9、A 到 *{last} 讀取"
numbers:
  en: "digits read as the numbers 1 to *{last}"
  vi: "các số được đọc là 1 đến *{last}"
  zh-Hans: "数字按 1 到 *{last} 读取"
  zh-Hant: "數字按 1 到 *{last} 讀取"
shifted:
  en: "digits read as *{first} to *{last}, and shown as 1 to 9, then A to *{shown}"
  vi: "các số được đọc là *{first} đến *{last}, và hiện là 1 đến 9, rồi A đến *{shown}"
  zh-Hans: "数字按 *{first} 到 *{last} 读取，显示为 1 到 9、A 到 *{shown}"
  zh-Hant: "數字按 *{first} 到 *{last} 讀取，顯示為 1 到 9、A 到 *{shown}"
empty_mark:
  en: "“*{mark}” read as empty"
  vi: "“*{mark}” được đọc là ô trống"
  zh-Hans: "“*{mark}”按空格读取"
  zh-Hant: "「*{mark}」按空格讀取"
padded:
  en: "the row is short, and was padded with empty cells."
  vi: "hàng này thiếu ô, và đã được thêm các ô trống."
  zh-Hans: "这一行不足，已用空格补齐。"
  zh-Hant: "這一行不足，已用空格補齊。"
maybe_spliced:
  en: "this board may be spliced from two, as its run of rows has a row missing or spare."
  vi: "bảng này có thể bị ghép từ hai bảng, vì dãy hàng chứa nó bị thiếu hoặc thừa hàng."
  zh-Hans: "这串盘面缺行或多行，此盘面可能由两个盘面拼接而成。"
  zh-Hant: "這串盤面缺行或多行，此盤面可能由兩個盤面拼接而成。"
answer_unreadable:
  en: "the answer cannot be read: *{cause}"
  vi: "không đọc được lời giải: *{cause}"
  zh-Hans: "无法读取答案：*{cause}"
  zh-Hant: "無法讀取答案：*{cause}"
work_lost:
  en: "the link's entries or marks are damaged, so only its clues were read."
  vi: "các số đã điền hoặc số nháp trong liên kết bị hỏng, nên chỉ đọc các số cho sẵn."
  zh-Hans: "链接中的填数或笔记已损坏，只读取了已知数。"
  zh-Hant: "連結中的填數或筆記已損壞，只讀取了已知數。"
boxes_misfit:
  en: "boxes of *{boxes} do not fit a board of *{shape}."
  vi: "khối *{boxes} không vừa với bảng *{shape}."
  zh-Hans: "*{boxes} 的宫不适用于 *{shape} 的盘面。"
  zh-Hant: "*{boxes} 的宮不適用於 *{shape} 的盤面。"
left_over:
  en: "a run of boards ends with *{rows} left over. A row is missing or spare, so boards from line *{since} on may be spliced."
  vi: "dãy bảng kết thúc với *{rows} còn dư. Có hàng bị thiếu hoặc thừa, nên các bảng từ dòng *{since} có thể bị ghép nhầm."
  zh-Hans: "一串盘面最后多出 *{rows}。其中缺行或多行，所以从文本第 *{since} 行起的盘面可能拼接有误。"
  zh-Hant: "一串盤面最後多出 *{rows}。其中缺行或多行，所以從文字第 *{since} 行起的盤面可能拼接有誤。"
stray:
  en: "this looks like cells, but is part of no board."
  vi: "dòng này giống các ô, nhưng không thuộc bảng nào."
  zh-Hans: "看起来是格子，但不属于任何盘面。"
  zh-Hant: "看起來是格子，但不屬於任何盤面。"
stray_to:
  en: "up to line *{last} this looks like cells, but is part of no board."
  vi: "đến dòng *{last}, các dòng này giống các ô, nhưng không thuộc bảng nào."
  zh-Hans: "到第 *{last} 行为止看起来是格子，但不属于任何盘面。"
  zh-Hant: "到第 *{last} 行為止看起來是格子，但不屬於任何盤面。"
open_quote:
  en: "a quotation mark is never closed."
  vi: "có dấu ngoặc kép chưa đóng."
  zh-Hans: "有引号没有闭合。"
  zh-Hant: "有引號沒有閉合。"
not_json:
  en: "this is not valid JSON."
  vi: "đây không phải JSON hợp lệ."
  zh-Hans: "不是有效的 JSON。"
  zh-Hant: "不是有效的 JSON。"
several_boards:
  en: "the puzzle field holds several boards."
  vi: "trường đề chứa nhiều bảng."
  zh-Hans: "题目字段中有多个盘面。"
  zh-Hant: "題目欄位中有多個盤面。"
no_grid:
  en: "it holds no grid of the puzzle's size."
  vi: "không có lưới nào cùng cỡ với đề."
  zh-Hans: "其中没有与题目同样大小的盘面。"
  zh-Hant: "其中沒有與題目同樣大小的盤面。"
cut_off:
  en: "it ends in a grid that is cut off."
  vi: "nó kết thúc bằng một lưới bị cắt dở."
  zh-Hans: "它结尾的盘面被截断了。"
  zh-Hant: "它結尾的盤面被截斷了。"
other_size:
  en: "it is *{shape}, unlike the puzzle."
  vi: "nó có cỡ *{shape}, khác với đề."
  zh-Hans: "它是 *{shape}，与题目不同。"
  zh-Hant: "它是 *{shape}，與題目不同。"
field_count:
  en: "*{count} fields, more than the header has. Put quotation marks around a field that holds the delimiter."
  vi: "có *{count} trường, nhiều hơn dòng tiêu đề. Hãy đặt trường chứa dấu phân cách trong dấu ngoặc kép."
  zh-Hans: "有 *{count} 个字段，多于表头。含分隔符的字段请加引号。"
  zh-Hant: "有 *{count} 個欄位，多於標題列。含分隔符號的欄位請加引號。"
no_column:
  en: "there is no column “*{name}”."
  vi: "không có cột “*{name}”."
  zh-Hans: "没有“*{name}”列。"
  zh-Hant: "沒有「*{name}」欄。"
damaged_link:
  en: "this link is damaged, or comes from a later version."
  vi: "liên kết này bị hỏng, hoặc thuộc phiên bản mới hơn."
  zh-Hans: "链接已损坏，或来自更新的版本。"
  zh-Hant: "連結已損壞，或來自較新的版本。"
loses_rules:
  en: "This format holds only digits, and would lose the board's rules or regions."
  vi: "Định dạng này chỉ chứa các số, và sẽ làm mất luật hoặc vùng của bảng."
  zh-Hans: "这种格式只保存数字，会丢失盘面的规则或区域。"
  zh-Hant: "這種格式只儲存數字，會遺失盤面的規則或區域。"
output_right:
  en: "The output *{output} is right: *{reason}"
  vi: "Kết quả *{output} là đúng: *{reason}"
  zh-Hans: "输出 *{output} 是对的：*{reason}"
  zh-Hant: "輸出 *{output} 是對的：*{reason}"
output_wrong:
  en: "The output *{output} is wrong: *{reason}"
  vi: "Kết quả *{output} là sai: *{reason}"
  zh-Hans: "输出 *{output} 是错的：*{reason}"
  zh-Hant: "輸出 *{output} 是錯的：*{reason}"
expected_holds:
  en: "*{expected} is expected: *{reason}"
  vi: "Kết quả mong đợi là *{expected}: *{reason}"
  zh-Hans: "预期结果是 *{expected}：*{reason}"
  zh-Hant: "預期結果是 *{expected}：*{reason}"
expected_differs:
  en: "*{finding} The expected value *{expected} does not belong to this board."
  vi: "*{finding} Kết quả mong đợi *{expected} không ứng với bảng này."
  zh-Hans: "*{finding}预期结果 *{expected} 与这个盘面不符。"
  zh-Hant: "*{finding}預期結果 *{expected} 與這個盤面不符。"
two_of:
  en: "the two *{digit}s in *{unit} (*{cells})"
  vi: "hai số *{digit} trong *{unit} (*{cells})"
  zh-Hans: "*{digit} 在*{unit}出现两次（*{cells}）"
  zh-Hant: "*{digit} 在*{unit}出現兩次（*{cells}）"
many_of:
  en: "the repeated *{digit}s in *{unit} (*{cells})"
  vi: "các số *{digit} lặp lại trong *{unit} (*{cells})"
  zh-Hans: "*{digit} 在*{unit}重复（*{cells}）"
  zh-Hant: "*{digit} 在*{unit}重複（*{cells}）"
more_repeats:
  en: "*{count} more"
  vi: "*{count} chỗ lặp khác"
  zh-Hans: "另外 *{count} 处重复"
  zh-Hant: "另外 *{count} 處重複"
code_missed:
  en: "your code missed *{repeats}."
  vi: "mã của bạn đã bỏ sót *{repeats}."
  zh-Hans: "你的代码漏掉了*{repeats}。"
  zh-Hant: "你的程式漏掉了*{repeats}。"
has_repeats:
  en: "the board has *{repeats}."
  vi: "bảng có *{repeats}."
  zh-Hans: "盘面中*{repeats}。"
  zh-Hant: "盤面中*{repeats}。"
no_repeat:
  en: "no row, column or box repeats a digit."
  vi: "không hàng, cột hay khối nào lặp số."
  zh-Hans: "没有任何行、列或宫出现重复数字。"
  zh-Hant: "沒有任何橫列、直行或宮出現重複數字。"
valid_not_solvable:
  en: "valid is not solvable. This board has no solution, but no row, column or box repeats a digit, and LeetCode 36 asks no more."
  vi: "hợp lệ không có nghĩa là giải được. Bảng này vô nghiệm, nhưng không hàng, cột hay khối nào lặp số, và LeetCode 36 chỉ hỏi điều đó."
  zh-Hans: "有效不等于有解。这个盘面无解，但没有任何行、列或宫出现重复数字，而 LeetCode 36 只问这一点。"
  zh-Hant: "有效不等於有解。這個盤面無解，但沒有任何橫列、直行或宮出現重複數字，而 LeetCode 36 只問這一點。"
titled:
  en: "*{title}: *{reading}"
  vi: "*{title}: *{reading}"
  zh-Hans: "*{title}：*{reading}"
  zh-Hant: "*{title}：*{reading}"
use_boxes:
  en: "Use *{boxes} boxes instead"
  vi: "Dùng khối *{boxes}"
  zh-Hans: "改用 *{boxes} 的宫"
  zh-Hant: "改用 *{boxes} 的宮"
quoted:
  en: "“*{name}”"
  vi: "“*{name}”"
  zh-Hans: "“*{name}”"
  zh-Hant: "「*{name}」"
columns_used:
  en: "Puzzle: “*{puzzle}”; answer: “*{answer}”."
  vi: "Đề: “*{puzzle}”; lời giải: “*{answer}”."
  zh-Hans: "题目：“*{puzzle}”；答案：“*{answer}”。"
  zh-Hant: "題目：「*{puzzle}」；答案：「*{answer}」。"
puzzle_column:
  en: "Puzzle: “*{puzzle}”."
  vi: "Đề: “*{puzzle}”."
  zh-Hans: "题目：“*{puzzle}”。"
  zh-Hant: "題目：「*{puzzle}」。"
which_answer:
  en: "the columns *{names} could each be the answer. Choose which to grade (with --answer in the command)."
  vi: "các cột *{names} đều có thể là lời giải. Hãy chọn cột cần chấm (dùng --answer ở dòng lệnh)."
  zh-Hans: "*{names}这几列都可能是答案。请选择要评分的一列（命令行中用 --answer）。"
  zh-Hant: "*{names}這幾欄都可能是答案。請選擇要評分的一欄（命令列中用 --answer）。"
lost_zeros:
  en: "*{count} digits instead of 81: it seems that a spreadsheet took this puzzle for a number and dropped its leading zeros. Import the original with that column as text."
  vi: "có *{count} chữ số thay vì 81: có vẻ bảng tính đã coi đề này là một số và bỏ các số 0 ở đầu. Hãy nhập lại tệp gốc với cột đó ở dạng văn bản."
  zh-Hans: "只有 *{count} 位数字，而不是 81 位：电子表格似乎把题目当成数字，去掉了开头的 0。请重新导入原文件，并把该列设为文本。"
  zh-Hant: "只有 *{count} 位數字，而不是 81 位：試算表似乎把題目當成數字，去掉了開頭的 0。請重新匯入原始檔，並把該欄設為文字。"
not_utf_8:
  en: "this file's encoding is not UTF-8, so it is read no further. Save it as UTF-8: in Excel, choose Save As and “CSV UTF-8”; in an editor, set the encoding as you save."
  vi: "tệp này không dùng mã UTF-8, nên không được đọc tiếp. Hãy lưu lại với mã UTF-8: trong Excel, chọn Save As rồi “CSV UTF-8”; trong trình soạn thảo, chọn bảng mã khi lưu."
  zh-Hans: "此文件的编码不是 UTF-8，因此不再继续读取。请另存为 UTF-8：在 Excel 中选择“另存为”和“CSV UTF-8”；在编辑器中保存时选择编码。"
  zh-Hant: "此檔案的編碼不是 UTF-8，因此不再繼續讀取。請另存為 UTF-8：在 Excel 中選擇「另存新檔」和「CSV UTF-8」；在編輯器中儲存時選擇編碼。"
document_too_long:
  en: "a JSON object or an XML document is at most 4 MiB. Give a large collection as JSON Lines or CSV."
  vi: "một đối tượng JSON hay tài liệu XML tối đa là 4 MiB. Hãy đưa bộ đề lớn ở dạng JSON Lines hoặc CSV."
  zh-Hans: "一个 JSON 对象或 XML 文档最多 4 MiB。大型题集请用 JSON Lines 或 CSV。"
  zh-Hant: "一個 JSON 物件或 XML 文件最多 4 MiB。大型題集請用 JSON Lines 或 CSV。"
unknown_document:
  en: "this document or link has a structure that Gridproof does not know, and does not plainly hold just a puzzle, so it was not read. If it is a classic Sudoku, give its grid alone."
  vi: "tài liệu hoặc liên kết này có cấu trúc mà Gridproof không biết, và không rõ ràng chỉ chứa một đề, nên không được đọc. Nếu là Sudoku cổ điển, hãy chỉ đưa lưới của nó."
  zh-Hans: "Gridproof 不认识这个文档或链接的结构，也无法确定其中只有题目，因此没有读取。如果是标准数独，请只给出盘面。"
  zh-Hant: "Gridproof 不認識這個文件或連結的結構，也無法確定其中只有題目，因此沒有讀取。如果是標準數獨，請只給出盤面。"
foreign:
  en: "this is in the format of *{name}, which Gridproof does not read. Export the puzzles as text or CSV, or a variant for f-puzzles."
  vi: "đây là định dạng của *{name}, mà Gridproof không đọc. Hãy xuất đề thành văn bản hoặc CSV, hay xuất biến thể cho f-puzzles."
  zh-Hans: "这是 *{name} 的格式，Gridproof 不读取它。请把题目导出为文本或 CSV，变体则导出为 f-puzzles 格式。"
  zh-Hant: "這是 *{name} 的格式，Gridproof 不讀取它。請把題目匯出為文字或 CSV，變體則匯出為 f-puzzles 格式。"
samurai:
  en: "this is a samurai, five 9×9s that overlap, which Gridproof does not read."
  vi: "đây là Sudoku samurai, gồm năm bảng 9×9 chồng lên nhau, mà Gridproof không đọc."
  zh-Hans: "这是武士数独（五个相互重叠的 9×9），Gridproof 不读取它。"
  zh-Hant: "這是武士數獨（五個相互重疊的 9×9），Gridproof 不讀取它。"
late_map:
  en: "this is a map of regions, but the puzzle before it has been answered without one. Send the two on one line."
  vi: "đây là sơ đồ các vùng, nhưng câu đố trước nó đã được trả lời khi chưa có sơ đồ. Hãy gửi cả hai trên cùng một dòng."
  zh-Hans: "这是区域图，但它前面的题目已在没有区域图时得到答复。请把两者写在同一行发送。"
  zh-Hant: "這是區域圖，但它前面的題目已在沒有區域圖時得到答覆。請把兩者寫在同一行傳送。"
loses_boxes:
  en: "This format holds only digits, and they would not read back as this board with its *{boxes} boxes."
  vi: "Định dạng này chỉ chứa các số, và chúng sẽ không được đọc lại thành bảng này với khối *{boxes}."
  zh-Hans: "这种格式只保存数字，读回时不会是这个 *{boxes} 宫的盘面。"
  zh-Hant: "這種格式只儲存數字，讀回時不會是這個 *{boxes} 宮的盤面。"
