#include "logic/compiler/machine_code.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

std::string memory_name(std::string_view machine, std::string_view what) {
    return fmt::format("{}#{}", machine, what);
}

} // namespace

std::string state_variable(std::string_view machine) {
    return memory_name(machine, "state");
}

std::optional<MachineCode> MachineCode::open(Lowering& user) {
    const Asset* machine = user.scope().graph().project->find(user.setting("machine").text());
    Scope* scope = machine != nullptr ? user.inner_scope(*machine) : nullptr;
    return scope != nullptr ? std::optional(MachineCode(user, *scope)) : std::nullopt;
}

MachineCode::MachineCode(Lowering& user, Scope& scope)
    : user_(user), code_(user.code()), scope_(scope), states_(nodes_of("state")), blends_(nodes_of("transition")),
      state_(memory("state", Kind::text)) {
    std::erase_if(blends_, [&](std::size_t transition) { return !user.other(scope, transition).has_link("mix"); });
    code_.enter_scope(scope.id);
    const bool is_new = !scope.stay;
    if (is_new) {
        scope.stay = {memory("departures"), code_.new_kept(Kind::number, {.scope = scope.id, .key = ~scope.key})};
    }
    // Each variable has a flag of its own, so that one which is declared during play gets its default too.
    for (std::size_t index = 0; const Property& declared : scope.graph().variables) {
        if (is_new) {
            scope.variables.push_back(memory("$" + declared.name, declared.kind));
        }
        const Place& place = scope.variables[index++];
        const Place is_set = memory(fmt::format("{} {}", kind_info(declared.kind).name, declared.name));
        const Label end = code_.new_label();
        code_.jump_unless(code_.compute(Op::opposite, {user.load(is_set)}), end);
        user.store(is_set, code_.constant(1));
        user.store(place, user.constant(declared.kind, declared.default_value()));
        code_.go_on_in(end);
    }
}

const Place& MachineCode::variable(std::string_view name) const {
    const std::vector<Property>& declared = scope_.graph().variables;
    return scope_.variables[find_property(declared, name) - declared.data()];
}

Place MachineCode::memory(std::string_view name, Kind kind) const {
    return user_.memory(memory_name(scope_.graph().asset->path, name), kind);
}

Register MachineCode::seconds_in_state(Lowering& node) {
    const Register ticks = node.load(node.memory(memory_name(node.scope().graph().asset->path, "age"), Kind::number));
    return node.code().compute(Op::divide, {ticks, node.code().constant(ticks_per_second)});
}

std::vector<std::size_t> MachineCode::nodes_of(std::string_view type) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < scope_.graph().nodes.size(); ++index) {
        if (scope_.graph().nodes[index].is(type)) {
            found.push_back(index);
        }
    }
    return found;
}

Register MachineCode::id_register(const Lowering& node) const {
    return user_.constant(Kind::text, node.node().id());
}

/// The tests all come first, since the flow of a case may use the temporary that they compare.
void MachineCode::dispatch(const Place& on, std::span<const std::size_t> nodes,
                           const std::function<void(Lowering&)>& in_case) {
    if (nodes.empty()) {
        return;
    }
    const Register current = user_.load(on);
    const Label end = code_.new_label();
    std::vector<Label> cases;
    for (const std::size_t index : nodes) {
        code_.jump_unless(code_.compute(Op::unequal, {current, id_register(user_.other(scope_, index))}),
                          cases.emplace_back(code_.new_label()));
    }
    code_.jump(end);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Lowering node = user_.other(scope_, nodes[i]);
        code_.begin(cases[i]);
        user_.apart([&] { in_case(node); });
        code_.jump(end);
    }
    code_.begin(end);
}

void MachineCode::for_current_state(const std::function<void(Lowering&)>& in_state) {
    dispatch(state_, states_, in_state);
}

void MachineCode::start() {
    const auto first = std::ranges::find_if(
        states_, [&](std::size_t state) { return user_.other(scope_, state).setting("start").boolean(); });
    if (first == states_.end()) {
        return;
    }
    Lowering state = user_.other(scope_, *first);
    const Label end = code_.new_label();
    code_.jump_unless(code_.compute(Op::equal, {user_.load(state_), code_.constant(0)}), end);
    user_.store(state_, id_register(state));
    state.note_visit();
    start_flow(state, "enter");
    code_.go_on_in(end);
}

void MachineCode::start_flow(Lowering& state, std::string_view exit) {
    if (state.is_linked(exit)) {
        const auto [departures, of_flow] = *scope_.stay;
        code_.assign(of_flow, exit == "exit" ? code_.constant(0)
                                             : code_.compute(Op::add, {user_.load(departures), code_.constant(1)}));
        state.start_flow(exit);
    }
}

void MachineCode::change_to(Register next) {
    const auto run = [&](std::string_view exit) {
        std::vector<std::size_t> linked = states_;
        std::erase_if(linked, [&](std::size_t state) { return !user_.other(scope_, state).is_linked(exit); });
        dispatch(state_, linked, [&](Lowering& state) { start_flow(state, exit); });
    };
    run("exit");
    const Place departures = scope_.stay->departures;
    user_.store(departures, code_.compute(Op::add, {user_.load(departures), code_.constant(1)}));
    user_.store(state_, next);
    user_.store(memory("age"), code_.constant(0));
    run("enter");
}

void MachineCode::set_state(std::string_view id) {
    const Register next = user_.constant(Kind::text, id);
    const Label end = code_.new_label();
    code_.jump_unless(code_.compute(Op::unequal, {user_.load(state_), next}), end);
    if (!blends_.empty()) {
        user_.store(memory("via", Kind::text), code_.constant(0));
    }
    change_to(next);
    code_.go_on_in(end);
}

void MachineCode::try_ways_out(Lowering& from, Register next, Label found) {
    for (const std::string& exit : from.signature().exits) {
        if (!is_way_out(*from.node().function, exit) || !from.is_linked(exit)) {
            continue;
        }
        const std::size_t index = from.target_of(exit)->node;
        Lowering transition = user_.other(scope_, index);
        const Register target = id_register(user_.other(scope_, transition.target_of("to")->node));
        const Label not_taken = code_.new_label();
        if (from.node().is("any_state")) {
            code_.jump_unless(code_.compute(Op::unequal, {user_.load(state_), target}), not_taken);
        }
        user_.apart([&] { code_.jump_unless(transition.input("condition"), not_taken); });
        from.note_exit(exit);
        transition.note_visit();
        transition.note_exit("to");
        if (!blends_.empty()) {
            user_.store(memory("via", Kind::text),
                        std::ranges::count(blends_, index) > 0 ? id_register(transition) : code_.constant(0));
            user_.store(memory("from", Kind::text), user_.load(state_));
            const Register age = user_.load(memory("age"));
            user_.store(memory("stayed"), age);
        }
        code_.assign(next, target);
        code_.jump(found);
        code_.begin(not_taken);
    }
}

void MachineCode::advance() {
    const Register next = code_.new_assigned(Kind::text, code_.origin());
    const Label found = code_.new_label();
    const Label settled = code_.new_label();
    for (const std::size_t index : nodes_of("any_state")) {
        Lowering any = user_.other(scope_, index);
        try_ways_out(any, next, found);
    }
    for_current_state([&](Lowering& state) { try_ways_out(state, next, found); });
    code_.jump(settled);

    code_.begin(found);
    change_to(next);
    code_.go_on_in(settled);
    for_current_state([&](Lowering& state) {
        state.note_visit();
        start_flow(state, "update");
    });
}

void MachineCode::assign_value(const Place& state, Register result) {
    dispatch(state, states_, [&](Lowering& node) { code_.assign(result, node.input("value")); });
}

void MachineCode::yield(Register result) {
    code_.assign(result, code_.constant(0));
    assign_value(state_, result);
    if (!blends_.empty()) {
        blend(result);
    }
    const Place age = memory("age");
    user_.store(age, code_.compute(Op::add, {user_.load(age), code_.constant(1)}));
}

/// A blend starts when its state is entered, so the state's age is its clock.
void MachineCode::blend(Register result) {
    const Kind kind = find_kind(scope_.graph().asset->value("yields").text())->kind;
    if (!scope_.blend) {
        const Origin owner{.scope = scope_.id, .key = scope_.key};
        scope_.blend = code_.new_kept(kind, owner);
        code_.new_kept(kind, owner);
        code_.new_kept(Kind::number, owner);
    }
    const Register from = *scope_.blend;
    const Register to = from + 1;
    const Register progress = from + 2;
    const Place via = memory("via", Kind::text);
    const Label over = code_.new_label();
    const Label end = code_.new_label();

    code_.jump_unless(user_.load(via), end);
    code_.assign(progress, code_.constant(1));
    dispatch(via, blends_, [&](Lowering& transition) {
        const Register ticks =
            code_.constant(std::max(std::round(transition.setting("seconds").number() * ticks_per_second), 1.0));
        const Register done = code_.compute(Op::add, {user_.load(memory("age")), code_.constant(1)});
        code_.assign(progress, code_.compute(Op::divide, {done, ticks}));
    });
    code_.jump_unless(code_.compute(Op::less, {progress, code_.constant(1)}), over);
    code_.assign(to, result);
    // For the state that is left, time goes on: a clip that fades out must not jump back to its start.
    const auto shift_age = [&](Op op) {
        user_.store(memory("age"), code_.compute(op, {user_.load(memory("age")), user_.load(memory("stayed"))}));
    };
    shift_age(Op::add);
    assign_value(memory("from", Kind::text), from);
    shift_age(Op::subtract);
    dispatch(via, blends_, [&](Lowering& transition) { code_.assign(result, transition.input("mix")); });
    code_.jump(end);

    code_.begin(over);
    user_.store(via, code_.constant(0));
    code_.go_on_in(end);
}

} // namespace pinwheel
