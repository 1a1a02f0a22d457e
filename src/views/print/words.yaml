print:
  en: "Print"
  vi: "In"
  zh-Hans: "打印"
  zh-Hant: "列印"
with_solutions:
  en: "With solutions"
  vi: "Kèm lời giải"
  zh-Hans: "附答案"
  zh-Hant: "附答案"
solutions:
  en: "Solutions"
  vi: "Lời giải"
  zh-Hans: "答案"
  zh-Hant: "答案"
worksheet:
  en: "Worksheet"
  vi: "Phiếu bài tập"
  zh-Hans: "练习卷"
  zh-Hant: "練習卷"
worksheet_title:
  en: "Worksheet title"
  vi: "Tiêu đề phiếu bài tập"
  zh-Hans: "练习卷标题"
  zh-Hant: "練習卷標題"
untitled:
  en: "Sudoku"
  vi: "Sudoku"
  zh-Hans: "数独"
  zh-Hant: "數獨"
to_a_page:
  en: "To a page"
  vi: "Số đề mỗi trang"
  zh-Hans: "每页题数"
  zh-Hant: "每頁題數"
no_single_answer:
  en: "Has no single solution"
  vi: "Không có lời giải duy nhất"
  zh-Hans: "没有唯一解"
  zh-Hant: "沒有唯一解"
worksheet_extent:
  en: "It has *{count} of the table's *{all} boards."
  vi: "Có *{count} trong *{all} bảng của danh sách."
  zh-Hans: "包含表格 *{all} 个盘面中的 *{count} 个。"
  zh-Hant: "包含表格 *{all} 個盤面中的 *{count} 個。"
paper:
  en: "Paper"
  vi: "Khổ giấy"
  zh-Hans: "纸张"
  zh-Hant: "紙張"
any_paper:
  en: "The printer's"
  vi: "Theo máy in"
  zh-Hans: "跟随打印机"
  zh-Hant: "跟隨印表機"
not_ready:
  en: "The puzzles are still being made. Print when all are there."
  vi: "Các đề vẫn đang được tạo. Hãy in khi đã đủ."
  zh-Hans: "题目还在生成，请等全部完成后再打印。"
  zh-Hant: "題目還在產生，請等全部完成後再列印。"
