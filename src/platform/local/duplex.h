#pragma once

#include <optional>
#include <string>
#include <utility>

namespace pinwheel {

/// Owns a file descriptor.
class OpenFile {
public:
    explicit OpenFile(int number = -1) : number_(number) {}
    OpenFile(OpenFile&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    OpenFile& operator=(OpenFile&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~OpenFile();

    explicit operator bool() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

/// Bytes to and from another process, which may be slow, silent or gone. Only `wait` waits.
class Duplex {
public:
    /// The most that is kept in either direction. Past it, the other side counts as gone.
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;

    /// Either may be closed.
    Duplex(OpenFile input, OpenFile output);

    void send(std::string_view bytes);
    /// Tells the other side that nothing follows what has been sent.
    void end_output();
    bool has_unsent() const { return !unsent_.empty(); }

    /// Moves what can be moved now. Returns whether anything arrived.
    bool pump();
    /// Until `pump` may have something to do.
    void wait(double seconds) const;

    /// Without its line end.
    std::optional<std::string> take_line();
    std::string take_all();
    /// Nothing more will arrive. What has arrived can still be taken.
    bool has_ended() const { return !input_; }

private:
    void flush();

    OpenFile input_;
    OpenFile output_;
    std::string arrived_;
    /// Of `arrived_`, so many bytes have been taken, and none before `searched_` ends a line that has not.
    std::size_t taken_ = 0;
    std::size_t searched_ = 0;
    std::string unsent_;
    bool ends_output_ = false;
};

} // namespace pinwheel
