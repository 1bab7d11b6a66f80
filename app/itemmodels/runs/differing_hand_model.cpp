#include "app/itemmodels/runs/differing_hand_model.h"

#include "app/session/hands/display_text.h"
#include "model/text/numbers.h"

namespace cascade::gui {

void DifferingHandModel::show(RunComparisonPtr comparison, const Review* review, const QString& nameA,
                              const QString& nameB) {
    beginResetModel();
    jobs_.cancel(jobTitle_);
    comparison_ = std::move(comparison);
    review_ = review;
    titles_ = {"Hand", nameA, nameB, "Review"};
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
    endResetModel();
}

void DifferingHandModel::decisionsChanged() {
    if (!rows_.empty()) {
        emit dataChanged(index(0, Decided), index(rowCount() - 1, Decided));
    }
}

std::optional<int> DifferingHandModel::rowOf(uint32_t hand) const {
    const auto found = std::lower_bound(rows_.begin(), rows_.end(), hand);
    return found != rows_.end() && *found == hand ? std::optional(static_cast<int>(found - rows_.begin()))
                                                  : std::nullopt;
}

int DifferingHandModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant DifferingHandModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return headerData(index.column(), Qt::Horizontal, role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const uint32_t hand = handAt(index.row());
    if (index.column() == Decided) {
        constexpr std::array marks{"", "✓ accepted", "✗ rejected", "– skipped"};
        return review_ != nullptr ? marks[static_cast<size_t>(review_->decisionOn(hand))] : "";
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

QVariant DifferingHandModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>((section == Before || section == After ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles_[static_cast<size_t>(section)]
                                                                    : QVariant();
}

std::vector<DifferingHandModel::Texts> DifferingHandModel::readTexts(const RunComparison& comparison,
                                                                     const std::vector<uint32_t>& hands) {
    std::vector<HandPair> pairs;
    pairs.reserve(hands.size());
    for (const uint32_t hand : hands) {
        pairs.push_back(comparison.hands[hand].pair);
    }
    const auto scoreText = [](std::optional<int64_t> score) {
        return score ? displayText(grouped(*score)) : "–";
    };
    std::vector<Texts> texts;
    for (const HandVersions& hand : readVersions(comparison.runs, pairs)) {
        const HandChange change = changeBetween(hand.inA(), hand.inB(), comparison.runs.sides);
        texts.push_back({displayText(hand.name()), scoreText(change.scoreA), scoreText(change.scoreB)});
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
            if (!rows_.empty()) {
                emit dataChanged(index(0, HandName), index(rowCount() - 1, After));
            }
            readWanted();
        });
}

} // namespace cascade::gui
