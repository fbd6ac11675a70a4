#include "engine/backend/LayerKernels.h"
#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/PacketRuns.h"
#include "engine/backend/cpu/Threads.h"

// The mean is summed as distances from the first value, so that equal values come out as exactly 0.
namespace td::backend::cpu {
namespace {

struct TwoSums {
    void operator+=(const TwoSums& more) {
        first += more.first;
        second += more.second;
    }

    double first = 0, second = 0;
};

// Calls add(at, first, second) for each packet of a run. The lanes are as many with AVX-512 as with AVX2.
template <class T, class Adder>
[[gnu::always_inline]] inline TwoSums sumsOverRun(Index count, const Adder add) {
    constexpr Index lanes = narrowSize<T>, longestInLanes = 1024;
    TwoSums totals;
    for (Index start = 0; start < count;) {
        Packet<T, lanes> first{}, second{}, otherFirst{}, otherSecond{};
        const Index end = std::min(count, start + longestInLanes);
        for (; start + 2 * lanes <= end; start += 2 * lanes) {
            add(WholeOfRun<T, lanes>{start}, first, second);
            add(WholeOfRun<T, lanes>{start + lanes}, otherFirst, otherSecond);
        }
        for (; start < end; start += lanes) {
            add(EndOfRun<T, lanes>{start, std::min(lanes, end - start)}, first, second);
        }
        totals += {sumOfLanes(first + otherFirst), sumOfLanes(second + otherSecond)};
    }
    return totals;
}

template <class T>
struct NormArrays {
    NormArrays(const Normalization& norm, const Call& call)
        : norm(norm), call(call), weightCount(norm.groups * norm.channels), neutral(2 * weightCount),
          input(static_cast<const T*>(norm.input)), gradient(static_cast<const T*>(norm.outputGradient)),
          weights(orFilled(norm.weight, 0, 1)), biases(orFilled(norm.bias, weightCount, -0.0)),
          means(static_cast<T*>(norm.mean)), variances(static_cast<T*>(norm.variance)), out(static_cast<T*>(norm.out)),
          ofWeights(static_cast<T*>(norm.weightGradient)), ofBiases(static_cast<T*>(norm.biasGradient)),
          measures(norm.moments != Normalization::Moments::Given) {}

    const T* orFilled(const void* given, Index place, T value) const {
        if (!given) {
            std::fill_n(&neutral[place], weightCount, value);
        }
        return given ? static_cast<const T*>(given) : &neutral[place];
    }
    T scaleOf(Index moment) const { return 1 / std::sqrt(variances[moment] + static_cast<T>(norm.epsilon)); }

    const Normalization& norm;
    const Call& call;
    Index weightCount;
    Scratch<T> neutral;
    const T *input, *gradient, *weights, *biases;
    T *means, *variances, *out, *ofWeights, *ofBiases;
    bool measures;
};

// Takes the values that share a mean together, while they are in the cache. They lie in runs that each have one weight,
// or, as for layer norm, in one run with a weight for each value.
template <class T>
class NormInRuns : NormArrays<T> {
    using Arrays = NormArrays<T>;
    using Arrays::norm, Arrays::call, Arrays::weightCount, Arrays::input, Arrays::gradient, Arrays::weights,
        Arrays::biases, Arrays::means, Arrays::variances, Arrays::out, Arrays::measures;

public:
    NormInRuns(const Normalization& kernel, const Call& caller)
        : Arrays(kernel, caller), ofSample_(norm.moments == Normalization::Moments::OfSample),
          weighsEach_(ofSample_ && norm.inner == 1), groupSize_(norm.channels * norm.inner),
          samples_(ofSample_ ? norm.samples : 1), runs_(weighsEach_ ? 1
                                                        : ofSample_ ? norm.channels
                                                                    : norm.samples),
          length_(weighsEach_ ? norm.channels : norm.inner), stride_(ofSample_ ? length_ : norm.groups * length_),
          share_(1 / static_cast<double>(runs_ * length_)) {}

    void forward() const {
        parallelRanges(call, samples_ * norm.groups, itemsPerTask(2 * runs_ * length_), [&](Index begin, Index end) {
            // A step at a time for all, so that short runs need not wait for their own sums.
            for (Index moment = begin; measures && moment < end; ++moment) {
                means[moment] = norm.centres ? meanOf(moment) : 0;
            }
            for (Index moment = begin; measures && moment < end; ++moment) {
                variances[moment] = varianceOf(moment);
            }
            for (Index moment = begin, group = begin % norm.groups; moment < end; ++moment) {
                normalize(moment, group * norm.channels);
                group = group + 1 < norm.groups ? group + 1 : 0;
            }
        });
    }

    // The weights' gradients are summed in parts that follow from the shape alone, and then the parts in order.
    void backward() const {
        const Index height = std::max({itemsPerTask(2 * norm.groups * groupSize_), divideUp(samples_, 64),
                                       std::min<Index>(8, divideUp(samples_, 2))});
        const Index parts = divideUp(samples_, height), partSize = roundUp(2 * weightCount, 16);
        const Scratch<T> sums(parts * partSize);
        const Index step = itemsPerTask(2 * std::min(height, samples_) * runs_ * length_);
        parallelRanges(call, parts * norm.groups, step, [&](Index begin, Index end) {
            for (Index task = begin; task < end; ++task) {
                const Index part = task / norm.groups, group = task % norm.groups, first = group * norm.channels;
                T *ofWeights = &sums[part * partSize + first], *ofBiases = ofWeights + weightCount;
                std::fill_n(ofWeights, norm.channels, T(0));
                std::fill_n(ofBiases, norm.channels, T(0));
                for (Index sample = part * height; sample < std::min(samples_, (part + 1) * height); ++sample) {
                    differentiate(sample * norm.groups + group, weights + first, ofWeights, ofBiases);
                }
            }
        });
        for (Index part = 1; part < parts; ++part) {
            addRun(sums.data(), &sums[part * partSize], 2 * weightCount);
        }
        copyRun(this->ofWeights, sums.data(), weightCount);
        copyRun(this->ofBiases, &sums[weightCount], weightCount);
    }

private:
    Index startOf(Index moment, Index run = 0) const { return moment * groupSize_ + run * stride_; }
    Index weightOf(Index run) const { return ofSample_ ? run : 0; }

    template <class Term>
    [[gnu::always_inline]] double averageOf(Index moment, Term term) const {
        double total = 0;
        for (Index run = 0; run < runs_; ++run) {
            const T* values = input + startOf(moment, run);
            total += sumsOverRun<T>(length_, [=](auto at, auto& sum, auto&) {
                         sum += at.inside(term(at.load(values)));
                     }).first;
        }
        return total * share_;
    }

    [[gnu::flatten]] T meanOf(Index moment) const {
        const T first = input[startOf(moment)];
        return static_cast<T>(first + averageOf(moment, [=](auto values) { return values - first; }));
    }

    [[gnu::flatten]] T varianceOf(Index moment) const {
        const T mean = means[moment];
        return static_cast<T>(averageOf(moment, [=](auto values) { return (values - mean) * (values - mean); }));
    }

    [[gnu::flatten]] void normalize(Index moment, Index firstWeight) const {
        const T mean = means[moment], scale = this->scaleOf(moment);
        const T *weight = weights + firstWeight, *bias = biases + firstWeight;
        for (Index run = 0; run < runs_; ++run) {
            const T* values = input + startOf(moment, run);
            T* results = out + startOf(moment, run);
            if (weighsEach_) {
                forEachPacketOfRun<T>(length_, [=](auto at) {
                    at.store(results, multiplyAdd((at.load(values) - mean) * scale, at.load(weight), at.load(bias)));
                });
            } else {
                const Packet<T> factor = repeated(scale * weight[weightOf(run)]), shift = repeated(bias[weightOf(run)]);
                forEachPacketOfRun<T>(
                    length_, [=](auto at) { at.store(results, multiplyAdd(at.load(values) - mean, factor, shift)); });
            }
        }
    }

    // With g = gradient * weight and the standardised values z, the input's is (g - mean(g) - z mean(g z)) * scale.
    [[gnu::flatten]] void differentiate(Index moment, const T* weight, T* ofWeights, T* ofBiases) const {
        const T mean = means[moment], scale = this->scaleOf(moment);
        TwoSums totals;
        for (Index run = 0; run < runs_; ++run) {
            const T *values = input + startOf(moment, run), *arriving = gradient + startOf(moment, run);
            if (weighsEach_) {
                totals = sumsOverRun<T>(length_, [=](auto at, auto& plain, auto& slanted) {
                    const auto given = at.load(arriving), standard = at.inside((at.load(values) - mean) * scale);
                    plain = multiplyAdd(given, at.load(weight), plain);
                    slanted = multiplyAdd(given * at.load(weight), standard, slanted);
                    at.store(ofWeights, multiplyAdd(given, standard, at.load(ofWeights)));
                    at.store(ofBiases, at.load(ofBiases) + given);
                });
                continue;
            }
            const TwoSums sums = sumsOverRun<T>(length_, [=](auto at, auto& plain, auto& slanted) {
                plain += at.load(arriving);
                slanted = multiplyAdd(at.load(arriving), at.load(values) - mean, slanted);
            });
            ofBiases[weightOf(run)] += static_cast<T>(sums.first);
            ofWeights[weightOf(run)] += static_cast<T>(sums.second * scale);
            totals += {sums.first * weight[weightOf(run)], sums.second * scale * weight[weightOf(run)]};
        }
        const auto level = static_cast<T>(norm.centres ? totals.first * share_ : 0);
        const Packet<T> slope = repeated(static_cast<T>(-totals.second * share_ * scale));
        for (Index run = 0; run < runs_; ++run) {
            const T *values = input + startOf(moment, run), *arriving = gradient + startOf(moment, run);
            T* results = out + startOf(moment, run);
            const Packet<T> ofRun = repeated(weight[weightOf(run)]);
            forEachPacketOfRun<T>(length_, [=, weighsEach = weighsEach_, isMeasured = measures](auto at) {
                const Packet<T> factor = weighsEach ? at.load(weight) : ofRun;
                const Packet<T> centred = multiplyAdd(at.load(arriving), factor, repeated(isMeasured ? -level : 0));
                at.store(results, (isMeasured ? multiplyAdd(at.load(values) - mean, slope, centred) : centred) * scale);
            });
        }
    }

    bool ofSample_, weighsEach_;
    Index groupSize_, samples_, runs_, length_, stride_;
    double share_; // of one value in a mean
};

// Batch norm with short runs: each sample is a row, and the lanes of a packet are its columns.
template <class T>
class NormInColumns : NormArrays<T> {
    using Arrays = NormArrays<T>;
    using Arrays::norm, Arrays::call, Arrays::input, Arrays::gradient, Arrays::weights, Arrays::means, Arrays::out,
        Arrays::measures;

public:
    NormInColumns(const Normalization& kernel, const Call& caller)
        : Arrays(kernel, caller), width_(norm.groups * norm.inner),
          height_(std::clamp<Index>(std::max(itemsPerTask(width_), norm.samples / 16), 16, 512)),
          share_(1 / static_cast<double>(norm.samples * norm.inner)), columns_(4 * width_), totals_(norm.groups) {}

    void forward() const {
        if (measures) {
            const T* first = spread(0, [&](Index group) { return input[group * norm.inner]; });
            addUp([=, values = input](auto at, Index row, auto& sum, auto&) {
                sum += at.load(values + row) - at.load(first);
            });
            for (Index group = 0; group < norm.groups; ++group) {
                means[group] = static_cast<T>(input[group * norm.inner] + totals_[group].first * share_);
            }
        }
        const T* mean = spread(0, [&](Index group) { return means[group]; });
        if (measures) {
            addUp([=, values = input](auto at, Index row, auto& sum, auto&) {
                const auto centred = at.load(values + row) - at.load(mean);
                sum = multiplyAdd(centred, centred, sum);
            });
            for (Index group = 0; group < norm.groups; ++group) {
                this->variances[group] = static_cast<T>(totals_[group].first * share_);
            }
        }
        const T* factor = spread(1, [&](Index group) { return this->scaleOf(group) * weights[group]; });
        const T* shift = spread(2, [&](Index group) { return this->biases[group]; });
        write([=, values = input](auto at, Index row) {
            return multiplyAdd(at.load(values + row) - at.load(mean), at.load(factor), at.load(shift));
        });
    }

    void backward() const {
        const T *mean = spread(0, [&](Index group) { return means[group]; }), *values = input, *arriving = gradient;
        addUp([=](auto at, Index row, auto& plain, auto& slanted) {
            plain += at.load(arriving + row);
            slanted = multiplyAdd(at.load(arriving + row), at.load(values + row) - at.load(mean), slanted);
        });
        const T* factor = spread(1, [&](Index group) { return this->scaleOf(group) * weights[group]; });
        const T* level = spread(2, [&](Index group) {
            this->ofBiases[group] = static_cast<T>(totals_[group].first);
            return totals_[group].first * share_;
        });
        const T* slope = spread(3, [&](Index group) {
            const double scale = this->scaleOf(group);
            this->ofWeights[group] = static_cast<T>(totals_[group].second * scale);
            return -totals_[group].second * scale * scale * share_;
        });
        write([=, isMeasured = measures](auto at, Index row) {
            const auto given = at.load(arriving + row), centred = at.load(values + row) - at.load(mean);
            return (isMeasured ? multiplyAdd(centred, at.load(slope), given - at.load(level)) : given) *
                   at.load(factor);
        });
    }

private:
    // Fills one of four rows with a value of each column's group.
    template <class Value>
    const T* spread(Index row, Value valueOf) const {
        T* next = &columns_[row * width_];
        for (Index group = 0; group < norm.groups; ++group) {
            next = std::fill_n(next, norm.inner, static_cast<T>(valueOf(group)));
        }
        return &columns_[row * width_];
    }

    // Calls add(at, the row's offset, first, second) everywhere, and leaves each group's sums in `totals_`.
    template <class Adder>
    void addUp(const Adder add) const {
        constexpr Index rowsAtOnce = 8;
        const Index width = width_, parts = divideUp(norm.samples, height_), partSize = roundUp(2 * width, 16);
        const Scratch<T> sums(parts * partSize);
        parallelRanges(call, norm.samples, height_, [&](Index begin, Index end) {
            T *firsts = &sums[begin / height_ * partSize], *seconds = firsts + width;
            std::fill_n(firsts, 2 * width, T(0));
            for (Index top = begin; top < end; top += rowsAtOnce) {
                const Index bottom = std::min(end, top + rowsAtOnce);
                forEachPacketOfRun<T>(width, [=](auto at) {
                    Packet<T> first{}, second{};
                    for (Index row = top; row < bottom; ++row) {
                        add(at, row * width, first, second);
                    }
                    at.store(firsts, at.load(firsts) + first);
                    at.store(seconds, at.load(seconds) + second);
                });
            }
        });
        std::fill_n(totals_.data(), norm.groups, TwoSums());
        for (Index part = 0; part < parts; ++part) {
            const T* sum = &sums[part * partSize];
            for (Index group = 0; group < norm.groups; ++group) {
                for (Index place = 0; place < norm.inner; ++place, ++sum) {
                    totals_[group] += {sum[0], sum[width]};
                }
            }
        }
    }

    template <class Result>
    void write(const Result resultAt) const {
        parallelRanges(call, norm.samples, height_, [&](Index begin, Index end) {
            for (Index row = begin * width_; row < end * width_; row += width_) {
                forEachPacketOfRun<T>(width_,
                                      [=, results = out + row](auto at) { at.store(results, resultAt(at, row)); });
            }
        });
    }

    Index width_, height_; // the rows of a task
    double share_;
    Scratch<T> columns_;
    Scratch<TwoSums> totals_;
};

} // namespace

void run(const Normalization& normalization, const Call& call) {
    constexpr Index shortestRun = 48;
    const auto runPass = [&](const auto& way) { normalization.outputGradient ? way.backward() : way.forward(); };
    visitFloating(normalization.dtype, [&]<class T>(T) {
        if (normalization.moments == Normalization::Moments::OfSample || normalization.inner >= shortestRun) {
            runPass(NormInRuns<T>(normalization, call));
        } else {
            runPass(NormInColumns<T>(normalization, call));
        }
    });
}

} // namespace td::backend::cpu
