#include "logic/graph/graph.h"

#include "model/check.h"
#include "model/check_values.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

class GraphReader {
public:
    GraphReader(const Project& project, const Asset& behavior)
        : project_(project), graph_(graph_scope(project, behavior)) {}

    Graph read() && {
        const Records& records = graph_.asset->records(Section::nodes);
        if (records.size() > max_graph_nodes) {
            graph_.problems.push_back(
                {fmt::format("a graph may have {} nodes at most", max_graph_nodes), graph_.asset->path, 1});
            return std::move(graph_);
        }
        graph_.nodes.reserve(records.size());
        for (const Json& record : records) {
            add_node(record);
        }
        for (GraphNode& node : graph_.nodes) {
            // Without its ports, every link of the node would be one more complaint about the same mistake.
            if (sound_[index_.at(node.id())]) {
                link_inputs(node);
                link_exits(node);
                check_required(node);
            }
        }
        find_data_cycles();
        find_doubles();
        return std::move(graph_);
    }

private:
    void complain(const GraphNode& node, std::string message, Severity severity = Severity::error) {
        if (!message.empty()) {
            graph_.problems.push_back(graph_.problem_at(node, std::move(message), severity));
        }
    }

    void add_node(const Json& record) {
        index_.emplace(ids_.emplace_back(id_of(record)), graph_.nodes.size());
        GraphNode& node = graph_.nodes.emplace_back(GraphNode{&record, find_function(record["type"].text())});
        std::string objection;
        if (node.function == nullptr) {
            const std::string_view type = record["type"].text();
            objection = fmt::format("there is no node type {}{}", in_quotes(type),
                                    hint(type, names_of(functions(), &Function::name)));
        } else {
            node.signature = graph_.signature_of(*node.function, record, &objection);
            node.sources.resize(node.signature.inputs.size());
            node.targets.resize(node.signature.exits.size());
            check_settings(node);
            complain(node, node.signature.warning, Severity::warning);
            if (node.function->home && !graph_.asset->is(*node.function->home)) {
                objection = fmt::format("{} belongs in a {}", node.function->title,
                                        lower_case(type_info(*node.function->home).title));
            }
        }
        sound_.push_back(objection.empty());
        complain(node, std::move(objection));
    }

    void check_settings(const GraphNode& node) {
        const Json& record = *node.record;
        std::vector<std::string_view> known = names_of(node.signature.settings, &Property::name);
        known.insert(known.end(), {"id", "type", "in", "next", "pos", "collapsed", "hidden"});
        if (!node.signature.declarable.empty()) {
            known.emplace_back("ports");
        }
        if (node.signature.listable) {
            known.insert(known.end(), {"get", "set"});
        }
        Problems unknown;
        warn_of_unknown_keys(record, known, "setting", {}, unknown);
        for (Problem& problem : unknown) {
            complain(node, std::move(problem.message), Severity::warning);
        }
        for (const Property& setting : node.signature.settings) {
            if (const Json* value = record.find(setting.name)) {
                complain(node, value_objection(project_, setting, *value));
            }
        }
        for (const Property& look : {Property{"collapsed", Kind::boolean}, Property{"hidden", Kind::list}}) {
            if (const Json* value = record.find(look.name)) {
                complain(node, value_objection(project_, look, *value), Severity::warning);
            }
        }
        for (const std::string_view key : {"in", "next"}) {
            if (const Json* value = record.find(key); value != nullptr && !value->is_object()) {
                complain(node, fmt::format("\"{}\" is {}; expected ports by name, in braces", key, describe(*value)));
            }
        }
        if (const Json* position = record.find("pos")) {
            complain(node, value_objection(project_, {"layout", Kind::vector}, *position), Severity::warning);
        }
    }

    std::optional<std::size_t> node_called(const GraphNode& from, std::string_view id) {
        const auto found = index_.find(id);
        if (found == index_.end()) {
            complain(from, fmt::format("there is no node {}{}", in_quotes(id), hint(id, ids_)));
            return std::nullopt;
        }
        return sound_[found->second] ? std::optional(found->second) : std::nullopt;
    }

    void link_inputs(GraphNode& node) {
        const std::vector<Property>& ports = node.signature.inputs;
        const Json& stated = (*node.record)["in"];
        for (const auto& [name, value] : stated.members()) {
            const Property* port = find_property(ports, name);
            if (port == nullptr) {
                complain(node, fmt::format("there is no input {}{}", in_quotes(name),
                                           hint(name, names_of(ports, &Property::name))));
            } else if (const Json* from = value.find("from")) {
                node.sources[port - ports.data()] = source_for(node, *port, from->text());
            } else {
                complain(node, value_objection(project_, *port, value));
            }
        }
        // In a formula, a mistyped variable would otherwise pass for an input that is 0.
        for (const Property& port : node.function->name == "expression" ? ports : std::span<const Property>()) {
            if (stated.find(port.name) == nullptr) {
                complain(node,
                         fmt::format("{} is no variable, and as an input it has no link or value{}",
                                     in_quotes(port.name),
                                     hint(port.name, names_of(graph_.variables, &Property::name))),
                         Severity::warning);
            }
        }
    }

    std::optional<Output> source_for(const GraphNode& node, const Property& port, std::string_view from) {
        const std::size_t dot = from.find('.');
        if (dot == std::string_view::npos) {
            complain(node, fmt::format(R"(the link to {} should read {{"from": "node.port"}})", in_quotes(port.name)));
            return std::nullopt;
        }
        const std::optional<std::size_t> source = node_called(node, from.substr(0, dot));
        if (!source) {
            return std::nullopt;
        }
        const std::vector<Property>& outputs = graph_.nodes[*source].signature.outputs;
        const std::string_view name = from.substr(dot + 1);
        const Property* output = find_property(outputs, name);
        if (output == nullptr) {
            complain(node, fmt::format("{} has no output {}{}", in_quotes(from.substr(0, dot)), in_quotes(name),
                                       hint(name, names_of(outputs, &Property::name))));
        } else if (!can_link(output->kind, port.kind)) {
            complain(node, fmt::format("the input {} is of kind {}, but {} is of kind {}", in_quotes(port.name),
                                       kind_info(port.kind).name, in_quotes(from), kind_info(output->kind).name));
        } else {
            return Output{*source, static_cast<std::size_t>(output - outputs.data())};
        }
        return std::nullopt;
    }

    void link_exits(GraphNode& node) {
        const std::vector<std::string>& exits = node.signature.exits;
        for (const auto& [name, value] : (*node.record)["next"].members()) {
            const auto exit = std::ranges::find(exits, name);
            if (exit == exits.end()) {
                complain(node, fmt::format("flow cannot leave by {}{}", in_quotes(name), hint(name, names_of(exits))));
            } else if (!value.is_text()) {
                complain(node, fmt::format("{} is {}; expected a node's id", in_quotes(name), describe(value)));
            } else {
                node.targets[exit - exits.begin()] = target_for(node, name, value.text());
            }
        }
    }

    std::optional<Target> target_for(const GraphNode& node, std::string_view exit, std::string_view to) {
        const std::string_view id = to.substr(0, to.find('.'));
        const std::optional<std::size_t> target = node_called(node, id);
        if (!target) {
            return std::nullopt;
        }
        const GraphNode& next = graph_.nodes[*target];
        const std::vector<std::string>& entries = next.signature.entries;
        const std::string_view name = to.substr(std::min(id.size() + 1, to.size()));
        const auto entry = std::ranges::find(entries, name);
        if (!next.signature.has_entry) {
            complain(node, fmt::format("flow cannot enter {}", in_quotes(id)));
        } else if (entries.empty() ? id != to : entry == entries.end()) {
            complain(node, fmt::format("{} has no entry {}{}", in_quotes(id), in_quotes(name),
                                       hint(name, names_of(entries))));
        } else if (const std::string_view objection = flow_objection(*node.function, exit, *next.function);
                   !objection.empty()) {
            complain(node, std::string(objection));
        } else {
            return Target{*target, static_cast<std::size_t>(entry - entries.begin())};
        }
        return std::nullopt;
    }

    void check_required(const GraphNode& node) {
        const std::string_view port = node.signature.required;
        const Json& record = *node.record;
        if (!port.empty() && record["next"].find(port) == nullptr && record["in"][port].find("from") == nullptr) {
            complain(node, fmt::format("{} needs a link", in_quotes(port)));
        }
    }

    void find_doubles() {
        std::map<std::string_view, std::string_view> firsts;
        for (const GraphNode& node : graph_.nodes) {
            const bool is_start_state = node.is("state") && (*node.record)["start"].boolean();
            if (is_start_state || node.is("start") || node.is("end")) {
                if (const auto [first, is_new] = firsts.emplace(node.function->name, node.id()); !is_new) {
                    complain(node, fmt::format("a graph has one {}, and {} is that already",
                                               is_start_state ? "start state" : node.function->title,
                                               in_quotes(first->second)));
                }
            }
        }
    }

    void find_data_cycles() {
        enum class Mark : std::uint8_t { unseen, open, done };
        std::vector<Mark> marks(graph_.nodes.size(), Mark::unseen);
        for (std::size_t start = 0; start < marks.size(); ++start) {
            // The way down from `start`: each node, with the next of its inputs to follow.
            std::vector<Output> path;
            if (marks[start] == Mark::unseen) {
                path.push_back({start, 0});
            }
            while (!path.empty()) {
                const GraphNode& node = graph_.nodes[path.back().node];
                const std::size_t next = path.back().port++;
                marks[path.back().node] = next < node.needs().size() ? Mark::open : Mark::done;
                if (next >= node.needs().size()) {
                    path.pop_back();
                } else if (const std::optional<Output> source = node.needs()[next]) {
                    if (marks[source->node] == Mark::open) {
                        complain(node, fmt::format("its value depends on itself, through {}",
                                                   in_quotes(graph_.nodes[source->node].id())));
                    } else if (marks[source->node] == Mark::unseen) {
                        path.push_back({source->node, 0});
                    }
                }
            }
        }
    }

    const Project& project_;
    Graph graph_;
    std::vector<std::string_view> ids_;
    std::unordered_map<std::string_view, std::size_t> index_;
    /// Whether each node's signature could be worked out.
    std::vector<bool> sound_;
};

} // namespace

std::span<const std::optional<Output>> GraphNode::needs() const {
    if (signature.listable) {
        return std::span(sources).first(function->inputs.size());
    }
    return signature.has_entry ? std::span<const std::optional<Output>>() : sources;
}

Signature Graph::signature_of(const Function& function, const Json& record, std::string* objection) const {
    Signature signature = static_cast<const Signature&>(function);
    if (!function.generic.empty()) {
        const Kind kind = find_kind(function.settings.back().or_default(record["kind"]).text())->kind;
        for (std::vector<Property>* ports : {&signature.settings, &signature.inputs, &signature.outputs}) {
            for (Property& port : *ports) {
                if (std::ranges::count(function.generic, port.name) > 0 && port.kind != kind) {
                    port = {.name = port.name, .kind = kind, .help = port.help};
                }
            }
        }
    }
    if (function.derive != nullptr) {
        std::string found =
            function.derive({*project, *asset, controls->actions, controls->contexts, variables, record}, signature);
        if (objection != nullptr) {
            *objection = std::move(found);
        }
    }
    return signature;
}

std::optional<std::size_t> Graph::find_type(std::string_view type) const {
    const auto found = std::ranges::find_if(nodes, [&](const GraphNode& node) { return node.is(type); });
    return found == nodes.end() ? std::nullopt : std::optional<std::size_t>(found - nodes.begin());
}

Problem Graph::problem_at(const GraphNode& node, std::string message, Severity severity) const {
    return {std::move(message), asset->path, node.record->line(), std::string(node.id()), severity};
}

Graph graph_scope(const Project& project, const Asset& behavior) {
    return {.project = &project,
            .asset = &behavior,
            .variables = behavior.variables(),
            .controls = std::make_shared<const Controls>(read_controls(project))};
}

Graph read_graph(const Project& project, const Asset& behavior) {
    return GraphReader(project, behavior).read();
}

} // namespace pinwheel
