title:
  en: "Proof"
  vi: "Chứng minh"
  zh-Hans: "证明"
  zh-Hant: "證明"
working:
  en: "Working out the proof…"
  vi: "Đang tìm chứng minh…"
  zh-Hans: "正在推导证明…"
  zh-Hant: "正在推導證明…"
failed:
  en: "The proof could not be worked out. The verdict above still holds."
  vi: "Không tìm được chứng minh. Kết luận ở trên vẫn đúng."
  zh-Hans: "未能得出证明。上面的结论仍然成立。"
  zh-Hant: "未能得出證明。上面的結論仍然成立。"
undo:
  en: "Undo this"
  vi: "Hoàn tác việc này"
  zh-Hans: "撤销此更改"
  zh-Hant: "復原此變更"
done:
  en: "Done: *{action}"
  vi: "Đã xong: *{action}"
  zh-Hans: "已完成：*{action}"
  zh-Hant: "已完成：*{action}"
too_long:
  en: "No repair can help. Choose a shape with sides of 3, 6 or 9."
  vi: "Không cách sửa nào có tác dụng. Hãy chọn bảng có cạnh 3, 6 hoặc 9."
  zh-Hans: "无法修复。请选择边长为 3、6 或 9 的尺寸。"
  zh-Hant: "無法修復。請選擇邊長為 3、6 或 9 的尺寸。"

# Cores and their reasons
core:
  en: "These *{count} clues cannot stand together: *{cells}."
  vi: "*{count} số cho sẵn này không thể cùng đúng: *{cells}."
  zh-Hans: "这 *{count} 个已知数不能同时成立：*{cells}。"
  zh-Hant: "這 *{count} 個已知數不能同時成立：*{cells}。"
core_lit:
  en: "The *{count} marked clues cannot stand together."
  vi: "*{count} số cho sẵn được đánh dấu không thể cùng đúng."
  zh-Hans: "标出的 *{count} 个已知数不能同时成立。"
  zh-Hant: "標出的 *{count} 個已知數不能同時成立。"
core_with_entries:
  en: "These *{count} digits cannot stand together: *{cells}."
  vi: "*{count} số này không thể cùng đúng: *{cells}."
  zh-Hans: "这 *{count} 个数字不能同时成立：*{cells}。"
  zh-Hant: "這 *{count} 個數字不能同時成立：*{cells}。"
no_short_reason:
  en: "No short reason was found, but a full search finds no way to complete them. Without any one of them, it does."
  vi: "Không tìm được lý do ngắn gọn, nhưng tìm kiếm toàn bộ cho thấy không có cách nào điền hết. Bỏ bất kỳ số nào trong đó thì điền được."
  zh-Hans: "没有找到简短的理由，但穷举搜索表明无法填完。去掉其中任何一个就能填完。"
  zh-Hant: "沒有找到簡短的理由，但窮舉搜尋顯示無法填完。去掉其中任何一個就能填完。"
from_core_alone:
  en: "From those cells alone:"
  vi: "Chỉ từ những ô đó:"
  zh-Hans: "只看这些格子："
  zh-Hant: "只看這些格子："
why:
  en: "Why"
  vi: "Vì sao"
  zh-Hans: "原因"
  zh-Hant: "原因"
only_digit:
  en: "*{cell} can only be *{digit}."
  vi: "*{cell} chỉ có thể là *{digit}."
  zh-Hans: "*{cell} 只能是 *{digit}。"
  zh-Hant: "*{cell} 只能是 *{digit}。"
only_place:
  en: "In *{unit}, *{digit} can only go in *{cell}."
  vi: "Trong *{unit}, số *{digit} chỉ có thể ở *{cell}."
  zh-Hans: "在*{unit}，*{digit} 只能填在 *{cell}。"
  zh-Hant: "在*{unit}，*{digit} 只能填在 *{cell}。"
locked:
  en: "In *{unit}, *{digit} can only go in *{crossing}, whose other cells cannot take it."
  vi: "Trong *{unit}, số *{digit} chỉ có thể nằm ở *{crossing}, nên các ô khác ở đó không thể có số này."
  zh-Hans: "在*{unit}，*{digit} 只能填在*{crossing}，所以那里的其余格子不能再填它。"
  zh-Hant: "在*{unit}，*{digit} 只能填在*{crossing}，所以那裡的其餘格子不能再填它。"
sentence:
  en: "*{words}."
  vi: "*{words}."
  zh-Hans: "*{words}。"
  zh-Hant: "*{words}。"
no_digit:
  en: "*{cell} has no digit left."
  vi: "*{cell} không còn số nào để điền."
  zh-Hans: "*{cell} 已无数字可填。"
  zh-Hant: "*{cell} 已無數字可填。"
no_place:
  en: "*{digit} has no place in *{unit}."
  vi: "Số *{digit} không còn chỗ trong *{unit}."
  zh-Hans: "*{digit} 在*{unit}无处可填。"
  zh-Hant: "*{digit} 在*{unit}無處可填。"
too_few_digits:
  en: "In *{unit}, the *{count} cells *{cells} have only *{digits} to share."
  vi: "Trong *{unit}, *{count} ô *{cells} chỉ còn *{digits} để chia nhau."
  zh-Hans: "在*{unit}，*{cells} 这 *{count} 格只剩 *{digits} 可填。"
  zh-Hant: "在*{unit}，*{cells} 這 *{count} 格只剩 *{digits} 可填。"
too_few_places:
  en: "In *{unit}, the *{count} digits *{digits} have only *{cells} to go in."
  vi: "Trong *{unit}, *{count} số *{digits} chỉ còn *{cells} để đặt."
  zh-Hans: "在*{unit}，*{digits} 这 *{count} 个数字只剩 *{cells} 可放。"
  zh-Hant: "在*{unit}，*{digits} 這 *{count} 個數字只剩 *{cells} 可放。"

# Repairs
repair_title:
  en: "Clues to remove"
  vi: "Các số cho sẵn cần bỏ"
  zh-Hans: "需要删除的已知数"
  zh-Hant: "需要刪除的已知數"
repair_one:
  en: "Removing just *{what} leaves a solution."
  vi: "Chỉ cần bỏ *{what} là có lời giải."
  zh-Hans: "只需删除 *{what}就有解。"
  zh-Hant: "只需刪除 *{what}就有解。"
repair_fewest:
  en: "Removing *{clues} leaves a solution, and no fewer will do."
  vi: "Bỏ *{clues} thì bảng có lời giải, và không thể bỏ ít hơn."
  zh-Hans: "删除 *{clues}即可有解，不能再少。"
  zh-Hant: "刪除 *{clues}即可有解，不能再少。"
repair_best_found:
  en: "Removing *{clues} leaves a solution. That is the best found before the search reached its limit; fewer may do."
  vi: "Bỏ *{clues} thì bảng có lời giải. Đây là cách tốt nhất tìm được trước khi hết giới hạn tìm kiếm; có thể còn cách bỏ ít hơn."
  zh-Hans: "删除 *{clues}即可有解。这是搜索达到上限前找到的最好结果，也许还能更少。"
  zh-Hant: "刪除 *{clues}即可有解。這是搜尋達到上限前找到的最好結果，也許還能更少。"
repair_cells:
  en: "To remove: *{cells}."
  vi: "Cần bỏ: *{cells}."
  zh-Hans: "需删除：*{cells}。"
  zh-Hant: "需刪除：*{cells}。"
remove:
  en: "Remove *{what}"
  vi: "Bỏ *{what}"
  zh-Hans: "删除 *{what}"
  zh-Hant: "刪除 *{what}"

# Typos
typos_title:
  en: "Possible typos (*{count})"
  vi: "Các lỗi chép có thể có (*{count})"
  zh-Hans: "可能的笔误（*{count}）"
  zh-Hant: "可能的筆誤（*{count}）"
typos_intro:
  en: "Each change leaves exactly one solution. The likeliest come first."
  vi: "Mỗi thay đổi đều cho đúng một lời giải. Khả năng cao nhất xếp trước."
  zh-Hans: "每项更改都使题目恰有一个解，最可能的排在前面。"
  zh-Hant: "每項變更都使題目恰有一個解，最可能的排在前面。"
no_typos:
  en: "No single change leaves exactly one solution."
  vi: "Không có thay đổi đơn lẻ nào cho đúng một lời giải."
  zh-Hans: "没有哪一处更改能使题目恰有一个解。"
  zh-Hant: "沒有哪一處變更能使題目恰有一個解。"
more_in_json:
  en: "…and *{count} more, which --json lists."
  vi: "…và *{count} thay đổi nữa, xem bằng --json."
  zh-Hans: "……还有 *{count} 项，可用 --json 列出。"
  zh-Hant: "……還有 *{count} 項，可用 --json 列出。"
typos_lit:
  en: "A single change in one of the tinted cells would leave exactly one solution."
  vi: "Chỉ một thay đổi ở một trong các ô tô màu là bảng có đúng một lời giải."
  zh-Hans: "在某个着色的格子做一处更改，题目就恰有一个解。"
  zh-Hant: "在某個著色的格子做一處變更，題目就恰有一個解。"
show_fewer:
  en: "Show fewer"
  vi: "Thu gọn"
  zh-Hans: "收起"
  zh-Hant: "收合"
show_all:
  en: "Show all *{count}"
  vi: "Hiện cả *{count}"
  zh-Hans: "显示全部 *{count} 项"
  zh-Hant: "顯示全部 *{count} 項"
restores_symmetry:
  en: "restores symmetry"
  vi: "khôi phục tính đối xứng"
  zh-Hans: "恢复对称"
  zh-Hant: "恢復對稱"
replace:
  en: "Change *{cell} from *{from} to *{to}"
  vi: "Đổi *{cell} từ *{from} thành *{to}"
  zh-Hans: "把 *{cell} 从 *{from} 改为 *{to}"
  zh-Hant: "把 *{cell} 從 *{from} 改為 *{to}"
add:
  en: "Put *{digit} in *{cell}"
  vi: "Điền *{digit} vào *{cell}"
  zh-Hans: "在 *{cell} 填入 *{digit}"
  zh-Hant: "在 *{cell} 填入 *{digit}"
take_out:
  en: "Take the *{digit} out of *{cell}"
  vi: "Bỏ số *{digit} khỏi *{cell}"
  zh-Hans: "删除 *{cell} 的 *{digit}"
  zh-Hant: "刪除 *{cell} 的 *{digit}"
shift:
  en: "Move the *{digit} from *{from} to *{to}"
  vi: "Dời số *{digit} từ *{from} sang *{to}"
  zh-Hans: "把 *{digit} 从 *{from} 移到 *{to}"
  zh-Hant: "把 *{digit} 從 *{from} 移到 *{to}"
swap:
  en: "Swap *{first} and *{second}"
  vi: "Hoán đổi *{first} và *{second}"
  zh-Hans: "交换 *{first} 和 *{second}"
  zh-Hant: "交換 *{first} 和 *{second}"

# Several solutions
undecided:
  en: "The clues leave *{count} cells undecided."
  vi: "Các số cho sẵn để ngỏ *{count} ô."
  zh-Hans: "已知数无法确定其中 *{count} 格。"
  zh-Hant: "已知數無法確定其中 *{count} 格。"
count_exact:
  en: "Exactly *{count} solutions."
  vi: "Có đúng *{count} lời giải."
  zh-Hans: "恰有 *{count} 个解。"
  zh-Hant: "恰有 *{count} 個解。"
count_capped:
  en: "At least *{count} solutions."
  vi: "Có ít nhất *{count} lời giải."
  zh-Hans: "至少有 *{count} 个解。"
  zh-Hant: "至少有 *{count} 個解。"
count_running:
  en: "Counting: *{count} solutions so far…"
  vi: "Đang đếm: đã có *{count} lời giải…"
  zh-Hans: "正在计数：已有 *{count} 个解…"
  zh-Hant: "正在計數：已有 *{count} 個解…"
thousands_separator:
  en: ","
  vi: "."
  zh-Hans: ","
  zh-Hant: ","
count_further:
  en: "Count to *{limit}"
  vi: "Đếm đến *{limit}"
  zh-Hans: "数到 *{limit}"
  zh-Hant: "數到 *{limit}"
stop:
  en: "Stop counting"
  vi: "Ngừng đếm"
  zh-Hans: "停止计数"
  zh-Hant: "停止計數"
compare_title:
  en: "How the solutions differ"
  vi: "Các lời giải khác nhau ở đâu"
  zh-Hans: "各解有何不同"
  zh-Hant: "各解有何不同"
pair_label:
  en: "Two solutions"
  vi: "Hai lời giải"
  zh-Hans: "两个解"
  zh-Hant: "兩個解"
shared_label:
  en: "Shared cells"
  vi: "Các ô chung"
  zh-Hans: "共同的格子"
  zh-Hant: "共同的格子"
candidates_label:
  en: "True candidates"
  vi: "Ứng viên thật"
  zh-Hans: "真候选数"
  zh-Hant: "真候選數"
pair:
  en: "Two solutions differ in *{count} cells: *{cells}."
  vi: "Hai lời giải khác nhau ở *{count} ô: *{cells}."
  zh-Hans: "两个解有 *{count} 格不同：*{cells}。"
  zh-Hant: "兩個解有 *{count} 格不同：*{cells}。"
pair_lit:
  en: "Two solutions differ in just these *{count} cells. One has the digits in circles, the other those in squares."
  vi: "Hai lời giải chỉ khác nhau ở *{count} ô này. Một lời giải dùng các số trong hình tròn, lời giải kia dùng các số trong hình vuông."
  zh-Hans: "两个解只有这 *{count} 格不同：一个取圆圈中的数字，另一个取方框中的数字。"
  zh-Hant: "兩個解只有這 *{count} 格不同：一個取圓圈中的數字，另一個取方框中的數字。"
either:
  en: "*{cell} (*{first} or *{second})"
  vi: "*{cell} (*{first} hoặc *{second})"
  zh-Hans: "*{cell}（*{first} 或 *{second}）"
  zh-Hant: "*{cell}（*{first} 或 *{second}）"
cell_with:
  en: "*{cell} (*{digits})"
  vi: "*{cell} (*{digits})"
  zh-Hans: "*{cell}（*{digits}）"
  zh-Hant: "*{cell}（*{digits}）"
shared:
  en: "Every solution has *{placements}."
  vi: "Mọi lời giải đều có *{placements}."
  zh-Hans: "每个解都是：*{placements}。"
  zh-Hant: "每個解都是：*{placements}。"
shared_lit:
  en: "The digits filled in are the same in every solution. The tinted cells are undecided."
  vi: "Các số được điền thêm giống nhau trong mọi lời giải. Các ô tô màu còn để ngỏ."
  zh-Hans: "补上的数字在每个解中都相同，着色的格子尚未确定。"
  zh-Hant: "補上的數字在每個解中都相同，著色的格子尚未確定。"
none_shared:
  en: "No empty cell has the same digit in every solution."
  vi: "Không ô trống nào có cùng một số trong mọi lời giải."
  zh-Hans: "没有哪个空格在每个解中数字都相同。"
  zh-Hant: "沒有哪個空格在每個解中數字都相同。"
candidates_lit:
  en: "Each undecided cell shows the digits that it takes in some solution."
  vi: "Mỗi ô còn để ngỏ hiện các số mà nó nhận trong ít nhất một lời giải."
  zh-Hans: "每个未确定的格子显示它在某个解中会取到的数字。"
  zh-Hant: "每個未確定的格子顯示它在某個解中會取到的數字。"
additions_title:
  en: "Make it unique"
  vi: "Làm cho lời giải duy nhất"
  zh-Hans: "使解唯一"
  zh-Hant: "使解唯一"
additions:
  en: "Adding *{clues} leaves exactly one solution, and none is spare: *{placements}."
  vi: "Thêm *{clues} thì còn đúng một lời giải, và không số nào thừa: *{placements}."
  zh-Hans: "添加 *{clues}后恰有一个解，且没有多余的：*{placements}。"
  zh-Hant: "新增 *{clues}後恰有一個解，且沒有多餘的：*{placements}。"
one_addition:
  en: "Adding *{placement} leaves exactly one solution."
  vi: "Thêm *{placement} thì còn đúng một lời giải."
  zh-Hans: "在 *{placement} 后恰有一个解。"
  zh-Hant: "在 *{placement} 後恰有一個解。"
placement:
  en: "*{digit} in *{cell}"
  vi: "*{digit} ở *{cell}"
  zh-Hans: "*{cell} 填 *{digit}"
  zh-Hant: "*{cell} 填 *{digit}"
add_clues:
  en: "Add *{clues} to make it unique"
  vi: "Thêm *{clues} để lời giải là duy nhất"
  zh-Hans: "添加 *{clues}使解唯一"
  zh-Hant: "新增 *{clues}使解唯一"
singles:
  en: "Any one of these clues leaves exactly one solution: *{placements}."
  vi: "Chỉ cần thêm một trong các số này là còn đúng một lời giải: *{placements}."
  zh-Hans: "添加其中任何一个，题目就恰有一个解：*{placements}。"
  zh-Hant: "新增其中任何一個，題目就恰有一個解：*{placements}。"
singles_lit:
  en: "Any one ringed digit, added as a clue, leaves exactly one solution."
  vi: "Thêm bất kỳ một số được khoanh nào làm số cho sẵn thì còn đúng một lời giải."
  zh-Hans: "把任何一个圈出的数字添为已知数，题目就恰有一个解。"
  zh-Hant: "把任何一個圈出的數字新增為已知數，題目就恰有一個解。"
no_singles:
  en: "No single clue is enough."
  vi: "Chỉ thêm một số thì không đủ."
  zh-Hans: "只添加一个已知数不够。"
  zh-Hant: "只新增一個已知數不夠。"
forced:
  en: "The digits that all solutions share:"
  vi: "Các số chung của mọi lời giải:"
  zh-Hans: "所有解共有的数字："
  zh-Hant: "所有解共有的數字："
true_candidates:
  en: "True candidates: *{cells}."
  vi: "Ứng viên thật: *{cells}."
  zh-Hans: "真候选数：*{cells}。"
  zh-Hant: "真候選數：*{cells}。"

# One solution
minimal:
  en: "The puzzle is minimal: every clue is needed."
  vi: "Đề này tối giản: số cho sẵn nào cũng cần thiết."
  zh-Hans: "这道题是极小的：每个已知数都不可少。"
  zh-Hant: "這道題是極小的：每個已知數都不可少。"
one_redundant:
  en: "It could do without *{what}, which is no fault."
  vi: "Đề có thể bớt *{what}; đó không phải lỗi."
  zh-Hans: "有 *{what}可以省去，这并不算缺陷。"
  zh-Hant: "有 *{what}可以省去，這並不算缺陷。"
redundant:
  en: "*{what} are each spare, which is no fault."
  vi: "Có *{what} mà từng cái đều có thể bớt; đó không phải lỗi."
  zh-Hans: "有 *{what}可以各自省去，这并不算缺陷。"
  zh-Hant: "有 *{what}可以各自省去，這並不算缺陷。"
redundant_title:
  en: "Redundant clues"
  vi: "Các số cho sẵn thừa"
  zh-Hans: "多余的已知数"
  zh-Hant: "多餘的已知數"
redundant_cells:
  en: "Take out any one of these and the solution stays unique: *{cells}."
  vi: "Bỏ bất kỳ một số nào trong đây thì lời giải vẫn duy nhất: *{cells}."
  zh-Hans: "删除其中任何一个，解仍然唯一：*{cells}。"
  zh-Hant: "刪除其中任何一個，解仍然唯一：*{cells}。"
full_grid:
  en: "The grid is full and breaks no rule. To hold it against its puzzle, paste the puzzle first and this grid second."
  vi: "Bảng đã điền kín và không phạm luật. Để đối chiếu với đề, hãy dán đề trước rồi dán bảng này sau."
  zh-Hans: "盘面已填满且不违反规则。要与原题核对，请先粘贴题目，再粘贴这个盘面。"
  zh-Hant: "盤面已填滿且不違反規則。要與原題核對，請先貼上題目，再貼上這個盤面。"

# An answer against its puzzle
answer_right:
  en: "The answer is right: it is complete and keeps every clue."
  vi: "Bài làm đúng: đã điền kín và giữ nguyên mọi số cho sẵn."
  zh-Hans: "答案正确：已填完，且保留了所有已知数。"
  zh-Hant: "答案正確：已填完，且保留了所有已知數。"
entries_fit:
  en: "The entries are right so far: they lead to a solution."
  vi: "Các số đã điền đến giờ đều đúng: chúng dẫn tới một lời giải."
  zh-Hans: "目前填入的数字都对：可以继续填出一个解。"
  zh-Hant: "目前填入的數字都對：可以繼續填出一個解。"
clues_at_fault:
  en: "The puzzle is at fault: its clues have no solution, whatever is entered."
  vi: "Lỗi ở đề: các số cho sẵn không có lời giải, dù điền thế nào."
  zh-Hans: "问题出在题目：无论怎么填，这些已知数都无解。"
  zh-Hant: "問題出在題目：無論怎麼填，這些已知數都無解。"
entries_at_fault:
  en: "The entries are at fault, not the puzzle."
  vi: "Lỗi ở các số đã điền, không phải ở đề."
  zh-Hans: "问题出在填入的数字，而不是题目。"
  zh-Hant: "問題出在填入的數字，而不是題目。"
puzzle_ambiguous:
  en: "The puzzle itself has more than one solution."
  vi: "Bản thân đề có nhiều lời giải."
  zh-Hans: "题目本身不止一个解。"
  zh-Hant: "題目本身不只一個解。"
one_overwritten:
  en: "1 clue was overwritten."
  vi: "1 số cho sẵn đã bị ghi đè."
  zh-Hans: "有 1 个已知数被改写。"
  zh-Hant: "有 1 個已知數被改寫。"
overwritten:
  en: "*{count} clues were overwritten."
  vi: "*{count} số cho sẵn đã bị ghi đè."
  zh-Hans: "有 *{count} 个已知数被改写。"
  zh-Hant: "有 *{count} 個已知數被改寫。"
one_wrong:
  en: "1 entry is wrong."
  vi: "1 số đã điền bị sai."
  zh-Hans: "有 1 个填入的数字错误。"
  zh-Hant: "有 1 個填入的數字錯誤。"
wrong:
  en: "*{count} entries are wrong."
  vi: "*{count} số đã điền bị sai."
  zh-Hans: "有 *{count} 个填入的数字错误。"
  zh-Hant: "有 *{count} 個填入的數字錯誤。"
wrong_best_found:
  en: "Fewer may do: the search reached its limit."
  vi: "Có thể ít hơn: việc tìm kiếm đã hết giới hạn."
  zh-Hans: "也许还能更少：搜索已达到上限。"
  zh-Hant: "也許還能更少：搜尋已達到上限。"
was:
  en: "*{cell} (was *{digit})"
  vi: "*{cell} (vốn là *{digit})"
  zh-Hans: "*{cell}（原为 *{digit}）"
  zh-Hant: "*{cell}（原為 *{digit}）"
overwritten_cells:
  en: "Overwritten clues: *{cells}."
  vi: "Các số cho sẵn bị ghi đè: *{cells}."
  zh-Hans: "被改写的已知数：*{cells}。"
  zh-Hant: "被改寫的已知數：*{cells}。"
wrong_cells:
  en: "Wrong entries: *{cells}."
  vi: "Các số điền sai: *{cells}."
  zh-Hans: "填错的数字：*{cells}。"
  zh-Hant: "填錯的數字：*{cells}。"
mistakes_title:
  en: "Which cells"
  vi: "Những ô nào"
  zh-Hans: "具体是哪些格子"
  zh-Hant: "具體是哪些格子"
mistakes_key:
  en: "Amber marks an overwritten clue, and a dashed outline a wrong entry."
  vi: "Màu vàng đánh dấu số cho sẵn bị ghi đè, viền đứt đánh dấu số điền sai."
  zh-Hans: "黄色表示被改写的已知数，虚线框表示填错的数字。"
  zh-Hant: "黃色表示被改寫的已知數，虛線框表示填錯的數字。"
erase_wrong:
  en: "Erase what is wrong"
  vi: "Xóa những số sai"
  zh-Hans: "擦除错误的数字"
  zh-Hant: "擦除錯誤的數字"
restore_clues:
  en: "Restore the clues"
  vi: "Khôi phục các số cho sẵn"
  zh-Hans: "恢复已知数"
  zh-Hant: "恢復已知數"
restore_and_erase:
  en: "Restore the clues and erase what is wrong"
  vi: "Khôi phục các số cho sẵn và xóa những số sai"
  zh-Hans: "恢复已知数并擦除错误的数字"
  zh-Hant: "恢復已知數並擦除錯誤的數字"
only_solution:
  en: "The puzzle is sound: a complete search finds one solution and rules out every other."
  vi: "Đề này chuẩn: tìm kiếm toàn bộ cho ra một lời giải và loại trừ mọi khả năng khác."
  zh-Hans: "这道题没有问题：完整的搜索找到一个解，并排除了其他所有可能。"
  zh-Hant: "這道題沒有問題：完整的搜尋找到一個解，並排除了其他所有可能。"
difficulty:
  en: "Difficulty: *{level} (*{rating}). Logic solves it in *{steps} steps; the hardest is *{technique}."
  vi: "Độ khó: *{level} (*{rating}). Giải được bằng *{steps} bước suy luận; bước khó nhất là *{technique}."
  zh-Hans: "难度：*{level}（*{rating}）。推理 *{steps} 步即可解出，最难的一步是*{technique}。"
  zh-Hant: "難度：*{level}（*{rating}）。推理 *{steps} 步即可解出，最難的一步是*{technique}。"
compare_with_source:
  en: "Each of these leaves one solution, so only your source can tell which is right. Compare those cells with it first."
  vi: "Cách nào cũng cho một lời giải, nên chỉ bản gốc mới cho biết cách nào đúng. Hãy đối chiếu các ô đó với bản gốc trước."
  zh-Hans: "每一项都能得到唯一解，只有原题能说明哪一项正确。请先对照原题核对这些格子。"
  zh-Hant: "每一項都能得到唯一解，只有原題能說明哪一項正確。請先對照原題核對這些格子。"
compare_one_with_source:
  en: "This leaves one solution. Compare it with your source first."
  vi: "Cách này cho một lời giải. Hãy đối chiếu với bản gốc trước."
  zh-Hans: "这样可以得到唯一解。请先对照原题核对。"
  zh-Hant: "這樣可以得到唯一解。請先對照原題核對。"

# Rules
regions_at_fault:
  en: "These regions cannot be filled, whatever the clues. Redraw them."
  vi: "Không thể điền kín các vùng này, dù cho sẵn số nào. Hãy vẽ lại các vùng."
  zh-Hans: "无论已知数是什么，这些区域都无法填满。请重画区域。"
  zh-Hant: "無論已知數是什麼，這些區域都無法填滿。請重畫區域。"
rule_at_fault:
  en: "No grid can meet this rule: *{rule}."
  vi: "Không bảng nào thỏa được luật này: *{rule}."
  zh-Hans: "没有任何盘面能满足这条规则：*{rule}。"
  zh-Hant: "沒有任何盤面能滿足這條規則：*{rule}。"
core_with_rules:
  en: "These cannot stand together: *{premises}."
  vi: "Những điều sau không thể cùng đúng: *{premises}."
  zh-Hans: "以下各项不能同时成立：*{premises}。"
  zh-Hant: "以下各項不能同時成立：*{premises}。"
core_with_rules_lit:
  en: "The marked *{what} cannot stand together."
  vi: "*{what} được đánh dấu không thể cùng đúng."
  zh-Hans: "标出的 *{what}不能同时成立。"
  zh-Hant: "標出的 *{what}不能同時成立。"
narrowed:
  en: "*{rule} leaves *{cell} only *{digits}."
  vi: "*{rule} khiến *{cell} chỉ còn *{digits}."
  zh-Hans: "*{rule} 使 *{cell} 只剩 *{digits}。"
  zh-Hant: "*{rule} 使 *{cell} 只剩 *{digits}。"
unmet:
  en: "*{rule} cannot be met."
  vi: "Không thể thỏa *{rule}."
  zh-Hans: "*{rule} 无法满足。"
  zh-Hant: "*{rule} 無法滿足。"
renumber:
  en: "Change *{rule} to *{number}"
  vi: "Đổi *{rule} thành *{number}"
  zh-Hans: "把 *{rule} 改为 *{number}"
  zh-Hant: "把 *{rule} 改為 *{number}"
removals_title:
  en: "What to remove"
  vi: "Những gì cần bỏ"
  zh-Hans: "要删除的内容"
  zh-Hant: "要刪除的內容"
spares_title:
  en: "Spare clues and rules"
  vi: "Các số cho sẵn và luật thừa"
  zh-Hans: "多余的已知数和规则"
  zh-Hant: "多餘的已知數和規則"
minimal_with_rules:
  en: "The puzzle is minimal: every clue and every rule is needed."
  vi: "Đề này tối giản: mọi số cho sẵn và mọi luật đều cần thiết."
  zh-Hans: "这道题是极小的：每个已知数和每条规则都不可少。"
  zh-Hant: "這道題是極小的：每個已知數和每條規則都不可少。"
exemptions_stay:
  en: "That holds only while a dot, XV, minimum or maximum that is left out still exempts its cells from other rules."
  vi: "Điều này chỉ đúng khi chấm, XV, ô nhỏ nhất hay lớn nhất bị bỏ vẫn miễn cho các ô của nó khỏi những luật khác."
  zh-Hans: "前提是被省去的圆点、XV、最小或最大格仍使其格子免受其他规则约束。"
  zh-Hant: "前提是被省去的圓點、XV、最小或最大格仍使其格子免受其他規則約束。"

# What a search left open
found_by_search:
  en: "No short reason was found, but a full search finds no way to complete them."
  vi: "Không tìm được lý do ngắn gọn, nhưng tìm kiếm toàn bộ cho thấy không có cách nào điền kín."
  zh-Hans: "没有找到简短的理由，但完整的搜索表明无法把它们填完。"
  zh-Hant: "沒有找到簡短的理由，但完整的搜尋表明無法把它們填完。"
core_undecided:
  en: "Fewer of them may already clash: the search reached its limit."
  vi: "Có thể chỉ một phần trong số đó đã mâu thuẫn: việc tìm kiếm đã tới giới hạn."
  zh-Hans: "其中更少的几项也许就已矛盾：搜索已达上限。"
  zh-Hant: "其中更少的幾項也許就已矛盾：搜尋已達上限。"
repair_undecided:
  en: "The search reached its limit before it found what to remove."
  vi: "Việc tìm kiếm đã tới giới hạn trước khi tìm ra cần bỏ những gì."
  zh-Hans: "搜索在找到该删除什么之前已达上限。"
  zh-Hant: "搜尋在找到該刪除什麼之前已達上限。"
typos_undecided:
  en: "Not every single change could be tried: the search reached its limit."
  vi: "Chưa thử được hết mọi thay đổi đơn lẻ: việc tìm kiếm đã tới giới hạn."
  zh-Hans: "未能试遍每一种单处改动：搜索已达上限。"
  zh-Hant: "未能試遍每一種單處改動：搜尋已達上限。"
forced_undecided:
  en: "The true candidates are not known: the search reached its limit."
  vi: "Chưa biết các ứng viên thật: việc tìm kiếm đã tới giới hạn."
  zh-Hans: "真候选数尚不清楚：搜索已达上限。"
  zh-Hant: "真候選數尚不清楚：搜尋已達上限。"
add_undecided:
  en: "Some of the clues to add may be spare: the search reached its limit."
  vi: "Vài số cần thêm có thể là thừa: việc tìm kiếm đã tới giới hạn."
  zh-Hans: "要添加的已知数中可能有多余的：搜索已达上限。"
  zh-Hant: "要新增的已知數中可能有多餘的：搜尋已達上限。"
redundant_undecided:
  en: "Not everything could be tested for being spare: the search reached its limit."
  vi: "Chưa kiểm tra được hết xem cái nào là thừa: việc tìm kiếm đã tới giới hạn."
  zh-Hans: "未能逐一检验是否多余：搜索已达上限。"
  zh-Hant: "未能逐一檢驗是否多餘：搜尋已達上限。"
answer_undecided:
  en: "The entries could not be judged: the search reached its limit."
  vi: "Chưa thể đánh giá các số đã điền: việc tìm kiếm đã tới giới hạn."
  zh-Hans: "无法判断所填的数字：搜索已达上限。"
  zh-Hant: "無法判斷所填的數字：搜尋已達上限。"
undecided_at_least:
  en: "The clues leave at least *{count} cells undecided."
  vi: "Các số cho sẵn để ngỏ ít nhất *{count} ô."
  zh-Hans: "已知数至少留下 *{count} 格未定。"
  zh-Hant: "已知數至少留下 *{count} 格未定。"
ample_additions:
  en: "Adding *{clues} leaves exactly one solution: *{placements}."
  vi: "Thêm *{clues} thì còn đúng một lời giải: *{placements}."
  zh-Hans: "添加 *{clues}后恰有一个解：*{placements}。"
  zh-Hant: "新增 *{clues}後恰有一個解：*{placements}。"
no_singles_found:
  en: "No single clue was found to be enough."
  vi: "Chưa tìm được số nào mà một mình nó là đủ."
  zh-Hans: "没有找到单独一个就够的已知数。"
  zh-Hant: "沒有找到單獨一個就夠的已知數。"
ask_estimate:
  en: "Estimate"
  vi: "Ước lượng"
  zh-Hans: "估算"
  zh-Hant: "估算"
estimate:
  en: "About *{best} solutions; with 95% confidence, *{low} to *{high}."
  vi: "Khoảng *{best} lời giải; với độ tin cậy 95%, từ *{low} đến *{high}."
  zh-Hans: "约有 *{best} 个解；95% 置信区间为 *{low} 至 *{high}。"
  zh-Hant: "約有 *{best} 個解；95% 信賴區間為 *{low} 至 *{high}。"
no_estimate:
  en: "The samples so far give no estimate."
  vi: "Các mẫu đã lấy chưa đủ để ước lượng."
  zh-Hans: "目前的样本还不足以给出估算。"
  zh-Hant: "目前的樣本還不足以給出估算。"
power_of_ten:
  en: "*{whole}.*{hundredths} × 10*{power}"
  vi: "*{whole},*{hundredths} × 10*{power}"
  zh-Hans: "*{whole}.*{hundredths} × 10*{power}"
  zh-Hant: "*{whole}.*{hundredths} × 10*{power}"
