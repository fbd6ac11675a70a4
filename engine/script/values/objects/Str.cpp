#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/TextParts.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/Templates.h"
#include "engine/script/values/text/Unicode.h"

#include <array>
#include <atomic>
#include <cstring>
#include <mutex>

namespace td::script {
namespace {

constexpr std::size_t charactersInRun = 16;
constexpr std::size_t shortestHead = 256; // a shorter text is as quickly copied
constexpr std::size_t longestCopiedTail = 2048;

// The texts of one character below U+10000, each made when it is first needed. They are never freed, since every thread
// and static objects may hold them.
constinit std::array<std::atomic<const Str*>, 0x10000> sharedCharacters{};

// Its place among those, or a place beyond them.
[[gnu::always_inline]] inline std::size_t sharedCodeOf(std::string_view text) {
    const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(text[at]); };
    const auto from = [](std::size_t lowest, std::size_t code) { return code >= lowest ? code : SIZE_MAX; };
    if (text.size() == 1) {
        return byte(0) < 0x80 ? byte(0) : SIZE_MAX;
    }
    if (text.size() == 2 && byte(0) >> 5 == 0b110 && continuesCharacter(text[1])) {
        return from(0x80, (byte(0) & 0x1F) << 6 | (byte(1) & 0x3F));
    }
    if (text.size() == 3 && byte(0) >> 4 == 0b1110 && continuesCharacter(text[1]) && continuesCharacter(text[2])) {
        return from(0x800, (byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F));
    }
    return SIZE_MAX;
}

[[gnu::noinline]] Value makeSharedCharacter(std::string_view text, std::atomic<const Str*>& place) {
    static std::mutex making;
    const std::lock_guard lock(making);
    if (!place.load()) {
        Str* made = ::new Str(text, 1);
        heap::shrink(text.size()); // it belongs to no session
        made->textHash();
        made->makePermanent();
        place = made;
    }
    return place.load();
}

[[gnu::noinline]] Value makeOwnText(std::string_view text, std::size_t characterCount) {
    return makeRef<Str>(text, characterCount);
}

[[gnu::always_inline]] inline Value sharedOrOwnText(std::string_view text, std::size_t characterCount) {
    const std::size_t code = sharedCodeOf(text);
    if (code >= sharedCharacters.size()) {
        return makeOwnText(text, characterCount);
    }
    const Str* shared = sharedCharacters[code].load(std::memory_order_acquire);
    return shared ? Value(shared) : makeSharedCharacter(text, sharedCharacters[code]);
}

// The character at a byte of `text`, whose end `offset` is moved to.
[[gnu::always_inline]] inline Value takeCharacter(std::string_view text, std::size_t& offset) {
    const std::size_t start = offset;
    if (static_cast<unsigned char>(text[start]) < 0x80) {
        return sharedOrOwnText({text.data() + offset++, 1}, 1);
    }
    nextCharacter(text, offset);
    return makeText({text.data() + start, offset - start}, continuesCharacter(text[start]) ? 0 : 1);
}

class CharacterIterator final : public Iterator {
public:
    explicit CharacterIterator(Value text) : text_(std::move(text)) {}

    Recipe recipe() const override { return {"iter", {text_.as<Str>()->text().substr(*offset_)}}; }

    Value next() override {
        const std::string_view text = static_cast<const Str*>(text_.object())->text();
        return *offset_ == text.size() ? Value::absent() : takeCharacter(text, offset_.edit(*this));
    }

private:
    Value text_;
    Journaled<std::size_t> offset_;
};

std::string quotedLiteral(std::string_view text, bool asBytes) {
    const char quote = text.find('\'') != std::string::npos && text.find('"') == std::string::npos ? '"' : '\'';
    std::string written(1, quote);
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t character = asBytes ? static_cast<unsigned char>(text[at++]) : nextCharacter(text, at);
        if (character == static_cast<char32_t>(quote) || character == '\\') {
            written += {'\\', static_cast<char>(character)};
        } else if (character == '\n' || character == '\t' || character == '\r') {
            written += character == '\n' ? "\\n" : character == '\t' ? "\\t" : "\\r";
        } else if (isPrintableCharacter(character) && !(asBytes && character >= 0x80)) {
            appendText(written, text.substr(start, at - start));
        } else {
            appendText(written, escapeCharacter(character));
        }
    }
    return written + quote;
}

std::string repeatedText(const std::string& text, std::int64_t times) {
    std::string repeated;
    if (times > 0 && !text.empty()) {
        requireRoom(times, text.size());
        repeated.reserve(times * text.size());
        for (std::int64_t i = 0; i < times; ++i) {
            repeated += text;
        }
    }
    return repeated;
}

// +, * and the comparisons, which str and bytes share. `otherText` is null unless `other` is of the same kind.
Value textBinary(BinaryOperator operation, const std::string& text, const Value& other, const std::string* otherText,
                 Value (*make)(std::string)) {
    if (operation == BinaryOperator::Multiply) {
        const Value times = tryConvert(other, Conversion::Index);
        return times.isAbsent() ? times : make(repeatedText(text, times.asInt()));
    }
    if (otherText && operation == BinaryOperator::Add) {
        requireRoom(text.size() + otherText->size());
        std::string joined;
        joined.reserve(text.size() + otherText->size());
        return make(std::move(joined.append(text).append(*otherText)));
    }
    return otherText && isComparison(operation) ? Value(compareAs(operation, text.compare(*otherText), 0))
                                                : Value::absent();
}

std::string pickedBytes(std::string_view bytes, const Progression& positions) {
    std::string picked(positions.count, '\0');
    for (std::int64_t i = 0; i < positions.count; ++i) {
        picked[i] = bytes[positions[i]];
    }
    return picked;
}

std::string pickedCharacters(const Str& text, const Progression& positions) {
    std::string picked;
    for (std::int64_t i = 0; i < positions.count; ++i) {
        const std::string_view rest = std::string_view(text.text()).substr(text.offsetOf(positions[i]));
        picked += rest.substr(0, bytesOfCharacters(rest, 1));
    }
    return picked;
}

[[gnu::noinline]] Value slicedText(const Str& text, const Progression& positions) {
    if (positions.step != 1) {
        return text.isAscii() ? pickedBytes(text.text(), positions) : pickedCharacters(text, positions);
    }
    const std::size_t first = text.offsetOf(positions.start);
    const std::string_view part =
        std::string_view(text.text()).substr(first, text.offsetOf(positions.start + positions.count) - first);
    return text.isAscii() ? makeText(part, part.size()) : part;
}

} // namespace

// What makes it quick to find a character in a text that is not ASCII.
struct Str::Landmarks {
    std::vector<std::size_t> runStarts{0}; // as far as they were needed
    std::size_t character = 0;             // the latest that was looked for, or the next
    std::size_t offset = 0;
};

const Type Str::scriptType{"str", defineStr};

Value makeText(std::string_view text, std::size_t characterCount) {
    return sharedOrOwnText(text, characterCount);
}

Str::Str(std::string text)
    : Object(scriptType), text_(std::move(text)), byteCount_(text_.size()), characterCount_(countCharacters(text_)) {
    heap::grow(byteCount_);
}

Str::Str(std::string_view text, std::size_t characterCount)
    : Object(scriptType), text_(text), byteCount_(text.size()), characterCount_(characterCount) {
    heap::grow(byteCount_);
}

Str::Str(const Str& head, const Str& tail)
    : Object(scriptType), byteCount_(head.byteCount_ + tail.byteCount_),
      characterCount_(head.characterCount_ + tail.characterCount_) {
    const std::string& added = tail.text();
    // In s = s + a + b, the variable still holds s when b is added.
    if (head.head_ && head.head_->referenceCount() > 1 && head.text_.size() < longestCopiedTail) {
        head_ = head.head_;
        text_ = head.text_ + added;
    } else {
        head.text();
        head_ = &head;
        text_ = added;
    }
    heap::grow(byteCount_);
}

Str::~Str() {
    heap::shrink(byteCount_);
}

void Str::join() const {
    if (head_->referenceCount() == 1) {
        head_->text_ += text_;
        text_ = std::move(head_->text_);
        landmarks_ = std::move(head_->landmarks_);
    } else {
        text_.insert(0, head_->text_);
    }
    head_ = nullptr;
}

std::size_t Str::computeHash() const {
    const std::size_t computed = std::hash<std::string>()(text());
    if (!isPermanent()) { // threads share a permanent one
        hash_ = computed;
    }
    return computed;
}

Str::Landmarks& Str::landmarks() const {
    if (!landmarks_) {
        landmarks_ = std::make_unique<Landmarks>();
    }
    return *landmarks_;
}

std::size_t Str::startOfRun(std::size_t run) const {
    const std::string_view whole = text();
    if (run == 0 || isPermanent()) { // threads share a permanent one
        return bytesOfCharacters(whole, run * charactersInRun);
    }
    std::vector<std::size_t>& starts = landmarks().runStarts;
    while (starts.size() <= run) {
        starts.push_back(starts.back() + bytesOfCharacters(whole.substr(starts.back()), charactersInRun));
    }
    return starts[run];
}

std::size_t Str::offsetOf(std::size_t character) const {
    if (characterCount_ == byteCount_ || character >= characterCount_) {
        return character < characterCount_ ? character : byteCount_;
    }
    const std::string_view whole = text();
    if (character < charactersInRun || isPermanent()) {
        return bytesOfCharacters(whole, character);
    }
    Landmarks& latest = landmarks_ ? *landmarks_ : landmarks();
    if (character + 1 == latest.character && latest.offset > 0) { // as when text[i] is read twice
        return previousCharacterStart(whole, latest.offset);
    }
    if (character < latest.character || character - latest.character >= charactersInRun) {
        latest.offset = startOfRun(character / charactersInRun);
        latest.character = character - character % charactersInRun;
    }
    std::size_t offset = latest.offset;
    for (; latest.character < character && offset < whole.size(); ++latest.character) {
        nextCharacter(whole, offset);
    }
    return latest.offset = offset;
}

std::size_t Str::charactersBefore(std::size_t offset) const {
    if (characterCount_ == byteCount_) {
        return offset;
    }
    std::size_t run = 0;
    for (std::size_t last = std::min(offset, characterCount_) / charactersInRun; run < last;) {
        const std::size_t middle = (run + last + 1) / 2;
        if (startOfRun(middle) <= offset) {
            run = middle;
        } else {
            last = middle - 1;
        }
    }
    const std::size_t start = startOfRun(run);
    return run * charactersInRun + countCharacters(std::string_view(text()).substr(start, offset - start));
}

Value Str::getItem(const Value& key) {
    const auto count = static_cast<std::int64_t>(characterCount_);
    if (const auto* slice = key.exactly<Slice>()) {
        return slicedText(*this, slice->positions(count));
    }
    const bool isPlain = key.isInt() && static_cast<std::size_t>(key.asInt()) < characterCount_;
    const std::size_t position = isPlain ? key.asInt() : positionIn(count, key, "string");
    const std::string_view whole = text();
    if (isAscii()) {
        return sharedOrOwnText({whole.data() + position, 1}, 1);
    }
    // A loop asks for one after the other, so the landmark is left behind the character.
    Landmarks* latest = landmarks_.get();
    std::size_t offset = latest && latest->character == position ? latest->offset : offsetOf(position);
    Value character = offset < whole.size() ? takeCharacter(whole, offset) : Value("");
    if (latest && latest->character == position) {
        ++latest->character;
        latest->offset = offset;
    }
    return character;
}

Ref<Iterator> Str::iterate() {
    return makeRef<CharacterIterator>(this);
}

std::optional<bool> Str::contains(const Value& item) {
    const auto* part = item.as<Str>();
    if (!part) {
        throw typeError(Text("only text can be looked for in a string, not '{}'.", typeName(item)));
    }
    const std::string& wanted = part->text();
    return (wanted.size() == 1 ? text().find(wanted[0]) : text().find(wanted)) != std::string::npos;
}

std::string Str::repr() {
    return quoteText(text());
}

std::optional<std::string> Str::format(std::string_view spec) {
    return spec.empty() ? script::str(this) : FormatSpec(spec).applyToText(text());
}

std::optional<std::size_t> Str::hash() {
    return textHash();
}

Value Str::binary(BinaryOperator operation, const Value& other, bool reflected) {
    if (operation == BinaryOperator::Modulo && !reflected) {
        return fillPercents(text(), other);
    }
    const auto* tail = other.as<Str>();
    if (tail && operation == BinaryOperator::Add && byteCount_ >= shortestHead && byteCount_ > tail->byteCount_) {
        return makeRef<Str>(*this, *tail);
    }
    if (char joined[shortestHead];
        tail && operation == BinaryOperator::Add && byteCount_ + tail->byteCount_ <= sizeof joined) {
        std::memcpy(joined, text().data(), byteCount_);
        std::memcpy(joined + byteCount_, tail->text().data(), tail->byteCount_);
        return makeText({joined, byteCount_ + tail->byteCount_}, characterCount_ + tail->characterCount_);
    }
    return textBinary(operation, text(), other, tail ? &tail->text() : nullptr,
                      [](std::string made) { return Value(std::move(made)); });
}

const Type Bytes::scriptType{"bytes", defineBytes};

Bytes::Bytes(std::string bytes) : Object(scriptType), bytes_(std::move(bytes)) {
    heap::grow(bytes_.size());
}

Bytes::~Bytes() {
    heap::shrink(bytes_.size());
}

Value Bytes::getItem(const Value& key) {
    if (const auto* slice = key.as<Slice>()) {
        return makeBytes(pickedBytes(bytes_, slice->positions(*length())));
    }
    return static_cast<unsigned char>(bytes_[positionIn(*length(), key, "bytes")]);
}

Ref<Iterator> Bytes::iterate() {
    return makeIterator(*length(),
                        [self = Value(this)](std::int64_t position) { return script::getItem(self, position); });
}

std::optional<bool> Bytes::contains(const Value& item) {
    const auto* part = item.as<Bytes>();
    return part ? bytes_.find(part->bytes_) != std::string::npos : Object::contains(toIndex(item));
}

std::string Bytes::repr() {
    return quoteBytes(bytes_);
}

std::optional<std::size_t> Bytes::hash() {
    return std::hash<std::string>()(bytes_);
}

Value Bytes::binary(BinaryOperator operation, const Value& other, bool /*reflected*/) {
    const auto* bytes = other.as<Bytes>();
    return textBinary(operation, bytes_, other, bytes ? &bytes->bytes_ : nullptr, makeBytes);
}

Value makeBytes(std::string bytes) {
    return makeRef<Bytes>(std::move(bytes));
}

std::string quoteText(std::string_view text) {
    return quotedLiteral(text, false);
}

std::string quoteBytes(std::string_view bytes) {
    return 'b' + quotedLiteral(bytes, true);
}

} // namespace td::script
