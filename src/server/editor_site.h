#pragma once

#include "server/reply.h"

#include <future>

namespace pinwheel {

/// The files of the browser's editor. They are the same for everyone, so they need no token.
class EditorSite {
public:
    /// Any thread may call it. In a checkout the first call has them built, and a page says so until they are.
    Reply answer(std::string_view path);

private:
    std::once_flag begun_;
    std::shared_future<Result<std::string>> folder_;
};

} // namespace pinwheel
