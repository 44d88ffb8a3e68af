// What outlives a scene: global variables, and the saved game.

#include "logic/api/table.h"
#include "sim/snapshot.h"

#include <fmt/core.h>

namespace pinwheel::api {
namespace {

constexpr std::array storable = {Kind::number, Kind::boolean, Kind::text,     Kind::color,
                                 Kind::asset,  Kind::list,    Kind::structure};

std::tuple<Slot, bool> get(Call& call, const ValueStore& store, Kind kind, Symbol name, Slot fallback) {
    const std::optional<Part> value = store.find(call.text(name));
    return {value ? call.read_part(*value, kind, [&] { return in_quotes(call.text(name)); }) : fallback,
            value.has_value()};
}

/// Returns whether anything has changed.
bool set(Call& call, ValueStore& store, Symbol name, const std::optional<Part>& value) {
    const Result<bool> changed = store.set(call.text(name), value);
    call.error = changed ? "" : changed.problem().message;
    call.cost += value ? std::ssize(value->bytes) : 0;
    return changed && *changed;
}

void set_global(Call& call, Symbol name, Kind kind, std::optional<Slot> value) {
    World& world = call.world;
    if (world.notices.size() >= Message::max_a_tick) {
        call.error =
            fmt::format("globals may change {} times in a tick at most; do some answer each other without end?",
                        Message::max_a_tick);
    } else if (set(call, world.globals, name,
                   value ? std::optional(to_part(kind, *value, world.symbols)) : std::nullopt)) {
        world.notices.push_back({Event::global_changed, {{Kind::text, to_slot(name)}, {kind, value.value_or(0)}}});
    }
}

void save(Call& call, Symbol name, const std::optional<Part>& value) {
    if (value && !is_finite(*value)) {
        call.error =
            fmt::format("{} cannot be saved: a number in it is infinite, or not a number", in_quotes(call.text(name)));
    } else if (set(call, call.world.saved, name, value)) {
        ++call.world.saves;
        if (call.text(name).starts_with(rebinding_name(""))) {
            call.cost += 5000;
            call.world.refresh_actions();
        }
    }
}

void add_globals(Table& table) {
    const Property name = text("name", "lives");
    table
        .value("get_global", "Get global",
               "A variable that all logic shares, and that outlives scenes; the default if it was never set.")
        .in_lua("game.global(name, default)")
        .takes({name, number("default")})
        .gives({number("value"), boolean("found")})
        .generic({"default", "value"}, storable)
        .calls(Reach::still, [](Call& call, Kind kind, Symbol called, Slot fallback) {
            return get(call, call.world.globals, kind, called, fallback);
        });
    table
        .action("set_global", "Set global",
                "Sets a global variable. If that changes it, On global changed follows in this tick.")
        .in_lua("game.set_global(name, value)")
        .takes({name, number("value")})
        .generic({"value"}, storable)
        .calls(Reach::ordered,
               [](Call& call, Kind kind, Symbol called, Slot value) { set_global(call, called, kind, value); });
    table.action("forget_global", "Forget global", "Makes a global variable as if it had never been set.")
        .in_lua("game.set_global(name, nil)")
        .takes({name})
        .calls(Reach::ordered, [](Call& call, Symbol called) { set_global(call, called, Kind::object, std::nullopt); });
}

void add_saving(Table& table) {
    const Property name = text("name", "best");
    table.value("get_saved", "Get saved", "A value of the saved game; the default if there is none.")
        .in_lua("game.saved(name, default)")
        .takes({name, number("default")})
        .gives({number("value"), boolean("found")})
        .generic({"default", "value"}, storable)
        .calls(Reach::still, [](Call& call, Kind kind, Symbol called, Slot fallback) {
            return get(call, call.world.saved, kind, called, fallback);
        });
    table.action("save", "Save", "Puts a value into the saved game, which the next play finds again.")
        .in_lua("game.save(name, value)")
        .takes({name, number("value")})
        .generic({"value"}, storable)
        .calls(Reach::ordered, [](Call& call, Kind kind, Symbol called, Slot value) {
            save(call, called, to_part(kind, value, call.world.symbols));
        });
    table.action("forget_saved", "Forget saved", "Takes a value out of the saved game.")
        .in_lua("game.save(name, nil)")
        .takes({name})
        .calls(Reach::ordered, [](Call& call, Symbol called) { save(call, called, std::nullopt); });

    table
        .action("objects_to_json", "Objects to JSON",
                "The lowest scene's objects with a tag, and all below them, as a text to save. With no tag, all.")
        .takes({text("tag").optional()})
        .gives({text("json")})
        .calls(Reach::ordered, [](Call& call, Symbol tag) {
            const std::string json = json_line(snapshot_of(call.world, call.text(tag)));
            call.cost += 8 * (std::ssize(json) + call.world.entities.size());
            return call.make_text(json);
        });
    table
        .action("objects_from_json", "Objects from JSON",
                "Makes those objects what they were. Any that have come since are destroyed.")
        .takes({text("json")})
        .calls(Reach::ordered, [](Call& call, Symbol json) {
            call.cost += 16 * (std::ssize(call.text(json)) + call.world.entities.size());
            const Result<Json> snapshot = parse_json(call.text(json), {});
            if (const auto restored = snapshot ? restore_snapshot(call.world, *snapshot) : snapshot.problem();
                !restored) {
                call.error = "the objects cannot be made from this text: " + restored.problem().message;
            }
        });
}

} // namespace

void add_stores(Table& table) {
    add_globals(table);
    add_saving(table);
}

} // namespace pinwheel::api
