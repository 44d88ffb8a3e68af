#pragma once

#include "editor/actions/asset_actions.h"
#include "editor/editor_rig.h"
#include "editor/graph/graph_files.h"

#include <gmock/gmock.h>

namespace pinwheel {

/// The whole editor, with `a.behavior.json` open in its tab and placed under the sprites `one` and `two`.
class GraphTabRig : public EditorRig {
public:
    explicit GraphTabRig(Files files) : EditorRig(with_scene(std::move(files))) { open("a.behavior.json"); }

    void open(const std::string& path) {
        open_asset(session(), *session().project().find(path));
        session().select({});
        move_to({});
        press("KeyF");
        run_frames(10);
    }

    /// One member of a node's record as JSON, in the open graph unless another is named.
    std::string stated(std::string_view id, std::string_view key, std::string_view path = {}) {
        return json_line(node_in(session().project(), id, path.empty() ? session().opened_graph()->path : path)[key]);
    }

    Vec2 empty_place() const { return rect("Canvas").min + Vec2{12, 12}; }

    void select(std::initializer_list<std::string> ids) {
        click(empty_place());
        hold({.control = true});
        for (const std::string& id : ids) {
            click("Graph/" + id);
        }
        hold({});
    }

    void pick(std::string_view query) {
        type(query);
        press("Enter");
    }

private:
    static Files with_scene(Files files) {
        files.emplace("main.scene.json",
                      scene_with(R"({"id": "one", "type": "sprite"}, {"id": "two", "type": "sprite", "pos": [50, 0]},
            {"id": "l1", "parent": "one", "asset": "a.behavior.json"}, {"id": "l2", "parent": "two", "asset": "a.behavior.json"})"));
        return files;
    }
};

} // namespace pinwheel
