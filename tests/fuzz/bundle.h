// A fuzzer's input as several files, in a form that stays readable: a line `--- NAME` stands before each.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pinwheel::fuzz {

struct BundledFile {
    std::string name;
    std::string bytes;
};

/// The first is the one under test, and the others serve it.
using Bundle = std::vector<BundledFile>;

/// What comes before the first such line is dropped.
Bundle split_bundle(std::string_view input);
std::string join_bundle(const Bundle& bundle);

} // namespace pinwheel::fuzz
