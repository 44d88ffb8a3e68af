#include "pack/zip.h"

#include "base/files.h"
#include "base/text.h"

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>

namespace pinwheel {
namespace {

constexpr std::string_view file_mark = "PK\3\4";
constexpr std::string_view entry_mark = "PK\1\2";
constexpr std::string_view end_mark = "PK\5\6";
constexpr std::size_t file_header_size = 30;
constexpr std::size_t entry_size = 46;
constexpr std::size_t end_size = 22;
constexpr std::size_t stored = 0;
constexpr std::size_t deflated = 8;

/// Each number with its width in bytes.
std::string little_endian(std::initializer_list<std::pair<std::size_t, int>> numbers) {
    std::string bytes;
    for (const auto& [number, width] : numbers) {
        for (int byte = 0; byte < width; ++byte) {
            bytes += static_cast<char>(number >> (8 * byte) & 0xff);
        }
    }
    return bytes;
}

/// Bytes beyond the end count as 0.
std::uint64_t number_at(std::string_view bytes, std::uint64_t at, std::size_t width) {
    std::uint64_t number = 0;
    for (std::size_t byte = 0; byte < width && at + byte < bytes.size(); ++byte) {
        number |= std::uint64_t{static_cast<unsigned char>(bytes[static_cast<std::size_t>(at) + byte])} << (8 * byte);
    }
    return number;
}

/// Cut short where `bytes` end.
std::string_view part(std::string_view bytes, std::uint64_t at, std::uint64_t size) {
    return at > bytes.size() ? "" : bytes.substr(static_cast<std::size_t>(at), static_cast<std::size_t>(size));
}

const Bytef* as_bytes(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

std::size_t checksum(std::string_view bytes) {
    return crc32_z(0, as_bytes(bytes), bytes.size());
}

z_stream stream_between(std::string_view in, std::string& out) {
    return {.next_in = as_bytes(in),
            .avail_in = static_cast<uInt>(in.size()),
            .next_out = reinterpret_cast<Bytef*>(out.data()),
            .avail_out = static_cast<uInt>(out.size())};
}

/// Nothing unless that makes it smaller.
std::optional<std::string> squeezed(std::string_view bytes) {
    std::string out(bytes.size(), '\0');
    z_stream stream = stream_between(bytes, out);
    const bool fits =
        deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END;
    out.resize(stream.total_out);
    deflateEnd(&stream);
    return fits ? std::optional(std::move(out)) : std::nullopt;
}

std::optional<std::string> unsqueezed(std::string_view bytes, std::size_t size) {
    std::string out(size, '\0');
    z_stream stream = stream_between(bytes, out);
    const bool is_whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                          stream.total_out == size;
    inflateEnd(&stream);
    return is_whole ? std::optional(std::move(out)) : std::nullopt;
}

Problem too_large() {
    return {fmt::format("an archive may hold {} files and {} MB at most", max_archive_files, max_archive_bytes >> 20)};
}

/// `entry` begins with the file's record in the directory.
Result<std::string> read_content(std::string_view archive, std::string_view entry) {
    const std::uint64_t method = number_at(entry, 10, 2);
    if ((number_at(entry, 8, 2) & 1) != 0 || (method != stored && method != deflated)) {
        return Problem{"it is encrypted, or compressed in another way than Deflate"};
    }
    const std::uint64_t header = number_at(entry, 42, 4);
    const std::uint64_t start =
        header + file_header_size + number_at(archive, header + 26, 2) + number_at(archive, header + 28, 2);
    const std::string_view data = part(archive, start, number_at(entry, 20, 4));
    const auto size = static_cast<std::size_t>(number_at(entry, 24, 4));
    std::optional<std::string> content = method == stored ? std::string(data) : unsqueezed(data, size);
    if (!content || content->size() != size || checksum(*content) != number_at(entry, 16, 4)) {
        return Problem{"it is damaged"};
    }
    return std::move(*content);
}

} // namespace

Result<std::string> write_zip(const Archive& files) {
    constexpr std::size_t version = 20;
    constexpr std::size_t names_are_utf8 = 1U << 11;
    constexpr std::size_t first_day_of_1980 = 0x21;
    std::string zip;
    std::string directory;
    std::size_t total = 0;
    for (const auto& [path, bytes] : files) {
        total += bytes.size();
        if (total > max_archive_bytes || files.size() > max_archive_files) {
            return too_large();
        }
        const std::optional<std::string> small = squeezed(bytes);
        const std::string& data = small ? *small : bytes;
        const std::string about = little_endian({{version, 2},
                                                 {names_are_utf8, 2},
                                                 {small ? deflated : stored, 2},
                                                 {0, 2},
                                                 {first_day_of_1980, 2},
                                                 {checksum(bytes), 4},
                                                 {data.size(), 4},
                                                 {bytes.size(), 4},
                                                 {path.size(), 2},
                                                 {0, 2}});
        directory.append(entry_mark).append(little_endian({{version, 2}})).append(about);
        directory.append(little_endian({{0, 2}, {0, 2}, {0, 2}, {0, 4}, {zip.size(), 4}})).append(path);
        zip.append(file_mark).append(about).append(path).append(data);
    }
    const std::string end =
        little_endian({{0, 4}, {files.size(), 2}, {files.size(), 2}, {directory.size(), 4}, {zip.size(), 4}, {0, 2}});
    return std::move(zip.append(directory).append(end_mark).append(end));
}

Result<Archive> read_zip(std::string_view bytes) {
    const std::size_t end =
        bytes.size() < end_size ? std::string_view::npos : bytes.rfind(end_mark, bytes.size() - end_size);
    const std::uint64_t directory_start = number_at(bytes, end + 16, 4);
    const std::uint64_t size = directory_start + number_at(bytes, end + 12, 4);
    if (end == std::string_view::npos || size > end || end + end_size + number_at(bytes, end + 20, 2) != bytes.size()) {
        return Problem{"this is no zip archive, or it is cut short"};
    }
    const std::string_view archive = part(bytes, end - size, size);
    std::string_view rest = part(archive, directory_start, size);
    std::vector<std::string_view> entries;
    std::uint64_t total = 0;
    for (std::uint64_t left = number_at(bytes, end + 10, 2); left > 0; --left) {
        if (!rest.starts_with(entry_mark)) {
            return Problem{"the archive's list of files is damaged"};
        }
        entries.push_back(rest);
        total += number_at(rest, 24, 4);
        rest = part(rest, entry_size + number_at(rest, 28, 2) + number_at(rest, 30, 2) + number_at(rest, 32, 2), size);
    }
    if (total > max_archive_bytes || entries.size() > max_archive_files) {
        return too_large();
    }
    Archive files;
    for (const std::string_view entry : entries) {
        const std::string path(part(entry, entry_size, number_at(entry, 28, 2)));
        if (!path.ends_with('/')) {
            Result<std::string> content =
                is_inner_path(path) ? read_content(archive, entry) : Problem{"its path leads outside"};
            if (!content) {
                return Problem{fmt::format("cannot unpack {}: {}", in_quotes(path), content.problem().message)};
            }
            files[path] = std::move(*content);
        }
    }
    return files;
}

} // namespace pinwheel
