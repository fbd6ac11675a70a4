#pragma once

#include "engine/script/values/Value.h"

#include <deque>
#include <unordered_map>

// TensorDesk's own modules, native or of the library, and the functions, classes and constants in them are stored by
// the names under which a script imports them.
namespace td::archive {

// The names in the current interpreter, as it is now.
class PublicNames {
public:
    // "torch.nn.Linear" or "torch.Tensor.relu"; empty if it has none. Of several names, it takes the shortest way
    // there.
    std::string nameOf(const script::Value& value);
    // Those that have been needed so far.
    const script::Values& nativeModules();

private:
    void listOnce();
    void add(const script::Value& value, const std::string& name);
    void listModules(bool ofLibrary);
    void listMembersOfTypes();

    std::unordered_map<const script::Object*, std::string> names_;
    script::Values nativeModules_;
    std::deque<script::Value> unlistedModules_;
    std::vector<const script::Type*> unlistedTypes_;
};

// It may load a module of the library, but never one of the learner's. Throws Irrecoverable if there is no such thing.
script::Value valueCalled(const std::string& publicName);

// Whether a script could write it as a variable. Views evaluate names, so no other may become one.
bool isIdentifier(std::string_view name);

} // namespace td::archive
