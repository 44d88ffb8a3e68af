// The words in which the table of types is written.
#pragma once

#include "model/schema/text_forms.h"
#include "model/schema/types.h"

namespace pinwheel {

/// A property that a running world keeps in `member`.
template <typename Owner, typename Member>
Property stored(Member Owner::* member, const char* name, Kind kind, Json preset, std::string_view help) {
    const Owner sample{};
    const auto offset = reinterpret_cast<const char*>(&(sample.*member)) - reinterpret_cast<const char*>(&sample);
    return {.name = name,
            .kind = kind,
            .preset = std::move(preset),
            .help = help,
            .offset = static_cast<std::size_t>(offset)};
}

/// The same for a number within a range.
template <typename Owner>
Property stored(double Owner::* member, const char* name, double preset, double least, double most,
                std::string_view help) {
    return stored(member, name, Kind::number, preset, help).within(least, most);
}

template <typename Owner>
Property stored_blend(Blend Owner::* member) {
    return stored(member, "blend", Kind::text, "normal", "How it joins what is behind it. Add makes it glow.")
        .one_of({"normal", "add", "multiply", "screen"});
}

constexpr int collision_layers = 16;

/// Adds what a collider and a tile map both have.
template <typename Owner>
std::vector<Property> with_surface(std::vector<Property> all) {
    constexpr double every_layer = (1 << collision_layers) - 1;
    Property mask = stored(&Owner::collision_mask, "collision_mask", every_layer, 0, every_layer,
                           "The layers that it meets, a bit for each. Two things meet if each has the other's layer.")
                        .whole_number();
    mask.is_bits = true;
    all.insert(
        all.end(),
        {stored(&Owner::collision_layer, "collision_layer", 1, 1, collision_layers, "The layer that it is on.")
             .whole_number(),
         std::move(mask),
         stored(&Owner::friction, "friction", 0.5, 0, 10, "For rigid bodies: 0 is ice, and 1 is rubber."),
         stored(&Owner::bounce, "bounce", 0, 0, 1, "For rigid bodies: the share of its speed that a hit leaves.")});
    return all;
}

Property ranged(const char* name, double preset, double least, double most, std::string_view help);
/// The first is the default.
Property choice(const char* name, std::vector<std::string_view> choices, std::string_view help);
std::vector<Property> with_common(std::initializer_list<Property> own);

// One file each.
std::vector<Type> particle_types();
std::vector<Type> physics_types();
std::vector<Type> ready_made_types();
std::vector<Type> scenery_types();
std::vector<Type> skeleton_types();
std::vector<Type> sound_types();
std::vector<Type> tile_types();

} // namespace pinwheel
