#include "editor/scene/object_tree.h"

namespace pinwheel {

std::vector<ObjectTree::Row> ObjectTree::rows(const ShownWorld& shown) const {
    std::vector<Row> all;
    add_rows(shown, shown.world().roots.first, 0, all);
    return all;
}

void ObjectTree::add_rows(const ShownWorld& shown, Entity first, int depth, std::vector<Row>& rows) const {
    for (Entity object = first; object;) {
        const Links& links = shown.world().get<Links>(object);
        rows.push_back({object, depth});
        if (links.children.first && !open_.empty() && is_open(shown.id_of(object))) {
            add_rows(shown, links.children.first, depth + 1, rows);
        }
        object = links.next;
    }
}

void ObjectTree::toggle(const std::string& id) {
    if (open_.erase(id) == 0) {
        open_.insert(id);
    }
}

void ObjectTree::reveal(const ShownWorld& shown, Entity object) {
    while ((object = shown.world().get<Links>(object).parent)) {
        open_.insert(shown.id_of(object));
    }
}

} // namespace pinwheel
