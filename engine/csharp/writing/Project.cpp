#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writing.h"

#include <fmt/core.h>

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

constexpr const char* npyReader = R"cs(using System.Text;
using System.Text.RegularExpressions;
using TorchSharp;

// Reads the .npy files that TensorDesk writes. Inside TensorDesk this class is built in.
static class Npy
{
    public static torch.Tensor Load(string path)
    {
        var bytes = File.ReadAllBytes(path);
        var start = bytes[6] == 1 ? 10 + BitConverter.ToUInt16(bytes, 8) : 12 + BitConverter.ToInt32(bytes, 8);
        var header = Encoding.Latin1.GetString(bytes, 0, start);
        var dtype = Regex.Match(header, @"'descr': '[<|](\w+)', 'fortran_order': False").Groups[1].Value switch
        {
            "b1" => torch.ScalarType.Bool,
            "u1" => torch.ScalarType.Byte,
            "i1" => torch.ScalarType.Int8,
            "i2" => torch.ScalarType.Int16,
            "i4" => torch.ScalarType.Int32,
            "i8" => torch.ScalarType.Int64,
            "f2" => torch.ScalarType.Float16,
            "f4" => torch.ScalarType.Float32,
            "f8" => torch.ScalarType.Float64,
            _ => throw new NotSupportedException($"{path} holds a kind of array that is not read here."),
        };
        var sizes = Regex.Match(header, @"'shape': \((.*)\)").Groups[1].Value;
        var shape = Regex.Matches(sizes, @"\d+").Select(size => long.Parse(size.Value)).ToArray();
        var tensor = torch.empty(shape, dtype: dtype, device: torch.CPU);
        tensor.bytes = bytes.AsSpan(start);
        return tensor;
    }
}
)cs";

bool mentions(std::string_view code, std::string_view words) {
    return code.find(words) != std::string_view::npos;
}

} // namespace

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
    if (mentions(program, "Npy.Load(")) {
        files.emplace("Npy.cs", npyReader);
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
