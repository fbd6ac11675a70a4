#pragma once

#include "engine/csharp/writing/Phrase.h"

// The table of names, read from its Python back to its C#. Only rows whose Python is one plain call or name can be.
namespace td::csharp::writing {

// How the arguments of a call are laid out.
struct CallLayout {
    std::size_t width = SIZE_MAX; // beyond which they go on lines of their own
    bool isOneToALine = false;
    std::string openingComment = {};
};

// Each gives nothing if TorchSharp lacks the name, or has no overload that takes these arguments.
std::optional<Phrase> functionInTable(const std::string& dotted, const Arguments& arguments,
                                      const CallLayout& layout = {});
std::optional<Phrase> methodInTable(const Phrase& receiver, const std::string& name, const Arguments& arguments,
                                    const CallLayout& layout = {});
std::optional<Phrase> constantInTable(const std::string& dotted);
std::optional<Phrase> propertyInTable(const Phrase& receiver, const std::string& name);

// The method of TFGraph that does what TensorFlow's function does; empty if there is none.
std::string graphOperationFor(const std::string& dotted);

} // namespace td::csharp::writing
