// Who may ask the server what, with no sockets in sight.
#pragma once

#include "server/editor_site.h"
#include "server/project_shelf.h"

#include <mutex>

namespace pinwheel {

struct Request {
    std::string method;
    /// Decoded, and without its query.
    std::string path;
    // Headers; empty where they are missing.
    std::string host{};
    std::string origin{};
    std::string authorization{};

    std::string body{};
};

/// Any thread may call it. Requests that touch the disk take turns.
class Api {
public:
    /// `address` is what the server listens on.
    Api(const std::string& root, std::string address, std::string token)
        : address_(std::move(address)), token_(std::move(token)), textures_(root), projects_(root, textures_) {}

    /// Why the request is turned away, whatever its body is.
    std::optional<Reply> objection(const Request& request) const;
    /// For one to which there is none.
    Reply answer(const Request& request);

private:
    bool is_own_host(std::string_view host) const;
    Reply about_projects(const Request& request, std::string_view rest);
    Reply about_textures(const Request& request, std::string_view file);

    std::string address_;
    std::string token_;
    EditorSite site_;
    std::mutex turn_;
    TextureShelf textures_;
    ProjectShelf projects_;
};

} // namespace pinwheel
