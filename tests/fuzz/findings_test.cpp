// Every input with which a fuzzer once found a fault lies in `findings/TARGET`, under a name that says what it holds.
#include "base/files.h"
#include "fuzz/targets.h"
#include "support/source_dir.h"

#include <gtest/gtest.h>

namespace pinwheel::fuzz {
namespace {

TEST(Findings, NoneBreaksALawOrCrashesAnyMore) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "tests/fuzz/findings")) {
        if (entry.is_regular_file()) {
            const Target target = find_target(entry.path().parent_path().filename().string());
            ASSERT_NE(target, nullptr) << entry.path();
            EXPECT_EQ(target(split_bundle(*read_file(entry.path().string()))), "") << entry.path();
            ++count;
        }
    }
    EXPECT_GT(count, 0);
}

} // namespace
} // namespace pinwheel::fuzz
