// Edits to an animation's pictures, and the assets that are made from a texture. Each passes over what is gone by the
// time that it runs.
#pragma once

#include "model/edit/history.h"

namespace pinwheel {

/// The references of a texture's frames, in order; the texture's own if it has none.
std::vector<std::string> pictures_of(const Asset& texture);

/// In front of the picture `before`, or last. Returns the id of the last one added.
std::string insert_pictures(Transaction& transaction, const std::string& animation,
                            std::span<const std::string> references, const std::string& before);
/// Returns the id of the copy, which follows the original.
std::string duplicate_picture(Transaction& transaction, const std::string& animation, const std::string& id);
void move_picture(Transaction& transaction, const std::string& animation, const std::string& id,
                  const std::string& before);
void remove_picture(Transaction& transaction, const std::string& animation, const std::string& id);
/// With no `seconds`, the picture follows the animation's frames per second again.
void set_picture_duration(Transaction& transaction, const std::string& animation, const std::string& id,
                          std::optional<double> seconds);

// These put the new asset beside the texture, name it after that, and return its path.

/// It wears `reference`, a texture or a frame, at the picture's size.
Result<std::string> create_sprite_of(Transaction& transaction, const std::string& reference);
std::string create_animation_of(Transaction& transaction, const Asset& texture,
                                std::span<const std::string> references);

} // namespace pinwheel
