// The only file that knows CLI11, which is slow to compile and reports by throwing.
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/usage.h"
#include "model/schema/types.h"
#include "pack/project_pack.h"
#include "player/templates.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>

namespace pinwheel {
namespace {

constexpr const char* path_help = "A project's folder, or a lone scene, script, asset, picture, map or sheet";

constexpr const char* mcp_help = "Serve tools to an AI agent, on standard input and output";
constexpr const char* footer = "Exit status: 0 fine; 1 the project has errors or an expectation failed; 2 wrong usage.";

/// Decimal digits only: CLI11's own reading takes "010" for 8.
std::optional<std::uint64_t> whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

template <typename Number, typename Target>
void add_number(CLI::App& command, const std::string& name, Target& target, std::uint64_t least, std::uint64_t most,
                const std::string& help) {
    const auto read = [=, &target](const std::string& text) {
        const std::optional<std::uint64_t> number = whole_number(text, least, most);
        if (!number) {
            throw CLI::ValidationError(name, "expected a whole number from " + std::to_string(least) + " to " +
                                                 std::to_string(most) + ", not " + in_quotes(text));
        }
        target = static_cast<Number>(*number);
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

PixelSize read_size(std::string_view text) {
    const std::size_t cross = std::min(text.find('x'), text.size());
    const auto width = whole_number(text.substr(0, cross), 1, max_image_side);
    const auto height = whole_number(text.substr(std::min(cross + 1, text.size())), 1, max_image_side);
    if (!width || !height) {
        throw CLI::ValidationError("--size", "expected a size such as 1280x720, up to " +
                                                 std::to_string(max_image_side) + " a side, not " + in_quotes(text));
    }
    return {static_cast<int>(*width), static_cast<int>(*height)};
}

void add_trace_option(CLI::App& command, RunOptions& options) {
    command.add_option("--trace", options.trace, "Write a Chrome trace of the last minute")->type_name("FILE.json");
}

void add_run_options(CLI::App& run, RunOptions& options) {
    add_number<int>(run, "--frames", options.frames, 0, max_frames,
                    "Ticks to run; by default the tape's length, or 60");
    run.add_option("--tape", options.tape, "Input to play, and expectations to check")->type_name("FILE");
    add_number<std::uint64_t>(run, "--seed", options.seed, 0, max_seed,
                              "For random numbers; by default the tape's, or 1");
    run.add_option("--probe", options.probes, "Report the objects with this name or tag; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    add_number<int>(run, "--every", options.every, 1, max_frames, "Probe after every Nth tick too");
    run.add_option("--shot", options.shot, "Write the last frame")->type_name("FILE.png");
    run.add_option("--graph", options.graph, "Make the shot a picture of this behavior or state machine")
        ->type_name("ASSET")
        ->needs("--shot");
    run.add_option("--sheet", options.sheet, "Write evenly spaced frames as one picture")->type_name("FILE.png");
    run.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.size = read_size(text); },
           "The size of the shot; by default the camera's")
        ->type_name("WxH");
    run.add_option("--audio", options.audio, "Write the sound mix")->type_name("FILE.wav");
    run.add_flag("--timing", options.timing, "Also report how long loading and a tick took");
    run.add_flag("--profile", options.profile, "Also report what each system and behavior cost");
    add_trace_option(run, options);
    run.add_flag("--json", options.json, "Print the report as one JSON document");
}

void add_play_options(CLI::App& play, RunOptions& options) {
    add_number<std::uint64_t>(play, "--seed", options.seed, 0, max_seed, "For random numbers; by default a new one");
    play.add_option("--tape", options.tape, "Play this tape first, and then hand over")->type_name("FILE");
    play.add_option("--record", options.record, "Write the play's tape at its end")->type_name("FILE");
    add_trace_option(play, options);
}

void add_serve_options(CLI::App& serve, ServeOptions& options) {
    serve.add_option("ROOT", options.root, "The folder that holds the projects")->required()->type_name("");
    add_number<int>(serve, "--port", options.port, 0, 65535, "By default 8420; 0 picks one that is free");
    serve.add_option("--host", options.address, "The address to listen on; by default this machine's alone")
        ->type_name("ADDRESS")
        ->check([](const std::string& address) { return address.empty() ? "expected an address" : ""; });
    serve.add_option("--token", options.token, "What each request must carry; by default a random one")
        ->type_name("T")
        ->check([](const std::string& token) {
            const auto is_plain = [](char byte) { return byte > ' ' && byte < 0x7f && byte != '%'; };
            return !token.empty() && std::ranges::all_of(token, is_plain) ? ""
                                                                          : "expected ASCII with no spaces and no %";
        });
}

/// The subcommands that a C++ game has too.
struct GameCommands {
    GameCommands(CLI::App& app, RunOptions& options)
        : play(app.add_subcommand("play", "Play the game in a window")),
          check(app.add_subcommand("check", "Load and compile everything, and list all errors")),
          run(app.add_subcommand("run", "Run the game with no window, and report on it")),
          test(app.add_subcommand("test", "Play every tests/*.tape.json, and check its expectations")) {
        add_play_options(*play, options);
        check->add_flag("--json", options.json, "Print them as one JSON document");
        add_run_options(*run, options);
        test->add_option("--junit", options.junit, "Also write the results as JUnit XML")->type_name("FILE");
    }

    bool parsed() const { return play->parsed() || check->parsed() || run->parsed() || test->parsed(); }
    /// With none of them given, it plays.
    int perform(const Host& host, const RunOptions& options) const {
        return check->parsed()  ? check_command(host, options.path, options.json)
               : run->parsed()  ? run_command(host, options)
               : test->parsed() ? test_command(host, options)
                                : play_command(host, options);
    }

    CLI::App* play;
    CLI::App* check;
    CLI::App* run;
    CLI::App* test;
};

/// The exit status, if the program is to end here.
std::optional<int> parse(CLI::App& app, int count, const char* const* arguments) {
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_fine : exit_wrong_usage;
    }
    return std::nullopt;
}

bool can_be_opened(const std::string& path) {
    return is_folder(path) || is_zip_path(path);
}

/// What a shell can offer, by an option's name.
using Choices = std::map<std::string, std::vector<std::string>>;

CommandUsage usage_of(const CLI::App& app, Choices& choices) {
    CommandUsage usage{.name = app.get_name(), .help = app.get_description(), .footer = app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        const std::string name = option->get_name();
        const std::string type = option->get_items_expected_max() > 0 ? option->get_type_name() : "";
        usage.arguments.push_back({.option = option->get_positional() ? "" : name,
                                   .value = option->get_positional() ? name : type.substr(0, type.find(':')),
                                   .help = option->get_description(),
                                   .choices = choices[name],
                                   .is_required = option->get_required(),
                                   .repeats = option->get_expected_max() > 1});
    }
    for (const CLI::App* command : app.get_subcommands({})) {
        usage.commands.push_back(usage_of(*command, choices));
    }
    return usage;
}

/// The completions for a shell, or with none the man page.
int print_usage(const CLI::App& app, Choices choices, const Host& host, std::string_view shell) {
    for (const Template& source : templates()) {
        choices["--template"].push_back(source.name);
    }
    if (host.manual_pages != nullptr) {
        choices["TOPIC"] = host.manual_pages();
    }
    const CommandUsage usage = usage_of(app, choices);
    std::string text = shell == "bash"   ? bash_completions(usage)
                       : shell == "zsh"  ? zsh_completions(usage)
                       : shell == "fish" ? fish_completions(usage)
                                         : man_page(usage, PINWHEEL_VERSION);
    text.pop_back();
    print_line(text);
    return exit_fine;
}

} // namespace

int run_command_line(int count, const char* const* arguments, const Host& host) {
    RunOptions options;
    std::string project_folder;
    std::string template_name(default_template);

    CLI::App app("Pinwheel makes and plays games. With no subcommand it opens the editor.", "pinwheel");
    app.footer(footer);
    app.require_subcommand(0, 1);
    app.add_option("DIR", project_folder, "The project to edit; without it, the start page")->type_name("");
    app.set_version_flag("--version", "Pinwheel " PINWHEEL_VERSION ", project format " + std::to_string(format_version),
                         "Print the versions of Pinwheel and of its projects' format");
    const Choices choices{{"--completions", {"bash", "zsh", "fish"}}, {"--target", {"web", "linux"}}};
    std::string shell;
    app.add_option("--completions", shell, "Print the script that completes these commands in bash, zsh or fish")
        ->type_name("SHELL")
        ->check(CLI::IsMember(choices.at("--completions")));
    bool wants_man_page = false;
    app.add_flag("--man-page", wants_man_page, "Print the man page");
    const auto add_command = [&](const char* name, const char* help, const char* argument, const char* argument_help) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option(argument, options.path, argument_help)->required()->type_name("");
        return command;
    };
    CLI::App* make = add_command("new", "Make a project", "DIR", "A new or empty folder");
    make->add_option("--template", template_name,
                     "What to start from: " + listed(names_of(templates(), &Template::name)))
        ->type_name("NAME");
    const GameCommands game(app, options);
    for (CLI::App* command : {game.play, game.check, game.run}) {
        command->add_option("PATH", options.path, path_help)->required()->type_name("");
    }
    game.test->add_option("DIR", options.path, "The project")->required()->type_name("");
    CLI::App* format = add_command("fmt", "Rewrite the project's JSON files in canonical form", "DIR", "The project");

    std::vector<std::string> files;
    CLI::App* take = app.add_subcommand("import", "Bring maps, sheets, pictures, sounds and fonts into a project");
    take->add_option("FILE", files, "Importing one again updates what it brought")->required()->type_name("");
    take->add_option("--into", options.path, "The project; a new or empty folder becomes one")
        ->required()
        ->type_name("DIR");

    ExportOptions exporting;
    CLI::App* ship = add_command("export", "Make a game that runs without Pinwheel", "DIR", "The project");
    ship->add_option("--target", exporting.target, "Where it is to run: web or linux")
        ->required()
        ->type_name("TARGET")
        ->check(CLI::IsMember(choices.at("--target")));
    ship->add_option("--out", exporting.out, "Where to put it")->required()->type_name("FOLDER");
    ServeOptions serving;
    CLI::App* serve = app.add_subcommand("serve", "Serve the editor and a folder of projects to browsers");
    add_serve_options(*serve, serving);

    constexpr const char* open_help = "The project that an editor or a game has open";
    CLI::App* peek = add_command("peek", "Watch the next second of a game that is being played", "DIR", open_help);
    peek->add_option("--probe", options.probes, "Report the objects with this name or tag; by default player")
        ->type_name("NAME")
        ->allow_extra_args(false);
    peek->add_option("--sheet", options.sheet, "Where the picture goes; by default into a temporary folder")
        ->type_name("FILE.png");
    peek->add_flag("--json", options.json, "Print the report as one JSON document");
    CLI::App* errors = add_command("errors", "List the errors of a running editor or game", "DIR", open_help);
    errors->add_flag("--json", options.json, "Print them as one JSON document");
    CLI::App* mcp = add_command("mcp", mcp_help, "DIR", "The project");
    std::string topic;
    CLI::App* docs = app.add_subcommand("docs", "Print a part of the manual");
    docs->add_option("TOPIC", topic, "A page, a type, a node or a function; without it, the list of pages")
        ->type_name("");

    if (const std::optional<int> status = parse(app, count, arguments)) {
        return *status;
    }
    if (!shell.empty() || wants_man_page) {
        return print_usage(app, choices, host, shell);
    }
    if (!project_folder.empty() && (!app.get_subcommands().empty() || !can_be_opened(project_folder))) {
        const std::vector<std::string_view> commands = names_of(app.get_subcommands({}), &CLI::App::get_name);
        print_message(in_quotes(project_folder) + " is neither a subcommand nor a folder" +
                      hint(project_folder, commands));
        return exit_wrong_usage;
    }
    return make->parsed()     ? new_command(options.path, template_name)
           : game.parsed()    ? game.perform(host, options)
           : ship->parsed()   ? export_command(host, options.path, exporting)
           : serve->parsed()  ? serve_command(host, serving)
           : take->parsed()   ? import_command(files, options.path)
           : peek->parsed()   ? peek_command(host, options)
           : errors->parsed() ? errors_command(host, options)
           : mcp->parsed()    ? mcp_command(host, options.path)
           : docs->parsed()   ? docs_command(host, topic)
           : format->parsed() ? fmt_command(options.path)
                              : edit_command(host, project_folder);
}

int run_own_command_line(int count, const char* const* arguments, const Host& host) {
    const OwnGame& own = *host.own_game;
    RunOptions options{.path = own.opened ? own.opened->folder.root() : ""};
    CLI::App app("A game made with Pinwheel. With no subcommand it plays.");
    app.footer(footer);
    app.require_subcommand(0, 1);
    const GameCommands game(app, options);
    const CLI::App* edit =
        own.is_project ? app.add_subcommand("edit", "Open the game's project in the editor") : nullptr;
    const CLI::App* mcp = own.is_project ? app.add_subcommand("mcp", mcp_help) : nullptr;
    if (const std::optional<int> status = parse(app, count, arguments)) {
        return *status;
    }
    if (own.is_project && (edit->parsed() || mcp->parsed())) {
        return !own.opened      ? print_problems({own.opened.problem()})
               : edit->parsed() ? edit_command(host, options.path)
                                : mcp_command(host, options.path);
    }
    return game.perform(host, options);
}

} // namespace pinwheel
