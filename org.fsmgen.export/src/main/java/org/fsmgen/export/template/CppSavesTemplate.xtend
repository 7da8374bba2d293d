package org.fsmgen.export.template

/** Saves, in C++. */
class CppSavesTemplate {
  def static CharSequence render(SourceView it) '''
    // The world as one line of ASCII. Every export of this game loads it, and so does every later version.
    std::string save() const {
      std::string text = kSaveHeader;
      int entries = 0;
      for (int at = 0; at < count(values_); at++) {
        if (type_of(at)[kTypeIsSaved] == 0) continue;
        text.append(" ").append(data().words[at]).append("=").append(label(at, values_[at]));
        entries++;
      }
      return text + " end=" + std::to_string(entries);
    }

    // Becomes the world that save() wrote, in this version of the game or another, and returns "".
    // Or stays as it is, and returns why.
    [[nodiscard]] std::string load(std::string_view text) {
      Words words = split(text.substr(text.substr(0, 3) == "\357\273\277" ? 3 : 0));
      Words header = split(kSaveHeader);
      if (words.size() < 2 || words[0] != header[0]) return "this is not a save";
      if (words[1] != "1" && words[1] != header[1]) return "the save is in a newer format";
      std::vector<int> values(data().start[0].begin(), data().start[0].end());
      std::vector<std::string> gone;
      std::string problem = words[1] == "1" ? read_format_one(words, values) : read_entries(words, header, values, gone);
      if (!problem.empty()) return problem;
      values_.swap(values);
      dropped_.swap(gone);
      outcome_ = 0;
      succeeded_ = true;
      reached_.reset();
      has_strays_ = false;
      for (int item : data().wares.back()) {
        int holder = values_[kHoldersAt + item];
        has_strays_ = has_strays_ || (holder >= 0 && !data().wares[holder].contains(0, item));
      }
      arm();
      for (Record mend : data().mends) {
        if (words[1] != "1" && words[2] != header[2] && holds(mend[kMendIf], kPlayer)) run(mend[kMendThen], kPlayer);
      }
      settle();
      return "";
    }

    // What the save had and the game has not, such as "item Rope".
    const std::vector<std::string>& dropped() const { return dropped_; }
  '''

  def static CharSequence privately(SourceView it) '''
    static constexpr const char* kSaveHeader = "«saveHeader»";
    static constexpr const char* kFormatOneHeader = "«formatOneHeader»";
    static constexpr const char* kDamaged = "the save is cut off or damaged";

    std::vector<std::string> dropped_;

    static std::string read_entries(const Words& words, const Words& header, std::vector<int>& values, std::vector<std::string>& gone) {
      int entries = count(words) - 5;
      if (entries < 0 || words.back() != "end=" + std::to_string(entries)) return kDamaged;
      Words labels(static_cast<std::size_t>(data().slots[0].size));
      int known = 0;
      for (int i = 0; i < entries; i++) {
        std::string_view entry = words[4 + i];
        std::string_view key = entry.substr(0, entry.find('='));
        if (key.empty() || key.size() + 1 >= entry.size()) return kDamaged;
        std::optional<int> at = meaning(key);
        if (!at && std::count(key.begin(), key.end(), ':') == 1) {
          gone.push_back(spaced(key));
        } else if (at && (labels[*at].empty() || key == data().words[*at])) {
          known += labels[*at].empty() ? 1 : 0;
          labels[*at] = entry.substr(key.size() + 1);
        }
      }
      if (words[2] != header[2] && words[3] != header[3] && 2 * known <= entries) return "the save is of another game";
      for (int at = 0; at < count(labels); at++) {
        std::string problem = labels[at].empty() ? "" : read_label(at, labels[at], values);
        if (!problem.empty()) return problem;
      }
      return "";
    }

    static std::string read_label(int at, std::string_view text, std::vector<int>& values) {
      Record type = type_of(at);
      if (type[kTypePrefix] == kNone) {
        std::optional<long long> number = number_in(text);
        if (!number) return kDamaged;
        values[at] = clamp(*number, type[kTypeMin], type[kTypeMax]);
        return "";
      }
      std::string word = std::string(data().words[type[kTypePrefix]]).append(text);
      std::optional<int> value = meaning(word);
      if (value && *value >= type[kTypeMin]) {
        if (at < count(values)) values[at] = *value;
      } else if (type[kTypeIfGone] == kGoneDamaged) {
        return kDamaged;
      } else if (type[kTypeIfGone] == kGoneRefused && text[0] != '@') {
        std::string gone = spaced(word.substr(1));
        return "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load";
      }
      return "";
    }

    static std::string read_format_one(const Words& words, std::vector<int>& values) {
      if (words.size() < 3 || words[2] != split(kFormatOneHeader)[2]) return "the save is of format 1, and of another game or version";
      if (words.size() != 3 + values.size()) return kDamaged;
      for (int at = 0, part = 0; at < count(values); at++) {
        while (at >= data().bounds[part][kBoundsEnd]) part++;
        std::optional<long long> number = number_in(words[3 + at]);
        if (!number || *number < data().bounds[part][kBoundsMin] || *number > data().bounds[part][kBoundsMax]) return kDamaged;
        values[at] = static_cast<int>(*number);
      }
      return "";
    }

    static std::optional<long long> number_in(std::string_view word) {
      long long number = 0;
      std::from_chars_result parsed = std::from_chars(word.data(), word.data() + word.size(), number);
      if (parsed.ptr != word.data() + word.size() || word.size() > (word[0] == '-' ? 11u : 10u)) return std::nullopt;
      return number;
    }

    static std::optional<int> meaning(std::string_view word) {
      // Made when the first save is loaded.
      static const std::unordered_map<std::string_view, int> meanings = [] {
        std::unordered_map<std::string_view, int> all;
        for (int i = 0; i < data().meanings[0].size; i++) all[data().words[i]] = data().meanings[0][i];
        return all;
      }();
      auto found = meanings.find(word);
      return found == meanings.end() ? std::nullopt : std::optional<int>(found->second);
    }

    static Record type_of(int at) { return data().types[data().slots[0][at]]; }

    static std::string kind_of(int at) { return std::string(data().words[type_of(at)[kTypeKind]]); }

    static std::string subject_of(int at) {
      std::string_view rest = data().words[at].substr(data().words[at].find(':') + 1);
      return plain(rest.substr(0, rest.find(':')));
    }

    static std::string label(int at, int value) {
      Record type = type_of(at);
      if (type[kTypePrefix] == kNone) return std::to_string(value);
      return std::string(data().words[type[kTypeBase] + value].substr(data().words[type[kTypePrefix]].size()));
    }

    // A word of a save as the .game file spells it, in UTF-8.
    static std::string plain(std::string_view word) {
      std::string text;
      for (std::size_t i = 0; i < word.size(); i++) {
        unsigned char code = static_cast<unsigned char>(word[i]);
        if (code == '%' && i + 2 < word.size()) {
          std::from_chars(&word[i + 1], &word[i + 1] + 2, code, 16);
          i += 2;
        }
        if (code != '@') text += static_cast<char>(code);
      }
      return text;
    }

    static std::string spaced(std::string_view word) {
      std::string text = plain(word);
      std::replace(text.begin(), text.end(), ':', ' ');
      return text;
    }
  '''
}
