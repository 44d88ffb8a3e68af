#pragma once

#include "scenery/solids/corridor.h"

#include <cstdint>
#include <memory>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): Bullet has named them.
struct btDbvt;
struct btDbvtNode;
// NOLINTEND(readability-identifier-naming)

namespace pinwheel::physics {

/// Finds numbered boxes by their place. It lives in the program's heap, whichever is in use.
class BoxTree {
public:
    BoxTree();
    BoxTree(const BoxTree&) = delete;
    BoxTree& operator=(const BoxTree&) = delete;
    ~BoxTree();

    void set(std::uint32_t number, const Box3& box);
    void erase(std::uint32_t number);
    /// Adds at least those that the corridor meets, in no order.
    void find(const Corridor& corridor, std::vector<std::uint32_t>& found);

private:
    std::unique_ptr<btDbvt> tree_;
    std::vector<btDbvtNode*> leaves_;
    std::vector<const btDbvtNode*> to_visit_;
};

} // namespace pinwheel::physics
