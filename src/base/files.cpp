#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

namespace pinwheel {
namespace {

class Descriptor {
public:
    Descriptor(const std::string& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) {
            ::close(number_);
        }
    }

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

Problem failure(std::string_view verb, const std::string& path,
                const std::error_code& error = {errno, std::generic_category()}) {
    return {fmt::format("cannot {}: {}", verb, error.message()), path};
}

/// Makes a change of names in a folder survive a power cut. Some file systems cannot, and that is no failure.
void flush_folder(const std::string& path) {
    if (const Descriptor folder(path, O_RDONLY); folder) {
        ::fsync(folder.number());
    }
}

} // namespace

FileInfo file_info(const std::string& path) {
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0) {
        return {};
    }
    const FileKind kind = S_ISREG(status.st_mode)   ? FileKind::file
                          : S_ISDIR(status.st_mode) ? FileKind::folder
                          : S_ISLNK(status.st_mode) ? FileKind::link
                                                    : FileKind::other;
    return {kind, static_cast<std::uint64_t>(status.st_size),
            std::int64_t{status.st_mtim.tv_sec} * 1'000'000'000 + status.st_mtim.tv_nsec};
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

Result<std::string> read_file(const std::string& path) {
    const Descriptor file(path, O_RDONLY);
    struct stat status{};
    if (!file || ::fstat(file.number(), &status) != 0) {
        return failure("read the file", path);
    }
    // A pipe reports no size, so the size is only a first guess.
    auto expected = static_cast<std::uint64_t>(status.st_size);
    std::string bytes;
    std::size_t filled = 0;
    while (expected <= max_file_bytes) {
        bytes.resize(static_cast<std::size_t>(expected) + 4096);
        const ssize_t count = ::read(file.number(), bytes.data() + filled, bytes.size() - filled);
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
        if (count < 0 && errno != EINTR) {
            return failure("read the file", path);
        }
        filled += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        expected = std::max<std::uint64_t>(expected, filled);
    }
    return Problem{fmt::format("the file is larger than the limit of {} MB", max_file_bytes >> 20), path};
}

Status write_file(const std::string& path, std::string_view bytes) {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (!file) {
        return failure("write the file", path);
    }
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return failure("write the file", path);
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    // EINVAL is a pipe or terminal, which has nothing to flush.
    if (::fsync(file.number()) != 0 && errno != EINVAL) {
        return failure("write the file", path);
    }
    return {};
}

Status move_file(const std::string& from, const std::string& to) {
    if (Status made = make_folders(folder_of(to)); !made) {
        return made;
    }
    if (::rename(from.c_str(), to.c_str()) != 0) {
        return failure("replace the file", to);
    }
    flush_folder(folder_of(to));
    return {};
}

Status remove_file(const std::string& path) {
    if (::unlink(path.c_str()) != 0 && errno != ENOENT) {
        return failure("remove the file", path);
    }
    flush_folder(folder_of(path));
    return {};
}

bool remove_folder_if_empty(const std::string& path) {
    return ::rmdir(path.c_str()) == 0;
}

Status make_folders(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(path, error);
    return error ? Status(failure("make the folder", path, error)) : Status();
}

Result<std::string> make_temporary_folder() {
    std::error_code error;
    std::string path = join_path(std::filesystem::temp_directory_path(error).string(), "pinwheel-XXXXXX");
    if (error) {
        return failure("find a folder for temporary files", "", error);
    }
    if (::mkdtemp(path.data()) == nullptr) {
        return failure("make the folder", path);
    }
    return path;
}

Result<std::vector<std::string>> list_folder(const std::string& path) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        names.push_back(entry->path().filename().string());
    }
    if (error) {
        return failure("read the folder", path, error);
    }
    std::ranges::sort(names);
    return names;
}

std::string join_path(std::string_view folder, std::string_view name) {
    return fmt::format("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", name);
}

std::string folder_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string_view::npos ? "." : std::string(path.substr(0, std::max<std::size_t>(slash, 1)));
}

std::string_view file_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string absolute_path(const std::string& path) {
    std::error_code error;
    std::string whole = std::filesystem::absolute(path, error).lexically_normal().string();
    if (whole.size() > 1 && whole.ends_with('/')) {
        whole.pop_back();
    }
    return error ? path : whole;
}

bool is_inner_path(std::string_view path) {
    const std::string fenced = fmt::format("/{}/", path);
    const auto holds = [&](std::string_view part) { return fenced.find(part) != std::string::npos; };
    return !holds("//") && !holds("/./") && !holds("/../") &&
           std::ranges::none_of(path, [](char byte) { return byte == '\\' || (byte >= 0 && byte < ' '); });
}

} // namespace pinwheel
