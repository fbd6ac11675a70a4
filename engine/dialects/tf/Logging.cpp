#include "engine/dialects/tf/Logging.h"

namespace td::tf {
namespace {

constexpr const char* noLogHelp = "Accepted; TensorDesk writes no log.";

Value acceptLogLevel(Call& c) {
    if (!c["level"].isInt()) {
        c.choice("level", {"NOTSET", "DEBUG", "INFO", "WARN", "WARNING", "ERROR", "FATAL", "CRITICAL"});
    }
    return {};
}

const Type loggerType{"logging.Logger", [](TypeBuilder& type) {
                          type.method("setLevel", "self, level", acceptLogLevel, noLogHelp);
                          type.lacks("addHandler debug error info level warning");
                      }};

} // namespace

void addLogger(ModuleBuilder& module) {
    module.function("get_logger", "", [](Call&) -> Value { return makeRef<script::Object>(loggerType); }, noLogHelp);
}

void addPlacementLog(ModuleBuilder& module) {
    module.function("set_log_device_placement", "enabled", [](Call&) { return Value(); }, noLogHelp);
}

void defineLogging(ModuleBuilder& module) {
    module.function("set_verbosity", "level|v", acceptLogLevel, noLogHelp);
    int level = 0;
    for (const char* name : {"DEBUG", "INFO", "WARN", "ERROR", "FATAL"}) {
        module.value(name, level += 10);
    }
    module.lacks("debug error get_verbosity info warn warning");
}

} // namespace td::tf
