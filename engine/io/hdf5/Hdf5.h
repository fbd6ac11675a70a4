#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

#include <string>
#include <string_view>
#include <vector>

// The part of HDF5 in which Keras keeps weights: groups, plain arrays of numbers, and attributes of text.
namespace td::io::hdf5 {

constexpr int deepestGroup = 100;

struct Attribute {
    std::string name;
    std::vector<std::string> texts; // exactly one unless it is a list
    bool isList = false;
};

// A group, unless it has an array.
struct Item {
    std::string name;
    Tensor array;
    std::vector<Item> members;
    std::vector<Attribute> attributes;
};

// The root group. Attributes that hold no text are passed over. `path` is for errors.
Item parse(std::string_view bytes, const FilePath& path);
std::string bytesOfFile(const Item& root);

// What both directions know of the format.
constexpr std::string_view fileSignature = "\x89HDF\r\n\x1a\n";
constexpr std::uint64_t noAddress = UINT64_MAX;
enum class Message : std::uint8_t {
    Dataspace = 0x01,
    LinkInfo = 0x02,
    Datatype = 0x03,
    Link = 0x06,
    Layout = 0x08,
    GroupInfo = 0x0A,
    Attribute = 0x0C,
    Continuation = 0x10,
    SymbolTable = 0x11
};
enum class TypeClass : std::uint8_t { Integer = 0, Floating = 1, String = 3, Enumeration = 8, VariableLength = 9 };

constexpr std::uint64_t roundedUp(std::uint64_t size) {
    return (size + 7) / 8 * 8;
}

} // namespace td::io::hdf5
