#include "export/local/companions.h"

#include "base/files.h"
#include "export/shipment.h"
#include "player/native_code.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

namespace pinwheel {
namespace {

std::string program_folder() {
    std::error_code ignored;
    return folder_of(std::filesystem::read_symlink("/proc/self/exe", ignored).string());
}

/// Beside this program if it lies there, and otherwise where `cmake --install` puts it, seen from the program.
std::string companion_path(std::string_view installed_in, std::string_view name) {
    const std::string beside = join_path(program_folder(), name);
    return file_info(beside).kind != FileKind::missing
               ? beside
               : (std::filesystem::path(program_folder()) / installed_in / name).lexically_normal().string();
}

/// Its output goes where ours does. It gets none of our other files, such as a server's sockets.
bool run_to_success(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    pid_t child = 0;
    const bool has_begun = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    return has_begun && waitpid(child, &status, 0) == child && status == 0;
}

Result<Archive> linux_player() {
    const std::string path = companion_path(PINWHEEL_PLAYER_FOLDER, "pinwheel-player");
    Result<std::string> program = read_file(path);
    Result<std::string> notices = program ? read_file(path + ".txt") : program.problem();
    if (!notices) {
        return notices.problem();
    }
    return Archive{{"player", std::move(*program)}, {"NOTICES.txt", std::move(*notices)}};
}

Result<Archive> web_player() {
    const Result<std::string> path = web_companion("web-player.zip");
    const Result<std::string> zip = path ? read_file(*path) : path.problem();
    return zip ? read_zip(*zip) : zip.problem();
}

} // namespace

Result<Archive> player_for(std::string_view target) {
    if (program_code() != nullptr && target != project_target) {
        return Problem{"an exported game would lack this program's C++; ship the program itself, with the project"};
    }
    return target == web_target ? web_player() : target == linux_target ? linux_player() : Archive();
}

Result<std::string> web_companion(std::string_view name) {
    const std::string here = program_folder();
    // Only the checkout that this very program was built in is asked to run anything.
    const std::string build = join_path(folder_of(folder_of(here)), "tools/build");
    if (file_info(join_path(here, "build.ninja")).kind != FileKind::file || file_info(build).kind != FileKind::file) {
        const std::string path = companion_path(PINWHEEL_WEB_FOLDER, name);
        if (file_info(path).kind == FileKind::missing) {
            return Problem{"this Pinwheel was installed without its parts for the web. Building them needs "
                           "Emscripten 4; `pinwheel docs install` says how",
                           path};
        }
        return path;
    }
    const std::string target = name == "web-editor" ? "web_editor" : "web_player";
    if (!run_to_success({build, "web", target})) {
        return Problem{fmt::format(
            "{} could not be built. That needs Emscripten 4; `pinwheel docs install` says how to get it", name)};
    }
    return join_path(join_path(folder_of(here), "web"), name);
}

} // namespace pinwheel
