# Levels
easy:
  en: "Easy"
  vi: "Dễ"
  zh-Hans: "简单"
  zh-Hant: "簡單"
medium:
  en: "Medium"
  vi: "Vừa"
  zh-Hans: "中等"
  zh-Hant: "中等"
hard:
  en: "Hard"
  vi: "Khó"
  zh-Hans: "困难"
  zh-Hant: "困難"
expert:
  en: "Expert"
  vi: "Chuyên gia"
  zh-Hans: "专家"
  zh-Hant: "專家"
extreme:
  en: "Extreme"
  vi: "Cực khó"
  zh-Hans: "骨灰级"
  zh-Hant: "骨灰級"
# Techniques. Where players keep the English name, so does the translation.
full_house:
  en: "Full House"
  vi: "Ô trống cuối cùng"
  zh-Hans: "最后一格"
  zh-Hant: "最後一格"
hidden_single:
  en: "Hidden Single"
  vi: "Số đơn ẩn"
  zh-Hans: "排除法"
  zh-Hant: "摒除法"
direct_pointing:
  en: "Direct Pointing"
  vi: "Chỉ hướng trực tiếp"
  zh-Hans: "直观宫区块"
  zh-Hant: "直觀宮區塊"
direct_claiming:
  en: "Direct Claiming"
  vi: "Chiếm khối trực tiếp"
  zh-Hans: "直观行列区块"
  zh-Hant: "直觀行列區塊"
direct_hidden_pair:
  en: "Direct Hidden Pair"
  vi: "Cặp ẩn trực tiếp"
  zh-Hans: "直观隐性数对"
  zh-Hant: "直觀隱性數對"
naked_single:
  en: "Naked Single"
  vi: "Số đơn lộ"
  zh-Hans: "唯一余数"
  zh-Hant: "唯一餘數"
direct_hidden_triple:
  en: "Direct Hidden Triple"
  vi: "Bộ ba ẩn trực tiếp"
  zh-Hans: "直观隐性三数组"
  zh-Hant: "直觀隱性三數組"
pointing:
  en: "Pointing"
  vi: "Chỉ hướng (Pointing)"
  zh-Hans: "宫区块"
  zh-Hant: "宮區塊"
claiming:
  en: "Claiming"
  vi: "Chiếm khối (Claiming)"
  zh-Hans: "行列区块"
  zh-Hant: "行列區塊"
naked_pair:
  en: "Naked Pair"
  vi: "Cặp lộ"
  zh-Hans: "显性数对"
  zh-Hant: "顯性數對"
x_wing:
  en: "X-Wing"
  vi: "X-Wing"
  zh-Hans: "X-Wing"
  zh-Hant: "X-Wing"
hidden_pair:
  en: "Hidden Pair"
  vi: "Cặp ẩn"
  zh-Hans: "隐性数对"
  zh-Hant: "隱性數對"
naked_triple:
  en: "Naked Triple"
  vi: "Bộ ba lộ"
  zh-Hans: "显性三数组"
  zh-Hant: "顯性三數組"
swordfish:
  en: "Swordfish"
  vi: "Swordfish"
  zh-Hans: "剑鱼"
  zh-Hant: "劍魚"
hidden_triple:
  en: "Hidden Triple"
  vi: "Bộ ba ẩn"
  zh-Hans: "隐性三数组"
  zh-Hant: "隱性三數組"
xy_wing:
  en: "XY-Wing"
  vi: "XY-Wing"
  zh-Hans: "XY-Wing"
  zh-Hant: "XY-Wing"
xyz_wing:
  en: "XYZ-Wing"
  vi: "XYZ-Wing"
  zh-Hans: "XYZ-Wing"
  zh-Hant: "XYZ-Wing"
unique_rectangle:
  en: "Unique Rectangle"
  vi: "Hình chữ nhật duy nhất"
  zh-Hans: "唯一矩形"
  zh-Hant: "唯一矩形"
unique_loop:
  en: "Unique Loop"
  vi: "Vòng duy nhất"
  zh-Hans: "唯一环"
  zh-Hant: "唯一環"
naked_quad:
  en: "Naked Quad"
  vi: "Bộ bốn lộ"
  zh-Hans: "显性四数组"
  zh-Hant: "顯性四數組"
jellyfish:
  en: "Jellyfish"
  vi: "Jellyfish"
  zh-Hans: "水母"
  zh-Hant: "水母"
hidden_quad:
  en: "Hidden Quad"
  vi: "Bộ bốn ẩn"
  zh-Hans: "隐性四数组"
  zh-Hant: "隱性四數組"
bug_plus_one:
  en: "BUG+1"
  vi: "BUG+1"
  zh-Hans: "BUG+1"
  zh-Hant: "BUG+1"
bug:
  en: "Bivalue Universal Grave"
  vi: "BUG"
  zh-Hans: "全双值坟墓（BUG）"
  zh-Hant: "全雙值墳墓（BUG）"
aligned_pair_exclusion:
  en: "Aligned Pair Exclusion"
  vi: "Loại trừ theo cặp ô (APE)"
  zh-Hans: "对齐数对排除"
  zh-Hant: "對齊數對刪減"
x_cycle:
  en: "X-Cycle"
  vi: "Vòng X"
  zh-Hans: "X 环"
  zh-Hant: "X 環"
xy_cycle:
  en: "XY-Cycle"
  vi: "Vòng XY"
  zh-Hans: "XY 环"
  zh-Hant: "XY 環"
skyscraper:
  en: "Skyscraper"
  vi: "Skyscraper"
  zh-Hans: "摩天楼"
  zh-Hant: "摩天樓"
two_string_kite:
  en: "Two-String Kite"
  vi: "Two-String Kite"
  zh-Hans: "双线风筝"
  zh-Hant: "雙線風箏"
turbot_fish:
  en: "Turbot Fish"
  vi: "Turbot Fish"
  zh-Hans: "多宝鱼"
  zh-Hant: "多寶魚"
x_chain:
  en: "X-Chain"
  vi: "Chuỗi X"
  zh-Hans: "X 链"
  zh-Hant: "X 鏈"
nice_loop:
  en: "Continuous Nice Loop"
  vi: "Vòng liên tục (Nice Loop)"
  zh-Hans: "连续环"
  zh-Hant: "連續環"
w_wing:
  en: "W-Wing"
  vi: "W-Wing"
  zh-Hans: "W-Wing"
  zh-Hant: "W-Wing"
xy_chain:
  en: "XY-Chain"
  vi: "Chuỗi XY"
  zh-Hans: "XY 链"
  zh-Hant: "XY 鏈"
alternating_chain:
  en: "Alternating Inference Chain"
  vi: "Chuỗi suy luận xen kẽ (AIC)"
  zh-Hans: "交替推理链"
  zh-Hant: "交替推理鏈"
aligned_triple_exclusion:
  en: "Aligned Triple Exclusion"
  vi: "Loại trừ theo bộ ba ô (ATE)"
  zh-Hans: "对齐三数组排除"
  zh-Hant: "對齊三數組刪減"
nishio:
  en: "Nishio"
  vi: "Nishio"
  zh-Hans: "Nishio"
  zh-Hant: "Nishio"
cell_forcing_chain:
  en: "Cell Forcing Chain"
  vi: "Chuỗi ép theo ô"
  zh-Hans: "单元格强制链"
  zh-Hant: "單格強制鏈"
unit_forcing_chain:
  en: "Unit Forcing Chain"
  vi: "Chuỗi ép theo vùng"
  zh-Hans: "区域强制链"
  zh-Hant: "區域強制鏈"
dynamic_forcing_chain:
  en: "Dynamic Forcing Chain"
  vi: "Chuỗi ép động"
  zh-Hans: "动态强制链"
  zh-Hant: "動態強制鏈"
dynamic_forcing_chain_plus:
  en: "Dynamic Forcing Chain Plus"
  vi: "Chuỗi ép động mở rộng"
  zh-Hans: "增强动态强制链"
  zh-Hant: "增強動態強制鏈"
nested_forcing_chain:
  en: "Nested Forcing Chain"
  vi: "Chuỗi ép lồng nhau"
  zh-Hans: "嵌套强制链"
  zh-Hant: "巢狀強制鏈"
# What a technique looks for, on any board
idea_full_house:
  en: "A row, column or box has just one empty cell left."
  vi: "Một hàng, cột hoặc khối chỉ còn một ô trống."
  zh-Hans: "某一行、列或宫只剩一个空格。"
  zh-Hant: "某一橫列、直行或宮只剩一個空格。"
idea_hidden_single:
  en: "A digit has just one place left in a row, column or box."
  vi: "Một số chỉ còn một chỗ trong một hàng, cột hoặc khối."
  zh-Hans: "某个数字在一行、一列或一宫中只剩一个位置。"
  zh-Hant: "某個數字在一橫列、一直行或一宮中只剩一個位置。"
idea_naked_single:
  en: "A cell has just one digit left that fits."
  vi: "Một ô chỉ còn một số điền được."
  zh-Hans: "某一格只剩一个数字可填。"
  zh-Hant: "某一格只剩一個數字可填。"
idea_direct:
  en: "That leaves a digit with just one place."
  vi: "Nhờ đó một số chỉ còn đúng một chỗ."
  zh-Hans: "这样就有一个数字只剩一个位置。"
  zh-Hant: "這樣就有一個數字只剩一個位置。"
idea_pointing:
  en: "Inside a box, a digit fits along only one line, so it leaves the rest of that line."
  vi: "Trong một khối, một số chỉ nằm được trên một hàng hoặc cột, nên bị loại khỏi phần còn lại của hàng hoặc cột đó."
  zh-Hans: "某个数字在一宫内只能落在一条线上，这条线的其余格就不能填它。"
  zh-Hant: "某個數字在一宮內只能落在一條線上，這條線的其餘格就不能填它。"
idea_claiming:
  en: "Along a line, a digit fits inside only one box, so it leaves the rest of that box."
  vi: "Trên một hàng hoặc cột, một số chỉ nằm được trong một khối, nên bị loại khỏi phần còn lại của khối đó."
  zh-Hans: "某个数字在一条线上只能落在一宫内，这一宫的其余格就不能填它。"
  zh-Hant: "某個數字在一條線上只能落在一宮內，這一宮的其餘格就不能填它。"
idea_naked_set:
  en: "In a row, column or box, *{size} cells have only as many candidates between them, and so use those digits up."
  vi: "Trong một hàng, cột hoặc khối, *{size} ô chỉ có tổng cộng bấy nhiêu ứng viên, nên chiếm hết các số đó."
  zh-Hans: "同一行、列或宫中的 *{size} 格总共只有同样多的候选数，于是占用了这些数字。"
  zh-Hant: "同一橫列、直行或宮中的 *{size} 格總共只有同樣多的候選數，於是佔用了這些數字。"
idea_hidden_set:
  en: "In a row, column or box, *{size} digits fit in only as many cells, and so crowd out the other digits there."
  vi: "Trong một hàng, cột hoặc khối, *{size} số chỉ điền được vào bấy nhiêu ô, nên các ô đó không còn chỗ cho số khác."
  zh-Hans: "*{size} 个数字在一行、列或宫中只能填在同样多的格里，这些格就容不下别的数字。"
  zh-Hant: "*{size} 個數字在一橫列、直行或宮中只能填在同樣多的格裡，這些格就容不下別的數字。"
idea_fish:
  en: "Across *{size} rows a digit fits in only as many columns, or the other way round."
  vi: "Trong *{size} hàng, một số chỉ nằm được trên bấy nhiêu cột, hoặc ngược lại."
  zh-Hans: "某个数字在 *{size} 行中只能落在同样多的列上，或行列互换。"
  zh-Hant: "某個數字在 *{size} 個橫列中只能落在同樣多的直行上，或兩者互換。"
idea_xy_wing:
  en: "A cell with two candidates sees two more such cells. Whichever it holds, it forces the same digit into one of them."
  vi: "Một ô có hai ứng viên nhìn thấy hai ô khác cũng có hai ứng viên. Dù là số nào, nó cũng ép một trong hai ô kia nhận cùng một số."
  zh-Hans: "一个双值格看得到另外两个双值格。无论它填哪个数，都会迫使其中一格填同一个数字。"
  zh-Hant: "一個雙值格看得到另外兩個雙值格。無論它填哪個數，都會迫使其中一格填同一個數字。"
idea_xyz_wing:
  en: "A cell with three candidates sees two cells with two of them each. One of the three cells must hold the digit that they all share."
  vi: "Một ô có ba ứng viên nhìn thấy hai ô, mỗi ô có hai trong ba số đó. Một trong ba ô phải chứa số chung của cả ba."
  zh-Hans: "一个三值格看得到两个各含其中两个数的双值格。三格之中必有一格填它们共有的数字。"
  zh-Hant: "一個三值格看得到兩個各含其中兩個數的雙值格。三格之中必有一格填它們共有的數字。"
idea_w_wing:
  en: "Two cells have the same two candidates. They cannot both hold one of those, so one cell holds the other."
  vi: "Hai ô có cùng hai ứng viên. Chúng không thể cùng là số thứ nhất, nên một ô phải là số còn lại."
  zh-Hans: "两格有相同的两个候选数。它们不能同时填其中一个，所以必有一格填另一个。"
  zh-Hant: "兩格有相同的兩個候選數。它們不能同時填其中一個，所以必有一格填另一個。"
idea_deadly_loop:
  en: "A ring of cells that held only the same two digits could be filled in two ways. The puzzle has one solution, so something must break the ring."
  vi: "Một vòng các ô chỉ chứa cùng hai số sẽ có hai cách điền. Đề chỉ có một lời giải, nên phải có số khác phá vòng đó."
  zh-Hans: "一圈格子若只含相同的两个数字，就有两种填法。题目只有一个解，所以必须有别的数字打破它。"
  zh-Hant: "一圈格子若只含相同的兩個數字，就有兩種填法。題目只有一個解，所以必須有別的數字打破它。"
idea_grave:
  en: "Nearly every empty cell has two candidates. The puzzle has one solution, so one of the spare candidates must be right."
  vi: "Gần như mọi ô trống đều có hai ứng viên. Đề chỉ có một lời giải, nên một trong các ứng viên dư phải đúng."
  zh-Hans: "几乎每个空格都只有两个候选数。题目只有一个解，所以多出的候选数中必有一个成立。"
  zh-Hant: "幾乎每個空格都只有兩個候選數。題目只有一個解，所以多出的候選數中必有一個成立。"
idea_aligned:
  en: "List the ways to fill *{size} cells together, and drop those that would leave a neighbour with no candidate."
  vi: "Liệt kê các cách điền *{size} ô cùng lúc, rồi bỏ những cách khiến một ô lân cận hết ứng viên."
  zh-Hans: "列出 *{size} 格的所有填法，去掉会让相关格无数可填的那些。"
  zh-Hant: "列出 *{size} 格的所有填法，去掉會讓相關格無數可填的那些。"
idea_skyscraper:
  en: "A digit has two places in each of two parallel lines. Two of the ends line up, so one of the other two holds it."
  vi: "Một số có đúng hai chỗ trên mỗi đường trong hai đường song song. Hai đầu thẳng hàng nhau, nên một trong hai đầu còn lại chứa số đó."
  zh-Hans: "某个数字在两条平行线上各只有两个位置。其中两端对齐，所以另外两端必有一个是它。"
  zh-Hant: "某個數字在兩條平行線上各只有兩個位置。其中兩端對齊，所以另外兩端必有一個是它。"
idea_kite:
  en: "A digit has two places in a row and two in a column. Two of the ends share a box, so one of the other two holds it."
  vi: "Một số có đúng hai chỗ trên một hàng và hai chỗ trên một cột. Hai đầu nằm chung khối, nên một trong hai đầu còn lại chứa số đó."
  zh-Hans: "某个数字在一行和一列中各只有两个位置。其中两端同宫，所以另外两端必有一个是它。"
  zh-Hant: "某個數字在一橫列和一直行中各只有兩個位置。其中兩端同宮，所以另外兩端必有一個是它。"
idea_x_chain:
  en: "Follow one digit through rows, columns and boxes where it has two places. One end of the chain must hold it."
  vi: "Lần theo một số qua các hàng, cột và khối nơi nó có đúng hai chỗ. Một đầu của chuỗi phải chứa số đó."
  zh-Hans: "沿着某个数字只有两个位置的行、列、宫推下去，链的两端必有一端是它。"
  zh-Hant: "沿著某個數字只有兩個位置的橫列、直行、宮推下去，鏈的兩端必有一端是它。"
idea_xy_chain:
  en: "Follow cells with two candidates, each forcing the next. One end of the chain must be right."
  vi: "Lần theo các ô có hai ứng viên, ô này ép ô kế tiếp. Một đầu của chuỗi phải đúng."
  zh-Hans: "沿着双值格一格推一格，链的两端必有一端成立。"
  zh-Hant: "沿著雙值格一格推一格，鏈的兩端必有一端成立。"
idea_chain:
  en: "If one candidate is wrong another is right, which makes a third wrong, and so on. One end of the chain must be right."
  vi: "Ứng viên này sai thì ứng viên kia đúng, kéo theo ứng viên thứ ba sai, cứ thế tiếp tục. Một đầu của chuỗi phải đúng."
  zh-Hans: "一个候选数不成立，另一个就成立，第三个又不成立，依此类推。链的两端必有一端成立。"
  zh-Hant: "一個候選數不成立，另一個就成立，第三個又不成立，依此類推。鏈的兩端必有一端成立。"
idea_loop:
  en: "A chain of candidates returns to its start, so every second one along it is right."
  vi: "Một chuỗi ứng viên quay về điểm đầu, nên cứ cách một ứng viên lại có một ứng viên đúng."
  zh-Hans: "候选数的链回到起点，所以环上每隔一个就有一个成立。"
  zh-Hant: "候選數的鏈回到起點，所以環上每隔一個就有一個成立。"
idea_nishio:
  en: "Try a digit in one cell, and follow only that digit until it has no place left somewhere."
  vi: "Thử đặt một số vào một ô, rồi chỉ lần theo số đó cho đến khi nó hết chỗ ở một vùng nào đó."
  zh-Hans: "在一格中试填一个数字，只追踪这个数字，直到它在某处无位可放。"
  zh-Hant: "在一格中試填一個數字，只追蹤這個數字，直到它在某處無位可放。"
idea_cell_forcing:
  en: "Try each candidate of one cell. Whatever follows in every case is true."
  vi: "Thử từng ứng viên của một ô. Điều gì suy ra được trong mọi trường hợp thì đúng."
  zh-Hans: "逐一尝试某格的每个候选数，每种情况都能推出的结论必然成立。"
  zh-Hant: "逐一嘗試某格的每個候選數，每種情況都能推出的結論必然成立。"
idea_unit_forcing:
  en: "Try each place for a digit in a row, column or box. Whatever follows in every case is true."
  vi: "Thử từng chỗ của một số trong một hàng, cột hoặc khối. Điều gì suy ra được trong mọi trường hợp thì đúng."
  zh-Hans: "逐一尝试某个数字在一行、列或宫中的每个位置，每种情况都能推出的结论必然成立。"
  zh-Hant: "逐一嘗試某個數字在一橫列、直行或宮中的每個位置，每種情況都能推出的結論必然成立。"
idea_dynamic:
  en: "Make an assumption and play on from it, until it proves impossible or every case agrees."
  vi: "Đặt một giả thiết rồi giải tiếp, cho đến khi gặp mâu thuẫn hoặc mọi trường hợp cho cùng kết quả."
  zh-Hans: "先作一个假设并继续推理，直到出现矛盾，或所有情况得出同一结论。"
  zh-Hant: "先作一個假設並繼續推理，直到出現矛盾，或所有情況得出同一結論。"
idea_plus:
  en: "On the way, it needs patterns such as pairs and X-Wings."
  vi: "Dọc đường cần dùng các mẫu như cặp số và X-Wing."
  zh-Hans: "途中还要用到数对、X-Wing 等结构。"
  zh-Hant: "途中還要用到數對、X-Wing 等結構。"
idea_nested:
  en: "On the way, it needs further chains."
  vi: "Dọc đường cần dùng thêm các chuỗi khác."
  zh-Hans: "途中还要用到别的链。"
  zh-Hant: "途中還要用到別的鏈。"
# Where to look
look_at_unit:
  en: "Look at *{unit}."
  vi: "Hãy nhìn vào *{unit}."
  zh-Hans: "看看*{unit}。"
  zh-Hant: "看看*{unit}。"
look_at_digit:
  en: "Look at where *{digit} can go."
  vi: "Hãy xem số *{digit} có thể nằm ở đâu."
  zh-Hans: "看看 *{digit} 能填在哪里。"
  zh-Hant: "看看 *{digit} 能填在哪裡。"
look_at_cells:
  en: "Look at *{cells}."
  vi: "Hãy nhìn vào *{cells}."
  zh-Hans: "看看 *{cells}。"
  zh-Hant: "看看 *{cells}。"
# Why a step holds
why_last_cell:
  en: "*{cell} is the last empty cell in *{unit}, and only *{digit} is missing."
  vi: "*{cell} là ô trống cuối cùng của *{unit}, và chỉ còn thiếu số *{digit}."
  zh-Hans: "*{cell} 是*{unit}的最后一个空格，只缺 *{digit}。"
  zh-Hant: "*{cell} 是*{unit}的最後一個空格，只缺 *{digit}。"
why_hidden_single:
  en: "In *{unit}, the only place left for *{digit} is *{cell}."
  vi: "Trong *{unit}, chỗ duy nhất còn lại cho số *{digit} là *{cell}."
  zh-Hans: "在*{unit}中，*{digit} 只能填在 *{cell}。"
  zh-Hant: "在*{unit}中，*{digit} 只能填在 *{cell}。"
why_naked_single:
  en: "Every digit but *{digit} is ruled out of *{cell}."
  vi: "Mọi số trừ *{digit} đều đã bị loại khỏi *{cell}."
  zh-Hans: "除了 *{digit}，其他数字都不能填在 *{cell}。"
  zh-Hant: "除了 *{digit}，其他數字都不能填在 *{cell}。"
why_locked:
  en: "In *{base}, every place left for *{digit} lies in *{cover}, so the rest of *{same_cover} cannot hold it."
  vi: "Trong *{base}, mọi chỗ còn lại cho số *{digit} đều thuộc *{cover}, nên phần còn lại của *{same_cover} không thể chứa số này."
  zh-Hans: "在*{base}中，*{digit} 只能落在*{cover}，所以*{same_cover}的其余格不能填它。"
  zh-Hant: "在*{base}中，*{digit} 只能落在*{cover}，所以*{same_cover}的其餘格不能填它。"
why_fish:
  en: "In *{base}, every place left for *{digit} lies in *{cover}. Each of those lines gets the digit at a crossing, so their other cells cannot hold it."
  vi: "Trong *{base}, mọi chỗ còn lại cho số *{digit} đều thuộc *{cover}. Mỗi đường đó nhận số này tại một giao điểm, nên các ô khác của chúng không thể chứa nó."
  zh-Hans: "在*{base}中，*{digit} 只能落在*{cover}。这几条线上的这个数字都在交叉处，所以它们的其余格不能填它。"
  zh-Hant: "在*{base}中，*{digit} 只能落在*{cover}。這幾條線上的這個數字都在交叉處，所以它們的其餘格不能填它。"
why_naked_set:
  en: "*{cells} have only *{digits} between them, so no other cell in *{unit} can hold those digits."
  vi: "*{cells} chỉ có các số *{digits}, nên không ô nào khác trong *{unit} có thể chứa các số này."
  zh-Hans: "*{cells} 总共只能填 *{digits}，所以*{unit}的其他格不能填这些数字。"
  zh-Hant: "*{cells} 總共只能填 *{digits}，所以*{unit}的其他格不能填這些數字。"
why_hidden_set:
  en: "In *{unit}, the digits *{digits} fit only in *{cells}, so those cells have no room for any other."
  vi: "Trong *{unit}, các số *{digits} chỉ điền được vào *{cells}, nên các ô đó không còn chỗ cho số khác."
  zh-Hans: "在*{unit}中，*{digits} 只能填在 *{cells}，所以这些格容不下别的数字。"
  zh-Hant: "在*{unit}中，*{digits} 只能填在 *{cells}，所以這些格容不下別的數字。"
why_direct:
  en: "That leaves *{cell} as the only place for *{digit} in *{unit}."
  vi: "Vậy *{cell} là chỗ duy nhất cho số *{digit} trong *{unit}."
  zh-Hans: "于是 *{cell} 成了 *{digit} 在*{unit}中唯一的位置。"
  zh-Hant: "於是 *{cell} 成了 *{digit} 在*{unit}中唯一的位置。"
why_wing:
  en: "*{pivot} is *{digits}. If it is *{first}, then *{first_forced}; if it is *{second}, then *{second_forced}."
  vi: "*{pivot} là *{digits}. Nếu là *{first} thì *{first_forced}; nếu là *{second} thì *{second_forced}."
  zh-Hans: "*{pivot} 是 *{digits}。若是 *{first}，则 *{first_forced}；若是 *{second}，则 *{second_forced}。"
  zh-Hant: "*{pivot} 是 *{digits}。若是 *{first}，則 *{first_forced}；若是 *{second}，則 *{second_forced}。"
why_one_holds:
  en: "So *{cells} is *{digit}, which rules it out of any cell that sees each of them."
  vi: "Vậy *{cells} là *{digit}, và ô nào nhìn thấy tất cả các ô này đều không thể là số đó."
  zh-Hans: "所以 *{cells} 是 *{digit}，同时看得到这些格的格子都不能填它。"
  zh-Hant: "所以 *{cells} 是 *{digit}，同時看得到這些格的格子都不能填它。"
why_deadly_loop:
  en: "If *{cells} held only *{digits}, the two could be swapped, and the puzzle would have a second solution."
  vi: "Nếu *{cells} chỉ chứa *{digits} thì hai số này đổi chỗ được cho nhau, và đề sẽ có lời giải thứ hai."
  zh-Hans: "如果 *{cells} 只含 *{digits}，这两个数就能互换，题目便会有第二个解。"
  zh-Hant: "如果 *{cells} 只含 *{digits}，這兩個數就能互換，題目便會有第二個解。"
why_grave:
  en: "Without *{extras}, every empty cell would have two candidates, each with two places in its row, column and box. Such a grid never has exactly one solution."
  vi: "Nếu bỏ *{extras}, mọi ô trống sẽ có hai ứng viên, mỗi ứng viên có hai chỗ trong hàng, cột và khối của nó. Bảng như vậy không bao giờ có đúng một lời giải."
  zh-Hans: "若去掉 *{extras}，每个空格都只剩两个候选数，且每个候选数在所在的行、列、宫中都恰有两个位置。这样的盘面不可能有唯一解。"
  zh-Hant: "若去掉 *{extras}，每個空格都只剩兩個候選數，且每個候選數在所在的橫列、直行、宮中都恰有兩個位置。這樣的盤面不可能有唯一解。"
why_extra:
  en: "So *{cells} must be *{digits}."
  vi: "Vậy *{cells} phải là *{digits}."
  zh-Hans: "所以 *{cells} 必须是 *{digits}。"
  zh-Hant: "所以 *{cells} 必須是 *{digits}。"
why_extra_naked_set:
  en: "Together with *{cells}, that uses up *{digits} in *{unit}."
  vi: "Cùng với *{cells}, điều đó chiếm hết các số *{digits} trong *{unit}."
  zh-Hans: "再加上 *{cells}，*{digits} 在*{unit}中就都被占用了。"
  zh-Hant: "再加上 *{cells}，*{digits} 在*{unit}中就都被佔用了。"
why_extra_hidden_set:
  en: "That leaves *{unit} just enough cells for *{digits}, so no other digit fits in *{cells}."
  vi: "Khi đó *{unit} chỉ còn vừa đủ ô cho *{digits}, nên không số nào khác điền được vào *{cells}."
  zh-Hans: "这样*{unit}剩下的格子刚好够填 *{digits}，所以 *{cells} 容不下别的数字。"
  zh-Hant: "這樣*{unit}剩下的格子剛好夠填 *{digits}，所以 *{cells} 容不下別的數字。"
why_extra_locked:
  en: "The other must be *{digit}, which has no other place in *{unit}."
  vi: "Ô còn lại phải là *{digit}, vì số này không còn chỗ nào khác trong *{unit}."
  zh-Hans: "另一格必须是 *{digit}，因为它在*{unit}中没有别的位置。"
  zh-Hant: "另一格必須是 *{digit}，因為它在*{unit}中沒有別的位置。"
why_aligned:
  en: "Every way to fill *{cells} with *{candidates} repeats a digit, or leaves *{excluders} with no candidate."
  vi: "Mọi cách điền *{cells} có *{candidates} đều làm trùng số, hoặc khiến *{excluders} hết ứng viên."
  zh-Hans: "填 *{cells} 时只要用到 *{candidates}，就会出现重复，或让 *{excluders} 无数可填。"
  zh-Hant: "填 *{cells} 時只要用到 *{candidates}，就會出現重複，或讓 *{excluders} 無數可填。"
why_chain:
  en: "If *{start}, the chain shows that *{end}."
  vi: "Nếu *{start} thì theo chuỗi, *{end}."
  zh-Hans: "如果 *{start}，沿着链可推出 *{end}。"
  zh-Hant: "如果 *{start}，沿著鏈可推出 *{end}。"
why_either_end:
  en: "So *{ends}, and a candidate that clashes with both is wrong."
  vi: "Vậy *{ends}, và ứng viên nào xung đột với cả hai đều sai."
  zh-Hans: "所以 *{ends}，与两者都冲突的候选数不成立。"
  zh-Hant: "所以 *{ends}，與兩者都衝突的候選數不成立。"
why_loop:
  en: "The chain closes into a loop, so it can be filled in two ways: with *{first}, or with *{second}. A candidate that clashes with both ways is wrong."
  vi: "Chuỗi khép thành vòng, nên có hai cách điền: *{first}; hoặc *{second}. Ứng viên nào xung đột với cả hai cách đều sai."
  zh-Hans: "链首尾相接成环，所以只有两种填法：*{first}；或者 *{second}。与两种填法都冲突的候选数不成立。"
  zh-Hant: "鏈首尾相接成環，所以只有兩種填法：*{first}；或者 *{second}。與兩種填法都衝突的候選數不成立。"
why_contradiction:
  en: "Suppose that *{assumption}. It follows that *{cell} both is and is not *{digit}, which is impossible."
  vi: "Giả sử *{assumption}. Suy ra *{cell} vừa là vừa không là *{digit}, điều này vô lý."
  zh-Hans: "假设 *{assumption}，会推出 *{cell} 既是又不是 *{digit}，矛盾。"
  zh-Hant: "假設 *{assumption}，會推出 *{cell} 既是又不是 *{digit}，矛盾。"
why_cell_cases:
  en: "*{cell} is *{digits}, and in each case it follows that *{conclusion}."
  vi: "*{cell} là *{digits}, và trường hợp nào cũng suy ra *{conclusion}."
  zh-Hans: "*{cell} 是 *{digits}，每种情况都能推出 *{conclusion}。"
  zh-Hant: "*{cell} 是 *{digits}，每種情況都能推出 *{conclusion}。"
why_unit_cases:
  en: "In *{unit}, the *{digit} goes in *{cells}, and in each case it follows that *{conclusion}."
  vi: "Trong *{unit}, số *{digit} nằm ở *{cells}, và trường hợp nào cũng suy ra *{conclusion}."
  zh-Hans: "在*{unit}中，*{digit} 填在 *{cells}，每种情况都能推出 *{conclusion}。"
  zh-Hant: "在*{unit}中，*{digit} 填在 *{cells}，每種情況都能推出 *{conclusion}。"
why_both_cases:
  en: "Whether or not *{assumption}, it follows that *{conclusion}."
  vi: "Dù *{assumption} hay không, vẫn suy ra *{conclusion}."
  zh-Hans: "无论“*{assumption}”是否成立，都能推出 *{conclusion}。"
  zh-Hant: "無論「*{assumption}」是否成立，都能推出 *{conclusion}。"
# A chain, link by link
suppose:
  en: "Suppose that *{fact}."
  vi: "Giả sử *{fact}."
  zh-Hans: "假设 *{fact}。"
  zh-Hant: "假設 *{fact}。"
then:
  en: "Then *{fact}."
  vi: "Khi đó *{fact}."
  zh-Hans: "那么 *{fact}。"
  zh-Hant: "那麼 *{fact}。"
then_by_clash:
  en: "*{fact}, as *{cause}."
  vi: "*{fact}, vì *{cause}."
  zh-Hans: "*{fact}，因为 *{cause}。"
  zh-Hant: "*{fact}，因為 *{cause}。"
then_last_in_cell:
  en: "*{fact}, its last candidate."
  vi: "*{fact}, ứng viên cuối cùng của ô."
  zh-Hans: "*{fact}，这是该格最后的候选数。"
  zh-Hant: "*{fact}，這是該格最後的候選數。"
then_last_in_unit:
  en: "*{fact}, the last place for it in *{unit}."
  vi: "*{fact}, chỗ cuối cùng cho số này trong *{unit}."
  zh-Hans: "*{fact}，这是它在*{unit}中最后的位置。"
  zh-Hant: "*{fact}，這是它在*{unit}中最後的位置。"
then_by_technique:
  en: "*{fact} (*{technique})."
  vi: "*{fact} (*{technique})."
  zh-Hans: "*{fact}（*{technique}）。"
  zh-Hant: "*{fact}（*{technique}）。"
# What a step does
place:
  en: "Place *{digit} in *{cell}."
  vi: "Điền *{digit} vào *{cell}."
  zh-Hans: "在 *{cell} 填入 *{digit}。"
  zh-Hant: "在 *{cell} 填入 *{digit}。"
remove:
  en: "Remove *{digits} from *{cells}."
  vi: "Loại *{digits} khỏi *{cells}."
  zh-Hans: "从 *{cells} 删去 *{digits}。"
  zh-Hant: "從 *{cells} 刪去 *{digits}。"
already_solved:
  en: "Already solved"
  vi: "Đã giải xong"
  zh-Hans: "已经解完"
  zh-Hant: "已經解完"
# Parts of sentences
holds:
  en: "*{cell} is *{digit}"
  vi: "*{cell} là *{digit}"
  zh-Hans: "*{cell} 是 *{digit}"
  zh-Hant: "*{cell} 是 *{digit}"
lacks:
  en: "*{cell} is not *{digit}"
  vi: "*{cell} không là *{digit}"
  zh-Hans: "*{cell} 不是 *{digit}"
  zh-Hant: "*{cell} 不是 *{digit}"
candidate:
  en: "*{digit} in *{cell}"
  vi: "số *{digit} ở *{cell}"
  zh-Hans: "*{cell} 的 *{digit}"
  zh-Hant: "*{cell} 的 *{digit}"
list_or:
  en: "*{first} or *{last}"
  vi: "*{first} hoặc *{last}"
  zh-Hans: "*{first} 或 *{last}"
  zh-Hant: "*{first} 或 *{last}"
marks_ignored:
  en: "The entries or pencil marks in *{cells} leave out the right digit, so the steps start from the clues."
  vi: "Số đã điền hoặc ghi chú ở *{cells} thiếu số đúng, nên các bước bắt đầu từ đề bài."
  zh-Hans: "*{cells} 填的数字或笔记里没有正确的数字，所以步骤从题目开始。"
  zh-Hant: "*{cells} 填的數字或筆記裡沒有正確的數字，所以步驟從題目開始。"

# Other sizes and rules
classic:
  en: "Classic 9×9"
  vi: "Cổ điển 9×9"
  zh-Hans: "标准 9×9"
  zh-Hant: "標準 9×9"
diagonal:
  en: "Diagonal"
  vi: "Đường chéo"
  zh-Hans: "对角线"
  zh-Hant: "對角線"
jigsaw:
  en: "Jigsaw"
  vi: "Ghép hình"
  zh-Hans: "锯齿"
  zh-Hant: "鋸齒"
killer:
  en: "Killer"
  vi: "Killer"
  zh-Hans: "杀手"
  zh-Hant: "殺手"
rule:
  en: "Rule"
  vi: "Theo luật"
  zh-Hans: "规则排除"
  zh-Hant: "規則排除"
last_cell:
  en: "Last Cell of a Rule"
  vi: "Ô cuối của một luật"
  zh-Hans: "规则的最后一格"
  zh-Hant: "規則的最後一格"
combinations:
  en: "Combinations"
  vi: "Tổ hợp"
  zh-Hans: "数字组合"
  zh-Hant: "數字組合"
least_and_most:
  en: "Least and Most"
  vi: "Nhỏ nhất và lớn nhất"
  zh-Hans: "最小与最大"
  zh-Hant: "最小與最大"
high_and_low:
  en: "High and Low"
  vi: "Số cao và số thấp"
  zh-Hans: "大数与小数"
  zh-Hant: "大數與小數"
parity:
  en: "Parity"
  vi: "Chẵn lẻ"
  zh-Hans: "奇偶性"
  zh-Hant: "奇偶性"
same_digit:
  en: "Same Digit"
  vi: "Cùng một số"
  zh-Hans: "相同数字"
  zh-Hant: "相同數字"
partners:
  en: "Partners"
  vi: "Số đi cặp"
  zh-Hans: "配对"
  zh-Hant: "配對"
innies_and_outies:
  en: "Innies and Outies"
  vi: "Ô thừa và ô thiếu"
  zh-Hans: "内外差（45 法则）"
  zh-Hant: "內外差（45 法則）"
must_hold:
  en: "Must Hold"
  vi: "Số phải có"
  zh-Hans: "必含数字"
  zh-Hant: "必含數字"
seen_places:
  en: "Every Place Seen"
  vi: "Thấy mọi vị trí"
  zh-Hans: "共同可见"
  zh-Hant: "共同可見"
leftovers:
  en: "Law of Leftovers"
  vi: "Luật phần dư"
  zh-Hans: "割补法"
  zh-Hant: "割補法"
leaving_room:
  en: "Leaving Room"
  vi: "Chừa chỗ"
  zh-Hans: "留出余地"
  zh-Hant: "留出餘地"
digit_count:
  en: "Counting Digits"
  vi: "Đếm số"
  zh-Hans: "数字计数"
  zh-Hant: "數字計數"
two_rules:
  en: "Two Rules Together"
  vi: "Kết hợp hai luật"
  zh-Hans: "两条规则联立"
  zh-Hant: "兩條規則聯立"
search:
  en: "Needs search"
  vi: "Cần thử sai"
  zh-Hans: "需要试探"
  zh-Hant: "需要試探"
forced:
  en: "Forced Digit"
  vi: "Số bắt buộc"
  zh-Hans: "必然数字"
  zh-Hant: "必然數字"
idea_rule:
  en: "Take one cage, line or other rule, and see which candidates of its cells no way of meeting it uses."
  vi: "Chọn một lồng, một đường hay một luật khác, rồi xem ứng viên nào trong các ô của nó không được cách thỏa luật nào dùng đến."
  zh-Hans: "选一个笼、一条线或其他规则，看看它的格子里有哪些候选数在任何满足它的填法中都用不到。"
  zh-Hant: "選一個籠、一條線或其他規則，看看它的格子裡有哪些候選數在任何滿足它的填法中都用不到。"
idea_last_cell:
  en: "A cage, line or other rule has just one empty cell left."
  vi: "Một lồng, một đường hay một luật khác chỉ còn một ô trống."
  zh-Hans: "一个笼、一条线或其他规则只剩一个空格。"
  zh-Hant: "一個籠、一條線或其他規則只剩一個空格。"
idea_combinations:
  en: "List the sets of digits that a cage, dot or line can still hold. A candidate that fits none of them goes."
  vi: "Liệt kê các bộ số mà một lồng, một chấm hay một đường còn có thể chứa. Ứng viên nào không khớp với bộ nào thì bị loại."
  zh-Hans: "列出一个笼、一个点或一条线还能容纳的数字组合，放不进任何组合的候选数就可以删去。"
  zh-Hant: "列出一個籠、一個點或一條線還能容納的數字組合，放不進任何組合的候選數就可以刪去。"
idea_least_and_most:
  en: "Make the other cells of a sum or a line as low, or as high, as they can be. That limits the cell that is left."
  vi: "Cho các ô khác của một tổng hay một đường nhỏ nhất, hoặc lớn nhất, có thể. Điều đó giới hạn ô còn lại."
  zh-Hans: "让一个和或一条线上的其他格尽量小或尽量大，剩下那一格的范围就确定了。"
  zh-Hant: "讓一個和或一條線上的其他格盡量小或盡量大，剩下那一格的範圍就確定了。"
idea_high_and_low:
  en: "Ask only which cells are high and which are low. On a whispers line they alternate, and a row, column or box has only so many of each."
  vi: "Chỉ xét ô nào mang số cao, ô nào mang số thấp. Trên đường thì thầm chúng xen kẽ nhau, và mỗi hàng, cột hay khối chỉ có một lượng nhất định mỗi loại."
  zh-Hans: "只看哪些格是大数、哪些格是小数。它们在耳语线上交替出现，而每行、每列、每宫中各自的个数是固定的。"
  zh-Hant: "只看哪些格是大數、哪些格是小數。它們在耳語線上交替出現，而每一橫列、直行或宮中各自的個數是固定的。"
idea_parity:
  en: "Ask only which cells are odd and which are even. A rule may settle that, and a row, column or box has only so many of each."
  vi: "Chỉ xét ô nào lẻ, ô nào chẵn. Một luật có thể quyết định điều đó, và mỗi hàng, cột hay khối chỉ có một lượng nhất định mỗi loại."
  zh-Hans: "只看哪些格是奇数、哪些格是偶数。规则可能决定奇偶，而每行、每列、每宫中各自的个数是固定的。"
  zh-Hant: "只看哪些格是奇數、哪些格是偶數。規則可能決定奇偶，而每一橫列、直行或宮中各自的個數是固定的。"
key_cells:
  en: "Key Cells"
  vi: "Ô then chốt"
  zh-Hans: "关键格"
  zh-Hant: "關鍵格"
idea_key_cells:
  en: "A few cells of a rule decide what the others may hold: the two ends of a sandwich, the first cell of an X-sum, the circles of a between line."
  vi: "Một vài ô của một luật quyết định các ô còn lại được chứa gì: hai đầu của một sandwich, ô đầu của một tổng X, hai vòng tròn của một đường ở giữa."
  zh-Hans: "规则中的少数几格决定了其余格能填什么：三明治的两端、X 和的第一格、区间线的两个圆圈。"
  zh-Hant: "規則中的少數幾格決定了其餘格能填什麼：三明治的兩端、X 和的第一格、區間線的兩個圓圈。"
idea_same_digit:
  en: "Where a rule makes two cells equal, what one cannot hold the other cannot either."
  vi: "Khi một luật buộc hai ô bằng nhau, số nào ô này không thể chứa thì ô kia cũng không."
  zh-Hans: "规则要求两格相同时，一格不能填的数字，另一格也不能填。"
  zh-Hant: "規則要求兩格相同時，一格不能填的數字，另一格也不能填。"
idea_partners:
  en: "Where a rule joins two cells, each digit of one needs a partner in the other."
  vi: "Khi một luật nối hai ô, mỗi số của ô này cần một số đi cặp ở ô kia."
  zh-Hans: "规则把两格联系起来时，一格的每个数字都要在另一格找到配对。"
  zh-Hant: "規則把兩格聯繫起來時，一格的每個數字都要在另一格找到配對。"
idea_innies_and_outies:
  en: "Each row, column and box has the same total, which is 45 in a 9×9. Set the cages of one or several against that, and see what sticks in or out."
  vi: "Mọi hàng, cột và khối đều có cùng một tổng, bằng 45 trên bảng 9×9. Hãy so các lồng trong một hay vài vùng như thế với tổng đó, rồi xem phần thừa hoặc thiếu."
  zh-Hans: "每行、每列、每宫的总和都相同，在 9×9 中是 45。把一个或几个区域里的笼与这个总和相比，看看多出或缺少哪些格。"
  zh-Hant: "每一橫列、直行和宮的總和都相同，在 9×9 中是 45。把一個或幾個區域裡的籠與這個總和相比，看看多出或缺少哪些格。"
idea_must_hold:
  en: "Find a digit that a cage, line or region must hold. That narrows its own cells, and those that see the digit wherever it goes."
  vi: "Tìm một số mà một lồng, một đường hay một vùng bắt buộc phải có. Điều đó thu hẹp các ô của nó, và các ô nhìn thấy số ấy dù nó nằm ở đâu."
  zh-Hans: "找出一个笼、一条线或一个区域必须包含的数字。它会限制其中的格子，也会限制无论它填在哪里都看得到它的格子。"
  zh-Hant: "找出一個籠、一條線或一個區域必須包含的數字。它會限制其中的格子，也會限制無論它填在哪裡都看得到它的格子。"
idea_seen_places:
  en: "A cell that sees every place of a digit in a row, column or box, by any rule, cannot hold that digit."
  vi: "Ô nào nhìn thấy, theo bất kỳ luật nào, mọi vị trí của một số trong một hàng, cột hay khối thì không thể chứa số đó."
  zh-Hans: "如果一格按任何规则看得到某个数字在一行、一列或一宫中的所有位置，它就不能填这个数字。"
  zh-Hant: "如果一格按任何規則看得到某個數字在一橫列、一直行或一宮中的所有位置，它就不能填這個數字。"
idea_leftovers:
  en: "Lay some rows or columns over the regions that nearly match them. What sticks out of the one holds the same digits as what sticks out of the other."
  vi: "Đặt vài hàng hoặc cột lên các vùng gần trùng với chúng. Phần dư ra của bên này chứa đúng các số như phần dư ra của bên kia."
  zh-Hans: "把几行或几列与大致重合的区域叠在一起，两边各自多出的部分包含相同的数字。"
  zh-Hant: "把幾個橫列或直行與大致重合的區域疊在一起，兩邊各自多出的部分包含相同的數字。"
idea_leaving_room:
  en: "A cage or line may not be filled so that a cell nearby is left no digit, or a digit no place."
  vi: "Không được điền một lồng hay một đường khiến một ô gần đó hết số để điền, hoặc một số hết chỗ để đặt."
  zh-Hans: "笼或线的填法不能让附近的某一格无数可填，也不能让某个数字无处可放。"
  zh-Hant: "籠或線的填法不能讓附近的某一格無數可填，也不能讓某個數字無處可放。"
idea_digit_count:
  en: "In a row, column or box, some rules and cells between them use up a few digits."
  vi: "Trong một hàng, cột hay khối, vài luật và vài ô gộp lại dùng hết một nhóm số."
  zh-Hans: "在一行、一列或一宫中，几条规则和几个格子合起来占用了某几个数字。"
  zh-Hant: "在一橫列、一直行或一宮中，幾條規則和幾個格子合起來佔用了某幾個數字。"
idea_two_rules:
  en: "Take two cages or lines that meet or see each other, and keep only what suits both."
  vi: "Xét hai lồng hay hai đường gặp nhau hoặc nhìn thấy nhau, và chỉ giữ những gì hợp với cả hai."
  zh-Hans: "把相交或互相看得到的两个笼或两条线放在一起，只保留同时满足两者的数字。"
  zh-Hant: "把相交或互相看得到的兩個籠或兩條線放在一起，只保留同時滿足兩者的數字。"
idea_forced:
  en: "No named technique applies here, but some digits and rules together leave one cell a single digit."
  vi: "Không kỹ thuật có tên nào dùng được ở đây, nhưng một số chữ số và luật gộp lại khiến một ô chỉ còn một số."
  zh-Hans: "这里用不上任何有名称的技巧，但一些数字和规则合在一起，使某一格只剩一个数字。"
  zh-Hant: "這裡用不上任何有名稱的技巧，但一些數字和規則合在一起，使某一格只剩一個數字。"
clauses:
  en: "*{first}; *{second}"
  vi: "*{first}; *{second}"
  zh-Hans: "*{first}；*{second}"
  zh-Hant: "*{first}；*{second}"
why_forced:
  en: "Given only *{premises}, a full search finds that nothing but *{digit} can go in *{cell}."
  vi: "Chỉ với *{premises}, tìm kiếm toàn bộ cho thấy chỉ có *{digit} đặt được vào *{cell}."
  zh-Hans: "仅凭*{premises}，完整的搜索就表明只有 *{digit} 能填入 *{cell}。"
  zh-Hant: "僅憑*{premises}，完整的搜尋就表明只有 *{digit} 能填入 *{cell}。"
level_is:
  en: "It has a level, but no rating. *{difficulty}."
  vi: "Đề có mức khó, nhưng không có điểm. *{difficulty}."
  zh-Hans: "这道题有难度等级，但没有评分。*{difficulty}。"
  zh-Hant: "這道題有難度等級，但沒有評分。*{difficulty}。"
easier_than_ordered:
  en: "A puzzle is made to order with the classic techniques. Its level also counts those of variants, such as the rule of 45, and may be lower."
  vi: "Đề được tạo theo yêu cầu bằng các kỹ thuật cổ điển. Mức của đề còn tính cả kỹ thuật của biến thể, như luật 45, nên có thể thấp hơn."
  zh-Hans: "题目按经典技巧生成。它的等级还考虑变体的技巧，比如 45 法则，所以可能更低。"
  zh-Hant: "題目按經典技巧產生。它的等級還考慮變體的技巧，比如 45 法則，所以可能更低。"
look_at_rule:
  en: "Look at *{cells}, under *{rules}."
  vi: "Hãy nhìn vào *{cells}, theo *{rules}."
  zh-Hans: "按照*{rules}，看看 *{cells}。"
  zh-Hant: "按照*{rules}，看看 *{cells}。"
difficulty:
  en: "*{level}: *{technique}, at step *{number}"
  vi: "*{level}: *{technique}, ở bước *{number}"
  zh-Hans: "*{level}：*{technique}，在第 *{number} 步"
  zh-Hant: "*{level}：*{technique}，在第 *{number} 步"
stuck_at:
  en: "*{level}: no named technique applies at step *{number}"
  vi: "*{level}: không kỹ thuật có tên nào dùng được ở bước *{number}"
  zh-Hans: "*{level}：第 *{number} 步用不上任何有名称的技巧"
  zh-Hant: "*{level}：第 *{number} 步用不上任何有名稱的技巧"
next_gives_digit:
  en: "The step after this one gives a digit."
  vi: "Bước ngay sau bước này sẽ cho một số."
  zh-Hans: "下一步就能填出一个数字。"
  zh-Hant: "下一步就能填出一個數字。"
steps_to_digit:
  en: "*{count} more steps after this one give a digit."
  vi: "Sau bước này, thêm *{count} bước nữa sẽ cho một số."
  zh-Hans: "这一步之后再走 *{count} 步就能填出一个数字。"
  zh-Hant: "這一步之後再走 *{count} 步就能填出一個數字。"
