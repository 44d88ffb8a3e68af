#pragma once

#include "editor/graph/diagram/graph_view.h"
#include "editor/ui/geometry.h"

#include <optional>
#include <string>

namespace pinwheel {

struct PenStyle {
    ImU32 color = 0;
    bool bold = false;
    /// 0 for the left, 0.5 for the middle and 1 for the right.
    double anchor = 0;
};

/// It leaves `from` and reaches `to` heading right.
struct Curve {
    Vec2 from;
    Vec2 to;
    /// With one, it runs back along that height, and turns corners to get there.
    std::optional<double> lane{};

    Vec2 at(double share) const;
};

/// Paints into the current window. Every point and length that it is given is in graph units.
class Pen {
public:
    explicit Pen(const GraphView& view) : view_(view), list_(*ImGui::GetWindowDrawList()) {}

    const GraphView& view() const { return view_; }
    /// All text has this height in pixels, for which the `Gui` keeps a font.
    float font_size() const;
    double text_width(std::string_view text) const;

    void fill(const Rect& box, ImU32 color, double rounding, ImDrawFlags corners = 0) const;
    void outline(const Rect& box, ImU32 color, double rounding, double thickness) const;
    void disc(Vec2 center, double radius, ImU32 color) const;
    void ring(Vec2 center, double radius, ImU32 color, double thickness) const;
    /// It points to the right.
    void triangle(Vec2 center, double radius, ImU32 inside, ImU32 edge) const;
    /// Does nothing if all of it is out of sight.
    void curve(const Curve& curve, ImU32 color, double thickness) const;
    void line(Vec2 from, Vec2 to, ImU32 color, double thickness) const;

    /// One line, halfway down `box`. It ends in an ellipsis if it does not fit.
    void text(const Rect& box, std::string_view text, const PenStyle& style) const;
    /// The plate that holds `text` when it is wrapped to `width`, hanging from `corner`.
    Rect measure_note(Vec2 corner, double width, const std::string& text, const PenStyle& style) const;
    void note(const Rect& plate, const std::string& text, const PenStyle& style, ImU32 background) const;

private:
    ImVec2 at(Vec2 point) const { return to_imgui(view_.to_screen(point)); }
    /// For edges that are to be sharp.
    ImVec2 at_pixel(Vec2 point) const;
    float length(double units) const { return static_cast<float>(units * view_.scale()); }
    float stroke(double units) const;

    const GraphView& view_;
    ImDrawList& list_;
};

} // namespace pinwheel
