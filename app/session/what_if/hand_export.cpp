#include "app/session/what_if/hand_export.h"

#include "recorder/json/hand_json.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/output/hand_writer.h"

namespace cascade::gui {

std::string clipboardText(const Hand& hand) {
    return (hand.embeddedRules ? embeddedRulesetJson(hand.embeddedRules.get()) + "\n" : "") + handJson(hand) +
           "\n";
}

OrProblem<void> saveHand(const Hand& hand, const std::string& path) {
    return HandWriter::create(path, Existing::Replace)
        .and_then([&](const std::unique_ptr<HandWriter>& writer) {
            return writer->add(hand).and_then([&] { return writer->commit(); });
        });
}

} // namespace cascade::gui
