#include "editor/graph/canvas/diagram_painter.h"

#include "editor/graph/canvas/graph_style.h"
#include "editor/ui/icons.h"
#include "editor/ui/widget_record.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

using namespace card_metrics;

constexpr double card_rounding = 7;
constexpr double pin_radius = 4.5;

ImU32 card_color() {
    return theme::either(0x252936, 0xffffff);
}

ImU32 value_color() {
    return theme::either(0x171a23, 0xe9ecf2);
}

ImU32 label_color() {
    return theme::either(0xb9c0d1, 0x444c5f);
}

ImU32 mixed(ImU32 from, ImU32 to, double share) {
    ImU32 result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= static_cast<ImU32>(std::lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share)) << shift;
    }
    return result;
}

double wire_thickness(const Pin& pin) {
    return is_flow(pin.port.role) ? 2.4 : 1.8;
}

std::string widget_name(const Port& port) {
    switch (port.role) {
    case PortRole::entry: return port.node + (port.name.empty() ? "/entry" : "/entry/" + port.name);
    case PortRole::exit: return port.node + "/exit/" + port.name;
    case PortRole::input: return port.node + "/in/" + port.name;
    case PortRole::output: return port.node + "/out/" + port.name;
    }
    return {};
}

void paint_grid(const GraphView& view) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect& screen = view.screen;
    list.AddRectFilled(to_imgui(screen.min), to_imgui(screen.max), theme::canvas);
    const auto rule = [&](double spacing, double opacity) {
        const ImU32 color = theme::faded(theme::text, opacity);
        const double step = spacing * view.scale();
        const Vec2 origin = view.to_screen(Vec2()) - screen.min;
        for (double x = screen.min.x + std::fmod(origin.x, step); x < screen.max.x; x += step) {
            list.AddRectFilled(to_imgui(Vec2{std::floor(x), screen.min.y}),
                               to_imgui(Vec2{std::floor(x) + 1, screen.max.y}), color);
        }
        for (double y = screen.min.y + std::fmod(origin.y, step); y < screen.max.y; y += step) {
            list.AddRectFilled(to_imgui(Vec2{screen.min.x, std::floor(y)}),
                               to_imgui(Vec2{screen.max.x, std::floor(y) + 1}), color);
        }
    };
    rule(grid_step, 0.025 * std::clamp(view.zoom * 2 - 0.6, 0.0, 1.0));
    rule(120, 0.03);
}

class CardPainter {
public:
    CardPainter(const Pen& pen, const Card& card, Vec2 drag, const DiagramHit& hovered)
        : pen_(pen), card_(card), box_(shifted(card.box, drag)), hovered_(hovered) {}

    void paint(bool selected) const {
        paint_body(selected);
        name(card_.id, header());
        if (pen_.view().zoom >= least_zoom_for_titles) {
            paint_title();
            for (const Pin& pin : card_.pins) {
                card_.collapsed ? paint_meeting_point(pin) : paint_pin(pin);
            }
        }
        if (pen_.view().zoom >= least_zoom_for_rows) {
            for (const InlineValue& value : card_.values) {
                paint_value(value);
            }
        }
    }

    void paint_comment(bool selected, Vec2 growth) const {
        const Rect box{
            box_.min,
            {std::max(box_.max.x + growth.x, box_.min.x + 80), std::max(box_.max.y + growth.y, box_.min.y + 40)}};
        const std::string_view text = card_.title;
        const std::string_view title = text.substr(0, text.find('\n'));
        pen_.fill(box, theme::faded(theme::muted, 0.09), card_rounding);
        pen_.fill({box.min, {box.max.x, box.min.y + header_height}}, theme::faded(theme::muted, 0.16), card_rounding,
                  ImDrawFlags_RoundCornersTop);
        pen_.outline(box, selected ? theme::accent_hovered : theme::faded(theme::muted, 0.3), card_rounding,
                     selected ? 2 : 1);
        for (const double reach : {7.0, 13.0}) {
            pen_.line(box.max - Vec2{reach, 3}, box.max - Vec2{3, reach}, theme::muted, 1);
        }
        if (pen_.view().zoom >= least_zoom_for_titles) {
            const double y = header().center().y;
            pen_.text({{box.min.x + margin, y}, {box.max.x - margin, y}}, title, {theme::text, true});
            const std::string rest(text.substr(std::min(title.size() + 1, text.size())));
            pen_.note({box.min + Vec2{5, header_height}, box.max}, rest, {label_color()}, 0);
        }
        name(card_.id, header());
        name(card_.id + "/handle", card_.handle());
    }

    void paint_breakpoint() const {
        pen_.disc(box_.min + Vec2{2, -1}, 8, theme::canvas);
        pen_.disc(box_.min + Vec2{2, -1}, 6, theme::error);
        name(card_.id + "/breakpoint", grown({box_.min, box_.min}, 6));
    }

    /// Below the card. It gives way to what has `taken` that room, unless the card is selected.
    void paint_problem(std::vector<Rect>& taken, bool selected) const {
        if (card_.problems.empty() || pen_.view().zoom < least_zoom_for_rows) {
            return;
        }
        const PenStyle style{style_of(worst().severity).color};
        const Rect plate =
            pen_.measure_note({box_.min.x, box_.max.y + 6}, std::max(box_.size().x, 170.0), worst().message, style);
        if (selected || std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(plate); })) {
            pen_.note(plate, worst().message, style, mixed(theme::canvas, style.color, 0.14));
            name(card_.id + "/problem", plate);
            taken.push_back(plate);
        }
    }

private:
    Rect header() const { return {box_.min, {box_.max.x, box_.min.y + header_height}}; }
    const Problem& worst() const { return *std::ranges::min_element(card_.problems, {}, &Problem::severity); }
    void name(const std::string& label, const Rect& area) const { name_area(label, pen_.view().to_screen(area)); }

    /// The inside of the card at the height of `y`, as far as text may go.
    Rect row_at(double y) const { return {{box_.min.x + margin, y}, {box_.max.x - margin, y}}; }

    void paint_body(bool selected) const {
        for (const double spread : {5.0, 2.0}) {
            pen_.fill(shifted(grown(box_, spread), {0, 3}), theme::faded(theme::either(0x000000, 0x9aa3b8), 0.135),
                      card_rounding + spread);
        }
        const ImU32 tint = style_of(card_.function).color;
        const bool only_header = box_.size().y < header_height + 1;
        pen_.fill(box_, card_color(), card_rounding);
        pen_.fill(header(), mixed(card_color(), tint, 0.42), card_rounding,
                  only_header ? 0 : ImDrawFlags_RoundCornersTop);
        if (card_.problems.empty()) {
            pen_.outline(box_, mixed(theme::border, tint, hovered_.card == &card_ ? 0.7 : 0.25), card_rounding, 1);
        } else {
            pen_.outline(box_, style_of(worst().severity).color, card_rounding, 2);
        }
        if (selected) {
            pen_.outline(grown(box_, 3), theme::accent_hovered, card_rounding + 3, 2);
        }
    }

    void paint_title() const {
        const NodeStyle style = style_of(card_.function);
        const double y = header().center().y;
        const Rect symbol = Rect::around({box_.min.x + title_indent - 13, y}, {24, 0});
        // The symbol makes way for the arrow that folds the card.
        const bool has_arrow = card_.collapsed || (hovered_.card == &card_ && card_.box.size().y > header_height);
        name(card_.id + "/handle", card_.handle());
        pen_.text(symbol,
                  !has_arrow        ? style.symbol
                  : card_.collapsed ? icon::chevron_right
                                    : icon::chevron_down,
                  {mixed(style.color, theme::either(0xffffff, 0x10141d), 0.55), false, 0.5});
        pen_.text({{box_.min.x + title_indent, y}, {box_.max.x - 8, y}}, card_.title,
                  {theme::either(0xffffff, 0x10141d), true});
        if (!card_.problems.empty()) {
            const ProblemStyle problem = style_of(worst().severity);
            const Vec2 badge{box_.max.x - 14, box_.min.y - 3};
            pen_.disc(badge, 11, theme::canvas);
            pen_.text(Rect::around(badge, {30, 0}), problem.symbol, {problem.color, false, 0.5});
        }
    }

    void paint_meeting_point(const Pin& pin) const {
        if (pin.linked) {
            pen_.disc(box_.min + pin.offset, 3.5, label_color());
        }
    }

    void paint_pin(const Pin& pin) const {
        const Vec2 center = box_.min + pin.offset;
        const ImU32 color = color_of(pin);
        const ImU32 inside = pin.linked ? color : value_color();
        if (hovered_.pin == &pin) {
            pen_.disc(center, 10, theme::faded(color, 0.3));
        }
        if (is_flow(pin.port.role)) {
            pen_.triangle(center, pin_radius + 1, inside, color);
        } else {
            pen_.disc(center, pin_radius, inside);
            pen_.ring(center, pin_radius, color, 1.5);
        }
        if (pen_.view().zoom >= least_zoom_for_rows) {
            pen_.text(row_at(center.y), pin.label,
                      {pin.stray ? theme::error : label_color(), false, is_outgoing(pin.port.role) ? 1.0 : 0});
        }
        name(widget_name(pin.port), grown({center, center}, pin_radius));
    }

    void paint_value(const InlineValue& value) const {
        const Rect plate = shifted(value.box, box_.min);
        const double line_height = plate.size().y / static_cast<double>(value.lines.size());
        const double y = plate.min.y + line_height / 2;
        Rect inside{{plate.min.x + value_padding, y}, {plate.max.x - value_padding / 2, y}};
        pen_.text(row_at(y), value.label, {label_color()});
        if (value.editable()) {
            pen_.fill(plate, hovered_.value == &value ? theme::control_hovered : value_color(), 4);
        }
        if (value.property.kind == Kind::color) {
            const Color color = parse_color(value.value.text()).value_or(Color());
            pen_.fill(Rect::around({inside.min.x + 5, y}, {11, 11}), to_imgui(color), 2);
            inside.min.x += swatch_width;
        }
        for (const std::string& line : value.lines) {
            pen_.text(inside, line, {value.editable() ? theme::text : color_of(Kind::object)});
            inside.min.y = inside.max.y += line_height;
        }
        name(card_.id + "/value/" + value.property.name, plate);
    }

    const Pen& pen_;
    const Card& card_;
    Rect box_;
    const DiagramHit& hovered_;
};

Vec2 drag_of(const Highlights& highlights, std::size_t card) {
    return highlights.drags.empty() ? Vec2() : highlights.drags[card];
}

/// A wire that runs backwards goes over the cards in its way. Straight through, it would seem to end at their ports.
std::optional<double> lane_between(const Diagram& diagram, const Rect& from, const Rect& to) {
    constexpr double clearance = 14;
    if (to.min.x > from.max.x - clearance) {
        return std::nullopt;
    }
    double lane = std::max(from.min.y, to.min.y) - clearance;
    for (int tries = 0; tries < 8; ++tries) {
        const Rect strip{{to.min.x, lane - clearance / 2}, {from.max.x, lane + clearance / 2}};
        const Card* in_the_way = diagram.card_in(strip);
        if (in_the_way == nullptr) {
            break;
        }
        lane = in_the_way->box.min.y - clearance;
    }
    return lane;
}

void paint_wire(const Pen& pen, const Diagram& diagram, const Wire& wire, const Highlights& highlights) {
    const Vec2 start = diagram.position(wire.from) + drag_of(highlights, wire.from.card);
    const Vec2 end = diagram.position(wire.to) + drag_of(highlights, wire.to.card);
    if (!grown(spanned(start, end), 150).overlaps(pen.view().visible())) {
        return;
    }
    const Pin& from = diagram.pin(wire.from);
    const Pin& to = diagram.pin(wire.to);
    const bool lit = highlights.selected[wire.from.card] || highlights.selected[wire.to.card] ||
                     highlights.hovered.pin == &from || highlights.hovered.pin == &to;
    const double glow = highlights.live != nullptr ? highlights.live->glow_of(from) : 0;
    if (wire.hidden && !lit && glow == 0) {
        return;
    }
    const ImU32 color = mixed(color_of(to.stray ? to : from), live_color(), glow);
    const auto box_of = [&](std::size_t card) { return shifted(diagram.cards[card].box, drag_of(highlights, card)); };
    const Curve curve{start, end, lane_between(diagram, box_of(wire.from.card), box_of(wire.to.card))};
    pen.curve(curve,
              theme::faded(color, wire.hidden       ? 0.4
                                  : lit || glow > 0 ? 1
                                                    : 0.72),
              wire_thickness(from) + (lit ? 0.6 : 0));
    for (const double share : glow > 0 ? highlights.live->beads_of(from) : std::vector<double>()) {
        const Vec2 bead = curve.at(share);
        pen.disc(bead, 4.5, live_color());
        name_area(widget_name(from.port) + "/bead", pen.view().to_screen(grown({bead, bead}, 4)));
    }
}

void paint_stub(const Pen& pen, const Diagram& diagram, const Stub& stub, const Highlights& highlights) {
    const Pin& pin = diagram.pin(stub.pin);
    const Vec2 drag = drag_of(highlights, stub.pin.card);
    const Vec2 dot = stub.dot + drag;
    const std::size_t others = stub.wires.size() - 1;
    pen.line(diagram.position(stub.pin) + drag, dot, color_of(pin), wire_thickness(pin));
    pen.disc(dot, (others > 0 ? 5.5 : 4) + (highlights.hovered.stub == &stub ? 1.5 : 0), color_of(pin));
    name_area(widget_name(pin.port) + "/hidden", pen.view().to_screen(grown({dot, dot}, 4)));
    if (pen.view().zoom >= least_zoom_for_rows) {
        const std::string caption =
            diagram.cards[stub.far_cards.front()].title + (others > 0 ? fmt::format(" +{}", others) : "");
        const double side = is_outgoing(pin.port.role) ? 1 : -1;
        const Rect room =
            spanned(dot + Vec2{9 * side, -6}, dot + Vec2{(10 + std::min(pen.text_width(caption), 160.0)) * side, 6});
        if (diagram.card_in(room) == nullptr) {
            pen.text(room, caption, {theme::muted, false, side > 0 ? 0.0 : 1});
        }
    }
}

} // namespace

void paint_diagram(const Pen& pen, const Diagram& diagram, const Highlights& highlights) {
    const auto painter = [&](std::size_t i) {
        return CardPainter(pen, diagram.cards[i], drag_of(highlights, i), highlights.hovered);
    };
    paint_grid(pen.view());

    // Wide enough for the note under a card that is itself just out of sight.
    const Rect sight = grown(pen.view().visible(), 200);
    std::vector<std::size_t> in_sight;
    std::vector<Rect> taken;
    for (std::size_t i = 0; i < diagram.cards.size(); ++i) {
        const Card& card = diagram.cards[i];
        if (const Rect box = shifted(card.box, drag_of(highlights, i)); sight.overlaps(box) && card.is_comment) {
            painter(i).paint_comment(highlights.selected[i], highlights.resized == &card ? highlights.growth : Vec2());
        } else if (sight.overlaps(box)) {
            in_sight.push_back(i);
            taken.push_back(box);
        }
    }
    for (const Wire& wire : diagram.wires) {
        paint_wire(pen, diagram, wire, highlights);
    }
    for (const Stub& stub : diagram.stubs) {
        if (sight.contains(stub.dot)) {
            paint_stub(pen, diagram, stub, highlights);
        }
    }
    for (const std::size_t i : in_sight) {
        painter(i).paint(highlights.selected[i]);
    }

    std::ranges::stable_partition(in_sight, [&](std::size_t i) { return highlights.selected[i]; });
    for (const std::size_t i : in_sight) {
        painter(i).paint_problem(taken, highlights.selected[i]);
        if (highlights.live != nullptr) {
            const bool in_full = highlights.hovered.card == &diagram.cards[i];
            highlights.live->paint(pen, diagram.cards[i], drag_of(highlights, i),
                                   in_full ? std::span<const Rect>() : taken);
        }
        if (highlights.breakpoints.contains(diagram.cards[i].id)) {
            painter(i).paint_breakpoint();
        }
    }
}

void paint_loose_wire(const Pen& pen, const Diagram& diagram, const Port& held, Vec2 point, const Landing& landing) {
    const Pin* pin = diagram.find(held);
    if (pin == nullptr) {
        return;
    }
    const auto position_of = [&](const Port& port) {
        return diagram.find(port.node)->position_of(*diagram.find(port));
    };
    const Vec2 start = position_of(held);
    const Vec2 end = landing.port ? position_of(*landing.port) : point;
    const ImU32 color = theme::faded(color_of(*pin), landing.objection.empty() ? 1 : 0.45);
    const bool forwards = is_outgoing(held.role);
    pen.curve({forwards ? start : end, forwards ? end : start}, color, wire_thickness(*pin) + 0.6);
    pen.disc(end, 3.5, color);
    if (landing.port) {
        pen.ring(end, 10, theme::either(0xffffff, 0x10141d), 2);
        name_area("Landing", pen.view().to_screen(grown({end, end}, 10)));
    } else if (!landing.objection.empty() && ImGui::BeginTooltip()) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(theme::error), "%s", landing.objection.c_str());
        name_widget(landing.objection);
        ImGui::EndTooltip();
    }
}

} // namespace pinwheel
