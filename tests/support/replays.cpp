#include "tests/support/replays.h"

#include "app/tasks/pipeline/pipeline.h"
#include "recorder/input/input_files.h"
#include "recorder/json/hand_json.h"
#include "recorder/replay/chunk_encoder.h"
#include "recorder/replay/frame.h"
#include "recorder/replay/replay_index.h"

namespace cascade::testing {

std::vector<std::string> ReadBack::records() const { return mapped(hands, handJson); }

std::string ReadBack::ids() const {
    std::string all;
    for (const Hand& hand : hands) {
        all += (all.empty() ? "" : " ") + hand.displayName();
    }
    return all;
}

ReadBack readBack(const std::string& bytes) {
    ReadBack read;
    Pass pass{.source = openHandsInText(bytes, "text"), .depth = Depth::Decode, .threads = 1};
    pass.onProblem = [&](const Problem& problem) {
        (problem.isError() ? read.errors : read.warnings) += problem.text() + "\n";
    };
    runBlocks(pass, [&] {
        return BlockSteps{[&](const Evaluation& evaluation) {
                              if (!evaluation.error) {
                                  read.hands.push_back(evaluation.hand);
                              }
                          },
                          [](Block&) {}};
    });
    return read;
}

std::string reportBodyOf(const std::string& lines) {
    // Qt puts the length in front of its zlib stream.
    return qCompress(QByteArray::fromStdString(lines)).mid(4).toBase64().toStdString();
}

QString plainAnswer(int mult) {
    return QString(
               R"({"events": [{"type": "PipScore", "addChips": 10}, {"type": "PipScore", "addChips": 9}, )"
               R"({"type": "HandArchetypeScore", "addChips": 10, "addMult": %1}, {"type": "FinalScore", "score": %2}]})")
        .arg(mult)
        .arg(29 * mult);
}

QString resolverAnswering(const QString& answer) {
    return "while read -r spec; do echo '" + answer + "'; done";
}

std::string plainRecord(const std::string& id) {
    // (10 + 9 + 10) chips × 11 mult.
    return R"({"id":")" + id +
           R"(","spec":{"cards":["KS","9H"],"archetype":{"id":"stand","chips":10,"mult":11.0},"mercyCap":100.0,)"
           R"("engineMomentMinChips":100},"harness":{"score":319}})"
           "\n";
}

std::vector<Hand> dealtHands(size_t count, uint64_t seed) {
    std::mt19937_64 random(seed);
    std::vector<Hand> hands(count);
    for (size_t i = 0; i < count; ++i) {
        hands[i].id = "hand-" + std::to_string(i);
        hands[i].spec = randomSpec(random);
        hands[i].addTrack(TrackId::Harness) = healthyHarness(hands[i].spec);
    }
    return hands;
}

std::string replayOf(const std::vector<Hand>& hands, size_t perChunk) {
    std::string bytes = replay::FileHeader{.hands = hands.size()}.bytes();
    replay::IndexBuilder index;
    replay::ChunkEncoder encoder;
    for (const Hand& hand : hands) {
        encoder.add(hand);
        if (encoder.hands() == perChunk || &hand == &hands.back()) {
            const replay::PackedChunk chunk = encoder.takeChunk();
            const std::string frame = replay::framesOf(chunk.payloads(), index.hands(), chunk.hands);
            index.addChunk(frame.size(), chunk.hands);
            bytes += frame;
        }
    }
    return bytes + index.closingFrames();
}

} // namespace cascade::testing
