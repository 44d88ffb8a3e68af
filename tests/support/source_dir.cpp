#include "support/source_dir.h"

#include <cstdlib>

namespace pinwheel {

std::filesystem::path source_dir() {
    const char* chosen = std::getenv("PINWHEEL_SOURCE_DIR");
    return chosen ? chosen : PINWHEEL_SOURCE_DIR;
}

std::filesystem::path samples_dir() {
    return (source_dir() / "../shared/samples").lexically_normal();
}

} // namespace pinwheel
