// The words in which the API table is written.
#pragma once

#include "logic/api/function.h"

namespace pinwheel::api {

Property number(const char* name, double preset = 0, std::string_view help = {});
Property boolean(const char* name, bool preset = false, std::string_view help = {});
Property text(const char* name, const char* preset = "", std::string_view help = {});
Property asset(const char* name, std::string_view type, std::string_view help = {});
Property object(const char* name = "object");
/// A setting that picks a physical key; a function gets its index in `key_names()`.
Property key_setting();

/// As a `derive`: makes every setting pick one of the project's actions.
std::string pick_actions(const NodeSource& source, Signature& signature);

/// The entry being written.
class Entry {
public:
    explicit Entry(Function& function) : function_(function) {}

    Entry& set_by(std::initializer_list<Property> settings);
    Entry& takes(std::initializer_list<Property> inputs);
    Entry& gives(std::initializer_list<Property> outputs);
    Entry& leaves_by(std::initializer_list<const char*> exits);
    Entry& derives(decltype(Function::derive) derive);
    Entry& evaluates(decltype(Function::evaluate) evaluate);
    Entry& performs(decltype(Function::perform) perform);
    Entry& computes(Op op);

    /// Comes after `set_by` and `takes`, whose values the lambda is given.
    template <typename Lambda>
    Entry& calls(Reach reach, Lambda /*lambda*/) {
        return calls(reach, NativeOf<Lambda>::run, NativeOf<Lambda>::arity);
    }

private:
    Entry& calls(Reach reach, Native native, std::size_t arity);

    Function& function_;
};

class Table {
public:
    /// For the entries that follow.
    void begin(Category category) { category_ = category; }

    /// Starts a flow.
    Entry event(Event event, std::string_view name, std::string_view title, std::string_view help);
    /// Runs when flow enters, and passes it on through `then`.
    Entry action(std::string_view name, std::string_view title, std::string_view help);
    /// Has no flow, and is worked out whenever an output is read.
    Entry value(std::string_view name, std::string_view title, std::string_view help);

    std::vector<Function> finish() && { return std::move(functions_); }

private:
    Category category_ = Category::events;
    std::vector<Function> functions_;
};

// One file each.
void add_events(Table& table);
void add_actions(Table& table);
void add_flow(Table& table);
void add_values(Table& table);
void add_objects(Table& table);
void add_input(Table& table);
void add_maths(Table& table);
void add_game(Table& table);

} // namespace pinwheel::api
