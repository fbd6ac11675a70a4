#pragma once

#include "engine/script/binding/Call.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Recipe.h"
#include "engine/script/values/objects/Dict.h"

namespace td::script {

class TypeBuilder;

void defineDict(TypeBuilder& type);
void defineOrderedDict(TypeBuilder& type);

// Fills `dict` as dict(source, **keywords) does; `source` is a position in the call's signature.
Value filledFromCall(const Ref<Dict>& dict, const Call& c, int source);

// What keys(), values() and items() give.
class DictView final : public Object {
public:
    enum class Part { Keys, Values, Items };
    static const Type scriptType;

    DictView(Ref<Dict> dict, Part part);

    // A copy of the keys or the items as a set, which is how such a view compares and combines; otherwise absent.
    Value asSet();

    std::optional<std::int64_t> length() override;
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    Recipe recipe() const override { return {"dict.view", {dict_, static_cast<int>(part_)}}; }
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;
    void visitReferences(References& references) const override { references.add(dict_); }

private:
    Ref<Dict> dict_;
    Part part_;
};

} // namespace td::script
