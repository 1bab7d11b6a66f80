#include "app/tasks/frames/piece_names.h"

#include "model/compare/event_words.h"

#include <QRegularExpression>

#include <array>

namespace cascade {

std::string shownName(Name id, const Ruleset& rules) {
    if (const auto look = rules.looks.find(id); look != rules.looks.end() && !look->second.name.empty()) {
        return look->second.name;
    }
    static const QRegularExpression betweenWords(R"([_\- ]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = QString::fromUtf8(id.text()).split(betweenWords, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word[0] = word[0].toUpper();
    }
    return words.empty() ? std::string(id.text()) : words.join(' ').toStdString();
}

std::string shownName(const Card& card) { return std::string(nameOf(card.rank)) + suitSign(card.suit); }

std::string actorName(const RecordedEvent& event, const Ruleset& rules) {
    if (!event.knownType()) {
        return std::string(typeName(event));
    }
    const Name source = event.values.source;
    switch (event.values.type) {
    case EventType::LongGameApplied: return "Long Game";
    case EventType::MercyCapFire: return "Mercy Cap";
    case EventType::DeathsHesitationFire: return "Hesitation";
    case EventType::FinalScore: return "Score";
    default: break;
    }
    if (const auto card = event.is(EventType::PipScore) ? parseCard(source.text()) : std::nullopt) {
        return shownName(*card);
    }
    return source.empty() ? std::string(kindOf(event.values.type).shortName) : shownName(source, rules);
}

std::string suitSign(Suit suit) { return std::array{"♠", "♥", "♦", "♣"}[static_cast<size_t>(suit)]; }

std::string_view placeWord(Place place) { return place == Place::Arcanum ? "charm" : nameOf(place); }

} // namespace cascade
