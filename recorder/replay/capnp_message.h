#pragma once

#include "recorder/replay/chunk_format.h"
#include "recorder/replay/compression.h"

#include <QtGlobal>
#include <capnp/serialize.h>
#include <replay.capnp.h>

#include <cstring>

/// Between our buffers and Cap'n Proto's. Private to this folder, like Cap'n Proto itself.
namespace cascade::replay {

/// A message breaks the format. Never leaves this folder.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Out of line, which leaves `require` small enough to be inlined at each of a hand's many checks.
[[noreturn]] Q_NEVER_INLINE inline void throwMalformed(const char* why) { throw Malformed(why); }

inline void require(bool holds, const char* otherwise) {
    if (!holds) [[unlikely]] {
        throwMalformed(otherwise);
    }
}

inline Message flatten(capnp::MessageBuilder& builder) {
    const auto words = capnp::messageToFlatArray(builder);
    Message message(words.size());
    std::memcpy(message.data(), words.begin(), words.asBytes().size());
    return message;
}

/// Calls `read` with the root of `message`. Throws Malformed.
template <class Root, class Read> void readMessage(const Message& message, const Read& read) {
    require(!message.empty(), "it is empty");
    try {
        capnp::FlatArrayMessageReader reader(
            kj::arrayPtr(reinterpret_cast<const capnp::word*>(message.data()), message.size()),
            // Enough to read everything once, and too little for lists that overlap or have no bytes.
            {.traversalLimitInWords = message.size() * 2});
        read(reader.getRoot<Root>());
    } catch (const kj::Exception&) {
        throw Malformed("it is not a valid Cap'n Proto message");
    }
}

template <class Value> kj::ArrayPtr<const Value> asList(const std::vector<Value>& values) {
    return kj::arrayPtr(values.data(), values.size());
}

} // namespace cascade::replay
