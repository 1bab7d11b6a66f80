#include "app/itemmodels/runs/change_text.h"

#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

#include <QLocale>
#include <QStringList>

namespace cascade::gui {

QString causeText(const ChangeCause& cause) {
    // These are what was seen, such as a hand that was removed, and their titles claim no more.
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
    // Unsigned, since two scores can lie further apart than a score can be large.
    const uint64_t distance =
        static_cast<uint64_t>(std::max(before, after)) - static_cast<uint64_t>(std::min(before, after));
    const QLocale english(QLocale::English);
    const QString sign = after > before ? "+" : "-";
    const double share = before > 0 ? 100 * static_cast<double>(distance) / static_cast<double>(before) : 0;
    return sign + english.toString(static_cast<qulonglong>(distance)) +
           (share >= 0.05 ? " (" + sign + english.toString(share, 'f', share < 100 ? 1 : 0) + "%)" : "");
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
