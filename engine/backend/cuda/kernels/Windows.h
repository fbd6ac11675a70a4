#pragma once

#include "engine/backend/common/Folds.h"
#include "engine/backend/common/Formulas.h"
#include "engine/backend/cuda/Arrays.h"

// Convolution and pooling. Each element that is written gathers its own terms, so no two threads meet.
namespace td::backend::gpu {

// How the places of an output plane and of an input plane meet in the windows.
struct WindowPlanes {
    WindowPlanes(const Window& window, const View& input, const View& output, const Index* taps)
        : height(window, 0, input, output, taps[0]), width(window, 1, input, output, taps[1]) {}

    TD_PORTABLE Index inputArea() const { return height.inputSize * width.inputSize; }
    TD_PORTABLE Index outputArea() const { return height.outputSize * width.outputSize; }
    TD_PORTABLE Index taps() const { return height.taps * width.taps; }

    // Calls visit(tap, pixel) for each element of an output's window that is not padding.
    template <class Visitor>
    TD_PORTABLE void forEachPixel(Index place, Visitor visit) const {
        const Index row = place / width.outputSize, column = place % width.outputSize;
        const Span downs = height.tapsInside(row), acrosses = width.tapsInside(column);
        for (Index down = downs.begin; down < downs.end; ++down) {
            for (Index across = acrosses.begin; across < acrosses.end; ++across) {
                visit(down * width.taps + across,
                      height.inputAt(row, down) * width.inputSize + width.inputAt(column, across));
            }
        }
    }

    // Calls visit(tap, place) for each output whose window holds a pixel.
    template <class Visitor>
    TD_PORTABLE void forEachPlace(Index pixel, Visitor visit) const {
        for (Index down = 0; down < height.taps; ++down) {
            const Index row = height.outputAt(pixel / width.inputSize, down);
            for (Index across = 0; row >= 0 && across < width.taps; ++across) {
                const Index column = width.outputAt(pixel % width.inputSize, across);
                if (column >= 0) {
                    visit(down * width.taps + across, row * width.outputSize + column);
                }
            }
        }
    }

    WindowAxis height;
    WindowAxis width;
};

template <class T>
struct ConvolutionArrays {
    WindowPlanes planes;
    T *input, *weight, *output;
    const T* bias;
    Index images, groups;
    Index channels, filters; // in one group
};

template <class T>
struct ConvolutionItem : ConvolutionArrays<T> {
    TD_PORTABLE void operator()(Index position) const {
        const Index area = this->planes.inputArea(), taps = this->planes.taps(), channels = this->channels;
        const Index plane = position / this->planes.outputArea(), filter = plane % (this->groups * this->filters);
        const T* pixels = this->input + plane / this->filters * channels * area;
        const T* weights = this->weight + filter * channels * taps;
        T sum = this->bias ? this->bias[filter] : T(0);
        this->planes.forEachPixel(position % this->planes.outputArea(), [&](Index tap, Index pixel) {
            for (Index channel = 0; channel < channels; ++channel) {
                sum += pixels[channel * area + pixel] * weights[channel * taps + tap];
            }
        });
        this->output[position] = sum;
    }
};

template <class T>
struct InputGradientItem : ConvolutionArrays<T> {
    TD_PORTABLE void operator()(Index position) const {
        const Index area = this->planes.outputArea(), taps = this->planes.taps(), channels = this->channels,
                    filters = this->filters;
        const Index plane = position / this->planes.inputArea(), slab = plane / channels;
        const Index firstWeight = (slab % this->groups * filters * channels + plane % channels) * taps;
        T sum = 0;
        this->planes.forEachPlace(position % this->planes.inputArea(), [&](Index tap, Index place) {
            for (Index filter = 0; filter < filters; ++filter) {
                sum += this->output[(slab * filters + filter) * area + place] *
                       this->weight[firstWeight + filter * channels * taps + tap];
            }
        });
        this->input[position] = sum;
    }
};

// A team sums over all images and places for one weight.
template <class T>
struct WeightGradientBlock : ConvolutionArrays<T> {
    using Shared = T[blockThreads];

    TD_PORTABLE void operator()(const ThreadBlock& block, Shared& sums) const {
        const auto weightOf = [&](int thread) { return block.number * teams.perBlock() + teams.teamOf(thread); };
        block.eachThread([&](int thread) {
            sums[thread] = weightOf(thread) < weights ? sum(weightOf(thread), teams.memberOf(thread)) : T(0);
        });
        teams.combine(block, sums, [](T left, T right) { return left + right; });
        block.eachThread([&](int thread) {
            if (weightOf(thread) < weights && teams.memberOf(thread) == 0) {
                this->weight[weightOf(thread)] = sums[thread];
            }
        });
    }

    TD_PORTABLE T sum(Index position, int member) const {
        const WindowAxis &height = this->planes.height, &width = this->planes.width;
        const Index tap = position % this->planes.taps(), channel = position / this->planes.taps() % this->channels;
        const Index filter = position / this->planes.taps() / this->channels, area = this->planes.outputArea();
        T total = 0;
        for (Index term = member; term < this->images * area; term += teams.size) {
            const Index image = term / area, place = term % area;
            const Index row = height.inputAt(place / width.outputSize, tap / width.taps);
            const Index column = width.inputAt(place % width.outputSize, tap % width.taps);
            if (row >= 0 && row < height.inputSize && column >= 0 && column < width.inputSize) {
                const Index plane = (image * this->groups + filter / this->filters) * this->channels + channel;
                total += this->output[(image * this->groups * this->filters + filter) * area + place] *
                         this->input[plane * this->planes.inputArea() + row * width.inputSize + column];
            }
        }
        return total;
    }

    Teams teams;
    Index weights;
};

inline void run(const Convolution& convolution, const Call&) {
    requireDType(isFloating(convolution.input.dtype), convolution.input.dtype);
    visitFloating(convolution.input.dtype, [&]<class T>(T) {
        using Use = typename DenseArray<T>::Use;
        const Pass pass = convolution.pass;
        const DenseArray<T> input(convolution.input, pass == Pass::InputGradient ? Use::Write : Use::Read);
        const DenseArray<T> weight(convolution.weight, pass == Pass::WeightGradient ? Use::Write : Use::Read);
        const DenseArray<T> output(convolution.output, pass == Pass::Forward ? Use::Write : Use::Read);
        const DenseArray<T> bias(convolution.bias.data ? convolution.bias : View{nullptr, workDType<T>}, Use::Read);
        const Index* sizes = convolution.weight.sizes;
        const ConvolutionArrays<T> arrays{{convolution.window, convolution.input, convolution.output, sizes + 2},
                                          input.data(),
                                          weight.data(),
                                          output.data(),
                                          bias.data(),
                                          convolution.input.sizes[0],
                                          convolution.groups,
                                          sizes[1],
                                          sizes[0] / convolution.groups};
        if (pass == Pass::Forward) {
            launchItems(output.count(), ConvolutionItem<T>{arrays});
        } else if (pass == Pass::InputGradient) {
            launchItems(input.count(), InputGradientItem<T>{arrays});
        } else {
            const Teams teams(arrays.images * arrays.planes.outputArea(), blockThreads, false);
            launchBlocks(divideUp(weight.count(), teams.perBlock()),
                         WeightGradientBlock<T>{arrays, teams, weight.count()});
        }
        (pass == Pass::Forward ? output : pass == Pass::InputGradient ? input : weight).writeBack();
    });
}

template <class T>
struct PoolingItem {
    TD_PORTABLE void operator()(Index position) const {
        if (!forward) {
            gatherGradient(position);
            return;
        }
        const T* pixels = input + position / planes.outputArea() * planes.inputArea();
        const Index place = position % planes.outputArea();
        T best = ExtremeFold<T, true>::start();
        Index winner = -1;
        double sum = 0;
        planes.forEachPixel(place, [&](Index, Index pixel) {
            if (op != PoolOp::Max) {
                sum += pixels[pixel];
            } else if (winner < 0 || ExtremeFold<T, true>::beats(pixels[pixel], best)) {
                best = pixels[pixel];
                winner = pixel;
            }
        });
        output[position] = op == PoolOp::Max ? best : static_cast<T>(sum) / averaged(place);
        if (op == PoolOp::Max && winners) {
            winners[position] = winner;
        }
    }

    TD_PORTABLE void gatherGradient(Index position) const {
        const Index first = position / planes.inputArea() * planes.outputArea(), pixel = position % planes.inputArea();
        T sum = 0;
        planes.forEachPlace(pixel, [&](Index, Index place) {
            if (op != PoolOp::Max) {
                sum += output[first + place] / averaged(place);
            } else if (winners[first + place] == pixel) {
                sum += output[first + place];
            }
        });
        input[position] = sum;
    }

    TD_PORTABLE T averaged(Index place) const {
        const Index columns = planes.width.outputSize;
        return static_cast<T>(planes.height.averaged(place / columns, op) * planes.width.averaged(place % columns, op));
    }

    PoolOp op;
    bool forward;
    WindowPlanes planes;
    T *input, *output;
    Index* winners;
};

inline void run(const Pooling& pooling, const Call&) {
    requireDType(isFloating(pooling.input.dtype), pooling.input.dtype);
    visitFloating(pooling.input.dtype, [&]<class T>(T) {
        using Use = typename DenseArray<T>::Use;
        const bool forward = pooling.pass == Pass::Forward;
        const DenseArray<T> input(pooling.input, forward ? Use::Read : Use::Write);
        const DenseArray<T> output(pooling.output, forward ? Use::Write : Use::Read);
        const DenseArray<T>& written = forward ? output : input;
        launchItems(written.count(), PoolingItem<T>{pooling.op,
                                                    forward,
                                                    {pooling.window, pooling.input, pooling.output, pooling.size},
                                                    input.data(),
                                                    output.data(),
                                                    pooling.winners});
        written.writeBack();
    });
}

} // namespace td::backend::gpu
