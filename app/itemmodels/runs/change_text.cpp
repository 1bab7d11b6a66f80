#include "app/itemmodels/runs/change_text.h"

#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

#include <QLocale>
#include <QStringList>

namespace cascade::gui {

QString causeText(const ChangeCause& cause) {
    // Such a cause only states a fact, such as that a hand was removed, so it needs no explanation.
    const bool onlySeen = cause.key.starts_with("change/");
    // In front, where a narrow column cannot cut it off.
    return (cause.explained || onlySeen ? "" : "not explained: ") + displayText(cause.title);
}

QString causesText(const RunComparison& comparison, const DifferingHand& hand) {
    QStringList texts;
    for (const uint32_t cause : comparison.causesOf(hand)) {
        texts << causeText(comparison.causes[cause]);
    }
    return texts.join("; ");
}

QString scoreChangeText(const HandChange& change) {
    if (!change.scoreA || !change.scoreB) {
        return {};
    }
    const auto [before, after] = std::pair(*change.scoreA, *change.scoreB);
    if (before == after) {
        return "0";
    }
    const QString difference = scoreDifference(before, after);
    const auto from = static_cast<double>(before);
    const double share = before > 0 ? 100 * std::abs(static_cast<double>(after) - from) / from : 0;
    const QString percentage = QLocale(QLocale::English).toString(share, 'f', share < 100 ? 1 : 0);
    return difference + (share >= 0.05 ? " (" + difference.left(1) + percentage + "%)" : "");
}

QString scoresText(const HandChange& change) {
    if (change.scoreA && change.scoreA == change.scoreB) {
        return "The score stays " + scoreText(change.scoreA);
    }
    const QString shift = scoreChangeText(change);
    return "Score " + scoreText(change.scoreA) + " → " + scoreText(change.scoreB) +
           (shift.isEmpty() ? "" : ": " + shift);
}

QString scoreText(std::optional<int64_t> score) { return score ? displayText(grouped(*score)) : "–"; }

} // namespace cascade::gui
