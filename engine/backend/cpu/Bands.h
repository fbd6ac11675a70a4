#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Packets.h"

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
    Bands(const Convolution& convolution, bool channelsLast);

    // A slab is one group of channels of one image.
    Band at(Index slab, Index number) const;
    // From the start of a band.
    Index outputAt(Index filter, Index place) const {
        return channelsLast ? place * filters + filter : filter * outputArea + place;
    }

    WindowAxis height, width;
    Index images, groups;
    Index channels, filters; // in one group
    Index depth;             // the weights of one filter
    Index inputArea, outputArea;
    Index rowsInBand, bandsInSlab;
    bool channelsLast; // in both dense arrays; bands then have one group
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
    // The pixels are read where they lie unless a window reaches the padding. `forSums` asks for padded planes that
    // follow one another, however the input lies.
    BandWindows(const Bands& bands, bool forSums);

    Index cellsInPlane() const { return height_.cells * width_.cells; }
    // The room that pixelsOf needs.
    Index paddedCount() const { return padded_ ? bands_.channels * cellsInPlane() : 0; }

    template <class T>
    const T* pixelsOf(const Band& band, const T* input, T* room) const {
        input += band.inputOffset;
        if (!padded_) {
            return input + bands_.height.inputAt(band.rows.begin, 0) * bands_.width.inputSize * cellStep_;
        }
        std::fill_n(room, paddedCount(), T(0));
        forEachRun(band, bands_.channels / cellStep_, [=, step = cellStep_](Index cell, Index pixel, Index count) {
            copyRun(room + cell * step, input + pixel * step, count * step);
        });
        return room;
    }

    // The reverse of a padded copy: each cell is added to its pixel.
    template <class T>
    void addToPlanes(const Band& band, T* planes, const T* padded, Index channels) const {
        forEachRun(band, channels,
                   [=](Index cell, Index pixel, Index count) { addRun(planes + pixel, padded + cell, count); });
    }

    // The same with the channels last, for cells that are `width` apart.
    template <class T>
    void addToPixels(const Band& band, T* pixels, const T* cells, Index width, Index channels) const {
        forEachRun(band, 1, [=, step = bands_.channels](Index cell, Index pixel, Index count) {
            for (Index index = 0; index < count; ++index) {
                addRun(pixels + (pixel + index) * step, cells + (cell + index) * width, channels);
            }
        });
    }

    const Index* tapOffsets() const { return tapOffsets_.data(); }
    const Index* placeOffsets() const { return placeOffsets_.data(); }

private:
    // Visits the first cell, the first pixel and the length of each run of cells that stand for adjacent pixels.
    template <class Visitor>
    void forEachRun(const Band& band, Index channels, Visitor visit) const {
        const Index size = bands_.width.inputSize, padding = bands_.width.padding;
        const Index cells = cellsInPlane(), area = bands_.inputArea;
        const auto inEachChannel = [&](Index cell, Index pixel, Index count) {
            for (Index channel = 0; channel < channels; ++channel) {
                visit(cell + channel * cells, pixel + channel * area, count);
            }
        };
        for (Index down = 0; down < height_.cells; ++down) {
            const Index row = height_.pixelOf(down, band.rows.begin), first = down * width_.cells;
            if (row < 0 || row >= bands_.height.inputSize) {
                continue;
            }
            if (!width_.listsTaps && padding < width_.cells) {
                inEachChannel(first + padding, row * size, std::min(size, width_.cells - padding));
            }
            for (Index across = 0; width_.listsTaps && across < width_.cells; ++across) {
                if (const Index column = width_.pixelOf(across, 0); column >= 0 && column < size) {
                    inEachChannel(first + across, row * size + column, 1);
                }
            }
        }
    }

    const Bands& bands_;
    PaddedAxis height_, width_;
    bool padded_;
    Index cellStep_; // between neighbours in a row
    Scratch<Index> tapOffsets_, placeOffsets_;
};

} // namespace td::backend::cpu
