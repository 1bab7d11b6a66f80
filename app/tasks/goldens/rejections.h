#pragma once

#include "app/tasks/goldens/run_comparison.h"

#include <map>

namespace cascade {

/// The changes to some goldens that a reviewer has turned down. They are kept in the notes beside the
/// goldens, each until its cause is gone.
class Rejections {
public:
    /// `goldenPaths` are the files or folders that hold the goldens.
    static OrProblem<Rejections> load(const std::vector<std::string>& goldenPaths);

    /// None unless it was rejected.
    std::optional<std::string> commentOn(const ChangeCause& cause) const;
    /// These save at once, and keep what others have saved meanwhile. No comment lifts the rejection.
    OrProblem<void> set(const ChangeCause& cause, const std::optional<std::string>& comment);
    /// Lifts those whose cause the comparison no longer has, and returns their titles. It has to be of all
    /// the goldens.
    OrProblem<std::vector<std::string>> forgetWhatIsGone(const RunComparison& comparison);

private:
    struct Rejection {
        std::string title;
        /// The key of the effect that changed, if one did.
        std::string effect;
        bool explained = false;
        std::string comment;
    };
    static bool isOf(const std::string& key, const Rejection& rejection, const ChangeCause& cause);
    OrProblem<void> update(const std::function<void()>& edit);

    std::string path_;
    /// By the key of the cause.
    std::map<std::string, Rejection> all_;
};

} // namespace cascade
