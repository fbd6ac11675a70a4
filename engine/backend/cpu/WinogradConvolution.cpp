#include "engine/backend/cpu/ConvolutionPasses.h"
#include "engine/backend/cpu/PacketRuns.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Transpose.h"

#include <atomic>
#include <optional>

// Winograd's F(2 x 2, 3 x 3). A tile of 2 x 2 outputs is A' [(G filter G') * (B' pixels B)] A, whose 16 products
// replace 36. Summed over the channels, each of those 16 terms is a matrix product. Whole numbers stay exact.
namespace td::backend::cpu {
namespace {

constexpr int termCount = 16;
constexpr double filterMix[4][3] = {{1, 0, 0}, {0.5, 0.5, 0.5}, {0.5, -0.5, 0.5}, {0, 0, 1}}; // G

// What one tap of a filter adds to one term.
constexpr double shareOfTap(Index term, Index tap) {
    return filterMix[term / 4][tap / 3] * filterMix[term % 4][tap % 3];
}

template <class T>
bool areFinite(const T* values, Index count) {
    const auto marksOf = [](Packet<T> lanes) { return equalLanes(lanes * T(0), Packet<T>{}); };
    const unsigned everyLane = marksOf(Packet<T>{});
    unsigned finiteLanes = everyLane;
    forEachPacketOfRun<T>(count, [&](auto at) { finiteLanes &= marksOf(at.load(values)); });
    return finiteLanes == everyLane;
}

// One side of a pass. Its rows are worked on with the channels last, filled up to whole packets.
template <class T>
struct TiledImages {
    Index pixelSize() const { return roundUp(channels, packetSize<T>); }
    T* rowAt(Index image, Index row) const {
        return data + image * channels * height * width + row * width * (channelsLast ? channels : 1);
    }

    // `cells` pixels from column -padding on. It leaves those outside the image alone, unless the whole row is.
    void read(T* to, Index cells, Index image, Index row) const {
        const Index size = pixelSize(), count = std::min(width, cells - padding[1]);
        if (row < 0 || row >= height) {
            std::fill_n(to, cells * size, T(0));
            return;
        }
        to += padding[1] * size;
        if (channelsLast) {
            copyRows(to, size, rowAt(image, row), channels, count, channels);
        } else {
            transposeInto(to, size, rowAt(image, row), height * width, channels, count);
        }
    }

    void write(const T* from, Index image, Index row) const {
        if (row < height && channelsLast) {
            copyRows(rowAt(image, row), channels, from, pixelSize(), width, channels);
        } else if (row < height) {
            transposeInto(rowAt(image, row), height * width, from, pixelSize(), width, channels);
        }
    }

    T* data;
    Index channels, height, width;
    bool channelsLast;
    Index padding[2] = {0, 0};
};

// A strip is a row of tiles of one image, and a chunk is as many strips as go into one round of products.
struct Tiling {
    Tiling(Index images, Index height, Index width, Index tilesInChunk)
        : across(divideUp(width, 2)), down(divideUp(height, 2)), strips(images * down),
          stripsInChunk(evenStep(strips, std::max<Index>(tilesInChunk / across, 1))) {}

    Index across, down, strips, stripsInChunk;
};

// The 16 matrices of a chunk, with a row for each tile, and the rows of pixels that they are made from or into.
template <class T>
class TileTerms {
public:
    TileTerms(const TiledImages<T>& images, const Tiling& tiling)
        : images_(images), tiling_(tiling), size_(images.pixelSize()), cells_(2 * tiling.across + 2),
          // The odd cache line keeps the terms from competing for one place in the cache.
          termSize_(roundUp(tiling.stripsInChunk * tiling.across * size_, 32) + 16),
          room_(termCount * termSize_ + 4 * cells_ * size_) {
        std::fill_n(&room_[termCount * termSize_], 4 * cells_ * size_, T(0));
        for (Index row = 0; row < 4; ++row) {
            rows_[row] = &room_[termCount * termSize_ + row * cells_ * size_];
        }
    }

    T* term(Index number) const { return &room_[number * termSize_]; }
    Index stride() const { return size_; }

    // B' pixels B
    void takePixels(Span strips) {
        forEachStrip(strips, [&](Index strip, Index image, Index top, T* terms) {
            const bool continues = top > 0 && strip == latestStrip_ + 1;
            latestStrip_ = strip;
            std::rotate(rows_, rows_ + 2, rows_ + 4);
            for (Index row = continues ? 2 : 0; row < 4; ++row) {
                images_.read(rows_[row], cells_, image, top + row - images_.padding[0]);
            }
            forEachPacket(terms, [](auto pixel, auto term, Index) {
                Packet<T> mixed[4][4];
#pragma GCC unroll 4
                for (int column = 0; column < 4; ++column) {
                    const Packet<T> second = loadPacket(pixel(1, column)), third = loadPacket(pixel(2, column));
                    mixed[0][column] = loadPacket(pixel(0, column)) - third;
                    mixed[1][column] = second + third;
                    mixed[2][column] = third - second;
                    mixed[3][column] = second - loadPacket(pixel(3, column));
                }
#pragma GCC unroll 4
                for (int row = 0; row < 4; ++row) {
                    storePacket(term(row, 0), mixed[row][0] - mixed[row][2]);
                    storePacket(term(row, 1), mixed[row][1] + mixed[row][2]);
                    storePacket(term(row, 2), mixed[row][2] - mixed[row][1]);
                    storePacket(term(row, 3), mixed[row][1] - mixed[row][3]);
                }
            });
        });
    }

    // A gradients A'
    void takeGradients(Span strips) {
        forEachStrip(strips, [&](Index, Index image, Index top, T* terms) {
            images_.read(rows_[0], cells_, image, top);
            images_.read(rows_[1], cells_, image, top + 1);
            forEachPacket(terms, [](auto pixel, auto term, Index) {
                const auto spread = [&](int row, Packet<T> left, Packet<T> right) {
                    storePacket(term(row, 0), left);
                    storePacket(term(row, 1), left + right);
                    storePacket(term(row, 2), left - right);
                    storePacket(term(row, 3), -right);
                };
                const Packet<T> upper[] = {loadPacket(pixel(0, 0)), loadPacket(pixel(0, 1))};
                const Packet<T> lower[] = {loadPacket(pixel(1, 0)), loadPacket(pixel(1, 1))};
                spread(0, upper[0], upper[1]);
                spread(1, upper[0] + lower[0], upper[1] + lower[1]);
                spread(2, upper[0] - lower[0], upper[1] - lower[1]);
                spread(3, -lower[0], -lower[1]);
            });
        });
    }

    // A' terms A + bias, where `bias` fills whole packets. False if a pixel is not finite.
    bool givePixels(Span strips, const T* bias) {
        bool isFinite = true;
        forEachStrip(strips, [&](Index, Index image, Index top, T* terms) {
            forEachPacket(terms, [bias](auto pixel, auto term, Index channel) {
                Packet<T> mixed[2][4];
#pragma GCC unroll 4
                for (int column = 0; column < 4; ++column) {
                    const Packet<T> second = loadPacket(term(1, column)), third = loadPacket(term(2, column));
                    mixed[0][column] = loadPacket(term(0, column)) + second + third;
                    mixed[1][column] = second - third - loadPacket(term(3, column));
                }
#pragma GCC unroll 2
                for (int row = 0; row < 2; ++row) {
                    const Packet<T> shift = loadPacket(bias + channel);
                    storePacket(pixel(row, 0), mixed[row][0] + mixed[row][1] + mixed[row][2] + shift);
                    storePacket(pixel(row, 1), mixed[row][1] - mixed[row][2] - mixed[row][3] + shift);
                }
            });
            images_.write(rows_[0], image, top);
            images_.write(rows_[1], image, top + 1);
            isFinite =
                isFinite && areFinite(rows_[0], images_.width * size_) && areFinite(rows_[1], images_.width * size_);
        });
        return isFinite;
    }

private:
    template <class Visitor>
    void forEachStrip(Span strips, Visitor visit) const {
        for (Index strip = strips.begin; strip < strips.end; ++strip) {
            visit(strip, strip / tiling_.down, strip % tiling_.down * 2,
                  room_.data() + (strip - strips.begin) * tiling_.across * size_);
        }
    }

    // For each packet of channels of each tile of a strip, it passes functions that find a pixel and a term by their
    // row and column, and the first channel.
    template <class Visitor>
    [[gnu::flatten]] void forEachPacket(T* terms, const Visitor visit) const {
        const Index size = size_, termSize = termSize_;
        T* const rows[] = {rows_[0], rows_[1], rows_[2], rows_[3]};
        for (Index tile = 0, across = tiling_.across; tile < across; ++tile) {
            for (Index channel = 0; channel < size; channel += packetSize<T>) {
                visit(
                    [&](int row, int column) { return rows[row] + (2 * tile + column) * size + channel; },
                    [&](int row, int column) { return terms + (4 * row + column) * termSize + tile * size + channel; },
                    channel);
            }
        }
    }

    const TiledImages<T>& images_;
    const Tiling& tiling_;
    Index size_, cells_, termSize_;
    Scratch<T> room_;
    T* rows_[4];
    Index latestStrip_ = -2;
};

// sums += share * values, for `count` of them
template <class T>
void addShareOf(T* sums, const T* values, double share, Index count) {
    if (share != 0) {
        forEachPacketOfRun<T>(count, [=, factor = repeated(static_cast<T>(share))](auto at) {
            at.store(sums, multiplyAdd(at.load(values), factor, at.load(sums)));
        });
    }
}

// The input's gradient is a convolution too: of the output's, by the filters turned round and with their axes swapped.
template <class T>
bool convolveTiles(const ConvolutionPass<T>& pass, const TiledImages<T>& from, const TiledImages<T>& to) {
    const bool forward = pass.pass == Pass::Forward;
    const Index depth = from.channels, width = to.channels, packedSize = PackedMatrix<T>::roomFor(depth, width);
    const Scratch<T> taps(9 * depth * width), packed(termCount * packedSize), bias(to.pixelSize());
    std::fill_n(bias.data(), to.pixelSize(), T(0));
    copyRun(bias.data(), pass.bias, pass.bias ? width : 0);
    parallelRanges(pass.call, depth, itemsPerTask(9 * width), [&](Index begin, Index end) { // as (depth, 9, width)
        if (forward) {
            transposeInto(&taps[begin * 9 * width], width, pass.weight + begin * 9, 9 * depth, width,
                          9 * (end - begin));
        }
        for (Index row = begin; !forward && row < end; ++row) {
            transposeInto(&taps[row * 9 * width], width, pass.weight + row * 9 * width, 9, width, 9);
        }
    });
    std::optional<PackedMatrix<T>> filters[termCount];
    parallelRanges(pass.call, termCount, itemsPerTask(4 * depth * width), [&](Index begin, Index end) {
        const Scratch<T> mixed(depth * width);
        for (Index term = begin; term < end; ++term) {
            std::fill_n(mixed.data(), depth * width, T(0));
            for (Index row = 0; row < depth; ++row) {
                for (Index tap = 0; tap < 9; ++tap) {
                    addShareOf(&mixed[row * width], &taps[(row * 9 + tap) * width],
                               shareOfTap(term, forward ? tap : 8 - tap), width);
                }
            }
            filters[term].emplace(&packed[term * packedSize], StridedMatrix<T>{mixed.data(), width, 1}, depth, width);
        }
    });
    const Tiling tiling(pass.bands.images, to.height, to.width, 48);
    const Index step = roundUp(divideUp(tiling.strips, 4 * threadsAtHand()), tiling.stripsInChunk);
    std::atomic<bool> isFinite = true;
    parallelRanges(pass.call, tiling.strips, step, [&](Index begin, Index end) {
        TileTerms<T> given(from, tiling), made(to, tiling);
        for (; begin < end && isFinite; begin += tiling.stripsInChunk) {
            pollStop(pass.call);
            const Span strips{begin, std::min(end, begin + tiling.stripsInChunk)};
            given.takePixels(strips);
            for (Index term = 0; term < termCount; ++term) {
                filters[term]->padded().multiply(made.term(term), made.stride(), {given.term(term), given.stride(), 1},
                                                 (strips.end - begin) * tiling.across, false);
            }
            if (!made.givePixels(strips, bias.data())) {
                isFinite = false;
            }
        }
    });
    return isFinite;
}

// The strips are summed in a number of parts that follows from the shape alone, and then the parts in order.
template <class T>
bool sumOverTiles(const ConvolutionPass<T>& pass, const TiledImages<T>& input, const TiledImages<T>& output) {
    const Index channels = input.channels, filters = output.channels, termSize = channels * filters;
    const Tiling tiling(pass.bands.images, output.height, output.width, 64);
    const Index parts = std::min<Index>(termSize <= 64 * 64 ? 8 : termSize <= 128 * 128 ? 4 : 2, tiling.strips);
    const Scratch<T> sums(parts * termCount * termSize);
    parallelFor(pass.call, parts, [&](Index part) {
        TileTerms<T> pixels(input, tiling), gradients(output, tiling);
        const Scratch<T> packed(PackedMatrix<T>::roomFor(tiling.stripsInChunk * tiling.across, filters));
        const Index first = tiling.strips * part / parts, end = tiling.strips * (part + 1) / parts;
        for (Index begin = first, step = evenStep(end - first, tiling.stripsInChunk); begin < end; begin += step) {
            pollStop(pass.call);
            const Span strips{begin, std::min(end, begin + step)};
            pixels.takePixels(strips);
            gradients.takeGradients(strips);
            for (Index term = 0; term < termCount; ++term) {
                PackedMatrix<T>(packed.data(), {gradients.term(term), gradients.stride(), 1},
                                (strips.end - begin) * tiling.across, filters)
                    .multiply(&sums[(part * termCount + term) * termSize], filters,
                              {pixels.term(term), 1, pixels.stride()}, channels, begin > first);
            }
        }
    });
    parallelRanges(pass.call, channels, roundUp(itemsPerTask(64 * filters), 8), [&](Index begin, Index end) {
        const Scratch<T> taps((end - begin) * 9 * filters);
        std::fill_n(taps.data(), (end - begin) * 9 * filters, T(0));
        for (Index term = 0; term < termCount; ++term) {
            T* total = &sums[term * termSize + begin * filters];
            for (Index part = 1; part < parts; ++part) {
                addRun(total, total + part * termCount * termSize, (end - begin) * filters);
            }
            for (Index row = 0; row < end - begin; ++row) {
                for (Index tap = 0; tap < 9; ++tap) {
                    addShareOf(&taps[(row * 9 + tap) * filters], total + row * filters, shareOfTap(term, tap), filters);
                }
            }
        }
        transposeInto(pass.weight + begin * 9, 9 * channels, taps.data(), filters, 9 * (end - begin), filters);
    });
    return areFinite(pass.weight, 9 * termSize);
}

} // namespace

bool suitsWinograd(const Bands& bands) {
    const auto isPlain = [](const WindowAxis& axis) {
        return axis.taps == 3 && axis.stride == 1 && axis.dilation == 1 && axis.outputSize >= 4 && axis.padding <= 2;
    };
    // Few channels or tiles would not repay the mixing, and many would make the terms too large for the caches.
    return isPlain(bands.height) && isPlain(bands.width) && bands.groups == 1 &&
           std::min(bands.channels, bands.filters) >= 16 && bands.channels * bands.filters <= 256 * 256 &&
           bands.images * bands.outputArea >= 512 &&
           bands.width.inputSize * (bands.channels + bands.filters) <= 1 << 16;
}

template <class T>
void convolveByWinograd(const ConvolutionPass<T>& pass) {
    const Bands& bands = pass.bands;
    const WindowAxis &height = bands.height, &width = bands.width;
    const TiledImages<T> input{pass.input,      bands.channels,     height.inputSize,
                               width.inputSize, bands.channelsLast, {height.padding, width.padding}};
    TiledImages<T> output{pass.output, bands.filters, height.outputSize, width.outputSize, bands.channelsLast};
    if (pass.pass == Pass::InputGradient) {
        output.padding[0] = 2 - height.padding;
        output.padding[1] = 2 - width.padding;
    }
    const bool isFinite = pass.pass == Pass::Forward         ? convolveTiles(pass, input, output)
                          : pass.pass == Pass::InputGradient ? convolveTiles(pass, output, input)
                                                             : sumOverTiles(pass, input, output);
    // Terms that should cancel turn an infinity into NaN, and carry a NaN to taps that never met it.
    if (!isFinite) {
        convolveInPanels(pass);
    }
}

template void convolveByWinograd(const ConvolutionPass<float>&);
template void convolveByWinograd(const ConvolutionPass<double>&);

} // namespace td::backend::cpu
