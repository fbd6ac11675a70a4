#pragma once

#include "engine/backend/common/Formulas.h"
#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Transpose.h"

// For work that is the same on every plane of an image: each lane of a packet takes one plane, so any width, stride and
// padding fill the registers.
namespace td::backend::cpu {

// An array of (N, C, H, W), without gaps in that order or with the channels last.
inline DenseArray denseImages(const View& view, bool channelsLast, DenseArray::Use use, const Call& call) {
    const Index sizes[] = {view.sizes[0], view.sizes[2], view.sizes[3], view.sizes[1]};
    const Index strides[] = {view.strides[0], view.strides[2], view.strides[3], view.strides[1]};
    return {channelsLast ? View{view.data, view.dtype, 4, sizes, strides} : view, use, call};
}

// A packet for each place. It is small, and a copy of it stays in registers.
template <class T>
struct PlacePackets {
    Packet<T> load(Index place) const {
        return count == packetSize<T> ? loadPacket(data + place * stride) : loadPartial(data + place * stride, count);
    }
    void store(Index place, Packet<T> values) const {
        count == packetSize<T> ? storePacket(data + place * stride, values)
                               : storePartial(data + place * stride, values, count);
    }

    T* data;
    Index stride, count;
};

// Up to a packet of planes. Unless they lie side by side already, it works on a transposed copy.
template <class T>
class PlaneLanes {
public:
    // `placeStride` is 1 for planes that follow one another, and otherwise each plane begins one element further on.
    PlaneLanes(T* first, Index planes, Index area, Index placeStride)
        : first_(first), planes_(planes), area_(area), placeStride_(placeStride),
          copy_(placeStride == 1 && planes > 1 && area > 1 ? area * packetSize<T> : 0) {}

    // How many planes that follow one another to take at once. Very large ones are not worth a copy.
    static Index planesAtOnce(Index area) { return area <= 1 << 20 ? packetSize<T> : 1; }

    PlacePackets<T> unset() const {
        return copy_.data() ? PlacePackets<T>{copy_.data(), packetSize<T>, packetSize<T>}
                            : PlacePackets<T>{first_, placeStride_, planes_};
    }

    PlacePackets<T> zeroed() const {
        const PlacePackets<T> packets = unset();
        for (Index place = 0, area = area_; place < area; ++place) {
            packets.store(place, Packet<T>{});
        }
        return packets;
    }

    PlacePackets<T> read() const {
        if (!copy_.data()) {
            return unset();
        }
        const PlacePackets<T> packets = planes_ < packetSize<T> ? zeroed() : unset();
        transposeInto(packets.data, packetSize<T>, first_, area_, planes_, area_);
        return packets;
    }

    // After writing.
    void writeBack() const {
        if (copy_.data()) {
            transposeInto(first_, area_, copy_.data(), packetSize<T>, area_, planes_);
        }
    }

private:
    T* first_;
    Index planes_, area_, placeStride_;
    Scratch<T> copy_;
};

// The planes of a batch of images, cut into those that go together.
template <class T>
struct PlaneBundles {
    PlaneBundles(Index images, Index channels, bool channelsLast, Index largestArea)
        : channels(channels), channelsLast(channelsLast),
          step(channelsLast ? packetSize<T> : PlaneLanes<T>::planesAtOnce(largestArea)),
          inImage(divideUp(channels, step)), count(images * inImage) {}

    Index firstChannel(Index bundle) const { return bundle % inImage * step; }
    Index planes(Index bundle) const { return std::min(step, channels - firstChannel(bundle)); }
    Index placeStride() const { return channelsLast ? channels : 1; }
    Index offset(Index bundle, Index area) const {
        return bundle / inImage * channels * area + firstChannel(bundle) * (channelsLast ? 1 : area);
    }
    PlaneLanes<T> of(T* array, Index bundle, Index area) const {
        return {array + offset(bundle, area), planes(bundle), area, placeStride()};
    }

    Index channels;
    bool channelsLast;
    Index step, inImage, count;
};

// The taps of one window that lie inside the plane.
struct WindowTaps {
    // Visits the place of each in the plane, and its number in the window.
    template <class Visitor>
    [[gnu::always_inline]] void forEach(const Visitor& visit) const {
        // The usual windows are so small that counting through them would take longer than the work.
        const Index height = downs.end - downs.begin, width = acrosses.end - acrosses.begin;
        if (height == width && (width == 2 || width == 3)) {
            return width == 2 ? forEachOfSquare<2>(visit) : forEachOfSquare<3>(visit);
        }
        for (Index down = downs.begin; down < downs.end; ++down) {
            for (Index across = acrosses.begin; across < acrosses.end; ++across) {
                visit(corner + down * downStep + across * acrossStep, down * tapsInRow + across);
            }
        }
    }

    template <int size, class Visitor>
    [[gnu::always_inline]] void forEachOfSquare(const Visitor& visit) const {
        const Index place = firstPlace(), tap = downs.begin * tapsInRow + acrosses.begin;
#pragma GCC unroll 9
        for (int step = 0; step < size * size; ++step) {
            visit(place + step / size * downStep + step % size * acrossStep,
                  tap + step / size * tapsInRow + step % size);
        }
    }

    Index firstPlace() const { return corner + downs.begin * downStep + acrosses.begin * acrossStep; }

    Index row, column; // of the output
    Span downs, acrosses;
    Index corner, downStep, acrossStep, tapsInRow;
};

// Visits each place of an output plane, and its taps.
template <class Visitor>
[[gnu::flatten]] void forEachWindowOfPlane(const WindowAxis height, const WindowAxis width, const Call& call,
                                           const Visitor visit) {
    const Index downStep = height.dilation * width.inputSize;
    const bool isLong = height.taps * width.taps > 1024;
    for (Index row = 0, place = 0; row < height.outputSize; ++row) {
        const Span downs = height.tapsInside(row);
        const Index start = height.inputAt(row, 0) * width.inputSize;
        for (Index column = 0; column < width.outputSize; ++column, ++place) {
            if (column == 0 || isLong) {
                pollStop(call);
            }
            visit(place, WindowTaps{row, column, downs, width.tapsInside(column), start + width.inputAt(column, 0),
                                    downStep, width.dilation, width.taps});
        }
    }
}

} // namespace td::backend::cpu
