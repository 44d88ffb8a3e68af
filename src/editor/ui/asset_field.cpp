#include "editor/ui/asset_field.h"

#include "editor/ui/asset_drag.h"
#include "editor/ui/widgets.h"
#include "model/check_values.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {

std::vector<Option> asset_options(const Project& project, std::string_view wanted) {
    std::vector<const Asset*> assets;
    for (const auto& [path, asset] : project.assets) {
        if (is_wanted(*asset.type, wanted)) {
            assets.push_back(&asset);
        }
    }
    std::ranges::stable_partition(assets, [](const Asset* asset) { return asset->is(TypeId::animation); });

    std::vector<Option> options;
    for (const Asset* asset : assets) {
        const std::string name(asset->name());
        // The folder tells namesakes apart.
        const std::string folder = std::string(asset->folder());
        options.push_back({asset->path, asset->is(TypeId::animation) ? name + " (animation)" : name,
                           icon_of(asset->type->id), folder});
        for (const Json& frame : asset->records(Section::frames)) {
            options.push_back({fmt::format("{}#{}", asset->path, id_of(frame)),
                               fmt::format("{} / {}", name, id_of(frame)), icon::grid});
        }
    }
    if (wanted == any_sound) {
        for (const Preset& preset : type_info(TypeId::synth).presets) {
            options.push_back({std::string(preset.name), std::string(preset.name), icon_of(TypeId::synth), "Built in"});
        }
    }
    return options;
}

FieldEdit pick_asset(const Project& project, const Property& property, std::string_view current) {
    std::vector<Option> options = asset_options(project, property.asset_type);
    options.insert(options.begin(), {"", "None", icon::blocked});
    const Option* chosen = pick_option(options, current);
    return chosen != nullptr ? FieldEdit::at_once(chosen->value) : FieldEdit();
}

FieldEdit asset_field(std::string_view label, const Project& project, const Property& property,
                      std::string_view current, float width) {
    const auto [path, frame] = split_reference(current);
    Option shown{"", "None"};
    if (const Asset* asset = project.find(path)) {
        shown = {"", fmt::format("{}{}{}", asset->name(), frame.empty() ? "" : " / ", frame), icon_of(asset->type->id)};
    } else if (!current.empty() && reference_objection(project, current, property.asset_type).empty()) {
        shown = {"", std::string(current), icon_of(TypeId::synth)};
    } else if (!current.empty()) {
        shown = {"", fmt::format("Missing: {}", current), icon::warning};
    }
    if (begin_dropdown(label, shown.label, shown.symbol, width)) {
        FieldEdit edit = pick_asset(project, property, current);
        ImGui::EndPopup();
        return edit;
    }
    const Asset* dragged = dragged_asset(project);
    const Drop drop =
        dragged != nullptr && is_wanted(*dragged->type, property.asset_type) ? accept_asset_drag() : Drop::none;
    if (drop == Drop::hovering) {
        paint_box(item_rect(), theme::selected);
    }
    return drop == Drop::dropped ? FieldEdit::at_once(dragged->path) : FieldEdit();
}

} // namespace pinwheel
