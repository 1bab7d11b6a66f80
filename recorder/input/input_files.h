#pragma once

#include "recorder/files/read_file.h"
#include "recorder/input/block.h"

namespace cascade {

/// Replaces each folder by the files of hands in and below it, in name order, following links. The other
/// files are counted in a warning. What cannot be looked at adds a Problem.
std::vector<std::string> expandFolders(const std::vector<std::string>& paths, std::vector<Problem>& problems);

/// Under any name, also as standard input or inside a folder.
bool isAmongInputs(const std::string& path, const std::vector<std::string>& inputs);

/// Opens a file of hands, or standard input, in whichever format its content shows.
OrProblem<std::unique_ptr<BlockSource>> openHands(const std::string& path);
/// The same for a file that `openForReading` has opened, and that nothing has been read from.
std::unique_ptr<BlockSource> openHandsIn(std::unique_ptr<QFile> file, const std::string& path);
/// Reads nothing away from `file`.
bool holdsReplay(QFile& file);
/// Hands that are not in a file, such as the clipboard's. `name` stands for the file in messages.
std::unique_ptr<BlockSource> openHandsInText(const std::string& text, std::string_view name);

} // namespace cascade
