#include "engine/dialects/torch/core/Session.h"

#include "engine/script/host/Interpreter.h"
#include "engine/tensor/Promotion.h"

namespace td::torch {
namespace {

struct TorchSession final : Counted {
    Journaled<Settings> settings;
    Ref<ops::Generator> generator = makeRef<ops::Generator>(ops::unpredictableSeed());
};

TorchSession& currentSession() {
    return script::Interpreter::current().state<TorchSession>();
}

} // namespace

const Settings& settings() {
    return *currentSession().settings;
}

Settings& editSettings() {
    TorchSession& session = currentSession();
    return session.settings.edit(session);
}

ops::Generator& defaultGenerator() {
    return *currentSession().generator;
}

DType defaultDTypeOf(DTypeKind kind) {
    switch (kind) {
    case DTypeKind::Bool: return DType::Bool;
    case DTypeKind::Integer: return DType::Int64;
    case DTypeKind::Floating: return defaultFloat();
    default: return complexTypeOf(defaultFloat());
    }
}

} // namespace td::torch
