// A look at a game that someone is playing in another process.
#pragma once

#include "base/json.h"
#include "media/image.h"

#include <functional>

namespace pinwheel {

struct World;

/// How a window lends its graphics to an onlooker.
using DrawPicture = std::function<Result<Image>(const World& world, PixelSize size)>;

struct Peek {
    /// `from` (`editor` or `game`), `activity` (`playing`, `paused` or `editing`), `scene`, and as in the report of
    /// `run`: `frames`, `state`, `score` and `probes`.
    Json report;
    Result<Image> sheet;
};

/// The report in short lines, with the values of `properties` in each probe's.
std::vector<std::string> peek_lines(const Json& report, std::span<const std::string> properties = {});

} // namespace pinwheel
