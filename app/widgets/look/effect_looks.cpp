#include "app/widgets/look/effect_looks.h"

#include "app/session/hands/display_text.h"
#include "model/compare/event_words.h"
#include "model/rules/ruleset.h"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPixmapCache>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace cascade::gui {
namespace {

const Look* lookOf(Name id, ChosenRules chosen) {
    const auto found = chosen.rules->looks.find(id);
    return found != chosen.rules->looks.end() ? &found->second : nullptr;
}

} // namespace

QString effectName(Name id, ChosenRules chosen) {
    constexpr qsizetype longest = 60;
    if (const Look* look = lookOf(id, chosen); look != nullptr && !look->name.empty()) {
        return shortened(displayText(look->name), longest);
    }
    static const QRegularExpression betweenWords(R"([_\- ]+|(?<=\p{Ll})(?=\p{Lu}))");
    const QString text = shortened(displayText(id.text()), longest);
    QStringList words = text.split(betweenWords, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word[0] = word[0].toUpper();
    }
    return words.empty() ? text : words.join(' ');
}

QString cardName(const Card& card) {
    return displayText(nameOf(card.rank)) + QStringView(u"♠♥♦♣")[static_cast<qsizetype>(card.suit)];
}

QString actorName(const RecordedEvent& event, ChosenRules chosen) {
    if (!event.knownType()) {
        return displayText(typeName(event));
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
        return cardName(*card);
    }
    return source.empty() ? displayText(kindOf(event.values.type).shortName) : effectName(source, chosen);
}

QPixmap effectPicture(Name id, ChosenRules chosen) {
    const Look* look = chosen.source == RulesSource::Given ? lookOf(id, chosen) : nullptr;
    if (look == nullptr || look->picture.empty()) {
        return {};
    }
    const QFileInfo file(QString::fromStdString(look->picture));
    const QString key = QString("look %1 ").arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();
    QPixmap picture;
    // Reading a pipe would hang the window.
    if (file.isFile() && !QPixmapCache::find(key, &picture)) {
        constexpr QSize largestShown(256, 256);
        const QImage whole = QImageReader(file.filePath()).read();
        const bool fits = whole.size().boundedTo(largestShown) == whole.size();
        picture = QPixmap::fromImage(
            fits ? whole : whole.scaled(largestShown, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

std::map<Name, int> huesOf(std::vector<Name> ids) {
    // None is the green of the felt.
    constexpr std::array hues{266, 24, 204, 336, 46, 232, 2, 300, 186, 88};
    // In order of name, so that moving a charm changes no colour.
    std::ranges::sort(ids);
    std::array<bool, hues.size()> taken{};
    std::map<Name, int> result;
    for (const Name id : ids) {
        if (result.contains(id)) {
            continue;
        }
        size_t at = qChecksum(QByteArrayView(id.text())) % hues.size();
        for (size_t tries = 0; taken[at] && tries < hues.size(); ++tries) {
            at = (at + 1) % hues.size();
        }
        taken[at] = true;
        result[id] = hues[at];
    }
    return result;
}

} // namespace cascade::gui
