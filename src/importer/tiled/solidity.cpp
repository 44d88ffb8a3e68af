#include "importer/tiled/solidity.h"

#include "importer/tiled/wang_sets.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// A layer that fills this much of its map is a floor or a backdrop.
constexpr double floor_cover = 0.75;

std::string singular(std::string word) {
    if (word.ends_with("ies")) {
        word.replace(word.size() - 3, 3, "y");
    } else if (word.size() > 1 && word.ends_with('s') && !word.ends_with("ss")) {
        word.pop_back();
    }
    return word;
}

/// Whether `name` has one of the words in `wanted`, or its plural, in any letter case.
bool mentions(std::string_view name, std::string_view wanted) {
    std::string spaced;
    for (bool follows_small = false; const char byte : name) {
        const bool is_small = byte >= 'a' && byte <= 'z';
        const bool is_capital = byte >= 'A' && byte <= 'Z';
        spaced.append(is_capital && follows_small ? " " : "").push_back(is_small || is_capital ? byte : ' ');
        follows_small = is_small;
    }
    const std::vector<std::string_view> known = words_of(wanted);
    return std::ranges::any_of(words_of(spaced), [&](std::string_view word) {
        return std::ranges::count(known, singular(lower_case(word))) > 0;
    });
}

bool is_mostly_shaped(const SurveyedLayer& layer) {
    return layer.shaped * 2 > layer.tiles;
}

/// For a map in which nothing else is solid.
void choose_ground(std::span<SurveyedLayer> layers) {
    const bool has_floor = std::ranges::any_of(layers, [](const SurveyedLayer& layer) {
        return layer.solidity == Solidity::unknown && layer.cover >= floor_cover;
    });
    const auto rank = [](const SurveyedLayer& layer) {
        return std::pair(mentions(layer.map->name(), "ground terrain"), layer.tiles);
    };
    SurveyedLayer* best = nullptr;
    for (SurveyedLayer& layer : layers) {
        // Seen from above, a few shapes are the trunks of trees. Seen from the side, they are the slopes among boxes.
        if (layer.solidity == Solidity::unknown && layer.may_be_ground && layer.tiles > 0 &&
            layer.cover < floor_cover && (layer.shaped == 0 || !has_floor) &&
            (best == nullptr || rank(layer) > rank(*best))) {
            best = &layer;
        }
    }
    if (best != nullptr) {
        best->solidity = Solidity::solid;
    }
}

} // namespace

Solidity stated_solidity(const Element& owner) {
    Solidity stated = Solidity::unknown;
    const auto consider = [&](std::string_view written, const Json& value) {
        const std::string name = lower_case(written);
        const auto is_among = [&](std::string_view names) { return std::ranges::count(words_of(names), name) > 0; };
        const bool is_on = value.boolean() || value.text() == "true";
        const bool is_off = !value.boolean(true) || value.text() == "false";
        if (stated == Solidity::trigger || (is_on && is_among("trigger sensor issensor"))) {
            stated = Solidity::trigger;
        } else if ((is_on || is_off) && is_among("solid collide collides collidable collision collider blocked")) {
            stated = is_on ? Solidity::solid : Solidity::scenery;
        } else if ((is_on && name == "static") || (name == "bodytype" && !value.text().empty())) {
            stated = Solidity::solid;
        }
    };
    for (const Json& property : owner.json()["properties"].items()) {
        consider(property["name"].text(), property["value"]);
    }
    for (const auto& [name, value] : owner.json()["properties"].members()) {
        consider(name, value);
    }
    return stated;
}

Solidity named_solidity(std::string_view name) {
    if (mentions(name, "background backdrop bg back behind sky cloud deco decor decoration detail scenery shadow "
                       "shading fringe above overlay no non")) {
        return Solidity::scenery;
    }
    if (mentions(name, "solid wall platform obstacle collision collider bound")) {
        return Solidity::solid;
    }
    const bool is_touched = mentions(name, "coin gem diamond star key fruit item pickup collectible collectable "
                                           "ladder spike lava hazard trap trigger goal exit checkpoint");
    return is_touched ? Solidity::trigger : Solidity::unknown;
}

Solidity solidity_of_figure(std::string_view name) {
    const bool walks = mentions(name, "hero player character enemy monster npc") && !mentions(name, "spawn start");
    return walks ? Solidity::solid : Solidity::trigger;
}

std::string tag_for_layer(std::string_view name) {
    return singular(as_word(lower_case(name)));
}

void settle_collision(std::span<SurveyedLayer> layers, std::span<const Asset* const> sets) {
    if (std::ranges::none_of(layers, [](const SurveyedLayer& layer) {
            return layer.solidity == Solidity::solid ||
                   (layer.solidity == Solidity::unknown && is_mostly_shaped(layer));
        })) {
        choose_ground(layers);
    }
    for (const SurveyedLayer& layer : layers) {
        const bool has_only_shapes = layer.solidity == Solidity::unknown
                                         ? layer.shaped > 0
                                         : layer.solidity == Solidity::solid && is_mostly_shaped(layer);
        const bool is_trigger = layer.solidity == Solidity::trigger;
        Json& props = *layer.map->fields.find("props");
        props.set("collides", has_only_shapes || is_trigger || layer.solidity == Solidity::solid);
        props.set("trigger", is_trigger);
        const std::string_view others = has_only_shapes ? "none" : "box";
        if (std::ranges::any_of(sets, [&](const Asset* set) { return set->value("collision").text() != others; })) {
            layer.map->fields.set("collision", others);
        }
    }
}

} // namespace pinwheel
