#include "formats/read_pattern.hpp"

namespace oddgrid::test {
namespace {

constexpr const char* kGlider = ".o./..o/ooo";

// The cause of a refusal, and any readings that it names.
std::string why(std::string_view text) {
  const Message message = readPattern(text).error().message;
  std::string ids(message.id);
  for (const Message::Part& part : message.parts) ids.append(" ").append(part.id);
  return ids;
}

TEST(Forums, KeepTheRule) {
  const std::string header = "x = 3, y = 3, rule = B1357/S1357";
  expectAll(pattern, ".o./..o/ooo rule 111/101/111",
            {"[code]" + header + "\nbob$2bo$3o![/code]",
             "[quote=\"Ann\"][CODE=rle]\n" + header + "\nbob$2bo$3o!\n[/CODE][/quote]",
             "<pre><code class=\"rle\">" + header + "<br>bob$2bo$3o!</code></pre>",
             "> " + header + "\n> bob$2bo$3o!", "> [code]" + header + "\n> bob$2bo$3o![/code]",
             "Ann wrote:\n> > " + header + "\n> >\n> > bob$2bo$3o!",
             "Code: Select all\n\n" + header + "\nbob$2bo$3o!",
             "CODE: SELECT ALL" + header + "\nbob$2bo$3o!",
             "Try this one: " + header + "\nbob$2bo$3o!", "Rule B1357/S1357\n.o.\n..o\nooo",
             "B1357/S1357\nbob$2bo$3o!", "# rule: replicator\n.o.\n..o\nooo",
             "!Rule B1357/S1357\n.O.\n..O\nOOO", ".o.\n..o\nooo\nRule: replicator",
             "规则：B1357/S1357\n.o.\n..o\nooo", "OddRule 757\n.o.\n..o\nooo"});
  expectEach(pattern,
             {{"Code: Select all x = 1, y = 1, rule = B3/S23\no!", "o but not-odd-rule 1:39"},
              {"rule 90\no", "o rule 000/101/000"},
              {"[code]oo\no[/code]", "oo/o."},
              {"oo<br>\no<br/>\n", "oo/o."},
              {"> oo\n> o", "oo/o."}});
}

TEST(Titles, NeverHideARule) {
  expectEach(pattern, {{"Glider (B3/S23)\no", "o but ambiguous 1:9"},
                       {"Conway's glider\no", "o but ambiguous 1:1"},
                       {"Seed for the fredkin case\no", "o but ambiguous 1:14"},
                       {"Triangle under W150\no", "o but ambiguous 1:16"},
                       {"fredkin = [\"o\"]", "o but ambiguous 1:1"},
                       {"Replicator\nrule = xorlife\no", "o rule 010/111/010"},
                       {"!Name: Replicator\nO", "o"},
                       {"Neighbourhood 1/x+1+x\no", "o but ambiguous 1:15"},
                       {"Test 1/2\no", "o"}});
}

TEST(Titles, NeverHideKOrASizeOrCells) {
  expectAll(pattern, "oo/o. K 1000",
            {"K = 1000\noo\no.", "oo\no.\nk: 1e3", "Steps: 1000\noo\no.",
             "Corner (K = 1,000)\noo\no.", "Corner, K=10^3, small\noo\no.", "#C K = 1000\n2o$o!",
             "!K = 1000\nOO\nO.", "K = 1000\n[\"oo\", \"o.\"]"});
  expectEach(pattern, {{"Size: 2 3\noo.\no..", "oo./o.."},
                       {"size = 3x2\noo.\no..", "oo./o.."},
                       {"Size: 3 3\noo\no.", "bad-pattern 1:7"},
                       {"#C K = number of gliders\no!", "o"},
                       {"K = 1\noo\nK = 2", "ambiguous 3:5"},
                       {"Pos = -3,4\no", "o at -3,4"},
                       {"Pattern o . o\n. o .", "bad-pattern 1:1"},
                       {"Initial pattern: 010\n001\n111", "bad-pattern 1:1"},
                       {">>> oo\no.", "bad-pattern 1:1"},
                       {"NaN,NaN\n1,0", "bad-pattern 1:1"},
                       {"Infinity,1.0\n1.0,0.0", "bad-pattern 1:1"},
                       {"#DIV/0!,1.0\n1.0,0.0", "bad-pattern 1:2"},
                       {"Example 1\n01\n10", ".o/o."}});
}

TEST(JudgeForms, CarryK) {
  expectAll(
      pattern, "oo/o. K 3",
      {"2 2 3\noo\no.\n", "2 2\noo\no.\n3\n", "2\noo\no.\n3\n", "2 2\n3\noo\no.", "oo\no.\n3",
       "2 2 3\n1 1\n1 0", "2 2\n11\n10\n3", "2\n11\n10\n3", "n = 2, m = 2, K = 3\noo\no.",
       "2,2,3\noo,,\no.,,", "\"2 2 3\"\n\"oo\"\n\"o.\"", "2 2 3/oo/o.", "2\t2\t3\no\to\t\no\t.\t",
       "Input\n2 2 3\noo\no.\nOutput\n23", "inputCopy\n2 2 3\noo\no.\noutputCopy\n23\nNote\nSee o.",
       "### Sample Input 1\n```\n2 2 3\noo\no.\n```\n### Sample Output 1\n```\n23\n```",
       "输入 #1\n复制\n2 2 3\noo\no.\n输出 #1\n复制\n23",
       "【样例输入】\n2 2 3\noo\no.\n【样例输出】\n23",
       "Input: field = [\"oo\",\"o.\"], k = 3\nOutput: 23"});
  expectEach(pattern, {{"1 1 0\no", "o K 0"},
                       {"1 1 1\n.", ". K 1"},
                       {"1 1 7\n1", "o K 7"},
                       {"1 1\no\n10", "o K 10"},
                       {"1 1\n.\n25", ". K 25"},
                       {"1 1\n1\n25", "o K 25"},
                       {"1 2 10^18\no.", "o. K 1000000000000000000"},
                       {"2 2\n11\n10\n1000", "oo/o. K 1000"},
                       {"2 2\n..\n..\n0", "../.. K 0"},
                       {"oo\no.\n100", "oo/o. K 100"},
                       {"2\noo\no.", "oo/o."},
                       {"1 1 1\n1 0 1", "ooo/o.o"},
                       {"3 2 5\noo\no.", "bad-pattern 1:1"},
                       {"2 2 -1\noo\no.", "bad-k 1:5"},
                       {"2 2 5.000\noo\no.", "ambiguous 1:5"},
                       {"oo\no.\n1.000", "ambiguous 3:1"},
                       {"2 2\n11\n10\n11", "bad-pattern 4:1"},
                       {"Input\no\nOutput\n1\nInput\noo", "ambiguous 5:1"}});
}

TEST(JudgeForms, ANumberIsNeverPaddedAsARow) {
  expectAll(why, "read.twoReadings read.ifRow read.ifK",
            {"010\n001\n111\n1000000000", "010\n001\n111\n1", "0 1 0\n1 1 1\n10", "10\n010\n001",
             "0110\n01\n121", "...\n...\n1"});
  EXPECT_EQ(why("5\noo\no."), "read.twoReadings read.ifRowCount read.ifK");
  EXPECT_EQ(pattern("010\n001\n25"), ".o./..o K 25");
}

TEST(JudgeForms, TheSizeSaysWhereRowsEnd) {
  expectAll(pattern, ".o../..oo/oo.o K 5",
            {"3 4 5 .o.. ..oo oo.o", "3 4 .o.. ..oo oo.o 5", "3 4 5 .o....oooo.o",
             "3\n4\n5\n.o..\n..oo\noo.o", "3 4\n5 .o.. ..\noo oo.o", "3 4 5 0100 0011 1101",
             "3 4 5 . o . . . . o o o o . o"});
  // Rows that are even as they stand mean that the size is wrong.
  expectAll(why, "read.extraRow", {"2 4\n.o\n..\no.\noo", "2 4 .o .. o. oo", "2 3\no .\n. o\no o"});
  EXPECT_EQ(why("3 4 5 .o.. ..oo"), "read.fewRows");
  EXPECT_EQ(why("2 2\n1110\n1000"), "read.rowWidth");
}

TEST(Editors, LineNumbersAndCommentsAreNoCells) {
  expectAll(pattern, kGlider,
            {"1 .o.\n2 ..o\n3 ooo", "09 .o.\n10 ..o\n11 ooo", "1\n2\n3\n.o.\n..o\nooo",
             "010\n001\n111\n1\n2\n3", "1 x = 3, y = 3\n2 bo$2bo$3o!", "//.o.\n//..o\n//ooo",
             "# .o.\n# ..o\n# ooo", "/**\n * .o.\n * ..o\n * ooo\n */", "// .o./..o/ooo"});
  expectEach(pattern, {{"# . #\n# # .", "o.o/oo."},
                       {"/*\n * . * .\n * * . *\n */", ".o./o.o"},
                       {"/*\n *\n * * * .\n */", "oo."},
                       {"/*\n* . *\n* * .\n*/", "o.o/oo."},
                       {"1 .o.\n3 ..o", "ambiguous 1:4"},
                       {"Glider\n// .o./..o", "ambiguous 2:1"},
                       {"o…\n…o", "o.../...o"},
                       {"o…\n…?", "bad-pattern 2:2"}});
}

TEST(Slips, AreNeverReadAsSomethingElse) {
  expectEach(why, {{".0..\n..00", "read.secondDead"},
                   {".O..\n\n..OO\n\nOO.O", "read.blankOrLayout"},
                   {"ooo\n\nooo", "read.blankOrLayout"},
                   {"!Name: Chat\n\n.O\n\nO.", "read.blankOrLayout"},
                   {"o . o  top row\n. o .", "read.notSeedCell"},
                   {"010 top row\n111", "read.notSeedCell"},
                   {"000\n0.0", "read.unlikeRows"},
                   {".o.\n..|\nooo", "read.notCell"},
                   {"0,1,0\n|,0,1", "read.notCell"},
                   {"0 1 [\n0 0 1\n1 1 1", "read.notSeedCell"},
                   {"[cdoe]oo\no.", "read.notSeedCell"}});
}

TEST(Programs, Arrays) {
  expectAll(pattern, kGlider,
            {"[0,1,0;0,0,1;1,1,1]",
             "A = [0 1 0; 0 0 1; 1 1 1];",
             "[0 1 0\n 0 0 1\n 1 1 1]",
             "0,1,0;0,0,1;1,1,1",
             "0 1 0; 0 0 1; 1 1 1",
             "['.o.';'..o';'ooo']",
             "A =\n\n     0     1     0\n     0     0     1\n     1     1     1\n",
             "x =\n  3×3 logical array\n   0   1   0\n   0   0   1\n   1   1   1",
             "[\n\t[\n\t\t0,\n\t\t1,\n\t\t0\n\t],\n\t[0, 0, 1],\n\t[1, 1, 1]\n]",
             "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
             "0.0 1.0 0.0\n-0.0 0.0 1.0\n1.0 1.0 1.0",
             "array([[0, 1, 0],\n       [0, 0, 1],\n       [1, 1, 1]], dtype=uint8)",
             ">>> print(grid)\n[[False  True False]\n [False False  True]\n [ True  True  True]]",
             "Out[3]: tensor([[0., 1., 0.], [0., 0., 1.], [1., 1., 1.]])",
             "[['.' 'o' '.']\n ['.' '.' 'o']\n ['o' 'o' 'o']]",
             "[[' ' 'o' ' ']\n [' ' ' ' 'o']\n ['o' 'o' 'o']]",
             "((0, 1, 0), (0, 0, 1), (1, 1, 1))",
             "[(0,1,0),(0,0,1),(1,1,1)]",
             "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]\n",
             "['.', 'o', '.']\n['.', '.', 'o']\n['o', 'o', 'o']",
             ">>> a\narray([[0, 1, 0], [0, 0, 1], [1, 1, 1]])\n>>> ",
             "In [3]: a\nOut[3]:\n[[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
             "('.o.', '..o', 'ooo')",
             "int g[3][3] = {{0,1,0},{0,0,1},{1,1,1}};",
             "int g[3][3] = {\n0,1,0,\n0,0,1,\n1,1,1\n};",
             "const char g[][4] =\n{\n  \".o.\", // top\n  \"..o\",\n  \"ooo\"\n};",
             "vector<string> g{\".o.\", \"..o\", \"ooo\"};",
             "new boolean[][] {{false,true,false},{false,false,true},{true,true,true}}",
             "grid = \"\"\"\n.o.\n..o\nooo\n\"\"\"",
             "Glider\n'''.o.\n..o\nooo'''",
             "'''.o.\n..o\nooo'''",
             "'.o.\\n..o\\nooo\\n'",
             "[\" o \",\"  o\",\"ooo\"]",
             "[' #', '  #', '###']",
             "[\". o .\", \". . o\", \"o o o\"]",
             "□■□\n□□■\n■■■",
             "⬜⬛️⬜\n⬜⬜⬛️\n⬛⬛⬛",
             "○ ● ○\n○ ○ ●\n● ● ●",
             "·●·\n··●\n●●●"});
  expectEach(pattern, {{"1.0\n0.0", "o/."}, {"[1, 0, 1]", "o.o"}, {"[1] Corner\noo", "oo"}});
}

TEST(Programs, DeclareK) {
  expectAll(pattern, ".o/o. K 5",
            {"String[] f = {\".o\", \"o.\"}; int K = 5;", "f := []string{\".o\", \"o.\"}\nk := 5",
             "const f: string[] = ['.o', 'o.'];\nconst K: number = 5;"});
}

TEST(Programs, Tables) {
  expectAll(pattern, kGlider,
            {",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1", "0,1,2\n0,1,0\n0,0,1\n1,1,1",
             "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1",
             "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1",
             "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    1\n[3,]    1    1    1",
             "\tA\tB\tC\n1\t\tx\t\n2\t\t\tx\n3\tx\tx\tx", "left,middle,right\n0,1,0\n0,0,1\n1,1,1",
             "|1|2|3|\n|-|-|-|\n|.|o|.|\n|.|.|o|\n|o|o|o|", "c1,c2,c3\n0,1,0\n0,0,1\n1,1,1",
             "+-+-+-+\n| |o| |\n+-+-+-+\n| | |o|\n+-+-+-+\n|o|o|o|\n+-+-+-+",
             "   0  1  2\n1  0  1  0\n2  0  0  1\n3  1  1  1", "  012\n0 .o.\n1 ..o\n2 ooo",
             "  123\n1 .o.\n2 ..o\n3 ooo", "id,left,middle,right\n1,0,1,0\n2,0,0,1\n3,1,1,1",
             "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
             "FALSCH;WAHR;FALSCH\nFALSCH;FALSCH;WAHR\nWAHR;WAHR;WAHR"});
  EXPECT_EQ(pattern("My corner\n0 1 1\n1 1 0"), ".oo/oo.");
}

TEST(Programs, RefusalsNameTheCause) {
  expectEach(why, {{",0,1\n0,1,1\n1,1,0", "read.twoReadings read.ifRow read.ifLabels"},
                   {"   0  1\n0  1  1\n1  1  0", "read.twoReadings read.ifRow read.ifLabels"},
                   {",left,right\n0,1,1\n1,1,0", "read.twoReadings read.ifRow read.ifLabels"},
                   {"[[0 1 ... 1 0]\n [1 1 ... 0 0]]", "read.elided"},
                   {"[[0 1]\n ...\n [1 1]]", "read.elided"},
                   {"[(0, 1), (1, 1)]", "read.pointOrRow"},
                   {"int g[2][2] = {1,1,1,0};", "read.flatList"},
                   {"[\n1,\n0\n]", "read.flatList"},
                   {"[\"o o\", \"o o\"]", "read.spacesOrLayout"},
                   {"[\" o.\", \"o..\"]", "read.spacesOrLayout"},
                   {"○.\n.○", "read.outlines"},
                   {"[[1, 2], [1, 0]]", "read.notSeedCell"},
                   {"0.5 1.0\n1.0 0.0", "read.notSeedCell"},
                   {"[[[1]]]", "read.notCell"},
                   {"[[1, 1],\n [1, 0]", "read.unclosed"}});
}

}  // namespace
}  // namespace oddgrid::test
