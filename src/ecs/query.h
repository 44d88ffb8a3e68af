// What a query asks for, and the cache of which tables answer it.
#pragma once

#include "ecs/component.h"
#include "ecs/table.h"
#include "ecs/type_key.h"

#include <cstdint>
#include <span>
#include <tuple>
#include <type_traits>
#include <vector>

namespace pinwheel::ecs {

/// Terms of a typed query that only filter: `each<Position, With<Player>, Without<Frozen>>` passes just the position.
template <Component... Ts>
struct With {};
template <Component... Ts>
struct Without {};

/// A query over components that are known only at run time.
struct Query {
    std::vector<ComponentId> with{};
    std::vector<ComponentId> without{};

    bool operator==(const Query&) const = default;
    bool matches(const Table& table) const;
};

/// What one term of a typed query demands of a table, and the column it passes on, as a tuple of one span or none.
template <typename T>
struct QueryTerm {
    static_assert(!std::is_empty_v<T>, "a tag has no column: ask for With<Tag>");

    static bool matches(const Table& table, const ComponentTypes& types) { return table.has(types.find<T>()); }

    template <typename SomeTable>
    static std::tuple<std::span<T>> column(SomeTable& table, const ComponentTypes& types) {
        static_assert(std::is_const_v<T> || !std::is_const_v<SomeTable>, "a const registry gives const components");
        return std::span<T>(static_cast<T*>(table.cell(types.find<T>(), 0)), table.size());
    }
};

template <typename... Ts>
struct QueryTerm<With<Ts...>> {
    static bool matches(const Table& table, const ComponentTypes& types) {
        return (table.has(types.find<Ts>()) && ...);
    }
    static std::tuple<> column(const Table& /*table*/, const ComponentTypes& /*types*/) { return {}; }
};

template <typename... Ts>
struct QueryTerm<Without<Ts...>> {
    static bool matches(const Table& table, const ComponentTypes& types) {
        return (!table.has(types.find<Ts>()) && ...);
    }
    static std::tuple<> column(const Table& /*table*/, const ComponentTypes& /*types*/) { return {}; }
};

/// Tables are only ever added, so a query looks at each one once. The answers are table numbers in ascending order,
/// whenever the query was first asked, and stay valid while other queries are asked.
class QueryCache {
public:
    template <typename... Terms>
    std::span<const std::uint32_t> find(std::span<const Table> tables, const ComponentTypes& types) {
        const std::uint32_t key = TypeKey<QueryCache, void(Terms * ...)>::get();
        if (key >= typed_.size()) {
            typed_.resize(key + 1);
        }
        return typed_[key].catch_up(tables, [&]([[maybe_unused]] const Table& table) {
            return (QueryTerm<Terms>::matches(table, types) && ...);
        });
    }

    std::span<const std::uint32_t> find(const Query& query, std::span<const Table> tables);

    /// For when a type comes to stand for a component that tables already have.
    void forget_typed() { typed_.clear(); }

private:
    struct Answer {
        std::vector<std::uint32_t> matching{};
        std::uint32_t seen = 0;

        template <typename Matches>
        std::span<const std::uint32_t> catch_up(std::span<const Table> tables, Matches matches) {
            for (; seen < tables.size(); ++seen) {
                if (matches(tables[seen])) {
                    matching.push_back(seen);
                }
            }
            return matching;
        }
    };

    struct Asked {
        Query query;
        Answer answer{};
    };

    /// By the type key of the list of terms.
    std::vector<Answer> typed_;
    std::vector<Asked> untyped_;
};

} // namespace pinwheel::ecs
