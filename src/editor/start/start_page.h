#pragma once

#include "editor/easel.h"
#include "editor/start/new_projects.h"
#include "platform/event.h"
#include "player/game.h"
#include "player/templates.h"

#include <list>

namespace pinwheel {

/// The window while no project is open: for making a new one, or finding an old one.
class StartPage {
public:
    StartPage(Desktop& desktop, const UserFolders& folders);

    /// Takes a dropped folder or zip, and the answers of the system's dialogs.
    void handle(const WindowEvent& event);
    void draw();

    /// The folder or zip of a project that the user has chosen or made, once.
    std::optional<std::string> take_choice() { return std::exchange(choice_, std::nullopt); }
    /// Says why that could not be opened.
    void complain(const Problem& problem) { open_complaint_ = describe(problem); }

private:
    /// A template with its first scene, to show a picture of.
    struct Card {
        explicit Card(const Template& from);

        const Template* source;
        Project project;
        Game game;
    };

    void draw_new_project();
    void draw_location();
    void draw_cards();
    void draw_card(const Card& card, float width);
    void draw_open_project();
    void draw_recent(const RecentProject& project);
    void suggest_name();
    void create();
    void open(const std::string& path);
    std::string new_folder() const;
    bool is_name_taken() const;

    Easel easel_;
    /// Null on the desktop.
    Storage* storage_;
    std::string settings_folder_;
    /// A list, because a card's world points at its project.
    std::list<Card> cards_;
    std::vector<RecentProject> recent_;

    const Template* chosen_ = find_template(default_template);
    std::string name_;
    /// Whether the user has left the name as it was suggested.
    bool is_name_suggested_ = true;
    std::string location_;
    std::string new_complaint_;
    std::string open_path_;
    std::string open_complaint_;
    std::optional<std::string> choice_;
};

} // namespace pinwheel
