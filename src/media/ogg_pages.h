// What the Vorbis decoder takes on trust, and leaks or crashes over if it is nonsense.
#pragma once

#include <string_view>

namespace pinwheel {

/// The pages of the three header packets have the right checksums, and the comments lie within their packet.
bool has_whole_vorbis_headers(std::string_view file);

bool ends_within_ogg_page(std::string_view file);

} // namespace pinwheel
