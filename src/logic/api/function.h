// The API table: every event and function that logic has. An entry is a node, a Lua function, its row in the palette
// and its lines in the reference.
#pragma once

#include "logic/api/call.h"
#include "logic/vm/program.h"

#include <map>

namespace pinwheel {

class Lowering;
struct NodeSource;

/// What a function touches. This decides whether the handlers that call it can run in blocks.
enum class Reach : std::uint8_t {
    /// Reads only what no block can write: its arguments, input, time, names, tags, what is switched on.
    still,
    /// Reads where objects are, or their sizes.
    places,
    /// Reads where the objects that it is given are in the world.
    given_places,
    /// Changes something, so the order of calls shows.
    ordered
};

/// The ports and settings of a node.
struct Signature {
    /// Whether flow can enter.
    bool has_entry = false;
    /// If not empty, it enters by one of these.
    std::vector<std::string> entries{};
    /// Where flow can leave.
    std::vector<std::string> exits{};
    /// Stored beside the node's `type`. Unlike inputs they cannot be linked.
    std::vector<Property> settings{};
    /// An object input called `object` is the owner unless linked.
    std::vector<Property> inputs{};
    std::vector<Property> outputs{};
    /// Set on a node with the lists `get` and `set`, which name some of these as its outputs and inputs.
    std::optional<std::vector<Property>> listable{};
    /// If not empty, the node declares ports of its own under `ports`, and they may be of these kinds.
    std::vector<Kind> declarable{};
    /// The ports whose kind is the node's setting `kind`.
    std::vector<std::string_view> generic{};
    /// The input or exit that the node makes no sense without, if any.
    std::string_view required{};
    /// What the canvas calls an entry or exit, where that is not its name.
    std::map<std::string, std::string, std::less<>> labels{};
    /// What keeps the node from doing anything, without being an error.
    std::string warning{};
};

/// In the order of the palette.
enum class Category : std::uint8_t {
    events,
    ready_made,
    actions,
    flow,
    values,
    objects,
    tiles,
    physics,
    space,
    input,
    maths,
    vectors,
    text,
    lists,
    states,
    sound,
    looks,
    scenes,
    game,
    added
};

std::string_view category_title(Category category);

/// A name by which scripts call a function. They pass its settings and then its inputs.
struct Binding {
    /// `library.name`, or `object:name` for a method, whose object is the input `object`.
    std::string name;
    /// Those that it returns; empty for all.
    std::vector<std::string_view> outputs{};
    /// Where the function's own would not do.
    std::string_view help{};
};

struct Function : Signature {
    /// As files spell it.
    std::string_view name;
    std::string_view title;
    std::string_view help;
    Category category = Category::values;

    std::optional<Event> event;
    /// The only type of graph that it can be in, if there is one.
    std::optional<TypeId> home;
    /// The exits after whose flow the node goes on, or which it takes in a later pulse.
    std::vector<std::string_view> side_exits;
    /// Adjusts a node's signature to its settings and its project. Returns what is wrong with them, if anything.
    std::string (*derive)(const NodeSource& source, Signature& signature) = nullptr;

    // What it does. The compiler prefers `evaluate` and `perform`, and otherwise emits `op` or a call of `native`.

    /// Emits the code for one output, each time it is read.
    Register (*evaluate)(Lowering& node, std::size_t output) = nullptr;
    /// Emits the code for when flow enters.
    void (*perform)(Lowering& node) = nullptr;
    std::optional<Op> op;
    Native native = nullptr;
    /// For one that a C++ program has added: what its `native` is to call.
    const void* closure = nullptr;
    Reach reach = Reach::still;

    /// With neither of these, the function is bound as `game.NAME`.
    std::vector<Binding> bindings;
    /// How a script does the same, where that is no call of `native` or `op`.
    std::string_view in_lua;
};

std::span<const Function> functions();
/// For a program's start, before `functions` is first called.
void add_function(Function function);
const Function* find_function(std::string_view name);
const Function& function_of(Event event);

} // namespace pinwheel
