#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace pinwheel {

/// A file packed into the program by `pinwheel_embed` (cmake/embed.cmake). Both parts live as long as the program.
struct EmbeddedFile {
    std::string_view name;
    std::span<const std::uint8_t> bytes;

    /// The same bytes, in the form that files are read in.
    std::string_view content() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
};

} // namespace pinwheel
