#include "base/percent.h"

#include <fmt/core.h>

namespace pinwheel {

std::string percent_encoded(std::string_view path) {
    std::string encoded;
    for (const char byte : path) {
        const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                           (byte >= '-' && byte <= '9') || byte == '_' || byte == '~';
        encoded += plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return encoded;
}

} // namespace pinwheel
