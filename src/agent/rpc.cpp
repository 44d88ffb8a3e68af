#include "agent/rpc.h"

#include "base/text.h"

namespace pinwheel::agent::rpc {

Json request(Json id, std::string_view method, Json params) {
    Json message = Json::object({{"jsonrpc", "2.0"}});
    if (!id.is_null()) {
        message.set("id", std::move(id));
    }
    message.set("method", method);
    message.set("params", std::move(params));
    return message;
}

Json response(Json id, Outcome outcome) {
    Json message = Json::object({{"jsonrpc", "2.0"}, {"id", std::move(id)}});
    if (auto* refusal = std::get_if<Refusal>(&outcome)) {
        Json& error = message.set("error", Json::object({{"code", refusal->code}, {"message", refusal->message}}));
        if (!refusal->data.is_null()) {
            error.set("data", std::move(refusal->data));
        }
    } else {
        message.set("result", std::get<Json>(std::move(outcome)));
    }
    return message;
}

std::string line_of(const Json& message) {
    return valid_utf8(json_line(message)) + '\n';
}

Json who_we_are() {
    return Json::object({{"name", "pinwheel"}, {"title", "Pinwheel"}, {"version", PINWHEEL_VERSION}});
}

} // namespace pinwheel::agent::rpc
