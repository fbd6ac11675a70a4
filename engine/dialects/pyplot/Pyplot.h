#pragma once

namespace td::script {
class Interpreter;
}

namespace td::pyplot {

// Offers the module matplotlib.
void install(script::Interpreter& interpreter);

// Shows and closes the figures that plt.show() has not, as a notebook does at the end of a cell.
void showOpenFigures(script::Interpreter& interpreter);

} // namespace td::pyplot
