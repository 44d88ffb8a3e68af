#include "importer/parcel.h"

#include "base/files.h"
#include "base/free_number.h"
#include "model/files/file_stem.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

constexpr std::size_t max_warnings = 200;
constexpr std::size_t max_arrivals = 10'000;

std::string fit_name(std::string_view name) {
    const std::string stem = file_stem(name);
    return stem.empty() ? "imported" : stem;
}

} // namespace

std::string stem_of(std::string_view path) {
    const std::string_view name = file_name(path);
    return fit_name(name.substr(0, name.rfind('.')));
}

std::string claim_path(std::set<std::string>& taken, std::string_view stem, std::string_view ending) {
    const auto numbered = [&](std::size_t number) {
        return number > 1 ? fmt::format("{}-{}.{}", stem, number, ending) : fmt::format("{}.{}", stem, ending);
    };
    std::string path =
        numbered(free_number([&](std::size_t number) { return taken.contains(lower_case(numbered(number))); }));
    taken.insert(lower_case(path));
    return path;
}

std::string Parcel::name() const {
    // Neither a folder nor an asset may seem to have an ending that it has not.
    std::string stem = stem_of(file_);
    std::ranges::replace(stem, '.', '-');
    return stem;
}

std::string Parcel::in_folder(std::string_view name) const {
    return join_path(this->name(), fit_name(name));
}

Arrival& Parcel::add(const std::string& stem, std::string_view ending, const std::string& source, std::string part) {
    const std::string whole_path = absolute_path(source);
    // Two tags of a sheet may have one name.
    const auto numbered = [&](std::size_t number) { return number > 1 ? fmt::format("{} ({})", part, number) : part; };
    part =
        numbered(free_number([&](std::size_t number) { return by_origin_.contains({whole_path, numbered(number)}); }));
    by_origin_[{whole_path, part}] = arrivals_.size();
    if (arrivals_.size() == max_arrivals) {
        fail({fmt::format("one file may bring {} assets at most", max_arrivals), file_});
    }
    arrivals_.push_back({make_asset(claim_path(taken_paths_, stem, ending)), whole_path, std::move(part)});
    return arrivals_.back();
}

Asset* Parcel::find(const std::string& source, const std::string& part) {
    const auto found = by_origin_.find({absolute_path(source), part});
    return found == by_origin_.end() ? nullptr : &arrivals_[found->second].asset;
}

Project Parcel::as_project() const {
    Project project;
    project.put(make_asset(std::string(project_file)));
    for (const Arrival& arrival : arrivals_) {
        project.put(arrival.asset);
    }
    return project;
}

Result<std::string> Parcel::read(const std::string& path) {
    files_read_.insert(absolute_path(path));
    return read_file(path);
}

void Parcel::fail(Problem problem) {
    if (!failure_) {
        failure_ = std::move(problem);
    }
}

void Parcel::warn(Problem problem) {
    problem.severity = Severity::warning;
    const auto says_the_same = [&](const Problem& other) {
        return other.message == problem.message && other.file == problem.file;
    };
    if (warnings_.size() > max_warnings || std::ranges::any_of(warnings_, says_the_same)) {
        return;
    }
    if (warnings_.size() == max_warnings) {
        problem.message = fmt::format("there are more warnings than these {}", max_warnings);
    }
    warnings_.push_back(std::move(problem));
}

} // namespace pinwheel
