#include "random_game.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

class GraphMaker {
public:
    GraphMaker(Random& random, bool ordered) : random_(random), ordered_(ordered) {}

    std::string make() {
        for (const char* event : {"on_start", "on_update", "on_update", "on_timer", "on_collision_enter"}) {
            flows_.clear();
            const Json first = flow(3);
            add(event, event == std::string_view("on_timer") ? Json::object({{"seconds", 0.04}}) : Json::object())
                .set("next", Json::object({{"then", first}}));
        }
        const auto variable = [](const char* id, const char* kind) {
            return Json::object({{"id", id}, {"kind", kind}});
        };
        return json_line(
            Json::object({{"variables", Json::array({variable("p", "number"), variable("q", "number"),
                                                     variable("word", "text"), variable("pal", "object")})},
                          {"nodes", nodes_}}));
    }

private:
    const char* pick(std::initializer_list<const char*> options) {
        return options.begin()[random_.below(options.size())];
    }

    Json& add(const char* type, Json record = Json::object()) {
        record.set("id", std::to_string(nodes_.size()));
        record.set("type", type);
        return nodes_.emplace_back(std::move(record));
    }

    Json link(const char* type, const std::string& port, Json record = Json::object()) {
        return Json::object({{"from", std::string(add(type, std::move(record))["id"].text()) + '.' + port}});
    }

    static Json with(std::initializer_list<Json::Member> inputs, Json record = Json::object()) {
        record.set("in", Json::object(inputs));
        return record;
    }

    static Json listing(const char* list, const char* name) { return Json::object({{list, Json::array({name})}}); }

    Json other_object() {
        switch (random_.below(8)) {
        case 0: return link("variables", "pal", listing("get", "pal"));
        case 1: return link("self", "object");
        case 2: return link("owner", "object");
        default: return link("find", "object", with({{"name", pick({"o1", "o2", "o3", "o17"})}}));
        }
    }

    const char* field() { return pick({"x", "y", "x", "y", "rotation", "velocity_x", "scale_y", "width"}); }

    Json number(int depth) {
        const char* name = field();
        switch (depth == 0 ? random_.below(4) : random_.below(12)) {
        case 0: return static_cast<double>(random_.below(21)) - 10;
        case 1: return link("variables", "p", listing("get", "p"));
        case 2: return link("properties", name, listing("get", name));
        case 3:
            if (dice_.is_null() || random_.below(3) == 0) {
                dice_ = link("random", "value", with({{"min", -9}, {"max", 9}}));
            }
            return dice_;
        case 4: return link("axis", "value");
        case 5:
            switch (random_.below(6)) {
            case 0: return link("get_position", "world_x");
            case 1:
                return link("properties", "q",
                            with({{"object", other_object()}},
                                 Json::object({{"get", Json::array({"q"})}, {"behavior", "a.behavior.json"}})));
            default: return link("properties", name, with({{"object", other_object()}}, listing("get", name)));
            }
        default:
            return formula(pick({"u + v", "u - v * q", "u / v", "u % v", "min(u, v) + max(u, q)", "abs(u) - sign(v)",
                                 "clamp(u, -5, v)", "sqrt(u) + floor(v)", "round(u) * ceil(-v)", "sin(u) * cos(v)",
                                 "atan2(u, v)", "u ^ v", "if(u < v, p, q)"}),
                           depth - 1);
        }
    }

    Json formula(const char* text, int depth) {
        return link("expression", "result",
                    with({{"u", number(depth)}, {"v", number(depth)}}, Json::object({{"formula", text}})));
    }

    Json ordered_action() {
        switch (random_.below(7)) {
        case 0:
            return with({{"dx", number(1)}, {"dy", number(1)}}, Json::object({{"type", "move"}, {"collide", true}}));
        case 1: return with({{"points", number(1)}}, Json::object({{"type", "add_score"}}));
        case 2: return with({{"object", other_object()}}, Json::object({{"type", "destroy"}}));
        case 3:
            // Spread out, or every new collider would touch all the others.
            return with({{"asset", "dot.collider.json"},
                         {"x", number(1)},
                         {"y", link("random", "value", with({{"max", 90000}}))}},
                        Json::object({{"type", "spawn"}}));
        case 4:
            return with({{"object", other_object()}, {"enabled", formula("u < v", 0)}},
                        Json::object({{"type", "properties"}, {"set", Json::array({"enabled"})}}));
        default:
            return with({{"word", link("random", "value")}},
                        Json::object({{"type", "variables"}, {"set", Json::array({"word"})}}));
        }
    }

    Json action() {
        const auto setting = [](const char* type, const char* name, const Json& value) {
            return with({{name, value}}, Json::object({{"type", type}, {"set", Json::array({name})}}));
        };
        switch (random_.below(ordered_ ? 9 : 6)) {
        case 0:
        case 1: {
            const char* name = pick({"p", "q"});
            return setting("variables", name, number(2));
        }
        case 2: return setting("variables", "pal", other_object());
        case 3: return with({{"dx", number(1)}, {"dy", number(1)}}, Json::object({{"type", "move"}}));
        case 4:
        case 5: {
            const char* name = field();
            Json value = number(2);
            return setting("properties", name, value.is_number() ? Json(std::abs(value.number())) : value);
        }
        default: return ordered_action();
        }
    }

    /// The id of a flow's first node. Now and then it is one made earlier, so that flows meet.
    Json flow(int depth) {
        if (!flows_.empty() && random_.below(5) == 0) {
            return flows_[random_.below(flows_.size())];
        }
        Json record;
        const std::size_t shape = depth == 0 ? 9 : random_.below(4);
        if (shape == 0 || shape == 1) {
            record = with({{"condition", formula(pick({"u < v", "u >= v or p == q", "not u > v and p != 3"}), 1)}},
                          Json::object({{"type", "branch"}}));
            record.set("next", Json::object({{"true", flow(depth - 1)}, {"false", flow(depth - 1)}}));
        } else if (shape == 2) {
            record = Json::object(
                {{"type", "sequence"}, {"next", Json::object({{"a", flow(depth - 1)}, {"b", flow(depth - 1)}})}});
        } else {
            record = action();
            if (depth > 0) {
                record.set("next", Json::object({{"then", flow(depth - 1)}}));
            }
        }
        const std::string type(record["type"].text());
        return flows_.emplace_back(add(type.c_str(), std::move(record))["id"]);
    }

    Random& random_;
    bool ordered_;
    Json::Array nodes_;
    Json::Array flows_;
    Json dice_;
};

} // namespace

RandomGame random_game(Random& random, int instances, bool ordered) {
    RandomGame game{.files = {{"a.behavior.json", GraphMaker(random, ordered).make()}, {"dot.collider.json", "{}"}}};
    // In some games the owners are of several types, or shared, so that they do not lie side by side.
    const bool mixed = random.below(2) == 0;
    const bool shared = random.below(8) == 0;
    for (int i = 0; i < instances; ++i) {
        const char* type = !mixed || random.below(4) > 0 ? "sprite" : random.below(2) == 0 ? "collider" : "group";
        const std::size_t x = random.below(900);
        const std::size_t y = random.below(900);
        const bool enabled = !mixed || random.below(10) > 0;
        game.objects += fmt::format(R"({{"id": "o{0}", "type": "{1}", "pos": [{2}, {3}], "props": {{"enabled": {4}}}}},
            {{"id": "b{0}", "parent": "o{5}", "asset": "a.behavior.json", "props": {{"p": {6}}}}},)",
                                    i, type, x, y, enabled, shared ? i / 2 : i, random.below(10));
        if (ordered) {
            game.objects += fmt::format(R"({{"id": "c{0}", "parent": "o{0}", "type": "collider"}},)", i);
        }
    }
    return game;
}

} // namespace pinwheel
