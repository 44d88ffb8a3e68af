#include "editor/graph/diagram/auto_layout.h"

#include <algorithm>
#include <ranges>

namespace pinwheel {
namespace {

constexpr double column_gap = 44;
constexpr double card_gap = 14;
constexpr double row_gap = 28;
constexpr double band_gap = 44;

/// A card with its wires, each list in the order of the card's own pins.
struct Item {
    std::vector<Wire> exits;
    std::vector<Wire> entries;
    std::vector<Wire> inputs;
    std::vector<Wire> outputs;
    /// Whether flow passes through it.
    bool is_step = false;
    /// Whether a walk has reached it, and whether it has been given its place.
    bool claimed = false;
    bool done = false;
    /// The smallest x that leaves room for all that leads into it.
    double least_x = 0;
};

class Layout {
public:
    explicit Layout(Diagram& diagram) : diagram_(diagram), items_(diagram.cards.size()) {
        std::optional<Rect> taken;
        for (std::size_t i = 0; i < items_.size(); ++i) {
            const Card& card = diagram.cards[i];
            items_[i].is_step = std::ranges::any_of(card.pins, [](const Pin& pin) { return is_flow(pin.port.role); });
            items_[i].claimed = card.placed;
            if (card.placed) {
                taken = joined(taken.value_or(card.box), card.box);
            }
        }
        origin_ = taken ? Vec2{taken->min.x, taken->max.y + band_gap} : Vec2();
        for (const Wire& wire : diagram.wires) {
            const bool flow = is_flow(diagram.pin(wire.from).port.role);
            (flow ? items_[wire.from.card].exits : items_[wire.from.card].outputs).push_back(wire);
            (flow ? items_[wire.to.card].entries : items_[wire.to.card].inputs).push_back(wire);
        }
        for (Item& item : items_) {
            std::ranges::sort(item.exits, {}, [](const Wire& wire) { return wire.from.pin; });
            std::ranges::sort(item.inputs, {}, [](const Wire& wire) { return wire.to.pin; });
        }
    }

    void run() {
        add_bands([](const Item& item) { return item.is_step && item.entries.empty(); });
        add_bands([](const Item& item) { return item.is_step; });
        add_bands([](const Item& item) { return item.outputs.empty(); });
        add_bands([](const Item&) { return true; });
    }

private:
    const Rect& box(std::size_t card) const { return diagram_.cards[card].box; }

    void add_bands(bool (*starts_one)(const Item&)) {
        for (std::size_t first = 0; first < items_.size(); ++first) {
            if (items_[first].claimed || !starts_one(items_[first])) {
                continue;
            }
            std::vector<std::size_t> steps;
            claim_flow(first, steps);
            for (const std::size_t step : steps | std::views::reverse) {
                place_step(step);
            }
            origin_.y = bottom_right_of(origin_.x) + band_gap;
            band_.clear();
        }
    }

    /// Read backwards, `steps` has each step after all that lead to it, and an upper exit's before a lower one's.
    void claim_flow(std::size_t step, std::vector<std::size_t>& steps) {
        items_[step].claimed = true;
        for (const Wire& wire : items_[step].exits | std::views::reverse) {
            if (!items_[wire.to.card].claimed) {
                claim_flow(wire.to.card, steps);
            }
        }
        steps.push_back(step);
    }

    /// Collects the value nodes behind `reader` that no one has claimed, each after those that feed it. Returns
    /// the smallest x for `reader` with which they all fit between it and `floor`.
    double claim_feeders(std::size_t reader, double floor, std::vector<std::size_t>& feeders) {
        double least = floor;
        for (const Wire& wire : items_[reader].inputs) {
            const std::size_t index = wire.from.card;
            Item& source = items_[index];
            if (!source.claimed && !source.is_step) {
                source.claimed = true;
                source.least_x = claim_feeders(index, floor, feeders);
                feeders.push_back(index);
            }
            if (source.done || !source.is_step) {
                least = std::max(least,
                                 (source.done ? box(index).min.x : source.least_x) + box(index).size().x + column_gap);
            }
        }
        return least;
    }

    void place_step(std::size_t step) {
        Vec2 at = origin_;
        double floor = origin_.x;
        const Wire* highest = nullptr;
        for (const Wire& wire : items_[step].entries) {
            if (const std::size_t before = wire.from.card; items_[before].done) {
                at.x = std::max(at.x, box(before).max.x + column_gap);
                // Values may tuck in under the step before, but no further, where that one's own values are.
                floor = std::max(floor, box(before).min.x);
                if (highest == nullptr || diagram_.position(wire.from).y < diagram_.position(highest->from).y) {
                    highest = &wire;
                }
            }
        }
        if (highest != nullptr) {
            const bool continues_row = items_[highest->from.card].exits.front().from.pin == highest->from.pin;
            at.y = std::max(at.y, continues_row ? level_with(highest->from, highest->to)
                                                : bottom_right_of(box(highest->from.card).max.x) + row_gap);
        }
        std::vector<std::size_t> feeders;
        at.x = std::max(at.x, claim_feeders(step, floor, feeders));
        settle(step, at);

        for (const std::size_t feeder : feeders | std::views::reverse) {
            put_left_of_readers(feeder, feeders, step);
        }
        // Clear of the flow's wire, which runs at the height of the headers.
        drop_feeders(step, feeders, box(step).min.y + (items_[step].is_step ? card_metrics::header_height + 6 : 0));
    }

    void put_left_of_readers(std::size_t feeder, std::span<const std::size_t> feeders, std::size_t step) {
        double right = box(step).min.x;
        for (const Wire& wire : items_[feeder].outputs) {
            const auto reader = std::ranges::find(feeders, wire.to.card);
            if (reader > std::ranges::find(feeders, feeder) && reader != feeders.end()) {
                right = std::min(right, box(wire.to.card).min.x);
            }
        }
        diagram_.cards[feeder].move_to({right - column_gap - box(feeder).size().x, 0});
    }

    /// In the order of the reader's inputs, so that their wires do not cross.
    void drop_feeders(std::size_t reader, std::span<const std::size_t> feeders, double top) {
        for (const Wire& wire : items_[reader].inputs) {
            const std::size_t source = wire.from.card;
            if (!items_[source].done && std::ranges::find(feeders, source) != feeders.end()) {
                settle(source, {box(source).min.x, std::max(top, level_with(wire.to, wire.from))});
                drop_feeders(source, feeders, top);
                top = box(source).max.y + card_gap;
            }
        }
    }

    /// The y at which the card of `moving` has that pin level with `fixed`.
    double level_with(PinIndex fixed, PinIndex moving) const {
        return diagram_.position(fixed).y - diagram_.pin(moving).offset.y;
    }

    /// How far down the band reaches to the right of `x`.
    double bottom_right_of(double x) const {
        double bottom = origin_.y;
        for (const Rect& taken : band_) {
            bottom = taken.max.x > x ? std::max(bottom, taken.max.y) : bottom;
        }
        return bottom;
    }

    /// Puts the card at `corner`, or at the first free place below.
    void settle(std::size_t index, Vec2 corner) {
        Card& card = diagram_.cards[index];
        card.move_to(corner);
        const auto in_the_way = [&](const Rect& taken) { return grown(taken, card_gap - 1).overlaps(card.box); };
        for (auto taken = std::ranges::find_if(band_, in_the_way); taken != band_.end();
             taken = std::ranges::find_if(band_, in_the_way)) {
            card.move_to({corner.x, taken->max.y + card_gap});
        }
        band_.push_back(card.box);
        items_[index].done = true;
    }

    Diagram& diagram_;
    std::vector<Item> items_;
    /// The top left corner of the band being filled, and the boxes in it.
    Vec2 origin_;
    std::vector<Rect> band_;
};

} // namespace

void lay_out(Diagram& diagram) {
    if (!std::ranges::all_of(diagram.cards, &Card::placed)) {
        Layout(diagram).run();
    }
}

} // namespace pinwheel
