#include "app/session/hands/display_text.h"
#include "app/widgets/files/opening.h"
#include "app/widgets/files/recent_paths.h"
#include "app/widgets/shell/status_offer.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace cascade::gui {
namespace {

/// Files and folders are opened; text is pasted.
class DropTarget : public QObject {
public:
    explicit DropTarget(Workbench& bench) : QObject(bench.window()), bench_(bench) {
        bench.window()->setAcceptDrops(true);
        bench.window()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
            return false;
        }
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList files;
        for (const QUrl& url : drop->mimeData()->urls()) {
            if (url.isLocalFile()) {
                files << url.toLocalFile();
            }
        }
        if (files.empty() && (drop->mimeData()->hasUrls() || !drop->mimeData()->hasText())) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            files.empty() ? bench_.session().paste(drop->mimeData()->text().toStdString())
                          : openInWindow(bench_, files);
        }
        return true;
    }

private:
    Workbench& bench_;
};

void addRecentFiles(Workbench& bench) {
    auto* menu = new QMenu(bench.window());
    menu->setObjectName("recent-files");
    bench
        .addAction({.name = "open-recent", .text = "Open &Recent", .menu = Menu::File, .group = 10},
                   [&bench, menu] { menu->popup(bench.window()->geometry().center()); })
        ->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&bench, menu] {
        menu->clear();
        for (const Recent kind : {Recent::Projects, Recent::Files}) {
            if (!menu->isEmpty()) {
                menu->addSeparator();
            }
            for (const QString& path : recentPaths(bench.settings(), kind)) {
                menu->addAction(displayText(path.toStdString()).replace("&", "&&"), menu,
                                [&bench, path] { openInWindow(bench, {path}); });
            }
        }
        if (menu->isEmpty()) {
            menu->addAction("None yet")->setEnabled(false);
        }
    });
    QObject::connect(&bench.session().hands(), &OpenHands::grew, menu, [&bench](HandIndex first) {
        if (first > 0) {
            return;
        }
        for (const std::string& path : bench.session().hands().paths()) {
            noteRecent(bench.settings(), Recent::Files, path);
        }
    });
}

void installFileActions(Workbench& bench) {
    using Needs = ActionSpec::Needs;
    const auto choose = [&bench](QFileDialog::FileMode mode) {
        return [&bench, mode] {
            askAndOpen(bench, "Open",
                       "Hands, rulesets and projects (*.cascade *.jsonl *.json *.ndjson *.gz *.log *.txt "
                       "*.md *.eml);;All files (*)",
                       mode);
        };
    };
    bench.addAction({"open", "&Open…", Menu::File, 10, {QKeySequence::Open}, Glyph::Open},
                    choose(QFileDialog::ExistingFiles));
    bench.addAction({"open-folder", "Open &Folder…", Menu::File, 10, {{"Ctrl+Shift+O"}}},
                    choose(QFileDialog::Directory));
    addRecentFiles(bench);
    bench.addAction({"open-samples", "Open the Sa&mples", Menu::File, 10},
                    [&bench] { openInWindow(bench, {samplesFolder}); });
    bench.addAction({.name = "reload",
                     .text = "Re&load",
                     .menu = Menu::File,
                     .group = 80,
                     .keys = {{"F5"}},
                     .needs = Needs::OpenHands},
                    [&bench] { bench.session().hands().reload(); });
    bench.addAction({"close", "&Close Files", Menu::File, 80, {{"Ctrl+W"}}},
                    [&bench] { bench.session().open({}); });
    bench.addAction({"paste", "&Paste Hands", Menu::Edit, 21, {QKeySequence::Paste}}, [&bench] {
        bench.session().paste(QGuiApplication::clipboard()->text().toStdString());
        bench.showPage(handsPage);
    });
    Session* session = &bench.session();
    QAction* restore =
        addStatusOffer(bench, {"restore-pasted", "Bring Back Pasted Hands", Menu::Edit, 21}, [&bench] {
            bench.session().restorePastes();
            bench.showPage(handsPage);
        });
    QObject::connect(session, &Session::closedPastesChanged, restore,
                     [=] { restore->setEnabled(session->hasClosedPastes()); });
    new DropTarget(bench);
}

CASCADE_FEATURE(installFileActions, 1)

} // namespace
} // namespace cascade::gui
