// Other programs. They are started from a list of words, so no shell ever reads what they are given.
#pragma once

#include "base/result.h"
#include "platform/local/duplex.h"

#include <memory>

namespace pinwheel {

/// The whole path of a program that is given by a whole path or by its name; empty if there is none. It is never looked
/// for in the current folder, which may be a stranger's project.
std::string find_program(const std::string& name);
std::string own_program();

/// It ends with this object, and so does all that it has started in its process group.
class Process {
public:
    /// It runs in `folder`.
    static Result<std::unique_ptr<Process>> start(std::vector<std::string> command, const std::string& folder);

    Process(int id, Duplex pipes, Duplex errors) : id_(id), pipes_(std::move(pipes)), errors_(std::move(errors)) {}
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Its standard input and output.
    Duplex& pipes() { return pipes_; }
    /// As `Duplex::pump`, for those and its standard error.
    bool pump();
    /// The last few lines of its standard error.
    const std::string& complaints() const { return complaints_; }
    /// Once it has ended. As in a shell, 128 and more stands for a signal.
    std::optional<int> status() const;

private:
    int id_;
    Duplex pipes_;
    Duplex errors_;
    std::string complaints_;
};

} // namespace pinwheel
