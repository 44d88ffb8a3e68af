#include "logic/vm/effects.h"

#include "logic/api/function.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

Slot* foreign_variable(Call& call, const Instruction& instruction, Registers registers) {
    World& world = call.world;
    const auto object = from_slot<Entity>(registers[instruction.in[0]]);
    const auto asset = from_slot<Symbol>(registers[instruction.in[2]]);
    if (const Instance* instance = find_instance(world, object, asset)) {
        return &world.behaviors[instance->group].variables[instruction.index].values[instance->row];
    }
    if (call.require(object)) {
        call.error = fmt::format("{} has no behavior {}", in_quotes(call.text(world.get<Identity>(object).name)),
                                 call.text(asset));
    }
    return nullptr;
}

void access_field(Call& call, const Instruction& instruction, Registers registers) {
    const Field& field = fields()[instruction.index];
    const auto object = from_slot<Entity>(registers[instruction.in[0]]);
    if (instruction.op == Op::store_field) {
        if (const Slot value = registers[instruction.in[1]]; !write_field(call.world, object, field, value)) {
            call.error = field_objection(call.world, object, field, value);
        }
    } else if (const std::optional<Slot> value = read_field(call.world, object, field)) {
        registers[instruction.out] = *value;
    } else {
        call.error = field_objection(call.world, object, field, 0);
    }
}

} // namespace

bool perform_effect(Call& call, const Handler& handler, const Instruction& instruction, Registers registers) {
    if (instruction.op == Op::call) {
        const CallSite& site = handler.calls[instruction.index];
        for (std::size_t i = 0; i < site.arguments.size(); ++i) {
            call.in[i] = registers[site.arguments[i]];
        }
        call.closure = site.function->closure;
        site.function->native(call);
        for (Register i = 0; i < site.function->outputs.size(); ++i) {
            registers[instruction.out + i] = call.out[i];
        }
    } else if (instruction.op == Op::load_field || instruction.op == Op::store_field) {
        access_field(call, instruction, registers);
    } else if (Slot* variable = foreign_variable(call, instruction, registers); variable != nullptr) {
        if (instruction.op == Op::load_foreign) {
            registers[instruction.out] = *variable;
        } else {
            *variable = registers[instruction.in[1]];
        }
    }
    return call.error.empty();
}

} // namespace pinwheel
