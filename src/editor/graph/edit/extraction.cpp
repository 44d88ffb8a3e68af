#include "editor/graph/edit/extraction.h"

#include "editor/graph/edit/group_edits.h"
#include "editor/graph/edit/lost_ports.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

using Nodes = std::set<std::size_t>;

/// Whether its outputs are worked out when they are read, so that a copy of it gives the same.
bool is_pure(const GraphNode& node) {
    return !node.function->event && !node.function->home && (!node.signature.has_entry || node.signature.listable);
}

/// The node as far as its outputs need it: with no flow, and setting nothing.
Json as_reader(const GraphNode& node) {
    Json record = *node.record;
    for (const Property& input : std::span(node.signature.inputs).subspan(node.needs().size())) {
        if (Json* stated = record.find("in")) {
            stated->erase(input.name);
        }
    }
    record.erase("set");
    record.erase("next");
    return record;
}

Json link_from(std::string_view node, std::string_view port) {
    return Json::object({{"from", fmt::format("{}.{}", node, port)}});
}

void set_input(Json& record, std::string_view name, Json value) {
    Json inputs = record["in"];
    inputs.set(name, std::move(value));
    record.set("in", std::move(inputs));
}

/// One side's ports, each for an output of the old graph or for a variable.
struct Ports {
    Json declared = Json::object();
    std::map<Output, std::string> outputs;
    std::vector<std::string> variables;

    const std::string& name_for(const Graph& graph, Output source) {
        const auto [entry, is_new] = outputs.try_emplace(source);
        const Property& port = graph.nodes[source.node].signature.outputs[source.port];
        for (int number = 1; is_new && (entry->second.empty() || declared.find(entry->second) != nullptr); ++number) {
            entry->second = number == 1 ? port.name : fmt::format("{}{}", port.name, number);
        }
        declared.set(entry->second, kind_info(port.kind).name);
        return entry->second;
    }

    void add_variable(const Property& variable) {
        declared.set(variable.name, kind_info(variable.kind).name);
        variables.push_back(variable.name);
    }
};

class Extraction {
public:
    Extraction(Transaction& transaction, const Asset& asset, std::span<const std::string> ids)
        : transaction_(transaction), asset_(asset), graph_(read_graph(transaction.project(), asset)) {
        const std::set<std::string_view> chosen(ids.begin(), ids.end());
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            if (chosen.contains(graph_.nodes[index].id())) {
                inside_.insert(index);
            }
        }
        take_own_values();
    }

    Result<std::string> run(const std::string& path) && {
        if (std::string objection = find_objection(); !objection.empty()) {
            return Problem{std::move(objection)};
        }
        const Asset inner = make_behavior(path);
        const Vec2 corner = to_vector((*node(head_).record)["pos"]).xy();
        const Rewiring rewiring = plan_rewiring();
        transaction_.put_asset(inner);
        return leave_call(path, corner, rewiring);
    }

private:
    /// What becomes of the old graph, noted before any of its records changes.
    struct Rewiring {
        std::vector<Port> arrivals;
        std::vector<std::pair<Port, std::string>> readers;
        std::vector<Json> kept;
        std::vector<std::string> gone;
        Json arguments = Json::object();
        Json onward;
    };

    const GraphNode& node(std::size_t index) const { return graph_.nodes[index]; }

    /// A value that only the selection reads goes with it.
    void take_own_values() {
        std::vector<int> readers_outside(graph_.nodes.size());
        for (const GraphNode& reader : graph_.nodes) {
            for (const std::optional<Output> source : reader.sources) {
                if (source) {
                    ++readers_outside[source->node];
                }
            }
        }
        for (std::vector<std::size_t> open(inside_.begin(), inside_.end()); !open.empty();) {
            const GraphNode& reader = node(open.back());
            open.pop_back();
            for (const std::optional<Output> source : reader.sources) {
                if (source && --readers_outside[source->node] == 0 && is_pure(node(source->node)) &&
                    !node(source->node).signature.has_entry && inside_.insert(source->node).second) {
                    open.push_back(source->node);
                }
            }
        }
    }

    std::string find_objection() {
        if (has_errors(graph_.problems) || !asset_.damage.empty()) {
            return "Mend this graph's errors first.";
        }
        Nodes heads;
        for (const std::size_t index : inside_) {
            if (node(index).function->home || node(index).record->find("machine") != nullptr) {
                return fmt::format("{} has to stay in this graph. Leave it out of the selection.",
                                   node(index).function->title);
            }
            if (node(index).signature.has_entry) {
                heads.insert(index);
            }
        }
        Nodes entered;
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            for (const std::optional<Target> target : node(index).targets) {
                if (target && inside_.contains(index)) {
                    heads.erase(target->node);
                } else if (target && inside_.contains(target->node)) {
                    entered.insert(target->node);
                }
            }
        }
        heads.merge(entered);
        if (heads.size() != 1) {
            return "Select one piece of flow, which begins at one node.";
        }
        head_ = *heads.begin();
        follow_flow(head_, false);
        return exits_.size() > 1 || leaves_aside_ || (!exits_.empty() && has_dead_end_)
                   ? "Select the flow to its end, or up to a node where all of its ways meet again."
                   : "";
    }

    void follow_flow(std::size_t index, bool aside) {
        const GraphNode& step = node(index);
        const auto last_linked = std::find_if(step.targets.rbegin(), step.targets.rend(),
                                              [](const auto& target) { return target.has_value(); });
        for (std::size_t exit = 0; exit < step.targets.size() && visited_.insert({index, exit, aside}).second; ++exit) {
            const std::optional<Target> target = step.targets[exit];
            const bool is_side = step.is("sequence")
                                     ? last_linked != step.targets.rend() && &step.targets[exit] != &*last_linked
                                     : std::ranges::count(step.function->side_exits, step.signature.exits[exit]) > 0;
            if (!target) {
                has_dead_end_ |= !aside && !is_side;
            } else if (inside_.contains(target->node)) {
                follow_flow(target->node, aside || is_side);
            } else {
                leaves_aside_ |= aside || is_side;
                exits_[*target] = (*step.record)["next"][step.signature.exits[exit]];
            }
        }
    }

    /// Adds the pure nodes behind `sources` on one side of the selection to `found`.
    void gather_pure(std::span<const std::optional<Output>> sources, bool in_selection, Nodes& found) const {
        for (const std::optional<Output> source : sources) {
            if (source && inside_.contains(source->node) == in_selection && is_pure(node(source->node)) &&
                found.insert(source->node).second) {
                gather_pure(node(source->node).needs(), in_selection, found);
            }
        }
    }

    Asset make_behavior(const std::string& path) {
        Nodes copied;
        for (const std::size_t index : inside_) {
            gather_pure(node(index).sources, false, copied);
        }
        Asset inner = make_asset(path);
        Records& nodes = inner.records(Section::nodes);
        Nodes all = inside_;
        all.insert(copied.begin(), copied.end());
        std::vector<Json> records;
        for (const std::size_t index : all) {
            records.push_back(copied.contains(index) ? as_reader(node(index)) : *node(index).record);
            nodes.insert(Json::object({{"id", node(index).id()}}));
        }
        declare_variables(inner, records);

        const std::string start = nodes.unused_id("start");
        for (auto record = records.begin(); const std::size_t index : all) {
            redirect_links(*record, node(index), all, start);
            record->erase("pos");
            *nodes.find(node(index).id()) = std::move(*record++);
        }
        find_results();
        add_frame(nodes, start);
        return inner;
    }

    void declare_variables(Asset& inner, std::span<const Json> records) {
        std::set<std::string> used;
        std::set<std::string> written;
        for (const Json& record : records) {
            for (std::string& name : variables_used_by(graph_, record)) {
                if (std::ranges::count(record["set"].items(), Json(name)) > 0) {
                    written.insert(name);
                }
                used.insert(std::move(name));
            }
        }
        for (const Property& variable : graph_.variables) {
            if (used.contains(variable.name)) {
                inner.records(Section::variables).insert(*asset_.records(Section::variables).find(variable.name));
                inputs_.add_variable(variable);
            }
            if (written.contains(variable.name)) {
                outputs_.add_variable(variable);
            }
        }
    }

    void redirect_links(Json& record, const GraphNode& moved, const Nodes& all, const std::string& start) {
        for (std::size_t port = 0; port < moved.sources.size(); ++port) {
            const std::optional<Output> source = moved.sources[port];
            const std::string& name = moved.signature.inputs[port].name;
            if (source && !all.contains(source->node) && record["in"].find(name) != nullptr) {
                set_input(record, name, link_from(start, inputs_.name_for(graph_, *source)));
            }
        }
        for (std::size_t exit = 0; exit < moved.targets.size(); ++exit) {
            if (moved.targets[exit] && !inside_.contains(moved.targets[exit]->node) && record.find("next") != nullptr) {
                record.find("next")->erase(moved.signature.exits[exit]);
            }
        }
    }

    /// Calls `visit` for each input, of a node that stays, that reads from an action that goes.
    template <typename Visit>
    void each_reader(Visit visit) const {
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            const GraphNode& reader = node(index);
            const auto sources = !inside_.contains(index)   ? std::span(reader.sources)
                                 : staying_.contains(index) ? reader.needs()
                                                            : decltype(reader.needs())();
            for (std::size_t port = 0; port < sources.size(); ++port) {
                if (sources[port] && inside_.contains(sources[port]->node) && !staying_.contains(sources[port]->node)) {
                    visit(Port{std::string(reader.id()), PortRole::input, reader.signature.inputs[port].name},
                          *sources[port]);
                }
            }
        }
    }

    void find_results() {
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            if (!inside_.contains(index)) {
                gather_pure(node(index).sources, true, staying_);
            }
        }
        each_reader([&](const Port&, Output source) { outputs_.name_for(graph_, source); });
    }

    /// Start, what gives the variables their values, and End.
    void add_frame(Records& nodes, const std::string& start) const {
        const auto add = [&](Json record) {
            std::string id = nodes.unused_id(record["type"].text());
            record.set("id", id);
            nodes.insert(std::move(record));
            return id;
        };
        std::string first(node(head_).id());
        if (!outputs_.declared.members().empty()) {
            Json end = Json::object({{"type", "end"}, {"ports", outputs_.declared}});
            for (const auto& [source, name] : outputs_.outputs) {
                set_input(end, name,
                          link_from(node(source.node).id(), node(source.node).signature.outputs[source.port].name));
            }
            const std::string reader = outputs_.variables.empty() ? "" : add(variables_node("get", outputs_.variables));
            for (const std::string& name : outputs_.variables) {
                set_input(end, name, link_from(reader, name));
            }
            first = add(Json::object(
                {{"type", "sequence"}, {"next", Json::object({{"a", first}, {"b", add(std::move(end))}})}}));
        }
        if (!inputs_.variables.empty()) {
            first = add(writer_of(inputs_.variables, start, first));
        }
        nodes.insert(Json::object({{"id", start},
                                   {"type", "start"},
                                   {"ports", inputs_.declared},
                                   {"next", Json::object({{"then", first}})}}),
                     id_of(*nodes.begin()));
    }

    static Json variables_node(const char* list, std::span<const std::string> names) {
        return Json::object({{"type", "variables"}, {list, Json::Array(names.begin(), names.end())}});
    }

    /// Sets each variable from the port of its name on `source`. `next` may be null.
    static Json writer_of(std::span<const std::string> names, std::string_view source, const Json& next) {
        Json record = variables_node("set", names);
        for (const std::string& name : names) {
            set_input(record, name, link_from(source, name));
        }
        if (!next.is_null()) {
            record.set("next", Json::object({{"then", next}}));
        }
        return record;
    }

    Rewiring plan_rewiring() const {
        Rewiring plan{.onward = exits_.empty() ? Json() : exits_.begin()->second};
        for (std::size_t index = 0; index < graph_.nodes.size(); ++index) {
            const GraphNode& old = node(index);
            for (std::size_t exit = 0; exit < old.targets.size() && !inside_.contains(index); ++exit) {
                if (old.targets[exit] && old.targets[exit]->node == head_) {
                    plan.arrivals.push_back({std::string(old.id()), PortRole::exit, old.signature.exits[exit]});
                }
            }
            if (staying_.contains(index)) {
                plan.kept.push_back(as_reader(old));
            }
            if (inside_.contains(index)) {
                plan.gone.emplace_back(old.id());
            }
        }
        each_reader([&](Port reader, Output source) {
            plan.readers.emplace_back(std::move(reader), outputs_.outputs.at(source));
        });
        for (const auto& [source, name] : inputs_.outputs) {
            plan.arguments.set(
                name, link_from(node(source.node).id(), node(source.node).signature.outputs[source.port].name));
        }
        return plan;
    }

    std::string leave_call(const std::string& path, Vec2 corner, const Rewiring& plan) {
        for (const std::string& id : plan.gone) {
            transaction_.remove(node_address(asset_, id));
        }
        for (const Json& record : plan.kept) {
            transaction_.insert(asset_.path, Section::nodes, record);
        }
        Json call = Json::object({{"type", "run_behavior"}, {"behavior", path}, {"in", plan.arguments}});
        const std::string reader =
            inputs_.variables.empty()
                ? ""
                : add_node(transaction_, asset_, variables_node("get", inputs_.variables), corner + Vec2{-170, 60});
        for (const std::string& name : inputs_.variables) {
            set_input(call, name, link_from(reader, name));
        }
        std::string id = add_node(transaction_, asset_, std::move(call), corner);
        const Json next =
            outputs_.variables.empty()
                ? plan.onward
                : add_node(transaction_, asset_, writer_of(outputs_.variables, id, plan.onward), corner + Vec2{220, 0});
        if (!next.is_null()) {
            transaction_.set(node_address(asset_, id), {"next", "then"}, next);
        }
        for (const Port& exit : plan.arrivals) {
            transaction_.set(node_address(asset_, exit.node), keys_of(exit), id);
        }
        for (const auto& [input, name] : plan.readers) {
            transaction_.set(node_address(asset_, input.node), keys_of(input), link_from(id, name));
        }
        return id;
    }

    Transaction& transaction_;
    const Asset& asset_;
    Graph graph_;
    Nodes inside_;
    /// Those of them that are also read outside, and so stay there too.
    Nodes staying_;
    std::size_t head_ = 0;

    /// Where the flow goes on outside, and what a record says for that.
    std::map<Target, Json> exits_;
    std::set<std::tuple<std::size_t, std::size_t, bool>> visited_;
    bool has_dead_end_ = false;
    bool leaves_aside_ = false;

    Ports inputs_;
    Ports outputs_;
};

} // namespace

Result<std::string> extract_behavior(Transaction& transaction, const Asset& graph, std::span<const std::string> ids,
                                     const std::string& path) {
    keep_layout(transaction, graph);
    return Extraction(transaction, graph, ids).run(path);
}

} // namespace pinwheel
