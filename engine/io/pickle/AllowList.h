#pragma once

#include "engine/io/pickle/Graph.h"

#include <optional>

// All that a pickle may name, for torch.load, pickle.load and the import of files alike.
namespace td::io::pickle {

// The functions that a pickle may call. None is really called: each stands for a kind of data.
enum class Maker : std::uint8_t {
    OrderedDict,
    Counter,
    DefaultDict,
    Complex,
    Range,
    Slice,
    Size,
    Device,
    Tensor,
    EarlyTensor,
    Parameter,
    StorageInBytes,
    ArrayDType,
    Array,
    ArrayInBuffer,
    ArrayScalar,
    // Earlier protocols spell some Kinds with these, so no graph that was read holds a Call of them.
    Set,
    FrozenSet,
    EmptyBytes,
    EncodedBytes,
    PlainObject,
    Attribute,
    // Each of these has several names, so nameOf does not take them.
    LibraryValue, // a path, a date or the like, which library/_pickled_values.py makes from numbers and text
    EnumMember,   // any other name with one argument; whoever makes the value must find it to be an enum
};

std::string_view nameOf(Maker maker);
std::optional<Maker> makerCalled(std::string_view name);

// For a library class whose objects are all in their attributes, the module that offers it to scripts. Otherwise empty.
std::string_view homeOfClass(std::string_view name);

// Whether a name may stand as a value, or as the class of an object: one of the above, the learner's own, a dtype, a
// plain class such as list, or a formula of PyTorch's. Whoever makes the value must still find it.
bool mayBeNamed(std::string_view name);

// Whether a name is spelt as a class's is. A call of any other that is no Maker is refused as soon as it is read.
bool mayNameEnum(std::string_view name);

// Whether PyTorch takes a Call or a Name under weights_only=True.
bool countsAsWeights(const Node& node);

// Module and name.
using Spelling = std::pair<std::string_view, std::string_view>;
Spelling todaysSpelling(std::string_view module, std::string_view name);
// As protocols 0 to 2 have it.
Spelling python2Spelling(std::string_view module, std::string_view name);

} // namespace td::io::pickle
