#include "engine/backend/cpu/ConvolutionPasses.h"
#include "engine/backend/cpu/OffsetProduct.h"
#include "engine/backend/cpu/Transpose.h"

// Each pass is a matrix product between the filters, the outputs and the windows.
namespace td::backend::cpu {
namespace {

// A panel with a row for each of this many places stays in the first-level cache.
constexpr Index panelPlaces = 96;

// Visits the first place and the length of each stretch of a band.
template <class Visitor>
void forEachStretch(const Band& band, const Call& call, Visitor visit) {
    const Index step = evenStep(band.places, panelPlaces, 24);
    for (Index place = 0; place < band.places; place += step) {
        visit(place, std::min(step, band.places - place));
        pollStop(call);
    }
}

// The output and the weights' gradient, with filters side by side.
template <class T>
class FilterPanels {
public:
    explicit FilterPanels(const ConvolutionPass<T>& pass)
        : pass_(pass), bands_(pass.bands), windows_(bands_, false), width_(panelWidthFor<T>(bands_.filters)),
          panels_(divideUp(bands_.filters, width_)), groupSize_(panels_ * bands_.depth * width_),
          weights_(bands_.groups * groupSize_) {}

    void forward() const {
        const Index depth = bands_.depth;
        forEachWeightPanel(
            [&](T* stored, T* panel, Index filters) { fillPanel(panel, stored, depth, filters, depth); });
        parallelFor(pass_.call, bands_.images * bands_.groups * bands_.bandsInSlab, [&](Index task) {
            const Band band = bands_.at(task / bands_.bandsInSlab, task % bands_.bandsInSlab);
            const Scratch<T> room(windows_.paddedCount());
            const T* pixels = windows_.pixelsOf(band, pass_.input, room.data());
            forEachOutputPanel(band, [&](const OutputPanel& part) {
                alignas(64) T sums[panelPlaces * widestPanel<T>], bias[widestPanel<T>] = {};
                if (pass_.bias) {
                    copyRun(bias, pass_.bias + band.group * bands_.filters + part.firstFilter, part.filters);
                }
                addProduct<T>({sums, pixels, windows_.placeOffsets() + part.firstPlace, windows_.tapOffsets(),
                               &weights_[band.group * groupSize_ + part.firstFilter * depth], width_, part.places,
                               part.filters, depth, bias});
                if (bands_.channelsLast) {
                    copyRows(part.output, bands_.filters, sums, width_, part.places, part.filters);
                } else {
                    transposeInto(part.output, bands_.outputArea, sums, width_, part.places, part.filters);
                }
            });
        });
    }

    void weightGradient() const {
        const Index depth = bands_.depth;
        sumOverBands(bands_, weights_.data(), groupSize_, pass_.call, [&](const Band& band, T* sums) {
            const Scratch<T> room(windows_.paddedCount());
            const T* pixels = windows_.pixelsOf(band, pass_.input, room.data());
            forEachOutputPanel(band, [&](const OutputPanel& part) {
                alignas(64) T gradients[panelPlaces * widestPanel<T>];
                if (bands_.channelsLast) {
                    std::fill_n(gradients, part.filters < width_ ? part.places * width_ : 0, T(0));
                    copyRows(gradients, width_, part.output, bands_.filters, part.places, part.filters);
                } else {
                    fillPanel(gradients, part.output, bands_.outputArea, part.filters, part.places);
                }
                addProduct<T>({sums + part.firstFilter * depth, pixels, windows_.tapOffsets(),
                               windows_.placeOffsets() + part.firstPlace, gradients, width_, depth, part.filters,
                               part.places});
            });
        });
        forEachWeightPanel(
            [&](T* stored, T* panel, Index filters) { transposeInto(stored, depth, panel, width_, depth, filters); });
    }

private:
    // Some filters' outputs at some places of a band.
    struct OutputPanel {
        T* output;
        Index firstFilter, filters;
        Index firstPlace, places;
    };

    template <class Visitor>
    void forEachOutputPanel(const Band& band, Visitor visit) const {
        for (Index filter = 0; filter < bands_.filters; filter += width_) {
            forEachStretch(band, pass_.call, [&](Index place, Index places) {
                visit(OutputPanel{pass_.output + band.outputOffset + bands_.outputAt(filter, place), filter,
                                  std::min(width_, bands_.filters - filter), place, places});
            });
        }
    }

    // Visits the stored weights of each panel's filters, the panel, and how many the filters are.
    template <class Visitor>
    void forEachWeightPanel(Visitor visit) const {
        const Index size = bands_.depth * width_;
        parallelRanges(pass_.call, bands_.groups * panels_, itemsPerTask(size), [&](Index begin, Index end) {
            for (Index panel = begin; panel < end; ++panel) {
                const Index filter = panel % panels_ * width_;
                visit(pass_.weight + (panel / panels_ * bands_.filters + filter) * bands_.depth,
                      &weights_[panel * size], std::min(width_, bands_.filters - filter));
            }
        });
    }

    // Each filter's values become a column, and the other columns are zeros.
    void fillPanel(T* panel, const T* values, Index filterStride, Index filters, Index count) const {
        if (filters < width_) {
            std::fill_n(panel, count * width_, T(0));
        }
        transposeInto(panel, width_, values, filterStride, filters, count);
    }

    const ConvolutionPass<T>& pass_;
    const Bands& bands_;
    BandWindows windows_;
    Index width_;
    Index panels_;    // for the filters of one group
    Index groupSize_; // of those panels together
    Scratch<T> weights_;
};

// The input's gradient, with channels side by side. For each tap, the outputs' gradients times the tap's weights are
// added to the cells that the tap reads.
template <class T>
class ChannelPanels {
public:
    explicit ChannelPanels(const ConvolutionPass<T>& pass)
        : pass_(pass), bands_(pass.bands), windows_(bands_, true), taps_(bands_.depth / bands_.channels),
          width_(panelWidthFor<T>(bands_.channels)), panels_(divideUp(bands_.channels, width_)),
          tapSize_(bands_.filters * width_), weights_(bands_.groups * panels_ * taps_ * tapSize_),
          filterOffsets_(bands_.filters) {
        for (Index place = 0; place < panelPlaces; ++place) {
            places_[place] = bands_.outputAt(0, place);
        }
        for (Index filter = 0; filter < bands_.filters; ++filter) {
            filterOffsets_[filter] = bands_.outputAt(filter, 0);
        }
    }

    void inputGradient() const {
        const Index allPanels = bands_.groups * panels_;
        parallelRanges(pass_.call, allPanels, itemsPerTask(taps_ * tapSize_), [&](Index begin, Index end) {
            for (Index panel = begin; panel < end; ++panel) {
                packWeights(panel);
            }
        });
        parallelFor(pass_.call, bands_.images * allPanels, [&](Index task) {
            const Index slab = task / panels_, channels = channelsIn(task), cells = windows_.cellsInPlane();
            const bool channelsLast = bands_.channelsLast;
            const Index area = bands_.inputArea;
            T* planes = pass_.input + slab * bands_.channels * area + firstChannelOf(task) * (channelsLast ? 1 : area);
            const Index runs = channelsLast && panels_ > 1 ? area : 1;
            for (Index run = 0; run < runs; ++run) {
                std::fill_n(planes + run * bands_.channels, channels * area / runs, T(0));
            }
            const Scratch<T> room(cells * (width_ + channels));
            T *sums = room.data(), *padded = sums + cells * width_;
            for (Index number = 0; number < bands_.bandsInSlab; ++number) {
                const Band band = bands_.at(slab, number);
                std::fill_n(sums, cells * width_, T(0));
                addWindows(band, task % allPanels, sums);
                if (channelsLast) {
                    windows_.addToPixels(band, planes, sums, width_, channels);
                } else {
                    transposeInto(padded, cells, sums, width_, cells, channels);
                    windows_.addToPlanes(band, planes, padded, channels);
                }
            }
        });
    }

private:
    Index firstChannelOf(Index panel) const { return panel % panels_ * width_; }
    Index channelsIn(Index panel) const { return std::min(width_, bands_.channels - firstChannelOf(panel)); }

    // For each tap, a row for each filter.
    void packWeights(Index panel) const {
        T* packed = &weights_[panel * taps_ * tapSize_];
        if (channelsIn(panel) < width_) {
            std::fill_n(packed, taps_ * tapSize_, T(0));
        }
        const T* stored =
            pass_.weight + panel / panels_ * bands_.filters * bands_.depth + firstChannelOf(panel) * taps_;
        for (Index filter = 0; filter < bands_.filters; ++filter) {
            transposeInto(packed + filter * width_, tapSize_, stored + filter * bands_.depth, taps_, channelsIn(panel),
                          taps_);
        }
    }

    void addWindows(const Band& band, Index panel, T* sums) const {
        const Index channels = channelsIn(panel);
        forEachStretch(band, pass_.call, [&](Index place, Index places) {
            for (Index tap = 0; tap < taps_; ++tap) {
                addProduct<T>({sums + windows_.tapOffsets()[tap] * width_,
                               pass_.output + band.outputOffset + bands_.outputAt(0, place), places_,
                               filterOffsets_.data(), &weights_[(panel * taps_ + tap) * tapSize_], width_, places,
                               channels, bands_.filters, nullptr, windows_.placeOffsets() + place});
            }
        });
    }

    const ConvolutionPass<T>& pass_;
    const Bands& bands_;
    BandWindows windows_;
    Index taps_, width_;
    Index panels_;  // for the channels of one group
    Index tapSize_; // of one tap's weights in one panel
    Scratch<T> weights_;
    Scratch<Index> filterOffsets_;
    Index places_[panelPlaces];
};

} // namespace

template <class T>
void convolveInPanels(const ConvolutionPass<T>& pass) {
    switch (pass.pass) {
    case Pass::Forward: return FilterPanels<T>(pass).forward();
    case Pass::WeightGradient: return FilterPanels<T>(pass).weightGradient();
    case Pass::InputGradient: return ChannelPanels<T>(pass).inputGradient();
    }
}

template void convolveInPanels(const ConvolutionPass<float>&);
template void convolveInPanels(const ConvolutionPass<double>&);

} // namespace td::backend::cpu
