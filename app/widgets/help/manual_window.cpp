#include "app/widgets/help/manual_view.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>

namespace cascade::gui {
namespace {

constexpr auto firstManualPage = "window.md";

/// The manual's pages beside the one being read. It stays open while the user works.
class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* parent) : QDialog(parent) {
        setObjectName("manual-window");
        setWindowTitle("Cascade Manual");
        search_->setObjectName("manual-search");
        search_->setPlaceholderText("Search");
        search_->setAccessibleName("Search the manual");
        search_->setClearButtonEnabled(true);
        pages_->setObjectName("manual-pages");
        pages_->setAccessibleName("Pages of the manual");
        pages_->setFrameShape(QFrame::NoFrame);
        pages_->setWordWrap(true);
        pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        pages_->setStyleSheet("QListView { background: transparent } QListView::item { padding: 3px }");
        listPages();
        QToolButton* back = iconButton(glyphIcon(Glyph::Back), "Back");
        back->setObjectName("manual-back");
        back->setShortcut(QKeySequence::Back);
        back->setEnabled(false);
        auto* side = new QWidget;
        side->setFixedWidth(fontMetrics().averageCharWidth() * 36);
        auto* grid = new QGridLayout(side);
        grid->addWidget(back, 0, 0);
        grid->addWidget(search_, 0, 1);
        grid->addWidget(pages_, 1, 0, 1, 2);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(side);
        row->addWidget(view_, 1);

        connect(back, &QToolButton::clicked, view_, &QTextBrowser::backward);
        connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(view_, &QTextBrowser::sourceChanged, this, &ManualWindow::markPage);
        connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
            if (page != nullptr && page->data(fileRole) != view_->source().fileName()) {
                view_->showPage(page->data(fileRole).toString());
                view_->find(search_->text());
            }
        });
        connect(search_, &QLineEdit::textChanged, this, &ManualWindow::narrow);
        connect(search_, &QLineEdit::returnPressed, this, [this] { view_->find(search_->text()); });
        sizeDialog(*this, {1040, 760});
        search_->setFocus();
        show();
        view_->showPage(firstManualPage);
    }

private:
    static constexpr int fileRole = Qt::UserRole;
    static constexpr int textRole = Qt::UserRole + 1;

    void listPages() {
        for (const QFileInfo& entry : QDir(manualFolder).entryInfoList({"*.md"})) {
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
                const QString text = QString::fromUtf8(file.readAll());
                auto* page =
                    new QListWidgetItem(text.section('\n', 0, 0).remove('#').remove('`').trimmed(), pages_);
                page->setData(fileRole, entry.fileName());
                page->setData(textRole, text);
            }
        }
        pages_->sortItems();
    }

    void markPage(const QUrl& source) {
        for (int row = 0; row < pages_->count(); ++row) {
            if (pages_->item(row)->data(fileRole) == source.fileName()) {
                pages_->setCurrentRow(row);
            }
        }
    }

    void narrow(const QString& words) {
        for (int row = pages_->count() - 1; row >= 0; --row) {
            QListWidgetItem* page = pages_->item(row);
            page->setHidden(!page->data(textRole).toString().contains(words, Qt::CaseInsensitive));
        }
        for (int row = 0; row < pages_->count() && pages_->isRowHidden(pages_->currentRow()); ++row) {
            if (!pages_->isRowHidden(row)) {
                pages_->setCurrentRow(row);
            }
        }
        view_->moveCursor(QTextCursor::Start);
        view_->find(words);
    }

    QLineEdit* search_ = new QLineEdit;
    QListWidget* pages_ = new QListWidget;
    ManualView* view_ = new ManualView;
};

void installManual(Workbench& bench) {
    bench.addAction({"manual", "&Manual", Menu::Help, 5, {{"Shift+F1"}}},
                    [&bench, window = static_cast<ManualWindow*>(nullptr)]() mutable {
                        window = window != nullptr ? window : new ManualWindow(bench.window());
                        window->show();
                        window->raise();
                        window->activateWindow();
                    });
}

CASCADE_FEATURE(installManual, 3)

} // namespace
} // namespace cascade::gui
