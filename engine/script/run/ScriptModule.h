#pragma once

#include "engine/script/binding/Module.h"

namespace td::script {

struct Runtime;

// A name at the top level of a module. There is one for every name that its code has used, so code can point at it.
class Global final : public Counted {
public:
    struct Binding {
        Value value = Value::absent();
        std::uint64_t order = 0; // of coming to be
    };

    explicit Global(Name name) : name(name) {}

    const Name name;
    Journaled<Binding> binding;
    Value builtin = Value::absent(); // once looked up
    bool watched = false;            // for locals of this name too
};

// A module written in the script language, whose attributes are the globals of its code.
class ScriptModule final : public Module {
public:
    static const Type scriptType;
    enum class Kind : std::uint8_t {
        Own,     // __main__, or imported from a learner's or a lesson's file
        Library, // from resources/library
    };

    ScriptModule(Runtime& runtime, std::string name, Kind kind);

    Kind kind() const { return kind_; }
    Global& global(Name name);
    // Absent if it has none.
    Value valueOf(Name name) const {
        const Global* found = index_.find(name);
        return found ? found->binding->value : Value::absent();
    }
    // In the order in which they came to be.
    std::vector<std::pair<std::string, Value>> bindings() const;
    // Beyond undo.
    void forgetValues();

    Value getAttribute(Name name) override;
    bool setAttribute(Name name, const Value& value) override;
    bool deleteAttribute(Name name) override;
    void listAttributes(std::vector<std::string>& names) override;
    void visitReferences(References& references) const override;

    bool isPackage = false;
    // Of an imported one of Kind::Own: its file, unless it is only a folder; a package's folder; and its code's origin.
    std::string file;
    std::string folder;
    std::string origin;

private:
    Runtime& runtime_;
    Kind kind_;
    std::vector<Ref<Global>> globals_;
    NameIndex<Global> index_;
};

} // namespace td::script
