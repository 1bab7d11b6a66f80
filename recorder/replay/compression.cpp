#include "recorder/replay/compression.h"

#include "recorder/replay/chunk_format.h"

#include <fmt/format.h>
#include <xxhash.h>
#include <zstd.h>

#include <memory>

namespace cascade::replay {

std::string compress(const Message& message) {
    // Long matches are few, and so quick to decode.
    constexpr int level = 6;
    constexpr int shortestMatch = 7;
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                    ZSTD_freeCCtx);
    const size_t bytes = std::span(message).size_bytes();
    std::string payload(ZSTD_compressBound(bytes), '\0');
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, shortestMatch);
    const size_t length =
        ZSTD_compress2(context.get(), payload.data(), payload.size(), message.data(), bytes);
    if (ZSTD_isError(length) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(length));
    }
    payload.resize(length);
    return payload;
}

tl::expected<void, std::string> decompress(std::string_view payload, Message& message) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                    ZSTD_freeDCtx);
    const auto bytes = ZSTD_getFrameContentSize(payload.data(), payload.size());
    if (bytes >= ZSTD_CONTENTSIZE_ERROR) {
        return tl::unexpected(std::string("it is not a zstd frame that states its size"));
    }
    if (bytes > mostChunkBytes) {
        return tl::unexpected(fmt::format("it decompresses past the limit of {} MiB", mostChunkBytes >> 20U));
    }
    message.resize(bytes / sizeof(uint64_t));
    const size_t length = ZSTD_decompressDCtx(context.get(), message.data(), std::span(message).size_bytes(),
                                              payload.data(), payload.size());
    if (ZSTD_isError(length) != 0) {
        return tl::unexpected(fmt::format("it cannot be decompressed: {}", ZSTD_getErrorName(length)));
    }
    return {};
}

uint64_t checksumOf(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

} // namespace cascade::replay
