#include "editor/graph/edit/variable_edits.h"

#include "editor/graph/edit/lost_ports.h"
#include "editor/graph/edit/node_edits.h"
#include "model/outline.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr auto formula_words = std::to_array<std::string_view>({"and", "or", "not", "true", "false", "dt", "pi"});

Address variable_address(const Asset& behavior, const std::string& name) {
    return {behavior.path, Section::variables, name};
}

/// Works on words rather than on a parsed formula, so that one with a mistake in it is kept in step too.
std::string with_name_replaced(std::string_view formula, std::string_view from, std::string_view to) {
    std::string result;
    while (!formula.empty()) {
        const auto length = std::ranges::find_if_not(formula, is_identifier_character) - formula.begin();
        const std::string_view word = formula.substr(0, std::max<std::size_t>(length, 1));
        formula.remove_prefix(word.size());
        const std::size_t next = formula.find_first_not_of(" \t\n");
        const bool is_call = next != std::string_view::npos && formula[next] == '(';
        result += word == from && !is_call ? to : word;
    }
    return result;
}

bool formula_mentions(const Json& node, std::string_view name) {
    const std::string_view formula = node["formula"].text();
    return node["type"].text() == "expression" && with_name_replaced(formula, name, "") != formula;
}

bool lists(const Json& node, std::string_view name) {
    return std::ranges::count(node["get"].items(), Json(name)) + std::ranges::count(node["set"].items(), Json(name)) >
           0;
}

/// The nodes of one graph that use a variable.
struct Users {
    const Asset* graph = nullptr;
    /// Those that have it as a port.
    NodeIds listing{};
    NodeIds formulas{};
};

std::vector<Users> users_of(const Project& project, const Asset& behavior, std::string_view name) {
    std::vector<Users> all;
    for (const auto& [path, graph] : project.assets) {
        Users users{&graph};
        const bool at_home = &graph == &behavior;
        for (const Json& node : graph.records(Section::nodes)) {
            const std::string_view type = node["type"].text();
            const bool reaches =
                type == "properties" ? node["behavior"].text() == behavior.path : at_home && type == "variables";
            if ((reaches && lists(node, name)) || (type == "run_machine" && node["machine"].text() == behavior.path)) {
                users.listing.emplace(id_of(node));
            } else if (at_home && formula_mentions(node, name)) {
                users.formulas.emplace(id_of(node));
            }
        }
        if (!users.listing.empty() || !users.formulas.empty()) {
            all.push_back(std::move(users));
        }
    }
    return all;
}

/// A value that the behaviour's asset, an object or an instance gives the variable.
struct Override {
    Address at;
    /// The last is the variable's name.
    KeyPath keys;
    Json value;
};

std::vector<Override> overrides_of(const Project& project, const Asset& behavior, const std::string& name) {
    std::vector<Override> found;
    const auto note = [&](const Json& layer, Address at, KeyPath keys) {
        if (const Json* value = layer["props"].find(name)) {
            keys.insert(keys.end(), {"props", name});
            found.push_back({std::move(at), std::move(keys), *value});
        }
    };
    note(behavior.fields, {behavior.path}, {});
    for (const auto& [path, holder] : project.assets) {
        for (const Placed& object : outline_of(project, holder).objects) {
            if (object.asset != &behavior) {
                continue;
            }
            if (!object.is_content()) {
                note(*object.record, {path, Section::objects, object.id}, {});
            } else if (object.edited_here) {
                const std::size_t slash = object.id.find('/');
                note(*object.edits.back(), {path, Section::objects, object.id.substr(0, slash)},
                     {"edits", object.id.substr(slash + 1)});
            }
        }
    }
    return found;
}

std::string rename_objection(const Asset& behavior, const std::string& name) {
    if (behavior.records(Section::variables).find(name) != nullptr) {
        return fmt::format("there already is a variable {}", in_quotes(name));
    }
    if (std::ranges::count(formula_words, name) > 0) {
        return fmt::format("{} has a meaning of its own in formulas; give the variable another name", in_quotes(name));
    }
    for (const Json& node : behavior.records(Section::nodes)) {
        if (formula_mentions(node, name) && node["in"].find(name) != nullptr) {
            return fmt::format("the formula of {} already has an input {}", in_quotes(id_of(node)), in_quotes(name));
        }
    }
    return variable_name_objection(name);
}

void rename_ports(Transaction& transaction, const Users& users, const std::string& from, const std::string& to) {
    const Records& nodes = users.graph->records(Section::nodes);
    for (const std::string& id : users.formulas) {
        transaction.set(node_address(*users.graph, id), {"formula"},
                        with_name_replaced((*nodes.find(id))["formula"].text(), from, to));
    }
    for (const std::string& id : users.listing) {
        const Json& node = *nodes.find(id);
        rename_port(transaction, *users.graph, {id, PortRole::input, from}, to);
        if (lists(node, from)) {
            rename_port(transaction, *users.graph, {id, PortRole::output, from}, to);
        }
        for (const std::string list : {"get", "set"}) {
            Json::Array names(node[list].items().begin(), node[list].items().end());
            std::ranges::replace(names, Json(from), Json(to));
            store_list(transaction, node_address(*users.graph, id), list, std::move(names));
        }
    }
}

/// Runs `change` on the declaration, and then drops what no longer fits from the graphs that used it.
template <typename Change>
void redeclare(Transaction& transaction, const Asset& behavior, const std::string& name, Change change) {
    std::vector<Users> all = users_of(transaction.project(), behavior, name);
    for (const Users& users : all) {
        keep_layout(transaction, *users.graph);
    }
    change();
    for (Users& users : all) {
        users.listing.merge(users.formulas);
        drop_lost_ports(transaction, *users.graph, users.listing);
    }
}

} // namespace

std::string add_variable(Transaction& transaction, const Asset& behavior) {
    std::string name = "variable";
    for (int number = 2; !rename_objection(behavior, name).empty(); ++number) {
        name = fmt::format("variable{}", number);
    }
    transaction.insert(behavior.path, Section::variables, Json::object({{"id", name}, {"kind", "number"}}));
    return name;
}

Status rename_variable(Transaction& transaction, const Asset& behavior, const std::string& from,
                       const std::string& to) {
    if (from == to) {
        return {};
    }
    if (std::string objection = rename_objection(behavior, to); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    for (Override& given : overrides_of(transaction.project(), behavior, from)) {
        transaction.erase(given.at, given.keys);
        given.keys.back() = to;
        transaction.set(given.at, given.keys, std::move(given.value));
    }
    for (const Users& users : users_of(transaction.project(), behavior, from)) {
        rename_ports(transaction, users, from, to);
    }
    Json record = *behavior.records(Section::variables).find(from);
    record.set("id", to);
    transaction.insert(behavior.path, Section::variables, std::move(record), from);
    transaction.remove(variable_address(behavior, from));
    return {};
}

void retype_variable(Transaction& transaction, const Asset& behavior, const std::string& name, Kind kind) {
    const KindInfo& info = kind_info(kind);
    for (const Override& given : overrides_of(transaction.project(), behavior, name)) {
        if (!info.accepts(given.value)) {
            transaction.erase(given.at, given.keys);
        }
    }
    redeclare(transaction, behavior, name, [&] {
        transaction.set(variable_address(behavior, name), {"kind"}, info.name);
        if (!info.accepts((*behavior.records(Section::variables).find(name))["value"])) {
            transaction.erase(variable_address(behavior, name), {"value"});
        }
    });
}

Status reshape_variable(Transaction& transaction, const Asset& behavior, const std::string& name,
                        const FieldChange& change) {
    const Json declared = (*behavior.records(Section::variables).find(name))["value"];
    if (std::string objection = field_change_objection(declared, change); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    // A value that does not state a field follows the declaration in it, which is right for a new one and a new kind.
    const FieldChange in_overrides{change.from, change.to == change.from ? "" : change.to};
    for (const Override& given : overrides_of(transaction.project(), behavior, name)) {
        if (given.value.find(change.from) != nullptr) {
            transaction.set(given.at, given.keys, with_field_changed(given.value, in_overrides));
        }
    }
    transaction.set(variable_address(behavior, name), {"value"}, with_field_changed(declared, change));
    return {};
}

void remove_variable(Transaction& transaction, const Asset& behavior, const std::string& name) {
    for (const Override& given : overrides_of(transaction.project(), behavior, name)) {
        transaction.erase(given.at, given.keys);
    }
    redeclare(transaction, behavior, name, [&] { transaction.remove(variable_address(behavior, name)); });
}

} // namespace pinwheel
