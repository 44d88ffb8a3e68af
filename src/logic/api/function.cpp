#include "logic/api/function.h"

#include "logic/api/clips.h"
#include "logic/api/table.h"

#include <algorithm>

namespace pinwheel {

namespace {

std::vector<Function>& added_functions() {
    static std::vector<Function> all;
    return all;
}

} // namespace

void add_function(Function function) {
    added_functions().push_back(std::move(function));
}

std::string_view category_title(Category category) {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Events",  "Ready-made", "Actions", "Flow",   "Values",  "Objects", "Tiles",
         "Physics", "3D",         "Input",   "Maths",  "Vectors", "Text",    "Lists and structs",
         "States",  "Sound",      "Looks",   "Scenes", "Game",    "From C++"});
    return titles[static_cast<std::size_t>(category)];
}

std::span<const Function> functions() {
    static const std::vector<Function> all = [] {
        api::Table table;
        api::add_events(table);
        api::add_ready_made(table);
        api::add_actions(table);
        api::add_flow(table);
        api::add_timing(table);
        api::add_calls(table);
        api::add_values(table);
        api::add_objects(table);
        api::add_tiles(table);
        api::add_queries(table);
        api::add_bodies(table);
        api::add_space(table);
        api::add_clips(table);
        api::add_input(table);
        api::add_devices(table);
        api::add_maths(table);
        api::add_vectors(table);
        api::add_text(table);
        api::add_lists(table);
        api::add_structs(table);
        api::add_states(table);
        api::add_sound(table);
        api::add_looks(table);
        api::add_scenes(table);
        api::add_game(table);
        api::add_stores(table);
        api::add_metrics(table);
        std::vector<Function> finished = std::move(table).finish();
        std::ranges::move(added_functions(), std::back_inserter(finished));
        return finished;
    }();
    return all;
}

const Function* find_function(std::string_view name) {
    static const std::map<std::string_view, const Function*> by_name = [] {
        std::map<std::string_view, const Function*> all;
        for (const Function& function : functions()) {
            all.emplace(function.name, &function);
        }
        return all;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

const Function& function_of(Event event) {
    static const auto by_event = [] {
        std::array<const Function*, static_cast<std::size_t>(Event::message) + 1> all{};
        for (const Function& function : functions()) {
            if (function.event) {
                all[static_cast<std::size_t>(*function.event)] = &function;
            }
        }
        return all;
    }();
    return *by_event[static_cast<std::size_t>(event)];
}

} // namespace pinwheel
