#include "engine/views/inspect/Bits.h"

#include "engine/tensor/Promotion.h"
#include "engine/views/inspect/Tile.h"

#include <cmath>
#include <cstring>

namespace td::inspect {
namespace {

// The bits of a number, taken from the most significant down.
class BitReader {
public:
    BitReader(const std::uint8_t* bytes, DType dtype) : left(8 * static_cast<int>(sizeOf(dtype))) {
        std::memcpy(&word_, bytes, sizeOf(dtype));
    }

    std::uint64_t take(BitField::Role role, int count) {
        left -= count;
        const std::uint64_t value = word_ >> left & ((std::uint64_t{1} << count) - 1);
        fields.push_back({role, fmt::format("{:0{}b}", value, count)});
        return value;
    }

    int left;
    std::vector<BitField> fields;

private:
    std::uint64_t word_ = 0;
};

NumberBits bitsOfFloat(const std::uint8_t* bytes, DType dtype, double value) {
    const int exponentBits = dtype == DType::Float16 ? 5 : dtype == DType::Float64 ? 11 : 8;
    const int bias = (1 << (exponentBits - 1)) - 1;
    BitReader reader(bytes, dtype);
    const char* sign = reader.take(BitField::Role::Sign, 1) ? "−" : "+";
    const auto exponent = static_cast<int>(reader.take(BitField::Role::Exponent, exponentBits));
    const int mantissaBits = reader.left;
    const double fraction =
        std::ldexp(static_cast<double>(reader.take(BitField::Role::Mantissa, mantissaBits)), -mantissaBits);
    const std::string shown = exactText(value, dtype);
    if (exponent == 2 * bias + 1) {
        return {reader.fields, fraction == 0 ? Text("An exponent of all ones and a mantissa of 0 mean {}.", shown)
                                             : Text("An exponent of all ones and any mantissa but 0 mean NaN.")};
    }
    if (exponent == 0) {
        return {reader.fields, fraction == 0 ? Text("An exponent and a mantissa of 0 mean {}.", shown)
                                             : Text("Subnormal, so without the leading 1: {}{} × 2^{} = {}", sign,
                                                    exactText(fraction, dtype), 1 - bias, shown)};
    }
    return {reader.fields, Text::verbatim(fmt::format("{}{} × 2^({} − {}) = {}", sign, exactText(1 + fraction, dtype),
                                                      exponent, bias, shown))};
}

NumberBits bitsOfWholeNumber(const StoredCell& cell, DType dtype) {
    BitReader reader(cell.bytes.data(), dtype);
    const std::string shown = briefText(cell.value);
    if (dtype == DType::Bool || dtype == DType::UInt8) {
        reader.take(BitField::Role::Value, reader.left);
        return {reader.fields, dtype == DType::Bool ? Text("A bool takes a whole byte: {}.", shown)
                                                    : Text("Binary without a sign: {}.", shown)};
    }
    const bool isNegative = reader.take(BitField::Role::Sign, 1) != 0;
    const int valueBits = reader.left;
    const std::uint64_t rest = reader.take(BitField::Role::Value, valueBits);
    return {reader.fields, isNegative ? Text("Two's complement: −2^{} + {} = {}", valueBits, rest, shown)
                                      : Text("Binary with a sign bit of 0: {}.", shown)};
}

} // namespace

std::vector<NumberBits> bitsOf(const StoredCell& cell, DType dtype) {
    if (!isInexact(dtype)) {
        return {bitsOfWholeNumber(cell, dtype)};
    }
    const DType part = realTypeOf(dtype);
    std::vector numbers{bitsOfFloat(cell.bytes.data(), part, cell.value.toDouble())};
    if (isComplex(dtype)) {
        numbers.push_back(bitsOfFloat(cell.bytes.data() + sizeOf(part), part, cell.value.imaginary()));
    }
    return numbers;
}

} // namespace td::inspect
