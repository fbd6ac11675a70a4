#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/SortSelection.h"
#include "engine/backend/cpu/Threads.h"

namespace td::backend::cpu {
namespace {

template <class T>
class SortRun {
public:
    SortRun(const Sort& sort, const Lines& lines, KeyRange range, const Call& call)
        : sort_(sort), lines_(lines), call_(call), keys_(range, sort.descending, lines.length), length_(lines.length),
          ranks_{sort.first, sort.count < 0 ? length_ : sort.first + sort.count}, along_(length_, lines.stride),
          results_(lines) {
        results_.length = ranks_.end - ranks_.begin;
    }

    void run() const {
        if (lines_.denseStride > 1) {
            // Each line is spread over all of the results.
            const Index count = lines_.starts.count * results_.length;
            touchPages(sort_.values, count * static_cast<Index>(sizeOf(sort_.input.dtype)), call_);
            touchPages(sort_.indices, count * Index{sizeof(Index)}, call_);
        }
        const Index step = itemsPerTask(2 * length_);
        parallelRanges(call_, lines_.starts.count, step, [&](Index line, Index end) {
            if (length_ <= longestSideBySide) {
                return sortShortLines(line, end);
            }
            // A long line is sorted where its indices will be.
            const bool needsRoom =
                length_ <= mostItemsInNetwork || !sort_.indices || lines_.denseStride > 1 || results_.length < length_;
            const Scratch<SortItem> room(needsRoom ? length_ : 0);
            for (; line < end; ++line) {
                sortLine(line, needsRoom ? room.data() : reinterpret_cast<SortItem*>(sort_.indices) + line * length_);
            }
        });
    }

private:
    Elements inputOf(Index line) const {
        return Elements{sort_.input.data, sort_.input.dtype, along_}.shifted(lines_.starts.offsetOf(line));
    }

    void makeItems(SortItem* items, const Elements& input, Index begin, Index count) const {
        T buffer[mostItemsInNetwork];
        keys_.makeItems(items, input.read(begin, count, buffer), count, begin);
    }

    void sortShortLines(Index line, Index end) const {
        constexpr Index lanes = packetSize<double>;
        const Index length = length_, atOnce = blockLength / length / lanes * lanes;
        Layout layout = lines_.starts;
        layout.append(length, lines_.stride);
        T buffer[blockLength];
        SortItem items[blockLength];
        Index positions[blockLength];
        for (Index index = 0; index < std::min(atOnce, end - line) * length; ++index) {
            positions[index] = index < length ? index : positions[index - length];
        }
        for (const SortKeys<T> keys = keys_; line < end; line += atOnce) {
            const Index lines = std::min(atOnce, end - line), count = lines * length;
            const T* values = Elements{sort_.input.data, sort_.input.dtype, layout}.read(line * length, count, buffer);
            for (Index index = 0; index < count; ++index) {
                items[index] = keys.itemOf(keys.keyOf(values[index]), positions[index]);
            }
            std::fill(items + count, items + roundUp(lines, lanes) * length, sortItemMarker);
            for (Index first = 0; first < count; first += lanes * length) {
                sortSideBySide(items + first, length);
            }
            for (Index each = 0; each < lines; ++each) {
                finish(line + each, inputOf(line + each), items + each * length, length, 0);
            }
        }
    }

    void sortLine(Index line, SortItem* items) const {
        const Elements input = inputOf(line);
        if (RankSelector<T>::isWorthIt(length_, ranks_)) {
            if (const auto found = RankSelector<T>(keys_, input).select(items, ranks_, call_)) {
                sortItems(items, found->count, call_);
                return finish(line, input, items, found->count, found->firstRank);
            }
        }
        if (length_ <= mostItemsInNetwork) {
            makeItems(items, input, 0, length_);
            sortByNetwork(items, length_);
            return finish(line, input, items, length_, 0);
        }
        const auto read = [&](Index begin, Index count, SortItem* buffer) {
            makeItems(buffer, input, begin, count);
            return buffer;
        };
        sortInBuckets(
            items, {length_, sortItemMarker, keys_.itemBits(), read},
            [&](Index begin, Index count) { finish(line, input, items + begin, count, begin); }, call_);
    }

    // Writes out what is wanted of sorted items that begin at `firstRank`.
    void finish(Index line, const Elements& input, SortItem* items, Index count, Index firstRank) const {
        keys_.settleTies(items, count, input, call_);
        const Index begin = std::max(firstRank, ranks_.begin), stride = lines_.denseStride;
        count = std::min(firstRank + count, ranks_.end) - begin;
        if (count <= 0) {
            return;
        }
        items += begin - firstRank;
        const Index start =
            (stride == 1 ? line * results_.length : results_.denseStart(line)) + (begin - ranks_.begin) * stride;
        if (sort_.values) {
            writeValues(elementAt(sort_.values, input.dtype, start), input, items, count);
        }
        if (!sort_.indices) {
            return;
        }
        const SortKeys<T> keys = keys_;
        Index* indices = sort_.indices + start;
        if (stride == 1 && count > longestSideBySide) {
            TD_INDEPENDENT_TURNS
            for (Index index = 0; index < count; ++index) {
                indices[index] = keys.positionOf(items[index]);
            }
        } else {
            for (Index index = 0; index < count; ++index) {
                indices[index * stride] = keys.positionOf(items[index]);
            }
        }
    }

    void writeValues(char* out, const Elements& input, const SortItem* items, Index count) const {
        const SortKeys<T> keys = keys_;
        const Index outStride = lines_.denseStride, inputStride = lines_.stride;
        // Fetching a value may miss the cache, so it is taken from its key where that tells all.
        if (input.dtype == workDType<T> && keys.areWhole() && outStride == 1 && count > longestSideBySide) {
            unsigned doubts = 0;
            TD_INDEPENDENT_TURNS
            for (Index index = 0; index < count; ++index) {
                const T value = keys.valueOf(items[index]);
                reinterpret_cast<T*>(out)[index] = value;
                doubts |= std::is_floating_point_v<T> && !(std::abs(value) > 0);
            }
            if (!doubts) {
                return;
            }
        }
        const auto fetch = [&, from = static_cast<const char*>(input.data)](Index size) {
            for (Index index = 0; index < count; ++index) {
                std::memcpy(out + index * outStride * size, from + keys.positionOf(items[index]) * inputStride * size,
                            size);
            }
        };
        switch (sizeOf(input.dtype)) {
        case 1: return fetch(1);
        case 2: return fetch(2);
        case 4: return fetch(4);
        default: return fetch(8);
        }
    }

    const Sort& sort_;
    const Lines& lines_;
    const Call& call_;
    SortKeys<T> keys_;
    Index length_;
    Span ranks_;
    Layout along_;
    Lines results_;
};

// Integers seldom use many of their 64 bits.
KeyRange rangeOfIntegers(const View& input, const Call& call) {
    Index lowest = 0, highest = 0;
    run(Reduce{ReduceOp::Min, {&lowest, DType::Int64}, input, axesBefore(input.rank)}, call);
    run(Reduce{ReduceOp::Max, {&highest, DType::Int64}, input, axesBefore(input.rank)}, call);
    return {sortKey(lowest), static_cast<int>(std::bit_width((sortKey(highest) - sortKey(lowest)) | 1))};
}

} // namespace

void run(const Sort& sort, const Call& call) {
    requireDType(!isComplex(sort.input.dtype), sort.input.dtype);
    const Lines lines(sort.input, sort.axis);
    if (lines.empty() || sort.count == 0) {
        return;
    }
    visitReal(sort.input.dtype, [&]<class T>(T) {
        const KeyRange range = std::is_integral_v<T> ? rangeOfIntegers(sort.input, call) : KeyRange{0, 8 * sizeof(T)};
        SortRun<T>(sort, lines, range, call).run();
    });
}

} // namespace td::backend::cpu
