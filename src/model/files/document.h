// An asset to and from the text of its file.
#pragma once

#include "model/project.h"

namespace pinwheel {

/// Fails if a document says that it is from a newer Pinwheel. Any file may state its `format`; `project.json` must.
Status check_format(const Json& document, std::string_view file);

/// Fills `asset`'s fields and sections. What cannot be represented is noted as damage, and the rest is still read.
void read_document(Asset& asset, std::string_view text);

/// The canonical text: a fixed order, one record a line, defaults left out. A damaged asset gives back the text it
/// was read from. So does a script. Empty for a texture that has nothing to say beyond its picture.
std::string write_document(const Asset& asset);

/// Orders an object's members: those in `first` as they stand there, then the others by name.
void sort_members(Json& object, const std::vector<std::string_view>& first = {});

} // namespace pinwheel
