#include "engine/forms/FormLanguage.h"

#include "engine/base/Stop.h"
#include "engine/csharp/writing/Writing.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/Failures.h"
#include "engine/session/Workspace.h"
#include "engine/views/console/LanguageSigns.h"

namespace td::forms {
namespace {

using csharp::ValueType;

// Without a name for what C# cannot use.
ValueType writtenTypeOf(const VariableSummary& variable) {
    const std::string& type = variable.typeName;
    if (variable.kind == VariableKind::TorchTensor) {
        return ValueType::tensor(variable.dtype, static_cast<int>(variable.shape.size()));
    }
    if (type == "SymbolicTensor" || type == "Session") { // a node's brief is its dtype
        return {type == "Session" ? "TFSession" : "TFOutput", {}, {}, variable.brief};
    }
    if (variable.kind == VariableKind::Number) {
        return {type == "bool" ? "bool" : type == "int" ? "long" : type == "float" ? "double" : ""};
    }
    if (variable.isModel) {
        return {type == "Sequential" ? type : ValueType::model};
    }
    // A form offers only the tensors among a list's members.
    if (type == "list" || type == "tuple") {
        return ValueType::arrayOf(ValueType::tensor());
    }
    const bool isPair = type == "sort" || type == "topk" || type == "max" || type == "min";
    return isPair ? ValueType::parsed(type == "sort" ? "(Tensor Values, Tensor Indices)"
                                                     : "(Tensor values, Tensor indexes)")
                  : ValueType();
}

} // namespace

ShownCode inLanguage(const std::string& python, CodeLanguage wanted, const std::vector<VariableSummary>& variables) {
    if (wanted == CodeLanguage::Python || python.empty()) {
        return {python};
    }
    csharp::WritingOptions options;
    for (const VariableSummary& variable : variables) {
        if (python.find(variable.name) != std::string::npos) {
            options.known[variable.name] = writtenTypeOf(variable);
        }
    }
    std::string written;
    const std::optional<Error> refusal = failureOf([&] { written = csharp::writeCSharp(python, options).text(); });
    return refusal ? ShownCode{python, CodeLanguage::Python, refusal->message}
                   : ShownCode{written, CodeLanguage::CSharp};
}

Submission inSettledLanguage(Submission submission, const Workspace& workspace) {
    const auto canBeTranslated = [&](const std::string& code) {
        return !failureOf([&] { translateIn(workspace, code); });
    };
    if (submission.language == CodeLanguage::Python || submission.origin == Origin::Lesson) {
        return submission;
    }
    const std::atomic<bool> never = false;
    const StopScope unstoppable(never); // Stop is for the run that follows
    if (submission.origin == Origin::Form) {
        const ShownCode shown = inLanguage(submission.code, CodeLanguage::CSharp, workspace.variables());
        // A variable that Python made may be of no use to C#.
        const bool isCSharp = shown.language == CodeLanguage::CSharp && canBeTranslated(shown.code);
        submission.code = isCSharp ? shown.code : submission.code;
        submission.language = isCSharp ? CodeLanguage::CSharp : CodeLanguage::Python;
    } else if (const auto plain = console::plainLanguageOf(submission.code)) {
        submission.language = *plain;
    } else if (submission.origin == Origin::Console && !canBeTranslated(submission.code)) {
        submission.language = CodeLanguage::Python;
    }
    return submission;
}

} // namespace td::forms
