// Talk between the processes of one user. The sockets lie in a folder that no one else can enter, and each side also
// asks the system who the other is.
#pragma once

#include "base/result.h"
#include "platform/local/duplex.h"

#include <memory>

namespace pinwheel {

/// A name to listen under, for one kind of talk about a folder. All the paths of that folder give the same.
std::string channel_name(const std::string& folder, std::string_view kind);

class LocalListener {
public:
    /// Several processes may listen under one `name`.
    static Result<std::unique_ptr<LocalListener>> open(std::string_view name);

    LocalListener(OpenFile socket, std::string path) : socket_(std::move(socket)), path_(std::move(path)) {}
    LocalListener(const LocalListener&) = delete;
    LocalListener& operator=(const LocalListener&) = delete;
    ~LocalListener();

    /// It does not wait.
    std::optional<Duplex> take_caller();

private:
    OpenFile socket_;
    std::string path_;
};

/// Reaches the process that began last to listen under `name`, if there is one.
Result<std::optional<Duplex>> call_listener(std::string_view name);

} // namespace pinwheel
