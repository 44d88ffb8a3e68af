#include "base/symbols.h"

#include "base/hash.h"

namespace pinwheel {
namespace {

// A fixed figure, since sizeof differs between platforms and the total decides when a game runs out of memory.
constexpr std::size_t entry_overhead = 64;

} // namespace

SymbolTable::SymbolTable() : entries_(1), buckets_(64, Symbol::empty) {}

Symbol SymbolTable::intern(std::string_view text) {
    if (text.empty()) {
        return Symbol::empty;
    }
    const std::uint64_t hash = hash_text(text);
    const std::size_t bucket = bucket_for(text, hash);
    if (buckets_[bucket] != Symbol::empty) {
        return buckets_[bucket];
    }
    Entry fresh{std::string(text), hash}; // Copied first: `text` may point into an entry that is about to move.
    bytes_ += text.size() + entry_overhead;
    if (free_.empty()) {
        free_.push_back(static_cast<Symbol>(entries_.size()));
        entries_.emplace_back();
    }
    const Symbol symbol = free_.back();
    free_.pop_back();
    entries_[static_cast<std::size_t>(symbol)] = std::move(fresh);
    buckets_[bucket] = symbol;
    if (entries_.size() * 2 > buckets_.size()) {
        reindex(buckets_.size() * 2);
    }
    return symbol;
}

Symbol SymbolTable::intern_for_good(std::string_view text) {
    const Symbol symbol = intern(text);
    entries_[static_cast<std::size_t>(symbol)].for_good = true;
    return symbol;
}

std::optional<Symbol> SymbolTable::find(std::string_view text) const {
    const Symbol symbol = buckets_[bucket_for(text, hash_text(text))];
    return symbol != Symbol::empty || text.empty() ? std::optional(symbol) : std::nullopt;
}

void SymbolTable::sweep() {
    for (std::size_t i = 1; i < entries_.size(); ++i) {
        Entry& candidate = entries_[i];
        if (!candidate.kept && !candidate.for_good && !candidate.text.empty()) {
            bytes_ -= candidate.text.size() + entry_overhead;
            std::string().swap(candidate.text);
            free_.push_back(static_cast<Symbol>(i));
        }
        candidate.kept = false;
    }
    reindex(buckets_.size());
}

std::size_t SymbolTable::bucket_for(std::string_view text, std::uint64_t hash) const {
    const std::size_t mask = buckets_.size() - 1;
    auto bucket = static_cast<std::size_t>(hash & mask);
    while (buckets_[bucket] != Symbol::empty && entry(buckets_[bucket]).text != text) {
        bucket = (bucket + 1) & mask;
    }
    return bucket;
}

void SymbolTable::reindex(std::size_t bucket_count) {
    buckets_.assign(bucket_count, Symbol::empty);
    for (std::size_t i = 1; i < entries_.size(); ++i) {
        if (!entries_[i].text.empty()) {
            buckets_[bucket_for(entries_[i].text, entries_[i].hash)] = static_cast<Symbol>(i);
        }
    }
}

} // namespace pinwheel
