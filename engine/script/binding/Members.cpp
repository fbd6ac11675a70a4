#include "engine/script/binding/Members.h"

#include "engine/script/values/Protocols.h"
#include "engine/script/values/Type.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/text/Spelling.h"

namespace td::script {

Members::~Members() {
    members_.clear();
    for (const Object* object : adopted_) {
        object->release();
    }
}

void Members::function(std::string_view name, std::string signature, Body body, std::string help) {
    value(name, makeRef<NativeFunction>(std::string(name), std::move(signature), std::move(body), std::move(help)));
}

void Members::value(std::string_view name, Value value) {
    add(name, {Member::Kind::Value, adopt(std::move(value))});
}

void Members::shortcut(std::string_view name, Shortcut shortcut) {
    find(name)->value.as<NativeFunction>()->shortcut = shortcut;
}

void Members::alias(std::string_view name, std::string_view existing) {
    const Member* member = find(existing);
    if (!member) {
        throw Error("SystemError", Text("{} is a second name for {}, which is not defined.", name, existing));
    }
    add(name, *member);
}

void Members::lacks(std::string_view names) {
    lacking_ += ' ';
    lacking_ += names;
}

void Members::misspelling(std::string_view name, Text hint) {
    misspellings_.emplace_back(name, std::move(hint));
}

bool Members::isLacking(std::string_view name) const {
    return isAmong(name, lacking_);
}

const Text* Members::hintFor(Name name) const {
    for (const auto& [spelling, hint] : misspellings_) {
        if (spelling == name) {
            return &hint;
        }
    }
    return nullptr;
}

void Members::add(Name name, Member member) {
    if (Member* earlier = index_.find(name)) {
        *earlier = std::move(member);
        return;
    }
    index_.add(name, members_.emplace_front(std::move(member)));
    names_.push_back(name);
}

Value Members::adopt(Value value) {
    Object* object = value.object();
    if (!shared_ || !object || object->isPermanent()) {
        return value;
    }
    if (&object->type() == &Tuple::scriptType) {
        Values items = collect(value);
        for (Value& item : items) {
            item = adopt(item);
        }
        value = makeTuple(std::move(items));
        object = value.object();
    }
    adopted_.push_back(object);
    object->makePermanent();
    return object;
}

} // namespace td::script
