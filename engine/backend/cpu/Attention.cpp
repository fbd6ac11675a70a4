#include "engine/backend/LayerKernels.h"
#include "engine/backend/common/Layout.h"
#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"

#include <limits>

// The weights of a few queries at a time stay in the cache, and the backward pass works them out again. They lie in a
// table with a row for each key, so each lane of a packet has a softmax of its own, however few the keys are.
namespace td::backend::cpu {
namespace {

constexpr Index queriesAtOnce = 64;

// Some queries of one head.
template <class T>
class QueryBlock {
public:
    QueryBlock(const Attention& kernel, Index head, Index first, const Call& call)
        : kernel_(kernel), call_(call), rank_(kernel.query.rank), head_(head), first_(first),
          count_(std::min(queriesAtOnce, kernel.query.sizes[rank_ - 2] - first)), width_(roundUp(count_, lanes)),
          allKeys_(kernel.key.sizes[rank_ - 2]),
          keys_(kernel.causal && std::isinf(kernel.hiddenScore) ? std::min(allKeys_, first + count_) : allKeys_),
          depth_(kernel.key.sizes[rank_ - 1]), valueDepth_(kernel.value.sizes[rank_ - 1]), size_(keys_ * width_),
          room_(3 * size_ + roundUp(std::max(keys_, width_), lanes) * roundUp(std::max(depth_, valueDepth_), lanes)),
          weights_(room_.data()), ofScores_(weights_ + size_), spare_(ofScores_ + size_), packed_(spare_ + size_) {}

    void forward() const {
        findWeights();
        if (kernel_.scales.data) {
            scaleBy(weights_, tableOf(kernel_.scales));
        }
        if (kernel_.weights.data) {
            const StridedMatrix<T> shown = rowsOf(kernel_.weights);
            transposeInto(writable(shown), shown.rowStride, weights_, width_, keys_, count_);
            for (Index query = 0; query < count_; ++query) {
                std::fill_n(writable(shown.from(query, 0)) + keys_, allKeys_ - keys_, T(0));
            }
        }
        sumOverKeys(kernel_.output, weights_, kernel_.value, valueDepth_);
    }

    // Adds to the gradients of the keys and the values.
    void backward() const {
        findWeights();
        matchWithKeys(ofScores_, kernel_.value, kernel_.output, valueDepth_);
        if (kernel_.weights.data) {
            addRun(ofScores_, tableOf(kernel_.weights), size_);
        }
        const T* scales = kernel_.scales.data ? tableOf(kernel_.scales) : nullptr;
        if (scales) {
            scaleBy(ofScores_, scales);
        }
        Packet<T> levels[mostPackets] = {};
        forEachCell([&](Index cell, Index packet) {
            levels[packet] = multiplyAdd(loadPacket(weights_ + cell), loadPacket(ofScores_ + cell), levels[packet]);
        });
        forEachCell([&, weights = weights_, ofScores = ofScores_, scale = T(kernel_.scale)](Index cell, Index packet) {
            storePacket(ofScores + cell,
                        (loadPacket(ofScores + cell) - levels[packet]) * loadPacket(weights + cell) * scale);
        });
        if (scales) {
            scaleBy(weights_, scales);
        }
        sumOverQueries(kernel_.ofValue, weights_, kernel_.output, valueDepth_);
        sumOverQueries(kernel_.ofKey, ofScores_, kernel_.query, depth_);
        sumOverKeys(kernel_.ofQuery, ofScores_, kernel_.key, depth_);
    }

private:
    static constexpr Index lanes = packetSize<T>, mostPackets = queriesAtOnce / lanes;

    StridedMatrix<T> matrixOf(const View& view) const {
        Index offset = 0, rest = head_;
        for (int axis = rank_ - 3; axis >= 0; rest /= kernel_.query.sizes[axis--]) {
            offset += rest % kernel_.query.sizes[axis] * broadcastStride(view, rank_, axis);
        }
        return {static_cast<const T*>(view.data) + offset, broadcastStride(view, rank_, rank_ - 2),
                broadcastStride(view, rank_, rank_ - 1)};
    }
    StridedMatrix<T> rowsOf(const View& view) const { return matrixOf(view).from(first_, 0); }
    static T* writable(const StridedMatrix<T>& matrix) { return const_cast<T*>(matrix.data); }

    // Visits the offset of each packet of a table, and its number in its row.
    template <class Visitor>
    [[gnu::always_inline]] void forEachCell(const Visitor visit) const {
        const Index packets = width_ / lanes;
        for (Index cell = 0, end = size_; cell < end;) {
            for (Index packet = 0; packet < packets; ++packet, cell += lanes) {
                visit(cell, packet);
            }
        }
    }

    // The block's part of an array of (..., queries, keys). It lasts until the next call.
    const T* tableOf(const View& view) const {
        const StridedMatrix<T> given = rowsOf(view);
        if (count_ < width_) {
            std::fill_n(spare_, size_, T(0));
        }
        if (given.columnStride == 1) {
            transposeInto(spare_, width_, given.data, given.rowStride, count_, keys_);
            return spare_;
        }
        for (Index key = 0; key < keys_; ++key) {
            for (Index query = 0; query < count_; ++query) {
                spare_[key * width_ + query] = given.at(query, key);
            }
        }
        return spare_;
    }

    void scaleBy(T* table, const T* scales) const {
        forEachCell([=](Index cell, Index) {
            storePacket(table + cell, loadPacket(table + cell) * loadPacket(scales + cell));
        });
    }

    // table = byKey @ byQuery.T
    void matchWithKeys(T* table, const View& byKey, const View& byQuery, Index depth) const {
        PackedMatrix<T>(packed_, rowsOf(byQuery).transposed(), depth, count_)
            .padded()
            .multiply(table, width_, matrixOf(byKey), keys_, false);
    }

    // byQuery = table.T @ byKey
    void sumOverKeys(const View& byQuery, const T* table, const View& byKey, Index depth) const {
        const StridedMatrix<T> out = rowsOf(byQuery);
        PackedMatrix<T>(packed_, matrixOf(byKey), keys_, depth)
            .multiply(writable(out), out.rowStride, {table, 1, width_}, count_, false);
    }

    // byKey += table @ byQuery
    void sumOverQueries(const View& byKey, const T* table, const View& byQuery, Index depth) const {
        const StridedMatrix<T> out = matrixOf(byKey);
        for (Index key = keys_; first_ == 0 && key < allKeys_; ++key) {
            std::fill_n(writable(out.from(key, 0)), depth, T(0));
        }
        PackedMatrix<T>(packed_, rowsOf(byQuery), count_, depth)
            .multiply(writable(out), out.rowStride, {table, width_, 1}, keys_, first_ > 0);
    }

    void findWeights() const {
        pollStop(call_);
        T* const table = weights_;
        const T* added = kernel_.added.data ? tableOf(kernel_.added) : nullptr;
        matchWithKeys(table, kernel_.key, kernel_.query, depth_);
        forEachCell([=, scale = repeated(T(kernel_.scale))](Index cell, Index) {
            const Packet<T> products = loadPacket(table + cell);
            storePacket(table + cell,
                        added ? multiplyAdd(products, scale, loadPacket(added + cell)) : products * scale);
        });
        for (Index key = first_ + 1; kernel_.causal && key < keys_; ++key) {
            for (Index query = 0; query < std::min(width_, key - first_); query += lanes) {
                T* scores = table + key * width_ + query;
                const auto isHidden = Eigen::internal::plset<Packet<T>>(T(query)) < T(key - first_);
                storePacket(scores, isHidden ? loadPacket(scores) + T(kernel_.hiddenScore) : loadPacket(scores));
            }
        }
        takeSoftmax(table);
    }

    void takeSoftmax(T* table) const {
        constexpr T lowest = -std::numeric_limits<T>::infinity();
        Packet<T> highest[mostPackets], totals[mostPackets] = {};
        std::fill_n(highest, mostPackets,
                    repeated(kernel_.zeroBlindQueries ? std::numeric_limits<T>::lowest() : lowest));
        forEachCell([&](Index cell, Index packet) {
            const Packet<T> scores = loadPacket(table + cell);
            highest[packet] = scores > highest[packet] ? scores : highest[packet];
        });
        forEachCell(
            [&](Index cell, Index packet) { storePacket(table + cell, loadPacket(table + cell) - highest[packet]); });
        const void* inputs[] = {table, table, table};
        mapLoopFor(MapOp::Exp, workDType<T>)(MapOp::Exp, table, inputs, size_);
        forEachCell([&](Index cell, Index packet) { totals[packet] += loadPacket(table + cell); });
        for (Index packet = 0; packet < width_ / lanes; ++packet) {
            totals[packet] = totals[packet] == 0 ? Packet<T>{} : T(1) / totals[packet];
        }
        forEachCell(
            [&](Index cell, Index packet) { storePacket(table + cell, loadPacket(table + cell) * totals[packet]); });
    }

    const Attention& kernel_;
    const Call& call_;
    int rank_;
    Index head_, first_, count_;
    Index width_; // of a table's rows
    Index allKeys_;
    Index keys_; // that any of these queries sees
    Index depth_, valueDepth_;
    Index size_; // of a table
    Scratch<T> room_;
    T *weights_, *ofScores_, *spare_, *packed_;
};

} // namespace

void run(const Attention& attention, const Call& call) {
    const int rank = attention.query.rank;
    const Index heads = batchLayoutOf(attention.query, attention.query).count;
    const Index queries = attention.query.sizes[rank - 2], blocks = divideUp(queries, queriesAtOnce);
    const Index cells = 4 * std::min(queries, queriesAtOnce) * attention.key.sizes[rank - 2];
    // The backward pass sums over a head's blocks, so one thread takes them all, in order.
    const Index step = roundUp(itemsPerTask(cells), attention.ofQuery.data ? blocks : 1);
    visitFloating(attention.query.dtype, [&]<class T>(T) {
        parallelRanges(call, heads * blocks, step, [&](Index begin, Index end) {
            for (Index number = begin; number < end; ++number) {
                const QueryBlock<T> block(attention, number / blocks, number % blocks * queriesAtOnce, call);
                attention.ofQuery.data ? block.backward() : block.forward();
            }
        });
    });
}

} // namespace td::backend::cpu
