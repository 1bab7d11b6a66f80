#include "app/tasks/options/project_file.h"
#include "app/widgets/look/dialog_frame.h"
#include "app/widgets/look/labels.h"
#include "app/widgets/look/page_parts.h"
#include "app/widgets/look/text_box.h"
#include "app/widgets/shell/workbench.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cascade::gui {
namespace {

bool awaitsItsResolver(const GameFit& fit) {
    return !fit.unapprovedResolver.empty() && fit.resolverCommand.empty();
}

QWidget* commandToRead(const QString& title, const QString& name, const std::string& text) {
    return titled(headingLabel(title, 1), codeBox(name, title, displayText(text)));
}

void askToRunResolver(Workbench& bench) {
    const GameFit asked = bench.session().hands().fit();
    QDialog* dialog = newDialog(bench.window(), "resolver-approval");
    const bool resolves = awaitsItsResolver(asked);
    const bool both = resolves && !asked.unapprovedBuild.empty();
    const std::string home = resolves ? resolverHome(asked) : asked.projectPath;
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    if (resolves) {
        layout->addWidget(commandToRead("The resolver", "resolver-command", asked.unapprovedResolver), 1);
    }
    if (!asked.unapprovedBuild.empty()) {
        layout->addWidget(commandToRead("The build, which runs now and whenever a source is saved",
                                        "build-command", asked.unapprovedBuild),
                          1);
    }
    layout->addWidget(
        plainLabel(QString("A command can do anything that you can, so allow it only if you trust where it "
                           "came from. Until then, ") +
                   (resolves ? "hands are checked without the game’s resolver." : "the game is not built.")));
    QDialogButtonBox* buttons = frameDialog(
        *dialog, both ? "Run These Commands?" : (resolves ? "Run This Resolver?" : "Run This Build?"),
        home == asked.projectPath
            ? (both ? "This project asks to run two commands" : "This project asks to run a command")
            : "Last time’s resolver is a command",
        (home == asked.projectPath ? "" : "It runs in ") + displayText(home), body);
    QPushButton* allow = buttons->addButton("&Allow and Run", QDialogButtonBox::AcceptRole);
    allow->setObjectName("allow-resolver");
    allow->setAutoDefault(false);
    QPushButton* decline = buttons->addButton("&Not Now", QDialogButtonBox::RejectRole);
    QObject::connect(dialog, &QDialog::accepted, dialog, [&bench, asked, resolves] {
        GameFit fit = asked;
        // Only what was shown is approved.
        if (!resolves) {
            fit.unapprovedResolver.clear();
        }
        if (const auto saved = approveCommands(fit); !saved) {
            return bench.complain(saved.error());
        }
        bench.session().hands().setFit(fit);
    });
    decline->setDefault(true);
    decline->setFocus();
    sizeDialog(*dialog, {620, both ? 380 : 280});
    dialog->open();
}

void installResolverApproval(Workbench& bench) {
    QAction* ask = bench.addAction({"allow-resolver", "A&llow the Resolver…", Menu::Tools, 80},
                                   [&bench] { askToRunResolver(bench); });
    ask->setEnabled(false);
    const auto follow = [&bench, ask, last = std::array<std::string, 3>()]() mutable {
        const GameFit& fit = bench.session().hands().fit();
        ask->setEnabled(awaitsItsResolver(fit) || !fit.unapprovedBuild.empty());
        ask->setText(awaitsItsResolver(fit) || !ask->isEnabled() ? "A&llow the Resolver…"
                                                                 : "A&llow the Build…");
        const std::array question{fit.projectPath, fit.unapprovedResolver, fit.unapprovedBuild};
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
