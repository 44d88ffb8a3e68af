#include "editor/graph/canvas/graph_style.h"

namespace pinwheel {

using theme::rgb;

NodeStyle style_of(const Function* function) {
    if (function == nullptr) {
        return {theme::faint, icon::blocked};
    }
    switch (function->category) {
    case Category::events: return {rgb(0xffa040), icon::event};
    case Category::actions: return {rgb(0x5b9bff), icon::move};
    case Category::flow: return {rgb(0xa0abc8), icon::branch};
    case Category::values: return {rgb(0x45c98a), icon::variable};
    case Category::objects: return {rgb(0x38bfd6), icon::container};
    case Category::input: return {rgb(0xe070c8), icon::keyboard};
    case Category::maths: return {rgb(0x9d85ff), icon::formula};
    case Category::game: return {rgb(0xd9c045), icon::game};
    }
    return {};
}

ImU32 color_of(Kind kind) {
    switch (kind) {
    case Kind::number: return rgb(0x7ddca4);
    case Kind::boolean: return rgb(0xff94c2);
    case Kind::text: return rgb(0xf0cf6b);
    case Kind::color: return rgb(0xc9a0ff);
    case Kind::vector: return rgb(0x9fb0ff);
    case Kind::asset: return rgb(0xffab70);
    case Kind::object: return rgb(0x62c8f5);
    case Kind::list: return rgb(0xc5e06b);
    case Kind::structure: return rgb(0xd9b99b);
    }
    return theme::text;
}

ImU32 color_of(const Pin& pin) {
    if (pin.stray) {
        return theme::error;
    }
    return is_flow(pin.port.role) ? theme::text : color_of(pin.kind);
}

ProblemStyle style_of(Severity severity) {
    return severity == Severity::error ? ProblemStyle{theme::error, icon::error}
                                       : ProblemStyle{theme::warning, icon::warning};
}

} // namespace pinwheel
