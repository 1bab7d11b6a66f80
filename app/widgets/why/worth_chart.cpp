#include "app/session/playback/beat_times.h"
#include "app/session/what_if/draft_items.h"
#include "app/session/what_if/explainer.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/tool_tips.h"
#include "app/widgets/shell/pictures.h"
#include "app/widgets/shell/shown_dock.h"
#include "app/widgets/shell/workbench.h"
#include "app/widgets/what_if/part_menu.h"
#include "model/rules/rule.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace cascade::gui {
namespace {

/// A bar for what each part of the hand was worth, and their sum. A click goes to the part's event.
class WorthBars : public QWidget {
public:
    explicit WorthBars(Workbench& bench) : session_(bench.session()) {
        setObjectName("worth");
        setAccessibleName("What each part was worth");
        connect(&session_.cursor(), &Cursor::rowChanged, this, qOverload<>(&QWidget::update));
        offerToolTip(this, [this](QPoint at) {
            const Share* part = partAt(at);
            return part != nullptr ? about(*part) : QString();
        });
        offerMenu(this, [this, &bench](QMenu& menu, QPoint at) {
            if (const Share* part = partAt(at)) {
                fillMenu(menu, bench, *part);
            }
        });
    }

    void refresh() {
        const Explanation* explanation = session_.explainer().explanation();
        parts_ = explanation != nullptr ? explanation->shares.parts : std::vector<Share>();
        score_ = explanation != nullptr ? explanation->score.value_or(0) : 0;
        QStringList spoken;
        std::transform(parts_.begin(), parts_.end(), std::back_inserter(spoken), about);
        setAccessibleDescription(spoken.join('\n'));
        setFixedHeight(parts_.empty() ? 0 : static_cast<int>(parts_.size() + 1) * rowHeight() + 4);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours& c = colours();
        const QFont bold = scaledFont(font(), 1, true);
        int labels = 0;
        int numbers = QFontMetrics(bold).horizontalAdvance(displayText(grouped(score_)));
        double low = 0;
        double high = 1;
        for (const Share& part : parts_) {
            labels = std::max(
                labels, std::min(width() / 3, fontMetrics().horizontalAdvance(displayText(part.label)) + 2));
            numbers = std::max(numbers, fontMetrics().horizontalAdvance(displayText(grouped(part.points))));
            low = std::min(low, static_cast<double>(part.points));
            high = std::max(high, static_cast<double>(part.points));
        }
        const double scale = std::max(0, width() - labels - numbers - 26) / (high - low);
        const double zero = labels + 12 - low * scale;
        const Cursor& cursor = session_.cursor();
        const int event = cursor.row() < 0 ? -1
                                           : cursor.timeline()
                                                 .rows[static_cast<size_t>(cursor.row())]
                                                 .cells[session_.whatIf().subjectLane()]
                                                 .position;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect row(4, 0, width() - 8, rowHeight());
        for (const Share& part : parts_) {
            if (std::count(part.events.begin(), part.events.end(), static_cast<size_t>(event)) > 0) {
                painter.fillRect(row.adjusted(-4, 0, 4, 0), c.selection);
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(part.points < 0 ? c.caution : c.wash(c.accent, 0.8F));
            painter.drawRoundedRect(
                QRectF(zero, row.top() + 4, static_cast<double>(part.points) * scale, row.height() - 8)
                    .normalized(),
                2, 2);
            painter.setPen(part.points == 0 ? c.quiet : c.text);
            painter.drawText(row, Qt::AlignVCenter,
                             fontMetrics().elidedText(displayText(part.label), Qt::ElideRight, labels));
            painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, displayText(grouped(part.points)));
            row.translate(0, rowHeight());
        }
        painter.fillRect(0, row.top() + 1, width(), 1, c.line);
        painter.setFont(bold);
        painter.setPen(c.score);
        painter.drawText(row.translated(0, 3), Qt::AlignVCenter, "Score");
        painter.drawText(row.translated(0, 3), Qt::AlignVCenter | Qt::AlignRight,
                         displayText(grouped(score_)));
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (const Share* part = partAt(event->pos())) {
            goTo(*part);
        }
    }

private:
    void goTo(const Share& part) {
        if (Cursor& cursor = session_.cursor(); !part.events.empty()) {
            cursor.setRow(rowOfEvent(cursor.timeline(), session_.whatIf().subjectLane(),
                                     static_cast<int>(part.events.back())));
        }
    }

    void fillMenu(QMenu& menu, Workbench& bench, const Share& part) {
        menu.addAction("&Explain", this, [this, &bench, part] {
            goTo(part);
            bench.action("show-why")->trigger();
        });
        addCopyAction(menu, "&Copy What It Was Worth", about(part));
        if (const auto item = itemOf(part.kind, part.slot)) {
            addPartActions(menu, bench, inDraft(session_.whatIf().draft(), *item),
                           part.kind == Share::Kind::Sticker);
        }
    }

    int rowHeight() const { return fontMetrics().height() + 6; }
    const Share* partAt(QPoint point) const {
        const auto index = static_cast<size_t>(point.y() / rowHeight());
        return index < parts_.size() ? &parts_[index] : nullptr;
    }
    static QString about(const Share& part) {
        std::string text = part.label + ": " + grouped(part.points) + " points.";
        if (part.scoreWithout) {
            text += " Without it the hand scores " + grouped(*part.scoreWithout) + ".";
        } else if (part.assumedWithout) {
            text += " The score without it is not known: " + grouped(*part.assumedWithout) +
                    " if the other effects, which have no rule, fire as recorded.";
        }
        return displayText(text);
    }

    Session& session_;
    std::vector<Share> parts_;
    int64_t score_ = 0;
};

/// Explains why a modifier has a bar though it may have no event. Empty if the hand has no modifier.
std::string modifiersSentence(const HandSpec& spec) {
    const auto changesAmounts = [](const Clause& clause) {
        return clause.modifies &&
               (clause.modifies->manner == Manner::Scales || clause.modifies->manner == Manner::Pips);
    };
    std::vector<std::string> ids;
    forEachEffect(spec, [&](Place, size_t, const Effect& effect) {
        if (effect.rule != nullptr && std::ranges::any_of(effect.rule->clauses, changesAmounts)) {
            addOnce(ids, std::string(effect.id.text()));
        }
    });
    return ids.empty() ? ""
                       : "What " + listed(ids) +
                             (ids.size() == 1 ? " changes in other events counts as its own. "
                                              : " change in other events counts as their own. ");
}

void installWorth(Workbench& bench) {
    const WhatIf* whatIf = &bench.session().whatIf();
    const Explainer* explainer = &bench.session().explainer();
    auto* chart = new QWidget;
    QLabel* method = plainLabel({}, &Colours::quiet);
    method->setObjectName("worth-method");
    auto* column = new QVBoxLayout(chart);
    column->setContentsMargins(6, 8, 6, 8);
    auto* bars = new WorthBars(bench);
    column->addWidget(bars);
    column->addWidget(method);
    column->addStretch();
    const auto refresh = [=] {
        bars->refresh();
        const Explanation* explanation = explainer->explanation();
        const CheckedHandPtr subject = whatIf->subject();
        method->setText(explanation != nullptr && !explanation->shares.parts.empty()
                            ? displayText((subject ? modifiersSentence(subject->evaluation.spec()) : "") +
                                          explanation->shares.method)
                            : "There is no score to share out.");
    };
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(chart);
    chart->setBackgroundRole(QPalette::Base);
    QDockWidget* dock = bench.addDock("worth", "Worth", scroller, Qt::RightDockWidgetArea, {"Alt+O"});
    QObject::connect(explainer, &Explainer::changed, chart, onlyWhileShown(dock, refresh));
    addPictureExport(bench, "worth", "&Worth", chart);
}

CASCADE_FEATURE(installWorth, 35)

} // namespace
} // namespace cascade::gui
