#include "engine/base/Error.h"
#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writing.h"

#include <fmt/core.h>

#include <fstream>

namespace td::csharp {
namespace {

constexpr const char* projectFrame = R"(<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <RollForward>Major</RollForward>
    <ImplicitUsings>enable</ImplicitUsings>
    <InvariantGlobalization>true</InvariantGlobalization>
    <CheckForOverflowUnderflow>true</CheckForOverflowUnderflow>
    <EnableDefaultCompileItems>false</EnableDefaultCompileItems>
  </PropertyGroup>
  <ItemGroup>
{}  </ItemGroup>
</Project>
)";

// What is built in here, and real TorchSharp needs beside the program: the words that use it, and its file.
constexpr std::pair<const char*, const char*> helperFiles[] = {{"Npy.Load(", "Npy.cs"},
                                                               {"new NumPyGenerator(", "NumPyRandom.cs"},
                                                               {"NumPyRandom.", "NumPyRandom.cs"},
                                                               {"TableFile.", "TableFile.cs"}};

bool mentions(std::string_view code, std::string_view words) {
    return code.find(words) != std::string_view::npos;
}

} // namespace

std::string helperText(const std::string& name) {
    const FilePath path = platform::resourceFolder() / "csharp" / name;
    std::ifstream file(path);
    if (!file) {
        throw Error("FileNotFoundError", Text("{} is missing from this copy of TensorDesk.", path.string()));
    }
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string asProgram(std::string_view code) {
    std::size_t start = 0; // an opening comment stays on top
    while (code.substr(start).starts_with("//") && code.find('\n', start) != std::string_view::npos) {
        start = code.find('\n', start) + 1;
    }
    return fmt::format("{}{}{}using TorchSharp;\nusing TorchSharp.Modules;\nusing static TorchSharp.torch;\n\n{}\n",
                       code.substr(0, start), mentions(code, "ScottPlot.Plot") ? "using Maomi.Plot;\n" : "",
                       mentions(code, "new TFGraph") ? "using TensorFlow;\n" : "", trimmed(code.substr(start)));
}

std::map<std::string, std::string> projectFiles(const std::string& name, const std::string& program) {
    std::map<std::string, std::string> files{{name + ".cs", program}};
    for (const auto& [words, file] : helperFiles) {
        if (mentions(program, words)) {
            files.emplace(file, helperText(file));
        }
    }
    std::string items;
    for (const auto& [file, content] : files) {
        std::string safe; // from both XML and MSBuild
        for (const char letter : file) {
            safe += std::string_view("%$@;?*'\"<>&").find(letter) == std::string::npos ? std::string(1, letter)
                                                                                       : fmt::format("%{:02X}", letter);
        }
        items += fmt::format("    <Compile Include=\"{}\" />\n", safe);
    }
    const auto needs = [&](const char* package, const char* version) {
        items += fmt::format("    <PackageReference Include=\"{}\" Version=\"{}\" />\n", package, version);
    };
    items += "    <!-- For a GPU, take TorchSharp-cuda-windows or TorchSharp-cuda-linux instead. -->\n";
    needs("TorchSharp-cpu", "0.106.0");
    if (mentions(program, "using Maomi.Plot;")) {
        needs("Maomi.ScottPlot.Winforms", "*");
    }
    if (mentions(program, "using TensorFlow;")) {
        needs("TensorFlowSharp", "1.*");
    }
    files.emplace(name + ".csproj", fmt::format(projectFrame, items));
    return files;
}

} // namespace td::csharp
