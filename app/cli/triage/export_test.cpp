#include "app/cli/frame/command.h"
#include "app/tasks/pipeline/find_hand.h"
#include "app/tasks/triage/diagnose_hand.h"
#include "app/tasks/triage/test_export.h"
#include "model/text/spelling.h"
#include "recorder/files/atomic_file.h"

#include <QDir>

namespace cascade::cli {
namespace {

class ExportTestCommand : public Command {
public:
    Usage declare() override {
        Usage usage{"export-test", "Write a Dart test that fails until a hand scores rightly"};
        options_.declareFiles(usage).required = false;
        declareId(usage, id_);
        usage.add("--out", "PATH", "Save it in this folder, named after the bug, or as this .dart file",
                  textInto(out_));
        usage.addFlag("-f,--force", "Replace the file if it exists", force_);
        usage.addFlag("--print-template", "Print the example game's template, to start from", printTemplate_)
            .excludes = "FILE";
        options_.declareFit(usage, allFitOptions);
        usage.footer =
            R"(The test builds the spec and expects the reference's events. So export it with learned rules, or with a
resolver that does not have the bug.

A template is Mustache, and each value in it is a Dart literal:
  name, cause, outcome, specJson      strings; the last is the whole spec, with its run state
  hitCount, softener, mercyCap, engineMomentMinChips, score
  win, bust, loss, push               a section for the outcome
  coded                               a section for a hand with more than flat numbers
  cards                               each with code, rank, suit and a sticker section
  sticker, archetype, houseRules, arcana    each with id, chips, mult, xMult
  events                              each with its fields, map, and a section named after its type
  engine                              a section for a broken law, with metaJson and breaches
  breaches                            each with playedJson, owner, state, right (a list) and law

Examples:
  cascade export-test reports.jsonl --id report-12 --out test
  cascade shrink reports.jsonl --id report-12 | cascade export-test - --template mine.mustache)";
        return usage;
    }

    Exit run(Console& console) override {
        if (printTemplate_) {
            console.print(exampleTestTemplate());
            return Exit::Done;
        }
        if (options_.paths.empty()) {
            console.report({.cause = "FILE is required (see cascade export-test --help)"});
            return Exit::Trouble;
        }
        const auto fit = options_.settleFit(console);
        const auto pass = fit ? options_.makePass(console, Depth::Judge, *fit) : std::nullopt;
        if (!pass) {
            return Exit::Trouble;
        }
        const auto hand = findHand(*pass, id_);
        if (!console.accepts(hand)) {
            return Exit::Trouble;
        }
        const auto test = exportTest(*hand, findingsAmong(*pass, *hand), *fit);
        if (!console.accepts(test)) {
            return Exit::Trouble;
        }
        console.reportAll(test->warnings);
        if (out_.empty()) {
            console.print(test->code);
            return Exit::Done;
        }
        return console.accepts(save(*test, console)) ? Exit::Done : Exit::Trouble;
    }

private:
    OrProblem<void> save(const ExportedTest& test, Console& console) const {
        const QString out = QString::fromStdString(out_);
        const QString file =
            out.endsWith(".dart") ? out : QDir(out).filePath(QString::fromStdString(test.fileName));
        QDir().mkpath(QFileInfo(file).path());
        return saveFile(file.toStdString(), test.code, replaceIf(force_)).map([&] {
            console.printLine(printable("Wrote " + file.toStdString()));
        });
    }

    HandOptions options_;
    std::string id_;
    std::string out_;
    bool force_ = false;
    bool printTemplate_ = false;
};

} // namespace

std::unique_ptr<Command> makeExportTest() { return std::make_unique<ExportTestCommand>(); }

} // namespace cascade::cli
