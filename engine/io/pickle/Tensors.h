#pragma once

#include "engine/base/FilePath.h"
#include "engine/io/pickle/Graph.h"

// How PyTorch's tensors and NumPy's arrays are pickled.
namespace td::io::pickle {

// torch.FloatStorage and its kin.
Item storageClassOf(Graph& graph, DType dtype);
DType dtypeOfStorageClass(const Item& name);

// The Call that shows `tensor` as a view of `storage`.
Node& pickledView(Graph& graph, const Item& storage, const Tensor& tensor, bool requiresGrad);
// For such a Call: its Storage, and the view of `elements`, which are that one's or a copy. It must lie within them.
const Node& storageOfView(const Node& call);
Tensor unpickledView(const Node& call, const Tensor& elements);

Node& pickledDType(Graph& graph, DType dtype);
DType unpickledDType(const Node& call);

Node& pickledArray(Graph& graph, const Tensor& array, bool isScalar);
// For a Call of Array, ArrayInBuffer or ArrayScalar. `notices` learns of a widened dtype.
Tensor unpickledArray(const Node& call, const FilePath& path, std::vector<Text>& notices);

} // namespace td::io::pickle
