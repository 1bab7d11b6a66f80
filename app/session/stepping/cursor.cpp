#include "app/session/stepping/cursor.h"

#include "model/features/explain/scored_hand.h"

namespace cascade::gui {

RowChoice atRow(int row) {
    return [row](const Evaluation&, const Timeline&) { return row; };
}

RowChoice atEvent(int index) {
    return [index](const Evaluation&, const Timeline& timeline) {
        const auto found =
            std::find_if(timeline.rows.begin(), timeline.rows.end(),
                         [&](const TimelineRow& row) { return row.cells[0].position == index; });
        return static_cast<int>(found - timeline.rows.begin());
    };
}

bool divergesAt(const Timeline& timeline, int row) {
    for (size_t lane = 0; lane < timeline.lanes.size(); ++lane) {
        const Lane& own = timeline.lanes[lane];
        const auto& findings = timeline.rows[static_cast<size_t>(row)].cells[lane].findings;
        if (own.id && !findings.empty() && !own.comparison.divergences[findings.front()].echo) {
            return true;
        }
    }
    return false;
}

Cursor::Cursor(const OpenHands& hands, HandReader& reader, Jobs& jobs)
    : hands_(hands), reader_(reader), jobs_(jobs) {
    // Through a reload the old hand stays on screen until its successor is in.
    connect(&hands, &OpenHands::aboutToReset, this, [this](bool reloading) {
        index_.reset();
        if (!reloading) {
            clear();
        }
    });
    connect(&hands, &OpenHands::reset, this, [this] {
        if (unsaved_ && shown_) {
            showUnsaved(shown_->evaluation.hand, atRow(row_));
        }
    });
}

void Cursor::goTo(HandIndex hand, RowChoice choice) {
    index_ = hand;
    unsaved_ = false;
    reader_.read(hand, [this, request = ++request_, choice = std::move(choice)](CheckedHandPtr checked) {
        if (request == request_) {
            show(std::move(checked), choice);
        }
    });
    emit indexChanged();
}

void Cursor::check(const QString& purpose, SettingsPtr settings,
                   std::function<Evaluation(const CheckSettings&)> assess,
                   const std::function<void(CheckedHandPtr)>& done) {
    const bool asksTheGame = settings->gameResolver != nullptr;
    const auto work = [assess = std::move(assess), settings = std::move(settings)]() -> CheckedHandPtr {
        return std::make_shared<CheckedHand>(CheckedHand{assess(*settings), settings});
    };
    if (asksTheGame) {
        jobs_.run(
            {.title = purpose, .quiet = true}, [work](JobControl&) { return work(); }, done);
    } else {
        done(work());
    }
}

void Cursor::showUnsaved(Hand hand, RowChoice choice) {
    index_.reset();
    unsaved_ = true;
    emit indexChanged();
    check(
        "unsaved hand", hands_.settings(),
        [hand = std::move(hand)](const CheckSettings& settings) { return evaluate(hand, settings); },
        [this, request = ++request_, choice = std::move(choice)](CheckedHandPtr checked) {
            if (request == request_) {
                show(std::move(checked), choice);
            }
        });
}

void Cursor::clear() {
    ++request_;
    index_.reset();
    unsaved_ = false;
    emit indexChanged();
    show(nullptr, {});
}

void Cursor::show(CheckedHandPtr hand, const RowChoice& choice) {
    shown_ = std::move(hand);
    annotations_.clear();
    layOutLanes();
    row_ = clamped(choice && shown_
                       ? choice(shown_->evaluation, timeline_)
                       : static_cast<int>(timeline_.firstDivergence().value_or(timeline_.rows.size())));
    emit handChanged();
    emit timelineChanged();
    emit rowChanged();
}

int Cursor::clamped(int row) const {
    return std::min(std::max(row, 0), static_cast<int>(timeline_.rows.size()) - 1);
}

void Cursor::setRow(int row) {
    if (std::exchange(row_, clamped(row)) != clamped(row)) {
        emit rowChanged();
    }
}

void Cursor::layOutLanes() {
    std::vector<Lane> lanes = shown_ ? hand()->lanes() : std::vector<Lane>();
    if (shown_ && overflowed(*hand())) {
        lanes.push_back({.name = "Resolver", .track = referenceLane(*hand()), .id = TrackId::Resolver});
    }
    for (const auto& entry : annotations_) {
        const Annotation& annotation = entry.second;
        if (annotation.lane && !lanes.empty()) {
            const auto against = std::find_if(lanes.begin(), lanes.end(), [&](const Lane& lane) {
                return lane.id == annotation.against && lane.track.hasEvents;
            });
            addLane(lanes, annotation.laneName, annotation.alignedAs.value_or(*annotation.lane),
                    against != lanes.end() ? static_cast<size_t>(against - lanes.begin()) : 0,
                    hand()->context());
            lanes.back().track = *annotation.lane;
        }
    }
    timeline_ = layOut(std::move(lanes));
}

void Cursor::followAnnotations(bool lanesChanged) {
    if (!lanesChanged) {
        emit notesChanged();
        return;
    }
    // A new lane may bring rows of its own, so the cursor keeps to its event and not to its row.
    const int event = row_ >= 0 ? timeline_.rows[static_cast<size_t>(row_)].cells[0].position : -1;
    layOutLanes();
    row_ = clamped(event >= 0 ? atEvent(event)(*hand(), timeline_) : row_);
    emit timelineChanged();
    emit rowChanged();
}

void Cursor::annotate(const std::string& key, Annotation annotation) {
    Annotation& own = annotations_[key];
    const bool lanesChanged = own.lane || annotation.lane;
    own = std::move(annotation);
    followAnnotations(lanesChanged);
}

void Cursor::removeAnnotation(const std::string& key) {
    if (const auto removed = annotations_.extract(key)) {
        followAnnotations(removed.mapped().lane.has_value());
    }
}

} // namespace cascade::gui
