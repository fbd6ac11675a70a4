#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Flags.h"
#include "engine/backend/cpu/NarrowFolds.h"
#include "engine/backend/cpu/Threads.h"

#include <algorithm>
#include <utility>

namespace td::backend::cpu {
namespace {

// Turns rising positions into coordinates, dividing only where a row ends.
class CoordinateWriter {
public:
    CoordinateWriter(const View& mask, Index* out) : mask_(mask), out_(out) {}

    void write(Index first, const std::uint16_t* positions, Index count) {
        const int last = mask_.rank - 1;
        const Index rowLength = mask_.sizes[last];
        Index* out = std::exchange(out_, out_ + count * mask_.rank);
        if (last == 0) {
            std::transform(positions, positions + count, out, [first](Index position) { return first + position; });
            return;
        }
        for (const std::uint16_t* end = positions + count; positions < end;) {
            Index place[maxRank], rest = (first + *positions) / rowLength;
            const Index rowStart = rest * rowLength - first, rowEnd = rowStart + rowLength;
            for (int axis = last - 1; axis > 0; rest /= mask_.sizes[axis--]) {
                place[axis] = rest % mask_.sizes[axis];
            }
            for (; last == 1 && positions < end && *positions < rowEnd; ++positions, out += 2) {
                out[0] = rest;
                out[1] = *positions - rowStart;
            }
            for (; positions < end && *positions < rowEnd; ++positions, out += last + 1) {
                out[0] = rest;
                for (int axis = 1; axis < last; ++axis) {
                    out[axis] = place[axis];
                }
                out[last] = *positions - rowStart;
            }
        }
    }

private:
    const View& mask_;
    Index* out_;
};

} // namespace

void run(const NonZero& nonZero, const Call& call) {
    const View& mask = nonZero.mask;
    if (mask.rank == 0 || nonZero.count == 0) {
        return;
    }
    constexpr Index atOnce = 4 * blockLength, partLength = 16 * atOnce;
    const Layout layout = layoutOf(mask);
    const auto forEachBlock = [&](Index part, const auto& visit) {
        std::uint8_t buffer[atOnce];
        const Index end = std::min(layout.count, (part + 1) * partLength);
        for (Index begin = part * partLength; begin < end; begin += atOnce) {
            const Index count = std::min(atOnce, end - begin);
            const void* flags = Elements{mask.data, DType::Bool, layout}.read(DType::Bool, begin, count, buffer);
            visit(begin, static_cast<const std::uint8_t*>(flags), count);
        }
    };
    const Index parts = divideUp(layout.count, partLength);
    const Scratch<Index> before(parts + 1);
    before[0] = 0;
    const FoldLoops& sum = narrowestFoldLoopsFor(ReduceOp::Sum, DType::Bool, DType::Int64);
    parallelFor(call, parts - 1, [&](Index part) {
        Index found = 0;
        forEachBlock(part, [&](Index, const std::uint8_t* flags, Index count) {
            sum.addRows(&found, nullptr, {flags, count}, 0);
        });
        before[part + 1] = found;
    });
    for (Index part = 1; part < parts; ++part) {
        before[part] = std::min(before[part] + before[part - 1], nonZero.count);
    }
    parallelFor(call, parts, [&](Index part) {
        CoordinateWriter writer(mask, nonZero.out + before[part] * mask.rank);
        Index room = nonZero.count - before[part];
        forEachBlock(part, [&](Index begin, const std::uint8_t* flags, Index count) {
            std::uint16_t positions[atOnce + flaggedSlack];
            const Index found = std::min(room, listFlagged(positions, flags, count));
            writer.write(begin, positions, found);
            room -= found;
        });
    });
}

} // namespace td::backend::cpu
