#pragma once
#include <functional>
#include <utility>
#include <vector>

#include "machine.hpp"  // embed machine.hpp

namespace GameWorldData {

// Plays the characters by their tables: the first row of a goal that fits has the next deed.
class Characters {
public:
    Characters(const Tables& tables, Machine& machine) : data_(tables), machine_(machine) {}

    // The word for the goal that the agent pursues, or kNone.
    int wanted(int agent) const {
        const Record* goal = goal_of(agent);
        return goal ? (*goal)[kWord] : kNone;
    }

    // By the draw that lasts, or else as if it were willing to do anything.
    int next_deed(int agent) {
        const Record* goal = goal_of(agent);
        const Record* row = goal ? lasting_row(*goal, agent) : nullptr;
        if (goal && !row) row = row_for(*goal, agent, false);
        return row && machine_.allows(*row, agent) ? (*row)[kDeed] : kNone;
    }

    // Gives the deed that was done, or kNone.
    int take_turn(int agent, const std::function<int()>& dice) {
        const Record* goal = goal_of(agent);
        const Record* row = goal ? lasting_row(*goal, agent) : nullptr;
        if (goal && !row) row = draw_anew(*goal, agent, dice);
        if (!row || !machine_.allows(*row, agent)) {
            machine_.pass();
            return kNone;
        }
        machine_.perform(*row, agent);
        return (*row)[kDeed];
    }

private:
    // The fields of a goal and of a row.
    enum { kPursued, kWord, kRows, kNumber, kDraw, kDoubts };
    enum { kFits = 2, kWilling, kDeed };

    const Tables& data_;
    Machine& machine_;

    const Record* goal_of(int agent) const {
        if (agent < 0) return nullptr;
        for (int id : data_.lists[data_.minds[0][agent]]) {
            if (machine_.holds(data_.goals[id][kPursued], agent)) return &data_.goals[id];
        }
        return nullptr;
    }

    const Record* lasting_row(Record goal, int agent) const {
        Record draw = data_.lists[goal[kDraw]];
        return draw.size > 0 && machine_.values[draw[0]] == goal[kNumber] ? row_for(goal, agent, true) : nullptr;
    }

    const Record* row_for(Record goal, int agent, bool heeds_draw) const {
        for (int id : data_.lists[goal[kRows]]) {
            const Record& row = data_.plans[id];
            if ((!heeds_draw || machine_.holds(row[kWilling], agent)) && machine_.holds(row[kFits], agent)) return &row;
        }
        return nullptr;
    }

    // A new draw is held only with a deed. Without a plan the old one is given up too.
    // In a world from another version's save, a row's deed may be impossible, and then all stays as it was.
    const Record* draw_anew(Record goal, int agent, const std::function<int()>& dice) {
        std::vector<int>& values = machine_.values;
        Record draw = data_.lists[goal[kDraw]];
        std::vector<int> old;
        for (int at : draw) old.push_back(std::exchange(values[at], 0));
        for (int i = kDoubts; i < goal.size; i += 2) {
            values[draw[0]] = goal[kNumber];
            values[goal[i]] = dice() < goal[i + 1] ? 0 : 1;
        }
        const Record* row = row_for(goal, agent, true);
        if (draw.size > 0 && (!row || !machine_.allows(*row, agent))) {
            for (int i = 0; i < draw.size; i++) values[draw[i]] = !row && old[0] != 0 ? 0 : old[i];
        }
        return row;
    }
};

}  // namespace GameWorldData
