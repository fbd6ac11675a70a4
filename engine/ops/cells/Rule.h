#pragma once

#include "engine/ops/cells/Seen.h"

// Which input cells make an output cell, and by what arithmetic.
namespace td::cells {

// What a cell has to do with a result.
enum class Part : std::uint8_t {
    None,
    Deciding, // it helps to choose, as an index or the loser of a comparison does
    Value,    // its value goes in
};

// One integer for each axis of a rule's loop, which may have more axes than a tensor.
using Steps = std::vector<std::int64_t>;

// A whole number that changes evenly with the loop's indices.
struct Slope {
    Steps steps;
    std::int64_t start = 0;

    std::int64_t at(const Steps& point) const;
};

// Holds where the number is from 0 up to, but not including, `size`.
struct Bound {
    Slope number;
    std::int64_t size;
};

// An index that is read from a tensor, along an axis of that size and stride.
struct Lookup {
    Seen tensor;
    Slope address;
    std::int64_t size;
    std::int64_t stride;
    Part part = Part::Deciding;
};

// The cell of one tensor that a rule touches at each point of its loop.
struct Walk {
    Seen tensor;
    Slope address;
    Part part = Part::Value;
    std::vector<Lookup> lookups;
    std::vector<Bound> bounds;   // outside them it reads padding
    bool isOutsideTerms = false; // as a bias is, so the rule's bounds do not apply to it
};

// An operation as nested loops: at each point the cells of the inputs go into the cell of the result. A matrix product
// loops over (row, column, k), where the result stands still along k. One description serves both directions.
struct Rule {
    enum class Kind : std::uint8_t {
        Plain,
        Pointwise,
        Choice,  // pointwise: the first input says whether the second or the third is read
        Largest, // only the largest value of the first input goes in
        Smallest,
        LastWins, // of the points that write one cell
    };

    // Declares a rule to the current Recording, which must exist. The result's address moves by `steps`.
    static Rule& declare(Steps loop, const Tensor& result, Steps steps, std::string arithmetic,
                         Kind kind = Kind::Plain);

    // Adds an input. The reference lasts until the next is added.
    Walk& reads(const Tensor& input, Steps steps, Part part = Part::Value);
    Lookup lookup(const Tensor& positions, Steps steps, std::int64_t size, std::int64_t stride) const;

    Steps loop;
    Walk result;
    // $0, $1, ... are the inputs. {term|joiner} repeats for each of the cell's points, and # counts those.
    // @ is the cell's index along `placeAxis`. So a mean is "({$0| + }) / #".
    std::string arithmetic;
    Kind kind = Kind::Plain;
    int placeAxis = 0;
    std::vector<Walk> inputs;
    std::vector<Bound> bounds;            // the loop leaves out the points outside them
    class Recording* recording = nullptr; // while it is being declared
};

// The strides with which a layout follows `shape`, to which it broadcasts.
Steps stepsAlong(const Shape& shape, const Layout& layout);
Steps stepsOf(const Shape& values);
Steps joined(Steps first, const Steps& second);

} // namespace td::cells
