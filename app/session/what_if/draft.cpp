#include "app/session/what_if/draft.h"

#include "model/scoring/limits.h"
#include "model/text/spelling.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace cascade::gui {
namespace {

QString withoutTimes(std::string_view text) {
    static const QRegularExpression times("^[x×*]");
    return QString::fromUtf8(text).trimmed().remove(times);
}

std::optional<Effect> lookUp(const Ruleset& rules, Place place, std::string_view id) {
    const auto& table = rules.at(place);
    auto found = table.find(Name(id));
    if (found == table.end()) {
        found = std::find_if(table.begin(), table.end(),
                             [&](const auto& entry) { return equalIgnoringCase(entry.first.text(), id); });
    }
    return found != table.end() ? std::optional(effectWith(place, found->first, found->second))
                                : std::nullopt;
}

void putEffect(HandSpec& spec, DraftItem item, const Effect& effect) {
    switch (item.place) {
    case Place::Sticker: spec.cards[item.slot].sticker = effect; break;
    case Place::Archetype: spec.archetype = effect; break;
    case Place::HouseRule: spec.houseRules[item.slot] = effect; break;
    case Place::Arcanum: spec.arcana[item.slot] = effect; break;
    }
}

Edited addEffect(Draft& draft, Place place, const Effect& effect) {
    HandSpec& spec = draft.spec;
    switch (place) {
    case Place::Sticker:
        if (spec.cards.empty()) {
            return tl::unexpected("a sticker comes after its card, as in \"5S " +
                                  std::string(effect.id.text()) + "\"");
        }
        spec.cards.back().sticker = effect;
        break;
    case Place::Archetype: spec.archetype = effect; break;
    case Place::HouseRule: spec.houseRules.push_back(effect); break;
    case Place::Arcanum:
        spec.arcana.push_back(effect);
        draft.muted.push_back(false);
        break;
    }
    return {};
}

Edited addWord(Draft& draft, std::string_view word, const Ruleset& rules) {
    if (const auto card = parseCard(word)) {
        draft.spec.cards.push_back(*card);
        return {};
    }
    constexpr std::array<std::string_view, 4> prefixes{"sticker", "archetype", "rule", "arcanum"};
    const size_t colon = std::min(word.find(':'), word.size() - 1);
    if (const auto place = findIgnoringCase<Place>(prefixes, word.substr(0, colon));
        place && colon + 1 < word.size()) {
        const std::string_view id = word.substr(colon + 1);
        return addEffect(draft, *place, lookUp(rules, *place, id).value_or(effectWith(*place, Name(id), {})));
    }
    std::vector<std::string_view> known;
    for (const Place place : allPlaces) {
        if (const auto effect = lookUp(rules, place, word)) {
            return addEffect(draft, place, *effect);
        }
        for (const auto& entry : rules.at(place)) {
            known.push_back(entry.first.text());
        }
    }
    const std::string nearest = didYouMean(word, known);
    return tl::unexpected(
        "\"" + std::string(word) + "\" is no card, and not in the ruleset" +
        (nearest.empty() ? "; put sticker:, archetype:, rule: or arcanum: before it" : nearest));
}

template <class Items> bool swapWithNeighbour(Items& items, size_t slot, int step) {
    const auto at = static_cast<std::ptrdiff_t>(slot);
    if (at + step < 0 || at + step >= std::ssize(items)) {
        return false;
    }
    std::iter_swap(items.begin() + at, items.begin() + at + step);
    return true;
}

} // namespace

tl::expected<int64_t, std::string> typedInteger(std::string_view text) {
    bool ok = false;
    const int64_t value = QLocale(QLocale::English).toLongLong(withoutTimes(text), &ok);
    return ok ? tl::expected<int64_t, std::string>(value)
              : tl::unexpected("\"" + std::string(text) + "\" is not a whole number");
}

tl::expected<double, std::string> typedNumber(std::string_view text) {
    bool ok = false;
    const double value = QLocale(QLocale::English).toDouble(withoutTimes(text), &ok);
    return ok && std::isfinite(value)
               ? tl::expected<double, std::string>(value)
               : tl::unexpected("\"" + std::string(text) + "\" is not a number such as 1.5");
}

Draft draftOf(const HandSpec& spec) { return {selfContained(spec), std::vector<bool>(spec.arcana.size())}; }

HandSpec specOf(const Draft& draft) {
    HandSpec spec = draft.spec;
    for (size_t slot = 0; slot < spec.arcana.size(); ++slot) {
        if (draft.muted[slot]) {
            spec.arcana[slot] = Effect{.id = spec.arcana[slot].id};
        }
    }
    for (Card& card : spec.cards) {
        card.bare = !card.sticker && card.state == 0;
    }
    spec.written.remove(SpecField::MercyCap);
    return selfContained(std::move(spec));
}

std::vector<DraftItem> itemsOf(const HandSpec& spec) {
    const std::array<size_t, 4> counts{spec.cards.size(), spec.archetype ? 1U : 0U, spec.houseRules.size(),
                                       spec.arcana.size()};
    std::vector<DraftItem> items;
    for (const Place place : allPlaces) {
        for (size_t slot = 0; slot < counts[static_cast<size_t>(place)]; ++slot) {
            items.push_back({place, slot});
        }
    }
    return items;
}

const Effect* effectOf(const HandSpec& spec, DraftItem item) {
    const Effect* found = nullptr;
    forEachEffect(spec, [&](Place place, size_t slot, const Effect& effect) {
        found = item == DraftItem{place, slot} ? &effect : found;
    });
    return found;
}

Edited addWords(Draft& draft, std::string_view words, const Ruleset& rules) {
    static const QRegularExpression gaps("[\\s,]+");
    for (const QString& word : QString::fromUtf8(words).split(gaps, Qt::SkipEmptyParts)) {
        if (Edited added = addWord(draft, word.toStdString(), rules); !added) {
            return added;
        }
    }
    const HandSpec& spec = draft.spec;
    if (spec.cards.size() > limits::cards || spec.houseRules.size() > limits::houseRules ||
        spec.arcana.size() > limits::arcana) {
        return tl::unexpected("the limit is " + std::to_string(limits::cards) +
                              " each of cards, house rules and arcana");
    }
    return {};
}

Edited setCard(Draft& draft, size_t slot, std::string_view text) {
    const auto card = parseCard(text);
    if (!card) {
        return tl::unexpected("\"" + std::string(text) + "\" is not a card such as 5S or 10H");
    }
    draft.spec.cards[slot].rank = card->rank;
    draft.spec.cards[slot].suit = card->suit;
    return {};
}

Edited setEffectId(Draft& draft, DraftItem item, std::string_view id, const Ruleset& rules) {
    const Effect* old = effectOf(draft.spec, item);
    if (id.empty() && item.place != Place::Sticker) {
        return tl::unexpected<std::string>("an effect needs an id; Delete removes the row");
    }
    if (id.empty()) {
        draft.spec.cards[item.slot].sticker.reset();
    } else if (old == nullptr || old->id.text() != id) {
        putEffect(draft.spec, item,
                  lookUp(rules, item.place, id)
                      .value_or(effectWith(item.place, Name(id), old != nullptr ? old->amounts : Amounts{})));
    }
    return {};
}

Edited setAmount(Draft& draft, DraftItem item, Part part, std::string_view text) {
    Effect effect = *effectOf(draft.spec, item);
    const std::string_view typed = !text.empty() ? text : part == Part::XMult ? "1" : "0";
    Edited set = part == Part::Chips
                     ? typedInteger(typed).map([&](int64_t value) { effect.amounts.chips = value; })
                     : typedNumber(typed).map([&](double value) {
                           (part == Part::Mult ? effect.amounts.mult : effect.amounts.xMult) = value;
                       });
    putEffect(draft.spec, item, effect);
    return set;
}

void removeItem(Draft& draft, DraftItem item) {
    const auto erase = [&](auto& items) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(item.slot));
    };
    switch (item.place) {
    case Place::Sticker: erase(draft.spec.cards); break;
    case Place::Archetype: draft.spec.archetype.reset(); break;
    case Place::HouseRule: erase(draft.spec.houseRules); break;
    case Place::Arcanum:
        erase(draft.spec.arcana);
        erase(draft.muted);
        break;
    }
}

bool moveItem(Draft& draft, DraftItem item, int step) {
    switch (item.place) {
    case Place::Sticker: return swapWithNeighbour(draft.spec.cards, item.slot, step);
    case Place::HouseRule: return swapWithNeighbour(draft.spec.houseRules, item.slot, step);
    case Place::Arcanum:
        return swapWithNeighbour(draft.spec.arcana, item.slot, step) &&
               swapWithNeighbour(draft.muted, item.slot, step);
    case Place::Archetype: break;
    }
    return false;
}

} // namespace cascade::gui
