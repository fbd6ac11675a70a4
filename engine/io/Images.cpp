#include "engine/io/ImageCodecs.h"

#include "engine/io/Refusals.h"
#include "engine/ops/creation/Host.h"

namespace td::io {

void requireRoomForImage(std::int64_t width, std::int64_t height, const FilePath& path) {
    constexpr double mostPixels = 178'956'970; // as in Pillow
    const double pixels = static_cast<double>(width) * static_cast<double>(height);
    if (pixels > mostPixels) {
        throw damagedFile(path, Text("a picture of {} x {} pixels is too large to open.", width, height))
            .withHint(Text("Scale it down first."));
    }
    requireRoomToRead(path, 12 * pixels); // a progressive JPEG keeps all its coefficients meanwhile
}

Tensor pixelsToEncode(const Tensor& pixels, std::int64_t longestSide) {
    if (pixels.dtype() != DType::UInt8 || pixels.rank() != 3 || pixels.count() == 0 || pixels.size(2) > 4 ||
        std::max(pixels.size(0), pixels.size(1)) > longestSide) {
        throw Error("ValueError", Text("a picture file holds uint8 pixels with 1 to 4 channels and sides from 1 to {}, "
                                       "not {} of {}.",
                                       longestSide, describe(pixels.shape()), nameOf(pixels.dtype())));
    }
    return ops::onHost(pixels);
}

DecodedImage decodeImage(std::string_view bytes, const FilePath& path, const ImageRequest& request) {
    if (request.channels < 0 || request.channels > 4) {
        throw Error("ValueError", Text("{} must be between 0 and {}, not {}.", "channels", 4, request.channels));
    }
    if (bytes.starts_with("\x89PNG")) {
        return decodePng(bytes, path, request);
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return decodeJpeg(bytes, path, request);
    }
    throw damagedFile(path, Text("it is not a whole PNG or JPEG picture."));
}

} // namespace td::io
