circles:
  en: "Circles"
  vi: "Vòng tròn"
  zh-Hans: "圆圈"
  zh-Hant: "圓圈"
squares:
  en: "Squares"
  vi: "Hình vuông"
  zh-Hans: "方块"
  zh-Hant: "方塊"
signs:
  en: "Signs"
  vi: "Ký hiệu"
  zh-Hans: "符号"
  zh-Hant: "符號"
numbers:
  en: "Numbers"
  vi: "Các số"
  zh-Hans: "数字"
  zh-Hant: "數字"
lines:
  en: "Lines"
  vi: "Đường"
  zh-Hans: "线"
  zh-Hant: "線"
bulbed:
  en: "Lines from a bulb"
  vi: "Đường có bầu ở một đầu"
  zh-Hans: "一端有圆头的线"
  zh-Hant: "一端有圓頭的線"
ended:
  en: "Lines between two shapes"
  vi: "Đường nối hai hình"
  zh-Hans: "两端有图形的线"
  zh-Hant: "兩端有圖形的線"
arrows:
  en: "Arrows"
  vi: "Mũi tên"
  zh-Hans: "箭头"
  zh-Hant: "箭頭"
cages:
  en: "Cages"
  vi: "Lồng"
  zh-Hans: "笼"
  zh-Hant: "籠"
coloured_cells:
  en: "Coloured cells"
  vi: "Ô tô màu"
  zh-Hans: "涂色格"
  zh-Hant: "塗色格"
in_cells:
  en: "*{things} in cells"
  vi: "*{things} trong ô"
  zh-Hans: "格内的*{things}"
  zh-Hant: "格內的*{things}"
on_edges:
  en: "*{things} between two cells"
  vi: "*{things} giữa hai ô"
  zh-Hans: "两格之间的*{things}"
  zh-Hant: "兩格之間的*{things}"
at_corners:
  en: "*{things} at corners"
  vi: "*{things} ở góc ô"
  zh-Hans: "格角上的*{things}"
  zh-Hant: "格角上的*{things}"
outside:
  en: "*{things} outside the grid"
  vi: "*{things} ngoài lưới"
  zh-Hans: "盘面外的*{things}"
  zh-Hant: "盤面外的*{things}"
at_diagonals:
  en: "*{things} at diagonals"
  vi: "*{things} ở đầu đường chéo"
  zh-Hans: "斜线旁的*{things}"
  zh-Hant: "斜線旁的*{things}"
elsewhere:
  en: "*{things} on no cells"
  vi: "*{things} không thuộc ô nào"
  zh-Hans: "不在格上的*{things}"
  zh-Hant: "不在格上的*{things}"
whole_grid:
  en: "Whole grid"
  vi: "Toàn lưới"
  zh-Hans: "整个盘面"
  zh-Hant: "整個盤面"
with_details:
  en: "*{name} (*{details})"
  vi: "*{name} (*{details})"
  zh-Hans: "*{name}（*{details}）"
  zh-Hant: "*{name}（*{details}）"
white:
  en: "white"
  vi: "trắng"
  zh-Hans: "白色"
  zh-Hant: "白色"
grey:
  en: "grey"
  vi: "xám"
  zh-Hans: "灰色"
  zh-Hant: "灰色"
black:
  en: "black"
  vi: "đen"
  zh-Hans: "黑色"
  zh-Hant: "黑色"
red:
  en: "red"
  vi: "đỏ"
  zh-Hans: "红色"
  zh-Hant: "紅色"
orange:
  en: "orange"
  vi: "cam"
  zh-Hans: "橙色"
  zh-Hant: "橙色"
yellow:
  en: "yellow"
  vi: "vàng"
  zh-Hans: "黄色"
  zh-Hant: "黃色"
green:
  en: "green"
  vi: "xanh lá"
  zh-Hans: "绿色"
  zh-Hant: "綠色"
teal:
  en: "teal"
  vi: "xanh ngọc"
  zh-Hans: "青色"
  zh-Hant: "青色"
blue:
  en: "blue"
  vi: "xanh dương"
  zh-Hans: "蓝色"
  zh-Hant: "藍色"
purple:
  en: "purple"
  vi: "tím"
  zh-Hans: "紫色"
  zh-Hant: "紫色"
pink:
  en: "pink"
  vi: "hồng"
  zh-Hans: "粉色"
  zh-Hant: "粉紅色"
assumption:
  en: "*{look}: *{rule}"
  vi: "*{look}: *{rule}"
  zh-Hans: "*{look}：*{rule}"
  zh-Hant: "*{look}：*{rule}"
assumed:
  en: "Assumed from the rules in words. *{list}."
  vi: "Giả định theo luật viết bằng lời. *{list}."
  zh-Hans: "根据文字规则作了假定。*{list}。"
  zh-Hant: "根據文字規則作了假定。*{list}。"
centre_marks:
  en: "Marks in the centres of cells"
  vi: "Số nháp giữa ô"
  zh-Hans: "格子中央的候选数"
  zh-Hant: "格子中央的候選數"
