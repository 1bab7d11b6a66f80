#pragma once

#include "app/tasks/goldens/rejections.h"
#include "app/tasks/triage/run_triage.h"

/// Summaries for a pull request's comment or a job's page: the causes, who gains and who loses, and one
/// example each.
namespace cascade {

/// A stranger's text, so that Markdown and the HTML in it show it as it is.
std::string asMarkdownText(std::string_view text);

std::string changesMarkdown(const RunComparison& comparison, const Rejections& rejections = {});
/// `notChecked` is the line of the terminal's summary.
std::string triageMarkdown(const TriageRun& run, const std::string& notChecked);
/// It reads the hands again, to find the causes. The profile of `pass` is settled, and `goldenPaths` is where
/// its goldens are.
std::string checkMarkdown(Pass pass, const CheckTally& tally, bool passed,
                          const std::vector<std::string>& goldenPaths);

} // namespace cascade
