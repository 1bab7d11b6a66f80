#include "app/session/played_run/state_suggestions.h"

#include "app/session/played_run/counters.h"
#include "model/features/filter/keys.h"
#include "model/features/filter/named_state.h"
#include "model/text/spelling.h"

#include <QRegularExpression>

namespace cascade::gui {
namespace {

constexpr std::string_view stateKey = "state.";

/// With its key, unless a filter would take it for run state anyway.
std::string asFilterWord(const std::string& name) {
    const KeyInfo* key = findFilterKey(name);
    const bool standsAlone = key != nullptr && key->key == FilterKey::State &&
                             !equalIgnoringCase(name.substr(0, stateKey.size()), stateKey);
    return standsAlone ? name : std::string(stateKey) + name;
}

} // namespace

void StateSuggestions::learn(const HandSpec& spec, const Ruleset& rules) {
    constexpr size_t mostWords = 200;
    static const QRegularExpression typeable(R"(\A\w[\w.-]{0,79}\z)");
    for (const Counter& counter :
         words_.size() < mostWords ? countersOf(spec, rules) : std::vector<Counter>()) {
        const std::string& name = counter.label.empty() ? counter.name : counter.label;
        if (words_.size() < mostWords && typeable.match(QString::fromStdString(name)).hasMatch() &&
            !stateNamed(name, spec).empty()) {
            const bool counts = numberOf(counter.value) && !std::holds_alternative<bool>(counter.value);
            words_.insert(asFilterWord(name) + (counts ? ">" : ":"));
        }
    }
}

std::vector<FilterSuggestion> StateSuggestions::startingAs(const std::string& typed) const {
    const auto starts = [&](std::string_view word) {
        return word.size() > typed.size() && equalIgnoringCase(word.substr(0, typed.size()), typed);
    };
    std::vector<FilterSuggestion> suggestions;
    for (const std::string& word : words_) {
        if (starts(word) || (word.starts_with(stateKey) && starts(word.substr(stateKey.size())))) {
            suggestions.push_back({word, "run state"});
        }
    }
    return suggestions;
}

} // namespace cascade::gui
