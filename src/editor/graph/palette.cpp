#include "editor/graph/palette.h"

#include "sim/fields.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

void add_get_and_set(std::vector<PaletteEntry>& entries, const Function& function, const Property& property) {
    const bool is_variable = function.name == "variables";
    for (const auto& [list, verb] : {std::pair("get", "Reads"), std::pair("set", "Changes")}) {
        Json record = Json::object({{"type", function.name}, {list, Json::array({property.name})}});
        std::string help = is_variable ? fmt::format("{} the variable {}.", verb, property.name)
                                       : fmt::format("{} an object's {}. {}", verb, property.name, property.help);
        entries.push_back({node_title(record), std::move(help), is_variable ? "Variables" : "Properties", &function,
                           std::move(record)});
    }
}

bool can_reach(const Pin& held, const Signature& signature) {
    switch (held.port.role) {
    case PortRole::entry: return !signature.exits.empty();
    case PortRole::exit: return signature.has_entry;
    case PortRole::input:
        return std::ranges::any_of(signature.outputs, [&](const Property& to) { return can_link(to.kind, held.kind); });
    case PortRole::output:
        return std::ranges::any_of(signature.inputs, [&](const Property& to) { return can_link(held.kind, to.kind); });
    }
    return false;
}

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char byte : lower_case(text)) {
        if (byte != ' ' && byte != '_') {
            words.back() += byte;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

/// From the best to the worst.
enum class Match : std::uint8_t { whole_title, title_start, title_words, inside_name, help, none };

Match match_of(const PaletteEntry& entry, const std::vector<std::string>& query) {
    const std::vector<std::string> title = words_of(entry.title);
    if (title == query) {
        return Match::whole_title;
    }
    const std::string name = lower_case(fmt::format("{} {}", entry.title, entry.function->name));
    const std::string help = lower_case(fmt::format("{} {}", entry.group, entry.help));
    Match worst = Match::title_start;
    for (std::size_t i = 0; i < query.size(); ++i) {
        const auto begins = [&](const std::string& word) { return word.starts_with(query[i]); };
        const Match match = i < title.size() && begins(title[i])       ? Match::title_start
                            : std::ranges::any_of(title, begins)       ? Match::title_words
                            : name.find(query[i]) != std::string::npos ? Match::inside_name
                            : help.find(query[i]) != std::string::npos ? Match::help
                                                                       : Match::none;
        worst = std::max(worst, match);
    }
    return worst;
}

} // namespace

std::vector<PaletteEntry> palette_entries(const Project& project, const Asset& behavior, const Pin* held) {
    const Graph scope = graph_scope(project, behavior);
    std::vector<PaletteEntry> entries;
    for (const Property& variable : scope.variables) {
        add_get_and_set(entries, *find_function("variables"), variable);
    }
    for (const Function& function : functions()) {
        entries.push_back({std::string(function.title), std::string(function.help), category_title(function.category),
                           &function, Json::object({{"type", function.name}})});
    }
    for (const Field& field : fields()) {
        add_get_and_set(entries, *find_function("properties"), field.property);
    }
    if (held != nullptr) {
        std::erase_if(entries, [&](const PaletteEntry& entry) {
            return !can_reach(*held, scope.signature_of(project, *entry.function, entry.record));
        });
    }
    return entries;
}

std::vector<PaletteEntry> search_palette(std::span<const PaletteEntry> entries, std::string_view query) {
    const std::vector<std::string> words = words_of(query);
    std::multimap<Match, const PaletteEntry*> ranked;
    for (const PaletteEntry& entry : entries) {
        ranked.emplace(match_of(entry, words), &entry);
    }
    ranked.erase(Match::none);
    std::vector<PaletteEntry> found;
    for (const auto& [match, entry] : ranked) {
        found.push_back(*entry);
    }
    return found;
}

} // namespace pinwheel
