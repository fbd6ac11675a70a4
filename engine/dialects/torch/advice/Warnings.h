#pragma once

#include "engine/tensor/Tensor.h"

// What PyTorch itself warns of, as notes.
namespace td::torch {

void warnOfImplicitDim(std::string_view function, std::int64_t guess);
void warnOfCopyConstruction();
// Does nothing unless the tensor requires grad.
void warnOfScalarConversion(const Tensor& tensor);
// Does nothing for a matrix.
void warnOfReversedAxes(const Tensor& tensor);
void warnOfMeanDivergence();
void warnOfRepeatedParameter();
// Both are code.
void warnOfOlderForm(std::string_view written, std::string_view current);

} // namespace td::torch
