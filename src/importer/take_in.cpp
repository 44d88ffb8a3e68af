#include "importer/take_in.h"

#include "base/files.h"
#include "importer/merge.h"
#include "importer/provenance.h"
#include "model/files/document.h"
#include "model/references.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace pinwheel {
namespace {

/// Where one arrival goes.
struct Berth {
    const Arrival* arrival;
    std::string path{};
    /// Nothing where an asset that is there already is used as it is.
    std::optional<Provenance> provenance{};
};

class Intake {
public:
    Intake(Transaction& transaction, const Parcel& parcel, const std::string& folder)
        : transaction_(transaction), project_(transaction.project()), parcel_(parcel), folder_(absolute_path(folder)),
          is_pasted_(parcel.files_read().empty()) {
        for (const auto& [path, asset] : project_.assets) {
            taken_.insert(lower_case(path));
            if (std::optional<Provenance> provenance = Provenance::of(asset)) {
                taken_.insert(lower_case(provenance->first_path));
                // A copy that was made outside has the same provenance, and is not the asset.
                if (to_present_.emplace(provenance->first_path, path).second || provenance->first_path == path) {
                    to_present_[provenance->first_path] = path;
                    earlier_.insert_or_assign(provenance->first_path, std::move(*provenance));
                }
            }
        }
    }

    Result<Imported> run() {
        if (Status readable = refuse_damage(); !readable) {
            return readable.problem();
        }
        std::vector<Berth> berths;
        for (const Arrival& arrival : parcel_.arrivals()) {
            const Berth& berth = berths.emplace_back(berth_for(arrival));
            const std::optional<Provenance> known = berth.provenance ? berth.provenance
                                                    : project_.find(berth.path) != nullptr
                                                        ? Provenance::of(*project_.find(berth.path))
                                                        : std::nullopt;
            const std::string& first_path = known ? known->first_path : berth.path;
            to_first_[arrival.asset.path] = first_path;
            to_present_[first_path] = berth.path;
        }
        Imported imported{.main = to_present_.at(to_first_.at(parcel_.main)), .warnings = parcel_.warnings()};
        for (const Berth& berth : berths) {
            put(berth, imported);
        }
        remove_leftovers(imported);
        return imported;
    }

private:
    std::string from_project(const std::string& source) const {
        return valid_utf8(std::filesystem::path(source).lexically_relative(folder_).string());
    }

    /// What cannot be read cannot be merged, and must not be written over or doubled.
    Status refuse_damage() const {
        for (const Arrival& arrival : parcel_.arrivals()) {
            const auto moved = to_present_.find(arrival.asset.path);
            const Asset* asset = project_.find(moved != to_present_.end() ? moved->second : arrival.asset.path);
            if (asset != nullptr && !asset->damage.empty()) {
                Problem problem = asset->damage.front();
                problem.message += "; mend this before importing over it";
                return problem;
            }
        }
        return {};
    }

    /// What an earlier import made of the same file; or else of a file of that name that is no longer where it was,
    /// because it has been moved, or was on another machine.
    const Provenance* earlier_for(const Arrival& arrival, const std::string& source) const {
        const Provenance* namesake = nullptr;
        for (const auto& [first_path, earlier] : earlier_) {
            if (earlier.part != arrival.part || file_name(earlier.source) != file_name(source) ||
                type_of_path(first_path) != arrival.asset.type || claimed_.contains(first_path)) {
                continue;
            }
            if (earlier.source == source) {
                return &earlier;
            }
            if (namesake == nullptr &&
                file_info(absolute_path(join_path(folder_, earlier.source))).kind == FileKind::missing) {
                namesake = &earlier;
            }
        }
        return namesake;
    }

    const Asset* with_same_media(const Asset& wanted) const {
        for (const auto& [path, asset] : project_.assets) {
            if (asset.media && wanted.media && *asset.media == *wanted.media) {
                return &asset;
            }
        }
        return nullptr;
    }

    Berth berth_for(const Arrival& arrival) {
        const std::string source = from_project(arrival.source);
        const Asset& asset = arrival.asset;
        if (const Provenance* earlier = is_pasted_ ? nullptr : earlier_for(arrival, source)) {
            claimed_.insert(earlier->first_path);
            Berth berth{&arrival, to_present_.at(earlier->first_path), *earlier};
            berth.provenance->source = source;
            return berth;
        }
        const Asset* twin = with_same_media(asset);
        if (twin != nullptr && write_document(asset).empty()) {
            return {&arrival, twin->path};
        }
        // A picture that lies in the project's own folder gets its frames where it is.
        const bool adopts = twin != nullptr && twin->damage.empty() && !Provenance::of(*twin) &&
                            parcel_.files_read().contains(join_path(folder_, twin->path)) &&
                            claimed_.insert(twin->path).second;
        const std::string path = adopts ? twin->path : claim_path(taken_, asset.stem(), asset.ending());
        return {&arrival, path, Provenance{source, arrival.part, path}};
    }

    Asset redirected(Asset asset, const Moves& moves) const {
        redirect_references(project_, asset, following(moves));
        return asset;
    }

    void put(const Berth& berth, Imported& imported) {
        if (!berth.provenance) {
            return;
        }
        Provenance provenance = *berth.provenance;
        Asset theirs = berth.arrival->asset;
        theirs.path = berth.path;
        theirs = canonical(redirected(std::move(theirs), to_first_));
        const Asset original = provenance.unpack_original(berth.path);
        if (berth.arrival->is_shared) {
            theirs = with_all_of(original, std::move(theirs));
        }
        provenance.keep_original(theirs);
        Asset result = redirected(theirs, to_present_);
        const Asset* mine = project_.find(berth.path);
        if (mine != nullptr) {
            result = merged(redirected(original, to_present_), canonical(*mine), result, imported.warnings);
            merge_media(*berth.provenance, theirs, result, imported.warnings);
        }
        if (!is_pasted_) {
            provenance.write_into(result);
        }
        if (mine == nullptr || write_document(*mine) != write_document(result) || mine->media != result.media) {
            (mine == nullptr ? imported.added : imported.updated).push_back(berth.path);
            transaction_.put_asset(std::move(result));
        }
    }

    static void merge_media(const Provenance& before, const Asset& theirs, Asset& result, Problems& warnings) {
        const std::string own = checksum_of(result);
        if (checksum_of(theirs) == before.checksum || checksum_of(theirs) == own) {
            return;
        }
        if (own == before.checksum) {
            result.media = theirs.media;
            return;
        }
        warnings.push_back({.message = "both this and the imported file have changed; it stays as it is here. To take "
                                       "the other, delete this and import again",
                            .file = result.path,
                            .severity = Severity::warning});
    }

    /// What the file made before and makes no longer, unless the user has changed it or still uses it.
    void remove_leftovers(Imported& imported) {
        const std::string source = from_project(absolute_path(parcel_.file()));
        for (const auto& [first_path, earlier] : earlier_) {
            const std::string& path = to_present_.at(first_path);
            const Asset& asset = *project_.find(path);
            if (is_pasted_ || earlier.source != source || claimed_.contains(first_path) || asset.media ||
                !asset.damage.empty()) {
                continue;
            }
            const Asset original = redirected(earlier.unpack_original(path), to_present_);
            if (write_document(canonical(asset)) == write_document(original) && uses_of(project_, path).empty()) {
                imported.removed.push_back(path);
                transaction_.remove_asset(path);
            } else {
                imported.warnings.push_back(
                    {.message = "this is no longer in the imported file; it stays, because it is used or was changed",
                     .file = path,
                     .severity = Severity::warning});
            }
        }
    }

    Transaction& transaction_;
    const Project& project_;
    const Parcel& parcel_;
    std::string folder_;
    bool is_pasted_;

    /// By their first paths.
    std::map<std::string, Provenance> earlier_;
    std::set<std::string> claimed_;
    std::set<std::string> taken_;
    /// From the parcel's paths to first paths, and from those to where the assets are now.
    Moves to_first_;
    Moves to_present_;
};

} // namespace

Result<Imported> take_in(Transaction& transaction, const Parcel& parcel, const std::string& folder) {
    return Intake(transaction, parcel, folder).run();
}

} // namespace pinwheel
