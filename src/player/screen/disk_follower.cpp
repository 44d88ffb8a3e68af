#include "player/screen/disk_follower.h"

#include "model/files/document.h"
#include "model/files/load.h"
#include "platform/clock.h"

#include <algorithm>
#include <chrono>

namespace pinwheel {
namespace {

constexpr double short_interval = 0.015;
/// For file systems that report nothing.
constexpr double long_interval = 1;

/// Whether no file has gone, and each that has changed did so a moment ago already, as during a slow frame.
bool has_settled(const std::map<std::string, FileInfo>& before, const std::map<std::string, FileInfo>& now) {
    const std::chrono::nanoseconds clock = std::chrono::system_clock::now().time_since_epoch();
    const auto is_at_rest = [&](const auto& entry) {
        const auto old = before.find(entry.first);
        const double age = static_cast<double>(clock.count() - entry.second.modified) / 1e9;
        // A copy may bring an old date along while it is still being written.
        return (old != before.end() && old->second == entry.second) || (age > short_interval && age < long_interval);
    };
    return std::ranges::all_of(before, [&](const auto& entry) { return now.contains(entry.first); }) &&
           std::ranges::all_of(now, is_at_rest);
}

} // namespace

DiskFollower::DiskFollower(std::string path, Opened& opened) : path_(std::move(path)), opened_(&opened) {
    if (!opened.is_lone_file) {
        watch_.emplace(opened.folder.root());
    }
    known_ = seen_ = look();
}

std::map<std::string, FileInfo> DiskFollower::look() const {
    std::map<std::string, FileInfo> infos;
    if (opened_->import_again != nullptr) {
        for (const std::string& file : opened_->sources) {
            infos[file] = file_info(file);
        }
        return infos;
    }
    Problems ignored;
    std::vector<std::string> files = watch_ ? opened_->folder.list("", true, ignored) : std::vector<std::string>();
    for (const auto& [path, asset] : opened_->project.assets) {
        files.insert(files.end(), {path, asset.document_path()});
    }
    for (const std::string& file : files) {
        if (const FileInfo info = opened_->folder.info(file);
            info.kind == FileKind::file && type_of_path(asset_path_of(file)) != nullptr) {
            infos[file] = info;
        }
    }
    return infos;
}

std::vector<Change> DiskFollower::import_again() {
    known_ = seen_;
    // While it is damaged, the game plays on with the last good version.
    Result<Opened> again = opened_->import_again(path_);
    if (!again) {
        return {};
    }
    opened_->sources = std::move(again->sources);
    std::vector<Change> changes;
    for (auto& [path, asset] : again->project.assets) {
        const Asset* old = opened_->project.find(path);
        const bool has_other_media = old != nullptr && old->media && asset.media && *old->media != *asset.media;
        if (old == nullptr || has_other_media || write_document(*old) != write_document(asset)) {
            opened_->project.put(std::move(asset));
            changes.push_back({{path}});
        }
    }
    return changes;
}

std::vector<Change> DiskFollower::advance(double now) {
    if (!(watch_ && watch_->take_news()) && now < look_at_) {
        return {};
    }
    std::map<std::string, FileInfo> before = std::exchange(seen_, look());
    if (has_settled(before, seen_)) {
        before = seen_;
    } else {
        // It may be half written. To wait for the next frame instead would take long where drawing is slow.
        sleep_seconds(short_interval);
        before = std::exchange(seen_, look());
    }
    const bool is_steady = before == seen_;
    look_at_ = now + (watch_ && is_steady ? long_interval : short_interval);
    if (!is_steady || seen_ == known_) {
        return {};
    }
    if (opened_->import_again != nullptr) {
        return import_again();
    }
    std::set<std::string> paths;
    for (const auto& [one, other] : {std::pair(&seen_, &known_), std::pair(&known_, &seen_)}) {
        for (const auto& [file, info] : *one) {
            if (!other->contains(file) || other->at(file) != info) {
                paths.emplace(asset_path_of(file));
            }
        }
    }
    Project& project = opened_->project;
    if (opened_->is_lone_file) {
        // It may name files that it did not before. Its settings are partly made up, and stay.
        const Result<Opened> again = open_path(path_);
        for (const auto& [path, asset] : again ? again->project.assets : project.assets) {
            if (project.find(path) == nullptr) {
                paths.insert(path);
            }
        }
        paths.erase(std::string(project_file));
    }
    std::vector<Change> changes;
    for (const std::string& path : paths) {
        if (opened_->folder.info(path).kind == FileKind::file) {
            project.put(load_asset(opened_->folder, path));
        } else if (path == project_file || opened_->is_lone_file || project.assets.erase(path) == 0) {
            continue;
        }
        changes.push_back({{path}});
    }
    known_ = seen_;
    return changes;
}

} // namespace pinwheel
