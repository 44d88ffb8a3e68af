// Texts as small numbers, so that they can sit in plain data and be compared in one step.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

/// Stands for one text in a `SymbolTable`. Equal texts have equal symbols.
enum class Symbol : std::uint32_t { empty = 0 };

class SymbolTable {
public:
    SymbolTable();

    Symbol intern(std::string_view text);
    /// For a symbol that no sweep may free.
    Symbol intern_for_good(std::string_view text);
    std::optional<Symbol> find(std::string_view text) const;
    /// Whether the others here may be given the symbol.
    bool contains(Symbol symbol) const { return static_cast<std::size_t>(symbol) < entries_.size(); }

    /// Valid until the next `intern` or `sweep`.
    std::string_view text(Symbol symbol) const { return entry(symbol).text; }
    /// Follows the text alone, unlike the symbol's number, which depends on what was interned before.
    std::uint64_t hash(Symbol symbol) const { return entry(symbol).hash; }

    /// Roughly the memory that the texts hold.
    std::size_t bytes() const { return bytes_; }

    /// To free unused texts, `keep` every symbol still in use and then `sweep`.
    void keep(Symbol symbol) { entries_[static_cast<std::size_t>(symbol)].kept = true; }
    void sweep();

private:
    struct Entry {
        std::string text;
        std::uint64_t hash = 0;
        bool kept = false;
        bool for_good = false;
    };

    const Entry& entry(Symbol symbol) const { return entries_[static_cast<std::size_t>(symbol)]; }
    std::size_t bucket_for(std::string_view text, std::uint64_t hash) const;
    void reindex(std::size_t bucket_count);

    /// An entry after the first is free when its text is empty.
    std::vector<Entry> entries_;
    std::vector<Symbol> free_;
    /// Open addressing; `Symbol::empty` marks an unused bucket.
    std::vector<Symbol> buckets_;
    std::size_t bytes_ = 0;
};

} // namespace pinwheel
