#include "recorder/input/block_decoder.h"
#include "recorder/replay/frame.h"
#include "recorder/replay/replay_index.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <set>

namespace cascade::testing {

/// A replay of four chunks with three hands each.
class DamageTest : public QObject {
    Q_OBJECT

    static constexpr size_t perChunk = 3;
    std::vector<std::string> records_;
    std::string whole_;
    /// Of the four chunks, the index and the end frame.
    std::vector<size_t> starts_;

    /// The hands of each chunk that lies wholly outside the bytes from `first` up to `last`.
    std::vector<std::string> outside(size_t first, size_t last) const {
        std::vector<std::string> kept;
        for (size_t i = 0; i < records_.size(); ++i) {
            if (starts_[i / perChunk + 1] <= first || starts_[i / perChunk] >= last) {
                kept.push_back(records_[i]);
            }
        }
        return kept;
    }

    /// Around the edges of every header, field and payload, and at seeded places between.
    std::set<size_t> places() const {
        std::set<size_t> all{1, 11, 12, 14, 16, 24, whole_.size() - 1};
        for (const size_t start : starts_) {
            all.insert({start - 1, start, start + 1, start + 7, start + 8, start + 9, start + 10, start + 12,
                        start + 16, start + 24, start + 32, start + 39, start + 40, start + 41});
        }
        std::mt19937_64 random(3);
        for (int i = 0; i < 60; ++i) {
            all.insert(1 + random() % (whole_.size() - 1));
        }
        return all;
    }

private slots:
    void initTestCase() {
        const std::vector<Hand> hands = dealtHands(4 * perChunk);
        records_ = ReadBack{hands}.records();
        whole_ = replayOf(hands, perChunk);
        for (size_t at = 0; (at = whole_.find(replay::syncMarker, at + 1)) != std::string::npos;) {
            starts_.push_back(at);
        }
        QCOMPARE(starts_.size(), 6U);
        QCOMPARE(readBack(whole_).errors, "");
    }

    void aCutAnywhereIsNoticedAndKeepsEveryWholeChunk() {
        for (const size_t length : places()) {
            const ReadBack read = readBack(whole_.substr(0, length));
            VERIFY_CONTAINS(read.errors, "cut short");
            QCOMPARE(read.records(), outside(length, whole_.size()));
        }
    }

    void aFlippedBitAnywhereIsNoticedAndCostsOnlyItsChunk() {
        for (const size_t at : places()) {
            std::string bytes = whole_;
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << (at % 8)));
            const ReadBack read = readBack(bytes);
            VERIFY_CONTAINS(read.errors, "damaged");
            QCOMPARE(read.records(), outside(at, at + 1));
        }
    }

    void bytesTakenOutOfAChunkDoNotCostTheNextOne() {
        const size_t at = starts_[1] + 60;
        const ReadBack read = readBack(std::string(whole_).erase(at, 100));
        QCOMPARE(read.records(), outside(at, at + 100));
    }

    void theMissingHandsAreNamed() {
        VERIFY_CONTAINS(readBack(whole_.substr(0, starts_[2])).errors, "hands 7 to 12 are missing");
        VERIFY_CONTAINS(readBack(whole_.substr(0, starts_[1]) + whole_.substr(starts_[2])).errors,
                        "hands 4 to 6 are missing");
        VERIFY_CONTAINS(readBack(whole_.substr(0, starts_[4])).errors, "no hands are missing");
        VERIFY_CONTAINS(readBack(whole_ + "trailing").errors, "no hands are missing");
    }

    void aRecordingThatWasNeverClosedIsNotDamaged() {
        const std::string live =
            replay::FileHeader{.live = true}.bytes() + whole_.substr(starts_[0], starts_[4] - starts_[0]);
        const ReadBack read = readBack(live);
        QCOMPARE(read.records(), records_);
        QCOMPARE(read.errors, "");
        VERIFY_CONTAINS(read.warnings, "recorder was killed");
        VERIFY_CONTAINS(readBack(live.substr(0, live.size() - 1)).errors,
                        "any hands after hand 9 are missing");
    }

    void aNewerFormatIsNotGuessedAt() {
        const ReadBack read =
            readBack(replay::FileHeader{.minimumReader = replay::formatVersion + 1}.bytes() +
                     whole_.substr(starts_[0]));
        QVERIFY(read.hands.empty());
        VERIFY_CONTAINS(read.errors, "needs a newer version of Cascade");
    }

    void theIndexReachesAnyChunkWithoutReadingTheOthers() {
        const Workspace space;
        std::string bytes = whole_;
        bytes[starts_[0] + 50] ^= 1;
        const std::string path = space.write("run.cascade", bytes).toStdString();
        const auto chunks = replay::readIndex(path).value();
        std::vector<Block> blocks;
        for (const replay::IndexedChunk& chunk : chunks) {
            blocks.push_back({.file = Name(path),
                              .offset = chunk.offset,
                              .length = chunk.length,
                              .firstOrdinal = chunk.firstOrdinal,
                              .count = chunk.count,
                              .format = HandFormat::Replay});
        }
        QCOMPARE(blocks.size(), 4U);
        QVERIFY(!blocks[0].reload());
        QVERIFY(blocks[3].reload());
        BlockDecoder decoder;
        Evaluation evaluation;
        decoder.open(blocks[3]);
        decoder.decode(1, evaluation);
        QCOMPARE(evaluation.hand.displayName(), "hand-10");
        QCOMPARE(evaluation.hand.origin.ordinal, 10U);
        QVERIFY(!replay::readIndex(space.write("cut.cascade", whole_.substr(0, starts_[5])).toStdString()));
    }
};

CASCADE_SUITE(DamageTest)

} // namespace cascade::testing

#include "damage_test.moc"
