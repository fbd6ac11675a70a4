#pragma once

namespace td::script {
class Interpreter;
}

namespace td::numpy {

// Offers the module numpy.
void install(script::Interpreter& interpreter);

} // namespace td::numpy
