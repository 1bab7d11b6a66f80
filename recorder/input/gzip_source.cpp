#include "recorder/input/gzip_source.h"

#include "model/scoring/limits.h"
#include "recorder/input/file_head.h"

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <utility>

namespace cascade {
namespace {

/// Even one hand, repeated over and over, packs less than this. A bomb packs a thousand to one.
constexpr uint64_t mostExpansion = 300;

class GzipDevice : public QIODevice {
public:
    explicit GzipDevice(std::unique_ptr<QIODevice> packed) : packed_(std::move(packed)) {
        constexpr int gzipWrapper = 16;
        status_ = inflateInit2(&stream_, gzipWrapper + MAX_WBITS);
        QIODevice::open(ReadOnly);
    }
    ~GzipDevice() override { inflateEnd(&stream_); }

    bool isSequential() const override { return true; }
    /// Why the bytes ended early; else empty.
    const std::string& failure() const { return failure_; }
    bool pastLimit() const {
        return unpacked_ > limits::recordBytes + mostExpansion * (taken_ - stream_.avail_in);
    }

protected:
    qint64 readData(char* data, qint64 size) override {
        qint64 given = 0;
        while (given < size && failure_.empty() && hasInput()) {
            given += unpackInto(data + given, std::min(size - given, step));
        }
        return given;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    static constexpr qint64 step = qint64{64} << 10U;

    bool hasInput() {
        if (stream_.avail_in == 0) {
            input_ = packed_->read(step);
            stream_.next_in = reinterpret_cast<const Bytef*>(input_.constData());
            stream_.avail_in = static_cast<uInt>(input_.size());
            taken_ += stream_.avail_in;
        }
        if (stream_.avail_in == 0 && status_ != Z_STREAM_END) {
            failure_ = "is a gzip file that was cut short, so its end is missing";
        }
        return stream_.avail_in > 0;
    }

    qint64 unpackInto(char* data, qint64 size) {
        // Packed files may be joined, as by `gzip >>`.
        if (status_ == Z_STREAM_END) {
            inflateReset(&stream_);
        }
        stream_.next_out = reinterpret_cast<Bytef*>(data);
        stream_.avail_out = static_cast<uInt>(size);
        status_ = inflate(&stream_, Z_NO_FLUSH);
        const qint64 got = size - stream_.avail_out;
        unpacked_ += static_cast<uint64_t>(got);
        if (status_ != Z_OK && status_ != Z_STREAM_END) {
            failure_ = fmt::format("is a damaged gzip file ({}), so its hands may be wrong or missing",
                                   stream_.msg != nullptr ? stream_.msg : zError(status_));
        } else if (pastLimit()) {
            failure_ =
                fmt::format("expands past the limit of {} times its size; if you trust it, unpack it first",
                            mostExpansion);
        }
        return got;
    }

    std::unique_ptr<QIODevice> packed_;
    QByteArray input_;
    z_stream stream_{};
    int status_ = Z_OK;
    uint64_t taken_ = 0;
    uint64_t unpacked_ = 0;
    std::string failure_;
};

class GzipSource : public BlockSource {
public:
    GzipSource(std::unique_ptr<GzipDevice> device, Name file, const SourceMaker& open)
        : device_(*device), file_(file), inner_(open(std::move(device))) {}

    bool next(Block& block) override {
        if (!device_.pastLimit() && inner_->next(block)) {
            gaveAny_ = true;
            return true;
        }
        const bool failed = !device_.failure().empty();
        if (std::exchange(ended_, true) || (gaveAny_ && !failed)) {
            return false;
        }
        const std::string place(file_.text());
        block = {
            .file = file_,
            .rereadable = false,
            .problems = {failed ? Problem{.place = place, .cause = device_.failure()} : noHandsIn(file_)}};
        return true;
    }
    void fillBlocks() override { inner_->fillBlocks(); }

private:
    /// `inner_` owns it.
    const GzipDevice& device_;
    Name file_;
    std::unique_ptr<BlockSource> inner_;
    bool gaveAny_ = false;
    bool ended_ = false;
};

} // namespace

bool isGzip(QIODevice& device) { return device.peek(2) == "\x1F\x8B"; }

std::unique_ptr<QIODevice> gunzipped(std::unique_ptr<QIODevice> packed) {
    return std::make_unique<GzipDevice>(std::move(packed));
}

std::unique_ptr<BlockSource> gzipSource(std::unique_ptr<QIODevice> packed, Name file,
                                        const SourceMaker& open) {
    auto device = std::make_unique<GzipDevice>(std::move(packed));
    // A bomb is then known before it has cost a million errors, one for each of its first lines.
    device->peek(2 * qint64{limits::recordBytes});
    return std::make_unique<GzipSource>(std::move(device), file, open);
}

} // namespace cascade
