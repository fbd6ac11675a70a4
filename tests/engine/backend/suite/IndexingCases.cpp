#include "tests/engine/backend/suite/Trial.h"

namespace td::suite {
namespace {

using backend::AxisIndex;
using backend::Gather;
using backend::Scatter;

// A matrix as Gather and Scatter see it when `count` of its rows are chosen.
Array withRowsChosen(Array matrix, Index count) {
    matrix.sizes[0] = count;
    matrix.strides[0] = 0;
    return matrix;
}

void gathersRows(Trial& trial) {
    for (const DType dtype : {DType::UInt8, DType::Float16, DType::Float32, DType::Int64}) {
        for (const Index count : edgeLengths) {
            const Values values = trial.integers(5 * 3, 0, 99), rows = trial.integers(count, -5, 4);
            Values expected;
            for (Index position = 0; position < count * 3; ++position) {
                expected.push_back(values[(static_cast<Index>(rows[position / 3]) + 5) % 5 * 3 + position % 3]);
            }
            const Array matrix = trial.array(dtype, {5, 3}, values, allOrders[count % 4]),
                        out = trial.blank(dtype, {count, 3});
            const Array positions = trial.array(count % 2 ? DType::Int32 : DType::Int64, {count, 1}, rows);
            const AxisIndex index{positions, 5, matrix.strides[0]};
            trial.run(Gather{out, withRowsChosen(matrix, count), &index, 1});
            trial.expect(out, expected);
        }
    }
}

void gathersWithTwoIndicesThatBroadcast(Trial& trial) {
    const Array matrix = trial.array(DType::Complex128, {2, 2}, {1, -1, 2, -2, 3, -3, 4, -4});
    const Array rows = trial.array(DType::Int64, {2, 1}, {1, 0}), columns = trial.vector(DType::Int64, {1, 1, 0});
    const AxisIndex indices[] = {{rows, 2, 2}, {columns, 2, 1}};
    const Array out = trial.blank(DType::Complex128, {2, 3}, Order::Transposed);
    trial.run(Gather{out, {matrix.first, matrix.dtype}, indices, 2});
    trial.expect(out, {4, -4, 4, -4, 3, -3, 2, -2, 2, -2, 1, -1});
}

void scattersToRepeatedPositions(Trial& trial) {
    for (const DType dtype : {DType::Int16, DType::Int64, DType::Float32, DType::Float64}) {
        for (const Index count : edgeLengths) {
            for (const bool add : {false, true}) {
                const Values values = trial.integers(count * 3, -9, 9), rows = trial.integers(count, -5, 4);
                Values expected(5 * 3, 1);
                const Array matrix = trial.array(dtype, {5, 3}, expected, allOrders[count % 4]);
                for (Index position = 0; position < count * 3; ++position) {
                    double& target = expected[(static_cast<Index>(rows[position / 3]) + 5) % 5 * 3 + position % 3];
                    target = values[position] + (add ? target : 0);
                }
                const Array positions = trial.array(DType::Int64, {count, 1}, rows);
                const AxisIndex index{positions, 5, matrix.strides[0]};
                trial.run(
                    Scatter{withRowsChosen(matrix, count), trial.array(dtype, {count, 3}, values), &index, 1, add});
                trial.expect(matrix, expected);
            }
        }
    }
}

void scattersANumber(Trial& trial) {
    const Array counts = trial.array(DType::Float16, {3, 1}, {0, 0, 0});
    const Array positions = trial.array(DType::UInt8, {4, 1}, {2, 0, 2, 2});
    const AxisIndex index{positions, 3, 1};
    trial.run(Scatter{withRowsChosen(counts, 4), backend::immediate(0.5), &index, 1, true});
    trial.expect(counts, {0.5, 0, 1.5});
    trial.run(Scatter{withRowsChosen(counts, 4), backend::immediate(Index{7}), &index, 1});
    trial.expect(counts, {7, 0, 7});
}

void scattersManyRowsInOrder(Trial& trial) {
    constexpr Index rows = 9, count = 12, width = 4101;
    const Values positions = trial.integers(count, 0, rows - 1), values = trial.integers(count * width, -9, 9);
    const Array chosen = trial.array(DType::Int64, {count, 1}, positions);
    const backend::AxisIndex index{chosen, rows, width};
    for (const bool add : {false, true}) {
        Values expected(rows * width, 1);
        const Array matrix = trial.array(DType::Float32, {rows, width}, expected);
        for (Index cell = 0; cell < count * width; ++cell) {
            double& target = expected[static_cast<Index>(positions[cell / width]) * width + cell % width];
            target = values[cell] + (add ? target : 0);
        }
        trial.run(Scatter{withRowsChosen(matrix, count), trial.array(DType::Float32, {count, width}, values), &index, 1,
                          add});
        trial.expect(matrix, expected);
    }
}

void copiesBetweenAnyOrders(Trial& trial) {
    for (const DType dtype : {DType::UInt8, DType::Float16, DType::Float32, DType::Int64}) {
        for (const Sizes& sizes : {Sizes{3, 401}, {401, 3}, {5, 7, 19}, {130, 141}}) {
            const Values values = trial.integers(countOf(sizes), 0, 200);
            for (const Order from : allOrders) {
                const Array input = trial.array(dtype, sizes, values, from);
                for (const Order to : allOrders) {
                    const Array out = trial.blank(dtype, sizes, to);
                    trial.run(backend::Copy{out, input});
                    trial.expect(out, values);
                }
            }
        }
    }
}

void listsFewOrManyInALargeMask(Trial& trial) {
    for (const int rarity : {1, 40}) {
        Values mask = trial.integers(7 * 11 * 1001, 0, rarity), expected;
        for (Index cell = 0; cell < std::ssize(mask); ++cell) {
            if ((mask[cell] = mask[cell] == 0) != 0) {
                const Sizes place = placeOf(cell, {7, 11, 1001});
                expected.insert(expected.end(), place.begin(), place.end());
            }
        }
        const Array out = trial.blank(DType::Int64, {std::ssize(expected) / 3, 3});
        trial.run(backend::NonZero{out.indices(), out.sizes[0], trial.array(DType::Bool, {7, 11, 1001}, mask)});
        trial.expect(out, expected);
    }
}

void refusesPositionsOutOfRange(Trial& trial) {
    const Array matrix = trial.array(DType::Float32, {3, 1}, {1, 2, 3}), two = trial.blank(DType::Float32, {2, 1});
    for (const auto& [position, negativeWraps] : {std::pair{3.0, true}, {-4, true}, {-1, false}, {0x1p62, true}}) {
        const Array positions = trial.array(DType::Int64, {2, 1}, {0, position}), chosen = withRowsChosen(matrix, 2);
        const AxisIndex index{positions, 3, 1};
        const Gather gather{two, chosen, &index, 1, negativeWraps};
        const Scatter scatter{chosen, two, &index, 1, false, negativeWraps};
        trial.expectError("IndexError", [&] { trial.run(gather); });
        trial.expectError("IndexError", [&] { trial.run(scatter); });
        trial.expect(matrix, {1, 2, 3});
    }
}

void listsTrueElements(Trial& trial) {
    for (const Index length : edgeLengths) {
        const Sizes sizes = {2, length, 2};
        const Values truths = trial.integers(countOf(sizes), 0, 1);
        Values expected;
        for (Index position = 0; position < countOf(sizes); ++position) {
            if (truths[position] != 0) {
                const Sizes place = placeOf(position, sizes);
                expected.insert(expected.end(), place.begin(), place.end());
            }
        }
        const Array out = trial.blank(DType::Int64, {std::ssize(expected) / 3, 3});
        trial.run(backend::NonZero{out.indices(), out.sizes[0],
                                   trial.array(DType::Bool, sizes, truths, allOrders[length % 4])});
        trial.expect(out, expected);
    }
}

} // namespace

std::vector<Case> indexingCases() {
    return {SUITE_CASE(gathersRows),
            SUITE_CASE(gathersWithTwoIndicesThatBroadcast),
            SUITE_CASE(scattersToRepeatedPositions),
            SUITE_CASE(scattersANumber),
            SUITE_CASE(scattersManyRowsInOrder),
            SUITE_CASE(copiesBetweenAnyOrders),
            SUITE_CASE(listsFewOrManyInALargeMask),
            SUITE_CASE(refusesPositionsOutOfRange),
            SUITE_CASE(listsTrueElements)};
}

} // namespace td::suite
