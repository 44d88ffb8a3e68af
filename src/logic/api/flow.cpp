#include "base/text.h"
#include "logic/api/table.h"
#include "logic/compiler/conversions.h"
#include "logic/compiler/lowering.h"
#include "sim/hierarchy.h"
#include "sim/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::api {
namespace {

void perform_branch(Lowering& node) {
    const Register condition = node.input("condition");
    // Only the side that can run gets code.
    if (const std::optional<Slot> known = node.code().constant_value(condition)) {
        node.go_on(from_slot<bool>(*known) ? "true" : "false");
    } else {
        const Label yes = node.flow("true");
        node.code().branch(condition, yes, node.flow("false"));
    }
}

/// One more exit than the last that is linked, so there is always a free one.
std::string derive_sequence(const NodeSource& source, Signature& signature) {
    char last = 'b';
    for (char letter = 'b'; letter < 'z'; ++letter) {
        if (source.record["next"].find({&letter, 1}) != nullptr) {
            last = static_cast<char>(letter + 1);
        }
    }
    for (char letter = 'c'; letter <= last; ++letter) {
        signature.exits.emplace_back(1, letter);
    }
    return {};
}

void perform_sequence(Lowering& node) {
    std::vector<std::string_view> linked;
    for (const std::string& exit : node.signature().exits) {
        if (node.is_linked(exit)) {
            linked.emplace_back(exit);
        }
    }
    for (std::size_t i = 0; i + 1 < linked.size(); ++i) {
        node.run_flow(linked[i]);
    }
    node.go_on(linked.empty() ? "a" : linked.back());
}

/// Runs the exit `body` `count` times, and then leaves by `done`. `begin_round` is given the round's number, and the
/// place to jump to if the round is to be left out.
void emit_loop(Lowering& node, Register count, const std::function<void(Register, Label)>& begin_round) {
    CodeBuilder& code = node.code();
    const Register rounds = code.new_kept();
    const Register next = code.new_kept();
    const Label test = code.new_label();
    code.assign(rounds, count);
    code.assign(next, code.constant(0));
    code.go_on_in(test);
    const Label done = node.flow("done");
    code.jump_unless(code.compute(Op::less, {next, rounds}), done);
    code.begin_round(done);
    const Register round = code.snapshot(next);
    code.assign(next, code.compute(Op::add, {round, code.constant(1)}));
    begin_round(round, test);
    code.jump(node.nested_flow("body", test));
}

void perform_repeat(Lowering& node) {
    emit_loop(node, node.code().compute(Op::floor, {node.input("count")}),
              [&](Register round, Label) { node.code().assign(node.kept_output(0), round); });
}

/// The loop goes through the list as it was at the start.
void emit_list_loop(Lowering& node, Register items, const std::function<void(Register, Register, Label)>& begin_round) {
    const Register list = node.code().new_kept(Kind::list);
    node.code().assign(list, items);
    emit_loop(node, node.code().call(*find_function("count"), {list}),
              [&](Register round, Label skip) { begin_round(list, round, skip); });
}

void perform_for_each(Lowering& node) {
    CodeBuilder& code = node.code();
    emit_list_loop(node, node.input("list"), [&](Register list, Register round, Label) {
        code.assign(node.kept_output(0),
                    code.call(*find_function("item_at"), {node.setting_register("kind"), list, round}));
        code.assign(node.kept_output(1), round);
    });
}

/// A list of the objects' handles as numbers, which no user gets to see.
const Function& tagged_objects() {
    static const Function function = inner_function("tagged", [](Entry entry) {
        entry.takes({text("tag")}).gives({list()}).calls(Reach::ordered, [](Call& call, Symbol tag) {
            each_object(call.world, {}, [&](Entity found) {
                if (call.world.get<Presence>(found).active && has_tag(call.world, found, call.text(tag))) {
                    call.packer.add({Kind::number, to_slot(found)});
                }
            });
            return call.make_packed();
        });
    });
    return function;
}

void perform_for_each_tagged(Lowering& node) {
    CodeBuilder& code = node.code();
    emit_list_loop(
        node, code.call(tagged_objects(), {node.input("tag")}), [&](Register list, Register round, Label skip) {
            const Register found =
                code.call(*find_function("item_at"), {code.constant(static_cast<Slot>(Kind::number)), list, round});
            code.jump_unless(code.call(*find_function("is_enabled"), {found}), skip);
            code.assign(node.kept_output(0), found);
        });
}

void perform_while(Lowering& node) {
    CodeBuilder& code = node.code();
    const Label test = code.new_label();
    code.go_on_in(test);
    const Label done = node.flow("done");
    code.begin_round(done);
    code.jump_unless(node.input("condition"), done);
    code.jump(node.nested_flow("body", test));
}

constexpr const char* other_cases = "otherwise";

std::string case_name(const Json& value) {
    return value.is_number() ? display_number(value.number()) : std::string(value.text());
}

/// An exit for each case. The value is a number if they all are, and else a text.
std::string derive_switch(const NodeSource& source, Signature& signature) {
    const std::span<const Json> cases = signature.settings[0].or_default(source.record["cases"]).items();
    if (!std::ranges::all_of(cases, &Json::is_number)) {
        signature.inputs[0] = text("value");
    }
    std::string objection;
    for (const Json& value : cases) {
        const std::string name = case_name(value);
        if (!value.is_number() && !value.is_text()) {
            objection = fmt::format("the case {} is neither a number nor a text", shortened(json_line(value)));
        } else if (name == other_cases) {
            objection = fmt::format("{} is taken by the exit for all other values", in_quotes(name));
        } else if (std::ranges::count(signature.exits, name) == 0) {
            signature.exits.insert(signature.exits.end() - 1, name);
        }
    }
    return objection;
}

void perform_switch(Lowering& node) {
    CodeBuilder& code = node.code();
    const Kind kind = node.signature().inputs[0].kind;
    const Register value = node.input("value");
    for (const Json& wanted : node.setting("cases").items()) {
        const std::string name = case_name(wanted);
        code.jump_unless(
            code.compute(Op::unequal, {value, node.constant(kind, kind == Kind::text ? Json(name) : wanted)}),
            node.flow(name));
    }
    node.go_on(other_cases);
}

Register evaluate_select(Lowering& node, std::size_t /*output*/) {
    CodeBuilder& code = node.code();
    const Register condition = node.input("condition");
    if (const std::optional<Slot> known = code.constant_value(condition)) {
        return node.input(from_slot<bool>(*known) ? "yes" : "no");
    }
    const Register result = code.new_temporary();
    const Label otherwise = code.new_label();
    const Label end = code.new_label();
    code.jump_unless(condition, otherwise);
    node.apart([&] { code.assign(result, node.input("yes")); });
    code.jump(end);
    code.begin(otherwise);
    node.apart([&] { code.assign(result, node.input("no")); });
    code.go_on_in(end);
    return result;
}

} // namespace

void add_flow(Table& table) {
    table.begin(Category::flow);

    table.action("branch", "Branch", "Goes one way if the condition holds, and the other way if not.")
        .in_lua("if condition then … else … end")
        .takes({boolean("condition")})
        .leaves_by({"true", "false"})
        .performs(perform_branch);

    table.action("sequence", "Sequence", "Runs each of its flows to the end, from the top down.")
        .in_lua("first() second()")
        .leaves_by({"a", "b"})
        .derives(derive_sequence)
        .performs(perform_sequence);

    table.action("repeat", "Repeat", "Runs the body a number of times, with the index counting up from 0.")
        .in_lua("for index = 0, count - 1 do … end")
        .takes({number("count", 10)})
        .gives({number("index")})
        .leaves_by({"body", "done"})
        .with_side_exits({"body"})
        .performs(perform_repeat);
    table.action("while", "While", "Runs the body for as long as the condition holds.")
        .in_lua("while condition do … end")
        .takes({boolean("condition")})
        .leaves_by({"body", "done"})
        .with_side_exits({"body"})
        .performs(perform_while);
    table.action("for_each", "For each", "Runs the body for each item that a list has now.")
        .in_lua("for _, item in ipairs(list) do … end")
        .takes({list()})
        .gives({number("item"), number("index")})
        .generic({"item"}, Kinds::items)
        .leaves_by({"body", "done"})
        .with_side_exits({"body"})
        .performs(perform_for_each);
    table
        .action("for_each_tagged", "For each tagged",
                "Runs the body for each object that has a tag and is switched on.")
        .in_lua("for _, object in ipairs(game.tagged(tag)) do … end")
        .takes({text("tag")})
        .gives({object()})
        .leaves_by({"body", "done"})
        .with_side_exits({"body"})
        .performs(perform_for_each_tagged);
    table.action("switch", "Switch", "Goes the way of the case that the value equals.")
        .in_lua("if value == a then … elseif value == b then … end")
        .set_by({{"cases", Kind::list, Json::array({0, 1}), "Numbers or texts. Each gets an exit."}})
        .takes({number("value")})
        .leaves_by({other_cases})
        .derives(derive_switch)
        .performs(perform_switch);
    table.value("select", "Select", "One of two values. Only that one is worked out.")
        .in_lua("condition and a or b")
        .takes({boolean("condition"), number("yes"), number("no")})
        .gives({number("result")})
        .generic({"yes", "no", "result"})
        .evaluates(evaluate_select);
    table.value("comment", "Comment", "A note, and a group: the nodes that lie on it move with it.")
        .in_lua("-- text")
        .set_by({text("text", "Comment"), number("width", 280).within(80, 100'000),
                 number("height", 140).within(40, 100'000)});
}

} // namespace pinwheel::api
