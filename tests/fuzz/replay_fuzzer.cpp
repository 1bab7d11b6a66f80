#include "recorder/input/block_decoder.h"
#include "recorder/input/input_files.h"
#include "recorder/json/hand_json.h"
#include "recorder/replay/chunk_encoder.h"
#include "tests/fuzz/exercise_hand.h"
#include "tests/fuzz/fuzzer.h"

#include <cstring>

namespace cascade::fuzz {

/// A whole file, in whichever format it looks like: frames, resynchronising, reports and logs.
CASCADE_FUZZER(replay) {
    const auto source = openHandsInText(std::string(input), "fuzz");
    BlockDecoder decoder;
    Evaluation evaluation;
    for (Block block; source->next(block);) {
        decoder.open(block);
        for (size_t i = 0; i < block.count; ++i) {
            decoder.decode(i, evaluation);
        }
    }
}

/// One chunk, past its checksums and compression: a byte for the number of hands, then the message.
CASCADE_FUZZER(chunk) {
    if (input.size() <= sizeof(uint64_t)) {
        return;
    }
    const size_t hands = static_cast<unsigned char>(input[0]);
    replay::Message message((input.size() - 1) / sizeof(uint64_t));
    std::memcpy(message.data(), input.data() + 1, message.size() * sizeof(uint64_t));
    HandParser parser;
    replay::ChunkDecoder decoder(parser);
    replay::ChunkDecoder second(parser);
    replay::ChunkEncoder encoder;
    decoder.open(std::move(message), hands);
    Hand hand;
    Hand again;
    for (size_t i = hands; i-- > 0;) {
        if (!decoder.decode(i, hand)) {
            continue;
        }
        encoder.add(hand);
        second.open(encoder.takeMessage(), 1);
        require(second.decode(0, again) && handJson(again) == handJson(hand), "a hand survives being stored");
        exerciseHand(hand);
    }
}

} // namespace cascade::fuzz
