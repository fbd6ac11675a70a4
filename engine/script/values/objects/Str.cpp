#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/TextParts.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/Templates.h"
#include "engine/script/values/text/Unicode.h"

#include <cstring>

namespace td::script {
namespace {

constexpr std::size_t charactersInRun = 16;
constexpr std::size_t shortestHead = 256; // a shorter text is as quickly copied
constexpr std::size_t longestCopiedTail = 2048;

class CharacterIterator final : public Iterator {
public:
    explicit CharacterIterator(Value text) : text_(std::move(text)) {}

    Recipe recipe() const override { return {"iter", {text_.as<Str>()->text().substr(*offset_)}}; }

    Value next() override {
        const std::string_view text = static_cast<const Str*>(text_.object())->text();
        const std::size_t start = *offset_;
        if (start == text.size()) {
            return Value::absent();
        }
        nextCharacter(text, offset_.edit(*this));
        return makeText({text.data() + start, *offset_ - start}, continuesCharacter(text[start]) ? 0 : 1);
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

// They are never freed, since static objects may hold them.
[[gnu::noinline]] const Str* makeAsciiCharacters() {
    constexpr std::size_t count = 0x80;
    alignas(Str) static std::byte room[count * sizeof(Str)];
    for (std::size_t code = 0; code < count; ++code) {
        const auto letter = static_cast<char>(code);
        Str* made = ::new (room + code * sizeof(Str)) Str({&letter, 1}, 1);
        made->textHash();
        made->makePermanent();
    }
    return std::launder(reinterpret_cast<const Str*>(room));
}

} // namespace

// What makes it quick to find a character in a text that is not ASCII.
struct Str::Landmarks {
    std::vector<std::size_t> runStarts{0}; // as far as they were needed
    std::size_t character = 0;             // the latest that was looked for
    std::size_t offset = 0;
};

const Type Str::scriptType{"str", defineStr};

Value makeText(std::string_view text, std::size_t characterCount) {
    if (text.size() == 1 && static_cast<unsigned char>(text[0]) < 0x80) {
        static const Str* const characters = makeAsciiCharacters();
        return characters[static_cast<unsigned char>(text[0])];
    }
    return makeRef<Str>(text, characterCount);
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
        return makeText({whole.data() + position, 1}, 1);
    }
    const std::size_t first = offsetOf(position);
    std::size_t end = first;
    if (first < whole.size()) {
        nextCharacter(whole, end);
    }
    return makeText({whole.data() + first, end - first}, end == first || continuesCharacter(whole[first]) ? 0 : 1);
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
