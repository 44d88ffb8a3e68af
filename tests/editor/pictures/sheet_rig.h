#pragma once

#include "editor/editor_rig.h"
#include "media/image_file.h"
#include "model/files/document.h"

#include <gmock/gmock.h>

namespace pinwheel {

/// The editor on a project with `sheet.png`: 64 x 32 pixels, transparent but for two boxes. Its frames are `left`,
/// `middle` and `right`, 16 pixels square along the top, and `walk.animation.json` plays them.
class SheetRig : public testing::Test, public EditorRig {
protected:
    SheetRig() : EditorRig(files()) {}

    static Files files() {
        Image sheet = Image::filled({64, 32}, {0, 0, 0, 0});
        for (int i = 0; i < 24; ++i) {
            sheet.at(2 + i % 4, 3 + i / 4) = sheet.at(40 + i % 8, 20 + i / 8) = {255, 0, 0};
        }
        return {{"sheet.png", encode_png(sheet)},
                {"sheet.png.texture.json", R"({"type": "texture", "frames": [{"id": "left", "rect": [0, 0, 16, 16]},
                    {"id": "middle", "rect": [16, 0, 16, 16]}, {"id": "right", "rect": [32, 0, 16, 16]}]})"},
                {"tree.png", png_of({30, 20})},
                {"walk.animation.json", R"({"type": "animation", "pictures": [{"id": "1", "texture": "sheet.png#left"},
                    {"id": "2", "texture": "sheet.png#middle"}, {"id": "3", "texture": "sheet.png#right"}]})"},
                {"looks.behavior.json", R"({"type": "behavior",
                    "variables": [{"id": "idle", "kind": "asset", "value": "sheet.png#left"}]})"},
                {"main.scene.json",
                 scene_with(R"({"id": "hero", "type": "sprite", "props": {"texture": "sheet.png#left"}})")}};
    }

    /// Where a point of the picture is in the Texture tab.
    Vec2 texel(double x, double y) {
        const Rect picture = rect("Sheet/Picture");
        return picture.min + Vec2{x, y} * (picture.size().x / 64);
    }

    /// What each record of a section has under `key`, with spaces between.
    std::string column(std::string_view path, Section section, std::string_view key) {
        std::string text;
        for (const Json& record : session().project().find(path)->records(section)) {
            text += (text.empty() ? "" : " ") + std::string(record[key].text(json_line(record[key])));
        }
        return text;
    }
    std::string frame_ids() { return column("sheet.png", Section::frames, "id"); }

    /// One of the sheet's frames' values as JSON.
    std::string of_frame(std::string_view id, std::string_view key = "rect") {
        const Json* record = session().project().find("sheet.png")->records(Section::frames).find(id);
        return record != nullptr ? json_line((*record)[key]) : "gone";
    }
};

} // namespace pinwheel
