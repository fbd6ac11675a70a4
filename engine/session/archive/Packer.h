#pragma once

#include "engine/script/values/Value.h"
#include "engine/session/archive/Json.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "engine/tensor/Tensor.h"

#include <unordered_map>

namespace td::archive {

// Thrown for a value that a file cannot hold.
struct Unstorable {
    Text why;
};

// Turns values into the manifest's tables of objects, tensors and arrays. What is met twice is stored once.
class Packer {
public:
    explicit Packer(std::size_t largestArrayBytes) : largestArrayBytes_(largestArrayBytes) {}

    // A variable or an attribute. If it cannot be stored, the tables stay as they were and a note says so.
    std::optional<Json> packNamed(const std::string& name, const script::Value& value);
    // These throw Unstorable.
    Json pack(const script::Value& value);
    Json packAll(script::ValueSpan values);
    std::size_t packTensor(const Tensor& tensor);

    // Says that a value is stored, but not whole.
    void note(Text what) { notes_.push_back(std::move(what)); }
    // Of the value being packed, such as "model.fc1".
    const std::string& path() const { return path_; }

    // Moves the tables into the manifest, and copies the arrays.
    void finish(Json& manifest, PackedWorkspace& packed);

private:
    // Rows, and which thing in memory each stands for.
    struct Table {
        std::optional<std::size_t> find(const void* thing) const;
        std::size_t reserve(const void* thing);
        void cutTo(std::size_t size);

        Json::array_t rows;
        std::vector<const void*> things;
        std::unordered_map<const void*, std::size_t> positions;
    };

    std::size_t packStorage(const Tensor& tensor);

    std::size_t largestArrayBytes_;
    Table objects_;
    Table tensors_;
    Table arrays_;
    script::Values keptObjects_; // so that no other object takes the address of one in the table
    std::vector<Tensor> keptTensors_;
    std::vector<Tensor> arrayElements_;
    std::size_t depth_ = 0;
    std::string path_;
    std::vector<Text> notes_;
    std::vector<std::string> leftOut_;
};

std::string arrayFileName(std::size_t position);
Json packedShape(const Shape& shape);

} // namespace td::archive
