#include "app/session/hands/hand_list.h"

namespace cascade::gui {
namespace {

constexpr auto searchTitle = "Searching";

} // namespace

HandList::HandList(const OpenHands& hands, Jobs& jobs) : hands_(hands), jobs_(jobs) {
    connect(&hands, &OpenHands::aboutToReset, this, [this] {
        within_.reset();
        restriction_.clear();
        covered_ = 0;
        replace(std::vector<HandIndex>(), true);
    });
    connect(&hands, &OpenHands::reset, this, &HandList::restart);
    connect(&hands, &OpenHands::grew, this, &HandList::catchUp);
    connect(&hands, &OpenHands::loaded, this, &HandList::catchUp);
}

HandIndex HandList::at(int row) const {
    lastRow_ = row;
    return rows_ ? (*rows_)[static_cast<size_t>(row)] : static_cast<HandIndex>(row);
}

std::optional<int> HandList::rowOf(HandIndex hand) const {
    if (!rows_) {
        return hand < covered_ ? std::optional(static_cast<int>(hand)) : std::nullopt;
    }
    if (lastRow_ < size_ && at(lastRow_) == hand) {
        return lastRow_;
    }
    const auto found = rising_ ? std::lower_bound(rows_->begin(), rows_->end(), hand)
                               : std::find(rows_->begin(), rows_->end(), hand);
    return found != rows_->end() && *found == hand ? std::optional(static_cast<int>(found - rows_->begin()))
                                                   : std::nullopt;
}

int HandList::rowsBefore(HandIndex hand) const {
    return rows_ && rising_
               ? static_cast<int>(std::lower_bound(rows_->begin(), rows_->end(), hand) - rows_->begin())
               : 0;
}

bool HandList::searching() const { return jobs_.running(searchTitle); }

void HandList::setFilter(HandPredicate filter) {
    filter_ = std::move(filter);
    restart();
}

void HandList::sortBy(SortKey key, bool descending, CauseFinder causeOf) {
    causeOf_ = std::move(causeOf);
    key_ = key;
    descending_ = descending;
    restart();
}

void HandList::groupByRun(bool grouped) {
    if (std::exchange(grouped_, grouped) != grouped) {
        restart();
    }
}

bool HandList::startsGroup(int row) const {
    if (!grouped_ || !rows_) {
        return false;
    }
    const auto runOn = [this](int own) {
        const auto place = hands_.runs().placeOf((*rows_)[static_cast<size_t>(own)]);
        return place ? std::optional(place->run) : std::nullopt;
    };
    return row == 0 || runOn(row) != runOn(row - 1);
}

void HandList::restrictTo(const QString& title, std::span<const Origin> hands) {
    std::vector<HandIndex> indices;
    for (const Origin& origin : hands) {
        if (const auto hand = hands_.store().indexOf(origin)) {
            indices.push_back(*hand);
        }
    }
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    within_ = std::make_shared<const std::vector<HandIndex>>(std::move(indices));
    restriction_ = title;
    restart();
}

void HandList::lift() {
    within_.reset();
    restriction_.clear();
    restart();
}

void HandList::replace(std::optional<std::vector<HandIndex>> rows, bool ordered) {
    emit aboutToReset();
    rows_ = std::move(rows);
    rising_ = ordered;
    size_ = static_cast<int>(rows_ ? rows_->size() : covered_);
    emit reset();
}

void HandList::restart() {
    jobs_.cancel(searchTitle);
    stale_ = false;
    if (!filter_ && inFileOrder()) {
        covered_ = hands_.store().size();
        replace(within_ ? std::optional(*within_) : std::nullopt, true);
    } else {
        search(0);
    }
    emit stateChanged();
}

void HandList::catchUp() {
    const HandIndex stored = hands_.store().size();
    if (covered_ == stored || stale_ || searching()) {
        return;
    }
    if (plain()) {
        emit aboutToGrow(size_, static_cast<int>(stored) - 1);
        covered_ = stored;
        size_ = static_cast<int>(stored);
        emit grew();
    } else if (inFileOrder()) {
        search(covered_);
    } else if (!hands_.loading()) {
        // Sorting again for every block would take quadratic time.
        search(0);
    }
}

void HandList::search(HandIndex from) {
    auto [blocks, first] = hands_.store().blocksFrom(from);
    const HandQuery query{
        std::move(blocks), first,    *hands_.settings(),
        filter_,           within_,  key_,
        descending_,       causeOf_, grouped_ ? std::optional(hands_.runs()) : std::nullopt};
    const auto stopped = [this] {
        stale_ = true;
        emit stateChanged();
    };
    jobs_.run(
        {.title = searchTitle, .quiet = from > 0, .onStopped = stopped},
        [query](JobControl& job) { return answer(query, job); },
        [this, from, stored = hands_.store().size()](std::vector<HandIndex> found) {
            covered_ = stored;
            if (from == 0) {
                replace(std::move(found), inFileOrder());
            } else if (!found.empty()) {
                emit aboutToGrow(size_, size_ + static_cast<int>(found.size()) - 1);
                rows_->insert(rows_->end(), found.begin(), found.end());
                size_ = static_cast<int>(rows_->size());
                emit grew();
            }
            emit stateChanged();
            catchUp();
        });
}

} // namespace cascade::gui
