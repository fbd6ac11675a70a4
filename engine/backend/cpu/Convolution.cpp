#include "engine/backend/cpu/Bands.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/OffsetProduct.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"

// Each pass is a matrix product between the filters, the outputs and the windows. A register holds several filters side
// by side, so the windows are read where they lie, whatever their width, stride and dilation.
namespace td::backend::cpu {
namespace {

// A panel with a row for each of this many places stays in the first-level cache.
constexpr Index panelPlaces = 192;

template <class T>
class ConvolutionRun {
public:
    ConvolutionRun(const Convolution& convolution, T* input, T* weight, T* output, const Call& call)
        : input_(input), weight_(weight), output_(output), call_(call), bands_(convolution),
          panels_(divideUp(bands_.filters, width)), groupSize_(panels_ * bands_.depth * width) {}

    void forward(const T* bias) const {
        const Index depth = bands_.depth;
        const BandWindows windows(bands_);
        const Scratch<T> weights(bands_.groups * groupSize_);
        forEachWeightPanel([&](Index stored, Index packed, Index filters) {
            fillPanel(&weights[packed], weight_ + stored, depth, filters, depth);
        });
        parallelFor(call_, bands_.images * bands_.groups * bands_.bandsInSlab, [&](Index task) {
            const Band band = bands_.at(task / bands_.bandsInSlab, task % bands_.bandsInSlab);
            const Scratch<T> room(windows.paddedCount());
            const T* pixels = windows.pixelsOf(band, input_, room.data());
            forEachOutputPanel(band, [&](const OutputPanel& part) {
                alignas(64) T sums[panelPlaces * width];
                startFromBias(sums, part, bias ? bias + band.group * bands_.filters + part.firstFilter : nullptr);
                addProduct<T>({sums, pixels, windows.placeOffsets() + part.firstPlace, windows.tapOffsets(),
                               &weights[band.group * groupSize_ + part.firstFilter * depth], part.places, part.filters,
                               depth});
                transposeInto(part.output, bands_.outputArea, sums, width, part.places, part.filters);
            });
        });
    }

    // The bands are summed in a number of parts that follows from the shape alone, and then the parts in order.
    void weightGradient() const {
        const Index depth = bands_.depth, groups = bands_.groups, allBands = bands_.images * bands_.bandsInSlab;
        const Index weights = groups * groupSize_;
        const Index parts = std::clamp<Index>((1 << 21) / weights, 1, std::min<Index>(allBands, 8));
        const BandWindows windows(bands_);
        const Scratch<T> sums(parts * weights);
        parallelFor(call_, parts * groups, [&](Index task) {
            const Index share = task / groups;
            const Scratch<T> room(windows.paddedCount());
            std::fill_n(&sums[task * groupSize_], groupSize_, T(0));
            for (Index number = allBands * share / parts; number < allBands * (share + 1) / parts; ++number) {
                const Band band =
                    bands_.at(number / bands_.bandsInSlab * groups + task % groups, number % bands_.bandsInSlab);
                const T* pixels = windows.pixelsOf(band, input_, room.data());
                forEachOutputPanel(band, [&](const OutputPanel& part) {
                    alignas(64) T gradients[panelPlaces * width];
                    fillPanel(gradients, part.output, bands_.outputArea, part.filters, part.places);
                    addProduct<T>({&sums[task * groupSize_ + part.firstFilter * depth], pixels, windows.tapOffsets(),
                                   windows.placeOffsets() + part.firstPlace, gradients, depth, part.filters,
                                   part.places});
                });
            }
        });
        for (Index share = 1; share < parts; ++share) {
            addRun(sums.data(), 1, &sums[share * weights], weights);
        }
        forEachWeightPanel([&](Index stored, Index packed, Index filters) {
            transposeInto(weight_ + stored, depth, &sums[packed], width, depth, filters);
        });
    }

    // Works out the gradient of each window, a row for each weight, and adds those up where windows overlap.
    void inputGradient() const {
        const Index depth = bands_.depth, filters = bands_.filters, slabSize = bands_.channels * bands_.inputArea;
        const Scratch<T> transposed(bands_.groups * depth * filters);
        for (Index start = 0; start < bands_.groups * depth * filters; start += depth * filters) {
            transposeInto(&transposed[start], filters, weight_ + start, depth, filters, depth);
        }
        parallelFor(call_, bands_.images * bands_.groups, [&](Index slab) {
            std::fill_n(input_ + slab * slabSize, slabSize, T(0));
            const Scratch<T> patches(depth * bands_.rowsInBand * bands_.width.outputSize);
            for (Index number = 0; number < bands_.bandsInSlab; ++number) {
                const Band band = bands_.at(slab, number);
                multiply<T>({patches.data(),
                             band.places,
                             {&transposed[band.group * depth * filters], filters, 1},
                             {output_ + band.outputOffset, bands_.outputArea, 1},
                             depth,
                             band.places,
                             filters},
                            call_);
                foldBack(band, patches.data());
            }
        });
    }

private:
    static constexpr Index width = panelWidth<T>;

    // Some filters' outputs at some places of a band.
    struct OutputPanel {
        T* output;
        Index firstFilter, filters;
        Index firstPlace, places;
    };

    template <class Visitor>
    void forEachOutputPanel(const Band& band, Visitor visit) const {
        for (Index filter = 0; filter < bands_.filters; filter += width) {
            for (Index place = 0; place < band.places; place += panelPlaces) {
                visit(OutputPanel{output_ + band.outputOffset + filter * bands_.outputArea + place, filter,
                                  std::min(width, bands_.filters - filter), place,
                                  std::min(panelPlaces, band.places - place)});
                pollStop(call_);
            }
        }
    }

    // Visits where each panel's filters start among the weights and among the panels, and how many they are.
    template <class Visitor>
    void forEachWeightPanel(Visitor visit) const {
        for (Index panel = 0; panel < bands_.groups * panels_; ++panel) {
            const Index filter = panel % panels_ * width;
            visit((panel / panels_ * bands_.filters + filter) * bands_.depth, panel * bands_.depth * width,
                  std::min(width, bands_.filters - filter));
            pollStop(call_);
        }
    }

    // Each filter's values become a column, and the other columns are zeros.
    static void fillPanel(T* panel, const T* values, Index filterStride, Index filters, Index count) {
        if (filters < width) {
            std::fill_n(panel, count * width, T(0));
        }
        transposeInto(panel, width, values, filterStride, filters, count);
    }

    static void startFromBias(T* sums, const OutputPanel& part, const T* bias) {
        T row[width] = {};
        if (bias) {
            std::copy_n(bias, part.filters, row);
        }
        const Packet<T> low = loadPacket(row), high = loadPacket(row + width / 2);
        for (const T* end = sums + part.places * width; sums < end; sums += width) {
            storePacket(sums, low);
            storePacket(sums + width / 2, high);
        }
    }

    void foldBack(const Band& band, const T* patches) const {
        const WindowAxis height = bands_.height, across = bands_.width;
        const Index channelStep = height.taps * across.taps * band.places, area = bands_.inputArea;
        for (Index tap = 0; tap < height.taps * across.taps; ++tap) {
            const Span inside = height.outputsInside(tap / across.taps),
                       columns = across.outputsInside(tap % across.taps);
            const Index firstRow = std::max(inside.begin, band.rows.begin), count = columns.end - columns.begin;
            const Index rows = std::min(inside.end, band.rows.end) - firstRow;
            const Index patch = tap * band.places + (firstRow - band.rows.begin) * across.outputSize + columns.begin;
            const Index pixel = band.inputOffset + height.inputAt(firstRow, tap / across.taps) * across.inputSize +
                                across.inputAt(columns.begin, tap % across.taps);
            for (Index channel = 0; channel < bands_.channels && rows > 0 && count > 0; ++channel) {
                T* to = input_ + pixel + channel * area;
                const T* from = patches + patch + channel * channelStep;
                for (Index row = 0; row < rows; ++row) {
                    addRun(to + row * height.stride * across.inputSize, across.stride, from + row * across.outputSize,
                           count);
                }
            }
            pollStop(call_);
        }
    }

    [[gnu::always_inline]] static void addRun(T* to, Index stride, const T* from, Index count) {
        constexpr Index lanes = packetSize<T>;
        if (stride != 1 || count < lanes) {
            for (; count > 0; --count, to += stride) {
                *to += *from++;
            }
            return;
        }
        // The last packet overlaps the one before it, so it is summed before that is stored.
        const Packet<T> last = loadPacket(to + count - lanes) + loadPacket(from + count - lanes);
        for (Index index = 0; index + lanes < count; index += lanes) {
            storePacket(to + index, loadPacket(to + index) + loadPacket(from + index));
        }
        storePacket(to + count - lanes, last);
    }

    T *input_, *weight_, *output_;
    const Call& call_;
    Bands bands_;
    Index panels_;    // for the filters of one group
    Index groupSize_; // of those panels together
};

// With nothing to sum, a gradient is 0 and the output is the bias.
void writeEmptySums(const Convolution& convolution, const Call& call) {
    const Index zero = 0;
    if (convolution.pass != Pass::Forward) {
        run(Copy{convolution.pass == Pass::InputGradient ? convolution.input : convolution.weight, immediate(zero)},
            call);
        return;
    }
    const View& bias = convolution.bias;
    const Index sizes[] = {convolution.output.sizes[1], 1, 1}, strides[] = {bias.data ? bias.strides[0] : 0, 0, 0};
    run(Copy{convolution.output, bias.data ? View{bias.data, bias.dtype, 3, sizes, strides} : immediate(zero)}, call);
}

} // namespace

void run(const Convolution& convolution, const Call& call) {
    requireDType(isFloating(convolution.input.dtype), convolution.input.dtype);
    if (layoutOf(convolution.weight).count == 0 || layoutOf(convolution.output).count == 0) {
        writeEmptySums(convolution, call);
        return;
    }
    const Pass pass = convolution.pass;
    const auto open = [&](const View& view, Pass writer) {
        return DenseArray(view, pass == writer ? DenseArray::Use::Write : DenseArray::Use::Read, call);
    };
    const DenseArray input = open(convolution.input, Pass::InputGradient),
                     output = open(convolution.output, Pass::Forward);
    const DenseArray weight = open(convolution.weight, Pass::WeightGradient);
    visitFloating(convolution.input.dtype, [&]<class T>(T) {
        const ConvolutionRun<T> passes(convolution, input.as<T>(), weight.as<T>(), output.as<T>(), call);
        if (pass == Pass::InputGradient) {
            passes.inputGradient();
        } else if (pass == Pass::WeightGradient) {
            passes.weightGradient();
        } else if (convolution.bias.data) {
            passes.forward(DenseArray(convolution.bias, DenseArray::Use::Read, call).as<T>());
        } else {
            passes.forward(nullptr);
        }
    });
    (pass == Pass::Forward ? output : pass == Pass::InputGradient ? input : weight).writeBack(call);
}

} // namespace td::backend::cpu
