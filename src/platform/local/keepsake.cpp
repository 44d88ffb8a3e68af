#include "platform/keepsake.h"

#include "base/files.h"

#include <unistd.h>

namespace pinwheel {
namespace {

/// A project from a stranger could bring one, to reach outside its folder.
Status refuse_links(const std::string& path) {
    if (file_info(path).kind == FileKind::link || file_info(folder_of(path)).kind == FileKind::link) {
        return Problem{"it lies behind a symbolic link, which is not followed", path};
    }
    return {};
}

} // namespace

Result<std::optional<std::string>> read_keepsake(const std::string& path) {
    if (const Status plain = refuse_links(path); !plain) {
        return plain.problem();
    }
    if (file_info(path).kind == FileKind::missing) {
        return std::optional<std::string>();
    }
    Result<std::string> text = read_file(path);
    return text ? Result<std::optional<std::string>>(std::move(*text)) : text.problem();
}

Status write_keepsake(const std::string& path, std::string_view text) {
    // Two games may be at it.
    const std::string beside = path + ".part" + std::to_string(getpid());
    Status done = refuse_links(path);
    done = done ? make_folders(folder_of(path)) : done;
    done = done ? remove_file(beside) : done;
    done = done ? write_file(beside, text) : done;
    return done ? move_file(beside, path) : done;
}

Status remove_keepsake(const std::string& path) {
    const Status plain = refuse_links(path);
    return plain ? remove_file(path) : plain;
}

} // namespace pinwheel
