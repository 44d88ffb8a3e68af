#include "importer/merge.h"

#include "importer/merge_cells.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

using Ids = std::vector<std::string_view>;

const Json& or_null(const Json* value) {
    static const Json nothing;
    return value != nullptr ? *value : nothing;
}

bool holds(const Json& list, const Json& item) {
    return std::ranges::find(list.items(), item) != list.items().end();
}

Json merged_tags(const Json& original, const Json& mine, const Json& theirs) {
    Json tags = Json::array();
    for (const Json* list : {&mine, &theirs}) {
        for (const Json& tag : list->items()) {
            if (!holds(tags, tag) && (!holds(original, tag) || (holds(mine, tag) && holds(theirs, tag)))) {
                tags.push(tag);
            }
        }
    }
    return tags;
}

/// The ids of `records` that `other` has too.
Ids shared_ids(const Records& records, const Records& other) {
    Ids ids;
    for (const Json& record : records) {
        if (other.find(id_of(record)) != nullptr) {
            ids.push_back(id_of(record));
        }
    }
    return ids;
}

/// Those of `leading` as they stand. Each that only `other` has comes in front of the one that follows it there.
Ids woven_ids(const Records& leading, const Records& other) {
    std::map<std::string_view, Ids> in_front_of;
    Ids waiting;
    for (const Json& record : other) {
        if (leading.find(id_of(record)) == nullptr) {
            waiting.push_back(id_of(record));
        } else if (!waiting.empty()) {
            in_front_of[id_of(record)] = std::exchange(waiting, {});
        }
    }
    Ids ids;
    for (const Json& record : leading) {
        if (const auto found = in_front_of.find(id_of(record)); found != in_front_of.end()) {
            ids.insert(ids.end(), found->second.begin(), found->second.end());
        }
        ids.push_back(id_of(record));
    }
    ids.insert(ids.end(), waiting.begin(), waiting.end());
    return ids;
}

class Merger {
public:
    Merger(std::string file, Problems& warnings) : file_(std::move(file)), warnings_(&warnings) {}

    /// Null stands for a value that is not there.
    Json value(std::string_view key, const Json& original, const Json& mine, const Json& theirs) {
        if (mine == original || mine == theirs) {
            return theirs;
        }
        if (theirs == original) {
            return mine;
        }
        if (key == "tags" && (mine.is_array() || theirs.is_array())) {
            return merged_tags(original, mine, theirs);
        }
        if (key == "pos") {
            return position(original, mine, theirs);
        }
        if ((mine.is_object() || mine.is_null()) && (theirs.is_object() || theirs.is_null())) {
            return members(original, mine, theirs);
        }
        warn(fmt::format("{}{} was changed both here and in the imported file; it stays as it is here", in_quotes(key),
                         subject_.empty() ? "" : " of " + subject_));
        return mine;
    }

    Records records(Section section, const Records& original, const Records& mine, const Records& theirs) {
        const bool is_reordered = shared_ids(mine, original) != shared_ids(original, mine);
        const std::set<std::string_view> needed = needed_ids(original, mine);
        Records result;
        for (const std::string_view id : is_reordered ? woven_ids(mine, theirs) : woven_ids(theirs, mine)) {
            const Json* before = original.find(id);
            const Json* own = mine.find(id);
            const Json* new_one = theirs.find(id);
            subject_ = in_quotes(or_null(own)["name"].text(id));
            // A tile with no record is there all the same, with nothing said about it.
            if ((own != nullptr && new_one != nullptr) || section == Section::tiles) {
                Json record = members(or_null(before), or_null(own), or_null(new_one));
                record.set("id", id);
                if (record.members().size() > 1) {
                    result.insert(std::move(record));
                }
            } else if (before == nullptr) {
                result.insert(own != nullptr ? *own : *new_one);
            } else if (own != nullptr && needed.contains(id)) {
                warn(subject_ +
                     " is no longer in the imported file; it stays, because it was changed or added to here");
                result.insert(*own);
            }
        }
        if (section == Section::objects) {
            drop_orphans(result, original, mine);
        }
        return result;
    }

private:
    void warn(std::string message) {
        warnings_->push_back({.message = std::move(message), .file = file_, .severity = Severity::warning});
    }

    Json members(const Json& original, const Json& mine, const Json& theirs) {
        Json result = Json::object();
        std::set<std::string_view> seen;
        for (const Json* side : {&mine, &theirs}) {
            for (const Json::Member& member : side->members()) {
                const std::string& key = member.key;
                Json one = seen.insert(key).second ? value(key, original[key], mine[key], theirs[key]) : Json();
                if (!one.is_null()) {
                    result.set(key, std::move(one));
                }
            }
        }
        return result;
    }

    /// The draw order is apart from the place, so that an object which was brought to the front still follows.
    Json position(const Json& original, const Json& mine, const Json& theirs) {
        const auto place = [](const Json& pos) { return Json::array({pos.item(0).number(), pos.item(1).number()}); };
        Json result = value("position", place(original), place(mine), place(theirs));
        result.push(mine.item(2).number());
        return result;
    }

    /// The records that the user has changed or added, and all above them.
    static std::set<std::string_view> needed_ids(const Records& original, const Records& mine) {
        std::set<std::string_view> ids;
        for (const Json& record : mine) {
            const Json* next = record != or_null(original.find(id_of(record))) ? &record : nullptr;
            while (next != nullptr && ids.insert(id_of(*next)).second) {
                next = mine.find((*next)["parent"].text());
            }
        }
        return ids;
    }

    /// What the imported file puts below an object that the user has deleted is deleted too.
    static void drop_orphans(Records& objects, const Records& original, const Records& mine) {
        std::set<std::string, std::less<>> gone;
        for (const Json& record : original) {
            if (mine.find(id_of(record)) == nullptr) {
                gone.emplace(id_of(record));
            }
        }
        for (std::size_t count = 0; std::exchange(count, gone.size()) != gone.size();) {
            for (const Json& record : objects) {
                if (!gone.contains(record["parent"].text())) {
                    continue;
                }
                // One that the user still has stays under the parent that it has there.
                if (const Json* own = mine.find(id_of(record))) {
                    objects.find(id_of(record))->set("parent", (*own)["parent"].text());
                } else {
                    gone.emplace(id_of(record));
                }
            }
        }
        for (const std::string& id : gone) {
            if (objects.find(id) != nullptr) {
                objects.remove(id);
            }
        }
    }

    std::string file_;
    Problems* warnings_;
    std::string subject_;
};

} // namespace

Asset merged(const Asset& original, const Asset& mine, const Asset& theirs, Problems& warnings) {
    Merger merger(mine.document_path(), warnings);
    Asset result = make_asset(mine.path);
    result.media = mine.media;
    if (mine.is(TypeId::tilemap)) {
        const auto without_sets = [](Json fields) {
            fields.erase("tilesets");
            return fields;
        };
        result.fields =
            merger.value("", without_sets(original.fields), without_sets(mine.fields), without_sets(theirs.fields));
        merge_cells(original, mine, theirs, result, warnings);
        return result;
    }
    result.fields = merger.value("", original.fields, mine.fields, theirs.fields);
    for (const Section section : mine.type->sections) {
        result.records(section) =
            merger.records(section, original.records(section), mine.records(section), theirs.records(section));
    }
    return result;
}

Asset with_all_of(const Asset& original, Asset theirs) {
    if (theirs.fields.members().empty()) {
        theirs.fields = original.fields;
    }
    for (const Section section : theirs.type->sections) {
        Records all = original.records(section);
        for (const Json& record : theirs.records(section)) {
            if (all.find(id_of(record)) == nullptr) {
                all.insert(record);
            }
        }
        theirs.records(section) = std::move(all);
    }
    return theirs;
}

} // namespace pinwheel
