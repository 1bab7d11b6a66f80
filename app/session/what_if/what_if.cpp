#include "app/session/what_if/what_if.h"

#include "app/session/hands/display_text.h"
#include "app/session/what_if/draft_items.h"
#include "model/features/explain/supposing.h"
#include "model/text/numbers.h"

namespace cascade::gui {
namespace {

constexpr auto whatIfLane = "What if";
/// Sorts after other annotations, so that the lane stands last.
constexpr auto whatIfKey = "~what-if";
constexpr std::string_view typedFile = "typed in";

/// Gives the events the slots of the original hand, so that the timeline aligns a moved charm with itself.
Track inSlotsOf(const HandSpec& original, Track track, const HandSpec& edited) {
    for (RecordedEvent& event : track.events) {
        const auto item = itemBehind(event, edited);
        if (const auto former = item ? sameItemIn(original, edited, *item) : std::nullopt) {
            event.values.slot = static_cast<int32_t>(former->slot);
        } else if (item && item->place == Place::Arcanum) {
            event.values.slot = static_cast<int32_t>(original.arcana.size());
        }
    }
    return track;
}

std::string changeBetween(int64_t before, int64_t after) {
    return before == after ? "no change" : scoreDifference(before, after).toStdString();
}

} // namespace

WhatIf::WhatIf(const OpenHands& hands, Cursor& cursor) : hands_(hands), cursor_(cursor) {
    connect(&cursor, &Cursor::handChanged, this, &WhatIf::followHand);
}

Catalogue WhatIf::catalogue() const {
    const CheckSettings& settings = *hands_.settings();
    const bool ownHand = !typing() && cursor_.hand() != nullptr;
    const HandSpec& original = ownHand ? history_->drafts.front().spec : typedSetting_.spec;
    const ChosenRules chosen =
        settings.rules.choose(ownHand ? cursor_.hand()->hand : typedSetting_).value_or(ChosenRules());
    const bool byCode =
        chosen.source == RulesSource::None && original.archetype && original.archetype->written.empty();
    return {*chosen.rules, original, byCode || settings.gameResolver || chosen.rules->learned};
}

void WhatIf::followHand() {
    ++request_;
    result_.reset();
    const Evaluation* shown = cursor_.hand();
    History* previous = std::exchange(history_, &histories_[""]);
    if (shown != nullptr && cursor_.unsaved() && shown->hand.origin.file.text() == typedFile) {
        history_ = &typed_;
    } else if (shown != nullptr) {
        const Draft recorded = draftOf(*shown);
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
        // Each card past the second is a hit, until the user changes the hits themselves.
        const HandSpec& first = history_->drafts.front().spec;
        const auto expectedHits = [&](const HandSpec& spec) {
            return static_cast<int32_t>(std::clamp<int64_t>(
                int64_t{first.hitCount} + dealtHits(spec) - dealtHits(first), 0, INT32_MAX));
        };
        const HandSpec& old = draft().spec;
        if (old.cards.size() != next.spec.cards.size() && old.hitCount == expectedHits(old) &&
            next.spec.hitCount == old.hitCount) {
            next.spec.hitCount = expectedHits(next.spec);
        }
        push(std::move(next));
    });
}

void WhatIf::newHand() {
    if (!typing()) {
        typedSetting_ = cursor_.hand() != nullptr
                            ? variantOf(cursor_.hand()->hand, history_->drafts.front().spec)
                            : Hand();
        // With no hands, rules or resolver, the demo's effects are the only ones that could be typed.
        if (const CheckSettings& settings = *hands_.settings();
            hands_.empty() && settings.rules.given.empty() && !settings.gameResolver) {
            typedSetting_.embeddedRules = demoRuleset();
        }
    }
    history_ = &typed_;
    Draft blank = blankDraft(catalogue().rules);
    // A cap or a threshold that no ruleset gives is taken from the hand that was on screen.
    const HandSpec& model = typedSetting_.spec;
    const EnumSet<SpecField> borrowed = model.written - blank.spec.written;
    blank.spec.mercyCap = borrowed.has(SpecField::MercyCap) ? model.mercyCap : blank.spec.mercyCap;
    if (borrowed.has(SpecField::EngineMomentMinChips)) {
        blank.spec.engineMomentMinChips = model.engineMomentMinChips;
    }
    blank.spec.written |= borrowed;
    if (typed_.drafts.size() == 1) {
        typed_.drafts.front() = blank;
    }
    push(blank);
}

void WhatIf::resumeTyping() {
    history_ = &typed_;
    apply();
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
    Hand hand = variantOf(typing() ? typedSetting_ : cursor_.hand()->hand, specOf(draft()));
    hand.id = typing() ? "new hand" : cursor_.hand()->hand.displayName() + " (what if)";
    hand.origin.file = Name(typedFile);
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
        const CheckedHandPtr recorded = cursor_.shared();
        const auto assess = [recorded, variant = record()](const CheckSettings& settings) {
            return std::move(suppose(recorded->evaluation, {variant}, settings).front());
        };
        cursor_.check(whatIfLane, recorded->settings, assess, [this, request](CheckedHandPtr checked) {
            if (request == request_) {
                showResult(std::move(checked));
            }
        });
    }
    emit changed();
}

void WhatIf::showResult(CheckedHandPtr result) {
    result_ = std::move(result);
    const Evaluation& variant = result_->evaluation;
    std::string note = "What if: " + outcome();
    if (variant.error) {
        note += "; " + variant.error->field + ": " + variant.error->cause;
    }
    const char* gap = ". ";
    for (const std::string& assumption : assumptionsOf(variant, *cursor_.hand())) {
        note += std::exchange(gap, " ") + assumption;
    }
    Annotation annotation{note, whatIfLane};
    if (!variant.error || overflowed(variant)) {
        annotation.lane = referenceLane(variant);
        annotation.alignedAs = inSlotsOf(cursor_.hand()->hand.spec, *annotation.lane, variant.hand.spec);
    }
    cursor_.annotate(whatIfKey, std::move(annotation));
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
           (comparable ? " (" + changeBetween(cursor_.hand()->score(), result->score()) + ")" : "") +
           (comparable && restsOnTrust(*result, *cursor_.hand()) ? ", assumed" : "");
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
