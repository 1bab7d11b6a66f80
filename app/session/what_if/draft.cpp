#include "app/session/what_if/draft.h"

#include "app/session/what_if/draft_state.h"
#include "model/features/explain/scored_hand.h"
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

Effect byName(Name id) { return {.id = id, .bare = true}; }

std::optional<Effect> lookUp(const Catalogue& catalogue, Place place, std::string_view typed) {
    const Ruleset& rules = catalogue.rules;
    if (const auto id = knownId(rules, place, Name(typed))) {
        return rules.coded.contains({place, *id}) ? byName(*id)
                                                  : effectWith(place, *id, rules.at(place).at(*id));
    }
    std::optional<Effect> found;
    forEachEffect(catalogue.original, [&](Place own, size_t, const Effect& effect) {
        if (own == place && equalIgnoringCase(effect.id.text(), typed)) {
            found = effect.written.empty() ? byName(effect.id) : effectWith(place, effect.id, effect.amounts);
        }
    });
    return found;
}

Effect lookUpOrInvent(const Catalogue& catalogue, Place place, std::string_view id, const Amounts& amounts) {
    return lookUp(catalogue, place, id)
        .value_or(catalogue.leavesToTheGame ? byName(Name(id)) : effectWith(place, Name(id), amounts));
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

Edited addWord(Draft& draft, std::string_view word, const Catalogue& catalogue) {
    if (const size_t equals = word.find('='); equals != std::string_view::npos) {
        return setState(draft, word.substr(0, equals), word.substr(equals + 1));
    }
    if (const auto card = parseCard(word)) {
        draft.spec.cards.push_back(*card);
        return {};
    }
    constexpr std::array<std::string_view, 4> prefixes{"sticker", "archetype", "rule", "charm"};
    const size_t colon = std::min(word.find(':'), word.size() - 1);
    const std::string_view prefix = word.substr(0, colon);
    if (const auto place =
            equalIgnoringCase(prefix, "arcanum") ? Place::Arcanum : findIgnoringCase<Place>(prefixes, prefix);
        place && colon + 1 < word.size()) {
        const std::string_view id = word.substr(colon + 1);
        return addEffect(draft, *place, lookUpOrInvent(catalogue, *place, id, {}));
    }
    std::vector<std::string_view> known;
    for (const Place place : allPlaces) {
        if (const auto effect = lookUp(catalogue, place, word)) {
            return addEffect(draft, place, *effect);
        }
        for (const auto& entry : catalogue.rules.at(place)) {
            known.push_back(entry.first.text());
        }
    }
    const std::string nearest = didYouMean(word, known);
    return tl::unexpected(
        "\"" + std::string(word) + "\" is no card, and not in the ruleset" +
        (nearest.empty() ? "; put sticker:, archetype:, rule: or charm: before it" : nearest));
}

template <class Items> bool shiftItem(Items& items, size_t slot, int step) {
    const auto at = static_cast<std::ptrdiff_t>(slot);
    if (at + step < 0 || at + step >= std::ssize(items)) {
        return false;
    }
    const auto from = items.begin() + at;
    step > 0 ? std::rotate(from, from + 1, from + step + 1) : std::rotate(from + step, from, from + 1);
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

Draft draftOf(const Evaluation& evaluation) {
    HandSpec spec = evaluation.hand.spec;
    spec.archetype = evaluation.gameTrack ? evaluation.spec().archetype : spec.archetype;
    spec = selfContained(std::move(spec));
    forEachEffect(spec, [](Place, size_t, Effect& effect) {
        if (effect.onTrust) {
            effect.written = {};
            effect.amounts = {};
        }
        // A draft outlives the ruleset.
        effect.rule = nullptr;
    });
    if (evaluation.sources.limits.cap) {
        spec.written.remove(SpecField::MercyCap);
    }
    if (evaluation.sources.limits.threshold) {
        spec.written.remove(SpecField::EngineMomentMinChips);
    }
    const size_t arcana = spec.arcana.size();
    return {std::move(spec), std::vector<bool>(arcana)};
}

Draft blankDraft(const Ruleset& rules) {
    return {selfContained({.mercyCap = rules.mercyCap.value_or(noMercyCap),
                           .engineMomentMinChips = rules.engineMomentMinChips.value_or(anyChips)})};
}

HandSpec specOf(const Draft& draft) {
    HandSpec spec = draft.spec;
    for (size_t slot = spec.arcana.size(); slot-- > 0;) {
        if (draft.muted[slot]) {
            spec.arcana.erase(spec.arcana.begin() + static_cast<std::ptrdiff_t>(slot));
        }
    }
    return spec;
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

const Effect* effectOf(const HandSpec& spec, DraftItem item) { return effectAt(spec, item.place, item.slot); }

Edited addWords(Draft& draft, std::string_view words, const Catalogue& catalogue) {
    static const QRegularExpression gaps("[\\s,]+");
    for (const QString& word : QString::fromUtf8(words).split(gaps, Qt::SkipEmptyParts)) {
        if (Edited added = addWord(draft, word.toStdString(), catalogue); !added) {
            return added;
        }
    }
    const HandSpec& spec = draft.spec;
    if (spec.cards.size() > limits::cards || spec.houseRules.size() > limits::houseRules ||
        spec.arcana.size() > limits::arcana) {
        return tl::unexpected("the limit is " + std::to_string(limits::cards) +
                              " each of cards, house rules and charms");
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

Edited setEffectId(Draft& draft, DraftItem item, std::string_view id, const Catalogue& catalogue) {
    const Effect* old = effectOf(draft.spec, item);
    if (id.empty() && item.place != Place::Sticker) {
        return tl::unexpected<std::string>("an effect needs an id; Delete removes the row");
    }
    if (id.empty()) {
        draft.spec.cards[item.slot].sticker.reset();
    } else if (old == nullptr || old->id.text() != id) {
        putEffect(draft.spec, item,
                  lookUpOrInvent(catalogue, item.place, id, old != nullptr ? old->amounts : Amounts{}));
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
    effect.written = effectWith(item.place, effect.id, effect.amounts).written;
    effect.bare = false;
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
    case Place::Sticker: return shiftItem(draft.spec.cards, item.slot, step);
    case Place::HouseRule: return shiftItem(draft.spec.houseRules, item.slot, step);
    case Place::Arcanum:
        return shiftItem(draft.spec.arcana, item.slot, step) && shiftItem(draft.muted, item.slot, step);
    case Place::Archetype: break;
    }
    return false;
}

} // namespace cascade::gui
