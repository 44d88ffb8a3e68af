#include "logic/api/table.h"
#include "logic/compiler/lowering.h"
#include "sim/collision/moves.h"
#include "sim/lifecycle.h"
#include "sim/ready/actor.h"

#include <fmt/core.h>

namespace pinwheel::api {
namespace {

constexpr std::size_t max_log_lines_a_tick = 100'000;

/// Without solids a move is plain arithmetic, which lets it run in blocks.
void perform_move(Lowering& node) {
    CodeBuilder& code = node.code();
    const Register target = node.input("object");
    const auto step = [&](std::string_view name) {
        const Register scaled = code.compute(Op::multiply, {node.input(name), node.input("scale")});
        return code.compute(Op::multiply, {scaled, node.input("dt")});
    };
    const std::array steps = {step("dx"), step("dy")};
    if (node.setting("collide").boolean()) {
        node.call({target, steps[0], steps[1]});
    } else {
        for (std::size_t axis = 0; axis < steps.size(); ++axis) {
            if (code.constant_value(steps[axis]) != 0) {
                const Field& field = *find_field(axis == 0 ? "x" : "y");
                code.store_field(target, field, code.compute(Op::add, {code.load_field(target, field), steps[axis]}));
            }
        }
    }
    node.go_on("then");
}

void perform_set_position(Lowering& node) {
    const Register target = node.input("object");
    const Register x = node.input("x");
    const Register y = node.input("y");
    node.code().store_field(target, *find_field("x"), x);
    node.code().store_field(target, *find_field("y"), y);
    node.go_on("then");
}

void perform_send(Lowering& node) {
    const bool is_for_all = find_property(node.signature().inputs, "object") == nullptr;
    node.call({node.code().constant(to_slot(is_for_all)), is_for_all ? node.code().constant(0) : node.input("object"),
               owner_register, node.input("name"), node.setting_register("kind"), node.input("value")});
    node.go_on("then");
}

constexpr auto send = [](Call& call, bool is_for_all, Entity target, Entity sender, Symbol name, Kind kind,
                         Slot value) {
    if (call.world.messages.size() >= Message::max_a_tick) {
        call.error = fmt::format("{} messages may be sent in a tick at most; do some answer each other without end?",
                                 Message::max_a_tick);
    } else if (is_for_all || target) {
        call.world.messages.push_back({target, sender, name, kind, value});
    }
};

} // namespace

void add_actions(Table& table) {
    table.begin(Category::actions);

    table.action("move", "Move", "Moves an object by dx and dy, times scale, times dt. Link dt to move per second.")
        .in_lua("object:move(dx, dy, options)")
        .set_by({boolean("collide", false, "Stop at solid colliders, and slide along them.")})
        .takes({object(), number("dx"), number("dy"), number("scale", 1), number("dt", 1)})
        .gives({boolean("blocked_x"), boolean("blocked_y")})
        .performs(perform_move)
        .calls(Reach::ordered, [](Call& call, Entity target, double dx, double dy) {
            const Blocked blocked = !call.require(target)          ? Blocked()
                                    : is_in_3d(call.world, target) ? Actor(call.world, target).run({dx, 0}, -dy, {})
                                                                   : move_with_solids(call.world, target, {dx, dy});
            return std::tuple(blocked.x, blocked.y);
        });

    table.action("set_position", "Set position", "Puts an object at a place in its parent's space, through anything.")
        .in_lua("object.pos = {x, y}")
        .takes({object(), number("x"), number("y")})
        .performs(perform_set_position);

    table.action("spawn", "Spawn", "Places a new object. Its logic starts in the next tick.")
        .in_lua("game.spawn(asset, options)")
        .takes({asset("asset", any_placeable), number("x"), number("y"), number("z"), object("parent")})
        .gives({object()})
        .calls(Reach::ordered, [](Call& call, Symbol path, double x, double y, double z, Entity parent) {
            const Result<Entity> spawned = spawn(call.world, call.text(path), {x, y, z}, parent);
            if (!spawned) {
                call.error = spawned.problem().message;
            }
            return spawned ? *spawned : Entity();
        });

    table.action("destroy", "Destroy", "Removes an object and everything below it.")
        .bound_as("object:destroy")
        .takes({object()})
        .calls(Reach::ordered, [](Call& call, Entity target) { destroy(call.world, target); });

    table.action("restart_animation", "Restart animation", "Plays a sprite's animation from its first frame again.")
        .bound_as("object:restart_animation")
        .takes({object()})
        .calls(Reach::ordered, [](Call& call, Entity target) {
            if (Sprite* sprite = call.world.entities.get<Sprite>(target)) {
                sprite->age = 0;
            } else if (call.require(target)) {
                const Symbol name = call.world.get<Identity>(target).name;
                call.error = in_quotes(call.text(name)) + " is not a sprite, so it has no animation to restart";
            }
        });

    table
        .action("send_message", "Send message",
                "Tells the behaviors of an object, and of all below it, later in this tick.")
        .in_lua("object:send(name, value)")
        .takes({object(), text("name", "hit"), number("value")})
        .generic({"value"})
        .performs(perform_send)
        .calls(Reach::ordered, send);
    table.action("broadcast", "Broadcast", "Sends a message to every behavior, later in this tick.")
        .in_lua("game.broadcast(name, value)")
        .takes({text("name", "hit"), number("value")})
        .generic({"value"})
        .performs(perform_send)
        .calls(Reach::ordered, send);
    table.action("log", "Log", "Writes a line to the console.")
        .in_lua("print(message)")
        .takes({text("message")})
        .calls(Reach::ordered, [](Call& call, Symbol message) {
            constexpr std::size_t longest = 4096;
            if (call.world.log.size() < max_log_lines_a_tick) {
                call.world.log.push_back(valid_utf8(call.text(message).substr(0, longest)));
            }
        });
}

} // namespace pinwheel::api
