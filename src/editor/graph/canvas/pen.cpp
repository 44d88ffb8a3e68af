#include "editor/graph/canvas/pen.h"

#include "editor/graph/diagram/card.h"
#include "editor/ui/rects.h"
#include "editor/ui/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pinwheel {
namespace {

constexpr Vec2 note_padding{8, 5};

double handle_length(Vec2 span) {
    // A wire that runs backwards needs room to turn, and one that drops steeply a little.
    return span.x >= 0 ? std::max(span.x / 2, std::min(std::abs(span.y) / 2, 36.0)) : std::min(48 - span.x / 4, 140.0);
}

std::array<Vec2, 6> corners_of(Vec2 from, Vec2 to, double lane) {
    constexpr double reach = 22;
    return {{from, {from.x + reach, from.y}, {from.x + reach, lane}, {to.x - reach, lane}, {to.x - reach, to.y}, to}};
}

double distance_along_axis(Vec2 a, Vec2 b) {
    return std::abs(b.x - a.x) + std::abs(b.y - a.y);
}

Vec2 towards(Vec2 from, Vec2 to, double distance) {
    return from + (to - from) * (distance / std::max(distance_along_axis(from, to), 1e-6));
}

} // namespace

Vec2 Curve::at(double share) const {
    if (lane) {
        const auto corners = corners_of(from, to, *lane);
        double left = 0;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            left += distance_along_axis(corners[i - 1], corners[i]) * share;
        }
        std::size_t leg = 1;
        for (; leg + 1 < corners.size() && left > distance_along_axis(corners[leg - 1], corners[leg]); ++leg) {
            left -= distance_along_axis(corners[leg - 1], corners[leg]);
        }
        return towards(corners[leg - 1], corners[leg], left);
    }
    const Vec2 handle{handle_length(to - from), 0};
    const double rest = 1 - share;
    return from * (rest * rest * rest) + (from + handle) * (3 * rest * rest * share) +
           (to - handle) * (3 * rest * share * share) + to * (share * share * share);
}

ImVec2 Pen::at_pixel(Vec2 point) const {
    const ImVec2 exact = at(point);
    return {std::round(exact.x), std::round(exact.y)};
}

float Pen::stroke(double units) const {
    return std::max(length(units), 1.0F);
}

float Pen::font_size() const {
    // Rounding up would make a text outgrow the box that was made for it.
    return std::floor(stroke(card_metrics::text_size) + 0.01F);
}

double Pen::text_width(std::string_view text) const {
    return graph_font(false)->CalcTextSizeA(font_size(), FLT_MAX, 0, std::string(text).c_str()).x / view_.scale();
}

void Pen::line(Vec2 from, Vec2 to, ImU32 color, double thickness) const {
    list_.AddLine(at(from), at(to), color, stroke(thickness));
}

void Pen::fill(const Rect& box, ImU32 color, double rounding, ImDrawFlags corners) const {
    list_.AddRectFilled(at_pixel(box.min), at_pixel(box.max), color, length(rounding), corners);
}

void Pen::outline(const Rect& box, ImU32 color, double rounding, double thickness) const {
    list_.AddRect(at_pixel(box.min), at_pixel(box.max), color, length(rounding), 0, stroke(thickness));
}

void Pen::disc(Vec2 center, double radius, ImU32 color) const {
    list_.AddCircleFilled(at(center), length(radius), color);
}

void Pen::ring(Vec2 center, double radius, ImU32 color, double thickness) const {
    list_.AddCircle(at(center), length(radius), color, 0, stroke(thickness));
}

void Pen::triangle(Vec2 center, double radius, ImU32 inside, ImU32 edge) const {
    const ImVec2 top = at(center + Vec2{-0.7, -1} * radius);
    const ImVec2 tip = at(center + Vec2{radius, 0});
    const ImVec2 bottom = at(center + Vec2{-0.7, 1} * radius);
    list_.AddTriangleFilled(top, tip, bottom, inside);
    list_.AddTriangle(top, tip, bottom, edge, stroke(1.5));
}

void Pen::curve(const Curve& curve, ImU32 color, double thickness) const {
    const auto& [from, to, lane] = curve;
    if (lane) {
        const auto corners = corners_of(from, to, *lane);
        list_.PathLineTo(at(from));
        for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
            const double radius = std::min({distance_along_axis(corners[i - 1], corners[i]),
                                            distance_along_axis(corners[i], corners[i + 1]), 24.0}) *
                                  0.45;
            list_.PathLineTo(at(towards(corners[i], corners[i - 1], radius)));
            list_.PathBezierQuadraticCurveTo(at(corners[i]), at(towards(corners[i], corners[i + 1], radius)), 5);
        }
        list_.PathLineTo(at(to));
        list_.PathStroke(color, 0, stroke(thickness));
        return;
    }
    const Vec2 span = to - from;
    const double reach = handle_length(span);
    if (grown(spanned(from, to), reach + thickness).overlaps(view_.visible())) {
        const Vec2 handle{reach, 0};
        const int segments = std::clamp(static_cast<int>(length(std::abs(span.x) + std::abs(span.y)) / 5), 8, 48);
        list_.AddBezierCubic(at(from), at(from + handle), at(to - handle), at(to), color, stroke(thickness), segments);
    }
}

void Pen::text(const Rect& box, std::string_view text, const PenStyle& style) const {
    const float room = length(box.size().x) + 1;
    std::string line(text);
    const float size = font_size();
    ImFont* face = graph_font(style.bold);
    const auto width = [&](const char* part) { return face->CalcTextSizeA(size, FLT_MAX, 0, part).x; };
    if (width(line.c_str()) > room) {
        const char* end = nullptr;
        face->CalcTextSizeA(size, std::max(room - width("…"), 1.0F), 0, line.c_str(), nullptr, &end);
        line = line.substr(0, end - line.c_str()) + "…";
    }
    const ImVec2 start = at({box.min.x + box.size().x * style.anchor, box.center().y});
    const ImVec2 corner{std::round(start.x - width(line.c_str()) * static_cast<float>(style.anchor)),
                        std::round(start.y - size / 2)};
    list_.AddText(face, size, corner, style.color, line.c_str());
}

Rect Pen::measure_note(Vec2 corner, double width, const std::string& text, const PenStyle& style) const {
    const float size = font_size();
    const ImVec2 extent =
        graph_font(style.bold)->CalcTextSizeA(size, FLT_MAX, length(width - 2 * note_padding.x), text.c_str());
    return {corner, corner + Vec2{width, extent.y / view_.scale() + 2 * note_padding.y}};
}

void Pen::note(const Rect& plate, const std::string& text, const PenStyle& style, ImU32 background) const {
    const float size = font_size();
    fill(plate, background, 5);
    list_.AddText(graph_font(style.bold), size, at_pixel(plate.min + note_padding), style.color, text.c_str(), nullptr,
                  length(plate.size().x - 2 * note_padding.x));
}

} // namespace pinwheel
