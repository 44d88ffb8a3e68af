// Behaviours for the tests of graph editing, and a project to edit them in without a window.
#pragma once

#include "editor/graph/diagram/diagram.h"
#include "editor/ui_rig.h"

namespace pinwheel {

constexpr const char* mover_path = "mover.behavior.json";

/// The text of a behaviour's file. Both are the insides of JSON lists.
std::string behavior_file(std::string_view nodes, std::string_view variables = "");
std::string machine_file(std::string_view nodes);

/// On update → Move, fed by Axis input and the variable `speed`, with no positions.
std::string mover_file();

/// Every file as a save would write it.
Files texts_of(const Project& project);

/// A node of the behaviour at `path`; null if there is none such.
const Json& node_in(const Project& project, std::string_view id, std::string_view path = mover_path);

class EditedProject {
public:
    explicit EditedProject(const Files& files);

    const Project& project() const { return project_; }
    History& history() { return history_; }
    const Asset& mover() const { return *project_.find(mover_path); }
    Diagram diagram() const { return make_diagram(read_graph(project_, mover())); }
    /// One member of a node's record, as a line of JSON.
    std::string stated(std::string_view id, std::string_view key, std::string_view path = mover_path) const;

    /// One undo step on the mover.
    void edit(const std::function<void(Transaction&, const Asset&)>& change);

private:
    Project project_;
    History history_{project_};
};

} // namespace pinwheel
