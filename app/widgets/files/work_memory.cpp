#include "app/widgets/files/work_memory.h"

#include "app/session/left_work.h"
#include "app/tasks/options/project_file.h"

#include <QFileInfo>
#include <QTimer>

namespace cascade::gui {
namespace {

/// Keeps the settings up to date with what is open: soon after each change, so that a crash loses little.
class WorkMemory : public QObject {
public:
    explicit WorkMemory(Workbench& bench) : QObject(bench.window()), bench_(bench) {
        constexpr int soonMs = 2000;
        setObjectName("work-memory");
        soon_.setSingleShot(true);
        soon_.setInterval(soonMs);
        Session& session = bench.session();
        connect(&soon_, &QTimer::timeout, this, &WorkMemory::write);
        connect(&session.cursor(), &Cursor::rowChanged, &soon_, qOverload<>(&QTimer::start));
        connect(&session.hands(), &OpenHands::loaded, this, [this] {
            noteFit();
            write();
        });
        bench.addCloseGuard([this] {
            noteFit();
            write();
            return true;
        });
    }

    static WorkMemory& of(Workbench& bench) {
        return *static_cast<WorkMemory*>(bench.window()->findChild<QObject*>("work-memory"));
    }

    void write() {
        const GameFit& fit = bench_.session().hands().fit();
        if (project_ == fit.projectPath) {
            work_.noteHands(bench_.session());
            work_.page = bench_.currentPage();
            work_.write(bench_.settings(), fit.projectPath);
        }
    }

    /// False if none of its files is there any more.
    bool goBackTo(const LeftWork& work) {
        work_ = work;
        std::vector<std::string> paths;
        for (const QString& file : work.files) {
            if (QFileInfo::exists(file)) {
                paths.push_back(file.toStdString());
            } else {
                complainOnceLoaded(
                    {.place = file.toStdString(), .cause = "was open last time, but is no longer there"});
            }
        }
        if (paths.empty()) {
            return false;
        }
        bench_.session().resume(std::move(paths), work.place());
        bench_.showPage(work.page);
        return true;
    }

    /// Options that no longer work must not leave the window unable to open anything.
    void tryFit(const OrProblem<GameFit>& fit) {
        OpenHands* hands = &bench_.session().hands();
        const auto doWithout = [this, hands](Problem problem) {
            problem.cause += ". Last time’s game settings are not in use";
            complainOnceLoaded(problem);
            hands->setFit({});
        };
        if (!fit) {
            return doWithout(fit.error());
        }
        const auto refusal = connect(hands, &OpenHands::refused, this, doWithout, Qt::SingleShotConnection);
        connect(
            hands, &OpenHands::loaded, this, [refusal] { disconnect(refusal); }, Qt::SingleShotConnection);
        hands->setFit(*fit);
    }

private:
    void noteFit() {
        const GameFit& fit = bench_.session().hands().fit();
        const QJsonObject members = projectMembers(fit);
        const bool moved = std::exchange(project_, fit.projectPath) != fit.projectPath;
        work_.noteFit(fit, std::exchange(members_, members) != members || moved);
    }

    /// Loading begins by dismissing the window's complaint.
    void complainOnceLoaded(const Problem& problem) {
        connect(
            &bench_.session().hands(), &OpenHands::loaded, this,
            [this, problem] { bench_.complain(problem); }, Qt::SingleShotConnection);
    }

    Workbench& bench_;
    LeftWork work_;
    /// Of the fit that `work_` has noted.
    std::optional<std::string> project_;
    QJsonObject members_;
    QTimer soon_;
};

void installWorkMemory(Workbench& bench) { new WorkMemory(bench); }

CASCADE_FEATURE(installWorkMemory, 93)

} // namespace

void resumeWork(Workbench& bench, const std::string& project) {
    const std::string path = project.empty() ? LeftWork::lastProject(bench.settings()) : project;
    const LeftWork work = LeftWork::read(bench.settings(), path);
    WorkMemory& memory = WorkMemory::of(bench);
    memory.tryFit(work.fit(path));
    memory.goBackTo(work);
}

void switchToProject(Workbench& bench, const std::string& path) {
    GameFit fit;
    if (const auto applied = applyProject(path, allFitOptions, fit); !applied) {
        return bench.complain(applied.error());
    }
    WorkMemory& memory = WorkMemory::of(bench);
    memory.write();
    const LeftWork work = LeftWork::read(bench.settings(), fit.projectPath);
    const bool same = fit.projectPath == bench.session().hands().fit().projectPath;
    bench.session().hands().setFit(std::move(fit));
    if (!same || bench.session().hands().empty()) {
        memory.goBackTo(work);
    }
}

} // namespace cascade::gui
