// Packed bytes. Unpacking gives nothing if they are damaged, or hold more than `limit`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pinwheel {

std::string to_zlib(std::string_view bytes);
/// Takes gzip too.
std::optional<std::string> from_zlib(std::string_view packed, std::size_t limit);
std::optional<std::string> from_zstd(std::string_view packed, std::size_t limit);

} // namespace pinwheel
