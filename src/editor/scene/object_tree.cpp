#include "editor/scene/object_tree.h"

#include "editor/ui/widgets.h"
#include "sim/hierarchy.h"

namespace pinwheel {
namespace {

std::string searched_text(const ShownWorld& shown, Entity object) {
    std::string text(shown.name_of(object));
    text.append(" ").append(type_info(shown.world().get<Presence>(object).type).name);
    for (const std::string_view tag : tags_of(shown.world(), object)) {
        text.append(" ").append(tag);
    }
    return text;
}

} // namespace

const std::vector<ObjectTree::Row>& ObjectTree::rows(const ShownWorld& shown, const std::string& search) {
    follow_holder(shown);
    const Stage& stage = shown.stage();
    const std::pair source(search.empty() ? stage.hierarchy_revision() : stage.revision(), search);
    if (shown.live() == nullptr && made_from_ == source) {
        return rows_;
    }
    made_from_ = shown.live() == nullptr ? std::optional(source) : std::nullopt;
    rows_.clear();
    if (search.empty()) {
        add_rows(shown, shown.world().roots.first, 0);
    } else {
        each_object(shown.world(), {}, [&](Entity object) {
            if (matches_search(searched_text(shown, object), search)) {
                rows_.push_back({object});
            }
        });
    }
    return rows_;
}

void ObjectTree::follow_holder(const ShownWorld& shown) {
    if (holder_ != shown.stage().path()) {
        holder_ = shown.stage().path();
        set_all_open(false);
    }
}

void ObjectTree::add_rows(const ShownWorld& shown, Entity first, int depth) {
    for (Entity object = first; object;) {
        const Links& links = shown.world().get<Links>(object);
        rows_.push_back({object, depth});
        if (links.children.first && (exceptions_.empty() ? all_open_ : is_open(shown.id_of(object)))) {
            add_rows(shown, links.children.first, depth + 1);
        }
        object = links.next;
    }
}

void ObjectTree::set_open(const std::string& id, bool open) {
    if (is_open(id) != open) {
        made_from_.reset();
        if (exceptions_.erase(id) == 0) {
            exceptions_.insert(id);
        }
    }
}

void ObjectTree::set_all_open(bool open) {
    all_open_ = open;
    exceptions_.clear();
    made_from_.reset();
}

void ObjectTree::reveal(const ShownWorld& shown, Entity object) {
    follow_holder(shown);
    while ((object = shown.world().get<Links>(object).parent)) {
        set_open(shown.id_of(object), true);
    }
}

} // namespace pinwheel
