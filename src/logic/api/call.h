// How the VM calls a C++ function: slots in, slots out.
#pragma once

#include "sim/packed.h"
#include "sim/world.h"

#include <functional>
#include <tuple>

namespace pinwheel {

constexpr std::size_t max_call_slots = 12;
constexpr std::size_t max_text_bytes = 1U << 20;
constexpr std::size_t max_all_text_bytes = 512U << 20;

struct Call {
    World& world;
    /// The function's settings, a choice as its index, and then its inputs.
    std::array<Slot, max_call_slots> in{};
    std::array<Slot, max_call_slots> out{};
    /// Setting this ends the pulse and switches the behaviour off.
    std::string error{};
    /// A function that takes long adds the steps that a script is to be charged.
    std::int64_t cost = 0;
    /// The `closure` of the function that is being called.
    const void* closure = nullptr;
    /// Empty between calls. It is here so that its memory is used again.
    Packer packer{};

    std::string_view text(Symbol symbol) const { return world.symbols.text(symbol); }
    /// Fails past the limits on text.
    Symbol make_text(std::string_view text);
    /// The list or struct that `packer` holds, under the same limits.
    Symbol make_packed() { return make_text(packer.finish()); }
    /// The same, and it fails if there are too many items.
    Symbol make_list();
    /// An item or field as a port of `kind` carries it. Anything can be a text; else it fails unless the kinds fit, and
    /// `what` then names the part.
    Slot read_part(const Part& part, Kind kind, const std::function<std::string()>& what);
    /// The other way round. Fails if the value holds lists or structs itself, and so cannot be nested.
    Part as_part(Kind kind, Slot value);
    /// Fails unless the object is alive.
    bool require(Entity object);
    /// Its component; fails unless it is a living object of that type.
    template <typename T>
    T* require(Entity object, TypeId type) {
        return require_type(object, type) ? &world.get<T>(object) : nullptr;
    }
    bool require_type(Entity object, TypeId type);
    /// The world's; fails, and is null, unless its scene is 3D.
    Physics3d* require_3d();
    /// Fails unless it is the path of such an asset.
    bool require(Symbol path, std::string_view wanted, bool may_be_none = false);
    /// Fails if that did.
    void require(const Status& done) { error = done ? error : done.problem().message; }
};

using Native = void (*)(Call& call);

/// Turns a lambda `(Call&, arguments...)` that captures nothing into a `Native`. It may return nothing, one value, or
/// a tuple.
template <typename Lambda, typename = decltype(&Lambda::operator())>
struct NativeOf;

template <typename Lambda, typename Returned, typename... Arguments>
struct NativeOf<Lambda, Returned (Lambda::*)(Call&, Arguments...) const> {
    static constexpr std::size_t arity = sizeof...(Arguments);

    static void run(Call& call) { unpack(call, std::index_sequence_for<Arguments...>()); }

private:
    template <std::size_t... Index>
    static void unpack(Call& call, std::index_sequence<Index...> /*indices*/) {
        const auto invoke = [&] { return Lambda()(call, from_slot<Arguments>(call.in[Index])...); };
        if constexpr (std::is_void_v<Returned>) {
            invoke();
        } else {
            std::size_t next = 0;
            std::apply([&](auto... values) { ((call.out[next++] = to_slot(values)), ...); }, std::tuple(invoke()));
        }
    }
};

} // namespace pinwheel
