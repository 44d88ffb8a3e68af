#include "model/expansion.h"

#include "model/outline.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

class Tally {
public:
    explicit Tally(const Project& project) : project_(project) {}

    std::string objection(const Asset& holder) && {
        add(holder, 0);
        return objects_ > max_objects
                   ? fmt::format("{} holds more than the limit of {} objects", holder.path, max_objects)
               : id_bytes_ > max_id_bytes
                   ? fmt::format("the ids of all that {} holds take more than the limit of {} MB", holder.path,
                                 max_id_bytes >> 20)
                   : "";
    }

private:
    /// An object's id begins with those of all the instances around it.
    static constexpr std::uint64_t max_id_bytes = 256U << 20;

    struct Content {
        std::uint64_t id_bytes = 0;
        /// Each container, with the length of its instance's id.
        std::vector<std::pair<const Asset*, std::size_t>> instances;
        bool is_open = false;
    };

    Content& content_of(const Asset& holder) {
        const auto [entry, is_new] = contents_.try_emplace(&holder);
        if (is_new) {
            for (const Json& record : holder.records(Section::objects)) {
                entry->second.id_bytes += id_of(record).size();
                if (const Asset* inner = project_.find(record["asset"].text(), TypeId::container)) {
                    entry->second.instances.emplace_back(inner, id_of(record).size());
                }
            }
        }
        return entry->second;
    }

    void add(const Asset& holder, std::uint64_t prefix, int depth = 0) {
        Content& content = content_of(holder);
        if (content.is_open || depth == max_hierarchy_depth || objects_ > max_objects) {
            return;
        }
        objects_ += holder.records(Section::objects).size();
        id_bytes_ += content.id_bytes + prefix * holder.records(Section::objects).size();
        content.is_open = true;
        for (const auto& [inner, id_size] : content.instances) {
            add(*inner, prefix + id_size + 1, depth + 1);
        }
        content.is_open = false;
    }

    const Project& project_;
    std::map<const Asset*, Content> contents_;
    std::uint64_t objects_ = 0;
    std::uint64_t id_bytes_ = 0;
};

} // namespace

std::string expansion_objection(const Project& project, const Asset& holder) {
    return Tally(project).objection(holder);
}

} // namespace pinwheel
