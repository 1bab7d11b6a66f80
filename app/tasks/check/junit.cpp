#include "app/tasks/check/junit.h"

#include "model/text/spelling.h"
#include "model/words/verdict_words.h"

#include <QDir>
#include <QXmlStreamWriter>
#include <fmt/format.h>

namespace cascade {
namespace {

/// Always the same length, so that the real counts can overwrite the first ones.
std::string suiteOpening(uint64_t tests, uint64_t failures, uint64_t errors, uint64_t skipped) {
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n{:<160}\n",
        fmt::format(
            R"(<testsuite name="cascade" tests="{}" failures="{}" errors="{}" skipped="{}" time="0">)", tests,
            failures, errors, skipped));
}

/// `printable` leaves none of the characters that XML forbids.
void appendCase(std::string& cases, std::string_view file, std::string_view name, const char* outcome,
                std::string_view message) {
    const auto text = [](std::string_view raw) { return QString::fromStdString(printable(raw)); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", text(file));
    xml.writeAttribute("name", text(name));
    // Hands are not timed, but reporters add up times and show NaN without one.
    xml.writeAttribute("time", "0");
    if (outcome != nullptr) {
        xml.writeStartElement(outcome);
        xml.writeAttribute("message", text(message));
        xml.writeCharacters(text(message));
        xml.writeEndElement();
    }
    xml.writeEndElement();
    cases.append(bytes.constData(), static_cast<size_t>(bytes.size())).push_back('\n');
}

} // namespace

OrProblem<JunitReport> JunitReport::create(const std::string& path) {
    QDir().mkpath(QFileInfo(QString::fromStdString(path)).path());
    return AtomicFile::create(path, Existing::Replace).map([](AtomicFile file) {
        JunitReport report(std::move(file));
        report.write(suiteOpening(0, 0, 0, 0));
        return report;
    });
}

JunitReport::Case JunitReport::caseOf(const Evaluation& evaluation) {
    constexpr std::array<const char*, statusNames.size()> outcomes{nullptr, "failure", "skipped", "error"};
    const char* outcome = outcomes[static_cast<size_t>(evaluation.verdict.status)];
    return {evaluation.hand.origin, evaluation.hand.displayName(), outcome,
            outcome != nullptr ? sentenceOf(evaluation) : ""};
}

void JunitReport::append(std::span<const Case> cases) {
    std::string xml;
    for (const Case& own : cases) {
        std::string name = own.name;
        while (!names_.insert(std::hash<std::string>()(name)).second) {
            name += " (" + own.origin.text() + ")";
        }
        appendCase(xml, own.origin.file.text(), name, own.outcome, own.message);
    }
    write(xml);
}

// A failed write fails the commit too.
void JunitReport::write(std::string_view xml) { std::ignore = file_.write(xml); }

OrProblem<void> JunitReport::commit(const CheckTally& tally, uint64_t otherErrors) {
    std::string ending;
    const uint64_t inputFailed = otherErrors > 0 || tally.checked() == 0 ? 1 : 0;
    if (inputFailed > 0) {
        appendCase(ending, "cascade", "input", "error",
                   otherErrors > 0 ? "Some input could not be read." : "Nothing could be checked.");
    }
    write(ending + "</testsuite>\n</testsuites>\n");
    file_.rewind();
    write(suiteOpening(tally.hands() + inputFailed, tally.count(Status::Diverged),
                       tally.count(Status::Error) + inputFailed, tally.count(Status::Unchecked)));
    return file_.commit();
}

} // namespace cascade
