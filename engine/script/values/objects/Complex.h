#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

class Complex final : public Object {
public:
    static const Type scriptType;

    Complex(double real, double imaginary) : Object(scriptType), real(real), imaginary(imaginary) {}

    bool truth() override { return real != 0 || imaginary != 0; }
    std::string repr() override;
    std::optional<std::string> format(std::string_view spec) override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    Value unary(UnaryOperator operation) override;

    const double real;
    const double imaginary;
};

Value makeComplex(double real, double imaginary);

} // namespace td::script
