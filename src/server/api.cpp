#include "server/api.h"

#include "base/text.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

bool is_number_address(std::string_view name) {
    return name.starts_with('[') ? name.ends_with(']') && name.find_first_not_of("[]:.0123456789abcdef") == name.npos
                                 : !name.empty() && name.find_first_not_of(".0123456789") == name.npos;
}

bool is_loopback(std::string_view name) {
    return name == "localhost" || name == "[::1]" || name == "::1" ||
           (name.starts_with("127.") && is_number_address(name));
}

/// Its time says nothing of how much of a guess was right.
bool is_same_secret(std::string_view guess, std::string_view secret) {
    std::size_t difference = guess.size() ^ secret.size();
    for (std::size_t at = 0; at < secret.size(); ++at) {
        difference |= static_cast<unsigned char>(secret[at] ^ (at < guess.size() ? guess[at] : 0));
    }
    return difference == 0;
}

/// What follows `route` and a slash; nothing if the path is not in that route.
std::optional<std::string_view> within(std::string_view path, std::string_view route) {
    if (!path.starts_with(route) || (path.size() > route.size() && path[route.size()] != '/')) {
        return std::nullopt;
    }
    return path.substr(std::min(route.size() + 1, path.size()));
}

bool is_for_site(const Request& request) {
    return request.method == "GET" && !within(request.path, "/api");
}

Reply only(std::string_view methods) {
    return refusal(HttpStatus::method_not_allowed, fmt::format("this address takes {}", methods));
}

Reply with_json(const Request& request, const std::function<Reply(const Json&)>& answer) {
    const Result<Json> body = parse_json(request.body, "the body");
    return body ? answer(*body) : refusal(HttpStatus::bad_request, describe(body.problem()));
}

} // namespace

/// A page elsewhere can point a name of its own at this machine, but not a number. The port is left out of it, as a
/// tunnel changes that.
bool Api::is_own_host(std::string_view host) const {
    const std::size_t colon = host.rfind(':');
    const bool has_port =
        colon != std::string_view::npos && host.find_first_not_of("0123456789", colon + 1) == host.npos;
    const std::string name = lower_case(has_port ? host.substr(0, colon) : host);
    return is_loopback(name) || (!is_loopback(address_) && (is_number_address(name) || name == lower_case(address_)));
}

std::optional<Reply> Api::objection(const Request& request) const {
    if (!is_own_host(request.host)) {
        return refusal(HttpStatus::forbidden, "the Host header does not name this server");
    }
    if (!request.origin.empty() && lower_case(request.origin) != "http://" + lower_case(request.host)) {
        return refusal(HttpStatus::forbidden, "the request comes from a page of another site");
    }
    if (is_for_site(request)) {
        return std::nullopt;
    }
    constexpr std::string_view scheme = "bearer ";
    const std::string_view given = request.authorization;
    if (lower_case(given.substr(0, scheme.size())) != scheme || !is_same_secret(given.substr(scheme.size()), token_)) {
        return refusal(HttpStatus::unauthorized,
                       "expected the header Authorization: Bearer TOKEN, with the server's token");
    }
    return std::nullopt;
}

Reply Api::answer(const Request& request) {
    if (is_for_site(request)) {
        return site_.answer(request.path);
    }
    const std::scoped_lock lock(turn_);
    if (const std::optional<std::string_view> rest = within(request.path, "/api/projects")) {
        return about_projects(request, *rest);
    }
    if (const std::optional<std::string_view> file = within(request.path, "/api/textures")) {
        return about_textures(request, *file);
    }
    return refusal(HttpStatus::not_found, "there is no such address; expected /api/projects or /api/textures");
}

Reply Api::about_projects(const Request& request, std::string_view rest) {
    const std::string& method = request.method;
    if (rest.empty()) {
        return method == "GET"    ? projects_.list()
               : method == "POST" ? with_json(request, [&](const Json& body) { return projects_.create(body); })
                                  : only("GET and POST");
    }
    const std::string_view id = rest.substr(0, rest.find('/'));
    if (const std::optional<std::string_view> path = within(rest.substr(id.size()), "/files")) {
        return method == "GET" ? projects_.get_file(id, *path) : only("GET");
    }
    if (rest.substr(id.size()) == "/revision") {
        return method == "GET" ? projects_.get_revision(id) : only("GET");
    }
    return method == "GET"      ? projects_.get(rest)
           : method == "PUT"    ? with_json(request, [&](const Json& body) { return projects_.save(rest, body); })
           : method == "DELETE" ? projects_.remove(rest)
                                : only("GET, PUT and DELETE");
}

Reply Api::about_textures(const Request& request, std::string_view file) {
    const std::string& method = request.method;
    if (file.empty()) {
        return method == "GET"    ? textures_.list()
               : method == "POST" ? textures_.add(request.body)
                                  : only("GET and POST");
    }
    return method == "GET" ? textures_.get(file) : method == "DELETE" ? textures_.remove(file) : only("GET and DELETE");
}

} // namespace pinwheel
