#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace td {
class Workspace;
}

// Tells whether what a notebook's cell read has changed since.
namespace td::freshness {

// For each global, a number that changes with its value, and comes back with undo. It sees changes in place to a
// tensor, a model's weights, a list's length and first items, and a small dict's items.
using Marks = std::map<std::string, std::size_t>;

Marks marksOf(const Workspace& workspace, const std::set<std::string>& names);

// The inputs of one run of a cell.
class Inputs {
public:
    // `now` is from just after the run.
    void reset(const std::vector<std::string>& names, const Marks& now);
    // For the run of a cell further down, which is how a notebook goes on, and so outdates nothing.
    void allowChange(const Marks& before, const Marks& after);

    void addNamesTo(std::set<std::string>& names) const;
    std::vector<std::string> changed(const Marks& now) const;

private:
    std::map<std::string, std::set<std::size_t>> allowed_;
};

} // namespace td::freshness
