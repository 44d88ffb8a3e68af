#include "model/pictures.h"

#include "model/check.h"

namespace pinwheel {

std::optional<Rect> frame_rect(const Json& frame) {
    const Json& rect = frame["rect"];
    const Vec2 corner{rect.item(0).number(-1), rect.item(1).number(-1)};
    const Vec2 size{rect.item(2).number(), rect.item(3).number()};
    if (rect.items().size() != 4 || corner.x < 0 || corner.y < 0 || size.x <= 0 || size.y <= 0) {
        return std::nullopt;
    }
    return Rect{corner, corner + size};
}

void check_pictures(const Project& /*project*/, const Asset& asset, Problems& problems) {
    const std::string file = asset.document_path();
    for (const Json& frame : asset.records(Section::frames)) {
        warn_of_unknown_keys(frame, {"id", "rect"}, "key", file, problems);
        if (!frame_rect(frame)) {
            problems.push_back({"a frame's \"rect\" is [left, top, width, height], in pixels", file, frame.line()});
        }
    }
}

} // namespace pinwheel
