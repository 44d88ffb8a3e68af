#include "logic/api/table.h"

#include "logic/graph/graph.h"
#include "model/schema/compounds.h"

namespace pinwheel::api {

namespace {

std::vector<Kind> kinds_for(Kinds allowed) {
    if (allowed != Kinds::all) {
        return allowed == Kinds::items ? item_kinds({}) : field_kinds(false);
    }
    std::vector<Kind> all;
    for (const std::string_view name : variable_kind_names()) {
        all.push_back(find_kind(name)->kind);
    }
    return all;
}

} // namespace

Property number(const char* name, double preset, std::string_view help) {
    return {name, Kind::number, preset, help};
}

Property boolean(const char* name, bool preset, std::string_view help) {
    return {name, Kind::boolean, preset, help};
}

Property text(const char* name, const char* preset, std::string_view help) {
    return {name, Kind::text, preset, help};
}

Property asset(const char* name, std::string_view type, std::string_view help) {
    return Property{name, Kind::asset, {}, help}.of_type(type);
}

Property color(const char* name) {
    return {name, Kind::color};
}

Property object(const char* name) {
    return {name, Kind::object};
}

Property list(const char* name, std::string_view help) {
    return {name, Kind::list, {}, help};
}

Property key_setting() {
    return text("key", "Space", "By its place on the keyboard.").one_of(names_of(key_names(), &KeyName::name));
}

std::string pick_actions(const NodeSource& source, Signature& signature) {
    for (Property& setting : signature.settings) {
        if (setting.kind == Kind::text) {
            setting.choices = names_of(source.actions, &Action::name);
        }
    }
    return {};
}

std::string pick_contexts(const NodeSource& source, Signature& signature) {
    Property& setting = signature.settings.front();
    setting.choices = names_of(source.contexts, &InputContext::name);
    if (setting.choices.empty()) {
        return "the project has no input context; give an action one, under Input in the project's settings";
    }
    setting.preset = setting.choices.front();
    return {};
}

Entry& Entry::set_by(std::initializer_list<Property> settings) {
    function_.settings = settings;
    return *this;
}

Entry& Entry::takes(std::initializer_list<Property> inputs) {
    function_.inputs = inputs;
    return *this;
}

Entry& Entry::gives(std::initializer_list<Property> outputs) {
    PINWHEEL_ASSERT(outputs.size() <= max_call_slots);
    function_.outputs = outputs;
    return *this;
}

Entry& Entry::leaves_by(std::initializer_list<const char*> exits) {
    function_.exits.assign(exits.begin(), exits.end());
    return *this;
}

Entry& Entry::generic(std::initializer_list<std::string_view> ports, Kinds allowed) {
    return generic(ports, kinds_for(allowed));
}

Entry& Entry::generic(std::initializer_list<std::string_view> ports, std::span<const Kind> allowed) {
    function_.generic = ports;
    function_.settings.push_back(text("kind", "number", "Of its values. Linking one sets it.")
                                     .one_of(names_of(allowed, [](Kind kind) { return kind_info(kind).name; }))
                                     .quiet());
    return *this;
}

Entry& Entry::declares(Kinds allowed) {
    function_.declarable = kinds_for(allowed);
    return *this;
}

Entry& Entry::needs(std::string_view port) {
    function_.required = port;
    return *this;
}

Entry& Entry::only_in(TypeId graph) {
    function_.home = graph;
    return *this;
}

Entry& Entry::with_side_exits(std::initializer_list<std::string_view> exits) {
    function_.side_exits = exits;
    return *this;
}

Entry& Entry::derives(decltype(Function::derive) derive) {
    function_.derive = derive;
    return *this;
}

Entry& Entry::evaluates(decltype(Function::evaluate) evaluate) {
    function_.evaluate = evaluate;
    return *this;
}

Entry& Entry::performs(decltype(Function::perform) perform) {
    function_.perform = perform;
    return *this;
}

Entry& Entry::computes(Op op) {
    PINWHEEL_ASSERT(arithmetic_info(op)->arity() == function_.inputs.size());
    function_.op = op;
    function_.outputs = {{"result", arithmetic_info(op)->result()}};
    return *this;
}

Entry& Entry::bound_as(const char* name, std::initializer_list<std::string_view> outputs, std::string_view help) {
    function_.bindings.push_back({name, outputs, help});
    return *this;
}

Entry& Entry::in_lua(std::string_view code) {
    function_.in_lua = code;
    return *this;
}

Entry& Entry::calls(Reach reach, Native native, std::size_t arity) {
    // A function with code of its own for the compiler chooses its own arguments.
    PINWHEEL_ASSERT(function_.perform != nullptr || function_.evaluate != nullptr ||
                    arity == function_.settings.size() + function_.inputs.size());
    PINWHEEL_ASSERT(arity <= max_call_slots);
    function_.reach = reach;
    function_.native = native;
    return *this;
}

Entry Table::event(Event event, std::string_view name, std::string_view title, std::string_view help) {
    const Entry entry = value(name, title, help).leaves_by({"then"}).only_in(TypeId::behavior);
    functions_.back().event = event;
    return entry;
}

Entry Table::action(std::string_view name, std::string_view title, std::string_view help) {
    const Entry entry = value(name, title, help).leaves_by({"then"});
    functions_.back().has_entry = true;
    return entry;
}

Entry Table::value(std::string_view name, std::string_view title, std::string_view help) {
    Function& function = functions_.emplace_back();
    function.name = name;
    function.title = title;
    function.help = help;
    function.category = category_;
    return Entry(function);
}

std::vector<Function> Table::finish() && {
    for (Function& function : functions_) {
        if (function.bindings.empty() && function.in_lua.empty() && !function.event) {
            function.bindings.push_back({"game." + std::string(function.name)});
        }
        PINWHEEL_ASSERT(function.bindings.empty() || function.native != nullptr || function.op);
    }
    return std::move(functions_);
}

} // namespace pinwheel::api
