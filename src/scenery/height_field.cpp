#include "scenery/height_field.h"

#include "base/hash.h"
#include "media/image_file.h"

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// Between the values at the four whole places around a point. `ease` shapes the way from one to the next.
template <typename Value, typename Ease>
double between(Vec2 point, Value value, Ease ease) {
    const Vec2 corner{std::floor(point.x), std::floor(point.y)};
    const auto along = [&](double y) {
        const double left = value(corner.x, y);
        return left + (value(corner.x + 1, y) - left) * ease(point.x - corner.x);
    };
    const double near = along(corner.y);
    return near + (along(corner.y + 1) - near) * ease(point.y - corner.y);
}

/// Four layers of value noise, each half as large and less than half as high as the last.
double hills(Vec2 point, std::uint64_t seed) {
    double sum = 0;
    double weights = 0;
    double weight = 1;
    for (std::uint64_t layer = 0; layer < 4; ++layer) {
        const auto value = [&](double x, double y) {
            const auto cell = static_cast<std::uint64_t>(x) << 32U | static_cast<std::uint64_t>(y);
            return Random{scramble(seed * 4 + layer) + scramble(cell)}.fraction();
        };
        sum += weight * between(point, value, [](double t) { return t * t * t * (t * (6 * t - 15) + 10); });
        weights += weight;
        weight *= 0.42;
        point = point * 2 + Vec2{0.37, 0.71};
    }
    // Squared, which makes the valleys wide enough to play in.
    return sum * sum / (weights * weights);
}

double brightness(const Image& image, Vec2 share) {
    const auto value = [&](double x, double y) {
        const Color pixel =
            image.at(std::min(static_cast<int>(x), image.width - 1), std::min(static_cast<int>(y), image.height - 1));
        return (pixel.r + pixel.g + pixel.b) / (3 * 255.0);
    };
    return between({share.x * (image.width - 1), share.y * (image.height - 1)}, value, [](double t) { return t; });
}

template <typename Height>
HeightField sampled(int side, Height height) {
    HeightField field{side, {}};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            field.heights.push_back(static_cast<float>(height(Vec2{1.0 * column, 1.0 * row} / (side - 1))));
        }
    }
    return field;
}

} // namespace

std::shared_ptr<const HeightField> HeightFields::of(const World& world, const Terrain& terrain) {
    constexpr std::size_t most = 64;
    const bool is_noise = terrain.height_map == Symbol::empty;
    const Asset* picture = world.project->find(world.symbols.text(terrain.height_map), TypeId::texture);
    const Recipe recipe{picture != nullptr ? picture->media : nullptr, terrain.resolution,
                        is_noise ? terrain.noise : -1, terrain.seed};
    const auto known = std::ranges::find(known_, recipe, &decltype(known_)::value_type::first);
    if (known != known_.end()) {
        return known->second;
    }
    const Result<Image> image = decode_image(recipe.picture ? *recipe.picture : std::string_view());
    const auto seed = static_cast<std::uint64_t>(static_cast<std::int64_t>(terrain.seed));
    HeightField field = sampled(static_cast<int>(terrain.resolution), [&](Vec2 share) {
        return is_noise ? hills(share * terrain.noise, seed) : image ? brightness(*image, share) : 0;
    });
    if (known_.size() == most) {
        known_.erase(known_.begin());
    }
    return known_.emplace_back(recipe, std::make_shared<const HeightField>(std::move(field))).second;
}

} // namespace pinwheel
