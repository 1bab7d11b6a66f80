#pragma once

#include "recorder/replay/chunk_tables.h"

/// The frames of a chunk's events, which lie in a message of their own so that a reader can pass over them.
/// In this folder they are called pictures, since a frame is what a file is made of.
namespace cascade::replay {

class PictureWriter {
public:
    void add(std::string_view uri);
    /// A verbatim record with `null` in place of each picture of its UI track. Where they were goes to
    /// `places`.
    std::string cutFrom(std::string_view record, std::vector<int64_t>& places);

    void writeRefsTo(wire::Chunk::Builder chunk) const;
    /// Empty if there are no pictures.
    Message message() const;

private:
    StringTable uris_;
    std::vector<uint32_t> refs_;
};

/// What stands in a verbatim record for a picture that was cut from it.
constexpr std::string_view cutPicture = "null";

/// The URIs, which point into `message`; none if it is empty. Throws Malformed.
void readPictures(const Message& message, std::vector<std::string_view>& uris);

} // namespace cascade::replay
