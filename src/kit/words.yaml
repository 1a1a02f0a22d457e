undo:
  en: "Undo"
  vi: "Hoàn tác"
  zh-Hans: "撤销"
  zh-Hant: "復原"
redo:
  en: "Redo"
  vi: "Làm lại"
  zh-Hans: "重做"
  zh-Hant: "重做"
recent:
  en: "Recent boards"
  vi: "Bảng gần đây"
  zh-Hans: "最近的盘面"
  zh-Hant: "最近的盤面"
help:
  en: "Help"
  vi: "Trợ giúp"
  zh-Hans: "帮助"
  zh-Hant: "說明"
too_few_clues:
  en: "*{clues}; a unique puzzle needs at least *{fewest}"
  vi: "*{clues}; đề có một lời giải cần ít nhất *{fewest}"
  zh-Hans: "*{clues}；唯一解至少需要 *{fewest} 个"
  zh-Hant: "*{clues}；唯一解至少需要 *{fewest} 個"
clues_and_entries:
  en: "*{clues}, *{entries} filled in by you"
  vi: "*{clues}, bạn đã điền *{entries}"
  zh-Hans: "*{clues}，你填了 *{entries} 个"
  zh-Hant: "*{clues}，你填了 *{entries} 個"
close:
  en: "Close"
  vi: "Đóng"
  zh-Hans: "关闭"
  zh-Hant: "關閉"
cancel:
  en: "Cancel"
  vi: "Hủy"
  zh-Hans: "取消"
  zh-Hant: "取消"
cancelled:
  en: "Cancelled."
  vi: "Đã hủy."
  zh-Hans: "已取消。"
  zh-Hant: "已取消。"
failed:
  en: "The solver did not load, or stopped. Your board is safe."
  vi: "Bộ giải không tải được hoặc đã dừng. Bảng của bạn vẫn còn nguyên."
  zh-Hans: "求解器未能加载或已停止。你的盘面不受影响。"
  zh-Hant: "求解器未能載入或已停止。你的盤面不受影響。"
retry:
  en: "Try again"
  vi: "Thử lại"
  zh-Hans: "重试"
  zh-Hant: "重試"
with_changed_clues:
  en: "*{counted}; *{changed} of the clues changed"
  vi: "*{counted}; *{changed} số cho sẵn đã bị đổi"
  zh-Hans: "*{counted}；其中 *{changed} 个已知数被改动"
  zh-Hant: "*{counted}；其中 *{changed} 個已知數被改動"
all_the_rules:
  en: "These are all the rules"
  vi: "Đây là toàn bộ luật"
  zh-Hans: "规则就是这些"
  zh-Hant: "規則就是這些"
no_picture:
  en: "No picture: a part of this puzzle cannot be drawn."
  vi: "Không có hình: một phần của đề này không vẽ được."
  zh-Hans: "没有图片：这道题有一部分无法画出。"
  zh-Hant: "沒有圖片：這道題有一部分無法畫出。"
rules:
  en: "Rules"
  vi: "Luật"
  zh-Hans: "规则"
  zh-Hant: "規則"
searching:
  en: "Searching: *{thousands} thousand steps so far"
  vi: "Đang tìm: đã qua *{thousands} nghìn bước"
  zh-Hans: "正在搜索：已走 *{thousands} 千步"
  zh-Hant: "正在搜尋：已走 *{thousands} 千步"
file_unreadable:
  en: "The browser could not read this file. It may be a folder, or have been moved."
  vi: "Trình duyệt không đọc được tệp này. Có thể đó là thư mục, hoặc tệp đã bị chuyển đi."
  zh-Hans: "浏览器无法读取这个文件。它可能是文件夹，或已被移动。"
  zh-Hant: "瀏覽器無法讀取這個檔案。它可能是資料夾，或已被移動。"
