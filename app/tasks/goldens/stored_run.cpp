#include "app/tasks/goldens/stored_run.h"

#include "model/runs/pairing.h"
#include "recorder/input/input_files.h"

#include <QFileInfo>

#include <cstring>
#include <numeric>

namespace cascade {
namespace {

constexpr size_t spanColumns = 5;

/// Column by column and as steps from the span before, which leaves little but the lengths.
QByteArray packSpans(const std::vector<RecordSpan>& spans) {
    const size_t count = spans.size();
    std::vector<uint64_t> columns(count * spanColumns);
    RecordSpan before;
    for (size_t i = 0; i < count; ++i) {
        columns[i] = spans[i].offset - before.offset - before.length;
        columns[count + i] = spans[i].length;
        columns[2 * count + i] = spans[i].line - before.line;
        columns[3 * count + i] = spans[i].column;
        columns[4 * count + i] = static_cast<uint64_t>(spans[i].fault);
        before = spans[i];
    }
    QByteArray packed = qCompress(reinterpret_cast<const uchar*>(columns.data()),
                                  std::ssize(columns) * qsizetype{sizeof(uint64_t)}, 1);
    packed.squeeze();
    return packed;
}

std::vector<RecordSpan> unpackSpans(const QByteArray& packed, size_t count) {
    std::vector<uint64_t> columns(count * spanColumns);
    std::memcpy(columns.data(), qUncompress(packed).constData(), columns.size() * sizeof(uint64_t));
    std::vector<RecordSpan> spans(count);
    RecordSpan before;
    for (size_t i = 0; i < count; ++i) {
        before = spans[i] = {before.offset + before.length + static_cast<uint32_t>(columns[i]),
                             static_cast<uint32_t>(columns[count + i]), before.line + columns[2 * count + i],
                             static_cast<uint32_t>(columns[3 * count + i]),
                             static_cast<SpanFault>(columns[4 * count + i])};
    }
    return spans;
}

} // namespace

StoredRun::StoredRun(const Pass& pass, ProblemRelay& problems) {
    std::vector<Problem> emptyFolders;
    const std::vector<std::string> files = expandFolders(pass.paths, emptyFolders);
    problems.relay(emptyFolders);
    if (pass.source) {
        take(*pass.source, pass, problems);
    }
    for (const std::string& file : files) {
        stamps_.push_back(stampOf(file));
        if (const auto source = openHands(file)) {
            take(**source, pass, problems);
        } else {
            problems.relay({source.error()});
        }
    }
}

void StoredRun::take(BlockSource& source, const Pass& pass, ProblemRelay& problems) {
    for (Block block; !isCancelled(pass) && source.next(block);) {
        problems.relay(std::exchange(block.problems, {}));
        if (block.count >= noHand - size_) {
            return problems.relay({{.place = std::string(block.file.text()),
                                    .cause = "takes the run past the limit of 4,294,967,294 hands"}});
        }
        if (block.count == 0) {
            continue;
        }
        block.fieldMap = pass.settings.fieldMap;
        hasReplay_ |= block.format == HandFormat::Replay;
        QByteArray packed = block.spans.empty() ? QByteArray() : packSpans(block.spans);
        block.spans.clear();
        if (block.rereadable) {
            block.bytes.clear();
        }
        entries_.push_back({size_, block, std::move(packed)});
        size_ += static_cast<uint32_t>(block.count);
    }
}

size_t StoredRun::blockOf(uint32_t hand) const {
    const auto after = std::partition_point(entries_.begin(), entries_.end(),
                                            [&](const Entry& entry) { return entry.first <= hand; });
    return static_cast<size_t>(after - entries_.begin()) - 1;
}

Origin StoredRun::originOf(uint32_t hand) const {
    const Entry& entry = entries_[blockOf(hand)];
    return {.file = entry.block.file, .ordinal = entry.block.firstOrdinal + (hand - entry.first)};
}

StoredRun::Stamp StoredRun::stampOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return {path, file.size(), file.lastModified()};
}

std::optional<std::string> StoredRun::changedFile() const {
    for (const Stamp& stamp : stamps_) {
        if (stamp != stampOf(stamp.path)) {
            return stamp.path;
        }
    }
    return std::nullopt;
}

void RunReader::load(size_t block, std::optional<size_t> only) {
    const StoredRun::Entry& entry = run_.entries_[block];
    block_ = entry.block;
    if (!entry.packedSpans.isEmpty()) {
        block_.spans = unpackSpans(entry.packedSpans, block_.count);
    }
    wholeBlock_ = only ? std::nullopt : std::optional(block);
    if (only) {
        RecordSpan span = block_.spans[*only];
        block_.offset += std::exchange(span.offset, 0);
        block_.length = span.length;
        block_.firstOrdinal += *only;
        block_.count = 1;
        block_.spans = {span};
    }
    loaded_ = block_.reload();
    if (loaded_) {
        decoder_.open(block_);
    }
}

void RunReader::read(std::span<const uint32_t> hands, std::span<Evaluation> into) {
    constexpr size_t worthTheWholeBlock = 8;
    std::vector<uint32_t> order(hands.size());
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.begin(), order.end(), [&](uint32_t a, uint32_t b) { return hands[a] < hands[b]; });
    for (size_t i = 0; i < order.size(); ++i) {
        const uint32_t hand = hands[order[i]];
        const size_t block = run_.blockOf(hand);
        const StoredRun::Entry& entry = run_.entries_[block];
        const size_t ahead = i + worthTheWholeBlock;
        const bool alone = block != wholeBlock_ && entry.block.rereadable && !entry.packedSpans.isEmpty() &&
                           (ahead >= order.size() || hands[order[ahead]] >= entry.first + entry.block.count);
        if (block != wholeBlock_) {
            load(block, alone ? std::optional<size_t>(hand - entry.first) : std::nullopt);
        }
        Evaluation& evaluation = into[order[i]];
        if (loaded_) {
            decoder_.decode(alone ? 0 : hand - entry.first, evaluation);
        } else {
            evaluation = {{.error = HandError{"", loaded_.error().cause}}};
            evaluation.hand.origin = run_.originOf(hand);
        }
    }
}

} // namespace cascade
