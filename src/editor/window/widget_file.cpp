#include "editor/window/widget_file.h"

#include "base/files.h"
#include "base/json.h"

namespace pinwheel {

void WidgetFile::count(const WindowEvent& event) {
    if (const auto* move = std::get_if<PointerMoveEvent>(&event)) {
        pointer_ = move->position;
    } else if (const auto* button = std::get_if<PointerButtonEvent>(&event)) {
        ++(button->down ? presses_ : releases_);
    } else if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && !key->repeat) {
        ++(key->down ? presses_ : releases_);
    }
}

void WidgetFile::write(const WidgetRecord& record) {
    if (path_.empty()) {
        return;
    }
    Json widgets = Json::array();
    for (const auto& [path, rect] : record.widgets) {
        widgets.push(Json::array({path, rect.min.x, rect.min.y, rect.max.x, rect.max.y}));
    }
    std::string text = json_document(Json::object({{"pointer", Json::array({pointer_.x, pointer_.y})},
                                                   {"presses", presses_},
                                                   {"releases", releases_},
                                                   {"widgets", std::move(widgets)}}));
    if (text != written_ && write_file(path_ + ".new", text) && move_file(path_ + ".new", path_)) {
        written_ = std::move(text);
    }
}

} // namespace pinwheel
