#pragma once

#include "platform/folder_watch.h"
#include "player/opened.h"
#include "player/reload/reloader.h"

namespace pinwheel {

/// Keeps a project that only a game uses in step with its files.
class DiskFollower {
public:
    /// `opened` is what `open_path(path)` gave, and must outlive this.
    DiskFollower(std::string path, Opened& opened);

    /// Looks at the files if that is due at `now`, in seconds, and reads those that have changed.
    std::vector<Change> advance(double now);

private:
    std::map<std::string, FileInfo> look() const;
    std::vector<Change> import_again();

    std::string path_;
    Opened* opened_;
    /// A lone file may lie in a folder of any size, so its few files are looked at often instead.
    std::optional<FolderWatch> watch_;
    std::map<std::string, FileInfo> known_;
    /// As of the last look. A file is read once it has stayed the same for two, as a save may take several steps.
    std::map<std::string, FileInfo> seen_;
    double look_at_ = 0;
};

} // namespace pinwheel
