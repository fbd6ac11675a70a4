#pragma once

#include "engine/dialects/torch/core/Arguments.h"

namespace td::torch {

// Groups of dtypes, to combine with |.
inline constexpr unsigned bools = 1;
inline constexpr unsigned integers = 2;
inline constexpr unsigned halves = 4; // float16 and bfloat16
inline constexpr unsigned wideFloats = 8;
inline constexpr unsigned complexes = 16;
inline constexpr unsigned wholeNumbers = bools | integers;

// What a declaration may add to its name, signature and body.
struct Traits {
    const char* gradFn = nullptr; // where PyTorch's name differs from that of the last engine operation
    unsigned refuses = 0;         // the input's dtypes that are a RuntimeError
    unsigned lacks = 0;           // those that are a NotImplementedError
    const char* help = nullptr;   // needed unless engine/ops declares an operation of the same name
};

// The first argument, which must be a tensor of a dtype that the traits allow.
const Tensor& checkedInput(const Call& call, const Traits& traits);

// Turns one declaration into torch.f(x, out=), x.f() and x.f_(). The declarations run once for a module and once for
// the Tensor type, and each time the Binder keeps the forms that belong there.
//
// `names` are separated by spaces, the first being the usual one. A signature ending in `*shape` means that the
// function takes a tuple and the method also takes the sizes one by one; read it with spreadShapeArgument.
class Binder {
public:
    using TensorBody = Tensor (*)(const Tensor& input, Call& call);
    using ValueBody = Value (*)(const Tensor& input, Call& call);

    explicit Binder(script::Members& functions) : functions_(&functions) {}
    explicit Binder(TypeBuilder& methods) : methods_(&methods) {}

    // Copies that make more forms, or fewer.
    Binder withInPlace() const;
    Binder withoutOut() const;
    Binder functionsOnly() const;
    Binder methodsOnly() const;

    // For a body whose first parameter is a tensor.
    void add(const char* names, const char* signature, TensorBody body, const Traits& traits = {}) const;
    void add(const char* names, const char* signature, ValueBody body, const Traits& traits = {}) const;
    // For any other. It has no in-place form.
    void add(std::string_view names, std::string_view signature, script::PlainBody body,
             const Traits& traits = {}) const;
    void addCapturing(std::string_view names, std::string_view signature, const script::Body& body,
                      const Traits& traits = {}) const;

    // x.f_() alone, for a body that changes its input. `names` are without the underscore.
    void addInPlace(std::string_view names, std::string_view signature, script::Body change, const char* help) const;

private:
    script::Members* functions_ = nullptr;
    TypeBuilder* methods_ = nullptr;
    bool inPlace_ = false;
    bool out_ = true;
};

} // namespace td::torch
