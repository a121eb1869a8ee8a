#include "base/limits.hpp"
#include "formats/read_pattern.hpp"

namespace oddgrid::test {
namespace {

using namespace std::string_literals;

std::string title(std::string_view text) { return readPattern(text)->title; }

TEST(Text, EncodingsAndLineBreaksChangeNothing) {
  expectAll(pattern, "oo/o.",
            {"\uFEFFoo\r\no.\r\n", "\uFEFF2o$ob!", "oo\ro.\r", "oo\r\r\no.\r\r\n", "oo\u2028o.",
             "oo\no.\n\x1A", "ｏｏ\nｏ．", "\xA0oo\n\xA0o.", "{\x93oo\x94,\x93o.\x94}"});
}

TEST(Text, LayoutAndLookAlikesChangeNothing) {
  expectAll(pattern, "oo/o.",
            {"\n \n  oo  \n  o.\t\n\n", "oo\n      o.", "\n\t\too\n\t\to\n\t", "\u00A0oo\u00A0\no.",
             "o\u200Bo\n\u2060o.", "ｏｏ\nｏ。", "１\u3000１\n１\u3000０", "｛“oo”，‘o.’｝"});
}

TEST(Text, WrappersAreDropped) {
  expectAll(pattern, "oo/o.",
            {"```\noo\no.\n```", "Try this:\n```text\noo\no.\n```\n", "~~~rle\n2o$o!\n~~~",
             "```oo\no.```", "```oo/o.```", "`oo/o.`", "\"oo\no.\"", "'oo/o.'"});
}

TEST(Text, TitlesAreKept) {
  expectEach(title, {{"My corner\n\noo\no.", "My corner"},
                     {"Example 1\noo", "Example 1"},
                     {"Glider, 3 x 3\noo", "Glider, 3 x 3"},
                     {"## Corner\noo\no.", "Corner"},
                     {"Größe 2 🙂\noo", "Größe 2 🙂"},
                     {"Gr\xF6\xDF\x65\noo", "Größe"},
                     {"滑翔机 🙂\noo", "滑翔机 🙂"},
                     {"\"Corner, small\",,\n1,1", "Corner, small"},
                     {"<b>\"bold\" title</b>\noo", "<b>\"bold\" title</b>"},
                     {"Red \x1B[31m text\noo", "Red \uFFFD[31m text"},
                     {"#C note\n#N Corner\n2o$o!", "Corner"},
                     {"!Name: Corner\n!More\nOO", "Corner"},
                     {"#Life 1.05\n#D Corner\n#D More\n**", "Corner"},
                     {repeat("ab", 500) + "c\noo", repeat("ab", 100) + "…"},
                     {"oo\no.", ""}});
}

TEST(Text, AMistypedFirstRowIsNoTitle) {
  expectEach(pattern, {{"op\no.", "bad-pattern 1:2"},
                       {"oops\no...", "bad-pattern 1:3"},
                       {"lll\no..", "bad-pattern 1:1"},
                       {"..abc...\no.", "bad-pattern 1:3"},
                       {"ооо\no..", "bad-pattern 1:1"},
                       {"▲△▲\no..", "bad-pattern 1:1"},
                       {"#q#\n#.#", "bad-pattern 1:2"},
                       {"NaN,1,0\n0,1,0", "bad-pattern 1:1"},
                       {"nan 1 0\n0 1 0", "bad-pattern 1:1"},
                       {"!01\n010", "bad-pattern 1:1"},
                       {"Glider: .o.\n..o\nooo", "bad-pattern 1:1"}});
}

// Whatever one key does to one cell, the other cells are never read in the wrong place.
TEST(Text, OneSlipNeverMovesOtherCells) {
  for (const std::string clean : {"o.oo\n.oo.\noo.o", "#.##\n.##.\n##.#", "1011\n0110\n1101"}) {
    for (std::size_t at = 0; at < clean.size(); ++at) {
      for (char key = '!'; key <= '~' && clean[at] != '\n'; ++key) {
        std::string text = clean;
        text[at] = key;
        const Result<Pattern> read = readPattern(text);
        if (!read) continue;
        std::string cells = picture(read->cells);
        ASSERT_EQ(cells.size(), clean.size()) << text;
        cells[at] = "o.oo/.oo./oo.o"[at];
        EXPECT_EQ(cells, "o.oo/.oo./oo.o") << text;
      }
    }
  }
}

TEST(Text, PlacesCountCharactersAsTyped) {
  expectEach(pattern, {{"\uFEFFo?", "bad-pattern 1:2"},
                       {"\r\n\r\n  ｏｏ？", "bad-pattern 3:5"},
                       {"```\no\u200B?\n```", "bad-pattern 2:3"},
                       {"oo\r\no?", "bad-pattern 2:2"}});
  EXPECT_EQ(message("oo\nｏ？"), "read.notSeedCell “？”");
}

TEST(Text, OtherFormatsAreRefusedByName) {
  for (const Case& each : {Case{"\x1F\x8B\x08", "gzip"},
                           {"\x89PNG\r\n", "png"},
                           {"\xFF\xD8\xFF\xE0", "jpeg"},
                           {"GIF89a", "gif"},
                           {"BM6\0\0"s, "bmp"},
                           {"PK\x03\x04", "zip"},
                           {"o\0o\0"s, "binary"},
                           {"[M2] (golly 3.3)\n#R B3/S23\n", "macrocell"},
                           {"#MCell 4.00\n", "mcell"}}) {
    EXPECT_EQ(readPattern(each.text).error().code, "unsupported-format");
    EXPECT_NE(message(each.text).find(each.expected), std::string::npos) << each.expected;
  }
}

TEST(Text, BrokenEncodingsAreErrors) {
  expectAll(pattern, "bad-pattern 1:2", {"o\xE2\x80", "o\xED\xA0\x80", "o\xE0\x80\xAE"});
}

TEST(Text, HasALimit) { EXPECT_EQ(message(std::string(kMaxTextBytes + 1, '\n')), "read.tooLong"); }

}  // namespace
}  // namespace oddgrid::test
