#include "player/screen/live_game.h"

#include "platform/clock.h"
#include "sim/input/tape.h"

namespace pinwheel {

std::uint64_t fresh_seed() {
    return scramble(std::bit_cast<std::uint64_t>(monotonic_seconds())) & max_seed;
}

void LiveGame::handle(const WindowEvent& event, Vec2 corner) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        if (!key->repeat && !key_name(key->key).empty()) {
            set_key(key->key, key->down && !paused_);
        }
    } else if (const auto* move = std::get_if<PointerMoveEvent>(&event)) {
        pointer_ = move->position - corner;
    } else if (const auto* button = std::get_if<PointerButtonEvent>(&event)) {
        pointer_ = button->position - corner;
        if (button->button == PointerButton::left) {
            set_button(button->down && !paused_ && view_.viewport.rect().contains(*pointer_));
        }
    } else if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && !focus->focused) {
        release_all();
    }
}

void LiveGame::set_key(Key key, bool down) {
    if (keys_down_[static_cast<std::size_t>(key)] != down) {
        keys_down_[static_cast<std::size_t>(key)] = down;
        pending_.push_back({.type = down ? InputEvent::Type::key_down : InputEvent::Type::key_up, .key = key});
    }
}

void LiveGame::set_button(bool down) {
    if (std::exchange(button_down_, down) != down) {
        pending_.push_back({.type = down ? InputEvent::Type::pointer_down : InputEvent::Type::pointer_up,
                            .point = view_.to_world(pointer_.value_or(Vec2()))});
    }
}

void LiveGame::release_all() {
    for (const KeyName& key : key_names()) {
        set_key(key.key, false);
    }
    set_button(false);
}

void LiveGame::take_over_input() {
    const Input& input = game().world().input;
    pending_.clear();
    for (std::size_t key = 0; key < input.keys.size(); ++key) {
        keys_down_[key] = input.keys[key].down;
    }
    button_down_ = input.pointer_button.down;
    for (std::size_t action = 0; action < input.actions.size(); ++action) {
        if (input.actions[action].forced) {
            pending_.push_back({.type = InputEvent::Type::release, .action = action});
        }
    }
    release_all();
}

void LiveGame::set_paused(bool paused) {
    if (std::exchange(paused_, paused) != paused) {
        clock_.skip();
    }
}

Problems LiveGame::advance(double now) {
    const int steps = std::exchange(wants_step_, false) ? 1 : 0;
    for (int due = paused_ ? steps : clock_.advance(now); due > 0 && !game().trace().has_hit(); --due) {
        if (pointer_ && view_.to_world(*pointer_) != game().world().input.pointer) {
            pending_.push_back({.type = InputEvent::Type::pointer, .point = view_.to_world(*pointer_)});
        }
        if (Problems errors = tick(std::exchange(pending_, {})); !errors.empty()) {
            return errors;
        }
    }
    return {};
}

void LiveGame::paint(WorldPainter& painter, DrawList& list, PixelSize size) {
    painter.paint_game(game().world(), list, size, paused_ ? 1 : clock_.blend());
    view_ = list.view();
}

} // namespace pinwheel
