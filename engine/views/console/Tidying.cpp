#include "engine/views/console/Tidying.h"

#include "engine/base/TextPieces.h"
#include "engine/script/values/text/Unicode.h"
#include "engine/views/console/LanguageSigns.h"
#include "engine/views/console/SourceSpans.h"

#include <algorithm>
#include <optional>

namespace td::console {
namespace {

std::size_t indentWidth(std::string_view line) {
    return std::min(line.find_first_not_of(" \t"), line.size());
}

// Follows code line by line, to know whether the next line must belong to it.
struct Nesting {
    OpenQuote quote = OpenQuote::None;
    int brackets = 0;
    bool opensBlock = false;

    void read(std::string_view line) {
        const std::string ended = std::string(line) + '\n';
        for (const Span& span : spansOf(ended, quote)) {
            if (span.kind == Span::Kind::Sign) {
                brackets += span.text.find_first_of("([{") == 0 ? 1 : span.text.find_first_of(")]}") == 0 ? -1 : 0;
            }
            if (span.kind != Span::Kind::Comment && span.text != "\n") {
                opensBlock = span.text == ":" || span.text == "\\";
            }
        }
    }
    bool isInString() const { return quote != OpenQuote::None; }
    bool needsMore() const { return isInString() || brackets > 0 || opensBlock; }
};

// The line after `prompt` and one space, if it begins with that prompt.
std::optional<std::string_view> afterPrompt(std::string_view line, std::string_view prompt) {
    line.remove_prefix(indentWidth(line));
    if (!line.starts_with(prompt)) {
        return std::nullopt;
    }
    line.remove_prefix(prompt.size());
    if (line.starts_with(' ')) {
        return line.substr(1);
    }
    return line.empty() || !prompt.starts_with('.') ? std::optional(line) : std::nullopt; // "...," is output
}

// `word` is "In" or "Out", as in "In [3]:".
std::optional<std::string_view> afterNotebookPrompt(std::string_view line, std::string_view word) {
    const std::string_view start = trimmed(line);
    const std::size_t end = start.find("]:");
    const bool isPrompt = end != std::string_view::npos && start.starts_with(word) &&
                          start.find_first_not_of(" [*0123456789", word.size()) == end;
    return isPrompt ? afterPrompt(line, start.substr(0, end + 2)) : std::nullopt;
}

// Picks the code out of a session at Python's or a notebook's prompt. Text without prompts is all code.
class PromptReader {
public:
    // The line's code, or nothing if it is output.
    std::optional<std::string_view> codeOf(std::string_view line) {
        const auto code = pick(line);
        if (code) {
            nesting_.read(*code);
        } else {
            state_ = State::Output;
        }
        return code;
    }

    bool isInString() const { return nesting_.isInString(); }

private:
    enum class State { Plain, AfterPrompt, InCell, Output };

    std::optional<std::string_view> pick(std::string_view line) {
        if (state_ == State::AfterPrompt) {
            for (const std::string_view prompt : {"...:", "..."}) {
                if (const auto code = afterPrompt(line, prompt)) {
                    return code;
                }
            }
        }
        if (nesting_.isInString()) {
            return line;
        }
        const auto inCell = afterNotebookPrompt(line, "In");
        if (const auto code = inCell ? inCell : afterPrompt(line, ">>>")) {
            state_ = inCell && code->empty() ? State::InCell : State::AfterPrompt;
            promptWidth_ = inCell ? line.size() - code->size() : std::string_view::npos;
            nesting_ = {};
            isInBlock_ = false;
            return code;
        }
        if (state_ == State::Output || afterNotebookPrompt(line, "Out")) {
            return std::nullopt;
        }
        return state_ == State::AfterPrompt ? unpromptedCode(line) : line;
    }

    std::optional<std::string_view> unpromptedCode(std::string_view line) {
        if (indentWidth(line) >= promptWidth_) {
            return line.substr(promptWidth_); // lined up under the code of a notebook's cell
        }
        isInBlock_ = nesting_.needsMore() || (isInBlock_ && indentWidth(line) > 0);
        return isInBlock_ ? std::optional(line) : std::nullopt;
    }

    State state_ = State::Plain;
    Nesting nesting_;
    std::size_t promptWidth_ = 0;
    bool isInBlock_ = false;
};

bool isNotebookCommand(std::string_view line) {
    const std::string_view start = trimmed(line);
    return start.starts_with("%matplotlib") || start.starts_with("%config ") || start.starts_with("%pip ") ||
           start.starts_with("!pip ");
}

// `rest` follows an opening quote. Copies the string's content as it is, and closes it with a straight quote.
void copyCurlyString(std::string_view& rest, char quote, std::string& out) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const std::string_view closers[] = {
        quote == '"' ? "”" : "’", quote == '"' ? "“" : "‘", quote == '"' ? "」" : "＇", {&quote, 1}};
    const auto* closer = std::min_element(std::begin(closers), std::end(closers),
                                          [&](auto left, auto right) { return line.find(left) < line.find(right); });
    if (const std::size_t end = line.find(*closer); end != std::string_view::npos) {
        out.append(line.substr(0, end)).push_back(quote);
        rest.remove_prefix(end + closer->size());
    }
}

std::string respelled(std::string_view code, bool spacesOnly) {
    std::string out;
    const auto copyUpTo = [&](const char* end) {
        out.append(code.data(), end);
        code.remove_prefix(end - code.data());
    };
    const CodeLanguage language = plainLanguageOf(code).value_or(CodeLanguage::Python);
    std::vector<Span> spans = spansOf(code, language);
    for (std::size_t index = 0; index < spans.size();) {
        const Span span = spans[index++];
        std::size_t start = 0;
        const char32_t character = script::nextCharacter(span.text, start);
        const std::string plain = script::plainFormOf(character);
        const bool isSpace =
            plain == " " || character == U'\u200b' || character == U'\ufeff'; // these two have no width
        if (span.kind != Span::Kind::Sign || (!isSpace && (spacesOnly || plain.empty()))) {
            continue;
        }
        copyUpTo(span.text.data());
        code.remove_prefix(start);
        out += plain;
        if (plain == "\"" || plain == "'") {
            copyCurlyString(code, plain[0], out);
            spans = spansOf(code, language); // what was in the string has been read as code
            index = 0;
        }
    }
    return out.append(code);
}

} // namespace

std::string cleanPaste(std::string_view pasted) {
    const std::string text = respelled(replacedAll(replacedAll(pasted, "\r\n", "\n"), "\r", "\n"), true);
    struct Line {
        std::string_view code;
        bool beginsInString;
    };
    std::vector<Line> lines;
    std::size_t commonIndent = std::string_view::npos;
    PromptReader reader;
    for (const std::string_view line : splitAt(text, "\n")) {
        const bool beginsInString = reader.isInString();
        const auto code = reader.codeOf(line);
        if (!code || (!beginsInString && isNotebookCommand(*code)) || (lines.empty() && trimmed(*code).empty())) {
            continue;
        }
        lines.push_back({*code, beginsInString});
        if (!beginsInString && !trimmed(*code).empty() && !trimmed(*code).starts_with('#')) {
            commonIndent = std::min(commonIndent, indentWidth(*code));
        }
    }
    while (!lines.empty() && trimmed(lines.back().code).empty()) {
        lines.pop_back();
    }
    std::vector<std::string> cleaned;
    for (const auto& [code, beginsInString] : lines) {
        cleaned.emplace_back(beginsInString ? code : code.substr(std::min(commonIndent, indentWidth(code))));
    }
    return joined(cleaned, "\n");
}

std::string withPlainSigns(std::string_view code) {
    return respelled(code, false);
}

std::string indentAfter(std::string_view code) {
    const std::string_view lastLine = code.substr(code.rfind('\n') + 1);
    Nesting nesting;
    nesting.read(lastLine);
    return std::string(lastLine.substr(0, indentWidth(lastLine))) +
           (nesting.opensBlock || nesting.brackets > 0 ? "    " : "");
}

} // namespace td::console
