#include "ecs/component.h"

#include "base/bug.h"

#include <bit>

namespace pinwheel::ecs {

ComponentId ComponentTypes::define(std::uint32_t size, std::uint32_t align) {
    PINWHEEL_ASSERT(std::has_single_bit(align) && align <= column_alignment && size % align == 0);
    sizes_.push_back(size);
    return ComponentId{count() - 1};
}

void ComponentTypes::bind(std::uint32_t type_key, ComponentId id) {
    if (type_key >= by_type_key_.size()) {
        by_type_key_.resize(type_key + 1, ComponentId::none);
    }
    PINWHEEL_ASSERT(by_type_key_[type_key] == ComponentId::none || by_type_key_[type_key] == id);
    by_type_key_[type_key] = id;
}

std::uint32_t ComponentTypes::size_of(ComponentId id) const {
    PINWHEEL_ASSERT(index_of(id) < count());
    return sizes_[index_of(id)];
}

} // namespace pinwheel::ecs
