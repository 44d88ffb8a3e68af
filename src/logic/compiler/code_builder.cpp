#include "logic/compiler/code_builder.h"

#include "base/hash.h"
#include "logic/api/function.h"

#include <algorithm>

namespace pinwheel {
namespace {

std::uint32_t index_of(const Field& field) {
    return static_cast<std::uint32_t>(&field - fields().data());
}

} // namespace

CodeBuilder::CodeBuilder(const Origin& event, std::span<const Property> event_outputs)
    : blocks_(2), origin_(event), event_outputs_(event_outputs.size()) {
    for (const Property& output : event_outputs) {
        new_assigned(output.kind, event);
    }
}

Register CodeBuilder::constant(Slot value, Kind kind) {
    kind = is_symbol(kind) ? Kind::text : Kind::number;
    const auto [entry, is_new] = constant_registers_.try_emplace({kind, std::bit_cast<std::uint64_t>(value)});
    if (is_new) {
        entry->second = register_count_++;
        constants_[entry->second] = {entry->second, kind, value};
    }
    return entry->second;
}

std::optional<Slot> CodeBuilder::constant_value(Register reg) const {
    const auto found = constants_.find(reg);
    return found == constants_.end() ? std::nullopt : std::optional(found->second.value);
}

Register CodeBuilder::new_kept(Kind kind, const Origin& owner) {
    const Register reg = new_assigned(kind, owner);
    locals_.back().starts_as_zero = true;
    return reg;
}

Register CodeBuilder::new_assigned(Kind kind, const Origin& owner) {
    Hasher key;
    key.add_bits(owner.key);
    key.add_bits(key_uses_[owner.key]++);
    key.add_bits(static_cast<std::uint64_t>(kind));
    locals_.push_back({{register_count_, kind, key.value()}, owner.scope, false});
    return register_count_++;
}

Register CodeBuilder::new_temporaries(std::size_t count) {
    Pool& pool = temporaries_[count];
    if (pool.used == pool.firsts.size()) {
        pool.firsts.push_back(std::exchange(register_count_, register_count_ + static_cast<Register>(count)));
    }
    return pool.firsts[pool.used++];
}

void CodeBuilder::end_statement() {
    for (auto& [count, pool] : temporaries_) {
        pool.used = 0;
    }
}

Register CodeBuilder::emit(Instruction instruction) {
    instruction.node = origin_.node;
    block(current_).code.push_back(instruction);
    ++size_;
    return instruction.out;
}

Register CodeBuilder::compute(Op op, std::array<Register, 3> operands) {
    const ArithmeticInfo& info = *arithmetic_info(op);
    std::array<std::optional<Slot>, 3> known = {0, 0, 0};
    for (std::size_t i = 0; i < info.arity(); ++i) {
        known[i] = constant_value(operands[i]);
    }
    if (known[0] && known[1] && known[2]) {
        return constant(info.compute(*known[0], *known[1], *known[2]));
    }
    if (op == Op::multiply && (known[0] == 1 || known[1] == 1)) {
        return operands[known[0] == 1 ? 1 : 0];
    }
    return emit({.op = op, .out = new_temporaries(1), .in = operands});
}

void CodeBuilder::assign(Register target, Register value) {
    if (target != value) {
        emit({.op = Op::copy, .out = target, .in = {value}});
    }
}

Register CodeBuilder::snapshot(Register value) {
    const bool is_kept =
        std::ranges::binary_search(locals_, value, {}, [](const Local& local) { return local.kept.reg; });
    return is_kept ? emit({.op = Op::copy, .out = new_temporaries(1), .in = {value}}) : value;
}

Register CodeBuilder::load_variable(std::uint32_t index) {
    return emit({.op = Op::load_variable, .out = new_temporaries(1), .index = index});
}

void CodeBuilder::store_variable(std::uint32_t index, Register value) {
    emit({.op = Op::store_variable, .in = {0, value}, .index = index});
}

Register CodeBuilder::load_field(Register object, const Field& field) {
    return emit({.op = Op::load_field, .out = new_temporaries(1), .in = {object}, .index = index_of(field)});
}

void CodeBuilder::store_field(Register object, const Field& field, Register value) {
    emit({.op = Op::store_field, .in = {object, value}, .index = index_of(field)});
}

Register CodeBuilder::load_foreign(Register object, Register behavior, std::uint32_t index) {
    return emit({.op = Op::load_foreign, .out = new_temporaries(1), .in = {object, 0, behavior}, .index = index});
}

void CodeBuilder::store_foreign(Register object, Register behavior, std::uint32_t index, Register value) {
    emit({.op = Op::store_foreign, .in = {object, value, behavior}, .index = index});
}

Register CodeBuilder::call(const Function& function, std::vector<Register> arguments, std::optional<Register> kept) {
    const bool uniform = std::ranges::all_of(arguments, [&](Register reg) { return constants_.contains(reg); });
    calls_.push_back({&function, std::move(arguments), uniform});
    return emit({.op = Op::call,
                 .out = kept ? *kept : new_temporaries(function.outputs.size()),
                 .index = static_cast<std::uint32_t>(calls_.size() - 1)});
}

Register CodeBuilder::draw() {
    const auto [entry, is_new] = draws_.try_emplace({origin_.scope, origin_.node}, register_count_);
    register_count_ += is_new ? 1 : 0;
    return emit({.op = Op::draw, .out = entry->second});
}

void CodeBuilder::trace(Trace::Mark& mark, Register value) {
    marks_.push_back(&mark);
    emit({.op = Op::trace, .in = {value}, .index = static_cast<std::uint32_t>(marks_.size() - 1)});
}

Label CodeBuilder::new_label() {
    blocks_.emplace_back();
    ++size_;
    return static_cast<Label>(blocks_.size() - 1);
}

void CodeBuilder::begin(Label label) {
    current_ = label;
    block(label).head = origin_.node;
}

void CodeBuilder::jump(Label target) {
    block(current_).next = target;
    block(current_).node = origin_.node;
}

void CodeBuilder::branch(Register condition, Label yes, Label no) {
    jump(yes);
    block(current_).condition = condition;
    block(current_).otherwise = no;
}

void CodeBuilder::go_on_in(Label next) {
    jump(next);
    begin(next);
}

void CodeBuilder::jump_unless(Register condition, Label target) {
    const Label next = new_label();
    branch(condition, next, target);
    begin(next);
}

void CodeBuilder::enter_scope(std::uint32_t scope) {
    go_on_in(new_label());
    block(current_).enters = scope;
}

Label CodeBuilder::traced(Trace::Mark& mark, Label target) {
    const Label detour = new_label();
    const Label before = std::exchange(current_, detour);
    trace(mark, self_register);
    jump(target);
    current_ = before;
    return detour;
}

Label CodeBuilder::new_resumption(std::uint64_t key) {
    const Label label = new_label();
    block(label).resumes = static_cast<std::uint32_t>(resumptions_.size());
    resumptions_.push_back({key, 0});
    return label;
}

void CodeBuilder::later(Register seconds, Label resumption) {
    jump_unless(seconds, resumption);
}

/// Reverse postorder, with each branch's true side first.
std::vector<Label> CodeBuilder::block_order() {
    std::vector<Label> order = {finish_label()};
    std::vector<bool> seen(blocks_.size());
    const auto first_visit = [&](Label label) {
        const auto index = static_cast<std::size_t>(label);
        const bool first = !seen[index];
        seen[index] = true;
        return first;
    };
    first_visit(finish_label());
    first_visit(Label{});
    for (std::vector<Label> path = {Label{}}; !path.empty();) {
        const Block& top = block(path.back());
        if (top.condition && first_visit(top.otherwise)) {
            path.push_back(top.otherwise);
        } else if (top.next && first_visit(*top.next)) {
            path.push_back(*top.next);
        } else {
            order.push_back(path.back());
            path.pop_back();
        }
    }
    std::ranges::reverse(order);
    return order;
}

std::set<Register> CodeBuilder::draws_in_loop(Label first) {
    std::set<Register> draws;
    std::set<std::optional<Label>> seen = {std::nullopt, first, block(first).loop_end};
    for (std::vector<Label> open = {first}; !open.empty() && draws.size() < draws_.size();) {
        const Block& inner = block(open.back());
        open.pop_back();
        for (const Instruction& instruction : inner.code) {
            if (instruction.op == Op::draw) {
                draws.insert(instruction.out);
            }
        }
        for (const std::optional<Label> next : {inner.next, inner.condition ? inner.otherwise : inner.next}) {
            if (seen.insert(next).second) {
                open.push_back(*next);
            }
        }
    }
    return draws;
}

/// What a block does before its own code. It is known only now, when all the registers are.
std::vector<Instruction> CodeBuilder::opening_code(Label label) {
    const Block& opened = block(label);
    const bool is_entry = label == Label{};
    std::vector<Instruction> code;
    const auto reset = [&](Register reg, Slot value) {
        code.push_back({.op = Op::copy, .out = reg, .in = {constant(value)}, .node = opened.node});
    };
    // A pulse that waits saves every register, so none may be left over from another.
    const bool zeroes_all = is_entry && !resumptions_.empty();
    const std::optional<std::uint32_t> scope = is_entry ? 0 : opened.enters;
    for (const Local& local : scope ? std::span(locals_).subspan(event_outputs_) : std::span<Local>()) {
        if (zeroes_all || (local.scope == scope && local.starts_as_zero)) {
            reset(local.kept.reg, 0);
        }
    }
    for (auto draw = draws_.begin(); draw != draws_.end() && (scope || opened.resumes); ++draw) {
        if (opened.resumes || draw->first.first == scope) {
            reset(draw->second, -1);
        }
    }
    for (const Register draw : opened.loop_end ? draws_in_loop(label) : std::set<Register>()) {
        reset(draw, -1);
    }
    return code;
}

void CodeBuilder::finish(Handler& handler) && {
    const std::vector<Label> order = block_order();
    std::vector<Instruction>& code = handler.code;
    std::vector<std::uint32_t> starts(blocks_.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Block& laid = block(order[i]);
        starts[static_cast<std::size_t>(order[i])] = static_cast<std::uint32_t>(code.size());
        if (laid.resumes) {
            resumptions_[*laid.resumes].at = static_cast<std::uint32_t>(code.size());
        }
        std::ranges::copy(opening_code(order[i]), std::back_inserter(code));
        std::ranges::copy(laid.code, std::back_inserter(code));
        const auto leave = [&](Op op, Label target) {
            code.push_back({.op = op,
                            .in = {laid.condition.value_or(0), block(target).resumes.value_or(0)},
                            .index = static_cast<std::uint32_t>(target),
                            .node = op == Op::later ? laid.node : block(target).head});
        };
        if (laid.condition) {
            leave(block(laid.otherwise).resumes ? Op::later : Op::jump_unless, laid.otherwise);
        }
        if (laid.next && *laid.next != order[i + 1]) {
            leave(Op::jump, *laid.next);
        }
    }
    code.push_back({.op = Op::end, .node = handler.node});
    for (Instruction& instruction : code) {
        if (instruction.op == Op::jump || instruction.op == Op::jump_unless || instruction.op == Op::later) {
            instruction.index = starts[instruction.index];
            code[instruction.index].is_target = true;
        }
    }
    for (const auto& [reg, known] : constants_) {
        handler.constants.push_back(known);
    }
    for (const Local& local : locals_) {
        handler.kept.push_back(local.kept);
    }
    handler.calls = std::move(calls_);
    handler.resumptions = std::move(resumptions_);
    handler.marks = std::move(marks_);
    handler.register_count = register_count_;
}

} // namespace pinwheel
