#include "model/features/filter/completion.h"

#include "model/features/filter/read_word.h"
#include "model/text/spelling.h"

namespace cascade {
namespace {

void remember(std::set<std::string>& known, std::string_view text, size_t most) {
    constexpr size_t longestOffered = 80;
    if (known.size() < most && !text.empty() && text.size() <= longestOffered && printable(text) == text) {
        known.emplace(text);
    }
}

constexpr size_t mostSources = 1000;
constexpr size_t mostMetaKeys = 50;
constexpr size_t mostMetaValues = 50;
constexpr std::string_view needsQuotes = " (),:=<>!\"\\";

std::string asTyped(const std::string& value) {
    if (value.find_first_of(needsQuotes) == std::string::npos) {
        return value;
    }
    std::string text = "\"";
    for (const char c : value) {
        text += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
    return text + '"';
}

std::vector<FilterSuggestion> firstWords(const FilterVocabulary& vocabulary) {
    std::vector<FilterSuggestion> words;
    words.reserve(statusNames.size() + filterKeys().size() + vocabulary.meta.size());
    for (const std::string_view status : statusNames) {
        words.push_back({std::string(status), "hands with this verdict"});
    }
    for (const KeyInfo& info : filterKeys()) {
        const char* sign = info.takesAField() ? "" : (info.values == KeyValues::Numbers ? ">" : ":");
        words.push_back({std::string(info.name) + sign, std::string(info.help)});
    }
    for (const auto& field : vocabulary.meta) {
        words.push_back({"meta." + field.first + ":", "a meta field"});
    }
    return words;
}

std::vector<FilterSuggestion> valuesOf(std::string_view name, const FilterVocabulary& vocabulary) {
    const KeyInfo* info = findFilterKey(name);
    std::vector<FilterSuggestion> values;
    const auto offer = [&](const auto& texts) {
        for (const auto& text : texts) {
            values.push_back({asTyped(std::string(text)), std::string(info->help)});
        }
    };
    if (info == nullptr) {
        return values;
    }
    offer(info->choices);
    if (info->key == FilterKey::Source) {
        offer(vocabulary.sources);
    }
    for (const auto& [key, texts] : vocabulary.meta) {
        if (equalIgnoringCase(name, "meta." + key)) {
            offer(texts);
        }
    }
    return values;
}

} // namespace

void FilterVocabulary::learn(const Hand& hand) {
    forEachEffect(hand.spec, [&](Place, size_t, const Effect& effect) {
        remember(sources, effect.id.text(), mostSources);
    });
    if (!hand.meta) {
        return;
    }
    for (const auto& [key, value] : hand.meta->entries) {
        const bool typeable = !key.empty() && key.size() <= 40 && asTyped(key) == printable(key);
        if (meta.contains(key) || (typeable && meta.size() < mostMetaKeys)) {
            remember(meta[key], value, mostMetaValues);
        }
    }
}

void FilterVocabulary::learn(const Ruleset& rules) {
    for (const auto& table : rules.effects) {
        for (const auto& entry : table) {
            remember(sources, entry.first.text(), mostSources);
        }
    }
}

FilterCompletions completeFilter(std::string_view text, size_t cursor, const FilterVocabulary& vocabulary) {
    cursor = std::min(cursor, text.size());
    size_t start = 0;
    size_t end = filterWordLength(text);
    while (end < cursor) {
        start = end + 1;
        end = start + filterWordLength(text.substr(start));
    }
    start = std::min(text.find_first_not_of("-!", start), cursor);
    const std::string_view word = text.substr(start, cursor - start);
    const size_t at = filterOperatorAt(word);
    const bool keyed = at != std::string_view::npos;
    const size_t kept = keyed ? word.substr(0, word.find('"')).find_last_of(":=<>,") + 1 : 0;
    const std::string_view typed = word.substr(kept);

    FilterCompletions result{start, end - start};
    std::vector<FilterSuggestion> inTheMiddle;
    for (FilterSuggestion& candidate :
         keyed ? valuesOf(word.substr(0, at), vocabulary) : firstWords(vocabulary)) {
        const std::string& whole = candidate.text;
        const auto found = std::search(whole.begin(), whole.end(), typed.begin(), typed.end(),
                                       [](char a, char b) { return lowerAscii(a) == lowerAscii(b); });
        if (found != whole.end()) {
            auto& list = found == whole.begin() ? result.suggestions : inTheMiddle;
            list.push_back({std::string(word.substr(0, kept)) + whole, std::move(candidate.help)});
        }
    }
    append(result.suggestions, inTheMiddle);
    return result;
}

} // namespace cascade
