#include "base/meter.h"
#include "logic/api/table.h"

namespace pinwheel::api {
namespace {

template <void (Meter::*Note)(const Measure&, double)>
constexpr auto note_metric = [](Call& call, Symbol name, double value, Symbol unit, double budget) {
    if (Meter* meter = call.world.meter) {
        (meter->*Note)({Topic::game, call.text(name), call.text(unit), budget}, value);
    }
};

} // namespace

void add_metrics(Table& table) {
    const Property unit = text("unit").optional().quiet();
    const Property budget = number("budget").optional().quiet();
    table.action("profiler_count", "Count for profiler", "Adds to a number that starts from 0 in each frame.")
        .bound_as("profiler.count")
        .takes({text("name"), number("amount", 1), unit, budget})
        .calls(Reach::ordered, note_metric<&Meter::count>);
    table.action("profiler_gauge", "Gauge for profiler", "Sets a number that the profiler follows.")
        .bound_as("profiler.gauge")
        .takes({text("name"), number("value"), unit, budget})
        .calls(Reach::ordered, note_metric<&Meter::gauge>);
}

} // namespace pinwheel::api
