#include "logic/compiler/conversions.h"

#include "logic/api/table.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

api::Entry conversion(api::Table& table, Kind from) {
    return table.value("to_text", "", "").takes({{"value", from}}).gives({api::text("text")});
}

template <Kind From>
void add_conversion(api::Table& table) {
    conversion(table, From).calls(Reach::ordered, [](Call& call, Slot value) {
        return call.make_text(display_text(to_part(From, value, call.world.symbols)));
    });
}

std::vector<Function> make_conversions() {
    api::Table table;
    add_conversion<Kind::number>(table);
    add_conversion<Kind::boolean>(table);
    add_conversion<Kind::color>(table);
    add_conversion<Kind::list>(table);
    add_conversion<Kind::structure>(table);
    conversion(table, Kind::object).calls(Reach::still, [](Call& call, Entity value) {
        const Identity* identity = call.world.entities.get<Identity>(value);
        return identity != nullptr ? identity->name : Symbol::empty;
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

std::string display_number(double number) {
    return std::isnan(number) || number == std::floor(number) ? number_text(number) : fmt::format("{:.12g}", number);
}

std::string display_text(const Part& part) {
    if (part.kind == Kind::number) {
        return display_number(part.number);
    }
    if (is_symbol(part.kind)) {
        return is_compound(part.kind) ? json_line(unpacked(part.kind, part.bytes)) : std::string(part.bytes);
    }
    const Json value = plain_json(part.kind, part.number);
    return std::string(value.text(json_line(value)));
}

const Function& struct_merge() {
    static const Function merge = api::inner_function("merge", [](api::Entry entry) {
        entry.takes({{"held", Kind::structure}, {"arriving", Kind::structure}})
            .gives({{"merged", Kind::structure}})
            .calls(Reach::ordered,
                   [](Call& call, Symbol held, Symbol arriving) { return merge_structs(call, held, arriving); });
    });
    return merge;
}

const Function* text_conversion(Kind kind) {
    static const std::vector<Function> conversions = make_conversions();
    for (const Function& function : conversions) {
        if (function.inputs[0].kind == kind) {
            return &function;
        }
    }
    return nullptr;
}

} // namespace pinwheel
