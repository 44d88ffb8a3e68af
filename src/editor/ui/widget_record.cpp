#include "editor/ui/widget_record.h"

#include "base/hash.h"
#include "editor/ui/geometry.h"
#include "editor/ui/gui.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>

namespace pinwheel {

std::optional<Rect> WidgetRecord::find(std::string_view label) const {
    const std::string ending = '/' + std::string(label);
    const auto found = std::find_if(widgets.rbegin(), widgets.rend(), [&](const NamedWidget& widget) {
        return widget.path == label || widget.path.ends_with(ending);
    });
    return found == widgets.rend() ? std::nullopt : std::optional(found->rect);
}

void name_widget(std::string_view label) {
    name_area(label, item_rect());
}

void name_area(std::string_view label, const Rect& rect) {
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect clip{from_imgui(list.GetClipRectMin()), from_imgui(list.GetClipRectMax())};
    if (rect.overlaps(clip)) {
        WidgetRecord& record = Gui::current().record();
        record.widgets.push_back({record.scope + std::string(label),
                                  {{std::max(rect.min.x, clip.min.x), std::max(rect.min.y, clip.min.y)},
                                   {std::min(rect.max.x, clip.max.x), std::min(rect.max.y, clip.max.y)}}});
    }
}

WidgetScope::WidgetScope(std::string_view label) : outer_size_(Gui::current().record().scope.size()) {
    Gui::current().record().scope.append(label) += '/';
    push_id(label);
}

WidgetScope::~WidgetScope() {
    ImGui::PopID();
    Gui::current().record().scope.resize(outer_size_);
}

void note_cut_caption(std::string_view text) {
    if (WidgetRecord& record = Gui::current().record(); record.user_words == 0) {
        record.overflows.push_back(fmt::format("{}{} is cut short", record.scope, text));
    }
}

void check_within_window(std::string_view text, const Rect& rect) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
    // One that sizes itself catches up in the next frame.
    const bool makes_room =
        (window.Flags & (ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_HorizontalScrollbar)) != 0;
    if (!makes_room && !window.SkipItems &&
        (rect.min.x < window.InnerRect.Min.x - 1 || rect.max.x > window.InnerRect.Max.x + 1)) {
        WidgetRecord& record = Gui::current().record();
        record.overflows.push_back(fmt::format("{}{} runs past its window's edge", record.scope, text));
    }
}

UserWords::UserWords() {
    ++Gui::current().record().user_words;
}

UserWords::~UserWords() {
    --Gui::current().record().user_words;
}

void push_id(std::string_view text) {
    ImGui::PushID(static_cast<int>(hash_text(text)));
}

} // namespace pinwheel
