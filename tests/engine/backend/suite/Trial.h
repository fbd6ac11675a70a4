#pragma once

#include "tests/engine/backend/suite/Suite.h"

#include <cmath>
#include <functional>
#include <memory>
#include <source_location>

#define SUITE_CASE(function)                                                                                           \
    Case {                                                                                                             \
        #function, function                                                                                            \
    }

namespace td::suite {

using Index = std::int64_t;
using Sizes = std::vector<Index>;
using Values = std::vector<double>;
using Where = std::source_location;

inline constexpr double nan = NAN;
inline constexpr double infinity = HUGE_VAL;

// How an array lies in memory.
enum class Order : std::uint8_t { Dense, Transposed, Gapped, Reversed };
inline constexpr Order allOrders[] = {Order::Dense, Order::Transposed, Order::Gapped, Order::Reversed};

// None, one, and one either side of a packet, a GPU's block of threads, the CPU's block and a CPU task.
inline constexpr Index edgeLengths[] = {0, 1, 7, 8, 9, 255, 256, 257, 1023, 1024, 1025, 16383, 16385};

Index countOf(const Sizes& sizes);
Sizes placeOf(Index position, const Sizes& sizes);

// An array in the backend's memory, which the host touches only through transfers.
struct Array {
    backend::View view() const { return {first, dtype, static_cast<int>(sizes.size()), sizes.data(), strides.data()}; }
    operator backend::View() const { return view(); }
    operator backend::Dense() const { return {first, dtype}; }
    Index* indices() const { return static_cast<Index*>(first); }

    DType dtype;
    Sizes sizes;
    Sizes strides;
    std::shared_ptr<void> memory;
    std::size_t bytes;
    void* first;
};

// One run of one case. A failed expectation throws.
class Trial {
public:
    explicit Trial(const backend::Backend& backend) : backend_(backend) {}

    const backend::Backend& backend() const { return backend_; }
    template <class Kernel>
    void run(const Kernel& kernel) const {
        backend_.run(kernel);
    }

    // For a complex dtype, `values` holds the real and the imaginary part of each element in turn.
    Array array(DType dtype, const Sizes& sizes, const Values& values, Order order = Order::Dense) const;
    Array vector(DType dtype, const Values& values) const;
    // Filled with a value that no kernel should leave behind.
    Array blank(DType dtype, const Sizes& sizes, Order order = Order::Dense) const;
    Values read(const Array& array);

    // Seeded whole numbers in [low, high], with which floating arithmetic is exact.
    Values integers(Index count, int low, int high);
    // Seeded, and exact in float32.
    Values reals(Index count, double low, double high);

    // `tolerance` is relative to the expected value, or to 1 if that is smaller. NaN matches NaN.
    void expect(const Array& actual, const Values& expected, double tolerance = 0, Where where = Where::current());
    void expect(bool condition, Where where = Where::current()) const;
    void expectError(const std::string& className, const std::function<void()>& action,
                     Where where = Where::current()) const;

    std::uint64_t digest() const { return digest_; }

    // Added to the message of a failure, to tell the rounds of a loop apart.
    std::string context;

private:
    [[noreturn]] void fail(const std::string& what, Where where) const;
    std::uint32_t nextWord();

    const backend::Backend& backend_;
    std::uint64_t seed_ = 1;
    std::uint64_t digest_ = 0;
};

} // namespace td::suite
