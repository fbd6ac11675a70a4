#include "engine/base/Stop.h"
#include "engine/io/ImageCodecs.h"
#include "engine/io/Refusals.h"
#include "engine/ops/creation/Creation.h"

#include <cstdio>
#include <cstdlib>
#include <memory>

// jpeglib.h needs <cstdio> before it, and jerror.h needs jpeglib.h.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace td::io {
namespace {

// One of libjpeg's two structures, with errors that end the calls in `runs`.
template <class State>
class JpegCodec {
public:
    JpegCodec() {
        state.err = jpeg_std_error(&errors_);
        state.client_data = &onFailure_;
        errors_.error_exit = fail;
        // The decoder would only warn of missing data, and fill in grey.
        errors_.emit_message = [](j_common_ptr common, int level) {
            if (level < 0 && (common->err->msg_code == JWRN_JPEG_EOF || common->err->msg_code == JWRN_HIT_MARKER)) {
                fail(common);
            }
        };
    }
    ~JpegCodec() { jpeg_destroy(reinterpret_cast<j_common_ptr>(&state)); }
    JpegCodec(const JpegCodec&) = delete;
    JpegCodec& operator=(const JpegCodec&) = delete;

    template <class Calls>
    bool runs(const Calls& calls) {
        return completes(onFailure_, calls);
    }

    State state{};

private:
    static void fail(j_common_ptr common) {
        std::longjmp(*static_cast<std::jmp_buf*>(common->client_data), 1); // NOLINT(cert-err52-cpp)
    }

    jpeg_error_mgr errors_{};
    std::jmp_buf onFailure_{};
};

// Each scan of a progressive picture takes a pass over all of it, however few bytes it has.
void refuseEndlessScans(j_common_ptr common) {
    if (reinterpret_cast<j_decompress_ptr>(common)->input_scan_number > 100) {
        common->err->error_exit(common);
    }
}

// From a decoded row of grey, RGB or inverted CMYK.
void storeJpegRow(const std::vector<JSAMPLE>& row, int stored, JSAMPLE* target, int channels) {
    for (const JSAMPLE* pixel = row.data(); pixel != row.data() + row.size(); pixel += stored) {
        const auto colour = [&](int index) {
            return stored == 4 ? (pixel[index] * pixel[3] + 127) / 255 : pixel[index];
        };
        if (channels < 3 && stored == 4) {
            *target++ = static_cast<JSAMPLE>((19595 * colour(0) + 38470 * colour(1) + 7471 * colour(2) + 32768) >> 16);
        } else {
            for (int index = 0; index < (channels < 3 ? 1 : 3); ++index) {
                *target++ = static_cast<JSAMPLE>(colour(index));
            }
        }
        if (channels % 2 == 0) {
            *target++ = 255;
        }
    }
}

} // namespace

DecodedImage decodeJpeg(std::string_view bytes, const FilePath& path, const ImageRequest& request) {
    JpegCodec<jpeg_decompress_struct> codec;
    jpeg_decompress_struct& state = codec.state;
    jpeg_progress_mgr progress{};
    progress.progress_monitor = refuseEndlessScans;
    const auto run = [&](const auto& calls) {
        if (!codec.runs(calls)) {
            throw brokenCopy(path, Text("the picture is truncated or damaged."));
        }
    };
    run([&] {
        jpeg_create_decompress(&state);
        jpeg_mem_src(&state, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_read_header(&state, TRUE);
    });
    requireRoomForImage(state.image_width, state.image_height, path);
    const int channels = request.channels > 0 ? request.channels : state.num_components == 1 ? 1 : 3;
    state.out_color_space = state.num_components == 4 ? JCS_CMYK : channels < 3 ? JCS_GRAYSCALE : JCS_RGB;
    state.dct_method = request.fastJpeg ? JDCT_IFAST : JDCT_ISLOW;
    state.progress = &progress;
    run([&] { jpeg_start_decompress(&state); });
    DecodedImage image;
    image.format = ImageFormat::Jpeg;
    image.pixels = ops::allocate({state.output_height, state.output_width, channels}, DType::UInt8);
    std::vector<JSAMPLE> row(std::size_t{state.output_width} * state.output_components);
    auto* target = reinterpret_cast<JSAMPLE*>(image.pixels.writableData());
    run([&] {
        const bool needsConverting = state.output_components != channels || channels == 4;
        while (state.output_scanline < state.output_height) {
            throwIfStopped();
            JSAMPROW rows = needsConverting ? row.data() : target;
            jpeg_read_scanlines(&state, &rows, 1);
            if (needsConverting) {
                storeJpegRow(row, state.output_components, target, channels);
            }
            target += std::size_t{state.output_width} * channels;
        }
    });
    return image;
}

std::string encodeJpeg(const Tensor& pixels, int quality) {
    const Tensor source = pixelsToEncode(pixels, JPEG_MAX_DIMENSION);
    if (source.size(2) % 2 == 0) {
        throw Error("OSError", Text("a JPEG picture cannot be see-through."))
            .withHint(Text("Save it as PNG, or convert it to RGB first."));
    }
    JpegCodec<jpeg_compress_struct> codec;
    jpeg_compress_struct& state = codec.state;
    unsigned char* bytes = nullptr;
    unsigned long count = 0;
    const bool isWritten = codec.runs([&] {
        jpeg_create_compress(&state);
        jpeg_mem_dest(&state, &bytes, &count);
        state.image_width = static_cast<JDIMENSION>(source.size(1));
        state.image_height = static_cast<JDIMENSION>(source.size(0));
        state.input_components = static_cast<int>(source.size(2));
        state.in_color_space = source.size(2) == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(&state);
        jpeg_set_quality(&state, quality, TRUE);
        jpeg_start_compress(&state, TRUE);
        auto* row = reinterpret_cast<JSAMPROW>(const_cast<std::byte*>(source.data()));
        for (; state.next_scanline < state.image_height; row += source.size(1) * source.size(2)) {
            jpeg_write_scanlines(&state, &row, 1);
        }
        jpeg_finish_compress(&state);
    });
    if (!isWritten) {
        throw std::bad_alloc(); // `bytes` may have been freed while the buffer grew
    }
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(bytes, std::free);
    return {reinterpret_cast<const char*>(bytes), count};
}

} // namespace td::io
