#pragma once

#include "engine/script/values/Value.h"

namespace td::script {

// Text, kept as valid UTF-8 and indexed by code point. Make one with Value("text").
class Str final : public Object {
public:
    static const Type scriptType;

    explicit Str(std::string text);
    ~Str() override;

    const std::string& text() const { return text_; }
    std::size_t characterCount() const { return characterCount_; }
    // Where a character starts in text(); the size of the text for any beyond the last.
    std::size_t offsetOf(std::size_t character) const;

    Value getItem(const Value& key) override;
    std::optional<std::int64_t> length() override { return characterCount_; }
    Ref<Iterator> iterate() override;
    std::optional<bool> contains(const Value& item) override;
    std::string repr() override;
    std::string str() override { return text_; }
    std::optional<std::string> format(std::string_view spec) override;
    std::optional<std::size_t> hash() override;
    Value binary(BinaryOperator operation, const Value& other, bool reflected) override;

private:
    std::string text_;
    std::size_t characterCount_;
};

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
