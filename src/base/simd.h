#pragma once

namespace pinwheel {

#if defined(__x86_64__)
/// AVX2 rounds as SSE2 does, and brings no fused multiply-add with it.
template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] auto with_avx2(const Work& work) {
    return work();
}
#endif

/// Calls `work`, as compiled for the widest vectors that this processor has. That reaches all that can be inlined into
/// it, and changes no result.
template <typename Work>
auto with_widest_vectors(const Work& work) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2")) {
        return with_avx2(work);
    }
#endif
    return work();
}

} // namespace pinwheel
