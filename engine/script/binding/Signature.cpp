#include "engine/script/binding/Signature.h"

#include "engine/script/binding/Call.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

namespace td::script {
namespace {

// Splits at the separators that are outside brackets and quotes.
std::vector<std::string_view> splitSignature(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    int depth = 0;
    char quote = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : separator;
        if (quote != 0) {
            quote = letter == quote ? '\0' : quote;
        } else if (letter == '\'' || letter == '"') {
            quote = letter;
        } else if (letter == '(' || letter == '[' || letter == ')' || letter == ']') {
            depth += letter == '(' || letter == '[' ? 1 : -1;
        } else if (letter == separator && depth == 0) {
            if (const std::string_view piece = trimmed(text.substr(start, at - start)); !piece.empty()) {
                pieces.push_back(piece);
            }
            start = at + 1;
        }
    }
    return pieces;
}

Value parseDefault(std::string_view text) {
    if (text == "True" || text == "False") {
        return text == "True";
    }
    if (text.starts_with('\'') || text.starts_with('"')) {
        const std::string_view inside = text.substr(1, text.size() - 2);
        return inside == "\\n" ? "\n" : inside;
    }
    if (text.starts_with('(')) {
        Values items;
        for (const std::string_view item : splitSignature(text.substr(1, text.size() - 2), ',')) {
            items.push_back(parseDefault(item));
        }
        return makeTuple(std::move(items));
    }
    if (const auto integer = parseInteger(text, 10)) {
        return *integer;
    }
    const auto real = parseFloat(text);
    return real ? Value(*real) : Value();
}

} // namespace

const Signature& Signature::of(const std::string& text) {
    struct Cache {
        std::mutex mutex;
        std::unordered_map<std::string, Signature> signatures;
    };
    static Cache& cache = *new Cache;
    const std::lock_guard lock(cache.mutex);
    auto found = cache.signatures.find(text);
    if (found == cache.signatures.end()) {
        found = cache.signatures.emplace(text, Signature(text)).first;
    }
    return found->second;
}

Signature::Signature(std::string_view text) {
    bool keywordOnly = false;
    for (const std::string_view piece : splitSignature(text, ',')) {
        if (piece == "/") {
            for (Parameter& parameter : parameters) {
                parameter.keywords.clear();
            }
        } else if (piece.starts_with("**")) {
            takesExtraKeywords = true;
            show(piece);
        } else if (piece.starts_with('*')) {
            keywordOnly = true;
            takesRest = piece.size() > 1;
            show(piece);
        } else {
            addParameter(piece);
            positionalCount += keywordOnly ? 0 : 1;
        }
    }
    if (shown.ends_with('*')) {
        shown.resize(shown.size() > 3 ? shown.size() - 3 : 0);
    }
}

void Signature::addParameter(std::string_view text) {
    if (parameters.size() == Call::mostParameters) {
        throw Error("SystemError", Text("a signature has more than {} parameters.", Call::mostParameters));
    }
    const bool supported = !text.starts_with('!');
    if (!supported) {
        unsupported |= 1U << parameters.size();
        text.remove_prefix(1);
    }
    const std::size_t equals = text.find('=');
    Parameter& parameter = parameters.emplace_back();
    for (const std::string_view keyword : splitSignature(text.substr(0, equals), '|')) {
        parameter.keywords.emplace_back(keyword);
    }
    parameter.name = parameter.keywords.front().text();
    if (equals != std::string_view::npos) {
        parameter.defaultText = trimmed(text.substr(equals + 1));
        parameter.defaultValue = parseDefault(parameter.defaultText);
    } else if (!supported) {
        parameter.defaultValue = Value();
    }
    if (Object* object = parameter.defaultValue.object()) {
        object->makePermanent();
        parameter.defaultValue = object;
    }
    if (supported) {
        show(parameter.defaultText.empty() ? parameter.name : parameter.name + "=" + parameter.defaultText);
    }
}

void Signature::show(std::string_view piece) {
    shown += shown.empty() ? "" : ", ";
    shown += piece;
}

int Signature::positionOfKeyword(Name keyword) const {
    for (std::size_t position = 0; position < parameters.size(); ++position) {
        for (const Name candidate : parameters[position].keywords) {
            if (candidate == keyword) {
                return static_cast<int>(position);
            }
        }
    }
    return -1;
}

std::vector<std::string> Signature::keywordNames() const {
    std::vector<std::string> names;
    for (std::size_t position = 0; position < parameters.size(); ++position) {
        if (!parameters[position].keywords.empty() && !isUnsupported(position)) {
            names.push_back(parameters[position].name);
        }
    }
    return names;
}

} // namespace td::script
