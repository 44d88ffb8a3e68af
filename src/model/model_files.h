// The files beside a glTF file that hold its buffers and pictures. Each is an asset too.
#pragma once

#include "base/text.h"
#include "model/project.h"

namespace pinwheel {

/// Whether it is a `.bin` file, which only holds the numbers of another model.
inline bool is_model_buffer(const Asset& asset) {
    return asset.is(TypeId::model) && lower_case(asset.ending()) == "bin";
}

/// The URIs in a glTF file that are no data themselves, in order and each once.
std::vector<std::string> uris_in(std::string_view model_file);

/// Its `%20` as a space, and so on. Nothing for one that is not relative, such as an address on the web.
std::optional<std::string> path_in_uri(std::string_view uri);

/// A list of assets, one for each of its URIs: its `files`, or else what they name from where it lies. One that leaves
/// the project is empty. The list is empty for any other asset.
Json model_files(const Asset& model);

} // namespace pinwheel
