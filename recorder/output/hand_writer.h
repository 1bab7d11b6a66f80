#pragma once

#include "model/hand/hand.h"
#include "recorder/files/atomic_file.h"
#include "recorder/input/hand_format.h"

namespace cascade {

/// JSON Lines for "-", .jsonl, .json and .ndjson; a replay for any other name.
HandFormat formatForName(const std::string& path);

/// Encoded hands on their way to a HandWriter. Batches of 1,024 hands, or a multiple, are the
/// quickest, since all their work is done side by side; any size gives a compact file.
class HandBatch {
public:
    /// What the writer of each format keeps here.
    struct Content {
        Content() = default;
        Content(const Content&) = delete;
        Content& operator=(const Content&) = delete;
        virtual ~Content() = default;
    };

    /// Null while the batch is empty.
    template <class Kind> Kind* find() const { return static_cast<Kind*>(content_.get()); }
    template <class Kind> Kind& get() {
        if (!content_) {
            content_ = std::make_unique<Kind>();
        }
        return *find<Kind>();
    }
    void clear() { content_.reset(); }

private:
    std::unique_ptr<Content> content_;
};

/// Writes hands as they were recorded, each with its embedded ruleset, in constant memory.
/// A file appears only at `commit`. A ruleset is written from its `original`.
class HandWriter {
public:
    /// "-" is standard output. Without a `format` the name decides. `asRead` is as for AtomicFile.
    static OrProblem<std::unique_ptr<HandWriter>> create(const std::string& path, Existing existing,
                                                         std::optional<HandFormat> format = {},
                                                         std::optional<FileStamp> asRead = {});
    HandWriter() = default;
    HandWriter(const HandWriter&) = delete;
    HandWriter& operator=(const HandWriter&) = delete;
    virtual ~HandWriter() = default;

    /// The slow half, for many threads at once, each with a batch of its own.
    virtual void encode(const Hand& hand, HandBatch& batch) const = 0;
    /// The quick half, for one thread at a time. Empties `batch`. After a failure every later call
    /// fails too, so it is enough to look at `commit`.
    virtual OrProblem<void> append(HandBatch& batch) = 0;
    /// Both halves, for one hand.
    virtual OrProblem<void> add(const Hand& hand) = 0;
    virtual OrProblem<void> commit() = 0;
};

/// A whole file of a few hands, in the format that its name says.
OrProblem<void> saveHands(std::span<const Hand> hands, const std::string& path, Existing existing);

} // namespace cascade
