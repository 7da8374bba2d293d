#pragma once
#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// embed open
#include "machine.hpp"  // embed machine.hpp

#include "characters.hpp"  // embed characters.hpp

#include "saves.hpp"  // embed saves.hpp

// embed data

// One play of the game: everything that can change in it. Use it from one thread at a time. Text is UTF-8.
// A number that names nothing in this version has no state, is not held or known, and makes a step impossible.
// It keeps to C++17, without exceptions or RTTI.
class GameWorld {
    using Machine = GameWorldData::Machine;
    using Names = GameWorldData::Names;

    static constexpr int kNone = GameWorldData::kNone;
    static constexpr int kUnknown = -2;

public:
    // embed names

public:
    // One change, in the .game file's names. For a line, the kind is "says" and the text comes after; for a goal that is done, "goal" and its condition.
    struct Change {
        std::string kind, subject, before, after;
    };

    // All that came of a step, events included; or of loading, or of the start.
    struct Result {
        int outcome;
        bool succeeded;
        std::optional<State> state;
        std::vector<Change> changes;
    };

    // One thing in the way of a step: "Gold costs 5", "player is Quay". Actual is how it stands.
    struct Hindrance {
        std::string kind, subject, test, wanted, actual;
    };

    // A quest that has a stage, or is won. The text is that of its stage.
    struct Entry {
        Quest quest;
        std::string_view title;
        Status status;
        std::optional<Stage> stage;
        std::string_view text;
    };

    // Gives 0 to 99. A row decides on a number below its chance. While it is empty, the world rolls its own.
    std::function<int()> dice;

    // The world at the start of the game.
    GameWorld() : machine_(data(), {data().start[0].begin(), data().start[0].end()}, false, {}) {}

    // The things of a kind, in the order of the .game file: every<Agent>().
    template <class T>
    static std::vector<T> every() {
        std::vector<T> all;
        for (const auto& name : names(T{}).present) all.push_back(static_cast<T>(name.number));
        return all;
    }

    // By the name that the .game file gives it, or once gave it.
    template <class T>
    static std::optional<T> named(std::string_view name) {
        auto found = names(T{}).by_name.find(name);
        return thing<T>(found == names(T{}).by_name.end() ? kNone : found->second);
    }

    template <class T>
    static std::string_view name_of(T value) {
        return id(value) < 0 ? std::string_view() : names(value).present[id(value)].spelling;
    }

    // What a player reads of a quest, a stage or a line; empty where the game gives nothing.
    template <class T>
    static std::string_view text_of(T value) {
        return id(value) < 0 ? std::string_view() : names(value).present[id(value)].text;
    }

    // Empty in a game without states.
    std::optional<State> state_of(Agent agent) const { return thing<State>(value_at(0, agent, kNone)); }

    Relation relation_of(Agent agent) const {
        return id(agent) < 0 ? Relation::Neutral : static_cast<Relation>(machine_.values[machine_.variable(kOwnRelation, id(agent))]);
    }

    Relation relation_of(Group group) const { return static_cast<Relation>(value_at(kRelationsAt, group, id(Relation::Neutral))); }

    // Whether the player has the item.
    bool has(Item item) const { return value_at(kHoldersAt, item, 0) == kPlayer; }

    // The agent that holds the item, if one does.
    std::optional<Agent> holder_of(Item item) const { return thing<Agent>(value_at(kHoldersAt, item, kNone)); }

    // Whether the player knows the fact.
    bool knows(Fact fact) const { return value_at(kFactsAt, fact, 0) == 1; }

    bool is_set(Flag flag) const { return value_at(kFlagsAt, flag, 0) == 1; }

    // Whether the agent has the trait, or without one the player.
    bool has_trait(Trait trait, std::optional<Agent> agent = std::nullopt) const {
        return id(trait) >= 0 && id(agent) != kUnknown && machine_.values[machine_.variable(kOwnTraits + id(trait), id(agent))] == 1;
    }

    int value_of(Counter counter) const { return value_at(kCountersAt, counter, 0); }

    int load_of(Limit limit) const { return side_of(limit, 0); }
    int capacity_of(Limit limit) const { return side_of(limit, 1); }

    // Where the player is; empty in a game without places.
    std::optional<Place> place() const { return thing<Place>(names(Place{}).present.empty() ? kNone : machine_.values[kPlacesAt]); }

    std::optional<Place> place_of(Agent agent) const {
        int own = place() ? value_at(kPlacesAt + 1, agent, kNone) : kNone;
        return own == kNone ? place() : thing<Place>(own);
    }

    // Empty until one is chosen.
    std::optional<Build> build() const { return thing<Build>(names(Build{}).present.empty() ? kNone : machine_.values[kBuildsAt]); }

    // Empty while the quest is at none.
    std::optional<Stage> stage_of(Quest quest) const {
        int first = id(quest) < 0 ? kNone : data().quests[id(quest)][2];
        int stage = first == kNone ? kNone : value_at(kStagesAt, quest, kNone);
        return thing<Stage>(stage == kNone ? kNone : first + stage);
    }

    // A quest that is won or failed stays so. One that repeats is open until it fails.
    Status status_of(Quest quest) const { return static_cast<Status>(value_at(kQuestsAt, quest, id(Status::Open))); }

    // What the table says that the agent would do now, if anything. Allocates nothing.
    std::optional<State> next_state(Action action, Agent agent) const {
        std::optional<State> state = state_of(agent);
        return state ? next_state(action, agent, *state, relation_of(agent)) : std::nullopt;
    }

    // The same for any cell of the agent's table. Each `if` is asked of this world.
    std::optional<State> next_state(Action action, Agent agent, State state, Relation stance) const {
        return thing<State>(id(agent) < 0 ? kNone : machine_.pick_in(id(agent), id(action), id(state), id(stance)));
    }

    // Every step that the player can take now.
    std::vector<Step> possible_steps() {
        std::vector<Step> steps;
        for (Agent agent : every<Agent>()) add_steps(machine_.steps(id(agent)), steps);
        add_steps(machine_.steps(kPlayer), steps);
        return steps;
    }

    // The steps that the player can take on one agent now.
    std::vector<Step> possible_steps(Agent agent) {
        std::vector<Step> steps;
        if (id(agent) >= 0) add_steps(machine_.steps(id(agent)), steps);
        return steps;
    }

    // Every move that the world and its people can make now. None happens until it is taken.
    std::vector<Step> possible_moves() {
        std::vector<Step> moves;
        add_steps(machine_.moves(kNone), moves);
        for (Agent agent : every<Agent>()) add_steps(machine_.moves(id(agent)), moves);
        return moves;
    }

    // The moves that one agent can make now.
    std::vector<Step> possible_moves(Agent agent) {
        std::vector<Step> moves;
        if (id(agent) >= 0) add_steps(machine_.moves(id(agent)), moves);
        return moves;
    }

    // How a step that the engine plays out may end now; empty for any other.
    std::vector<Outcome> outcomes_of(const Step& step) {
        std::vector<Outcome> outcomes;
        if (names(Outcome{}).present.empty()) return outcomes;
        for (int name : machine_.names(ids_of(step))) outcomes.push_back(*thing<Outcome>(name));
        return outcomes;
    }

    bool can_take(const Step& step) { return !odds_of(step).empty(); }

    // How likely each outcome of the step is, from 0 to 1; none if it is not possible.
    std::vector<double> odds_of(const Step& step) { return machine_.odds(ids_of(step)); }

    // Takes the step and returns true, or returns false and changes nothing. Outcomes count from 1; 0 leaves it to the dice,
    // which never pick one that has a name.
    bool take(const Step& step, int number = 0) { return machine_.take(ids_of(step), number, false, [this] { return roll(); }); }

    // The same for a step that the engine has played out, with one of its outcomes_of.
    bool take(const Step& step, Outcome decided) {
        Machine::Ids outcomes = machine_.names(ids_of(step));
        auto found = std::find(outcomes.begin(), outcomes.end(), id(decided));
        return found != outcomes.end() && machine_.take(ids_of(step), static_cast<int>(found - outcomes.begin()) + 1, true, dice);
    }

    bool take(Action action, Agent agent, std::optional<Exchange> exchange = std::nullopt) { return take(Step::act(action, agent, exchange)); }

    // The condition of the goal that the agent pursues now, if it has one.
    std::optional<std::string> goal_of(Agent agent) {
        int word = characters().wanted(id(agent));
        return word == kNone ? std::nullopt : std::optional<std::string>(saves().word(word));
    }

    // The deed of the agent's next turn, if any: by its draw while that lasts, or else if it is willing to do anything. Changes nothing.
    std::optional<Deed> next_deed(Agent agent) { return thing<Deed>(characters().next_deed(id(agent))); }

    // Lets the agent do the next deed of its plan, and returns that; empty if it does nothing.
    // The dice draw its willingness, and result() tells what came of it.
    std::optional<Deed> take_turn(Agent agent) { return thing<Deed>(characters().take_turn(id(agent), [this] { return roll(); })); }

    // The number of the last step's outcome, or 0.
    int outcome() const { return machine_.outcome; }

    // What the last step said, in order; in a new world, what the start did.
    std::vector<Line> said() const {
        std::vector<Line> lines;
        for (const Machine::Note& note : machine_.last) {
            if (note.at == kNone) lines.push_back(*thing<Line>(note.after));
        }
        return lines;
    }

    Result result() const {
        std::vector<Change> changes;
        for (const auto& [at, before, after] : machine_.last) {
            if (at == kNone) {
                changes.push_back({"says", std::string(name_of(*thing<Line>(after))), "", std::string(text_of(*thing<Line>(after)))});
            } else if (saves().is_told(at)) {
                changes.push_back({saves().kind_of(at), saves().subject_of(at), saves().former_value_of(at, before), saves().value_of(at, after)});
            }
        }
        return {machine_.outcome, machine_.succeeded, thing<State>(machine_.actor == kNone ? kNone : machine_.values[machine_.actor]), changes};
    }

    std::vector<Entry> journal() const {
        std::vector<Entry> entries;
        for (Quest quest : every<Quest>()) {
            std::optional<Stage> stage = stage_of(quest);
            if (stage || status_of(quest) == Status::Won) {
                entries.push_back({quest, text_of(quest), status_of(quest), stage, stage ? text_of(*stage) : std::string_view()});
            }
        }
        return entries;
    }

    // Empty for a step that is possible, unless it needs the name of an outcome; and for one that names nothing of this game.
    std::vector<Hindrance> why_not(const Step& step) {
        std::vector<Hindrance> hindrances;
        Machine::Ids ids = ids_of(step);
        if (std::count(ids.begin(), ids.end(), kUnknown) > 0) return hindrances;
        for (const auto& [at, test, value, actual, part] : machine_.hindrances(ids)) {
            if (at == kNone) {
                hindrances.push_back({"limit", std::string(name_of(*thing<Limit>(value))), saves().word(test), "0", std::to_string(actual)});
                continue;
            }
            std::string wanted = part == kNone ? saves().value_of(at, value) : std::string(names_in(step)[part]);
            hindrances.push_back({saves().kind_of(at), saves().subject_of(at), saves().word(test), wanted, saves().value_of(at, actual)});
        }
        std::string needed;
        for (Outcome each : outcomes_of(step)) needed.append(needed.empty() ? "" : ", ").append(name_of(each));
        if (!needed.empty()) {
            hindrances.push_back({"outcome", std::string(name_of(*step.agent)), "is one of", needed, "none"});
        } else if (hindrances.empty() && (step.move || step.deed) && !can_take(step)) {
            hindrances.push_back({step.move ? "move" : "deed", step.text(), "cannot happen", "", ""});
        }
        return hindrances;
    }

    // The world as one line of ASCII. Every export of this game loads it, and so does every later version.
    std::string save() const { return saves().write(machine_.values); }

    // Becomes the world that save() wrote, in this version of the game or another, and returns "".
    // Or stays as it is, and returns why.
    [[nodiscard]] std::string load(std::string_view text) {
        GameWorldData::Saves::Contents contents = saves().read(text);
        if (contents.problem.empty()) {
            machine_ = Machine(data(), std::move(contents.values), true, contents.mends);
            dropped_ = std::move(contents.dropped);
        }
        return contents.problem;
    }

    // What the save had and the game has not, such as "item Rope".
    const std::vector<std::string>& dropped() const { return dropped_; }

private:
    Machine machine_;
    std::vector<std::string> dropped_;
    std::minstd_rand random_{std::random_device{}()};

    static const GameWorldData::Tables& data() {
        static const GameWorldData::Tables tables = GameWorldData::tables();
        return tables;
    }

    static GameWorldData::Saves saves() { return GameWorldData::Saves(data()); }
    GameWorldData::Characters characters() { return GameWorldData::Characters(data(), machine_); }

    int roll() { return dice ? dice() : std::uniform_int_distribution<int>(0, Machine::kSure - 1)(random_); }

    template <class T>
    static int id(T value) {
        auto found = names(value).by_number.find(static_cast<int>(value));
        return found == names(value).by_number.end() ? kUnknown : found->second;
    }

    template <class T>
    static int id(std::optional<T> value) {
        return value ? id(*value) : kNone;
    }

    template <class T>
    static std::optional<T> thing(int number) {
        if (number < 0) return std::nullopt;
        return static_cast<T>(names(T{}).present[number].number);
    }

    template <class T>
    int value_at(int first, T subject, int otherwise) const {
        return id(subject) < 0 ? otherwise : machine_.values[first + id(subject)];
    }

    int side_of(Limit limit, int side) const { return id(limit) < 0 ? 0 : static_cast<int>(machine_.sum(data().limits[id(limit)][side], kPlayer)); }

    static void add_steps(const std::vector<Machine::Ids>& found, std::vector<Step>& steps) {
        for (const Machine::Ids& ids : found) steps.push_back(step_of(ids));
    }

    // The step as `fsmgen play` reads it.
    static std::string text_with(const GameWorldData::Words& leads, const Step& step) {
        if (step.deed) return std::string(text_of(*step.deed));
        std::string text;
        GameWorldData::Words parts = names_in(step);
        for (int i = 0; i < GameWorldData::count(parts); i++) text.append(parts[i].empty() ? "" : leads[i]).append(parts[i]);
        return text;
    }
};
// embed close
