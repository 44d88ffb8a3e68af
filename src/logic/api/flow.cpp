#include "logic/api/table.h"
#include "logic/compiler/lowering.h"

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
        const Label after = node.code().new_label();
        node.code().jump(node.nested_flow(linked[i], after));
        node.code().begin(after);
    }
    node.go_on(linked.empty() ? "a" : linked.back());
}

void perform_repeat(Lowering& node) {
    CodeBuilder& code = node.code();
    const Register index = node.kept_output(0);
    const Register count = code.new_kept();
    const Register round = code.new_kept();
    const Label test = code.new_label();
    const Label body = code.new_label();
    code.assign(count, code.compute(Op::floor, {node.input("count")}));
    code.assign(round, code.constant(0));
    code.jump(test);

    code.begin(test);
    code.branch(code.compute(Op::less, {round, count}), body, node.flow("done"));

    code.begin(body);
    code.assign(index, round);
    code.assign(round, code.compute(Op::add, {index, code.constant(1)}));
    code.forget_draws();
    code.jump(node.nested_flow("body", test));
}

} // namespace

void add_flow(Table& table) {
    table.begin(Category::flow);

    table.action("branch", "Branch", "Goes one way if the condition holds, and the other way if not.")
        .takes({boolean("condition")})
        .leaves_by({"true", "false"})
        .performs(perform_branch);

    table.action("sequence", "Sequence", "Runs each of its flows to the end, from the top down.")
        .leaves_by({"a", "b"})
        .derives(derive_sequence)
        .performs(perform_sequence);

    table.action("repeat", "Repeat", "Runs the body a number of times, with the index counting up from 0.")
        .takes({number("count", 10)})
        .gives({number("index")})
        .leaves_by({"body", "done"})
        .performs(perform_repeat);
}

} // namespace pinwheel::api
