// Follows a script through the public methods alone, and writes down what it sees.
#include <fstream>
#include <sstream>

template <class W>
struct Driver {
  using Action = typename W::Action;
  using Agent = typename W::Agent;
  using Step = typename W::Step;

  W world;
  std::ofstream out;

  void run(const std::string& folder) {
    std::ifstream script(folder + "/script.txt");
    out.open(folder + "/actual.txt");
    out << std::boolalpha << W::title << '\n';
    for (std::string line; std::getline(script, line); out << '\n') obey(line);
    // A number from another version names nothing.
    Agent stale = static_cast<Agent>(3);
    if (world.state_of(stale) || world.take(static_cast<Action>(0), stale) || !world.possible_steps(stale).empty()) out << "stale";
    if (!world.possible_moves(stale).empty() || world.load_of({}) != 0 || world.take(Step::happen({}), typename W::Outcome{})) out << "stale";
    if (world.take_turn(stale) || world.goal_of(stale) || world.next_deed(stale) || world.is_set({}) || world.has_trait({}, stale)) out << "stale";
  }

  void obey(const std::string& line) {
    std::istringstream in(line);
    std::string verb;
    int a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, outcome = 0, dice = 0, decided = 0, deed = 0;
    in >> verb >> a >> b >> c >> d >> e >> f >> outcome >> dice >> decided >> deed;
    if (verb == "cell") {
      out << name(world.next_state(*at<Action>(a), *at<Agent>(b), *at<typename W::State>(c), *at<typename W::Relation>(d)));
      return;
    } else if (verb == "new") {
      world = W();
    } else if (verb == "turn") {
      world.dice = [&b] { return b = (b + 37) % 100; };
      out << name(world.take_turn(*at<Agent>(a))) << ' ';
      out << b << ' ';
    } else if (verb == "load") {
      std::string problem = world.load(line.substr(5));
      out << problem;
      if (!problem.empty()) return;
    } else {
      Step step{at<Action>(a), at<Agent>(b), at<typename W::Exchange>(c), at<typename W::Place>(d), at<typename W::Build>(e)};
      if (f >= 0) step = Step::happen(*at<typename W::Move>(f));
      if (deed >= 0) step = Step::perform(*at<typename W::Deed>(deed));
      world.dice = [dice] { return dice; };
      for (const auto& it : world.why_not(step)) words(it.kind, it.subject, it.test, it.wanted, it.actual);
      out << (step.agent ? name(world.next_state(*step.action, *step.agent)) : "-");
      for (double share : world.odds_of(step)) out << ' ' << static_cast<int>(share * 997);
      out << ' ' << world.can_take(step) << ' ';
      for (auto it : world.outcomes_of(step)) words(W::name_of(it));
      out << ' ';
      if (decided < 0 ? world.take(step, outcome) : world.take(step, *at<typename W::Outcome>(decided))) {
        out << "true " << world.outcome() << ' ';
      } else {
        out << "false ";
      }
    }
    describe();
  }

  void describe() {
    for (auto it : W::template every<Agent>()) {
      about(it) << name(world.state_of(it)) << '/' << W::name_of(world.relation_of(it)) << '/' << name(world.place_of(it)) << ", ";
    }
    for (auto it : W::template every<typename W::Group>()) about(it) << W::name_of(world.relation_of(it)) << ", ";
    for (auto it : W::template every<typename W::Item>()) about(it) << world.has(it) << '/' << name(world.holder_of(it)) << ", ";
    for (auto it : W::template every<typename W::Fact>()) about(it) << world.knows(it) << ", ";
    for (auto it : W::template every<typename W::Counter>()) about(it) << world.value_of(it) << ", ";
    for (auto it : W::template every<typename W::Quest>()) {
      auto stage = world.stage_of(it);
      about(it) << W::name_of(world.status_of(it)) << '/' << W::text_of(it) << '/' << name(stage) << (stage ? W::text_of(*stage) : "") << ", ";
    }
    for (auto it : world.said()) about(it) << W::text_of(it) << ", ";
    auto result = world.result();
    words(result.outcome, result.succeeded, name(result.state));
    for (const auto& it : result.changes) words(it.kind, it.subject, it.before, it.after);
    for (const auto& it : world.dropped()) words(it);
    for (const auto& it : world.journal()) {
      out << name(W::template named<typename W::Quest>(W::name_of(it.quest))) << '|' << it.title << '/' << name(it.stage) << it.text << '|';
    }
    out << name(world.place()) << ' ' << name(world.build()) << ' ';
    for (const auto& step : world.possible_steps()) out << step.text() << "=, ";
    for (auto it : W::template every<typename W::Limit>()) about(it) << world.load_of(it) << '/' << world.capacity_of(it) << ", ";
    for (const auto& step : world.possible_moves()) words(step.text());
    for (auto it : W::template every<Agent>()) about(it) << world.possible_moves(it).size() << ", ";
    for (auto it : W::template every<typename W::Flag>()) about(it) << world.is_set(it) << ", ";
    for (auto it : W::template every<typename W::Trait>()) {
      words(W::name_of(it), world.has_trait(it));
      for (auto agent : W::template every<Agent>()) words(world.has_trait(it, agent));
    }
    for (auto it : W::template every<Agent>()) words(world.goal_of(it).value_or("-"), name(world.next_deed(it)));
    out << world.save();
  }

  template <class T>
  std::ostream& about(T thing) {
    return out << W::name_of(thing) << '=';
  }

  template <class... T>
  void words(const T&... each) {
    ((out << each << '|'), ...);
  }

  template <class T>
  static std::optional<T> at(int id) {
    return id < 0 ? std::nullopt : std::optional<T>(W::template every<T>()[id]);
  }

  template <class T>
  static std::string_view name(std::optional<T> thing) {
    return thing ? W::name_of(*thing) : "-";
  }
};
