#include "app/itemmodels/runs/differing_hand_model.h"

#include "app/itemmodels/runs/change_text.h"
#include "app/itemmodels/runs/leaning.h"
#include "app/session/hands/display_text.h"

#include <cmath>

namespace cascade::gui {
namespace {

constexpr auto sortingTitle = "Sorting by name: ";

std::vector<uint32_t> nameRanksOf(const RunComparison& comparison, JobControl& job) {
    constexpr size_t handsAtOnce = 1024;
    std::vector<std::pair<std::string, uint32_t>> names;
    std::vector<HandPair> pairs;
    while (names.size() < comparison.hands.size() && !job.cancelled()) {
        pairs.clear();
        for (size_t hand = names.size(); hand < comparison.hands.size() && pairs.size() < handsAtOnce;
             ++hand) {
            pairs.push_back(comparison.hands[hand].pair);
        }
        for (const HandVersions& hand : readVersions(comparison.runs, pairs)) {
            names.emplace_back(hand.name(), static_cast<uint32_t>(names.size()));
        }
        job.report(names.size(), comparison.hands.size());
    }
    std::sort(names.begin(), names.end());
    std::vector<uint32_t> ranks(names.size());
    for (uint32_t rank = 0; rank < names.size(); ++rank) {
        ranks[names[rank].second] = rank;
    }
    return ranks;
}

} // namespace

void DifferingHandModel::show(RunComparisonPtr comparison, const Decisions* decisions, const QString& nameA,
                              const QString& nameB) {
    beginResetModel();
    jobs_.cancel(jobTitle_);
    jobs_.cancel(sortingTitle + jobTitle_);
    nameRanks_ = std::vector<uint32_t>();
    comparison_ = std::move(comparison);
    decisions_ = decisions;
    setTitle(Before, nameA);
    setTitle(After, nameB);
    rows_ = std::vector<uint32_t>();
    texts_.clear();
    wanted_.clear();
    reading_ = false;
    endResetModel();
}

void DifferingHandModel::list(const std::function<bool(const DifferingHand&)>& wanted) {
    beginResetModel();
    rows_.clear();
    uint32_t position = 0;
    for (const DifferingHand& hand : comparison_->hands) {
        if (wanted(hand)) {
            rows_.push_back(position);
        }
        ++position;
    }
    sortRows();
    endResetModel();
    rankNames();
}

void DifferingHandModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    const std::vector<uint32_t> hands = rows_;
    sortRows();
    for (const QModelIndex& old : before) {
        changePersistentIndex(old, index(*rowOf(hands[static_cast<size_t>(old.row())]), old.column()));
    }
    emit layoutChanged({}, VerticalSortHint);
    rankNames();
}

void DifferingHandModel::sortRows() {
    const auto key = [this](uint32_t position) -> double {
        const DifferingHand& hand = comparison_->hands[position];
        switch (sortColumn_) {
        case HandName: return nameRanks_.empty() ? position : nameRanks_[position];
        case Before: return hand.scoreA;
        case After: return hand.scoreB;
        case Shift: return double{hand.scoreB} - double{hand.scoreA};
        case Decided: return static_cast<int>(decisionOn(position));
        default: return position;
        }
    };
    // Hands without a score come last either way.
    const double direction = sortOrder_ == Qt::DescendingOrder && sortColumn_ >= 0 ? -1 : 1;
    std::ranges::sort(rows_, {}, [&](uint32_t position) {
        const double value = key(position);
        return std::pair(std::isnan(value) ? std::numeric_limits<double>::infinity() : direction * value,
                         position);
    });
}

void DifferingHandModel::rankNames() {
    if (sortColumn_ != HandName || rows_.empty() || !nameRanks_.empty() ||
        jobs_.running(sortingTitle + jobTitle_)) {
        return;
    }
    jobs_.run(
        {.title = sortingTitle + jobTitle_, .owner = this, .outlivesHands = true},
        [comparison = comparison_](JobControl& job) { return nameRanksOf(*comparison, job); },
        [this](std::vector<uint32_t> ranks) {
            nameRanks_ = std::move(ranks);
            sort(sortColumn_, sortOrder_);
        });
}

Decision DifferingHandModel::decisionOn(uint32_t hand) const {
    return decisions_ != nullptr ? decisions_->on(*comparison_, comparison_->hands[hand]) : Decision::Open;
}

std::optional<int> DifferingHandModel::rowOf(uint32_t hand) const {
    const auto found = std::ranges::find(rows_, hand);
    return found != rows_.end() ? std::optional(static_cast<int>(found - rows_.begin())) : std::nullopt;
}

QVariant DifferingHandModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    const uint32_t hand = handAt(index.row());
    const Decision decision = decisionOn(hand);
    if (role == rowLeaningRole || (role == cellLeaningRole && index.column() == Decided)) {
        return static_cast<int>(leaningOf(decision));
    }
    if (role == cellLeaningRole && index.column() == Shift && decisions_ == nullptr) {
        return static_cast<int>(leaningOf(comparison_->hands[hand].scoreB - comparison_->hands[hand].scoreA));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == Decided) {
        return decisionText(decision);
    }
    if (const Texts* texts = texts_.object(hand)) {
        return (*texts)[static_cast<size_t>(index.column())];
    }
    if (wanted_.empty() || wanted_.back() != hand) {
        wanted_.push_back(hand);
    }
    if (!std::exchange(reading_, true)) {
        auto* self = const_cast<DifferingHandModel*>(this);
        QMetaObject::invokeMethod(self, &DifferingHandModel::readWanted, Qt::QueuedConnection);
    }
    return index.column() == HandName ? "…" : "";
}

std::vector<DifferingHandModel::Texts> DifferingHandModel::readTexts(const RunComparison& comparison,
                                                                     const std::vector<uint32_t>& hands) {
    std::vector<HandPair> pairs;
    pairs.reserve(hands.size());
    for (const uint32_t hand : hands) {
        pairs.push_back(comparison.hands[hand].pair);
    }
    std::vector<Texts> texts;
    for (const HandVersions& hand : readVersions(comparison.runs, pairs)) {
        const HandChange change = changeBetween(hand.inA(), hand.inB(), comparison.runs.sides);
        texts.push_back({displayText(hand.name()), scoreText(change.scoreA), scoreText(change.scoreB),
                         scoreChangeText(change)});
    }
    return texts;
}

void DifferingHandModel::readWanted() {
    // Rows that were asked for longer ago have been scrolled past.
    constexpr std::ptrdiff_t mostAtOnce = 256;
    std::erase_if(wanted_, [&](uint32_t hand) { return texts_.contains(hand); });
    const std::vector hands(wanted_.end() - std::min(mostAtOnce, std::ssize(wanted_)), wanted_.end());
    wanted_.clear();
    reading_ = !hands.empty();
    if (hands.empty()) {
        return;
    }
    jobs_.run(
        {.title = jobTitle_, .owner = this, .outlivesHands = true, .quiet = true},
        [comparison = comparison_, hands](JobControl&) { return readTexts(*comparison, hands); },
        [this, hands](const std::vector<Texts>& texts) {
            for (size_t i = 0; i < hands.size(); ++i) {
                texts_.insert(hands[i], new Texts(texts[i]));
            }
            refreshCells();
            readWanted();
        });
}

} // namespace cascade::gui
