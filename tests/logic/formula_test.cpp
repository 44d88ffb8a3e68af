#include "logic/graph/formula.h"
#include "playing.h"

namespace pinwheel {
namespace {

/// With the variables three = 3, yes = true, and the texts hot and cold.
std::string result_of(const std::string& formula) {
    Playing playing(
        R"({"id": "a", "asset": "a.behavior.json"})",
        {{"a.behavior.json",
          graph(R"({"id": "start", "type": "on_start", "next": {"then": "log"}},
                        {"id": "log", "type": "log", "in": {"message": {"from": "it.result"}}},
                        {"id": "it", "type": "expression", "formula": )" +
                    json_line(formula) + "}",
                R"({"id": "three", "kind": "number", "value": 3}, {"id": "yes", "kind": "boolean", "value": true},
                           {"id": "hot", "kind": "text", "value": "H"}, {"id": "cold", "kind": "text", "value": "C"})")}});
    return playing.tick();
}

std::string mistake_in(const std::string& formula) {
    const Result<Formula> parsed = parse_formula(formula, std::vector<Property>{{"word", Kind::text}});
    return parsed ? "" : parsed.problem().message;
}

TEST(Formula, FollowsTheUsualOrderOfOperations) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"1 + 2 * three", "7"},
        {"(1 + 2) * three", "9"},
        {"10 - three - 2", "5"},
        {"-three ^ 2", "-9"},
        {"2 ^ three ^ 2", "512"},
        {"2 ^ -1", "0.5"},
        {"three*-2", "-6"},
        {".5+1e-1", "0.6"},
        {"60 * dt", "1"},
        {"not three < 2 and yes", "true"},
        {"yes or false and false", "true"},
        {"three >= 4", "false"},
        {"yes * 5", "5"},
        {"hot != cold", "true"},
        {"if(three == 3, hot, cold)", "H"},
    };
    for (const auto& [formula, expected] : cases) {
        EXPECT_EQ(result_of(formula), expected) << formula;
    }
}

TEST(Formula, HasFunctionsThatCannotFail) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"three / 0", "0"},          {"three % 0", "0"},        {"-1 % three", "2"},
        {"sqrt(-three)", "0"},       {"sqrt(three * 12)", "6"}, {"floor(-three / 2)", "-2"},
        {"ceil(three / 2)", "2"},    {"sign(-three)", "-1"},    {"pow(three, 2)", "9"},
        {"sin(30)", "0.5"},          {"cos(three * 60)", "-1"}, {"atan2(three, three)", "45"},
        {"clamp(three, 5, 6)", "5"},
    };
    for (const auto& [formula, expected] : cases) {
        EXPECT_EQ(result_of(formula), expected) << formula;
    }
}

TEST(Formula, AnUnknownNameBecomesAnInputOfTheKindThatItsUsesNeed) {
    const Result<Formula> formula = parse_formula("if(grounded, höhe, höhe + grounded)", {});
    ASSERT_EQ(formula->inputs.size(), 2);
    EXPECT_EQ(formula->inputs[0].kind, Kind::boolean);
    EXPECT_EQ(formula->inputs[1].name, "höhe");
    EXPECT_EQ(formula->inputs[1].kind, Kind::number);
}

TEST(Formula, AMistakeSaysWhereAndWhatWasExpected) {
    EXPECT_EQ(mistake_in(""), "in the formula: expected a number or a name at the end");
    EXPECT_EQ(mistake_in("1 + * 2"), R"(in the formula: expected a number or a name at column 5, not "*")");
    EXPECT_EQ(mistake_in("(1 + 2"), "in the formula: expected \")\" at the end");
    EXPECT_EQ(mistake_in("a = 1"), R"(in the formula: expected == to compare at column 3, not "=")");
    EXPECT_EQ(mistake_in("2x"), R"(in the formula: expected a number or a name at column 1, not "2x")");
    EXPECT_EQ(mistake_in("a×b"), R"(in the formula: expected * at column 2, not the typeset "×")");
    EXPECT_EQ(mistake_in("a\u00a0+ b"),
              "in the formula: expected a plain space at column 2, not the typeset \"\u00a0\"");
    EXPECT_EQ(mistake_in("sqr(4)"), R"(in the formula: there is no function "sqr"; did you mean "sqrt"?)");
    EXPECT_EQ(mistake_in("min(4)"), "in the formula: min takes 2 values, not 1");
    EXPECT_EQ(mistake_in("word + 1"), R"(in the formula: "+" needs a number, but gets a text)");
    EXPECT_EQ(mistake_in("if(1 < 2, word, 1 < 2)"), R"(in the formula: "if" needs a text, but gets a boolean)");
    EXPECT_EQ(mistake_in(std::string(1500, '(')), "in the formula: it is nested too deeply");
}

} // namespace
} // namespace pinwheel
