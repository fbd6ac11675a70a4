#include "tests/engine/backend/suite/Trial.h"

#include "engine/backend/common/Numbers.h"
#include "engine/base/Error.h"

#include <fmt/ranges.h>

#include <stdexcept>

namespace td::suite {
namespace {

// Calls visit(position, offset) for each element; offsets count from the start of the array's memory.
template <class Visitor>
void forEachOffset(const Array& array, Visitor visit) {
    Sizes place(array.sizes.size());
    Index offset = (static_cast<char*>(array.first) - static_cast<char*>(array.memory.get())) /
                   static_cast<Index>(sizeOf(array.dtype));
    for (Index position = 0, count = countOf(array.sizes); position < count; ++position) {
        visit(position, offset);
        for (std::size_t axis = place.size(); axis-- > 0;) {
            offset += array.strides[axis];
            if (++place[axis] < array.sizes[axis]) {
                break;
            }
            offset -= place[axis] * array.strides[axis];
            place[axis] = 0;
        }
    }
}

} // namespace

Index countOf(const Sizes& sizes) {
    Index count = 1;
    for (const Index size : sizes) {
        count *= size;
    }
    return count;
}

Sizes placeOf(Index position, const Sizes& sizes) {
    Sizes place(sizes.size());
    for (std::size_t axis = sizes.size(); axis-- > 0; position /= sizes[axis]) {
        place[axis] = position % sizes[axis];
    }
    return place;
}

Array Trial::array(DType dtype, const Sizes& sizes, const Values& values, Order order) const {
    const Index count = countOf(sizes), spacing = order == Order::Gapped ? 2 : 1;
    const std::size_t bytes = count * spacing * sizeOf(dtype);
    const auto release = [backend = backend_, bytes](void* data) { backend.release(data, bytes); };
    Array result{dtype, sizes, Sizes(sizes.size()), {backend_.allocate(bytes), release}, bytes, nullptr};
    const bool reversed = order == Order::Reversed && count > 0;
    result.first = static_cast<char*>(result.memory.get()) + (reversed ? bytes - sizeOf(dtype) : 0);
    Index stride = reversed ? -1 : spacing;
    for (std::size_t step = 0; step < sizes.size(); ++step) {
        const std::size_t axis = order == Order::Transposed ? step : sizes.size() - 1 - step;
        result.strides[axis] = stride;
        stride *= sizes[axis];
    }
    expect(values.size() == static_cast<std::size_t>(isComplex(dtype) ? 2 * count : count));
    std::vector<char> host(bytes);
    forEachOffset(result, [&](Index position, Index offset) {
        const auto value =
            isComplex(dtype) ? backend::Complex(values[2 * position], values[2 * position + 1]) : values[position];
        backend::storeAs(host.data(), dtype, offset, value);
    });
    backend_.upload(result.memory.get(), host.data(), bytes);
    return result;
}

Array Trial::vector(DType dtype, const Values& values) const {
    return array(dtype, {static_cast<Index>(values.size()) / (isComplex(dtype) ? 2 : 1)}, values);
}

Array Trial::blank(DType dtype, const Sizes& sizes, Order order) const {
    return array(dtype, sizes, Values(countOf(sizes) * (isComplex(dtype) ? 2 : 1), 77), order);
}

Values Trial::read(const Array& array) {
    std::vector<char> host(array.bytes);
    backend_.download(host.data(), array.memory.get(), array.bytes);
    Values values;
    forEachOffset(array, [&](Index, Index offset) {
        const auto value = backend::loadAs<backend::Complex>(host.data(), array.dtype, offset);
        values.push_back(value.real());
        if (isComplex(array.dtype)) {
            values.push_back(value.imag());
        }
    });
    for (const double value : values) {
        digest_ = (digest_ ^ digest_ >> 32) * 1'000'003 + (std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value));
    }
    return values;
}

std::uint32_t Trial::nextWord() {
    seed_ = seed_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<std::uint32_t>(seed_ >> 32);
}

Values Trial::integers(Index count, int low, int high) {
    Values values(count);
    for (double& value : values) {
        value = low + static_cast<int>(nextWord() % (high - low + 1));
    }
    return values;
}

Values Trial::reals(Index count, double low, double high) {
    Values values(count);
    for (double& value : values) {
        value = static_cast<float>(low + (high - low) * nextWord() * 0x1p-32);
    }
    return values;
}

void Trial::expect(const Array& actual, const Values& expected, double tolerance, Where where) {
    const Values values = read(actual);
    expect(values.size() == expected.size(), where);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double found = values[index], wanted = expected[index];
        const bool close =
            std::isfinite(wanted) && std::abs(found - wanted) <= tolerance * std::max(1.0, std::abs(wanted));
        if (found != wanted && !close && !(std::isnan(found) && std::isnan(wanted))) {
            fail(fmt::format("{} [{}]: element {} is {}, not {}", nameOf(actual.dtype), fmt::join(actual.sizes, ", "),
                             index, found, wanted),
                 where);
        }
    }
}

void Trial::expect(bool condition, Where where) const {
    if (!condition) {
        fail("the condition is false", where);
    }
}

void Trial::expectError(const std::string& className, const std::function<void()>& action, Where where) const {
    try {
        action();
    } catch (const Error& error) {
        expect(error.className == className, where);
        return;
    }
    fail("there was no " + className, where);
}

void Trial::fail(const std::string& what, Where where) const {
    throw std::runtime_error(fmt::format("{}:{}: {}. {}", where.file_name(), where.line(), what, context));
}

std::vector<Case> allCases() {
    std::vector<Case> cases;
    for (const auto& family : {pointwiseCases(), foldCases(), indexingCases(), productCases(), windowCases()}) {
        cases.insert(cases.end(), family.begin(), family.end());
    }
    return cases;
}

Outcome runCase(const Case& testCase, const backend::Backend& backend) {
    Trial trial(backend);
    try {
        testCase.run(trial);
        backend.synchronize();
        return {"", trial.digest()};
    } catch (const std::exception& error) {
        return {error.what(), 0};
    }
}

} // namespace td::suite
