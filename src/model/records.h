#pragma once

#include "base/json.h"
#include "base/text.h"

#include <list>
#include <string_view>
#include <unordered_map>

namespace pinwheel {

/// An ordered list of JSON objects that each have a different `"id"`. Finding, inserting and removing take constant
/// time, and a record stays where it is in memory until it is removed.
class Records {
public:
    Records() = default;
    Records(const Records& other);
    Records(Records&&) = default;
    Records& operator=(const Records& other);
    Records& operator=(Records&&) = default;
    ~Records() = default;

    auto begin() const { return list_.begin(); }
    auto end() const { return list_.end(); }
    std::size_t size() const { return list_.size(); }
    bool empty() const { return list_.empty(); }

    const Json* find(std::string_view id) const;
    /// The caller must leave the record's id as it is.
    Json* find(std::string_view id);
    /// For walking on from a record that is there.
    std::list<Json>::const_iterator position_of(std::string_view id) const;
    /// Room for whoever writes the record out to keep its text in. It is emptied whenever the record may change.
    std::string& kept_text(const Json& record) const;

    /// The id of the record after `id`; empty after the last.
    std::string_view after(std::string_view id) const;

    /// Puts the record in front of the one called `before`, or last if there is none such. Its id must be new.
    void insert(Json record, std::string_view before = {});
    Json remove(std::string_view id);

    /// `stem` if no record has that id, else `stem2`, `stem3` and so on.
    std::string unused_id(std::string_view stem) const;

private:
    struct Entry {
        std::list<Json>::iterator position;
        mutable std::string text{};
    };

    const Entry& entry(std::string_view id) const;

    std::list<Json> list_;
    std::unordered_map<std::string, Entry, TextHash, std::equal_to<>> index_;
};

inline std::string_view id_of(const Json& record) {
    return record["id"].text();
}

} // namespace pinwheel
