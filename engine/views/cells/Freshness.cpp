#include "engine/views/cells/Freshness.h"

#include "engine/script/host/Interpreter.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/Str.h"
#include "engine/session/Workspace.h"
#include "engine/views/trace/Naming.h"

#include <algorithm>

namespace td::freshness {
namespace {

constexpr std::size_t mostItemsMarked = 1000;
constexpr int deepestItemMarked = 2;

void mixInto(std::size_t& mark, std::size_t part) {
    mark = (mark ^ (mark >> 29) ^ part) * 0x9E3779B97F4A7C15U;
}

// Runs none of the learner's code. Equal numbers, texts and containers of them count as the same.
std::size_t shallowMarkOf(const script::Value& value, int depth) {
    std::size_t mark = std::hash<const void*>()(value.isAbsent() ? nullptr : &value.type());
    if (value.isNumber()) {
        mixInto(mark,
                value.isFloat() ? std::hash<double>()(value.asDouble()) : static_cast<std::size_t>(value.asInt()));
    } else if (const auto* text = value.as<script::Str>()) {
        mixInto(mark, std::hash<std::string_view>()(text->text()));
    } else if (const script::Values* items = depth < deepestItemMarked ? script::sequenceItems(value) : nullptr) {
        mixInto(mark, items->size());
        for (std::size_t index = 0; index < std::min(items->size(), mostItemsMarked >> (6 * depth)); ++index) {
            mixInto(mark, shallowMarkOf((*items)[index], depth + 1));
        }
    } else if (const auto* dict = depth == 0 ? value.as<script::Dict>() : nullptr) {
        mixInto(mark, dict->size());
        if (dict->size() <= mostItemsMarked) {
            for (const auto& [key, item] : dict->items()) {
                mixInto(mark, shallowMarkOf(key, depth + 1));
                mixInto(mark, shallowMarkOf(item, depth + 1));
            }
        }
    } else {
        mixInto(mark, std::hash<const void*>()(value.object()));
    }
    return mark;
}

} // namespace

Marks marksOf(const Workspace& workspace, const std::set<std::string>& names) {
    Marks marks;
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        for (const std::string& name : names) {
            const script::Value value = interpreter.global(script::Name(name));
            std::size_t& mark = marks[name] = shallowMarkOf(value, 0);
            std::vector<trace::NamedTensor> tensors;
            trace::addTensorsWithin(name, value, tensors);
            for (const trace::NamedTensor& each : tensors) {
                mixInto(mark, std::hash<const void*>()(&each.tensor.storage()));
                mixInto(mark, each.tensor.storage().version());
                for (const std::int64_t size : each.tensor.shape()) {
                    mixInto(mark, static_cast<std::size_t>(size));
                }
            }
        }
    });
    return marks;
}

void Inputs::reset(const std::vector<std::string>& names, const Marks& now) {
    allowed_.clear();
    for (const std::string& name : names) {
        allowed_[name] = {now.at(name)};
    }
}

void Inputs::allowChange(const Marks& before, const Marks& after) {
    for (auto& [name, allowed] : allowed_) {
        if (before.contains(name) && after.contains(name) && allowed.contains(before.at(name))) {
            allowed.insert(after.at(name));
        }
    }
}

void Inputs::addNamesTo(std::set<std::string>& names) const {
    for (const auto& [name, allowed] : allowed_) {
        names.insert(name);
    }
}

std::vector<std::string> Inputs::changed(const Marks& now) const {
    std::vector<std::string> names;
    for (const auto& [name, allowed] : allowed_) {
        if (now.contains(name) && !allowed.contains(now.at(name))) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace td::freshness
