#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>

// Each pass is a matrix product with the patches: a row for each weight of a filter, a column for each output place.
// Only one band of one image is unfolded at a time, so the patches stay in the cache.
namespace td::backend::cpu {
namespace {

constexpr Index patchElements = 1 << 16;

template <class T>
class ConvolutionRun {
public:
    ConvolutionRun(const Convolution& convolution, T* input, T* weight, T* output, const Call& call)
        : input_(input), weight_(weight), output_(output), call_(call),
          height_(convolution.window, 0, convolution.input, convolution.output, convolution.weight.sizes[2]),
          width_(convolution.window, 1, convolution.input, convolution.output, convolution.weight.sizes[3]),
          images_(convolution.input.sizes[0]), groups_(convolution.groups), channels_(convolution.weight.sizes[1]),
          filters_(convolution.weight.sizes[0] / groups_), depth_(channels_ * height_.taps * width_.taps),
          inputArea_(height_.inputSize * width_.inputSize), outputArea_(height_.outputSize * width_.outputSize),
          bandRows_(std::clamp<Index>(patchElements / (depth_ * width_.outputSize), 1, height_.outputSize)),
          bands_(divideUp(height_.outputSize, bandRows_)) {}

    void forward(const T* bias) const {
        parallelFor(call_, images_ * groups_ * bands_, [&](Index task) {
            const Band band = bandOf(task / bands_, task % bands_);
            const Scratch<T> patches(depth_ * band.places);
            unfold(band, patches.data());
            for (Index filter = 0; bias && filter < filters_; ++filter) {
                std::fill_n(band.output + filter * outputArea_, band.places, bias[band.group * filters_ + filter]);
            }
            multiply<T>({band.output,
                         outputArea_,
                         {weight_ + band.group * filters_ * depth_, depth_, 1},
                         {patches.data(), band.places, 1},
                         filters_,
                         band.places,
                         depth_,
                         bias != nullptr},
                        call_);
        });
    }

    void inputGradient() const {
        const Scratch<T> transposed(groups_ * depth_ * filters_);
        forEachWeight([&](Index stored, Index turned) { transposed[turned] = weight_[stored]; });
        parallelFor(call_, images_ * groups_, [&](Index slab) {
            std::fill_n(input_ + slab * channels_ * inputArea_, channels_ * inputArea_, T(0));
            const Scratch<T> patches(depth_ * bandRows_ * width_.outputSize);
            for (Index number = 0; number < bands_; ++number) {
                const Band band = bandOf(slab, number);
                multiply<T>({patches.data(),
                             band.places,
                             {&transposed[band.group * depth_ * filters_], filters_, 1},
                             {band.output, outputArea_, 1},
                             depth_,
                             band.places,
                             filters_},
                            call_);
                foldBack(band, patches.data());
                pollStop(call_);
            }
        });
    }

    // The bands are summed in a number of parts that follows from the shape alone, and then the parts in order.
    void weightGradient() const {
        const Index weights = groups_ * depth_ * filters_, allBands = images_ * bands_;
        const Index parts = std::clamp<Index>((1 << 20) / weights, 1, std::min<Index>(allBands, 8));
        const Scratch<T> sums(parts * weights);
        parallelFor(call_, parts * groups_, [&](Index task) {
            const Index part = task / groups_, first = allBands * part / parts;
            const Scratch<T> patches(depth_ * bandRows_ * width_.outputSize);
            for (Index number = first; number < allBands * (part + 1) / parts; ++number) {
                const Band band = bandOf(number / bands_ * groups_ + task % groups_, number % bands_);
                unfold(band, patches.data());
                multiply<T>({&sums[task * depth_ * filters_],
                             filters_,
                             {patches.data(), band.places, 1},
                             {band.output, 1, outputArea_},
                             depth_,
                             filters_,
                             band.places,
                             number > first},
                            call_);
                pollStop(call_);
            }
        });
        for (Index part = 1; part < parts; ++part) {
            addRun(sums.data(), 1, &sums[part * weights], weights);
        }
        forEachWeight([&](Index stored, Index turned) { weight_[stored] = sums[turned]; });
    }

private:
    // Some rows of the output for one group of channels of one image.
    struct Band {
        Index group;
        T* input;
        T* output;
        Span rows;
        Index places;
    };

    Band bandOf(Index slab, Index number) const {
        const Span rows{number * bandRows_, std::min(height_.outputSize, (number + 1) * bandRows_)};
        return {slab % groups_, input_ + slab * channels_ * inputArea_,
                output_ + slab * filters_ * outputArea_ + rows.begin * width_.outputSize, rows,
                (rows.end - rows.begin) * width_.outputSize};
    }

    // Visits each weight's offset, and its offset once each group's matrix is transposed.
    template <class Visitor>
    void forEachWeight(Visitor visit) const {
        for (Index filter = 0; filter < groups_ * filters_; ++filter) {
            const Index start = filter / filters_ * depth_ * filters_ + filter % filters_;
            for (Index step = 0; step < depth_; ++step) {
                visit(filter * depth_ + step, start + step * filters_);
            }
        }
    }

    // Calls visit(patch, pixel, count) for each stretch of a row of the patches that does not lie in the padding.
    template <class Visitor>
    void forEachStretch(const Band& band, T* patches, Visitor visit) const {
        const Index taps = height_.taps * width_.taps, patchStep = width_.outputSize;
        const Index pixelStep = height_.stride * width_.inputSize, channelStep = taps * band.places, area = inputArea_;
        for (Index down = 0; down < height_.taps; ++down) {
            const Span inside = height_.outputsInside(down);
            const Index firstRow = std::max(inside.begin, band.rows.begin);
            const Index rows = std::min(inside.end, band.rows.end) - firstRow;
            for (Index across = 0; across < width_.taps && rows > 0; ++across) {
                const Span columns = width_.outputsInside(across);
                const Index count = columns.end - columns.begin;
                const Index patch = (down * width_.taps + across) * band.places +
                                    (firstRow - band.rows.begin) * patchStep + columns.begin;
                const Index pixel =
                    height_.inputAt(firstRow, down) * width_.inputSize + width_.inputAt(columns.begin, across);
                for (Index channel = 0; channel < channels_ && count > 0; ++channel) {
                    T *patchRow = patches + patch + channel * channelStep,
                      *pixelRow = band.input + pixel + channel * area;
                    for (Index row = 0; row < rows; ++row, patchRow += patchStep, pixelRow += pixelStep) {
                        visit(patchRow, pixelRow, count);
                    }
                }
            }
        }
    }

    static bool reachesPadding(const WindowAxis& axis) {
        return axis.padding > 0 || axis.inputAt(axis.outputSize - 1, axis.taps - 1) >= axis.inputSize;
    }

    void unfold(const Band& band, T* patches) const {
        if (reachesPadding(height_) || reachesPadding(width_)) {
            std::fill_n(patches, depth_ * band.places, T(0));
        }
        const Index stride = width_.stride;
        forEachStretch(band, patches, [stride](T* patch, const T* pixel, Index count) {
            if (stride == 1 && count >= packetSize<T>) {
                // The last packet overlaps the one before it.
                for (Index index = 0; index + packetSize<T> < count; index += packetSize<T>) {
                    storePacket(patch + index, loadPacket(pixel + index));
                }
                storePacket(patch + count - packetSize<T>, loadPacket(pixel + count - packetSize<T>));
            } else {
                for (; count > 0; --count, pixel += stride) {
                    *patch++ = *pixel;
                }
            }
        });
    }

    void foldBack(const Band& band, T* patches) const {
        const Index stride = width_.stride;
        forEachStretch(band, patches,
                       [stride](const T* patch, T* pixel, Index count) { addRun(pixel, stride, patch, count); });
    }

    static void addRun(T* to, Index stride, const T* from, Index count) {
        for (; stride == 1 && count >= packetSize<T>;
             count -= packetSize<T>, to += packetSize<T>, from += packetSize<T>) {
            storePacket(to, loadPacket(to) + loadPacket(from));
        }
        for (; count > 0; --count, to += stride) {
            *to += *from++;
        }
    }

    T *input_, *weight_, *output_;
    const Call& call_;
    WindowAxis height_, width_;
    Index images_, groups_;
    Index channels_, filters_; // in one group
    Index depth_, inputArea_, outputArea_, bandRows_, bands_;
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
