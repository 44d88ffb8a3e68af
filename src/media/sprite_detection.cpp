#include "media/sprite_detection.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <tuple>

namespace pinwheel {
namespace {

/// Each edge is the first pixel, or the one after the last.
struct Box {
    int left;
    int top;
    int right;
    int bottom;

    void take_in(const Box& other) {
        *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                 std::max(bottom, other.bottom)};
    }
};

/// Boxes that can be joined: a union-find forest in which each root has the box of its whole tree.
class Islands {
public:
    std::size_t size() const { return parts_.size(); }

    std::size_t add(const Box& box) {
        parts_.push_back({box, parts_.size()});
        return parts_.size() - 1;
    }

    void extend(std::size_t island, const Box& box) { parts_[root(island)].box.take_in(box); }

    void join(std::size_t island, std::size_t other) {
        const std::size_t lost = root(other);
        extend(island, parts_[lost].box);
        parts_[lost].parent = root(island);
    }

    std::vector<Box> boxes() const {
        std::vector<Box> all;
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (parts_[i].parent == i) {
                all.push_back(parts_[i].box);
            }
        }
        return all;
    }

private:
    struct Part {
        Box box;
        std::size_t parent;
    };

    std::size_t root(std::size_t part) {
        while (parts_[part].parent != part) {
            part = parts_[part].parent = parts_[parts_[part].parent].parent;
        }
        return part;
    }

    std::vector<Part> parts_;
};

/// Pixels side by side that are not background.
struct Run {
    Box box;
    std::size_t island = 0;
};

bool is_background(Color pixel, const Detection& detection) {
    const auto near = [&](int a, int b) { return std::abs(a - b) <= detection.tolerance; };
    const std::optional<Color>& key = detection.background;
    return near(pixel.a, 0) || (key && near(pixel.r, key->r) && near(pixel.g, key->g) && near(pixel.b, key->b));
}

std::vector<Run> runs_of_row(const Image& image, int y, const Detection& detection) {
    std::vector<Run> runs;
    for (int x = 0; x < image.width; ++x) {
        if (is_background(image.at(x, y), detection)) {
            continue;
        }
        if (runs.empty() || runs.back().box.right != x) {
            runs.push_back({{x, y, x, y + 1}});
        }
        ++runs.back().box.right;
    }
    return runs;
}

/// Pixels that touch at a corner belong together too.
Result<std::vector<Box>> find_islands(const Image& image, const Detection& detection) {
    constexpr std::size_t most_parts = 200'000;
    Islands islands;
    std::vector<Run> above;
    for (int y = 0; y < image.height; ++y) {
        std::vector<Run> runs = runs_of_row(image, y, detection);
        auto first = above.begin();
        for (Run& run : runs) {
            first = std::find_if(first, above.end(), [&](const Run& other) { return other.box.right >= run.box.left; });
            const auto last =
                std::find_if(first, above.end(), [&](const Run& other) { return other.box.left > run.box.right; });
            run.island = first == last ? islands.add(run.box) : first->island;
            islands.extend(run.island, run.box);
            std::for_each(first, last, [&](const Run& other) { islands.join(run.island, other.island); });
        }
        if (islands.size() > most_parts) {
            return Problem{"The picture falls into too many specks. Try a higher tolerance."};
        }
        above = std::move(runs);
    }
    return islands.boxes();
}

/// A joined box may reach further ones, so this goes on until none is left to join.
std::vector<Box> join_close(std::vector<Box> boxes, int least_gap) {
    for (std::size_t before = 0; before != boxes.size();) {
        before = boxes.size();
        std::ranges::sort(boxes, {}, &Box::left);
        Islands islands;
        // Those that reach far enough to the right to matter to the box at hand.
        std::vector<std::size_t> open;
        for (const Box& box : boxes) {
            const std::size_t index = islands.add(box);
            std::erase_if(open, [&](std::size_t other) { return box.left - boxes[other].right >= least_gap; });
            for (const std::size_t other : open) {
                if (std::max(box.top - boxes[other].bottom, boxes[other].top - box.bottom) < least_gap) {
                    islands.join(other, index);
                }
            }
            open.push_back(index);
        }
        boxes = islands.boxes();
    }
    return boxes;
}

/// A row is its highest box, and every box that begins above the first of the row's to end.
void sort_for_reading(std::vector<Box>& boxes) {
    std::ranges::sort(boxes, {}, [](const Box& box) { return std::tuple(box.top, box.left); });
    for (auto row = boxes.begin(); row != boxes.end();) {
        auto end = row;
        for (int bottom = row->bottom; end != boxes.end() && end->top < bottom; ++end) {
            bottom = std::min(bottom, end->bottom);
        }
        std::ranges::stable_sort(row, end, {}, &Box::left);
        row = end;
    }
}

} // namespace

std::optional<Color> guess_background(const Image& image) {
    if (image.pixels.empty() || std::ranges::find(image.pixels, 0, &Color::a) != image.pixels.end()) {
        return std::nullopt;
    }
    std::map<std::uint32_t, int> counts;
    for (int x = 0; x < image.width; ++x) {
        ++counts[image.at(x, 0).pack()];
        ++counts[image.at(x, image.height - 1).pack()];
    }
    for (int y = 0; y < image.height; ++y) {
        ++counts[image.at(0, y).pack()];
        ++counts[image.at(image.width - 1, y).pack()];
    }
    return Color::unpack(std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first);
}

Result<std::vector<PixelRect>> detect_sprites(const Image& image, const Detection& detection) {
    Result<std::vector<Box>> islands = find_islands(image, detection);
    if (!islands) {
        return islands.problem();
    }
    std::vector<Box> boxes = join_close(std::move(*islands), detection.least_gap);
    std::erase_if(boxes, [&](const Box& box) {
        return std::max(box.right - box.left, box.bottom - box.top) < detection.least_side;
    });
    sort_for_reading(boxes);
    std::vector<PixelRect> sprites;
    sprites.reserve(boxes.size());
    for (const Box& box : boxes) {
        sprites.push_back({box.left, box.top, box.right - box.left, box.bottom - box.top});
    }
    return sprites;
}

} // namespace pinwheel
