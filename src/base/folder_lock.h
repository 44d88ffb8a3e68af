#pragma once

#include <string>

namespace pinwheel {

/// While it lives, another process that wants a lock on the same folder waits. Where the file system has no locks, it
/// does nothing.
class FolderLock {
public:
    explicit FolderLock(const std::string& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

} // namespace pinwheel
