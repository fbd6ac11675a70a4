#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/values/Type.h"

#include <array>
#include <atomic>

namespace td::script {

// A class that a script has defined.
class ScriptClass final : public Type {
public:
    // `name` is "Net", or "build.<locals>.Net".
    static Ref<ScriptClass> make(const std::string& name, ValueSpan bases, const std::string& module = "__main__");

    const std::string& moduleName() const { return module_; }
    // Only while it is being made. `metaclass` is `type`, or derives from it.
    void setMetaclass(const Type& metaclass);
    // Whether it and all its ancestors have __slots__, and whether its objects may then have this attribute.
    bool hasOnlySlots() const;
    bool allowsAttribute(Name name) const;

    const Values& bases() const { return bases_; }
    const std::vector<std::pair<Name, Member>>& ownMembers() const { return members_->entries; }

    std::vector<const Type*> lookupOrder() const override { return order_; }
    const Member* findOwn(Name name) const override;
    const Member* find(Name name) const override { return lookUp(name).any; }
    // As find(), but null if the member is a native one.
    const Member* findScripted(Name name) const { return lookUp(name).scripted; }
    const std::vector<const Type*>& order() const { return order_; }

    // Moves on whenever a class is made, or gains or loses a member. Until then, what find() gave still holds.
    static std::uint64_t edition() { return edition_.load(std::memory_order_relaxed); }

    // As many as its latest object had after __init__, so that the next gets the room for them at once.
    mutable std::size_t usualAttributeCount = 0;

    bool setAttribute(Name name, const Value& value) override;
    bool deleteAttribute(Name name) override;
    void listAttributes(std::vector<std::string>& names) override;
    void visitReferences(References& references) const override;

private:
    // Every look-up that any class remembers is outdated once one of these is assigned, which undo does too.
    struct Outdater {
        Outdater() = default;
        Outdater(const Outdater&) = default;
        Outdater& operator=(const Outdater& /*other*/) noexcept;
    };
    struct OwnMembers {
        std::vector<std::pair<Name, Member>> entries;
        Outdater outdater;
    };
    struct Lookup {
        Name name;
        std::uint64_t edition = 0;
        const Member* any = nullptr;
        const Member* scripted = nullptr;
    };

    ScriptClass(const std::string& name, const Type& nativeBase, ValueSpan bases, const std::string& module);

    const Lookup& lookUp(Name name) const {
        Lookup& lookup = lookups_[name.scattered() % lookups_.size()];
        if (lookup.name != name || lookup.edition != edition()) [[unlikely]] {
            searchFor(name, lookup);
        }
        return lookup;
    }
    void searchFor(Name name, Lookup& lookup) const;

    static inline constinit std::atomic<std::uint64_t> edition_ = 1;
    std::string module_;
    Value metaclass_;
    std::optional<std::vector<Name>> slots_;
    Values bases_;
    std::vector<const Type*> order_;
    Journaled<OwnMembers> members_;
    mutable std::array<Lookup, 64> lookups_; // the latest for each hash of a name
};

// Whether the value is an instance of a script's class.
inline bool isScripted(const Value& value) {
    return value.isObject() && value.object()->type().isScriptClass();
}

// The member by which a script's class overrides a hook of `target`, or null.
inline const Member* findOverride(const Value& target, Name name) {
    return isScripted(target) ? static_cast<const ScriptClass&>(target.type()).findScripted(name) : nullptr;
}

// Calls such a member. Absent if there is none.
Value callSpecial(const Value& target, Name name, std::initializer_list<Value> arguments = {});

// Python's NotImplemented.
Value notImplemented();

} // namespace td::script
