#pragma once

#include "engine/script/values/Value.h"
#include <memory>

namespace td::script {

// Text, kept as valid UTF-8 and indexed by code point. Make one with Value("text").
class Str : public Object {
public:
    static const Type scriptType;

    explicit Str(std::string text);
    Str(std::string_view text, std::size_t characterCount);
    // `head + tail`, put together only when it is read. By then nobody else may hold the head, whose bytes are then
    // taken over, so that building a text piece by piece takes time in proportion to its length.
    Str(const Str& head, const Str& tail);
    ~Str() override;

    const std::string& text() const {
        if (head_) [[unlikely]] {
            join();
        }
        return text_;
    }
    std::size_t characterCount() const { return characterCount_; }
    bool isAscii() const { return characterCount_ == byteCount_; }
    std::size_t textHash() const { return hash_ != 0 ? hash_ : computeHash(); }
    // Where a character starts in text(); the size of the text for any beyond the last.
    std::size_t offsetOf(std::size_t character) const;
    // The number of characters before an offset in text().
    std::size_t charactersBefore(std::size_t offset) const;

    Value getItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return characterCount_; }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    std::string str() override { return text(); }
    std::optional<std::string> format(std::string_view spec) override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;

private:
    struct Landmarks;

    void join() const;
    std::size_t computeHash() const;
    Landmarks& landmarks() const;
    // The offset of the character that starts a run; the first run starts at 0.
    std::size_t startOfRun(std::size_t run) const;

    mutable Ref<const Str> head_; // comes before text_, and has no head of its own
    mutable std::string text_;
    std::size_t byteCount_;
    std::size_t characterCount_;
    mutable std::size_t hash_ = 0; // until it is first needed
    mutable std::unique_ptr<Landmarks> landmarks_;
};

// Value(text), for a caller that knows the count.
Value makeText(std::string_view text, std::size_t characterCount);

class Bytes final : public Object {
public:
    static const Type scriptType;

    explicit Bytes(std::string bytes);
    ~Bytes() override;

    const std::string& bytes() const { return bytes_; }

    Value getItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return bytes_.size(); }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;

private:
    std::string bytes_;
};

Value makeBytes(std::string bytes);

// As repr() writes them: 'text' and b'bytes'.
std::string quoteText(std::string_view text);
std::string quoteBytes(std::string_view bytes);

} // namespace td::script
