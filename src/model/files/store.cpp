#include "model/files/store.h"

#include "base/hash.h"
#include "model/files/document.h"
#include "model/files/load.h"

#include <set>

namespace pinwheel {
namespace {

/// Copies `asset` to a path of its own, to stand beside the version that someone else wrote.
Problem keep_unsaved_version(Asset asset, Transaction& transaction, std::vector<Conflict>& conflicts) {
    Problem warning{.message = "another program changed this file while it had unsaved changes here; ",
                    .file = asset.path,
                    .severity = Severity::warning};
    if (asset.is(TypeId::project)) {
        warning.message += "Undo brings yours back"; // A project has no room for a second one.
        return warning;
    }
    asset.path = transaction.project().unused_path(asset.stem() + "-mine", asset.ending());
    conflicts.push_back({warning.file, asset.path});
    warning.message += "yours are kept as " + asset.path;
    transaction.put_asset(std::move(asset));
    return warning;
}

} // namespace

Result<Project> ProjectStore::load(Problems& warnings) {
    // Files are noted before they are read, so that a change in between shows up later as a change.
    Problems repeated;
    const std::vector<std::string> files = folder_.list("", true, repeated);
    if (const Status fits = check_size(folder_, files); !fits) {
        return fits.problem();
    }
    for (const std::string& file : files) {
        if (type_of_path(asset_path_of(file)) != nullptr) {
            remember(file);
        }
    }
    Result<Project> project = load_project(folder_, warnings);
    if (project) {
        for (const auto& [path, asset] : project->assets) {
            revisions_[path] = asset.revision;
        }
        saved_revision_ = project->revision;
    }
    return project;
}

void ProjectStore::remember(const std::string& file) {
    const FileInfo info = folder_.info(file);
    if (info.kind == FileKind::missing) {
        files_.erase(file);
    } else {
        const Result<std::string> bytes = folder_.read(file);
        files_[file] = {info, bytes ? hash_text(*bytes) : 0};
    }
}

bool ProjectStore::changed_outside(const std::string& file) {
    const FileInfo info = folder_.info(file);
    const auto known = files_.find(file);
    if (known == files_.end() || info.kind == FileKind::missing) {
        return known != files_.end() || info.kind != FileKind::missing;
    }
    if (info != known->second.info) {
        const Result<std::string> bytes = folder_.read(file);
        if (!bytes || hash_text(*bytes) != known->second.hash) {
            return true;
        }
        known->second.info = info;
    }
    return false;
}

FileChanges ProjectStore::changes_of(const Project& project) const {
    FileChanges changes;
    const auto want = [&](const std::string& file, std::optional<std::string> bytes) {
        const auto known = files_.find(file);
        if (known == files_.end() ? bytes.has_value() : !bytes || hash_text(*bytes) != known->second.hash) {
            changes[file] = std::move(bytes);
        }
    };
    for (const auto& [path, revision] : revisions_) {
        if (project.find(path) == nullptr) {
            want(path, std::nullopt);
            want(make_asset(path).document_path(), std::nullopt);
        }
    }
    for (const auto& [path, asset] : project.assets) {
        if (const auto saved = revisions_.find(path); saved != revisions_.end() && saved->second == asset.revision) {
            continue;
        }
        if (asset.media) {
            want(path, *asset.media);
        }
        if (std::string text = write_document(asset);
            !text.empty() || asset.damaged_text || (asset.is(TypeId::script) && asset.damage.empty())) {
            want(asset.document_path(), std::move(text));
        } else if (asset.damage.empty()) {
            want(asset.document_path(), std::nullopt);
        }
    }
    return changes;
}

Status ProjectStore::save(const Project& project) {
    // A newer Pinwheel may have taken the project over while it was open here.
    if (Status known = check_format(project.settings().fields, project_file); !known) {
        return known;
    }
    FileChanges changes = changes_of(project);
    for (const auto& [file, bytes] : changes) {
        if (changed_outside(file)) {
            return Problem{"not saved, because another program has changed the file", file};
        }
    }
    FileChanges with_originals = changes;
    keep_commented_originals(folder_, with_originals);
    if (Status committed = folder_.commit(with_originals); !committed) {
        return committed;
    }
    for (const auto& [file, bytes] : changes) {
        if (bytes) {
            // With no file info, the next look compares the content, and so notices a write right after ours.
            files_[file] = {{}, hash_text(*bytes)};
        } else {
            files_.erase(file);
        }
    }
    revisions_.clear();
    for (const auto& [path, asset] : project.assets) {
        revisions_[path] = asset.revision;
    }
    saved_revision_ = project.revision;
    return {};
}

Problems ProjectStore::take_outside_changes(History& history, std::string label) {
    Problems ignored;
    std::vector<std::string> files = folder_.list("", true, ignored);
    for (const auto& [file, known] : files_) {
        files.push_back(file);
    }
    std::set<std::string> changed;
    for (const std::string& file : files) {
        if (type_of_path(asset_path_of(file)) != nullptr && changed_outside(file)) {
            changed.emplace(asset_path_of(file));
        }
    }

    const Project& project = history.project();
    const bool was_saved = !has_unsaved_changes(project);
    bool all_taken = true;
    Problems warnings;
    Transaction transaction(history, std::move(label));
    for (const std::string& path : changed) {
        remember(path);
        remember(make_asset(path).document_path());
        const Asset* ours = project.find(path);
        const auto saved = revisions_.find(path);
        const bool unsaved = ours != nullptr && (saved == revisions_.end() || saved->second != ours->revision);
        revisions_.erase(path);
        if (!files_.contains(path)) {
            // What has unsaved changes, or cannot be done without, stays and is written again.
            if (unsaved || path == project_file) {
                all_taken = false;
            } else if (ours != nullptr) {
                transaction.remove_asset(path);
            }
            continue;
        }
        if (unsaved) {
            warnings.push_back(keep_unsaved_version(*ours, transaction, conflicts_));
        }
        transaction.put_asset(load_asset(folder_, path));
        revisions_[path] = project.find(path)->revision;
    }
    transaction.commit();
    saved_revision_ = was_saved && all_taken ? project.revision : 0;
    return warnings;
}

Status ProjectStore::disown(const std::vector<std::string>& files) {
    FileChanges copies;
    for (const std::string& file : files) {
        if (type_of_path(asset_path_of(file)) != nullptr) {
            revisions_[std::string(asset_path_of(file))] = 0;
            saved_revision_ = 0;
        } else if (Result<std::string> bytes = folder_.read(file)) {
            std::string copy = file;
            while (folder_.info(copy).kind != FileKind::missing) {
                copy.insert(std::min(copy.find('.', copy.rfind('/') + 1), copy.size()), "-mine");
            }
            copies[copy] = std::move(*bytes);
        }
    }
    return folder_.commit(copies);
}

Problems keep_commented_originals(const ProjectFolder& folder, FileChanges& changes) {
    Problems warnings;
    FileChanges originals;
    for (const auto& [file, bytes] : changes) {
        if (!file.ends_with(".json")) {
            continue;
        }
        if (Result<std::string> old = folder.read(file); old && has_json_comment(*old)) {
            const std::string copy = join_path(".pinwheel/replaced", file);
            originals[copy] = std::move(*old);
            warnings.push_back({.message = "the canonical form has no comments; the file as it was is now " + copy,
                                .file = file,
                                .severity = Severity::warning});
        }
    }
    changes.merge(originals);
    return warnings;
}

} // namespace pinwheel
