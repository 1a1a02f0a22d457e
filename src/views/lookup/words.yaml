looking_up:
  en: "Asking sudokupad.app…"
  vi: "Đang hỏi sudokupad.app…"
  zh-Hans: "正在询问 sudokupad.app…"
  zh-Hant: "正在詢問 sudokupad.app…"
unanswered:
  en: "No answer came from sudokupad.app."
  vi: "sudokupad.app không trả lời."
  zh-Hans: "sudokupad.app 没有回应。"
  zh-Hant: "sudokupad.app 沒有回應。"
unknown:
  en: "sudokupad.app has no puzzle with this id."
  vi: "sudokupad.app không có đề nào mang mã này."
  zh-Hans: "sudokupad.app 没有这个编号的题目。"
  zh-Hant: "sudokupad.app 沒有這個編號的題目。"
no_puzzle:
  en: "The answer from sudokupad.app is no puzzle."
  vi: "Phản hồi từ sudokupad.app không phải một đề."
  zh-Hans: "sudokupad.app 返回的不是题目。"
  zh-Hant: "sudokupad.app 傳回的不是題目。"
error:
  en: "sudokupad.app answered with error *{status}."
  vi: "sudokupad.app trả về lỗi *{status}."
  zh-Hans: "sudokupad.app 返回了错误 *{status}。"
  zh-Hant: "sudokupad.app 傳回了錯誤 *{status}。"
by_hand:
  en: "*{cause} Open *{address} in another tab, copy all its text and paste that here."
  vi: "*{cause} Hãy mở *{address} trong thẻ khác, sao chép toàn bộ văn bản rồi dán vào đây."
  zh-Hans: "*{cause}请在另一个标签页打开 *{address} ，复制全部文字并粘贴到这里。"
  zh-Hant: "*{cause}請在另一個分頁開啟 *{address} ，複製全部文字並貼到這裡。"
