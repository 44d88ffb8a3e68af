// World to draw list. It only reads the world.
#pragma once

#include "model/timeline.h"
#include "render/framing.h"
#include "render/scenery/scenery_painter.h"
#include "render/shape_painter.h"
#include "render/sprite_run.h"
#include "render/text_painter.h"
#include "render/tile_painter.h"

namespace pinwheel {

class WorldPainter {
public:
    explicit WorldPainter(TextureStore& textures)
        : textures_(&textures), pictures_(textures), text_(textures), shapes_(textures) {}

    /// Adds what the list's view can see of the lowest scene: by rising z, and then in hierarchy order. For a world
    /// that never ticks, `preview_seconds` stands in for the clocks of all its animations. Of a 3D scene it adds
    /// only what is fixed to the screen.
    void paint(const World& world, DrawList& list, double blend = 1, std::optional<double> preview_seconds = {});
    /// Whether the last `paint` drew an animation of several pictures, so that a later preview may look different.
    bool drew_animation() const { return !reels_.empty() || drew_animated_tiles_ || drew_clips_; }

    /// Starts `list` afresh with what the player sees: each scene through its camera.
    void paint_game(const World& world, DrawList& list, PixelSize target, double blend = 1);
    /// Starts `list` afresh at the eye's size, with the 3D scene as that sees it, and nothing flat over it.
    void paint_through(const World& world, DrawList& list, const Eye& eye, std::optional<double> preview_seconds = {});

    PictureLibrary& pictures() { return pictures_; }
    TextPainter& text() { return text_; }

private:
    /// One scene, as it is being drawn.
    struct Pass {
        const World& world;
        DrawList& list;
        Level level;
        Framing framing;
        /// Takes the scene's world into the list's.
        Affine to_list;
        double blend;
        std::optional<double> preview_seconds;
    };

    /// An object stands for its tiles, and a number for one of `runs_`.
    using Subject = std::variant<const Sprite*, const Text*, const Figure*, const Swarm*, const Ribbon*, const Sketch*,
                                 Entity, std::size_t>;

    struct Item {
        Affine place;
        Subject subject;
    };

    /// An animation of several pictures.
    struct Reel {
        Timeline timeline;
        std::vector<Picture> pictures{};
    };

    /// What a sprite's `texture` leads to: a picture, or one of `reels_`.
    struct Look {
        Symbol reference;
        Picture still{};
        std::optional<std::size_t> reel{};
    };

    void paint(const Pass& pass);
    void paint_scenery(const Pass& pass, const std::optional<Eye>& eye);
    void forget_looks();
    /// What floats over a 3D scene.
    void gather_floating(const Pass& pass);
    void gather(const Pass& pass, Children siblings, const Affine& space, double z);
    void gather_run(const Pass& pass, const SpriteRows& run, const Affine& space, double z);
    /// For any type but a sprite. `space` is its parent's.
    void gather_other(const Pass& pass, Entity object, const Affine& space, const Affine& local, double z);
    void gather_layer(const Pass& pass, Entity object, const Affine& place, double z);
    /// What has no object that is drawn.
    void gather_rest(const Pass& pass);
    void note(const Affine& place, double z, Subject subject);

    void add(const Pass& pass, const Affine& middle, const Sprite& sprite);
    void add(const Pass& pass, const Affine& place, const Text& text);
    void add(const Pass& pass, const Affine& place, const Figure& figure);
    void add(const Pass& pass, const Affine& place, const Swarm& swarm);
    static void add(const Pass& pass, const Affine& place, const Ribbon& ribbon);
    void add(const Pass& pass, const Affine& place, const Sketch& sketch);
    void add(const Pass& pass, const Affine& place, Entity map);
    void add(const Pass& pass, const Affine& space, std::size_t run);

    const Look& look_of(const World& world, Symbol reference);
    Look read_look(const World& world, Symbol reference);

    TextureStore* textures_;
    PictureLibrary pictures_;
    TextPainter text_;
    ShapePainter shapes_;
    TilePainter tiles_;
    /// Made for the first 3D scene.
    std::unique_ptr<SceneryPainter> scenery_;
    bool drew_animated_tiles_ = false;
    bool drew_clips_ = false;
    std::vector<Item> items_;
    /// The sprites of each have one z.
    std::vector<SpriteRows> runs_;
    /// Each item's z, with its index.
    std::vector<std::pair<double, std::uint32_t>> order_;
    /// The references met in this picture, sorted.
    std::vector<Look> looks_;
    std::vector<Reel> reels_;
    /// How many copies of layers may still be gathered.
    int repeats_left_ = 0;
};

} // namespace pinwheel
