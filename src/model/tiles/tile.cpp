#include "model/tiles/tile.h"

#include "base/text.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

constexpr std::string_view flip_letters = "hvdr";

/// Nothing unless `word` begins with a digit. What is too large for any use comes out as still too large.
std::optional<int> take_number(std::string_view& word) {
    constexpr int too_large = 100'000'000;
    std::optional<int> number;
    for (; !word.empty() && word[0] >= '0' && word[0] <= '9'; word.remove_prefix(1)) {
        number = std::min(number.value_or(0) * 10 + (word[0] - '0'), too_large);
    }
    return number;
}

bool take(std::string_view& word, char sign) {
    const bool is_there = word.starts_with(sign);
    word.remove_prefix(is_there ? 1 : 0);
    return is_there;
}

std::optional<TileRun> read_run(std::string_view word, int column) {
    TileRun run{column, 1, {}};
    std::optional<int> number = take_number(word);
    if (number && take(word, '*')) {
        run.count = *std::exchange(number, take_number(word));
    }
    if (!number) {
        return word == "." ? std::optional(run) : std::nullopt;
    }
    const int set = take(word, ':') ? *std::exchange(number, take_number(word)) : 0;
    if (!number || *number > Tile::max_number || set >= Tile::max_sets) {
        return std::nullopt;
    }
    unsigned flips = 0;
    for (const char letter : word) {
        if (flip_letters.find(letter) == std::string_view::npos) {
            return std::nullopt;
        }
        flips |= 1U << flip_letters.find(letter);
    }
    run.tile = Tile(*number, set, flips);
    return run;
}

void add_words(std::string& text, int count, Tile tile) {
    // A few are easier to read one by one, and keep their columns.
    constexpr int least_run = 8;
    std::string word = !tile ? "." : tile.set() > 0 ? std::to_string(tile.set()) + ':' : "";
    word += tile ? std::to_string(tile.number()) : "";
    for (std::size_t bit = 0; bit < flip_letters.size(); ++bit) {
        word.append(tile.flips() >> bit & 1U, flip_letters[bit]);
    }
    if (count >= least_run) {
        word = std::to_string(std::exchange(count, 1)) + '*' + word;
    }
    for (; count > 0; --count) {
        text.append(text.empty() ? "" : " ").append(word);
    }
}

} // namespace

Result<std::vector<TileRun>> read_tile_row(std::string_view cells, int first_column) {
    std::vector<TileRun> runs;
    int column = first_column;
    for (const std::string_view word : words_of(cells, " ,")) {
        const std::optional<TileRun> run = read_run(word, column);
        if (!run) {
            return Problem{fmt::format(R"({} is no cell; expected the likes of ".", "12", "12h", "1:12" or "40*12")",
                                       in_quotes(word))};
        }
        column += run->count;
        if (column > max_grid_reach + 1) {
            return Problem{fmt::format("a row may reach to column {} at most", max_grid_reach)};
        }
        if (run->tile && run->count > 0) {
            runs.push_back(*run);
        }
    }
    return runs;
}

std::string tile_row_text(std::span<const TileRun> runs) {
    std::string text;
    for (std::size_t index = 0; index < runs.size();) {
        TileRun run = runs[index++];
        for (; index < runs.size() && runs[index].tile == run.tile && runs[index].column == run.column + run.count;
             ++index) {
            run.count += runs[index].count;
        }
        add_words(text, run.count, run.tile);
        add_words(text, index < runs.size() ? runs[index].column - run.column - run.count : 0, {});
    }
    return text;
}

} // namespace pinwheel
