#include "platform/local/duplex.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace pinwheel {
namespace {

/// A side that floods the other must not hold it up.
constexpr int most_reads_at_once = 64;

/// As `write`, but a reader that has gone is an error and no signal.
ssize_t write_quietly(int file, std::string_view bytes) {
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t count = write(file, bytes.data(), bytes.size());
    const int reason = errno;
    const timespec no_time{};
    sigtimedwait(&broken_pipe, nullptr, &no_time);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    errno = reason;
    return count;
}

bool may_try_again() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

OpenFile::~OpenFile() {
    if (number_ >= 0) {
        close(number_);
    }
}

Duplex::Duplex(OpenFile input, OpenFile output) : input_(std::move(input)), output_(std::move(output)) {
    for (const int file : {input_.number(), output_.number()}) {
        fcntl(file, F_SETFL, fcntl(file, F_GETFL) | O_NONBLOCK);
    }
}

void Duplex::send(std::string_view bytes) {
    unsent_ += bytes;
    flush();
}

void Duplex::end_output() {
    ends_output_ = true;
    flush();
}

void Duplex::flush() {
    std::string_view rest = unsent_;
    ssize_t count = 0;
    while (!rest.empty() && (count = write_quietly(output_.number(), rest)) > 0) {
        rest.remove_prefix(count);
    }
    const bool is_lost = (count < 0 && !may_try_again()) || rest.size() > max_bytes;
    unsent_.erase(0, is_lost ? unsent_.size() : unsent_.size() - rest.size());
    if (is_lost || (ends_output_ && unsent_.empty())) {
        output_ = OpenFile();
    }
}

bool Duplex::pump() {
    flush();
    arrived_.erase(0, taken_);
    searched_ -= std::exchange(taken_, 0);
    const std::size_t before = arrived_.size();
    std::array<char, 65536> block;
    for (int reads = 0; input_ && reads < most_reads_at_once; ++reads) {
        const ssize_t count = read(input_.number(), block.data(), block.size());
        if (count < 0 && may_try_again()) {
            break;
        }
        if (count <= 0 || arrived_.size() > max_bytes) {
            input_ = OpenFile();
        } else {
            arrived_.append(block.data(), count);
        }
    }
    return arrived_.size() > before;
}

void Duplex::wait(double seconds) const {
    std::array<pollfd, 2> files = {{{input_.number(), POLLIN, 0}, {has_unsent() ? output_.number() : -1, POLLOUT, 0}}};
    poll(files.data(), files.size(), static_cast<int>(std::max(seconds, 0.0) * 1000));
}

std::optional<std::string> Duplex::take_line() {
    const std::size_t end = arrived_.find('\n', searched_);
    if (end == std::string::npos) {
        searched_ = arrived_.size();
        return std::nullopt;
    }
    std::string line = arrived_.substr(taken_, end - taken_);
    taken_ = searched_ = end + 1;
    return line;
}

std::string Duplex::take_all() {
    searched_ = arrived_.size();
    return arrived_.substr(std::exchange(taken_, arrived_.size()));
}

} // namespace pinwheel
