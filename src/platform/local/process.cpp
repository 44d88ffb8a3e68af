#include "platform/local/process.h"

#include "base/files.h"
#include "base/text.h"
#include "platform/clock.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

namespace pinwheel {
namespace {

constexpr std::size_t most_complaint_bytes = 600;
/// From being asked to end to being killed.
constexpr double grace_seconds = 0.2;

struct Pipe {
    OpenFile from;
    OpenFile into;

    Pipe() {
        if (std::array<int, 2> ends{}; pipe2(ends.data(), O_CLOEXEC) == 0) {
            from = OpenFile(ends[0]);
            into = OpenFile(ends[1]);
        }
    }
};

bool can_be_run(const std::string& path) {
    return path.starts_with('/') && access(path.c_str(), X_OK) == 0 && !is_folder(path);
}

} // namespace

std::string find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return can_be_run(name) ? name : "";
    }
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : words_of(folders != nullptr ? folders : "", ":")) {
        if (std::string path = join_path(folder, name); can_be_run(path)) {
            return path;
        }
    }
    return {};
}

std::string own_program() {
    std::array<char, 4096> path{};
    const ssize_t size = readlink("/proc/self/exe", path.data(), path.size());
    const std::string_view name(path.data(), std::max<ssize_t>(size, 0));
    // The system says this of a program that has been updated while it runs.
    constexpr std::string_view replaced = " (deleted)";
    return std::string(name.substr(0, name.size() - (name.ends_with(replaced) ? replaced.size() : 0)));
}

Result<std::unique_ptr<Process>> Process::start(std::vector<std::string> command, const std::string& folder) {
    const std::string program = find_program(command.front());
    if (program.empty()) {
        return Problem{"the program " + in_quotes(command.front()) + " is not installed, or not on PATH"};
    }
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);

    Pipe input;
    Pipe output;
    Pipe errors;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.from.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.into.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors.into.number(), STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t id = 0;
    const int failure = input.from && output.from && errors.from
                            ? posix_spawn(&id, program.c_str(), &actions, &attributes, words.data(), environ)
                            : EMFILE;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        return Problem{"cannot start " + in_quotes(program) + ": " + std::strerror(failure)};
    }
    return std::make_unique<Process>(id, Duplex(std::move(output.from), std::move(input.into)),
                                     Duplex(std::move(errors.from), OpenFile()));
}

Process::~Process() {
    kill(-id_, SIGTERM);
    for (const double end = monotonic_seconds() + grace_seconds; !status() && monotonic_seconds() < end;) {
        sleep_seconds(0.002);
    }
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::pump() {
    if (errors_.pump()) {
        complaints_ += errors_.take_all();
        complaints_.erase(0, complaints_.size() - std::min(complaints_.size(), most_complaint_bytes));
    }
    return pipes_.pump();
}

std::optional<int> Process::status() const {
    // It is left to the destructor to reap, so that its id is not given to another process before that.
    siginfo_t end{};
    if (waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) {
        return std::nullopt;
    }
    return end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
}

} // namespace pinwheel
