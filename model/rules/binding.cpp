#include "model/rules/binding.h"

#include "model/rules/rule.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

std::string effectPath(Place place, size_t slot) {
    switch (place) {
    case Place::Sticker: return fmt::format("spec.cards[{}].sticker", slot);
    case Place::Archetype: return "spec.archetype";
    case Place::HouseRule: return fmt::format("spec.houseRules[{}]", slot);
    case Place::Arcanum: break;
    }
    return fmt::format("spec.arcana[{}]", slot);
}

/// False if the ruleset lacks the id.
bool bindKnown(Effect& effect, const Ruleset& rules, Place place, Name id) {
    if (const auto coded = rules.coded.find({place, id}); coded != rules.coded.end()) {
        effect.onTrust = coded->second->alwaysRecorded();
        effect.rule = effect.onTrust && !coded->second->modifies() ? nullptr : coded->second.get();
        return true;
    }
    const auto flat = rules.at(place).find(id);
    if (flat == rules.at(place).end()) {
        return false;
    }
    effect.amounts = flat->second;
    return true;
}

HandError unknownId(const Ruleset& rules, Place place, size_t slot, Name id) {
    std::vector<std::string_view> known =
        mapped(rules.at(place), [&](const auto& entry) { return entry.first.text(); });
    if (rules.original.empty() && known.empty()) {
        return {
            effectPath(place, slot),
            fmt::format(
                "nothing says what the {} \"{}\" gives, since the hand has no events and no ruleset; give "
                "your game's with --rules, or try --rules demo",
                nameOf(place), id.text())};
    }
    return {effectPath(place, slot), fmt::format("ruleset \"{}\" has no {} \"{}\"{}", rules.name,
                                                 nameOf(place), id.text(), didYouMean(id.text(), known))};
}

} // namespace

std::string describe(const BindingNote& note) {
    return fmt::format("{} \"{}\" has no numbers and is in no ruleset, so it does nothing",
                       nameOf(note.place), note.id.text());
}

HandError needsRecording(const HandSpec& spec, Seat seat) {
    return {effectPath(seat.place, static_cast<size_t>(seat.slot)),
            fmt::format(
                "no rule is known for the {} \"{}\", and this hand has no events to take its amounts from",
                nameOf(seat.place), effectAt(spec, seat)->id.text())};
}

std::optional<Name> knownId(const Ruleset& rules, Place place, Name typed) {
    const auto& known = rules.at(place);
    if (known.contains(typed)) {
        return typed;
    }
    std::string_view text = typed.text();
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    const auto meant = [&](const auto& entry) { return equalIgnoringCase(entry.first.text(), text); };
    const auto found = std::ranges::find_if(known, meant);
    return found != known.end() && std::none_of(std::next(found), known.end(), meant)
               ? std::optional(found->first)
               : std::nullopt;
}

void bindTrusted(HandSpec& spec, const Ruleset& learned) {
    spec.conventions = learned.conventions;
    forEachEffect(spec, [&](Place place, size_t, Effect& effect) {
        if (Effect bound = effect;
            std::exchange(bound.onTrust, false) && bindKnown(bound, learned, place, effect.id)) {
            effect = bound;
        }
    });
}

void respellIds(Hand& hand, const Ruleset& rules) {
    const auto recorded = [&](Name id) {
        return std::ranges::any_of(recordedTracks, [&](TrackId which) {
            const Track* track = hand.track(which);
            return track != nullptr && std::ranges::any_of(track->events, [&](const auto& event) {
                       return event.values.source == id;
                   });
        });
    };
    forEachEffect(hand.spec, [&](Place place, size_t, Effect& effect) {
        const auto id = effect.written.empty() ? knownId(rules, place, effect.id) : std::nullopt;
        effect.id = id && id != effect.id && !recorded(effect.id) ? *id : effect.id;
    });
}

tl::expected<void, HandError> bind(HandSpec& spec, const Ruleset& rules, std::vector<BindingNote>& notes,
                                   OnTrust trust, bool* otherSpelling) {
    if (!spec.written.has(SpecField::MercyCap)) {
        spec.mercyCap = rules.mercyCap.value_or(noMercyCap);
    }
    if (!spec.written.has(SpecField::EngineMomentMinChips)) {
        spec.engineMomentMinChips = rules.engineMomentMinChips.value_or(0);
    }
    spec.conventions = rules.conventions;
    tl::expected<void, HandError> result;
    const auto bindUnwritten = [&](Place place, size_t slot, Effect& effect) {
        effect.amounts = {};
        if (!rules.at(place).empty()) {
            if (bindKnown(effect, rules, place, effect.id)) {
                return;
            }
            if (const auto meant = knownId(rules, place, effect.id)) {
                bindKnown(effect, rules, place, *meant);
                if (otherSpelling != nullptr) {
                    *otherSpelling = true;
                }
                return;
            }
        }
        if (trust != OnTrust::Nothing) {
            static const Rule mayBeAModifier{.clauses = {altering(Whom::All)}, .recorded = Condition()};
            effect.onTrust = true;
            effect.rule = rules.wary && place >= Place::HouseRule ? &mayBeAModifier : nullptr;
        } else if (!effect.bare) {
            notes.push_back({place, effect.id});
        } else if (result) {
            result = tl::unexpected(unknownId(rules, place, slot, effect.id));
        }
    };
    forEachEffect(spec, [&](Place place, size_t slot, Effect& effect) {
        effect.rule = nullptr;
        effect.onTrust = false;
        if (effect.written.empty()) {
            bindUnwritten(place, slot, effect);
        }
        if (trust == OnTrust::Everything) {
            effect.onTrust = true;
            effect.rule = effect.rule != nullptr && effect.rule->modifies() ? nullptr : effect.rule;
        }
    });
    return result;
}

} // namespace cascade
