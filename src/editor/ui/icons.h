// The Material icons that the editor uses, as text that every one of its fonts can draw. Only these are rasterised.
#pragma once

#include "model/schema/types.h"

// clang-format off
#define PINWHEEL_ICONS(X) \
    X(add, "\ue145") X(angle, "\uea3b") X(animation, "\ue02c") X(apply, "\ue5d8") X(arrow_down, "\ue5db") \
    X(behavior, "\ue97a") X(blocked, "\ue14b") X(branch, "\ue0b6") X(camera, "\ue04b") X(check, "\ue5ca") \
    X(chevron_down, "\ue5cf") X(chevron_right, "\ue5cc") X(close, "\ue5cd") X(collider, "\uef52") \
    X(comment, "\ue0b9") X(container, "\ue1bd") X(copy, "\ue14d") X(cut, "\ue14e") X(dark, "\ue51c") \
    X(detect, "\ue663") X(done, "\ue86c") X(duplicate, "\ue3bb") X(edit, "\ue3c9") X(error, "\ue000") \
    X(event, "\uea0b") X(fit, "\uea10") X(fit_height, "\ue8d5") X(fit_width, "\ue8d4") X(fold, "\ue5d6") \
    X(folder, "\ue2c7") X(folder_open, "\ue2c8") X(formula, "\ue24a") X(frame, "\ue3be") X(game, "\uea28") \
    X(grid, "\uf016") X(group, "\ue1a0") X(hidden, "\ue8f5") X(home, "\ue88a") X(import_file, "\ue2c6") \
    X(info, "\ue88e") X(keyboard, "\ue312") X(light, "\ue518") X(link, "\ue157") X(list, "\ue8ef") X(menu, "\ue5d2") \
    X(move, "\ue89f") X(move_file, "\ue675") X(new_folder, "\ue2cc") X(next, "\ue044") X(number, "\ue9ef") \
    X(palette, "\ue40a") X(paste, "\ue14f") X(pause, "\ue034") X(picture, "\ue3f4") X(play, "\ue037") \
    X(pointer, "\ue913") X(preview, "\ue71c") X(previous, "\ue045") X(proportions, "\ue85b") X(quit, "\ue9ba") \
    X(recent, "\ue889") X(redo, "\ue15a") X(remove, "\ue872") X(rename, "\ue9a2") X(replay, "\ue042") \
    X(reset, "\uf053") X(save, "\ue161") X(saving, "\ue627") X(scene, "\ue3f7") X(script, "\ue86f") \
    X(search, "\ue8b6") X(select_all, "\ue162") X(settings, "\ue8b8") X(slow, "\ue068") X(snap, "\ue41c") \
    X(sprite, "\ue574") X(star, "\ue838") X(state, "\ue9f4") X(stop, "\ue047") X(sweep, "\uf0ff") X(test, "\uea4b") \
    X(text, "\ue264") X(tidy, "\ue65f") X(undo, "\ue166") X(unfold, "\ue5d7") X(unlink, "\ue16f") X(unpack, "\ue169") \
    X(variable, "\uead3") X(visible, "\ue8f4") X(warning, "\ue002") X(yes_no, "\ue834") X(zoom_in, "\ue8ff") \
    X(unticked, "\ue835") X(zoom_out, "\ue900") X(share, "\ue6b8") X(download, "\ue2c4") X(zip, "\ue149") \
    X(web, "\ue80b") X(computer, "\ue30a") X(sound, "\ue050") X(synth, "\ue1b8") X(mixer, "\ue429") \
    X(speaker, "\ue32d") X(font, "\ue167") X(layer, "\ue53b") X(cell, "\ue9b0") X(shape, "\ue7c8") \
    X(particles, "\ue3ea") X(trail, "\ue155") X(tilemap, "\ue55b") X(tileset, "\ue3ec") X(body, "\ueb43") \
    X(mesh, "\ue9fe") X(lamp, "\ue0f0") X(sun, "\ue430") X(terrain, "\ue564") X(water, "\ue176") \
    X(ground, "\ue258") X(sphere, "\ue3fa") X(wall, "\ue949") X(cylinder, "\ue1a4") X(flag, "\ue153") \
    X(ramp, "\ue1c8") \
    X(run, "\ue566") X(cross_pad, "\ue30f") X(chase, "\ue569") X(route, "\uf184") X(spin, "\ue41a") \
    X(waves, "\ue176") X(aim, "\ue1b3") X(timer, "\ue425") X(heart, "\ue87d") X(button, "\uf1c1") X(hand, "\ue925") \
    X(screen, "\ue5d0") X(rule, "\ue90e") X(trophy, "\uea23") X(brush, "\ue3ae") X(bucket, "\ue23a") \
    X(dropper, "\ue3b8") X(rectangle, "\ue3c6") X(mirror, "\ue3e8") X(eraser, "\ue14a") \
    X(chat, "\ue0b7") X(microphone, "\ue029") X(send, "\ue163") X(tool, "\ue869") X(silent, "\ue04f")
// clang-format on

namespace pinwheel {

namespace icon {
#define PINWHEEL_ICON_DECLARE(name, character) constexpr std::string_view name = character;
PINWHEEL_ICONS(PINWHEEL_ICON_DECLARE)
#undef PINWHEEL_ICON_DECLARE
} // namespace icon

constexpr std::string_view icon_of(Kind kind) {
    switch (kind) {
    case Kind::number: return icon::number;
    case Kind::boolean: return icon::yes_no;
    case Kind::text: return icon::text;
    case Kind::color: return icon::palette;
    case Kind::vector: return icon::move;
    case Kind::asset: return icon::picture;
    case Kind::object: return icon::sprite;
    case Kind::list: return icon::list;
    case Kind::structure: return icon::group;
    }
    return {};
}

constexpr std::string_view icon_of(TypeId type) {
    switch (type) {
    case TypeId::project: return icon::settings;
    case TypeId::scene: return icon::scene;
    case TypeId::container: return icon::container;
    case TypeId::group: return icon::group;
    case TypeId::sprite: return icon::sprite;
    case TypeId::text: return icon::text;
    case TypeId::shape: return icon::shape;
    case TypeId::layer: return icon::layer;
    case TypeId::cell: return icon::cell;
    case TypeId::particles: return icon::particles;
    case TypeId::trail: return icon::trail;
    case TypeId::speaker: return icon::speaker;
    case TypeId::tilemap: return icon::tilemap;
    case TypeId::mesh:
    case TypeId::model: return icon::mesh;
    case TypeId::light: return icon::lamp;
    case TypeId::environment: return icon::sun;
    case TypeId::terrain: return icon::terrain;
    case TypeId::water: return icon::water;
    case TypeId::tileset: return icon::tileset;
    case TypeId::body: return icon::body;
    case TypeId::joint: return icon::link;
    case TypeId::platformer: return icon::run;
    case TypeId::top_down: return icon::cross_pad;
    case TypeId::chase: return icon::chase;
    case TypeId::pathfind: return icon::route;
    case TypeId::patrol: return icon::fit_width;
    case TypeId::spin: return icon::spin;
    case TypeId::bob: return icon::waves;
    case TypeId::shoot: return icon::aim;
    case TypeId::lifetime: return icon::timer;
    case TypeId::health: return icon::heart;
    case TypeId::button: return icon::button;
    case TypeId::draggable: return icon::hand;
    case TypeId::screen_edge: return icon::screen;
    case TypeId::rule: return icon::rule;
    case TypeId::scoreboard: return icon::trophy;
    case TypeId::font:
    case TypeId::gridfont: return icon::font;
    case TypeId::sound: return icon::sound;
    case TypeId::synth: return icon::synth;
    case TypeId::soundgroup: return icon::mixer;
    case TypeId::camera: return icon::camera;
    case TypeId::collider: return icon::collider;
    case TypeId::behavior: return icon::behavior;
    case TypeId::texture: return icon::picture;
    case TypeId::skeleton:
    case TypeId::animation: return icon::animation;
    case TypeId::statemachine: return icon::state;
    case TypeId::script: return icon::script;
    }
    // One that a C++ program has added.
    return icon::tool;
}

} // namespace pinwheel
