#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace td::numpy {

// What np.set_printoptions sets.
struct PrintOptions {
    int precision = 8;
    std::int64_t threshold = 1000;
    std::int64_t edgeItems = 3;
    std::int64_t lineWidth = 75;
    bool suppress = false;
};

// Where NumPy puts brackets, line breaks and "..." when it prints an array, whatever the elements are.
class ArrayLayout {
public:
    using Words = std::vector<std::string>;

    ArrayLayout(std::span<const std::int64_t> shape, const PrintOptions& options);

    // The row-major positions of the elements that are shown. The functions below take one word for each.
    std::vector<std::int64_t> shownPositions() const;

    // "[1 2]", or with the separator ",", "[1, 2]".
    std::string str(const Words& words, std::string_view separator = "") const;
    // "array([1, 2], dtype=int32)". With `dtypeIsImplied`, only an empty array names its dtype.
    std::string repr(const Words& words, const std::string& dtype, bool dtypeIsImplied = false) const;

private:
    struct Pen;

    bool skipsMiddleOf(std::size_t axis) const;
    std::int64_t shownAlong(std::size_t axis) const;
    std::string bracketed(const Words& words, std::string_view separator, std::size_t margin, std::int64_t width) const;
    void writeBlock(Pen& pen, std::size_t axis) const;

    std::vector<std::int64_t> shape_;
    PrintOptions options_;
    std::int64_t size_ = 1;
};

} // namespace td::numpy
