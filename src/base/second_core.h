// Long loops, shared with one more thread. A page has none, and runs them alone.
#pragma once

#include <algorithm>
#include <cstddef>

namespace pinwheel {

/// Calls `run(context, piece)` once for each piece below `count`, and returns when all are done.
void share_pieces(std::size_t count, void (*run)(const void* context, std::size_t piece), const void* context);

/// Calls `visit(first, end)` for ranges of `piece` rows that cover `rows`, in any order and two at a time. So each must
/// write only what is its own, and read nothing that another writes. A piece should take some ten microseconds.
template <typename Visit>
void share_rows(std::size_t rows, std::size_t piece, const Visit& visit) {
    const auto visit_piece = [&](std::size_t index) { visit(index * piece, std::min(rows, (index + 1) * piece)); };
    share_pieces((rows + piece - 1) / piece,
                 [](const void* context, std::size_t index) { (*static_cast<decltype(&visit_piece)>(context))(index); },
                 &visit_piece);
}

} // namespace pinwheel
