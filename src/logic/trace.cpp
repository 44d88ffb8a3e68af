#include "logic/trace.h"

#include "base/text.h"
#include "sim/packed.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

std::string text_of(const World& world, Kind kind, Slot value) {
    const Part part = to_part(kind, value, world.symbols);
    switch (kind) {
    case Kind::number: return fmt::format("{:.{}g}", value + 0.0, std::abs(value) < 1000 ? 3 : 9);
    case Kind::boolean: return from_slot<bool>(value) ? "Yes" : "No";
    case Kind::color: return color_text(from_slot<Color>(value));
    case Kind::list: return counted(Parts(part.bytes).size(), "item");
    case Kind::structure: {
        std::string text;
        const Json fields = unpacked(kind, part.bytes);
        for (const auto& [name, field] : fields.members()) {
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, json_line(field));
        }
        return text.empty() ? "No fields" : shortened(text);
    }
    case Kind::asset: return part.bytes.empty() ? "None" : shortened(part.bytes.substr(part.bytes.rfind('/') + 1));
    case Kind::object: {
        const Identity* identity = world.entities.get<Identity>(from_slot<Entity>(value));
        return identity != nullptr ? shortened(world.symbols.text(identity->name)) : "None";
    }
    default: return in_quotes(part.bytes);
    }
}

} // namespace

void Trace::set_watch(Watch watch) {
    watch_ = std::move(watch);
    for (auto& [name, mark] : marks_) {
        mark.breakpoint = nullptr;
    }
}

void Trace::forget() {
    hit_.reset();
    for (auto& [name, mark] : marks_) {
        mark = {.kind = mark.kind, .breakpoint = mark.breakpoint};
    }
}

const Trace::Mark* Trace::find(const NodeName& node, Of what, std::string_view port) const {
    const auto found = marks_.find({node, what, std::string(port)});
    return found != marks_.end() && found->second.count > 0 ? &found->second : nullptr;
}

std::optional<NodeName> Trace::take_hit() {
    return std::exchange(hit_, std::nullopt);
}

Trace::Mark* Trace::mark(const NodeName& node, Of what, std::string_view port) {
    // A graph with a breakpoint is noted whole, so that there is something to see when it is reached.
    const auto stop = watch_.breakpoints.lower_bound({node.first, ""});
    if (node.first != watch_.graph && (stop == watch_.breakpoints.end() || stop->first != node.first)) {
        return nullptr;
    }
    Mark& found = marks_[{node, what, std::string(port)}];
    if (const auto own = watch_.breakpoints.find(node); own != watch_.breakpoints.end() && what == Of::node) {
        found.breakpoint = &*own;
    }
    return &found;
}

void Trace::note(const World& world, Mark& mark, Entity self, Slot value) {
    if (hit_ || mode == Mode::nothing || (self != instance && world.entities.alive(instance))) {
        return;
    }
    ++mark.count;
    mark.tick = world.tick;
    mark.value = value;
    if (mark.beads[0] == 0 || world.tick - mark.beads[0] >= bead_ticks / 2) {
        mark.beads = {world.tick, mark.beads[0]};
    }
    if (!std::exchange(mark.is_pending, true)) {
        pending_.push_back(&mark);
    }
    if (mark.breakpoint != nullptr && mode == Mode::all) {
        hit_ = *mark.breakpoint;
    }
}

void Trace::settle(const World& world) {
    for (Mark* mark : pending_) {
        mark->text = text_of(world, mark->kind, mark->value);
        mark->is_pending = false;
    }
    pending_.clear();
}

} // namespace pinwheel
