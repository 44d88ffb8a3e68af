// What libFuzzer calls. `PINWHEEL_FUZZ_TARGET` names the target.
#include "fuzz/driver/mutator.h"
#include "fuzz/targets.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace pinwheel;
using namespace pinwheel::fuzz;

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("PINWHEEL_FUZZ_TARGET");
    static const Target target = find_target(name != nullptr ? name : "");
    const std::string law = target != nullptr ? target(split_bundle({reinterpret_cast<const char*>(data), size}))
                                              : "PINWHEEL_FUZZ_TARGET names no target";
    if (!law.empty()) {
        std::fprintf(stderr, "SUMMARY: broken law: %s\n", law.c_str());
        std::abort();
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random{seed};
    Bundle bundle = split_bundle({reinterpret_cast<const char*>(data), size});
    if (bundle.empty() || random.below(50) == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::string& bytes = bundle[random.below(2) == 0 ? 0 : random.below(bundle.size())].bytes;
    const std::size_t way = random.below(8);
    const bool is_text = bytes.find('\0') == std::string::npos;
    if (!(way < 6 && mutate_json(bytes, random)) && !(way % 2 == 0 && is_text && mutate_literal(bytes, random))) {
        const std::size_t length = bytes.size();
        bytes.resize(length + 256);
        bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), length, bytes.size()));
    }
    const std::string joined = join_bundle(bundle);
    if (joined.size() > room) {
        return size;
    }
    std::ranges::copy(joined, data);
    return joined.size();
}
// NOLINTEND(readability-identifier-naming)
