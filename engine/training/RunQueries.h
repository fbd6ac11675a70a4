#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// What the Train page reads from an experiment's variables.
namespace td {

class Workspace;

// All values of a tensor, in row-major order.
std::vector<double> numbersOf(const Workspace& workspace, const std::string& name);

constexpr int digitSide = 28;
using DigitPixels = std::array<std::uint8_t, std::size_t{digitSide} * digitSide>;

// The given rows of a tensor that holds one image in each row, with pixels from 0 to 255.
std::vector<DigitPixels> digitsOf(const Workspace& workspace, const std::string& name,
                                  const std::vector<std::int64_t>& rows);

} // namespace td
