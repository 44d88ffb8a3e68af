#include "base/bug.h"

#include <cstdio>
#include <cstdlib>

namespace pinwheel {

void report_bug(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: this is a bug in Pinwheel: expected %s\n", file, line, condition);
    std::abort();
}

} // namespace pinwheel
