#include "editor/graph/canvas/live_view.h"

#include "editor/graph/canvas/graph_style.h"
#include "editor/ui/icons.h"
#include "editor/ui/widget_record.h"

#include <algorithm>

namespace pinwheel {

void LiveView::set_moment(Moment moment) {
    if (moment.trace != moment_.trace || moment.tick < moment_.tick) {
        shown_.clear();
    }
    moment_ = std::move(moment);
}

const Trace::Mark* LiveView::find(const std::string& node, Trace::Of what, std::string_view port) const {
    return moment_.trace != nullptr ? moment_.trace->find({moment_.graph, node}, what, port) : nullptr;
}

double LiveView::glow_of(const Trace::Mark* mark) const {
    return mark != nullptr ? std::max(1 - static_cast<double>(moment_.tick - mark->tick) / Trace::bead_ticks, 0.0) : 0;
}

double LiveView::glow_of(const Pin& exit) const {
    return is_flow(exit.port.role) ? glow_of(find(exit.port.node, Trace::Of::exit, exit.port.name)) : 0;
}

std::vector<double> LiveView::beads_of(const Pin& exit) const {
    std::vector<double> shares;
    if (const Trace::Mark* mark = find(exit.port.node, Trace::Of::exit, exit.port.name)) {
        for (const std::int64_t start : mark->beads) {
            if (start > 0 && moment_.tick - start < Trace::bead_ticks) {
                shares.push_back((static_cast<double>(moment_.tick - start) + 0.5) / Trace::bead_ticks);
            }
        }
    }
    return shares;
}

const std::string& LiveView::text_of(const Trace::Mark& mark) {
    const auto [entry, is_new] = shown_.try_emplace(&mark);
    if (is_new || moment_.paused || moment_.tick - entry->second.second >= ticks_per_second / 10) {
        entry->second = {mark.text, moment_.tick};
    }
    return entry->second.first;
}

void LiveView::paint(const Pen& pen, const Card& card, Vec2 drag, std::span<const Rect> taken) {
    if (moment_.trace == nullptr) {
        return;
    }
    const Rect box = shifted(card.box, drag);
    const auto name = [&](const std::string& what, const Rect& area) {
        name_area(card.id + '/' + what, pen.view().to_screen(area));
    };
    const auto flag = [&](const char* what, std::string_view caption, ImU32 color) {
        const Rect plate{box.min - Vec2{0, 26}, box.min + Vec2{pen.text_width(caption) + 16, -6}};
        pen.outline(grown(box, 3), color, 10, 3);
        pen.fill(plate, color, 5);
        pen.text(plate, caption, {theme::canvas, false, 0.5});
        name(what, plate);
    };
    if (card.id == moment_.stop) {
        flag("paused", "Paused here", theme::warning);
    } else if (moment_.states.contains(card.id)) {
        flag("current", "Current", theme::good);
    } else if (const double glow = glow_of(card); glow > 0) {
        pen.outline(grown(box, 2), theme::faded(live_color(), glow * 0.8), 9, 2);
        name("running", box);
    }
    for (const Pin& pin :
         card.collapsed || pen.view().zoom < least_zoom_for_rows ? std::span<const Pin>() : card.pins) {
        if (const Trace::Mark* mark =
                pin.port.role == PortRole::output ? find(card.id, Trace::Of::output, pin.port.name) : nullptr) {
            const std::string& text = text_of(*mark);
            const Vec2 corner = box.min + pin.offset + Vec2{7, -9};
            Rect plate{corner, corner + Vec2{std::min(pen.text_width(text), taken.empty() ? 480.0 : 160.0) + 7, 18}};
            for (const Rect& other : taken) {
                plate.max.x = other.overlaps(plate) ? std::min(std::max(other.min.x - 2, corner.x + 34), plate.max.x)
                                                    : plate.max.x;
            }
            pen.fill(plate, theme::faded(theme::canvas, 0.9), 4);
            pen.text(grown(plate, -3), text, {color_of(pin), false, 0.5});
            name("live/" + pin.port.name + '/' + text, plate);
        }
    }
}

} // namespace pinwheel
