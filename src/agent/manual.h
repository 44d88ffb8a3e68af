// The manual, which is packed into the program.
#pragma once

#include "base/result.h"

#include <string_view>

namespace pinwheel::agent {

/// With no topic, the list of pages. Otherwise the first of these that there is: the page of that name, the part of
/// the reference with that heading, the reference's rows that name it, or the manual's lines that mention it.
Result<std::string> manual_text(std::string_view topic);

/// The names of its pages.
std::vector<std::string> manual_pages();

} // namespace pinwheel::agent
