// The list of tools, and those that are only a few lines. A model reads all of it in every conversation, so it is
// brief.
#include "agent/live/asking.h"
#include "agent/manual.h"
#include "agent/tools/tool.h"
#include "player/report.h"
#include "player/trial.h"

namespace pinwheel::agent {
namespace {

ToolReply listing(const Problems& problems) {
    ToolReply reply;
    reply.add(tally(problems));
    reply.add(problems);
    return reply;
}

Result<ToolReply> as_reply(const Result<std::string>& text) {
    return text ? Result(ToolReply{*text}) : text.problem();
}

Result<ToolReply> check_tool(Toolbox& box, const Json& /*arguments*/) {
    const Result<Opened> opened = box.open();
    return listing(opened ? all_problems(*opened, PictureCheck::whole) : Problems{opened.problem()});
}

Result<ToolReply> peek_tool(Toolbox& box, const Json& arguments) {
    Result<Peek> peek = ask_for_peek(box.folder, texts_in(arguments["probe"]));
    if (!peek) {
        return peek.problem();
    }
    ToolReply reply;
    for (const std::string& line : peek_lines(peek->report, texts_in(arguments["props"]))) {
        reply.add(line);
    }
    reply.show(std::move(peek->sheet));
    return reply;
}

Result<ToolReply> errors_tool(Toolbox& box, const Json& /*arguments*/) {
    const Result<Problems> problems = ask_for_errors(box.folder);
    return problems ? Result(listing(*problems)) : problems.problem();
}

Result<ToolReply> docs_tool(Toolbox& /*box*/, const Json& arguments) {
    return as_reply(manual_text(arguments["topic"].text()));
}

Result<ToolReply> more_tool(Toolbox& box, const Json& arguments) {
    return as_reply(box.pager.rest_at(arguments["cursor"].text()));
}

constexpr std::string_view probing = R"(
    "probe": {"type": "array", "items": {"type": "string"}, "description": "Names or tags of objects to report: place, velocity, on the floor"},
    "props": {"type": "array", "items": {"type": "string"}, "description": "Properties or variables to report of those too"},)";

constexpr std::string_view starting = R"(
    "seed": {"type": "integer", "minimum": 0, "maximum": 9007199254740991},
    "scene": {"type": "string", "description": "Start in this scene"},
    "every": {"type": "integer", "minimum": 1, "maximum": 216000, "description": "Probe every Nth tick too"},)";

constexpr std::string_view run_arguments = R"(
    "tape": {"type": "string", "description": "A tape in the project, such as tests/win.tape.json"},
    "input": {"type": "array", "items": {"type": "object"}, "description": "Or events: [{\"f\":1,\"press\":\"right\"},{\"f\":30,\"release\":\"right\"}]. Also key_down, key_up, click:[x,y]"},
    "ticks": {"type": "integer", "minimum": 0, "maximum": 216000, "description": "Default: the tape's length, or 60 past the last event"},
    "picture": {"type": "boolean", "description": "Show the last frame"},
    "sheet": {"type": "boolean", "description": "Or twelve frames from the whole run"})";

constexpr std::string_view step_arguments = R"(
    "game": {"type": "string", "description": "From an earlier reply. Leave out to start a new game"},
    "back_to": {"type": "integer", "minimum": 0, "maximum": 2000000000, "description": "First go to this tick of the play so far"},
    "input": {"type": "array", "items": {"type": "object"}, "description": "Events as for run. f counts from now; 1, the default, is the next tick. What is pressed stays down until released"},
    "ticks": {"type": "integer", "minimum": 0, "maximum": 216000, "description": "Default: up to the last event; with until, 600 at most"},
    "until": {"type": "object", "description": "Stop when all hold: {\"state\":\"won\"}, {\"object\":\"Hero\",\"x\":{\"min\":90},\"on_floor\":true}, {\"object\":\"coin\",\"count\":0}"},
    "picture": {"type": "boolean", "description": "Show the last frame"},
    "keep": {"type": "string", "description": "Save the play so far as a new test, tests/NAME.tape.json"})";

constexpr std::string_view inspect_arguments = R"(
    "path": {"type": "string", "description": "A file of the project"},
    "game": {"type": "string", "description": "Or a game from step"},
    "object": {"type": "string", "description": "An id, name or tag in either: gives all its values, defaults included"},
    "picture": {"type": "boolean", "description": "Draw the game, scene, container, graph or texture"})";

constexpr std::string_view edit_arguments = R"(
    "edits": {"type": "array", "items": {"type": "object", "required": ["path"], "properties": {
        "path": {"type": "string", "description": "A .json, .lua, .md or .txt file in the project"},
        "text": {"type": "string", "description": "Its whole new text"},
        "find": {"type": "string", "description": "Or a text that occurs once, to replace"},
        "replace": {"type": "string"},
        "id": {"type": "string", "description": "Or an object, node or variable to set or remove; instance/inner for a container's content"},
        "set": {"type": "object", "description": "Merged into that, or with no id into the file: {\"pos\":[1,2],\"props\":{\"speed\":5}}. null removes a key. A new id adds one"},
        "section": {"type": "string", "description": "For a new id that is no object or node: variables, frames..."},
        "remove": {"type": "boolean", "description": "Removes the id with its children, or with no id the file"}}}},
    "allow_errors": {"type": "boolean", "description": "Write even if it brings errors or has no effect"})";

} // namespace

std::span<const Tool> tools() {
    const std::string playing = std::string(probing).append(starting);
    static const std::vector<Tool> table = {
        {"check", "Look for mistakes",
         "Loads and compiles the project's files as they are on the disk, and lists all errors and warnings by file "
         "and line.",
         "", "", false, check_tool},
        {"run", "Try the game",
         "Plays the game from its start with no window, 60 ticks a second, and reports its state, errors, log and "
         "probes. The same input always gives the same play.",
         playing + std::string(run_arguments), "", false, run_tool},
        {"step", "Play a bit",
         "Plays a game bit by bit; it stands still between calls. Stops early at an error or when the game ends. "
         "Edited files reach it mid-play. The last 4 games are kept while the server runs.",
         playing + std::string(step_arguments), "", true, step_tool},
        {"inspect", "Look at the project",
         "With no arguments, lists the files. Gives a file's text, the tree of objects in a game, or one object's "
         "values.",
         std::string(inspect_arguments), "", false, inspect_tool},
        {"edit", "Make a change",
         "Changes files, all or none. The result is checked and played first, and refused with file and line if it "
         "brings errors. Answers with the changed lines, read back. Editing the files by other means works too.",
         std::string(edit_arguments), "edits", true, edit_tool},
        {"test", "Run the tests",
         "Plays the tapes in tests/ and checks their expectations. Shows the first failure as a picture.",
         R"("name": {"type": "string", "description": "Only the tapes whose path holds this"})", "", false, test_tool},
        {"peek", "Watch the play",
         "Watches the next second of what a person is playing in the editor or a window, without disturbing them: "
         "pictures, and probes (default: player).",
         std::string(probing), "", false, peek_tool},
        {"errors", "Look at the errors", "The load and runtime errors in that running editor or game.", "", "", false,
         errors_tool},
        {"docs", "Read the manual",
         "The manual and API. Read the topic authoring first. With no topic, lists the pages.",
         R"("topic": {"type": "string", "description": "A page, a type such as platformer, a function such as game.spawn, api/lua, or words to look for"})",
         "", false, docs_tool},
        {"more", "Read on", "The next page of a reply that was cut short.", R"("cursor": {"type": "string"})", "cursor",
         false, more_tool},
    };
    return table;
}

} // namespace pinwheel::agent
