#pragma once

#include <cstdint>

namespace td::backend {

// What a Map computes from its inputs a, b and c. Each group says which working dtypes it takes; for any other the
// backend reports that the operation is not implemented.
enum class MapOp : std::uint8_t {
    // One input, any dtype. Of a complex number, Abs, Real, Imaginary and Angle are real.
    Negate,
    Abs,
    Sign, // 0 for NaN, as in PyTorch
    Square,
    Conjugate,
    Real,
    Imaginary,
    Angle,
    // One input, any but complex.
    Floor,
    Ceil,
    Round, // ties to even
    Truncate,
    Relu,
    // One input, floating or complex.
    Reciprocal,
    Sqrt,
    Rsqrt,
    Exp,
    Log,
    Log2,
    Log10,
    Sin,
    Cos,
    Tan,
    Sinh,
    Cosh,
    Tanh,
    Sigmoid,
    // One input, floating.
    Exp2,
    Expm1,
    Log1p,
    Asin,
    Acos,
    Atan,
    Asinh,
    Acosh,
    Atanh,
    Erf,
    Erfc,
    ErfInverse,
    LogGamma,
    Softplus, // log(1 + exp(a)), without overflow
    // One input, any dtype; the result is true or false.
    IsNan,
    IsInf,
    IsFinite,
    LogicalNot,
    // One input, bool or integer.
    BitNot,

    // Two inputs, any dtype. Integers wrap round; for bool, Add is "or".
    Add,
    Subtract,
    Multiply,
    Power, // a negative integer exponent gives 0 unless a is 1 or -1
    // Two inputs, floating or complex.
    Divide,
    // Two inputs, any but complex. An integer division by zero is a ZeroDivisionError.
    FloorDivide,
    TruncateDivide,
    Remainder, // has the sign of b
    Fmod,      // has the sign of a
    Maximum,   // NaN if either is
    Minimum,
    // Two inputs, floating.
    Atan2,
    Hypot,
    CopySign,
    LogAddExp,
    ReluGradient,    // a where b > 0, else 0: a is the gradient, b is Relu's input or output
    SigmoidGradient, // a * b * (1 - b): b is Sigmoid's output
    TanhGradient,    // a * (1 - b * b): b is Tanh's output
    // Two inputs, complex.
    MakeComplex, // real(a) + real(b) i
    // Two inputs, bool or integer.
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    // Two inputs, any dtype (the four orderings: any but complex); the result is true or false.
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    LogicalAnd,
    LogicalOr,
    LogicalXor,

    // Three inputs, any dtype.
    Where,       // b where a is not 0, else c
    MultiplyAdd, // a + b * c, rounded twice
    // Three inputs, floating.
    Leak, // a where b > 0, else a * c: both the leaky Relu of b and its gradient
    // Three inputs, any but complex.
    Clamp, // min(max(a, b), c); NaN if any is

    // The rest are floating, and have their formulas in common/ActivationFunctions.h.
    // One input.
    Gelu,
    GeluTanh,
    Silu,
    Mish,
    Selu,
    LogSigmoid,
    HardSigmoid,
    HardSwish,
    // Two inputs: a is the gradient, b the activation's input.
    GeluGradient,
    GeluTanhGradient,
    SiluGradient,
    MishGradient,
    SeluGradient,
    LogSigmoidGradient,
    HardSigmoidGradient,
    HardSwishGradient,
    // Two inputs.
    Elu,               // b is alpha
    CappedSoftplus,    // a itself where it is above b
    CrossEntropy,      // of the probability a against the target b
    LogitCrossEntropy, // of sigmoid(a) against b
    Huber,             // of the error a, curved up to b
    // Three inputs: a is the gradient, b and c are the two inputs.
    EluGradient,
    CappedSoftplusGradient,
    CrossEntropyGradient,
    LogitCrossEntropyGradient,
    // Three inputs.
    KeepIfAtMost, // a where b <= c, else 0
    DropIfAtMost, // 0 where b <= c, else a
    MakeFinite,   // b for a NaN; otherwise a, held within c of 0
    Lerp,         // a + c * (b - a)
};

inline constexpr int mapOpCount = static_cast<int>(MapOp::Lerp) + 1;

constexpr int inputCount(MapOp op) {
    if (op >= MapOp::Gelu) {
        return op < MapOp::GeluGradient ? 1 : op < MapOp::EluGradient ? 2 : 3;
    }
    return op < MapOp::Add ? 1 : op < MapOp::Where ? 2 : 3;
}

constexpr bool givesBool(MapOp op) {
    return (op >= MapOp::IsNan && op <= MapOp::LogicalNot) || (op >= MapOp::Equal && op <= MapOp::LogicalXor);
}

} // namespace td::backend
