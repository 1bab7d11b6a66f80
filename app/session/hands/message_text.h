#pragma once

#include <QString>

#include <span>
#include <string_view>

namespace cascade::gui {

/// Where the window has what a message calls by its name on the command line.
struct Control {
    /// A regular expression.
    const char* onCommandLine;
    const char* words;
    /// The action that leads there; empty if it can only be done in a terminal.
    const char* action;
};
std::span<const Control> controls();

/// `displayText` for an error, a warning or a sentence from the layers that the command line shares, with
/// controls in place of its flags.
QString messageText(std::string_view text);

} // namespace cascade::gui
