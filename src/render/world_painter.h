// World to draw list. It only reads the world.
#pragma once

#include "model/timeline.h"
#include "render/picture_library.h"
#include "render/text_painter.h"
#include "sim/world.h"

namespace pinwheel {

/// `blend` says how far things have come from where `remember_places` last saw them: 1 is where they are now.
/// This is the world through its active camera, letterboxed into `target`.
View game_view(const World& world, PixelSize target, double blend = 1);

/// The active camera's view size.
PixelSize natural_size(const World& world);

TextStyle style_of(const Text& text);

class WorldPainter {
public:
    explicit WorldPainter(TextureStore& textures) : pictures_(textures), text_(textures) {}

    /// Adds the active sprites and texts that the list's view can see: by rising z, and then in hierarchy order.
    /// For a world that never ticks, `preview_seconds` stands in for the clocks of all its animations.
    void paint(const World& world, DrawList& list, double blend = 1, std::optional<double> preview_seconds = {});
    /// Whether the last `paint` drew an animation of several pictures, so that a later preview may look different.
    bool drew_animation() const { return !reels_.empty(); }

    /// Starts `list` afresh with what the player sees.
    void paint_game(const World& world, DrawList& list, PixelSize target, double blend = 1) {
        list.reset(game_view(world, target, blend), world.background);
        paint(world, list, blend);
    }

    PictureLibrary& pictures() { return pictures_; }
    TextPainter& text() { return text_; }

private:
    /// One of `sprite` and `text` is set.
    struct Item {
        Affine place;
        const Sprite* sprite;
        const Text* text;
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

    void gather(const World& world, const DrawList& list, Children siblings, const Affine& space, double z,
                double blend);
    void add_sprite(const World& world, DrawList& list, const Item& item, std::optional<double> preview_seconds);
    const Look& look_of(const World& world, Symbol reference);
    Look read_look(const World& world, Symbol reference);

    PictureLibrary pictures_;
    TextPainter text_;
    std::vector<Item> items_;
    /// Each item's z, with its index.
    std::vector<std::pair<double, std::uint32_t>> order_;
    /// The references met in this picture, sorted.
    std::vector<Look> looks_;
    std::vector<Reel> reels_;
};

} // namespace pinwheel
