// The only file that knows cpp-httplib.
#include "base/text.h"
#include "server/api.h"
#include "server/serve.h"
#include "server/stored_file.h"

#include <fmt/core.h>
#include <unistd.h>

// Its own is 5, which drops connections when a class saves at once.
#define CPPHTTPLIB_LISTEN_BACKLOG 256
#include <httplib.h>

namespace pinwheel {
namespace {

using Routing = httplib::Server::HandlerResponse;

/// What the editor's page needs, and no more. No file of a project is ever sent as a script.
constexpr const char* page_policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
                                    "style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

Result<std::string> random_token() {
    std::array<std::uint64_t, 2> bits{};
    if (getentropy(bits.data(), sizeof bits) != 0) {
        return Problem{"the system has no random numbers to make a token from; give one with --token"};
    }
    return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

Request request_of(const httplib::Request& http) {
    return {http.method == "HEAD" ? "GET" : http.method, http.path, http.get_header_value("Host"),
            http.get_header_value("Origin"), http.get_header_value("Authorization")};
}

void send(Reply reply, httplib::Response& http) {
    http.status = static_cast<int>(reply.status);
    if (!reply.type.empty()) {
        http.set_content(std::move(reply.body), reply.type);
    }
    http.set_header("Cache-Control", reply.is_lasting ? "private, max-age=31536000, immutable" : "no-store");
    if (reply.status == HttpStatus::unauthorized) {
        http.set_header("WWW-Authenticate", "Bearer");
    }
}

/// Whether it is for `answer_with_body`, whose pattern matches no line break and should not be given a long path.
bool has_body(const httplib::Request& http) {
    constexpr std::size_t longest_path = 1024;
    return (http.method == "POST" || http.method == "PUT") &&
           (http.has_header("Content-Length") || http.has_header("Transfer-Encoding")) &&
           !http.is_multipart_form_data() && http.path.size() <= longest_path &&
           http.path.find_first_of("\r\n") == std::string::npos;
}

Reply answer_with_body(Api& api, const httplib::Request& http, const httplib::ContentReader& reader) {
    // A client that is still sending would not get to read the refusal, so a good deal is taken and dropped.
    constexpr std::size_t most_dropped = 16 * max_request_bytes;
    Request request = request_of(http);
    const std::optional<Reply> objection = api.objection(request);
    std::size_t size = 0;
    const bool is_whole = reader([&](const char* bytes, std::size_t count) {
        size += count;
        request.body.append(bytes, !objection && size <= max_request_bytes ? count : 0);
        return size <= most_dropped;
    });
    if (objection) {
        return *objection;
    }
    if (std::max<std::size_t>(size, http.get_header_value_u64("Content-Length")) > max_request_bytes) {
        return refusal(HttpStatus::too_large, fmt::format("a request may take {} MB at most", max_request_bytes >> 20));
    }
    return is_whole ? api.answer(request) : refusal(HttpStatus::bad_request, "the body broke off");
}

Reply answer_without_body(Api& api, const httplib::Request& http) {
    const Request request = request_of(http);
    if (std::optional<Reply> objection = api.objection(request)) {
        return std::move(*objection);
    }
    return http.is_multipart_form_data() ? refusal(HttpStatus::bad_request, "send the bytes as the body, not as a form")
                                         : api.answer(request);
}

void add_routes(httplib::Server& server, Api& api) {
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        if (has_body(request)) {
            return Routing::Unhandled;
        }
        send(answer_without_body(api, request), response);
        return Routing::Handled;
    });
    const auto with_body = [&](const httplib::Request& request, httplib::Response& response,
                               const httplib::ContentReader& reader) {
        send(answer_with_body(api, request, reader), response);
    };
    server.Post(".*", with_body).Put(".*", with_body);
    server.set_error_handler([](const httplib::Request&, httplib::Response& response) {
        if (response.body.empty()) {
            send(refusal(static_cast<HttpStatus>(response.status), httplib::status_message(response.status)), response);
        }
    });
}

} // namespace

Status serve(const ServeOptions& options) {
    if (Status made = make_folders(options.root); !made) {
        return made;
    }
    const Result<std::string> token = options.token.empty() ? random_token() : options.token;
    if (!token) {
        return token.problem();
    }
    Api api(absolute_path(options.root), options.address, *token);
    httplib::Server server;
    add_routes(server, api);
    server.set_default_headers({{"X-Content-Type-Options", "nosniff"}, {"Content-Security-Policy", page_policy}});
    // So a body that was left unread is never taken for the next request, and an idle client holds no thread.
    server.set_keep_alive_max_count(1);
    // Its own options would let a second server share the port, and take half of the requests.
    server.set_socket_options([](int socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    const int port = options.port == 0                                    ? server.bind_to_any_port(options.address)
                     : server.bind_to_port(options.address, options.port) ? options.port
                                                                          : -1;
    if (port < 0) {
        return Problem{fmt::format("cannot listen on {}, port {}; is another program using it? --port picks another",
                                   in_quotes(options.address), options.port)};
    }
    const bool is_ip6 = options.address.find(':') != std::string::npos;
    options.announce(fmt::format("http://{}:{}/", is_ip6 ? '[' + options.address + ']' : options.address, port),
                     *token);
    server.listen_after_bind();
    return Problem{"the server can take no more connections"};
}

} // namespace pinwheel
