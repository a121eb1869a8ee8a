#include "formats/read_pattern.hpp"

namespace oddgrid::test {
namespace {

TEST(Rows, EverySymbolAndParting) {
  expectAll(pattern, "oo/o.",
            {"OO\nO_",
             "XX/X.",
             "xx / x0",
             "**\n*",
             "##\n#.",
             "11\n10",
             "oo/o./",
             "oo/\no.",
             "oo\n/o.",
             "o o\no .",
             "1 1\n1 0",
             "o o\no",
             "1, 1\n1, 0",
             "1;1\n1;",
             "1\t1\n1\t\n",
             "\"1\",\"1\"\n\"1\",\"\"",
             "oo,,\no.,,",
             "\"oo\"\n\"o.\"",
             "sep=;\n1;1\n1;0",
             "\t1 1\n\t1 0",
             "Corner,,\n,,\n1,1,\n\n1,0,\n,,"});
}

TEST(Rows, HashesAndDigitsAreCells) {
  expectEach(pattern, {{"#.#\n.#.", "o.o/.o."}, {"#", "o"}, {"010", ".o."}, {"10\n01", "o./.o"}});
}

TEST(Rows, EmptySpreadsheetCellsAreDead) {
  expectEach(pattern, {{"\t1\n1\t", ".o/o."},
                       {",,\n,x,\n,,", ".../.o./..."},
                       {"1\t\t1\n\t\t\n\t1\t", "o.o/.../.o."},
                       {"1,0\n,\n0,1", "o./../.o"},
                       {"\t\to\n\t\to", "o/o"}});
}

TEST(Rows, EmptyRows) {
  expectEach(pattern, {{"oo//o.", "oo/../o."},
                       {"oo\n\no", "oo/../o."},
                       {"OO\n\nO", "oo/../o."},
                       {"OO\n\nO.", "ambiguous 2:1"},
                       {"3 2\noo\n\no.", "oo/../o."},
                       {"2 2\n\noo\n\no.", "oo/o."},
                       {"oo\n\no.", "ambiguous 2:1"}});
}

TEST(Rows, SizeLine) {
  expectAll(pattern, "oo/o.",
            {"2 2\noo\no", "Corner\n2,2,\n1,1,\n1,,", "2 2/oo/o.", "2\t2\n11\n10"});
  expectEach(pattern, {{"1 1\no", "o"},
                       {"1 1\n1", "ambiguous 2:1"},
                       {"1 1", "oo"},
                       {"1 0\n0 1", "o./.o"},
                       {"3 2\noo\no.", "bad-pattern 1:1"},
                       {"1 2\noo\no.", "bad-pattern 3:1"},
                       {"2 3\noo\no.", "bad-pattern 1:1"},
                       {"2 2\noo\no..", "bad-pattern 3:1"},
                       {"0 2\n", "bad-pattern 1:1"}});
}

TEST(Rows, DoubtfulOnesAreQuestioned) {
  expectEach(pattern, {{"oo\nox", "ambiguous 2:2"},
                       {"oo o.", "ambiguous 1:4"},
                       {" o\nooo", "ambiguous 2:1"},
                       {"o   o\no o o", "ambiguous 2:1"},
                       {"o,o\n.o.", "ambiguous 2:1"},
                       {"1,0;0,0", "ambiguous 1:5"},
                       {"1,0\t0,0\n0,0\t1,0", "ambiguous 1:5"},
                       {" o /  o/ooo", "ambiguous 1:5"}});
}

TEST(Rows, NothingIsNoPattern) {
  expectAll(pattern, "bad-pattern", {"", " \n", "Only words", "/"});
}

TEST(Rows, ARuleAboveThemCounts) {
  expectEach(pattern, {{"Rule: fredkin\noo", "oo rule 111/111/111"},
                       {"rule = B3/S23\noo", "oo but not-odd-rule 1:8"}});
}

TEST(Rows, Limits) {
  EXPECT_EQ(readPattern(repeat("o", 4096))->cells.width(), 4096);
  EXPECT_EQ(readPattern(repeat("* \n", 4096))->cells.height(), 4096);
  expectEach(pattern, {{repeat("o", 4097), "limit 1:1"},
                       {repeat("o\n", 4097), "limit 1:1"},
                       {"o" + repeat("\n", 4096) + "o", "limit 1:1"},
                       {"o" + repeat(",", 4096), "limit 1:1"},
                       {"5000 99999999999999999999\no", "limit 1:1"}});
}

TEST(Cells, CommentsAndBlankLines) {
  expectEach(pattern, {{"!Name: Gap\n!\n.O\n\nO.\n", ".o/../o."},
                       {"! 2 by 2\n.O\n! halfway\nO.\n!end", ".o/o."},
                       {"!Rule: B3/S23\nO", "o but not-odd-rule 1:8"}});
  EXPECT_STREQ(readPattern("!\nO")->format, "read.cells");
}

TEST(List, Spellings) {
  expectAll(pattern, "oo/o.",
            {R"({"oo","o."})", "{\"oo\"\n,\"o.\"}", "[\n  \"oo\",\n  \"o.\",\n]", "['oo', 'o']",
             R"(vector<string> field = {"oo", "o."};)", "field = [\n'oo',\n'o.']", "[[1,1],[1,0]]",
             "[[1 1]\n [1 0]]", R"([["o","o"],["o","."]])", R"("{""oo"",""o.""}")"});
  EXPECT_EQ(pattern(R"(["", "o", ""])"), "./o/.");
}

TEST(List, CarriesK) {
  expectAll(pattern, "oo/o. K 1000",
            {"{\"oo\",\"o.\"}\n1000", R"({"oo","o."}, 1,000)", "{\"oo\",\"o.\"}\nK = 10^3\n",
             R"(countAliveCells({"oo","o."}, 1000);)", R"(3) {"oo" ,"o."} 1000 Returns: 23)",
             "Examples\n3)\t\n    \t\n{\"oo\"\n,\"o.\"}\n\n1000\n\nReturns: 23\nIt is:\n..oo\n",
             "\"{\"\"oo\"\"\",\n\",\"\"o.\"\"}\",\n\"1000\",\nReturns: 23,"});
  EXPECT_EQ(pattern("{\"oo\"}\nReturns: 23"), "oo");
}

TEST(List, Mistakes) {
  expectEach(pattern, {{R"({"oo","o.")", "bad-pattern 1:1"},
                       {"{\"oo,\n\"o.\"}", "bad-pattern 1:2"},
                       {R"({"oo", o.})", "bad-pattern 1:8"},
                       {R"({"oo","o?"})", "bad-pattern 1:9"},
                       {R"({"o/o"})", "bad-pattern 1:4"},
                       {"{}", "bad-pattern 1:1"},
                       {"{\"o\"}\n1.000", "ambiguous 2:1"},
                       {"{\"o\"}\n3\n125", "ambiguous 3:1"},
                       {"{\"o\"}\n1\nReturns: 5\n{\"o\"}\n2\nReturns: 5", "ambiguous 6:1"}});
}

}  // namespace
}  // namespace oddgrid::test
