// JSON-RPC 2.0 with one message a line, which the protocols of both tools and agents are.
#pragma once

#include "base/json.h"

namespace pinwheel::agent::rpc {

constexpr int parse_error = -32700;
constexpr int invalid_request = -32600;
constexpr int unknown_method = -32601;
constexpr int invalid_params = -32602;

struct Refusal {
    int code = invalid_params;
    std::string message;
    Json data{};
};

using Outcome = std::variant<Json, Refusal>;

/// With a null `id`, a notification.
Json request(Json id, std::string_view method, Json params);
Json response(Json id, Outcome outcome);

/// With its line end.
std::string line_of(const Json& message);

/// Our name and version.
Json who_we_are();

} // namespace pinwheel::agent::rpc
