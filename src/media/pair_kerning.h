// Kerning from an OpenType font's GPOS table, where fonts have kept it since the `kern` table went out of use.
// FreeType's optional reader for it takes only TrueType outlines, which Inter's are not, and checks no bounds.
#pragma once

#include <cstddef>
#include <string_view>

namespace pinwheel {

/// What the first `kern` feature of the table adds to the advance of the glyph `left` before `right`, in font units.
int pair_kerning(std::string_view gpos_table, std::size_t left, std::size_t right);

} // namespace pinwheel
