// What a game that is playing adds to the picture of a graph.
#pragma once

#include "editor/graph/canvas/pen.h"
#include "editor/graph/diagram/diagram.h"
#include "logic/trace.h"

namespace pinwheel {

class LiveView {
public:
    struct Moment {
        const Trace* trace = nullptr;
        std::string graph{};
        std::int64_t tick = 0;
        bool paused = false;
        std::set<std::string_view> states{};
        /// The id of the node whose breakpoint the game is paused for, if any.
        std::string stop{};
    };

    /// For this frame. With no trace, nothing shows.
    void set_moment(Moment moment);

    /// From 1 for what has run in the last tick, to 0 for what has not run lately.
    double glow_of(const Card& card) const { return glow_of(find(card.id, Trace::Of::node)); }
    double glow_of(const Pin& exit) const;
    /// How far along the exit's wire each bead is.
    std::vector<double> beads_of(const Pin& exit) const;

    /// Around the card: that it runs, is the current state or is paused at; and beside it, the values of its outputs.
    /// In the `WidgetRecord` these are `ID/running`, `ID/current`, `ID/paused` and `ID/live/OUTPUT/VALUE`.
    /// The values are cut short before what is `taken`.
    void paint(const Pen& pen, const Card& card, Vec2 drag, std::span<const Rect> taken);

private:
    const Trace::Mark* find(const std::string& node, Trace::Of what, std::string_view port = {}) const;
    double glow_of(const Trace::Mark* mark) const;
    const std::string& text_of(const Trace::Mark& mark);

    Moment moment_;
    /// Values are shown for a tenth of a second, so that they can be read. Each with the tick that it was taken in.
    std::map<const Trace::Mark*, std::pair<std::string, std::int64_t>> shown_;
};

} // namespace pinwheel
