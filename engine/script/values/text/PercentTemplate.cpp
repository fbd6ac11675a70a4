#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/Templates.h"

#include <algorithm>

namespace td::script {
namespace {

// A kind of tuple may leave `tuple` out of its ancestors, as TensorFlow's TensorShape does.
bool isTupleToScripts(const Value& value) {
    return value.type().listsAncestor(Tuple::scriptType);
}

class PercentTemplate {
public:
    PercentTemplate(std::string_view pattern, const Value& values)
        : pattern_(pattern), source_(values),
          values_(isTupleToScripts(values) ? ValueSpan(values.as<Tuple>()->items()) : ValueSpan(&values, 1)) {}

    std::string fill() {
        std::string text;
        while (at_ < pattern_.size()) {
            if (!take('%')) {
                text += pattern_[at_++];
            } else {
                appendText(text, take('%') ? "%" : field());
            }
        }
        if (!values_.empty() && !source_.as<Dict>() && !source_.as<List>()) {
            throw typeError("not all arguments converted during string formatting.");
        }
        return text;
    }

private:
    bool take(char letter) {
        const bool found = at_ < pattern_.size() && pattern_[at_] == letter;
        at_ += found ? 1 : 0;
        return found;
    }

    const Value& nextValue() {
        if (values_.empty()) {
            throw typeError("not enough arguments for format string.")
                .withHint("Put the values in parentheses after the %, as in \"%d of %d\" % (a, b).");
        }
        return std::exchange(values_, values_.subspan(1)).front();
    }

    int number() {
        if (!take('*')) {
            return readFormatNumber(pattern_, at_);
        }
        const std::string digits = std::to_string(toIndex(nextValue()));
        std::size_t start = digits.starts_with('-') ? 1 : 0;
        return (start == 1 ? -1 : 1) * readFormatNumber(digits, start);
    }

    FormatSpec readSpec() {
        FormatSpec spec;
        bool left = false;
        for (; at_ < pattern_.size() && std::string_view("-+ #0").find(pattern_[at_]) != std::string::npos; ++at_) {
            const char flag = pattern_[at_];
            left = left || flag == '-';
            spec.alternate = spec.alternate || flag == '#';
            spec.zeroFill = spec.zeroFill || flag == '0';
            spec.sign = flag == '+' || (flag == ' ' && spec.sign == 0) ? flag : spec.sign;
        }
        const int width = number();
        spec.width = std::abs(width);
        spec.precision = take('.') ? std::max(number(), 0) : -1;
        if (left || width < 0) {
            spec.align = '<';
            spec.zeroFill = false;
        }
        take('l');
        if (at_ == pattern_.size()) {
            throw valueError("incomplete format.").withHint("Write %% for a percent sign.");
        }
        spec.type = pattern_[at_++];
        return spec;
    }

    std::string field() {
        Value value = Value::absent();
        if (take('(')) {
            const std::size_t close = std::min(pattern_.find(')', at_), pattern_.size() - 1);
            value = getItem(source_, pattern_.substr(at_, close - at_));
            values_ = {};
            at_ = close + 1;
        }
        const FormatSpec spec = readSpec();
        return convert(value.isAbsent() ? nextValue() : value, spec);
    }

    static std::string convert(const Value& value, const FormatSpec& spec) {
        const auto isType = [&](std::string_view types) { return std::ranges::count(types, spec.type) > 0; };
        if (isType("eEfFgG")) {
            return spec.applyToFloat(toDouble(value));
        }
        if (isType("diuoxX")) {
            return integerField(value, spec, isType("diu"));
        }
        if (!isType("srac")) {
            throw valueError("this format string has an unknown letter after a %.")
                .withHint("Write %% for a percent sign.");
        }
        if (spec.type == 's' && spec.width == 0 && spec.precision < 0) {
            return str(value);
        }
        FormatSpec textSpec;
        textSpec.width = spec.width;
        textSpec.precision = spec.precision;
        textSpec.align = spec.align != 0 ? spec.align : '>';
        return textSpec.applyToText(spec.type == 'c' ? format(value, value.as<Str>() ? "" : "c")
                                                     : formatField(value, spec.type, ""));
    }

    static std::string integerField(const Value& value, FormatSpec spec, bool decimal) {
        const Value integer = tryConvert(value, decimal ? Conversion::Int : Conversion::Index);
        if (integer.isAbsent()) {
            throw typeError(Text("%{} needs a number, not {}.", spec.type, typeName(value)));
        }
        spec.type = decimal ? 'd' : spec.type;
        // Here a precision is the least number of digits.
        const int leastDigits = std::exchange(spec.precision, -1);
        if (leastDigits < 0) {
            return spec.applyToInteger(integer.asInt());
        }
        FormatSpec digits = spec;
        digits.align = 0;
        digits.zeroFill = true;
        digits.width =
            leastDigits + (integer.asInt() < 0 || spec.sign != 0 ? 1 : 0) + (spec.alternate && !decimal ? 2 : 0);
        digits.width = std::max(digits.width, spec.zeroFill ? spec.width : 0);
        return spec.pad(digits.applyToInteger(integer.asInt()), '>');
    }

    std::string_view pattern_;
    const Value& source_;
    ValueSpan values_;
    std::size_t at_ = 0;
};

} // namespace

std::string fillPercents(std::string_view pattern, const Value& values) {
    return PercentTemplate(pattern, values).fill();
}

} // namespace td::script
