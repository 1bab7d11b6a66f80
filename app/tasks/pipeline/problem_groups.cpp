#include "app/tasks/pipeline/problem_groups.h"

#include "app/tasks/pipeline/find_hand.h"

#include <QRegularExpression>

#include <map>

namespace cascade {

std::vector<ProblemGroup> groupByCause(const std::vector<Problem>& problems, Problem::Severity severity) {
    std::vector<ProblemGroup> groups;
    std::map<std::pair<std::string_view, std::string_view>, size_t> positions;
    for (const Problem& problem : problems) {
        if (problem.severity == severity) {
            const auto [at, fresh] = positions.try_emplace({problem.field, problem.cause}, groups.size());
            ++(fresh ? groups.emplace_back(ProblemGroup{problem}) : groups[at->second]).count;
        }
    }
    return groups;
}

bool isOfOneRecord(const Problem& problem) {
    static const QRegularExpression position(R"([:#]\d+( \(|$))");
    return QString::fromStdString(problem.place).contains(position);
}

std::vector<Origin> recordsLike(const Pass& pass, const Problem& problem) {
    const auto alike = [&](const Problem& other) {
        return other.field == problem.field && other.cause == problem.cause;
    };
    return originsWhere(pass, [&](const Evaluation& record) {
        return record.hand.origin.text() == problem.place ||
               (record.error ? alike(problemOf(record)) : std::ranges::any_of(warningsAbout(record), alike));
    });
}

} // namespace cascade
