row:
  en: "row *{number}"
  vi: "hàng *{number}"
  zh-Hans: "第 *{number} 行"
  zh-Hant: "第 *{number} 橫列"
column:
  en: "column *{number}"
  vi: "cột *{number}"
  zh-Hans: "第 *{number} 列"
  zh-Hant: "第 *{number} 直行"
box_unit:
  en: "box *{number}"
  vi: "khối *{number}"
  zh-Hans: "第 *{number} 宫"
  zh-Hant: "第 *{number} 宮"
list_separator:
  en: ", "
  vi: ", "
  zh-Hans: "、"
  zh-Hant: "、"
list_and:
  en: "*{first} and *{last}"
  vi: "*{first} và *{last}"
  zh-Hans: "*{first} 和 *{last}"
  zh-Hant: "*{first} 和 *{last}"
one_clue:
  en: "1 clue"
  vi: "1 số cho sẵn"
  zh-Hans: "1 个已知数"
  zh-Hant: "1 個已知數"
clues:
  en: "*{count} clues"
  vi: "*{count} số cho sẵn"
  zh-Hans: "*{count} 个已知数"
  zh-Hant: "*{count} 個已知數"
one_rule:
  en: "1 rule"
  vi: "1 luật"
  zh-Hans: "1 条规则"
  zh-Hant: "1 條規則"
rules:
  en: "*{count} rules"
  vi: "*{count} luật"
  zh-Hans: "*{count} 条规则"
  zh-Hant: "*{count} 條規則"
unnamed_rule:
  en: "rule *{number}"
  vi: "luật *{number}"
  zh-Hans: "规则 *{number}"
  zh-Hant: "規則 *{number}"
sentences:
  en: "*{first} *{second}"
  vi: "*{first} *{second}"
  zh-Hans: "*{first}*{second}"
  zh-Hant: "*{first}*{second}"
appears_twice:
  en: "*{digit} appears twice in *{unit}"
  vi: "Số *{digit} xuất hiện hai lần trong *{unit}"
  zh-Hans: "*{digit} 在*{unit}出现了两次"
  zh-Hant: "*{digit} 在*{unit}出現了兩次"
appears_often:
  en: "*{digit} appears *{times} times in *{unit}"
  vi: "Số *{digit} xuất hiện *{times} lần trong *{unit}"
  zh-Hans: "*{digit} 在*{unit}出现了 *{times} 次"
  zh-Hant: "*{digit} 在*{unit}出現了 *{times} 次"
invalid:
  en: "A digit repeats"
  vi: "Có số bị trùng"
  zh-Hans: "有数字重复"
  zh-Hant: "有數字重複"
unsolvable:
  en: "No solution"
  vi: "Không có lời giải"
  zh-Hans: "无解"
  zh-Hant: "無解"
unique:
  en: "Exactly one solution"
  vi: "Có đúng một lời giải"
  zh-Hans: "恰有一个解"
  zh-Hant: "恰有一個解"
multiple:
  en: "More than one solution"
  vi: "Có nhiều lời giải"
  zh-Hans: "不止一个解"
  zh-Hant: "不只一個解"
no_repeats:
  en: "No repeats"
  vi: "Không có số trùng"
  zh-Hans: "没有重复"
  zh-Hant: "沒有重複"
side_too_long:
  en: "Nine digits cannot fill a line of *{length} cells, so this shape never has a solution."
  vi: "Chín chữ số không thể lấp đầy một dãy *{length} ô, nên bảng cỡ này không bao giờ có lời giải."
  zh-Hans: "九个数字填不满 *{length} 格长的一条线，所以这种尺寸永远无解。"
  zh-Hant: "九個數字填不滿 *{length} 格長的一條線，所以這種尺寸永遠無解。"
newspaper_six:
  en: "Checked with 3×3 boxes and digits 1 to 9. A newspaper's 6×6, with 2×3 boxes and digits to 6, follows other rules."
  vi: "Đã kiểm tra theo khối 3×3 và các số từ 1 đến 9. Bảng 6×6 trên báo, với khối 2×3 và các số đến 6, theo luật khác."
  zh-Hans: "按 3×3 的宫和数字 1 到 9 检查。报纸上的 6×6 数独使用 2×3 的宫和数字 1 到 6，规则不同。"
  zh-Hant: "依 3×3 的宮和數字 1 到 9 檢查。報紙上的 6×6 數獨使用 2×3 的宮和數字 1 到 6，規則不同。"
rule_broken:
  en: "A rule is broken"
  vi: "Có luật bị vi phạm"
  zh-Hans: "违反了规则"
  zh-Hant: "違反了規則"
undecided:
  en: "Undecided"
  vi: "Chưa kết luận được"
  zh-Hans: "无法判定"
  zh-Hant: "無法判定"
by_rules_read:
  en: "By the rules that were read"
  vi: "Theo các luật đã đọc được"
  zh-Hans: "按已读取的规则"
  zh-Hant: "依已讀取的規則"
not_read:
  en: "Not read: *{parts}."
  vi: "Chưa đọc được: *{parts}."
  zh-Hans: "未读取：*{parts}。"
  zh-Hant: "未讀取：*{parts}。"
in_doubt:
  en: "This is the verdict on the picture as read. Cells still in doubt: *{count}."
  vi: "Đây là kết luận theo những gì đọc được từ ảnh. Số ô còn chưa chắc: *{count}."
  zh-Hans: "这是根据图片识别结果得出的结论。仍存疑的格子：*{count} 个。"
  zh-Hant: "這是根據圖片辨識結果得出的結論。仍存疑的格子：*{count} 個。"
unread_prose:
  en: "the rules in its text"
  vi: "các luật viết bằng lời"
  zh-Hans: "文字说明中的规则"
  zh-Hant: "文字說明中的規則"
unread_drawings:
  en: "its drawings"
  vi: "các hình vẽ"
  zh-Hans: "图形标记"
  zh-Hant: "圖形標記"
unread_colours:
  en: "its coloured cells"
  vi: "các ô tô màu"
  zh-Hans: "涂色的格子"
  zh-Hant: "塗色的格子"
unread_centre_marks:
  en: "its centre marks"
  vi: "các số nháp ở giữa ô"
  zh-Hans: "格子中央的候选数"
  zh-Hant: "格子中央的候選數"
unread_key:
  en: "the key “*{path}”"
  vi: "khóa “*{path}”"
  zh-Hans: "键“*{path}”"
  zh-Hant: "鍵「*{path}」"
unread_field:
  en: "the field “*{name}”"
  vi: "trường “*{name}”"
  zh-Hans: "字段“*{name}”"
  zh-Hant: "欄位「*{name}」"
unread_code:
  en: "the code of “*{name}”"
  vi: "mã của “*{name}”"
  zh-Hans: "“*{name}”的代码"
  zh-Hant: "「*{name}」的程式碼"
unread_picture_marks:
  en: "lines or other marks in the picture"
  vi: "các đường hoặc ký hiệu khác trong ảnh"
  zh-Hans: "图片中的线或其他标记"
  zh-Hant: "圖片中的線或其他標記"
unread_picture_shading:
  en: "the shaded cells in the picture"
  vi: "các ô tô màu trong ảnh"
  zh-Hans: "图片中的阴影格"
  zh-Hant: "圖片中的陰影格"
enclosed_agrees:
  en: "The enclosed solution agrees."
  vi: "Lời giải kèm theo khớp với đề."
  zh-Hans: "附带的答案与题目相符。"
  zh-Hant: "附帶的答案與題目相符。"
enclosed_differs:
  en: "The enclosed solution does not fit the clues and rules that were read."
  vi: "Lời giải kèm theo không khớp với các số cho sẵn và luật đã đọc được."
  zh-Hans: "附带的答案不符合已读取的已知数和规则。"
  zh-Hant: "附帶的答案不符合已讀取的已知數和規則。"
