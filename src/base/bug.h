// Checks for our own mistakes. Anything a user can cause is a `Result` instead.
#pragma once

namespace pinwheel {

/// Prints the broken assumption and aborts.
[[noreturn]] void report_bug(const char* condition, const char* file, int line);

} // namespace pinwheel

/// Stays on in release builds: carrying on with a broken invariant could damage a project.
#define PINWHEEL_ASSERT(condition) ((condition) ? void() : ::pinwheel::report_bug(#condition, __FILE__, __LINE__))
