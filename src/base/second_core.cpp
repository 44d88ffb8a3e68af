#include "base/second_core.h"

#ifndef __EMSCRIPTEN__
#include <pthread.h>
#include <sched.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <optional>
#endif

namespace pinwheel {

#ifndef __EMSCRIPTEN__
namespace {

/// The caller takes pieces from the front and the helper from the back, so from tick to tick each finds the same rows
/// in its cache. The caller waits only for a piece that has been begun, so a helper that comes late costs nothing.
class Helper {
public:
    /// Null where there is only one core.
    static Helper* get() {
        static Helper helper;
        static const bool has_begun = helper.begin();
        return has_begun ? &helper : nullptr;
    }

    /// False, with nothing done, if it is at other work.
    bool share(std::uint32_t count, void (*run)(const void*, std::size_t), const void* context) {
        if (is_taken_.exchange(true)) {
            return false;
        }
        run_ = run;
        context_ = context;
        unfinished_ = count;
        left_ = {0, count};
        ++calls_;
        calls_.notify_one();
        work(true);
        while (unfinished_ != 0) {
            sched_yield();
        }
        is_taken_ = false;
        return true;
    }

private:
    struct alignas(8) Range {
        std::uint32_t first;
        std::uint32_t end;
    };

    bool begin() {
        cpu_set_t cores;
        if (sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < 2) {
            return false;
        }
        // Signals are for the program's own threads.
        sigset_t all;
        sigset_t before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        pthread_t thread{};
        const auto start = [](void* self) -> void* { static_cast<Helper*>(self)->serve(); };
        const bool has_begun = pthread_create(&thread, nullptr, start, this) == 0;
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
        return has_begun;
    }

    [[noreturn]] void serve() {
        using Clock = std::chrono::steady_clock;
        for (;;) {
            const std::uint32_t seen = calls_;
            work(false);
            // A tick has several loops, and waking takes longer than the gap between two.
            const Clock::time_point bedtime = Clock::now() + std::chrono::microseconds(200);
            while (calls_ == seen && Clock::now() < bedtime) {
                sched_yield();
            }
            calls_.wait(seen);
        }
    }

    void work(bool from_front) {
        while (const std::optional<std::uint32_t> piece = take(from_front)) {
            run_(context_, *piece);
            --unfinished_;
        }
    }

    std::optional<std::uint32_t> take(bool from_front) {
        for (Range left = left_; left.first != left.end;) {
            const Range rest = from_front ? Range{left.first + 1, left.end} : Range{left.first, left.end - 1};
            if (left_.compare_exchange_weak(left, rest)) {
                return from_front ? left.first : rest.end;
            }
        }
        return std::nullopt;
    }

    /// Whoever has taken a piece may read these two.
    void (*run_)(const void*, std::size_t) = nullptr;
    const void* context_ = nullptr;
    std::atomic<Range> left_{Range{0, 0}};
    std::atomic<std::uint32_t> unfinished_ = 0;
    std::atomic<std::uint32_t> calls_ = 0;
    std::atomic<bool> is_taken_ = false;
};

} // namespace
#endif

void share_pieces(std::size_t count, void (*run)(const void*, std::size_t), const void* context) {
#ifndef __EMSCRIPTEN__
    // Fewer are done before the helper has woken.
    constexpr std::size_t least = 6;
    if (Helper* helper = count >= least ? Helper::get() : nullptr;
        helper != nullptr && helper->share(static_cast<std::uint32_t>(count), run, context)) {
        return;
    }
#endif
    for (std::size_t piece = 0; piece < count; ++piece) {
        run(context, piece);
    }
}

} // namespace pinwheel
