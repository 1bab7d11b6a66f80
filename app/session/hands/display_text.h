#pragma once

#include "model/text/spelling.h"

#include <QLocale>
#include <QStringList>

#include <cmath>
#include <vector>

namespace cascade::gui {

/// Anyone's text, for a widget that shows plain text: control characters become visible escapes.
inline QString displayText(std::string_view text) { return QString::fromStdString(printable(text)); }

inline QString displayLines(const std::vector<std::string>& lines, const QString& between = "\n") {
    QStringList shown;
    std::ranges::transform(lines, std::back_inserter(shown), displayText);
    return shown.join(between);
}

/// `displayText` for a place that reads rich text, so that markup in it stays text.
inline QString escapedText(std::string_view text) { return displayText(text).toHtmlEscaped(); }

/// Qt guesses whether a tooltip is markup. This one always reads as `text`, and wraps.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// Keeps a stranger's long text from pushing the rest out of view.
inline QString shortened(const QString& text, qsizetype longest) {
    // Half of a surrogate pair would show as a broken character.
    return text.size() > longest ? text.left(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + "…" : text;
}

/// The name of a card, an effect or a counter, where there is room for a few words.
inline QString briefName(std::string_view name) { return shortened(displayText(name), 60); }

/// "+1,748", "-167". It does not overflow, though the difference of two scores need not fit in one.
inline QString scoreDifference(int64_t before, int64_t after) {
    const qulonglong distance =
        static_cast<uint64_t>(std::max(before, after)) - static_cast<uint64_t>(std::min(before, after));
    return (after > before ? "+" : "-") + QLocale(QLocale::English).toString(distance);
}

/// Three digits at most, for an axis or a narrow cell: "250", "1.5K", "2e+18".
inline QString compactNumber(double value) {
    double scaled = value;
    for (const char* suffix : {"", "K", "M", "B", "T"}) {
        // From 999.5 on it would be rounded to four digits.
        if (std::abs(scaled) < 999.5) {
            return QString::number(scaled, 'g', 3) + suffix;
        }
        scaled /= 1000;
    }
    return QString::number(value, 'g', 3);
}

} // namespace cascade::gui
