#include "editor/graph/graph_files.h"

#include "model/files/document.h"

#include <fmt/core.h>

namespace pinwheel {

std::string behavior_file(std::string_view nodes, std::string_view variables) {
    return fmt::format(R"({{"type": "behavior", "variables": [{}], "nodes": [{}]}})", variables, nodes);
}

std::string machine_file(std::string_view nodes) {
    return fmt::format(R"({{"type": "statemachine", "nodes": [{}]}})", nodes);
}

std::string mover_file() {
    return behavior_file(R"(
        {"id": "tick", "type": "on_update", "next": {"then": "move"}},
        {"id": "move", "type": "move", "in": {"dx": {"from": "keys.x"}, "scale": {"from": "vars.speed"}}},
        {"id": "keys", "type": "axis_input"},
        {"id": "vars", "type": "variables", "get": ["speed"]})",
                         R"({"id": "speed", "kind": "number", "value": 120})");
}

Files texts_of(const Project& project) {
    Files texts;
    for (const auto& [path, asset] : project.assets) {
        texts[path] = write_document(asset);
    }
    return texts;
}

const Json& node_in(const Project& project, std::string_view id, std::string_view path) {
    static const Json none;
    const Json* record = project.find(path)->records(Section::nodes).find(id);
    return record != nullptr ? *record : none;
}

EditedProject::EditedProject(const Files& files) {
    for (const auto& [path, text] : project_with(files)) {
        Asset asset = make_asset(path);
        read_document(asset, text);
        PINWHEEL_ASSERT(asset.damage.empty());
        project_.put(std::move(asset));
    }
}

std::string EditedProject::stated(std::string_view id, std::string_view key, std::string_view path) const {
    return json_line(node_in(project_, id, path)[key]);
}

void EditedProject::edit(const std::function<void(Transaction&, const Asset&)>& change) {
    Transaction transaction(history_, "Edit");
    change(transaction, mover());
    PINWHEEL_ASSERT(!transaction.commit());
}

} // namespace pinwheel
