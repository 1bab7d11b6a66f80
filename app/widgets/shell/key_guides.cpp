#include "app/widgets/shell/key_guides.h"

#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextBrowser>
#include <QTreeWidget>

namespace cascade::gui {
namespace {

class CommandPalette : public QDialog {
public:
    CommandPalette(const ActionBook& actions, QWidget* parent) : QDialog(parent), actions_(actions) {
        setObjectName("command-palette");
        setWindowTitle("Command Palette");
        sizeDialog(*this, {560, 400});
        query_->setPlaceholderText("Type a command");
        query_->setAccessibleName("Command");
        list_->setAccessibleName("Matching commands");
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setStyleSheet("QTreeView::item { padding: 4px }");
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* column = new QVBoxLayout(this);
        column->addWidget(query_);
        column->addWidget(list_);
        connect(query_, &QLineEdit::textChanged, this, &CommandPalette::search);
        connect(query_, &QLineEdit::returnPressed, this, &CommandPalette::run);
        connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
        search();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0) {
            QDialog::keyPressEvent(event);
        } else if (QTreeWidgetItem* next = list_->topLevelItem(list_->currentIndex().row() + step)) {
            list_->setCurrentItem(next);
        }
    }

private:
    void search() {
        const QStringList words = query_->text().split(' ', Qt::SkipEmptyParts);
        list_->clear();
        for (const ActionBook::Entry& entry : actions_.entries()) {
            const auto inTitle = [&](const QString& word) {
                return entry.title().contains(word, Qt::CaseInsensitive);
            };
            if (entry.action->isEnabled() && entry.action->isVisible() &&
                std::all_of(words.begin(), words.end(), inTitle)) {
                auto* item = new QTreeWidgetItem(list_, {entry.title(), entry.keys()});
                item->setData(0, Qt::UserRole, entry.spec.name);
                item->setForeground(1, colours().quiet);
                item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            }
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    void run() {
        if (const QTreeWidgetItem* item = list_->currentItem()) {
            accept();
            QMetaObject::invokeMethod(actions_.find(item->data(0, Qt::UserRole).toString()),
                                      &QAction::trigger, Qt::QueuedConnection);
        }
    }

    const ActionBook& actions_;
    QLineEdit* query_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void showCommandPalette(const ActionBook& actions, QWidget* parent) {
    auto* palette = new CommandPalette(actions, parent);
    palette->setAttribute(Qt::WA_DeleteOnClose);
    palette->open();
}

void showShortcutSheet(const ActionBook& actions, QWidget* parent) {
    std::array<QString, 2> columns;
    QString menu;
    for (const ActionBook::Entry& entry : actions.entries()) {
        if (entry.keys().isEmpty()) {
            continue;
        }
        QString& column = columns[entry.spec.menu < Menu::Go ? 0 : 1];
        if (const QString own = entry.title().section(" › ", 0, 0); std::exchange(menu, own) != own) {
            column += "<tr><td style='padding-top:8px'><b>" + own + "</b></td></tr>";
        }
        column += QString("<tr><td>%1</td><td style='padding-left:16px;color:%2'>%3</td></tr>")
                      .arg(entry.title().section(" › ", 1).toHtmlEscaped(), colours().accent.name(),
                           entry.keys().toHtmlEscaped());
    }

    auto* text = new QTextBrowser;
    text->setObjectName("shortcut-sheet");
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(14);
    text->setHtml(
        QString("<table width='100%'><tr><td><table>%1</table></td><td><table>%2</table></td></tr></table>")
            .arg(columns[0], columns[1]));
    showToRead(parent, "Keyboard Shortcuts", "Keyboard shortcuts",
               "The Menu key or Shift+F10 shows what can be done with the chosen row.", text, {820, 720});
}

} // namespace cascade::gui
