package org.fsmgen.export.template

/** What a step did, why one is not possible, and the journal, in C++. */
class CppReportsTemplate {
  def static CharSequence render() '''
    // One change, in the .game file's names. For a line, the kind is "says" and the text comes after.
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

    // A quest that has a stage, or is over. The text is that of its stage.
    struct Entry {
      Quest quest;
      std::string_view title;
      Status status;
      std::optional<Stage> stage;
      std::string_view text;
    };

    Result result() const {
      std::vector<Change> changes;
      for (const Note& note : last_) {
        if (note.at == kNone) {
          Line line = *thing<Line>(note.after);
          changes.push_back({"says", std::string(name_of(line)), "", std::string(text_of(line))});
        } else {
          changes.push_back({kind_of(note.at), subject_of(note.at), plain(label(note.at, note.before)), plain(label(note.at, note.after))});
        }
      }
      return {outcome_, succeeded_, reached_, changes};
    }

    std::vector<Entry> journal() const {
      std::vector<Entry> entries;
      for (Quest quest : every<Quest>()) {
        std::optional<Stage> stage = stage_of(quest);
        if (stage || status_of(quest) != Status::Open) {
          entries.push_back({quest, text_of(quest), status_of(quest), stage, stage ? text_of(*stage) : std::string_view()});
        }
      }
      return entries;
    }

    // Empty for a step that is possible, and for one that names nothing of this game.
    std::vector<Hindrance> why_not(const Step& step) {
      std::vector<Hindrance> found;
      if (can_take(step)) return found;
      hindrances_ = &found;
      if (id(step.action) != kNone && id(step.agent) != kNone) {
        blame_action(step, id(step.action), id(step.agent));
      } else if (id(step.place) != kNone) {
        blame_roads(id(step.place));
      } else if (id(step.build) != kNone) {
        hinder(kBuildsAt, "is", kNone);
      }
      hindrances_ = nullptr;
      return found;
    }
  '''

  def static CharSequence privately() '''
    // Null unless why_not is at work.
    std::vector<Hindrance>* hindrances_ = nullptr;

    void blame_roads(int to) {
      Record roads = roads_from_here();
      std::vector<int> open = road_to(to);
      for (int i = 0; open.empty() && i < roads.size; i += kRoadEnd) {
        if (roads[i + kRoadTo] == to) blame(roads[i + kRoadIf], kPlayer, true);
      }
      for (int effects : open) {
        run(effects, kPlayer);
        undo();
      }
      if (hindrances_->empty()) hinder(kPlacesAt, "no road to", to);
    }

    void blame_action(const Step& step, int action, int self) {
      if (!meets(self)) hinder(kPlacesAt, "is", values_[kPlacesAt + 1 + self]);
      blame(data().agents[self][kAgentRequires], self, true);
      blame(data().actions[action][kActionRequires], self, true);
      std::vector<int> rows = rows_of(action, self);
      bool reacts = !rows.empty() && std::none_of(rows.begin(), rows.end(), [self](int row) { return next(self, row) == kNone; });
      for (int i = 0; reacts && i < count(rows) && hindrances_->empty(); i++) {
        attempt(step, rows[i]);
        undo();
      }
      if (!reacts && hindrances_->empty()) {
        int end = rows.empty() ? end_of_rows(self) : rows.back() + 1;
        for (int row = cell_at(action, self, values_[self], relation(self)); row < end && compare(row, action, values_[self], relation(self)) == 0; row++) {
          blame(data().rows[row][kRowIf], self, next(self, row) != kNone);
        }
      }
      if (hindrances_->empty()) {
        hindrances_->push_back({kind_of(self), subject_of(self), "no reaction to", std::string(name_of(*step.action)), plain(label(self, values_[self]))});
      }
    }

    // Notes the tests for which a condition does not come out as wanted.
    void blame(int number, int self, bool wanted) {
      Record condition = data().conditions[number];
      if (holds(number, self) == wanted) return;
      if (condition[0] == kOpIsSelf || (condition[0] == kOpBetween && condition[2] == condition[3])) {
        hinder(variable(condition[1], self), wanted ? "is" : "is not", condition[0] == kOpIsSelf ? self : condition[2]);
      } else if (condition[0] == kOpBetween && condition[3] == INT32_MAX) {
        hinder(condition[1], wanted ? ">=" : "<=", wanted ? condition[2] : condition[2] - 1);
      } else if (condition[0] == kOpBetween) {
        hinder(condition[1], wanted ? "<=" : ">=", wanted ? condition[3] : condition[3] + 1);
      } else {
        for (int i = 1; i < condition.size; i++) blame(condition[i], self, wanted != (condition[0] == kOpNot));
      }
    }

    void blame_price(int at, int add) {
      if (hindrances_ && at >= kCountersAt) {
        long long spare = static_cast<long long>(values_[at]) - type_of(at)[kTypeMin];
        hindrances_->push_back({kind_of(at), subject_of(at), "costs", std::to_string(-add), std::to_string(spare)});
      } else {
        hinder(at, "is", kPlayer);
      }
    }

    void hinder(int at, const char* test, int wanted) {
      if (hindrances_) hindrances_->push_back({kind_of(at), subject_of(at), test, plain(label(at, wanted)), plain(label(at, values_[at]))});
    }
  '''
}
