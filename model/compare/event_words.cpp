#include "model/compare/event_words.h"

#include "model/scoring/card.h"
#include "model/text/numbers.h"

#include <fmt/format.h>

namespace cascade {

std::string_view typeName(const RecordedEvent& event) {
    if (!event.has(Field::Type)) {
        return "?";
    }
    return event.knownType() ? nameOf(event.values.type) : event.unknownType.text();
}

std::string eventKey(const RecordedEvent& event) {
    std::string key(typeName(event));
    if (event.has(Field::Source)) {
        key += fmt::format(" {}", event.values.source.text());
    }
    if (event.has(Field::Slot)) {
        key += fmt::format(" #{}", event.values.slot);
    }
    return key;
}

std::string actorOf(const RecordedEvent& event) {
    if (!event.knownType()) {
        return event.has(Field::Type) ? fmt::format("an unknown \"{}\" event", typeName(event))
                                      : "an event without a type";
    }
    const std::string_view source = event.values.source.text();
    const auto named = [&](std::string_view kind) {
        return source.empty() ? fmt::format("the {}", kind) : fmt::format("the {} {}", source, kind);
    };
    switch (event.values.type) {
    case EventType::PipScore: {
        const auto card = parseCard(source);
        return card ? "the " + spokenName(*card) : named("card");
    }
    case EventType::StickerScore: return named("sticker");
    case EventType::HandArchetypeScore: return named("archetype");
    case EventType::LongGameApplied: return "the Long Game";
    case EventType::HouseRuleScore: return named("house rule");
    case EventType::ArcanumAdditive:
    case EventType::ArcanumMultiplicative: return fmt::format("the {}", source.empty() ? "charm" : source);
    case EventType::MercyCapFire: return "the mercy cap";
    case EventType::DeathsHesitationFire: return "Death's Hesitation";
    case EventType::FinalScore: break;
    }
    return "the final score";
}

std::string stepOf(const RecordedEvent& event) {
    return actorOf(event) + (event.is(EventType::ArcanumMultiplicative) ? "'s ×mult" : "");
}

std::string amountsOf(const RecordedEvent& event) {
    const Event& values = event.values;
    const FieldSet fields = event.knownType() ? event.fields & ownFields(values.type) : event.fields;
    std::string text;
    const auto append = [&](const std::string& part) { text += (text.empty() ? "" : " ") + part; };
    if (fields.has(Field::AddChips) && values.addChips != 0) {
        append(signedGrouped(values.addChips) + (values.addChips == 1 ? " chip" : " chips"));
    }
    if (fields.has(Field::AddMult) && values.addMult != 0) {
        append(fmt::format("{}{} mult", values.addMult < 0 ? "" : "+", readable(values.addMult)));
    }
    if (fields.has(Field::Factor)) {
        append("factor " + readable(values.factor));
    }
    if (fields.has(Field::XMult)) {
        append("×" + readable(values.xMult));
    }
    if (fields.has(Field::Score)) {
        append("score " + grouped(values.score));
    }
    return text;
}

} // namespace cascade
