#pragma once

#include "engine/script/binding/NativeFunction.h"

#include <forward_list>
#include <unordered_map>

namespace td::script {

// One name of a module or a type.
struct Member {
    enum class Kind : std::uint8_t {
        Value,       // `value` as it is; also a static method
        Method,      // `value` is called with the receiver first
        ClassMethod, // `value` is called with the type first
        Property,    // `value` is the getter
        Submodule,
        Library, // `value` names the module of resources/library that defines it
    };
    Kind kind = Kind::Value;
    script::Value value = {};
    script::Value setter = {};
};

// The names that a module or a native type offers, and what to say about those that it does not.
class Members {
public:
    // In a type this is a static method.
    void function(std::string_view name, std::string signature, Body body, std::string help = {});
    // An object given to a type is made permanent, so it must be immutable.
    void value(std::string_view name, Value value);
    // For an earlier function or method.
    void shortcut(std::string_view name, Shortcut shortcut);
    // A second name for an earlier member.
    void alias(std::string_view name, std::string_view existing);
    // Real names, separated by spaces, that are reported as not supported in TensorDesk.
    void lacks(std::string_view names);
    // An obsolete or foreign spelling: an AttributeError with this hint.
    void misspelling(std::string_view name, Text hint);

    const Member* find(Name name) const { return index_.find(name); }
    // In the order of definition.
    const std::vector<Name>& names() const { return names_; }
    bool isLacking(std::string_view name) const;
    const Text* hintFor(Name name) const;

protected:
    explicit Members(bool shared) : shared_(shared) {}
    ~Members();
    void add(Name name, Member member);
    // The value, made permanent and owned by this table if threads share the table.
    Value adopt(Value value);

private:
    bool shared_;
    std::forward_list<Member> members_;
    NameIndex<Member> index_;
    std::vector<Name> names_;
    std::vector<Object*> adopted_;
    std::string lacking_;
    std::vector<std::pair<Name, Text>> misspellings_;
};

} // namespace td::script
