#include "app/tasks/options/approval.h"
#include "app/tasks/options/project_file.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cascade::gui {
namespace {

void askToRunResolver(Workbench& bench) {
    const GameFit asked = bench.session().hands().fit();
    auto* dialog = new QDialog(bench.window());
    dialog->setObjectName("resolver-approval");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* command = new QPlainTextEdit(displayText(asked.unapprovedResolver));
    command->setObjectName("resolver-command");
    command->setAccessibleName("The command");
    command->setReadOnly(true);
    command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command->setTabChangesFocus(true);
    const std::string home = resolverHome(asked);
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->addWidget(command, 1);
    layout->addWidget(
        plainLabel("It can do anything that you can, so allow it only if you trust where it came from. "
                   "Until then, hands are checked without the game’s resolver."));
    QDialogButtonBox* buttons =
        frameDialog(*dialog, "Run This Resolver?",
                    home == asked.projectPath ? "This project asks to run a command"
                                              : "Last time’s resolver is a command",
                    (home == asked.projectPath ? "" : "It runs in ") + displayText(home), body);
    QPushButton* allow = buttons->addButton("&Allow and Run", QDialogButtonBox::AcceptRole);
    allow->setObjectName("allow-resolver");
    allow->setAutoDefault(false);
    QPushButton* decline = buttons->addButton("&Not Now", QDialogButtonBox::RejectRole);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&bench, asked, home] {
        if (const auto saved = approve(home, asked.unapprovedResolver); !saved) {
            return bench.complain(saved.error());
        }
        GameFit fit = asked;
        trustResolver(fit);
        bench.session().hands().setFit(fit);
    });
    decline->setDefault(true);
    decline->setFocus();
    sizeDialog(*dialog, {620, 260});
    dialog->open();
}

void installResolverApproval(Workbench& bench) {
    QAction* ask = bench.addAction({"allow-resolver", "A&llow the Resolver…", Menu::Tools, 80},
                                   [&bench] { askToRunResolver(bench); });
    ask->setEnabled(false);
    const auto follow = [&bench, ask, last = std::pair<std::string, std::string>()]() mutable {
        const GameFit& fit = bench.session().hands().fit();
        ask->setEnabled(!fit.unapprovedResolver.empty() && fit.resolverCommand.empty());
        const std::pair question(fit.projectPath, fit.unapprovedResolver);
        if (std::exchange(last, question) != question && ask->isEnabled()) {
            askToRunResolver(bench);
        }
    };
    // Queued, so that the window is there to be asked in.
    QObject::connect(&bench.session().hands(), &OpenHands::reset, ask, follow, Qt::QueuedConnection);
}

CASCADE_FEATURE(installResolverApproval, 92)

} // namespace

} // namespace cascade::gui
