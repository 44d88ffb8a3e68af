#include "editor/graph/canvas/graph_style.h"

namespace pinwheel {

using theme::either;

NodeStyle style_of(const Function* function) {
    if (function == nullptr) {
        return {theme::faint, icon::blocked};
    }
    if (function->name == "transition") {
        return {either(0xa0abc8, 0x5f6b8c), icon::chevron_right};
    }
    if (function->name == "run_behavior") {
        return {either(0x5b9bff, 0x2a66d9), icon::behavior};
    }
    switch (function->category) {
    case Category::events: return {either(0xffa040, 0xd96a00), icon::event};
    case Category::actions: return {either(0x5b9bff, 0x2a66d9), icon::move};
    case Category::flow: return {either(0xa0abc8, 0x5f6b8c), icon::branch};
    case Category::values: return {either(0x45c98a, 0x15914f), icon::variable};
    case Category::objects: return {either(0x38bfd6, 0x0b8aa3), icon::container};
    case Category::ready_made: return {either(0xff9a70, 0xcc5a28), icon::run};
    case Category::tiles: return {either(0x8fcf70, 0x4a8f26), icon::tilemap};
    case Category::space:
    case Category::physics: return {either(0x8fb8d8, 0x3f7299), icon::body};
    case Category::input: return {either(0xe070c8, 0xb8349a), icon::keyboard};
    case Category::maths: return {either(0x9d85ff, 0x6a4ae0), icon::formula};
    case Category::vectors: return {either(0x7f97ff, 0x4a5fd6), icon::angle};
    case Category::text: return {either(0xe0b070, 0xa36f1c), icon::text};
    case Category::lists: return {either(0xa9c957, 0x62820a), icon::list};
    case Category::states: return {either(0x3fd0b8, 0x0a9682), icon::state};
    case Category::sound: return {either(0xff8a9a, 0xd0405a), icon::sound};
    case Category::looks: return {either(0x6fd0ff, 0x1584c0), icon::palette};
    case Category::scenes: return {either(0xc89a7a, 0x96603a), icon::scene};
    case Category::added:
    case Category::game: return {either(0xd9c045, 0x9a8000), icon::game};
    }
    return {};
}

ImU32 live_color() {
    return either(0xffd75e, 0xe08a00);
}

ImU32 color_of(Kind kind) {
    switch (kind) {
    case Kind::number: return either(0x7ddca4, 0x178a4c);
    case Kind::boolean: return either(0xff94c2, 0xcc2f7a);
    case Kind::text: return either(0xf0cf6b, 0xa07400);
    case Kind::color: return either(0xc9a0ff, 0x8344d6);
    case Kind::vector: return either(0x9fb0ff, 0x4558d1);
    case Kind::asset: return either(0xffab70, 0xc95c10);
    case Kind::object: return either(0x62c8f5, 0x0b80b8);
    case Kind::list: return either(0xc5e06b, 0x688a00);
    case Kind::structure: return either(0xd9b99b, 0x8f6238);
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
