#pragma once

#include "model/text/spelling.h"

#include <QString>

namespace cascade::gui {

/// Anyone's text, for a widget that shows plain text: control characters become visible escapes.
inline QString displayText(std::string_view text) { return QString::fromStdString(printable(text)); }

/// The same for a place that reads rich text, so that markup in it stays text.
inline QString escapedText(std::string_view text) { return displayText(text).toHtmlEscaped(); }

/// Qt guesses whether a tooltip is markup. This one always reads as `text`, and wraps.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace cascade::gui
