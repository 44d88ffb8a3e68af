#include "base/text.h"
#include "logic/api/table.h"
#include "logic/compiler/lowering.h"

#include <algorithm>
#include <numeric>

namespace pinwheel::api {
namespace {

Register kind_register(Lowering& node, Kind kind) {
    return node.code().constant(static_cast<Slot>(kind));
}

std::string derive_pack(const NodeSource& source, Signature& signature) {
    std::string objection;
    signature.inputs = declared_ports(source.record, signature.declarable, &objection);
    for (Property& field : signature.inputs) {
        field.flat_items = true;
    }
    return objection;
}

const Function& field_packer() {
    static const Function function = inner_function("pack_field", [](Entry entry) {
        entry.takes({text("name"), number("kind"), number("value")})
            .calls(Reach::ordered, [](Call& call, Symbol name, Kind kind, Slot value) {
                call.packer.add_field(call.text(name), call.as_part(kind, value));
                if (!call.error.empty()) {
                    call.packer.finish();
                }
            });
    });
    return function;
}

/// Every input is worked out before the first is packed, since that may need the packer too.
Register evaluate_pack(Lowering& node, std::size_t /*output*/) {
    const std::vector<Property>& fields = node.signature().inputs;
    const std::vector<Register> values = node.all_inputs();
    std::vector<std::size_t> order(fields.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::string_view(fields[index].name); });
    for (const std::size_t index : order) {
        node.code().call(field_packer(), {node.constant(Kind::text, fields[index].name),
                                          kind_register(node, fields[index].kind), values[index]});
    }
    return node.call({});
}

std::string derive_expand(const NodeSource& source, Signature& signature) {
    std::string objection;
    signature.outputs = declared_ports(source.record, signature.declarable, &objection);
    return objection;
}

const Function& field_reader() {
    static const Function function = inner_function("field", [](Entry entry) {
        entry.takes({{"struct", Kind::structure}, text("name"), number("kind")})
            .gives({number("value")})
            .calls(Reach::still, [](Call& call, Symbol whole, Symbol name, Kind kind) {
                const std::optional<Part> field = Parts(call.text(whole)).field(call.text(name));
                return field ? call.read_part(*field, kind, [&] { return "the field " + in_quotes(call.text(name)); })
                             : 0;
            });
    });
    return function;
}

Register evaluate_expand(Lowering& node, std::size_t output) {
    const Property& field = node.signature().outputs[output];
    return node.code().call(
        field_reader(), {node.input("struct"), node.constant(Kind::text, field.name), kind_register(node, field.kind)});
}

} // namespace

void add_structs(Table& table) {
    table.value("pack", "Pack", "Makes one struct of several values. Its fields are declared in the inspector.")
        .in_lua("{x = 1, y = 2}")
        .gives({{"struct", Kind::structure}})
        .declares(Kinds::fields)
        .derives(derive_pack)
        .evaluates(evaluate_pack)
        .calls(Reach::ordered, [](Call& call) { return call.make_packed(); });
    table.value("expand", "Expand", "Reads the fields of a struct. One that it lacks is nothing: 0, or empty.")
        .in_lua("struct.x")
        .takes({{"struct", Kind::structure}})
        .needs("struct")
        .declares(Kinds::fields)
        .derives(derive_expand)
        .evaluates(evaluate_expand);
}

} // namespace pinwheel::api
