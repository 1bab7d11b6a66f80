#include "app/session/what_if/what_if.h"

#include "model/text/numbers.h"

namespace cascade::gui {
namespace {

constexpr auto whatIfLane = "What if";
/// Sorts after other annotations, so that the lane stands last.
constexpr auto whatIfKey = "~what-if";
constexpr std::string_view typedFile = "typed in";

/// The ruleset is chosen by these two.
Hand handUnderRulesOf(const Hand& other) {
    Hand hand;
    hand.embeddedRules = other.embeddedRules;
    if (other.meta && !other.metaValue("build").empty()) {
        hand.meta = other.meta;
    }
    return hand;
}

std::string changeBetween(int64_t before, int64_t after) {
    if (before == after) {
        return "no change";
    }
    // The difference of two scores need not fit in one.
    const uint64_t size =
        static_cast<uint64_t>(std::max(before, after)) - static_cast<uint64_t>(std::min(before, after));
    return (after > before ? "+" : "-") +
           (size <= INT64_MAX ? grouped(static_cast<int64_t>(size)) : std::to_string(size));
}

} // namespace

WhatIf::WhatIf(const OpenHands& hands, Cursor& cursor) : hands_(hands), cursor_(cursor) {
    connect(&cursor, &Cursor::handChanged, this, &WhatIf::followHand);
}

const Ruleset& WhatIf::rules() const {
    const Evaluation* shown = cursor_.hand();
    return shown != nullptr && shown->chosen.rules != nullptr ? shown->rules() : *demoRuleset();
}

void WhatIf::followHand() {
    ++request_;
    result_.reset();
    const Evaluation* shown = cursor_.hand();
    History* previous = std::exchange(history_, &histories_[""]);
    if (shown != nullptr && cursor_.unsaved() && shown->hand.origin.file.text() == typedFile) {
        history_ = &typed_;
    } else if (shown != nullptr) {
        const Draft recorded = draftOf(shown->hand.spec);
        history_ = &histories_
                        .try_emplace(shown->hand.displayName() + '\n' + identityOf(recorded.spec),
                                     History{{recorded}})
                        .first->second;
    }
    std::erase_if(histories_, [&](const auto& entry) {
        return &entry.second == previous && previous != history_ && previous->drafts.size() == 1;
    });
    if (!typing() && edited()) {
        apply();
    } else {
        emit changed();
    }
}

void WhatIf::push(Draft draft) {
    if (draft != this->draft()) {
        history_->drafts.resize(++history_->at);
        history_->drafts.push_back(std::move(draft));
    }
    apply();
}

Edited WhatIf::edit(const std::function<Edited(Draft&)>& change) {
    if (cursor_.hand() == nullptr) {
        return tl::unexpected<std::string>("there is no hand to edit");
    }
    Draft next = draft();
    const auto dealtHits = [](const HandSpec& spec) {
        return std::max(0, static_cast<int>(spec.cards.size()) - 2);
    };
    return change(next).map([&] {
        // While a hand is typed in, each card past the second is a hit, until the user says otherwise.
        const HandSpec& old = draft().spec;
        if (typing() && old.hitCount == dealtHits(old) && next.spec.hitCount == old.hitCount) {
            next.spec.hitCount = dealtHits(next.spec);
        }
        push(std::move(next));
    });
}

void WhatIf::newHand() {
    if (cursor_.hand() != nullptr) {
        typedSetting_ = handUnderRulesOf(cursor_.hand()->hand);
    }
    const Draft blank = draftOf(evaluate(typedSetting_, *hands_.settings(), Depth::Bind).hand.spec);
    history_ = &typed_;
    if (typed_.drafts.size() == 1) {
        typed_.drafts.front() = blank;
    }
    push(blank);
}

void WhatIf::discard() { push(history_->drafts.front()); }

void WhatIf::undo() {
    history_->at -= canUndo() ? 1 : 0;
    apply();
}

void WhatIf::redo() {
    history_->at += canRedo() ? 1 : 0;
    apply();
}

Hand WhatIf::record() const {
    if (!edited()) {
        return cursor_.hand()->hand;
    }
    Hand hand = typing() ? typedSetting_ : handUnderRulesOf(cursor_.hand()->hand);
    hand.id = typing() ? "new hand" : cursor_.hand()->hand.displayName() + " (what if)";
    hand.origin.file = Name(typedFile);
    hand.spec = specOf(draft());
    if (draft().seenScore) {
        hand.addTrack(TrackId::Ui).score = draft().seenScore;
    }
    return hand;
}

void WhatIf::apply() {
    const uint64_t request = ++request_;
    if (typing()) {
        cursor_.showUnsaved(record());
    } else if (!edited()) {
        result_.reset();
        cursor_.removeAnnotation(whatIfKey);
    } else {
        cursor_.check(whatIfLane, record(), [this, request](CheckedHandPtr checked) {
            if (request != request_) {
                return;
            }
            result_ = std::move(checked);
            const Evaluation& result = result_->evaluation;
            cursor_.annotate(
                whatIfKey, {"What if: " + outcome() +
                                (result.error ? "; " + result.error->field + ": " + result.error->cause : ""),
                            whatIfLane, result.error ? std::nullopt : std::optional(result.resolverTrack())});
            emit changed();
        });
    }
    emit changed();
}

size_t WhatIf::subjectLane() const {
    const std::vector<Lane>& lanes = cursor_.timeline().lanes;
    return result_ && !lanes.empty() && !lanes.back().id && lanes.back().name == whatIfLane ? lanes.size() - 1
                                                                                            : 0;
}

std::string WhatIf::outcome() const {
    const Evaluation* result = typing() ? cursor_.hand() : result_ ? &result_->evaluation : nullptr;
    if (result == nullptr) {
        return "";
    }
    if (result->error) {
        return "no score";
    }
    const bool comparable = !typing() && !cursor_.hand()->error;
    return grouped(result->score()) +
           (comparable ? " (" + changeBetween(cursor_.hand()->score(), result->score()) + ")" : "");
}

bool WhatIf::hasUnsavedHand() const {
    const Draft& typed = typed_.drafts[typed_.at];
    return !typed.spec.cards.empty() && saved_ != typed;
}

void WhatIf::markSaved(const Draft& draft) {
    if (draft == typed_.drafts[typed_.at]) {
        saved_ = draft;
    }
}

} // namespace cascade::gui
