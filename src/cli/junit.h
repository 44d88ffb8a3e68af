#pragma once

#include "base/result.h"

#include <span>

namespace pinwheel {

struct TestResult {
    std::string name;
    Problems problems;
};

/// As build servers read it. A test has failed if it has an error.
std::string junit_xml(std::string_view suite, std::span<const TestResult> results);

} // namespace pinwheel
