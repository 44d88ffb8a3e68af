// What projects and pictures on the server have in common.
#pragma once

#include "pack/content_hash.h"
#include "server/reply.h"

namespace pinwheel {

constexpr std::size_t max_request_bytes = std::size_t{8} << 20;
constexpr std::size_t max_texture_bytes = std::size_t{4} << 20;

/// A `FileInfo::modified` as `2026-12-25T18:30:00Z`.
std::string time_text(std::int64_t nanoseconds);

/// Whether it is one ordinary name: not hidden, and with nothing in it that could lead elsewhere.
bool is_plain_name(std::string_view name);

/// A picture goes as what its content says. Anything else goes as bytes, which no browser takes for a page.
Reply file_reply(std::string bytes);

/// For a failure of the disk. It names no path of the server.
Reply failure(const Problem& problem);

/// Makes a folder of the server's own in ROOT, and returns its path. A link there is refused.
Result<std::string> own_folder(const std::string& root, std::string_view name);

} // namespace pinwheel
