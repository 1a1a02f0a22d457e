needs:
  en: "Of its empty cells, *{rule} needs *{equations}."
  vi: "Với các ô trống của nó, *{rule} đòi hỏi *{equations}."
  zh-Hans: "*{rule}要求它的空格满足 *{equations}。"
  zh-Hant: "*{rule}要求它的空格滿足 *{equations}。"
one_combination:
  en: "The only combination that fits is *{combination}."
  vi: "Tổ hợp duy nhất phù hợp là *{combination}."
  zh-Hans: "唯一可行的组合是 *{combination}。"
  zh-Hant: "唯一可行的組合是 *{combination}。"
combinations:
  en: "The combinations that fit are *{combinations}."
  vi: "Các tổ hợp phù hợp là *{combinations}."
  zh-Hans: "可行的组合有 *{combinations}。"
  zh-Hant: "可行的組合有 *{combinations}。"
sets:
  en: "To meet *{rule}, *{cells} must hold *{sets}."
  vi: "Để thỏa *{rule}, *{cells} phải chứa *{sets}."
  zh-Hans: "要满足*{rule}，*{cells} 必须是 *{sets}。"
  zh-Hant: "要滿足*{rule}，*{cells} 必須是 *{sets}。"
fillings:
  en: "To meet *{rule}, *{cells} must be, in that order, *{fillings}."
  vi: "Để thỏa *{rule}, *{cells} phải lần lượt là *{fillings}."
  zh-Hans: "要满足*{rule}，*{cells} 必须依次是 *{fillings}。"
  zh-Hant: "要滿足*{rule}，*{cells} 必須依次是 *{fillings}。"
that:
  en: "that"
  vi: "điều đó"
  zh-Hans: "这一点"
  zh-Hant: "這一點"
at_least:
  en: "*{sum} is at least *{number}"
  vi: "*{sum} ít nhất là *{number}"
  zh-Hans: "*{sum} 至少是 *{number}"
  zh-Hant: "*{sum} 至少是 *{number}"
at_most:
  en: "*{sum} is at most *{number}"
  vi: "*{sum} nhiều nhất là *{number}"
  zh-Hans: "*{sum} 至多是 *{number}"
  zh-Hant: "*{sum} 至多是 *{number}"
bound:
  en: "As *{others}, *{own}."
  vi: "Vì *{others} nên *{own}."
  zh-Hans: "因为 *{others}，所以 *{own}。"
  zh-Hant: "因為 *{others}，所以 *{own}。"
likewise:
  en: "The other limits follow in the same way."
  vi: "Các giới hạn khác cũng suy ra tương tự."
  zh-Hans: "其余的范围同理可得。"
  zh-Hant: "其餘的範圍同理可得。"
shared_bounds:
  en: "No side can be lower than the least of its other side, or higher than the most."
  vi: "Không vế nào được nhỏ hơn giá trị nhỏ nhất, hay lớn hơn giá trị lớn nhất, của vế kia."
  zh-Hans: "每一边都不能小于另一边的最小值，也不能大于另一边的最大值。"
  zh-Hant: "每一邊都不能小於另一邊的最小值，也不能大於另一邊的最大值。"
sum_parity:
  en: "Whether the rest is odd or even is known, which settles it for *{cell}."
  vi: "Đã biết phần còn lại là chẵn hay lẻ, nên cũng biết điều đó ở *{cell}."
  zh-Hans: "其余部分的奇偶已经确定，*{cell} 的奇偶也就确定了。"
  zh-Hant: "其餘部分的奇偶已經確定，*{cell} 的奇偶也就確定了。"
odd:
  en: "odd"
  vi: "số lẻ"
  zh-Hans: "奇数"
  zh-Hant: "奇數"
even:
  en: "even"
  vi: "số chẵn"
  zh-Hans: "偶数"
  zh-Hant: "偶數"
low:
  en: "low (*{range})"
  vi: "số thấp (*{range})"
  zh-Hans: "小数（*{range}）"
  zh-Hant: "小數（*{range}）"
high:
  en: "high (*{range})"
  vi: "số cao (*{range})"
  zh-Hans: "大数（*{range}）"
  zh-Hant: "大數（*{range}）"
alternate:
  en: "Along *{rule}, the digits alternate between *{one} and *{other}."
  vi: "Dọc theo *{rule}, các số xen kẽ giữa *{one} và *{other}."
  zh-Hans: "沿着*{rule}，*{one}与*{other}交替出现。"
  zh-Hant: "沿著*{rule}，*{one}與*{other}交替出現。"
of_class:
  en: "*{cells} must be *{class}"
  vi: "*{cells} phải là *{class}"
  zh-Hans: "*{cells} 必须是*{class}"
  zh-Hant: "*{cells} 必須是*{class}"
here:
  en: "Here *{facts}."
  vi: "Ở đây *{facts}."
  zh-Hans: "这里 *{facts}。"
  zh-Hant: "這裡 *{facts}。"
and_partners:
  en: "Each digit also needs partners beside it that the rule allows, and that differ where they see each other."
  vi: "Mỗi số còn cần các số bên cạnh hợp luật, và chúng phải khác nhau nếu nhìn thấy nhau."
  zh-Hans: "每个数字还需要在相邻的格里有符合规则的配对，而且互相看得到的格不能相同。"
  zh-Hant: "每個數字還需要在相鄰的格裡有符合規則的配對，而且互相看得到的格不能相同。"
classes:
  en: "*{rule} asks only whether a digit is *{classes}."
  vi: "*{rule} chỉ xét một số thuộc loại nào: *{classes}."
  zh-Hans: "*{rule}只看数字属于哪一类：*{classes}。"
  zh-Hant: "*{rule}只看數字屬於哪一類：*{classes}。"
order:
  en: "*{rule} puts its cells in order of size, so each must leave room for those below and above it."
  vi: "*{rule} xếp các ô theo thứ tự lớn nhỏ, nên mỗi ô phải chừa chỗ cho các ô nhỏ hơn và lớn hơn nó."
  zh-Hans: "*{rule}规定了各格的大小顺序，每一格都要给比它小和比它大的格留出余地。"
  zh-Hant: "*{rule}規定了各格的大小順序，每一格都要給比它小和比它大的格留出餘地。"
same:
  en: "*{rule} gives matching cells the same digit, so each keeps only what its match can hold too."
  vi: "*{rule} buộc các ô tương ứng mang cùng một số, nên mỗi ô chỉ giữ những số mà ô tương ứng cũng chứa được."
  zh-Hans: "*{rule}要求对应的格填相同的数字，所以每一格只保留对应格也能填的数字。"
  zh-Hant: "*{rule}要求對應的格填相同的數字，所以每一格只保留對應格也能填的數字。"
partners:
  en: "Under *{rule}, each digit needs a partner in every cell that it is joined to."
  vi: "Theo *{rule}, mỗi số cần một số đi cặp ở mọi ô nối với nó."
  zh-Hans: "按照*{rule}，每个数字都要在与它相连的每一格找到配对。"
  zh-Hant: "按照*{rule}，每個數字都要在與它相連的每一格找到配對。"
partners_of:
  en: "With *{causes}, *{rule} allows only *{candidates}."
  vi: "Với *{causes}, *{rule} chỉ cho phép *{candidates}."
  zh-Hans: "已知 *{causes}，*{rule}只允许：*{candidates}。"
  zh-Hant: "已知 *{causes}，*{rule}只允許：*{candidates}。"
owed:
  en: "*{rule} still needs *{digits} among *{cells}."
  vi: "*{rule} vẫn cần các số *{digits} trong *{cells}."
  zh-Hans: "*{rule}还需要在 *{cells} 中填入 *{digits}。"
  zh-Hant: "*{rule}還需要在 *{cells} 中填入 *{digits}。"
leaves:
  en: "That leaves only *{candidates}."
  vi: "Vậy chỉ còn *{candidates}."
  zh-Hans: "于是只剩：*{candidates}。"
  zh-Hant: "於是只剩：*{candidates}。"
fitted:
  en: "Fitted to the cells' candidates, that leaves only *{candidates}."
  vi: "Khớp với ứng viên của từng ô thì chỉ còn *{candidates}."
  zh-Hans: "对照各格的候选数，只剩：*{candidates}。"
  zh-Hant: "對照各格的候選數，只剩：*{candidates}。"
met_only:
  en: "*{rule} can be met only with *{candidates}."
  vi: "*{rule} chỉ thỏa được với *{candidates}."
  zh-Hans: "要满足*{rule}，只能用：*{candidates}。"
  zh-Hant: "要滿足*{rule}，只能用：*{candidates}。"
cell_demand:
  en: "*{cell} must be *{digits}."
  vi: "*{cell} phải là *{digits}."
  zh-Hans: "*{cell} 必须是 *{digits}。"
  zh-Hant: "*{cell} 必須是 *{digits}。"
digit_demand:
  en: "In *{house}, *{digit} must go in *{cells}."
  vi: "Trong *{house}, số *{digit} phải nằm ở *{cells}."
  zh-Hans: "在*{house}中，*{digit} 必须填在 *{cells}。"
  zh-Hant: "在*{house}中，*{digit} 必須填在 *{cells}。"
allowing:
  en: "To allow for that, *{rule} can be met only with *{candidates}."
  vi: "Để điều đó còn đúng được, *{rule} chỉ thỏa được với *{candidates}."
  zh-Hans: "为此，*{rule}只能用：*{candidates}。"
  zh-Hant: "為此，*{rule}只能用：*{candidates}。"
held:
  en: "*{digits} in *{cells}"
  vi: "số *{digits} ở *{cells}"
  zh-Hans: "*{cells} 中有 *{digits}"
  zh-Hant: "*{cells} 中有 *{digits}"
must_hold:
  en: "Every way to meet *{rule} has *{held}."
  vi: "Mọi cách thỏa *{rule} đều có *{held}."
  zh-Hans: "无论怎样满足*{rule}，*{held}。"
  zh-Hant: "無論怎樣滿足*{rule}，*{held}。"
sees_all:
  en: "A cell that sees all of a digit's places cannot hold it."
  vi: "Ô nào nhìn thấy mọi vị trí của một số thì không thể chứa số đó."
  zh-Hans: "看得到某个数字所有位置的格子不能填这个数字。"
  zh-Hant: "看得到某個數字所有位置的格子不能填這個數字。"
naked_set:
  en: "In *{rule}, *{cells} have only *{digits} between them, so no cell that sees them all can hold those digits."
  vi: "Trong *{rule}, *{cells} chỉ có các số *{digits}, nên ô nào nhìn thấy tất cả các ô này đều không thể chứa các số đó."
  zh-Hans: "在*{rule}中，*{cells} 总共只能填 *{digits}，所以同时看得到这些格的格子不能填这些数字。"
  zh-Hant: "在*{rule}中，*{cells} 總共只能填 *{digits}，所以同時看得到這些格的格子不能填這些數字。"
open_total:
  en: "The empty cells of *{houses} add up to *{total}."
  vi: "Các ô trống của *{houses} có tổng là *{total}."
  zh-Hans: "*{houses}的空格之和是 *{total}。"
  zh-Hant: "*{houses}的空格之和是 *{total}。"
sums_total:
  en: "Those of *{rules} add up to *{total}."
  vi: "Các ô trống của *{rules} có tổng là *{total}."
  zh-Hans: "*{rules}的空格之和是 *{total}。"
  zh-Hant: "*{rules}的空格之和是 *{total}。"
many_sums:
  en: "*{count} cages or other sums there"
  vi: "*{count} lồng hay tổng khác ở đó"
  zh-Hans: "那里的 *{count} 个笼或其他和"
  zh-Hant: "那裡的 *{count} 個籠或其他和"
difference:
  en: "The difference gives *{equation}."
  vi: "Lấy hiệu, ta được *{equation}."
  zh-Hans: "两者相减得到 *{equation}。"
  zh-Hant: "兩者相減得到 *{equation}。"
set_against:
  en: "Setting *{rules} against that gives *{equation}."
  vi: "Đối chiếu với *{rules}, ta được *{equation}."
  zh-Hans: "结合*{rules}，得到 *{equation}。"
  zh-Hant: "結合*{rules}，得到 *{equation}。"
missing:
  en: "In *{house}, *{digits} must each come once more."
  vi: "Trong *{house}, mỗi số *{digits} còn phải xuất hiện một lần."
  zh-Hans: "在*{house}中，*{digits} 还各要出现一次。"
  zh-Hant: "在*{house}中，*{digits} 還各要出現一次。"
share:
  en: "*{rule} takes at least *{count} of them, in *{cells}."
  vi: "*{rule} chiếm ít nhất *{count} số trong đó, ở *{cells}."
  zh-Hans: "*{rule}在 *{cells} 至少占用其中 *{count} 个。"
  zh-Hant: "*{rule}在 *{cells} 至少佔用其中 *{count} 個。"
bound_cells:
  en: "*{cells} can hold nothing else."
  vi: "*{cells} không thể chứa số nào khác."
  zh-Hans: "*{cells} 只能填这些数字。"
  zh-Hant: "*{cells} 只能填這些數字。"
used_up:
  en: "That uses them all up, so none is left for another cell, and no rule can take more."
  vi: "Như vậy đã dùng hết, nên không còn số nào cho ô khác, và không luật nào chiếm thêm được."
  zh-Hans: "这样它们就用完了，其他格不能再填，任何规则也不能多占。"
  zh-Hant: "這樣它們就用完了，其他格不能再填，任何規則也不能多佔。"
leftovers:
  en: "The digits of *{lines} are those of *{regions}. Leaving out the cells that they share, the digits of *{one} are those of *{other}."
  vi: "Các số của *{lines} cũng là các số của *{regions}. Bỏ các ô chung đi, các số của *{one} cũng là các số của *{other}."
  zh-Hans: "*{lines}的数字与*{regions}的相同。去掉共有的格，*{one} 的数字就与 *{other} 的相同。"
  zh-Hant: "*{lines}的數字與*{regions}的相同。去掉共有的格，*{one} 的數字就與 *{other} 的相同。"
leftover_house:
  en: "Taking *{regions} out of *{lines} leaves *{cells}, which therefore hold each digit once."
  vi: "Bỏ *{regions} khỏi *{lines} thì còn *{cells}, nên các ô này chứa mỗi số đúng một lần."
  zh-Hans: "从*{lines}中去掉*{regions}，剩下 *{cells}，所以这些格里每个数字恰好出现一次。"
  zh-Hant: "從*{lines}中去掉*{regions}，剩下 *{cells}，所以這些格裡每個數字恰好出現一次。"
leftover_room:
  en: "Neither side can hold *{digits} more often than the other has room for."
  vi: "Không bên nào chứa được số *{digits} nhiều lần hơn số chỗ mà bên kia có."
  zh-Hans: "*{digits} 在一边出现的次数不能超过另一边所能容纳的次数。"
  zh-Hant: "*{digits} 在一邊出現的次數不能超過另一邊所能容納的次數。"
leftover_placed:
  en: "They have *{digits} already."
  vi: "Chúng đã có số *{digits}."
  zh-Hans: "其中已经有 *{digits}。"
  zh-Hant: "其中已經有 *{digits}。"
leftover_owed:
  en: "That calls for another *{digit}, and only *{cell} is left for it."
  vi: "Vậy cần thêm một số *{digit}, và chỉ còn *{cell} cho nó."
  zh-Hans: "因此还需要一个 *{digit}，而它只能填在 *{cell}。"
  zh-Hant: "因此還需要一個 *{digit}，而它只能填在 *{cell}。"
