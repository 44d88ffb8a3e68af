#pragma once

#include <string>

namespace pinwheel {

/// Notices that files in a folder, or in the folders below it, have changed. It is only a hint: some file systems say
/// nothing, and a system may have no watches to spare.
class FolderWatch {
public:
    explicit FolderWatch(std::string root);
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

    /// Whether anything has been written, moved or removed since the last call. It never waits.
    bool take_news();

private:
    void watch(const std::string& folder, int depth) const;

    std::string root_;
    int descriptor_;
};

} // namespace pinwheel
