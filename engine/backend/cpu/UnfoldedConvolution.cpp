#include "engine/backend/cpu/ConvolutionPasses.h"
#include "engine/backend/cpu/Product.h"

// A band's patches are a matrix with a row for each weight of a filter and a column for each place.
namespace td::backend::cpu {
namespace {

template <class T>
class UnfoldedRun {
public:
    explicit UnfoldedRun(const ConvolutionPass<T>& pass)
        : pass_(pass), bands_(pass.bands), windows_(bands_, false), depth_(bands_.depth), filters_(bands_.filters),
          patchCount_(depth_ * bands_.rowsInBand * bands_.width.outputSize) {}

    void forward() const {
        parallelFor(pass_.call, bands_.images * bands_.groups * bands_.bandsInSlab, [&](Index task) {
            const Band band = bands_.at(task / bands_.bandsInSlab, task % bands_.bandsInSlab);
            const Scratch<T> patches(patchCount_ + windows_.paddedCount());
            unfold(band, patches.data());
            T* output = pass_.output + band.outputOffset;
            for (Index filter = 0; pass_.bias && filter < filters_; ++filter) {
                std::fill_n(output + filter * bands_.outputArea, band.places,
                            pass_.bias[band.group * filters_ + filter]);
            }
            multiply<T>({output, bands_.outputArea, weightsOf(band), StridedMatrix<T>{patches.data(), band.places, 1},
                         filters_, band.places, depth_, pass_.bias != nullptr},
                        pass_.call);
        });
    }

    void weightGradient() const {
        sumOverBands(bands_, pass_.weight, filters_ * depth_, pass_.call, [&](const Band& band, T* sums) {
            const Scratch<T> patches(patchCount_ + windows_.paddedCount());
            unfold(band, patches.data());
            for (Index filter = 0; filter < filters_; ++filter) {
                multiply<T>({sums + filter * depth_, depth_, outputsOf(band).from(filter, 0),
                             StridedMatrix<T>{patches.data(), 1, band.places}, 1, depth_, band.places, true},
                            pass_.call);
            }
        });
    }

    void inputGradient() const {
        const Index slabSize = bands_.channels * bands_.inputArea;
        parallelFor(pass_.call, bands_.images * bands_.groups, [&](Index slab) {
            std::fill_n(pass_.input + slab * slabSize, slabSize, T(0));
            const Scratch<T> patches(patchCount_);
            for (Index number = 0; number < bands_.bandsInSlab; ++number) {
                const Band band = bands_.at(slab, number);
                multiply<T>({patches.data(), band.places, weightsOf(band).transposed(), outputsOf(band), depth_,
                             band.places, filters_},
                            pass_.call);
                foldBack(band, patches.data());
            }
        });
    }

private:
    StridedMatrix<T> weightsOf(const Band& band) const {
        return {pass_.weight + band.group * filters_ * depth_, depth_, 1};
    }
    StridedMatrix<T> outputsOf(const Band& band) const {
        return {pass_.output + band.outputOffset, bands_.outputArea, 1};
    }

    // The padded pixels go after the patches.
    void unfold(const Band& band, T* patches) const {
        const T* pixels = windows_.pixelsOf(band, pass_.input, patches + patchCount_);
        const Index *places = windows_.placeOffsets(), *taps = windows_.tapOffsets();
        const Index count = bands_.width.outputSize, stride = count > 1 ? places[1] : 1, end = band.places;
        for (Index tap = 0; tap < depth_; ++tap) {
            for (Index place = 0; place < end; place += count, patches += count) {
                const T* from = pixels + taps[tap] + places[place];
                if (stride == 1) {
                    copyRun(patches, from, count);
                }
                for (Index index = 0; stride != 1 && index < count; ++index) {
                    patches[index] = from[index * stride];
                }
            }
            pollStop(pass_.call);
        }
    }

    // Adds the patches up where windows overlap.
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
            for (Index channel = 0; channel < bands_.channels && count > 0; ++channel) {
                for (Index row = 0; row < rows; ++row) {
                    T* to = pass_.input + (pixel + channel * area + row * height.stride * across.inputSize);
                    const T* from = patches + (patch + channel * channelStep + row * across.outputSize);
                    if (across.stride == 1) {
                        addRun(to, from, count);
                    }
                    for (Index index = 0; across.stride != 1 && index < count; ++index) {
                        to[index * across.stride] += from[index];
                    }
                }
            }
            pollStop(pass_.call);
        }
    }

    const ConvolutionPass<T>& pass_;
    const Bands& bands_;
    BandWindows windows_;
    Index depth_, filters_;
    Index patchCount_; // of the largest band
};

} // namespace

template <class T>
void convolveUnfolded(const ConvolutionPass<T>& pass) {
    const UnfoldedRun<T> run(pass);
    switch (pass.pass) {
    case Pass::Forward: return run.forward();
    case Pass::WeightGradient: return run.weightGradient();
    case Pass::InputGradient: return run.inputGradient();
    }
}

template void convolveUnfolded(const ConvolutionPass<float>&);
template void convolveUnfolded(const ConvolutionPass<double>&);

} // namespace td::backend::cpu
