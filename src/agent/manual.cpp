#include "agent/manual.h"

#include "base/text.h"
#include "embedded/manual.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

using Lines = std::vector<std::string_view>;

std::string_view name_of(const EmbeddedFile& page) {
    return page.name.substr(0, page.name.rfind('.'));
}

Lines lines_of(std::string_view text) {
    return words_of(text, "\n");
}

std::string_view reference() {
    return std::ranges::find(embedded_manual(), "reference", name_of)->content();
}

/// 0 for a line that is no heading.
std::size_t level_of(std::string_view line) {
    const std::size_t level = line.find_first_not_of('#');
    return level < line.size() && line[level] == ' ' ? level : 0;
}

std::string title_of(std::string_view heading) {
    std::string title = lower_case(heading.substr(level_of(heading) + 1));
    std::erase(title, '`');
    return title;
}

std::string contents() {
    std::string text = "Pages. A good start is authoring.\n\n";
    for (const EmbeddedFile& page : embedded_manual()) {
        text += fmt::format("{:<16}{}\n", name_of(page), lines_of(page.content()).front().substr(2));
    }
    return text +
           "\nA topic may also be a part of the reference, such as api/lua, api/nodes, api/maths or platformer;\n"
           "a node, property or function, such as game.spawn; or words to look for.\n";
}

/// All that have this title, each with the parts below it.
std::string parts_called(std::string_view title) {
    std::string text;
    std::optional<std::string_view::iterator> start;
    std::size_t level = 0;
    for (const std::string_view line : lines_of(reference())) {
        if (start && level_of(line) > 0 && level_of(line) <= level) {
            text.append(*std::exchange(start, std::nullopt), line.begin());
        }
        if (!start && level_of(line) > 0 && title_of(line) == title) {
            start = line.begin();
            level = level_of(line);
        }
    }
    return start ? text.append(*start, reference().end()) : text;
}

bool names(std::string_view row, std::string_view name) {
    const std::string lower = lower_case(row);
    return std::ranges::any_of(std::array{"`{}`", "`{}(", ".{}(", ":{}("}, [&](const char* form) {
        return lower.find(fmt::format(fmt::runtime(form), name)) != std::string::npos;
    });
}

/// Each under its heading, and the head of its table.
std::string rows_naming(std::string_view name) {
    std::string text;
    std::string head;
    std::string_view heading;
    std::string_view last;
    for (const std::string_view line : lines_of(reference())) {
        heading = level_of(line) > 0 ? line : heading;
        if (line.starts_with("| ---")) {
            head = fmt::format("{}{}\n{}\n{}\n", text.empty() ? "" : "\n", heading, last, line);
        } else if (line.starts_with('|') && names(line.substr(0, line.find(" | ")), name)) {
            text.append(std::exchange(head, {})).append(line).push_back('\n');
        }
        last = line;
    }
    return text;
}

std::string lines_mentioning(std::string_view topic) {
    constexpr int most_lines = 40;
    std::string text;
    int count = 0;
    for (const EmbeddedFile& page : embedded_manual()) {
        for (const std::string_view line : lines_of(page.content())) {
            const std::string lower = lower_case(line);
            const auto has = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
            if (std::ranges::all_of(words_of(topic), has) && ++count <= most_lines) {
                text += fmt::format("{}: {}\n", name_of(page), line);
            }
        }
    }
    return count > most_lines ? text + fmt::format("And {} more.\n", count - most_lines) : text;
}

} // namespace

std::vector<std::string> manual_pages() {
    const std::vector<std::string_view> pages = names_of(embedded_manual(), name_of);
    return {pages.begin(), pages.end()};
}

Result<std::string> manual_text(std::string_view topic) {
    if (words_of(topic).empty()) {
        return contents();
    }
    const std::string wanted = lower_case(topic.substr(topic.starts_with("api/") ? 4 : 0));
    for (const EmbeddedFile& page : embedded_manual()) {
        if (name_of(page) == lower_case(topic) || page.name == topic ||
            (topic == "api" && name_of(page) == "reference")) {
            return std::string(page.content());
        }
    }
    for (const auto find : {parts_called, rows_naming, lines_mentioning}) {
        if (std::string text = find(wanted); !text.empty()) {
            return text;
        }
    }
    std::string text;
    for (const std::string_view word : words_of(wanted)) {
        text += parts_called(word);
    }
    if (!text.empty()) {
        return text;
    }
    const std::string near = hint(wanted, names_of(embedded_manual(), name_of));
    return Problem{fmt::format("the manual has nothing on {}{}", in_quotes(topic),
                               near.empty() ? "; with no topic, it lists its pages" : near)};
}

} // namespace pinwheel::agent
