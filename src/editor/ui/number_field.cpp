#include "editor/ui/number_field.h"

#include "base/text.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A step is ten to this power.
int step_exponent(const Property& property, double preset) {
    // What starts at about 1 is a factor, and wants finer steps than a length does.
    const bool fine = !property.whole && preset != 0 && std::abs(preset) <= 1;
    const int exponent = (fine ? -2 : 0) + (ImGui::GetIO().KeyShift ? 1 : 0) - (ImGui::GetIO().KeyAlt ? 1 : 0);
    return property.whole ? std::max(exponent, 0) : exponent;
}

/// To the nearest multiple of ten to the `exponent`. Dividing gives 0.3 where multiplying gives 0.30000000000000004.
double snapped(double number, int exponent) {
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? std::round(number * power) / power : std::round(number / power) * power;
}

/// As few decimals as show the number, but three at most, so that a fraction never reads as a whole number.
std::string shown_text(double number) {
    if (std::abs(number) >= 1e12) {
        return fmt::format("{:.3g}", number);
    }
    int decimals = 0;
    while (decimals < 3 && std::abs(number - snapped(number, -decimals)) > 1e-9) {
        ++decimals;
    }
    return fmt::format("{:.{}f}", number, decimals);
}

/// Types the next number into the field that has the keyboard, if an arrow asks for that.
void step_by_arrows(ImGuiID id, const Property& property, double number, int exponent) {
    const int steps =
        (ImGui::IsKeyPressed(ImGuiKey_UpArrow) ? 1 : 0) - (ImGui::IsKeyPressed(ImGuiKey_DownArrow) ? 1 : 0);
    ImGuiInputTextState* state = ImGui::GetInputTextState(id);
    if (steps == 0 || state == nullptr) {
        return;
    }
    const double next = std::clamp(snapped(number + steps * std::pow(10.0, exponent), -9), property.min, property.max);
    state->ClearText();
    for (const char digit : number_text(std::isfinite(next) ? next + 0.0 : number)) {
        state->OnKeyPressed(digit);
    }
    state->SelectAll();
}

/// Where the pointer has scrubbed the active field to, once it has moved far enough to be no click.
std::optional<double> scrub(const Property& property, double number, int exponent) {
    const ImGuiIO& io = ImGui::GetIO();
    double& exact = Gui::current().scrubbed_number;
    const double pixel = std::pow(10.0, exponent) / Gui::current().scale();
    exact = ImGui::IsItemActivated() ? number : std::clamp(exact + io.MouseDelta.x * pixel, property.min, property.max);
    const bool dragging = ImGui::IsMouseDragging(ImGuiMouseButton_Left, io.MouseDragThreshold / 2);
    return dragging ? std::optional(snapped(exact, exponent)) : std::nullopt;
}

} // namespace

FieldEdit number_field(std::string_view label, const Property& property, double number, double preset, float width) {
    const int exponent = step_exponent(property, preset);
    push_id(label);
    const ImGuiID id = ImGui::GetID("##number");
    const bool was_typing = ImGui::TempInputIsActive(id);
    if (was_typing) {
        step_by_arrows(id, property, number, exponent);
    }
    // ImGui tells a click from a drag, and does the typing. The scrubbing and the resting text are ours.
    ImGui::PushStyleColor(ImGuiCol_Text, was_typing ? theme::text : 0);
    ImGui::SetNextItemWidth(width);
    double value = number;
    bool changed = ImGui::DragScalar("##number", ImGuiDataType_Double, &value, 0, nullptr, nullptr, "%.15g",
                                     ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopStyleColor();
    ImGui::PopID();
    name_widget(label);
    check_within_window(label, item_rect());

    if (!was_typing) {
        const bool held = ImGui::IsItemActive() && !ImGui::TempInputIsActive(id);
        value = (held ? scrub(property, number, exponent) : std::nullopt).value_or(number);
        changed = value != number;
        paint_text(inset(item_rect(), px(2)), shown_text(number), theme::text, 0.5);
        if (held || ImGui::IsItemHovered()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        }
    }
    // Adding zero turns -0 into 0.
    value = std::clamp(property.whole ? std::round(value) : value, property.min, property.max) + 0.0;
    return {ImGui::IsItemActivated(), changed && std::isfinite(value) ? std::optional<Json>(value) : std::nullopt,
            ImGui::IsItemDeactivated()};
}

} // namespace pinwheel
