package org.fsmgen.export.template

/** The names and records of a game, in C++. */
class CppDataTemplate {
  def static CharSequence render(SourceView it) '''
    // The game as names and as records of integers, each after its length. Every list ends in one spare entry.
    namespace «type»Data {
    using namespace std::string_view_literals;

    // Ids count from 0. A number depends on the name alone, so assets may store it. Former names come last.
    struct Name {
      int id, number;
      std::string_view spelling, text;
    };

    inline constexpr std::string_view title = «title»;
    «FOR kind : kinds»

      inline constexpr Name «kind.lowerType»_names[] = {
        «FOR name : kind.withFormer»
          {«name.id», «name.number», «name.literal», «name.text»},
        «ENDFOR»
        {}};
    «ENDFOR»
    «FOR block : blocks»

      // «block.about»
      inline constexpr int «block.identifier»[] = {
        «FOR line : block.lines»
          «line»
        «ENDFOR»
        0};
    «ENDFOR»

    // The words of saves.
    inline constexpr std::string_view words[] = {
      «FOR line : words»
        «line»
      «ENDFOR»
      {}};

    struct Record {
      const int* first = nullptr;
      int size = 0;

      int operator[](int at) const { return first[at]; }
      const int* begin() const { return first; }
      const int* end() const { return first + size; }
      bool contains(int from, int value) const { return std::find(first + from, end(), value) != end(); }
    };

    template <std::size_t size>
    std::vector<Record> records(const int (&numbers)[size]) {
      std::vector<Record> all;
      for (const int* at = numbers; at + 1 < numbers + size; at += 1 + *at) all.push_back({at + 1, *at});
      return all;
    }

    inline void split(std::string_view text, std::vector<std::string_view>& into) {
      const char* blanks = " \t\r\n";
      for (std::size_t at = text.find_first_not_of(blanks); at != text.npos; at = text.find_first_not_of(blanks, at + into.back().size())) {
        into.push_back(text.substr(at, text.find_first_of(blanks, at) - at));
      }
    }

    struct Names {
      std::vector<Name> present;
      std::unordered_map<int, int> by_number;
      std::unordered_map<std::string_view, int> by_name;

      template <std::size_t size>
      explicit Names(const Name (&all)[size]) {
        for (const Name* name = all; name + 1 < all + size; name++) {
          if (name->id == static_cast<int>(present.size())) present.push_back(*name);
          by_number.emplace(name->number, name->id);
          by_name.emplace(name->spelling, name->id);
        }
      }
    };

    struct Tables {
      «FOR block : blocks»
        std::vector<Record> «block.identifier» = records(«type»Data::«block.identifier»);
      «ENDFOR»
      std::vector<std::string_view> words;

      Tables() {
        for (std::string_view line : «type»Data::words) split(line, words);
      }
    };
    }  // namespace «type»Data
  '''
}
