#pragma once
#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace GameWorldData {

inline constexpr int kNone = -1;

struct Record {
    const int* first = nullptr;
    int size = 0;

    int operator[](int at) const { return first[at]; }
    const int* begin() const { return first; }
    const int* end() const { return first + size; }
};

using Table = std::vector<Record>;
using Words = std::vector<std::string_view>;

template <class T>
int count(const std::vector<T>& things) {
    return static_cast<int>(things.size());
}

// Each record comes after its length, and every array of data ends in one spare entry.
template <std::size_t size>
Table records(const int (&numbers)[size]) {
    Table all;
    for (const int* at = numbers; at + 1 < numbers + size; at += 1 + *at) all.push_back({at + 1, *at});
    return all;
}

inline Words split(std::string_view text, Words words = {}) {
    const char* blanks = " \t\r\n";
    for (std::size_t at = text.find_first_not_of(blanks); at != text.npos; at = text.find_first_not_of(blanks, at + words.back().size())) {
        words.push_back(text.substr(at, text.find_first_of(blanks, at) - at));
    }
    return words;
}

// A game as records of integers, and the words of its saves.
struct Tables {
    Table rules, selves, outcomes, moves, opened, events, readers, mends, quests, repeats, limits, start, opening, absences, layout, runs;
    Table minds, goals, plans, lists, guards, sums, programs, meanings, types, slots;
    Words words, header, format_one;
};

// Ids count from 0. A number depends on the name alone, so assets may store it. Former names come last.
struct Name {
    int id, number;
    std::string_view spelling, text;
};

struct Names {
    std::vector<Name> present;
    std::unordered_map<int, int> by_number;
    std::unordered_map<std::string_view, int> by_name;

    template <std::size_t size>
    explicit Names(const Name (&all)[size]) {
        for (const Name* name = all; name + 1 < all + size; name++) {
            if (name->id == count(present)) present.push_back(*name);
            by_number.emplace(name->number, name->id);
            by_name.emplace(name->spelling, name->id);
        }
    }
};

}  // namespace GameWorldData
