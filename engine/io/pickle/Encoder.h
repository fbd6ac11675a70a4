#pragma once

#include "engine/io/pickle/Graph.h"

namespace td::io::pickle {

// The pickle of `value`, laid out as Python does it. Protocol 1 comes out as protocol 0, of which it is a superset.
// `graph` gains the Nodes by which an early protocol spells what it lacks. Check its extent first.
std::string encode(Graph& graph, const Item& value, int protocol);

} // namespace td::io::pickle
