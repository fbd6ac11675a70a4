// Run by check-csharp, with the framework's folder, that of the helpers, the one to check, and perhaps TorchSharp.dll.
using System;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

var version = new CSharpParseOptions(LanguageVersion.CSharp12); // that of the exported projects
SyntaxTree Parse(string path) => CSharpSyntaxTree.ParseText(File.ReadAllText(path), version, path);

bool IsUsedBy(string code, SyntaxTree helper) =>
    code.Contains(Path.GetFileNameWithoutExtension(helper.FilePath).Replace("Random", ""));

var references = Directory.GetFiles(args[0], "*.dll").Concat(args.Skip(3))
    .Select(path => MetadataReference.CreateFromFile(path)).ToArray();
var implicitUsings = CSharpSyntaxTree.ParseText(
    "global using System; global using System.Collections.Generic; global using System.IO; global using System.Linq;",
    version);
var shared = Directory.GetFiles(args[1], "*.cs").Where(path => !path.EndsWith("TablePreparation.cs")).Select(Parse)
    .Append(implicitUsings).ToArray();
var files = Directory.GetFiles(args[2], "*.cs").Order().ToArray();
int compiled = 0, failed = 0;
foreach (var path in files)
{
    var tree = Parse(path);
    var text = tree.ToString();
    var compiles = args.Length > 3 && !text.Contains("ScottPlot") && !text.Contains("GetRunner");
    var findings = compiles
        ? CSharpCompilation.Create("check", shared.Where(helper => IsUsedBy(text, helper)).Append(tree), references)
            .GetDiagnostics()
        : tree.GetDiagnostics();
    var errors = findings.Where(finding => finding.Severity == DiagnosticSeverity.Error).ToArray();
    foreach (var error in errors)
    {
        var line = error.Location.SourceTree?.GetText().Lines.GetLineFromPosition(error.Location.SourceSpan.Start);
        Console.WriteLine($"{error}\n    {line}");
    }
    compiled += compiles ? 1 : 0;
    failed += errors.Length > 0 ? 1 : 0;
}
Console.WriteLine($"{files.Length} files parsed, {compiled} of them compiled, {failed} with errors");
return failed > 0 || files.Length == 0 ? 1 : 0;
