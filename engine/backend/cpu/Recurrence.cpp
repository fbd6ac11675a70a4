#include "engine/backend/LayerKernels.h"
#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/PacketRuns.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Threads.h"

// The sequences of a batch never meet, so each thread takes some of them through all steps without waiting for another.
namespace td::backend::cpu {
namespace {

template <class T>
class RecurrenceRun {
    using Cell = Recurrence::Cell;

public:
    RecurrenceRun(const Recurrence& kernel, const Call& call)
        : kernel_(kernel), call_(call), units_(kernel.units), width_(kernel.weights.sizes[1]),
          reset_(kernel.updateGateFirst ? units_ : 0), update_(units_ - reset_),
          height_(std::max<Index>(divideUp(kernel.batch, threadsAtHand()), fewestRows)),
          sigmoid_(mapLoopFor(MapOp::Sigmoid, kernel.dtype)), tanh_(mapLoopFor(MapOp::Tanh, kernel.dtype)) {}

    void run() const {
        const bool forward = !kernel_.ofGates;
        const View& given = kernel_.weights;
        const StridedMatrix<T> stored{static_cast<const T*>(given.data), given.strides[0], given.strides[1]};
        const Index depth = forward ? units_ : width_, columns = forward ? width_ : units_;
        const Scratch<T> room(PackedMatrix<T>::roomFor(depth, columns));
        const PackedMatrix<T> weights(room.data(), forward ? stored : stored.transposed(), depth, columns);
        const Index rowWork = kernel_.steps * units_ * width_;
        parallelRanges(call_, kernel_.batch, std::max(height_, sharedProductWork / rowWork), [&](Index top, Index end) {
            const Scratch<Index> firstShown(end - top);
            for (Index row = top; row < end; ++row) {
                firstShown[row - top] = firstShownOf(row);
            }
            forward ? advance(weights, top, end, firstShown.data()) : retreat(weights, top, end, firstShown.data());
        });
    }

private:
    static constexpr Index fewestRows = 2;

    // One sequence at one time.
    struct Place {
        Index time, row;
        Index step;          // among (steps, batch)
        Index before, after; // the offsets of its states
    };

    Place placeOf(Index done, Index row) const {
        const Index time = kernel_.reverse ? kernel_.steps - 1 - done : done, step = time * kernel_.batch + row;
        const Index earlier = step * units_, later = (step + kernel_.batch) * units_;
        return {time, row, step, kernel_.reverse ? later : earlier, kernel_.reverse ? earlier : later};
    }
    bool counts(const Place& place) const { return !kernel_.mask || kernel_.mask[place.step]; }

    // After how many steps a masked output repeats the state, and is no longer 0.
    Index firstShownOf(Index row) const {
        Index done = kernel_.zeroMaskedOutputs ? kernel_.steps : 0;
        while (done < kernel_.steps && !counts(placeOf(done, row))) {
            ++done;
        }
        return done;
    }

    static T* at(void* array, Index offset) { return static_cast<T*>(array) + offset; }
    T* gatesAt(const Place& place) const { return at(kernel_.gates, place.step * width_); }
    T* keptAt(const Place& place) const { return at(kernel_.kept, place.step * units_); }
    T* outputAt(const Place& place) const {
        const View& outputs = kernel_.outputs;
        return at(outputs.data, place.time * outputs.strides[0] + place.row * outputs.strides[1]);
    }

    void squash(MapOp op, T* results, const T* sums, Index count) const {
        const void* inputs[] = {sums, sums, sums};
        (op == MapOp::Tanh ? tanh_ : sigmoid_)(op, results, inputs, count);
    }

    // A batch that one thread has to itself shares out the columns of a large product instead.
    void multiplyBy(const PackedMatrix<T>& weights, T* out, Index outStride, const T* left, Index leftStride,
                    Index rows, bool accumulate) const {
        const StridedMatrix<T> matrix{left, leftStride, 1};
        if (rows < kernel_.batch || units_ * width_ < sharedProductWork / 2) {
            return weights.multiply(out, outStride, matrix, rows, accumulate);
        }
        parallelFor(call_, weights.panels(),
                    [&](Index panel) { weights.multiplyPanel(panel, out, outStride, matrix, rows, accumulate); });
    }

    void advance(const PackedMatrix<T>& weights, Index top, Index end, const Index* firstShown) const {
        const bool isGru = kernel_.cell == Cell::Gru;
        const Scratch<T> recalled(isGru ? (end - top) * width_ : 0);
        for (Index done = 0; done < kernel_.steps; ++done) {
            pollStop(call_);
            const Place first = placeOf(done, top);
            multiplyBy(weights, isGru ? recalled.data() : gatesAt(first), width_, at(kernel_.hiddens, first.before),
                       units_, end - top, !isGru);
            if (kernel_.cell == Cell::Lstm) {
                advanceLstm(first, end - top);
            } else if (isGru) {
                advanceGru(first, end - top, recalled.data());
            } else {
                advanceSimple(first, end - top);
            }
            for (Index row = top; row < end; ++row) {
                const Place place = placeOf(done, row);
                for (void* states : {kernel_.hiddens, kernel_.cells}) {
                    if (states && !counts(place)) {
                        copyRun(at(states, place.after), at(states, place.before), units_);
                    }
                }
                if (counts(place) || done >= firstShown[row - top]) {
                    copyRun(outputAt(place), at(kernel_.hiddens, place.after), units_);
                } else {
                    std::fill_n(outputAt(place), units_, T(0));
                }
            }
        }
    }

    void advanceSimple(const Place& first, Index rows) const {
        T *next = at(kernel_.hiddens, first.after), *sums = gatesAt(first);
        if (kernel_.cell == Cell::Tanh) {
            return squash(MapOp::Tanh, next, sums, rows * units_);
        }
        forEachPacketOfRun<T>(rows * units_, [=](auto lanes) {
            lanes.store(next, lanes.load(sums) < 0 ? Packet<T>{} : lanes.load(sums));
        });
    }

    // Visits each row's gates, and its offset among the rows of a state.
    template <class Visitor>
    void forEachRow(const Place& first, Index rows, Visitor visit) const {
        for (Index row = 0; row < rows; ++row) {
            visit(gatesAt(first) + row * width_, row * units_);
        }
    }

    void advanceLstm(const Place& first, Index rows) const {
        const Index units = units_;
        T *cells = at(kernel_.cells, first.after), *shown = keptAt(first), *hiddens = at(kernel_.hiddens, first.after);
        const T* earlier = at(kernel_.cells, first.before);
        forEachRow(first, rows, [&](T* gates, Index row) {
            squash(MapOp::Sigmoid, gates, gates, 2 * units);
            squash(MapOp::Tanh, gates + 2 * units, gates + 2 * units, units);
            squash(MapOp::Sigmoid, gates + 3 * units, gates + 3 * units, units);
            forEachPacketOfRun<T>(units, [=](auto lanes) {
                lanes.store(cells + row, multiplyAdd(lanes.load(gates), lanes.load(gates + 2 * units),
                                                     lanes.load(gates + units) * lanes.load(earlier + row)));
            });
        });
        squash(MapOp::Tanh, shown, cells, rows * units);
        forEachRow(first, rows, [&](T* gates, Index row) {
            forEachPacketOfRun<T>(units, [=](auto lanes) {
                lanes.store(hiddens + row, lanes.load(gates + 3 * units) * lanes.load(shown + row));
            });
        });
    }

    void advanceGru(const Place& first, Index rows, T* recalled) const {
        const Index units = units_, reset = reset_, update = update_;
        T *kept = keptAt(first), *hiddens = at(kernel_.hiddens, first.after);
        const T* earlier = at(kernel_.hiddens, first.before);
        forEachRow(first, rows, [&](T* gates, Index row) {
            T* sums = recalled + 3 * row;
            if (kernel_.bias) {
                addRun(sums, static_cast<const T*>(kernel_.bias), width_);
            }
            addRun(gates, sums, 2 * units);
            copyRun(kept + row, sums + 2 * units, units);
            squash(MapOp::Sigmoid, gates, gates, 2 * units);
        });
        forEachRow(first, rows, [&](T* gates, Index row) {
            forEachPacketOfRun<T>(units, [=](auto lanes) {
                lanes.store(hiddens + row, multiplyAdd(lanes.load(gates + reset), lanes.load(kept + row),
                                                       lanes.load(gates + 2 * units)));
            });
        });
        squash(MapOp::Tanh, hiddens, hiddens, rows * units);
        forEachRow(first, rows, [&](T* gates, Index row) {
            forEachPacketOfRun<T>(units, [=](auto lanes) {
                const Packet<T> candidate = lanes.load(hiddens + row);
                lanes.store(gates + 2 * units, candidate);
                lanes.store(hiddens + row,
                            multiplyAdd(lanes.load(earlier + row) - candidate, lanes.load(gates + update), candidate));
            });
        });
    }

    // At each step `ofHidden` is left with what goes straight to the state before, and the product adds the rest.
    void retreat(const PackedMatrix<T>& weights, Index top, Index end, const Index* firstShown) const {
        for (Index done = kernel_.steps - 1; done >= 0; --done) {
            pollStop(call_);
            for (Index row = top; row < end; ++row) {
                const Place place = placeOf(done, row);
                T *ofHidden = at(kernel_.ofHidden, row * units_), *ofGates = at(kernel_.ofGates, place.step * width_);
                if (kernel_.outputs.data && (counts(place) || done >= firstShown[row - top])) {
                    addRun(ofHidden, outputAt(place), units_);
                }
                if (!counts(place)) {
                    std::fill_n(ofGates, width_, T(0));
                    std::fill_n(at(kernel_.ofRecalled, place.step * width_), width_, T(0));
                } else if (kernel_.cell == Cell::Lstm) {
                    retreatLstm(place, ofHidden, ofGates);
                } else if (kernel_.cell == Cell::Gru) {
                    retreatGru(place, ofHidden, ofGates);
                } else {
                    retreatSimple(place, ofHidden, ofGates);
                }
            }
            multiplyBy(weights, at(kernel_.ofHidden, top * units_), units_,
                       at(kernel_.ofRecalled, placeOf(done, top).step * width_), width_, end - top, true);
        }
    }

    static Packet<T> slopeOfTanh(Packet<T> result) { return multiplyAdd(-result, result, repeated(T(1))); }
    static Packet<T> slopeOfSigmoid(Packet<T> result) { return (T(1) - result) * result; }

    void retreatSimple(const Place& place, T* ofHidden, T* ofSums) const {
        const T* hidden = at(kernel_.hiddens, place.after);
        forEachPacketOfRun<T>(units_, [=, rectifies = kernel_.cell == Cell::Relu](auto lanes) {
            const Packet<T> result = lanes.load(hidden), arriving = lanes.load(ofHidden);
            lanes.store(ofSums, rectifies ? (result <= 0 ? Packet<T>{} : arriving) : arriving * slopeOfTanh(result));
            lanes.store(ofHidden, Packet<T>{});
        });
    }

    void retreatLstm(const Place& place, T* ofHidden, T* ofSums) const {
        const T *gates = gatesAt(place), *kept = keptAt(place), *earlier = at(kernel_.cells, place.before);
        T* ofCell = at(kernel_.ofCell, place.row * units_);
        forEachPacketOfRun<T>(units_, [=, units = units_](auto lanes) {
            const Packet<T> input = lanes.load(gates), forget = lanes.load(gates + units);
            const Packet<T> candidate = lanes.load(gates + 2 * units), output = lanes.load(gates + 3 * units);
            const Packet<T> shown = lanes.load(kept), arriving = lanes.load(ofHidden);
            const Packet<T> ofMemory = multiplyAdd(arriving * slopeOfTanh(shown), output, lanes.load(ofCell));
            lanes.store(ofSums, ofMemory * candidate * slopeOfSigmoid(input));
            lanes.store(ofSums + units, ofMemory * lanes.load(earlier) * slopeOfSigmoid(forget));
            lanes.store(ofSums + 2 * units, ofMemory * input * slopeOfTanh(candidate));
            lanes.store(ofSums + 3 * units, arriving * shown * slopeOfSigmoid(output));
            lanes.store(ofCell, ofMemory * forget);
            lanes.store(ofHidden, Packet<T>{});
        });
    }

    void retreatGru(const Place& place, T* ofHidden, T* ofGiven) const {
        const T *gates = gatesAt(place), *kept = keptAt(place), *earlier = at(kernel_.hiddens, place.before);
        T* ofRecalled = at(kernel_.ofRecalled, place.step * width_);
        forEachPacketOfRun<T>(units_, [=, last = 2 * units_, resetPlace = reset_, updatePlace = update_](auto lanes) {
            const Packet<T> reset = lanes.load(gates + resetPlace), update = lanes.load(gates + updatePlace);
            const Packet<T> candidate = lanes.load(gates + last), arriving = lanes.load(ofHidden);
            const Packet<T> ofCandidate = arriving * (T(1) - update) * slopeOfTanh(candidate);
            const Packet<T> ofReset = ofCandidate * lanes.load(kept) * slopeOfSigmoid(reset);
            const Packet<T> ofUpdate = arriving * (lanes.load(earlier) - candidate) * slopeOfSigmoid(update);
            for (T* ofSums : {ofGiven, ofRecalled}) {
                lanes.store(ofSums + resetPlace, ofReset);
                lanes.store(ofSums + updatePlace, ofUpdate);
            }
            lanes.store(ofGiven + last, ofCandidate);
            lanes.store(ofRecalled + last, ofCandidate * reset);
            lanes.store(ofHidden, arriving * update);
        });
    }

    const Recurrence& kernel_;
    const Call& call_;
    Index units_, width_;
    Index reset_, update_; // where a GRU's gates begin
    Index height_;         // the sequences of one thread
    MapLoop sigmoid_, tanh_;
};

} // namespace

void run(const Recurrence& recurrence, const Call& call) {
    visitFloating(recurrence.dtype, [&]<class T>(T) { RecurrenceRun<T>(recurrence, call).run(); });
}

} // namespace td::backend::cpu
