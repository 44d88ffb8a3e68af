// Puts a parcel into a project: as new assets, or over those that an earlier import of its files made.
#pragma once

#include "importer/parcel.h"
#include "model/edit/history.h"

namespace pinwheel {

struct Imported {
    /// The path of the asset that stands for the file.
    std::string main;
    std::vector<std::string> added{};
    std::vector<std::string> updated{};
    std::vector<std::string> removed{};
    /// The parcel's, and those about changes that were made on both sides.
    Problems warnings{};

    bool changed_nothing() const { return added.empty() && updated.empty() && removed.empty(); }
};

/// `folder` is the project's. After a failure, roll the transaction back.
Result<Imported> take_in(Transaction& transaction, const Parcel& parcel, const std::string& folder);

} // namespace pinwheel
