// Tiled's XML in the shape of its JSON, so that one reader serves both. Attributes stay texts, and keep their lines.
#pragma once

#include "base/json.h"

namespace pinwheel {

bool looks_like_xml(std::string_view text);

/// The root's name becomes its `type`. A layer's CSV, or its `<tile>`s, become one text under `data`.
Result<Json> read_tiled_xml(std::string_view text, const std::string& file);

} // namespace pinwheel
