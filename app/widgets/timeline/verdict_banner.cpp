#include "app/widgets/timeline/verdict_banner.h"

#include "app/session/hands/message_text.h"
#include "model/words/verdict_words.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace cascade::gui {
namespace {

/// A stranger's text of any length must leave room for the stage. The tooltip has all of it.
void showBriefly(QLabel* label, const QString& text) {
    constexpr qsizetype mostCharacters = 420;
    showOrHide(label, shortened(text, mostCharacters));
    label->setToolTip(text.size() > mostCharacters ? plainToolTip(text.left(10 * mostCharacters))
                                                   : QString());
}

} // namespace

VerdictBanner::VerdictBanner(Workbench& bench) : bench_(bench) {
    name_->setObjectName("hand-name");
    name_->setFont(scaledFont(font(), 1, true));
    sentence_->setObjectName("verdict");
    sentence_->setFont(scaledFont(font(), 1.15));
    sentence_->setAlignment(Qt::AlignTop);
    notes_->setObjectName("verdict-notes");
    badge_->setObjectName("verdict-badge");
    advice_->setObjectName("calibrate-advice");
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* adviceRow = new QHBoxLayout(advice_);
    adviceRow->setContentsMargins({});
    adviceRow->addWidget(plainLabel("Most hands diverge, so the ruleset is more likely wrong than the game.",
                                    &Colours::caution),
                         1);
    auto* calibrate = new QPushButton("Learn the Rules");
    adviceRow->addWidget(calibrate);
    auto* title = new QHBoxLayout;
    title->setSpacing(12);
    title->addWidget(name_);
    title->addWidget(details_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(48, 7, 12, 6);
    column->setSpacing(3);
    column->addLayout(title);
    column->addWidget(sentence_);
    auto* noted = new QHBoxLayout;
    noted->setSpacing(8);
    noted->addWidget(badge_, 0, Qt::AlignTop);
    noted->addWidget(notes_, 1);
    column->addLayout(noted);
    column->addWidget(warnings_);
    column->addWidget(advice_);

    connect(calibrate, &QPushButton::clicked, this, [this] { bench_.action("calibrate")->trigger(); });
    connect(&bench.session().cursor(), &Cursor::timelineChanged, this, &VerdictBanner::refresh);
    connect(&bench.session().cursor(), &Cursor::notesChanged, this, &VerdictBanner::refresh);
    connect(&bench.session().hands(), &OpenHands::loaded, this, &VerdictBanner::refreshAdvice);
    connect(&bench.session().hands(), &OpenHands::reset, this, &VerdictBanner::refreshAdvice);
    refresh();
    refreshAdvice();
}

void VerdictBanner::refreshAdvice() { advice_->setVisible(bench_.session().hands().tally().mostDiverge()); }

void VerdictBanner::refresh() {
    const Cursor& cursor = bench_.session().cursor();
    const Evaluation* shown = cursor.hand();
    const bool blank = shown == nullptr || (cursor.unsaved() && shown->hand.spec.cards.empty());
    status_ = blank ? Status::Unchecked : shown->verdict.status;
    QStringList details;
    QStringList notes;
    QStringList warnings;
    if (shown != nullptr) {
        const Hand& hand = shown->hand;
        for (size_t i = 0; hand.meta && i < std::min<size_t>(hand.meta->entries.size(), 12); ++i) {
            const auto& [key, value] = hand.meta->entries[i];
            const QString text = displayText(value).left(400);
            details.insert(key == "note" ? 0 : details.size(),
                           key == "note" ? "“" + text + "”" : displayText(key) + " " + text);
        }
        details << (cursor.unsaved() ? "not saved" : displayText(hand.origin.text()).section('/', -1));
        for (const Problem& warning : warningsAbout(*shown)) {
            warnings << messageText("Warning: " + warning.cause + ".");
        }
        if (warnings.size() > 1) {
            details << warnings.mid(1);
        }
    }
    Annotation badged;
    for (const auto& entry : cursor.annotations()) {
        if (!entry.second.badge.empty()) {
            badged = entry.second;
        }
        if (!entry.second.note.empty()) {
            notes.insert(entry.second.badge.empty() ? notes.size() : 0, displayText(entry.second.note));
        }
    }
    name_->setText(shown != nullptr ? displayText(shown->hand.displayName()).left(400) : "No hand");
    name_->setToolTip(plainToolTip(name_->text()));
    details_->setText(details.join("  ·  "));
    details_->setToolTip(plainToolTip(details.join('\n')));
    showBriefly(sentence_,
                !blank ? messageText(sentenceOf(*shown))
                : cursor.unsaved()
                    ? "Type its cards and effects under What If, such as: 5S poly 6H KD twenty-one tower"
                    : "Choose a hand from the list.");
    badge_->say(displayText(badged.badge), &Colours::good, displayText(badged.badgeMeaning));
    showBriefly(notes_, notes.join('\n'));
    // Most verdicts take two lines, or one and a note; keeping room for that stops the stage from jumping.
    sentence_->setMinimumHeight(notes.empty() ? 2 * sentence_->fontMetrics().lineSpacing() + 4 : 0);
    showBriefly(warnings_, warnings.value(0));
    update();
}

void VerdictBanner::paintEvent(QPaintEvent* /*event*/) {
    const Colours& c = colours();
    const QColor ink = c.*statusColour(status_);
    QPainter painter(this);
    painter.fillRect(rect(), c.wash(ink, status_ == Status::Agrees ? 0.06F : 0.09F));
    painter.fillRect(0, height() - 1, width(), 1, c.wash(ink, 0.3F));
    statusIcon(status_).paint(&painter, QRect(12, 11, 26, 26));
}

} // namespace cascade::gui
