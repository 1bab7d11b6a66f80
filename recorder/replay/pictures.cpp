#include "recorder/replay/pictures.h"

#include "recorder/json/object_text.h"

namespace cascade::replay {
namespace {

/// Of the closing quote of the JSON string that `at` is within.
size_t endOfString(std::string_view json, size_t at) {
    while (json[at = json.find_first_of(R"("\)", at)] == '\\') {
        at += 2;
    }
    return at;
}

} // namespace

void PictureWriter::add(std::string_view uri) { refs_.push_back(uris_.positionOf(uri)); }

std::string PictureWriter::cutFrom(std::string_view record, std::vector<int64_t>& places) {
    constexpr std::string_view opening = R"("frame":"data:)";
    constexpr size_t keyBytes = opening.find(':') + 1;
    // Elsewhere it may be run state, which a rule can read.
    const auto ui = record.find(opening) != std::string_view::npos
                        ? ObjectText(record).find(nameOf(TrackId::Ui))
                        : std::nullopt;
    std::string rest;
    size_t copied = 0;
    for (size_t at = ui ? record.find(opening, ui->value) : 0; ui && at < ui->end;
         at = record.find(opening, copied)) {
        const size_t quote = at + keyBytes;
        const size_t end = endOfString(record, quote + 1);
        rest += record.substr(copied, quote - copied);
        places.push_back(std::ssize(rest));
        rest += cutPicture;
        add(record.substr(quote + 1, end - quote - 1));
        copied = end + 1;
    }
    return rest += record.substr(copied);
}

void PictureWriter::writeRefsTo(wire::Chunk::Builder chunk) const {
    if (!refs_.empty()) {
        chunk.setPictureRefs(asList(refs_));
    }
}

Message PictureWriter::message() const {
    if (refs_.empty()) {
        return {};
    }
    capnp::MallocMessageBuilder builder;
    uris_.writeTo(builder.initRoot<wire::Pictures>().initUris());
    return flatten(builder);
}

void readPictures(const Message& message, std::vector<std::string_view>& uris) {
    uris.clear();
    if (!message.empty()) {
        readMessage<wire::Pictures>(message, [&](wire::Pictures::Reader pictures) {
            readStrings(pictures.getUris(), mostTexts, uris);
        });
    }
}

} // namespace cascade::replay
