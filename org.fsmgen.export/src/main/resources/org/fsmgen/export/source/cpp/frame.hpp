#pragma once
#include <algorithm>
#include <cstdlib>
#include <limits>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "tables.hpp"  // embed tables.hpp

namespace GameWorldData {

// Tests guards and runs instructions on one array of values, and notes what they change.
class Frame {
public:
    using Ids = std::vector<int>;

    // A variable with what it was and is; or under kNone, a line that is said.
    struct Note {
        int at, before, after;
    };

    // The test is a word. Where the step is not on offer, it wants one of its parts and no value.
    // A limit has no variable, and its id as the wanted value.
    struct Obstacle {
        int at, test, wanted;
        long long actual;
        int part;
    };

    Ids values;

    // The variable that is meant, where it may be one of self's own.
    int variable(int id, int self) const { return id < layout_[kFirstOwn] ? id : own(self)[kVariables + id - layout_[kFirstOwn]]; }

    long long sum(int id, int self) const {
        Record it = data_->sums[id];
        long long total = 0;
        for (int i = 0; i < it.size; i += 4) {
            if (it[i + 3] == kNone || holds(it[i + 3], self)) total += wide(it, i) * (it[i + 2] == kNone ? 1 : values[it[i + 2]]);
        }
        return total;
    }

    bool holds(int id, int self) const {
        Record it = data_->guards[id];
        switch (it[0]) {
            case kWithin: return values[variable(it[1], self)] >= it[2] && values[variable(it[1], self)] <= it[3];
            case kIsSelf: return values[variable(it[1], self)] == self;
            case kBeside: return values[variable(it[2], self)] < 0 || values[variable(it[2], self)] == values[variable(it[1], self)];
            case kAffords: return static_cast<long long>(values[variable(it[1], self)]) - it[3] >= it[2];
            case kWeighs: {
                long long above = sum(it[1], self) - it[2];
                return above == 0 || (above > 0 ? 1 : -1) == it[3];
            }
            case kNot: return !holds(it[1], self);
            default:
                for (int i = 1; i < it.size; i++) {
                    if (holds(it[i], self) != (it[0] == kAll)) return it[0] != kAll;
                }
                return it[0] == kAll;
        }
    }

protected:
    // The fields of a self and of the layout.
    enum { kSteps, kFirstOutcome, kPicks, kVariables };
    enum { kFirstOwn, kFirstHolder, kHoldersEnd, kFirstStatus, kSelfPart, kFirstTest, kFirstReview };

    const Tables* data_;
    Record layout_;
    std::vector<Note> notes_;
    // Null unless they are sought.
    std::vector<Obstacle>* found_ = nullptr;
    int pick_ = kNone;
    bool missed_ = false;

    Frame(const Tables& tables, Ids given) : values(std::move(given)), data_(&tables), layout_(tables.layout[0]) {
        for (int at = layout_[kFirstHolder]; at < layout_[kHoldersEnd]; at++) hold(at);
    }

    Record own(int self) const { return data_->selves[self + 1]; }

    // Notes the tests for which the guard does not come out as wanted.
    void blame(int id, int self, bool wanted) {
        if (!found_ || holds(id, self) == wanted) return;
        Record it = data_->guards[id];
        Test same = wanted ? kIs : kIsNot;
        if (it[0] <= kNot) {
            for (int i = 1; i < it.size; i++) blame(it[i], self, wanted != (it[0] == kNot));
        } else if (it[0] == kWeighs) {
            blame_terms(data_->sums[it[1]], self, it[2] - sum(it[1], self) + (wanted ? 0 : it[3] > 0 ? -1 : 1));
        } else if (it[0] == kAffords) {
            hinder(variable(it[1], self), kCosts, it[2], it[3]);
        } else if (it[0] == kBeside) {
            int other = values[variable(it[2], self)];
            hinder(variable(other < 0 ? it[2] : it[1], self), same, other, 0);
        } else if (it[0] == kIsSelf || it[2] == it[3]) {
            hinder(variable(it[1], self), same, it[0] == kIsSelf ? self : it[2], 0);
        } else if (it[3] == kMost) {
            hinder(variable(it[1], self), wanted ? kAtLeast : kAtMost, wanted ? it[2] : it[2] - 1, 0);
        } else {
            hinder(variable(it[1], self), wanted ? kAtMost : kAtLeast, wanted ? it[3] : it[3] + 1, 0);
        }
    }

    // Says whether all that it requires holds. It stops at the first lack, unless it goes on.
    bool run(int id, int self, bool goes_on) {
        Record it = data_->programs[id];
        bool possible = true;
        switch (it[0]) {
            case kSequence:
                for (int i = 1; i < it.size && (possible || goes_on); i++) possible = run(it[i], self, goes_on) && possible;
                return possible;
            case kRequire: blame(it[1], self, true); return holds(it[1], self);
            case kIf: return run(holds(it[1], self) ? it[2] : it[3], self, goes_on);
            case kOwn: return run(own(self)[it[1]], self, goes_on);
            case kAssign: return set(variable(it[1], self), it[2]);
            case kAssignSelf: return set(variable(it[1], self), self);
            case kAssignPick: return set(variable(it[1], self), pick_);
            case kAdd:
                return set(variable(it[1], self), static_cast<int>(std::clamp<long long>(0LL + values[variable(it[1], self)] + it[2], it[3], it[4])));
            case kReckon: amounts_[it[1]] = std::clamp(sum(it[2], self), wide(it, 3), wide(it, 5)); return true;
            case kAfford: return affords(it[2], amounts_[it[1]], it[3]);
            case kPut: return set(it[2], static_cast<int>(amounts_[it[1]]));
            case kCount: return turn(it, it[2] * amounts_[it[1]]);
            case kHeed: return heeds(it[1], it[2]);
            case kRelease:
                for (int at : holdings(self)) set(at, it[1]);
                return true;
            case kSay: notes_.push_back({kNone, kNone, it[1]}); return true;
            default: missed_ = true; return true;
        }
    }

    // Puts back what the notes have changed, and keeps them.
    void undo() {
        for (auto note = notes_.rbegin(); note != notes_.rend(); ++note) {
            if (note->at != kNone) values[note->at] = note->before;
        }
    }

    bool set(int at, int value) {
        if (values[at] == value) return true;
        notes_.push_back({at, std::exchange(values[at], value), value});
        hold(at);
        return true;
    }

    Ids holdings(int self) {
        Ids held;
        for (int at : ever_held_[self]) {
            if (values[at] == self) held.push_back(at);
        }
        return held;
    }

private:
    enum { kAll, kAny, kNot, kWithin, kIsSelf, kBeside, kAffords, kWeighs };
    enum { kSequence, kRequire, kAssign, kAssignSelf, kAssignPick, kAdd, kSay, kIf, kRelease, kOwn, kMiss, kReckon, kAfford, kPut, kCount, kHeed };
    enum Test { kIs, kIsNot, kAtLeast, kAtMost, kCosts, kExceeds };

    static constexpr long long kBillion = 1000000000, kMost = (std::numeric_limits<int>::max)();

    std::unordered_map<int, std::set<int>> ever_held_;
    // What has been worked out: an effect's amount, and an exchange's price and goods.
    long long amounts_[3] = {};

    static long long wide(Record record, int at) { return record[at] * kBillion + record[at + 1]; }

    // For each counter, what would make up the shortfall alone; and each guard that would help.
    void blame_terms(Record terms, int self, long long shortfall) {
        for (int i = 0; i < terms.size; i += 4) {
            int at = terms[i + 2], when = terms[i + 3];
            long long value = at == kNone ? 1 : values[at];
            bool rises = (shortfall > 0) == (wide(terms, i) > 0);
            if (at != kNone && (when == kNone || value == 0 || holds(when, self))) {
                long long steps = (std::llabs(shortfall) - 1) / std::llabs(wide(terms, i)) + 1;
                hinder(at, rises ? kAtLeast : kAtMost, std::clamp(value + (rises ? steps : -steps), -kMost - 1, kMost), 0);
            }
            if (when != kNone) blame(when, self, value == 0 || rises == (value > 0));
        }
    }

    void hinder(int at, Test test, long long wanted, long long least) {
        found_->push_back({at, layout_[kFirstTest] + test, static_cast<int>(wanted), values[at] - least, kNone});
    }

    bool affords(int at, long long price, long long least) {
        bool is_enough = values[at] - least >= price;
        if (!is_enough && found_) hinder(at, kCosts, price, least);
        return is_enough;
    }

    // Adds to the first counter. One that wraps hands its turns upward on to the next.
    bool turn(Record it, long long carry) {
        for (int i = 3; i < it.size; i += 4) {
            long long size = 1LL + it[i + 2] - it[i + 1], total = carry + values[it[i]] - it[i + 1];
            set(it[i], static_cast<int>(it[i + 1] + (it[i + 3] == 1 ? (total % size + size) % size : std::clamp(total, 0LL, size - 1))));
            carry = total < 0 ? 0 : total / size;
        }
        return true;
    }

    // Whether the excess is at most 0, or else no more than before the step.
    bool heeds(int excess, int limit) {
        long long now = sum(excess, kNone);
        if (now <= 0) return true;
        undo();
        long long before = sum(excess, kNone);
        for (const Note& note : notes_) {
            if (note.at != kNone) values[note.at] = note.after;
        }
        if (now > before && found_) found_->push_back({kNone, layout_[kFirstTest] + kExceeds, limit, now, kNone});
        return now <= before;
    }

    void hold(int at) {
        if (at >= layout_[kFirstHolder] && at < layout_[kHoldersEnd] && values[at] >= 0) ever_held_[values[at]].insert(at);
    }
};

}  // namespace GameWorldData
