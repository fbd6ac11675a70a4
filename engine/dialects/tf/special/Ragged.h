#pragma once

#include "engine/dialects/tf/core/Operation.h"

namespace td::tf {

// tf.RaggedTensor: rows of different lengths, laid end to end in `values`, which may itself be ragged.
class Ragged final : public script::Object {
public:
    static const Type scriptType;

    // Row N is values[splits[N]:splits[N + 1]].
    Ragged(Value values, std::vector<std::int64_t> splits);

    std::int64_t rowCount() const { return static_cast<std::int64_t>(splits.size()) - 1; }
    Value row(std::int64_t index) const;
    Values rows() const;
    // These rows as a ragged tensor, with this one's dtype if there are none.
    Value withRows(const Values& rows) const;
    // For each of `values`: its row, and its place in that row.
    Tensor rowOfEach() const;
    Tensor placeOfEach() const;
    // The innermost values.
    const Dense& flat() const;
    int rank() const;
    // .numpy(): an ordinary array if the rows are equally long, and otherwise an array of rows.
    Value toArray() const;

    Value getItem(const Value& key) override;
    Ref<script::Iterator> iterate() override;
    bool truth() override;
    std::string repr() override;
    Value binary(script::BinaryOperator operation, const Value& other, bool reflected) override;
    Value unary(script::UnaryOperator operation) override;

    const Value values;
    const std::vector<std::int64_t> splits;
};

// Rows are tensors or ragged tensors of one rank; there is at least one.
Value raggedOfRows(const Values& rows);
// tf.ragged.stack: the parts may differ in length.
Value stackAsRagged(const Values& parts, std::int64_t axis);
// The size of the first axis of a tensor or a ragged tensor.
std::int64_t outerSizeOf(const Value& value);

// What an Operation does with a ragged operand.
Value raggedCellByCell(const Operation& operation, Call& call);
Value raggedOnFlatValues(const Operation& operation, Call& call);
Value raggedReduce(const Operation& operation, Call& call);
Value raggedRank(const Operation& operation, Call& call);
Value raggedConcat(const Operation& operation, Call& call);
Value raggedStack(const Operation& operation, Call& call);
Value raggedTile(const Operation& operation, Call& call);
Value raggedGather(const Operation& operation, Call& call);

void defineRaggedType(TypeBuilder& type);
void defineRaggedModule(ModuleBuilder& module);

} // namespace td::tf
