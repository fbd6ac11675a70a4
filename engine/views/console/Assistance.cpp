#include "engine/views/console/Assistance.h"

#include "engine/base/TextPieces.h"
#include "engine/script/binding/CallDescription.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/run/Function.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/session/Workspace.h"
#include "engine/views/console/CSharpAssistance.h"
#include "engine/views/console/SourceSpans.h"

#include <algorithm>
#include <span>

namespace td::console {
namespace {

using Spans = std::span<const Span>;

bool isNameSpan(const Span& span) {
    return span.kind == Span::Kind::Name || span.kind == Span::Kind::Call;
}

bool endsWithDot(Spans spans) {
    return !spans.empty() && spans.back().text == ".";
}

// The value of the dotted name with which `spans` end; absent if they end otherwise.
script::Value valueAtEnd(script::Interpreter& interpreter, Spans spans, int linksLeft = 16) {
    if (spans.empty() || !isNameSpan(spans.back()) || linksLeft == 0) {
        return script::Value::absent();
    }
    const script::Name name(spans.back().text);
    spans = spans.first(spans.size() - 1);
    if (!endsWithDot(spans)) {
        const script::Value global = interpreter.global(name);
        return global.isAbsent() ? script::findAttribute(&interpreter.builtins(), name) : global;
    }
    const script::Value owner = valueAtEnd(interpreter, spans.first(spans.size() - 1), linksLeft - 1);
    return owner.isAbsent() ? owner : script::findAttribute(owner, name);
}

std::vector<std::string> namesAfter(script::Interpreter& interpreter, Spans spans) {
    if (endsWithDot(spans)) {
        const script::Value owner = valueAtEnd(interpreter, spans.first(spans.size() - 1));
        return owner.isAbsent() ? std::vector<std::string>() : script::attributeNames(owner);
    }
    std::vector<std::string> names = script::attributeNames(&interpreter.builtins());
    for (const auto& [name, value] : interpreter.globals()) {
        names.push_back(name);
    }
    for (const std::string_view keyword : wordsOf(script::pythonKeywords, " ")) {
        names.emplace_back(keyword);
    }
    return names;
}

// The spans before the bracket of the innermost open call.
Spans calleeOf(Spans spans) {
    int closed = 0;
    for (std::size_t index = spans.size(); index-- > 1;) {
        const std::string_view sign = spans[index].kind == Span::Kind::Sign ? spans[index].text : "";
        if (sign.find_first_of(")]}") == 0) {
            ++closed;
        } else if (sign.find_first_of("([{") == 0 && closed > 0) {
            --closed;
        } else if (sign == "(" && spans[index - 1].kind == Span::Kind::Call) {
            return spans.first(index);
        }
    }
    return {};
}

// Reading an attribute may run a script's property, or name something that we lack.
void lookQuietly(const Workspace& workspace, const std::function<void(script::Interpreter&)>& look) {
    try {
        workspace.tryOut({}, look);
    } catch (const Error&) {
        // Then there is no help to give; running the code will explain.
    }
}

} // namespace

Completion complete(const Workspace& workspace, const std::string& beforeCursor, CodeLanguage language) {
    std::vector<Span> spans = spansOf(beforeCursor, language);
    Completion completion;
    if (!spans.empty() && spans.back().text.end() == std::string_view(beforeCursor).end()) {
        if (isNameSpan(spans.back()) || spans.back().kind == Span::Kind::Keyword) {
            completion.typed = spans.back().text;
            spans.pop_back();
        } else if (spans.back().kind != Span::Kind::Sign) {
            return completion;
        }
    }
    auto& names = completion.names;
    lookQuietly(workspace, [&](script::Interpreter& interpreter) {
        names = (language == CodeLanguage::CSharp ? csharpNamesAfter : namesAfter)(interpreter, spans);
    });
    std::erase_if(names, [&](const std::string& name) {
        return !name.starts_with(completion.typed) || (completion.typed.empty() && name.starts_with('_'));
    });
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return completion;
}

CallHelp helpWithCall(const Workspace& workspace, const std::string& beforeCursor, CodeLanguage language) {
    const std::vector<Span> spans = spansOf(beforeCursor, language);
    CallHelp help;
    if (const Spans callee = calleeOf(spans); !callee.empty()) {
        lookQuietly(workspace, [&](script::Interpreter& interpreter) {
            if (language == CodeLanguage::CSharp) {
                help = csharpHelpWith(interpreter, callee);
                return;
            }
            const auto [signature, words] = script::describeCall(callee.back().text, valueAtEnd(interpreter, callee));
            help = {signature, std::string(splitAt(words, "\n").front())};
        });
    }
    return help;
}

} // namespace td::console
