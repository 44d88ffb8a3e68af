// All that one imported file brings, before any of it is in a project.
#pragma once

#include "model/project.h"

#include <deque>
#include <set>

namespace pinwheel {

struct Arrival {
    /// Its path is the one that it would like, and the one by which the others of its parcel name it.
    Asset asset;
    /// The file that it is made from, as an absolute path, and which part of that. By these two it is known again.
    std::string source;
    std::string part;
    /// Other files may need more of it than this one does, so it never loses what an earlier import gave it.
    bool is_shared = false;
};

/// The first failure sticks, and readers go on with fallbacks, so that they can read in a straight line.
class Parcel {
public:
    explicit Parcel(std::string file) : file_(std::move(file)) {}
    Parcel(const Parcel&) = delete;
    Parcel(Parcel&&) noexcept = default;
    Parcel& operator=(const Parcel&) = delete;
    Parcel& operator=(Parcel&&) noexcept = default;
    ~Parcel() = default;

    const std::string& file() const { return file_; }
    /// The file's name without its ending, fit for an asset.
    std::string name() const;
    /// A stem for an asset in the folder that is called after the file.
    std::string in_folder(std::string_view name) const;

    /// Stays where it is while more are added. A path that is taken gets a number.
    Arrival& add(const std::string& stem, std::string_view ending, const std::string& source, std::string part = {});
    /// Null unless it has been added.
    Asset* find(const std::string& source, const std::string& part = {});
    const std::deque<Arrival>& arrivals() const { return arrivals_; }
    /// With nothing else in it, and no start scene.
    Project as_project() const;

    Result<std::string> read(const std::string& path);
    /// As absolute paths.
    const std::set<std::string>& files_read() const { return files_read_; }

    void fail(Problem problem);
    const std::optional<Problem>& failure() const { return failure_; }
    /// The same words are said once for each file.
    void warn(Problem problem);
    const Problems& warnings() const { return warnings_; }

    /// The path of the asset that stands for the file.
    std::string main;
    /// What the file calls the game, if it does. It shows where the file is run by itself.
    std::string title;

private:
    std::string file_;
    std::deque<Arrival> arrivals_;
    std::map<std::pair<std::string, std::string>, std::size_t> by_origin_;
    std::set<std::string> taken_paths_;
    std::set<std::string> files_read_;
    std::optional<Problem> failure_;
    Problems warnings_;
};

/// The name of the file at `path` without its ending, fit for an asset.
std::string stem_of(std::string_view path);

/// `STEM.ENDING`, with a number after the stem if `taken` has that path, in any letter case. Adds it to `taken`, which
/// holds lower case.
std::string claim_path(std::set<std::string>& taken, std::string_view stem, std::string_view ending);

} // namespace pinwheel
