#include "editor/ui/widgets.h"

#include "base/text.h"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <cmath>

namespace pinwheel {
namespace {

ImVec2 text_size(std::string_view text, float wrap_width = -1) {
    return text.empty() ? ImVec2() : ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, wrap_width);
}

/// An unpainted button.
bool hit_area(std::string_view label, float width) {
    push_id(label);
    const bool clicked = ImGui::InvisibleButton("button", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    ImGui::PopID();
    name_widget(label);
    check_within_window(label, item_rect());
    return clicked;
}

/// Paints the last item's background, and returns the colour for what goes on it.
ImU32 paint_button(ButtonStyle style) {
    const bool hovered = ImGui::IsItemHovered();
    switch (style) {
    case ButtonStyle::normal: paint_box(item_rect(), hovered ? theme::control_hovered : theme::control); break;
    case ButtonStyle::flat: paint_box(item_rect(), hovered ? theme::hovered : 0); break;
    case ButtonStyle::selected: paint_box(item_rect(), theme::selected); return theme::accent_hovered;
    case ButtonStyle::primary:
        paint_box(item_rect(), hovered ? theme::accent_hovered : theme::accent);
        return theme::on_accent;
    }
    return theme::text;
}

float symbol_width(std::string_view symbol) {
    return symbol.empty() ? 0 : text_width(symbol) + px(6);
}

void paint_symbol_and_caption(Rect box, std::string_view symbol, ImU32 symbol_color, std::string_view text,
                              ImU32 color) {
    paint_text(box, symbol, symbol_color);
    box.min.x += symbol_width(symbol);
    paint_caption(box, text, color);
}

Rect narrowed(const Rect& box, double margin) {
    return {box.min + Vec2{margin, 0}, box.max - Vec2{margin, 0}};
}

/// Wraps `text` to the width of `area`, with each line in the middle. Returns where the text ends.
double paint_centered_lines(const Rect& area, std::string_view text, ImU32 color) {
    double top = area.min.y;
    while (!text.empty()) {
        const char* end = ImGui::GetFont()->CalcWordWrapPositionA(1, text.data(), text.data() + text.size(),
                                                                  static_cast<float>(area.size().x));
        const std::string_view line = text.substr(0, std::max<std::size_t>(end - text.data(), 1));
        const double bottom = top + ImGui::GetFontSize() + px(3);
        paint_text({{area.min.x, top}, {area.max.x, bottom}}, line, color, 0.5);
        text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
        top = bottom;
    }
    return top;
}

} // namespace

float text_width(std::string_view text) {
    return text_size(text).x;
}

void paint_text(const Rect& box, std::string_view text, ImU32 color, double anchor) {
    std::string line(text.substr(0, text.find('\n')));
    const auto room = static_cast<float>(box.size().x) + 1;
    if (line.size() < text.size() || text_width(line) > room) {
        if (text_width("…") > room) {
            return;
        }
        const char* end = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(room - text_width("…"), 1.0F), 0, line.c_str(),
                                        nullptr, &end);
        line = line.substr(0, end - line.c_str()) + "…";
    }
    const Vec2 corner{std::round(box.min.x + (box.size().x - text_width(line)) * anchor),
                      std::round(box.center().y - ImGui::GetFontSize() / 2)};
    ImGui::GetWindowDrawList()->AddText(to_imgui(corner), ImGui::GetColorU32(color), line.c_str());
    // Where nothing scrolls there may be a canvas, whose labels pan out of view.
    if ((ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_NoScrollbar) == 0) {
        check_within_window(text, {corner, corner + Vec2{text_width(line), 0}});
    }
}

void paint_caption(const Rect& box, std::string_view text, ImU32 color, double anchor) {
    if (!text.empty() && text_width(text) > box.size().x + 1) {
        note_cut_caption(text);
    }
    paint_text(box, text, color, anchor);
}

void paint_box(const Rect& box, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), ImGui::GetColorU32(color),
                                              px(theme::rounding));
}

void draw_label(std::string_view text, ImU32 color, FontRole role) {
    const float height = ImGui::GetFrameHeight();
    ImGui::PushFont(font(role));
    const bool grows = (ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_AlwaysAutoResize) != 0;
    ImGui::Dummy({std::min(text_width(text), grows ? px(420) : ImGui::GetContentRegionAvail().x),
                  std::max(height, ImGui::GetFontSize())});
    paint_caption(item_rect(), text, color);
    ImGui::PopFont();
}

void draw_paragraph(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(std::string(text).c_str());
    check_within_window(text, item_rect());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void draw_heading(std::string_view text) {
    ImGui::Dummy({0, px(2)});
    draw_label(text, theme::text, FontRole::strong);
}

void draw_empty_state(const Rect& area, std::string_view symbol, std::string_view title, std::string_view advice) {
    const double width = std::max<double>(std::min<double>(area.size().x - px(24), px(340)), px(40));
    const double height = px(76) + text_size(advice, static_cast<float>(width)).y;
    const Vec2 corner{area.center().x - width / 2, std::max(area.min.y, area.center().y - height / 2)};
    const auto band = [&](float top, float bottom) {
        return Rect{corner + Vec2{0, px(top)}, corner + Vec2{width, px(bottom)}};
    };
    ImGui::PushFont(font(FontRole::large));
    paint_text(band(0, 40), symbol, theme::faint, 0.5);
    ImGui::PopFont();
    ImGui::PushFont(font(FontRole::strong));
    paint_caption(band(44, 68), title, theme::text, 0.5);
    ImGui::PopFont();
    name_area(title, band(44, 68));
    const double bottom = paint_centered_lines(band(70, 70), advice, theme::muted);
    ImGui::SetCursorScreenPos(to_imgui(Vec2{area.min.x, std::min(bottom, area.max.y - px(theme::gap))}));
    ImGui::Dummy({0, 0});
}

void tooltip(std::string_view text, std::string_view shortcut) {
    const ImGuiHoveredFlags when = ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_AllowWhenDisabled;
    if (text.empty() || ImGui::IsAnyItemActive() || !ImGui::IsItemHovered(when)) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    if (ImGui::BeginTooltip()) {
        ImGui::PushTextWrapPos(px(340));
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
        ImGui::PopTextWrapPos();
        if (!shortcut.empty()) {
            ImGui::SameLine(0, px(theme::padding));
            ImGui::TextDisabled("%s", std::string(shortcut).c_str());
        }
        ImGui::EndTooltip();
    }
    ImGui::PopStyleVar();
}

float button_width(std::string_view label, std::string_view symbol) {
    return symbol_width(symbol) + text_width(label) + 2 * px(theme::padding);
}

bool button(std::string_view label, std::string_view symbol, ButtonStyle style, float width) {
    const float natural = button_width(label, symbol);
    const bool clicked = hit_area(label, width > 0 ? width : natural);
    const ImU32 color = paint_button(style);
    // The padding gives way before the caption does.
    const double margin = std::max(px(theme::padding) + (width > 0 ? width - natural : 0) / 2, px(4));
    paint_symbol_and_caption(narrowed(item_rect(), margin), symbol, color, label, color);
    return clicked;
}

bool icon_button(std::string_view label, std::string_view symbol, std::string_view shortcut, ButtonStyle style) {
    const bool clicked = hit_area(label, ImGui::GetFrameHeight());
    paint_caption(item_rect(), symbol, paint_button(style), 0.5);
    tooltip(label, shortcut);
    return clicked;
}

bool menu_item(const MenuItem& item) {
    const float note_width = item.note.empty() ? 0 : text_width(item.note) + px(24);
    const float natural = std::min(button_width(item.label, item.symbol) + note_width, px(420));
    ImGui::BeginDisabled(!item.enabled);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    // A popup is as wide as its widest row's natural width, and every row then fills it.
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const Rect row{corner, corner + Vec2{std::max(natural, ImGui::GetContentRegionAvail().x), ImGui::GetFrameHeight()}};
    ImGui::ItemSize({natural, ImGui::GetFrameHeight()});
    ImGui::PopStyleVar();
    push_id(item.label);
    const ImGuiID id = ImGui::GetID("item");
    ImGui::PopID();
    const ImRect bounds(to_imgui(row.min), to_imgui(row.max));
    const bool clicked = ImGui::ItemAdd(bounds, id) && ImGui::ButtonBehavior(bounds, id, nullptr, nullptr);
    name_widget(item.label);

    const ImU32 color = paint_button(item.current ? ButtonStyle::selected : ButtonStyle::flat);
    Rect box = narrowed(row, px(theme::gap));
    paint_text(box, item.note, theme::faint, 1);
    box.max.x -= note_width;
    paint_symbol_and_caption(box, item.symbol, theme::muted, item.label, color);
    ImGui::EndDisabled();
    if (clicked) {
        ImGui::CloseCurrentPopup();
    }
    return clicked;
}

bool begin_dropdown(std::string_view label, std::string_view shown, std::string_view symbol, float width) {
    const bool clicked = hit_area(label, width);
    const ImU32 color = paint_button(ButtonStyle::normal);
    Rect box = narrowed(item_rect(), px(theme::gap));
    box.max.x += px(4);
    paint_text(box, icon::chevron_down, theme::muted, 1);
    box.max.x -= text_width(icon::chevron_down);
    {
        const UserWords value;
        paint_symbol_and_caption(box, symbol, theme::muted, shown, color);
    }
    return begin_menu_below(label, clicked);
}

bool begin_menu_below(std::string_view label, bool open) {
    push_id(label);
    const ImGuiID id = ImGui::GetID("menu");
    ImGui::PopID();
    if (open) {
        ImGui::OpenPopup(id);
    }
    if (!ImGui::IsPopupOpen(id, 0)) {
        return false;
    }
    // It opens towards the middle of the window, where there is room for it.
    const Rect anchor = item_rect();
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const bool leftwards = anchor.min.x > screen.x * 0.7;
    const bool upwards = anchor.max.y > screen.y * 0.65;
    const double margin = px(theme::gap);
    Vec2 corner{leftwards ? anchor.max.x : anchor.min.x, upwards ? anchor.min.y - px(4) : anchor.max.y + px(4)};
    // One that is too long slides over its button before it has to scroll.
    if (const ImGuiWindow* menu = ImGui::FindWindowByName(fmt::format("##Popup_{:08x}", id).c_str())) {
        const double height = std::min<double>(menu->ContentSize.y + 2 * menu->WindowPadding.y, screen.y - 2 * margin);
        corner.y = upwards ? std::max(corner.y, margin + height) : std::min(corner.y, screen.y - margin - height);
    }
    const double room = (upwards ? corner.y : screen.y - corner.y) - margin;
    ImGui::SetNextWindowPos(to_imgui(corner), ImGuiCond_Always, {leftwards ? 1.0F : 0.0F, upwards ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints(to_imgui(Vec2{anchor.size().x, 0}), to_imgui(Vec2{screen.x, room}));
    return ImGui::BeginPopupEx(id, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar |
                                       ImGuiWindowFlags_NoMove);
}

bool text_input(std::string_view label, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
    push_id(label);
    const bool result = ImGui::InputTextWithHint("##text", hint, &text, flags);
    ImGui::PopID();
    name_widget(label);
    check_within_window(label, item_rect());
    return result;
}

std::string search_input(const char* hint) {
    // ImGui holds the text of the field that has the keyboard, and nothing else has to.
    push_id("Search");
    const ImGuiInputTextState* state = ImGui::GetInputTextState(ImGui::GetID("##text"));
    ImGui::PopID();
    std::string search;
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
        if (state != nullptr) {
            ImGui::GetCurrentContext()->InputTextState.ID = 0;
        }
    } else if (state != nullptr && state->TextAIsValid) {
        search = state->TextA.Data;
    }
    ImGui::SetNextItemWidth(std::max(px(200), ImGui::GetContentRegionAvail().x));
    text_input("Search", search, hint);
    return search;
}

bool matches_search(std::string_view text, std::string_view search) {
    const std::string lower = lower_case(text);
    while (!search.empty()) {
        const std::string_view word = search.substr(0, search.find(' '));
        if (lower.find(lower_case(word)) == std::string::npos) {
            return false;
        }
        search.remove_prefix(std::min(word.size() + 1, search.size()));
    }
    return true;
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

} // namespace pinwheel
