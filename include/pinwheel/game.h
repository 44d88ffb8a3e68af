// A game is a description: its scenes, systems and actions. It can be run from a command line, or stepped as a `Play`.
//
// For a play to be a recording, its functions must keep what they remember in the world, and take what varies from it.
// They must not throw.
#pragma once

#include "pinwheel/world.h"

#include <functional>
#include <memory>
#include <optional>

namespace pinwheel::sdk {
struct Definition;
struct Playing;
} // namespace pinwheel::sdk

namespace pinwheel::v1 {

using Callback = std::function<void(World&)>;

struct Settings {
    std::string title = "Game";
    /// Of the view. Its middle is 0, 0, and y points down.
    double width = 640;
    double height = 360;
    /// A folder of pictures, sounds and other assets. If it is a project, that has the scenes and actions, and the
    /// three above do not count.
    std::string folder{};
};

struct Scene {
    /// In a project, the path of its file without `.scene.json`.
    std::string name;
    std::optional<Color> background{};
    Callback enter{};
    /// Before the systems of `Stage::logic`.
    Callback tick{};
    /// When another is pushed onto it, and when that is gone.
    Callback pause{};
    Callback resume{};
    /// Its entities are still there.
    Callback exit{};
};

/// When in a tick: before anything moves; after collisions, graphs and scripts; or after the cameras have followed.
enum class Stage : std::uint8_t { early, logic, late };

struct System {
    std::string name;
    /// With none, it belongs to whichever scene is lowest. It rests when its scene does.
    std::string scene{};
    Stage stage = Stage::logic;
    /// Lower runs first; then they go as they were added. `before` and `after` name systems of its stage, and win.
    int priority = 0;
    std::vector<std::string> before{};
    std::vector<std::string> after{};
    /// After its scene's `enter`; in each tick; and before its scene's `exit`.
    Callback start{};
    Callback tick{};
    Callback stop{};
};

/// A mistake in it, such as a cycle among its systems, is reported when it is run, and it then does not start.
class Game {
public:
    explicit Game(Settings settings = {});
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    /// The game starts in the first.
    void add_scene(Scene scene);
    void add_system(System system);
    /// `bindings` are as in docs/input.md, with spaces between.
    void add_action(std::string name, std::string bindings, bool is_vector = false);
    void add_pool(std::string name, Prefab prefab, std::size_t capacity);

    /// Names a component or a resource, and its fields. Those are what JSON, the hash and the profiler see of it.
    template <Plain T>
    void describe(std::string name, std::initializer_list<Field<T>> fields = {}) {
        describe_type(detail::type_of<T>(), std::move(name), {fields.begin(), fields.end()});
    }

    // Handlers run when the system that gave cause has returned, in the order of the causes.

    /// `handler(World&, const T& event)`. The engine sends `Collision`.
    template <Plain T, typename Handler>
    void on(Handler handler) {
        listen(detail::type_of<T>(), Cause::event,
               [handler](World& world, Entity, const void* event) { handler(world, *static_cast<const T*>(event)); });
    }
    /// These three call `handler(World&, Entity, const T& value)`, with the value as it was then.
    template <Plain T, typename Handler>
    void on_add(Handler handler) {
        listen_to<T>(Cause::add, std::move(handler));
    }
    /// Also as its entity is destroyed, but not as its scene closes: that is for the scene's `exit`.
    template <Plain T, typename Handler>
    void on_remove(Handler handler) {
        listen_to<T>(Cause::remove, std::move(handler));
    }
    /// When `World::set` overwrites it. A write through a reference is not seen.
    template <Plain T, typename Handler>
    void on_change(Handler handler) {
        listen_to<T>(Cause::change, std::move(handler));
    }

    /// All of `main`. With no arguments it plays in a window; `--help` lists the rest.
    int run(int argc, const char* const* argv) const;

private:
    friend class Play;
    friend struct sdk::Definition;
    enum class Cause : std::uint8_t { event, add, remove, change };

    template <Plain T, typename Handler>
    void listen_to(Cause cause, Handler handler) {
        listen(detail::type_of<T>(), cause, [handler](World& world, Entity entity, const void* value) {
            handler(world, entity, *static_cast<const T*>(value));
        });
    }
    void listen(const detail::Type* type, Cause cause, std::function<void(World&, Entity, const void*)> handler);
    void describe_type(const detail::Type* type, std::string name, std::vector<detail::Member> members);

    std::unique_ptr<sdk::Definition> definition_;
};

/// A game with no window and no clock: for tests, tools and servers. Several can run side by side.
class Play {
public:
    /// It copies the game, and opens the first scene.
    explicit Play(const Game& game, std::uint64_t seed = 1);
    Play(Play&&) noexcept;
    Play& operator=(Play&&) noexcept;
    ~Play();

    World& world();
    /// These two count from the next tick on. `event` is as on a tape, such as `{"click": [0, 40]}`.
    void hold(std::string_view action, bool is_down = true);
    void input(std::string_view event);
    void tick(int count = 1);

    /// As in the report of `run`.
    std::string hash() const;
    /// Both give what has come since the last call.
    std::vector<std::string> take_errors();
    std::vector<std::string> take_log();

private:
    std::unique_ptr<sdk::Playing> playing_;
};

} // namespace pinwheel::v1
