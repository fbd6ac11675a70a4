#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Allocator.h"

#include <algorithm>

// A convolution works on one band at a time, so that what it needs stays in the cache.
namespace td::backend::cpu {

// Some rows of the output for one group of channels of one image. The offsets are into the dense arrays.
struct Band {
    Index group;
    Index inputOffset;
    Index outputOffset;
    Span rows;
    Index places;
};

// The sizes of a convolution, and its division into bands.
struct Bands {
    explicit Bands(const Convolution& convolution);

    // A slab is one group of channels of one image.
    Band at(Index slab, Index number) const;

    WindowAxis height, width;
    Index images, groups;
    Index channels, filters; // in one group
    Index depth;             // the weights of one filter
    Index inputArea, outputArea;
    Index rowsInBand, bandsInSlab;
};

// One axis of a band's pixels with the padding written out. If the windows would skip most of those cells, it holds
// each window's taps in turn instead.
struct PaddedAxis {
    PaddedAxis(const WindowAxis& window, Index outputs);

    // The pixel that a cell copies, which may lie in the padding, for windows from `firstOutput` on.
    Index pixelOf(Index cell, Index firstOutput) const {
        return listsTaps ? window.inputAt(firstOutput + cell / window.taps, cell % window.taps)
                         : window.inputAt(firstOutput, 0) + cell;
    }

    const WindowAxis& window;
    Index cells, outputStep, tapStep;
    bool listsTaps;
};

// Lays out a band's pixels so that tap T of the window at place P is pixels[placeOffsets[P] + tapOffsets[T]].
class BandWindows {
public:
    explicit BandWindows(const Bands& bands);

    // The room that pixelsOf needs: none unless a window reaches the padding.
    Index paddedCount() const { return padded_ ? bands_.channels * height_.cells * width_.cells : 0; }

    template <class T>
    const T* pixelsOf(const Band& band, const T* input, T* room) const {
        input += band.inputOffset;
        if (!padded_) {
            return input + bands_.height.inputAt(band.rows.begin, 0) * bands_.width.inputSize;
        }
        std::fill_n(room, paddedCount(), T(0));
        for (Index cell = 0; cell < height_.cells; ++cell) {
            const Index row = height_.pixelOf(cell, band.rows.begin);
            for (Index channel = 0; row >= 0 && row < bands_.height.inputSize && channel < bands_.channels; ++channel) {
                copyRow(room + (channel * height_.cells + cell) * width_.cells,
                        input + channel * bands_.inputArea + row * bands_.width.inputSize);
            }
        }
        return room;
    }

    const Index* tapOffsets() const { return tapOffsets_.data(); }
    const Index* placeOffsets() const { return placeOffsets_.data(); }

private:
    template <class T>
    void copyRow(T* cells, const T* pixels) const {
        const Index size = bands_.width.inputSize, padding = bands_.width.padding;
        if (!width_.listsTaps) {
            if (padding < width_.cells) {
                std::copy_n(pixels, std::min(size, width_.cells - padding), cells + padding);
            }
            return;
        }
        for (Index cell = 0; cell < width_.cells; ++cell) {
            if (const Index column = width_.pixelOf(cell, 0); column >= 0 && column < size) {
                cells[cell] = pixels[column];
            }
        }
    }

    const Bands& bands_;
    PaddedAxis height_, width_;
    bool padded_;
    Scratch<Index> tapOffsets_, placeOffsets_;
};

} // namespace td::backend::cpu
