#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// What the Train page reads from what an experiment has made.
namespace td {

class Tensor;
class Workspace;
struct Experiment;
enum class VariableRole;
namespace script {
class Value;
}

// What the experiment's latest run made for that role, whatever has become of the variable. None if it made none.
script::Value objectInRole(const Workspace& workspace, const Experiment& experiment, VariableRole role);
// Throws an Error if that is no tensor.
Tensor tensorInRole(const Workspace& workspace, const Experiment& experiment, VariableRole role);

// All values of a tensor, in row-major order.
std::vector<double> numbersOf(const Workspace& workspace, const std::string& name);

constexpr int digitSide = 28;
using DigitPixels = std::array<std::uint8_t, std::size_t{digitSide} * digitSide>;

// The given rows of a tensor that holds one image in each row, with pixels from 0 to 255.
std::vector<DigitPixels> digitsOf(const Workspace& workspace, const Experiment& experiment, VariableRole role,
                                  const std::vector<std::int64_t>& rows);

} // namespace td
