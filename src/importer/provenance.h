// What an imported asset remembers under `imported`, so that the next import can tell the user's changes from the
// other tool's. It lies in the asset's own file, and so is undone, moved and shared along with it.
#pragma once

#include "model/project.h"

namespace pinwheel {

struct Provenance {
    /// As an `Arrival`'s, but from the project's folder.
    std::string source;
    std::string part;
    /// The path that the asset had at first. Originals name assets by these, so that moving one changes none.
    std::string first_path;
    /// Of a picture's, sound's or font's bytes.
    std::string checksum{};
    /// The asset's document as the last import made it, packed.
    std::string original{};

    /// Nothing for an asset that was not imported.
    static std::optional<Provenance> of(const Asset& asset);
    void write_into(Asset& asset) const;

    void keep_original(const Asset& asset);
    /// Without its media. Empty if what was kept is damaged.
    Asset unpack_original(const std::string& path) const;
};

std::string checksum_of(const Asset& asset);

/// As its file would give it back, and without its provenance: two that mean the same are then equal.
Asset canonical(Asset asset);

} // namespace pinwheel
