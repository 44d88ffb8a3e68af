#include "agent/tools/pager.h"

#include "base/text.h"

#include <fmt/core.h>

#include <random>

namespace pinwheel::agent {

std::string Pager::first_page(std::string text) {
    constexpr std::size_t most_kept = 32;
    constexpr std::size_t room = page_bytes - 100;
    if (text.size() <= page_bytes) {
        return text;
    }
    std::size_t end = text.rfind('\n', room) + 1;
    if (end < room / 2) {
        for (end = room; (text[end] & 0xc0) == 0x80; --end) {
        }
    }
    if (rests_.size() == most_kept) {
        rests_.pop_front();
    }
    const auto& [cursor, rest] = rests_.emplace_back(new_handle(), text.substr(end));
    text.resize(end);
    return text + fmt::format("[{} bytes follow: call more with cursor \"{}\"]", rest.size(), cursor);
}

Result<std::string> Pager::rest_at(std::string_view cursor) const {
    for (const auto& [name, rest] : rests_) {
        if (name == cursor) {
            return rest;
        }
    }
    return Problem{fmt::format("the cursor {} is unknown or too old; repeat the call that gave it", in_quotes(cursor))};
}

std::string new_handle() {
    return fmt::format("{:08x}", std::random_device()());
}

} // namespace pinwheel::agent
