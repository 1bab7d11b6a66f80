#include "tests/fuzz/fuzzer.h"

#include <QDir>
#include <QFile>
#include <fmt/format.h>

#include <map>

namespace cascade::fuzz {
namespace {

using Fuzzer = void (*)(std::string_view);

std::map<std::string, Fuzzer>& fuzzers() {
    static std::map<std::string, Fuzzer> byName;
    return byName;
}

void runChosenFuzzer(std::string_view input) {
    static const auto chosen = fuzzers().find(qgetenv("CASCADE_FUZZER").toStdString());
    require(chosen != fuzzers().end(), "CASCADE_FUZZER names a fuzzer");
    chosen->second(input);
}

} // namespace

bool registerFuzzer(const char* name, Fuzzer run) noexcept { return fuzzers().emplace(name, run).second; }

void require(bool holds, const char* promise) {
    if (!holds) {
        fmt::print(stderr, "broken promise: {}\n", promise);
        std::abort();
    }
}

} // namespace cascade::fuzz

#ifdef CASCADE_LIBFUZZER
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    cascade::fuzz::runChosenFuzzer({data, size});
    return 0;
}
#else
int main(int argc, char** argv) {
    using namespace cascade::fuzz;
    require(argc == 2, "the one argument is a folder of seeds");
    const QFileInfoList seeds = QDir(QString::fromLocal8Bit(argv[1])).entryInfoList(QDir::Files);
    require(!seeds.empty(), "the folder holds seeds");
    for (const QFileInfo& seed : seeds) {
        QFile file(seed.filePath());
        require(file.open(QIODevice::ReadOnly), "a seed can be read");
        fmt::print(stderr, "{}\n", seed.fileName().toStdString());
        runChosenFuzzer(file.readAll().toStdString());
    }
}
#endif
