title:
  en: "Your picture"
  vi: "Ảnh của bạn"
  zh-Hans: "你的图片"
  zh-Hant: "你的圖片"
done:
  en: "Done"
  vi: "Xong"
  zh-Hans: "完成"
  zh-Hant: "完成"
reading:
  en: "Reading the picture…"
  vi: "Đang đọc ảnh…"
  zh-Hans: "正在读取图片…"
  zh-Hant: "正在讀取圖片…"
failed:
  en: "The picture reader did not load or did not finish."
  vi: "Trình đọc ảnh không tải được hoặc không chạy xong."
  zh-Hans: "图片读取器未能加载或未能完成。"
  zh-Hant: "圖片讀取器未能載入或未能完成。"
cancelled:
  en: "The picture was not read."
  vi: "Ảnh chưa được đọc."
  zh-Hans: "未读取图片。"
  zh-Hant: "未讀取圖片。"
with_doubts:
  en: "*{summary} Doubtful cells: *{count}."
  vi: "*{summary} Số ô chưa chắc: *{count}."
  zh-Hans: "*{summary}存疑的格子：*{count} 个。"
  zh-Hant: "*{summary}存疑的格子：*{count} 個。"
all_right:
  en: "All are right as read"
  vi: "Tất cả đã đọc đúng"
  zh-Hans: "全部识别正确"
  zh-Hant: "全部辨識正確"
take_for_clues:
  en: "Take the entries for clues"
  vi: "Coi các số đã điền là số cho sẵn"
  zh-Hans: "把已填的数当作提示数"
  zh-Hant: "把已填的數當作提示數"
as_read:
  en: "Right as read"
  vi: "Đã đọc đúng"
  zh-Hans: "识别正确"
  zh-Hant: "辨識正確"
change_cage:
  en: "Change the cage"
  vi: "Sửa lồng"
  zh-Hans: "修改此笼"
  zh-Hant: "修改此籠"
change_region:
  en: "Change the region"
  vi: "Sửa vùng"
  zh-Hans: "修改此宫"
  zh-Hant: "修改此宮"
change_rules:
  en: "Change the rules"
  vi: "Sửa luật"
  zh-Hans: "修改规则"
  zh-Hant: "修改規則"
cell_caged:
  en: "*{content}, in a cage of *{sum}"
  vi: "*{content}, trong lồng tổng *{sum}"
  zh-Hans: "*{content}，所在笼的和为 *{sum}"
  zh-Hant: "*{content}，所在籠的和為 *{sum}"
check_these:
  en: "Doubtful cells left: *{count}. Choose the digit that the picture shows."
  vi: "Còn *{count} ô chưa chắc. Hãy chọn số có trong ảnh."
  zh-Hans: "还有 *{count} 个存疑的格子。请选择图片中的数字。"
  zh-Hant: "還有 *{count} 個存疑的格子。請選擇圖片中的數字。"
no_doubts:
  en: "No cell is in doubt. Choose any cell to change it."
  vi: "Không còn ô nào chưa chắc. Chọn một ô bất kỳ để sửa."
  zh-Hans: "没有存疑的格子。选择任意格子即可修改。"
  zh-Hant: "沒有存疑的格子。選擇任意格子即可修改。"
straightened:
  en: "The grid in your picture, straightened"
  vi: "Lưới trong ảnh của bạn, đã nắn thẳng"
  zh-Hans: "图片中的盘面（已校正）"
  zh-Hant: "圖片中的盤面（已校正）"
whole_picture:
  en: "The whole picture"
  vi: "Toàn bộ ảnh"
  zh-Hans: "整张图片"
  zh-Hant: "整張圖片"
cell_empty:
  en: "*{cell}: empty"
  vi: "*{cell}: trống"
  zh-Hans: "*{cell}：空"
  zh-Hant: "*{cell}：空"
cell_clue:
  en: "*{cell}: clue *{digit}"
  vi: "*{cell}: số cho sẵn *{digit}"
  zh-Hans: "*{cell}：提示数 *{digit}"
  zh-Hant: "*{cell}：提示數 *{digit}"
cell_entry:
  en: "*{cell}: entry *{digit}"
  vi: "*{cell}: số đã điền *{digit}"
  zh-Hans: "*{cell}：已填 *{digit}"
  zh-Hant: "*{cell}：已填 *{digit}"
cell_doubtful:
  en: "*{content}, doubtful"
  vi: "*{content}, chưa chắc"
  zh-Hans: "*{content}，存疑"
  zh-Hant: "*{content}，存疑"
cell_settled:
  en: "*{content}, settled by the rules"
  vi: "*{content}, được chọn theo luật"
  zh-Hans: "*{content}，依规则判定"
  zh-Hant: "*{content}，依規則判定"
empty:
  en: "Empty"
  vi: "Trống"
  zh-Hans: "空"
  zh-Hant: "空"
clue:
  en: "Clue"
  vi: "Cho sẵn"
  zh-Hans: "提示数"
  zh-Hant: "提示數"
entry:
  en: "Entry"
  vi: "Đã điền"
  zh-Hans: "已填"
  zh-Hant: "已填"
move_corners:
  en: "Move the corners"
  vi: "Chỉnh các góc"
  zh-Hans: "调整四角"
  zh-Hant: "調整四角"
place_corners:
  en: "Drag the four handles to the corners of the grid, or move them with the arrow keys."
  vi: "Kéo bốn điểm tới các góc của lưới, hoặc di chuyển chúng bằng phím mũi tên."
  zh-Hans: "把四个控制点拖到盘面的四角，或用方向键移动它们。"
  zh-Hant: "把四個控制點拖到盤面的四角，或用方向鍵移動它們。"
corner:
  en: "Corner *{number}"
  vi: "Góc *{number}"
  zh-Hans: "第 *{number} 个角"
  zh-Hant: "第 *{number} 個角"
read_grid:
  en: "Read this grid"
  vi: "Đọc lưới này"
  zh-Hans: "读取此盘面"
  zh-Hant: "讀取此盤面"
back:
  en: "Back"
  vi: "Quay lại"
  zh-Hans: "返回"
  zh-Hant: "返回"
rests_on_doubts:
  en: "What is said of this puzzle holds only if the cells marked “?” were read rightly from its picture."
  vi: "Những gì nói về đề này chỉ đúng nếu các ô có dấu “?” được đọc đúng từ ảnh."
  zh-Hans: "只有标“?”的格子从图片中识别无误，关于本题的说法才成立。"
  zh-Hant: "只有標「?」的格子從圖片中辨識無誤，關於本題的說法才成立。"
