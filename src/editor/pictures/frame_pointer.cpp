#include "editor/pictures/frame_pointer.h"

#include "editor/pictures/frame_edits.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

bool is_near(const Rect& rect, Vec2 point, double reach) {
    return Rect{rect.min - Vec2{reach, reach}, rect.max + Vec2{reach, reach}}.contains(point);
}

/// The smallest wins, so that a frame inside another can be reached.
const Sheet::Frame* frame_at(std::span<const Sheet::Frame> frames, Vec2 point) {
    const auto area = [](const Sheet::Frame& frame) { return frame.rect.width * frame.rect.height; };
    const Sheet::Frame* found = nullptr;
    for (const Sheet::Frame& frame : frames) {
        if (frame.rect.rect().contains(point) && (found == nullptr || area(frame) <= area(*found))) {
            found = &frame;
        }
    }
    return found;
}

std::string label_for(const Grip& grip) {
    return grip.handle != nullptr ? "Resize frame"
           : grip.guide           ? "Change border"
           : grip.frame.empty()   ? "Cut frame"
                                  : "Move frame";
}

} // namespace

Sheet::Sheet(const Asset& texture, PixelSize picture, const Selection& selection)
    : path(texture.path), size(picture),
      whole{"", {0, 0, picture.width, picture.height}, read_border(texture.fields["props"], picture)} {
    std::set<std::string_view> chosen;
    if (selection.of == Selection::Of::frames && selection.asset == path) {
        chosen.insert(selection.ids.begin(), selection.ids.end());
    }
    for (const Json& record : texture.records(Section::frames)) {
        if (const std::optional<PixelRect> rect = frame_pixels(record, picture)) {
            frames.push_back({std::string(id_of(record)), *rect});
            if (chosen.contains(id_of(record))) {
                selected.push_back({frames.back().id, *rect, read_border(record, rect->size())});
            }
        }
    }
}

Grip grip_at(const Sheet& sheet, Vec2 point, double reach, bool guides) {
    if (const Sheet::Frame* frame = sheet.bordered(); frame != nullptr && guides) {
        for (std::size_t side = 0; side < frame->border.size(); ++side) {
            if (is_near(border_guide(frame->rect, frame->border, side), point, reach)) {
                return {.guide = side};
            }
        }
    } else if (sheet.selected.size() == 1) {
        for (const FrameHandle& handle : frame_handles) {
            if (const Vec2 place = handle.place_on(sheet.selected[0].rect.rect());
                is_near({place, place}, point, reach)) {
                return {.handle = &handle};
            }
        }
    }
    const Sheet::Frame* frame = frame_at(sheet.frames, point);
    return {.frame = frame != nullptr ? frame->id : ""};
}

void FramePointer::press(Session& session, const Sheet& sheet, const Grip& grip, Vec2 point, bool toggles) {
    Hold hold{grip, point, sheet.path, sheet.size, sheet.selected};
    if (grip.guide) {
        hold.frames = {*sheet.bordered()};
    } else if (toggles && !grip.frame.empty()) {
        const Selection before =
            sheet.selected.empty() ? Selection{Selection::Of::frames, sheet.path} : session.selection();
        session.select(before.toggled(grip.frame));
        return;
    } else if (grip.handle == nullptr && grip.frame.empty()) {
        session.select({Selection::Of::asset, sheet.path});
    } else if (grip.handle == nullptr && std::ranges::count(sheet.selected, grip.frame, &Sheet::Frame::id) == 0) {
        session.select({Selection::Of::frames, sheet.path, {grip.frame}});
        hold.frames = {*std::ranges::find(sheet.frames, grip.frame, &Sheet::Frame::id)};
    }
    hold_ = std::move(hold);
}

void FramePointer::drag(Session& session, Vec2 point) {
    if (hold_ && std::exchange(hold_->dragged_to, point) != point) {
        session.gesture(label_for(hold_->grip), [&session, hold = *hold_](Transaction& transaction) {
            apply(session, transaction, hold);
            return Status();
        });
    }
}

void FramePointer::apply(Session& session, Transaction& transaction, const Hold& hold) {
    Vec2 shift = *hold.dragged_to - hold.start;
    if (hold.grip.guide) {
        const auto& [id, rect, border] = hold.frames.front();
        set_border(transaction, hold.path, id, *hold.grip.guide, dragged_border(rect, border, *hold.grip.guide, shift));
    } else if (hold.grip.handle != nullptr) {
        const Sheet::Frame& frame = hold.frames.front();
        set_frame_rect(transaction, hold.path, frame.id, resized(frame.rect, *hold.grip.handle, shift, hold.size));
    } else if (!hold.grip.frame.empty()) {
        for (const Sheet::Frame& frame : hold.frames) {
            shift = shift_within(frame.rect, shift, hold.size);
        }
        for (const auto& [id, rect, border] : hold.frames) {
            set_frame_rect(
                transaction, hold.path, id,
                {rect.x + static_cast<int>(shift.x), rect.y + static_cast<int>(shift.y), rect.width, rect.height});
        }
    } else if (const PixelRect rect = rect_between(hold.start, *hold.dragged_to, hold.size); !rect.size().empty()) {
        session.select({Selection::Of::frames, hold.path, {add_frame(transaction, hold.path, rect)}});
    } else {
        session.select({Selection::Of::asset, hold.path});
    }
}

void FramePointer::release(Session& session) {
    if (hold_ && hold_->dragged_to) {
        session.end_gesture();
    } else if (hold_ && !hold_->grip.frame.empty()) {
        // A click on one of several selected frames singles it out; only a drag takes them all along.
        session.select({Selection::Of::frames, hold_->path, {hold_->grip.frame}});
    }
    hold_.reset();
}

void FramePointer::cancel(Session& session) {
    if (hold_ && hold_->dragged_to) {
        session.cancel_gesture();
    }
    hold_.reset();
}

} // namespace pinwheel
