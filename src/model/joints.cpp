#include "model/joints.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

class JointCheck {
public:
    JointCheck(const Asset& holder, const Outline& outline, Problems& problems, std::set<std::string>* faulty)
        : holder_(holder), objects_(outline.objects), problems_(problems), faulty_(faulty), has_body_(objects_.size()) {
        for (int index = 0; index < std::ssize(objects_); ++index) {
            const Placed& object = objects_[index];
            by_name_[object.name()].push_back(index);
            if (object.type->id == TypeId::body) {
                has_body_[object.parent < 0 ? index : object.parent] = true;
            }
        }
        for (int index = 0; index < std::ssize(objects_) && first_bodies_.size() < max_hint_names; ++index) {
            if (has_body_[index]) {
                first_bodies_.push_back(index);
            }
        }
    }

    void check(const Placed& joint) {
        const bool is_whole = holder_.is(TypeId::scene);
        if (joint.parent < 0 ? is_whole : !has_body_[joint.parent]) {
            complain(joint, "holds nothing, as it is not below an object that has a rigid body", Severity::warning);
        }
        const std::string_view name = joint.value("other").text();
        if (name.empty()) {
            return;
        }
        const int other = nearest(name, joint.parent);
        if (other >= 0 && !has_body_[other]) {
            complain(joint, fmt::format("is tied to {}, which has no rigid body", in_quotes(name)));
        } else if (other < 0 && is_whole) {
            complain(joint, fmt::format("is tied to {}, but no other object has that name{}", in_quotes(name),
                                        hint(name, bodies_besides(joint.parent))));
        }
    }

private:
    /// As `object_near` finds it in a world; -1 if there is none.
    int nearest(std::string_view name, int owner) const {
        const auto named = by_name_.find(name);
        for (int above = owner; named != by_name_.end(); above = objects_[above].parent) {
            auto first = std::ranges::lower_bound(named->second, above);
            first += first != named->second.end() && *first == owner ? 1 : 0;
            if (first != named->second.end() && (above < 0 || *first < objects_[above].end)) {
                return *first;
            }
            if (above < 0) {
                break;
            }
        }
        return -1;
    }

    std::vector<std::string_view> bodies_besides(int owner) const {
        std::vector<std::string_view> names;
        for (const int index : first_bodies_) {
            if (index != owner) {
                names.push_back(objects_[index].name());
            }
        }
        return names;
    }

    void complain(const Placed& joint, const std::string& what, Severity severity = Severity::error) {
        const Placed* written = &joint;
        while (written->is_content()) {
            written = &objects_[written->parent];
        }
        if (faulty_ != nullptr) {
            faulty_->insert(written->id);
        }
        problems_.push_back({fmt::format("the joint {} {}", in_quotes(joint.name()), what),
                             holder_.document_path(),
                             written->record->line(),
                             {},
                             severity});
    }

    const Asset& holder_;
    std::span<const Placed> objects_;
    Problems& problems_;
    std::set<std::string>* faulty_;
    std::vector<bool> has_body_;
    std::vector<int> first_bodies_;
    /// Each in hierarchy order.
    std::map<std::string_view, std::vector<int>> by_name_;
};

} // namespace

void check_joints(const Asset& holder, const Outline& outline, Problems& problems, std::set<std::string>* faulty) {
    std::optional<JointCheck> check;
    for (const Placed& object : outline.objects) {
        if (object.type->id == TypeId::joint) {
            (check ? *check : check.emplace(holder, outline, problems, faulty)).check(object);
        }
    }
}

} // namespace pinwheel
