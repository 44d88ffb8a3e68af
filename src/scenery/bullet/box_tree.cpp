#include "scenery/bullet/box_tree.h"

#include "scenery/bullet/floats.h"
#include "scenery/bullet/heap.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <utility>

namespace pinwheel::physics {
namespace {

btDbvtVolume around(const Box3& box, double margin) {
    // More than floats round away.
    const double all = margin + 1e-6 * (length(box.min) + length(box.max));
    return btDbvtVolume::FromMM(to_bullet(box.min - Vec3{all, all, all}), to_bullet(box.max + Vec3{all, all, all}));
}

} // namespace

BoxTree::BoxTree() : tree_(std::make_unique<btDbvt>()) {}

BoxTree::~BoxTree() {
    const HeapInUse outside(nullptr);
    tree_.reset();
}

void BoxTree::set(std::uint32_t number, const Box3& box) {
    const HeapInUse outside(nullptr);
    leaves_.resize(std::max<std::size_t>(leaves_.size(), number + 1));
    btDbvtNode*& leaf = leaves_[number];
    if (leaf == nullptr) {
        leaf = tree_->insert(around(box, 1e-3), nullptr);
        leaf->dataAsInt = static_cast<int>(number);
    } else if (!leaf->volume.Contain(around(box, 1e-3))) {
        // What has moved once will move on.
        btDbvtVolume roomy = around(box, 0.25);
        tree_->update(leaf, roomy);
    }
}

void BoxTree::erase(std::uint32_t number) {
    if (number < leaves_.size() && leaves_[number] != nullptr) {
        const HeapInUse outside(nullptr);
        tree_->remove(std::exchange(leaves_[number], nullptr));
    }
}

void BoxTree::find(const Corridor& corridor, std::vector<std::uint32_t>& found) {
    to_visit_.assign(tree_->m_root != nullptr ? 1 : 0, tree_->m_root);
    while (!to_visit_.empty()) {
        const btDbvtNode* node = to_visit_.back();
        to_visit_.pop_back();
        if (!corridor.meets({from_bullet(node->volume.Mins()), from_bullet(node->volume.Maxs())})) {
            continue;
        }
        if (node->isleaf()) {
            found.push_back(static_cast<std::uint32_t>(node->dataAsInt));
        } else {
            to_visit_.push_back(node->childs[0]);
            to_visit_.push_back(node->childs[1]);
        }
    }
}

} // namespace pinwheel::physics
