// The tools that `pinwheel mcp` offers. None of this knows the protocol.
#pragma once

#include "agent/tools/game_shelf.h"
#include "agent/tools/pager.h"
#include "media/image.h"
#include "player/opened.h"

namespace pinwheel::agent {

struct ToolReply {
    std::string text{};
    std::optional<Image> picture{};
    bool has_failed = false;

    /// Past a megabyte, lines are left out, and the text says so.
    void add(std::string_view line);
    /// An error among them is a failure.
    void add(const Problems& problems);
    /// A picture that could not be drawn is a failure too.
    void show(Result<Image> drawn);
};

/// What outlives a call. The project does not: each call reads it from the disk.
struct Toolbox {
    std::string folder;
    GameShelf games{};
    Pager pager{};

    Result<Opened> open() const;
};

struct Tool {
    std::string_view name;
    /// For people.
    std::string_view title;
    std::string_view description;
    /// The members of its arguments' JSON Schema, as text, and which of them are required.
    std::string arguments;
    std::string_view required;
    bool writes;
    /// The arguments fit the schema.
    Result<ToolReply> (*run)(Toolbox& box, const Json& arguments);

    Json schema() const;
};

std::span<const Tool> tools();
const Tool* find_tool(std::string_view name);

/// Checks the arguments, runs it, and cuts the text to a page.
ToolReply call_tool(Toolbox& box, const Tool& tool, const Json& arguments);

/// A call that plays stops after so long, and says that it did.
constexpr double longest_play_seconds = 45;

Result<ToolReply> run_tool(Toolbox& box, const Json& arguments);
Result<ToolReply> step_tool(Toolbox& box, const Json& arguments);
Result<ToolReply> test_tool(Toolbox& box, const Json& arguments);
Result<ToolReply> inspect_tool(Toolbox& box, const Json& arguments);
Result<ToolReply> edit_tool(Toolbox& box, const Json& arguments);

std::vector<std::string> texts_in(const Json& list);
/// As a player would see it, and no larger than a model takes in.
Result<Image> picture_of(const World& world);

} // namespace pinwheel::agent
