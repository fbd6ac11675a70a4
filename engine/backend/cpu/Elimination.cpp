#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Packets.h"
#include "engine/backend/cpu/Product.h"
#include "engine/backend/cpu/Threads.h"
#include "engine/backend/cpu/Transpose.h"
#include "engine/backend/cpu/Vectorised.h"

// Each method halves its matrix until the parts are narrow, so that nearly all the work is in products. Those can only
// add, and therefore the cells beside a triangle's diagonal are kept negated.
namespace td::backend::cpu {
namespace {

constexpr Index narrowPart = 16;

struct Cells {
    double& at(Index row, Index column) const { return data[row * stride + column]; }
    Cells from(Index row, Index column) const { return {&at(row, column), stride}; }

    double* data;
    Index stride;
};

Index firstHalfOf(Index size) {
    return roundUp(size / 2, 8);
}

void gainProduct(Cells out, Cells left, Cells right, Index rows, Index columns, Index depth, const Call& call) {
    multiply<double>(
        {out.data, out.stride, {left.data, left.stride, 1}, {right.data, right.stride, 1}, rows, columns, depth, true},
        call);
    pollStop(call);
}

// Not fused, so that a small matrix gets the same digits on every processor, and an exact zero where it is singular.
inline void addMultiple(double* to, const double* from, double factor, Index count) {
    TD_INDEPENDENT_TURNS
    for (Index index = 0; index < count; ++index) {
        to[index] += factor * from[index];
    }
}

enum class Triangle : std::uint8_t { UnitLower, Lower, Upper };

template <Index lanes, Index packets>
void substituteColumns(Triangle triangle, Cells matrix, Cells right, Index size, const double* scales) {
    const Index first = triangle == Triangle::Upper ? size - 1 : 0, step = triangle == Triangle::Upper ? -1 : 1;
    for (Index row = first; row >= 0 && row < size; row += step) {
        Packet<double, lanes> sums[packets];
#pragma GCC unroll 4
        for (Index packet = 0; packet < packets; ++packet) {
            sums[packet] = loadPacket<double, lanes>(&right.at(row, packet * lanes));
        }
        for (Index solved = first; solved != row; solved += step) {
#pragma GCC unroll 4
            for (Index packet = 0; packet < packets; ++packet) {
                sums[packet] += matrix.at(row, solved) * loadPacket<double, lanes>(&right.at(solved, packet * lanes));
            }
        }
#pragma GCC unroll 4
        for (Index packet = 0; packet < packets; ++packet) {
            storePacket(&right.at(row, packet * lanes), sums[packet] * scales[row]);
        }
    }
}

void substitute(Triangle triangle, Cells matrix, Cells right, Index size, Index width, const Call& call) {
    if (size > narrowPart) {
        const Index half = firstHalfOf(size), rest = size - half;
        if (triangle == Triangle::Upper) {
            substitute(triangle, matrix.from(half, half), right.from(half, 0), rest, width, call);
            gainProduct(right, matrix.from(0, half), right.from(half, 0), half, width, rest, call);
            substitute(triangle, matrix, right, half, width, call);
        } else {
            substitute(triangle, matrix, right, half, width, call);
            gainProduct(right.from(half, 0), matrix.from(half, 0), right, rest, width, half, call);
            substitute(triangle, matrix.from(half, half), right.from(half, 0), rest, width, call);
        }
        return;
    }
    constexpr Index lanes = packetSize<double>;
    double scales[narrowPart];
    for (Index row = 0; row < size; ++row) {
        scales[row] = triangle == Triangle::UnitLower ? 1 : 1 / matrix.at(row, row);
    }
    Index column = 0;
    for (; column + 4 * lanes <= width; column += 4 * lanes) {
        substituteColumns<lanes, 4>(triangle, matrix, right.from(0, column), size, scales);
    }
    for (; column + lanes <= width; column += lanes) {
        substituteColumns<lanes, 1>(triangle, matrix, right.from(0, column), size, scales);
    }
    for (; column < width; ++column) {
        substituteColumns<1, 1>(triangle, matrix, right.from(0, column), size, scales);
    }
}

class Eliminator {
public:
    Eliminator(const Elimination& job, const Call& call)
        : form_(job.form), size_(job.size), width_(job.width), call_(call),
          panel_(std::min(size_, narrowPart) * size_) {}

    void run(double* matrix, double* right, double* pivots) {
        matrix_ = {matrix, size_};
        right_ = {right, width_};
        if (form_ == Elimination::Form::Cholesky) {
            return factorSymmetric(pivots);
        }
        const bool isGeneral = form_ == Elimination::Form::General, isLower = form_ == Elimination::Form::Lower;
        sign_ = 1;
        if (isGeneral) {
            factor(0, size_);
        }
        for (Index row = 0; row < size_; ++row) {
            pivots[row] = matrix_.at(row, row) * (row == 0 ? sign_ : 1);
            const Index end = width_ == 0 ? 0 : isLower ? row : size_;
            for (Index column = isLower ? 0 : row + 1; column < end; ++column) {
                matrix_.at(row, column) = -matrix_.at(row, column);
            }
        }
        if (width_ == 0) {
            return;
        }
        const Index strip = width_ < 64 ? width_ : evenStep(width_, std::min<Index>(256, divideUp(width_, 2)), 8);
        parallelRanges(call_, width_, strip, [&](Index begin, Index end) {
            // Threads that shared the rows would fetch ahead into each other's columns, so each works on a copy.
            const Index width = end - begin, stride = roundUp(width, 8);
            const Scratch<double> room(width < width_ ? size_ * stride : 0);
            const Cells own = room.data() ? Cells{room.data(), stride} : right_;
            const auto copy = [&](Cells to, Cells from) {
                for (Index row = 0; room.data() && row < size_; ++row) {
                    copyRun(&to.at(row, 0), &from.at(row, 0), width);
                }
            };
            copy(own, right_.from(0, begin));
            if (isGeneral) {
                substitute(Triangle::UnitLower, matrix_, own, size_, width, call_);
            }
            substitute(isLower ? Triangle::Lower : Triangle::Upper, matrix_, own, size_, width, call_);
            copy(right_.from(0, begin), own);
        });
    }

private:
    // Turns some columns into those of L and U, from the diagonal down.
    void factor(Index first, Index width) {
        if (width <= narrowPart) {
            return factorPanel(first, width);
        }
        const Index half = firstHalfOf(width), next = first + half;
        factor(first, half);
        substitute(Triangle::UnitLower, matrix_.from(first, first), matrix_.from(first, next), half, width - half,
                   call_);
        gainProduct(matrix_.from(next, next), matrix_.from(next, first), matrix_.from(first, next), size_ - next,
                    width - half, half, call_);
        factor(next, width - half);
    }

    // Works on a copy in which the columns are adjacent.
    void factorPanel(Index first, Index width) {
        const Index height = size_ - first;
        const Cells columns{panel_.data(), height};
        transposeCells(columns, matrix_.from(first, first), height, width);
        for (Index step = 0; step < width; ++step) {
            double* column = &columns.at(step, 0);
            Index best = step;
            double largest = std::abs(column[step]);
            for (Index row = step + 1; row < height; ++row) {
                if (std::abs(column[row]) > largest) [[unlikely]] {
                    largest = std::abs(column[best = row]);
                }
            }
            if (best != step) {
                for (Index each = 0; each < width; ++each) {
                    std::swap(columns.at(each, step), columns.at(each, best));
                }
                swapRows(matrix_, width < size_ ? size_ : 0, first + step, first + best);
                swapRows(right_, width_, first + step, first + best);
                sign_ = -sign_;
            }
            const double divisor = largest == 0 ? -1 : -column[step];
            for (Index row = step + 1; row < height; ++row) {
                column[row] /= divisor;
            }
            for (Index later = step + 1; later < width; ++later) {
                addMultiple(&columns.at(later, step) + 1, column + step + 1, columns.at(later, step),
                            height - step - 1);
            }
        }
        transposeCells(matrix_.from(first, first), columns, width, height);
    }

    // L.T grows in the upper triangle, a band of rows at a time, and -L in the lower.
    void factorSymmetric(double* pivots) {
        for (Index first = 0; first < size_; first += narrowPart) {
            const Index height = std::min(narrowPart, size_ - first), width = size_ - first;
            const Cells band{panel_.data(), width};
            transposeCells(band, matrix_.from(first, first), width, height);
            if (first > 0) {
                gainProduct(band, matrix_.from(first, 0), matrix_.from(0, first), height, width, first, call_);
            }
            for (Index step = 0; step < height; ++step) {
                double* row = &band.at(step, 0);
                for (Index earlier = 0; earlier < step; ++earlier) {
                    addMultiple(row + step, &band.at(earlier, step), -band.at(earlier, step), width - step);
                }
                const double root = std::sqrt(pivots[first + step] = row[step]);
                for (Index column = step + 1; column < width; ++column) {
                    row[column] /= root;
                }
                row[step] = root;
            }
            std::transform(band.data, band.data + height * width, band.data, std::negate());
            transposeCells(matrix_.from(first, first), band, height, width);
            for (Index step = 0; step < height && height < width; ++step) {
                std::transform(&band.at(step, height), &band.at(step, 0) + width,
                               &matrix_.at(first + step, first + height), std::negate());
            }
        }
        for (Index row = 0; row < size_; ++row) {
            double* cells = &matrix_.at(row, 0);
            std::fill(std::transform(cells, cells + row + 1, cells, std::negate()), cells + size_, 0.0);
        }
    }

    static void swapRows(Cells cells, Index width, Index one, Index other) {
        TD_INDEPENDENT_TURNS
        for (Index column = 0; column < width; ++column) {
            std::swap(cells.at(one, column), cells.at(other, column));
        }
    }

    static void transposeCells(Cells to, Cells from, Index rows, Index columns) {
        if (std::min(rows, columns) >= 4) {
            return transposeInto(to.data, to.stride, from.data, from.stride, rows, columns);
        }
        for (Index row = 0; row < rows; ++row) {
            for (Index column = 0; column < columns; ++column) {
                to.at(column, row) = from.at(row, column);
            }
        }
    }

    Elimination::Form form_;
    Index size_;
    Index width_;
    const Call& call_;
    Scratch<double> panel_;
    Cells matrix_{};
    Cells right_{};
    double sign_ = 1; // of the rows' permutation
};

} // namespace

void run(const Elimination& job, const Call& call) {
    const Index size = job.size;
    if (size == 0) {
        return;
    }
    parallelRanges(call, job.count, itemsPerTask(size * (size + job.width) * (size / 8 + 4)),
                   [&](Index each, Index end) {
                       for (Eliminator eliminator(job, call); each < end; ++each) {
                           eliminator.run(job.matrices + each * size * size, job.right + each * size * job.width,
                                          job.pivots + each * size);
                       }
                   });
}

} // namespace td::backend::cpu
