#include "engine/session/CSharpRun.h"

#include "engine/base/TextPieces.h"
#include "engine/script/run/Node.h"
#include "engine/script/values/Protocols.h"
#include "engine/session/CSharpNames.h"
#include "engine/session/Failures.h"
#include "engine/session/Session.h"
#include "engine/session/Workspace.h"

namespace td {
namespace {

std::string fileNameFor(const std::string& title) {
    return title.empty() ? "<console>" : title;
}

std::optional<Error> mistakeAsPython(script::Interpreter& interpreter, std::string_view code) {
    return failureOf([&] { interpreter.parse(code, ""); });
}

// Advice that spells its code in Python is followed by the C#.
void addCSharpSpelling(Text& advice) {
    const std::pair<const char*, const char*> spellings[] = {
        {".float()", ".@float()"},        {".double()", ".@double()"},    {".long()", ".@long()"},
        {".bool()", ".@bool()"},          {"in_features=", "inputSize:"}, {"requires_grad=True", "requires_grad: true"},
        {"keepdim=True", "keepdim: true"}};
    const std::string words = advice.worded();
    if (words.find("w -= ...") != std::string::npos) {
        advice = Text("The tensor has no gradient, since it is no longer the leaf. In C#, w -= ... makes a new tensor. "
                      "To update the leaf itself, write w.sub_(...) under no_grad.");
        return;
    }
    for (const auto& [python, csharp] : spellings) {
        if (words.find(python) != std::string::npos) {
            advice = Text("{}\nIn C#, write {} for {}", advice, csharp, python);
        }
    }
}

// What the interpreter has raised gets the name and the words that .NET has for it.
void rewordForCSharp(Error& error) {
    const std::string words = error.what();
    const auto says = [&](const char* part) { return words.find(part) != std::string::npos; };
    const auto become = [&](const char* className, Text message) {
        error.className = className;
        error.message = std::move(message);
    };
    if (says("NoneType") && (error.className == "AttributeError" || error.className == "TypeError")) {
        become("NullReferenceException", "Object reference not set to an instance of an object.");
        error.hint = error.hint.worded().starts_with("The value is None.") ? Text() : error.hint;
    } else if (error.className == "IndexError" && (says("index out of range") || says("outside the bounds"))) {
        become("IndexOutOfRangeException", "Index was outside the bounds of the array.");
    } else if (error.className == "ZeroDivisionError" && says("by zero")) {
        become("DivideByZeroException", "Attempted to divide by zero.");
    } else if (error.className == "KeyError") {
        become("KeyNotFoundException", Text("The given key {} was not present in the dictionary.", words));
    } else if (error.className == "OverflowError" && says("64 bits")) {
        become("OverflowException", "Arithmetic operation resulted in an overflow.");
        error.hint = "Use a double for numbers that are too large for a long.";
    }
    addCSharpSpelling(error.hint);
}

} // namespace

bool runsAsCSharp(script::Interpreter& interpreter, std::string_view code, CodeLanguage language) {
    if (language == CodeLanguage::CSharp) {
        return true;
    }
    if (code.find_first_of(";}") == std::string_view::npos) {
        return false;
    }
    const csharp::Reading reading = csharp::readAsCSharp(code);
    if (reading.firstEnd == 0) {
        return false;
    }
    if (const std::optional<Error> mistake = mistakeAsPython(interpreter, code)) {
        // Where it is neither, the mistake is reported in the language that it begins in, or gets further in.
        return reading.isWhole || mistakeAsPython(interpreter, trimmed(code.substr(0, reading.firstEnd))) ||
               (!mistake->trace.empty() && reading.lineReached > mistake->trace.front().line);
    }
    // It is both, as `x.print();` is. Python has it, unless it needs a name that only C# has.
    bool usesOwnNames = false;
    if (reading.isWhole && reading.endsAsStatement) {
        failureOf([&] { usesOwnNames = translateIn(interpreter, code).usesOwnNames; });
    }
    return usesOwnNames;
}

csharp::Translation translateIn(script::Interpreter& interpreter, std::string_view code, const std::string& title) {
    const script::Interpreter::Scope scope(interpreter);
    return csharp::translate(code, fileNameFor(title), namesForCSharp(interpreter));
}

csharp::Translation translateIn(const Workspace& workspace, std::string_view code, const std::string& title) {
    csharp::Translation translation;
    workspace.tryOut("",
                     [&](script::Interpreter& interpreter) { translation = translateIn(interpreter, code, title); });
    return translation;
}

CSharpRun::CSharpRun(Session& session, std::string_view code, Origin origin, const std::string& title)
    : session_(session),
      translation_(std::make_shared<const csharp::Translation>(translateIn(session.interpreter(), code, title))) {
    const SourceMap& map = translation_->map;
    try {
        program_ = session.parse(translation_->python, origin, title);
    } catch (Error& error) { // Python has limits of its own
        for (SourcePlace& place : error.trace) {
            const auto lines = splitAt(translation_->python, "\n");
            const std::size_t line = std::min<std::size_t>(std::max(place.line, 1), lines.size()) - 1;
            const auto begin =
                static_cast<std::uint32_t>(lines[line].data() - translation_->python.data() + place.begin);
            place = map.placeOf(map.writtenFor({begin, begin}), place.file);
        }
        throw;
    }
    program_->code().translatedFrom = std::shared_ptr<const SourceMap>(translation_, &map);
}

void CSharpRun::run() {
    script::Interpreter& interpreter = session_.interpreter();
    const script::Interpreter::Scope scope(interpreter);
    // If it ends early, only the names that it has bound by then have their new types.
    std::vector<script::Value> before;
    for (const csharp::Declaration& declaration : translation_->declarations) {
        const script::Value value = interpreter.global(script::Name(declaration.name));
        before.push_back(value.isObject() ? script::Value(reinterpret_cast<std::intptr_t>(value.object())) : value);
    }
    const auto keepReached = [&] {
        std::vector<csharp::Declaration> reached;
        for (std::size_t index = 0; index < before.size(); ++index) {
            const csharp::Declaration& declaration = translation_->declarations[index];
            const script::Value value = interpreter.global(script::Name(declaration.name));
            if (value.isObject() ? !before[index].is(reinterpret_cast<std::intptr_t>(value.object()))
                                 : !value.isAbsent() && !before[index].is(value)) {
                reached.push_back(declaration);
            }
        }
        keepForCSharp(interpreter, reached, translation_->usings);
    };
    try {
        interpreter.run(*program_);
    } catch (Error& error) {
        keepReached();
        rewordForCSharp(error);
        throw;
    } catch (...) {
        keepReached();
        throw;
    }
    keepForCSharp(interpreter, translation_->declarations, translation_->usings);
}

} // namespace td
