heading:
  en: "*{reading} (line *{line})"
  vi: "*{reading} (dòng *{line})"
  zh-Hans: "*{reading}（文本第 *{line} 行）"
  zh-Hant: "*{reading}（文字第 *{line} 行）"
leetcode_answers:
  en: "*{finding}: LeetCode 36 answers *{answer}."
  vi: "*{finding}: LeetCode 36 trả về *{answer}."
  zh-Hans: "*{finding}：LeetCode 36 的答案是 *{answer}。"
  zh-Hant: "*{finding}：LeetCode 36 的答案是 *{answer}。"
solutions:
  en: "*{count} solutions"
  vi: "*{count} lời giải"
  zh-Hans: "*{count} 个解"
  zh-Hant: "*{count} 個解"
solutions_at_least:
  en: "At least *{count} solutions"
  vi: "Ít nhất *{count} lời giải"
  zh-Hans: "至少 *{count} 个解"
  zh-Hant: "至少 *{count} 個解"
one_of_them:
  en: "*{finding}. One of them:"
  vi: "*{finding}. Một trong số đó:"
  zh-Hans: "*{finding}。其中之一："
  zh-Hant: "*{finding}。其中之一："
answer_right:
  en: "The answer that came with it is right."
  vi: "Lời giải kèm theo là đúng."
  zh-Hans: "附带的答案正确。"
  zh-Hant: "附帶的答案正確。"
answer_wrong:
  en: "The answer that came with it does not solve this puzzle."
  vi: "Lời giải kèm theo không giải được đề này."
  zh-Hans: "附带的答案不是这道题的解。"
  zh-Hant: "附帶的答案不是這道題的解。"
file_too_large:
  en: "A file is at most 256 MiB. Split it, or pipe it to standard input."
  vi: "Mỗi tệp tối đa 256 MiB. Hãy chia nhỏ, hoặc đưa qua đầu vào chuẩn."
  zh-Hans: "文件最大为 256 MiB。请拆分，或通过管道传给标准输入。"
  zh-Hant: "檔案最大為 256 MiB。請分割，或透過管線傳給標準輸入。"
type_a_board:
  en: "Type or paste boards, then press Ctrl-D on an empty line."
  vi: "Gõ hoặc dán bảng, rồi nhấn Ctrl-D ở một dòng trống."
  zh-Hans: "输入或粘贴盘面，然后在空行按 Ctrl-D。"
  zh-Hant: "輸入或貼上盤面，然後在空行按 Ctrl-D。"
boards_so_far:
  en: "*{count} boards"
  vi: "*{count} bảng"
  zh-Hans: "*{count} 个盘面"
  zh-Hant: "*{count} 個盤面"
