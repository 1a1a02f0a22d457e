export:
  en: "Export boards"
  vi: "Xuất các bảng"
  zh-Hans: "导出盘面"
  zh-Hant: "匯出盤面"
import:
  en: "Import boards"
  vi: "Nhập các bảng"
  zh-Hans: "导入盘面"
  zh-Hant: "匯入盤面"
added:
  en: "Boards added: *{count}."
  vi: "Số bảng đã thêm: *{count}."
  zh-Hans: "已添加盘面：*{count}。"
  zh-Hant: "已新增盤面：*{count}。"
known:
  en: "Already here: *{count}."
  vi: "Đã có sẵn: *{count}."
  zh-Hans: "原本已有：*{count}。"
  zh-Hant: "原本已有：*{count}。"
unreadable:
  en: "Left out as damaged, or from a later release: *{count}."
  vi: "Bỏ qua vì bị hỏng hoặc thuộc phiên bản mới hơn: *{count}."
  zh-Hans: "因损坏或来自较新版本而略过：*{count}。"
  zh-Hant: "因損壞或來自較新版本而略過：*{count}。"
refused:
  en: "Left out because this browser's storage is full or blocked: *{count}."
  vi: "Bỏ qua vì bộ nhớ của trình duyệt đã đầy hoặc bị chặn: *{count}."
  zh-Hans: "因浏览器存储已满或被禁用而略过：*{count}。"
  zh-Hant: "因瀏覽器儲存空間已滿或被封鎖而略過：*{count}。"
not_an_export:
  en: "This is not a file from Export boards. Nothing was changed."
  vi: "Đây không phải tệp từ Xuất các bảng. Chưa có gì thay đổi."
  zh-Hans: "这不是“导出盘面”生成的文件。未作任何更改。"
  zh-Hant: "這不是「匯出盤面」產生的檔案。未作任何變更。"
damaged:
  en: "This file is damaged or cut short. Nothing was changed."
  vi: "Tệp này bị hỏng hoặc bị cắt cụt. Chưa có gì thay đổi."
  zh-Hans: "文件已损坏或不完整。未作任何更改。"
  zh-Hant: "檔案已損壞或不完整。未作任何變更。"
too_large:
  en: "This file is over *{limit} MiB, which no export is. Nothing was changed."
  vi: "Tệp này lớn hơn *{limit} MiB nên không phải tệp đã xuất. Chưa có gì thay đổi."
  zh-Hans: "文件超过 *{limit} MiB，不可能是导出文件。未作任何更改。"
  zh-Hant: "檔案超過 *{limit} MiB，不可能是匯出檔案。未作任何變更。"
