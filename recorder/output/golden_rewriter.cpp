#include "recorder/output/golden_rewriter.h"

#include "recorder/files/other_writer.h"
#include "recorder/files/read_file.h"
#include "recorder/input/block_decoder.h"
#include "recorder/output/golden_splice.h"
#include "recorder/output/hand_writer.h"

#include <QFile>

namespace cascade {
namespace {

/// Copies the file's own bytes around each changed record, so whatever else it holds is kept.
class TextRewriter : public GoldenRewriter {
public:
    TextRewriter(std::string path, FileStamp asRead) : path_(std::move(path)), asRead_(asRead) {}

    OrProblem<void> take(const Block& block, std::span<const NewGolden> goldens, bool) override {
        for (const auto& [index, track] : goldens) {
            const RecordSpan& span = block.spans[index];
            const std::string_view record = std::string_view(block.bytes).substr(span.offset, span.length);
            auto replaced =
                open()
                    .and_then([&] { return copyUpTo(static_cast<qint64>(block.offset) + span.offset); })
                    .and_then([&] { return passOver(record); });
            if (!replaced) {
                return replaced;
            }
            std::ignore = output_->write(withGolden(record, *track));
        }
        return {};
    }

    OrProblem<void> commit() override {
        if (!output_) {
            return {};
        }
        return copyUpTo(input_->size()).and_then([&] { return requireNoOtherWriter(path_); }).and_then([&] {
            input_->close();
            return output_->commit();
        });
    }

private:
    OrProblem<void> open() {
        if (output_) {
            return {};
        }
        return openForReading(path_)
            .and_then([&](std::unique_ptr<QFile> input) {
                input_ = std::move(input);
                return AtomicFile::create(path_, Existing::Replace, asRead_);
            })
            .map([&](AtomicFile output) { output_ = std::move(output); });
    }

    OrProblem<void> copyUpTo(qint64 end) {
        constexpr qint64 mostAtOnce = 1 << 20;
        while (input_->pos() < end) {
            const QByteArray bytes = input_->read(std::min(mostAtOnce, end - input_->pos()));
            if (bytes.isEmpty()) {
                return changedMeanwhile();
            }
            std::ignore = output_->write({bytes.data(), static_cast<size_t>(bytes.size())});
        }
        return {};
    }

    OrProblem<void> passOver(std::string_view record) {
        const bool same = input_->read(static_cast<qint64>(record.size())).toStdString() == record;
        return same ? OrProblem<void>() : changedMeanwhile();
    }

    tl::unexpected<Problem> changedMeanwhile() const {
        return problemWith(path_, "changed while it was being blessed, so it was left alone");
    }

    std::string path_;
    FileStamp asRead_;
    std::unique_ptr<QFile> input_;
    std::optional<AtomicFile> output_;
};

/// Decodes each hand afresh, since checking may have filled in numbers that were not recorded.
class WholeRewriter : public GoldenRewriter {
public:
    WholeRewriter(const std::string& path, HandFormat format, FileStamp asRead)
        : path_(path), writer_(HandWriter::create(path, Existing::Replace, format, asRead)) {}

    OrProblem<void> take(const Block& block, std::span<const NewGolden> goldens, bool damaged) override {
        changed_ |= !goldens.empty();
        decoder_.open(block);
        auto next = goldens.begin();
        for (size_t index = 0; index < block.count && writer_ && !damaged; ++index) {
            decoder_.decode(index, decoded_);
            damaged = decoded_.error.has_value();
            Hand& hand = decoded_.hand;
            const NewGolden* golden = next != goldens.end() && next->index == index ? &*next++ : nullptr;
            if (damaged || (golden != nullptr && !golden->track)) {
                continue;
            }
            if (golden != nullptr) {
                hand.original = hand.original.empty() ? "" : withGolden(hand.original, *golden->track);
                hand.addTrack(TrackId::Golden) = *golden->track;
            }
            std::ignore = (*writer_)->add(hand);
        }
        decoder_.takeWarnings();
        if (damaged) {
            return problemWith(path_,
                               "is damaged, so it was left alone; save what is whole with cascade repair");
        }
        return {};
    }

    void add(const Hand& hand) override {
        changed_ = true;
        std::ignore = writer_.and_then([&](const auto& writer) { return writer->add(hand); });
    }

    OrProblem<void> commit() override {
        if (!changed_) {
            return {};
        }
        return writer_.and_then([&](const auto& writer) {
            return requireNoOtherWriter(path_).and_then([&] { return writer->commit(); });
        });
    }

private:
    std::string path_;
    OrProblem<std::unique_ptr<HandWriter>> writer_;
    BlockDecoder decoder_;
    ReadHand decoded_;
    bool changed_ = false;
};

} // namespace

std::unique_ptr<GoldenRewriter> GoldenRewriter::forFormat(HandFormat format, const std::string& path,
                                                          FileStamp asRead, bool reshapes) {
    if (format == HandFormat::Replay || reshapes) {
        return std::make_unique<WholeRewriter>(path, format, asRead);
    }
    return std::make_unique<TextRewriter>(path, asRead);
}

} // namespace cascade
