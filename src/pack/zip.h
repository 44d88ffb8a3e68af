// Zip archives in memory, as PKWARE's APPNOTE has them: stored or deflated, in one part, under 4 GB, not encrypted.
#pragma once

#include "base/result.h"

#include <map>
#include <string_view>

namespace pinwheel {

/// Bytes by path.
using Archive = std::map<std::string, std::string>;

constexpr std::size_t max_archive_files = 65'000;
constexpr std::size_t max_archive_bytes = std::size_t{1} << 30;

/// The same files always give the same bytes.
Result<std::string> write_zip(const Archive& files);

/// Anything may stand in front of the archive, such as a program. Every path that it returns `is_inner_path`.
Result<Archive> read_zip(std::string_view bytes);

} // namespace pinwheel
