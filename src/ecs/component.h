// What a registry knows about its components: their layouts, and which C++ type stands for which.
#pragma once

#include "ecs/type_key.h"

#include <cstdint>
#include <type_traits>
#include <vector>

namespace pinwheel::ecs {

/// Counts from 0 in order of registration, and means something only in its own registry and that registry's copies.
enum class ComponentId : std::uint32_t { none = 0xffffffff };

constexpr std::uint32_t index_of(ComponentId id) {
    return static_cast<std::uint32_t>(id);
}

/// Every column starts on a cache line, which is also the strictest alignment a component may ask for.
inline constexpr std::uint32_t column_alignment = 64;

/// Plain data, which rows and checkpoints can copy as bytes. An empty type is a tag, and takes no room.
template <typename T>
concept Component = std::is_trivially_copyable_v<T> && alignof(T) <= column_alignment;

template <Component T>
inline constexpr std::uint32_t stored_size = std::is_empty_v<T> ? 0 : static_cast<std::uint32_t>(sizeof(T));

class ComponentTypes {
public:
    ComponentId define(std::uint32_t size, std::uint32_t align);
    void bind(std::uint32_t type_key, ComponentId id);

    /// `none` if the type is bound to no component.
    template <typename T>
    ComponentId find() const {
        const std::uint32_t key = TypeKey<ComponentTypes, std::remove_const_t<T>>::peek();
        return key < by_type_key_.size() ? by_type_key_[key] : ComponentId::none;
    }

    std::uint32_t count() const { return static_cast<std::uint32_t>(sizes_.size()); }
    std::uint32_t size_of(ComponentId id) const;

private:
    std::vector<std::uint32_t> sizes_;
    std::vector<ComponentId> by_type_key_;
};

} // namespace pinwheel::ecs
