#include "base/hash.h"
#include "base/json.h"

#include <gtest/gtest.h>

#include <cmath>

namespace pinwheel {
namespace {

std::string problem_in(std::string_view text) {
    const Result<Json> parsed = parse_json(text, "a.json");
    return parsed ? "" : describe(parsed.problem());
}

TEST(Json, TakesCommentsTrailingCommasAndAByteOrderMark) {
    const Result<Json> parsed = parse_json("\xef\xbb\xbf{ // one\n\"a\": [1, 2,], /* two */ \"b\": \"x\",}", "a.json");
    ASSERT_TRUE(parsed);
    EXPECT_EQ(json_line(*parsed), R"({"a": [1, 2], "b": "x"})");
}

TEST(Json, KnowsTheLineOfEachValueWhateverTheLineEnds) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const Result<Json> parsed = parse_json(
            "{\"a\": \"one\\ntwo\", // x" + end + "\"b\": [" + end + "1," + end + end + "{\"c\": true}]}", "");
        ASSERT_TRUE(parsed);
        EXPECT_EQ((*parsed)["a"].line(), 1);
        EXPECT_EQ((*parsed)["b"].line(), 2);
        EXPECT_EQ((*parsed)["b"].item(0).line(), 3);
        EXPECT_EQ((*parsed)["b"].item(1)["c"].line(), 5);
    }
}

TEST(Json, SaysWhereAndWhyATextIsNoJson) {
    EXPECT_TRUE(problem_in("{\n\"a\": 1\n\"b\": 2}").starts_with("a.json:3: not valid JSON"));
    EXPECT_TRUE(problem_in("{\n\"a\": [1,\n").starts_with("a.json:2: not valid JSON"));
    EXPECT_EQ(problem_in(""), "a.json:1: the file is empty; expected JSON");
    EXPECT_EQ(problem_in("{\"a\": 1,\n\"a\": 2}"), "a.json:2: the key \"a\" appears twice; keep one");
    EXPECT_EQ(problem_in("[\n1e999]"), "a.json:2: the number 1e999 is too large");
    EXPECT_EQ(problem_in("{\n<<<<<<< HEAD\n}"),
              "a.json:2: not valid JSON: this is a merge conflict; keep one side and remove the markers");
    EXPECT_EQ(problem_in("\xff\xfe{"), "a.json:1: the file is saved as UTF-16; save it as UTF-8");
    EXPECT_EQ(problem_in(std::string(100'000, '[') + std::string(100'000, ']')),
              "a.json:1: lists and objects may be nested 64 deep at most");
}

TEST(Json, EveryNumberSurvivesBeingWrittenAndRead) {
    Random random{1};
    for (int i = 0; i < 5000; ++i) {
        const auto number = std::bit_cast<double>(random.bits());
        if (std::isfinite(number)) {
            ASSERT_EQ(parse_json(json_line(number), "")->number(), number);
        }
    }
    EXPECT_EQ(json_line(Json::array({0.1, 100, -0.0, 1.5e300, std::nan("")})), "[0.1, 100, 0, 1.5e+300, null]");
}

TEST(Json, AnyBytesAreWrittenAsValidText) {
    EXPECT_EQ(json_line("é\"\\\n\x01\xff"), "\"é\\\"\\\\\\n\\u0001\xef\xbf\xbd\"");
}

TEST(Json, ADocumentHasOneRecordALine) {
    EXPECT_EQ(json_document(*parse_json(R"({"a": [1, 2], "b": [{"c": [{}]}, {}]})", "")),
              "{\n \"a\": [1, 2],\n \"b\": [\n  {\"c\": [{}]},\n  {}\n ]\n}\n");
}

TEST(Json, EqualityIgnoresTheOrderOfMembersButNotTypes) {
    EXPECT_TRUE(Json::object({{"a", 1}, {"b", 2}}) == Json::object({{"b", 2}, {"a", 1}}));
    EXPECT_FALSE(Json::object({{"a", 1}}) == Json::object({{"a", 1}, {"b", 2}}));
    EXPECT_FALSE(Json(0) == Json(false));
}

TEST(Json, ASlashInATextIsNoComment) {
    EXPECT_FALSE(has_json_comment(R"({"a": "x\"//y"})"));
    EXPECT_TRUE(has_json_comment("{\"a\": \"\\\\\"} // y"));
}

} // namespace
} // namespace pinwheel
