#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/DictParts.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/objects/Set.h"
#include "engine/script/values/objects/Walking.h"
#include "engine/script/values/text/Spelling.h"
#include <algorithm>

namespace td::script {
namespace {

class DictIterator final : public PairIterator {
public:
    DictIterator(const Ref<Dict>& dict, DictView::Part part)
        : DictIterator(dict, part, dict->size(), dict->table().firstPosition()) {}
    explicit DictIterator(const RecipeParts& parts)
        : DictIterator(&parts.object<Dict>(0), static_cast<DictView::Part>(parts.integer(1, 0, 2)), parts.integer(2),
                       parts.integer(3)) {}

    // A dict comes back without its erased entries.
    Recipe recipe() const override {
        const std::span entries(dict_->table().entries());
        const auto passed = std::ranges::count_if(entries.first(std::min(*position_, entries.size())),
                                                  [](const HashTable::Entry& entry) { return !entry.key.isAbsent(); });
        return {"iterator.dict", {dict_, static_cast<int>(part_), size_, passed}};
    }

    Value next() override {
        if (part_ == DictView::Part::Items) {
            return nextPairAsTuple();
        }
        const HashTable::Entry* entry = nextEntry();
        return !entry ? Value::absent() : part_ == DictView::Part::Keys ? entry->key : entry->value;
    }
    bool nextPair(Value& first, Value& second) override {
        const HashTable::Entry* entry = nextEntry();
        if (entry) {
            first = entry->key;
            second = entry->value;
        }
        return entry != nullptr;
    }
    void visitReferences(References& references) const override { references.add(dict_); }

private:
    DictIterator(Ref<Dict> dict, DictView::Part part, std::size_t size, std::size_t position)
        : PairIterator(scriptType, part == DictView::Part::Items), dict_(std::move(dict)), part_(part), size_(size),
          position_(position) {}

    const HashTable::Entry* nextEntry() {
        const HashTable& table = dict_->table();
        if (table.size() != size_) [[unlikely]] {
            throw Error("RuntimeError", "dictionary changed size during iteration")
                .withHint("Loop over a copy, made with list().");
        }
        while (*position_ < table.entries().size()) {
            const HashTable::Entry& entry = table.entries()[position_.edit(*this)++];
            if (!entry.key.isAbsent()) {
                return &entry;
            }
        }
        return nullptr;
    }

    Ref<Dict> dict_;
    DictView::Part part_;
    std::size_t size_;
    Journaled<std::size_t> position_;
};

const Maker dictIteratorMaker{"iterator.dict",
                              [](const RecipeParts& parts) -> Value { return makeRef<DictIterator>(parts); }};
const Maker dictViewMaker{"dict.view", [](const RecipeParts& parts) -> Value {
                              return makeRef<DictView>(&parts.object<Dict>(0),
                                                       static_cast<DictView::Part>(parts.integer(1, 0, 2)));
                          }};

bool haveEqualItems(Dict& left, Dict& right) {
    const NestingLevel level;
    if (left.size() != right.size()) {
        return false;
    }
    for (const auto& [key, value] : left.items()) {
        const Value* other = right.find(key);
        if (!other || !equal(value, Value(*other))) {
            return false;
        }
    }
    const bool orderMatters = left.isA(Dict::orderedType) && right.isA(Dict::orderedType);
    return !orderMatters || equal(makeList(collect(left)), makeList(collect(right)));
}

Value makeKeyError(const Value& key) {
    return call(builtinException("KeyError"), {key});
}

[[gnu::noinline]] Value itemForMissingKey(const Dict& dict, const Value& key) {
    if (Value made = callSpecial(dict, "__missing__"_name, {key}); !made.isAbsent()) {
        return made;
    }
    constexpr std::size_t mostKeysSuggested = 1000;
    std::vector<std::string> keys;
    for (const HashTable::Entry& entry : dict.table().entries()) {
        if (!key.as<Str>() || keys.size() == mostKeysSuggested) {
            break;
        }
        if (entry.key.as<Str>()) {
            keys.push_back(repr(entry.key));
        }
    }
    makeKeyError(key).as<Exception>()->raise(keys.empty() ? Text() : spellingHint(repr(key), keys));
}

// In the order of DictView::Part, and then again for an OrderedDict.
const Type dictViewTypes[] = {
    Type("dict_keys", {}, &DictView::scriptType),    Type("dict_values", {}, &DictView::scriptType),
    Type("dict_items", {}, &DictView::scriptType),   Type("odict_keys", {}, &DictView::scriptType),
    Type("odict_values", {}, &DictView::scriptType), Type("odict_items", {}, &DictView::scriptType)};

} // namespace

const Type Dict::scriptType{"dict", defineDict};
const Type Dict::orderedType{"collections.OrderedDict", defineOrderedDict, &scriptType};

const Value* Dict::find(const Value& key) const {
    const HashTable::Entry* entry = table_->find(key);
    return entry ? &entry->value : nullptr;
}

std::vector<std::pair<Value, Value>> Dict::items() const {
    std::vector<std::pair<Value, Value>> pairs;
    const HashTable& held = table();
    pairs.reserve(held.size());
    for (const HashTable::Entry& entry : held.entries()) {
        if (!entry.key.isAbsent()) {
            pairs.emplace_back(entry.key, entry.value);
        }
    }
    return pairs;
}

void Dict::update(const Value& source) {
    if (const auto* dict = source.as<Dict>()) {
        for (const auto& [key, value] : dict->items()) {
            set(key, value);
        }
        return;
    }
    if (findOverride(source, "keys"_name)) {
        for (const Value& key : collect(callMethod(source, "keys"_name))) {
            set(key, script::getItem(source, key));
        }
        return;
    }
    for (const Value& item : collect(source)) {
        const Values pair = collect(item);
        if (pair.size() != 2) {
            throw valueError(Text("a dict is made from pairs, but one item has {} part(s).", pair.size()));
        }
        set(pair[0], pair[1]);
    }
}

Ref<Dict> Dict::emptyCopy() const {
    return makeRef<Dict>(isA(orderedType) ? orderedType : scriptType);
}

Value Dict::getItem(const Value& key) {
    if (const Value* value = find(key)) {
        return *value;
    }
    return itemForMissingKey(*this, key);
}

bool Dict::setItem(const Value& key, const Value& value) {
    set(key, value);
    return true;
}

bool Dict::deleteItem(const Value& key) {
    if (erase(key).isAbsent()) {
        throwKeyError(key);
    }
    return true;
}

Ref<Iterator> Dict::iterate() {
    return makeRef<DictIterator>(toWalk(), DictView::Part::Keys);
}

std::string Dict::repr() {
    const NestingLevel level(this);
    if (level.repeats()) {
        return "{...}";
    }
    std::string text;
    for (const auto& [key, value] : items()) {
        appendText(text, (text.empty() ? "" : ", ") + script::repr(key) + ": ");
        appendText(text, script::repr(value));
    }
    if (isA(orderedType)) {
        return type().name() + (text.empty() ? "()" : "({" + text + "})");
    }
    return "{" + text + "}";
}

Value Dict::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    auto* dict = other.as<Dict>();
    if (dict && isEquality(operation)) {
        return answerEquality(operation, haveEqualItems(*this, *dict));
    }
    if (!dict || operation != BinaryOperator::Or) {
        return Value::absent();
    }
    const Ref<Dict> merged = emptyCopy();
    merged->replaceTable(table());
    merged->update(other);
    return merged;
}

Value Dict::inPlace(BinaryOperator operation, const Value& other) {
    if (operation != BinaryOperator::Or) {
        return Value::absent();
    }
    update(other);
    return this;
}

void Dict::visitReferences(References& references) const {
    for (const HashTable::Entry& entry : table_->entries()) {
        references.addChangeable(entry.key);
        references.addChangeable(entry.value);
    }
}

void throwKeyError(const Value& key) {
    makeKeyError(key).as<Exception>()->raise();
}

const Type DictView::scriptType{"dict_view"};

DictView::DictView(Ref<Dict> dict, Part part)
    : Object(dictViewTypes[static_cast<int>(part) + (dict->isA(Dict::orderedType) ? 3 : 0)]), dict_(std::move(dict)),
      part_(part) {}

Value DictView::asSet() {
    return part_ == Part::Values ? Value::absent() : script::call(Set::mutableType, {this});
}

std::optional<std::int64_t> DictView::length() {
    return dict_->length();
}

Ref<Iterator> DictView::iterate() {
    return makeRef<DictIterator>(dict_->toWalk(), part_);
}

std::optional<bool> DictView::contains(const Value& item) {
    return part_ == Part::Keys ? dict_->contains(item) : Object::contains(item);
}

std::string DictView::repr() {
    const NestingLevel level(this);
    return level.repeats() ? "..." : type().name() + "(" + script::repr(makeList(collect(this))) + ")";
}

Value DictView::binary(BinaryOperator operation, const Value& other, bool reflected) {
    const bool takesItems = !isComparison(operation) && sequenceItems(other);
    const Value mine = other.as<DictView>() || other.as<Set>() || takesItems ? asSet() : Value::absent();
    if (mine.isAbsent()) {
        return mine;
    }
    const Value theirs = takesItems ? script::call(Set::mutableType, {other}) : other;
    return reflected ? script::binary(operation, theirs, mine) : script::binary(operation, mine, theirs);
}

} // namespace td::script
