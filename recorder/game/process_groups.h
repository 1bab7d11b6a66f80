#pragma once

#include "recorder/game/shell_command.h"

#include <cstdint>

class QProcess;

namespace cascade {

/// Gives the group, by which all that the shell starts can be ended with it; 0 if it did not start. It does
/// not get our signals, so until it is forgotten it is ended if one of them ends us.
int64_t startInOwnGroup(QProcess& process, const ShellCommand& command);
void forgetGroup(int64_t group);
/// Kills all of its processes. 0 is no group.
void endGroup(int64_t group);

} // namespace cascade
