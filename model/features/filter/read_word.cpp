#include "model/features/filter/read_word.h"

#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace cascade {
namespace {

using WordResult = tl::expected<FilterNode, FilterError>;

/// Without its quotes, in lower case.
std::string plainText(std::string_view typed) {
    std::string text;
    bool quoted = false;
    for (size_t i = 0; i < typed.size(); ++i) {
        if (typed[i] == '"') {
            quoted = !quoted;
            continue;
        }
        i += quoted && typed[i] == '\\' && i + 1 < typed.size() ? 1 : 0;
        text += lowerAscii(typed[i]);
    }
    return text;
}

/// A word of digits, such as 3624 or 3,624, may also be a score.
FilterTerm freeText(std::string_view word) {
    const bool digits = word.find_first_not_of("0123456789,") == std::string_view::npos;
    return {.text = plainText(word),
            .number = digits ? parseFilterNumber(word).value_or(FilterNumber()) : FilterNumber()};
}

class WordReader {
public:
    explicit WordReader(std::string_view word) : word_(word) {}

    WordResult read() {
        const size_t at = filterOperatorAt(word_);
        if (at == std::string_view::npos) {
            const auto status = findIgnoringCase<size_t>(statusNames, word_);
            node_.terms.push_back(status ? FilterTerm{.key = FilterKey::Verdict, .choice = *status}
                                         : freeText(word_));
            return node_;
        }
        const std::string_view name = word_.substr(0, at);
        const size_t end = std::min(word_.find_first_not_of(":=<>!", at), word_.size());
        const std::string_view sign = word_.substr(at, end - at);
        const std::string_view value = word_.substr(end);
        info_ = findFilterKey(name);
        if (info_ == nullptr) {
            return unknownKey(name, sign);
        }
        term_.key = info_->key;
        const std::string_view start = name.substr(0, info_->name.size());
        term_.field = plainText(name.substr(equalIgnoringCase(start, info_->name) ? start.size() : 0));
        if (info_->takesAField() && term_.field.empty()) {
            return fail(name, term_.key == FilterKey::Meta ? "name the meta field, as in meta.build:1.4"
                                                           : "name the run state, as in state.gold>5");
        }
        if (!takeOperator(sign)) {
            return fail(sign, fmt::format("\"{}\" is not an operator; use : = != < <= > or >=", sign));
        }
        const bool ordered = term_.relation > Relation::Equals;
        if (ordered && info_->values != KeyValues::Numbers && !info_->takesAField()) {
            return fail(sign, fmt::format("{0} is not a number; write {0}: or {0}!=", name));
        }
        if (value.empty()) {
            return fail(word_, fmt::format("{} needs a value straight after it, with no space", word_));
        }
        return ordered || info_->values == KeyValues::Numbers ? readNumbers(value) : readList(value);
    }

private:
    WordResult fail(std::string_view part, std::string cause) const {
        return tl::unexpected(FilterError{.offset = static_cast<size_t>(part.data() - word_.data()),
                                          .length = part.size(),
                                          .cause = std::move(cause)});
    }

    WordResult unknownKey(std::string_view name, std::string_view sign) const {
        if (name.empty()) {
            return fail(sign, "an operator needs a key straight before it, as in score>1000");
        }
        std::vector<std::string_view> names =
            mapped(filterKeys(), [&](const KeyInfo& info) { return info.name; });
        const std::string near = didYouMean(name, names);
        return fail(
            name,
            fmt::format(
                "\"{}\" is not a key{}", name,
                near.empty()
                    ? fmt::format("; write meta.{0} for a meta field or state.{0} for run state, or put "
                                  "text to search for in quotes",
                                  name)
                    : near));
    }

    bool takeOperator(std::string_view sign) {
        using enum Relation;
        constexpr std::array<std::pair<std::string_view, Relation>, 8> operators{{{":", Contains},
                                                                                  {"=", Equals},
                                                                                  {"==", Equals},
                                                                                  {"!=", Equals},
                                                                                  {"<", Less},
                                                                                  {"<=", AtMost},
                                                                                  {">", Greater},
                                                                                  {">=", AtLeast}}};
        // Search boxes elsewhere teach `score:>100`.
        sign.remove_prefix(sign.size() > 1 && sign[0] == ':' ? 1 : 0);
        const auto found =
            std::ranges::find_if(operators, [&](const auto& known) { return known.first == sign; });
        if (found == operators.end()) {
            return false;
        }
        term_.relation = found->second;
        node_.negated = sign == "!=";
        return true;
    }

    WordResult readNumbers(std::string_view value) {
        std::vector<std::pair<Relation, std::string_view>> bounds{{term_.relation, value}};
        if (const size_t dots = value.find("..");
            dots != std::string_view::npos && value.size() > 2 && term_.relation <= Relation::Equals) {
            bounds = {{Relation::AtLeast, value.substr(0, dots)}, {Relation::AtMost, value.substr(dots + 2)}};
            std::erase_if(bounds, [](const auto& bound) { return bound.second.empty(); });
        }
        for (const auto& [relation, text] : bounds) {
            const auto number = parseFilterNumber(plainText(text));
            if (!number) {
                return fail(text, fmt::format("\"{}\" is not a number", text));
            }
            term_.relation = relation;
            term_.number = *number;
            node_.terms.push_back(term_);
        }
        if (node_.terms.front().number.real > node_.terms.back().number.real) {
            return fail(value, "this range is empty; put the smaller number first");
        }
        return node_;
    }

    WordResult readList(std::string_view list) {
        node_.any = true;
        // A quoted value is one value, whatever commas it holds.
        const bool single = list.find('"') != std::string_view::npos;
        for (size_t start = 0; start <= list.size();) {
            const size_t end = single ? list.size() : std::min(list.find(',', start), list.size());
            const std::string_view item = list.substr(start, end - start);
            start = end + 1;
            if (item.empty()) {
                return fail(list, "a comma needs a value on each side, with no space");
            }
            term_.text = plainText(item);
            if (const auto card = parseCard(term_.text); card && term_.key == FilterKey::Source) {
                term_.text = plainText(nameOf(*card).text());
            }
            if (info_->values == KeyValues::Choices) {
                const auto choice = findIgnoringCase<size_t>(info_->choices, term_.text);
                if (!choice) {
                    const std::string near = didYouMean(item, info_->choices);
                    return fail(item, fmt::format("{} cannot be \"{}\"{}", info_->name, item,
                                                  near.empty() ? fmt::format("; it is one of {}",
                                                                             fmt::join(info_->choices, ", "))
                                                               : near));
                }
                term_.choice = *choice;
            }
            node_.terms.push_back(term_);
        }
        return node_;
    }

    std::string_view word_;
    const KeyInfo* info_ = nullptr;
    FilterTerm term_;
    FilterNode node_;
};

} // namespace

std::optional<FilterNumber> parseFilterNumber(std::string_view text) {
    const auto shown = parseShown(text, Reading::DecimalPoint);
    if (!shown || !std::isfinite(shown->approximate())) {
        return std::nullopt;
    }
    return FilterNumber{shown->approximate(), shown->whole()};
}

size_t filterOperatorAt(std::string_view word) {
    const size_t at = word.find_first_of(":=<>\"");
    if (at == std::string_view::npos || word[at] == '"') {
        return std::string_view::npos;
    }
    return at > 0 && word[at - 1] == '!' ? at - 1 : at;
}

tl::expected<FilterNode, FilterError> readFilterWord(std::string_view word) {
    return WordReader(word).read();
}

} // namespace cascade
