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

Property ranged(const char* name, double preset, double least, double most, std::string_view help);
/// The first is the default.
Property choice(const char* name, std::vector<std::string_view> choices, std::string_view help);
std::vector<Property> with_common(std::initializer_list<Property> own);

// One file each.
std::vector<Type> particle_types();
std::vector<Type> sound_types();

} // namespace pinwheel
