#pragma once

#include "base/hash.h"

#include <fmt/core.h>

namespace pinwheel {

/// Sixteen hexadecimal digits, by which a server and its clients name a file's bytes.
inline std::string content_hash(std::string_view bytes) {
    return fmt::format("{:016x}", hash_text(bytes));
}

} // namespace pinwheel
