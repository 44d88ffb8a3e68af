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

void add_users_of(std::vector<PaletteEntry>& entries, const Asset& graph) {
    const auto add = [&](std::string title, std::string help, const char* type, const char* setting) {
        entries.push_back({std::move(title), std::move(help),
                           graph.is(TypeId::behavior) ? "Behaviors" : "State machines", find_function(type),
                           Json::object({{"type", type}, {setting, graph.path}})});
    };
    if (graph.is(TypeId::statemachine)) {
        for (const auto& [type, title] : {std::pair("run_machine", "Run {}"), std::pair("set_state", "Set state of {}"),
                                          std::pair("state_branch", "Branch on {}")}) {
            add(fmt::format(fmt::runtime(title), graph.name()), std::string(find_function(type)->help), type,
                "machine");
        }
    } else if (find_node_of_type(graph, "start") != nullptr) {
        add(std::string(graph.name()), fmt::format("Runs {}.", graph.path), "run_behavior", "behavior");
    }
}

bool can_reach(const Card& card, const Pin& held, const Function& function, const Signature& signature) {
    if (card.function == nullptr) {
        return false;
    }
    const auto fits = [&](const Property& port, Kind from, Kind to) {
        const bool adapts = std::ranges::count(function.generic, port.name) > 0 &&
                            function.settings.back().accepts(kind_info(held.kind).name);
        return adapts || can_link(from, to) ||
               (held.adapts && card.function->settings.back().accepts(kind_info(port.kind).name));
    };
    switch (held.port.role) {
    case PortRole::entry:
        return std::ranges::any_of(signature.exits, [&](const std::string& exit) {
            return flow_objection(function, exit, *card.function).empty();
        });
    case PortRole::exit:
        return signature.has_entry && (flow_objection(*card.function, held.port.name, function).empty() ||
                                       (is_way_out(*card.function, held.port.name) && function.name == "state"));
    case PortRole::input:
        return std::ranges::any_of(signature.outputs, [&](const Property& to) { return fits(to, to.kind, held.kind); });
    case PortRole::output:
        return std::ranges::any_of(signature.inputs, [&](const Property& to) { return fits(to, held.kind, to.kind); });
    }
    return false;
}

std::vector<std::string> search_words(std::string_view text) {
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

/// What other engines and languages call a node, with commas between.
constexpr auto other_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"on_start", "ready, init, begin play"},
    {"on_update", "tick, process, every frame"},
    {"on_click", "mouse down, tap"},
    {"on_collision_enter", "collide, overlap, hit"},
    {"branch", "if, else"},
    {"repeat", "loop, for"},
    {"wait", "delay, sleep"},
    {"spawn", "create, instantiate, clone"},
    {"destroy", "delete, remove, kill"},
    {"log", "print, debug"},
    {"pointer", "mouse, cursor"},
    {"compare", "<, >, <=, >=, !=, less, less than, greater, greater than"},
    {"equals", "=, =="},
    {"add", "+, plus"},
    {"subtract", "-, minus"},
    {"multiply", "*, times"},
    {"divide", "/"},
    {"modulo", "%"},
    {"mix", "lerp"},
    {"join_text", "concat"},
    {"game_state", "get score"},
    {"lose_game", "game over"},
});

bool is_other_name(const Function& function, const std::vector<std::string>& query) {
    const auto row = std::ranges::find(other_names, function.name, [](const auto& pair) { return pair.first; });
    return row != other_names.end() && std::ranges::count(words_of(row->second, ","), query, search_words) > 0;
}

/// From the best to the worst.
enum class Match : std::uint8_t { whole_title, other_name, title_start, title_words, inside_name, help, none };

Match match_of(const PaletteEntry& entry, const std::vector<std::string>& query) {
    const std::vector<std::string> title = search_words(entry.title);
    if (title == query) {
        return Match::whole_title;
    }
    if (is_other_name(*entry.function, query)) {
        return Match::other_name;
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

std::vector<PaletteEntry> palette_entries(const Project& project, const Asset& behavior, const Card* card,
                                          const Pin* held) {
    const Graph scope = graph_scope(project, behavior);
    std::vector<PaletteEntry> entries;
    for (const Property& variable : scope.variables) {
        add_get_and_set(entries, *find_function("variables"), variable);
    }
    const auto add_functions = [&](bool those_of_machines) {
        for (const Function& function : functions()) {
            if ((!function.home || behavior.is(*function.home)) &&
                (function.home == TypeId::statemachine) == those_of_machines) {
                entries.push_back({std::string(function.title), std::string(function.help),
                                   those_of_machines ? "This machine" : category_title(function.category), &function,
                                   Json::object({{"type", function.name}})});
            }
        }
    };
    add_functions(true);
    for (const auto& [path, other] : project.assets) {
        if (other.is_graph() && &other != &behavior) {
            add_users_of(entries, other);
        }
    }
    add_functions(false);
    for (const Field& field : fields()) {
        add_get_and_set(entries, *find_function("properties"), field.property);
    }
    if (held != nullptr) {
        std::erase_if(entries, [&](const PaletteEntry& entry) {
            return !can_reach(*card, *held, *entry.function, scope.signature_of(*entry.function, entry.record));
        });
    }
    return entries;
}

std::vector<PaletteEntry> search_palette(std::span<const PaletteEntry> entries, std::string_view query) {
    const std::vector<std::string> words = search_words(query);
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
