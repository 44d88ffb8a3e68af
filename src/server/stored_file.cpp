#include "server/stored_file.h"

#include "base/files.h"
#include "base/text.h"
#include "media/image_file.h"

#include <fmt/core.h>

#include <array>
#include <ctime>

namespace pinwheel {

std::string time_text(std::int64_t nanoseconds) {
    const std::time_t seconds = nanoseconds / 1'000'000'000;
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 40> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

bool is_plain_name(std::string_view name) {
    constexpr std::size_t longest = 255;
    return is_inner_path(name) && name.size() <= longest && !name.starts_with('.') &&
           name.find('/') == std::string_view::npos && valid_utf8(name) == name;
}

Reply file_reply(std::string bytes) {
    const std::string_view ending = image_file_ending(bytes);
    std::string type =
        ending.empty() ? "application/octet-stream" : fmt::format("image/{}", ending == "jpg" ? "jpeg" : ending);
    return {HttpStatus::ok, std::move(bytes), std::move(type)};
}

Reply failure(const Problem& problem) {
    return refusal(HttpStatus::failed, fmt::format("{}: {}", file_name(problem.file), problem.message));
}

Result<std::string> own_folder(const std::string& root, std::string_view name) {
    std::string path = join_path(root, name);
    if (const Status made = make_folders(path); !made) {
        return made.problem();
    }
    if (file_info(path).kind != FileKind::folder) {
        return Problem{"this is a symbolic link, which Pinwheel does not follow", path};
    }
    return path;
}

} // namespace pinwheel
