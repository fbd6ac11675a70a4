#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

#include <string>
#include <string_view>

// PNG and JPEG. Pixels are uint8, height x width x channels: grey, grey and opacity, RGB, or RGB and opacity.
namespace td::io {

enum class ImageFormat : std::uint8_t { Png, Jpeg };

struct ImageRequest {
    int channels = 0;         // from 1 to 4, or 0 for those of the file; a JPEG has no opacity to give
    bool keepPalette = false; // with 0 channels, a PNG with a palette gives its indices
    bool fastJpeg = false;    // the quicker, rougher cosine transform, which is TensorFlow's default
};

struct DecodedImage {
    Tensor pixels;
    Tensor palette; // colours x 3, or x 4 with opacity; absent unless `pixels` holds indices
    ImageFormat format = ImageFormat::Png;
    int storedBits = 8; // of a sample in the file; of 16, the upper 8 are kept
};

// As stored, whatever turn a camera has noted. The stated size is checked before anything is allocated, and a picture
// that is truncated or damaged is an Error. `path` is for errors.
DecodedImage decodeImage(std::string_view bytes, const FilePath& path, const ImageRequest& request = {});

// With a palette, `pixels` has one channel of indices.
std::string encodePng(const Tensor& pixels, int compression = 6, const Tensor& palette = {});
// Of 1 or 3 channels. The quality is from 0 to 100.
std::string encodeJpeg(const Tensor& pixels, int quality = 75);

} // namespace td::io
