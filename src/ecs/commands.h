// Structural changes, written down during a query and made after it.
#pragma once

#include "ecs/registry.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace pinwheel::ecs {

/// Commands apply in the order given. One for an entity that has died by its turn does nothing.
class Commands {
public:
    /// The handle can be stored and given further commands at once, and is alive after `apply`.
    template <Component... Ts>
    Entity create(Registry& registry, const Ts&... values) {
        const Entity entity = registry.reserve();
        record(entity, [](Registry& target, Entity reserved, Payload) { target.create_reserved(reserved); });
        (add(entity, values), ...);
        return entity;
    }

    void destroy(Entity entity);

    template <Component T>
    void add(Entity entity, const T& value = {}) {
        const Action action = [](Registry& target, Entity owner, Payload payload) {
            if (target.alive(owner)) {
                target.add(owner, read<T>(payload));
            }
        };
        record(entity, action, bytes_of(value));
    }

    /// As `Registry::add`: zeroed, or left as it is.
    void add(Entity entity, ComponentId id);

    template <Component T>
    void remove(Entity entity) {
        record(entity, [](Registry& target, Entity owner, Payload) { target.remove<T>(owner); });
    }
    void remove(Entity entity, ComponentId id);

    bool empty() const { return commands_.empty(); }

    /// Makes the changes and empties the buffer, which keeps its memory.
    void apply(Registry& registry);

private:
    using Payload = std::span<const std::byte>;
    using Action = void (*)(Registry&, Entity, Payload);

    struct Command {
        Action action;
        Entity entity;
        std::uint32_t payload_size;
    };

    template <typename T>
    static Payload bytes_of(const T& value) {
        return std::as_bytes(std::span(&value, 1));
    }

    /// Payloads are packed, so they cannot be read in place.
    template <typename T>
    static T read(Payload payload) {
        std::array<std::byte, sizeof(T)> bytes{};
        std::memcpy(bytes.data(), payload.data(), sizeof(T));
        return std::bit_cast<T>(bytes);
    }

    void record(Entity entity, Action action, Payload payload = {});

    std::vector<Command> commands_;
    std::vector<std::byte> payloads_;
};

} // namespace pinwheel::ecs
