#pragma once

#include <string>

namespace pinwheel {

/// What `pinwheel export` tells an exporter.
struct ExportOptions {
    /// `web` or `linux`.
    std::string target;
    std::string out;
};

/// What it has done, in lines for the user.
struct Exported {
    std::string result;
    std::string remark{};
};

} // namespace pinwheel
