#include "media/image_file.h"
#include "render/world_painter.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/motion.h"
#include "sim/reshape.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

#include <cstring>

namespace pinwheel {
namespace {

/// Sprites that change their looks after `stretch` on average. `spacers` puts a group after each, so that no run forms.
class Crowd {
public:
    Crowd(int count, std::size_t stretch, bool spacers) {
        load_scene(world, *project_.start_scene());
        const Entity parent = objects_called(world, "parent").at(0);
        Random random{stretch};
        Sprite look{};
        double z = 0;
        for (int index = 0; index < count; ++index) {
            if (random.below(stretch) == 0) {
                look.texture = world.symbols.intern(std::array{"", "a.png", "a.png#right"}[random.below(3)]);
                look.blend = random.below(4) == 0 ? Blend::add : Blend::normal;
                z = random.below(3) == 0 ? static_cast<double>(random.below(3)) : z;
            }
            const Vec3 at{random.fraction() * 900 - 450, random.fraction() * 500 - 250, z};
            const Entity sprite = sprites.emplace_back(*spawn(world, type_info(TypeId::sprite), at, parent));
            look.width = look.height = 8;
            look.color = Color::unpack(static_cast<std::uint32_t>(random.bits()) & 0xffffffc0);
            look.flip_x = random.below(2) == 0;
            world.get<Sprite>(sprite) = look;
            world.get<Pose>(sprite).rotation = random.below(4) == 0 ? random.fraction() * 360 : 0;
            write_field(world, sprite, *find_field("enabled"), to_slot(random.below(20) > 0));
            write_field(world, sprite, *find_field("velocity_x"), random.fraction() * 600);
            if (spacers) {
                EXPECT_TRUE(spawn(world, type_info(TypeId::group), {}, parent));
            }
        }
        remember_places(world);
        apply_velocity(world);
    }

    /// The bytes of its quads, and where its batches begin.
    std::pair<std::string, std::vector<std::size_t>> picture() {
        painter_.paint_game(world, list_, {640, 360}, 0.4);
        std::vector<std::size_t> blends;
        for (std::size_t index = 0; index < list_.quads().size(); ++index) {
            const auto batch = std::ranges::upper_bound(list_.batches(), index, {}, &Batch::first_quad) - 1;
            blends.push_back(static_cast<std::size_t>(batch->blend));
        }
        return {{reinterpret_cast<const char*>(list_.quads().data()), list_.quads().size_bytes()}, blends};
    }

    bool has_run() const { return !world.sprite_runs.starting_at(sprites.front()).rows.empty(); }

private:
    Project project_ = project_of({{"main.scene.json", holding(R"({"id": "camera", "type": "camera"},
                                        {"id": "parent", "type": "group", "pos": [5, 3], "rot": 10, "scale": [1.1, 0.9]})")},
                                   {"a.png", R"({"frames": [{"id": "right", "rect": [4, 0, 4, 2]}]})"}},
                                  {{"a.png", encode_png(Image::filled({8, 2}, {}))}});
    TextureStore textures_;
    WorldPainter painter_{textures_};
    DrawList list_;

public:
    World world{project_};
    std::vector<Entity> sprites;
};

TEST(SpriteRuns, ARunIsDrawnAsItsSpritesAreOneByOne) {
    for (const auto& [count, stretch] : {std::pair(500, 2), std::pair(1500, 100), std::pair(14000, 9000)}) {
        Crowd quick(count, stretch, false);
        Crowd slow(count, stretch, true);
        const auto picture = quick.picture();
        EXPECT_TRUE(picture == slow.picture()) << count;
        EXPECT_GT(picture.second.size(), count / 4);
        EXPECT_LT(picture.second.size(), count);
        EXPECT_TRUE(quick.has_run());
        EXPECT_FALSE(slow.has_run());
    }
}

TEST(SpriteRuns, TheyFollowWhatIsRemovedReorderedAndHungBelow) {
    Crowd quick(400, 1000, false);
    Crowd slow(400, 1000, true);
    const std::array<void (*)(Crowd&), 3> changes = {
        [](Crowd& crowd) {
            destroy(crowd.world, crowd.sprites[7]);
            remove_doomed(crowd.world);
        },
        [](Crowd& crowd) {
            move_object(crowd.world, crowd.sprites[300], crowd.world.get<Links>(crowd.sprites[1]).parent, {});
        },
        [](Crowd& crowd) { move_object(crowd.world, crowd.sprites[200], crowd.sprites[100], {}); }};
    for (const auto change : changes) {
        quick.picture();
        change(quick);
        change(slow);
        EXPECT_TRUE(quick.picture() == slow.picture());
    }
}

} // namespace
} // namespace pinwheel
