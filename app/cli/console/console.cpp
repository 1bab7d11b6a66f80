#include "app/cli/console/console.h"

#include "model/text/spelling.h"

#include <QByteArray>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace cascade::cli {
namespace {

using namespace std::chrono_literals;

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0 && qgetenv("TERM") != "dumb"; }

Paint paintFor(std::FILE* stream) { return {isTerminal(stream) && qEnvironmentVariableIsEmpty("NO_COLOR")}; }

// A failed write sets the stream's error flag, which `flush` reads.
void write(std::FILE* stream, std::string_view text) {
    std::ignore = std::fwrite(text.data(), 1, text.size(), stream);
}

} // namespace

std::string Paint::operator()(Tone tone, std::string_view text) const {
    constexpr std::array codes{"", "1", "2", "32", "1;31", "33", "34", "35"};
    if (!enabled || tone == Tone::Plain || text.empty()) {
        return std::string(text);
    }
    return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<size_t>(tone)], text);
}

Console::Console()
    : outPaint_(paintFor(stdout)), errorPaint_(paintFor(stderr)), errorIsTerminal_(isTerminal(stderr)),
      nextProgress_(std::chrono::steady_clock::now() + 500ms) {}

Console::~Console() { clearProgress(); }

void Console::print(std::string_view text) {
    if (!text.empty()) {
        clearProgress();
        write(stdout, text);
    }
}

void Console::remark(std::string_view text) {
    flush();
    write(stderr, std::string(text) + "\n");
}

void Console::report(const Problem& problem) {
    remark(fmt::format("{} {}",
                       problem.isError() ? errorPaint_(Tone::Bad, "error:")
                                         : errorPaint_(Tone::Caution, "warning:"),
                       printable(problem.text())));
}

void Console::reportAll(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        report(problem);
    }
}

void Console::progress(uint64_t done, uint64_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (!errorIsTerminal_ || now < nextProgress_) {
        return;
    }
    nextProgress_ = now + 100ms;
    if (total == 0) {
        write(stderr, fmt::format("\r{} MiB read", done >> 20U));
    } else {
        constexpr uint64_t width = 40;
        const uint64_t percent = std::min<uint64_t>(100, done * 100 / total);
        write(stderr,
              fmt::format("\r[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width, percent));
    }
    progressShown_ = true;
}

bool Console::confirm() {
    return std::ranges::all_of(toConfirm_, [this](const auto& holds) { return accepts(holds()); });
}

bool Console::flush() {
    clearProgress();
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

void Console::clearProgress() {
    if (progressShown_) {
        write(stderr, "\r\x1b[K");
        progressShown_ = false;
    }
}

} // namespace cascade::cli
