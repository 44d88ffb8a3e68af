// Edits to a texture's frames. Each passes over a texture or frame that is gone by the time that it runs.
#pragma once

#include "model/edit/history.h"
#include "model/pictures.h"

namespace pinwheel {

/// The lowest number, from `least` up, that none of `records` has as its id.
std::size_t unused_number(const Records& records, std::size_t least = 1);

/// Returns its id; empty if the texture is gone.
std::string add_frame(Transaction& transaction, const std::string& texture, const PixelRect& rect);
void set_frame_rect(Transaction& transaction, const std::string& texture, const std::string& id, const PixelRect& rect);
/// Of a frame or, with no `id`, of the whole texture. `side` is an index into a `Border`.
void set_border(Transaction& transaction, const std::string& texture, const std::string& id, std::size_t side,
                int pixels);
/// What refers to them goes on doing so, and shows them again after undo.
void remove_frames(Transaction& transaction, const std::string& texture, std::span<const std::string> ids);

/// Rewrites every reference to the frame too, in all of the project.
Status rename_frame(Transaction& transaction, const std::string& texture, const std::string& id,
                    const std::string& name);

/// Makes a frame of each rectangle, numbered in order. One that a frame has already keeps that frame's name and border.
/// The other frames go, unless `keep_others`.
void slice_texture(Transaction& transaction, const std::string& texture, std::span<const PixelRect> rects,
                   bool keep_others);

} // namespace pinwheel
