// A checker for Mine-Sweeper II. It needs only C++11, and is called in either way:
//
//   checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]   as one written with testlib
//   checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT     as Kattis and DOMjudge do
//
// testlib's exit codes: 0 accepted, 1 wrong answer, 2 wrong output format, 3 a fault of the jury.
// Kattis's: 42 accepted, 43 wrong. Any valid map is accepted.

#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Map = std::vector<std::string>;

struct Outcome {
  int testlibCode;
  int kattisCode;
  const char* words;
  const char* appesName;
};

const Outcome kAccepted = {0, 42, "ok", "accepted"};
const Outcome kWrong = {1, 43, "wrong answer", "wrong-answer"};
#ifdef NO_FORMAT_VERDICT
const Outcome kMalformed = kWrong;
#else
const Outcome kMalformed = {2, 43, "wrong output format", "presentation-error"};
#endif
const Outcome kFailed = {3, 3, "FAIL", "fail"};

// No reason quotes the output, so none needs escaping in XML.
struct Verdict {
  Outcome outcome;
  std::string reason;
};

// The next word, cut short after `longest` + 1 characters so that an endless one does no harm.
std::string readWord(std::istream& file, int longest) {
  std::string word;
  file.width(longest + 1);
  file >> word;
  return word;
}

bool atLineEnd(std::istream& file) {
  while (file.peek() == ' ' || file.peek() == '\t') file.get();
  return file.peek() == '\n' || file.peek() == '\r' || file.eof();
}

void skipByteOrderMark(std::istream& file) {
  if (file.peek() != 0xef) return;
  for (const int byte : {0xef, 0xbb, 0xbf}) {
    if (file.get() != byte) throw Verdict{kMalformed, "Row 1 has a character that is not ASCII."};
  }
}

Map readMap(std::istream& file, int height, int width) {
  Map map;
  for (int y = 1; y <= height; ++y) {
    const std::string row = readWord(file, width + 2);
    if (y == 1 && row == "-1" && readWord(file, 1).empty()) {
      throw Verdict{kWrong, "The answer is -1, but every input has a solution."};
    }
    const auto fault = [y](const std::string& what) {
      return Verdict{kMalformed, "Row " + std::to_string(y) + what};
    };
    if (row.empty()) throw fault(" is missing.");
    if (row.find_first_not_of("X.") != std::string::npos) {
      throw fault(" has a character that is neither X nor a dot.");
    }
    if (static_cast<int>(row.size()) != width) {
      throw fault(" must have " + std::to_string(width) + " cells.");
    }
    if (width == 1 && !atLineEnd(file)) throw fault(" has spaces between its cells.");
    map.push_back(row);
  }
  return map;
}

// Each pair of neighbours with exactly one mine adds one.
int sumOf(const Map& map) {
  int sum = 0;
  for (size_t y = 0; y < map.size(); ++y) {
    for (size_t x = 0; x < map[y].size(); ++x) {
      const bool hasRight = x + 1 < map[y].size();
      sum += hasRight && map[y][x] != map[y][x + 1];
      if (y + 1 == map.size()) continue;
      sum += x > 0 && map[y][x] != map[y + 1][x - 1];
      sum += map[y][x] != map[y + 1][x];
      sum += hasRight && map[y][x] != map[y + 1][x + 1];
    }
  }
  return sum;
}

int flipsBetween(const Map& from, const Map& to) {
  int flips = 0;
  for (size_t y = 0; y < from.size(); ++y) {
    for (size_t x = 0; x < from[y].size(); ++x) flips += from[y][x] != to[y][x];
  }
  return flips;
}

struct Input {
  Map a;
  Map b;
};

Input readInput(const std::string& path) try {
  std::ifstream file(path, std::ios::binary);
  int height = 0;
  int width = 0;
  skipByteOrderMark(file);
  if (!(file >> height >> width) || height < 1 || width < 1 || height > 4096 || width > 4096) {
    throw Verdict{kFailed, "The input must start with n and m."};
  }
  return {readMap(file, height, width), readMap(file, height, width)};
} catch (const Verdict& fault) {
  throw Verdict{kFailed, fault.reason};
}

Verdict judge(const Input& input, std::istream& output) try {
  const int height = static_cast<int>(input.a.size());
  const int width = static_cast<int>(input.a[0].size());
  if (!output) return {kMalformed, "There is no output file."};
  skipByteOrderMark(output);
  const Map answer = readMap(output, height, width);
  if (!readWord(output, 1).empty()) return {kMalformed, "The output goes on after the last row."};

  std::string faults;
  if (sumOf(answer) != sumOf(input.a)) {
    faults = "The answer's sum is " + std::to_string(sumOf(answer)) + ", but A's sum is " +
             std::to_string(sumOf(input.a)) + ".";
  }
  const int flips = flipsBetween(input.b, answer);
  const int allowance = height * width / 2;
  if (flips > allowance) {
    faults += (faults.empty() ? "The answer flips " : " It flips ") + std::to_string(flips) +
              " of B's cells, but the allowance is " + std::to_string(allowance) + ".";
  }
  if (faults.empty()) return {kAccepted, "The output is right."};
  return {kWrong, faults};
} catch (const Verdict& fault) {
  return fault;
}

bool isAccepted(const Verdict& verdict) { return verdict.outcome.testlibCode == 0; }

// As testlib is called. HUSTOJ gives the jury's answer before the output, and then a checker that
// passed over its third file would accept anything.
Verdict judgeFiles(const std::vector<std::string>& paths) {
  const Input input = readInput(paths[0]);
  std::ifstream output(paths[1], std::ios::binary);
  Verdict verdict = judge(input, output);
  if (!isAccepted(verdict) || paths.size() < 3 || paths[2] == paths[0]) return verdict;
  std::ifstream answer(paths[2], std::ios::binary);
  const std::string name = paths[2].substr(paths[2].find_last_of("./\\") + 1);
  const bool isLeftBlank = (name == "a" || name == "ans" || name == "answer" || name == "null") &&
                           answer.peek() == std::char_traits<char>::eof();
  if (!answer || isLeftBlank || isAccepted(judge(input, answer))) return verdict;
  return {kFailed, "The third file is not a right answer. The order is INPUT OUTPUT ANSWER."};
}

// Says whether it was written.
bool writeReport(const std::string& path, const Verdict& verdict, bool asXml) {
  std::ofstream report(path);
  if (asXml) {
    report << R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")"
           << verdict.outcome.appesName << "\">" << verdict.reason << "</result>\n";
  } else {
    report << verdict.reason;
  }
  return !report.flush().fail();
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> words;
  for (int at = 1; at < argc; ++at) {
    const std::string word = argv[at];
    if ((word == "--testset" || word == "--group") && at + 1 < argc) {
      ++at;
    } else {
      words.push_back(word);
    }
  }
  // Only a folder can take the file.
  const std::string feedback = words.size() > 2 ? words[2] + "/judgemessage.txt" : "";
  const bool isKattis = words.size() > 2 && !words[2].empty() && std::ofstream(feedback).is_open();
  const bool appes = words.size() == 5 && (words[4] == "-appes" || words[4] == "-APPES");

  Verdict verdict = {kFailed, "The arguments are INPUT OUTPUT [ANSWER [REPORT [-appes]]]."};
  std::string report;
  try {
    if (isKattis) {
      report = feedback;
      verdict = judge(readInput(words[0]), std::cin);
    } else if (words.size() >= 2 && (words.size() <= 4 || appes)) {
      if (words.size() > 3) report = words[3];
      verdict = judgeFiles(words);
    }
  } catch (const Verdict& fault) {
    verdict = fault;
  }
  if (!report.empty() && !writeReport(report, verdict, appes && !isKattis)) {
    verdict = {kFailed, "The report can't be written."};
  }
  std::cerr << verdict.outcome.words << ' ' << verdict.reason << '\n';
  return isKattis ? verdict.outcome.kattisCode : verdict.outcome.testlibCode;
}
