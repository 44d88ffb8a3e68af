#include "logic/compiler/conversions.h"

#include "logic/api/table.h"

#include <fmt/core.h>

#include <cmath>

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
    from(Kind::list).calls(Reach::ordered, [](Call& call, Symbol value) {
        return call.make_text(json_line(unpacked(Kind::list, call.text(value))));
    });
    from(Kind::structure).calls(Reach::ordered, [](Call& call, Symbol value) {
        return call.make_text(json_line(unpacked(Kind::structure, call.text(value))));
    });
    return std::move(table).finish();
}

Symbol merge_structs(Call& call, Symbol held, Symbol arriving) {
    const Parts fields(call.text(held));
    const Parts news(call.text(arriving));
    for (std::size_t index = 0; index < fields.size(); index += 2) {
        const Part old = fields[index + 1];
        const Part given = news.field(fields[index].bytes).value_or(old);
        const std::optional<Part> fitted = part_as(given, old.kind);
        if (!fitted) {
            call.error =
                fmt::format("the field {} is of kind {}, but what arrives is of kind {}",
                            in_quotes(fields[index].bytes), kind_info(old.kind).name, kind_info(given.kind).name);
        }
        call.packer.add_field(fields[index].bytes, fitted.value_or(old));
    }
    return fields.size() == 0 ? arriving : call.make_packed();
}

} // namespace

const Function& struct_merge() {
    static const Function merge = [] {
        api::Table table;
        table.value("merge", "", "")
            .takes({{"held", Kind::structure}, {"arriving", Kind::structure}})
            .gives({{"merged", Kind::structure}})
            .calls(Reach::ordered,
                   [](Call& call, Symbol held, Symbol arriving) { return merge_structs(call, held, arriving); });
        return std::move(table).finish().front();
    }();
    return merge;
}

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
