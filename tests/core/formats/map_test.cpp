#include "formats/map/map.hpp"

#include "formats/describe.hpp"
#include "formats/map/answer.hpp"

namespace oddgrid::test {
namespace {

std::string map(std::string_view text) {
  const Result<BitGrid> read = readMap(text);
  return read ? picture(*read, 'X') : describe(read.error());
}

std::string mines(std::string_view text) {
  const Result<MapPair> read = readMines(text);
  return read ? picture(read->a, 'X') + " " + picture(read->b, 'X') : describe(read.error());
}

std::string judged(std::string_view text) {
  const Result<BitGrid> read = readAnswer(text, true);
  if (!read) return describe(read.error());
  return read->width() == 0 ? "no solution" : picture(*read, 'X');
}

TEST(Map, Spellings) {
  expectAll(map, "X../.X.",
            {"X../.X.", "x..\r\n\r\n.*.\r\n", "X21\n2X1", "X 2 1\n2 X 1", "X,,\n,X,",
             "X\t\t\n\tX\t\n", "X,.,.,\n,,,\n.,X,.,", "Map A\n2 3\nX..\n.X.",
             "```\nＸ．．\n．Ｘ．\n```", "\n[\"X..\", \".X.\"]"});
  expectEach(map,
             {{"3 3\nX,1,\n1,1,\n,,", "X../.../..."}, {"X,\n,", "X./.."}, {"00\n00", "../.."}});
}

TEST(Map, AsProgramsPrintIt) {
  expectAll(map, "X../.X.",
            {"[[ True False False]\n [False  True False]]", "TRUE,FALSE,FALSE\nFALSE,TRUE,FALSE",
             "array([['X', '.', '.'],\n       ['.', 'X', '.']], dtype='<U1')", "[\"X  \", \" X \"]",
             "[code]X..\n.X.[/code]", "> X..\n> .X.", "×··\n·×·", ",0,1,2\n0,X,.,.\n1,.,X,.",
             "X,.,.;.,X,.", "X . . \n. X . \n"});
  expectEach(map, {{"[[1. 0.]\n [0. 1.]]", "ambiguous 1:2"},
                   {"Map A\n0 1 1\n1 2 X\n1 X 2", ".../..X/.X."},
                   {"Map A\n0 1 1\n1 2 X\n2 X 2", "ambiguous 2:1"}});
}

TEST(Map, TwoNumbersAreASizeOrARow) {
  expectEach(map, {{"1 1\nX", "X"},
                   {"1 1\nX 1", "../X."},
                   {"2 2\nX X", "../XX"},
                   {"2 2\nX .\n. X", "X./.X"},
                   {"2 2\nX X\n2 2", "ambiguous 1:1"}});
}

TEST(Map, Mistakes) {
  expectEach(map, {{"010\n001", "ambiguous 1:1"},
                   {"X..\n.X", "bad-map 2:1"},
                   {"X.\n\n.X.", "bad-map 3:1"},
                   {"X,1,\n1,1,", "ambiguous 1:1"},
                   {"Board,\n,\nX,", "ambiguous 2:1"},
                   {"X,NaN\nX,2", "bad-map 1:3"},
                   {"X9", "bad-map 1:2"},
                   {"Xo", "bad-map 1:2"},
                   {"[\"X\"] 3", "bad-map 1:7"},
                   {"", "bad-map"},
                   {repeat("X\n", 4097), "limit 1:1"}});
}

TEST(Mines, AsEditorsSpreadsheetsAndPagesDeliverIt) {
  expectAll(
      mines, "X../.X. XX./...",
      {"2 3\nX..\n.X.\nXX.\n...\n", "\uFEFF2 3\r\nX..\r\n.X.\r\nXX.\r\n...",
       "2 3 \nX..\n.X.\n\nXX.\n...\n\n", "2\u00A03\n\nX..\n\n.X.\n\nXX.\n\n...",
       "Input\nCopy\n2 3\nX..\n.X.\nXX.\n...", "2 3 X.. .X. XX. ...", "2,3\nX..,\n.X.,\nXX.,\n...,",
       "\"2 3\"\n\"X..\"\n\".X.\"\n\"XX.\"\n\"...\"", "2;3;\nX;.;.\n.;X;.\n;;\nX;X;.\n.;.;.",
       "2\t3\t\nX\t\t\n\tX\t\nX\tX\t\n\t\t\n", "X..\n.X.\n\nXX.\n...",
       "n = 2, m = 3\nX..\n.X.\nXX.\n...", "2 3\nX . . \n. X . \nX X . \n. . . \n",
       "**Input:** 2 3\nX..\n.X.\nXX.\n...\n\n**Output:**\nX..\n.X.",
       "样例输入\n2 3\nX..\n.X.\nXX.\n...\n样例输出\n-1"});
  EXPECT_EQ(mines("\"X\",\".\"\n\"\",\"\"\n\".\",\"X\""), "X. .X");
  expectAll(mines, "X .", {"1 1\nX\n.", "1,1\nX,\n.,", "1\t1\nX\t\n.\t"});
}

TEST(Mines, LabelsAreNoCells) {
  expectAll(
      mines, "X./.X XX/..",
      {"A\nX.\n.X\nB\nXX\n..", "B:\nXX\n..\nA:\nX.\n.X", "1 X .\n2 . X\n\n1 X X\n2 . .",
       ",0,1\n0,X,.\n1,.,X\n\n,0,1\n0,X,X\n1,.,.", "  1 2\n1 X .\n2 . X\n\n  1 2\n1 X X\n2 . .",
       "0,1\nX,.\n.,X\n\n0,1\nX,X\n.,.", ",0,1\n0,X,2\n1,2,X\n\n,0,1\n0,X,X\n1,2,2"});
  EXPECT_EQ(describe(readMines("1X.\n2.X\n\n1XX\n2..").error().message),
            "read.wrongNumber “2.X” 1 2 1");
}

TEST(Mines, HeadingsSayWhichMapIsWhich) {
  const auto under = [](const std::string& first, const std::string& second) {
    return mines(first + "\nX.\n" + second + "\n.X");
  };
  for (const auto& [a, b] : std::initializer_list<Case>{{"**A**", "**B**"},
                                                        {"## A", "## B"},
                                                        {"// A", "// B"},
                                                        {"A)", "B)"},
                                                        {"a_map =", "b_map ="},
                                                        {"Map A is the target", "Map B (mine)"},
                                                        {"The target", "Map B, to match A"},
                                                        {"The target", "A second map"}}) {
    EXPECT_EQ(under(a, b), "X. .X") << a;
    if (a == "The target") continue;
    EXPECT_EQ(under("Problem A\n" + b, a), ".X X.") << a;
  }
}

TEST(Mines, MapsSideBySideAreNotReadAsMovedRows) {
  expectEach(mines, {{"2 3\nX.. XX.\n.X. ...", "ambiguous 2:1"},
                     {"2 3\nX.. .X. XX. ...", "X../.X. XX./..."},
                     {"1 3\nX.. .X.", "X.. .X."}});
}

TEST(Mines, EachMapMayHaveTheSize) {
  expectAll(mines, "X./.. .X/..", {"2 2\nX.\n..\n\n2 2\n.X\n..", "2 2\nX.\n..\n2 2\n.X\n.."});
}

TEST(Mines, AStrayLineIsTheFault) {
  EXPECT_EQ(mines("2 3\nX..\n.X.\n---\nXX.\n..."), "bad-map 4:1");
}

TEST(Mines, OneMapShowsThatTheOthersTabsAreColumns) {
  EXPECT_EQ(mines("X\t\t\n\n\tX\t"), "X.. .X.");
}

TEST(Mines, MistakesNameTheLineAndBothSizes) {
  expectEach([](std::string_view text) { return describe(readMines(text).error().message); },
             {{"1 3\nX..\nX.", "read.rowWidth “X.” 2 3"},
              {"2 1\nX\n.\nX", "read.fewRows “2 1” 4 3"},
              {"1 1\nX\n.\nX", "read.extraRow “X” 2 3"},
              {"X\n\nX\nX", "read.unlikeMaps “X” 1 1 2 1"}});
  expectEach(mines, {{"X.\n.X", "bad-map 1:1"},
                     {"1 2\nX.\n01", "ambiguous 3:1"},
                     {"0 0\n", "bad-map 1:1"},
                     {"4097 1\nX", "limit 1:1"}});
}

TEST(Judged, OnlyXAndDotAreCells) {
  expectAll(judged, "X./.X", {"X.\n.X", "\uFEFFX.\r\n.X\r\n\r\n", "\nX. \n\n.X\t\n", "X. .X"});
  expectEach(judged, {{"-1\r\n", "no solution"},
                      {"x.", "bad-map 1:1"},
                      {"X1", "bad-map 1:2"},
                      {"Ｘ.", "bad-map 1:1"},
                      {"X./.X", "bad-map 1:3"},
                      {"X .\n. X", "bad-map 1:2"},
                      {"Answer\nX.", "bad-map 1:1"},
                      {"-1\nX.", "bad-map 1:1"},
                      {"X.\nX", "bad-map 2:1"},
                      {"\n", "bad-map"},
                      {repeat("X", 4097), "limit 1:1"}});
}

TEST(Judged, ALenientReadingTakesAnyMap) {
  EXPECT_EQ(picture(*readAnswer("x 1/1 1", false)), "o./..");
  EXPECT_EQ(readAnswer(" -1 ", false)->width(), 0);
}

}  // namespace
}  // namespace oddgrid::test
