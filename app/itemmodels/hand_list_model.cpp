#include "app/itemmodels/hand_list_model.h"

#include "app/session/hands/display_text.h"
#include "app/session/triage_session.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "model/words/verdict_words.h"

namespace cascade::gui {
namespace {

QString verdictInBrief(HandMark mark) {
    const QStringList blamed = displayText(blameList(mark.blame())).split(", ", Qt::SkipEmptyParts);
    if (blamed.size() <= 1) {
        return blamed.value(0, displayText(nameOf(mark.status())));
    }
    // The engine is no track.
    return mark.blame().has(Culprit::Engine) ? "engine+" : QString("%1 tracks").arg(blamed.size());
}

} // namespace

HandListModel::HandListModel(Session& session, QObject* parent)
    : FlatModel({"Verdict", "Hand", "Score", "Player saw", "Cause", "Run"}, {ScoreColumn, PlayerSawColumn},
                parent),
      session_(session) {
    const HandList* list = &session.list();
    connect(list, &HandList::aboutToReset, this, [this] { beginResetModel(); });
    connect(list, &HandList::reset, this, [this] { endResetModel(); });
    connect(list, &HandList::aboutToGrow, this,
            [this](int first, int last) { beginInsertRows({}, first, last); });
    connect(list, &HandList::grew, this, [this] { endInsertRows(); });
    connect(&session.reader(), &HandReader::summariesArrived, this, &FlatModel::refreshCells);
    connect(&session.triage(), &TriageSession::runChanged, this,
            [this, last = session.triage().run()]() mutable {
                if (std::exchange(last, session_.triage().run()) == session_.triage().run()) {
                    return;
                }
                if (causesWanted_) {
                    wantCauses(true);
                }
                if (sortColumn_ == CauseColumn) {
                    HandListModel::sort(sortColumn_, sortOrder_);
                }
            });
}

void HandListModel::wantCauses(bool wanted) {
    causesWanted_ = wanted;
    session_.reader().findCausesBy(wanted ? causeFinder() : nullptr);
}

CauseFinder HandListModel::causeFinder() const {
    return [run = session_.triage().run()](const Evaluation& hand) {
        std::string text;
        if (hand.verdict.status != Status::Diverged) {
            return text;
        }
        for (const Finding& finding : findingsOf(hand, run ? &run->result : nullptr)) {
            for (const std::string& cause : finding.causes) {
                text += (text.empty() ? "" : "; ") +
                        ((finding.standing == Standing::Candidate ? "candidate: " : "") + cause);
            }
        }
        return text;
    };
}

QVariant HandListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const HandIndex hand = session_.list().at(index.row());
    const HandMark mark = session_.hands().mark(hand);
    if (role == statusRole) {
        return static_cast<int>(mark.status());
    }
    if (role == Qt::DisplayRole && index.column() == VerdictColumn) {
        return verdictInBrief(mark);
    }
    if (role == startsGroupRole) {
        return session_.list().startsGroup(index.row());
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole &&
        role != misledRole) {
        return {};
    }
    const HandSummary* summary = session_.reader().summary(hand);
    if (summary == nullptr) {
        return QString();
    }
    if (role == misledRole) {
        return summary->misled;
    }
    if (role == Qt::DisplayRole && index.column() == RunColumn) {
        return summary->run.isEmpty() ? "no run" : summary->run;
    }
    if (role == Qt::DisplayRole && index.column() > ScoreColumn) {
        return index.column() == CauseColumn ? summary->cause : summary->playerSaw;
    }
    if (role == Qt::DisplayRole) {
        constexpr qsizetype longestInFull = 7;
        return index.column() == NameColumn ? summary->name
               : summary->score.size() > longestInFull
                   ? compactNumber(QString(summary->score).remove(',').toDouble())
                   : summary->score;
    }
    const QString whole = QString("%1\n%2\nScore %3").arg(summary->name, summary->sentence, summary->score) +
                          (summary->misled ? "; the player saw " + summary->playerSaw : "") +
                          (summary->cause.isEmpty() ? "" : "\nCause: " + summary->cause);
    return role == Qt::ToolTipRole ? plainToolTip(whole) : whole;
}

void HandListModel::sort(int column, Qt::SortOrder order) {
    constexpr std::array keys{SortKey::Verdict,   SortKey::Name,  SortKey::Score,
                              SortKey::PlayerSaw, SortKey::Cause, SortKey::Run};
    sortColumn_ = column;
    sortOrder_ = order;
    session_.list().sortBy(column < 0 ? SortKey::Position : keys[static_cast<size_t>(column)],
                           order == Qt::DescendingOrder, column == CauseColumn ? causeFinder() : nullptr);
}

} // namespace cascade::gui
