#include "app/session/what_if/draft_items.h"

namespace cascade::gui {

Name idOf(const HandSpec& spec, DraftItem item) {
    if (item.place == Place::Sticker) {
        return item.slot < spec.cards.size() ? nameOf(spec.cards[item.slot]) : Name();
    }
    const size_t count = item.place == Place::Archetype   ? (spec.archetype ? 1 : 0)
                         : item.place == Place::HouseRule ? spec.houseRules.size()
                                                          : spec.arcana.size();
    return item.slot < count ? effectOf(spec, item)->id : Name();
}

std::optional<DraftItem> itemOf(Share::Kind kind, size_t slot) {
    switch (kind) {
    case Share::Kind::Card:
    case Share::Kind::Sticker: return DraftItem{Place::Sticker, slot};
    case Share::Kind::Archetype: return DraftItem{Place::Archetype, 0};
    case Share::Kind::HouseRule: return DraftItem{Place::HouseRule, slot};
    case Share::Kind::Arcanum: return DraftItem{Place::Arcanum, slot};
    default: return std::nullopt;
    }
}

std::optional<DraftItem> itemBehind(const RecordedEvent& event, const HandSpec& spec) {
    if (!event.knownType()) {
        return std::nullopt;
    }
    const Event& values = event.values;
    const auto at = [&](Place place) -> std::optional<DraftItem> {
        const DraftItem item{place, place == Place::Archetype ? 0 : static_cast<size_t>(values.slot)};
        const Name id = idOf(spec, item);
        const bool named = place == Place::Sticker || !event.has(Field::Source) || id == values.source;
        return !id.empty() && named ? std::optional(item) : std::nullopt;
    };
    switch (values.type) {
    case EventType::PipScore:
    case EventType::StickerScore:
    case EventType::DeathsHesitationFire: return at(Place::Sticker);
    case EventType::HandArchetypeScore: return at(Place::Archetype);
    case EventType::HouseRuleScore: return at(Place::HouseRule);
    case EventType::ArcanumAdditive: return at(Place::Arcanum);
    case EventType::ArcanumMultiplicative: {
        // A recording does not say whether a ×mult is a sticker's.
        const auto card = at(Place::Sticker);
        const Effect* sticker = card ? effectOf(spec, *card) : nullptr;
        const auto charm = values.fromSticker ? std::nullopt : at(Place::Arcanum);
        return charm ? charm : (sticker != nullptr && sticker->id == values.source ? card : std::nullopt);
    }
    case EventType::LongGameApplied:
    case EventType::MercyCapFire:
    case EventType::FinalScore: break;
    }
    return std::nullopt;
}

std::optional<DraftItem> sameItemIn(const HandSpec& to, const HandSpec& from, DraftItem item) {
    const auto namesakes = [place = item.place, id = idOf(from, item)](const HandSpec& spec) {
        std::vector<DraftItem> items = itemsOf(spec);
        std::erase_if(items, [&](DraftItem own) { return own.place != place || idOf(spec, own) != id; });
        return items;
    };
    const std::vector<DraftItem> before = namesakes(from);
    const std::vector<DraftItem> after = namesakes(to);
    const auto nth = static_cast<size_t>(std::ranges::find(before, item) - before.begin());
    return nth < after.size() ? std::optional(after[nth]) : std::nullopt;
}

DraftItem inDraft(const Draft& draft, DraftItem scored) {
    for (size_t slot = 0; scored.place == Place::Arcanum && slot <= scored.slot && slot < draft.muted.size();
         ++slot) {
        scored.slot += draft.muted[slot] ? 1 : 0;
    }
    return scored;
}

std::optional<RecordedEvent> afterEdits(RecordedEvent event, const HandSpec& recorded, const Draft& draft) {
    if (const auto item = itemBehind(event, recorded)) {
        const auto kept = sameItemIn(draft.spec, recorded, *item);
        const bool charm = item->place == Place::Arcanum;
        if (!kept || (charm && draft.muted[kept->slot])) {
            return std::nullopt;
        }
        const auto slot = static_cast<std::ptrdiff_t>(kept->slot);
        event.values.slot = static_cast<int32_t>(
            slot - (charm ? std::count(draft.muted.begin(), draft.muted.begin() + slot, true) : 0));
    }
    if (event.has(Field::Card)) {
        const auto card =
            sameItemIn(draft.spec, recorded, {Place::Sticker, static_cast<size_t>(event.values.card)});
        event.values.card = card ? static_cast<int32_t>(card->slot) : noCard;
    }
    return event;
}

} // namespace cascade::gui
