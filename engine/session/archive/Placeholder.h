#pragma once

#include "engine/script/values/Value.h"

namespace td::archive {

// Takes the place of a value that a file could not hold, inside one that it could. Any use of it says so.
class Placeholder final : public script::Object {
public:
    static const script::Type scriptType;

    explicit Placeholder(std::string missingType) : Object(scriptType), missingType(std::move(missingType)) {}

    script::Value getAttribute(script::Name name) override;
    bool isCallable() const override { return true; }
    script::Value call(const script::Arguments& /*arguments*/) override { refuse(); }
    script::Value getItem(const script::Value& /*key*/) override { refuse(); }
    Ref<script::Iterator> iterate() override;
    script::Value binary(script::BinaryOperator operation, const script::Value& other, bool reflected) override;
    script::Value enter() override { refuse(); }
    std::string repr() override { return "<" + missingType + ", not saved>"; }

    const std::string missingType;

private:
    [[noreturn]] void refuse(const char* className = "RuntimeError") const;
};

} // namespace td::archive
