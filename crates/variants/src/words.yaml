killer_cage:
  en: "Killer cage"
  vi: "Lồng killer"
  zh-Hans: "杀手笼"
  zh-Hant: "殺手籠"
killer_cage_means:
  en: "Digits in a cage do not repeat, and add up to its number."
  vi: "Các số trong lồng không lặp lại và có tổng bằng số ghi ở lồng."
  zh-Hans: "笼内数字不重复，其和等于所标的数。"
  zh-Hant: "籠內數字不重複，其和等於所標的數。"
arrow:
  en: "Arrow"
  vi: "Mũi tên"
  zh-Hans: "箭头"
  zh-Hant: "箭頭"
arrow_means:
  en: "Digits along the arrow add up to the number in its circle."
  vi: "Các số dọc mũi tên có tổng bằng số trong vòng tròn."
  zh-Hans: "箭头上的数字之和等于圆圈内的数。"
  zh-Hant: "箭頭上的數字之和等於圓圈內的數。"
little_killer:
  en: "Little killer"
  vi: "Killer nhỏ"
  zh-Hans: "小杀手"
  zh-Hant: "小殺手"
little_killer_means:
  en: "Digits along the diagonal add up to the number outside. They may repeat."
  vi: "Các số trên đường chéo có tổng bằng số ở ngoài và được phép lặp lại."
  zh-Hans: "斜线上的数字之和等于盘外的数，数字可以重复。"
  zh-Hant: "斜線上的數字之和等於盤外的數，數字可以重複。"
sandwich:
  en: "Sandwich"
  vi: "Sandwich"
  zh-Hans: "三明治"
  zh-Hant: "三明治"
sandwich_means:
  en: "Digits between the 1 and the highest digit add up to the number outside."
  vi: "Các số nằm giữa số 1 và số lớn nhất có tổng bằng số ở ngoài."
  zh-Hans: "夹在 1 与最大数字之间的数字之和等于盘外的数。"
  zh-Hant: "夾在 1 與最大數字之間的數字之和等於盤外的數。"
region_sum_line:
  en: "Region sum line"
  vi: "Đường tổng vùng"
  zh-Hans: "区域等和线"
  zh-Hant: "區域等和線"
region_sum_line_means:
  en: "The line has the same sum in each region that it passes through."
  vi: "Mỗi đoạn của đường nằm trong một vùng đều có cùng tổng."
  zh-Hans: "线每经过一个宫，该段数字之和都相同。"
  zh-Hant: "線每經過一個宮，該段數字之和都相同。"
thermometer:
  en: "Thermometer"
  vi: "Nhiệt kế"
  zh-Hans: "温度计"
  zh-Hant: "溫度計"
thermometer_means:
  en: "Digits rise from the bulb to the tip."
  vi: "Các số tăng dần từ bầu đến ngọn."
  zh-Hans: "数字从圆头到末端递增。"
  zh-Hant: "數字從圓頭到末端遞增。"
palindrome:
  en: "Palindrome"
  vi: "Đường đối xứng"
  zh-Hans: "回文线"
  zh-Hant: "回文線"
palindrome_means:
  en: "The line reads the same from both ends."
  vi: "Đọc từ hai đầu của đường đều như nhau."
  zh-Hans: "线上的数字从两端读起来相同。"
  zh-Hant: "線上的數字從兩端讀起來相同。"
renban:
  en: "Renban"
  vi: "Renban"
  zh-Hans: "连续数线"
  zh-Hant: "連續數線"
renban_means:
  en: "The line holds consecutive digits, in any order."
  vi: "Đường chứa các số liên tiếp, theo thứ tự bất kỳ."
  zh-Hans: "线上是一组连续数字，顺序不限。"
  zh-Hant: "線上是一組連續數字，順序不限。"
whispers:
  en: "Whispers"
  vi: "Đường thì thầm"
  zh-Hans: "耳语线"
  zh-Hant: "耳語線"
whispers_means:
  en: "Neighbours on the line differ by at least half the highest digit (5 on a 9×9), or by at least its number."
  vi: "Hai số kề nhau trên đường chênh nhau ít nhất nửa số lớn nhất (5 với bảng 9×9), hoặc ít nhất bằng số của đường."
  zh-Hans: "线上相邻数字之差至少为最大数字的一半（9×9 为 5），或至少为所标的数。"
  zh-Hant: "線上相鄰數字之差至少為最大數字的一半（9×9 為 5），或至少為所標的數。"
between_line:
  en: "Between line"
  vi: "Đường ở giữa"
  zh-Hans: "区间线"
  zh-Hant: "區間線"
between_line_means:
  en: "Digits on the line lie strictly between those in its circles."
  vi: "Các số trên đường nằm hẳn giữa hai số trong vòng tròn."
  zh-Hans: "线上的数字严格介于两端圆圈内的数字之间。"
  zh-Hant: "線上的數字嚴格介於兩端圓圈內的數字之間。"
difference:
  en: "White dot"
  vi: "Chấm trắng"
  zh-Hans: "白点"
  zh-Hant: "白點"
difference_means:
  en: "The two digits differ by 1, or by the dot's number."
  vi: "Hai số chênh nhau 1, hoặc bằng số ghi trên chấm."
  zh-Hans: "两数之差为 1，或为点上所标的数。"
  zh-Hant: "兩數之差為 1，或為點上所標的數。"
ratio:
  en: "Black dot"
  vi: "Chấm đen"
  zh-Hans: "黑点"
  zh-Hant: "黑點"
ratio_means:
  en: "One digit is twice the other, or the dot's number times it."
  vi: "Số này gấp đôi số kia, hoặc gấp số lần ghi trên chấm."
  zh-Hans: "一个数是另一个的 2 倍，或点上所标的倍数。"
  zh-Hant: "一個數是另一個的 2 倍，或點上所標的倍數。"
xv:
  en: "XV mark"
  vi: "Dấu XV"
  zh-Hans: "XV 标记"
  zh-Hant: "XV 標記"
xv_means:
  en: "The two digits add up to 10 across an X, and to 5 across a V."
  vi: "Hai số có tổng bằng 10 qua dấu X, bằng 5 qua dấu V."
  zh-Hans: "X 两侧数字之和为 10，V 两侧为 5。"
  zh-Hant: "X 兩側數字之和為 10，V 兩側為 5。"
all_differences:
  en: "All white dots given"
  vi: "Đã cho mọi chấm trắng"
  zh-Hans: "白点全标"
  zh-Hant: "白點全標"
all_differences_means:
  en: "Neighbours without a dot could not have a white one."
  vi: "Hai ô kề nhau không có chấm thì không thỏa chấm trắng."
  zh-Hans: "没有点的相邻两格不满足白点关系。"
  zh-Hant: "沒有點的相鄰兩格不滿足白點關係。"
all_ratios:
  en: "All black dots given"
  vi: "Đã cho mọi chấm đen"
  zh-Hans: "黑点全标"
  zh-Hant: "黑點全標"
all_ratios_means:
  en: "Neighbours without a dot could not have a black one."
  vi: "Hai ô kề nhau không có chấm thì không thỏa chấm đen."
  zh-Hans: "没有点的相邻两格不满足黑点关系。"
  zh-Hant: "沒有點的相鄰兩格不滿足黑點關係。"
all_xv:
  en: "All X and V given"
  vi: "Đã cho mọi X và V"
  zh-Hans: "XV 全标"
  zh-Hant: "XV 全標"
all_xv_means:
  en: "Neighbours without an X or V do not add up to 5 or 10."
  vi: "Hai ô kề nhau không có X hay V thì tổng khác 5 và 10."
  zh-Hans: "没有 X 或 V 的相邻两格之和不是 5 或 10。"
  zh-Hant: "沒有 X 或 V 的相鄰兩格之和不是 5 或 10。"
odd:
  en: "Odd"
  vi: "Ô lẻ"
  zh-Hans: "奇数格"
  zh-Hant: "奇數格"
odd_means:
  en: "A grey circle holds an odd digit."
  vi: "Hình tròn xám chứa số lẻ."
  zh-Hans: "灰色圆内是奇数。"
  zh-Hant: "灰色圓內是奇數。"
even:
  en: "Even"
  vi: "Ô chẵn"
  zh-Hans: "偶数格"
  zh-Hant: "偶數格"
even_means:
  en: "A grey square holds an even digit."
  vi: "Hình vuông xám chứa số chẵn."
  zh-Hans: "灰色方块内是偶数。"
  zh-Hant: "灰色方塊內是偶數。"
minimum:
  en: "Minimum"
  vi: "Cực tiểu"
  zh-Hans: "极小格"
  zh-Hant: "極小格"
minimum_means:
  en: "The digit is lower than each beside it that is no minimum."
  vi: "Số này nhỏ hơn mọi ô kề không phải cực tiểu."
  zh-Hans: "该数小于每个不是极小格的邻格。"
  zh-Hant: "該數小於每個不是極小格的鄰格。"
maximum:
  en: "Maximum"
  vi: "Cực đại"
  zh-Hans: "极大格"
  zh-Hant: "極大格"
maximum_means:
  en: "The digit is higher than each beside it that is no maximum."
  vi: "Số này lớn hơn mọi ô kề không phải cực đại."
  zh-Hans: "该数大于每个不是极大格的邻格。"
  zh-Hant: "該數大於每個不是極大格的鄰格。"
quadruple:
  en: "Quadruple"
  vi: "Bộ bốn"
  zh-Hans: "四格提示"
  zh-Hant: "四格提示"
quadruple_means:
  en: "The circle's digits are in the four cells around it."
  vi: "Các số trong vòng tròn nằm ở bốn ô quanh nó."
  zh-Hans: "圆圈内的数字出现在周围四格中。"
  zh-Hant: "圓圈內的數字出現在周圍四格中。"
cloned:
  en: "Clone"
  vi: "Bản sao"
  zh-Hans: "克隆区"
  zh-Hant: "複製區"
cloned_means:
  en: "The two areas hold the same digits in the same places."
  vi: "Hai vùng có cùng các số ở cùng vị trí."
  zh-Hans: "两个区域在相同位置上的数字相同。"
  zh-Hant: "兩個區域在相同位置上的數字相同。"
pencil_marks:
  en: "Given pencil marks"
  vi: "Số ứng viên cho sẵn"
  zh-Hans: "给定候选数"
  zh-Hant: "給定候選數"
pencil_marks_means:
  en: "The cell holds one of these digits."
  vi: "Ô chứa một trong các số này."
  zh-Hans: "该格是这些数字之一。"
  zh-Hant: "該格是這些數字之一。"
rising_diagonal:
  en: "Rising diagonal"
  vi: "Đường chéo lên"
  zh-Hans: "上升对角线"
  zh-Hant: "上升對角線"
rising_diagonal_means:
  en: "No digit repeats from the bottom left to the top right."
  vi: "Không số nào lặp lại từ góc dưới trái đến góc trên phải."
  zh-Hans: "从左下到右上的数字不重复。"
  zh-Hant: "從左下到右上的數字不重複。"
falling_diagonal:
  en: "Falling diagonal"
  vi: "Đường chéo xuống"
  zh-Hans: "下降对角线"
  zh-Hant: "下降對角線"
falling_diagonal_means:
  en: "No digit repeats from the top left to the bottom right."
  vi: "Không số nào lặp lại từ góc trên trái đến góc dưới phải."
  zh-Hans: "从左上到右下的数字不重复。"
  zh-Hant: "從左上到右下的數字不重複。"
anti_knight:
  en: "Anti-knight"
  vi: "Chống mã"
  zh-Hans: "无马"
  zh-Hant: "無馬"
anti_knight_means:
  en: "Cells a knight's move apart hold different digits."
  vi: "Các ô cách nhau một nước mã chứa số khác nhau."
  zh-Hans: "相隔一个马步的两格数字不同。"
  zh-Hant: "相隔一個馬步的兩格數字不同。"
anti_king:
  en: "Anti-king"
  vi: "Chống vua"
  zh-Hans: "无缘"
  zh-Hant: "無緣"
anti_king_means:
  en: "Cells that touch at a corner hold different digits."
  vi: "Các ô chạm nhau ở góc chứa số khác nhau."
  zh-Hans: "斜向相邻的两格数字不同。"
  zh-Hant: "斜向相鄰的兩格數字不同。"
disjoint_groups:
  en: "Disjoint groups"
  vi: "Nhóm cùng vị trí"
  zh-Hans: "同位"
  zh-Hant: "同位"
disjoint_groups_means:
  en: "Cells with the same place in their boxes hold different digits."
  vi: "Các ô ở cùng vị trí trong khối của mình chứa số khác nhau."
  zh-Hans: "各宫中位置相同的格数字不同。"
  zh-Hant: "各宮中位置相同的格數字不同。"
non_consecutive:
  en: "Non-consecutive"
  vi: "Không liên tiếp"
  zh-Hans: "不连续"
  zh-Hant: "不連續"
non_consecutive_means:
  en: "Neighbours without a dot do not hold consecutive digits."
  vi: "Hai ô kề nhau không có chấm thì không chứa hai số liên tiếp."
  zh-Hans: "没有点的相邻两格数字不连续。"
  zh-Hant: "沒有點的相鄰兩格數字不連續。"
extra_region:
  en: "Extra region"
  vi: "Vùng phụ"
  zh-Hans: "额外区域"
  zh-Hant: "額外區域"
extra_region_means:
  en: "No digit repeats in cells of one shade."
  vi: "Không số nào lặp lại trong các ô cùng màu."
  zh-Hans: "同色格内的数字不重复。"
  zh-Hant: "同色格內的數字不重複。"
sum_cage:
  en: "Sum cage"
  vi: "Lồng tổng"
  zh-Hans: "求和笼"
  zh-Hant: "求和籠"
sum_cage_means:
  en: "Digits in a cage marked Σ add up to its number. They may repeat."
  vi: "Các số trong lồng có dấu Σ có tổng bằng số ghi ở lồng và được phép lặp lại."
  zh-Hans: "标有 Σ 的笼内数字之和等于所标的数，数字可以重复。"
  zh-Hant: "標有 Σ 的籠內數字之和等於所標的數，數字可以重複。"
look_and_say:
  en: "Look-and-say cage"
  vi: "Lồng nhìn và đọc"
  zh-Hans: "读数笼"
  zh-Hant: "讀數籠"
look_and_say_means:
  en: "Read the clue aloud: “1522” means that the cage has exactly one 5 and two 2s."
  vi: "Hãy đọc gợi ý thành lời: “1522” nghĩa là lồng có đúng một số 5 và hai số 2."
  zh-Hans: "把提示读出来：“1522”表示笼内恰有一个 5 和两个 2。"
  zh-Hant: "把提示讀出來：「1522」表示籠內恰有一個 5 和兩個 2。"
weighted_sum:
  en: "Weighted sum"
  vi: "Tổng có hệ số"
  zh-Hans: "加权和"
  zh-Hant: "加權和"
weighted_sum_means:
  en: "The digits, each times the factor in its cell, add up to the cage's number."
  vi: "Các số, mỗi số nhân với hệ số trong ô của nó, có tổng bằng số ghi ở lồng."
  zh-Hans: "各数字乘以格内所标的系数后，其和等于笼上的数。"
  zh-Hant: "各數字乘以格內所標的係數後，其和等於籠上的數。"
double_arrow:
  en: "Double arrow"
  vi: "Mũi tên hai đầu"
  zh-Hans: "双箭头"
  zh-Hant: "雙箭頭"
double_arrow_means:
  en: "Digits on the line add up to the sum of its two circles."
  vi: "Các số trên đường có tổng bằng tổng của hai vòng tròn."
  zh-Hans: "线上的数字之和等于两端圆圈内的数字之和。"
  zh-Hant: "線上的數字之和等於兩端圓圈內的數字之和。"
x_sum:
  en: "X-sum"
  vi: "Tổng X"
  zh-Hans: "X 和"
  zh-Hant: "X 和"
x_sum_means:
  en: "The first X digits add up to the circled number outside. X is the first digit."
  vi: "X số đầu tiên có tổng bằng số khoanh tròn ở ngoài. X là số đầu tiên."
  zh-Hans: "前 X 个数字之和等于盘外圆圈内的数，X 是第一个数字。"
  zh-Hant: "前 X 個數字之和等於盤外圓圈內的數，X 是第一個數字。"
skyscraper:
  en: "Skyscraper"
  vi: "Nhà chọc trời"
  zh-Hans: "摩天楼"
  zh-Hant: "摩天樓"
skyscraper_means:
  en: "The boxed number outside counts the digits that are higher than all before them."
  vi: "Số đóng khung ở ngoài đếm các số lớn hơn mọi số đứng trước nó."
  zh-Hans: "盘外方框内的数表示有几个数字比它前面的都大。"
  zh-Hant: "盤外方框內的數表示有幾個數字比它前面的都大。"
numbered_room:
  en: "Numbered room"
  vi: "Phòng đánh số"
  zh-Hans: "编号房间"
  zh-Hant: "編號房間"
numbered_room_means:
  en: "The digit in the diamond outside is in the Nth cell from there. N is the first digit."
  vi: "Số trong hình thoi ở ngoài nằm ở ô thứ N tính từ đó. N là số đầu tiên."
  zh-Hans: "盘外菱形内的数字位于从该端数起的第 N 格，N 是第一个数字。"
  zh-Hant: "盤外菱形內的數字位於從該端數起的第 N 格，N 是第一個數字。"
frame_sum:
  en: "Frame sum"
  vi: "Tổng viền"
  zh-Hans: "边框和"
  zh-Hant: "邊框和"
frame_sum_means:
  en: "The nearest digits, as far as the first box reaches (three on a 9×9), add up to the number marked Σ."
  vi: "Các số gần nhất, đến hết khối đầu tiên (ba ô với bảng 9×9), có tổng bằng số có dấu Σ."
  zh-Hans: "最近一宫范围内的数字（9×9 为前三格）之和等于标有 Σ 的数。"
  zh-Hant: "最近一宮範圍內的數字（9×9 為前三格）之和等於標有 Σ 的數。"
outside_digits:
  en: "Outside digits"
  vi: "Số ở ngoài"
  zh-Hans: "外提示数"
  zh-Hant: "外提示數"
outside_digits_means:
  en: "The digits in braces are in the nearest cells, as far as the first box reaches (three on a 9×9)."
  vi: "Các số trong ngoặc nhọn nằm ở những ô gần nhất, đến hết khối đầu tiên (ba ô với bảng 9×9)."
  zh-Hans: "花括号内的数字出现在最近一宫范围内（9×9 为前三格）。"
  zh-Hant: "大括號內的數字出現在最近一宮範圍內（9×9 為前三格）。"
region_total_line:
  en: "Region total line"
  vi: "Đường tổng gộp vùng"
  zh-Hans: "区域总和线"
  zh-Hant: "區域總和線"
region_total_line_means:
  en: "All the cells that a line marked Σ has in one region have the same sum, in each region."
  vi: "Mọi ô của đường có dấu Σ nằm trong một vùng gộp lại đều có cùng tổng ở mỗi vùng."
  zh-Hans: "标有 Σ 的线在每个宫内的全部数字之和都相同。"
  zh-Hant: "標有 Σ 的線在每個宮內的全部數字之和都相同。"
sum_line:
  en: "Sum line (ten line)"
  vi: "Đường tổng (đường mười)"
  zh-Hans: "分段和线（十线）"
  zh-Hant: "分段和線（十線）"
sum_line_means:
  en: "The line falls into stretches that each add up to its number, or to 10."
  vi: "Đường chia được thành các đoạn, mỗi đoạn có tổng bằng số của đường, hoặc bằng 10."
  zh-Hans: "线可分成若干段，每段之和等于所标的数，未标则为 10。"
  zh-Hant: "線可分成若干段，每段之和等於所標的數，未標則為 10。"
zipper_line:
  en: "Zipper line"
  vi: "Đường khóa kéo"
  zh-Hans: "拉链线"
  zh-Hant: "拉鍊線"
zipper_line_means:
  en: "Digits equally far from the middle of the lavender line have the same sum. A middle cell holds that sum."
  vi: "Hai số cách đều điểm giữa của đường tím nhạt luôn có cùng tổng. Ô chính giữa, nếu có, chứa tổng đó."
  zh-Hans: "淡紫线上与中点等距的两数之和都相同；若有中间格，它就是这个和。"
  zh-Hant: "淡紫線上與中點等距的兩數之和都相同；若有中間格，它就是這個和。"
slow_thermometer:
  en: "Slow thermometer"
  vi: "Nhiệt kế chậm"
  zh-Hans: "慢温度计"
  zh-Hant: "慢溫度計"
slow_thermometer_means:
  en: "Digits rise or stay the same from the blue bulb to the tip."
  vi: "Các số tăng hoặc giữ nguyên từ bầu màu xanh đến ngọn."
  zh-Hans: "数字从蓝色圆头到末端递增或不变。"
  zh-Hant: "數字從藍色圓頭到末端遞增或不變。"
nabner:
  en: "Nabner"
  vi: "Nabner"
  zh-Hans: "不连续数线"
  zh-Hant: "不連續數線"
nabner_means:
  en: "No two digits anywhere on the yellow line are equal or consecutive."
  vi: "Không có hai số nào trên đường vàng bằng nhau hoặc liên tiếp."
  zh-Hans: "黄线上任意两个数字既不相同也不连续。"
  zh-Hant: "黃線上任意兩個數字既不相同也不連續。"
same_difference:
  en: "Same difference line"
  vi: "Đường cùng hiệu"
  zh-Hans: "等差距线"
  zh-Hant: "等差距線"
same_difference_means:
  en: "All neighbours on a line marked Δ differ by the same amount."
  vi: "Mọi cặp số kề nhau trên đường có dấu Δ đều chênh nhau như nhau."
  zh-Hans: "标有 Δ 的线上，相邻数字之差都相同。"
  zh-Hant: "標有 Δ 的線上，相鄰數字之差都相同。"
sequence_line:
  en: "Sequence line"
  vi: "Đường cấp số cộng"
  zh-Hans: "等差数列线"
  zh-Hant: "等差數列線"
sequence_line_means:
  en: "Digits on a line marked + go in equal steps, such as 2 5 8 or 3 3 3."
  vi: "Các số trên đường có dấu + đi theo bước đều, như 2 5 8 hoặc 3 3 3."
  zh-Hans: "标有 + 的线上的数字成等差数列，如 2 5 8 或 3 3 3。"
  zh-Hant: "標有 + 的線上的數字成等差數列，如 2 5 8 或 3 3 3。"
lockout:
  en: "Lockout line"
  vi: "Đường loại trừ"
  zh-Hans: "区间外线"
  zh-Hant: "區間外線"
lockout_means:
  en: "The diamonds differ by at least 4 (on a 9×9), or by the line's number. Digits on the line lie outside their range."
  vi: "Hai hình thoi chênh nhau ít nhất 4 (với bảng 9×9), hoặc ít nhất bằng số của đường. Các số trên đường nằm ngoài khoảng của chúng."
  zh-Hans: "两端菱形之差至少为 4（9×9），或至少为所标的数；线上的数字都在两者的范围之外。"
  zh-Hant: "兩端菱形之差至少為 4（9×9），或至少為所標的數；線上的數字都在兩者的範圍之外。"
entropic_line:
  en: "Entropic line"
  vi: "Đường entropy"
  zh-Hans: "熵线"
  zh-Hant: "熵線"
entropic_line_means:
  en: "Any three cells in a row on the peach line hold a low, a middle and a high digit (123, 456, 789 on a 9×9)."
  vi: "Ba ô liền nhau bất kỳ trên đường màu đào chứa một số nhỏ, một số vừa và một số lớn (123, 456, 789 với bảng 9×9)."
  zh-Hans: "桃色线上任意连续三格各有一个小、中、大数（9×9 为 123、456、789）。"
  zh-Hant: "桃色線上任意連續三格各有一個小、中、大數（9×9 為 123、456、789）。"
modular_line:
  en: "Modular line"
  vi: "Đường đồng dư"
  zh-Hans: "余数线"
  zh-Hant: "餘數線"
modular_line_means:
  en: "Any three cells in a row on the teal line leave different remainders when divided by 3. A number on the line replaces the three."
  vi: "Ba ô liền nhau bất kỳ trên đường xanh mòng két có số dư khác nhau khi chia cho 3. Số ghi trên đường, nếu có, thay cho số ba."
  zh-Hans: "青色线上任意连续三格除以 3 的余数各不相同；线上标有数时，以该数代替 3。"
  zh-Hant: "青色線上任意連續三格除以 3 的餘數各不相同；線上標有數時，以該數代替 3。"
parity_line:
  en: "Parity line"
  vi: "Đường chẵn lẻ"
  zh-Hans: "奇偶线"
  zh-Hant: "奇偶線"
parity_line_means:
  en: "Odd and even digits take turns along the red line."
  vi: "Số lẻ và số chẵn xen kẽ nhau dọc đường đỏ."
  zh-Hans: "红线上奇数与偶数交替出现。"
  zh-Hant: "紅線上奇數與偶數交替出現。"
group_line:
  en: "Digit group line"
  vi: "Đường nhóm số"
  zh-Hans: "数组线"
  zh-Hant: "數組線"
group_line_means:
  en: "Any run of as many cells as the line has groups holds one digit of each group."
  vi: "Mỗi dãy ô liền nhau dài bằng số nhóm của đường chứa một số của mỗi nhóm."
  zh-Hans: "线上标有几组数字，任意连续几格就各含每组的一个数字。"
  zh-Hant: "線上標有幾組數字，任意連續幾格就各含每組的一個數字。"
greater_than:
  en: "Greater than"
  vi: "Dấu lớn hơn"
  zh-Hans: "大于号"
  zh-Hant: "大於號"
greater_than_means:
  en: "The sign points at the lower digit."
  vi: "Mũi nhọn của dấu chỉ vào số nhỏ hơn."
  zh-Hans: "符号的尖端指向较小的数。"
  zh-Hant: "符號的尖端指向較小的數。"
barred_differences:
  en: "Forbidden differences"
  vi: "Hiệu bị cấm"
  zh-Hans: "禁用差"
  zh-Hant: "禁用差"
barred_differences_means:
  en: "Neighbours without a dot do not differ by any of these numbers."
  vi: "Hai ô kề nhau không có chấm thì hiệu không bằng số nào trong các số này."
  zh-Hans: "没有点的相邻两格之差不是这些数。"
  zh-Hant: "沒有點的相鄰兩格之差不是這些數。"
barred_ratios:
  en: "Forbidden ratios"
  vi: "Tỉ số bị cấm"
  zh-Hans: "禁用倍数"
  zh-Hant: "禁用倍數"
barred_ratios_means:
  en: "Neighbours without a dot are in none of these ratios."
  vi: "Hai ô kề nhau không có chấm thì không có tỉ số nào trong các số này."
  zh-Hans: "没有点的相邻两格不成这些倍数关系。"
  zh-Hant: "沒有點的相鄰兩格不成這些倍數關係。"
barred_sums:
  en: "Forbidden sums"
  vi: "Tổng bị cấm"
  zh-Hans: "禁用和"
  zh-Hant: "禁用和"
barred_sums_means:
  en: "Neighbours without an X or V do not add up to any of these numbers."
  vi: "Hai ô kề nhau không có X hay V thì tổng không bằng số nào trong các số này."
  zh-Hans: "没有 X 或 V 的相邻两格之和不是这些数。"
  zh-Hant: "沒有 X 或 V 的相鄰兩格之和不是這些數。"
same_values:
  en: "Same values"
  vi: "Cùng bộ số"
  zh-Hans: "同数区"
  zh-Hant: "同數區"
same_values_means:
  en: "Areas marked ≡ with the same letter hold the same digits, in any order."
  vi: "Các vùng có dấu ≡ và cùng chữ cái chứa cùng các số, theo thứ tự bất kỳ."
  zh-Hans: "标有 ≡ 且字母相同的区域含有相同的数字，顺序不限。"
  zh-Hant: "標有 ≡ 且字母相同的區域含有相同的數字，順序不限。"
equal_sums:
  en: "Equal sums"
  vi: "Tổng bằng nhau"
  zh-Hans: "等和区"
  zh-Hant: "等和區"
equal_sums_means:
  en: "Areas marked Σ with the same letter have the same sum."
  vi: "Các vùng có dấu Σ và cùng chữ cái có cùng tổng."
  zh-Hans: "标有 Σ 且字母相同的区域，数字之和相同。"
  zh-Hant: "標有 Σ 且字母相同的區域，數字之和相同。"
counting_circles:
  en: "Counting circles"
  vi: "Vòng tròn đếm"
  zh-Hans: "计数圆"
  zh-Hant: "計數圓"
counting_circles_means:
  en: "A digit in a circle says how many circles of that colour hold that digit."
  vi: "Số trong vòng tròn cho biết có bao nhiêu vòng tròn cùng màu chứa số đó."
  zh-Hans: "圆内的数字表示同色的圆中有几个填着这个数字。"
  zh-Hant: "圓內的數字表示同色的圓中有幾個填著這個數字。"
row_indexer:
  en: "Row indexer"
  vi: "Ô chỉ hàng"
  zh-Hans: "行索引"
  zh-Hant: "橫列索引"
row_indexer_means:
  en: "A green cell in row N gives the row in which its column has the digit N."
  vi: "Ô xanh lá ở hàng N cho biết số N của cột đó nằm ở hàng nào."
  zh-Hans: "第 N 行的绿格表示本列的数字 N 在第几行。"
  zh-Hant: "第 N 橫列的綠格表示本直行的數字 N 在第幾橫列。"
column_indexer:
  en: "Column indexer"
  vi: "Ô chỉ cột"
  zh-Hans: "列索引"
  zh-Hant: "直行索引"
column_indexer_means:
  en: "A red cell in column N gives the column in which its row has the digit N."
  vi: "Ô đỏ ở cột N cho biết số N của hàng đó nằm ở cột nào."
  zh-Hans: "第 N 列的红格表示本行的数字 N 在第几列。"
  zh-Hant: "第 N 直行的紅格表示本橫列的數字 N 在第幾直行。"
box_indexer:
  en: "Box indexer"
  vi: "Ô chỉ vị trí trong khối"
  zh-Hans: "宫索引"
  zh-Hant: "宮索引"
box_indexer_means:
  en: "A blue cell at place N of its box gives the place at which that box has the digit N."
  vi: "Ô xanh dương ở vị trí N trong khối cho biết số N của khối đó nằm ở vị trí nào."
  zh-Hans: "宫内第 N 格若为蓝格，它表示本宫的数字 N 在第几格。"
  zh-Hant: "宮內第 N 格若為藍格，它表示本宮的數字 N 在第幾格。"
global_entropy:
  en: "Global entropy"
  vi: "Entropy toàn bảng"
  zh-Hans: "全盘熵"
  zh-Hant: "全盤熵"
global_entropy_means:
  en: "Every 2×2 square has a low, a middle and a high digit (123, 456, 789 on a 9×9)."
  vi: "Mọi hình vuông 2×2 đều có một số nhỏ, một số vừa và một số lớn (123, 456, 789 với bảng 9×9)."
  zh-Hans: "每个 2×2 方块都有小、中、大数（9×9 为 123、456、789）。"
  zh-Hant: "每個 2×2 方塊都有小、中、大數（9×9 為 123、456、789）。"
global_modulo:
  en: "Global modulo"
  vi: "Đồng dư toàn bảng"
  zh-Hans: "全盘余数"
  zh-Hant: "全盤餘數"
global_modulo_means:
  en: "Every 2×2 square has each remainder of division by 3 (147, 258, 369 on a 9×9)."
  vi: "Mọi hình vuông 2×2 đều có đủ các số dư khi chia cho 3 (147, 258, 369 với bảng 9×9)."
  zh-Hans: "每个 2×2 方块都有除以 3 的每种余数（9×9 为 147、258、369）。"
  zh-Hant: "每個 2×2 方塊都有除以 3 的每種餘數（9×9 為 147、258、369）。"
global_groups:
  en: "Global digit groups"
  vi: "Nhóm số toàn bảng"
  zh-Hans: "全盘数组"
  zh-Hant: "全盤數組"
global_groups_means:
  en: "Every 2×2 square has a digit of each of these groups."
  vi: "Mọi hình vuông 2×2 đều có một số của mỗi nhóm này."
  zh-Hans: "每个 2×2 方块都含有每组中的一个数字。"
  zh-Hant: "每個 2×2 方塊都含有每組中的一個數字。"
dutch_flatmates:
  en: "Dutch flatmates"
  vi: "Bạn cùng nhà Hà Lan"
  zh-Hans: "荷兰室友"
  zh-Hant: "荷蘭室友"
dutch_flatmates_means:
  en: "Each 5 has a 1 just above it or a 9 just below it. On other sizes, these are the middle digit (the lower of two) and the highest."
  vi: "Mỗi số 5 có số 1 ngay phía trên hoặc số 9 ngay phía dưới. Với cỡ khác, đó là số ở giữa (số nhỏ hơn nếu có hai) và số lớn nhất."
  zh-Hans: "每个 5 的正上方是 1，或正下方是 9。其他尺寸则为中间数字（有两个时取较小者）和最大数字。"
  zh-Hant: "每個 5 的正上方是 1，或正下方是 9。其他尺寸則為中間數字（有兩個時取較小者）和最大數字。"
expression:
  en: "Own rule"
  vi: "Luật tự đặt"
  zh-Hans: "自定义规则"
  zh-Hant: "自訂規則"
expression_means:
  en: "The setter's expression holds for the cells a, b, c… and the cage's number n."
  vi: "Biểu thức của người ra đề đúng với các ô a, b, c… và số n của lồng."
  zh-Hans: "出题者的表达式对格 a、b、c… 和笼上的数 n 成立。"
  zh-Hant: "出題者的運算式對格 a、b、c… 和籠上的數 n 成立。"
table:
  en: "Table"
  vi: "Bảng tổ hợp"
  zh-Hans: "组合表"
  zh-Hant: "組合表"
table_means:
  en: "The joined cells hold one of the combinations that the puzzle lists."
  vi: "Các ô được nối chứa một trong những tổ hợp mà câu đố liệt kê."
  zh-Hans: "相连的格子是题目所列的组合之一。"
  zh-Hant: "相連的格子是題目所列的組合之一。"
automaton:
  en: "Pattern line"
  vi: "Đường theo mẫu"
  zh-Hans: "模式线"
  zh-Hant: "模式線"
automaton_means:
  en: "From its large dot, the line's digits follow a pattern that the puzzle defines."
  vi: "Tính từ chấm lớn, các số trên đường theo một mẫu do câu đố định nghĩa."
  zh-Hans: "从大圆点起，线上的数字符合题目定义的模式。"
  zh-Hant: "從大圓點起，線上的數字符合題目定義的模式。"
any_of:
  en: "Any of"
  vi: "Một trong các luật"
  zh-Hans: "任选其一"
  zh-Hant: "任選其一"
any_of_means:
  en: "Of the faint rules marked ?, at least one in each set holds."
  vi: "Trong mỗi bộ luật vẽ mờ có dấu ?, ít nhất một luật đúng."
  zh-Hans: "标有 ? 的浅色规则中，每组至少有一条成立。"
  zh-Hant: "標有 ? 的淺色規則中，每組至少有一條成立。"
rule_at:
  en: "*{rule} at *{cells}"
  vi: "*{rule} tại *{cells}"
  zh-Hans: "*{rule}（*{cells}）"
  zh-Hant: "*{rule}（*{cells}）"
cages:
  en: "Cages and arrows"
  vi: "Lồng và mũi tên"
  zh-Hans: "笼与箭头"
  zh-Hant: "籠與箭頭"
lines:
  en: "Lines"
  vi: "Đường"
  zh-Hans: "线"
  zh-Hant: "線"
pairs:
  en: "Pairs"
  vi: "Cặp ô"
  zh-Hans: "相邻两格"
  zh-Hant: "相鄰兩格"
cells:
  en: "Cells"
  vi: "Ô"
  zh-Hans: "单元格"
  zh-Hant: "格子"
whole_grid:
  en: "Whole grid"
  vi: "Cả bảng"
  zh-Hans: "全盘"
  zh-Hant: "全盤"
sum:
  en: "Sum"
  vi: "Tổng"
  zh-Hans: "和"
  zh-Hant: "和"
circle_cells:
  en: "Cells in the circle"
  vi: "Số ô của vòng tròn"
  zh-Hans: "圆圈的格数"
  zh-Hant: "圓圈的格數"
x_or_v:
  en: "X or V"
  vi: "X hoặc V"
  zh-Hans: "X 或 V"
  zh-Hant: "X 或 V"
digits:
  en: "Digits"
  vi: "Các số"
  zh-Hans: "数字"
  zh-Hant: "數字"
optional_number:
  en: "Number, if any"
  vi: "Số, nếu có"
  zh-Hans: "数值（可不填）"
  zh-Hant: "數值（可不填）"
outside:
  en: "Outside clues"
  vi: "Gợi ý ở ngoài"
  zh-Hans: "盘外提示"
  zh-Hant: "盤外提示"
own_rules:
  en: "Your own"
  vi: "Tự đặt"
  zh-Hans: "自定义"
  zh-Hant: "自訂"
number:
  en: "Number"
  vi: "Số"
  zh-Hans: "数值"
  zh-Hant: "數值"
numbers:
  en: "Numbers"
  vi: "Các số"
  zh-Hans: "数值（可多个）"
  zh-Hant: "數值（可多個）"
digit_groups:
  en: "Groups, such as 123 456"
  vi: "Các nhóm, như 123 456"
  zh-Hans: "数组，如 123 456"
  zh-Hant: "數組，如 123 456"
counts:
  en: "Clue, such as 1522"
  vi: "Gợi ý, như 1522"
  zh-Hans: "提示，如 1522"
  zh-Hant: "提示，如 1522"
area_cells:
  en: "Cells in each area, if they touch"
  vi: "Số ô của mỗi vùng, nếu chúng kề nhau"
  zh-Hans: "每个区域的格数（区域相邻时填）"
  zh-Hant: "每個區域的格數（區域相鄰時填）"
select_ordered:
  en: "Select the cells in order: the first is a, the second b, and so on."
  vi: "Hãy chọn lần lượt các ô: ô đầu là a, ô thứ hai là b, v.v."
  zh-Hans: "请按顺序选择格子：第一格是 a，第二格是 b，依此类推。"
  zh-Hant: "請按順序選擇格子：第一格是 a，第二格是 b，依此類推。"
select_directed:
  en: "Select the cell with the higher digit, then one beside it."
  vi: "Hãy chọn ô có số lớn hơn, rồi một ô chung cạnh."
  zh-Hans: "请先选择数字较大的格，再选择与它共边的一格。"
  zh-Hant: "請先選擇數字較大的格，再選擇與它共邊的一格。"
select_groups:
  en: "Select two areas or more, one after another. For the same values, they must be equally large."
  vi: "Hãy chọn lần lượt từ hai vùng trở lên. Với luật cùng bộ số, các vùng phải lớn bằng nhau."
  zh-Hans: "请依次选择至少两个区域；同数区的各区域大小须相同。"
  zh-Hant: "請依次選擇至少兩個區域；同數區的各區域大小須相同。"
give_whole:
  en: "Give a whole number from 1."
  vi: "Hãy nhập số nguyên từ 1 trở lên."
  zh-Hans: "请输入不小于 1 的整数。"
  zh-Hant: "請輸入不小於 1 的整數。"
give_groups:
  en: "Give two groups of this board's digits or more, with no digit twice: 123 456."
  vi: "Hãy nhập từ hai nhóm chữ số của bảng này trở lên, không số nào lặp lại: 123 456."
  zh-Hans: "请输入至少两组本盘面的数字，数字不可重复：123 456。"
  zh-Hant: "請輸入至少兩組本盤面的數字，數字不可重複：123 456。"
give_counts:
  en: "Give pairs of a count and a digit: 1522 is one 5 and two 2s."
  vi: "Hãy nhập các cặp gồm số lần và chữ số: 1522 là một số 5 và hai số 2."
  zh-Hans: "请成对输入个数和数字：1522 是一个 5 和两个 2。"
  zh-Hant: "請成對輸入個數和數字：1522 是一個 5 和兩個 2。"
formula_number:
  en: "Number n, if any"
  vi: "Số n, nếu có"
  zh-Hans: "数值 n（可不填）"
  zh-Hant: "數值 n（可不填）"
formula_help:
  en: "a, b, c… are the cells in the order picked, and n is the number. Use + - * / %, == != < <= > >=, and, or, not(…), abs(…), odd(…) and even(…). min, max, sum and product take (a, b, …) or (cells). distinct counts the different digits."
  vi: "a, b, c… là các ô theo thứ tự đã chọn, còn n là con số. Hãy dùng + - * / %, == != < <= > >=, and, or, not(…), abs(…), odd(…) và even(…). min, max, sum và product nhận (a, b, …) hoặc (cells). distinct đếm các số khác nhau."
  zh-Hans: "a、b、c… 是按选择顺序排列的格子，n 是数值。可用 + - * / %、== != < <= > >=、and、or、not(…)、abs(…)、odd(…) 和 even(…)。min、max、sum 和 product 接受 (a, b, …) 或 (cells)。distinct 是不同数字的个数。"
  zh-Hant: "a、b、c… 是按選擇順序排列的格子，n 是數值。可用 + - * / %、== != < <= > >=、and、or、not(…)、abs(…)、odd(…) 和 even(…)。min、max、sum 和 product 接受 (a, b, …) 或 (cells)。distinct 是不同數字的個數。"
example_sum:
  en: "These two add up to 11."
  vi: "Hai số này có tổng bằng 11."
  zh-Hans: "这两个数之和为 11。"
  zh-Hant: "這兩個數之和為 11。"
example_largest:
  en: "The largest digit is the number shown."
  vi: "Số lớn nhất là số được ghi."
  zh-Hans: "最大的数字就是所标的数。"
  zh-Hant: "最大的數字就是所標的數。"
example_product:
  en: "The digits multiply to the number shown."
  vi: "Tích các số bằng số được ghi."
  zh-Hans: "各数字之积等于所标的数。"
  zh-Hant: "各數字之積等於所標的數。"
example_difference:
  en: "The third digit is the difference of the first two."
  vi: "Số thứ ba là hiệu của hai số đầu."
  zh-Hans: "第三个数是前两个数之差。"
  zh-Hant: "第三個數是前兩個數之差。"
example_either:
  en: "The first digit is odd, or higher than the second."
  vi: "Số đầu là số lẻ, hoặc lớn hơn số thứ hai."
  zh-Hans: "第一个数是奇数，或大于第二个数。"
  zh-Hant: "第一個數是奇數，或大於第二個數。"
formula_empty:
  en: "Write the rule as an expression, such as a + b == 11."
  vi: "Hãy viết luật thành một biểu thức, như a + b == 11."
  zh-Hans: "请把规则写成表达式，如 a + b == 11。"
  zh-Hant: "請把規則寫成運算式，如 a + b == 11。"
formula_too_long:
  en: "The expression is over the limit of *{count} characters."
  vi: "Biểu thức vượt giới hạn *{count} ký tự."
  zh-Hans: "表达式超过 *{count} 个字符的上限。"
  zh-Hant: "運算式超過 *{count} 個字元的上限。"
formula_too_many_cells:
  en: "On this board, an expression takes at most *{count} cells."
  vi: "Trên bảng này, một biểu thức dùng nhiều nhất *{count} ô."
  zh-Hans: "在此盘面上，一个表达式最多用 *{count} 格。"
  zh-Hant: "在此盤面上，一個運算式最多用 *{count} 格。"
formula_unknown:
  en: "“*{word}” is not part of an expression."
  vi: "“*{word}” không dùng được trong biểu thức."
  zh-Hans: "表达式中不能使用“*{word}”。"
  zh-Hant: "運算式中不能使用「*{word}」。"
formula_no_cell:
  en: "The expression names cell *{letter}, but fewer cells are selected."
  vi: "Biểu thức nhắc đến ô *{letter}, nhưng số ô đã chọn ít hơn."
  zh-Hans: "表达式用到了格 *{letter}，但所选的格子不够。"
  zh-Hant: "運算式用到了格 *{letter}，但所選的格子不夠。"
formula_no_number:
  en: "The expression uses n, so give the number."
  vi: "Biểu thức dùng n, nên hãy nhập con số."
  zh-Hans: "表达式用到了 n，请输入数值。"
  zh-Hant: "運算式用到了 n，請輸入數值。"
formula_bare:
  en: "“*{name}” needs brackets after it, around what it applies to."
  vi: "“*{name}” cần cặp ngoặc theo sau, bao quanh phần nó áp dụng."
  zh-Hans: "“*{name}”后面需要括号，括住它所作用的内容。"
  zh-Hant: "「*{name}」後面需要括號，括住它所作用的內容。"
formula_brackets:
  en: "A bracket has no partner."
  vi: "Có một dấu ngoặc thiếu cặp."
  zh-Hans: "有括号未配对。"
  zh-Hant: "有括號未配對。"
formula_order:
  en: "A value or an operator is missing. Write 2 * a for twice a."
  vi: "Thiếu một giá trị hoặc một toán tử. Hãy viết 2 * a cho hai lần a."
  zh-Hans: "缺少数值或运算符。a 的两倍要写成 2 * a。"
  zh-Hant: "缺少數值或運算子。a 的兩倍要寫成 2 * a。"
formula_chained:
  en: "A condition is compared with a number. Write a < b and b < c, not a < b < c."
  vi: "Một điều kiện đang được so với một số. Hãy viết a < b and b < c thay vì a < b < c."
  zh-Hans: "条件不能与数比较。请写 a < b and b < c，而不是 a < b < c。"
  zh-Hant: "條件不能與數比較。請寫 a < b and b < c，而不是 a < b < c。"
formula_list:
  en: "Several digits stand where one number belongs. Put them in min, max, sum or product."
  vi: "Nhiều số đang đứng ở chỗ chỉ cần một số. Hãy đặt chúng trong min, max, sum hoặc product."
  zh-Hans: "只能放一个数的位置放了多个数。请把它们放进 min、max、sum 或 product。"
  zh-Hant: "只能放一個數的位置放了多個數。請把它們放進 min、max、sum 或 product。"
formula_no_condition:
  en: "A number stands where a condition belongs. Compare it with something: a + b == 11."
  vi: "Một số đang đứng ở chỗ cần một điều kiện. Hãy so sánh nó: a + b == 11."
  zh-Hans: "需要条件的位置只有一个数。请加上比较：a + b == 11。"
  zh-Hant: "需要條件的位置只有一個數。請加上比較：a + b == 11。"
select_cells:
  en: "Select one cell or more."
  vi: "Hãy chọn một hoặc nhiều ô."
  zh-Hans: "请选择一格或多格。"
  zh-Hant: "請選擇一格或多格。"
select_area:
  en: "Select its cells: no more than a row has."
  vi: "Hãy chọn các ô, không nhiều hơn số ô của một hàng."
  zh-Hans: "请选择它的格子，数量不超过一行的格数。"
  zh-Hant: "請選擇它的格子，數量不超過一橫列的格數。"
select_pair:
  en: "Select two cells that share a side."
  vi: "Hãy chọn hai ô chung cạnh."
  zh-Hans: "请选择共边的两格。"
  zh-Hant: "請選擇共邊的兩格。"
select_corner:
  en: "Select the four cells around a corner."
  vi: "Hãy chọn bốn ô quanh một góc."
  zh-Hans: "请选择围绕一个交点的四格。"
  zh-Hant: "請選擇圍繞一個交點的四格。"
select_copy:
  en: "Select an area, then another of the same shape."
  vi: "Hãy chọn một vùng, rồi một vùng khác cùng hình dạng."
  zh-Hans: "请先选择一个区域，再选择形状相同的另一个。"
  zh-Hant: "請先選擇一個區域，再選擇形狀相同的另一個。"
select_line:
  en: "Select the line's cells in order, each touching the last."
  vi: "Hãy chọn lần lượt các ô của đường, ô sau chạm ô trước."
  zh-Hans: "请按顺序选择线上的格子，每格与前一格相接。"
  zh-Hant: "請按順序選擇線上的格子，每格與前一格相接。"
select_arrow:
  en: "Select the circle, then the arrow's cells in order."
  vi: "Hãy chọn vòng tròn, rồi lần lượt các ô của mũi tên."
  zh-Hans: "请先选择圆圈，再按顺序选择箭头上的格子。"
  zh-Hant: "請先選擇圓圈，再按順序選擇箭頭上的格子。"
select_straight:
  en: "Select two cells or more of one row or column, leading away from the number."
  vi: "Hãy chọn từ hai ô trở lên của một hàng hoặc cột, theo hướng đi ra xa con số."
  zh-Hans: "请从数值所在的一端起，选择同一行或列的至少两格。"
  zh-Hant: "請從數值所在的一端起，選擇同一橫列或直行的至少兩格。"
select_slanted:
  en: "Select two cells or more of one diagonal, leading away from the number."
  vi: "Hãy chọn từ hai ô trở lên của một đường chéo, theo hướng đi ra xa con số."
  zh-Hans: "请从数值所在的一端起，选择同一斜线上的至少两格。"
  zh-Hant: "請從數值所在的一端起，選擇同一斜線上的至少兩格。"
select_region:
  en: "Select exactly *{count} cells."
  vi: "Hãy chọn đúng *{count} ô."
  zh-Hans: "请恰好选择 *{count} 格。"
  zh-Hant: "請恰好選擇 *{count} 格。"
give_number:
  en: "Give a whole number from 1, or none."
  vi: "Hãy nhập một số nguyên từ 1 trở lên, hoặc để trống."
  zh-Hans: "请输入不小于 1 的整数，或留空。"
  zh-Hant: "請輸入不小於 1 的整數，或留空。"
give_total:
  en: "Give the sum as a whole number."
  vi: "Hãy nhập tổng là một số nguyên."
  zh-Hans: "请输入整数作为和。"
  zh-Hant: "請輸入整數作為和。"
give_letter:
  en: "Give X or V."
  vi: "Hãy nhập X hoặc V."
  zh-Hans: "请输入 X 或 V。"
  zh-Hant: "請輸入 X 或 V。"
give_digits:
  en: "Give some of this board's digits."
  vi: "Hãy nhập vài chữ số của bảng này."
  zh-Hans: "请输入本盘面使用的数字。"
  zh-Hant: "請輸入本盤面使用的數字。"
give_four_digits:
  en: "Give one to four of this board's digits."
  vi: "Hãy nhập từ một đến bốn chữ số của bảng này."
  zh-Hans: "请输入一到四个本盘面使用的数字。"
  zh-Hant: "請輸入一到四個本盤面使用的數字。"
unknown_rules:
  en: "Gridproof does not know a rule of this puzzle, so it gives no verdict: *{keys}."
  vi: "Gridproof không biết một luật của câu đố này nên không đưa ra kết luận: *{keys}."
  zh-Hans: "Gridproof 不认识这道题的某条规则，因此不作判定：*{keys}。"
  zh-Hant: "Gridproof 不認識這道題的某條規則，因此不作判定：*{keys}。"
malformed:
  en: "“*{key}” is missing, or is not as f-puzzles writes it for this board."
  vi: "“*{key}” bị thiếu hoặc không đúng cách f-puzzles ghi cho bảng này."
  zh-Hans: "“*{key}”缺失，或不符合 f-puzzles 对此盘面的写法。"
  zh-Hant: "「*{key}」缺失，或不符合 f-puzzles 對此盤面的寫法。"
malformed_entry:
  en: "Entry *{index} of “*{key}” lies off the board, or is not as f-puzzles writes it."
  vi: "Mục *{index} của “*{key}” nằm ngoài bảng hoặc không đúng cách f-puzzles ghi."
  zh-Hans: "第 *{index} 个“*{key}”超出盘面，或不符合 f-puzzles 的写法。"
  zh-Hant: "第 *{index} 個「*{key}」超出盤面，或不符合 f-puzzles 的寫法。"
not_json:
  en: "The puzzle's JSON is cut short or damaged: *{cause}."
  vi: "JSON của câu đố bị cắt cụt hoặc hỏng: *{cause}."
  zh-Hans: "题目的 JSON 被截断或已损坏：*{cause}。"
  zh-Hant: "題目的 JSON 被截斷或已損壞：*{cause}。"
size:
  en: "A variant must be a square from 4×4 to 25×25."
  vi: "Biến thể phải là hình vuông từ 4×4 đến 25×25."
  zh-Hans: "变型数独必须是 4×4 到 25×25 的正方形。"
  zh-Hant: "變型數獨必須是 4×4 到 25×25 的正方形。"
uneven_regions:
  en: "Each cell must be in a region, and each region must have as many cells as a row."
  vi: "Mỗi ô phải thuộc một vùng, và mỗi vùng phải có số ô bằng một hàng."
  zh-Hans: "每格都必须属于一个宫，且每宫的格数必须与一行相同。"
  zh-Hant: "每格都必須屬於一個宮，且每宮的格數必須與一橫列相同。"
not_square:
  en: "Variants and f-puzzles need a square board with as many digits as a row has cells."
  vi: "Biến thể và f-puzzles cần bảng vuông có số chữ số bằng số ô của một hàng."
  zh-Hans: "变型规则和 f-puzzles 需要数字个数等于边长的正方形盘面。"
  zh-Hant: "變型規則和 f-puzzles 需要數字個數等於邊長的正方形盤面。"
too_large:
  en: "The puzzle is over the limit of 1 MiB, unpacked."
  vi: "Câu đố sau khi giải nén vượt giới hạn 1 MiB."
  zh-Hans: "题目解压后超过 1 MiB 的上限。"
  zh-Hant: "題目解壓縮後超過 1 MiB 的上限。"
too_many_rules:
  en: "The puzzle is over the limit of 2,000 rules."
  vi: "Câu đố vượt giới hạn 2.000 luật."
  zh-Hans: "题目超过 2,000 条规则的上限。"
  zh-Hant: "題目超過 2,000 條規則的上限。"
damaged_link:
  en: "The puzzle in this link is cut short or damaged. Copy the whole link again."
  vi: "Câu đố trong liên kết bị cắt cụt hoặc hỏng. Hãy sao chép lại toàn bộ liên kết."
  zh-Hans: "链接中的题目被截断或已损坏。请重新复制完整链接。"
  zh-Hant: "連結中的題目被截斷或已損壞。請重新複製完整連結。"
only_an_id:
  en: "This link holds only an id; the puzzle is on the server of *{site}. Copy the long form that holds the puzzle itself, with *{mark} in it."
  vi: "Liên kết này chỉ có mã; câu đố nằm trên máy chủ của *{site}. Hãy sao chép dạng dài chứa chính câu đố, có *{mark}."
  zh-Hans: "此链接只有编号，题目在 *{site} 的服务器上。请复制含有题目本身的长链接，其中带 *{mark}。"
  zh-Hant: "此連結只有編號，題目在 *{site} 的伺服器上。請複製含有題目本身的長連結，其中帶 *{mark}。"
malformed_part:
  en: "“*{part}” lies off the board, or is not as *{format} writes it."
  vi: "“*{part}” nằm ngoài bảng hoặc không đúng cách *{format} ghi."
  zh-Hans: "“*{part}”超出盘面，或不符合 *{format} 的写法。"
  zh-Hant: "「*{part}」超出盤面，或不符合 *{format} 的寫法。"
overlapping_grids:
  en: "This puzzle has several grids, as a samurai does. Gridproof checks one grid at a time."
  vi: "Câu đố này có nhiều lưới, như samurai. Gridproof chỉ kiểm tra từng lưới một."
  zh-Hans: "这道题由多个盘面组成，如武士数独。Gridproof 一次只检查一个盘面。"
  zh-Hant: "這道題由多個盤面組成，如武士數獨。Gridproof 一次只檢查一個盤面。"
other_digits:
  en: "This puzzle has another set of digits, such as 0 to 8. Gridproof takes only those from 1 to the length of a row."
  vi: "Câu đố này dùng bộ chữ số khác, như 0 đến 8. Gridproof chỉ nhận các số từ 1 đến độ dài của một hàng."
  zh-Hans: "这道题使用另一组数字，如 0 到 8。Gridproof 只接受从 1 到一行格数的数字。"
  zh-Hant: "這道題使用另一組數字，如 0 到 8。Gridproof 只接受從 1 到一橫列格數的數字。"
regions_to_find:
  en: "This puzzle's regions are not all given. Gridproof does not take regions that are to be found."
  vi: "Các vùng của câu đố này không được cho đủ. Gridproof không nhận các vùng phải tự tìm."
  zh-Hans: "这道题的宫没有全部给出。Gridproof 不处理需要自行找出的宫。"
  zh-Hant: "這道題的宮沒有全部給出。Gridproof 不處理需要自行找出的宮。"
no_rows_and_columns:
  en: "This puzzle lacks the rule “Rows and columns”, so digits may repeat in them. Gridproof takes only puzzles that have it."
  vi: "Câu đố này thiếu luật “Hàng và cột”, nên các số có thể lặp lại trong đó. Gridproof chỉ nhận câu đố có luật này."
  zh-Hans: "这道题没有“行与列”规则，数字可以在行列中重复。Gridproof 只接受有此规则的题目。"
  zh-Hant: "這道題沒有「橫列與直行」規則，數字可以在其中重複。Gridproof 只接受有此規則的題目。"
not_in_sudokumaker:
  en: "SudokuMaker has no element for this puzzle's “*{key}”. Share it as a Gridproof link instead."
  vi: "SudokuMaker không có thành phần cho “*{key}” của đề này. Hãy chia sẻ bằng liên kết Gridproof."
  zh-Hans: "SudokuMaker 没有与这道题的“*{key}”对应的元素。请改用 Gridproof 链接分享。"
  zh-Hant: "SudokuMaker 沒有與這道題的「*{key}」對應的元素。請改用 Gridproof 連結分享。"
damaged_line:
  en: "This *{format} line is cut short or damaged."
  vi: "Dòng *{format} này bị cắt cụt hoặc hỏng."
  zh-Hans: "这行 *{format} 文本被截断或已损坏。"
  zh-Hant: "這行 *{format} 文字被截斷或已損壞。"
damaged_token:
  en: "“.*{token}” lies off the board, is too large, or is not as Interactive Sudoku Solver writes it."
  vi: "“.*{token}” nằm ngoài bảng, quá lớn, hoặc không đúng cách Interactive Sudoku Solver ghi."
  zh-Hans: "“.*{token}”超出盘面、过大，或不符合 Interactive Sudoku Solver 的写法。"
  zh-Hant: "「.*{token}」超出盤面、過大，或不符合 Interactive Sudoku Solver 的寫法。"
one_or_several:
  en: "These lines may be one puzzle of Interactive Sudoku Solver, or several. Put one puzzle on a single line. Give several as links, or as JSON lines."
  vi: "Các dòng này có thể là một hoặc nhiều câu đố của Interactive Sudoku Solver. Hãy đặt một câu đố trên một dòng duy nhất. Với nhiều câu đố, hãy dùng liên kết hoặc các dòng JSON."
  zh-Hans: "这些行可能是 Interactive Sudoku Solver 的一道题，也可能是多道。一道题请写成一行；多道题请用链接或 JSON 行。"
  zh-Hant: "這些行可能是 Interactive Sudoku Solver 的一道題，也可能是多道。一道題請寫成一行；多道題請用連結或 JSON 行。"
solo_seed:
  en: "This is a random seed of Solo, which holds no puzzle. Copy the game ID instead, from Game, Specific."
  vi: "Đây là hạt giống ngẫu nhiên của Solo, không chứa câu đố. Hãy sao chép mã ván chơi ở Game, Specific."
  zh-Hans: "这是 Solo 的随机种子，不含题目。请改从 Game、Specific 复制游戏 ID。"
  zh-Hant: "這是 Solo 的隨機種子，不含題目。請改從 Game、Specific 複製遊戲 ID。"
sudokuwiki_shorthand:
  en: "This SudokuWiki link packs its board, or names its regions only by number. Copy a link with plain digits after “bd=” and, for a jigsaw, with “jigmap=”."
  vi: "Liên kết SudokuWiki này nén bảng hoặc chỉ nêu các vùng bằng số hiệu. Hãy sao chép liên kết có chữ số thường sau “bd=” và, với jigsaw, có “jigmap=”."
  zh-Hans: "此 SudokuWiki 链接压缩了盘面，或只用编号指明各宫。请复制“bd=”后为普通数字的链接；锯齿数独还需带“jigmap=”。"
  zh-Hant: "此 SudokuWiki 連結壓縮了盤面，或只用編號指明各宮。請複製「bd=」後為普通數字的連結；鋸齒數獨還需帶「jigmap=」。"
unrecognised:
  en: "This is no variant format that Gridproof reads."
  vi: "Đây không phải định dạng biến thể mà Gridproof đọc được."
  zh-Hans: "这不是 Gridproof 能读取的变型格式。"
  zh-Hant: "這不是 Gridproof 能讀取的變型格式。"
broken:
  en: "*{rule} is broken"
  vi: "*{rule} bị vi phạm"
  zh-Hans: "违反了*{rule}"
  zh-Hant: "違反了*{rule}"
legend:
  en: "*{name}: *{meaning}"
  vi: "*{name}: *{meaning}"
  zh-Hans: "*{name}：*{meaning}"
  zh-Hant: "*{name}：*{meaning}"
repeated_key:
  en: "A key stands twice in one object, so one of its values would be lost: *{key}."
  vi: "Một khóa xuất hiện hai lần trong cùng một đối tượng nên sẽ mất một giá trị: *{key}."
  zh-Hans: "同一个对象里有一个键出现了两次，其中一个值会丢失：*{key}。"
  zh-Hant: "同一個物件裡有一個鍵出現了兩次，其中一個值會遺失：*{key}。"
rules_too_large:
  en: "The rules are over the limit of 10 million table entries. The largest is a “*{key}”."
  vi: "Các luật vượt giới hạn 10 triệu mục bảng. Luật lớn nhất là “*{key}”."
  zh-Hans: "规则超过了 1000 万个表项的上限。最大的一条是“*{key}”。"
  zh-Hant: "規則超過了 1000 萬個表項的上限。最大的一條是「*{key}」。"
out_of_time:
  en: "The time limit was reached while this puzzle's rules were being built."
  vi: "Đã hết thời gian giới hạn khi đang dựng các luật của câu đố này."
  zh-Hans: "构建这道题的规则时已达到时间上限。"
  zh-Hant: "建構這道題的規則時已達到時間上限。"
other_meaning:
  en: "f-puzzles and SudokuPad would take this puzzle's “*{key}” for another rule, or for none. Share it as a Gridproof link instead."
  vi: "f-puzzles và SudokuPad sẽ hiểu “*{key}” của đề này thành luật khác hoặc bỏ qua. Hãy chia sẻ bằng liên kết Gridproof."
  zh-Hans: "f-puzzles 和 SudokuPad 会把这道题的“*{key}”当成别的规则，或者忽略它。请改用 Gridproof 链接分享。"
  zh-Hant: "f-puzzles 和 SudokuPad 會把這道題的「*{key}」當成別的規則，或者忽略它。請改用 Gridproof 連結分享。"
unread_lost:
  en: "The export would leave out *{part}, which was not read and may be a rule. Share the original, or a Gridproof link."
  vi: "Bản xuất sẽ bỏ mất *{part}, phần chưa đọc được và có thể là một luật. Hãy chia sẻ bản gốc hoặc liên kết Gridproof."
  zh-Hans: "导出会丢掉*{part}，它未被读取，可能是一条规则。请分享原题或 Gridproof 链接。"
  zh-Hant: "匯出會丟掉*{part}，它未被讀取，可能是一條規則。請分享原題或 Gridproof 連結。"
