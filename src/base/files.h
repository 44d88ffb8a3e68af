// The file system, with failures as `Problem`s. Paths are UTF-8 with `/` between the parts.
#pragma once

#include "base/result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

constexpr std::uint64_t max_file_bytes = 256U << 20;

enum class FileKind : std::uint8_t { missing, file, folder, link, other };

struct FileInfo {
    FileKind kind = FileKind::missing;
    std::uint64_t size = 0;
    /// Nanoseconds; only good for comparing.
    std::int64_t modified = 0;

    bool operator==(const FileInfo&) const = default;
};

/// Describes a symbolic link itself, not what it points at.
FileInfo file_info(const std::string& path);
/// Follows symbolic links.
bool is_folder(const std::string& path);

Result<std::string> read_file(const std::string& path);

/// Returns once the bytes are on the disk. A crash may leave part of them, so write beside a file that matters and
/// `move_file` over it.
Status write_file(const std::string& path, std::string_view bytes);
/// Replaces `to` in one step, making its folder if need be.
Status move_file(const std::string& from, const std::string& to);
/// A file that is not there counts as removed.
Status remove_file(const std::string& path);
/// Returns whether it did.
bool remove_folder_if_empty(const std::string& path);
Status make_folders(const std::string& path);
/// A new, empty folder that only this user can read.
Result<std::string> make_temporary_folder();

/// The names in a folder, sorted by their bytes.
Result<std::vector<std::string>> list_folder(const std::string& path);

std::string join_path(std::string_view folder, std::string_view name);
/// `.` for a bare name.
std::string folder_of(std::string_view path);
std::string_view file_name(std::string_view path);
std::string absolute_path(const std::string& path);

/// Whether `path` is relative and made of ordinary names, so that it cannot leave the folder it is joined to.
bool is_inner_path(std::string_view path);

} // namespace pinwheel
