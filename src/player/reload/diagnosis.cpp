#include "player/reload/diagnosis.h"

#include "model/check.h"
#include "model/schema/physics_types.h"
#include "player/diagnose.h"

#include <algorithm>
#include <set>

namespace pinwheel {

namespace {

bool runs_graphs(const Asset& graph) {
    const Records& nodes = graph.records(Section::nodes);
    return std::any_of(nodes.begin(), nodes.end(), [](const Json& node) {
        return node.find("behavior") != nullptr || node.find("machine") != nullptr;
    });
}

/// Whether it can change which bodies a joint finds.
bool bears_on_joints(const Change& change) {
    constexpr auto keys =
        std::to_array<std::string_view>({"name", "parent", "type", "asset", "edits", "props", "other"});
    return change.keys.empty() || std::ranges::count(keys, change.keys.back()) > 0 ||
           (change.keys.size() == 2 && change.keys[0] == "edits");
}

bool has_joints(const World& world) {
    bool any = false;
    world.entities.each<const Joint>([&](Entity, const Joint&) { any = true; });
    return any;
}

} // namespace

void Diagnosis::note(const Project& project, std::span<const Change> changes, const News& news) {
    std::set<std::string_view> staged;
    for (const auto& [stage, own] : news) {
        staged.insert(stage->path());
        if (own.whole || own.camera_came_or_went) {
            assets_.insert(stage->path());
        } else if (!own.records.empty()) {
            records_[stage->path()].insert(own.records.begin(), own.records.end());
        }
    }
    // What only a change of this kind can make wrong in another asset.
    bool template_changed = false;
    bool ties_changed = false;
    bool names_changed = false;
    bool graph_changed = false;
    for (const Change& change : changes) {
        const Asset* asset = project.find(change.at.asset);
        const bool is_object = change.at.section == Section::objects;
        if (!change.note.is_null()) {
            continue;
        }
        if (!is_object || !staged.contains(change.at.asset)) {
            assets_.insert(change.at.asset);
        }
        const std::string_view key = change.keys.empty() ? std::string_view() : change.keys[0];
        const bool is_joint = asset != nullptr && asset->is(TypeId::joint);
        if ((is_object || is_joint) && bears_on_joints(change)) {
            ties_changed = true;
            template_changed |= is_joint || (asset != nullptr && asset->is(TypeId::container));
        }
        // A struct's value declares its fields.
        names_changed |= change.at.section == Section::variables || change.at.asset == project_file;
        graph_changed |= asset != nullptr && asset->is_graph() && key != "pos";
        everything_ |= key.empty() && (!change.at.section || change.at.section == Section::frames);
    }
    for (const auto& [stage, own] : news) {
        if (ties_changed && has_joints(stage->world())) {
            assets_.insert(stage->path());
        }
    }
    if (!template_changed && !names_changed && !graph_changed) {
        return;
    }
    for (const auto& [path, asset] : project.assets) {
        if (asset.type->holds(Section::objects)
                ? (template_changed || names_changed) && !staged.contains(path)
                : asset.is_graph() && (names_changed || (graph_changed && runs_graphs(asset)))) {
            assets_.insert(path);
        }
    }
}

bool Diagnosis::stays_as_it_is(const Project& project, const std::string& path,
                               const std::set<std::string>& records) const {
    const Asset* holder = project.find(path);
    const auto known = findings_.find(path);
    return holder != nullptr && known != findings_.end() && std::ranges::all_of(records, [&](const std::string& id) {
               const Json* record = holder->records(Section::objects).find(id);
               return !known->second.faulty.contains(id) &&
                      (record == nullptr || check_record(project, *holder, *record).empty());
           });
}

void Diagnosis::refresh(const Project& project) {
    if (std::exchange(everything_, false)) {
        findings_.clear();
        for (const auto& [path, asset] : project.assets) {
            assets_.insert(path);
        }
    }
    for (const auto& [path, records] : std::exchange(records_, {})) {
        if (!assets_.contains(path) && !stays_as_it_is(project, path, records)) {
            assets_.insert(path);
        }
    }
    if (assets_.empty()) {
        return;
    }
    for (const std::string& path : std::exchange(assets_, {})) {
        Findings& found = findings_[path] = {};
        if (const Asset* asset = project.find(path)) {
            found.problems = asset->type->holds(Section::objects) ? check_asset(project, *asset, &found.faulty)
                                                                  : diagnose(project, *asset);
        }
    }
    all_.clear();
    for (const auto& [path, found] : findings_) {
        append(all_, found.problems);
    }
    tidy(all_);
}

} // namespace pinwheel
