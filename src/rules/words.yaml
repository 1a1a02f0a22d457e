rule:
  en: "Rule"
  vi: "Luật"
  zh-Hans: "规则"
  zh-Hant: "規則"
cells:
  en: "Cells"
  vi: "Các ô"
  zh-Hans: "格子"
  zh-Hant: "格子"
cells_example:
  en: "Drag on the grid, or r1c1 r1c2"
  vi: "Kéo trên bảng, hoặc r1c1 r1c2"
  zh-Hans: "在盘面上拖动，或 r1c1 r1c2"
  zh-Hant: "在盤面上拖曳，或 r1c1 r1c2"
add:
  en: "Add"
  vi: "Thêm"
  zh-Hans: "添加"
  zh-Hant: "新增"
region:
  en: "Irregular region"
  vi: "Vùng bất quy tắc"
  zh-Hans: "不规则宫"
  zh-Hant: "不規則宮"
irregular:
  en: "Irregular regions"
  vi: "Các vùng bất quy tắc"
  zh-Hans: "不规则宫"
  zh-Hant: "不規則宮"
region_means:
  en: "The cells become one region in place of a box, and the regions around it make room."
  vi: "Các ô trở thành một vùng thay cho khối, và các vùng xung quanh nhường chỗ."
  zh-Hans: "这些格子成为一个宫，周围的宫随之调整。"
  zh-Hant: "這些格子成為一個宮，周圍的宮隨之調整。"
no_such_cell:
  en: "“*{name}” is no cell of this board. Write cells as r1c1 r1c2."
  vi: "“*{name}” không phải ô của bảng này. Hãy viết như r1c1 r1c2."
  zh-Hans: "“*{name}”不是本盘面的格子。请写成 r1c1 r1c2。"
  zh-Hant: "「*{name}」不是本盤面的格子。請寫成 r1c1 r1c2。"
number_of:
  en: "Number of: *{rule}"
  vi: "Số của: *{rule}"
  zh-Hans: "数值：*{rule}"
  zh-Hant: "數值：*{rule}"
remove:
  en: "Remove: *{rule}"
  vi: "Xóa: *{rule}"
  zh-Hans: "删除：*{rule}"
  zh-Hant: "刪除：*{rule}"
copy_as:
  en: "Copy as"
  vi: "Sao chép dạng"
  zh-Hans: "复制为"
  zh-Hant: "複製為"
copy:
  en: "Copy as *{format}"
  vi: "Sao chép dạng *{format}"
  zh-Hans: "复制为 *{format}"
  zh-Hant: "複製為 *{format}"
link_to:
  en: "*{site} link"
  vi: "liên kết *{site}"
  zh-Hans: "*{site} 链接"
  zh-Hant: "*{site} 連結"
copied:
  en: "Copied as *{format}."
  vi: "Đã sao chép dạng *{format}."
  zh-Hans: "已复制为 *{format}。"
  zh-Hant: "已複製為 *{format}。"
copy_by_hand:
  en: "The browser refused the clipboard. Copy this by hand:"
  vi: "Trình duyệt từ chối bộ nhớ tạm. Hãy tự sao chép:"
  zh-Hans: "浏览器拒绝访问剪贴板。请手动复制："
  zh-Hant: "瀏覽器拒絕存取剪貼簿。請手動複製："
taken_as_whole:
  en: "You said that the rules read are all the rules."
  vi: "Bạn đã xác nhận các luật đọc được là toàn bộ luật."
  zh-Hans: "你已确认读取到的规则就是全部规则。"
  zh-Hant: "你已確認讀取到的規則就是全部規則。"
remove_all:
  en: "Remove the rules"
  vi: "Xóa các luật"
  zh-Hans: "删除这些规则"
  zh-Hant: "刪除這些規則"
change:
  en: "Change"
  vi: "Sửa"
  zh-Hans: "修改"
  zh-Hant: "修改"
redraw:
  en: "Redraw"
  vi: "Vẽ lại"
  zh-Hans: "重画"
  zh-Hant: "重畫"
digits:
  en: "Digits"
  vi: "Chữ số"
  zh-Hans: "数字"
  zh-Hant: "數字"
digits_mean:
  en: "Select a cell and type its clue."
  vi: "Chọn một ô rồi gõ số cho sẵn."
  zh-Hans: "选一个格子，输入提示数。"
  zh-Hant: "選一個格子，輸入提示數。"
chosen_rule:
  en: "Rule: *{kind}"
  vi: "Luật: *{kind}"
  zh-Hans: "规则：*{kind}"
  zh-Hant: "規則：*{kind}"
choose_rule:
  en: "Choose a rule"
  vi: "Chọn một luật"
  zh-Hans: "选择规则"
  zh-Hant: "選擇規則"
search:
  en: "Search the rules"
  vi: "Tìm luật"
  zh-Hans: "搜索规则"
  zh-Hant: "搜尋規則"
no_such_rule:
  en: "No rule has these words."
  vi: "Không luật nào có các từ này."
  zh-Hans: "没有规则包含这些词。"
  zh-Hant: "沒有規則包含這些詞。"
write_own:
  en: "Write your own"
  vi: "Tự viết luật"
  zh-Hans: "自己写一条"
  zh-Hant: "自己寫一條"
formula:
  en: "Expression"
  vi: "Biểu thức"
  zh-Hans: "表达式"
  zh-Hant: "運算式"
formula_example:
  en: "Expression, such as a + b == 11"
  vi: "Biểu thức, ví dụ a + b == 11"
  zh-Hans: "表达式，如 a + b == 11"
  zh-Hant: "運算式，如 a + b == 11"
examples:
  en: "Examples"
  vi: "Ví dụ"
  zh-Hans: "示例"
  zh-Hant: "範例"
overlap:
  en: "*{one} and *{other} overlap in *{cells}."
  vi: "*{one} và *{other} chồng nhau ở *{cells}."
  zh-Hans: "*{one} 与 *{other} 在 *{cells} 重叠。"
  zh-Hant: "*{one} 與 *{other} 在 *{cells} 重疊。"
split:
  en: "*{cage} is split: it does not join up with *{cells}."
  vi: "*{cage} bị tách rời: nó không nối với *{cells}."
  zh-Hans: "*{cage} 不连通：与 *{cells} 不相连。"
  zh-Hant: "*{cage} 不連通：與 *{cells} 不相連。"
preface:
  en: "Title, author and rules text"
  vi: "Tên, tác giả và lời luật"
  zh-Hans: "标题、作者和规则说明"
  zh-Hant: "標題、作者和規則說明"
title:
  en: "Title"
  vi: "Tên"
  zh-Hans: "标题"
  zh-Hant: "標題"
author:
  en: "Author"
  vi: "Tác giả"
  zh-Hans: "作者"
  zh-Hant: "作者"
prose:
  en: "Rules text"
  vi: "Lời luật"
  zh-Hans: "规则说明"
  zh-Hant: "規則說明"
write_prose:
  en: "Write it from the rules"
  vi: "Viết từ các luật"
  zh-Hans: "按规则生成"
  zh-Hant: "按規則產生"
holds_rules:
  en: "This text holds further rules, which are not checked"
  vi: "Lời này chứa thêm luật, và chúng không được kiểm tra"
  zh-Hans: "这段文字还包含其他规则，它们不会被检查"
  zh-Hant: "這段文字還包含其他規則，它們不會被檢查"
rules_with_boxes:
  en: "Each row, column and box holds the digits 1 to *{side} once."
  vi: "Mỗi hàng, cột và khối chứa các số từ 1 đến *{side} đúng một lần."
  zh-Hans: "每行、每列、每宫各含 1 到 *{side} 一次。"
  zh-Hant: "每行、每列、每宮各含 1 到 *{side} 一次。"
rules_with_regions:
  en: "Each row, column and outlined region holds the digits 1 to *{side} once."
  vi: "Mỗi hàng, cột và vùng viền đậm chứa các số từ 1 đến *{side} đúng một lần."
  zh-Hans: "每行、每列、每个粗线区域各含 1 到 *{side} 一次。"
  zh-Hant: "每行、每列、每個粗線區域各含 1 到 *{side} 一次。"
rules_without_boxes:
  en: "Each row and column holds the digits 1 to *{side} once."
  vi: "Mỗi hàng và cột chứa các số từ 1 đến *{side} đúng một lần."
  zh-Hans: "每行、每列各含 1 到 *{side} 一次。"
  zh-Hant: "每行、每列各含 1 到 *{side} 一次。"
drawings:
  en: "What do these drawings mean?"
  vi: "Các hình vẽ này nghĩa là gì?"
  zh-Hans: "这些图形是什么意思？"
  zh-Hant: "這些圖形是什麼意思？"
apply:
  en: "Apply"
  vi: "Áp dụng"
  zh-Hans: "应用"
  zh-Hant: "套用"
assume_nothing:
  en: "Do not assume this"
  vi: "Đừng giả định điều này"
  zh-Hans: "不要这样假定"
  zh-Hant: "不要這樣假定"
by_author:
  en: "by *{author}"
  vi: "tác giả *{author}"
  zh-Hans: "作者：*{author}"
  zh-Hant: "作者：*{author}"
