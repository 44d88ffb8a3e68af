// The engine's functions, called by their nodes' names.
#include "logic/api/table.h"
#include "sdk/part.h"

#include <fmt/core.h>

namespace pinwheel::sdk {
namespace {

/// Their `native` takes other arguments than their ports, which a graph's compiler sees to.
bool is_move(const Function& function) {
    return function.name == "move";
}
bool is_message(const Function& function) {
    return function.name == "send_message" || function.name == "broadcast";
}

bool can_be_called(const Function& function) {
    const bool is_plain = function.perform == nullptr && function.evaluate == nullptr;
    return function.op || !function.bindings.empty() || (function.native != nullptr && is_plain) || is_move(function) ||
           is_message(function);
}

/// One call of a function.
class Calling {
public:
    Calling(World& world, const Function& function, const v1::Properties& given)
        : call_{world}, function_(function), given_(given), ports_(function.settings) {
        if (is_move(function)) {
            ports_.assign(function.inputs.begin(), function.inputs.begin() + 3);
            return;
        }
        settings_ = ports_.size();
        ports_.insert(ports_.end(), function.inputs.begin(), function.inputs.end());
        // As linking does in a graph, a value sets the kind of the generic ports.
        const auto is_generic = [&](const v1::Property& each) {
            return std::ranges::count(function.generic, each.name) > 0;
        };
        if (const auto typical = std::ranges::find_if(given, is_generic); typical != given.end()) {
            kind_ = kind_of(typical->value).value_or(kind_);
        } else if (const v1::Value* stated = find("kind"); stated != nullptr && find_kind(stated->text()) != nullptr) {
            kind_ = find_kind(stated->text())->kind;
        }
    }

    /// As many as the function has, also after a failure, so that a program may index them.
    std::vector<v1::Value> run() {
        call_.closure = function_.closure;
        call_.require(fill_in());
        if (call_.error.empty() && function_.op) {
            call_.out[0] = arithmetic_info(*function_.op)->compute(call_.in[0], call_.in[1], call_.in[2]);
        } else if (call_.error.empty()) {
            function_.native(call_);
        }
        std::vector<v1::Value> outputs(function_.outputs.size());
        for (std::size_t index = 0; index < outputs.size() && call_.error.empty(); ++index) {
            outputs[index] = value_of(call_.world, as_used(function_.outputs[index]).kind, call_.out[index]);
        }
        return outputs;
    }

    const std::string& error() const { return call_.error; }

private:
    const v1::Value* find(std::string_view name) const {
        const auto found = std::ranges::find(given_, name, &v1::Property::name);
        return found != given_.end() ? &found->value : nullptr;
    }

    Property as_used(const Property& port) const {
        return std::ranges::count(function_.generic, port.name) > 0 ? Property{port.name, kind_} : port;
    }

    Status fill_in() {
        for (const v1::Property& each : given_) {
            if (find_property(ports_, each.name) == nullptr) {
                return Problem{"it has no input " + in_quotes(each.name) +
                               hint(each.name, names_of(ports_, &Property::name))};
            }
        }
        for (std::size_t index = 0; index < ports_.size(); ++index) {
            const Result<Slot> slot = index < settings_ ? setting(ports_[index]) : input(as_used(ports_[index]));
            if (!slot) {
                return slot.problem();
            }
            call_.in[index] = *slot;
        }
        if (is_message(function_)) {
            const auto in = call_.in;
            const bool is_for_all = function_.name == "broadcast";
            const std::size_t name = is_for_all ? 1 : 2;
            call_.in = {to_slot(is_for_all), is_for_all ? 0 : in[1], 0, in[name], in[0], in[name + 1]};
        }
        return {};
    }

    Result<Slot> input(const Property& port) {
        const v1::Value* stated = find(port.name);
        return stated != nullptr           ? slot_of(call_.world, port, *stated)
               : port.kind == Kind::object ? 0
                                           : to_slot(port.kind, port.default_value(), call_.world.symbols);
    }

    /// A function gets one that picks something as its index.
    Result<Slot> setting(const Property& port) {
        const World& world = call_.world;
        const std::vector<std::string_view> choices =
            function_.derive == api::pick_actions    ? names_of(world.actions, &Action::name)
            : function_.derive == api::pick_contexts ? names_of(world.contexts, &InputContext::name)
                                                     : port.choices;
        if (choices.empty() && function_.derive != api::pick_contexts) {
            return input(port);
        }
        const bool is_kind = port.name == "kind" && !function_.generic.empty();
        const v1::Value* stated = find(port.name);
        const std::string wanted = is_kind             ? std::string(kind_info(kind_).name)
                                   : stated != nullptr ? stated->text()
                                                       : std::string(port.default_value().text());
        const auto chosen = std::ranges::find(choices, wanted);
        if (chosen == choices.end()) {
            return Problem{fmt::format("there is no {} {}{}", port.name, in_quotes(wanted), hint(wanted, choices))};
        }
        return is_kind ? static_cast<Slot>(kind_) : static_cast<Slot>(chosen - choices.begin());
    }

    Call call_;
    const Function& function_;
    const v1::Properties& given_;
    std::vector<Property> ports_;
    /// How many of the ports are.
    std::size_t settings_ = 0;
    Kind kind_ = Kind::number;
};

std::vector<v1::Value> call_now(Part& part, const Function& function, const v1::Properties& inputs) {
    part.tell_of_moves();
    Calling calling(part.world, function, inputs);
    std::vector<v1::Value> outputs = calling.run();
    if (part.queries_running == 0) {
        part.hide_the_doomed();
    }
    if (!calling.error().empty()) {
        part.fail(fmt::format("{}: {}", function.name, calling.error()));
    }
    return outputs;
}

} // namespace
} // namespace pinwheel::sdk

namespace pinwheel::v1 {

std::vector<Value> World::call(std::string_view node, const Properties& inputs) {
    const Function* function = find_function(node);
    if (function == nullptr || !sdk::can_be_called(*function)) {
        fail(function == nullptr
                 ? "there is no node " + in_quotes(node) + hint(node, names_of(functions(), &Function::name))
                 : fmt::format("the node {} has a meaning only in a graph", in_quotes(node)));
        return std::vector<Value>(max_call_slots);
    }
    // A move changes no table, and what it says is needed at once.
    if (function->has_entry && part_.queries_running > 0 && node != "move" && node != "move_3d") {
        part_.do_after_queries({}, [this, function, inputs] { sdk::call_now(part_, *function, inputs); });
        return std::vector<Value>(function->outputs.size());
    }
    return sdk::call_now(part_, *function, inputs);
}

} // namespace pinwheel::v1
