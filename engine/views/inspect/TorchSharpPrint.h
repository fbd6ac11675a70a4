#pragma once

#include <string>

namespace td {
class Tensor;
}

// A tensor as TorchSharp, PyTorch's binding for C#, prints it.
namespace td::inspect {

enum class SharpStyle { Default, Numpy, Metadata, Julia, CSharp };

struct Printout {
    std::string text;
    bool wasCut = false; // the style itself sets no limit on the length, but a view must
};

// `digits` counts significant digits; TorchSharp's "g5" is 5.
Printout printAsTorchSharp(const Tensor& tensor, SharpStyle style, int digits = 5);

} // namespace td::inspect
