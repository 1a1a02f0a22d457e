unknown_format:
  en: "That is not a JPEG, PNG, WebP or GIF picture. Save it as one of those, or take a screenshot of it."
  vi: "Đó không phải ảnh JPEG, PNG, WebP hay GIF. Hãy lưu sang một trong các định dạng đó, hoặc chụp màn hình."
  zh-Hans: "这不是 JPEG、PNG、WebP 或 GIF 图片。请另存为其中一种格式，或对它截图。"
  zh-Hant: "這不是 JPEG、PNG、WebP 或 GIF 圖片。請另存為其中一種格式，或對它截圖。"
broken:
  en: "That picture is damaged or cut short, and cannot be opened."
  vi: "Ảnh đó bị hỏng hoặc thiếu dữ liệu nên không mở được."
  zh-Hans: "这张图片已损坏或不完整，无法打开。"
  zh-Hant: "這張圖片已損毀或不完整，無法開啟。"
too_many_pixels:
  en: "That picture is over the limit of *{limit} megapixels."
  vi: "Ảnh đó vượt giới hạn *{limit} megapixel."
  zh-Hans: "这张图片超过了 *{limit} 百万像素的上限。"
  zh-Hant: "這張圖片超過了 *{limit} 百萬像素的上限。"
too_many_pixels_at_once:
  en: "That picture is over the limit of *{limit} megapixels for its format. Save it as an ordinary JPEG or PNG, not progressive or interlaced."
  vi: "Ảnh đó vượt giới hạn *{limit} megapixel cho định dạng của nó. Hãy lưu thành JPEG hoặc PNG thường, không dùng kiểu progressive hay interlaced."
  zh-Hans: "这张图片超过了该格式 *{limit} 百万像素的上限。请另存为普通的 JPEG 或 PNG，不要用渐进式或交错式。"
  zh-Hant: "這張圖片超過了該格式 *{limit} 百萬像素的上限。請另存為一般的 JPEG 或 PNG，不要用漸進式或交錯式。"
too_many_bytes:
  en: "That picture is over the limit of *{limit} MiB."
  vi: "Ảnh đó vượt giới hạn *{limit} MiB."
  zh-Hans: "这张图片超过了 *{limit} MiB 的上限。"
  zh-Hant: "這張圖片超過了 *{limit} MiB 的上限。"
no_grid:
  en: "No 9×9, 6×6 or 4×4 puzzle was found in the picture, and no 16×16."
  vi: "Không tìm thấy đề 9×9, 6×6, 4×4 hay 16×16 nào trong ảnh."
  zh-Hans: "图片中没有找到 9×9、6×6、4×4 或 16×16 的题目。"
  zh-Hant: "圖片中沒有找到 9×9、6×6、4×4 或 16×16 的題目。"
read_clues:
  en: "Read from a picture: *{shape}, *{clues}."
  vi: "Đọc từ ảnh: *{shape}, *{clues}."
  zh-Hans: "从图片读取：*{shape}，*{clues}。"
  zh-Hant: "從圖片讀取：*{shape}，*{clues}。"
read_one_entry:
  en: "Read from a picture: *{shape}, *{clues} and 1 entry."
  vi: "Đọc từ ảnh: *{shape}, *{clues} và 1 số đã điền."
  zh-Hans: "从图片读取：*{shape}，*{clues}，已填 1 格。"
  zh-Hant: "從圖片讀取：*{shape}，*{clues}，已填 1 格。"
read_entries:
  en: "Read from a picture: *{shape}, *{clues} and *{count} entries."
  vi: "Đọc từ ảnh: *{shape}, *{clues} và *{count} số đã điền."
  zh-Hans: "从图片读取：*{shape}，*{clues}，已填 *{count} 格。"
  zh-Hant: "從圖片讀取：*{shape}，*{clues}，已填 *{count} 格。"
doubtful:
  en: "Doubtful: *{cells}."
  vi: "Chưa chắc: *{cells}."
  zh-Hans: "存疑：*{cells}。"
  zh-Hant: "存疑：*{cells}。"
settled:
  en: "Settled by the rules: *{cells}."
  vi: "Được chọn theo luật: *{cells}."
  zh-Hans: "依规则判定：*{cells}。"
  zh-Hant: "依規則判定：*{cells}。"
read_cages:
  en: "Cages: *{count}."
  vi: "Số lồng: *{count}."
  zh-Hans: "笼：*{count} 个。"
  zh-Hant: "籠：*{count} 個。"
read_regions:
  en: "Irregular regions."
  vi: "Vùng bất quy tắc."
  zh-Hans: "不规则宫。"
  zh-Hant: "不規則宮。"
read_diagonals:
  en: "Diagonals: *{count}."
  vi: "Số đường chéo: *{count}."
  zh-Hans: "对角线：*{count} 条。"
  zh-Hant: "對角線：*{count} 條。"
held:
  en: "The picture is of the open puzzle, and was held against its rules. Entries: *{count}."
  vi: "Ảnh chụp đúng đề đang mở, nên được kiểm theo luật của đề đó. Số đã điền: *{count}."
  zh-Hans: "图片是当前题目，已按其规则核对。已填 *{count} 格。"
  zh-Hant: "圖片是目前的題目，已依其規則核對。已填 *{count} 格。"
entries_may_be_clues:
  en: "The clues as read do not have exactly one solution. With the entries taken for clues there is exactly one, so the two may have been mixed up."
  vi: "Các số cho sẵn đọc được không cho đúng một lời giải. Nếu coi các số đã điền là số cho sẵn thì có đúng một lời giải, nên có thể hai loại đã bị lẫn."
  zh-Hans: "按识别出的提示数，题目并非唯一解。把已填的数当作提示数则恰有一个解，两者可能被弄混了。"
  zh-Hant: "依辨識出的提示數，題目並非唯一解。把已填的數當作提示數則恰有一個解，兩者可能被弄混了。"
clues_alone:
  en: "The clues alone:"
  vi: "Chỉ xét các số cho sẵn:"
  zh-Hans: "仅看提示数："
  zh-Hant: "僅看提示數："
