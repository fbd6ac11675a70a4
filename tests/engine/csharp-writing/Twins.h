#pragma once

#include "engine/base/ErrorWording.h"
#include "engine/csharp/writing/Joining.h"
#include "engine/io/Files.h"
#include "engine/ops/creation/Host.h"
#include "engine/tensor/Tensor.h"
#include "engine/views/inspect/Members.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <cmath>

namespace td::test {

// CSHARP_CODE_FOLDER names a folder for the C#, which tests/conformance/check-csharp gives to the real compiler.
inline void recordCSharp(const std::string& name, const std::string& program) {
    static int count = 0;
    if (const std::string folder = qgetenv("CSHARP_CODE_FOLDER").toStdString(); !folder.empty()) {
        io::writeFileAtomically(FilePath(folder) / fmt::format("{}-{}.cs", name, ++count), program);
    }
}

// Two workspaces, of which one runs Python and the other the C# that was written from it.
struct Twins {
    Twins() { seed(); }

    void seed() {
        for (RecordingWorkspace* twin : {&python, &csharp}) {
            twin->type("torch.manual_seed(1)\nnp.random.seed(1)");
        }
    }

    // The first way in which they then differ; empty if there is none.
    std::string run(const std::string& original, const std::string& written,
                    CodeLanguage language = CodeLanguage::CSharp) {
        const Outcome wanted = python.workspace.run({original, Origin::Lesson});
        const Outcome got = csharp.workspace.run({.code = written, .origin = Origin::Lesson, .language = language});
        std::string difference = wanted.error ? "Python: " + wordError(*wanted.error)
                                 : got.error  ? wordError(*got.error)
                                              : "";
        for (const std::string& name : wanted.changed) {
            if (original.find("for " + name + " in ") != std::string::npos) {
                continue; // C# has no loop's variable after the loop
            }
            try {
                difference = difference.empty() ? differenceIn(name) : difference;
            } catch (const Error& error) {
                difference = error.what();
            }
        }
        return difference.empty() ? "" : written + '\n' + difference;
    }

    std::string differenceIn(const std::string& name) const {
        const VariableSummary wanted = python.workspace.variable(name);
        if (wanted.kind == VariableKind::Number) {
            const std::string number = "float(" + name + ")";
            return python.workspace.printed(number) == csharp.workspace.printed(number) ? "" : name + " differs";
        }
        if (wanted.isModel) {
            return differenceIn("torch.cat([torch.zeros(1)] + [each.flatten() for each in " + name + ".parameters()])");
        }
        if (wanted.typeName == "Tensor" && !wanted.isTensor()) {
            return differenceIn(name + ".to_dense()");
        }
        if (!wanted.isTensor()) {
            std::string difference;
            const auto members = inspect::hasMembers(wanted) ? inspect::membersOf(python.workspace, name, 4)
                                                             : std::vector<VariableSummary>();
            for (std::size_t index = 0; index < members.size() && members[index].isTensor(); ++index) {
                difference += differenceIn(fmt::format("{}[{}]", name, index));
            }
            return difference;
        }
        const VariableSummary got = csharp.workspace.variable(name);
        if (got.shape != wanted.shape || got.dtype != wanted.dtype || got.trainable != wanted.trainable) {
            return fmt::format("{} is another kind of tensor: {}, not {}", name, got.dtype, wanted.dtype);
        }
        const auto isSame = [](const Scalar& one, const Scalar& other) {
            return (one.toDouble() == other.toDouble() && one.imaginary() == other.imaginary()) ||
                   (std::isnan(one.toDouble()) && std::isnan(other.toDouble()));
        };
        return std::ranges::equal(ops::toScalars(python.workspace.tensor(name)),
                                  ops::toScalars(csharp.workspace.tensor(name)), isSame)
                   ? ""
                   : name + " has other values";
    }

    RecordingWorkspace python;
    RecordingWorkspace csharp;
};

} // namespace td::test
