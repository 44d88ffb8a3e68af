// Models from the bytes of glTF 2.0 files, binary or JSON. A `Problem` from here has no `file`; the caller knows it.
#pragma once

#include "media/model/model.h"

#include <functional>

namespace pinwheel {

/// The bytes of a file that a model names by `uri`, which is as its JSON has it. They must last until it is read.
using ModelFileReader = std::function<Result<std::string_view>(std::string_view uri)>;

/// Its pictures are looked at no further than their headers.
Result<Model> read_gltf(std::string_view bytes, const ModelFileReader& read_named);

} // namespace pinwheel
