bench:
  en: "What is still possible"
  vi: "Những gì còn khả dĩ"
  zh-Hans: "还有哪些可能"
  zh-Hant: "還有哪些可能"
none:
  en: "No solution"
  vi: "Không có lời giải"
  zh-Hans: "无解"
  zh-Hant: "無解"
broke_it:
  en: "Broken by *{clues}"
  vi: "Hỏng vì *{clues}"
  zh-Hans: "因 *{clues} 而无解"
  zh-Hant: "因 *{clues} 而無解"
one:
  en: "One solution"
  vi: "Một lời giải"
  zh-Hans: "唯一解"
  zh-Hant: "唯一解"
one_with_level:
  en: "One solution · *{level}"
  vi: "Một lời giải · *{level}"
  zh-Hans: "唯一解 · *{level}"
  zh-Hant: "唯一解 · *{level}"
exactly:
  en: "*{count} solutions"
  vi: "*{count} lời giải"
  zh-Hans: "*{count} 个解"
  zh-Hant: "*{count} 個解"
about:
  en: "About *{count} solutions"
  vi: "Khoảng *{count} lời giải"
  zh-Hans: "约 *{count} 个解"
  zh-Hant: "約 *{count} 個解"
at_least:
  en: "At least *{count} solutions"
  vi: "Ít nhất *{count} lời giải"
  zh-Hans: "至少 *{count} 个解"
  zh-Hant: "至少 *{count} 個解"
with_open_cells:
  en: "*{count} · *{cells} open cells"
  vi: "*{count} · *{cells} ô chưa định"
  zh-Hans: "*{count} · *{cells} 格未定"
  zh-Hant: "*{count} · *{cells} 格未定"
with_more_to_come:
  en: "*{count} · finding candidates…"
  vi: "*{count} · đang tìm ứng viên…"
  zh-Hans: "*{count} · 正在找候选数…"
  zh-Hant: "*{count} · 正在找候選數…"
with_some_missing:
  en: "*{count} · candidates may be missing"
  vi: "*{count} · có thể thiếu ứng viên"
  zh-Hans: "*{count} · 候选数可能不全"
  zh-Hant: "*{count} · 候選數可能不全"
searching:
  en: "Looking for solutions…"
  vi: "Đang tìm lời giải…"
  zh-Hans: "正在找解…"
  zh-Hant: "正在找解…"
unknown:
  en: "The search stopped without an answer"
  vi: "Việc tìm đã dừng mà chưa có kết quả"
  zh-Hans: "搜索已停止，没有结果"
  zh-Hant: "搜尋已停止，沒有結果"
show_candidates:
  en: "Show true candidates"
  vi: "Hiện ứng viên thật"
  zh-Hans: "显示真候选数"
  zh-Hant: "顯示真候選數"
candidates_mean:
  en: "A small digit is in some solution, and a large one is in all of them."
  vi: "Chữ số nhỏ có trong một lời giải nào đó, chữ số lớn có trong mọi lời giải."
  zh-Hans: "小数字出现在某个解中，大数字出现在所有解中。"
  zh-Hant: "小數字出現在某個解中，大數字出現在所有解中。"
rating:
  en: "Solving it as a person would…"
  vi: "Đang giải theo cách của con người…"
  zh-Hans: "正在按人的思路解题…"
  zh-Hant: "正在按人的思路解題…"
show_hardest:
  en: "Show the hardest step"
  vi: "Xem bước khó nhất"
  zh-Hans: "显示最难的一步"
  zh-Hant: "顯示最難的一步"
counting:
  en: "Counting the solutions…"
  vi: "Đang đếm lời giải…"
  zh-Hans: "正在数解的个数…"
  zh-Hant: "正在數解的個數…"
take_back:
  en: "Take back"
  vi: "Rút lại"
  zh-Hans: "撤回"
  zh-Hant: "撤回"
