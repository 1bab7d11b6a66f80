#include "app/widgets/files/opening.h"
#include "app/widgets/files/recent_paths.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QPushButton>

namespace cascade::gui {
namespace {

/// A name over a quiet line, as one button.
class WelcomeRow : public QPushButton {
public:
    WelcomeRow(const QString& title, const QString& detail) : title_(title), detail_(detail) {
        setAccessibleName(title);
        setAccessibleDescription(detail);
        setToolTip(plainToolTip(detail));
        setAutoDefault(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }
    QSize sizeHint() const override { return {0, 2 * fontMetrics().height() + 16}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours& c = colours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? c.accent : c.line);
        painter.setBrush(underMouse() ? c.selection : c.base);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const QRect area = rect().adjusted(12, 7, -12, -7);
        painter.setPen(c.quiet);
        painter.drawText(area, Qt::AlignBottom,
                         fontMetrics().elidedText(detail_, Qt::ElideMiddle, area.width()));
        painter.setPen(c.text);
        painter.setFont(scaledFont(font(), 1, true));
        painter.drawText(area, Qt::AlignTop,
                         painter.fontMetrics().elidedText(title_, Qt::ElideMiddle, area.width()));
    }

private:
    QString title_;
    QString detail_;
};

/// What shows while nothing is open: ways to start, and what was open lately.
class WelcomePage : public QWidget {
public:
    explicit WelcomePage(Workbench& bench) : bench_(bench) {
        setObjectName("welcome");
        auto* card = new QWidget;
        card->setMaximumWidth(fontMetrics().averageCharWidth() * 128);
        auto* centred = new QHBoxLayout(this);
        centred->addStretch(1);
        centred->addWidget(card, 100, Qt::AlignVCenter);
        centred->addStretch(1);

        auto* icon = new QLabel;
        icon->setPixmap(applicationIcon().pixmap(52));
        auto* title = new QGridLayout;
        title->setHorizontalSpacing(14);
        title->setVerticalSpacing(0);
        title->setColumnStretch(1, 1);
        title->addWidget(icon, 0, 0, 2, 1);
        title->addWidget(headingLabel("Cascade", 2), 0, 1);
        title->addWidget(
            plainLabel("See where a hand’s score went wrong: in the golden, the harness or the UI."), 1, 1);
        auto* grid = new QGridLayout(card);
        grid->setHorizontalSpacing(24);
        grid->setVerticalSpacing(4);
        grid->addLayout(title, 0, 0, 1, 2);
        grid->addLayout(waysToStart(), 1, 0);
        grid->addLayout(recent_, 1, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
        recent_->setSpacing(5);
        connect(&bench.session().hands(), &OpenHands::loaded, this, &WelcomePage::listRecent);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { listRecent(); }

private:
    static QLabel* sectionTitle(const QString& text) {
        QLabel* label = plainLabel(text, &Colours::quiet);
        label->setContentsMargins(2, 8, 0, 0);
        return label;
    }

    QLayout* waysToStart() {
        auto* column = new QVBoxLayout;
        column->setSpacing(5);
        column->addWidget(sectionTitle("Start"));
        for (const auto& [action, title, help] :
             {std::tuple{"open-samples", "Try the samples", "Healthy hands, and a bug of each kind"},
              {"open", "Open files…", "Replays or JSON; or drop them on this window"},
              {"open-project", "Open a project…", "A cascade.json, with your game’s rules and resolver"},
              {"paste", "Paste hands", "JSON or a player’s report, from the clipboard"},
              {"new-hand", "Type in a hand", "For a report that is only a screenshot"},
              {"record", "Record a game…", "Check hands live, as they are played"}}) {
            auto* row = new WelcomeRow(title, help);
            row->setObjectName(QString("welcome-") + action);
            connect(row, &QPushButton::clicked, bench_.action(action), &QAction::trigger);
            column->addWidget(row);
            if (focusProxy() == nullptr) {
                setFocusProxy(row);
            }
        }
        column->addStretch();
        return column;
    }

    void listRecent() {
        constexpr int mostProjects = 2;
        constexpr int mostRows = 5;
        const QStringList projects = recentPaths(bench_.settings(), Recent::Projects).mid(0, mostProjects);
        const QStringList files =
            recentPaths(bench_.settings(), Recent::Files).mid(0, mostRows - projects.size());
        if (!isVisible() ||
            (std::exchange(listed_, projects + files) == projects + files && recent_->count() > 0)) {
            return;
        }
        while (const std::unique_ptr<QLayoutItem> old{recent_->takeAt(0)}) {
            delete old->widget();
        }
        if (!projects.empty()) {
            addRecent("Recent projects", "welcome-project-", projects);
        }
        addRecent("Recent files", "welcome-file-", files);
        if (files.empty()) {
            recent_->addWidget(sectionTitle("What you open will be listed here."));
        }
        recent_->addStretch();
    }

    void addRecent(const QString& title, const QString& name, const QStringList& paths) {
        recent_->addWidget(sectionTitle(title));
        for (const QString& path : paths) {
            auto* row =
                new WelcomeRow(recentName(path), displayText(QDir::toNativeSeparators(path).toStdString()));
            row->setObjectName(name + QString::number(paths.indexOf(path)));
            connect(row, &QPushButton::clicked, this, [this, path] { openInWindow(bench_, {path}); });
            recent_->addWidget(row);
        }
    }

    Workbench& bench_;
    QVBoxLayout* recent_ = new QVBoxLayout;
    QStringList listed_;
};

void installWelcomePage(Workbench& bench) { bench.setWelcome(new WelcomePage(bench)); }

// Last, since it offers the actions of others.
CASCADE_FEATURE(installWelcomePage, 1000)

} // namespace
} // namespace cascade::gui
