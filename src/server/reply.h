#pragma once

#include "base/json.h"

namespace pinwheel {

enum class HttpStatus : std::uint16_t {
    ok = 200,
    created = 201,
    no_content = 204,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    conflict = 409,
    too_large = 413,
    failed = 500,
    unavailable = 503,
};

/// No header ever holds a user's words.
struct Reply {
    HttpStatus status = HttpStatus::no_content;
    std::string body{};
    std::string type{};
    /// Whether its address stands for these bytes for good.
    bool is_lasting = false;
};

inline Reply json_reply(const Json& body, HttpStatus status = HttpStatus::ok) {
    return {status, json_line(body) + '\n', "application/json"};
}

inline Reply refusal(HttpStatus status, std::string_view reason) {
    return json_reply(Json::object({{"error", reason}}), status);
}

} // namespace pinwheel
