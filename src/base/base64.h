// Bytes as text, by RFC 4648.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pinwheel {

std::string to_base64(std::string_view bytes);
/// Nothing if `text` holds other characters. The padding may be left out.
std::optional<std::string> from_base64(std::string_view text);

} // namespace pinwheel
