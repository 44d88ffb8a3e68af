#include "model/schema/property.h"

#include "base/text.h"
#include "model/schema/compounds.h"
#include "model/schema/text_forms.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {

bool Property::accepts(const Json& value) const {
    if (!kind_info(kind).accepts(value)) {
        return false;
    }
    if (is_compound(kind)) {
        return compound_objection(*this, value).empty();
    }
    if (kind == Kind::number) {
        const double number = value.number();
        return number >= min && number <= max && (!whole || number == std::floor(number));
    }
    if (form != nullptr) {
        return form->accepts(value.text());
    }
    return choices.empty() || std::ranges::find(choices, value.text()) != choices.end();
}

std::string Property::objection(const Json& value) const {
    if (is_compound(kind) && kind_info(kind).accepts(value)) {
        return compound_objection(*this, value);
    }
    if (!choices.empty() && value.is_text()) {
        constexpr std::size_t few = 20;
        const std::string near = hint(value.text(), choices);
        return fmt::format("{} cannot be {}{}", in_quotes(name), in_quotes(value.text()),
                           near.empty() && choices.size() <= few ? "; expected " + listed(choices) : near);
    }
    std::string expected(whole ? "a whole number" : form != nullptr ? form->expected : kind_info(kind).expected);
    if (std::isfinite(max)) {
        expected += fmt::format(" from {} to {}", number_text(min), number_text(max));
    } else if (std::isfinite(min)) {
        expected += fmt::format(", {} or more", number_text(min));
    }
    return fmt::format("{} is {}; expected {}", in_quotes(name), describe(value), expected);
}

Property Property::within(double least, double most) && {
    min = least;
    max = most;
    return std::move(*this);
}

Property Property::whole_number() && {
    whole = true;
    return std::move(*this);
}

Property Property::only_2d() && {
    spaces = Spaces::only_2d;
    return std::move(*this);
}

Property Property::only_3d() && {
    spaces = Spaces::only_3d;
    return std::move(*this);
}

Property Property::in_3d(Json other_default) && {
    preset_3d = std::move(other_default);
    return std::move(*this);
}

Property Property::quiet() && {
    is_quiet = true;
    return std::move(*this);
}

Property Property::optional() && {
    is_optional = true;
    return std::move(*this);
}

Property Property::one_of(std::vector<std::string_view> texts) && {
    choices = std::move(texts);
    return std::move(*this);
}

Property Property::of_type(std::string_view type) && {
    asset_type = type;
    return std::move(*this);
}

Property Property::in_form(const TextForm& wanted) && {
    form = &wanted;
    return std::move(*this);
}

const Property* find_property(std::span<const Property> properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

} // namespace pinwheel
