#pragma once

#include "base/result.h"

#include <deque>

namespace pinwheel::agent {

/// Keeps a long reply from flooding a model's context. Asking again would not do, as a call may change things.
class Pager {
public:
    static constexpr std::size_t page_bytes = 10'000;

    /// All of a short text. Of a long one, the start and a last line with the cursor of the rest.
    std::string first_page(std::string text);
    /// All that lies after a cursor. Only the latest few are kept.
    Result<std::string> rest_at(std::string_view cursor) const;

private:
    std::deque<std::pair<std::string, std::string>> rests_;
};

/// A name for something that a later call asks for. One from an earlier process is not given out again.
std::string new_handle();

} // namespace pinwheel::agent
