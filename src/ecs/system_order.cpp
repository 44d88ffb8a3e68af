#include "ecs/system_order.h"

#include <algorithm>
#include <numeric>

namespace pinwheel::ecs {
namespace {

Status check_names(std::span<const SystemPlace> systems) {
    const auto count = [&](const std::string& name) { return std::ranges::count(systems, name, &SystemPlace::name); };
    for (const SystemPlace& system : systems) {
        if (count(system.name) > 1) {
            return Problem{"two systems are named '" + system.name + "'"};
        }
        for (const auto* names : {&system.before, &system.after}) {
            for (const std::string& name : *names) {
                if (count(name) == 0) {
                    return Problem{"system '" + system.name + "' names the unknown system '" + name + "'"};
                }
            }
        }
    }
    return {};
}

bool must_precede(const SystemPlace& first, const SystemPlace& second) {
    return std::ranges::count(first.before, second.name) != 0 || std::ranges::count(second.after, first.name) != 0;
}

/// A depth-first walk that places each system as soon as all that must precede it are placed.
class Ordering {
public:
    explicit Ordering(std::span<const SystemPlace> systems) : systems_(systems), preferred_(systems.size()) {
        std::iota(preferred_.begin(), preferred_.end(), 0U);
        std::ranges::stable_sort(preferred_, {}, [&](std::uint32_t system) { return systems[system].priority; });
    }

    Result<std::vector<std::uint32_t>> place_all() {
        for (const std::uint32_t system : preferred_) {
            if (const Status status = place(system); !status) {
                return status.problem();
            }
        }
        return placed_;
    }

private:
    Status place(std::uint32_t system) {
        if (std::ranges::count(placed_, system) != 0) {
            return {};
        }
        if (std::ranges::count(waiting_, system) != 0) {
            return cycle_through(system);
        }
        waiting_.push_back(system);
        for (const std::uint32_t other : preferred_) {
            if (must_precede(systems_[other], systems_[system])) {
                if (Status status = place(other); !status) {
                    return status;
                }
            }
        }
        waiting_.pop_back();
        placed_.push_back(system);
        return {};
    }

    Problem cycle_through(std::uint32_t system) const {
        std::string message = "systems wait for each other in a cycle: ";
        for (auto link = std::ranges::find(waiting_, system); link != waiting_.end(); ++link) {
            message += "'" + systems_[*link].name + "' after ";
        }
        return {message + "'" + systems_[system].name + "'"};
    }

    std::span<const SystemPlace> systems_;
    std::vector<std::uint32_t> preferred_;
    std::vector<std::uint32_t> waiting_;
    std::vector<std::uint32_t> placed_;
};

} // namespace

Result<std::vector<std::uint32_t>> order_systems(std::span<const SystemPlace> systems) {
    if (const Status status = check_names(systems); !status) {
        return status.problem();
    }
    return Ordering(systems).place_all();
}

} // namespace pinwheel::ecs
