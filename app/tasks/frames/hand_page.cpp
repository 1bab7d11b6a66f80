#include "app/tasks/frames/hand_page.h"

#include "app/tasks/frames/frame_bytes.h"
#include "app/tasks/frames/page_beats.h"
#include "app/tasks/frames/page_table.h"
#include "app/tasks/pipeline/problem_gate.h"
#include "model/text/numbers.h"
#include "model/verdict/short_numbers.h"
#include "model/words/timeline_words.h"
#include "model/words/verdict_words.h"
#include "recorder/files/atomic_file.h"
#include "recorder/files/read_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>

namespace cascade {
namespace page {
namespace {

/// A browser hashes a style or a script after it has made its line ends alike.
std::string resource(const std::string& name) {
    std::string text = readSmallFile(":/cascade/templates/hand/" + name).value();
    std::erase(text, '\r');
    return text;
}

/// The page's policy allows these very bytes, and no other style or script.
Data inlined(const std::string& name) {
    const std::string text = resource(name);
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
    return Object{{"text", text}, {"hash", hash.toBase64().toStdString()}};
}

/// The page is passed around, so it does not tell where the files are kept.
std::string nameWithoutFolder(const Hand& hand) {
    Origin origin = hand.origin;
    origin.file = Name(QFileInfo(QString::fromUtf8(origin.file.text())).fileName().toStdString());
    return hand.id.value_or(origin.text());
}

List factsOf(const Evaluation& evaluation) {
    List facts;
    const auto add = [&](std::string_view name, const std::string& text) {
        if (!text.empty()) {
            facts.emplace_back(Object{{"name", plain(name)}, {"text", plain(text)}});
        }
    };
    const Hand& hand = evaluation.hand;
    add("Rules", describe(evaluation.chosen));
    add("Run state", stateText(hand.spec.runState));
    if (const Track* ui = hand.track(TrackId::Ui)) {
        add("Preview", ui->preview.value_or(""));
        add("Game speed", ui->speed ? "×" + readable(*ui->speed) : "");
    }
    if (hand.meta) {
        for (const auto& [name, text] : hand.meta->entries) {
            add(name, text);
        }
    }
    return facts;
}

std::string htmlOf(const Evaluation& hand, const CheckSettings& settings) {
    const Timeline timeline = withShortNumbers(layOut(hand.lanes()));
    const Explanation why = explain(hand, settings);
    const std::vector<HandPiece> pieces =
        piecesOf(hand, hand.expected ? *hand.expected : static_cast<const Reference&>(hand));
    List headings;
    std::ranges::transform(eventColumnTitles, std::back_inserter(headings), plain);
    for (const Lane& lane : timeline.lanes) {
        headings.push_back(plain(lane.name));
    }
    kainjow::mustache::mustache html(resource("page.html"));
    return html.render(Object{{"name", plain(nameWithoutFolder(hand.hand))},
                              {"status", plain(nameOf(hand.verdict.status))},
                              {"verdict", plain(sentenceOf(hand))},
                              {"score", optionalText(why.score ? grouped(*why.score) : "")},
                              {"diverges", Data(timeline.firstDivergence().has_value())},
                              {"table", tableOf(hand.spec(), pieces)},
                              {"headings", headings},
                              {"beats", beatsOf(hand, timeline, why, pieces)},
                              {"facts", factsOf(hand)},
                              {"mostPixels", std::to_string(mostFramePixels)},
                              {"style", inlined("page.css")},
                              {"script", inlined("page.js")}});
}

} // namespace
} // namespace page

OrProblem<void> saveHandPage(const Evaluation& hand, const CheckSettings& settings, const std::string& path) {
    if (hand.error) {
        return problemWith(path,
                           "was not written, since the hand cannot be scored: " + problemOf(hand).text());
    }
    return saveFile(path, page::htmlOf(hand, settings), Existing::Replace);
}

} // namespace cascade
