// The words in which the API table is written.
#pragma once

#include "logic/api/function.h"

namespace pinwheel::api {

Property number(const char* name, double preset = 0, std::string_view help = {});
Property boolean(const char* name, bool preset = false, std::string_view help = {});
Property text(const char* name, const char* preset = "", std::string_view help = {});
Property asset(const char* name, std::string_view type, std::string_view help = {});
Property color(const char* name = "color");
Property object(const char* name = "object");
Property list(const char* name = "list", std::string_view help = {});
/// A setting that picks a physical key; a function gets its index in `key_names()`.
Property key_setting();

/// As a `derive`: makes every setting pick one of the project's actions.
std::string pick_actions(const NodeSource& source, Signature& signature);
/// The same for its input contexts.
std::string pick_contexts(const NodeSource& source, Signature& signature);

/// `number` within these. Not a number counts as the least.
constexpr double kept_within(double number, double least, double most) {
    return number > least ? std::min(number, most) : least;
}

/// Which kinds a generic or declared port may have: what a list can hold, what a struct can, or all.
enum class Kinds : std::uint8_t { items, fields, all };

/// Emits the code for the value that lies `share` of the way from `a` to `b`, which are numbers or colours.
Register mix(Lowering& node, Kind kind, Register a, Register b, Register share);

/// The entry being written.
class Entry {
public:
    explicit Entry(Function& function) : function_(function) {}

    Entry& set_by(std::initializer_list<Property> settings);
    Entry& takes(std::initializer_list<Property> inputs);
    Entry& gives(std::initializer_list<Property> outputs);
    Entry& leaves_by(std::initializer_list<const char*> exits);
    /// Adds the setting `kind`, which these ports take. A function gets it as a `Kind`.
    Entry& generic(std::initializer_list<std::string_view> ports, Kinds allowed = Kinds::all);
    Entry& generic(std::initializer_list<std::string_view> ports, std::span<const Kind> allowed);
    Entry& declares(Kinds allowed);
    Entry& needs(std::string_view port);
    Entry& only_in(TypeId graph);
    Entry& with_side_exits(std::initializer_list<std::string_view> exits);
    Entry& derives(decltype(Function::derive) derive);
    Entry& evaluates(decltype(Function::evaluate) evaluate);
    Entry& performs(decltype(Function::perform) perform);
    Entry& computes(Op op);
    Entry& bound_as(const char* name, std::initializer_list<std::string_view> outputs = {}, std::string_view help = {});
    Entry& in_lua(std::string_view code);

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

    std::vector<Function> finish() &&;

private:
    Category category_ = Category::events;
    std::vector<Function> functions_;
};

/// A function that only the compiler calls. `describe` is given its entry.
template <typename Describe>
Function inner_function(std::string_view name, Describe describe) {
    Table table;
    describe(table.value(name, {}, {}));
    return std::move(table).finish().front();
}

// One file each.
void add_events(Table& table);
void add_actions(Table& table);
void add_flow(Table& table);
void add_timing(Table& table);
void add_calls(Table& table);
void add_values(Table& table);
void add_objects(Table& table);
void add_ready_made(Table& table);
void add_tiles(Table& table);
void add_queries(Table& table);
void add_bodies(Table& table);
void add_space(Table& table);
void add_input(Table& table);
void add_devices(Table& table);
void add_maths(Table& table);
void add_vectors(Table& table);
void add_text(Table& table);
void add_lists(Table& table);
void add_structs(Table& table);
void add_states(Table& table);
void add_sound(Table& table);
void add_looks(Table& table);
void add_scenes(Table& table);
void add_game(Table& table);
void add_stores(Table& table);
void add_metrics(Table& table);

} // namespace pinwheel::api
