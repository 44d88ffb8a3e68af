// Hashes and random numbers that are the same on every machine. Neither is fit for secrets.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace pinwheel {

/// The SplitMix64 finaliser: a one-to-one scramble in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/// 2^64 divided by the golden ratio.
constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

class Hasher {
public:
    void add_bits(std::uint64_t bits) { state_ = scramble((state_ + golden_step) ^ bits); }

    /// All NaNs count as one, because processors disagree on their bits.
    void add_number(double number) { add_bits(number == number ? std::bit_cast<std::uint64_t>(number) : 1); }

    void add_text(std::string_view text) {
        add_bits(text.size());
        for (std::size_t start = 0; start < text.size(); start += 8) {
            std::uint64_t word = 0;
            for (const char byte : text.substr(start, 8)) {
                word = word << 8 | static_cast<unsigned char>(byte);
            }
            add_bits(word);
        }
    }

    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

inline std::uint64_t hash_text(std::string_view text) {
    Hasher hasher;
    hasher.add_text(text);
    return hasher.value();
}

/// A stream of random numbers in eight bytes of plain data.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t bits() { return scramble(state += golden_step); }
    /// From 0 up to, but never, 1.
    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    /// From 0 up to, but never, `count`.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }
};

} // namespace pinwheel
