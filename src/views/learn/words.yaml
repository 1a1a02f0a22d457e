loading:
  en: "Loading…"
  vi: "Đang tải…"
  zh-Hans: "正在加载…"
  zh-Hant: "正在載入…"
failed:
  en: "The lessons and the editor did not load."
  vi: "Các bài học và trình soạn thảo không tải được."
  zh-Hans: "讲解和编辑器未能加载。"
  zh-Hant: "講解和編輯器未能載入。"
see_the_rest:
  en: "The code or result that came with it is in Learn"
  vi: "Mã hoặc kết quả đi kèm nằm trong mục Học"
  zh-Hans: "随它粘贴的代码或结果在“学习”中"
  zh-Hant: "隨它貼上的程式碼或結果在「學習」中"
