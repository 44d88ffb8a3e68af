#include "editor/session.h"

#include "player/diagnose.h"
#include "player/screen/live_play.h"

namespace pinwheel {
namespace {

const Asset* first_of_type(const Project& project, TypeId type) {
    for (const auto& [path, asset] : project.assets) {
        if (asset.is(type)) {
            return &asset;
        }
    }
    return nullptr;
}

const Asset* holder_or_fallback(const Project& project, std::string_view path) {
    if (const Asset* asset = project.find(path); asset != nullptr && asset->type->holds(Section::objects)) {
        return asset;
    }
    const Asset* start = project.start_scene();
    return start != nullptr ? start : first_of_type(project, TypeId::scene);
}

} // namespace

struct Session::Run {
    Run(Project copy, Tab tab) : project(std::move(copy)), play(project, fresh_seed()), tab_before(tab) {}

    Project project;
    LivePlay play;
    Tab tab_before;
};

Result<std::unique_ptr<Session>> Session::load(const std::string& folder) {
    ProjectStore store(absolute_path(folder));
    Problems warnings;
    Result<Project> project = store.load(warnings);
    if (!project) {
        return project.problem();
    }
    auto session = std::make_unique<Session>(std::move(store), std::move(*project));
    for (Problem& warning : warnings) {
        session->console().report(std::move(warning));
    }
    return session;
}

Session::Session(ProjectStore store, Project project) : project_(std::move(project)), autosave_(std::move(store)) {
    settle();
}

Session::~Session() = default;

void Session::request(std::function<void()> step) {
    if (can_edit()) {
        requests_.push_back(std::move(step));
    } else {
        console_.notify("Stop the game to edit.");
    }
}

void Session::edit(std::string label, Edit change) {
    end_gesture();
    gesture(std::move(label), std::move(change));
    end_gesture();
}

void Session::gesture(std::string label, Edit change) {
    request([this, label = std::move(label), change = std::move(change)] {
        if (label != gesture_label_) {
            commit_gesture();
        }
        if (!gesture_) {
            gesture_.emplace(history_, label);
            gesture_label_ = label;
        }
        gesture_->roll_back();
        if (const Status done = change(*gesture_); !done) {
            gesture_->roll_back();
            console_.report(done.problem());
        }
    });
}

void Session::end_gesture() {
    requests_.emplace_back([this] { commit_gesture(); });
}

void Session::cancel_gesture() {
    requests_.emplace_back([this] { gesture_.reset(); });
}

void Session::commit_gesture() {
    if (std::optional<Problem> refusal = gesture_ ? gesture_->commit() : std::nullopt) {
        console_.report(std::move(*refusal));
    }
    gesture_.reset();
}

void Session::follow(const FieldEdit& field, std::string label,
                     std::function<Status(Transaction&, const Json&)> store) {
    if (field.began) {
        end_gesture();
    }
    if (field.value) {
        gesture(std::move(label), std::bind(std::move(store), std::placeholders::_1, *field.value));
    }
    if (field.ended) {
        end_gesture();
    }
}

void Session::undo() {
    end_gesture();
    request([this] { history_.undo(); });
}

void Session::redo() {
    end_gesture();
    request([this] { history_.redo(); });
}

void Session::settle() {
    while (!requests_.empty()) {
        for (const std::function<void()>& step : std::exchange(requests_, {})) {
            step();
        }
    }
    if (diagnosed_revision_ != project_.revision && !in_gesture()) {
        diagnosed_revision_ = project_.revision;
        problems_ = diagnose(project_);
        prune_selection();
    }
}

void Session::prune_selection() {
    const Asset* asset = project_.find(selection_.asset);
    if (asset == nullptr) {
        selection_ = {};
        return;
    }
    Selection rest = selection_;
    std::erase_if(rest.ids, [&](const std::string& id) {
        const Section section = rest.of == Selection::Of::nodes ? Section::nodes : Section::frames;
        return rest.of == Selection::Of::objects ? stage().find(id) == nullptr
                                                 : asset->records(section).find(id) == nullptr;
    });
    if (rest != selection_) {
        select(std::move(rest));
    }
}

void Session::select(Selection selection) {
    selection_ = selection.of != Selection::Of::asset && selection.ids.empty() ? Selection() : std::move(selection);
    const Asset* subject = project_.find(selection_.asset);
    if (selection_.of == Selection::Of::objects) {
        const Placed* object = stage().find(selection_.ids.back());
        subject = object != nullptr ? object->asset : nullptr;
    }
    if (subject != nullptr && !subject->type->holds(Section::objects)) {
        open(*subject);
    }
}

const Stage& Session::stage() {
    const std::vector<Change> changes = history_.take_changes();
    if (!stage_ || !stage_->follow(changes)) {
        stage_.emplace(project_, holder_or_fallback(project_, holder_));
    }
    return *stage_;
}

void Session::open_holder(std::string path) {
    // This waits as an edit does, because panels may be reading the stage.
    requests_.emplace_back([this, path = std::move(path)] {
        holder_ = path;
        stage_.reset();
        if (selection_.of == Selection::Of::objects && selection_.asset != holder_) {
            selection_ = {};
        }
    });
}

const Asset* Session::opened(TypeId type) const {
    const Asset* asset = project_.find(opened_[static_cast<std::size_t>(type)], type);
    return asset != nullptr ? asset : first_of_type(project_, type);
}

void Session::open(const Asset& asset) {
    opened_[static_cast<std::size_t>(asset.type->id)] = asset.path;
    if (asset.type->holds(Section::objects)) {
        open_holder(asset.path);
    }
}

void Session::open_list(ValuePlace place) {
    list_ = std::move(place);
    show(Tab::list);
}

void Session::go_to(const Problem& problem) {
    const Asset* asset = project_.find(asset_path_of(problem.file));
    if (asset == nullptr) {
        return;
    }
    select({Selection::Of::asset, asset->path});
    if (asset->is(TypeId::behavior)) {
        show(Tab::behavior);
        if (asset->records(Section::nodes).find(problem.node) != nullptr) {
            select({Selection::Of::nodes, asset->path, {problem.node}});
            reveal_ = true;
        }
    } else if (asset->type->holds(Section::objects)) {
        open_holder(asset->path);
        show(Tab::scene);
    }
}

PlayState Session::play_state() const {
    return !run_ ? PlayState::editing : run_->play.paused() ? PlayState::paused : PlayState::playing;
}

void Session::play() {
    end_gesture();
    requests_.emplace_back([this] {
        const Asset* scene = stage().holder();
        if (scene == nullptr || !scene->is(TypeId::scene)) {
            scene = holder_or_fallback(project_, {});
        }
        if (scene == nullptr) {
            console_.notify("There is no scene to play. Make one with + in Assets.");
            return;
        }
        Project copy = project_;
        copy.assets.find(project_file)->second.fields.set("start", scene->path);
        run_ = std::make_unique<Run>(std::move(copy), std::exchange(tab_, Tab::game));
        open_holder(scene->path);
    });
}

void Session::stop() {
    requests_.emplace_back([this] {
        if (run_ && tab_ == Tab::game) {
            tab_ = run_->tab_before;
        }
        run_.reset();
        prune_selection();
    });
}

LivePlay* Session::live_play() {
    return run_ ? &run_->play : nullptr;
}

void Session::advance_play(double now) {
    if (!run_) {
        return;
    }
    Problems errors = run_->play.advance(now);
    for (std::string& line : run_->play.game().take_log()) {
        console_.log(std::move(line));
    }
    for (Problem& error : errors) {
        console_.report(std::move(error));
        run_->play.set_paused(true);
    }
    if (run_->play.game().world().state == GameState::stopped) {
        console_.notify("The game has stopped itself.");
        stop();
    }
}

void Session::keep_in_step(double now) {
    settle();
    autosave_.advance(now, history_, console_);
    settle();
}

void Session::save_soon() {
    end_gesture();
    requests_.emplace_back([this] { static_cast<void>(autosave_.save_now(history_, console_)); });
}

Status Session::save() {
    end_gesture();
    settle();
    Status saved = autosave_.save_now(history_, console_);
    settle();
    return saved;
}

} // namespace pinwheel
