#pragma once

#include "base/bug.h"
#include "base/meter.h"
#include "base/result.h"
#include "ecs/system_order.h"

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace pinwheel::ecs {

/// Runs named systems over a `Context`, in the order that `order_systems` gives.
template <typename Context>
class Scheduler {
public:
    using System = std::function<void(Context&)>;

    /// `place` may name systems that are added later.
    void add(SystemPlace place, System system) {
        places_.push_back(std::move(place));
        systems_.push_back(std::move(system));
    }

    /// Must succeed between the last `add` and `run`.
    Status sort() {
        Result<std::vector<std::uint32_t>> order = order_systems(places_);
        if (!order) {
            return order.problem();
        }
        order_ = std::move(*order);
        return {};
    }

    void run(Context& context, Meter* meter = nullptr) const {
        PINWHEEL_ASSERT(order_.size() == systems_.size());
        for (const std::uint32_t system : order_) {
            const Timed timed(meter, Topic::system, places_[system].name);
            systems_[system](context);
        }
    }

    /// In running order, as of the last `sort`.
    std::vector<std::string_view> names() const {
        std::vector<std::string_view> sorted;
        sorted.reserve(order_.size());
        for (const std::uint32_t system : order_) {
            sorted.push_back(places_[system].name);
        }
        return sorted;
    }

private:
    std::vector<SystemPlace> places_;
    std::vector<System> systems_;
    std::vector<std::uint32_t> order_;
};

} // namespace pinwheel::ecs
