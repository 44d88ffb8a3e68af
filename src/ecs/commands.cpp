#include "ecs/commands.h"

namespace pinwheel::ecs {

void Commands::destroy(Entity entity) {
    record(entity, [](Registry& target, Entity doomed, Payload) { target.destroy(doomed); });
}

void Commands::add(Entity entity, ComponentId id) {
    const Action action = [](Registry& target, Entity owner, Payload payload) {
        if (target.alive(owner)) {
            target.add(owner, read<ComponentId>(payload));
        }
    };
    record(entity, action, bytes_of(id));
}

void Commands::remove(Entity entity, ComponentId id) {
    const Action action = [](Registry& target, Entity owner, Payload payload) {
        target.remove(owner, read<ComponentId>(payload));
    };
    record(entity, action, bytes_of(id));
}

void Commands::apply(Registry& registry) {
    Payload rest = payloads_;
    for (const Command& command : commands_) {
        command.action(registry, command.entity, rest.first(command.payload_size));
        rest = rest.subspan(command.payload_size);
    }
    commands_.clear();
    payloads_.clear();
}

void Commands::record(Entity entity, Action action, Payload payload) {
    commands_.push_back({action, entity, static_cast<std::uint32_t>(payload.size())});
    payloads_.insert(payloads_.end(), payload.begin(), payload.end());
}

} // namespace pinwheel::ecs
