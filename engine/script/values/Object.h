#pragma once

#include "engine/base/Error.h"
#include "engine/base/Ref.h"
#include "engine/script/values/Heap.h"
#include "engine/script/values/Name.h"
#include "engine/script/values/Operators.h"

#include <optional>
#include <string>
#include <vector>

namespace td::script {

class Instance;
class Iterator;
class References;
class Type;
class Value;
struct Arguments;
struct Recipe;

using Values = std::vector<Value, heap::Allocator<Value>>;

// Everything a script can hold, other than None and plain numbers. A class for scripts derives from it, declares
// `static const Type scriptType;` and overrides the hooks that it supports. A hook says "I do not do this" by returning
// Value::absent(), false, null or nullopt, and the caller then raises Python's error.
// Use objects through the functions of Protocols.h, which also heed the __special__ methods of a script's subclass.
class Object : public Counted {
public:
    explicit Object(const Type& type) : type_(&type) {}
    ~Object() override {
        if (listing_ != 0) {
            unlist();
        }
    }

    static void* operator new(std::size_t bytes) { return heap::allocate(bytes); }
    static void operator delete(void* block, std::size_t bytes) noexcept { heap::deallocate(block, bytes); }

    const Type& type() const { return *type_; }
    bool isA(const Type& type) const { return type_ == &type || inherits(type); }

    // For an immutable object in static storage, such as a dtype: Values then stop counting references to it,
    // so that every thread may share it.
    void makePermanent() {
        if (listing_ != 0) {
            unlist();
        }
        permanent_ = true;
        retain();
    }
    bool isPermanent() const { return permanent_; }

    // Asked after the type's methods and properties, like __getattr__.
    virtual Value getAttribute(Name name);
    // Asked unless the type has a property of that name.
    virtual bool setAttribute(Name name, const Value& value);
    virtual bool deleteAttribute(Name name);
    // What getAttribute knows, for dir(), completion and spelling hints.
    virtual void listAttributes(std::vector<std::string>& names);

    // Override both.
    virtual bool isCallable() const;
    virtual Value call(const Arguments& arguments);

    // `a[1, 2:3]` passes one Tuple, of an int and a Slice.
    virtual Value getItem(const Value& key);
    virtual bool setItem(const Value& key, const Value& value);
    virtual bool deleteItem(const Value& key);
    virtual std::optional<std::int64_t> length();
    virtual Ref<Iterator> iterate();
    // By default, a search through iterate().
    virtual std::optional<bool> contains(const Value& item);

    // By default, whether length() is not 0.
    virtual bool truth();
    virtual std::string repr();
    // By default, repr().
    virtual std::string str();
    // f"{x:spec}". By default, str() if `spec` is empty.
    virtual std::optional<std::string> format(std::string_view spec);
    // By default, from the address; nullopt is unhashable.
    virtual std::optional<std::size_t> hash();

    // `this OP other`, or `other OP this` when `reflected`. Comparisons come here too, and may give any Value.
    virtual Value binary(BinaryOperator operation, const Value& other, bool reflected);
    // `this OP= other`, returning the value to assign, which is usually `this`. If absent, binary() is used.
    virtual Value inPlace(BinaryOperator operation, const Value& other);
    virtual Value unary(UnaryOperator operation);
    virtual Value convert(Conversion conversion);

    // `with`. enter() gives the `as` value, and exit() runs however the block ends, Stop included.
    virtual Value enter();
    virtual void exit();

    // Shape and dtype, if this is a kind of tensor that error messages should describe.
    virtual std::optional<Operand> operand() const;
    // How a saved workspace makes it again. By default it cannot.
    virtual Recipe recipe() const;

    // Shows the objects that it holds, so that cycles through it can be freed (Cycles.h).
    virtual void visitReferences(References& references) const;
    // Call before it takes a new reference. Journaled::edit does.
    void mayJoinCycle() const {
        if (listing_ == 0) [[unlikely]] {
            listForCollection();
        }
    }

protected:
    // For an object of a script's class, which it must keep alive.
    void setType(const Type& type) { type_ = &type; }
    // Of one that is no Instance itself; see Subclassed.
    virtual Instance* attributeHolder() { return nullptr; }

private:
    friend class CycleCollector;
    friend class Instance;
    friend class Type;
    static constexpr int listingBits = 29;

    bool inherits(const Type& type) const;
    void listForCollection() const;
    void unlist() const noexcept;

    std::uint32_t permanent_ : 1 = 0;
    std::uint32_t instance_ : 1 = 0;
    std::uint32_t isType_ : 1 = 0;
    mutable std::uint32_t listing_ : listingBits = 0; // its place among the CycleCollector's objects, from 1
    const Type* type_;
};

} // namespace td::script
