#include "logic/compiler/conversions.h"

#include "logic/api/table.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// Twelve digits, so that 0.1 + 0.2 reads as 0.3.
std::string display_number(double number) {
    return std::isnan(number) || number == std::floor(number) ? number_text(number) : fmt::format("{:.12g}", number);
}

std::vector<Function> make_conversions() {
    api::Table table;
    const auto from = [&](Kind kind) {
        return table.value("to_text", "", "").takes({{"value", kind}}).gives({api::text("text")});
    };
    from(Kind::number).calls(Reach::ordered, [](Call& call, double value) {
        return call.make_text(display_number(value));
    });
    from(Kind::boolean).calls(Reach::ordered, [](Call& call, bool value) {
        return call.make_text(value ? "true" : "false");
    });
    from(Kind::color).calls(Reach::ordered, [](Call& call, Color value) { return call.make_text(color_text(value)); });
    from(Kind::object).calls(Reach::still, [](Call& call, Entity value) {
        const Identity* identity = call.world.entities.get<Identity>(value);
        return identity != nullptr ? identity->name : Symbol::empty;
    });
    return std::move(table).finish();
}

} // namespace

const Function* text_conversion(Kind kind) {
    static const std::vector<Function> conversions = make_conversions();
    for (const Function& conversion : conversions) {
        if (conversion.inputs[0].kind == kind) {
            return &conversion;
        }
    }
    return nullptr;
}

} // namespace pinwheel
