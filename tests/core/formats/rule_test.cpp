#include "formats/describe.hpp"
#include "formats/rule/rule_text.hpp"

namespace oddgrid::test {
namespace {

std::string rule(std::string_view text) {
  const Result<Rule> read = readRule(text);
  return read ? ruleMask(*read) : std::string(read.error().code);
}

std::string golly(std::string_view mask) { return ruleGolly(*readRule(mask)); }

TEST(RuleText, SpellingsOfXorLife) {
  expectAll(rule, "010/111/010",
            {"", "010/111/010", "010\n111\n010", "010111010", "XorLife", "B13/S024V", "b13s024v",
             "S024/B13V", "B13 / S024V", "024/13V", "MAPaZaWaQ", "MAPaZaWaQ==", "rule = xorlife",
             "Ｂ１３／Ｓ０２４Ｖ"});
}

TEST(RuleText, OtherOddRules) {
  expectEach(rule, {{"FREDKIN", "111/111/111"},
                    {"replicator", "111/101/111"},
                    {"B1357/S1357", "111/101/111"},
                    {"B135/S0246H", "110/111/011"},
                    {"B/S012345678", "000/010/000"},
                    // The upper half of each table: its highest index bit is N, or else NW.
                    {"MAPAAD//w", "010/000/000"},
                    {"MAPAAAAAAAAAAD//////////w", "100/000/000"}});
  EXPECT_TRUE(readRule("010/000/000")->reads(0, -1));
}

TEST(RuleText, TheFieldsOwnNames) {
  expectAll(rule, "011/110/101",
            {"OddRule 365", "oddrule365", "Odd-rule 365", "rule = OddRule 365"});
  expectAll(rule, "000/111/000",
            {"W150", "rule 150", "Rule150", "Wolfram rule 150", "1/x+1+x", "x^-1 + 1 + x",
             "x^{-1}+1+x", "x⁻¹+1+x", "f = (1+x+x^2)/x", "x**(-1)+1+x mod 2"});
  expectAll(rule, "111/101/111",
            {"Fredkin's Replicator", "fredkin’s replicator", "Fredkin-Replicator",
             "(1/x+1+x)(1/y+1+y)-1", "1357/1357/2", "B1ce357/S1357"});
  expectEach(rule, {{"OddRule 7", "000/000/111"},
                    {"OddRule 013", "000/001/011"},
                    {"rule 90", "000/101/000"},
                    {"W60", "000/110/000"},
                    {"W170", "000/001/000"},
                    {"1+x", "000/110/000"},
                    {"y", "010/000/000"},
                    {"1/xy", "000/000/001"},
                    {"(1/x+1+x)*(1/y+y)", "111/000/111"},
                    {"(1+x)^2/x", "000/101/000"}});
}

TEST(RuleText, WiderAndManyStateRulesAreRefusedAsSuch) {
  const auto why = [](std::string_view text) { return readRule(text).error().message.id; };
  expectAll(why, "read.wideRule",
            {"1+x+x^3", "1/y^2+y", "(1+x)^99", "x^9/x^9", "R5,C0,M1,S34..58,B34..45,NM",
             "00100/00100/11111/00100/00100", "11011"});
  expectAll(why, "read.wideRule", {"Fredkin R2", "R2,C2,S1,3,B1,3,NN", "[X, X, 0, X, X]"});
  expectAll(why, "read.offCentre", {"1+x+x^2", "y^2", "(1+x)^2*(1+y)"});
  expectAll(why, "read.bounded", {"B13/S024V:T30,20", "R1,C2,S1,3,B1,3,NN:P8,8"});
  expectAll(why, "read.notOdd",
            {"HighLife", "Day & Night", "R1,C2,S2-3,B3", "R1,C0,M1,S1,3,B1,3,NN"});
  expectAll(why, "read.manyStateRule",
            {"345/3/6", "/2/3", "B2/S/C3", "B2/S345/4V", "R1,C3,M0,S1..2,B1..1,NN", "WireWorld",
             "1/x+1+x mod 3"});
  expectAll(why, "read.unknownRule", {"010/111/012", "010/111/01", "XX/X.", "nothing"});
}

// Each definition is the one in LifeViewer's list of aliases.
TEST(RuleText, AliasesMeanWhatTheyDoInLifeViewer) {
  for (const auto& [name, definition] :
       std::initializer_list<Case>{{"Parity", "B13/S13V"},
                                   {"Fredkin2", "B13/S024V"},
                                   {"Replicator 2", "B1357/S02468"},
                                   {"HexParity", "B135/S0246H"},
                                   {"Replicator Hex", "B135/S135H"},
                                   {"Linear A", "W90"},
                                   {"Linear B", "W150"},
                                   {"AllShips", "MAPAAD//w"}}) {
    EXPECT_EQ(*readRule(name), *readRule(definition)) << name;
  }
}

TEST(RuleText, RangeOne) {
  expectEach(rule, {{"R1,C2,S1,3,5,7,B1,3,5,7", "111/101/111"},
                    {"R1,C0,S0,2,4,B1,3,NN", "010/111/010"},
                    {"R1,C2,M1,S1,3,5,B1,3,NN", "010/111/010"},
                    {"R1,C2,S1,3,B1,3,NX", "101/000/101"},
                    {"R1,C2,S1,3,5,B1,3,5,NH", "110/101/011"},
                    {"R1,C2,S1..1,B1-1,N@18", "000/101/000"},
                    {"R1,C2,S1,3,B1,3,NW020111020", "not-odd-rule"},
                    {"R1,C2,S1,3,5,7,B1,3,5,7,NW020111020", "000/111/000"}});
}

TEST(RuleText, AsTheOeisWritesThem) {
  expectEach(rule, {{"[0, X, 0]\n[X, X, 0]\n[0, 0, 0]", "010/110/000"},
                    {"[X, X, X] [X, 0, X] [X, X, X]", "111/101/111"},
                    {"f = 1+x.", "000/110/000"},
                    {"where f = 1/x+1+x mod 2.", "000/111/000"}});
}

TEST(RuleText, Refusals) {
  expectAll(rule, "not-odd-rule",
            {"B3/S23", "23/3", "Life", "13/024V", "B13/S", "000/000/000", "B2-a/S12", "B13e/S",
             "W30", "rule 110", "x+x", "OddRule 000"});
  expectAll(rule, "bad-rule", {"WireWorld",    "B13/S024V:T30,20",
                               "B135/S024V",   "B9/S",
                               "010/111",      "010/111/0101",
                               "MAPaZaWa",     "B2z/S",
                               "B1e/S2V",      "OddRule 8",
                               "OddRule 1000", "W256",
                               "90",           "1+z",
                               "2*x",          "1/(1+x)",
                               "x^",           "(x",
                               "345/3/6",      "B13/024V",
                               "13",           "B13/S024" + repeat("4", 200) + "V"});
  EXPECT_EQ(describe(readRule("B3/S23").error().message), "read.notOdd “B3/S23”");
}

TEST(RuleText, GollySpellingIsBirthSurvivalWhereOneExists) {
  expectEach(golly, {{"xorlife", "B13/S024V"},
                     {"fredkin", "B1357/S02468"},
                     {"010/101/010", "B13/S13V"},
                     {"110/101/011", "B135/S135H"},
                     {"010/000/000", "MAPAAD//w"}});
}

TEST(RuleText, EveryRuleSurvivesItsSpellings) {
  int named = 0;
  int elementary = 0;
  for (unsigned mask = 1; mask < 512; ++mask) {
    const Rule each{mask};
    EXPECT_EQ(*readRule(ruleMask(each)), each);
    EXPECT_EQ(*readRule(ruleGolly(each)), each);
    EXPECT_EQ(*readRule(ruleOddRule(each)), each);
    EXPECT_EQ(*readRule(rulePolynomial(each)), each);
    if (!ruleElementary(each).empty()) {
      EXPECT_EQ(*readRule(ruleElementary(each)), each);
      ++elementary;
    }
    if (ruleName(each).empty()) continue;
    EXPECT_EQ(*readRule(ruleName(each)), each);
    ++named;
  }
  EXPECT_EQ(named, 3);
  EXPECT_EQ(elementary, 7);
}

}  // namespace
}  // namespace oddgrid::test
