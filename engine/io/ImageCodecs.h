#pragma once

#include "engine/io/Images.h"

#include <csetjmp>

// What the PNG and JPEG files of this folder share.
namespace td::io {

DecodedImage decodePng(std::string_view bytes, const FilePath& path, const ImageRequest& request);
DecodedImage decodeJpeg(std::string_view bytes, const FilePath& path, const ImageRequest& request);

// Throws if a picture of this stated size is too large to decode.
void requireRoomForImage(std::int64_t width, std::int64_t height, const FilePath& path);
// `pixels` on the host, after checking that they are a picture that a file can hold.
Tensor pixelsToEncode(const Tensor& pixels, std::int64_t longestSide);

// Both libraries report a failure by a long jump, so `calls` must own nothing that has a destructor.
template <class Calls>
[[gnu::noinline]] bool completes(std::jmp_buf& onFailure, const Calls& calls) {
    if (setjmp(onFailure) != 0) { // NOLINT(cert-err52-cpp)
        return false;
    }
    calls();
    return true;
}

} // namespace td::io
