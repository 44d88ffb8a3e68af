#include "cli/junit.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// For text and attributes alike. XML cannot hold most control characters, U+FFFE or U+FFFF at all.
std::string escaped(std::string_view words) {
    const std::string text = valid_utf8(words);
    std::string xml;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(utf8_character_size(rest))) {
        const std::string_view character = rest.substr(0, utf8_character_size(rest));
        if (character.find_first_of("&<>\"\n\t") == 0) {
            xml += fmt::format("&#{};", static_cast<int>(character[0]));
        } else {
            xml += character < " " || character == "\xef\xbf\xbe" || character == "\xef\xbf\xbf" ? "?" : character;
        }
    }
    return xml;
}

} // namespace

std::string junit_xml(std::string_view suite, std::span<const TestResult> results) {
    const auto failures = std::ranges::count_if(results, has_errors, &TestResult::problems);
    std::string xml = fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}">
 <testsuite name="{2}" tests="{0}" failures="{1}" errors="0">
)",
                                  results.size(), failures, escaped(suite));
    for (const auto& [name, problems] : results) {
        xml += fmt::format(R"(  <testcase classname="{}" name="{}">)", escaped(suite), escaped(name));
        if (const auto first = std::ranges::find(problems, Severity::error, &Problem::severity);
            first != problems.end()) {
            xml += fmt::format(R"(<failure message="{}">)", escaped(first->message));
            for (const Problem& problem : problems) {
                xml += escaped(describe(problem)) + '\n';
            }
            xml += "</failure>";
        }
        xml += "</testcase>\n";
    }
    return xml + " </testsuite>\n</testsuites>\n";
}

} // namespace pinwheel
