#pragma once

#include "server/reply.h"

namespace pinwheel {

/// The uploaded pictures, in `ROOT/.textures`. Each is named by its content. One thread at a time may use it.
class TextureShelf {
public:
    explicit TextureShelf(std::string root) : root_(std::move(root)) {}

    Reply list() const;
    Reply add(std::string_view bytes);
    Reply get(std::string_view file) const;
    /// Projects hold copies, so none loses anything.
    Reply remove(std::string_view file);

    Result<std::string> read(std::string_view file) const;

private:
    std::string root_;
};

} // namespace pinwheel
