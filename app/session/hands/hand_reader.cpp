#include "app/session/hands/hand_reader.h"

#include "app/session/hands/display_text.h"
#include "app/session/hands/message_text.h"
#include "app/session/hands/seen_score.h"
#include "model/text/numbers.h"
#include "model/words/verdict_words.h"
#include "recorder/input/store_reader.h"

namespace cascade::gui {

namespace {

constexpr size_t blocksKeptLoaded = 8;

CheckedHandPtr checkStored(StoreReader& reader, const HandStore::Location& where,
                           const SettingsPtr& settings) {
    const auto checked = std::make_shared<CheckedHand>(CheckedHand{.settings = settings});
    reader.read(where, checked->evaluation);
    reader.takeWarnings();
    evaluate(std::span(&checked->evaluation, 1), *settings);
    return checked;
}

} // namespace

HandReader::HandReader(const OpenHands& hands)
    : hands_(hands), reader_(std::make_unique<StoreReader>(blocksKeptLoaded)) {
    constexpr int mostSummaries = 4096;
    summaries_.setMaxCost(mostSummaries);
    thread_.setMaxThreadCount(1);
    connect(&hands, &OpenHands::aboutToReset, this, [this] {
        ++generation_;
        summaries_.clear();
        requested_.clear();
    });
}

HandReader::~HandReader() {
    thread_.clear();
    thread_.waitForDone();
}

void HandReader::request(HandIndex hand, int priority, std::function<bool()> stillWanted,
                         std::function<void(const Evaluation&)> alsoThere,
                         std::function<void(CheckedHandPtr)> done) {
    ++pending_;
    thread_.start(
        [this, where = hands_.store().locate(hand), settings = hands_.settings(), asked = generation_.load(),
         stillWanted = std::move(stillWanted), alsoThere = std::move(alsoThere), done = std::move(done)] {
            const CheckedHandPtr checked =
                asked == generation_ && stillWanted() ? checkStored(*reader_, where, settings) : nullptr;
            if (checked && alsoThere) {
                alsoThere(checked->evaluation);
            }
            QMetaObject::invokeMethod(
                this,
                [this, asked, checked, done] {
                    --pending_;
                    if (asked == generation_) {
                        done(checked);
                    }
                },
                Qt::QueuedConnection);
        },
        priority);
}

void HandReader::read(HandIndex hand, std::function<void(CheckedHandPtr)> done) {
    request(
        hand, 1, [] { return true; }, {}, std::move(done));
}

void HandReader::findCausesBy(CauseFinder causeOf) {
    causeOf_ = causeOf ? std::make_shared<const CauseFinder>(std::move(causeOf)) : nullptr;
    summaries_.clear();
    emit summariesArrived();
}

const HandSummary* HandReader::summary(HandIndex hand) {
    if (const HandSummary* known = summaries_.object(hand); known != nullptr || requested_.contains(hand)) {
        return known;
    }
    requested_.insert(hand);
    // Rows that a fast scroll has left behind are not worth reading.
    constexpr uint64_t severalScreens = 256;
    const auto stillWanted = [this, ticket = ++summariesAsked_] {
        return summariesAsked_ - ticket < severalScreens;
    };
    const auto made = std::make_shared<HandSummary>();
    const auto summarise = [made, causeOf = causeOf_](const Evaluation& evaluation) {
        const SeenScore seen = seenScore(evaluation);
        *made = {displayText(evaluation.hand.displayName()),
                 displayText(evaluation.error ? "" : grouped(evaluation.score())),
                 messageText(sentenceOf(evaluation)),
                 displayText(seen.text),
                 seen.wrong,
                 displayText(causeOf ? (*causeOf)(evaluation) : ""),
                 displayText(!evaluation.error && runPlaceOf(evaluation.hand)
                                 ? evaluation.hand.metaValue("run")
                                 : "")};
    };
    request(hand, 0, stillWanted, summarise,
            [this, hand, made, causeOf = causeOf_](const CheckedHandPtr& checked) {
                requested_.remove(hand);
                if (checked && causeOf == causeOf_) {
                    summaries_.insert(hand, new HandSummary(*made));
                }
                // One repaint for a screenful, not one for each row.
                constexpr int rowsToARepaint = 64;
                if (requested_.size() % rowsToARepaint == 0) {
                    emit summariesArrived();
                }
            });
    return nullptr;
}

} // namespace cascade::gui
