#pragma once
#include <algorithm>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "frame.hpp"  // embed frame.hpp

namespace GameWorldData {

// Runs a game's rules on one array of values. It knows numbers alone: a step is a number for each of its parts,
// and self is an agent's id or kNone for the player.
class Machine : public Frame {
public:
    static constexpr int kSure = 100;

    std::vector<Note> last;
    int outcome = 0, actor = kNone;
    bool succeeded = true;

    // At the start of the game, or with the values of a save and the mends that are due.
    Machine(const Tables& tables, Ids given, bool is_saved, const Ids& mends) : Frame(tables, std::move(given)) {
        for (Record event : data_->events) disarmed_.push_back(count(disarmed_) < layout_[kFirstReview] && admits(event, kNone));
        for (Record quest : data_->repeats) {
            met_.push_back(holds(quest[1], kNone));
            // It may have been won in a version in which it did not repeat.
            if (values[quest[0]] == 1) values[quest[0]] = 0;
        }
        if (!is_saved) run(data_->opening[0][0], kNone, false);
        for (int id : mends) {
            if (admits(data_->mends[id], kNone)) run(data_->mends[id][kBody], kNone, false);
        }
        // The world may come from elsewhere, so every goal is reviewed.
        settle(layout_[kFirstReview]);
    }

    // The pick of the cell's first outcome whose guard holds, or kNone. Allocates nothing.
    int pick_in(int self, int topic, int first, int second) const {
        for (int at = cell_at(self, topic, first, second); compare(self, at, topic, first, second) == 0; at++) {
            if (holds(outcome_at(self, at)[kWhen], self)) return picks(self)[at];
        }
        return kNone;
    }

    // The steps that are possible with this self.
    std::vector<Ids> steps(int self) {
        Ids offered(listed(self).begin(), listed(self).end());
        for (int at : holdings(self)) {
            for (int rule : data_->lists[data_->opened[0][at - layout_[kFirstHolder]]]) offered.push_back(rule);
        }
        std::sort(offered.begin(), offered.end());
        return possible(offered, self);
    }

    // The moves that an agent can make, or for kNone the world itself.
    std::vector<Ids> moves(int owner) {
        Record offered = data_->lists[data_->moves[0][owner + 1]];
        return possible({offered.begin(), offered.end()}, kNone);
    }

    // The names that the engine may give the step's outcome; none if it has no say.
    Ids names(const Ids& step) {
        int self = step[layout_[kSelfPart]];
        Ids named;
        for (int place : outcomes(rule_of(step), self)) {
            if (name_at(self, place) != kNone) named.push_back(name_at(self, place));
        }
        return named;
    }

    // How likely each outcome of the step is, from 0 to 1; none if it is not possible.
    std::vector<double> odds(const Ids& step) {
        int self = step[layout_[kSelfPart]];
        Ids places = outcomes(rule_of(step), self);
        std::vector<double> shares;
        double left = 1;
        for (int i = 0; i < count(places); i++) {
            bool is_named = name_at(self, places[i]) != kNone;
            shares.push_back(is_named || i + 1 == count(places) ? left : left * chance_at(self, places[i]) / kSure);
            left -= is_named ? 0 : shares.back();
        }
        return shares;
    }

    // Takes the outcome of that number, from 1, or for 0 the one that the dice give. The caller must have chosen it by its name if it has one.
    bool take(const Ids& step, int number, bool is_named, const std::function<int()>& dice) {
        int self = step[layout_[kSelfPart]], rule = rule_of(step);
        Ids places = outcomes(rule, self);
        if (places.empty() || number < 0 || number > count(places) || is_named != (name_at(self, places[0]) != kNone)) return false;
        outcome = number == 0 ? 1 : number;
        while (number == 0 && outcome < count(places) && dice() >= chance_at(self, places[outcome - 1])) outcome++;
        attempt(data_->rules[rule], self, places[outcome - 1]);
        actor = self;
        succeeded = !missed_;
        settle(count(disarmed_));
        return true;
    }

    // Whether this self could do the deed, which starts with a guard and a body.
    bool allows(Record deed, int self) { return admits(deed, self) && would_succeed(deed, self, kNone); }

    // Does a deed that is allowed.
    void perform(Record deed, int self) {
        succeeded = attempt(deed, self, kNone);
        outcome = 1;
        actor = kNone;
        settle(count(disarmed_));
    }

    // Leaves the result of a turn in which nothing was done.
    void pass() {
        succeeded = false;
        outcome = 0;
        actor = kNone;
        last.clear();
    }

    std::vector<Obstacle> hindrances(const Ids& step) {
        int self = step[layout_[kSelfPart]];
        std::vector<Obstacle> found;
        found_ = &found;
        bool is_unexplained = outcomes(rule_of(step), self).empty() && found.empty();
        found_ = nullptr;
        for (Record absence : data_->absences) {
            if (!is_unexplained || step[absence[0]] == kNone) continue;
            int at = variable(absence[1], self);
            if (at != kNone) found.push_back({at, absence[2], kNone, values[at], absence[0]});
        }
        return found;
    }

private:
    // The fields of a rule and of an outcome.
    enum { kGuard, kBody, kTopic, kFirstSelector, kSecondSelector, kIsReserved, kParts };
    enum { kWhen = 3, kChance, kEffects, kName };

    std::vector<bool> disarmed_;
    // For each quest that repeats, whether its condition held before the step.
    std::vector<bool> met_;

    Record listed(int self) const { return data_->lists[own(self)[kSteps]]; }
    Record picks(int self) const { return data_->lists[own(self)[kPicks]]; }
    Record outcome_at(int self, int place) const { return data_->outcomes[own(self)[kFirstOutcome] + place]; }
    int name_at(int self, int place) const { return place == kNone ? kNone : outcome_at(self, place)[kName]; }
    int chance_at(int self, int place) const { return static_cast<int>(std::clamp(sum(outcome_at(self, place)[kChance], self), 1LL, kSure - 1LL)); }
    static bool is_sure(Record it) { return it[kChance] == kNone && it[kName] == kNone; }

    std::vector<Ids> possible(const Ids& offered, int self) {
        std::vector<Ids> all;
        for (int i = 0; i < count(offered); i++) {
            if ((i > 0 && offered[i] == offered[i - 1]) || outcomes(offered[i], self).empty()) continue;
            all.emplace_back(data_->rules[offered[i]].begin() + kParts, data_->rules[offered[i]].end());
            all.back()[layout_[kSelfPart]] = self;
        }
        return all;
    }

    // The rules are sorted by their parts, in which any agent is 0.
    int rule_of(Ids step) const {
        int self = std::exchange(step[layout_[kSelfPart]], step[layout_[kSelfPart]] > 0 ? 0 : step[layout_[kSelfPart]]);
        auto found = std::partition_point(data_->rules.begin(), data_->rules.end(), [&](Record rule) {
            return std::lexicographical_compare(rule.begin() + kParts, rule.end(), step.begin(), step.end());
        });
        if (found == data_->rules.end() || !std::equal(step.begin(), step.end(), found->begin() + kParts)) return kNone;
        int id = static_cast<int>(found - data_->rules.begin());
        return (*found)[kIsReserved] == 0 || std::binary_search(listed(self).begin(), listed(self).end(), id) ? id : kNone;
    }

    // The places of the outcomes that the rule could have now; none unless each is possible.
    Ids outcomes(int id, int self) {
        Ids places = id != kNone && admits(data_->rules[id], self) ? choose(data_->rules[id], self) : Ids();
        for (int place : places) {
            if (!would_succeed(data_->rules[id], self, place)) return {};
        }
        return places;
    }

    bool would_succeed(Record rule, int self, int place) {
        bool is_possible = attempt(rule, self, place);
        undo();
        notes_.clear();
        return is_possible;
    }

    // Those of the cell whose guard holds, down to the first that is sure, without those that a named one hides; none if one has no pick.
    Ids choose(Record rule, int self) {
        if (rule[kTopic] == kNone) return {kNone};
        int first = values[variable(rule[kFirstSelector], self)], second = values[variable(rule[kSecondSelector], self)];
        int start = cell_at(self, rule[kTopic], first, second), end = start;
        Ids places;
        bool ended = false, decided = false, refused = false;
        for (; !ended && compare(self, end, rule[kTopic], first, second) == 0; end++) {
            Record it = outcome_at(self, end);
            if (!holds(it[kWhen], self)) continue;
            ended = is_sure(it);
            if (is_hidden(self, end, places)) continue;
            places.push_back(end);
            refused = refused || picks(self)[end] == kNone;
            decided = decided || it[kChance] == kNone;
        }
        if (decided && !refused) return places;
        bool has_names = !places.empty() && name_at(self, places[0]) != kNone;
        for (int at = start; found_ && at < end; at++) {
            Record it = outcome_at(self, at);
            bool refuses = picks(self)[at] == kNone;
            if ((refuses || is_sure(it) || (it[kName] != kNone && !has_names)) && !is_hidden(self, at, places)) blame(it[kWhen], self, !refuses);
        }
        return {};
    }

    // A named outcome hides those below it that are sure, or have its name.
    bool is_hidden(int self, int place, const Ids& chosen) const {
        for (int above : chosen) {
            int name = name_at(self, above);
            if (above < place && name != kNone && (name == name_at(self, place) || is_sure(outcome_at(self, place)))) return true;
        }
        return false;
    }

    int cell_at(int self, int topic, int first, int second) const {
        int low = 0;
        for (int high = picks(self).size; low < high;) {
            int middle = (low + high) / 2;
            bool is_below = compare(self, middle, topic, first, second) < 0;
            low = is_below ? middle + 1 : low;
            high = is_below ? high : middle;
        }
        return low;
    }

    int compare(int self, int place, int topic, int first, int second) const {
        if (place == picks(self).size) return 1;
        Record cell = outcome_at(self, place);
        return cell[0] != topic ? cell[0] - topic : cell[1] != first ? cell[1] - first : cell[2] - second;
    }

    // While hindrances are sought, it goes on to find all.
    bool admits(Record rule, int self) { return run(rule[kGuard], self, found_ != nullptr); }

    bool attempt(Record rule, int self, int place) {
        pick_ = place == kNone ? kNone : picks(self)[place];
        missed_ = false;
        return run(rule[kBody], self, false) && (place == kNone || run(outcome_at(self, place)[kEffects], self, false));
    }

    // Ends a step: fires the first armed event that holds until none is left, asking only those that read a change
    // and all from the first pending one on, and then judges the quests. An event whose guard held before is not armed.
    void settle(int first_pending) {
        std::set<int> pending, asked;
        for (int event = first_pending; event < count(disarmed_); event++) pending.insert(event);
        for (int read = 0; !disarmed_.empty() && (read < count(notes_) || !pending.empty());) {
            if (read < count(notes_)) {
                for (int reader : data_->lists[data_->readers[0][notes_[read++].at + 1]]) pending.insert(reader);
                continue;
            }
            int event = *asked.insert(pending.extract(pending.begin()).value()).first;
            if (!disarmed_[event] && admits(data_->events[event], kNone)) {
                disarmed_[event] = true;
                run(data_->events[event][kBody], kNone, false);
            }
        }
        for (int event : asked) disarmed_[event] = admits(data_->events[event], kNone);
        judge();
        last = std::exchange(notes_, {});
    }

    // A win of a quest that repeats is noted, and changes no status.
    void judge() {
        for (int id = 0; id < count(met_); id++) {
            Record quest = data_->repeats[id];
            bool is_met = holds(quest[1], kNone);
            if (is_met && !met_[id] && values[quest[0]] == 0) notes_.push_back({quest[0], 0, 1});
            met_[id] = is_met;
        }
        int at = layout_[kFirstStatus];
        for (Record quest : data_->quests) {
            if (values[at] == 0) set(at, holds(quest[0], kNone) ? 1 : holds(quest[1], kNone) ? 2 : 0);
            at++;
        }
    }
};

}  // namespace GameWorldData
