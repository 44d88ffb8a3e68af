// Flows that take time.

#include "base/text.h"
#include "logic/api/table.h"
#include "logic/compiler/lowering.h"

#include <algorithm>

namespace pinwheel::api {
namespace {

void perform_wait(Lowering& node) {
    node.wait(node.input("seconds"));
    node.go_on("then");
}

std::vector<std::string_view> tweenable_fields() {
    std::vector<std::string_view> names;
    for (const Field& field : fields()) {
        if (field.property.kind == Kind::number || field.property.kind == Kind::color) {
            names.emplace_back(field.property.name);
        }
    }
    return names;
}

std::string derive_tween(const NodeSource& source, Signature& signature) {
    const Field& field = *find_field(signature.settings[0].or_default(source.record["property"]).text());
    signature.inputs[1] = {"to", field.property.kind};
    return {};
}

/// Each goes from exactly 0 to exactly 1.
Register eased(CodeBuilder& code, std::string_view ease, Register share) {
    const auto times = [&](Register a, Register b) { return code.compute(Op::multiply, {a, b}); };
    const auto less = [&](double a, Register b) { return code.compute(Op::subtract, {code.constant(a), b}); };
    if (ease == "in") {
        return times(share, share);
    }
    if (ease == "out") {
        return times(share, less(2, share));
    }
    return ease == "smooth" ? times(times(share, share), less(3, times(code.constant(2), share))) : share;
}

void perform_tween(Lowering& node) {
    CodeBuilder& code = node.code();
    const Field& field = *find_field(node.setting("property").text());
    const Kind kind = field.property.kind;
    const auto keep = [&](Kind of, Register value) {
        const Register kept = code.new_kept(of);
        code.assign(kept, value);
        return kept;
    };
    const Register target = keep(Kind::object, node.input("object"));
    const Register from = keep(kind, code.load_field(target, field));
    const Register to = keep(kind, node.input("to"));
    const Register exact = code.compute(Op::multiply, {node.input("seconds"), code.constant(ticks_per_second)});
    const Register ticks =
        keep(Kind::number, code.compute(Op::max, {code.constant(1), code.compute(Op::round, {exact})}));
    const Register done = keep(Kind::number, code.constant(0));
    const Label step = node.new_resumption();
    code.later(code.constant(0), step);
    node.go_on("then");

    node.resume_at(step);
    code.jump_unless(code.call(*find_function("exists"), {target}), code.finish_label());
    code.assign(done, code.compute(Op::add, {done, code.constant(1)}));
    const Register share = eased(code, node.setting("ease").text(), code.compute(Op::divide, {done, ticks}));
    code.store_field(target, field, mix(node, kind, from, to, share));
    code.jump_unless(code.compute(Op::less, {done, ticks}), node.last_flow("done"));
    code.later(code.constant(0), step);
    code.jump(code.finish_label());
}

} // namespace

void add_timing(Table& table) {
    table
        .action("wait", "Wait",
                "Goes on after a while, and no sooner than the next tick. A loop or call around it waits too.")
        .in_lua("game.wait(seconds)")
        .takes({number("seconds", 1)})
        .performs(perform_wait);
    table
        .action("tween", "Tween",
                "Changes a property bit by bit. One flow goes on at once, and the other when it is done.")
        .in_lua("object:tween(property, to, seconds, ease, done)")
        .set_by({text("property", "x").one_of(tweenable_fields()),
                 text("ease", "smooth", "Which end is slow: neither, the start, the end, or both.")
                     .one_of({"linear", "in", "out", "smooth"})})
        .takes({object(), number("to"), number("seconds", 1)})
        .leaves_by({"then", "done"})
        .with_side_exits({"done"})
        .derives(derive_tween)
        .performs(perform_tween);
}

} // namespace pinwheel::api
