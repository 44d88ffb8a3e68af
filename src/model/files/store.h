// Keeps an open project and its folder in step, in both directions.
#pragma once

#include "model/edit/history.h"
#include "model/files/folder.h"

namespace pinwheel {

/// A file that was changed outside while it had unsaved changes.
struct Conflict {
    /// The asset, as the other program wrote it.
    std::string path;
    /// Where the version with the unsaved changes is kept.
    std::string copy;
};

constexpr std::string_view reload_label = "Reload changed files";

class ProjectStore {
public:
    explicit ProjectStore(std::string root) : folder_(std::move(root)) {}

    const ProjectFolder& folder() const { return folder_; }

    /// As `load_project`, and remembers what the files held.
    Result<Project> load(Problems& warnings);

    bool has_unsaved_changes(const Project& project) const { return project.revision != saved_revision_; }

    /// Writes what changed, all of it or none. It refuses to replace a file that someone else has changed: call
    /// `take_outside_changes` first.
    Status save(const Project& project);

    /// Brings files that were changed, added or removed outside into the project, as one step of `history`. Where an
    /// asset also has unsaved changes, those are kept as a new asset beside it, and a returned warning says so.
    /// No transaction may be open.
    Problems take_outside_changes(History& history, std::string label = std::string(reload_label));
    /// For a folder that is only a working copy: these files were saved to it, but someone else's versions are about to
    /// take their places. So their assets count as unsaved again, and any other file is copied aside.
    Status disown(const std::vector<std::string>& files);
    /// Those that `take_outside_changes` has met since the last call.
    std::vector<Conflict> take_conflicts() { return std::exchange(conflicts_, {}); }

private:
    struct KnownFile {
        FileInfo info;
        std::uint64_t hash = 0;
    };

    void remember(const std::string& file);
    bool changed_outside(const std::string& file);
    FileChanges changes_of(const Project& project) const;

    ProjectFolder folder_;
    std::map<std::string, KnownFile, std::less<>> files_;
    /// The revision of each asset that its files hold.
    std::map<std::string, std::uint64_t, std::less<>> revisions_;
    std::uint64_t saved_revision_ = 0;
    std::vector<Conflict> conflicts_;
};

/// Canonical files have no comments. For each of `changes` that would drop some, this adds a copy of the old file
/// under `.pinwheel/replaced/`, and returns a warning that says so.
Problems keep_commented_originals(const ProjectFolder& folder, FileChanges& changes);

} // namespace pinwheel
