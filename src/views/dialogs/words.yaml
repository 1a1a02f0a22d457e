share_title:
  en: "Share this board"
  vi: "Chia sẻ bảng này"
  zh-Hans: "分享这个盘面"
  zh-Hant: "分享這個盤面"
link:
  en: "Link"
  vi: "Liên kết"
  zh-Hans: "链接"
  zh-Hant: "連結"
link_privacy:
  en: "The board is in the part after #, which browsers never send to a server."
  vi: "Bảng nằm ở phần sau dấu #, phần mà trình duyệt không bao giờ gửi tới máy chủ."
  zh-Hans: "盘面在 # 之后的部分，浏览器不会把它发送给服务器。"
  zh-Hant: "盤面在 # 之後的部分，瀏覽器不會把它傳送給伺服器。"
include_work:
  en: "Include my entries and pencil marks"
  vi: "Kèm các số tôi đã điền và ghi chú"
  zh-Hans: "包含我的填数和笔记"
  zh-Hant: "包含我的填數和筆記"
copy_link:
  en: "Copy link"
  vi: "Sao chép liên kết"
  zh-Hans: "复制链接"
  zh-Hant: "複製連結"
link_copied:
  en: "Link copied"
  vi: "Đã sao chép liên kết"
  zh-Hans: "链接已复制"
  zh-Hant: "連結已複製"
copy_by_hand:
  en: "The browser did not let us copy. Select the link and copy it yourself."
  vi: "Trình duyệt không cho sao chép. Hãy tự chọn và sao chép liên kết."
  zh-Hans: "浏览器不允许复制。请选中链接后手动复制。"
  zh-Hant: "瀏覽器不允許複製。請選取連結後手動複製。"
picture:
  en: "Picture, with its proof"
  vi: "Hình ảnh, kèm chứng minh"
  zh-Hans: "图片（含证明）"
  zh-Hant: "圖片（含證明）"
save_svg:
  en: "Save as SVG"
  vi: "Lưu thành SVG"
  zh-Hans: "存为 SVG"
  zh-Hant: "存成 SVG"
save_png:
  en: "Save as PNG"
  vi: "Lưu thành PNG"
  zh-Hans: "存为 PNG"
  zh-Hant: "存成 PNG"
png_failed:
  en: "The browser could not draw the PNG. Save it as SVG instead."
  vi: "Trình duyệt không vẽ được PNG. Hãy lưu thành SVG."
  zh-Hans: "浏览器无法生成 PNG。请改存为 SVG。"
  zh-Hant: "瀏覽器無法產生 PNG。請改存成 SVG。"
no_recent:
  en: "Boards that you open or type in are kept here, in this browser only."
  vi: "Các bảng bạn mở hoặc gõ vào được giữ ở đây, chỉ trong trình duyệt này."
  zh-Hans: "你打开或输入过的盘面会保存在这里，仅限这个浏览器。"
  zh-Hant: "你開啟或輸入過的盤面會儲存在這裡，僅限這個瀏覽器。"
forget:
  en: "Forget the board from *{time}"
  vi: "Xóa bảng lúc *{time}"
  zh-Hans: "删除 *{time} 的盘面"
  zh-Hant: "刪除 *{time} 的盤面"
older:
  en: "Show older boards"
  vi: "Xem các bảng cũ hơn"
  zh-Hans: "显示更早的盘面"
  zh-Hant: "顯示更早的盤面"
shortcuts:
  en: "Keyboard shortcuts"
  vi: "Phím tắt"
  zh-Hans: "键盘快捷键"
  zh-Hant: "鍵盤快速鍵"
keys_move:
  en: "Move in the grid"
  vi: "Di chuyển trong bảng"
  zh-Hans: "在盘面中移动"
  zh-Hant: "在盤面中移動"
keys_row_ends:
  en: "First or last cell of the row; with Ctrl, of the board"
  vi: "Ô đầu hoặc cuối hàng; kèm Ctrl là của cả bảng"
  zh-Hans: "本行第一格或最后一格；按住 Ctrl 则是整个盘面的"
  zh-Hant: "本橫列第一格或最後一格；按住 Ctrl 則是整個盤面的"
keys_digit:
  en: "Enter a digit; A to P are 10 to 25"
  vi: "Điền một chữ số; A đến P là 10 đến 25"
  zh-Hans: "填入数字；A 到 P 表示 10 到 25"
  zh-Hant: "填入數字；A 到 P 表示 10 到 25"
keys_erase:
  en: "Erase the cell"
  vi: "Xóa ô"
  zh-Hans: "擦除这一格"
  zh-Hant: "擦除這一格"
keys_mark:
  en: "Add or remove a corner note: this digit may go here"
  vi: "Thêm hoặc bỏ ghi chú ở góc: chữ số này có thể ở đây"
  zh-Hans: "添加或去掉角标：这个数字可能在这里"
  zh-Hant: "加上或去掉角標：這個數字可能在這裡"
keys_pencil:
  en: "Turn corner notes, or centre candidates, on or off"
  vi: "Bật hoặc tắt ghi chú ở góc, hoặc số ứng viên ở giữa"
  zh-Hans: "开关角标，或开关中央候选数"
  zh-Hant: "開關角標，或開關中央候選數"
keys_paste:
  en: "Load the board on the clipboard"
  vi: "Mở bảng trong bộ nhớ tạm"
  zh-Hans: "载入剪贴板中的盘面"
  zh-Hant: "載入剪貼簿中的盤面"
keys_help:
  en: "Show this help"
  vi: "Xem trợ giúp này"
  zh-Hans: "显示本帮助"
  zh-Hant: "顯示本說明"
on_mac:
  en: "On a Mac, use ⌘ for Ctrl."
  vi: "Trên Mac, dùng ⌘ thay cho Ctrl."
  zh-Hans: "在 Mac 上用 ⌘ 代替 Ctrl。"
  zh-Hant: "在 Mac 上用 ⌘ 代替 Ctrl。"
reading_title:
  en: "Reading the verdict"
  vi: "Cách đọc kết quả"
  zh-Hans: "怎样看结论"
  zh-Hant: "怎樣看結論"
valid_is_not_solvable:
  en: "“No repeats” is all that LeetCode 36 asks. A board can pass that and still have no solution, or several; a proper puzzle has exactly one."
  vi: "LeetCode 36 chỉ hỏi có số trùng hay không. Một bảng có thể không trùng mà vẫn vô nghiệm hoặc có nhiều lời giải; đề chuẩn có đúng một lời giải."
  zh-Hans: "LeetCode 36 只问有没有重复。没有重复的盘面仍可能无解或多解；合格的题目恰有一个解。"
  zh-Hant: "LeetCode 36 只問有沒有重複。沒有重複的盤面仍可能無解或多解；合格的題目恰有一個解。"
cell_names:
  en: "r4c7 is the cell in row 4, column 7. Boxes count in reading order. Clues are bold, your entries are lighter and blue, and solved digits are slanted and green."
  vi: "r4c7 là ô ở hàng 4, cột 7. Các khối được đếm từ trái sang phải, từ trên xuống dưới. Số cho sẵn in đậm, số bạn điền mảnh hơn và màu xanh dương, số đã giải in nghiêng và màu xanh lá."
  zh-Hans: "r4c7 指第 4 行第 7 列的格子。宫按从左到右、从上到下编号。已知数是粗体，你填的数字较细且为蓝色，解出的数字是绿色斜体。"
  zh-Hant: "r4c7 指第 4 橫列第 7 直行的格子。宮依從左到右、從上到下編號。已知數是粗體，你填的數字較細且為藍色，解出的數字是綠色斜體。"
locking:
  en: "Lock the clues to play: digits that you type after that count as your entries. To check a finished answer, paste the puzzle and then the answer."
  vi: "Khóa đề để chơi: các số gõ sau đó được tính là bài làm của bạn. Để kiểm tra một bài đã giải, hãy dán đề rồi dán bài làm."
  zh-Hans: "锁定已知数后即可解题：之后输入的数字都算你的填数。要检查做完的答案，先粘贴题目，再粘贴答案。"
  zh-Hant: "鎖定已知數後即可解題：之後輸入的數字都算你的填數。要檢查做完的答案，先貼上題目，再貼上答案。"
removed:
  en: "Removed"
  vi: "Đã xóa"
  zh-Hans: "已删除"
  zh-Hant: "已刪除"
bring_back:
  en: "Bring it back"
  vi: "Khôi phục"
  zh-Hans: "恢复"
  zh-Hant: "復原"
not_restored:
  en: "The browser's storage is full."
  vi: "Bộ nhớ của trình duyệt đã đầy."
  zh-Hans: "浏览器的存储空间已满。"
  zh-Hant: "瀏覽器的儲存空間已滿。"
picture_plain:
  en: "Picture"
  vi: "Hình ảnh"
  zh-Hans: "图片"
  zh-Hant: "圖片"
keys_select:
  en: "Select several cells; dragging and Ctrl+click do too"
  vi: "Chọn nhiều ô; cũng có thể kéo hoặc Ctrl+nhấp"
  zh-Hans: "选择多个格子；也可拖动或按住 Ctrl 点击"
  zh-Hant: "選取多個格子；也可拖曳或按住 Ctrl 點選"
keys_blank:
  en: "Leave the cell blank; while typing clues, move on"
  vi: "Để trống ô; khi nhập đề thì sang ô kế tiếp"
  zh-Hans: "留空；输入题目时移到下一格"
  zh-Hant: "留空；輸入題目時移到下一格"
keys_candidate:
  en: "Add or remove a centre candidate: this cell is one of these"
  vi: "Thêm hoặc bỏ số ứng viên ở giữa: ô này là một trong các số đó"
  zh-Hans: "添加或去掉中央候选数：这一格是其中之一"
  zh-Hant: "加上或去掉中央候選數：這一格是其中之一"
copied:
  en: "Copied: *{format}"
  vi: "Đã sao chép: *{format}"
  zh-Hans: "已复制：*{format}"
  zh-Hant: "已複製：*{format}"
copy_refused:
  en: "The browser did not let us copy."
  vi: "Trình duyệt không cho sao chép."
  zh-Hans: "浏览器不允许复制。"
  zh-Hant: "瀏覽器不允許複製。"
with_solution:
  en: "With the solution"
  vi: "Kèm lời giải"
  zh-Hans: "含答案"
  zh-Hant: "含答案"
copy_a_link:
  en: "Not copied. *{cause} “Link”, in the same menu, holds all of the puzzle."
  vi: "Chưa sao chép. *{cause} Mục “Liên kết” trong cùng menu giữ trọn vẹn đề."
  zh-Hans: "未复制。*{cause}同一菜单中的“链接”包含完整的题目。"
  zh-Hant: "未複製。*{cause}同一選單中的「連結」包含完整的題目。"
rules_not_loaded:
  en: "A puzzle whose rules have not loaded."
  vi: "Một đề chưa tải được luật."
  zh-Hans: "一道规则尚未加载的题目。"
  zh-Hant: "一道規則尚未載入的題目。"
