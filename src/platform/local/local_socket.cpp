#include "platform/local/local_socket.h"

#include "base/files.h"
#include "base/hash.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstring>
#include <filesystem>

namespace pinwheel {
namespace {

/// It follows no variable, since agents start their tools with few of those.
Result<std::string> socket_folder() {
    std::string folder = fmt::format("/tmp/pinwheel-{}", geteuid());
    mkdir(folder.c_str(), S_IRWXU);
    struct stat status{};
    if (lstat(folder.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid() ||
        (status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        return Problem{"expected a folder that only this user can enter", folder};
    }
    return folder;
}

OpenFile new_socket() {
    return OpenFile(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
}

/// `act` is `bind` or `connect`.
bool with_address(int (*act)(int, const sockaddr*, socklen_t), const OpenFile& socket, const std::string& path) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    return act(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

std::optional<Duplex> if_same_user(OpenFile socket) {
    ucred other{};
    socklen_t size = sizeof other;
    if (getsockopt(socket.number(), SOL_SOCKET, SO_PEERCRED, &other, &size) != 0 || other.uid != geteuid()) {
        return std::nullopt;
    }
    OpenFile twin(fcntl(socket.number(), F_DUPFD_CLOEXEC, 0));
    return Duplex(std::move(socket), std::move(twin));
}

/// The paths of the sockets. Those of processes that were killed are removed.
Result<std::vector<std::string>> live_sockets(const std::string& folder) {
    Result<std::vector<std::string>> entries = list_folder(folder);
    if (!entries) {
        return entries;
    }
    std::vector<std::string> paths;
    for (const std::string& entry : *entries) {
        pid_t process = 0;
        std::from_chars(entry.data() + (entry.rfind('.') + 1), entry.data() + entry.size(), process);
        std::string path = join_path(folder, entry);
        // A process in a container may share the folder under a number that means nothing here, so it is called too.
        if (process > 0 && kill(process, 0) != 0 && !with_address(connect, new_socket(), path) &&
            errno == ECONNREFUSED) {
            unlink(path.c_str());
        } else {
            paths.push_back(std::move(path));
        }
    }
    return paths;
}

} // namespace

std::string channel_name(const std::string& folder, std::string_view kind) {
    std::error_code ignored;
    return fmt::format("{:016x}-{}", hash_text(std::filesystem::canonical(folder, ignored).string()), kind);
}

Result<std::unique_ptr<LocalListener>> LocalListener::open(std::string_view name) {
    const Result<std::string> folder = socket_folder();
    if (!folder) {
        return folder.problem();
    }
    const std::string path = fmt::format("{}/{}.{}", *folder, name, getpid());
    unlink(path.c_str());
    OpenFile socket = new_socket();
    constexpr int most_waiting = 16;
    if (!with_address(bind, socket, path) || chmod(path.c_str(), S_IRUSR | S_IWUSR) != 0 ||
        listen(socket.number(), most_waiting) != 0) {
        return Problem{fmt::format("cannot listen: {}", std::strerror(errno)), path};
    }
    return std::make_unique<LocalListener>(std::move(socket), path);
}

LocalListener::~LocalListener() {
    unlink(path_.c_str());
}

std::optional<Duplex> LocalListener::take_caller() {
    OpenFile caller(accept4(socket_.number(), nullptr, nullptr, SOCK_CLOEXEC));
    return caller ? if_same_user(std::move(caller)) : std::nullopt;
}

Result<std::optional<Duplex>> call_listener(std::string_view name) {
    const Result<std::string> folder = socket_folder();
    const Result<std::vector<std::string>> paths = folder ? live_sockets(*folder) : folder.problem();
    if (!paths) {
        return paths.problem();
    }
    std::vector<std::pair<std::int64_t, std::string>> sockets;
    for (const std::string& path : *paths) {
        if (path.substr(0, path.rfind('.')) == join_path(*folder, name)) {
            sockets.emplace_back(file_info(path).modified, path);
        }
    }
    std::ranges::sort(sockets, std::greater());
    for (const auto& [made, path] : sockets) {
        if (OpenFile socket = new_socket(); with_address(connect, socket, path)) {
            return if_same_user(std::move(socket));
        }
        if (errno == EAGAIN) {
            return Problem{"it is running, but does not answer"};
        }
    }
    return std::optional<Duplex>();
}

} // namespace pinwheel
