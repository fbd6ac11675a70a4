#pragma once

#include "engine/tensor/Tensor.h"

namespace td::ops {

// Cells of a tensor, chosen by positions: the builder of every gathering and scattering operation.
// Each axis of the chosen cells either walks along an axis of the tensor, or only along the positions.
struct Selection {
    Shape shape;                   // of the chosen cells
    Dims walks;                    // for each of their axes, the tensor's axis or -1
    Dims indexedAxes;              // the tensor's axes that are addressed by positions
    std::vector<Tensor> positions; // for each of those; they broadcast to `shape`
    bool negativeWraps = false;
    bool wasChecked = false; // by an earlier use on a tensor of the same shape

    // The tensor's `axes` are addressed by `positions`, whose common shape takes the place `at` among the other axes.
    static Selection byPositions(const Tensor& tensor, const Dims& axes, TensorList positions, int at);
    // One cell for each of `positions`, which has the tensor's rank and replaces the index along `axis`.
    static Selection along(int axis, const Tensor& positions);
};

// `name` is that of the grad_fn.
Tensor pick(const char* name, const Tensor& source, const Selection& selection);
// A copy of `target` in which the chosen cells are set to, or increased by, `values`, which broadcast to them.
Tensor place(const char* name, const Tensor& target, const Selection& selection, const Tensor& values, bool add);
// The same in `target` itself, unrecorded.
void placeInto(const Tensor& target, const Selection& selection, const Tensor& values, bool add);

} // namespace td::ops
