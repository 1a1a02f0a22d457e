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
