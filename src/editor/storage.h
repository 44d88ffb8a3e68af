// Where a browser's editor keeps projects: in the browser, or on a server. The editor's folders are then working copies
// in memory, and what it writes to the open project's is passed on. That takes time, and can fail.
#pragma once

#include "base/pixels.h"
#include "editor/start/recent_projects.h"

namespace pinwheel {

struct SaveState {
    bool is_pending = false;
    /// Why the last try failed, until one succeeds.
    std::optional<Problem> failure{};
};

/// One that was uploaded to the server, for any project to use.
struct StoredPicture {
    std::string file;
    PixelSize size;
};

/// No call waits. Lists are as last heard, and an event follows each change.
class Storage {
public:
    virtual ~Storage() = default;

    virtual bool is_server() const = 0;
    /// As it ends a sentence.
    std::string place() const { return is_server() ? "on the server" : "in this browser"; }

    /// The latest first, each with the folder that its working copy would have.
    virtual std::vector<RecentProject> projects() const = 0;
    /// Makes that copy. The answer is a `DialogEvent` with `request`.
    virtual void fetch(int request, const std::string& folder) = 0;
    /// Keeps this folder from now on, and drops the copy from before. One that was not fetched is a new project, and
    /// an empty name is none.
    virtual void follow(const std::string& folder) = 0;
    /// Deletes the project that is followed.
    virtual void remove() = 0;
    /// Of the project that is followed; with none, of the list.
    virtual SaveState state() const = 0;

    /// Asks for `pictures` anew.
    virtual void look_for_pictures() = 0;
    virtual std::vector<StoredPicture> pictures() const = 0;
    /// Empty until it has arrived; the first call sends for it.
    virtual std::string picture_bytes(const std::string& file) = 0;
    virtual void remove_picture(const std::string& file) = 0;
};

} // namespace pinwheel
