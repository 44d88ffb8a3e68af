#pragma once

#include <map>
#include <string>

namespace pinwheel {

/// A temporary folder that goes, with all in it, when the test ends.
class ScratchFolder {
public:
    explicit ScratchFolder(const std::map<std::string, std::string>& files = {});
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::string& path() const { return path_; }
    std::string path(const std::string& name) const { return path_ + '/' + name; }

    /// Returns the file's whole path.
    std::string write(const std::string& name, std::string_view bytes) const;
    /// Empty if there is no such file.
    std::string read(const std::string& name) const;
    /// Everything outside `.pinwheel`, by relative path.
    std::map<std::string, std::string> files() const;

private:
    std::string path_;
};

} // namespace pinwheel
