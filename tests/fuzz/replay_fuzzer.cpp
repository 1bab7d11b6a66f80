#include "recorder/input/block_decoder.h"
#include "recorder/input/input_files.h"
#include "recorder/json/hand_json.h"
#include "recorder/replay/chunk_encoder.h"
#include "recorder/replay/chunk_scanner.h"
#include "tests/fuzz/exercise_hand.h"
#include "tests/fuzz/fuzzer.h"

#include <QBuffer>

#include <algorithm>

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
    // Text in memory is never sought in, as a file is.
    QBuffer file;
    file.setData(input.data(), std::ssize(input));
    file.open(QIODevice::ReadOnly);
    replay::ChunkScanner scanner(file);
    scanner.passOverPictures();
    while (const auto chunk = scanner.next()) {
        require(chunk->offset + chunk->length <= input.size(), "a chunk lies within its file");
    }
}

/// One chunk, past its checksums and compression: a byte for the number of hands, then the message. After a
/// sync marker comes that of its pictures.
CASCADE_FUZZER(chunk) {
    if (input.size() <= sizeof(uint64_t)) {
        return;
    }
    const size_t hands = static_cast<unsigned char>(input[0]);
    const auto messageOf = [](std::string_view bytes) {
        replay::Message message(bytes.size() / sizeof(uint64_t));
        std::ranges::copy(bytes.substr(0, message.size() * sizeof(uint64_t)),
                          reinterpret_cast<char*>(message.data()));
        return message;
    };
    const std::string_view rest = input.substr(1);
    const size_t marker = rest.find(replay::syncMarker);
    const std::string_view pictures =
        marker != std::string_view::npos ? rest.substr(marker + replay::syncMarker.size()) : "";
    HandParser parser;
    replay::ChunkDecoder decoder(parser);
    replay::ChunkDecoder second(parser);
    replay::ChunkEncoder encoder;
    decoder.open(replay::ChunkMessages{messageOf(rest.substr(0, marker)), messageOf(pictures)}, hands);
    Hand hand;
    Hand again;
    for (size_t i = hands; i-- > 0;) {
        if (!decoder.decode(i, hand)) {
            continue;
        }
        encoder.add(hand);
        second.open(encoder.takeMessages(), 1);
        require(second.decode(0, again) && handJson(again) == handJson(hand), "a hand survives being stored");
        exerciseHand(hand);
    }
}

} // namespace cascade::fuzz
