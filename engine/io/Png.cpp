#include "engine/base/Stop.h"
#include "engine/io/ImageCodecs.h"
#include "engine/io/Refusals.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"

#include <png.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace td::io {
namespace {

// libpng's two structures, for reading or for writing.
class PngCodec {
public:
    explicit PngCodec(bool writes)
        : png((writes ? png_create_write_struct : png_create_read_struct)(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
          info(png_create_info_struct(png)), writes_(writes) {}
    ~PngCodec() { writes_ ? png_destroy_write_struct(&png, &info) : png_destroy_read_struct(&png, &info, nullptr); }
    PngCodec(const PngCodec&) = delete;
    PngCodec& operator=(const PngCodec&) = delete;

    template <class Calls>
    bool runs(const Calls& calls) {
        return info && completes(onFailure_, calls);
    }

    png_structp png;
    png_infop info;

private:
    static void fail(png_structp png, png_const_charp) {
        std::longjmp(static_cast<PngCodec*>(png_get_error_ptr(png))->onFailure_, 1); // NOLINT(cert-err52-cpp)
    }
    static void ignore(png_structp, png_const_charp) {}

    bool writes_;
    std::jmp_buf onFailure_{};
};

void takePngBytes(png_structp png, png_bytep target, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) {
        png_error(png, "");
    }
    std::memcpy(target, rest.data(), count);
    rest.remove_prefix(count);
}

void keepPngBytes(png_structp png, png_bytep source, std::size_t count) {
    try {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(source), count);
        return;
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the jump must start outside the handler
    }
    png_error(png, "");
}

void askForChannels(const PngCodec& codec, int channels) {
    const int type = png_get_color_type(codec.png, codec.info);
    const bool hasColour = (type & PNG_COLOR_MASK_COLOR) != 0;
    png_set_strip_16(codec.png);
    if (type == PNG_COLOR_TYPE_PALETTE || (channels > 0 && channels % 2 == 0)) {
        png_set_expand(codec.png);
    } else if (!hasColour && png_get_bit_depth(codec.png, codec.info) < 8) {
        png_set_expand_gray_1_2_4_to_8(codec.png);
    }
    if (channels == 0) {
        return;
    }
    channels % 2 == 0 ? png_set_add_alpha(codec.png, 255, PNG_FILLER_AFTER) : png_set_strip_alpha(codec.png);
    if (channels >= 3 && !hasColour) {
        png_set_gray_to_rgb(codec.png);
    } else if (channels < 3 && hasColour) {
        png_set_rgb_to_gray(codec.png, 1, 0.299, 0.587);
    }
}

Tensor paletteIn(const PngCodec& codec) {
    png_colorp colours = nullptr;
    png_bytep opacities = nullptr;
    int count = 0, opacityCount = 0;
    png_get_PLTE(codec.png, codec.info, &colours, &count);
    png_get_tRNS(codec.png, codec.info, &opacities, &opacityCount, nullptr);
    std::vector<png_byte> cells;
    for (int index = 0; index < count; ++index) {
        cells.insert(cells.end(), {colours[index].red, colours[index].green, colours[index].blue});
        if (opacityCount > 0) {
            cells.push_back(index < opacityCount ? opacities[index] : 255);
        }
    }
    return ops::fromBytes(cells.data(), {count, opacityCount > 0 ? 4 : 3}, DType::UInt8);
}

} // namespace

DecodedImage decodePng(std::string_view bytes, const FilePath& path, const ImageRequest& request) {
    PngCodec codec(false);
    const auto run = [&](const auto& calls) {
        if (!codec.runs(calls)) {
            throw brokenCopy(path, Text("the picture is truncated or damaged."));
        }
    };
    run([&] {
        png_set_read_fn(codec.png, &bytes, takePngBytes);
        png_set_keep_unknown_chunks(codec.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); // texts and profiles
        png_read_info(codec.png, codec.info);
    });
    const std::int64_t width = png_get_image_width(codec.png, codec.info);
    const std::int64_t height = png_get_image_height(codec.png, codec.info);
    requireRoomForImage(width, height, path);
    DecodedImage image;
    image.storedBits = png_get_bit_depth(codec.png, codec.info);
    if (request.keepPalette && request.channels == 0 &&
        png_get_color_type(codec.png, codec.info) == PNG_COLOR_TYPE_PALETTE) {
        image.palette = paletteIn(codec);
    }
    int passes = 1;
    run([&] {
        image.palette ? png_set_packing(codec.png) : askForChannels(codec, request.channels);
        passes = png_set_interlace_handling(codec.png);
        png_read_update_info(codec.png, codec.info);
    });
    const auto rowBytes = static_cast<std::int64_t>(png_get_rowbytes(codec.png, codec.info));
    image.pixels = ops::zeros({height, width, rowBytes / width}, DType::UInt8);
    auto* rows = reinterpret_cast<png_bytep>(image.pixels.writableData());
    run([&] {
        for (std::int64_t row = 0; row < passes * height; ++row) {
            throwIfStopped();
            png_read_row(codec.png, rows + row % height * rowBytes, nullptr);
        }
    });
    return image;
}

std::string encodePng(const Tensor& pixels, int compression, const Tensor& palette) {
    constexpr int types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA};
    const Tensor source = pixelsToEncode(pixels, 1'000'000);
    const bool isIndexed = palette && source.size(2) == 1 && palette.rank() == 2 && palette.size(1) >= 3;
    std::array<png_color, 256> colours{};
    std::array<png_byte, 256> opacities{};
    opacities.fill(255);
    const std::vector<std::int64_t> cells = isIndexed ? ops::toIntegers(palette) : std::vector<std::int64_t>();
    for (std::int64_t index = 0; isIndexed && index < std::min<std::int64_t>(palette.size(0), 256); ++index) {
        const auto part = [&](int channel) { return static_cast<png_byte>(cells[index * palette.size(1) + channel]); };
        colours[index] = {part(0), part(1), part(2)};
        opacities[index] = palette.size(1) > 3 ? part(3) : 255;
    }
    std::string bytes;
    PngCodec codec(true);
    const bool isWritten = codec.runs([&] {
        png_set_write_fn(codec.png, &bytes, keepPngBytes, [](png_structp) {});
        png_set_compression_level(codec.png, std::clamp(compression, -1, 9));
        png_set_IHDR(codec.png, codec.info, static_cast<png_uint_32>(source.size(1)),
                     static_cast<png_uint_32>(source.size(0)), 8,
                     isIndexed ? PNG_COLOR_TYPE_PALETTE : types[source.size(2) - 1], PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (isIndexed) {
            png_set_PLTE(codec.png, codec.info, colours.data(), 256);
        }
        if (isIndexed && palette.size(1) > 3) {
            png_set_tRNS(codec.png, codec.info, opacities.data(), 256, nullptr);
        }
        png_write_info(codec.png, codec.info);
        const auto* rows = reinterpret_cast<png_const_bytep>(source.data());
        for (std::int64_t row = 0; row < source.size(0); ++row) {
            throwIfStopped();
            png_write_row(codec.png, rows + row * source.size(1) * source.size(2));
        }
        png_write_end(codec.png, nullptr);
    });
    if (!isWritten) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace td::io
