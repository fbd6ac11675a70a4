#pragma once

#include "engine/backend/cpu/Bands.h"
#include "engine/backend/cpu/Threads.h"

// The four ways of convolving, for float and double.
namespace td::backend::cpu {

// One pass over dense arrays, none of them empty.
template <class T>
struct ConvolutionPass {
    Pass pass;
    const Bands& bands;
    T *input, *weight, *output;
    const T* bias; // or null
    const Call& call;
};

// A register holds several filters side by side, or several channels for the input's gradient. So the windows are read
// where they lie, whatever their width, stride and dilation.
template <class T>
void convolveInPanels(const ConvolutionPass<T>& pass);

// A register holds several places, which suits few filters or channels, but the windows must be written out.
template <class T>
void convolveUnfolded(const ConvolutionPass<T>& pass);

// For groups of one channel and one filter. A register holds several groups.
template <class T>
void convolveDepthwise(const ConvolutionPass<T>& pass);

// For 3 x 3 filters over many channels, with fewer than half the multiplications.
bool suitsWinograd(const Bands& bands);
template <class T>
void convolveByWinograd(const ConvolutionPass<T>& pass);

template <class T>
void copyRows(T* to, Index toStride, const T* from, Index fromStride, Index rows, Index columns) {
    for (Index row = 0; row < rows; ++row) {
        copyRun(to + row * toStride, from + row * fromStride, columns);
    }
}

// Calls add(band, sums) for each band with the `count` sums of its group, and leaves the totals of all groups in
// `totals`. The bands are summed in a number of parts that follows from the shape alone, and then the parts in order.
template <class T, class Adder>
void sumOverBands(const Bands& bands, T* totals, Index count, const Call& call, Adder add) {
    const Index groups = bands.groups, allBands = bands.images * bands.bandsInSlab, all = groups * count;
    const Index parts =
        std::clamp<Index>((1 << 20) / (groups * bands.filters * bands.depth), 1, std::min<Index>(allBands, 8));
    const Scratch<T> laterParts((parts - 1) * all);
    parallelFor(call, parts * groups, [&](Index task) {
        const Index part = task / groups, group = task % groups;
        T* sums = part == 0 ? totals + group * count : &laterParts[(task - groups) * count];
        std::fill_n(sums, count, T(0));
        for (Index number = allBands * part / parts; number < allBands * (part + 1) / parts; ++number) {
            add(bands.at(number / bands.bandsInSlab * groups + group, number % bands.bandsInSlab), sums);
            pollStop(call);
        }
    });
    parallelRanges(call, all, taskElements / 4, [&](Index begin, Index end) {
        for (Index part = 1; part < parts; ++part) {
            addRun(totals + begin, &laterParts[(part - 1) * all + begin], end - begin);
        }
    });
}

} // namespace td::backend::cpu
