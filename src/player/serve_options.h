#pragma once

#include "base/result.h"

#include <functional>

namespace pinwheel {

/// What `pinwheel serve` tells a server.
struct ServeOptions {
    std::string root;
    std::string address = "127.0.0.1";
    /// 0 for any that is free.
    int port = 8420;
    /// Empty for a random one.
    std::string token{};
    /// Once it listens.
    std::function<void(const std::string& url, const std::string& token)> announce{};
};

} // namespace pinwheel
