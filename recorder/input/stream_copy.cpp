#include "recorder/input/stream_copy.h"

#include "recorder/input/input_files.h"

#include <QFileInfo>

namespace cascade {
namespace {

/// Its blocks must not be looked for in the stream again.
class CopiedSource : public BlockSource {
public:
    explicit CopiedSource(std::unique_ptr<BlockSource> copy) : copy_(std::move(copy)) {}

    bool next(Block& block) override {
        const bool more = copy_->next(block);
        block.rereadable = false;
        return more;
    }
    void fillBlocks() override { copy_->fillBlocks(); }

private:
    std::unique_ptr<BlockSource> copy_;
};

} // namespace

bool isStream(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return path == standardInput || (file.exists() && !file.isFile() && !file.isDir());
}

StreamCopy::StreamCopy(std::string path) : path_(std::move(path)) {
    state_ = openForReading(path_).and_then([&](const std::unique_ptr<QFile>& stream) -> OrProblem<void> {
        constexpr qint64 atOnce = qint64{1} << 20U;
        bool copied = file_.open();
        for (QByteArray more; copied && !(more = stream->read(atOnce)).isEmpty();) {
            copied = file_.write(more) == more.size();
        }
        if (stream->error() != QFile::NoError) {
            return problemWith(path_, "cannot be read: " + stream->errorString().toStdString());
        }
        if (!copied || !file_.flush()) {
            return problemWith(path_, "cannot be copied to the temporary folder: " +
                                          file_.errorString().toStdString());
        }
        // Only now does the file get a name, which must not happen in two threads at once.
        std::ignore = file_.fileName();
        return {};
    });
}

OrProblem<std::unique_ptr<BlockSource>> StreamCopy::open() const {
    return state_.and_then([&] { return openForReading(file_.fileName().toStdString()); })
        .map([&](std::unique_ptr<QFile> copy) -> std::unique_ptr<BlockSource> {
            return std::make_unique<CopiedSource>(openHandsIn(std::move(copy), path_));
        });
}

} // namespace cascade
