#pragma once

#include "engine/tensor/Tensor.h"

#include <deque>
#include <map>
#include <string>
#include <vector>

// Python's pickles as inert data. A pickle is a program that builds a value; here its calls are only written down.
namespace td::io::pickle {

enum class Kind : std::uint8_t {
    None,
    Bool,
    Integer,
    Float,
    // The rest are Nodes.
    LongInteger, // beyond int64, so its value is not kept
    Text,
    OldText, // Python 2's str: bytes in an encoding that the pickle does not name
    Bytes,
    ByteArray,
    Name, // of a class, a function or a constant
    List,
    Tuple,
    Dict,
    Set,
    FrozenSet,
    Call,    // of a Maker
    Object,  // of a class, made without its constructor
    Storage, // of tensors
};

enum class Maker : std::uint8_t; // see AllowList.h
struct Node;

// One value. Its accessors throw damaged() for another kind than they read.
class Item {
public:
    Item() = default;
    Item(Node& node) : kind_(Kind::Text), payload_{.node = &node} {}
    static Item ofBool(bool truth) { return {Kind::Bool, {.integer = truth}}; }
    static Item ofInteger(std::int64_t number) { return {Kind::Integer, {.integer = number}}; }
    static Item ofFloat(double number) { return {Kind::Float, {.real = number}}; }

    Kind kind() const;
    // Null for None and numbers.
    Node* node() const { return kind_ > Kind::Float ? payload_.node : nullptr; }
    Node& as(Kind kind) const;
    bool isCallOf(Maker maker) const;

    std::int64_t integer() const; // also of a Bool
    double real() const;
    const std::string& text() const;  // also of an OldText
    const std::string& bytes() const; // also of an OldText or a ByteArray
    // Of a Tuple or a List, which must have at least that many.
    const std::vector<Item>& items(std::size_t atLeast = 0) const;

private:
    union Payload {
        std::int64_t integer;
        double real;
        Node* node;
    };
    Item(Kind kind, Payload payload) : kind_(kind), payload_(payload) {}

    Kind kind_ = Kind::None; // of a Node, only says that it is one
    Payload payload_{};
};

struct Node {
    Kind kind = Kind::None;
    Maker maker{};
    Kind base = Kind::None;       // of an Object with items: List or Dict
    std::size_t number = 0;       // its position in the graph
    std::size_t moduleLength = 0; // of a Name: where the dot after its module is
    std::string text;             // text, bytes, a dotted name, or the device that a Storage was on
    std::vector<Item> items;      // for a Dict, a Call and an Object of a dict: keys and values by turns
    Item callee;                  // the Name of a Call or an Object
    Item arguments;               // their Tuple, or the one that identifies a Storage
    Item state;                   // what they are given once made
    Tensor elements;              // of a Storage, along one axis
};

// Owns the Nodes, which may be shared and may form cycles. It grows only within the memory allowance.
class Graph {
public:
    Graph() = default;
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;
    ~Graph();

    Node& add(Kind kind, std::string text = {});
    Node& add(Kind kind, std::vector<Item> items);
    Item text(std::string text) { return add(Kind::Text, std::move(text)); }
    Item tuple(std::vector<Item> items) { return add(Kind::Tuple, std::move(items)); }
    Item integers(const Shape& values);
    // One Node for each name. Earlier spellings, such as __builtin__.xrange, become today's.
    Item name(std::string_view module, std::string_view name);
    Node& call(Maker maker, std::vector<Item> arguments);
    Node& call(Maker maker, std::string_view dotted, std::vector<Item> arguments);

    // Counts memory that the Nodes have taken on.
    void charge(std::size_t bytes);

    std::deque<Node>& nodes() { return nodes_; }
    const std::deque<Node>& nodes() const { return nodes_; }

    Item root;

private:
    std::deque<Node> nodes_;
    std::map<std::string, Node*> names_;
    std::size_t charged_ = 0;
};

// These are UnpicklingErrors.
Error damaged();
Error refused(std::string_view name);

constexpr int deepestNesting = 1000;
// Throws if containers lie deeper in one another than that, or are shared so often that a walk through them, as in
// printing or hashing, would meet over 100 million more values than the pickle holds.
void checkExtent(const Graph& graph, const char* errorClass);

} // namespace td::io::pickle
