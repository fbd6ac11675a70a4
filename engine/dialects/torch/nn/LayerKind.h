#pragma once

#include "engine/dialects/torch/nn/ModuleObject.h"

namespace td::torch {

// A class of torch.nn that keeps its arguments as attributes and hands them to a function of nn.functional.
// Lists of names are separated by spaces.
struct LayerKind {
    const char* name;       // below torch.nn.modules: "linear.Linear"
    const char* settings;   // the signature of __init__, after self
    const char* function;   // that forward calls; null where `forward` does the work
    const char* passed;     // the attributes that forward gives it by keyword
    const char* shown = ""; // when printing: `name=` shows name=value, `name='` quotes the value, `name` shows it alone
    const char* inputs = "input";
    // Makes the parameters, once the arguments are attributes.
    void (*prepare)(ModuleObject& layer, Call& call) = nullptr;
    script::PlainBody forward = nullptr;
    const char* help = nullptr; // by default, the function's
    // reset_parameters, which gives them their first values.
    void (*reset)(const Value& layer) = nullptr;
};

// `kind` is in static storage.
void defineLayer(TypeBuilder& type, const LayerKind& kind);

} // namespace td::torch
