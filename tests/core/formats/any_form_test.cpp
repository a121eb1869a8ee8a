// Random grids, written in random forms inside random wrappers.
#include <algorithm>
#include <functional>
#include <vector>

#include "formats/map/map.hpp"
#include "formats/read_pattern.hpp"

namespace oddgrid::test {
namespace {

using Strings = std::vector<std::string>;
using Cells = std::vector<Strings>;

constexpr int kRuns = 1000;
// Stands for the damaged cell until the text is whole.
constexpr char kDamage = '\1';

std::string join(const Strings& parts, const std::string& gap) {
  std::string text;
  for (const std::string& part : parts) text += (&part == parts.data() ? "" : gap) + part;
  return text;
}

Strings operator+(Strings above, const Strings& below) {
  above.insert(above.end(), below.begin(), below.end());
  return above;
}

Strings around(const std::string& left, Strings lines, const std::string& right = "") {
  for (std::string& line : lines) line.insert(0, left).append(right);
  return lines;
}

Strings rowsOf(const Cells& cells, const std::string& gap) {
  Strings rows;
  for (const Strings& row : cells) rows.push_back(join(row, gap));
  return rows;
}

Strings counting(int first, std::size_t count) {
  Strings numbers;
  while (numbers.size() < count) numbers.push_back(std::to_string(first++));
  return numbers;
}

Strings numbered(Strings lines, int first, const std::string& gap) {
  for (std::string& line : lines) line.insert(0, std::to_string(first++) + gap);
  return lines;
}

class Writer {
 public:
  explicit Writer(unsigned seed) : random_(seed) {}

  int below(int count) { return static_cast<int>(random_() % count); }
  std::string oneOf(const Strings& choices) {
    return choices[below(static_cast<int>(choices.size()))];
  }
  // Wide rows take the SIMD path.
  int side() { return 3 + below(below(8) == 0 ? 40 : 4); }

  // It has a live cell and a dead one, so that the text shows both symbols.
  BitGrid grid(int width, int height) {
    while (true) {
      BitGrid cells = randomGrid(random_, width, height);
      const std::string shown = picture(cells);
      if (shown.find('o') != std::string::npos && shown.find('.') != std::string::npos)
        return cells;
    }
  }

  Cells spell(const BitGrid& grid, const std::string& live, const std::string& dead, bool damaged) {
    Cells cells(grid.height());
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) cells[y].push_back(grid.get(x, y) ? live : dead);
    }
    if (damaged) cells[below(grid.height())][below(grid.width())] = kDamage;
    return cells;
  }

  // A writer of rows that are one to a line.
  std::function<Strings(const Cells&)> rows() {
    const std::string gap = oneOf({"", "", " ", ",", ", ", ";", "\t"});
    const std::string mark = oneOf({",", ";", "\t", " "});
    const int first = below(2);
    return [=, form = below(8)](const Cells& cells) {
      const int width = static_cast<int>(cells[0].size());
      const Strings table = around("| ", rowsOf(cells, " | "), " |");
      const std::string rule = "|" + repeat("---|", width);
      switch (form) {
        case 0:
          return Strings{"|" + repeat(" |", width), rule} + table;
        case 1:
          return Strings{table[0], rule} + Strings(table.begin() + 1, table.end());
        case 2:
          return Strings{mark + join(counting(first, width), mark)} +
                 numbered(rowsOf(cells, mark), first, mark);
        case 3:
          return around("\"", rowsOf(cells, "\",\""), "\"");
        default:
          return rowsOf(cells, gap);
      }
    };
  }

  Strings list(const Cells& cells, const std::string& name) {
    const Strings items = below(2) == 0 ? around("\"", rowsOf(cells, ""), "\"")
                                        : around("['", rowsOf(cells, "', '"), "']");
    if (below(2) == 0) return {name + " = [" + join(items, ", ") + "]"};
    return Strings{"auto " + name + " = {"} + around("  ", items, ",") + Strings{"};"};
  }

  std::string size(const BitGrid& grid) {
    return std::to_string(grid.height()) + oneOf({" ", " ", "×"}) + std::to_string(grid.width());
  }

  // As a PDF does, this keeps the words and moves the line breaks.
  Strings reflow(const Strings& words) {
    Strings lines{words[0]};
    const int inLine = 2 + below(50);
    for (std::size_t i = 1; i < words.size(); ++i) {
      if (i % inLine == 0) lines.emplace_back();
      lines.back() += (lines.back().empty() ? "" : " ") + words[i];
    }
    return lines;
  }

  std::string wrap(Strings lines) {
    if (below(4) == 0) lines = Strings{oneOf({"My first try", "Test 7", "测试数据"})} + lines;
    if (below(5) == 0) lines = around("// ", lines);
    if (below(3) == 0 && lines.size() > 2) {
      const Strings column = counting(1, lines.size());
      const int place = below(3);
      lines = place == 0   ? column + lines
              : place == 1 ? lines + column
                           : numbered(lines, 1, oneOf({" ", "\t", ". ", ": ", " | "}));
    }
    if (below(5) == 0) lines = around("    ", lines);
    if (below(3) == 0) {
      const bool isFence = below(2) == 0;
      lines =
          Strings{isFence ? "```text" : "[code]"} + lines + Strings{isFence ? "```" : "[/code]"};
    }
    if (below(5) == 0) lines = Strings{"Sample Input 1"} + lines + Strings{"Sample Output 1", "-1"};
    if (below(5) == 0) lines = around("> ", lines);
    return join(lines, oneOf({"\n", "\r\n"})) + oneOf({"", "\n"});
  }

  // Puts a foreign character in the damaged cell, and gives its line and column.
  std::string damage(std::string& text) {
    const std::size_t at = text.find(kDamage);
    text.replace(at, 1, oneOf({"?", "@", "z", "é", "€"}));
    const std::string_view before = std::string_view(text).substr(0, at);
    const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
    const auto column =
        std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter);
    return std::to_string(std::ranges::count(before, '\n') + 1) + ":" + std::to_string(column + 1);
  }

 private:
  std::mt19937 random_;
};

Case writePattern(Writer& writer, bool damaged) {
  const int width = writer.side();
  const BitGrid grid = writer.grid(width, writer.side());
  const std::string live = writer.oneOf({"o", "o", "O", "X", "#", "*", "1", "■"});
  const Cells cells = writer.spell(grid, live, live == "1" ? "0" : ".", damaged);
  const std::string k = writer.oneOf({"7", "987654321"});
  const Strings rows = writer.rows()(cells);
  const std::string size = writer.size(grid);
  const std::vector<Strings> forms = {
      rows,
      Strings{size} + rows,
      {join(rowsOf(cells, ""), "/")},
      writer.list(cells, "field"),
      // Those from here on have K.
      Strings{size + " " + k} + rows,
      Strings{size} + rowsOf(cells, "") + Strings{k},
      rows + Strings{"K = " + k},
      writer.reflow(Strings{size, k} + rowsOf(cells, "")),
      writer.list(cells, "field") + Strings{"int K = " + k + ";"},
  };
  const int form = writer.below(static_cast<int>(forms.size()));
  return {writer.wrap(forms[form]), picture(grid) + (form >= 4 ? " K " + k : "")};
}

Case writeMaps(Writer& writer, bool damaged) {
  const int width = writer.side();
  const BitGrid gridA = writer.grid(width, writer.side());
  const BitGrid gridB = writer.grid(width, gridA.height());
  const std::string mine = writer.oneOf({"X", "X", "x", "*", "×"});
  const bool isInA = writer.below(2) == 0;
  const Cells a = writer.spell(gridA, mine, ".", damaged && isInA);
  const Cells b = writer.spell(gridB, mine, ".", damaged && !isInA);
  const auto rows = writer.rows();
  const Strings size{writer.size(gridA)};
  const std::vector<Strings> forms = {
      size + rowsOf(a, "") + rowsOf(b, ""),
      size + rows(a) + Strings{""} + rows(b),
      rows(a) + Strings{""} + rows(b),
      Strings{"A:"} + rows(a) + Strings{"B:"} + rows(b),
      size + Strings{"Map B"} + rows(b) + Strings{"Map A"} + rows(a),
      rowsOf(a, ",") + Strings{repeat(",", width - 1)} + rowsOf(b, ","),
      writer.list(a, "A") + writer.list(b, "B"),
      writer.reflow(size + rowsOf(a, "") + rowsOf(b, "")),
  };
  const Strings& form = forms[writer.below(static_cast<int>(forms.size()))];
  return {writer.wrap(form), picture(gridA) + " " + picture(gridB)};
}

std::string maps(std::string_view text) {
  const Result<MapPair> read = readMines(text);
  return read ? picture(read->a) + " " + picture(read->b) : describe(read.error());
}

using Write = Case (*)(Writer&, bool);
using Read = std::string (*)(std::string_view);

void expectReadBack(Write write, Read read) {
  for (int seed = 0; seed < kRuns; ++seed) {
    Writer writer(seed);
    const auto [text, expected] = write(writer, false);
    ASSERT_EQ(read(text), expected) << "seed " << seed << "\n" << text;
  }
}

void expectRefusedAtDamage(Write write, Read read, const std::string& code) {
  for (int seed = 0; seed < kRuns; ++seed) {
    Writer writer(seed);
    std::string text = write(writer, true).text;
    const std::string place = writer.damage(text);
    ASSERT_EQ(read(text), code + place) << "seed " << seed << "\n" << text;
  }
}

TEST(AnyForm, APatternReadsBack) { expectReadBack(writePattern, pattern); }

TEST(AnyForm, TwoMapsReadBack) { expectReadBack(writeMaps, maps); }

TEST(AnyForm, ADamagedPatternIsRefusedAtTheDamage) {
  expectRefusedAtDamage(writePattern, pattern, "bad-pattern ");
}

TEST(AnyForm, ADamagedMapIsRefusedAtTheDamage) {
  expectRefusedAtDamage(writeMaps, maps, "bad-map ");
}

}  // namespace
}  // namespace oddgrid::test
