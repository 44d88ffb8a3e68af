// A list is a value: these give a new one, and leave the one that came in as it is.

#include "base/text.h"
#include "logic/api/table.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::api {
namespace {

/// `number` rounded down and brought between 0 and `most`.
std::size_t limited(double number, std::size_t most) {
    return number >= 1 ? static_cast<std::size_t>(std::min(number, static_cast<double>(most))) : 0;
}

bool has_index(const Parts& items, double index) {
    return index >= 0 && index < static_cast<double>(items.size());
}

bool require_index(Call& call, const Parts& items, double index) {
    if (!has_index(items, index)) {
        call.error =
            fmt::format("there is no item {} in a list of {}; the first is 0", number_text(index), items.size());
    }
    return call.error.empty();
}

void add_items(Call& call, const Parts& items, std::size_t first, std::size_t end) {
    for (std::size_t index = first; index < end; ++index) {
        call.packer.add(items[index]);
    }
}

/// With `removed` items at `index` taken out, and `inserted` put there.
Symbol spliced(Call& call, const Parts& items, std::size_t index, std::size_t removed, std::optional<Part> inserted) {
    add_items(call, items, 0, index);
    if (inserted) {
        call.packer.add(*inserted);
    }
    add_items(call, items, index + removed, items.size());
    return call.make_list();
}

Property index_input(const char* name = "index", double preset = 0) {
    return number(name, preset).whole_number();
}

void add_readers(Table& table) {
    table.value("count", "Count", "How many items a list has.")
        .in_lua("#list")
        .takes({list()})
        .gives({number("result")})
        .calls(Reach::still, [](Call& call, Symbol all) { return static_cast<double>(Parts(call.text(all)).size()); });
    table
        .value("item_at", "Item at",
               "An item of a list, of which the first is 0. Outside the list it is nothing: 0, or empty.")
        .in_lua("list[index + 1]")
        .takes({list(), index_input()})
        .gives({number("item"), boolean("found")})
        .generic({"item"}, Kinds::items)
        .calls(Reach::still, [](Call& call, Kind kind, Symbol all, double index) {
            const Parts items(call.text(all));
            if (!has_index(items, index)) {
                return std::tuple(0.0, false);
            }
            const auto at = static_cast<std::size_t>(index);
            return std::tuple(call.read_part(items[at], kind, [at] { return fmt::format("item {}", at); }), true);
        });
    table.value("index_of", "Index of", "Where a value first is in a list; -1 if it is not there.")
        .in_lua("for index, item in ipairs(list) do … end")
        .takes({list(), number("item")})
        .gives({number("index"), boolean("found")})
        .generic({"item"}, Kinds::items)
        .calls(Reach::still, [](Call& call, Kind kind, Symbol all, Slot item) {
            const Parts items(call.text(all));
            const Part wanted = to_part(kind, item, call.world.symbols);
            for (std::size_t index = 0; index < items.size(); ++index) {
                if (part_as(items[index], kind) == wanted) {
                    return std::tuple(static_cast<double>(index), true);
                }
            }
            return std::tuple(-1.0, false);
        });
}

void add_makers(Table& table) {
    table.value("fill", "Fill", "A list of one value, many times: an empty board, say.")
        .in_lua("for index = 1, count do list[index] = value end")
        .takes({number("item"), index_input("count", 10)})
        .gives({list()})
        .generic({"item"}, Kinds::items)
        .calls(Reach::ordered, [](Call& call, Kind kind, Slot item, double count) {
            const Part part = call.as_part(kind, item);
            for (std::size_t left = limited(count, max_list_items + 1);
                 left > 0 && call.packer.size() <= max_text_bytes; --left) {
                call.packer.add(part);
            }
            return call.make_list();
        });
    table.value("set_item", "Set item", "A copy of a list, with one item replaced.")
        .in_lua("list[index + 1] = value")
        .takes({list(), index_input(), number("item")})
        .gives({list()})
        .generic({"item"}, Kinds::items)
        .calls(Reach::ordered, [](Call& call, Kind kind, Symbol all, double index, Slot item) {
            const Parts items(call.text(all));
            return require_index(call, items, index)
                       ? spliced(call, items, limited(index, items.size()), 1, call.as_part(kind, item))
                       : all;
        });
    table.value("add_item", "Add item", "A copy of a list, with one more item at its end.")
        .in_lua("table.insert(list, value)")
        .takes({list(), number("item")})
        .gives({list()})
        .generic({"item"}, Kinds::items)
        .calls(Reach::ordered, [](Call& call, Kind kind, Symbol all, Slot item) {
            const Parts items(call.text(all));
            return spliced(call, items, items.size(), 0, call.as_part(kind, item));
        });
    table.value("remove_item", "Remove item", "A copy of a list, without one item.")
        .in_lua("table.remove(list, index + 1)")
        .takes({list(), index_input()})
        .gives({list()})
        .calls(Reach::ordered, [](Call& call, Symbol all, double index) {
            const Parts items(call.text(all));
            return require_index(call, items, index)
                       ? spliced(call, items, limited(index, items.size()), 1, std::nullopt)
                       : all;
        });
    table.value("sub_list", "Sub list", "Up to count items of a list, from start on.")
        .in_lua("table.move(list, first, last, 1, {})")
        .takes({list(), index_input("start"), index_input("count", 1)})
        .gives({list()})
        .calls(Reach::ordered, [](Call& call, Symbol all, double start, double count) {
            const Parts items(call.text(all));
            const std::size_t first = limited(start, items.size());
            add_items(call, items, first, first + limited(count, items.size() - first));
            return call.make_list();
        });
    table.value("join_lists", "Join lists", "The items of one list, and then those of another.")
        .in_lua("table.move(b, 1, #b, #a + 1, a)")
        .takes({list("a"), list("b")})
        .gives({list()})
        .calls(Reach::ordered, [](Call& call, Symbol a, Symbol b) {
            for (const Symbol all : {a, b}) {
                const Parts items(call.text(all));
                add_items(call, items, 0, items.size());
            }
            return call.make_list();
        });
}

} // namespace

void add_lists(Table& table) {
    table.begin(Category::lists);
    add_readers(table);
    add_makers(table);
}

} // namespace pinwheel::api
