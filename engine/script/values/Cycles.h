#pragma once

#include "engine/script/values/Value.h"

// Frees objects that only keep each other alive. An object whose count is higher than the references that can be seen
// is in use, so a class that does not show what it holds can only delay this, and the undo journal needs no mention.
namespace td::script {

// What Object::visitReferences is given. Show each reference that the object counts, once.
class References {
public:
    // One that is fixed when the object is made.
    void add(const Object* object) {
        if (found_ && object && !object->isPermanent()) {
            found_->push_back(object);
        }
    }
    void add(const Value& value) { add(value.object()); }
    template <class T>
    void add(const Ref<T>& object) {
        add(static_cast<const Object*>(object.get()));
    }
    // One that can be assigned later, and so close a cycle. It is emptied when its owner is found to be garbage.
    template <class Holder>
    void addChangeable(const Holder& holder) {
        if (isClearing()) {
            const_cast<Holder&>(holder) = {};
        } else {
            add(holder);
        }
    }
    bool isClearing() const { return found_ == nullptr; }

private:
    friend class CycleCollector;
    explicit References(std::vector<const Object*>* found) : found_(found) {}

    std::vector<const Object*>* found_;
};

namespace cycles {

// Set once enough objects have changed, or enough memory has been taken, since the last collection on this thread.
inline constinit thread_local bool isDue = false;

// Call these only where script code could run. Each returns the number of objects freed.

// Looks at what has changed lately, and at everything whenever that has doubled.
std::size_t collectSome();
std::size_t collectAll();
// As collectAll, if there are so few objects that it takes no time to speak of.
std::size_t collectIfCheap();

} // namespace cycles

} // namespace td::script
