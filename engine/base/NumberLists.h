#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Shapes, strides and indices as Python writes them.
namespace td {

std::vector<std::string> digitsOfEach(std::span<const std::int64_t> numbers);

// "2, 3"
std::string commaSeparated(std::span<const std::int64_t> numbers);

// "(2, 3)", "(2,)" or "()"
std::string pythonTuple(const std::vector<std::string>& items);
std::string pythonTuple(std::span<const std::int64_t> numbers);

} // namespace td
