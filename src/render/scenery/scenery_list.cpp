#include "render/scenery/scenery_list.h"

#include "render/draw_list.h"

namespace pinwheel {

SceneryList& DrawList::begin_scenery() {
    // A copy of this list keeps the scene that it was made with.
    if (scenery_.use_count() != 1) {
        scenery_ = std::make_shared<SceneryList>();
    }
    has_scenery_ = true;
    return *scenery_;
}

} // namespace pinwheel
