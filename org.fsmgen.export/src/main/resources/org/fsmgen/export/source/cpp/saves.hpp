#pragma once
#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tables.hpp"  // embed tables.hpp

namespace GameWorldData {

// The words for a game's values, and the saves that are made of them.
class Saves {
public:
    // What a save says, over the values of the start; or why it is refused.
    struct Contents {
        std::vector<int> values;
        std::vector<std::string> dropped;
        // Those that its version lacked.
        std::vector<int> mends;
        std::string problem;
    };

    explicit Saves(const Tables& tables) : data_(tables) {}

    std::string kind_of(int at) const { return word(type_of(at)[kKind]); }
    bool is_told(int at) const { return type_of(at)[kTexts] != kSecret; }
    std::string word(int index) const { return plain(data_.words[index]); }

    // A goal that is done has no before.
    std::string former_value_of(int at, long long value) const { return type_of(at)[kTexts] == kNone ? value_of(at, value) : ""; }

    std::string value_of(int at, long long value) const {
        int texts = type_of(at)[kTexts];
        return texts == kNone ? plain(label(at, value)) : word(texts + static_cast<int>(value) - 1);
    }

    std::string subject_of(int at) const {
        std::string_view rest = data_.words[at].substr(data_.words[at].find(':') + 1);
        std::string owner = plain(rest.substr(0, rest.find(':')));
        return rest.find(':') == rest.rfind(':') ? owner : owner + "." + plain(rest.substr(rest.rfind(':') + 1));
    }

    std::string write(const std::vector<int>& values) const {
        std::string text;
        for (std::string_view each : data_.header) text.append(each).append(" ");
        int entries = 0;
        for (int at = 0; at < count(values); at++) {
            if (type_of(at)[kIsSaved] == 0) continue;
            text.append(data_.words[at]).append("=").append(label(at, values[at])).append(" ");
            entries++;
        }
        return text + "end=" + std::to_string(entries);
    }

    Contents read(std::string_view text) const {
        Words save = split(text.substr(text.substr(0, 3) == "\357\273\277" ? 3 : 0));
        Contents contents{{data_.start[0].begin(), data_.start[0].end()}, {}, {}, ""};
        contents.problem = save.size() < 2 || save[0] != data_.header[0] ? "this is not a save"
            : save[1] == "1" ? read_format_one(save, contents.values)
            : save[1] == data_.header[1] ? read_entries(save, contents)
            : "the save is in a newer format";
        return contents;
    }

private:
    static constexpr const char* kDamaged = "the save is cut off or damaged";

    // The fields of a type, and what becomes of a label that it does not know.
    enum { kKind, kPrefix, kBase, kMin, kMax, kIfGone, kIsSaved, kTexts };
    enum { kGoneDamaged, kGoneStart, kGoneRefused, kGoneCounted };
    // In place of texts: a change of it is not told.
    static constexpr int kSecret = -2;

    const Tables& data_;

    std::string read_entries(const Words& save, Contents& contents) const {
        int entries = count(save) - 5;
        if (entries < 0 || save.back() != "end=" + std::to_string(entries)) return kDamaged;
        Words labels(static_cast<std::size_t>(data_.slots[0].size));
        for (int i = 0; i < entries; i++) {
            std::string_view entry = save[4 + i];
            std::string_view key = entry.substr(0, entry.find('='));
            if (key.empty() || key.size() + 1 >= entry.size()) return kDamaged;
            std::optional<int> at = meaning(key);
            if (!at && std::count(key.begin(), key.end(), ':') == 1) {
                contents.dropped.push_back(spaced(key));
            } else if (at && (labels[*at].empty() || key == data_.words[*at])) {
                labels[*at] = entry.substr(key.size() + 1);
            }
        }
        if (!meaning(std::string("=title:").append(save[3]))) return "the save is of another game";
        for (int at = 0; at < count(labels); at++) {
            std::string problem = labels[at].empty() ? "" : read_label(at, labels[at], contents.values);
            if (!problem.empty()) return problem;
        }
        for (int id = 0; id < count(data_.mends); id++) {
            if (!is_among("=mend:" + std::to_string(id), save[2], '.')) contents.mends.push_back(id);
        }
        return "";
    }

    // Whether one of the marks is that of this mend or goal.
    bool is_among(const std::string& thing, std::string_view marks, char separator) const {
        for (std::size_t from = 0, to = 0; from < marks.size(); from = to + 1) {
            to = std::min(marks.find(separator, from), marks.size());
            if (meaning((thing + ":").append(marks.substr(from, to - from)))) return true;
        }
        return false;
    }

    std::string read_label(int at, std::string_view text, std::vector<int>& values) const {
        Record type = type_of(at);
        if (type[kPrefix] == kNone) {
            std::optional<long long> number = number_in(text);
            if (!number) return kDamaged;
            values[at] = static_cast<int>(std::clamp<long long>(*number, type[kMin], type[kMax]));
            return "";
        }
        if (type[kIfGone] == kGoneCounted) {
            values[at] = 0;
            while (is_among(std::string(data_.words[type[kPrefix]]) + std::to_string(values[at]), text, '-')) values[at]++;
            return "";
        }
        std::string whole = std::string(data_.words[type[kPrefix]]).append(text);
        std::optional<int> value = meaning(whole);
        if (value && *value >= type[kMin]) {
            if (at < count(values)) values[at] = *value;
        } else if (type[kIfGone] == kGoneDamaged) {
            return kDamaged;
        } else if (type[kIfGone] == kGoneRefused && !value) {
            std::string gone = spaced(whole.substr(1));
            return "the " + gone + " is gone; a line like 'renamed " + gone + " to ...' would let the save load";
        }
        return "";
    }

    std::string read_format_one(const Words& save, std::vector<int>& values) const {
        if (save.size() < 3 || data_.format_one.empty() || save[2] != data_.format_one[2]) return "the save is of format 1, and of another game or version";
        int next = 3;
        for (Record run : data_.runs) {
            for (int at = run[0]; at < run[0] + run[1]; at++) {
                std::optional<long long> number = next < count(save) ? number_in(save[next++]) : std::nullopt;
                if (!number || *number < run[2] || *number > run[3]) return kDamaged;
                values[at] = static_cast<int>(*number);
            }
        }
        return next == count(save) ? "" : kDamaged;
    }

    std::optional<int> meaning(std::string_view text) const {
        // Made when the first save is loaded.
        static const std::unordered_map<std::string_view, int> meanings = [this] {
            std::unordered_map<std::string_view, int> all;
            for (int i = 0; i < data_.meanings[0].size; i++) all[data_.words[i]] = data_.meanings[0][i];
            return all;
        }();
        auto found = meanings.find(text);
        return found == meanings.end() ? std::nullopt : std::optional<int>(found->second);
    }

    Record type_of(int at) const { return data_.types[data_.slots[0][at]]; }

    std::string label(int at, long long value) const {
        Record type = type_of(at);
        if (type[kPrefix] == kNone) return std::to_string(value);
        return std::string(data_.words[type[kBase] + value].substr(data_.words[type[kPrefix]].size()));
    }

    static std::optional<long long> number_in(std::string_view text) {
        long long number = 0;
        std::from_chars_result parsed = std::from_chars(text.data(), text.data() + text.size(), number);
        if (parsed.ptr != text.data() + text.size() || text.size() > (text[0] == '-' ? 11u : 10u)) return std::nullopt;
        return number;
    }

    // A word of a save as the .game file spells it, in UTF-8.
    static std::string plain(std::string_view encoded) {
        std::string text;
        for (std::size_t i = 0; i < encoded.size(); i++) {
            unsigned char code = static_cast<unsigned char>(encoded[i]);
            if (code == '%' && i + 2 < encoded.size()) {
                std::from_chars(&encoded[i + 1], &encoded[i + 1] + 2, code, 16);
                i += 2;
            }
            if (code != '@') text += static_cast<char>(code);
        }
        return text;
    }

    static std::string spaced(std::string_view encoded) {
        std::string text = plain(encoded);
        std::replace(text.begin(), text.end(), ':', ' ');
        return text;
    }
};

}  // namespace GameWorldData
