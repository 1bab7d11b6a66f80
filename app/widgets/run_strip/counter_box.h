#pragma once

#include "app/session/played_run/played_run.h"

#include <QComboBox>

namespace cascade::gui {

/// Which counter of the run to chart. Until the user picks one in that run, it is the one whose broken step
/// is nearest; in a run with none, the one picked last.
class CounterBox : public QComboBox {
public:
    CounterBox();

    void follow(const std::shared_ptr<const PlayedRun>& run, size_t position);
    /// Empty for no chart.
    std::string chosen() const;

private:
    void listCounters();
    void select(const std::string& name);

    std::shared_ptr<const PlayedRun> run_;
    /// By item.
    std::vector<std::string> names_;
    std::string picked_;
    std::optional<uint64_t> pickedInRun_;
};

} // namespace cascade::gui
