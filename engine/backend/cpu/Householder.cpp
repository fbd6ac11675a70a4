#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Threads.h"

#include <cfloat>

// Normals begin and end with zeros, so every loop takes whole packets. Four vectors go together, to share the loads.
namespace td::backend::cpu {
namespace {

constexpr Index cellLanes = packetSize<double>;
constexpr Index vectorsAtOnce = 4;

// A few neighbouring vectors, from about one of their cells to their end.
template <Index count>
class VectorGroup {
public:
    VectorGroup(const Vectors& vectors, Index first, Index firstCell)
        : data_(vectors.at(first)), stride_(vectors.stride), begin_(firstCell / vectorPadding * vectorPadding) {}

    // Each is summed in eight lanes, however wide the registers are.
    std::array<double, count> dots(const double* other, double scale) const {
        constexpr Index packets = vectorPadding / cellLanes;
        Packet<double> sums[count][packets] = {};
        for (Index cell = begin_; cell < stride_; cell += vectorPadding) {
#pragma GCC unroll 16
            for (Index sum = 0; sum < count * packets; ++sum) {
                const Index at = cell + sum % packets * cellLanes;
                Packet<double>& own = sums[sum / packets][sum % packets];
                own = multiplyAdd(loadPacket(data_ + sum / packets * stride_ + at), loadPacket(other + at), own);
            }
        }
        std::array<double, count> results;
#pragma GCC unroll 4
        for (Index vector = 0; vector < count; ++vector) {
            const Packet<double>* own = sums[vector];
            if constexpr (packets == 1) {
                results[vector] = scale * sumOfLanes(own[0]);
            } else if constexpr (packets == 2) {
                results[vector] = scale * sumOfLanes(own[0] + own[1]);
            } else {
                results[vector] = scale * sumOfLanes((own[0] + own[2]) + (own[1] + own[3]));
            }
        }
        return results;
    }

    // Each vector gains its amount of `other`.
    void add(const double* amounts, const double* other) const {
        const std::array<double, count> factors = copyOf(amounts);
        double* const data = data_;
        for (Index cell = begin_, stride = stride_; cell < stride; cell += cellLanes) {
            const Packet<double> term = loadPacket(other + cell);
#pragma GCC unroll 4
            for (Index vector = 0; vector < count; ++vector) {
                double* own = data + vector * stride + cell;
                storePacket(own, multiplyAdd(repeated(factors[vector]), term, loadPacket(own)));
            }
        }
    }

    // `sum` gains an amount of each vector.
    void addTo(double* sum, const double* amounts) const {
        const std::array<double, count> factors = copyOf(amounts);
        const double* const data = data_;
        for (Index cell = begin_, stride = stride_; cell < stride; cell += cellLanes) {
            Packet<double> total = loadPacket(sum + cell);
#pragma GCC unroll 4
            for (Index vector = 0; vector < count; ++vector) {
                total = multiplyAdd(repeated(factors[vector]), loadPacket(data + vector * stride + cell), total);
            }
            storePacket(sum + cell, total);
        }
    }

    void reflect(const Mirrors& mirrors, Index mirror) const {
        if (const double factor = mirrors.factors[mirror]; factor != 0) {
            add(dots(mirrors.normals.at(mirror), -factor).data(), mirrors.normals.at(mirror));
        }
    }

private:
    static std::array<double, count> copyOf(const double* amounts) {
        std::array<double, count> copy;
#pragma GCC unroll 4
        for (Index vector = 0; vector < count; ++vector) {
            copy[vector] = amounts[vector];
        }
        return copy;
    }

    double* data_;
    Index stride_;
    Index begin_;
};

// Calls visit<count>(first) to cover the vectors from `first` to `end`.
template <class Visitor>
[[gnu::flatten]] void inGroups(Index first, Index end, const Visitor& visit) {
    for (; first + vectorsAtOnce <= end; first += vectorsAtOnce) {
        visit.template operator()<vectorsAtOnce>(first);
    }
    for (; first < end; ++first) {
        visit.template operator()<1>(first);
    }
}

// Replaces a vector by the normal of the mirror that clears it after one cell, and returns what that cell becomes.
double makeMirror(const Mirrors& mirrors, Index mirror) {
    const Index head = mirror + mirrors.skipped, length = mirrors.normals.length;
    double* normal = mirrors.normals.at(mirror);
    const double first = normal[head];
    std::fill_n(normal, head + 1, 0.0);
    const double rest = VectorGroup<1>(mirrors.normals, mirror, head).dots(normal, 1)[0];
    normal[head] = 1;
    if (rest <= DBL_MIN) {
        mirrors.factors[mirror] = 0;
        return first;
    }
    const double result = (first >= 0 ? -1 : 1) * std::sqrt(first * first + rest);
    for (Index cell = head + 1; cell < length; ++cell) {
        normal[cell] /= first - result;
    }
    mirrors.factors[mirror] = (result - first) / result;
    return result;
}

// For vectors that each meet so many mirrors.
Index vectorsPerTask(const Vectors& vectors, Index mirrors) {
    return roundUp(itemsPerTask(mirrors * (vectors.stride / 4 + 8)), vectorsAtOnce);
}

// The later columns meet several mirrors while they are in the cache.
void condenseToTriangle(const Condensation& job, const Call& call) {
    const Mirrors& mirrors = job.left;
    const Vectors& columns = mirrors.normals;
    const auto keep = [&](Index column, Index rows) {
        for (Index row = 0; row < rows; ++row) {
            job.cells[row * columns.count + column] = columns.at(column)[row];
        }
    };
    const auto reflect = [&](Index begin, Index end, Index firstMirror, Index lastMirror) {
        inGroups(begin, end, [&]<Index count>(Index first) {
            for (Index mirror = firstMirror; mirror < lastMirror; ++mirror) {
                VectorGroup<count>(columns, first, mirror).reflect(mirrors, mirror);
            }
        });
    };
    const Index panel = columns.length > 1024 ? 4 : 8;
    for (Index first = 0; first < mirrors.count; first += panel) {
        const Index end = std::min(first + panel, mirrors.count);
        for (Index step = first; step < end; ++step) {
            keep(step, step);
            job.cells[step * columns.count + step] = makeMirror(mirrors, step);
            reflect(step + 1, end, step, step + 1);
        }
        parallelRanges(call, columns.count - end, vectorsPerTask(columns, panel),
                       [&](Index begin, Index last) { reflect(end + begin, end + last, first, end); });
    }
    for (Index column = mirrors.count; column < columns.count; ++column) {
        keep(column, mirrors.count);
    }
}

// Each step passes over the matrix once. The mirror from the right adds a multiple of one blend of the columns to each
// of them; that blend is gathered in this pass, and added in the next.
void condenseToBidiagonal(const Condensation& job, const Call& call) {
    const Vectors& columns = job.left.normals;
    const Index size = columns.count, stride = columns.stride;
    const Scratch<double> room(2 * stride);
    double *blend = room.data(), *nextBlend = blend + stride;
    const double* shares = nullptr; // of the blend, for each column
    for (Index step = 0; step < size; ++step, std::swap(blend, nextBlend)) {
        if (shares) {
            VectorGroup<1>(columns, step, step).add(shares + step, blend);
        }
        job.cells[step] = makeMirror(job.left, step);
        if (step + 1 == size) {
            return;
        }
        double* row = job.right.normals.at(step);
        std::fill_n(nextBlend, stride, 0.0);
        const auto pass = [&]<Index count>(Index first) {
            const VectorGroup<count> group(columns, first, step);
            if (shares) {
                group.add(shares + first, blend);
            }
            group.reflect(job.left, step);
            for (Index column = first; column < first + count; ++column) {
                row[column] = columns.at(column)[step];
            }
            if (first > step + 1) {
                group.addTo(nextBlend, row + first);
            }
        };
        inGroups(step + 1, step + 2, pass);
        inGroups(step + 2, size, pass);
        const double head = row[step + 1];
        job.beside[step] = makeMirror(job.right, step);
        const double factor = job.right.factors[step], divisor = head - job.beside[step];
        shares = factor == 0 ? nullptr : row;
        const double* next = columns.at(step + 1);
        for (Index cell = step / vectorPadding * vectorPadding; factor != 0 && cell < stride; ++cell) {
            nextBlend[cell] = -factor * (next[cell] + nextBlend[cell] / divisor);
        }
        if (size > 64) {
            pollStop(call);
        }
    }
}

// A mirror on both sides adds n w^T + w n^T to the matrix, for its normal n.
void condenseToTridiagonal(const Condensation& job, const Call& call) {
    const Vectors& columns = job.left.normals;
    const Index size = columns.count;
    const Scratch<double> room(columns.stride);
    const Vectors partner{room.data(), 1, size, columns.stride};
    for (Index step = 0; step < size; ++step) {
        job.cells[step] = columns.at(step)[step];
        if (step + 1 == size) {
            return;
        }
        job.beside[step] = makeMirror(job.left, step);
        const double *normal = columns.at(step), factor = job.left.factors[step];
        if (factor == 0) {
            continue;
        }
        std::fill_n(partner.data, partner.stride, 0.0);
        inGroups(step + 1, size, [&]<Index count>(Index first) {
            std::ranges::copy(VectorGroup<count>(columns, first, step + 1).dots(normal, -factor), partner.data + first);
        });
        const VectorGroup<1> own(partner, 0, step + 1);
        own.add(own.dots(normal, -factor / 2).data(), normal);
        inGroups(step + 1, size, [&]<Index count>(Index first) {
            const VectorGroup<count> group(columns, first, step + 1);
            group.add(normal + first, partner.data);
            group.add(partner.data + first, normal);
        });
        if (size > 64) {
            pollStop(call);
        }
    }
}

// Many mirrors at a time, by products. Each adds an amount of its normal to a vector, which follows from the vector as
// it was and from the amounts of the mirrors that acted before.
void reflectByProducts(const Reflection& job, Index begin, Index end, const Call& call) {
    constexpr Index atOnce = 24;
    const Mirrors& mirrors = job.mirrors;
    const Index stride = job.vectors.stride, room = roundUp(end - begin, vectorPadding);
    const Scratch<double> amounts(atOnce * room);
    std::fill_n(amounts.data(), atOnce * room, 0.0);
    double overlaps[atOnce * atOnce];
    for (Index first = (mirrors.count - 1) / atOnce * atOnce; first >= 0; first -= atOnce) {
        const Index count = std::min(atOnce, mirrors.count - first), length = stride - first;
        const Index start = job.ofUnitVectors ? std::max(begin, first) : begin, vectors = end - start;
        if (vectors <= 0) {
            continue;
        }
        const StridedMatrix<double> normals{mirrors.normals.at(first) + first, stride, 1};
        double* cells = job.vectors.at(start) + first;
        multiply<double>({overlaps, atOnce, normals, normals.transposed(), count, count, length}, call);
        multiply<double>({amounts.data(), room, normals, {cells, 1, stride}, count, vectors, length}, call);
        for (Index mirror = count - 1; mirror >= 0; --mirror) {
            for (Index vector = 0; vector < vectors; vector += cellLanes) {
                Packet<double> sum = loadPacket(&amounts[mirror * room + vector]);
                for (Index earlier = count - 1; earlier > mirror; --earlier) {
                    sum = multiplyAdd(repeated(overlaps[mirror * atOnce + earlier]),
                                      loadPacket(&amounts[earlier * room + vector]), sum);
                }
                storePacket(&amounts[mirror * room + vector], sum * -mirrors.factors[first + mirror]);
            }
        }
        multiply<double>({cells, stride, {amounts.data(), 1, room}, normals, vectors, length, count, true}, call);
        pollStop(call);
    }
}

// Some cells of every vector go through all the turns. What one turn hands to the next stays in registers.
template <Index packets>
void turnCells(const Turning& job, double* const cells, const Index stride) {
    for (const Turn *turn = job.turns, *end = turn + job.count; turn < end;) {
        Index held = turn->first;
        Packet<double> carried[packets];
#pragma GCC unroll 6
        for (Index packet = 0; packet < packets; ++packet) {
            carried[packet] = loadPacket(cells + held * stride + packet * cellLanes);
        }
        for (; turn < end && turn->first == held; ++turn) {
            const Packet<double> cosine = repeated(turn->cosine), sine = repeated(turn->sine), minusSine = -sine;
            double* first = cells + held * stride;
            held = turn->second;
#pragma GCC unroll 6
            for (Index packet = 0; packet < packets; ++packet) {
                const Packet<double> second = loadPacket(cells + held * stride + packet * cellLanes);
                storePacket(first + packet * cellLanes, multiplyAdd(cosine, carried[packet], sine * second));
                carried[packet] = multiplyAdd(minusSine, carried[packet], cosine * second);
            }
        }
#pragma GCC unroll 6
        for (Index packet = 0; packet < packets; ++packet) {
            storePacket(cells + held * stride + packet * cellLanes, carried[packet]);
        }
    }
}

} // namespace

void run(const Condensation& job, const Call& call) {
    switch (job.form) {
    case Condensation::Form::Triangle: return condenseToTriangle(job, call);
    case Condensation::Form::Bidiagonal: return condenseToBidiagonal(job, call);
    case Condensation::Form::Tridiagonal: return condenseToTridiagonal(job, call);
    }
}

void run(const Reflection& job, const Call& call) {
    const Mirrors& mirrors = job.mirrors;
    if (mirrors.count >= 16 && job.vectors.count >= 64) {
        const Index step =
            evenStep(job.vectors.count, std::min<Index>(192, divideUp(job.vectors.count, 2)), vectorPadding);
        return parallelRanges(call, job.vectors.count, step,
                              [&](Index begin, Index end) { reflectByProducts(job, begin, end, call); });
    }
    parallelRanges(call, job.vectors.count, vectorsPerTask(job.vectors, mirrors.count), [&](Index begin, Index end) {
        inGroups(begin, end, [&]<Index count>(Index first) {
            const Index met =
                job.ofUnitVectors ? std::min(mirrors.count, first + count - mirrors.skipped) : mirrors.count;
            for (Index mirror = met - 1; mirror >= 0; --mirror) {
                VectorGroup<count>(job.vectors, first, mirror + mirrors.skipped).reflect(mirrors, mirror);
            }
        });
    });
}

void run(const Turning& job, const Call& call) {
    static constexpr std::array bySize{turnCells<1>, turnCells<2>, turnCells<3>, turnCells<4>};
    const Index lines = job.vectors.stride / vectorPadding; // of the cache, which threads must not share
    const Index share = job.count * lines < taskElements ? lines : divideUp(lines, threadCount());
    parallelRanges(call, lines, share, [&](Index begin, Index end) {
        constexpr Index perLine = vectorPadding / cellLanes;
        for (Index packet = begin * perLine, last = end * perLine, step = 0; packet < last; packet += step) {
            step = evenStep(last - packet, std::ssize(bySize));
            double* cells = job.vectors.data + packet * cellLanes;
            if (job.count < 16 * job.vectors.count) {
                bySize[step - 1](job, cells, job.vectors.stride);
                continue;
            }
            // A copy without gaps stays in this core's cache.
            const Index width = step * cellLanes;
            const Scratch<double> own(job.vectors.count * width);
            for (Index vector = 0; vector < job.vectors.count; ++vector) {
                copyRun(&own[vector * width], cells + vector * job.vectors.stride, width);
            }
            bySize[step - 1](job, own.data(), width);
            for (Index vector = 0; vector < job.vectors.count; ++vector) {
                copyRun(cells + vector * job.vectors.stride, &own[vector * width], width);
            }
        }
    });
}

} // namespace td::backend::cpu
