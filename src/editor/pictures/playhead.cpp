#include "editor/pictures/playhead.h"

#include <algorithm>

namespace pinwheel {

void Playhead::advance(const Asset& animation, double seconds) {
    const Records& pictures = animation.records(Section::pictures);
    if (pictures.empty()) {
        shown_ = 0;
        selected_.clear();
        return;
    }
    if (playing_) {
        const Timeline timeline(animation);
        seconds_ += seconds;
        shown_ = timeline.picture_at(seconds_);
        playing_ = !timeline.is_over(seconds_);
    }
    if (!playing_) {
        const auto found = std::ranges::find(pictures, selected_, id_of);
        shown_ =
            found != pictures.end() ? std::distance(pictures.begin(), found) : std::min(shown_, pictures.size() - 1);
        selected_ = id_of(*picture_at_index(animation, shown_));
    }
}

void Playhead::play(const Asset& animation) {
    const Timeline timeline(animation);
    const std::size_t count = animation.records(Section::pictures).size();
    seconds_ = shown_ + (timeline.repeats() ? 0 : 1) < count ? timeline.start_of(shown_) : 0;
    playing_ = true;
    selected_.clear();
}

void Playhead::pause_on(std::string id) {
    playing_ = false;
    selected_ = std::move(id);
}

const Json* picture_at_index(const Asset& animation, std::size_t index) {
    const Records& pictures = animation.records(Section::pictures);
    return index < pictures.size() ? &*std::next(pictures.begin(), static_cast<std::ptrdiff_t>(index)) : nullptr;
}

} // namespace pinwheel
