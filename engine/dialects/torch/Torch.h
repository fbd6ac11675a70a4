#pragma once

namespace td::script {
class Interpreter;
}

namespace td::torch {

// Offers the module torch.
void install(script::Interpreter& interpreter);

} // namespace td::torch
