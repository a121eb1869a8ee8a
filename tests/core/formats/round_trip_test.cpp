#include <sstream>

#include "formats/map/answer.hpp"
#include "formats/map/map.hpp"
#include "formats/pattern/write_rle.hpp"
#include "formats/read_pattern.hpp"
#include "formats/rows/clean_rows.hpp"
#include "formats/rows/write_rows.hpp"

namespace oddgrid::test {
namespace {

// Widths on both sides of every multiple of 16 and 64 that the kernels care about.
template <typename Check>
void forRandomGrids(Check check) {
  std::mt19937 random(7);
  for (int width = 1; width <= 150; ++width) {
    SCOPED_TRACE(width);
    check(randomGrid(random, width, 1 + static_cast<int>(random() % 6)), random);
  }
}

struct Spelling {
  const char* live;
  const char* dead;
  const char* betweenCells;
  const char* betweenRows;
};

std::string spell(const BitGrid& grid, const Spelling& spelling) {
  std::string text;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      text += x > 0 ? spelling.betweenCells : y > 0 ? spelling.betweenRows : "";
      text += grid.get(x, y) ? spelling.live : spelling.dead;
    }
  }
  return text;
}

std::string sizeLine(const BitGrid& grid) {
  return std::to_string(grid.height()) + " " + std::to_string(grid.width()) + "\n";
}

TEST(RoundTrip, RowsAndMaps) {
  forRandomGrids([](const BitGrid& grid, std::mt19937&) {
    EXPECT_EQ(writeRows(grid), spell(grid, {"o", ".", "", "\n"}) + "\n");
    EXPECT_EQ(writeMap(grid), spell(grid, {"X", ".", "", "\n"}) + "\n");
    EXPECT_EQ(readPattern(writeRows(grid))->cells, grid);
    EXPECT_EQ(*readMap(writeMap(grid)), grid);
    EXPECT_EQ(*readAnswer(writeMap(grid) + " ", true), grid);
  });
}

TEST(RoundTrip, ContestInput) {
  forRandomGrids([](const BitGrid& a, std::mt19937& random) {
    const BitGrid b = randomGrid(random, a.width(), a.height());
    for (const char* between : {"", "\n"}) {
      const Result<MapPair> maps = readMines(sizeLine(a) + writeMap(a) + between + writeMap(b));
      EXPECT_TRUE(maps->a == a && maps->b == b);
    }
  });
}

TEST(RoundTrip, Rle) {
  forRandomGrids([](const BitGrid& grid, std::mt19937& random) {
    const Rule rule{1 + static_cast<unsigned>(random() % 511)};
    const Big x = -(Big(random()) << 100);
    const Big y = random();
    const std::string text = writeRle(grid, rule, x, y);
    const Result<Pattern> read = readPattern(text);
    EXPECT_TRUE(read->cells == grid && read->rule == rule && read->x == x && read->y == y) << text;

    std::istringstream runs(text.substr(text.find('\n', text.find("rule"))));
    for (std::string line; std::getline(runs, line);) EXPECT_LE(line.size(), 70U);
  });
  EXPECT_EQ(writeRle(readPattern(".../.oo/.../o../...")->cells, kXorLife, -3, 0),
            "#CXRLE Pos=-3,0\nx = 3, y = 5, rule = B13/S024V\n$b2o2$o!\n");
}

TEST(RoundTrip, RleKeepsWhatGollyWouldMisreadBelowItsEnd) {
  const Big k = pow(Big(10), 30'000);
  const Big x = -pow(Big(2), 31);
  const std::string text = writeRle(readPattern("oo/o.")->cells, kXorLife, x, 5, &k);
  EXPECT_TRUE(text.starts_with("x = 2, y = 2, rule = B13/S024V\n2o$o!\n#ODDGRID Pos = -"));
  const Result<Pattern> read = readPattern(text);
  EXPECT_EQ(read->k, k);
  EXPECT_EQ(read->x, x);
  EXPECT_EQ(read->y, 5);
}

TEST(RoundTrip, FormsThatAreOnlyRead) {
  forRandomGrids([](const BitGrid& grid, std::mt19937&) {
    for (const std::string& text : {
             spell(grid, {"1", "0", " ", "\n"}),
             spell(grid, {"#", "_", "\t", "\r"}),
             "Title\n" + spell(grid, {"1", "0", ",", "\n"}),
             "Title\n  " + spell(grid, {"o", ".", " ", " \n  "}),
             spell(grid, {"TRUE", "FALSE", "\t", "\r\n"}),
             spell(grid, {"1.000e+00", "0.000e+00", " ", "\n"}),
             "[[" + spell(grid, {"1.", "0.", " ", "]\n ["}) + "]]",
             "[" + spell(grid, {"1", "0", " ", "; "}) + "]",
             sizeLine(grid) + spell(grid, {"\"x\"", "\".\"", ";", "\r\n"}),
             "{\"" + spell(grid, {"o", ".", "", "\"\n,\""}) + "\"}",
             "[[" + spell(grid, {"1", "0", ", ", "],["}) + "]]",
             "!\n" + spell(grid, {"O", ".", "", "\n"}),
             "#Life 1.05\n" + spell(grid, {"*", ".", "", "\n"}),
         }) {
      EXPECT_EQ(pattern(text), picture(grid)) << text;
    }
  });
}

TEST(RoundTrip, Life106) {
  forRandomGrids([](BitGrid grid, std::mt19937&) {
    // The form has no dead cells, so two live corners pin the rectangle.
    grid.set(0, 0);
    grid.set(grid.width() - 1, grid.height() - 1);
    std::string text = "#Life 1.06\n";
    for (int x = 0; x < grid.width(); ++x) {
      for (int y = 0; y < grid.height(); ++y) {
        if (grid.get(x, y)) text += std::to_string(x - 70) + " " + std::to_string(y - 2) + "\n";
      }
    }
    EXPECT_EQ(pattern(text), picture(grid) + " at -70,-2");
  });
}

TEST(FastPath, TakesCleanRowsAndAgreesWithTheGeneralPath) {
  forRandomGrids([](const BitGrid& grid, std::mt19937& random) {
    for (const Spelling spelling : {Spelling{"o", ".", "", "\n"},
                                    {"o", ".", "", "\r\n"},
                                    {"o", ".", "", "/"},
                                    {"1", "0", " ", "\n"},
                                    {"X", ".", " ", " \r\n"},
                                    {"1", "0", ",", "\n"},
                                    {"#", ".", "\t", "\n"}}) {
      if (grid.width() == 1 && *spelling.betweenCells != 0) continue;
      std::string text = spell(grid, spelling);
      BitGrid fast;
      EXPECT_TRUE(formats::readCleanRows(text, *spelling.live, formats::kAnyMarks, fast));
      EXPECT_EQ(fast, grid);
      // An invisible character means nothing, but keeps the text off the fast path.
      const std::string slow = "\u200B";
      EXPECT_FALSE(formats::readCleanRows(text + slow, *spelling.live, formats::kAnyMarks, fast));
      EXPECT_EQ(readPattern(text + slow)->cells, grid);

      text[random() % text.size()] = "?n/\n\r.o 1,"[random() % 10];
      EXPECT_EQ(pattern(text), pattern(text + slow)) << text;
    }
  });
}

TEST(FastPath, AgreesWithTheGeneralPathUnderASize) {
  forRandomGrids([](const BitGrid& grid, std::mt19937& random) {
    const std::string size = std::to_string(grid.height()) + " " + std::to_string(grid.width());
    for (const Spelling spelling : {Spelling{"o", ".", "", "\n"},
                                    {"X", ".", "", "\r\n"},
                                    {"o", ".", "", "/"},
                                    {"1", "0", "", "\n"},
                                    {"1", "0", " ", "\n"}}) {
      for (const char* k : {" 0\n", " 1\n", " 007\n", " 100\n", " 18446744073709551617\n"}) {
        std::string text = size + k + spell(grid, spelling);
        EXPECT_EQ(pattern(text), pattern(text + "\u200B")) << text;
        text[random() % text.size()] = "?n/\n\r.o 12"[random() % 10];
        EXPECT_EQ(pattern(text), pattern(text + "\u200B")) << text;
      }
    }
  });
}

}  // namespace
}  // namespace oddgrid::test
