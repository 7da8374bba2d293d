package org.fsmgen.export.template

/** What a step does, in C++. */
class CppRulesTemplate {
  def static CharSequence render() '''
    // The step's rows, or the effects of its road or build; none unless each is possible.
    std::vector<int> outcomes(const Step& step) {
      std::vector<int> found;
      if (id(step.action) != kNone && id(step.agent) != kNone) {
        found = rows_of(id(step.action), id(step.agent));
      } else if (id(step.place) != kNone) {
        found = road_to(id(step.place));
      } else if (id(step.build) != kNone && !build()) {
        found.push_back(data().builds[id(step.build)][kBuildThen]);
      }
      for (int each : found) {
        bool possible = attempt(step, each);
        undo();
        if (!possible) return {};
      }
      return found;
    }

    // The rows whose `if` holds, down to the first without a chance, which must be there.
    std::vector<int> rows_of(int action, int self) const {
      std::vector<int> rows;
      int state = values_[self];
      for (int row = find_row(action, self, state, relation(self)); row != kNone; row = first_from(row + 1, action, self, state, relation(self))) {
        rows.push_back(row);
        if (data().rows[row][kRowChance] == kSure) return rows;
      }
      return {};
    }

    std::vector<int> road_to(int to) const {
      Record roads = roads_from_here();
      for (int i = 0; i < roads.size; i += kRoadEnd) {
        if (roads[i + kRoadTo] == to && holds(roads[i + kRoadIf], kPlayer)) return {roads[i + kRoadThen]};
      }
      return {};
    }

    Record roads_from_here() const { return data().roads.empty() ? Record{} : data().roads[values_[kPlacesAt]]; }

    int roll(const std::vector<int>& rows) {
      int number = 1;
      while (number < count(rows) && (dice ? dice() : static_cast<int>(random_() % kSure)) >= data().rows[rows[number - 1]][kRowChance]) number++;
      return number;
    }

    // Runs one outcome as far as it goes. Where it proves impossible, the caller undoes it.
    bool attempt(const Step& step, int each) {
      if (id(step.action) == kNone || id(step.agent) == kNone) return run(each, kPlayer);
      return (!step.exchange || id(step.exchange) != kNone) && react(id(step.action), id(step.agent), id(step.exchange), each);
    }

    bool react(int action_id, int self, int exchange, int row) {
      Record action = data().actions[action_id];
      Record agent = data().agents[self];
      int state = next(self, row);
      if (state == kNone || !meets(self) || !holds(action[kActionRequires], self) || !holds(agent[kAgentRequires], self)) return false;
      if (action[kActionExchanges] == 0 ? exchange != kNone : !can_exchange(exchange, self)) return false;
      set(self, state);
      if (succeeds(action_id, state)) {
        if (action[kActionItems] == 1) {
          for (int item : data().wares[has_strays_ ? count(data().agents) : self]) {
            if (values_[kHoldersAt + item] == self) set(kHoldersAt + item, kPlayer);
          }
          run(agent[kAgentItems], self);
        }
        if (action[kActionFacts] == 1) run(agent[kAgentFacts], self);
        if (exchange != kNone) run(data().exchanges[exchange][kExchangeThen], self);
        if (!run(action[kActionThen], self)) return false;
      }
      return run(data().rows[row][kRowThen], self);
    }

    int relation(int self) const { return values_[variable(kOwnRelation, self)]; }

    bool meets(int self) const {
      return data().roads.empty() || values_[kPlacesAt + 1 + self] == kNone || values_[kPlacesAt + 1 + self] == values_[kPlacesAt];
    }

    static bool succeeds(int action, int state) {
      return data().actions[action].size == kActionSuccess || data().actions[action].contains(kActionSuccess, state);
    }

    bool can_exchange(int exchange, int self) {
      if (exchange == kNone || (data().open_offers[0][exchange] == 0 && !data().agents[self].contains(kAgentOffers, exchange))) return false;
      int item = data().exchanges[exchange][kExchangeItem];
      if (item != kNone && values_[kHoldersAt + item] != self) {
        hinder(kHoldersAt + item, "is", self);
        return false;
      }
      bool possible = run(data().exchanges[exchange][kExchangeThen], self);
      undo();
      return possible;
    }

    // The first row of the cell whose `if` holds.
    int find_row(int action, int self, int state, int stance) const {
      return first_from(cell_at(action, self, state, stance), action, self, state, stance);
    }

    // An agent's rows are sorted by cell.
    static int cell_at(int action, int self, int state, int stance) {
      int low = data().agents[self][kAgentRows];
      for (int high = end_of_rows(self); low < high;) {
        int middle = (low + high) / 2;
        if (compare(middle, action, state, stance) < 0) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }

    int first_from(int low, int action, int self, int state, int stance) const {
      for (int row = low; row < end_of_rows(self) && compare(row, action, state, stance) == 0; row++) {
        if (holds(data().rows[row][kRowIf], self)) return row;
      }
      return kNone;
    }

    static int end_of_rows(int self) { return data().agents[self][kAgentRows] + data().next[self].size; }

    static int compare(int number, int action, int state, int stance) {
      Record row = data().rows[number];
      if (row[kRowAction] != action) return row[kRowAction] - action;
      return row[kRowState] != state ? row[kRowState] - state : row[kRowRelation] - stance;
    }

    static int next(int self, int row) { return row == kNone ? kNone : data().next[self][row - data().agents[self][kAgentRows]]; }

    bool holds(int number, int self) const {
      Record condition = data().conditions[number];
      if (condition[0] == kOpNot) return !holds(condition[1], self);
      if (condition[0] == kOpIsSelf) return values_[variable(condition[1], self)] == self;
      if (condition[0] == kOpBetween) {
        int value = values_[variable(condition[1], self)];
        return value >= condition[2] && value <= condition[3];
      }
      bool each = condition[0] == kOpAll;
      for (int i = 1; i < condition.size; i++) {
        if (holds(condition[i], self) != each) return !each;
      }
      return each;
    }

    // Runs effects left to right, up to a price that the player cannot pay.
    bool run(int number, int self) {
      Record effects = data().effects[number];
      for (int i = 0; i < effects.size; i += kChangeEnd) {
        if (!holds(effects[i + kChangeNeeds], self)) {
          blame_price(effects[i + kChangeVariable], effects[i + kChangeAdd]);
          return false;
        }
        if (effects[i + kChangeVariable] == kNone) {
          notes_.push_back({kNone, kNone, effects[i + kChangeAdd]});
        } else if (holds(effects[i + kChangeIf], self)) {
          int at = variable(effects[i + kChangeVariable], self);
          long long sum = static_cast<long long>(values_[at]) + effects[i + kChangeAdd];
          set(at, effects[i + kChangeToSelf] == 1 ? self : clamp(sum, effects[i + kChangeMin], effects[i + kChangeMax]));
        }
      }
      return true;
    }

    static int clamp(long long value, int least, int most) { return static_cast<int>(std::clamp<long long>(value, least, most)); }

    static int variable(int at, int self) {
      return at == kOwnState ? self : at == kOwnRelation ? kRelationsAt + data().agents[self][kAgentGroup] : at == kOwnPlace ? kPlacesAt + 1 + self : at;
    }

    // An event whose condition holds before a step cannot fire in it.
    void arm() {
      disarmed_.clear();
      for (Record event : data().events) disarmed_.push_back(holds(event[kEventIf], kPlayer));
    }

    // Ends a step: fires the first armed event that holds until none is left, asking only those that read a change.
    void settle() {
      std::set<int> pending, touched;
      for (int seen = 0; seen < count(notes_) || !pending.empty();) {
        if (seen == count(notes_)) {
          int event = *pending.begin();
          pending.erase(event);
          if (!disarmed_[event] && holds(data().events[event][kEventIf], kPlayer)) {
            disarmed_[event] = true;
            run(data().events[event][kEventThen], kPlayer);
          }
        } else if (int at = notes_[seen++].at; at != kNone && !disarmed_.empty()) {
          pending.insert(data().readers[at].begin(), data().readers[at].end());
          touched.insert(data().readers[at].begin(), data().readers[at].end());
        }
      }
      for (int event : touched) disarmed_[event] = holds(data().events[event][kEventIf], kPlayer);
      judge();
      last_.swap(notes_);
      notes_.clear();
    }

    void judge() {
      for (int quest = 0; quest < count(data().quests); quest++) {
        if (values_[kQuestsAt + quest] != id(Status::Open)) continue;
        if (holds(data().quests[quest][kQuestWon], kPlayer)) {
          set(kQuestsAt + quest, id(Status::Won));
        } else if (holds(data().quests[quest][kQuestFailed], kPlayer)) {
          set(kQuestsAt + quest, id(Status::Failed));
        }
      }
    }

    void set(int at, int value) {
      if (values_[at] != value) notes_.push_back({at, values_[at], value});
      values_[at] = value;
    }

    void undo() {
      for (; !notes_.empty(); notes_.pop_back()) {
        if (notes_.back().at != kNone) values_[notes_.back().at] = notes_.back().before;
      }
    }
  '''
}
