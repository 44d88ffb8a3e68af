// The nodes of a state machine, and those by which a behaviour uses one.

#include "base/text.h"
#include "logic/api/table.h"
#include "logic/compiler/machine_code.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::api {
namespace {

Kind yielded_by(const Asset& machine) {
    return machine.is(TypeId::statemachine) ? find_kind(machine.value("yields").text())->kind : Kind::number;
}

/// Those that are linked, and after them a free one. So a new way out is always the last to be tried.
std::string derive_ways_out(const NodeSource& source, Signature& signature) {
    std::vector<std::uint32_t> numbers;
    for (const auto& [exit, target] : source.record["next"].members()) {
        const double number =
            parse_number(std::string_view(exit).substr(std::min<std::size_t>(exit.size(), 3))).value_or(0);
        if (number >= 1 && number < 1e9 && exit == fmt::format("way{:.0f}", number)) {
            numbers.push_back(static_cast<std::uint32_t>(number));
        }
    }
    std::ranges::sort(numbers);
    numbers.push_back(numbers.empty() ? 1 : numbers.back() + 1);
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        const std::string& exit = signature.exits.emplace_back(fmt::format("way{}", numbers[place]));
        signature.labels[exit] = place + 1 < numbers.size() ? fmt::format("way out {}", place + 1) : "new way out";
    }
    return {};
}

std::string derive_state(const NodeSource& source, Signature& signature) {
    signature.inputs[0].kind = yielded_by(source.asset);
    signature.inputs[0].preset = {};
    return derive_ways_out(source, signature);
}

std::string derive_transition(const NodeSource& source, Signature& signature) {
    signature.inputs[1] = {
        .name = "mix", .kind = yielded_by(source.asset), .help = signature.inputs[1].help, .is_quiet = true};
    if (source.record["seconds"].number() > 0 && source.record["in"]["mix"].find("from") == nullptr) {
        signature.warning =
            "with no link to mix this is a cut, and takes no time; link a Mix of the Blend node's values";
    }
    return {};
}

std::string derive_blend(const NodeSource& source, Signature& signature) {
    signature.outputs[0].kind = signature.outputs[1].kind = yielded_by(source.asset);
    return {};
}

const Asset* picked_machine(const NodeSource& source, Signature& signature) {
    const std::string_view path = source.record["machine"].text();
    signature.warning = path.empty() ? "no state machine is picked, so this does nothing" : "";
    return source.project.find(path, TypeId::statemachine);
}

/// They go by the states' ids, so renaming one keeps its links.
void add_state_ports(const NodeSource& source, Signature& signature, std::vector<std::string>& ports) {
    const Asset* machine = picked_machine(source, signature);
    if (machine == nullptr) {
        return;
    }
    for (const Json& record : machine->records(Section::nodes)) {
        if (record["type"].text() == "state") {
            signature.labels[ports.emplace_back(id_of(record))] = state_title(record);
        }
    }
}

std::string derive_run_machine(const NodeSource& source, Signature& signature) {
    if (const Asset* machine = picked_machine(source, signature)) {
        signature.inputs = machine->variables();
        signature.outputs[0].kind = yielded_by(*machine);
    }
    return {};
}

void perform_run_machine(Lowering& node) {
    if (std::optional<MachineCode> machine = MachineCode::open(node)) {
        // A variable that is not given a value here is the machine's own to keep.
        for (const Property& input : node.signature().inputs) {
            if ((*node.node().record)["in"].find(input.name) != nullptr) {
                node.store(machine->variable(input.name), node.input(input.name));
            }
        }
        machine->start();
        machine->advance();
        machine->yield(node.kept_output(0));
        machine->for_current_state([&](Lowering& state) {
            node.code().assign(node.kept_output(1), node.constant(Kind::text, state_title(*state.node().record)));
        });
    }
    node.go_on("then");
}

void perform_set_state(Lowering& node) {
    if (std::optional<MachineCode> machine =
            node.signature().entries.empty() ? std::nullopt : MachineCode::open(node)) {
        machine->set_state(node.signature().entries[node.entry()]);
    }
    node.go_on("then");
}

void perform_state_branch(Lowering& node) {
    if (std::optional<MachineCode> machine = MachineCode::open(node)) {
        machine->start();
        machine->for_current_state([&](Lowering& state) {
            node.go_on(state.node().id());
            node.code().begin(node.code().new_label());
        });
    }
    node.run_out();
}

void add_machine_nodes(Table& table) {
    table
        .action(
            "state", "State",
            "Its flows run when it is entered, in each tick, and when it is left. Its ways out are tried from the top.")
        .in_lua("self.state")
        .only_in(TypeId::statemachine)
        .set_by({text("name").quiet(), boolean("start", false, "Whether the machine begins in this state.").quiet()})
        .takes({number("value", 0, "What the machine gives while it is in this state.")})
        .leaves_by({"enter", "update", "exit"})
        .derives(derive_state);
    table.action("transition", "Transition", "Leads to another state once its condition holds.")
        .in_lua("if condition then self.state = next end")
        .only_in(TypeId::statemachine)
        .set_by({text("name").quiet(),
                 number("seconds", 0, "How long the two states' values are mixed for.").within(0, 3600).quiet()})
        .takes({boolean("condition"),
                number("mix", 0, "What the machine gives during the blend. With no link there is none.")})
        .leaves_by({"to"})
        .needs("to")
        .derives(derive_transition);
    table
        .value("any_state", "Any state",
               "Ways out of every state, which are tried first. None leads to the state that the machine is in.")
        .in_lua("if condition then self.state = next end")
        .only_in(TypeId::statemachine)
        .derives(derive_ways_out);
    table
        .value("blend", "Blend",
               "For a transition's mix: the values of the two states, and how far along it is, from 0 to 1.")
        .in_lua("math.mix(a, b, share)")
        .only_in(TypeId::statemachine)
        .gives({number("from"), number("to"), number("progress")})
        .derives(derive_blend)
        .evaluates([](Lowering& node, std::size_t output) {
            const std::optional<Register> first = node.scope().blend;
            return first ? *first + static_cast<Register>(output) : node.code().constant(0);
        });
    table.value("state_time", "Time in state", "The seconds that the machine has run in its state.")
        .in_lua("game.time() - self.entered")
        .only_in(TypeId::statemachine)
        .gives({number("seconds")})
        .evaluates([](Lowering& node, std::size_t) { return MachineCode::seconds_in_state(node); });
}

} // namespace

void add_states(Table& table) {
    const Property machine = asset("machine", "statemachine");
    table.begin(Category::states);
    add_machine_nodes(table);
    table
        .action("run_machine", "Run state machine",
                "One tick of a machine: at most one transition, then the state's update and value. The inputs are its "
                "variables.")
        .in_lua("states[self.state](self)")
        .set_by({machine})
        .gives({number("value"), text("state")})
        .derives(derive_run_machine)
        .performs(perform_run_machine);
    table
        .action("set_state", "Set state",
                "Puts a machine into the state by whose entry the flow arrives, unless it is there already.")
        .in_lua("self.state = name")
        .set_by({machine})
        .derives([](const NodeSource& source, Signature& signature) {
            add_state_ports(source, signature, signature.entries);
            return std::string();
        })
        .performs(perform_set_state);
    table
        .action("state_branch", "State branch",
                "Goes the way of the state that a machine is in, and nowhere if it is in none.")
        .in_lua("if self.state == name then … end")
        .set_by({machine})
        .leaves_by({})
        .derives([](const NodeSource& source, Signature& signature) {
            add_state_ports(source, signature, signature.exits);
            return std::string();
        })
        .performs(perform_state_branch);
}

} // namespace pinwheel::api
