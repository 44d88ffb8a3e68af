#include "logic/api/function.h"

#include "logic/api/table.h"

#include <algorithm>

namespace pinwheel {

std::string_view category_title(Category category) {
    constexpr std::array<std::string_view, 8> titles = {"Events",  "Actions", "Flow",  "Values",
                                                        "Objects", "Input",   "Maths", "Game"};
    return titles[static_cast<std::size_t>(category)];
}

std::span<const Function> functions() {
    static const std::vector<Function> all = [] {
        api::Table table;
        api::add_events(table);
        api::add_actions(table);
        api::add_flow(table);
        api::add_values(table);
        api::add_objects(table);
        api::add_input(table);
        api::add_maths(table);
        api::add_game(table);
        return std::move(table).finish();
    }();
    return all;
}

const Function* find_function(std::string_view name) {
    const auto found = std::ranges::find(functions(), name, &Function::name);
    return found == functions().end() ? nullptr : &*found;
}

} // namespace pinwheel
