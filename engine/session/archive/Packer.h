#pragma once

#include "engine/script/values/Value.h"
#include "engine/session/archive/Arrays.h"
#include "engine/session/archive/PublicNames.h"

#include <deque>
#include <set>

namespace td::archive {

// Turns values into the manifest's tables of objects, tensors and arrays. What is met twice is stored once. A value
// only gets its row's number when it is met, and the rows are filled in turn, so nesting costs no stack.
class Packer {
public:
    Packer(const Workspace& workspace, const PackingOptions& options)
        : isAutosave(options.isAutosave), arrays_(workspace, options) {}

    // `name` is a variable's or an attribute's, for notes.
    Json pack(const script::Value& value, std::string_view name = {});
    Json packAll(script::ValueSpan values);
    std::size_t packTensor(const Tensor& tensor);
    // As a float64 tensor.
    std::size_t packNumbers(const std::vector<double>& numbers, const Shape& shape);

    // Fills the rows of all that has been met. What cannot be stored gets a row that says so, and a note.
    void packWaiting();
    bool isMissing(const Json& packed) const;

    // Moves the tables into the manifest, and the whole into a PackedWorkspace.
    PackedWorkspace finish(Json manifest, std::size_t spareBytes);

    PublicNames publicNames;
    const bool isAutosave;

private:
    struct Met {
        script::Value value;     // held, so that no other object takes its address
        const std::string* path; // such as "model.fc1"; an item has its container's
        bool isNamed;
    };

    Json rowOf(const script::Value& value);
    void note(const Text& what);

    std::vector<Met> objects_;
    Json::array_t objectRows_;
    std::vector<Tensor> tensors_;
    Json::array_t tensorRows_;
    std::unordered_map<const void*, std::size_t> positions_; // in either table
    ArrayPacker arrays_;
    std::deque<std::string> paths_{""};
    const std::string* path_ = &paths_.front();
    std::vector<Text> notes_;
    std::set<std::string> noted_;
    std::set<std::string> leftOut_;
};

Json packedShape(const Shape& shape);

} // namespace td::archive
