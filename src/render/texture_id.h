#pragma once

#include <cstdint>

namespace pinwheel {

/// A texture in a `TextureStore`.
enum class TextureId : std::uint32_t { none = 0 };

} // namespace pinwheel
